front:
  stack:
    - {use: main-card, if: not party, with: {story: "{{ row }}"}}
    - {use: party-card, if: party, with: {story: "{{ row }}", who: "{{ party }}"}}

back:
  use: card-back
  with:
    hue: "{{ party.colour if party else level.colour }}"
    symbol: "{{ icon }}"
    who: "{{ party }}"
    name: "{{ title }}"
    wide: 37
  children:
    - colour: "{{ level.colour }} dark"
      gap: 1.5
      valign: middle
      row:
        - {icon: "{{ level.icon }}", width: 5.5}
        - {text: "{{ level }} · {{ number }}", size: 10, bold: yes}
    - text: "{{ labels.only_for | fill(party=party.title) if party else labels.main_card }}"
      style: label
      size: 9
