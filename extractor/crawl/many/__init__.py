"""Crawls many sites side by side."""
