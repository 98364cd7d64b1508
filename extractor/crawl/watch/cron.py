"""When a cron line next comes round, also on the nights when the clocks change."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta, tzinfo

from cronsim import CronSim

_NICKNAMES = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}
_LARGEST_CHANGE = timedelta(hours=3)


def next_after(line: str, moment: datetime, zone: tzinfo | None) -> datetime:
    """Without a zone, the machine's applies. Raises CronSimError, or StopIteration where the day never comes.

    A fixed time of day comes once, even if the clocks skip it or show it twice. A line with a wildcard in its minute
    or hour follows the clock.
    """
    line = _NICKNAMES.get(line.lower(), line)
    is_fixed = not any(field.startswith("*") for field in line.split()[-5:-3])
    shown = moment.astimezone(zone).replace(tzinfo=None)
    times, later = CronSim(line, shown - _LARGEST_CHANGE), list[datetime]()
    for time in times:
        if later and time > shown + _LARGEST_CHANGE:
            break
        readings = sorted({datetime.fromtimestamp(time.replace(tzinfo=zone, fold=n).timestamp(), UTC) for n in (0, 1)})
        real = [each for each in readings if each.astimezone(zone).replace(tzinfo=None) == time]
        later += [each for each in ((real[:1] or readings[-1:]) if is_fixed else real) if each > moment]
    return next(iter(sorted(later)))
