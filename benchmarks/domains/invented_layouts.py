"""The layouts of the invented pages. The models were adjusted on the first set; the second was written afterwards."""

from invented import each, mixed, table

ADJUSTED_ON = {
    "contacts": {
        "table": table({"person": "Name", "role": "Position", "phone": "Phone", "email": "E-mail"}),
        "cards": each(
            "<div class=card><h3>{person}</h3>[[<p>{role}</p>]][[<p>Tel. {phone}</p>]][[<p>{email}</p>]]</div>"
        ),
        "siblings": each("<h3>{person}</h3>[[<p>{role}</p>]][[<p>{email}</p>]][[<p>{phone}</p>]]"),
        "prose": each("Ask for {person}[[, {role},]][[ on {phone}]][[ or write to {email}]]. ", "<p>{}</p>"),
        "table, name last": table({"phone": "Direct line", "role": "Post", "person": "Who"}, "td"),
        "cards, role first": each(
            "<li><div>[[<small>{role}</small>]]<h4>{person}</h4></div>"
            "<div>[[<span>{phone}</span>]] [[<a href='mailto:{email}'>Write</a>]]</div></li>",
            "<ul>{}</ul>",
        ),
        "definitions": each(
            "<dt>{person}</dt>[[<dd>{role}</dd>]][[<dd>T: {phone}</dd>]][[<dd>{email}</dd>]]", "<dl>{}</dl>"
        ),
        "line breaks": each("<b>{person}</b>[[<br>{role}]][[<br>{phone}]][[<br>{email}]]<br><br>", "<div>{}</div>"),
        "plain text": each("{person}[[, {role}]]\n[[  Phone: {phone}\n]][[  Mail: {email}\n]]\n"),
        "paragraphs": mixed(
            each(
                "<p>Bookings are handled by [[our {role}, ]]{person}.[[ Her number is {phone}.]]"
                "[[ She reads {email}.]]</p>"
            ),
            each("<p>For repairs,[[ call {phone} and]] speak to {person}[[ ({role})]][[, or try {email}]].</p>"),
        ),
    },
    "bicycles": {
        "table": table(
            {
                "name": "Model",
                "year": "Year",
                "frame": "Frame",
                "size": "Size",
                "speeds": "Gears",
                "colour": "Colour",
                "price": "Price",
            }
        ),
        "cards": each(
            "<div class=item><h3>{name}</h3><ul>[[<li>Year: {year}]][[<li>Frame: {frame}]][[<li>Size: {size}]]"
            "[[<li>Colour: {colour}]][[<li>Speeds: {speeds}]]</ul><b class=price>{price}</b></div>"
        ),
        "prose": each(
            "<p>We have a [[{year} ]]{name}[[ in {colour}]][[, with a {frame} frame]][[, size {size}]]"
            "[[ and {speeds} gears]], for {price}.</p>"
        ),
        "table, price first": table(
            {"price": "Price", "name": "Bike", "colour": "Color", "size": "Frame size", "year": "Model year"}, "td"
        ),
        "tiles": each(
            "<article><a href='/b/{name}'><h2>{name}</h2></a><div>{price}</div>"
            "<p>[[<span>{year}</span> ]][[<span>{frame}</span> ]][[<span>{size}</span> ]][[<span>{colour}</span> ]]"
            "[[<span>{speeds}-speed</span>]]</p><button>Add to basket</button></article>"
        ),
        "small ads": each(
            "<li>{name}[[ ({year})]][[, {colour}]][[, {frame}]][[, {size}]][[, {speeds} speed]] - {price}",
            "<ol>{}</ol>",
        ),
        "siblings": each(
            "<h3>{name}</h3><p>[[Frame: {frame}<br>]][[Size: {size}<br>]][[Colour: {colour}<br>]]Only {price}</p><hr>"
        ),
        "plain text": each(
            "{name}[[, {year}]]. [[Finished in {colour}. ]][[{size} frame. ]][[{speeds} gears. ]]Asking {price}.\n\n"
        ),
        "paragraphs": mixed(
            each(
                "<p>{price} buys this [[{colour} ]]{name}[[ from {year}]].[[ Its frame is {frame}.]]"
                "[[ It has {speeds} speeds.]]</p>"
            ),
            each("<p>The {name} is here at {price}[[: {speeds} gears]][[, {frame} frame]][[, size {size}]].</p>"),
        ),
    },
}

HELD_OUT = {
    "contacts": {
        "table without headers": each(
            "<tr><td>[[{role}]]<td>{person}<td>[[{email}]][[<br>{phone}]]", "<table>{}</table>"
        ),
        "two rows each": each(
            "<tr><th colspan=2>{person}[[ - {role}]]<tr><td>[[{phone}]]<td>[[{email}]]", "<table>{}</table>"
        ),
        "figures": each(
            "<figure><img src=p.jpg><figcaption><strong>{person}</strong>[[ <em>{role}</em>]]</figcaption>"
            "[[<a href='mailto:{email}'>{email}</a>]][[<p>Mobile: {phone}</p>]]</figure>"
        ),
        "one line each": each("<li>[[{role}: ]]{person}[[ | {phone}]][[ | {email}]]", "<ul>{}</ul>"),
        "labelled text": each("Name: {person}\n[[Title: {role}\n]][[Telephone: {phone}\n]][[Email: {email}\n]]\n"),
        "prose": mixed(
            each(
                "{person}[[ is our {role} and]] looks after schools.[[ The number to ring is {phone}.]]"
                "[[ Mail {email}.]] "
            ),
            each("Groups should contact {person}[[, {role}]][[, at {email}]][[ or on {phone}]]. "),
        ),
    },
    "bicycles": {
        "table without headers": each(
            "<tr><td>{name}<td>[[{year}]]<td>[[{size}]]<td>[[{colour}]]<td>[[{speeds} gears]]<td>{price}",
            "<table>{}</table>",
        ),
        "a table each": each(
            "<h2>{name}</h2><table>[[<tr><th>Frame<td>{frame}]][[<tr><th>Size<td>{size}]][[<tr><th>Gears<td>{speeds}]]"
            "[[<tr><th>Year<td>{year}]]<tr><th>Price<td>{price}</table>"
        ),
        "cards, price first": each(
            "<section><p><strong>{price}</strong></p><h3>[[{year} ]]{name}</h3>"
            "<dl>[[<dt>Colour<dd>{colour}]][[<dt>Frame size<dd>{size}]][[<dt>Material<dd>{frame}]]</dl></section>"
        ),
        "lines": each("{name}[[ / {size}]][[ / {colour}]][[ / {speeds}-speed]] / {price}<br>", "<p>{}</p>"),
        "prose": mixed(
            each("Just in is a {name}[[ with {speeds} gears]][[, painted {colour}]], yours for {price}. "),
            each("There is also the [[{year} ]]{name}[[ ({frame} frame)]][[ in size {size}]], which costs {price}. "),
        ),
    },
}
