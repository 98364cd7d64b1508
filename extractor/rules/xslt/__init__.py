"""Rules as a standalone stylesheet."""
