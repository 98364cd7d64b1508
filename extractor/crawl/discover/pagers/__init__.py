"""Reads how a list goes on, from its markup or its data."""
