# Score: a line for each way to score, or for each round; a column for each player; and their totals.
let:
  # 1 on a whole page.
  unit: "{{ min(1.3, max(0.55, piece.width / 190)) }}"
  hue: "{{ piece.colour }}"
  # Lines that are only a number or a name leave most of the width to the players.
  is_bare: >-
    {{ not (piece.lines | where('words') or piece.lines | where('numbers') or piece.lines |
    where('details')) and (piece.lines | map('heading') | join('') | length) <= 12 * (piece.lines |
    length) }}
  # In mm: each player's column. The first takes what they leave.
  cell: >-
    {{ (piece.width - 8) * (0.78 if is_bare else min(0.6, 0.14 * (piece.players | length))) /
    (piece.players | length) }}
  # Few lines are set larger.
  zoom: "{{ unit * (1.25 if piece.lines | length <= 8 else 1) }}"
front:
  padding: 4
  gap: "{{ 4 * unit }}"
  column:
    - gap: "{{ 4 * unit }}"
      valign: middle
      row:
        - use: badge
          with: {symbol: "{{ piece.icon }}"}
          width: "{{ 17 * unit }}"
          padding: "{{ 3 * unit }}"
          fill: "{{ hue }}"
          colour: "on {{ hue }}"
        - grow: 1
          column:
            - {text: "{{ game.title }}", style: label, size: "{{ max(6, 9 * unit) }}", colour: muted}
            - text: "{{ piece.title }}"
              style: title
              size: "{{ 24 * unit }}"
              min_size: 10
              colour: "{{ hue }} dark"
    - {text: "{{ text }}", size: "{{ max(8, 11 * unit) }}", min_size: 7}
    - grow: 1
      gap: "{{ 1.4 * unit }}"
      column:
        - use: score-names
        - {for: line in piece.lines, use: score-line}
        - {for: "n in range(1, 1 if piece.lines else 11)", use: score-round}
        - use: score-total

parts:
  # A box for each player to write in.
  score-boxes:
    takes: {weight: 0.25, pen: line}
    row:
      - for: player in piece.players
        width: "{{ cell }}"
        padding: "0 0 0 {{ 1.4 * unit }}"
        stack:
          - space:
            fill: white
            stroke: "{{ pen }}"
            stroke_width: "{{ weight }}"
            radius: "{{ 2 * unit }}"

  # Each player's heading, or a place for a name.
  score-names:
    min_height: "{{ 17 * unit }}"
    row:
      - text: "{{ piece.first_column }}"
        if: piece.first_column
        style: label
        size: "{{ max(6, 9 * unit) }}"
        colour: muted
        padding: "{{ 2.5 * unit }}"
        valign: bottom
        grow: 1
      - {space: grow, if: not piece.first_column}
      - for: player in piece.players
        width: "{{ cell }}"
        padding: "0 0 0 {{ 1.4 * unit }}"
        stack:
          - fill: "{{ hue }} 14%"
            colour: "{{ hue }} dark"
            radius: "{{ 2 * unit }}"
            padding: "{{ 1.5 * unit }}"
            gap: "{{ 6 * unit }}"
            align: centre
            valign: spread
            column:
              - {icon: meeple, if: not player, width: "{{ 4.5 * unit }}"}
              - {text: "{{ player }}", bold: yes, size: "{{ max(6, 9 * unit) }}", min_size: 5.5}
              - {shape: line, width: 100%, height: 0.5, stroke: "{{ hue }} 50%"}

  score-line:
    let: {tone: "{{ line.own_colour }}"}
    grow: 1
    max_height: "{{ 46 * unit + (line.words | length) / 8 }}"
    row:
      - grow: 1
        fill: "{{ tone }} 11%"
        radius: "{{ 2 * unit }}"
        padding: "{{ unit }} {{ 2.5 * unit }}"
        gap: "{{ 2.2 * unit }}"
        valign: middle
        row:
          - icon: "{{ line.icon or line.symbol }}"
            width: "{{ 7 * unit }}"
            colour: "{{ tone }} dark"
          - grow: 1
            size: "{{ max(7, 8.5 * zoom) }}"
            min_size: 6
            leading: 1.15
            column:
              - text: "{{ line.heading }}"
                style: title
                size: "{{ max(8, 12 * zoom) }}"
                min_size: 7
                colour: "{{ tone }} dark"
              - {text: "{{ line.type }}", style: label, colour: muted}
              - text: "{{ line.words }}"
              - {for: detail in line.details, text: "**{{ detail.label }}:** {{ detail.value }}"}
              - {text: "{{ line.flavour }}", italic: yes}
          - for: number in line.numbers
            fill: "{{ tone }}"
            colour: "on {{ tone }}"
            radius: "{{ 1.8 * unit }}"
            padding: "{{ 0.6 * unit }} {{ 1.5 * unit }}"
            min_width: "{{ 10 * unit }}"
            leading: 1.05
            align: centre
            column:
              - {text: "{{ number.value }}", font: title, bold: yes, size: "{{ max(8, 12 * zoom) }}"}
              - {text: "{{ number.label }}", size: "{{ max(5, 6 * zoom) }}"}
      - use: score-boxes

  score-round:
    grow: 1
    row:
      - text: "{{ n }}"
        style: title
        size: "{{ 15 * unit }}"
        grow: 1
        fill: "{{ hue }} 11%"
        colour: "{{ hue }} dark"
        radius: "{{ 2 * unit }}"
        align: centre
        valign: middle
      - use: score-boxes

  score-total:
    height: "{{ 17 * unit }}"
    row:
      - text: "{{ kitpress.total }}"
        style: title
        size: "{{ 16 * unit }}"
        min_size: 6
        grow: 1
        fill: "{{ hue }}"
        colour: "on {{ hue }}"
        radius: "{{ 2 * unit }}"
        align: centre
        valign: middle
      - {use: score-boxes, with: {weight: 0.7, pen: "{{ hue }}"}}
