"""Where the bundled data is: inside the package when installed from a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

KNOWLEDGE_BASE = _DATA / "knowledge_base"
SYSTEMS = _DATA / "rules" / "systems"
XSLT = _DATA / "xslt"
EXAMPLES = _DATA / "examples"
