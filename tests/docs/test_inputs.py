import re

from extractor.pages import limits
from tests.manual import text_of


def test_the_stated_limits_are_the_real_ones():
    stated = dict(
        re.findall(r"^\| (.*?) \| ([\d,]+)", text_of("docs/reference/inputs.md").partition("## Limits")[2], re.M)
    )
    real = {
        "one page": limits.MAX_PAGE_BYTES // limits.MEGABYTE,
        "elements in": limits.MAX_NODES,
        "nesting of": limits.MAX_DEPTH,
        "attributes": limits.MAX_ATTRIBUTES,
        "processor time to": limits.MAX_SECONDS,
        "an archive's": limits.MAX_EXPANSION,
    }
    for start, limit in real.items():
        assert [figure for what, figure in stated.items() if what.startswith(start)] == [f"{limit:,}"]
