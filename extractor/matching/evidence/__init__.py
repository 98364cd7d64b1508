"""What is observed of a candidate, and how that becomes its odds."""
