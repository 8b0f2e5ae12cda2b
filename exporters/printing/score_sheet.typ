// A blank score sheet: a page with the notation's key, and a page of lines to copy.

#import "prose.typ": display

#let faint = 0.4pt + luma(150)
#let blank(label) = box(width: 100%)[
  #display(9pt, label) #box(width: 1fr, stroke: (bottom: faint), outset: (bottom: 1.5pt))
]

#let examples(rows) = grid(
  columns: (auto, 1fr),
  column-gutter: 7pt,
  row-gutter: 4.2pt,
  ..rows.map(((line, meaning)) => (text(font: "DejaVu Sans Mono", size: 7pt, line), meaning)).flatten(),
)

// Two columns of lines fill the rest of the page. Each has room for dice after a colon.
#let lines = block(height: 1fr, layout(size => {
  let count = calc.floor((size.height - 5mm) / 6.5mm)
  let column = table(
    columns: (2fr, 1fr),
    rows: (5mm, ..(6.5mm,) * count),
    inset: (x: 2pt, y: 1pt),
    align: horizon,
    stroke: faint,
    fill: (_, y) => if y == 0 { rgb("#d8cdb0") },
    display(8pt)[Order or checkpoint],
    display(8pt)[Dice],
    ..(none, text(fill: luma(130))[:]) * count,
  )
  grid(columns: (1fr, 1fr), column-gutter: 4mm, column, column)
}))

#let score-sheet(it) = {
  page({
    heading(level: 1)[Score sheet]
    grid(columns: (1fr,) * 3, column-gutter: 4mm, row-gutter: 5mm, inset: (top: 2mm), ..it.blanks.map(blank))
    block(width: 100%, stroke: faint, inset: 6pt, {
      set text(size: 8pt)
      grid(columns: (1fr, 1fr), column-gutter: 4mm, examples(it.key), examples(it.checkpoints))
      [
        Write a line for each order, and every die on the line that caused it, in the order thrown.
        A number is that of your own counter, or as a target the enemy's. Other orders:
        #text(font: "DejaVu Sans Mono", size: 7pt, it.orders.map(box).join([ · ]))
      ]
    })
    lines
  })
  page({
    heading(level: 1)[Score sheet, continued]
    lines
  })
}
