# Photo: a picture as large as the words allow, with its type and numbers on it, and a caption.
extends: designs
front:
  column:
    - grow: 1
      min_height: "{{ (20 if piece.cost or piece.numbers or load < 1.1 else 12) * unit }}"
      stack:
        - {use: design-art}
        - padding: "{{ edge }} {{ edge }} {{ 1.5 * unit }}"
          valign: spread
          column:
            - {use: design-numbers, align: end}
    - {use: photo-band, if: piece.type is not none}
    - {space: "{{ 1.2 * unit }}", fill: "{{ hue }}", if: piece.type is none and (piece.heading or load)}
    - if: piece.heading is not none or load
      padding: "{{ 2 * unit }} {{ edge + 0.4 }} {{ edge + 0.4 }}"
      gap: "{{ 0.8 * unit }}"
      column:
        - text: "{{ piece.heading }}"
          style: title
          size: "{{ max(9, (14 if load < 0.6 else 12) * unit) }}"
          min_size: "{{ least + 1 }}"
          leading: 1.1
          colour: "{{ hue }} dark"
        - use: design-words

parts:
  # The type, on a band of its colour under the picture.
  photo-band:
    fill: "{{ hue }}"
    colour: "on {{ hue }}"
    padding: "{{ unit }} {{ edge + 0.4 }} {{ unit if piece.heading or load else edge }}"
    column:
      - use: design-type
