"""A page as the matcher sees it: its text, and what its markup says of each part."""
