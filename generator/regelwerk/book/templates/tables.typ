// Tables that fit: columns wrap first, then the type shrinks, then the table is set in parts.

#import "style.typ": *

#let padding = if book.is-aid { (x: 0.35em, y: 0.32em) } else { (x: 0.6em, y: 0.38em) }
#let smallest-scale = 0.8
#let alignments = (left: start, center: center, right: end)

#let widest(bodies) = (
  calc.max(0pt, ..bodies.map(body => measure(body).width)) + (2 * padding.x + 0.1em).to-absolute()
)

#let measured(column) = {
  let least = widest(column.words.map(words) + column.head-words.map(word => strong(words(word))))
  let cells = calc.max(least, widest(column.cells.map(words)))
  let head = widest(column.heads.slice(-calc.min(1, column.heads.len())).map(h => strong(h.last())))
  (..column, least: least, cells: cells, most: calc.max(cells, head))
}

#let total(columns, key) = columns.map(column => column.at(key)).sum(default: 0pt)

// Columns that lack little get it first, so that it is long text that wraps.
#let widened(widths, wishes, room) = {
  let spare = calc.max(0pt, room - widths.sum())
  let lacks = wishes.zip(widths).map(((wish, width)) => calc.max(0pt, wish - width))
  let waiting = range(widths.len()).sorted(key: at => lacks.at(at))
  while waiting.len() > 0 and lacks.at(waiting.first()) <= spare / (2 * waiting.len() - 1) {
    let at = waiting.remove(0)
    widths.at(at) += lacks.at(at)
    spare -= lacks.at(at)
  }
  let claims = waiting.map(at => lacks.at(at).pt())
  for (at, claim) in waiting.zip(claims) {
    widths.at(at) += calc.min(lacks.at(at), spare * claim / claims.sum())
  }
  widths
}

#let head-cells(columns, level, is-upper) = {
  let groups = ()
  for column in columns {
    let head = column.heads.at(level)
    if groups.len() > 0 and groups.last().head == head { groups.last().span += 1 } else {
      groups.push((head: head, span: 1, alignment: alignments.at(column.alignment)))
    }
  }
  groups.map(group => table.cell(
    colspan: group.span,
    align: bottom + if is-upper { center } else { group.alignment },
    stroke: if is-upper and group.head.last() != "" { (bottom: 0.4pt + white) },
    text(fill: white, weight: "bold", group.head.last()),
  ))
}

#let part(columns, rows, room) = {
  let levels = columns.first().heads.len()
  let scale = calc.min(1, room / total(columns, "least"))
  let widths = columns.map(column => column.least * scale)
  for wish in ("cells", "most") {
    widths = widened(widths, columns.map(column => column.at(wish)), room)
  }
  let wanted = if book.is-aid or widths.sum() > 0.7 * room { room } else { 0.55 * room }
  let stretch = calc.max(1, wanted / widths.sum())
  let heads = range(levels).map(level => head-cells(columns, level, level + 1 < levels))
  let is-list-of-values = book.is-aid and levels == 0 and columns.len() == 2
  set text(size: scale * 1em)
  table(
    columns: widths.map(width => width * stretch),
    align: if is-list-of-values { (start, end) } else { columns.map(it => alignments.at(it.alignment)) },
    inset: padding,
    stroke: none,
    fill: (_, y) => if y < levels { accent } else if calc.even(y + calc.max(0, levels - 1)) { tint },
    ..if levels > 0 { (table.header(..heads.flatten()),) },
    ..for row in rows {
      let cells = columns.map(column => row.at(column.index))
      let is-long = cells.flatten().filter(x => type(x) == str).sum(default: "").len() > 600
      cells.map(cell => table.cell(breakable: is-long, words(cell)))
    },
    table.hline(stroke: 0.6pt + accent),
  )
}

// Each part repeats the columns that name the rows.
#let parts(columns, keys, room) = {
  let named = columns.slice(0, keys)
  let parts = (named,)
  for column in columns.slice(keys) {
    let is-full = (total(parts.last(), "least") + column.least) * smallest-scale > room
    if is-full and parts.last().len() > keys { parts.push(named) }
    parts.last().push(column)
  }
  parts
}

#let fitted-table(data, room) = {
  set par(justify: false, leading: 0.45em)
  let body = {
    caption(data.caption)
    set text(size: 0.92em, hyphenate: false, number-width: "tabular")
    context for columns in parts(data.columns.map(measured), data.keys, room) {
      part(columns, data.rows, room)
    }
  }
  if data.rows.len() > 20 { block(body) } else { context kept-together(body, room) }
}
