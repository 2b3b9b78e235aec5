front:
  fill: "{{ village.colour }}"
  colour: "on {{ village.colour }}"
  padding: 2 3
  gap: 1
  valign: middle
  column:
    - gap: 0.5
      align: centre
      valign: middle
      row:
        - icon: "{{ village.icon }}"
          width: 5.5
          height: 5.5
          padding: 0.7
          radius: 50%
          fill: white
          colour: ink
        - {icon: "{{ icon }}", width: 8, height: 8}
    - {text: "{{ title }}", bold: yes, size: 8, min_size: 6, leading: 1.05, align: centre}
