"""Writes the tables of facts and degrees in docs/reference/models.md from knowledge_base/common/features.yaml."""

import re
from pathlib import Path

from extractor.domain.features import registry

REFERENCE = Path(__file__).parent.parent / "docs" / "reference" / "models.md"
_TABLES = re.compile(r"(?s)(<!-- generated -->\n).*(<!-- end of generated -->)")


def tables() -> str:
    return "".join(
        f"\n| `{kind}` | {heading} |\n|---|---|\n" + "".join(f"| `{name}` | {says} |\n" for name, says in group.items())
        for kind, groups in registry().items()
        for heading, group in groups.items()
    )


def updated(text: str) -> str:
    return _TABLES.sub(lambda found: f"{found[1]}{tables()}\n{found[2]}", text)


if __name__ == "__main__":
    REFERENCE.write_text(updated(REFERENCE.read_text(encoding="utf-8")), encoding="utf-8")
