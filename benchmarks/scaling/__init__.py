"""How each command's time and memory grow with its input."""
