// The book's data, colours and running text.

#let book = json(bytes(sys.inputs.book))
#let accent = rgb("#7c2420")
#let tint = rgb("#f5efe4")
#let faint = rgb("#625950")

#let words(spans) = for (wording, is-changed, is-strong) in spans {
  if is-changed {
    highlight(fill: rgb("#ffe9a3"), extent: 0.5pt, underline(offset: 0.15em, strong(wording)))
    sym.wj
    super(typographic: false, size: 0.65em, book.change-mark)
  } else if is-strong { strong(wording) } else { wording }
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
