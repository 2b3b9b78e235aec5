# The cover, and the figures that rulebook.yaml shows as ![caption](name).
styles:
  tag: {size: 8, bold: yes, align: centre, leading: 1.1, colour: accent}
  figure-heading: {font: title, bold: yes, size: 12, colour: accent}

parts:
  book-cover:
    padding: 12
    stack:
      - fill: sun 7%
        stroke: accent
        stroke_width: 0.7
        radius: 5
        clip: yes
        stack:
          - {use: halo, with: {hue: sun, wide: 150}, at: bottom, y: 68}
          - for: who in parties
            let: {side: "bottom {{ 'start' if loop.first else 'end' }}"}
            stack:
              - {shape: circle, at: "{{ side }}", x: -48, y: 6, width: 124, fill: olive 45%}
              - {use: figure, with: {who: "{{ who }}", wide: 19}, at: "{{ side }}", x: 15, y: 126}
          - use: disc
            with: {symbol: "{{ game.icon }}", hue: accent, wide: 58}
            at: bottom
            y: 116
          - {use: ocean, with: {paint: sea 18%, deep: 112}}
          - {use: ocean, with: {paint: sea 28%, deep: 90}, x: 15}
          - {use: ocean, with: {paint: sea 38%, deep: 66}}
          - {use: ocean, with: {paint: sea 50%, deep: 30}, x: 15}
          - for: >-
              need, across, up, wide in [['belonging', -70, 80, 20], ['trust', -42, 60, 24],
              ['shelter', -24, 86, 16], ['understood', 0, 58, 28], ['fairness', 26, 85, 18],
              ['love', 44, 59, 22], ['play', 70, 78, 21], ['rest', -73, 55, 14], ['creativity', 73,
              54, 15]]
            use: disc
            with: {symbol: "{{ need_list[need].icon }}", hue: white, wide: "{{ wide }}"}
            colour: "{{ 'coral' if across < 0 else 'indigo' if across > 0 else 'accent' }}"
            at: bottom
            x: "{{ across }}"
            y: "{{ up }}"
          - at: top
            width: 100%
            padding: 14 10 0
            align: centre
            gap: 3.5
            column:
              - text: "{{ kitpress.rulebook }}"
                style: label
                size: 11
                colour: white
                fill: accent
                radius: 50%
                padding: 1.2 6
              - text: "{{ game.title }}"
                style: book-title
                size: 56
                min_size: 28
                lines: 1
                leading: 1.1
              - {text: "{{ game.subtitle }}", size: 14, width: 130}
          - at: bottom
            y: 10
            width: 146
            fill: white
            radius: 3
            padding: 3.5 6
            gap: 1.5
            align: centre
            column:
              - use: book-facts
              - {text: "{{ game.credit }}", size: 8, colour: muted}
              - {text: "{{ game.translation }}", size: 8, bold: yes}

  opening-hand:
    align: centre
    valign: middle
    gap: 5
    row:
      - for: >-
          card in ['characters/journalist', 'exploration/ladder', 'needs/trust-a', 'needs/play-b']
        piece: "{{ card }}"
        width: "{{ 40 if loop.index < 3 else 28 }}"

  sample-cards:
    columns: 2
    gap: 3
    grid:
      - {use: main-card, with: {story: "{{ example.bench }}"}, height: 114, stroke: line, radius: 3}
      - use: party-card
        with: {story: "{{ example.bench }}", who: "{{ parties.a }}"}
        height: 114
        stroke: line
        radius: 3

  some-roles:
    align: spread
    row:
      - for: "role in ['elder', 'trader', 'official', 'ecologist']"
        piece: "characters/{{ role }}"
        width: 38

  story-list:
    columns: 3
    gap: 3
    grid:
      - for: level in levels
        fill: "{{ level.colour }} 9%"
        radius: 3
        padding: 2.5 3 3
        gap: 1.3
        column:
          - {text: "{{ level.title }}", style: figure-heading, colour: "{{ level.colour }} dark"}
          - for: story in stories | where('level', level)
            gap: 1.6
            valign: middle
            row:
              - {icon: "{{ story.icon }}", width: 5, height: 5, colour: "{{ level.colour }}"}
              - text: "**{{ story.number }}** {{ story.title }}"
                size: 9
                min_size: 7
                leading: 1.1
                grow: 1

  example-cards:
    align: centre
    gap: 4
    row:
      - for: "card in ['open-question', 'echo', 'ladder', 'no-deal']"
        piece: "exploration/{{ card }}"
        width: 30

  some-powers:
    align: spread
    row:
      - for: "card in ['private-word', 'warm-or-cold', 'one-more-thing', 'better-together']"
        piece: "powers/{{ card }}"
        width: 38

  party-seat:
    takes: [who]
    width: 38
    align: centre
    gap: 1
    column:
      - {piece: "heart-scorecards/{{ who }}", width: 28}
      - gap: 1
        valign: top
        row:
          - {piece: "characters/party-{{ who }}", width: 9.5}
          - align: centre
            gap: 1
            column:
              - {piece: how-to-play, width: 13.2}
              - {piece: "needs/rest-{{ who }}", side: back, width: 6.6}
          - {piece: "narratives/story-1-{{ who }}", side: back, width: 13.2}
      - {text: "{{ parties[who].title }}", style: tag}

  role-seat:
    takes: [who]
    gap: 1
    valign: middle
    row:
      - {piece: "characters/{{ who }}", width: 9.5}
      - {piece: how-to-play, width: 13.2}
      - {for: "n in range(min(3, powers_each))", piece: powers, side: back, width: 9.5}

  table-setup:
    height: 88
    fill: amber 17%
    radius: 9
    stack:
      - {use: party-seat, with: {who: a}, at: start, x: 4}
      - {use: party-seat, with: {who: b}, at: end, x: 4}
      - {use: role-seat, with: {who: elder}, at: top, y: 4, rotate: 180}
      - {use: role-seat, with: {who: doctor}, at: bottom, y: 4}
      - at: centre
        gap: 1.5
        valign: middle
        row:
          - width: 14
            align: centre
            gap: 0.6
            column:
              - {piece: exploration, side: back, width: 9.5}
              - {text: "{{ labels.deck }}", style: tag}
              - {piece: narratives, width: 13.2}
          - width: 52.8
            stack:
              - {piece: peace-board, width: 52.8}
              - at: top
                y: 2.3
                gap: 0.63
                row:
                  - for: "card in ['echo', 'ladder', 'reframe', 'scale', 'feeling'][:face_up]"
                    piece: "exploration/{{ card }}"
                    width: 9.45
          - {gap: 1, column: [{for: n in range(4), piece: hearts, width: 4}]}

  need-meanings:
    columns: 2
    gap: 2
    grid:
      - for: need in need_list
        fill: sea 10%
        radius: 3
        padding: 1.6 2.5
        gap: 2.5
        valign: middle
        row:
          - {use: disc, with: {symbol: "{{ need.icon }}", hue: accent, wide: 12}}
          - grow: 1
            column:
              - {text: "{{ need.title }}", style: figure-heading, size: 11.5}
              - {text: "{{ need.text }}", size: 9.5, leading: 1.15}

  quick-reference:
    let:
      earnings:
        - - "{{ labels.for_exploring }}"
          - "{{ labels.span | fill(low=least_worth, high=most_worth) }}"
        - ["{{ labels.for_guessing }}", "{{ guess_hearts }}"]
        - ["{{ labels.for_first }}", "{{ first_hearts }}"]
        - ["{{ labels.for_second }}", "{{ second_hearts }}"]
        - ["{{ labels.for_role }}", "{{ role_hearts }}"]
    gap: 4
    column:
      - {use: stage-list, with: {big: 10}, fill: sun 12%, radius: 3, padding: 4}
      - gap: 10
        valign: top
        row:
          - gap: 1.5
            grow: 1
            column:
              - {text: "{{ labels.hearts_for }}", style: figure-heading}
              - rules: line
                column:
                  - for: reason, amount in earnings
                    padding: 1.6 0
                    gap: 2
                    valign: middle
                    row:
                      - {text: "{{ reason }}", size: 10, leading: 1.15, grow: 1}
                      - text: "{{ amount }} [heart]"
                        font: title
                        bold: yes
                        size: 12
                        colour: heart
              - {text: "{{ labels.same_in_row }}", size: 9, colour: muted}
          - width: 74
            gap: 1.5
            column:
              - {text: "{{ labels.board_points }}", style: figure-heading}
              - {use: score-grid, with: {cell: "{{ 58 / top_score - 1 }}"}}
      - fill: sea 10%
        radius: 3
        padding: 3 4 4
        gap: 2
        column:
          - {text: "{{ labels.all_needs }}", style: figure-heading}
          - {use: need-grid, with: {across: 4, big: 9.5}}
