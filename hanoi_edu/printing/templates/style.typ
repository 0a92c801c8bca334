// The house style: type, colours, and the frame of a page. All words come from Python, as data.

#let data = json(bytes(sys.inputs.data))
#let look = data.look
#let colour = look.light.pairs().map(((name, value)) => (name, rgb(value))).to-dict()
#let red-pen = rgb("#b0124f")
#let hairline = 0.5pt + colour.peg
#let sans = ("Noto Sans KR", "DejaVu Sans")
#let mono = ("DejaVu Sans Mono", "Noto Sans KR")
#let column = 178mm // the same on every paper, so that lines break alike

// The Hangul font has one weight, so bold is drawn with an outline.
#let bold(body, fill: colour.ink) = text(fill: fill, stroke: 0.034em + fill, body)
#let small(body) = text(8pt, fill: colour.muted, body)
#let code(body) = box(text(0.88em, font: mono, body))

#let house(body) = {
  set document(title: data.title, date: none)
  let width = if data.paper == "a4" { 210mm } else { 8.5in }
  set page(
    paper: data.paper,
    margin: (x: (width - column) / 2, top: 13mm, bottom: 17mm),
    footer-descent: 3.5mm,
  )
  set text(10pt, font: sans, fill: colour.ink, lang: data.language, hyphenate: false)
  set text(top-edge: 0.76em, bottom-edge: -0.06em)
  set par(leading: 0.68em, spacing: 1.1em, linebreaks: "simple")
  set block(spacing: 1em, breakable: false)
  show math.equation: set text(1.1em, font: ("New Computer Modern Math", ..sans))
  set figure(numbering: none)
  show figure: it => it.body
  show heading: it => it.body
  show heading: set text(weight: "regular")
  show heading.where(level: 1): set text(1em / 1.4)
  body
}

// Lets a very long word run on to the next line.
#let breakable(words) = {
  let pieces(word) = if word.clusters().len() > 20 { word.clusters().map(box).join() } else { word }
  words.split(" ").map(pieces).join(" ")
}

// A teacher's own text, set as large as its space allows. It is never read as markup.
#let fitted(words, width, height, size, style: it => it) = context {
  let at(size, body) = block(width: width, {
    set par(leading: 0.3em)
    text(size, body)
  })
  let (size, body) = (size, breakable(words))
  while size > 4pt and measure(at(size, body)).height > height { size *= 0.88 }
  at(size, style(body))
}

// Like `place`, inside a block of fixed height. Typst tracks every `place`, grid cell and
// paragraph, and so lays out again whatever holds one; without them a class shares one layout.
#let put(where, body, dx: 0mm, dy: 0mm) = {
  block(width: 100%, height: 100%, spacing: 0mm, align(where, move(dx: dx, dy: dy, block(body))))
  v(-100%)
}
#let at(x, y, body) = put(top + left, dx: x, dy: y, body)
#let middle(body) = align(center + horizon, block(body))

#let emblem = for disk in range(3) {
  at(4mm - 2mm * disk, 1.8mm + 3.9mm * disk, rect(
    width: 6mm + 4mm * disk,
    height: 3.4mm,
    radius: 1.2mm,
    fill: rgb(look.disks.at(disk)),
    stroke: 0.6pt + colour.ink,
  ))
}

#let masthead(title, kicker, aside) = block(
  width: 100%,
  height: 15.5mm,
  inset: (bottom: 2.5mm),
  stroke: (bottom: 1.2pt + colour.ink),
  {
    emblem
    at(18mm, 1.8mm, text(8.5pt, fill: colour.accent, kicker.filter(it => it != "").join("  ·  ")))
    let headline(it) = heading(level: 1, bold(it))
    put(bottom + left, dx: 18mm, fitted(title, 104mm, 7.5mm, 19pt, style: headline))
    if aside != "" { put(bottom + right, fitted(aside, 52mm, 12mm, 9.5pt)) }
  },
)

#let foot(left, right) = block(
  width: 100%,
  inset: (top: 2mm),
  stroke: (top: hairline),
  small[#left #h(1fr) #right],
)
