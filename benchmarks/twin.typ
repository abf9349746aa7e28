// The Typst twin of a sheet. twin.py writes the two files that it reads.
#let (width, height, frames, pages) = json("sheets.json")
#set page(width: width * 1pt, height: height * 1pt, margin: 0pt)
#set text(ligatures: false, top-edge: 1em, bottom-edge: "baseline")

#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let styled(font, size, body, fill: black) = text(
  font: font.family,
  weight: if font.style == "bold" { "bold" } else { "regular" },
  style: if font.style == "italic" { "italic" } else { "normal" },
  size: size * 1pt,
  fill: fill,
  body,
)
#let picture(file, (x, y, w, h)) = at(x, y, image(file, width: w * 1pt, height: h * 1pt, fit: "stretch"))

// Each frame is one value in one box, so Typst lays it out once and reuses it.
#let drawn = frames.map(frame => box(width: frame.width * 1pt, height: frame.height * 1pt, {
  for (file, rect) in frame.ornaments { picture(file, rect) }
  for (edges, strokes, radius, white) in frame.boxes {
    let (x, y, w, h) = edges
    let stroke = strokes.pairs().map(((side, (weight, grey))) => (side, weight * 1pt + luma(grey))).to-dict()
    at(x, y, rect(width: w * 1pt, height: h * 1pt, stroke: stroke, radius: radius * 1pt, fill: if white { luma(255) }))
  }
  for (x, y, font, size, grey, words) in frame.words { at(x, y - size, styled(font, size, words, fill: luma(grey))) }
}))

#let slot(x, y, w, font, size, leading, side, words) = at(x, y - size, block(width: (w + 1) * 1pt, {
  set par(leading: (leading - size) * 1pt)
  set align((left: left, center: center, right: right).at(side))
  styled(font, size, words)
}))

#for sheet in pages {
  page({
    for (file, rect) in sheet.pictures { picture(file, rect) }
    for (x, y, frame) in sheet.frames { at(x, y, drawn.at(frame)) }
    for one in sheet.texts { slot(..one) }
  })
}
