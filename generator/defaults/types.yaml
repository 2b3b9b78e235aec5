# How the ready designs colour a type of card, unless the game has a colour or an icon of that name.
colours: [blue, red, green, purple, orange, teal, pink, brown, yellow, grey]
symbols:
  [round-star, fleur-de-lys, sun, moon, clover, lotus, crown, oak-leaf, cut-diamond, triquetra,
   feather, flower-emblem, maple-leaf, triforce, shuriken, snowflake-1]

# What a type's name suggests.
types:
  fire: [red, flame]
  water: [blue, drop]
  earth: [brown, peaks]
  rock: [brown, stone-pile]
  air: [teal, whirlwind]
  wind: [teal, whirlwind]
  ice: [teal, snowflake-2]
  electric: [yellow, electric]
  lightning: [yellow, electric]
  light: [yellow, sun]
  dark: [purple, moon]
  shadow: [purple, moon]
  grass: [green, sprout]
  plant: [green, sprout]
  forest: [green, pine-tree]
  nature: [green, oak-leaf]
  metal: [grey, anvil]
  poison: [purple, poison-bottle]
  animal: [orange, paw-print]
  beast: [brown, paw-print]
  creature: [green, paw-print]
  monster: [red, dragon-head]
  dragon: [red, dragon-head]
  undead: [grey, death-skull]
  hero: [blue, laurels]
  spell: [purple, magic-swirl]
  magic: [purple, magic-swirl]
  item: [brown, knapsack]
  weapon: [red, broadsword]
  attack: [red, crossed-swords]
  defence: [blue, shield]
  defense: [blue, shield]
  action: [orange, run]
  event: [teal, calendar]
  trap: [grey, wolf-trap]
  treasure: [yellow, two-coins]
  village: [green, village]
  villager: [green, village]
  wolves: [red, wolf-head]
  heart: [red, hearts]
  diamond: [orange, diamonds]
  club: [green, clubs]
  spade: [blue, spades]
  history: [brown, scroll-unfurled]
  science: [green, erlenmeyer]
  geography: [blue, earth-africa-europe]
  sport: [orange, soccer-ball]
  music: [pink, musical-notes]
  art: [purple, palette]
  film: [red, film-projector]
  literature: [teal, open-book]
  maths: [teal, abacus]
  food: [orange, knife-fork]

# The icon beside a number, by the name of its field.
numbers:
  {attack: broadsword, atk: broadsword, damage: broadsword, power: biceps, strength: biceps, defence: shield,
   defense: shield, def: shield, armour: shield, armor: shield, health: hearts, hp: hearts, hit_points: hearts,
   life: hearts, toughness: shield, speed: wingfoot, move: wingfoot, range: high-shot, magic: magic-swirl,
   points: round-star, vp: round-star, gold: two-coins, coins: two-coins, time: stopwatch, seconds: stopwatch,
   minutes: stopwatch, weight: weight}

# The icon of a design, where neither its component nor the game has one.
designs:
  {creature: dragon-head, photo: photo-camera, question: help, prompt: chat-bubble, role: drama-masks,
   score: trophy-cup}
