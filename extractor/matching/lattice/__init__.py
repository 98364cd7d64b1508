"""Reads free text and one-off pages: candidates, the best path through them, and records grouped along the DOM."""
