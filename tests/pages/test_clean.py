import os
import random
import subprocess
import sys

import pytest
from lxml import etree

from extractor.pages import tidy
from extractor.pages.dom import parse
from extractor.pages.embedded import attach_declared, attach_state
from extractor.pages.page import as_page
from extractor.pages.text import block_text

PIECES = [
    "<div>",
    "</div>",
    "<p>",
    "</p>",
    "<span>",
    "</span>",
    "<b>",
    "</b>",
    "<a|href=x>",
    "</a>",
    "<ul>",
    "<li>",
    "</ul>",
    "<table>",
    "<tr>",
    "<td>",
    "</td>",
    "</table>",
    "<br>",
    "<job-card>",
    "</job-card>",
    "<fb:like>",
    "</fb:like>",
    "<i|class=icon></i>",
    "<x|v-on:a=1|@b=2|:c=3>",
    "<h2>",
    "</h2>",
    "<form>",
    "<button>",
    "</body>",
    "</html>",
    "<script>a]]>b<c</script>",
    "<!--x--y-->",
    "&nbsp;",
    "&bogus;",
    "&#1;",
    "&amp;",
    "]]>",
    "<svg><path/></svg>",
    "<pre>",
    "</pre>",
    "<dl>",
    "<dd>",
    "<?php?>",
    "é",
    "职",
]


def cleaned(markup):
    return etree.fromstring(tidy.to_xhtml(tidy.clean(as_page(markup))))


@pytest.mark.parametrize("seed", range(40))
def test_any_markup_becomes_well_formed_and_keeps_its_words(seed):
    chance = random.Random(seed)
    markup = "".join(f"{chance.choice(PIECES).replace('|', ' ')} w{number} " for number in range(80))
    words = "".join(cleaned(markup).itertext()).split()
    # A browser moves the stray text of a table to before it.
    assert sorted(word for word in words if word[0] == "w") == sorted(f"w{number}" for number in range(80))


def test_what_tidy_would_drop_or_split_is_kept():
    root = cleaned('<job-card id="7"><i class="icon-pin"></i><span class="d"><p>a</p><p>b</p></span></job-card>')
    body = etree.tostring(root[1], encoding="unicode").partition(">")[2]
    assert body == '<job-card id="7"><i class="icon-pin"/><span class="d"><p>a</p><p>b</p></span></job-card></body>'
    assert root.tag == "{http://www.w3.org/1999/xhtml}html"


def test_without_libtidy_it_works_and_says_so_once(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import tidylib.tidy\ntidylib.tidy.Tidy.__init__.__defaults__ = (['none'],)"
    )
    script = "from extractor.pages import page, tidy\n"
    script += "print(*(tidy.clean(page.as_page(f'<p>{n}')).findtext('body/p') for n in (4, 5)))"
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=env, check=True)
    assert done.stdout == "4 5\n"
    assert done.stderr.count("libtidy was not found") == 1


def test_text_has_a_line_for_each_block():
    tree = parse(as_page("<div>a <b>b</b>c<style>x</style><ul><li> d\n e<li>f<br>g</ul><pre>h\ni</pre></div>"))
    assert block_text(tree[1]) == "a bc\nd e\nf\ng\nh\ni"


PADDING = '"padding": "' + "x" * 150 + '"'
STATE = f'{{"name": "Ada", {PADDING}}}'


@pytest.mark.parametrize(
    "markup",
    [
        '<script type="application/ld+json">{"@graph": [{"name": "Ada\n"}],}</script>',
        '<script type="application/json" id="__NEXT_DATA__">{"props": {"name": "<p>Ada</p>"}}</script>',
        '<script type="application/json" id="__NUXT_DATA__">[["Reactive", 1], {"name": 2, "loop": 1}, "Ada"]</script>',
        f"<script>var a = 1; window.STATE = {{name: 'Ada', {PADDING}}}; run()</script>",
        f"""<script>window.STATE = JSON.parse({'{"name": "Ada", ' + PADDING + "}"!r})</script>""".replace(
            '"', '\\"'
        ).replace("'", '"'),
        f"<div data-page='{STATE}'></div>",
        '[{"name": "Ada"}]',
    ],
)
def test_json_becomes_elements(markup):
    tree = tidy.clean(as_page(markup))
    attach_declared(tree)
    attach_state(tree)
    assert tree.xpath("normalize-space(head//json[@key='name'])") == "Ada"


def test_a_tidy_that_lacks_an_option_is_done_without(monkeypatch, caplog):
    if tidy._libtidy() is None:
        pytest.skip("libtidy is not installed")
    monkeypatch.setattr(tidy, "_OPTIONS", {"from-a-later-release": 1} | tidy._OPTIONS)
    monkeypatch.setattr(tidy, "_libtidy", tidy._libtidy.__wrapped__)
    assert tidy.clean(as_page("<p>Cook")).findtext("body/p") == "Cook"
    assert "libtidy is too old" in caplog.text
