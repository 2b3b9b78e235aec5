# What the cards, tokens, sheet and rulebook share.
styles:
  number: {font: title, bold: yes, align: centre, valign: middle}
  logo: {font: title, bold: yes, italic: yes, leading: 1.1, lines: 1}

parts:
  # A face of an ordinary die.
  pips:
    takes: [roll, side, hue]
    width: "{{ side }}"
    height: "{{ side }}"
    radius: "{{ 0.2 * side }}"
    fill: white
    colour: "{{ hue }} dark"
    mirror: no
    stack:
      - for: >-
          pip in [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][roll -
          1]
        shape: circle
        at: centre
        x: "{{ 0.26 * side * (pip % 3 - 1) }}"
        y: "{{ 0.26 * side * (pip // 3 - 1) }}"
        width: "{{ 0.19 * side }}"

  # A parliament whose seats are the three votes. What it holds stands on its floor.
  parliament:
    takes: [span]
    width: "{{ span }}"
    height: "{{ 0.525 * span }}"
    mirror: no
    stack:
      - {for: choice in choices, icon: "seats-{{ choice.id }}", colour: "{{ choice.colour }}"}
      - slot:

  # The game's title in a speech bubble.
  logo:
    takes: [points]
    align: centre
    column:
      - text: "{{ game.title }}"
        style: logo
        size: "{{ points }}"
        min_size: "{{ max(7, points / 2) }}"
        colour: white
        fill: accent
        radius: "{{ 0.14 * points }}"
        padding: "{{ 0.06 * points }} {{ 0.2 * points }}"
      - width: "{{ 0.16 * points }}"
        height: "{{ 0.13 * points }}"
        stack:
          - shape: polygon
            points: "0 0, 100% 0, 0 100%"
            fill: accent
            y: -0.1
            width: 100%
            height: 100%

  ribbon:
    row:
      - {for: category in categories, space: grow, fill: "{{ category.colour }}"}

  speaker-scale:
    let: {bands: "{{ speaker_points | items }}"}
    columns: 3.4fr 1fr
    stroke: accent 50%
    radius: 1.5
    clip: yes
    table:
      - fill: accent 14%
        row:
          - {text: "{{ labels.own_tokens }}", bold: yes, padding: 1 2, valign: middle}
          - for: band in bands
            let: {most: "{{ bands[loop.index][0] - 1 if not loop.last }}"}
            text: >-
              {{ labels.or_more | fill(n=band[0]) if loop.last else band[0] if most == band[0]
              else labels.from_to | fill(least=band[0], most=most) }}
            style: number
      - fill: white
        row:
          - {text: "{{ labels.points }}", padding: 1 2, valign: middle}
          - {for: band in bands, text: "{{ band[1] }}", style: number, size: 12, colour: accent}

  voter-points:
    takes: {spacing: 1.2}
    gap: "{{ spacing }}"
    column:
      - for: >-
          points, words in [[vote_points, labels.score_vote], [prediction_points,
          labels.score_prediction], [surprise_points, labels.score_surprise]]
        gap: 2
        valign: middle
        row:
          - text: "{{ points | signed }}"
            style: number
            min_width: 8
            fill: gold
            colour: ink
            radius: 50%
            padding: 0.2 1
          - {text: "{{ words }}", leading: 1.15, grow: 1}

  panel:
    takes: [symbol, heading]
    size: 9.5
    leading: 1.25
    fill: accent 5%
    stroke: accent
    radius: 2.5
    clip: yes
    column:
      - fill: accent
        padding: 1.2 3
        gap: 2
        valign: middle
        row:
          - {icon: "{{ symbol }}", width: 6, colour: gold}
          - {text: "{{ heading }}", font: title, bold: yes, size: 12, colour: white, grow: 1}
      - {padding: 3, grow: 1, valign: middle, column: [slot: ]}
