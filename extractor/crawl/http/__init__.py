"""Polite requests, within the hosts that a run may visit."""
