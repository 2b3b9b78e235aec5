parts:
  sky:
    stack:
      # Each world shows another stretch of one wide picture.
      - {image: nebula.jpg, fit: cover, focus: "{{ 100 * piece.number // piece.total }}% 50%"}
      - {image: "{{ picture }}", at: bottom, y: 1.5, width: 56, height: 39}
      - {text: "{{ title }}", at: top start, x: 4.5, y: 3.6, font: title, size: 19, weight: 800, colour: white,
         outline: night 0.3, shadow: "#00000099 0.6"}
      - {text: "{{ piece.number | pad(2) }}/{{ piece.total }}", at: top end, x: 4.5, y: 5.6, font: title, size: 8,
         weight: 500, colour: gold, outline: night 0.3}

  ribbon:
    fill: {gradient: ["{{ kind.colour }}", night]}
    colour: white
    padding: 1.1 4.5
    gap: 1.5
    valign: middle
    row:
      - {icon: "{{ kind.icon }}", width: 3.6}
      - {text: "{{ kind.title }}", style: label}

  measure:
    takes: [symbol, name, amount]
    fill: "{{ kind.colour }} 10%"
    radius: 1.2
    padding: 0.4 2
    gap: 1.5
    valign: middle
    height: 5.2
    row:
      - {text: "{{ symbol }}", size: 9, leading: 1, colour: "{{ kind.colour }} dark"}
      - {text: "{{ name }}", size: 8.5, grow: 1}
      - {text: "{{ amount }}", font: title, size: 9.5, weight: 700, colour: "{{ kind.colour }} dark"}

front:
  column:
    - {use: sky, height: 46}
    - {use: ribbon}
    - grow: 1
      padding: 1.6 4.5 3.5
      gap: 0.6
      column:
        - {text: "{{ text }}", size: 7.5, min_size: 6.5, leading: 1.15, italic: yes, hyphenate: yes, grow: 1}
        - {use: measure, with: {symbol: 📏, name: "{{ labels.width }}", amount: "{{ labels.km | fill(n=width) }}"}}
        - {use: measure, with: {symbol: 🍎, name: "{{ labels.gravity }}", amount: "{{ labels.pull | fill(n=gravity) }}"}}
        - {use: measure, with: {symbol: 🔥, name: "{{ labels.heat }}", amount: "{{ labels.degrees | fill(n=heat) }}"}}
        - {use: measure, with: {symbol: 💫, name: "{{ labels.orbit }}", amount: "{{ labels.days | fill(n=orbit) }}"}}

# A face that was finished elsewhere, at the size of the card.
back: {image: back.webp, fit: cover}
