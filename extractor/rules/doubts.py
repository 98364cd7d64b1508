"""The fields whose learned rules a person should look at."""

from extractor.rules.learn.corrections import is_persons
from extractor.rules.schema import Layout

_SURE = 0.8


def doubtful_fields(layout: Layout) -> list[str]:
    learned = {name: layout.healthy[name] for name in layout.fields if not is_persons(layout, name)}
    return [name for name, health in learned.items() if health.fill and health.confidence < _SURE]
