"""How large an input may be. Each limit stands well above real pages; docs/reference/inputs.md lists them."""

MEGABYTE = 1024 * 1024

MAX_PAGE_BYTES = 32 * MEGABYTE  # one page, after decompression
MAX_DEPTH = 512  # elements inside one another; Chrome stops there too
MAX_NODES = 500_000  # elements in one page
MAX_ATTRIBUTES = 2_000  # of one element; libxml2 looks through them all for each
MAX_SECONDS = 120  # of processor time for one page

# An archive may unpack to this many times its size, or to the allowance if that is more.
MAX_EXPANSION = 1_000
EXPANSION_ALLOWANCE = 128 * MEGABYTE

TOO_LARGE = f"is larger than {MAX_PAGE_BYTES // MEGABYTE} MB, the limit for one page"
