// A stack of sheets, or its key: the same pages made smaller, with the working in the margin.

#import "blocks.typ": *
#show: house

#let say = data.words
#let reduction = 74%

#let asked(number, question) = {
  show heading: it => block(width: 100%, height: 5.6mm, below: 2.8mm, sticky: true, {
    set text(10pt)
    put(top, block(width: 5.6mm, height: 5.6mm, radius: 1.2mm, fill: colour.ink, {
      middle(bold(fill: white, str(number)))
    }))
    put(horizon, dx: 8mm, text(12.5pt, bold(question.title)))
    put(horizon + right, small(question.marks))
  })
  heading(level: 2, bookmarked: false, question.title)
  question.body.map(draw).join()
}

#let notes(working, slips) = block(
  width: column * (100% - reduction) - 3mm,
  stroke: (left: 0.8pt + red-pen),
  inset: (left: 2.2mm, y: 0.5mm),
  {
    set text(7.6pt)
    set par(leading: 0.48em)
    stack(spacing: 2.4mm, text(fill: red-pen, spans(working)), ..slips.map(spans))
  },
)

#let answered(number, question) = block(stack(
  dir: ltr,
  spacing: 3mm,
  scale(reduction, reflow: true, block(width: column, asked(number, question))),
  notes(question.working, question.slips),
))

#let named(sheet) = (sheet.name, sheet.tag).filter(part => part != "").join(" ", default: "")

#let field(x, width, caption, body) = {
  put(bottom, dx: x, small(caption))
  put(bottom, dx: x + 10mm, block(
    width: width - 12mm,
    stroke: (bottom: 0.6pt + colour.muted),
    inset: (bottom: 1.2mm, x: 1mm),
    body,
  ))
}

#let name-line(sheet) = block(width: 100%, height: 10mm, above: 0mm, {
  field(0mm, 112mm, say.name, if sheet.name != "" { fitted(named(sheet), 98mm, 8mm, 12pt) })
  field(112mm, if sheet.total > 0 { 38mm } else { 68mm }, say.date, none)
  if sheet.total > 0 { field(150mm, 30mm, say.score, align(right, block("/ " + str(sheet.total)))) }
})

#let marking-table(marking) = {
  let first = marking.students.first()
  let varied = "" in marking.shared
  set page(footer: foot(say.marking, none))
  masthead(first.title, (data.kit, first.level, say.marking), data.class_line)
  set block(breakable: true)
  set text(if varied { 7pt } else { 8pt })
  set par(leading: 0.4em)
  let brief(answer) = if "$" in answer { spans(answer) } else { answer }
  let rows = marking.students.map(student => (
    breakable(named(student)) + if varied { linebreak() + text(fill: colour.muted, student.code) },
    ..student.answers.map(brief),
    text(fill: colour.muted, "/ " + str(student.total)),
  ))
  if marking.shared.any(answer => answer != "") {
    rows.insert(0, (bold(say.everyone), ..marking.shared.map(brief), none))
  }
  let widths = marking.shared.zip(first.answers).map(((shared, own)) => {
    calc.sqrt(shared.len() / 3 + own.len() + 10) * 1fr
  })
  table(
    columns: (32mm, ..widths, 12mm),
    align: (x, _) => if x > widths.len() { right } else { left },
    inset: (x: 1.2mm, y: if varied { 1.3mm } else { 2mm }),
    stroke: hairline,
    fill: (_, y) => if calc.even(y) { colour.panel },
    table.header(..(say.name, ..range(widths.len()).map(n => str(n + 1)), say.score).map(bold)),
    ..rows.flatten().map(table.cell.with(breakable: false)),
  )
}

// The footer is placed by hand: a page style that differed from sheet to sheet would stop them
// from sharing their layout.
#let leaf(sheet) = {
  let number = 0
  let label = if data.key { say.key } else { "" }
  for (side, questions) in sheet.pages.enumerate(start: 1) {
    if side > 1 { pagebreak() }
    if side == 1 {
      masthead(sheet.title, (data.kit, sheet.level, label), data.class_line)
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
    let code = text(font: mono, fill: colour.ink, sheet.code)
    let where = [#sheet.tag #h(3mm) #say.code #code #h(3mm) #side / #sheet.pages.len()]
    place(bottom, dy: 8mm, foot(if data.key { say.key } else { data.kit }, where))
  }
}

#for marking in data.tables { marking-table(marking) }
#for (index, sheet) in data.sheets.enumerate() {
  if index > 0 or data.tables != () { pagebreak(to: "odd") }
  leaf(sheet)
}
