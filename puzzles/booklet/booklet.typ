// The booklet's layout. `typesetting.py` supplies the data; strings are shown, never evaluated.
#let data = json(bytes(sys.inputs.booklet))

#let sans = "IBM Plex Sans"
#let serif = "IBM Plex Serif"
#let mono = "IBM Plex Mono"
#let grey = luma(85)
#let hairline = 0.4pt + luma(130)
#let gutter = 9mm
#let largest-cell = 16mm
#let smallest-good-cell = 9mm

// Sets a line or two smaller until they fit, so that no title can push a puzzle off its page.
#let fitted(body, size, height) = layout(room => {
  let at(scale) = block(width: room.width, {
    show regex("\\S{25,}"): word => word.text.clusters().join(sym.zws)
    text(size: size * scale, body)
  })
  let fitting = (1, 0.85, 0.7, 0.6, 0.5).find(scale => measure(at(scale)).height <= height)
  at(if fitting == none { 0.4 } else { fitting })
})

#let running(body) = fitted(text(font: sans, fill: grey, body), 8pt, 6.5mm)
#let caption(body) = text(font: sans, size: 7.5pt, weight: 600, tracking: 0.08em, upper(body))

// What a contestant types stands between backticks.
#let sentence(words) = for (index, part) in words.split("`").enumerate() {
  if calc.odd(index) {
    box(fill: luma(232), inset: (x: 2pt), outset: (y: 2.4pt), radius: 1pt, text(
      font: mono,
      weight: 600,
      part,
    ))
  } else { part }
}

#let both(de, en) = grid(
  columns: (1fr, 1fr),
  column-gutter: gutter,
  text(lang: "de", de), text(lang: "en", en),
)

#let section(label, body) = {
  block(below: 2.6mm, caption(label))
  body
}

#let head(id, title, aside) = {
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: (if id == none { 0mm } else { 4.5mm }, 6mm),
    align: horizon,
    if id != none {
      box(fill: black, inset: (x: 3mm, y: 3.1mm), {
        set text(font: sans, fill: white, weight: 600, size: 17pt)
        if id.clusters().len() <= 8 { id } else { block(width: 40mm, fitted(id, 9pt, 10mm)) }
      })
    },
    fitted(
      {
        set par(leading: 0.45em)
        text(weight: 600, title.first())
        if title.len() > 1 {
          text(fill: luma(150))[ \/ ]
          text(lang: "en", style: "italic", title.last())
        }
      },
      22pt,
      15mm,
    ),
    aside,
  )
  block(above: 3.5mm, below: 4.5mm, line(length: 100%, stroke: 1.1pt))
}

#let points(amount) = align(right, stack(
  spacing: 1.8mm,
  text(font: sans, size: 19pt, weight: 600, amount),
  text(font: sans, size: 7.5pt, fill: grey)[#if amount == "1" [Punkt · point] else [Punkte · points]],
))

#let symbol-strip(symbols) = {
  set text(font: sans, weight: 500, size: if symbols.len() > 16 { 8pt } else { 11pt })
  let side = if symbols.len() > 16 { 6.4mm } else { 8mm }
  grid(
    columns: (side,) * symbols.len(),
    rows: side,
    align: center + horizon,
    fill: luma(238),
    stroke: 1.5pt + white,
    ..symbols
  )
}

#let puzzle-picture(page) = layout(room => {
  let strip = if page.symbols.len() > 0 { 14mm } else { 0mm }
  let (svg, width, height, lean) = page.picture
  let cell = calc.min(largest-cell, room.width / width, (room.height - strip) / height)
  // The eye centres the grid, not the grid with its arrows.
  let shift = calc.min(lean * cell, (room.width - cell * width) / 2)
  block(width: 100%, height: room.height, align(center + horizon, stack(
    spacing: 6mm,
    move(dx: -shift, image(bytes(svg), format: "svg", width: cell * width, alt: page.title.first())),
    ..if page.symbols.len() > 0 { (symbol-strip(page.symbols),) },
  )))
})

// Somewhere to note the code before typing it.
#let blanks(arrows) = {
  let letters = if arrows.len() in (1, 2, 3, 4) { arrows } else { (none,) }
  block(above: 8mm, grid(
    columns: (1fr,) * letters.len(),
    column-gutter: gutter,
    ..letters.map(letter => block(
      width: 100%,
      height: 4mm,
      stroke: (bottom: hairline),
      text(font: sans, weight: 600, letter),
    ))
  ))
}

