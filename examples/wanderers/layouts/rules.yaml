front:
  stack:
    - {space: , fill: {gradient: [accent, night], angle: 70}}
    - {icon: ringed-planet, at: top end, x: 3.5, y: 4.5, width: 14, colour: white, opacity: 0.18}
    - padding: 4.5
      gap: 2
      colour: white
      column:
        - column:
            - {text: "{{ game.title }}", font: title, size: 21, weight: 900, colour: gold, shadow: night}
            - {text: "{{ title }}", font: title, size: 12, weight: 300}
        - for: step in steps
          gap: 2
          row:
            - {text: "{{ loop.index }}", font: title, size: 11, weight: 800, colour: gold, width: 3, leading: 1}
            - {text: "{{ step }}", size: 8, min_size: 7, leading: 1.2, grow: 1}
        - space: grow
        - gap: 2.5
          valign: middle
          row:
            - {qr: "{{ facts }}", width: 17, colour: night}
            - {text: "{{ labels.scan }}", size: 8, italic: yes, colour: gold, grow: 1}
