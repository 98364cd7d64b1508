"""Fits evidence weights and classifiers, which `matching` applies."""
