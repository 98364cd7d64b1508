"""extruct behind Extractor's command line, so that the corpus's scorer can measure it the same way.

SCORER CORPUS/jobs --command "python $PWD/benchmarks/extruct_baseline.py"
"""

import html
import json
import re
import sys
from pathlib import Path

import extruct


def postings(data):
    if isinstance(data, dict) and "JobPosting" in str(data.get("@type")):
        yield data
    elif isinstance(data, dict | list):
        for member in data.values() if isinstance(data, dict) else data:
            yield from postings(member)


def at(data, *keys):
    """The value down these keys, or the first text on the way."""
    for key in keys:
        data = data[0] if isinstance(data, list) and data else data
        data = data.get(key) if isinstance(data, dict) else data
    return data


def salary(posting):
    value = at(posting, "baseSalary", "value")
    parts = value if isinstance(value, dict) else {"value": value}
    try:
        low, high = (float(parts.get(key) or parts.get("value")) for key in ("minValue", "maxValue"))
    except (TypeError, ValueError):
        return None
    period = str(parts.get("unitText")).lower().removesuffix("ly")
    return {"min": low, "max": high, "currency": at(posting, "baseSalary", "currency"), "period": period}


def record(posting):
    return {
        "title": posting.get("title"),
        "company": at(posting, "hiringOrganization", "name"),
        "location": at(posting, "jobLocation", "address", "addressLocality"),
        "date_posted": str(posting.get("datePosted") or "")[:10],
        "salary": salary(posting),
        "employment_type": posting.get("employmentType"),
        "url": posting.get("url"),
        "description": html.unescape(re.sub("<[^>]*>", " ", html.unescape(str(posting.get("description") or "")))),
    }


if sys.argv[1] == "extract":
    for name in (word for word in sys.argv[2:] if word.endswith(".html")):
        page = Path(name).read_text(encoding="utf-8", errors="replace")
        found = extruct.extract(page, syntaxes=["json-ld", "microdata"], uniform=True, errors="ignore")
        for posting in postings(found):
            print(json.dumps({"_source": name} | record(posting)))
