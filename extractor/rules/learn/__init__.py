"""From the path table to a site's rules."""
