# The default face of a die: its row's icon and title, or else pips.
front:
  let:
    hue: "{{ piece.own_colour }}"
    pips: >-
      {{ [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][panel.number -
      1] if not (icon or title) }}
  padding: "{{ 0.07 * panel.width }}"
  colour: "on {{ hue }}"
  stack:
    - {shape: rect, radius: 14%, fill: "{{ hue }}"}
    - for: pip in pips
      shape: circle
      at: centre
      x: "{{ 27 * (pip % 3 - 1) }}%"
      y: "{{ 27 * (pip // 3 - 1) }}%"
      width: "{{ 0.16 * panel.width }}"
    - padding: "{{ 0.08 * panel.width }}"
      align: centre
      valign: middle
      column:
        - {icon: "{{ icon }}", grow: 1}
        - text: "{{ title }}"
          font: title
          bold: yes
          size: >-
            {{ max(7, panel.width * (0.36 if icon else 1.3 if title | length <= 2 else 0.5)) }}
          min_size: 6
          leading: 1.05
        - {text: "{{ text }}", size: 7, min_size: 6}
