// Some pages in columns, on one sheet as long as they need.

#import "prose.typ": prose, styled
#let data = json("data.json")

#set page(width: data.columns * 125mm, height: auto, margin: 6mm, fill: rgb("#fffdf6"))
#show: styled
#grid(
  columns: (1fr,) * data.columns,
  gutter: 6mm,
  ..data.pages.chunks(calc.ceil(data.pages.len() / data.columns)).map(it => it.map(prose).join()),
)
