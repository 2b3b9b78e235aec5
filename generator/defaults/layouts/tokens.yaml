# The default token: its symbol and title on its colour. The back is the same for all, unless a row
# has a `back` text.
parts:
  default-token:
    takes: [hue, symbol, words, is_front]
    let:
      side: "{{ min(piece.width, piece.height) }}"
      paint: "{{ hue if is_front else hue ~ ' 14%' }}"
      pen: "{{ 'on ' ~ hue if is_front else hue ~ ' dark' }}"
    padding: "{{ side * 0.08 }}"
    fill: "{{ paint }}"
    colour: "{{ pen }}"
    stack:
      - shape: "{{ 'circle' if piece.round else 'rect' }}"
        radius: 1.5
        stroke: "{{ pen }}"
        stroke_width: 0.3
      - padding: >-
          {{ side * (0.12 if piece.round else 0.06) }} {{ side * (0.1 if piece.round else 0.04) }}
        gap: 0.3
        align: centre
        valign: middle
        column:
          - {icon: "{{ symbol }}", grow: 1, min_height: "{{ side / 5 }}"}
          - text: "{{ words }}"
            font: title
            bold: yes
            size: "{{ max(7, side * (0.32 if symbol else 1.1 if words | length <= 2 else 0.45)) }}"
            min_size: 6
            leading: 1.05
          - {text: "{{ text }}", if: is_front, size: 7, min_size: 6, leading: 1.1}
          - {use: details, if: is_front, size: 7, min_size: 6}

front:
  use: default-token
  with: {hue: "{{ piece.own_colour }}", symbol: "{{ icon }}", words: "{{ title }}", is_front: yes}
back:
  use: default-token
  with:
    hue: "{{ piece.colour }}"
    symbol: "{{ (piece.icon or 'diamonds') if not back }}"
    words: "{{ back }}"
    is_front: no
