"""Resolves the wording of a place into towns, regions and countries, with a gazetteer made from GeoNames."""
