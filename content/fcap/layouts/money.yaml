# Each bill’s animal stands in a rising sun. Its value is in the corner that shows in a fan.
front:
  let: {printed: "{{ labels.dollars | fill(n=worth) }}"}
  padding: 2
  stack:
    - colour: "{{ colour }} dark"
      fill: "{{ colour }} 3%"
      stroke: "{{ colour }}"
      stroke_width: 0.6
      clip: yes
      stack:
        - for: side, tint in [[46, 9], [36, 15], [26, 24]]
          shape: circle
          at: end
          x: "{{ 9.6 - side / 2 }}"
          width: "{{ side }}"
          fill: "{{ colour }} {{ tint }}%"
        - {use: hills, with: {hue: "{{ colour }}", w: 44, h: 5}, at: bottom}
        - {use: zigzag, with: {hue: "{{ colour }}", teeth: 22}, at: top, width: 100%, height: 1.7}
        - icon: "{{ icon }}"
          at: end
          x: 1.6
          y: 0.4
          width: 16
          height: 16
          padding: 2.1
          radius: 50%
          fill: white
          stroke: "{{ colour }}"
          stroke_width: 0.5
        - text: "{{ printed }}"
          style: number
          size: 20
          min_size: 10
          lines: 1
          at: top start
          x: 1.6
          y: 3
          width: 24.2
          height: 9.5
          align: start
        - text: "{{ game.title }}"
          style: label
          size: 6.5
          tracking: 0.25
          lines: 1
          at: top start
          x: 2
          y: 12
          width: 23
