"""Hiring systems: rule files that serve every employer's board on one vendor's software."""
