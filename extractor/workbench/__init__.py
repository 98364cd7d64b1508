"""Stores and rules in a browser: the report, and the local server on which rules are built."""
