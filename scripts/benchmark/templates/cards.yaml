front:
  column:
    - fill: "{{ colour }}"
      colour: white
      height: 18
      padding: 4
      gap: 2
      valign: middle
      row:
        - {icon: "{{ icon }}", width: 10}
        - {text: "{{ title }}", style: title, grow: 1}
    - {text: "{{ text }}", style: text, padding: 4}
back: none
