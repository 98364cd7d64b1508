"""Feeds and APIs that no system file knows: their keys and values show where each field is."""
