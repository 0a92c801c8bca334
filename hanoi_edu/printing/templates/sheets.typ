// A stack of sheets, or its key: the same pages made smaller, with the working in the margin.

#import "blocks.typ": *
#show: house

#let say = data.words
#let reduction = 74%

#let asked(number, question) = block(width: column, breakable: false, {
  block(below: 2.6mm, grid(
    columns: (8mm, 1fr, auto),
    align: horizon,
    block(width: 5.6mm, height: 5.6mm, radius: 1.2mm, fill: colour.ink, {
      place(center + horizon, bold(fill: white, str(number)))
    }),
    heading(level: 2, bookmarked: false, text(12.5pt, bold(question.title))),
    small(question.marks),
  ))
  blocks(question.body)
})

#let answered(number, question) = block(breakable: false, grid(
  columns: (column * reduction, 1fr),
  column-gutter: 3mm,
  scale(reduction, reflow: true, asked(number, question)),
  grid.cell(stroke: (left: 0.8pt + red-pen), inset: (left: 2.2mm), {
    set text(7.6pt)
    set par(leading: 0.48em, spacing: 2.4mm)
    par(text(fill: red-pen, spans(question.working)))
    for slip in question.slips { par(spans(slip)) }
  }),
))

#let named(sheet) = (sheet.name, sheet.tag).filter(part => part != "").join(" ", default: "")

#let name-line(sheet) = {
  let field(caption, body) = (
    small(caption),
    grid.cell(stroke: (bottom: 0.6pt + colour.muted), inset: (bottom: 1.2mm, x: 1mm), body),
  )
  let score = if sheet.total > 0 { field(say.score, align(right)[\/ #sheet.total]) }
  block(above: 0mm, grid(
    columns: (auto, 1fr, auto, 26mm) + if score != none { (auto, 18mm) },
    rows: 10mm,
    column-gutter: 2mm,
    align: bottom,
    ..field(say.name, if sheet.name != "" { fitted(named(sheet), 90mm, 8mm, 12pt) }),
    ..field(say.date, none),
    ..score,
  ))
}

#let marking-table(marking) = {
  let first = marking.rows.first()
  set page(footer: foot(say.marking, none))
  masthead(first.title, (data.kit, first.level, say.marking), data.class_line)
  set text(6.8pt)
  set par(leading: 0.4em)
  let rows = marking.rows.enumerate().map(((index, row)) => (
    {
      breakable(named(row))
      if not marking.shared [\ #text(0.9em, font: mono, fill: colour.muted, row.code)]
    },
    ..row.answers.map(answer => spans(answer.replace("*", "×"))),
    align(right + bottom, text(fill: colour.muted)[\/ #row.total]),
  ))
  let widths = first.answers.map(answer => calc.sqrt(answer.len()) * 1fr)
  table(
    columns: (30mm, ..widths, 12mm),
    inset: (x: 1.2mm, y: if marking.shared { 2mm } else { 1.3mm }),
    stroke: hairline,
    fill: (_, y) => if calc.even(y) { colour.panel },
    table.header(..(say.name, ..range(widths.len()).map(n => str(n + 1)), say.score).map(bold)),
    ..rows.flatten().map(table.cell.with(breakable: false)),
  )
}

#let leaf(sheet) = {
  let number = 0
  for (side, questions) in sheet.pages.enumerate(start: 1) {
    let where = [#sheet.tag #h(3mm) #say.code #text(font: mono, fill: colour.ink, sheet.code) #h(3mm) #side / #sheet.pages.len()]
    set page(footer: foot(if data.key { say.key } else { data.kit }, where))
    if side == 1 {
      masthead(sheet.title, (data.kit, sheet.level, if data.key { say.key } else { "" }), data.class_line)
      if not data.key or sheet.name != "" { name-line(sheet) }
      v(2.5mm)
    }
    set text(sheet.type_sizes.at(side - 1) * 1pt)
    for (index, question) in questions.enumerate() {
      number += 1
      if index > 0 { 
        v(1fr)
        line(length: 100%, stroke: 0.5pt + colour.line)
      }
      if data.key { answered(number, question) } else { asked(number, question) }
    }
    v(0.6fr)
  }
}

#for marking in data.tables { marking-table(marking) }
#for (index, sheet) in data.sheets.enumerate() {
  if index > 0 or data.tables != () { pagebreak(to: "odd") }
  leaf(sheet)
}
