# The default sheet: the component's note above a table of its rows, or above lines to write on.
front:
  let: {hue: "{{ piece.colour }}"}
  padding: 4
  gap: 5
  column:
    - gap: 4
      valign: middle
      row:
        - use: badge
          with: {symbol: "{{ piece.icon }}"}
          if: piece.icon
          width: 15
          padding: 2.6
          fill: "{{ hue }}"
          colour: "on {{ hue }}"
        - grow: 1
          column:
            - {text: "{{ game.title }}", style: label, size: 8, colour: muted}
            - {text: "{{ title }}", style: title, size: 22, min_size: 12, colour: "{{ hue }} dark"}
    - {text: "{{ text }}", style: text, size: 11, min_size: 8}
    - if: piece.cells
      size: 10.5
      min_size: 7
      grow: 1
      table:
        - fill: "{{ hue }}"
          colour: "on {{ hue }}"
          row:
            - for: heading in piece.columns
              text: "{{ heading }}"
              bold: yes
              padding: 2.2
              valign: middle
        - for: cells in piece.cells
          fill: "{{ hue ~ ' 7%' if loop.index is even }}"
          grow: 1
          max_height: "{{ 14 if (cells | join | length) < 80 }}"
          row:
            - for: cell in cells
              text: "{{ cell }}"
              padding: 1.6 2.2
              valign: middle
              stroke: line
    - if: not piece.cells
      rules: line
      grow: 1
      column:
        - {for: n in range(piece.height // 11), space: grow}
