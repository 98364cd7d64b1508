"""Imports point one way: a part may use only itself and the layers below its own."""

import ast
import re
from pathlib import Path

import networkx

import extractor

PACKAGE = Path(extractor.__file__).parent
LAYERS = [
    {"errors", "resources", "urls", "version"},
    {"pages", "files", "yamlfile"},
    {"domain"},
    {"records"},
    {"matching"},
    {"rules"},
    {"store", "net", "output", "training", "bulk"},
    {"crawl"},
    {"workbench"},
    {"cli", "__init__"},
    {"__main__"},
]
LEVEL = {part: level for level, parts in enumerate(LAYERS) for part in parts}
NETWORK = ("socket", "urllib.request", "http.client", "requests", "scrapy", "fsspec", "distributed")


def imports():
    for path in sorted(PACKAGE.rglob("*.py")):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        assert part in LEVEL, f"give {part} its place in LAYERS"
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                yield from ((path, part, f"{node.module}.{alias.name}") for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from ((path, part, alias.name) for alias in node.names)


def test_imports_point_one_way():
    upward = [
        f"{path} imports {name}"
        for path, part, name in imports()
        if name.split(".")[0] == "extractor" and LEVEL.get([*name.split("."), ""][1], LEVEL["__init__"]) > LEVEL[part]
    ]
    assert upward == []


def test_nothing_from_rules_down_imports_the_network():
    assert [
        f"{path} imports {name}"
        for path, part, name in imports()
        if LEVEL[part] <= LEVEL["rules"] and f"{name}.".startswith(tuple(f"{each}." for each in NETWORK))
    ] == []


def test_no_modules_import_each_other():
    modules = {".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path for path in PACKAGE.rglob("*.py")}
    graph = networkx.DiGraph()
    for module, path in modules.items():
        source = re.sub(r"(?m)^if TYPE_CHECKING:\n(?:(?:    .*)?\n)+", "", path.read_text(encoding="utf-8"))
        for package, name in re.findall(r"(?m)^ *from (extractor\S*) import (\w*)", source):
            graph.add_edge(module, f"{package}.{name}" if f"{package}.{name}" in modules else package)
    assert list(networkx.simple_cycles(graph)) == []
