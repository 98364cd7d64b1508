"""Extraction from many pages: in worker processes, in a stable order, on one machine or a cluster."""
