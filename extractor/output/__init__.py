"""Records as files: data formats, and pages for a browser."""
