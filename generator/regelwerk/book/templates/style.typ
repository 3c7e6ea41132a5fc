// The book's data, colours and running text.

#let book = json(bytes(sys.inputs.book))
#let accent = rgb("#7c2420")
#let tint = rgb("#f5efe4")
#let faint = rgb("#625950")

#let icons = json(bytes(sys.inputs.icons)).pairs().map(((name, (format, content))) => (
  name, (format: if format == "jpeg" { "jpg" } else { format }, content: bytes(content)),
)).to-dict()

#let marked(wording, is-changed, is-strong, is-emphasised, anchor, icon, starts) = {
  let body = if icon == "" { wording } else {
    let (format, content) = icons.at(icon)
    box(baseline: 0.2em, inset: (top: -0.2em), image(content, format: format, height: 1.05em, alt: wording))
  }
  if is-emphasised { body = emph(body) }
  if anchor != "" { body = link(label(anchor), text(fill: accent, body)) }
  if starts == "inner-item" { h(1em) }
  if is-changed {
    highlight(fill: rgb("#ffe9a3"), extent: 0.5pt, underline(offset: 0.15em, strong(body)))
    sym.wj
    super(typographic: false, size: 0.65em, book.change-mark)
  } else if is-strong { strong(body) } else { body }
}

#let words(spans) = for (at, span) in spans.enumerate() {
  if span.len() == 1 { span.first() } else {
    if at > 0 and span.last() != "" { linebreak() }
    marked(..span)
  }
}

#let caption(wording) = if wording != "" {
  block(sticky: true, below: 0.5em, {
    set par(justify: false)
    text(fill: accent, weight: "bold", size: 0.95em, hyphenate: false, wording)
  })
}

// Short things stay on one page; long ones would leave a gap, or not fit at all.
#let kept-together(body, width) = block(
  breakable: measure(body, width: width).height > 18em.to-absolute(),
  width: 100%,
  spacing: if book.is-aid { 0.9em } else { 1.1em },
  body,
)
