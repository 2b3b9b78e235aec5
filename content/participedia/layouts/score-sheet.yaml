styles:
  cell: {stroke: line, stroke_width: 0.2}
  heading: {size: 9.5, min_size: 7, bold: yes, valign: middle, padding: 0 2.5}

parts:
  # A player's boxes in one row, a box for each round.
  boxes:
    for: name in range(score_names)
    stroke: accent
    stroke_width: 0.4
    row:
      - {for: n in range(rounds), space: grow, style: cell}

  scores:
    takes: [hue, symbol, heading, hint]
    fill: "{{ hue }} 6%"
    grow: 1
    row:
      - fill: "{{ hue }} 14%"
        style: cell
        padding: 0 1.5 0 2
        gap: 2
        valign: middle
        row:
          - icon: "{{ symbol }}"
            width: 9
            padding: 1.6
            radius: 50%
            fill: "{{ hue }}"
            colour: "on {{ hue }}"
          - grow: 1
            column:
              - {text: "{{ heading }}", size: 9.5, min_size: 7, bold: yes, leading: 1.15}
              - {text: "{{ hint }}", size: 7.5, min_size: 6, leading: 1.15}
      - use: boxes

front:
  padding: 2
  gap: 4
  column:
    - use: sheet-header
      children:
        - {text: "{{ labels.overview_note }}", size: 10, colour: muted}
    - columns: 54 1fr
      stroke: accent
      stroke_width: 0.6
      grow: 1
      table:
        - height: 13
          row:
            - {text: "{{ labels.name }}", style: heading, size: 11}
            - {for: name in range(score_names), space: , stroke: accent, stroke_width: 0.4}
        - height: 6.5
          fill: accent 16%
          colour: accent
          row:
            - {text: "{{ labels.round }}", style: heading}
            - for: name in range(score_names)
              stroke: accent
              stroke_width: 0.4
              row:
                - for: "n in range(1, rounds + 1)"
                  text: "{{ n }}"
                  style: number
                  size: 9
                  grow: 1
        - use: scores
          with:
            hue: yellow
            symbol: identical
            heading: "{{ labels.identical }}"
            hint: "{{ identical | join(' · ') }}"
        - use: scores
          with:
            hue: yellow
            symbol: different
            heading: "{{ labels.different }}"
            hint: "{{ different | join(' · ') }}"
        - use: scores
          with: {hue: orange, symbol: points, heading: "{{ labels.method_points }}", hint: }
        - for: side in [labels.left_neighbour, labels.right_neighbour]
          use: scores
          with:
            hue: blue
            symbol: local
            heading: "{{ side }}"
            hint: >-
              {{ labels.neighbour_hint | fill(wins=local_win | join(' / '), loss=-local_loss) }}
        - use: scores
          with:
            hue: purple
            symbol: regional
            heading: "{{ labels.regional_rank }}"
            hint: "{{ regional | join(' · ') }}"
        - use: scores
          with: {hue: accent, symbol: pair, heading: "{{ labels.pairs }}", hint: "× {{ pair }}"}
        - fill: accent 12%
          stroke: accent
          stroke_width: 0.4
          grow: 1
          row:
            - {text: "{{ labels.subtotal }}", style: heading, size: 11}
            - use: boxes
        - height: 16
          row:
            - text: "[trophy-cup] {{ labels.total }}"
              style: heading
              font: title
              size: 13
              fill: accent
              colour: white
            - {for: name in range(score_names), space: , stroke: accent, stroke_width: 0.4}
