"""Whether a site writes the day or the month first, as its own dates show."""

from collections.abc import Iterable, Mapping

from extractor.domain.model import RecordClass
from extractor.domain.values.dates import DateType


def order_shown(record_class: RecordClass, rows: Iterable[Mapping[str, str]]) -> str | None:
    """The one order in which all of these records' dates in figures are real days."""
    types = {name: f.value_type for name, f in record_class.fields.items() if isinstance(f.value_type, DateType)}
    possible = [
        set(readings)
        for row in rows
        for name, kind in types.items()
        if name in row and (readings := kind.readings(row[name]))
    ]
    return orders.pop() if possible and len(orders := set.intersection(*possible)) == 1 else None


def order_declared(kind: DateType, wording: str, content: bytes) -> str | None:
    """The order that gives a day which the page also writes for programs, as in a `time` element or its JSON-LD."""
    orders = [
        order
        for order, (year, month, day) in kind.readings(wording).items()
        if year and f"{year}-{month:02}-{day:02}".encode() in content
    ]
    return orders[0] if len(orders) == 1 else None
