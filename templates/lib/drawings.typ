// Drawn cards, and the figures that are made of them.
#import "style.typ": *

// Drawings grow with the type.
#let unit(look) = calc.min(look.size / 10.5, 1.8) * 1pt

// The width that a figure may take. A figure on its own page is cropped, so it takes just what it needs.
#let described(look, alt, body) = {
  set text(dir: ltr)
  if look.tagged { figure(alt: alt, outlined: false, body) } else { body }
}

#let frame(look, card, width, height, body) = {
  if card.face == "gap" { return box(width: width, height: height, align(center + horizon, sans(look, size: 8 * unit(look), "…"))) }
  box(
    width: width, height: height, radius: calc.min(width, height) * 0.12,
    fill: grey(look, if card.face == "down" { 20% } else { 0% }),
    stroke: if card.marked { 1.7pt + accent(look) } else { hairline(look) + grey(look, 75%) },
    align(center + horizon, body),
  )
}

#let name(look, card, size, body) = sans(
  look, size: size, fill: if card.red { accent(look) } else { ink(look) },
  top-edge: 0.73em, bottom-edge: 0em, tracking: if card.rank.len() > 1 { -0.06em } else { 0em }, body,
)

// An upright card. A face-up one has a bar over its name.
#let upright(look, card, width) = frame(look, card, width, width * 1.38, {
  let size = if look.sans { 18pt } else { calc.max(width * 0.47, 6.5pt) }
  if card.face == "up" { place(top + center, dy: width * 0.13, line(length: width * 0.55, stroke: 1.1pt + ink(look))) }
  if card.rank != "" {
    let parts = (name(look, card, size, card.rank),) + if card.suit != "" { (name(look, card, size * 1.1, card.suit),) }
    pad(x: -width, top: if card.face == "plain" { 0pt } else { width * 0.16 }, stack(spacing: width * 0.09, ..parts))
  }
})

// A card of which only a strip shows.
#let strip(look, card, width, height) = frame(look, card, width, height, pad(x: -width, name(look, card, if look.sans { 18pt } else { height * 0.74 }, card.rank + card.suit)))

#let tag(look, body, ..args) = sans(look, size: if look.sans { 18pt } else { 6.8pt }, fill: quiet(look), top-edge: 0.73em, bottom-edge: 0em, ..args, body)

#let cards(look, it) = {
  let (u, count) = (unit(look), it.cards.len())
  let (widest, narrowest) = if it.small { (17 * u, 14.2 * u) } else { (25 * u, 19.5 * u) }
  let rows = calc.ceil(count / calc.max(1, calc.floor((look.width + 2) * 1pt / (narrowest + 2pt))))
  let across = calc.ceil(count / rows)
  let width = calc.min(widest, (look.width + 2) * 1pt / across - 2pt)
  let one(card) = stack(
    spacing: 2.8pt,
    ..if card.above != "" { (tag(look, card.above),) },
    upright(look, card, width),
    ..if card.below != "" { (sans(look, size: small(look, 0.8), weight: "bold", top-edge: 0.73em, bottom-edge: 0em, card.below),) },
  )
  let drawing = described(look, it.alt, grid(columns: (width,) * across, column-gutter: 2pt, row-gutter: 5pt, align: center + bottom, ..it.cards.map(one)))
  let caption = text(size: small(look, 0.92), rich(look, it.caption))
  let spare = look.width * 1pt - across * (width + 2pt)
  block(breakable: rows > 3, above: if it.small { 0.5em } else { 0.8em }, below: if it.small { 0.5em } else { 0.8em }, {
    if it.caption == () {
      drawing
    } else if it.small and spare > 90 * u {
      grid(columns: (across * (width + 2pt) + 8pt, calc.min(spare - 8pt, 190 * u)), align: horizon, drawing, caption)
    } else {
      block(below: 0.35em, width: calc.min(look.width * 1pt, calc.max(across * (width + 2pt), 200pt)), caption)
      drawing
    }
  })
}

