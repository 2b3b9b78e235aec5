# The default hexagon, and the default round card or board. `side` is its width, across the flats.
parts:
  # Its colour or its picture, and a line that follows the edge.
  default-tile-ground:
    takes: [paint, pen, picture]
    fill: "{{ paint }}"
    stack:
      - {image: "{{ picture }}", fit: cover, focus: "{{ piece.focus }}"}
      - shape: "{{ 'polygon' if piece.hexagon else 'circle' }}"
        points: "{{ '50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%' if piece.hexagon }}"
        at: centre
        width: 88%
        height: 88%
        stroke: "{{ pen }}"
        stroke_width: "{{ max(0.3, side / 110) }}"

  default-tile-front:
    let:
      side: "{{ piece.width }}"
      hue: "{{ piece.own_colour }}"
      more: "{{ text or piece.details }}"
    stack:
      - use: default-tile-ground
        with:
          paint: "{{ hue }}"
          pen: "{{ 'white' if piece.image else 'on ' ~ hue }}"
          picture: "{{ piece.image }}"
      - padding: "{{ piece.height * 0.18 }} {{ side * (0.15 if piece.hexagon else 0.17) }}"
        gap: "{{ side / 60 }}"
        colour: "on {{ hue }}"
        align: centre
        valign: "{{ 'bottom' if piece.image else 'middle' }}"
        column:
          - icon: "{{ icon }}"
            if: not piece.image
            grow: 1
            min_height: "{{ side / 8 }}"
            max_height: "{{ side * (0.32 if more else 0.55) }}"
          - if: title or more
            fill: "{{ hue if piece.image }}"
            radius: "{{ side / 30 }}"
            padding: "{{ side / 50 if piece.image else 0 }}"
            gap: "{{ side / 80 }}"
            align: centre
            column:
              - text: "{{ title }}"
                style: title
                size: >-
                  {{ max(7, side * (0.24 if more or piece.image else 0.28 if icon else 1.1 if
                  title | length <= 2 else 0.4)) }}
                min_size: 6
                leading: 1.05
              - {text: "{{ text }}", size: "{{ max(7, side * 0.15) }}", min_size: 6, leading: 1.15}
              - {use: details, size: "{{ max(7, side * 0.15) }}", min_size: 6}

  default-tile-back:
    let: {side: "{{ piece.width }}", hue: "{{ piece.colour }}"}
    stack:
      - use: default-tile-ground
        with: {paint: "{{ hue }} 14%", pen: "{{ hue }}", picture: "{{ none }}"}
      - padding: "{{ piece.height * 0.22 }} {{ side * 0.17 }}"
        colour: "{{ hue }} dark"
        align: centre
        valign: middle
        column:
          - {icon: "{{ piece.icon or 'diamonds' }}", if: not back, height: "{{ side * 0.45 }}"}
          - {text: "{{ back }}", style: title, size: "{{ max(7, side * 0.28) }}", min_size: 6}

front: {use: default-tile-front}
back: {use: default-tile-back}
