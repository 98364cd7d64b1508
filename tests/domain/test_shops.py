from extractor.domain.loading import load_domain
from extractor.resources import EXAMPLES
from extractor.rules.learn.learner import learn
from tests.domain.helper import records

PRODUCT = """<title>Enamel teapot | Tarnwick</title>
<header><img src="/logo.png" class="logo" width="300" height="220">
<img src="/spring.jpg" width="900" height="120"></header>
<h1>Enamel teapot</h1><img src="/p/teapot.jpg" alt="Enamel teapot" width="400" height="400">
<p><del>£30.00</del> <span class="price">£24.50</span></p><p>Delivery: £3.95</p>
<ul><li>Brand: Holloway<li>Item no. TP-1042<li>In stock</ul><button>Add to basket</button>
<h2>Related products</h2><div><a href="/mug">Enamel mug</a> <span class="price">£6.00</span></div>"""


def pounds(amount):
    return {"amount": amount, "currency": "GBP"}


def test_a_product_gets_its_own_price_and_its_photo():
    particulars = {"brand": "Holloway", "sku": "TP-1042", "availability": "InStock", "image": "/p/teapot.jpg"}
    assert records(PRODUCT, "products") == [
        {"name": "Enamel teapot", "price": pounds(24.5), "old_price": pounds(30)} | particulars
    ]


def test_an_old_price_that_is_lower_is_none():
    assert "old_price" not in records(PRODUCT.replace("£30.00", "£20.00"), "products")[0]


def test_a_page_of_another_subject_holds_no_product():
    assert records("<title>Our history</title><h1>Our history</h1><p>We began in 1921 with £40.</p>", "products") == []


def test_bicycles_in_prose():
    page = """<p>We have a 2021 <a href="/b/1">Trek Marlin 7</a> in matt black, 18 speed, for £540, down from £700.</p>
        <p>The Kona Rove has a steel frame, size 54 cm, and a carbon fork. It costs £890.</p>"""
    trek = {"name": "Trek Marlin 7", "brand": "Trek", "price": pounds(540), "old_price": pounds(700), "url": "/b/1"}
    assert records(page, "bicycles") == [
        trek | {"colour": "matt black", "speeds": 18, "year": 2021},
        {"name": "Kona Rove", "brand": "Kona", "price": pounds(890), "frame": "steel", "size": "54 cm"},
    ]


def test_a_bicycle_on_its_own_page_is_a_product_too():
    page = (
        PRODUCT.replace("Enamel teapot", "Holloway Tourer").replace("£", "£1").replace("<ul>", "<ul><li>Frame: steel")
    )
    (record,) = records(page, "bicycles")
    assert (record["name"], record["sku"], record["frame"]) == ("Holloway Tourer", "TP-1042", "steel")


def test_the_books_tutorial():
    pages = sorted((EXAMPLES / "books" / "pages").glob("*.html"))
    assert len((EXAMPLES / "books" / "model.yaml").read_text(encoding="utf-8").splitlines()) < 50
    (record,) = learn(pages[:2], EXAMPLES / "books").extract(pages[2])
    assert {name: record[name] for name in load_domain(EXAMPLES / "books").fields} == {
        "title": "Winter Bees",
        "author": "Maria Sandoval",
        "isbn_13": "9781000000337",
        "publisher": "Alder House",
        "publication_date": "May 2025",
    }


def test_a_shops_listing():
    goods = [("Enamel teapot", 24.5), ("Oak bread board", 18), ("Linen apron", 21), ("Copper ladle", 9.75)]
    tiles = "".join(
        f"<li class=tile><a href=/p/{n}-item><img src=/i/{n}.jpg><h3>{name}</h3></a>"
        f"<span class=price>£{price:.2f}</span>"
        for n, (name, price) in enumerate(goods)
    )
    assert records(f"<title>Kitchen | Tarnwick</title><h1>Kitchen</h1><ul>{tiles}</ul>", "products") == [
        {"name": name, "price": pounds(price), "image": f"/i/{n}.jpg", "url": f"/p/{n}-item"}
        for n, (name, price) in enumerate(goods)
    ]


def test_a_byline_is_no_name():
    page = """<title>Winter Bees by Maria Sandoval: Tarnwick</title><h2>Winter Bees</h2><h3>by Maria Sandoval</h3>
        <p>Our price: £9.99</p><p>Item no. 40412</p><button>Add to basket</button>"""
    assert records(page, "products") == [
        {"name": "Winter Bees", "price": pounds(9.99), "sku": "40412", "availability": "InStock"}
    ]


def test_the_heading_over_a_table_of_offers_is_no_record():
    rows = [
        ("Kona Rove", 2018, "steel", 960),
        ("Merida Reacto", 2021, "carbon", 3027),
        ("Trek Domane", 2019, "alloy", 800),
    ]
    cells = "".join(f"<tr><td>{name}<td>{year}<td>{frame}<td>£{price}" for name, year, frame, price in rows)
    table = f"<table><tr><th>Model<th>Year<th>Frame<th>Price{cells}</table>"
    page = f"<title>New this week</title><h1>New this week</h1>{table}"
    assert [each["price"] for each in records(page, "bicycles")] == [pounds(row[3]) for row in rows]
    assert "New this week" not in [each["name"] for each in records(page, "products")]
