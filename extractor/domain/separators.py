"""The signs that part values. They stand apart from `punctuation`, whose patterns are slow to compile."""

FIRM_SEPARATORS = "·•|｜⋅∙│┃"  # they part values wherever they stand
LOOSE_SEPARATORS = "-–—/／»>@"  # only with a space on each side
