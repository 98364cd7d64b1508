"""Evidence becomes scored candidates, and those become records and the path table."""
