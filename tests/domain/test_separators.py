"""Every separator parts values in every place that reads them."""

import pytest

from extractor.domain.loading import load_domain
from extractor.domain.places.resolve import resolve
from extractor.domain.separators import FIRM_SEPARATORS
from extractor.records.typed import plain_value


@pytest.mark.parametrize("sign", FIRM_SEPARATORS)
def test_a_separator_parts_places_and_ends_an_answer(sign):
    workplace = load_domain("jobs").fields["workplace"]

    assert [place.as_value()["city"] for place in resolve(f"Lisbon {sign} Warsaw")] == ["Lisbon", "Warsaw"]
    assert plain_value(workplace, f"Remote: No {sign} Lisbon") is None
