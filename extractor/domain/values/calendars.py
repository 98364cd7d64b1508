"""Years that are counted from another start, and the Persian solar calendar."""

from datetime import date, timedelta
from typing import NamedTuple

Numbers = tuple[int | None, int, int]  # year, month, day
RECENT_YEARS = range(2005, 2046)
_SOLAR_YEARS = range(1380, 1430)
_SOLAR_1403 = date(2024, 3, 20)


class Calendars(NamedTuple):
    """Those that a page's languages use beside the Gregorian one."""

    eras: tuple[int, ...] = ()  # what each adds to its years
    has_solar: bool = False

    def year_pattern(self) -> str:
        starts = {"19", "20", *(str(RECENT_YEARS[0] - era)[:2] for era in self.eras if era < 0)}
        return rf"(?:{'|'.join(sorted(starts | {'13', '14'} if self.has_solar else starts))})\d\d"

    def year(self, digits: str, era: int | None = None) -> int:
        """With no era named, a year is in the one that makes it recent: 2569, 69 and 115 can all be 2026."""
        written = int(digits)
        if era is not None and era > 0:
            return written + era
        plain = written if written >= 100 else written + (2000 if written < 70 else 1900)
        if plain in RECENT_YEARS and len(digits) > 1:
            return plain
        for offset in self.eras:
            century = (RECENT_YEARS[0] - offset) // 100 * 100 if len(digits) == 2 and offset < 0 else 0
            if century + written + offset in RECENT_YEARS:
                return century + written + offset
        return plain

    def gregorian(self, numbers: Numbers, is_solar: bool = False) -> Numbers | None:
        """None where there is no such day. A day with no year is tried in a leap year."""
        year, month, day = numbers
        if is_solar or (self.has_solar and year in _SOLAR_YEARS):
            found = _solar_day(year, month, day) if year and year in _SOLAR_YEARS else None
            return (found.year, found.month, found.day) if found else None
        try:
            date(year or 2000, month, day)
        except ValueError:
            return None
        return numbers if year is None or 1900 <= year < 2100 else None


def _solar_day(year: int, month: int, day: int) -> date | None:
    """Six months of 31 days come first. Eight years in 33 are leap years."""
    if not (1 <= month <= 12 and 1 <= day <= (31 if month <= 6 else 30)):
        return None
    found = _new_year(year) + timedelta(days=30 * (month - 1) + min(month - 1, 6) + day - 1)
    return found if found < _new_year(year + 1) else None


def _new_year(year: int) -> date:
    return _SOLAR_1403 + timedelta(days=365 * (year - 1403) + (8 * year + 21) // 33 - (8 * 1403 + 21) // 33)
