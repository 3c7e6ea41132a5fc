// The pages of a rulebook or a player aid. All wording comes in as data.

#import "style.typ": *
#import "catalogue.typ": catalogue
#import "tables.typ": fitted-table

#let margin = if book.is-aid { 11mm } else { 28mm }
#let gutter = 5mm
#let column-count = if book.is-aid { 2 } else { 1 }
#let sheet = if book.paper == "letter" { (width: 8.5in, height: 11in) } else { (width: 210mm, height: 297mm) }
#let room = (sheet.width - 2 * margin - (column-count - 1) * gutter) / column-count

#set document(title: book.title, keywords: book.signature, date: none)
#set text(
  font: json(bytes(sys.inputs.fonts)).map(font => (
    if "covers" in font { (name: font.name, covers: regex(font.covers)) } else { font.name }
  )),
  fallback: false,
  size: float(sys.inputs.points) * 1pt,
  lang: book.language,
  region: book.region,
  dir: if book.is-right-to-left { rtl } else { ltr },
  hyphenate: true,
)
#set par(justify: true, leading: 0.58em, spacing: 0.9em)
#set enum(numbering: number => text(fill: accent, weight: "bold")[#number.], spacing: 0.6em)
#show heading: set text(hyphenate: false)
#show heading: set par(justify: false)

// Such as a glossary. Typst does not balance columns, so what fits one page is cut in half.
#let side-by-side(data) = context {
  let width = (room - gutter) / 2
  let halves = grid(
    columns: (width, width), column-gutter: gutter,
    ..data.rows.chunks(calc.ceil(data.rows.len() / 2)).map(rows => fitted-table((..data, rows: rows), width)),
  )
  let sized = (1em, 0.9em).map(size => block(breakable: false, text(size: size, halves)))
  let fitting = if data.rows.len() < 150 { sized.find(body => measure(body).height < sheet.height - 69mm) }
  if fitting != none { fitting } else { columns(2, gutter: gutter, fitted-table(data, width)) }
}

#let blocks(all, in-appendix) = for data in all {
  if data.kind == "paragraph" {
    par(words(data.text))
  } else if data.kind == "note" {
    par(text(size: 0.86em, fill: faint, words(data.text)))
  } else if data.kind == "items" {
    let items = data.lines.map(words)
    if data.first == none { list(indent: 0.6em, ..items) } else { enum(start: data.first, ..items) }
  } else if data.kind == "steps" {
    context kept-together(caption(data.caption) + enum(..data.lines.map(words)), room)
  } else if data.kind == "catalogue" {
    catalogue(data)
  } else if data.kind == "example" {
    let bar = if book.is-right-to-left { (right: 2pt + accent) } else { (left: 2pt + accent) }
    let body = block(width: 100%, fill: tint, stroke: bar, inset: (x: 1em, y: 0.75em), {
      set par(justify: false, spacing: 0.6em, leading: 0.5em)
      caption(data.caption)
      set text(size: 0.92em)
      for line in data.lines { par(words(line)) }
    })
    context kept-together(body, room)
  } else if in-appendix and data.rows.len() > 20 and data.columns.len() == 2 {
    side-by-side(data)
  } else {
    let space = if book.is-aid { 0.8em } else { 1.2em }
    block(above: space, below: space, fitted-table(data, room))
  }
}

#let notices = for notice in book.notices {
  block(width: 100%, stroke: 0.6pt + accent, inset: 0.7em, text(size: 0.92em, words(notice)))
}

#let chapters = for chapter in book.chapters {
  let numbering = if chapter.number != "" { (..) => chapter.number }
  let supplement = if chapter.is-appendix { book.appendix-title }
  let is-appendix = chapter.is-appendix and not book.is-aid
  if is-appendix and chapter.number == "A" { pagebreak(weak: true) }
  set text(size: 10pt) if is-appendix
  heading(level: 1, numbering: numbering, supplement: supplement, chapter.title)
  blocks(chapter.blocks, is-appendix)
  for section in chapter.sections {
    [#heading(level: 2, section.title)#label(section.anchor)]
    blocks(section.blocks, is-appendix)
  }
}

