"""Crawls on a schedule, and sends alerts."""
