#set page(paper: "a4", margin: (x: 10.5mm, y: 16.4mm))
#set text(font: "Fira Sans", size: 9pt, fill: rgb("#1d232b"), top-edge: 0.965em, bottom-edge: -0.285em)
#set par(leading: 0pt)

#let card(it) = stack(
  block(fill: rgb(it.colour), width: 100%, height: 18mm, inset: 4mm, grid(
    columns: (10mm, 1fr), column-gutter: 2mm, align: horizon,
    image(it.icon + ".svg"),
    text(font: "Roboto Slab", weight: "bold", size: 12pt, fill: white, top-edge: 0.915em, bottom-edge: -0.235em, it.title),
  )),
  pad(4mm, it.text),
)

#for sheet in json("cards.json").chunks(9) {
  page(grid(columns: (63mm,) * 3, rows: 88mm, stroke: 0.08mm + rgb("#9aa1aa"), ..sheet.map(card)))
}
