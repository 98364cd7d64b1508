"""Site rules: learning, applying, checking, repairing and exporting them."""
