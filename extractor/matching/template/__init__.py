"""Reads pages that a template made: samples vote on the slot of each field."""
