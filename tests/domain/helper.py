import textwrap

from extractor.domain.loading import load_domain
from extractor.matching.matcher import read
from extractor.pages.page import Page, as_page


def text_page(text):
    return Page(text.encode(), "note.txt", media="text")


def write_model(folder, model, **files):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.yaml").write_text("version: 1\n" + textwrap.dedent(model).lstrip("\n"), encoding="utf-8")
    for name, content in files.items():
        (folder / name.replace("_dot_", ".")).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def records(page, domain):
    """Without the keys that start with an underscore. A str is HTML if it starts with a tag."""
    if isinstance(page, str):
        page = as_page(page) if page.startswith("<") else text_page(page)
    found = read(as_page(page), load_domain(domain)).records
    return [{name: value for name, value in record.items() if name[0] != "_"} for record in found]