#let aid() = {
  set page(..sheet, margin: (x: margin, top: margin, bottom: 14mm), columns: column-count)
  set page(footer: context {
    let pages = counter(page).final().first()
    if pages > 1 { align(center, text(size: 8pt, fill: faint)[#counter(page).display()/#pages]) }
  })
  set columns(gutter: gutter)
  set par(justify: false, leading: 0.45em, spacing: 0.8em)
  set enum(spacing: 0.45em)
  show heading: it => block(
    width: 100%, above: 1.1em, below: 0.55em, sticky: true,
    inset: (bottom: 0.25em), stroke: (bottom: 0.8pt + accent),
    text(size: 0.9em, fill: accent, it.body),
  )
  place(top, float: true, scope: "parent", clearance: 1.4em, {
    text(size: 20pt, weight: "bold", fill: accent, hyphenate: false, book.title)
    h(0.8em)
    text(size: 13pt, style: "italic", fill: faint, book.subtitle)
  })
  notices
  chapters
  context assert(counter(page).final().first() <= 2, message: sys.inputs.too-long)
}

#let cover = {
  set par(justify: false)
  set text(hyphenate: false)
  block(width: 100%, fill: accent, inset: 2mm, block(
    width: 100%, stroke: 0.6pt + white, inset: (x: 8mm, y: 16mm),
    align(center, {
      par(leading: 0.35em, text(size: 36pt, weight: "bold", fill: white, book.title))
      v(2mm)
      par(text(size: 15pt, style: "italic", fill: white, book.subtitle))
    }),
  ))
}

#let contents = {
  set par(justify: false, leading: 0.4em)
  set text(size: 10.5pt, hyphenate: false)
  set outline.entry(fill: text(fill: faint, repeat(gap: 0.3em)[.]))
  show outline.entry.where(level: 1): set outline.entry(fill: none)
  show outline.entry.where(level: 1): set text(weight: "bold", fill: accent)
  show outline.entry.where(level: 1): set block(above: 1.2em)
  show outline.entry.where(level: 2): set block(above: 0.6em)
  show outline.entry: it => block(link(
    it.element.location(),
    grid(columns: (1.6em, 1fr), it.prefix(), it.inner()),
  ))
  block(above: 11mm, below: 6mm, sticky: true, text(size: 17pt, weight: "bold", book.contents-title))
  context {
    let all = query(heading)
    let entries(target) = outline(title: none, target: target)
    let starts = range(1, calc.max(1, all.len())).filter(at => all.at(at).level == 1)
    if all.len() < 20 or starts.len() == 0 { entries(heading) } else {
      let middle = all.at(starts.sorted(key: at => calc.abs(2 * at - all.len())).first()).location()
      grid(
        columns: (1fr, 1fr), column-gutter: 10mm,
        entries(selector(heading).before(middle, inclusive: false)),
        entries(selector(heading).after(middle)),
      )
    }
  }
}

#let running-head = context if here().page() > 1 {
  let here-or-before = query(heading.where(level: 1)).filter(it => it.location().page() <= here().page())
  let opening = here-or-before.filter(it => it.location().page() == here().page() and it.location().position().y < 40mm)
  let earlier = here-or-before.filter(it => it.location().page() < here().page())
  let current = (opening + earlier.rev()).at(0, default: none)
  set text(size: 9pt, fill: faint, hyphenate: false)
  set par(justify: false)
  grid(
    columns: (1fr, 1fr), align: (start, end), column-gutter: 1em,
    smallcaps(book.title), if current != none { smallcaps(current.body) },
  )
}

#let rulebook() = {
  set page(..sheet, margin: (x: margin, top: 27mm, bottom: 25mm), header: running-head)
  set page(footer: context if here().page() > 1 {
    align(center, text(size: 10pt, fill: accent, counter(page).display()))
  })
  show heading.where(level: 1): it => block(
    width: 100%, above: 24pt, below: 11pt, sticky: true,
    inset: (bottom: 6pt), stroke: (bottom: 1pt + accent),
    text(size: 19pt, fill: accent, {
      let number = numbering(it.numbering, 1)
      text(weight: "regular", fill: faint, if it.supplement in (none, []) { number } else [#it.supplement #number])
      h(0.55em)
      it.body
    }),
  )
  show heading.where(level: 2): set text(size: 12.5pt)
  show heading.where(level: 2): set block(above: 15pt, below: 7pt)
  cover
  notices
  contents
  pagebreak()
  chapters
}

#if book.is-aid { aid() } else { rulebook() }
