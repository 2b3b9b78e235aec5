# A ring, so that it is never taken for a vote.
front:
  stack:
    - shape: circle
      at: centre
      width: 21
      fill: "{{ colour }} 10%"
      stroke: "{{ colour }}"
      stroke_width: 0.8
    - {icon: "{{ icon }}", at: top, y: 4.6, width: 9, colour: "{{ colour }}"}
    - text: "{{ labels.predict }}"
      at: top
      y: 14.2
      width: 17
      align: centre
      bold: yes
      size: 8.5
      min_size: 6
      lines: 1
      colour: "{{ colour }} dark"

# The disc lies behind the front's symbol, and hides it against the light.
back:
  stack:
    - {shape: circle, at: centre, width: 18.6, fill: white, stroke: black, stroke_width: 0.4}
    - {icon: question, at: centre, width: 15, padding: 2.6, radius: 50%, fill: black, colour: white}
