parts:
  # The number follows the name, as in a ledger, so that the two need not agree in any language.
  things:
    takes: [items]
    let: {side: "{{ 9.6 if items | length < 3 else 7 }}"}
    valign: middle
    gap: 1.1
    column:
      - for: item in items
        gap: 1.6
        valign: middle
        row:
          - use: chip
            with:
              resource: "{{ item.resource }}"
              side: "{{ side }}"
              keep: "{{ wanted and item.keep }}"
          - text: "{{ item.resource.title }}"
            if: item.resource != 'money'
            style: resource-name
            size: 9
            grow: 1
          - use: amount
            with: {resource: "{{ item.resource }}", n: "{{ item.amount }}"}
            size: 14
            align: end
            grow: "{{ 1 if item.resource == 'money' }}"

front:
  column:
    - use: deck-band
      with: {hue: berry, symbol: "{{ piece.icon }}", name: "{{ labels.activity }}"}
    - height: 11.5
      padding: 0 3.5
      gap: 1
      valign: middle
      row:
        - {text: "{{ title }}", style: card-title, grow: 1}
        - {icon: "{{ icon }}", width: 8, height: 8, colour: berry}
    - {use: things, let: {wanted: yes}, with: {items: "{{ needs }}"}, padding: 0 3.5 1, grow: 1}
    - stack:
        - {space: , fill: berry 9%}
        - shape: polygon
          points: "0 0, 100% 0, 50% 100%"
          at: top start
          x: 4.3
          width: 8
          height: 2.6
          fill: berry
        - use: things
          if: gives
          let: {wanted: no}
          with: {items: "{{ gives }}"}
          padding: 3.3 3.5 3.5
        - if: not gives
          padding: 3.3 3.5 3.5
          gap: 2
          valign: middle
          row:
            - {icon: "{{ icon }}", width: 9.6, height: 9.6, colour: grey}
            - {text: "{{ labels.no_gain }}", style: resource-name, size: 8.5, italic: yes, grow: 1}
back:
  use: deck-back
  with:
    hue: berry
    symbol: "{{ piece.icon }}"
    name: "{{ labels.activity }}"
    kind: "{{ game.title }}"
