"""Inputs become pages, and pages become DOM trees with their text."""
