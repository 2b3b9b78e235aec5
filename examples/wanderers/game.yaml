format: 1
title: Wanderers
subtitle: Twelve worlds, one highest number
language: en
players: 2 or 3
duration: 10 minutes
icon: ringed-planet
colours:
  accent: "#3b3a9c"
  night: "#11122f"
  gold: "#f3d58a"
fonts:
  title: Bitter          # a variable font, in fonts/
labels:
  width: Width
  gravity: Gravity
  heat: Temperature
  orbit: One orbit
  km: "{n, number} km"
  pull: "{n} m/s²"
  degrees: "{n} °C"
  days: "{n, plural, one {# day} other {{n, number} days}}"
  scan: Scan the code to meet the real worlds.

tables:
  kinds:
    fields: {colour: colour}
    data:
      - {id: rock, title: Rocky planet, icon: stone-sphere, colour: "#b8431f"}
      - {id: giant, title: Giant planet, icon: ringed-planet, colour: "#3b3a9c"}
      - {id: small, title: Small world, icon: moon, colour: "#0e7470"}

components:
  worlds:
    kind: cards
    title: Worlds
    data: worlds.yaml
    fields:
      kind: {to: kinds}
      picture: image
      width: integer
      gravity: number
      heat: integer
      orbit: integer
  rules:
    kind: cards
    title: Rules
    sides: one
    data:
      - id: rules
        title: How to play
        facts: https://science.nasa.gov/solar-system/
        steps:
          - Deal all the worlds. Keep yours in a pile, face down.
          - Everyone looks at their top card. On your turn, name one of its four measures.
          - The highest number wins those cards, and the next turn. A tie leaves them for the next winner.
          - Whoever runs out of cards ends the game. The largest pile wins 🏆
    fields:
      facts: name
      steps: {list: yes}

checks:
  - {count: worlds, equals: 12}
  - same_backs: worlds
