# The default panels of a ballot box and a tuck box.
parts:
  default-box-face:
    align: centre
    valign: middle
    padding: 4
    gap: 2.5
    column:
      - use: badge
        with: {symbol: "{{ icon or piece.icon }}"}
        if: (icon or piece.icon) and not (text and panel.name == 'back')
        width: "{{ 0.36 * min(panel.width, panel.height) }}"
        padding: "{{ 0.06 * min(panel.width, panel.height) }}"
        fill: "{{ hue }}"
        colour: "on {{ hue }}"
      - fill: white
        radius: 1.6
        padding: 1.5 2.5
        gap: 0.6
        align: centre
        colour: "{{ hue }} dark"
        column:
          - text: "{{ game.title }}"
            style: title
            size: "{{ max(9, 0.23 * panel.width) }}"
            min_size: 7
          - {text: "{{ title }}", style: label}
          - text: "{{ back or text }}"
            if: panel.name == 'back'
            size: 8.5
            min_size: 7
            colour: ink

front:
  let: {hue: "{{ piece.own_colour }}"}
  fill: "{{ hue ~ ' 11%' if panel.name in ['front', 'back', 'bottom'] else hue }}"
  stack:
    - pattern: "{{ icon or piece.icon or 'diamonds' }}"
      if: panel.name in ['front', 'back']
      step: 9
      motif: 4
      colour: "{{ hue }} 26%"
    - {use: default-box-face, if: "panel.name in ['front', 'back']"}
    - text: "{{ title }}"
      if: panel.name in ['left', 'right'] or (panel.name == 'top' and not panel.slot)
      rotate: "{{ 90 if panel.height > panel.width }}"
      style: title
      size: "{{ min(14, 1.2 * min(panel.width, panel.height)) }}"
      min_size: 6
      align: centre
      valign: middle
      padding: 0 3
      colour: "on {{ hue }}"