#let puzzle-page(it) = {
  // The page turns sideways only if the cells would be too small upright, and gain by it.
  let upright = 178mm / it.picture.width
  let sideways = calc.min(265mm / it.picture.width, 96mm / it.picture.height)
  let flipped = upright < smallest-good-cell and sideways > upright
  // A large grid needs the room more than the words do.
  let crowded = flipped or it.picture.height > 14
  let rules(language) = {
    it.rules.map(rule => sentence(rule.at(language))).join(if crowded [ ] else { parbreak() })
  }
  page(flipped: flipped, {
    head(it.id, it.title, points(it.points))
    both(section[Regeln][#rules("de")], section[Rules][#rules("en")])
    block(height: 1fr, above: 5mm, below: 5mm, puzzle-picture(it))
    if it.code != none {
      block(above: 0mm, below: 3.5mm, line(length: 100%, stroke: hairline))
      both(section[Lösungscode][#sentence(it.code.de)], section[Answer code][#sentence(it.code.en)])
      if not crowded { blanks(it.arrows) }
    }
  })
}

#let corner-marks = for (x, dx) in ((left, 10mm), (right, -10mm)) {
  for (y, dy) in ((top, 10mm), (bottom, -10mm)) {
    let sides = ((repr(x)): 0.8pt + black, (repr(y)): 0.8pt + black)
    place(x + y, dx: dx, dy: dy, rect(width: 4mm, height: 4mm, stroke: sides))
  }
}

#let ruler = box(width: 100mm, height: 9mm, {
  place(line(length: 100mm, stroke: 0.5pt))
  for mark in range(101) {
    let long = calc.rem(mark, 10) == 0
    let length = if long { 4.5mm } else if calc.rem(mark, 5) == 0 { 3.2mm } else { 2mm }
    place(dx: mark * 1mm, line(angle: 90deg, length: length, stroke: 0.35pt))
    if long {
      place(dx: mark * 1mm - 5mm, dy: 6mm, box(width: 10mm, align(center, str(mark))))
    }
  }
})

#let samples(items) = grid(
  columns: (17mm,) * items.len(),
  row-gutter: 2.2mm,
  align: center + horizon,
  ..items.map(item => item.first()),
  ..items.map(item => item.last()),
)

#let check(de, en, sample) = {
  block(above: 6mm, below: 6mm, line(length: 100%, stroke: hairline))
  let ticked(words) = grid(columns: (6mm, 1fr), square(size: 3.2mm, stroke: 0.6pt), words)
  both(ticked(de), ticked(en))
  if sample != none {
    block(above: 6mm, width: 100%, align(center, text(font: sans, size: 7.5pt, sample)))
  }
}

#let printer-test = page(background: corner-marks, {
  head(none, ("Testseite", "Test page"), none)
  both[
    Du kannst diese Seite lesen, also öffnet dein Programm unsere Hefte. Drucke sie jetzt auf A4
    in tatsächlicher Größe (100~%) und hake die Punkte ab.
  ][
    You can read this page, so your PDF reader opens our booklets. Now print it on A4 at actual
    size (100%) and tick off each point.
  ]
  check[Alle vier Winkel in den Ecken der Seite sind vollständig zu sehen.][
    All four marks in the corners of the page are there in full.
  ][#none]
  check(
    [Das Lineal ist 100~mm lang. Wenn nicht, schalte im Druckdialog das Anpassen an die Seite aus.],
    [The ruler is 100~mm long. If it isn't, turn off fitting to the page in the print dialogue.],
    ruler,
  )
  check(
    [Jede Graustufe hebt sich von ihren Nachbarn ab.],
    [Each step of grey stands out from its neighbours.],
    samples((0, 10, 25, 40, 55, 70, 85, 100).map(ink => (
      rect(width: 100%, height: 11mm, fill: luma(100% - ink * 1%), stroke: hairline),
      [#ink%],
    ))),
  )
  check(
    [Alle Linien sind lückenlos, und dünne sind leicht von dicken zu unterscheiden.],
    [All lines are unbroken, and thin ones are easy to tell from thick ones.],
    samples((0.1, 0.15, 0.25, 0.4, 0.6, 0.9, 1.2).map(width => (
      square(size: 10mm, stroke: width * 1mm),
      [#width mm],
    ))),
  )
  check(
    [Der Buchstabe O sieht anders aus als die Null, das I anders als die Eins, und alle Umlaute
      haben ihre Punkte.],
    [The letter O looks different from zero, the letter I from one, and all the umlauts have their
      dots.],
    grid(
      columns: 5,
      column-gutter: 11mm,
      row-gutter: 5mm,
      ..for face in (mono, sans) {
        ("O 0", "I 1", "L -", "Ä Ö Ü", "ä ö ü").map(text.with(font: face, size: 17pt, weight: 500))
      },
    ),
  )
})

#set document(title: data.contest.first() + " · " + data.round.first(), date: none)
#set text(font: serif, size: 9.5pt, lang: "de", hyphenate: false)
#set par(leading: 0.62em, spacing: 1.05em)
#show regex("\\d+ (bis|to) \\d+"): box
#set page(
  paper: "a4",
  margin: (x: 16mm, top: 23mm, bottom: 20mm),
  header-ascent: 6mm,
  footer-descent: 6mm,
  header: grid(
    columns: (1fr, 1fr),
    column-gutter: gutter,
    align: (left + bottom, right + bottom),
    running(data.contest.join(" / ")), running(data.round.join(" / ")),
  ),
  footer: grid(
    columns: (1fr, 20mm),
    align: (left, right),
    running(data.footer), running(context counter(page).display("1 / 1", both: true)),
  ),
)

#for it in data.pages { puzzle-page(it) }
#if data.printer-test { printer-test }
