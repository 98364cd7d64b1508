"""What a user can do about trouble with a site. The place that meets the trouble chooses, and puts it in a `Cause`."""

from extractor.errors import Cause

LATER = "run it again later"
SLOWER = "run it again later, with a longer --delay"
RENDER = "crawl it with --render"
CHECK_ADDRESS = "check the address"
NAME_CERTIFICATE = "check the address, or name the site's root certificate in SSL_CERT_FILE"
ASK_OWNER = "ask the site's owner for a --header or --cookie"
ASK_TO_ALLOW = "ask the site's owner, or give the address of a list that robots.txt allows"
REPORT = "crawl it alone, and report the fault"
LOOK = "look at the site; its records close in time if they are really gone"


def past_limit(text: str, option: str) -> Cause:
    return Cause(f"{text} ({option})", f"run it again, or raise {option}")


def on_other_host(text: str, host: str) -> Cause:
    return Cause(f"{text}; allow it with --allow-host {host}", f"crawl it with --allow-host {host}")
