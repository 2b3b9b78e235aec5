# The cover, and the figures that rulebook.yaml shows as ![caption](name).
styles:
  tag: {size: 8.5, bold: yes, align: centre, colour: accent}

parts:
  book-cover:
    padding: 12
    stack:
      - fill: accent 5%
        stroke: accent
        stroke_width: 0.7
        radius: 5
        clip: yes
        stack:
          - {use: rays, with: {hue: accent 13%, reach: 210}, y: 22}
          - use: crowd
            with: {hue: accent 40%, heads: 11, tall: 22}
            at: bottom
            y: -2
            width: 100%
            padding: 0 5
          - {use: crowd, with: {hue: accent, heads: 14, tall: 19}, at: bottom, y: -11, width: 104%}
          - for: >-
              card, turn, across, down in [['photovoice', -20, -52, 21], ['madrid-reach', -7, -19,
              11], ['right2water-reach', 7, 17, 11], ['leipzig', 20, 50, 21]]
            piece: "cards/{{ card }}"
            at: centre
            x: "{{ across }}"
            y: "{{ down }}"
            rotate: "{{ turn }}"
            width: 56
          - at: top
            width: 100%
            padding: 13 10 0
            align: centre
            gap: 3.5
            column:
              - use: badge
                with: {symbol: "{{ game.icon }}"}
                width: 26
                padding: 4.6
                fill: accent
                colour: white
              - text: "{{ game.title }}"
                style: book-title
                size: 56
                min_size: 28
                lines: 1
                leading: 1.1
              - {text: "{{ game.subtitle }}", size: 14, width: 130}
              - text: "{{ kitpress.rulebook }}"
                style: label
                size: 11
                colour: white
                fill: accent
                radius: 50%
                padding: 1.2 6
          - at: bottom
            y: 33
            width: 130
            fill: white
            radius: 3
            padding: 3.5 6
            gap: 1.5
            align: centre
            column:
              - use: book-facts
              - {text: "{{ game.credit }}", size: 8, colour: muted}
              - {text: "{{ game.translation }}", size: 8, bold: yes}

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
    stroke: red
    stroke_width: 0.45

  anatomy:
    height: 73
    width: 166
    stack:
      - {piece: cards/madrid, at: top start, x: 57, width: 52}
      - {use: pointer, with: {points: 44 7 59.5 7}}
      - {use: pointer, with: {points: 121 7 106.5 7}}
      - {use: pointer, with: {points: 121 45 107 45}}
      - {use: pointer, with: {points: 44 64.4 59.5 64.4}}
      - use: note
        with: {heading: "{{ labels.set_icon }}", words: "{{ labels.set_icon_note }}"}
        y: 4.4
        width: 42
        align: end
      - use: note
        with: {heading: "{{ labels.card_hashtags }}", words: "{{ labels.card_hashtags_note }}"}
        y: 56
        width: 42
        align: end
      - use: note
        with: {heading: "{{ labels.case_icon }}", words: "{{ labels.case_icon_note }}"}
        x: 123
        y: 4.4
        width: 42
      - use: note
        with: {heading: "{{ labels.story }}", words: "{{ labels.story_note }}"}
        x: 123
        y: 42.4
        width: 42

  five-colours:
    columns: 5
    gap: 2
    grid:
      - for: >-
          card in ['right2water', 'forum-theatre', 'colle-reach', 'right2water-reach',
          'press-conference']
        align: centre
        gap: 0.6
        column:
          - {piece: "cards/{{ card }}", width: 31}
          - text: "{{ deck[card].set.title }}"
            style: tag
            colour: "{{ deck[card].set.colour }} dark"
            size: 10
          - {text: "{{ deck[card].set.heading }}", size: 8.5, leading: 1.15}

  both-sides:
    height: 56
    stack:
      - {piece: organisation-boards/fair-start, at: top start, width: 81}
      - {piece: organisation-boards/fair-start, side: back, at: top end, width: 81}

  opening-hand:
    align: spread
    row:
      - for: "card in ['porto-alegre', 'jan-sunwai-reach', 'citizens-assembly', 'dress-code-reach']"
        piece: "cards/{{ card }}"
        width: 38

  pile:
    takes: {card: , side: front, name: }
    width: 22
    align: centre
    gap: 0.8
    column:
      - {piece: "{{ card }}", side: "{{ side }}", width: 13.3}
      - {text: "{{ name }}", style: tag, size: 8, leading: 1.1}

  seat:
    takes: [organisation]
    gap: 1.5
    row:
      - text: "{{ labels.display }}"
        style: tag
        size: 8
        valign: middle
        width: 38
        stroke: accent 60%
        dash: 1 0.8
        radius: 1.5
        fill: white
      - {piece: "organisation-boards/{{ organisation }}", width: 35}

  table-setup:
    height: 84
    fill: "#f3ead9"
    radius: 9
    stack:
      - {use: seat, with: {organisation: next-voice}, at: bottom, y: 4}
      - {use: seat, with: {organisation: clear-air}, at: start, x: 4, rotate: 90}
      - {use: seat, with: {organisation: open-ledger}, at: end, x: 4, rotate: -90}
      - at: top
        y: 6
        valign: top
        row:
          - {use: pile, with: {card: cards, side: back, name: "{{ labels.draw_pile }}"}}
          - {use: pile, with: {card: cards/protest, name: "{{ labels.discard_pile }}"}}
          - {use: pile, with: {card: cards/press-conference, name: "{{ labels.set_aside }}"}}
          - {piece: set-overview, width: 24}

  fan:
    takes: {shown: , side: front}
    stack:
      - for: card in shown
        piece: "cards/{{ card }}"
        side: "{{ side }}"
        at: centre
        x: "{{ 5 * (loop.index - (loop.length + 1) / 2) }}"
        rotate: "{{ 9 * (loop.index - (loop.length + 1) / 2) }}"
        width: 15

  move:
    takes: [number, heading, words]
    column:
      - {height: 29, fill: accent 7%, radius: 2.5, stack: [slot: ]}
      - {text: "{{ number }}. {{ heading }}", bold: yes, colour: accent, padding: 1 0 0}
      - {text: "{{ words }}", size: 9, leading: 1.25}

  one-turn:
    columns: 4
    gap: 3
    grid:
      - use: move
        with: {number: 1, heading: "{{ labels.choose }}", words: "{{ labels.choose_note }}"}
        children:
          - at: centre
            width: 36
            stack:
              - {piece: organisation-boards/next-voice, width: 36}
              - {piece: cards, side: back, at: top end, x: 1.35, y: 1.35, width: 12}
      - use: move
        with: {number: 2, heading: "{{ labels.pass }}", words: "{{ labels.pass_note }}"}
        children:
          - mirror: no
            stack:
              - for: n in range(3)
                piece: cards
                side: back
                at: centre
                x: "{{ 6 + n }}"
                y: "{{ n - 1 }}"
                width: 15
              - {shape: line, points: 15 50% 3 50%, arrow: yes, stroke: red, stroke_width: 0.9}
      - use: move
        with: {number: 3, heading: "{{ labels.reveal }}", words: "{{ labels.reveal_note }}"}
        children:
          - for: card in ['bologna', 'leipzig', 'malawi']
            piece: "cards/{{ card }}"
            at: centre
            x: "{{ 4.4 * (loop.index - 2) }}"
            width: 16
      - use: move
        with: {number: 4, heading: "{{ labels.pick_up }}", words: "{{ labels.pick_up_note }}"}
        children:
          - {use: fan, with: {shown: [cluj-reach, protest, gana-reach, heart-to-heart]}}

  example-display:
    align: spread
    row:
      - for: colour in ['yellow', 'orange', 'blue', 'purple']
        let: {group: "{{ example | where('set', colour) | reverse }}"}
        width: "{{ 31 + 8.2 * (group | length - 1) }}"
        height: 43.4
        stack:
          - for: card in group
            piece: "cards/{{ card.id }}"
            x: "{{ 8.2 * loop.index0 }}"
            width: 31

  quick-round:
    gap: 4
    valign: top
    row:
      - {use: round-steps, grow: 1}
      - {use: deal-table, width: 58}

  quick-reference:
    let: {with_types: no}
    gap: 3
    column: [use: quick-round, use: all-scoring]

  abilities:
    columns: 2
    gap: 4
    grid:
      - for: organisation in organisations
        gap: 3
        valign: top
        row:
          - use: badge
            with: {symbol: "{{ organisation.icon }}"}
            width: 12
            padding: 2.1
            fill: "{{ organisation.colour }}"
            colour: white
          - use: note
            with: {heading: "{{ organisation.title }}", words: "{{ organisation.ability }}"}
            grow: 1

  method-types:
    columns: 2
    gap: 1.5
    grid:
      - for: kind in types
        gap: 3
        valign: middle
        row:
          - {use: set-badge, with: {set: "{{ sets.yellow }}", symbol: "{{ kind.icon }}"}}
          - {text: "**{{ kind.title }}.** {{ kind.text }}", size: 9, leading: 1.2, grow: 1}
