front:
  padding: 1.5
  stack:
    - fill: "{{ colour }}"
      colour: "on {{ colour }}"
      radius: 3.5
      gap: 0.6
      align: centre
      valign: middle
      column:
        - {icon: "{{ icon }}", width: 12, height: 12}
        - {text: "{{ number }}", style: number, size: 13, leading: 1}
