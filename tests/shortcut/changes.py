"""Seeded changes to a page's markup, of the kinds that could mislead a reader that builds no tree."""

import re

TAG = re.compile(rb"</?[a-zA-Z][^<>]*>")
INSERTS = [
    *b"</div> </span> </p> </li> </ul> </a> </td> </table> </body> </html> </head> <body> <html> <head>".split(),
    *b"<div> <span> <p> <li> <b> <td> <tr> <table> <br> <wbr> <source> <hr> <div/> <pre> <h1> <a> <dd> <dt>".split(),
    *b"&amp; &nbsp &#1; &#150; &copy=1 &notit; &#x27; &lt;b&gt; < > \r\n \x0c \x0b \xc2\xa0".split(b" "),
    b" words ",
    b"<!-- remark -->",
    b"<svg><title>icon</title></svg>",
    b"<textarea><p>typed</textarea>",
    b"<noscript><img src=a></noscript>",
    b'<span title="a>b">more</span>',
    b'<base href="https://mirror.example/">',
    b"</body></html>",
]


def changed(content, chance, near):
    """`near` holds wordings of the page's values, around which changes matter most."""
    for _ in range(chance.randint(1, 3)):
        tags = list(TAG.finditer(content))
        if not tags:
            break
        wording = chance.choice(near).encode()[:20]
        spots = [found.start() for found in re.finditer(re.escape(wording), content)] or [
            chance.randrange(len(content))
        ]
        spot = chance.choice(spots)
        close = sorted(tags, key=lambda tag: abs(tag.start() - spot))[: chance.choice([2, 8, 40, len(tags)])]
        tag, other = chance.choice(close), chance.choice(close)
        stretch = content[min(tag.start(), other.start()) : max(tag.end(), other.end())][:5000]
        stretch = stretch[: stretch.rfind(b">") + 1]
        new = chance.choice(
            [
                b"",
                tag[0].upper(),
                tag[0] * 2,
                tag[0].replace(b'"', b"'"),
                tag[0].replace(b'class="', b'class="other\n'),
                stretch + tag[0],
                b"<!--" + stretch + b"-->" + tag[0],
                b"<script>x = `" + stretch + b"`</script>" + tag[0],
                *[tag[0] + chance.choice(INSERTS), chance.choice(INSERTS) + tag[0]] * 4,
            ]
        )
        content = content[: tag.start()] + new + content[tag.end() :]
    return content[: content.rfind(b"<", 0, chance.randrange(len(content)))] if chance.random() < 0.03 else content


def cut_near(content, chance, near):
    """A place for the page's opening to end, mostly just beyond one of its values."""
    spot = content.rfind(chance.choice(near).encode()[:20]) if near else -1
    return (
        spot + chance.choice([0, 30, 300, 3000]) * chance.random() if spot > 0 else chance.randrange(len(content) + 1)
    )
