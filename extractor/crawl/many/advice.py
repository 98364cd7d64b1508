"""What a user is told of a site whose run was not whole and right."""

from extractor.crawl import remedies
from extractor.store.runs import Outcome


def state_of(outcome: Outcome) -> str:
    return "doubtful" if outcome.state == "ok" and outcome.doubtful else outcome.state


def problem_of(outcome: Outcome) -> str:
    if state_of(outcome) == "doubtful":
        return f"the rules for {', '.join(outcome.doubtful)} are doubtful"
    return outcome.trouble or outcome.partial or ""


def remedy_for(outcome: Outcome) -> str:
    if state_of(outcome) == "doubtful":
        return f"look at a record, and correct it with --relearn --example {outcome.doubtful[0]}=TEXT"
    if outcome.state == "drift":
        return "look at the site, and crawl it with --relearn or --rules"
    if outcome.remedy:
        return outcome.remedy
    if outcome.partial:
        return "give the address of a narrower list, a feed or a sitemap as well"
    return remedies.LATER if outcome.listed else "give the address of its list, or crawl it with --render"
