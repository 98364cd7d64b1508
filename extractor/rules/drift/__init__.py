"""Notices that rules no longer fit a site, and repairs them."""
