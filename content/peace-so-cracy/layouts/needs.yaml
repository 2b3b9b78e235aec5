front:
  padding: 3.6
  gap: 1
  column:
    - fill: sun 14%
      height: 33
      radius: 2.5
      clip: yes
      stack:
        - {use: waves, with: {hue: "{{ party.colour }}", deep: 26}}
        - icon: "{{ icon }}"
          at: centre
          y: 1.5
          width: 23
          padding: 3.7
          radius: 50%
          fill: white
          colour: "{{ party.colour }}"
        - {use: party-mark, with: {who: "{{ party }}", wide: 5.5}, at: top start, x: 1.2, y: 1.2}
    - text: "{{ title }}"
      style: title
      size: 11.5
      min_size: 8
      colour: "{{ party.colour }} dark"
      align: centre
      padding: 1 0 0
    - {text: "{{ text }}", size: 9, min_size: 7, leading: 1.18, align: centre, grow: 1}

back:
  use: card-back
  with:
    hue: "{{ party.colour }}"
    symbol:
    who: "{{ party }}"
    name: "{{ labels.need }}"
    wide: 18
