"""URLs: their hosts, where links lead, and which of them name the same page."""

import posixpath
import re
from functools import lru_cache
from urllib.parse import SplitResult, parse_qsl, quote, unquote, urljoin, urlsplit, urlunsplit

_DEFAULT_PORTS = {"http": 80, "https": 443}
_CACHED = 1024  # each URL is looked at several times in a row
_TRACKING = re.compile(
    r"(utm|mtm|hsa|itm|_ga)_\w+|pk_(campaign|kwd|keyword|source|medium|content|cid)|mc_[ce]id|_hs(enc|mi)|_g[al]|"
    r"(g|d|fb|ms|y|tt|tw)cl?k?id|[gw]braid|gad_source|igshid|mkt_tok|"
    r"spm|trk\w*|tracking_?id|gh_src|lever-(source|origin)|(php|j|asp)?sess(ion)?_?id|cfid|cftoken",
    re.I,
)
# These mostly say how a visitor came, but on some sites one of them is the record's own number.
_OFTEN_TRACKING = re.compile(
    r"ref(_?id|err?er)?|source|src|from|origin|campaign|sid|search_?id|rank|pos(ition)?|page(_?num)?|query|q", re.I
)
_PLAIN_HOST = re.compile(r"https?://(?:www\.)?([a-z0-9.-]*[a-z0-9])/")
_SESSION_IN_PATH = re.compile(r";jsessionid=[^/?#]*", re.I)
_NUMBER = re.compile(r"(?<![^\W_])(?:\d+|(?=[a-f]*\d)[\da-f]{8,})(?![^\W_])|\d{4,}", re.I)
_DATE_IN_PATH = re.compile(r"(?<!\d)(?:19|20)\d\d(?:[-/_](?:0?[1-9]|1[0-2])(?:[-/_][0-3]?\d)?)(?=[-/_]|$)")
_ID_PARAMETER = re.compile(r"(?:\w+[_-])?(?:id|ID)=.|\w+I[dD]=.")
_NEEDS_QUOTING = re.compile(r"[^\w/.=&~-]", re.A)


def host_of(url: str | None) -> str | None:
    """The host's name in lower case, without `www.` or a port. None for anything but an HTTP URL."""
    if url and (plain := _PLAIN_HOST.match(url)):  # as nearly all are, and ten times as quick
        return plain[1]
    try:
        parts = urlsplit(url or "")
    except ValueError:
        return None
    name = parts.hostname if parts.scheme in ("http", "https") else None
    return (name or "").rstrip(".").removeprefix("www.") or None


@lru_cache(_CACHED)
def authority_of(url: str) -> str:
    """The host as a store's sites are named: in ASCII, and with its port if that is unusual.

    It is empty for anything but a well-formed HTTP URL.
    """
    try:
        return _authority(urlsplit(url))
    except ValueError:
        return ""


def without_tracking(url: str, kept: frozenset[str] = frozenset()) -> str:
    """`kept` names the parameters that were seen to tell a site's records apart, whatever they are called."""
    if "?" not in url and ";" not in url:
        return url
    parts = urlsplit(_SESSION_IN_PATH.sub("", url))
    return parts._replace(query="&".join(_without(_TRACKING, parts.query.split("&"), kept))).geturl()


@lru_cache(_CACHED)
def page_key(url: str) -> str:
    """The same for all spellings of a page's URL."""
    parts = urlsplit(without_tracking(url))
    return _key(parts, parts.query.split("&"))


@lru_cache(_CACHED)
def record_key(url: str, kept: frozenset[str] = frozenset()) -> str:
    """As `page_key`, less the parameters that do not name the record."""
    parts = urlsplit(without_tracking(url, kept))
    parameters = parts.query.split("&")
    if parts.query:
        rest = _without(_OFTEN_TRACKING, parameters, kept)
        if _NUMBER.search(_last_segment(parts)) or any(map(_ID_PARAMETER.match, rest)):
            parameters = rest
    return _key(parts, parameters)


def telling_parameter(links: list[str], kept: frozenset[str]) -> str | None:
    """Of the parameters in which links with one `record_key` differ, the likeliest to name their records."""
    queries = [dict(parse_qsl(urlsplit(link).query)) for link in links]
    values = {name: {query.get(name, "") for query in queries} for name in set().union(*queries).difference(kept)}
    return max(
        sorted(name for name, seen in values.items() if len(seen - {""}) > 1),
        # An id has more digits than a rank in the list.
        key=lambda name: (len(values[name]), not _TRACKING.fullmatch(name), min(map(len, values[name]))),
        default=None,
    )


def numbers_in(url: str) -> set[str]:
    """Those in a path such as /123-cook, which outlast the words beside them. A date is none."""
    return set(_NUMBER.findall(_DATE_IN_PATH.sub("", urlsplit(url).path)))


def differ_by_tracking(one: str, other: str, kept: frozenset[str] = frozenset()) -> bool:
    """Whether two URLs with the same content may be one page, reached with parameters that we do not know."""
    a, b = urlsplit(one), urlsplit(other)
    differing = {name for name, _ in set(parse_qsl(a.query)) ^ set(parse_qsl(b.query))}
    if a.path.rstrip("/") != b.path.rstrip("/") or not differing.isdisjoint(kept):
        return False
    shared = set(a.query.split("&")) & set(b.query.split("&"))
    return a.query == b.query or bool(re.search(r"[\d-]", _last_segment(a)) or re.search(r"=.*\d", "&".join(shared)))


def is_route(fragment: str) -> bool:
    """Whether a fragment names a page of an app, where others name a place in a page."""
    return fragment.startswith(("/", "!"))


def resolved(link: str, base: str) -> str | None:
    """Without its fragment or password. The base is an address, or a saved page's path. None where it leads nowhere."""
    try:
        on_the_web = bool(urlsplit(base).netloc)
        parts = urlsplit(urljoin(base, link) if on_the_web else link)
    except ValueError:
        return None
    if parts.scheme in ("javascript", "data", "about", "blob", "vbscript"):
        return None
    if parts.scheme or parts.netloc:
        host = parts.netloc.rpartition("@")[2].lower()
        return urlunsplit((parts.scheme or "https", host, parts.path or "/" * bool(host), parts.query, ""))
    path = posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(parts.path))) if parts.path else base
    return f"{path}?{parts.query}" if parts.query else path


def _authority(parts: SplitResult) -> str:
    if not (name := host_of(f"{parts.scheme}://{parts.netloc}")):
        return ""
    if not name.isascii():
        name = name.encode("idna").decode()
    if ":" in name:
        name = f"[{name}]"
    return name if parts.port in (None, _DEFAULT_PORTS[parts.scheme]) else f"{name}:{parts.port}"


def _key(parts: SplitResult, parameters: list[str]) -> str:
    key = _authority(parts) + _requoted(parts.path.rstrip("/"))
    if query := "&".join(sorted(_requoted(parameter.replace("+", " ")) for parameter in parameters if parameter)):
        key += "?" + query
    return f"{key}#{parts.fragment}" if is_route(parts.fragment) else key


def _requoted(text: str) -> str:
    if not _NEEDS_QUOTING.search(text):
        return text
    return quote(unquote(text, errors="surrogateescape"), safe="/=", errors="surrogateescape")


def _without(names: re.Pattern[str], parameters: list[str], kept: frozenset[str]) -> list[str]:
    return [each for each in parameters if (name := each.partition("=")[0]) in kept or not names.fullmatch(name)]


def _last_segment(parts: SplitResult) -> str:
    return parts.path.rstrip("/").rpartition("/")[2]
