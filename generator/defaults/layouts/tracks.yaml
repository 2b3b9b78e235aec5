# The default track board. A region, place or space has x and y (its top start corner), width,
# height, title, text, icon, colour, and its own row. A space also has `stop`, and a `role`: start,
# end, question or plain.
parts:
  # Under everything else.
  track-backdrop:
    space:

  # Over everything else: by default, the board's name.
  track-extras:
    x: 10
    y: 8
    column:
      - {text: "{{ game.title }}", style: title, size: 26, colour: "{{ piece.colour }} dark"}
      - {text: "{{ piece.title }}", if: piece.named, style: label, size: 10, colour: muted}

  track-region:
    takes: [region]
    align: start
    gap: 1.5
    padding: 4
    fill: "{{ region.colour }} 9%"
    stroke: "{{ region.colour }} 45%"
    stroke_width: 0.5
    radius: 8
    column:
      - if: region.title
        fill: "{{ region.colour }}"
        radius: 50%
        padding: "1.5 6 1.5 {{ 1.5 if region.icon else 6 }}"
        gap: 3
        valign: middle
        row:
          - use: badge
            with: {symbol: "{{ region.icon }}"}
            if: region.icon
            width: 11
            colour: "{{ region.colour }} dark"
          - {text: "{{ region.title }}", style: title, size: 17, colour: "on {{ region.colour }}"}
      - {text: "{{ region.text }}", size: 11, colour: "{{ region.colour }} dark", padding: 0 3}

  track-place:
    takes: [place]
    let: {side: "{{ min(place.width, place.height) }}"}
    align: centre
    valign: middle
    gap: 1.5
    padding: "{{ 0.07 * side }}"
    fill: white
    stroke: "{{ place.colour }}"
    stroke_width: 0.7
    dash: 2.5 1.5
    radius: 2.5
    column:
      - icon: "{{ place.icon or 'card-draw' }}"
        width: "{{ 0.36 * side }}"
        colour: "{{ place.colour }} 55%"
      - text: "{{ place.title }}"
        style: title
        size: "{{ max(8, min(13, 0.24 * side)) }}"
        min_size: 7
        colour: "{{ place.colour }} dark"
      - {text: "{{ place.text }}", size: 8.5, min_size: 7}

  # A link has points, arrows (each with x, y and angle), colour and, for an answer, a title at x
  # and y.
  track-path:
    takes: [link]
    shape: line
    points: "{{ link.points }}"
    stroke: "{{ link.colour }} 50%"
    stroke_width: "{{ track.road }}"

  track-arrow:
    takes: [link, arrow]
    shape: polygon
    points: 25% 10%, 85% 50%, 25% 90%, 42% 50%
    x: "{{ arrow.x - 0.36 * track.road }}"
    y: "{{ arrow.y - 0.36 * track.road }}"
    width: "{{ 0.72 * track.road }}"
    height: "{{ 0.72 * track.road }}"
    rotate: "{{ arrow.angle }}"
    fill: "{{ link.colour }} dark"

  track-answer:
    takes: [link]
    x: "{{ link.x - 14 }}"
    y: "{{ link.y - 8 }}"
    width: 28
    height: 16
    stack:
      - text: "{{ link.title }}"
        at: centre
        size: 10
        min_size: 7
        bold: yes
        align: centre
        fill: ink
        colour: white
        stroke: white
        stroke_width: 0.5
        radius: 3
        padding: 0.9 2.2

  track-space:
    takes: [space]
    let:
      side: "{{ min(space.width, space.height) }}"
      solid: "{{ space.role != 'plain' }}"
      pen: "{{ 'on ' ~ space.colour if solid else space.colour ~ ' dark' }}"
      symbol: >-
        {{ space.icon or ('checkered-flag' if space.role == 'end' else 'flying-flag' if space.role
        == 'start') }}
    stack:
      - align: centre
        valign: middle
        gap: 0.5
        padding: "{{ 0.1 * side }} {{ 0.15 * side }} {{ 0.17 * side }}"
        fill: "{{ space.colour if solid else 'white' }}"
        stroke: "{{ 'red' if space.stop else 'white' if solid else space.colour }}"
        stroke_width: "{{ 1.6 if space.stop else 0.9 }}"
        radius: 50%
        column:
          - icon: "{{ symbol }}"
            grow: 1
            min_height: "{{ 0.14 * side }}"
            max_height: "{{ side * (0.36 if space.title else 0.6) }}"
            colour: "{{ pen }}"
          - text: "{{ space.title }}"
            bold: yes
            size: "{{ max(8, side * (0.3 if symbol else 0.38)) }}"
            min_size: 7
            leading: 1.08
            colour: "{{ pen if solid else 'ink' }}"
          - text: "{{ space.text }}"
            size: 8
            min_size: 6.5
            leading: 1.08
            colour: "{{ pen if solid else 'ink' }}"
      - use: track-stop
        if: space.stop
        at: top end
        x: "{{ -0.07 * side }}"
        y: "{{ -0.07 * side }}"
        width: "{{ 0.36 * side }}"
        height: "{{ 0.36 * side }}"

  track-stop:
    stack:
      - shape: polygon
        points: "29% 0, 71% 0, 100% 29%, 100% 71%, 71% 100%, 29% 100%, 0 71%, 0 29%"
        fill: red
        stroke: white
        stroke_width: 0.5
      - {icon: hand, at: centre, width: 62%, height: 62%, colour: white}

front:
  stack:
    - use: track-backdrop
    - for: region in track.regions
      use: track-region
      with: {region: "{{ region }}"}
      x: "{{ region.x }}"
      y: "{{ region.y }}"
      width: "{{ region.width }}"
      height: "{{ region.height }}"
    - for: place in track.places
      use: track-place
      with: {place: "{{ place }}"}
      x: "{{ place.x }}"
      y: "{{ place.y }}"
      width: "{{ place.width }}"
      height: "{{ place.height }}"
    - {for: link in track.links, use: track-path, with: {link: "{{ link }}"}}
    - for: link in track.links
      stack:
        - for: arrow in link.arrows
          use: track-arrow
          with: {link: "{{ link }}", arrow: "{{ arrow }}"}
    - for: space in track.spaces
      use: track-space
      with: {space: "{{ space }}"}
      x: "{{ space.x }}"
      y: "{{ space.y }}"
      width: "{{ space.width }}"
      height: "{{ space.height }}"
    - {for: link in track.links, if: link.title, use: track-answer, with: {link: "{{ link }}"}}
    - use: track-extras
