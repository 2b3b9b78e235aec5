# Styles that every layout has. A game changes them, and adds its own, in its layouts/theme.yaml.
styles:
  title: {role: heading, font: title, bold: yes, size: 12, min_size: 8.5, leading: 1.15}
  text: {size: 9, min_size: 7, leading: 1.25}
  label: {size: 7, min_size: 6, bold: yes, upper: yes, tracking: 0.05}
  small: {size: 6.5, min_size: 6, colour: muted}

parts:
  # An icon on a disc.
  badge:
    takes: [symbol]
    icon: "{{ symbol }}"
    width: 10
    padding: 1.7
    radius: 50%
    fill: white

  # A row's other fields, as labelled lines.
  details:
    if: piece.details
    gap: 0.6
    column:
      - for: detail in piece.details
        text: "**{{ detail.label }}:** {{ detail.value }}"

  # With --brand: an organisation's logos, name, notice and link.
  brand-band:
    takes: [brand]
    gap: 5
    valign: middle
    keep: together
    colour: black
    row:
      - if: brand.logos
        width: "{{ min(3, brand.logos | length) * (30 if brand.logos | length < 3 else 22) }}"
        columns: "{{ min(3, brand.logos | length) }}"
        gap: 3
        grid:
          - for: logo in brand.logos
            height: "{{ 18 if brand.logos | length < 4 else 11 }}"
            stack:
              - {image: "{{ logo }}", width: 100%, height: 100%, allow: low-resolution}
      - grow: 1
        size: 8.5
        min_size: 5.5
        leading: 1.2
        gap: 0.5
        column:
          - {text: "{{ brand.name }}", bold: yes, size: 10.5, min_size: 6}
          - text: "{{ brand.notice }}"
          - {text: "{{ brand.url }}", colour: muted}
      - {qr: "{{ brand.url }}", width: 21}
