# A market stall, with a picture of the cards that it is dealt.
front:
  padding: 4
  stack:
    - stroke: accent
      stroke_width: 0.5
      radius: 3
      clip: yes
      stack:
        - {use: awning, with: {hues: [accent, straw], stripes: 7, wide: 55, drop: 11}}
        - padding: 14 0 0
          align: centre
          column:
            - {text: "{{ labels.lot }}", style: label, size: 10, colour: accent}
            - {text: "{{ number }}", style: number, size: 58, height: 22, colour: accent}
            - gap: 1.2
              row:
                - for: n in range(lot)
                  icon: "{{ game.icon }}"
                  width: 9
                  height: 12.5
                  padding: 1.7
                  radius: 1
                  fill: sand
                  stroke: accent
                  colour: accent
                - if: not lot
                  space:
                  width: 9
                  height: 12.5
                  radius: 1
                  stroke: accent
                  dash: 1 0.8
            - text: "{{ labels.deal_n | fill(n=lot) }}"
              style: title
              size: 12
              lines: 1
              padding: 1.5 2 0
              grow: 1
            - text: >-
                {{ labels.bids_last if number == lot_count else labels.bids_move | fill(n=number +
                1) }}
              size: 9
              min_size: 7
              leading: 1.15
              width: 100%
              height: 13.5
              padding: 1 2.5
              align: centre
              valign: middle
              fill: sand

back:
  padding: 4
  stack:
    - use: tiled
      children:
        - {use: awning, with: {hues: [accent, straw], stripes: 7, wide: 55, drop: 11}}
        - text: "{{ number }}"
          style: number
          size: 50
          at: centre
          y: 3
          width: 32
          height: 32
          radius: 50%
          fill: white
          stroke: accent
          colour: accent
