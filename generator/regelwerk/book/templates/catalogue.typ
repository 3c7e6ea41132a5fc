// Entries two abreast, like cards. Each pair is set on its own, so that time grows evenly.

#import "style.typ": *

#let entry((name, figures, texts)) = {
  block(sticky: true, below: 0.5em, text(weight: "bold", words(name)))
  if figures.len() > 0 { par(text(size: 0.92em, fill: faint, words(figures))) }
  for each in texts { par(words(each)) }
}

#let catalogue(data) = {
  caption(data.caption)
  set text(size: 0.92em)
  set par(justify: false, leading: 0.45em, spacing: 0.55em)
  let abreast = if book.is-aid { 1 } else { 2 }
  for entries in data.entries.chunks(abreast) {
    let length = entries.flatten().filter(x => type(x) == str).sum(default: "").len()
    block(breakable: length > 1200, spacing: 0pt, grid(
      columns: (1fr,) * abreast, column-gutter: 1.5em,
      inset: (top: 0.55em, bottom: 0.8em), stroke: (x, _) => if x < entries.len() { (top: 0.4pt + accent) },
      ..entries.map(entry),
    ))
  }
  v(0.8em, weak: true)
}
