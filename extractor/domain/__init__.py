"""Information models, knowledge bases and value types."""
