# Creature: a name and a cost, a picture, a text under its type, and a row of numbers.
extends: designs
let:
  # With this many words, the picture shrinks to a stamp beside the name.
  is_crowded: "{{ load > (0.85 if unit < 0.9 else 1.1) }}"
front:
  fill: "{{ hue }}"
  padding: "{{ edge }}"
  gap: "{{ 1.5 * unit }}"
  column:
    - if: piece.heading is not none or piece.cost or is_crowded
      gap: 1.5
      valign: middle
      row:
        - use: design-art
          if: is_crowded
          width: "{{ 9.5 * unit }}"
          height: "{{ 9.5 * unit }}"
          radius: "{{ 2 * unit }}"
        - text: "{{ piece.heading }}"
          style: title
          size: "{{ max(9, 13.5 * unit) }}"
          min_size: "{{ least + 1 }}"
          leading: 1.05
          colour: "on {{ hue }}"
          grow: 1
        - {use: creature-cost, if: piece.cost}
    - use: design-art
      if: not is_crowded
      radius: "{{ 2 * unit }}"
      grow: 4
      min_height: "{{ 12 * unit }}"
    - if: piece.type is not none or load
      fill: white
      radius: "{{ 2 * unit }}"
      padding: "{{ 1.6 * unit }} {{ 2.2 * unit }} {{ 1.8 * unit }}"
      gap: "{{ unit }}"
      grow: "{{ 1 if load }}"
      column:
        - {use: design-type, colour: "{{ hue }} dark"}
        - use: design-words
    - if: piece.numbers
      columns: "{{ piece.numbers | length if piece.numbers | length <= 4 else 3 }}"
      gap: "{{ 1.2 * unit }}"
      grid:
        - {for: number in piece.numbers, use: design-number, with: {number: "{{ number }}"}}

parts:
  # The cost, on a coin in the corner.
  creature-cost:
    text: "{{ piece.cost.value }}"
    font: title
    bold: yes
    size: "{{ max(10, 15 * unit) }}"
    leading: 1
    min_width: "{{ 9.5 * unit }}"
    height: "{{ 9.5 * unit }}"
    padding: 0 1
    radius: 50%
    fill: white
    stroke: "{{ hue }} dark"
    stroke_width: "{{ 0.6 * unit }}"
    colour: "{{ hue }} dark"
    align: centre
    valign: middle
