# Width in km, gravity in m/s², mean temperature in °C, and the days that one orbit takes.
- id: mercury
  title: Mercury
  text: From one sunrise to the next takes two of its years.
  kind: rock
  picture: mercury.svg
  width: 4879
  gravity: 3.7
  heat: 167
  orbit: 88
- id: venus
  title: Venus
  text: Under its clouds of acid, it is hot enough to melt lead.
  kind: rock
  picture: venus.svg
  width: 12104
  gravity: 8.9
  heat: 464
  orbit: 225
- id: earth
  title: Earth
  text: The only place known to have oceans, forests and card games.
  kind: rock
  picture: earth.svg
  width: 12756
  gravity: 9.8
  heat: 15
  orbit: 365
- id: moon
  title: Moon
  text: With no wind to sweep them away, the astronauts’ footprints are still there.
  kind: small
  picture: moon.svg
  width: 3475
  gravity: 1.6
  heat: -20
  orbit: 27
- id: mars
  title: Mars
  text: Its dust is red with rust, and its sunsets are blue.
  kind: rock
  picture: mars.svg
  width: 6792
  gravity: 3.7
  heat: -65
  orbit: 687
- id: jupiter
  title: Jupiter
  text: The Great Red Spot is a storm about as wide as the Earth.
  kind: giant
  picture: jupiter.svg
  width: 142984
  gravity: 23.1
  heat: -110
  orbit: 4331
- id: io
  title: Io
  text: Jupiter kneads this moon until hundreds of volcanoes erupt.
  kind: small
  picture: io.svg
  width: 3643
  gravity: 1.8
  heat: -163
  orbit: 2
- id: saturn
  title: Saturn
  text: Its rings are countless pieces of ice, from specks to boulders.
  kind: giant
  picture: saturn.svg
  width: 120536
  gravity: 9.0
  heat: -140
  orbit: 10747
- id: titan
  title: Titan
  text: On Saturn’s largest moon, methane falls as rain and fills lakes.
  kind: small
  picture: titan.svg
  width: 5150
  gravity: 1.4
  heat: -179
  orbit: 16
- id: uranus
  title: Uranus
  text: It lies on its side, so each pole has 42 years of night.
  kind: giant
  picture: uranus.svg
  width: 51118
  gravity: 8.7
  heat: -195
  orbit: 30589
- id: neptune
  title: Neptune
  text: Mathematicians worked out where it was before anyone knew it by sight.
  kind: giant
  picture: neptune.svg
  width: 49528
  gravity: 11.0
  heat: -200
  orbit: 59800
- id: pluto
  title: Pluto
  text: The pale heart on this dwarf planet is a glacier of nitrogen.
  kind: small
  picture: pluto.svg
  width: 2376
  gravity: 0.7
  heat: -225
  orbit: 90560
