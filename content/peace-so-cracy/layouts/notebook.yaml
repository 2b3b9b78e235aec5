styles:
  cell: {stroke: accent 50%, stroke_width: 0.2}
  heading:
    size: 8.5
    min_size: 7
    bold: yes
    leading: 1.1
    align: centre
    valign: middle
    padding: 1.5 1

front:
  padding: 4
  gap: 4
  column:
    - gap: 3.5
      valign: middle
      row:
        - {use: disc, with: {symbol: "{{ game.icon }}", hue: accent, wide: 15}}
        - grow: 1
          column:
            - {text: "{{ game.title }}", style: label, size: 8, colour: muted}
            - {text: "{{ piece.title }}", style: title, size: 21, min_size: 12, colour: accent}
        - text: "{{ labels.narrative }}"
          size: 8
          colour: muted
          width: 90
          height: 14
          padding: 1.2 2.5
          stroke: accent 50%
          radius: 2.5
    - columns: 2
      gap: 4
      grid:
        - for: who in parties
          stroke: "{{ who.colour }} 60%"
          radius: 3
          clip: yes
          column:
            - fill: "{{ who.colour }} 12%"
              padding: 2 3
              gap: 2
              valign: middle
              row:
                - {use: party-mark, with: {who: "{{ who }}"}}
                - text: "{{ labels.clues_about | fill(party=who.title) }}"
                  style: title
                  colour: "{{ who.colour }} dark"
                  grow: 1
            - {rules: line, padding: 0 3, column: [{for: n in range(9), space: 7.6}]}
            - {use: shore, with: {paint: "{{ who.colour }} 7%"}}
            - fill: "{{ who.colour }} 7%"
              padding: 1 3 3
              gap: 1.8
              grow: 1
              column:
                - text: "{{ labels.cross_out }}"
                  size: 8
                  bold: yes
                  colour: "{{ who.colour }} dark"
                - columns: 3
                  gap: 1.4
                  grid:
                    - for: need in need_list
                      text: "{{ need.title }}"
                      size: 8.5
                      min_size: 7
                      leading: 1.1
    - columns: 52 1fr
      stroke: accent
      stroke_width: 0.5
      grow: 1
      table:
        - fill: sea 18%
          row:
            - {text: "{{ labels.player }}", style: heading}
            - for: who in parties
              text: "{{ labels.score_from | fill(party=who.title) }}"
              style: heading
            - for: >-
                words in [labels.board_points, labels.hearts_held, labels.hearts_noted,
                labels.total]
              text: "{{ words }}"
              style: heading
        - for: n in range(max_seekers)
          grow: 1
          row:
            - {for: m in range(3), space: , style: cell}
            - {for: m in range(3), space: , style: cell, fill: heart 5%}
            - {space: , style: cell, fill: sun 18%}
