let:
  # A tracker needs this much room, though the mark that it covers is smaller.
  pitch: 22
  across: 11

parts:
  # A road that winds upwards from 0. Every fifth stone is solid.
  winding-road:
    takes: [hue, paving, top]
    let: {rows: "{{ top // across + 1 }}"}
    at: centre
    width: "{{ pitch * across }}"
    height: "{{ pitch * rows }}"
    stack:
      - for: layer in ['edge', 'road', 'stones']
        stack:
          - for: n in range(top + 1)
            let:
              back: "{{ (n // across) is odd }}"
              turns: "{{ n % across == across - 1 }}"
              wide: "{{ 10 if layer == 'edge' else 9 }}"
            at: bottom start
            x: "{{ pitch * (across - 1 - n % across if back else n % across) }}"
            y: "{{ pitch * (n // across) }}"
            width: "{{ pitch }}"
            height: "{{ pitch }}"
            stack:
              - if: layer != 'stones' and n < top
                stack:
                  - shape: rect
                    at: centre
                    x: "{{ 0 if turns else -pitch / 2 if back else pitch / 2 }}"
                    y: "{{ -pitch / 2 if turns else 0 }}"
                    width: "{{ wide if turns else pitch }}"
                    height: "{{ pitch if turns else wide }}"
                    fill: "{{ hue ~ ' 60%' if layer == 'edge' else paving }}"
                  - shape: polygon
                    if: layer == 'road'
                    points: >-
                      {{ '0 100%, 50% 0, 100% 100%, 50% 70%' if turns else '100% 0, 0 50%, 100%
                      100%, 70% 50%' if back else '0 0, 100% 50%, 0 100%, 30% 50%' }}
                    at: centre
                    x: "{{ 0 if turns else -pitch / 2 if back else pitch / 2 }}"
                    y: "{{ -pitch / 2 if turns else 0 }}"
                    width: 2.8
                    height: 2.8
                    fill: "{{ hue }}"
              - text: "{{ n }}"
                if: layer == 'stones'
                style: number
                size: 19
                at: centre
                width: 16.5
                height: 16.5
                radius: 50%
                fill: "{{ hue if n % 5 == 0 else 'white' }}"
                colour: "{{ 'white' if n % 5 == 0 else hue ~ ' dark' }}"
                stroke: "{{ hue }}"
                stroke_width: 0.5

front:
  padding: 5.5
  gap: 2.5
  column:
    - gap: 4
      grow: 1
      valign: middle
      row:
        - use: badge
          with: {symbol: "{{ actions.baseline.icon }}"}
          width: 15
          padding: 3
          fill: accent
          colour: white
        - grow: 1
          column:
            - {text: "{{ labels.formula }}", style: title, size: 18, lines: 1, colour: accent}
            - {text: "{{ labels.the_aim }}", size: 10, lines: 1}
        - for: measure in measures[:3]
          align: centre
          valign: bottom
          height: 15
          column:
            - {icon: "{{ measure.icon }}", width: "{{ 5 + 2 * loop.index }}", colour: leaf}
            - {text: "{{ measure.title }}", size: 8, bold: yes}
    - use: panel
      with:
        hue: accent
        symbol: "{{ actions.baseline.icon }}"
        heading: "{{ labels.progress_track }}"
        aside: "{{ labels.progress_text }}"
        margin: 0
      children:
        - height: 91
          clip: yes
          stack:
            - for: side, tint in [[300, 7], [190, 13], [130, 22], [76, 40]]
              shape: circle
              at: top
              y: "{{ 42 - side / 2 }}"
              width: "{{ side }}"
              fill: sun {{ tint }}%
            - {use: hills, with: {hue: leaf, w: "{{ piece.width }}", h: 62, depth: 0.5}, at: bottom}
            - {use: winding-road, with: {hue: accent, paving: sun 45%, top: "{{ progress_top }}"}}
    - use: panel
      with:
        hue: lake
        symbol: event
        heading: "{{ labels.cdd_track }}"
        aside: "{{ labels.cdd_text }}"
        margin: 0
      children:
        - height: 47
          stack:
            - {use: hills, with: {hue: lake, w: "{{ piece.width }}", h: 36, depth: 0.5}, at: bottom}
            - {use: winding-road, with: {hue: lake, paving: white, top: "{{ cdd_top }}"}}
