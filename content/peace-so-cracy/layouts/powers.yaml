front:
  padding: 4
  gap: 1.2
  column:
    - gap: 1
      column:
        - fill: "{{ 'sun' if timing == 'turn' else 'navy' }}"
          colour: "{{ 'ink' if timing == 'turn' else 'white' }}"
          radius: 2
          padding: 1.4 2.4
          gap: 1.6
          valign: middle
          row:
            - {icon: "{{ timing.icon }}", width: 5}
            - {text: "{{ timing }}", style: label, size: 8.5, grow: 1}
        - height: 33
          radius: 2
          clip: yes
          stack:
            - {use: halo, with: {hue: sun, wide: 62}}
            - for: "turn in [0, 45]"
              shape: rect
              at: centre
              width: 21
              height: 21
              radius: 1.5
              rotate: "{{ turn }}"
              fill: navy
            - {icon: "{{ icon }}", at: centre, width: 15, colour: white}
    - text: "{{ title }}"
      style: title
      size: 13
      lines: 1
      colour: navy
      align: centre
      padding: 0.8 0 0
    - {text: "{{ text }}", size: 10.5, min_size: 7, leading: 1.22, align: centre, grow: 1}
    - {text: "{{ labels.use_once }}", style: small, size: 7, align: centre}

back:
  use: card-back
  with: {hue: navy, symbol: round-star, name: "{{ labels.power }}"}
