# A small model to start from: rename its fields, and add your own. docs/reference/models.md is the reference.
version: 1

# "layouts" reads sites whose pages follow a template. For free text and one-off pages, write "lattice".
method: layouts

classes:
  Item:
    fields:
      name:  # found as a page's heading, or as a row's link
        role: name

      price:
        type: price
        labels: [price, cost]

      code:
        labels: [code, reference]
        find: /\b[A-Z]{2}-\d{3,6}\b/

      colour:
        labels: [colour, color]
        evidence:
          # Of the texts that are in colours.txt, about three in ten are the item's colour.
          a known colour: {is: colours, precision: 0.3}
