"""How pay for one period is converted to another, at full-time hours."""

PERIODS_IN_A_YEAR = {"hour": 2080, "day": 260, "week": 52, "month": 12, "year": 1}
