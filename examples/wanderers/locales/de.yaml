#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
language: de
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:

#: On: rules, printing guide
game.title:
  source: Wanderers
  text: |-
    Wandelsterne

#: Not printed with today's settings
game.subtitle:
  source: Twelve worlds, one highest number
  text: |-
    Zwölf Welten, eine höchste Zahl

#: Not printed with today's settings
game.players:
  source: "2 or 3"
  text: |-
    2 oder 3

#: Not printed with today's settings
game.duration:
  source: "10 minutes"
  text: |-
    10 Minuten

#: On: printing guide
game.components.worlds.title:
  source: Worlds
  text: |-
    Welten

#: On: worlds (mercury)
worlds.mercury.title:
  source: Mercury
  text: |-
    Merkur

#: On: worlds (mercury)
worlds.mercury.text:
  source: From one sunrise to the next takes two of its years.
  text: |-
    Von einem Sonnenaufgang zum nächsten vergehen zwei Merkurjahre.

#: On: worlds (venus)
worlds.venus.title:
  source: Venus
  same: yes
  text: |-
    Venus

#: On: worlds (venus)
worlds.venus.text:
  source: Under its clouds of acid, it is hot enough to melt lead.
  text: |-
    Unter ihren Säurewolken ist es so heiß, dass Blei schmilzt.

#: On: worlds (earth)
worlds.earth.title:
  source: Earth
  text: |-
    Erde

#: On: worlds (earth)
worlds.earth.text:
  source: The only place known to have oceans, forests and card games.
  text: |-
    Der einzige bekannte Ort mit Ozeanen, Wäldern und Kartenspielen.

#: On: worlds (moon)
worlds.moon.title:
  source: Moon
  text: |-
    Mond

#: On: worlds (moon)
worlds.moon.text:
  source: With no wind to sweep them away, the astronauts’ footprints are still there.
  text: |-
    Kein Wind verweht sie: Die Fußabdrücke der Astronauten sind noch da.

#: On: worlds (mars)
worlds.mars.title:
  source: Mars
  same: yes
  text: |-
    Mars

#: On: worlds (mars)
worlds.mars.text:
  source: Its dust is red with rust, and its sunsets are blue.
  text: |-
    Sein Staub ist rot vom Rost, und seine Sonnenuntergänge sind blau.

#: On: worlds (jupiter)
worlds.jupiter.title:
  source: Jupiter
  same: yes
  text: |-
    Jupiter

#: On: worlds (jupiter)
worlds.jupiter.text:
  source: The Great Red Spot is a storm about as wide as the Earth.
  text: |-
    Der Große Rote Fleck ist ein Wirbelsturm, etwa so breit wie die Erde.

#: On: worlds (io)
worlds.io.title:
  source: Io
  same: yes
  text: |-
    Io

#: On: worlds (io)
worlds.io.text:
  source: Jupiter kneads this moon until hundreds of volcanoes erupt.
  text: |-
    Jupiter knetet diesen Mond, bis Hunderte Vulkane ausbrechen.

#: On: worlds (saturn)
worlds.saturn.title:
  source: Saturn
  same: yes
  text: |-
    Saturn

#: On: worlds (saturn)
worlds.saturn.text:
  source: Its rings are countless pieces of ice, from specks to boulders.
  text: |-
    Seine Ringe sind unzählige Eisstücke, vom Körnchen bis zum Brocken.

#: On: worlds (titan)
worlds.titan.title:
  source: Titan
  same: yes
  text: |-
    Titan

#: On: worlds (titan)
worlds.titan.text:
  source: On Saturn’s largest moon, methane falls as rain and fills lakes.
  text: |-
    Auf dem größten Saturnmond fällt Methan als Regen und füllt Seen.

#: On: worlds (uranus)
worlds.uranus.title:
  source: Uranus
  same: yes
  text: |-
    Uranus

#: On: worlds (uranus)
worlds.uranus.text:
  source: It lies on its side, so each pole has 42 years of night.
  text: |-
    Er liegt auf der Seite: An jedem Pol dauert die Nacht 42 Jahre.

#: On: worlds (neptune)
worlds.neptune.title:
  source: Neptune
  text: |-
    Neptun

#: On: worlds (neptune)
worlds.neptune.text:
  source: Mathematicians worked out where it was before anyone knew it by sight.
  text: |-
    Mathematiker berechneten seinen Ort, bevor ihn jemand am Himmel erkannte.

#: On: worlds (pluto)
worlds.pluto.title:
  source: Pluto
  same: yes
  text: |-
    Pluto

#: On: worlds (pluto)
worlds.pluto.text:
  source: The pale heart on this dwarf planet is a glacier of nitrogen.
  text: |-
    Das helle Herz dieses Zwergplaneten ist ein Stickstoffgletscher.

#: On: printing guide
game.components.rules.title:
  source: Rules
  text: |-
    Regeln

#: On: rules
rules.rules.title:
  source: How to play
  text: |-
    So wird gespielt

#: On: rules
rules.rules.steps.1:
  source: Deal all the worlds. Keep yours in a pile, face down.
  text: |-
    Verteilt alle Welten. Deine bilden einen verdeckten Stapel.

#: On: rules
rules.rules.steps.2:
  source: Everyone looks at their top card. On your turn, name one of its four measures.
  text: |-
    Alle sehen ihre oberste Karte an. Bist du dran, nenne einen ihrer vier Werte.

#: On: rules
rules.rules.steps.3:
  source: The highest number wins those cards, and the next turn. A tie leaves them for the next winner.
  text: |-
    Die höchste Zahl gewinnt die Karten und ist dran. Bei Gleichstand bleiben sie für den nächsten Stich liegen.

#: On: rules
rules.rules.steps.4:
  source: Whoever runs out of cards ends the game. The largest pile wins 🏆
  text: |-
    Wer keine Karten mehr hat, beendet das Spiel. Der größte Stapel gewinnt 🏆

#: On: worlds (4 pieces)
kinds.rock.title:
  source: Rocky planet
  text: |-
    Gesteinsplanet

#: On: worlds (4 pieces)
kinds.giant.title:
  source: Giant planet
  text: |-
    Riesenplanet

#: On: worlds (4 pieces)
kinds.small.title:
  source: Small world
  text: |-
    Kleine Welt

#: On: worlds (12 pieces)
labels.width:
  source: Width
  text: |-
    Durchmesser

#: On: worlds (12 pieces)
labels.gravity:
  source: Gravity
  text: |-
    Schwerkraft

#: On: worlds (12 pieces)
labels.heat:
  source: Temperature
  text: |-
    Temperatur

#: On: worlds (12 pieces)
labels.orbit:
  source: One orbit
  text: |-
    Ein Umlauf

#: On: worlds (12 pieces)
labels.km:
  source: "{n, number} km"
  same: yes
  text: |-
    {n, number} km

#: On: worlds (12 pieces)
labels.pull:
  source: "{n} m/s²"
  same: yes
  text: |-
    {n} m/s²

#: On: worlds (12 pieces)
labels.degrees:
  source: "{n} °C"
  same: yes
  text: |-
    {n} °C

#: On: worlds (12 pieces)
#: Plural forms in de: one (1), other (the rest). # prints the number, and may be left out.
labels.days:
  source: "{n, plural, one {# day} other {{n, number} days}}"
  text: |-
    {n, plural, one {# Tag} other {{n, number} Tage}}

#: On: rules
labels.scan:
  source: Scan the code to meet the real worlds.
  text: |-
    Scanne den Code und lerne die echten Welten kennen.
