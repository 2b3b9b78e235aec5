# The picture says whose pawn it is. The mark at the foot says which set it belongs to.
front:
  let: {hue: "{{ colour or 'slate' }}"}
  stack:
    - clip: yes
      stack:
        - use: water
          with: {paint: "{{ holder.colour ~ ' 40%' if holder else 'sun 60%' }}", deep: 5}
    - padding: 2 2 1
      gap: 0.6
      align: centre
      column:
        - {icon: "{{ icon }}", if: icon, grow: 1, min_height: 5, colour: "{{ hue }}"}
        - {text: "{{ number }}", if: number, style: number, size: 28, grow: 1, colour: "{{ hue }}"}
        - text: "{{ title }}"
          if: title
          size: 8
          min_size: 6
          bold: yes
          leading: 1
          colour: "{{ hue }} dark"
        - {use: party-mark, if: holder, with: {who: "{{ holder }}", wide: 5}}
        - use: disc
          if: not holder
          with: {symbol: "{{ game.icon }}", hue: accent, wide: 5}
          padding: 0.5
