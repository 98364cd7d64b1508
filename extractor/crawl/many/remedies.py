"""What a user can do about a site whose run was not whole and right."""

import re

from extractor.store.runs import Outcome

# By the words of the run's own messages. The first that fits is given.
_REMEDIES = {
    r"(--allow-host [\w.:-]+)": r"crawl it with \1",
    r"--render": "crawl it with --render",
    r"(--max-pages|--max-time|--timeout)": r"run it again, or raise \1",
    r"left alone|answered 429": "run it again later, with a longer --delay",
    r"name is unknown|answered 4(04|10)|no web address": "check the address",
    r"certificate": "check the address, or name the site's root certificate in SSL_CERT_FILE",
    r"disallowed by robots": "ask the site's owner, or give the address of a list that robots.txt allows",
    r"bot check|login wall|turned away|answered 40[13]": "ask the site's owner for a --header or --cookie",
    r"could not be fetched|answered 5|another run|interrupted": "run it again later",
    r"crashed|was stuck|a fault in Extractor": "crawl it alone, and report the fault",
    r"gone at once|left it at once": "look at the site; its records close in time if they are really gone",
}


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
    for pattern, remedy in _REMEDIES.items():
        if found := re.search(pattern, problem_of(outcome)):
            return found.expand(remedy)
    if outcome.partial:
        return "give the address of a narrower list, a feed or a sitemap as well"
    return "run it again later" if outcome.listed else "give the address of its list, or crawl it with --render"
