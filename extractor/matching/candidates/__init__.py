"""The places on a page where a value could stand."""
