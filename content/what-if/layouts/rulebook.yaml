# The cover, and the figures that rulebook.yaml shows as ![caption](name).
styles:
  tag: {size: 9, min_size: 7, bold: yes, align: centre, leading: 1.15, colour: accent}

parts:
  book-cover:
    padding: 12
    stack:
      - fill: gold 9%
        stroke: accent
        stroke_width: 0.7
        radius: 5
        clip: yes
        column:
          - padding: 9 10 2
            gap: 4
            align: centre
            column:
              - text: "{{ kitpress.rulebook }}"
                style: label
                size: 11
                colour: ink
                fill: gold
                radius: 50%
                padding: 1.2 6
              - {use: logo, with: {points: 64}}
              - {text: "{{ game.subtitle }}", size: 14, width: 130, colour: accent}
          - align: centre
            valign: middle
            grow: 1
            column:
              - width: 160
                height: 130
                stack:
                  - {use: parliament, with: {span: 160}, at: top}
                  - {piece: plans/rail-pass, at: bottom, x: -33, y: 5, rotate: -8, width: 58}
                  - {piece: plans/youth-test, at: bottom, x: 33, y: 5, rotate: 8, width: 58}
                  - icon: vote
                    at: top
                    y: 47
                    width: 23
                    padding: 4.5
                    radius: 50%
                    fill: gold
                    colour: accent
          - padding: 0 22 4
            gap: 1.5
            align: centre
            column:
              - use: book-facts
              - {text: "{{ game.credit }}", size: 8, colour: muted}
              - {text: "{{ game.translation }}", size: 8, bold: yes}
          - row:
              - for: category in categories
                fill: "{{ category.colour }}"
                colour: "on {{ category.colour }}"
                padding: 2.5
                align: centre
                grow: 1
                column: [{icon: "{{ category.icon }}", width: 9}]

  note:
    takes: [heading, words]
    column:
      - {text: "{{ heading }}", bold: yes, size: 10.5, colour: accent}
      - {text: "{{ words }}", size: 9, leading: 1.25}

  pointer:
    takes: [points]
    shape: line
    points: "{{ points }}"
    arrow: yes
    stroke: accent
    stroke_width: 0.45

  six-piles:
    columns: 6
    gap: 2
    grid:
      - for: category in categories
        piece: "plans/{{ (plans | where('category', category) | first).id }}"
        side: back

  anatomy:
    height: 72
    width: 166
    stack:
      - {piece: plans/repair, at: top start, x: 47, width: 72}
      - {use: pointer, with: {points: 39 5.6 48.5 5.6}}
      - {use: pointer, with: {points: 127 22 117 22}}
      - {use: pointer, with: {points: 39 43 49.5 43}}
      - {use: pointer, with: {points: 127 43 116.5 43}}
      - use: note
        with: {heading: "{{ labels.category }}", words: "{{ labels.category_note }}"}
        y: 3
        width: 37
        align: end
      - use: note
        with: {heading: "{{ labels.voted }}", words: "{{ labels.voted_note }}"}
        y: 40.4
        width: 37
        align: end
      - use: note
        with: {heading: "{{ labels.topic }}", words: "{{ labels.topic_note }}"}
        x: 129
        y: 19.4
        width: 37
      - use: note
        with: {heading: "{{ labels.not_voted }}", words: "{{ labels.not_voted_note }}"}
        x: 129
        y: 40.4
        width: 37

  hand:
    takes: [side]
    gap: "{{ side / 10 }}"
    row:
      - {for: choice in choices, piece: "voting-tokens/{{ choice.id }}", width: "{{ side }}"}
      - for: choice in predictions
        piece: "prediction-tokens/{{ choice.id }}"
        width: "{{ side }}"

  seat:
    takes: {hue: accent 45%, symbol: person}
    gap: 3
    align: centre
    column:
      - {use: hand, with: {side: 5}}
      - {icon: "{{ symbol }}", width: 10, padding: 2, radius: 50%, fill: "{{ hue }}", colour: white}

  # The rules tie the speakers to a side of the table, so this does not follow the direction of
  # writing.
  table-setup:
    width: 166
    height: 98
    mirror: no
    stack:
      - space:
        at: top
        y: 11.5
        width: 142
        height: 66
        radius: 14
        fill: gold 22%
        stroke: gold
      - {for: "across in [-42, 0, 42]", use: seat, at: top, x: "{{ across }}", rotate: 180}
      - {use: seat, at: top start, x: 0.5, y: 31, rotate: 90}
      - {use: seat, at: top end, x: 0.5, y: 31, rotate: -90}
      - {use: seat, with: {hue: blue, symbol: blue}, at: top, x: -42, y: 71}
      - {use: seat, with: {hue: green, symbol: green}, at: top, y: 71}
      - {use: seat, at: top, x: 42, y: 71}
      - {use: six-piles, at: top, y: 23, width: 112}
      - at: top
        x: -0.5
        y: 44.5
        gap: 7
        valign: middle
        row:
          - {piece: voting-box, width: 24, height: 21}
          - {piece: die, width: 10, height: 10}
          - {piece: first-player, width: 19, height: 23}
          - {piece: score-sheet, width: 30, height: 22}
      - text: "{{ labels.blue_speaker }}"
        style: tag
        colour: blue
        at: top
        x: -42
        y: 90
        width: 38
      - {text: "{{ labels.green_speaker }}", style: tag, colour: green, at: top, y: 90, width: 42}
      - shape: line
        points: 100% 50% 0 50%
        arrow: yes
        stroke: accent
        stroke_width: 0.6
        at: top
        x: -21
        y: 82
        width: 22
        height: 4

  votes:
    columns: 3
    gap: 3
    grid:
      - for: choice in choices
        gap: 2.5
        valign: middle
        row:
          - {piece: "voting-tokens/{{ choice.id }}", width: 17}
          - {use: note, with: {heading: "{{ choice.title }}", words: "{{ choice.text }}"}, grow: 1}

  reveal:
    fill: gold 18%
    radius: 2.5
    padding: 3.5
    gap: 3.5
    valign: middle
    row:
      - gap: 1.5
        row:
          - {for: "name in ['blue', 'black']", piece: "voting-tokens/{{ name }}", width: 19}
          - {space: , width: 19, height: 19, radius: 2, stroke: accent, dash: 1 0.8}
      - use: note
        with: {heading: "{{ labels.voted_green }}", words: "{{ labels.voted_green_note }}"}
        grow: 1
      - {piece: prediction-tokens/blue, width: 19}
      - use: note
        with: {heading: "{{ labels.predicted_blue }}", words: "{{ labels.predicted_blue_note }}"}
        grow: 1

  two-plans:
    align: centre
    gap: 12
    row:
      - for: choice, plan in [[choices.green, 'interns'], [choices.blue, 'four-days']]
        align: centre
        gap: 1.5
        column:
          - {piece: "plans/{{ plan }}", width: 58}
          - colour: "{{ choice.colour }}"
            gap: 1.2
            valign: middle
            row:
              - {icon: "{{ choice.icon }}", width: 3.5}
              - {text: "{{ choice.text }}", size: 9, bold: yes}

  scoring:
    columns: 2
    gap: 3
    grid:
      - use: panel
        with: {symbol: vote, heading: "{{ labels.voters }}"}
        children: [use: voter-points]
      - use: panel
        with: {symbol: public-speaker, heading: "{{ labels.speakers }}"}
        children: [use: speaker-scale]

  tally:
    takes: [counts]
    fill: gold 18%
    radius: 2.5
    padding: 2.5 0
    gap: 5
    align: centre
    row:
      - for: choice in choices
        gap: 0.5
        row:
          - for: "n in range(counts[loop.index0])"
            piece: "voting-tokens/{{ choice.id }}"
            width: 12

  clear-tally: {use: tally, with: {counts: "{{ [clear_green, clear_blue, clear_black] }}"}}
  tied-tally: {use: tally, with: {counts: "{{ [tied_votes, tied_votes, black_per_vote] }}"}}

  quick-reference:
    gap: 5
    column:
      - rules: accent 25%
        column:
          - for: step in steps
            padding: 4 0
            gap: 3
            valign: middle
            row:
              - {text: "{{ loop.index }}", style: number, size: 18, width: 7, colour: accent}
              - icon: "{{ step.icon }}"
                width: 12
                padding: 2
                radius: 3
                fill: gold
                colour: accent
              - grow: 1
                column:
                  - {text: "{{ step.title }}", bold: yes, size: 12, leading: 1.2, colour: accent}
                  - {text: "{{ step.text }}", size: 10, leading: 1.2}
      - use: votes
      - use: scoring
      - columns: 2
        gap: 3
        grid:
          - use: panel
            with: {symbol: scales, heading: "{{ labels.tie }}"}
            children: [text: "{{ labels.tie_text }}"]
          - use: panel
            with: {symbol: trophy-cup, heading: "{{ labels.end }}"}
            children: [text: "{{ labels.end_text }}"]
