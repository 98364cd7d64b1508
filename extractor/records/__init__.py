"""What reading a page gives: its records, with typed values, or the reason why there are none."""
