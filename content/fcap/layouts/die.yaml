front:
  padding: 1.5
  stack:
    - {shape: rect, radius: 14%, fill: sun 35%, stroke: accent, stroke_width: 0.4}
    - for: n in range(pips)
      shape: circle
      at: centre
      x: "{{ 4.6 * (n - (pips - 1) / 2) }}"
      y: "{{ -4.6 * (n - (pips - 1) / 2) }}"
      width: 4.2
      colour: accent
