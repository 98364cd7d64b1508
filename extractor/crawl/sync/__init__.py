"""Brings the store up to date with a site."""
