let:
  crowded: "{{ (sells | length) + (buys | length) > 2 }}"

parts:
  # Price tags: an outline for what the village pays, and a solid one for what it earns.
  offers:
    takes: [heading, listed, earns]
    if: listed
    gap: "{{ 0.8 if crowded else 1.5 }}"
    column:
      - {text: "{{ heading }}", style: label, size: 7.5, lines: 1, colour: teal dark}
      - for: offer in listed
        gap: 1.6
        valign: middle
        row:
          - use: chip
            with: {resource: "{{ offer.resource }}", side: "{{ 8.4 if crowded else 10.6 }}"}
          - gap: 0.4
            grow: 1
            column:
              - {text: "{{ offer.resource.title }}", style: resource-name, align: end}
              - height: "{{ 5.2 if crowded else 6.8 }}"
                stack:
                  - shape: polygon
                    points: "0 50%, 12% 0, 100% 0, 100% 100%, 12% 100%"
                    fill: "{{ 'teal' if earns else 'white' }}"
                    stroke: teal
                    stroke_width: 0.35
                  - text: "{{ labels.dollars | fill(n=offer.price) }}"
                    style: number
                    size: "{{ 11 if crowded else 13 }}"
                    min_size: 8
                    lines: 1
                    padding: 0 0.5 0 3
                    colour: "{{ 'white' if earns else 'ink' }}"

front:
  let:
    hired: "{{ sells | map('resource') | where('hired') | length }}"
    paying: >-
      {{ labels.you_buy if not hired else labels.you_hire if hired == sells | length else
      labels.buy_or_hire }}
  column:
    - use: deck-band
      with: {hue: teal, symbol: "{{ deck.icon }}", name: "{{ deck.title }}"}
    - padding: 2 3.5 3.5
      grow: 1
      column:
        - {text: "{{ title }}", style: card-title, size: 10.5}
        - gap: "{{ 1.4 if crowded else 2.4 }}"
          grow: 1
          valign: middle
          column:
            - {use: offers, with: {heading: "{{ paying }}", listed: "{{ sells }}", earns: no}}
            - use: offers
              with: {heading: "{{ labels.you_sell }}", listed: "{{ buys }}", earns: yes}
back:
  use: deck-back
  with:
    hue: teal
    symbol: "{{ deck.icon }}"
    name: "{{ deck.title }}"
    kind: "{{ labels.vendor }}"
