"""Finds a site's list of records, and the rest of that list."""
