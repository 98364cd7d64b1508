from extractor.domain.loading import load_domain
from extractor.matching.matcher import match
from extractor.pages.page import as_page

NAMES = ["Enamel teapot, blue", "Copper kettle, large", "Iron skillet with a lid and two handles"]


def product(name, heading):
    return as_page(
        f"<title>{name}</title><div class='item'><div class='top'><h5>{heading}</h5></div>"
        f"<p>Price: <span class='price'>£{len(name)}.50</span></p><ul><li>Brand: Holloway<li>In stock</ul>"
        "<button>Add to basket</button></div>"
    )


def test_a_page_keeps_its_record_beside_one_whose_name_is_marked_better():
    link = f'<a class="productname" href="/p/3" title="{NAMES[2]}">{NAMES[2][:24]}...</a>'
    pages = list(map(product, NAMES, [*NAMES[:2], link]))
    matches = match(pages, load_domain("products"))
    assert [[record["name"] for record in each.reading().records] for each in matches] == [[name] for name in NAMES]