#let ring(look, it) = {
  let count = it.cards.len()
  let is-small = count <= 18
  let (depth, step) = if is-small { (20pt, 21.5pt) } else { (21pt, if count > 52 { 9.6pt } else { 9.2pt }) }
  let radius = calc.max(count * step / (2 * calc.pi) + if is-small { 0pt } else { depth / 2 }, 42pt)
  let reach = radius + depth / 2 + 13pt
  let at(angle, distance, body) = place(center + horizon, dx: distance * calc.sin(angle), dy: -distance * calc.cos(angle), body)
  let drawing = box(width: 2 * reach, height: 2 * reach, {
    place(center + horizon, circle(radius: radius, stroke: hairline(look) + grey(look, 45%)))
    for (index, card) in it.cards.enumerate() {
      let angle = 360deg * index / count
      if is-small {
        at(angle, radius, rotate(angle, frame(look, card, 15pt, depth, rotate(-angle, pad(x: -9pt, stack(spacing: 1pt, name(look, card, 7pt, card.rank), name(look, card, 7.5pt, card.suit)))))))
      } else {
        at(angle, radius, rotate(angle + if angle > 180deg { 90deg } else { -90deg }, strip(look, card, depth, step - 0.4pt)))
      }
      if count <= 32 or card.marked or card.above == "1" or card.above.ends-with(regex("[05]")) {
        at(angle, radius + depth / 2 + 7pt, tag(look, card.above))
      }
      if card.below != "" {
        at(angle, radius - depth / 2 - 6.5pt, tag(look, card.below, ..if card.marked { (weight: "bold", fill: accent(look)) }))
      }
    }
    place(center + horizon, text(size: calc.min(13pt, radius * 1.5 / calc.max(1, it.centre.map(span => span.text.len()).sum(default: 0))), fill: accent(look), rich(look, it.centre)))
  })
  let fit = calc.min(1, look.width * 1pt / (2 * reach)) * 100%
  block(breakable: false, align(center, described(look, it.alt, scale(fit, reflow: true, drawing))))
}

#let graph(look, it) = {
  let u = unit(look)
  let last = calc.max(..it.vertices.map(vertex => vertex.x))
  let (radius, loop) = (11 * u, 30 * u)
  let step = calc.min(54 * u, (look.width * 1pt - 2 * loop - 2 * radius) / last)
  let rise = if it.vertices.len() > 2 { 34 * u } else { 10 * u }
  let point(vertex) = (loop + radius + vertex.x * step, radius + 2pt + (vertex.y + 1) * rise)
  let off((x, y), angle, distance) = (x + distance * calc.cos(angle), y + distance * calc.sin(angle))
  let at((x, y), body) = place(dx: x - 20pt, dy: y - 20pt, box(width: 40pt, height: 40pt, align(center + horizon, body)))
  let pen = 0.75pt + ink(look)
  let drawing = box(width: last * step + 2 * (loop + radius), height: 2 * (rise + radius + 2pt), {
    for edge in it.edges {
      let (from, to) = (point(it.vertices.at(edge.from)), point(it.vertices.at(edge.to)))
      let is-loop = edge.from == edge.to
      let along = if is-loop { if edge.from == 0 { 180deg } else { 0deg } } else { calc.atan2((to.at(0) - from.at(0)).pt(), (to.at(1) - from.at(1)).pt()) }
      let bend = if is-loop { 35deg } else if edge.bent { 32deg } else { 0deg }
      let (leave, arrive) = (along - bend, along + bend + if is-loop { 0deg } else { 180deg })
      let pull = radius + if is-loop { 26 * u } else { 7 * u }
      let (start, tip) = (off(from, leave, radius), off(to, arrive, radius))
      let (one, two) = (off(from, leave, pull), off(to, arrive, pull))
      place(curve(stroke: pen, curve.move(start), curve.cubic(one, two, tip)))
      place(polygon(fill: ink(look), tip, off(tip, arrive - 20deg, 6 * u), off(tip, arrive + 20deg, 6 * u)))
      let middle = range(2).map(axis => (start.at(axis) + tip.at(axis)) / 8 + (one.at(axis) + two.at(axis)) * 3 / 8)
      let side = if is-loop { along } else { along - 90deg }
      at(off(middle, side, 6 * u), sans(look, size: small(look, 0.78), weight: "bold", fill: accent(look), edge.label))
    }
    for vertex in it.vertices {
      at(point(vertex), circle(radius: radius, stroke: pen, fill: grey(look, 0%)))
      at(point(vertex), sans(look, size: small(look, 0.8), vertex.label))
    }
  })
  block(breakable: false, align(center, described(look, it.alt, drawing)))
}

