// One function for each kind of block in blocks.py.

#import "pictures.typ": *

#let tint(step) = if step == none { colour.panel } else { colour.at(step + "-fill") }

#let cells(item) = {
  let (first, ..rest) = item.rows
  let count = first.len()
  table(
    columns: if item.side > 0 { (item.side * 1mm,) + (1fr,) * (count - 1) } else { (1fr,) * count },
    rows: (1.55em, 2.4em),
    inset: (x: 2mm, y: 0mm),
    align: (x, _) => horizon + if x == 0 and item.side > 25 { left } else { center },
    stroke: hairline,
    fill: (x, y) => if y == 0 or (x == 0 and item.side > 0) { colour.panel },
    table.header(..first.map(head => text(0.9em, sentence(head)))),
    ..rest.flatten().map(sentence),
  )
}

#let listing(item) = {
  set text(0.86em, font: mono)
  let rows = item.labels.clusters().zip(item.lines).map(((label, line)) => {
    let (statement, ..comment) = line.split("  # ")
    let remark = comment.map(words => text(font: sans, fill: colour.muted, "# " + words)).join()
    (text(fill: colour.muted, label), [#program(statement)#h(1fr)#remark])
  })
  block(stroke: hairline, radius: 1.2mm, clip: true, fill: colour.panel, inset: (y: 1mm), grid(
    columns: (7mm, 1fr),
    rows: item.lines.map(line => if "⟦" in line { 2.8em } else { 1.6em }),
    align: (center + bottom, left + bottom),
    inset: (_, y) => (right: 2mm, left: 1mm, bottom: if "⟦" in item.lines.at(y) { 0.75em } else { 0.42em }),
    fill: (_, y) => tint(item.steps.at(y)),
    ..rows.flatten(),
  ))
}

#let choices(item) = {
  let right = item.at("solution", default: (index: none)).index
  let options = item.options.enumerate().map(((index, option)) => (
    circle(
      radius: 2.4mm,
      fill: if index == right { red-pen },
      stroke: 0.6pt + if index == right { red-pen } else { colour.muted },
      place(center + horizon, text(8.5pt, fill: if index == right { white } else { colour.ink }, str(index + 1))),
    ),
    if index == right { pen(spans(option)) } else { spans(option) },
  ))
  block(inset: (left: 4.5mm), above: 0.7em, below: 1.2em, grid(
    columns: (7mm, 33mm) * 3 + (7mm, 1fr),
    align: horizon,
    ..options.flatten(),
  ))
}

#let writing(item) = block(width: 100%, height: item.lines * 8mm, above: 1mm, {
  for index in range(item.lines) { at(0mm, (index + 1) * 8mm, line(length: 100%, stroke: hairline)) }
  if "solution" in item {
    set text(top-edge: 6.6mm, bottom-edge: -1.4mm)
    place(par(leading: 0mm, pen(spans(item.solution.model))))
  }
})

#let proof(item) = pad(bottom: 2mm, grid(
  columns: (30mm, 8mm, 70mm, 1fr),
  rows: 8.4mm,
  align: (right + bottom, center + bottom, left + bottom, left + bottom),
  ..item.rows.map(((left, right, reason)) => (
    sentence(left),
    maths("="),
    sentence(right),
    text(fill: colour.muted, sentence(reason)),
  )).flatten(),
))

// Seven calls, listed row by row: the children of call i are calls 2i and 2i + 1.
#let tree(item) = block(width: 100%, height: 76mm, {
  let (width, height, drop) = (42mm, 16mm, 30mm)
  for (number, arguments) in (item.root, ..item.inner).enumerate(start: 1) {
    let depth = calc.floor(calc.log(number, base: 2))
    let slot = column / calc.pow(2, depth)
    let (x, y) = (slot * (number - calc.pow(2, depth) + 0.5), depth * drop)
    let side = calc.rem(number, 2)
    if number > 1 {
      let parent = x + slot * (0.5 - side)
      let start = (parent + (side - 0.5) * 8mm, y - drop + height)
      at(0mm, 0mm, line(start: start, end: (x, y), stroke: 0.8pt + colour.muted))
      label(x + (side - 0.5) * 14mm, y - 4.5mm, small(item.lines.at(side)))
    }
    at(x - width / 2, y, block(
      width: width,
      height: height,
      radius: 1.5mm,
      inset: (y: 2.4mm),
      stroke: 0.7pt + colour.muted,
      fill: tint(if number > 1 { ("clear", "stack").at(side) }).lighten(40%),
      {
        place(top + center, text(7.5pt, fill: colour.muted, item.heading))
        place(bottom + center, dy: -1mm, text(11pt, sentence(arguments)))
      },
    ))
  }
})

#let kinds = (
  board: board,
  choices: choices,
  listing: listing,
  mat: mat,
  pieces: pieces,
  plot: plot,
  proof: proof,
  table: cells,
  tree: tree,
  writing: writing,
)

#let blocks(items) = for item in items {
  if type(item) == str {
    par(sentence(item))
  } else if item.kind == "row" {
    let columns = item.shares.map(share => share * 1fr)
    let drawing = item.columns.all(c => type(c.first()) != str and c.first().kind == "board")
    let level = if drawing { bottom } else { horizon }
    grid(columns: columns, column-gutter: 5mm, align: level, ..item.columns.map(blocks))
  } else {
    kinds.at(item.kind)(item)
  }
}
