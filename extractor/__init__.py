"""Learn a site's extraction rules from its pages, and extract its records."""