// Panels side by side, as many as fit, each at least `least` wide and with its caption.
#let panels(look, it, least, draw) = {
  let gap = 12pt
  let most = calc.max(1, calc.floor((look.width * 1pt + gap) / (least + gap)))
  let across = calc.ceil(it.panels.len() / calc.ceil(it.panels.len() / most))
  let width = calc.min((look.width * 1pt + gap) / across - gap, if look.document == "figure" { least } else { least * 1.6 })
  let one(panel) = block(breakable: false, {
    draw(panel)
    if panel.caption != () { block(above: 0.5em, text(size: small(look, 0.88), rich(look, panel.caption))) }
  })
  block(above: 0.9em, below: 0.9em, described(look, it.alt, grid(columns: (width,) * across, column-gutter: gap, row-gutter: 1em, ..it.panels.map(one))))
}

#let piles(look, it) = {
  let u = unit(look)
  let most = calc.max(..it.panels.map(panel => panel.lines.len()))
  let width = calc.min(if most > 3 { 20.5 * u } else { 27 * u }, look.width * 1pt / most - 2pt)
  let height = if look.sans { 21pt } else { 10.4 * u }
  panels(look, it, calc.max(most * (width + 2pt), 80 * u), panel => grid(
    columns: (width,) * panel.lines.len(), column-gutter: 2pt, align: center,
    ..panel.lines.map(pile => {
      let is-named = pile.any(card => card.marked)
      block(below: 3pt, tag(look, pile.first().above, ..if is-named { (weight: "bold", fill: accent(look)) }))
      // The marked card is drawn last, so that no neighbour covers its border.
      block(width: width, height: pile.len() * height, {
        for (index, card) in pile.enumerate().sorted(key: ((_, card)) => int(card.marked)) {
          place(dy: index * height, strip(look, card, width, height))
        }
      })
    }),
  ))
}

#let grids(look, it) = {
  let u = unit(look)
  let lines = it.panels.first().lines
  let (rows, columns) = (lines.len(), lines.first().len())
  let is-named = lines.first().first().rank != ""
  let extra = if it.boxes { 2 } else { 1 }
  let width = calc.min(if is-named { 17 * u } else if rows > 6 { 10 * u } else { 13 * u }, look.width * 1pt / (columns + extra) - 2.5pt)
  let tick = box(width: 7 * u, height: 7 * u, stroke: hairline(look) + ink(look))
  panels(look, it, calc.max((columns + extra) * (width + 2.5pt), 105 * u), panel => grid(
    columns: (width,) * (columns + extra), gutter: 2.5pt, align: center + horizon,
    none, ..range(columns).map(column => tag(look, str(column + 1))), ..if it.boxes { (none,) },
    ..for (row, cards) in panel.lines.enumerate() {
      (tag(look, str(row + 1)), ..cards.map(card => upright(look, card, width)), ..if it.boxes { (tick,) })
    },
    ..if it.boxes { (none, ..(pad(top: 2pt, tick),) * columns) },
  ))
}
