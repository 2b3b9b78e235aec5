# A ballot paper. It is mostly white, so that a vote does not show through its back.
front:
  padding: 2
  column:
    - colour: "{{ colour }}"
      stroke: "{{ colour }}"
      stroke_width: 0.8
      radius: 2
      clip: yes
      grow: 1
      column:
        - align: centre
          valign: middle
          grow: 1
          column: [{icon: "{{ icon }}", width: 11, height: 11}]
        - text: "{{ labels.vote }}"
          bold: yes
          size: 9
          min_size: 7
          leading: 1.1
          lines: 1
          align: centre
          padding: 0.8 1
          fill: "{{ colour }} 16%"
          colour: "{{ colour }} dark"

back:
  padding: 3
  stack:
    - {icon: vote, padding: 3, radius: 3, fill: accent 16%, colour: accent}
