"""Speed and memory beside the usual alternatives. docs/speed.md holds the figures."""
