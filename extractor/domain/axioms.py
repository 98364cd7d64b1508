"""Evaluates a model's XPath over values: its axioms, and the values that it derives."""

from __future__ import annotations

import operator
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any

from extractor.domain.values.numbers import plain
from extractor.pages.xpath2 import compile_xpath2, variables_in

# As most axioms are. Importing elementpath takes as long as reading a hundred pages.
_COMPARISON = re.compile(r"\s*\$\w+\s+(eq|ne|lt|le|gt|ge)\s+\$\w+\s*")


def holds(expression: str, values: Mapping[str, Any]) -> bool | None:
    """None where it says nothing, as `$end ge $start` does of a record that lacks either."""
    result = derived(expression, values)
    return None if result is None else bool(result)


def derived(expression: str, values: Mapping[str, Any]) -> Any:
    """None where the result is empty, or the values do not suit the expression."""
    return _evaluated(expression, tuple(_sequence(values.get(name)) for name in variables_in(expression)))


@lru_cache(8192)
def _evaluated(expression: str, sequences: tuple[tuple[Any, ...], ...]) -> Any:
    if (compared := _COMPARISON.fullmatch(expression)) and len(sequences) == 2 and _are_two_of_a_kind(*sequences):
        return getattr(operator, compared[1])(*sequences)
    variables = {name: list(each) for name, each in zip(variables_in(expression), sequences, strict=True)}
    try:
        result = compile_xpath2(expression)(None, variables)[0]
        if isinstance(result, float | Decimal):
            return plain(float(result))
    except (ValueError, IndexError, OverflowError):
        return None
    return result if isinstance(result, int) else str(result)


def _are_two_of_a_kind(first: tuple[Any, ...], second: tuple[Any, ...]) -> bool:
    kinds = {type(each) for each in (*first, *second)}
    return len(first) == len(second) == 1 and (kinds <= {int, float} or kinds == {str})


def _sequence(value: Any) -> tuple[Any, ...]:
    """Money stands for its figures."""
    if isinstance(value, dict):
        return tuple(part for part in value.values() if isinstance(part, int | float))
    if isinstance(value, list):
        return tuple(item for each in value for item in _sequence(each))
    return () if value is None else (str(value) if isinstance(value, str) else value,)
