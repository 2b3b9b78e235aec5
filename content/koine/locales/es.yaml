#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Neutral Spanish for readers from 8 years: "tú" for one reader, no "vosotros", and nouns without gender where they read well.
# The title keeps its Italian accent.
language: es
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  cause: causa
  value: valor
  lot: lote
  bid: "(oferta, ofrecer)"
  auction card: carta de subasta
  position card: carta de posición
  Koinè card: carta Koinè
  hand: mano
  draw pile: mazo
  draw: "(robar)"
  deal: "(repartir)"
  award: entregar
  share: compartir
  turn: turno
  sum: suma
  wing: solapa
  rival: rival
  At least: Al menos
  At most: Como máximo
  meet a cause: cumplir la causa
  face down: boca abajo
  Communication: Comunicación
  Technology: Tecnología
  People: Gente
  Money: Dinero
  Ideas: Ideas

#: On: cards (60 pieces), rulebook, printing guide
game.title:
  source: Koinè
  same: yes
  text: |-
    Koinè

#: On: rulebook
game.subtitle:
  source: Bid what you can spare. Win what your cause needs.
  text: |-
    Ofrece lo que te sobra.
    Consigue lo que tu causa necesita.

#: On: rulebook
game.players:
  source: "{min_players}–{max_players}"
  same: yes
  text: |-
    {min_players}–{max_players}

#: On: rulebook
game.duration:
  source: "15–20 min"
  same: yes
  text: |-
    15–20 min

#: On: rulebook
game.age:
  source: "8+"
  same: yes
  text: |-
    8+

#: On: rulebook
game.credit:
  source: An independent edition of the game by Beniamino Sidoti (ShareEU).
  text: |-
    Edición independiente del juego de Beniamino Sidoti (ShareEU).

#: On: printing guide
game.bring.ruler:
  source: A ruler, to fold the auction cards on their dashed lines
  text: |-
    Una regla, para doblar las cartas de subasta por las líneas discontinuas

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for adding up
  text: |-
    Lápiz y papel, para sumar

#: On: rulebook, printing guide
game.components.cards.title:
  source: Koinè cards
  text: |-
    Cartas Koinè

#: On: rulebook
game.components.cards.note:
  source: You bid with them, and you collect them.
  text: |-
    Son las que ofreces y las que reúnes.

#: On: cards (walkie-talkies)
deck.walkie-talkies.title:
  source: Walkie-talkies
  same: yes
  text: |-
    Walkie-talkies

#: On: cards (podcast)
deck.podcast.title:
  source: Podcast
  text: |-
    Pódcast

#: On: cards (radio-station)
deck.radio-station.title:
  source: Radio station
  text: |-
    Emisora de radio

#: On: cards (chat-with-neighbours)
deck.chat-with-neighbours.title:
  source: Chat with neighbours
  text: |-
    Charla vecinal

#: On: cards (street-choir)
deck.street-choir.title:
  source: Street choir
  text: |-
    Coro callejero

#: On: cards (big-march)
deck.big-march.title:
  source: Big march
  text: |-
    Gran marcha

#: On: cards (letters-to-every-home)
deck.letters-to-every-home.title:
  source: Letters to every home
  text: |-
    Cartas a cada casa

#: On: cards (printed-signs)
deck.printed-signs.title:
  source: Printed signs
  text: |-
    Carteles impresos

#: On: cards (advert-on-tv)
deck.advert-on-tv.title:
  source: Advert on TV
  text: |-
    Anuncio en la tele

#: On: cards (clever-slogan)
deck.clever-slogan.title:
  source: Clever slogan
  text: |-
    Lema ingenioso

#: On: cards (wall-painting)
deck.wall-painting.title:
  source: Wall painting
  text: |-
    Mural

#: On: cards (our-own-newspaper)
deck.our-own-newspaper.title:
  source: Our own newspaper
  text: |-
    Periódico propio

#: On: cards (shared-phone)
deck.shared-phone.title:
  source: Shared phone
  text: |-
    Teléfono compartido

#: On: cards (video-camera)
deck.video-camera.title:
  source: Video camera
  text: |-
    Videocámara

#: On: cards (internet-for-all)
deck.internet-for-all.title:
  source: Internet for all
  text: |-
    Internet para todos

#: On: cards (tool-library)
deck.tool-library.title:
  source: Tool library
  text: |-
    Banco de herramientas

#: On: cards (repair-cafe)
deck.repair-cafe.title:
  source: Repair café
  text: |-
    Café de reparaciones

#: On: cards (computer-club)
deck.computer-club.title:
  source: Computer club
  text: |-
    Club de informática

#: On: cards (delivery-bike)
deck.delivery-bike.title:
  source: Delivery bike
  text: |-
    Bici de reparto

#: On: cards (solar-roof)
deck.solar-roof.title:
  source: Solar roof
  text: |-
    Techo solar

#: On: cards (wind-turbine)
deck.wind-turbine.title:
  source: Wind turbine
  text: |-
    Turbina eólica

#: On: cards (microscope)
deck.microscope.title:
  source: Microscope
  text: |-
    Microscopio

#: On: cards (home-made-robot)
deck.home-made-robot.title:
  source: Home-made robot
  text: |-
    Robot casero

#: On: cards (science-lab)
deck.science-lab.title:
  source: Science lab
  text: |-
    Laboratorio

#: On: cards (knock-on-doors)
deck.knock-on-doors.title:
  source: Knock on doors
  text: |-
    De puerta en puerta

#: On: cards (theatre-group)
deck.theatre-group.title:
  source: Theatre group
  text: |-
    Grupo de teatro

#: On: cards (town-meeting)
deck.town-meeting.title:
  source: Town meeting
  text: |-
    Asamblea vecinal

#: On: cards (bus-full-of-helpers)
deck.bus-full-of-helpers.title:
  source: Bus full of helpers
  text: |-
    Autobús solidario

#: On: cards (building-crew)
deck.building-crew.title:
  source: Building crew
  text: |-
    Cuadrilla de obras

#: On: cards (rescue-team)
deck.rescue-team.title:
  source: Rescue team
  text: |-
    Equipo de rescate

#: On: cards (shared-lunch)
deck.shared-lunch.title:
  source: Shared lunch
  text: |-
    Comida compartida

#: On: cards (football-club)
deck.football-club.title:
  source: Football club
  text: |-
    Club de fútbol

#: On: cards (street-festival)
deck.street-festival.title:
  source: Street festival
  text: |-
    Fiesta en la calle

#: On: cards (book-club)
deck.book-club.title:
  source: Book club
  text: |-
    Club de lectura

#: On: cards (community-garden)
deck.community-garden.title:
  source: Community garden
  text: |-
    Huerto comunitario

#: On: cards (youth-council)
deck.youth-council.title:
  source: Youth council
  text: |-
    Consejo juvenil

#: On: cards (film-night)
deck.film-night.title:
  source: Film night
  text: |-
    Noche de cine

#: On: cards (charity-concert)
deck.charity-concert.title:
  source: Charity concert
  text: |-
    Concierto benéfico

#: On: cards (famous-supporter)
deck.famous-supporter.title:
  source: Famous supporter
  text: |-
    Apoyo de una estrella

#: On: cards (sell-old-gadgets)
deck.sell-old-gadgets.title:
  source: Sell old gadgets
  text: |-
    Venta de aparatos viejos

#: On: cards (online-shop)
deck.online-shop.title:
  source: Online shop
  text: |-
    Tienda en línea

#: On: cards (online-donations)
deck.online-donations.title:
  source: Online donations
  text: |-
    Donaciones en línea

#: On: cards (cake-sale)
deck.cake-sale.title:
  source: Cake sale
  text: |-
    Venta de pasteles

#: On: cards (charity-run)
deck.charity-run.title:
  source: Charity run
  text: |-
    Carrera solidaria

#: On: cards (members-savings)
deck.members-savings.title:
  source: Members’ savings
  text: |-
    Ahorros del grupo

#: On: cards (lemonade-stand)
deck.lemonade-stand.title:
  source: Lemonade stand
  text: |-
    Puesto de limonada

#: On: cards (prize-for-a-project)
deck.prize-for-a-project.title:
  source: Prize for a project
  text: |-
    Premio a un proyecto

#: On: cards (help-from-city-hall)
deck.help-from-city-hall.title:
  source: Help from city hall
  text: |-
    Ayuda municipal

#: On: cards (good-question)
deck.good-question.title:
  source: Good question
  text: |-
    Buena pregunta

#: On: cards (comic-strip)
deck.comic-strip.title:
  source: Comic strip
  text: |-
    Tira cómica

#: On: cards (inspiring-story)
deck.inspiring-story.title:
  source: Inspiring story
  text: |-
    Historia que inspira

#: On: cards (paper-model)
deck.paper-model.title:
  source: Paper model
  text: |-
    Maqueta de papel

#: On: cards (map-of-problems)
deck.map-of-problems.title:
  source: Map of problems
  text: |-
    Mapa de problemas

#: On: cards (new-invention)
deck.new-invention.title:
  source: New invention
  text: |-
    Nuevo invento

#: On: cards (grandmas-advice)
deck.grandmas-advice.title:
  source: Grandma’s advice
  text: |-
    Consejo de la abuela

#: On: cards (wise-teacher)
deck.wise-teacher.title:
  source: Wise teacher
  text: |-
    Un buen maestro

#: On: cards (thinking-together)
deck.thinking-together.title:
  source: Thinking together
  text: |-
    Pensar en grupo

#: On: cards (use-it-again)
deck.use-it-again.title:
  source: Use it again
  text: |-
    Úsalo otra vez

#: On: cards (smart-budget)
deck.smart-budget.title:
  source: Smart budget
  text: |-
    Cuentas bien hechas

#: On: cards (plan-for-the-future)
deck.plan-for-the-future.title:
  source: Plan for the future
  text: |-
    Plan de futuro

#: On: rulebook, printing guide
game.components.causes.title:
  source: Cause cards
  text: |-
    Cartas de causa

#: On: rulebook
game.components.causes.note:
  source: Each shows a secret goal.
  text: |-
    Cada una muestra un objetivo secreto.

#: On: causes (environmentalists), rulebook
causes.environmentalists.title:
  source: Environmentalists
  text: |-
    Ecologistas

#: On: causes (environmentalists)
causes.environmentalists.text:
  source: We protect the air, the water and the land that all life needs.
  text: |-
    Protegemos el aire, el agua y la tierra que todo ser vivo necesita.

#: On: causes (globalists), rulebook
causes.globalists.title:
  source: Globalists
  text: |-
    Globalistas

#: On: causes (globalists)
causes.globalists.text:
  source: Big problems cross borders, so countries must solve them together.
  text: |-
    Los grandes problemas cruzan fronteras: los países deben resolverlos juntos.

#: On: causes (animal-rights), rulebook
causes.animal-rights.title:
  source: Animal rights activists
  text: |-
    Animalistas

#: On: causes (animal-rights)
causes.animal-rights.text:
  source: Animals feel pain and fear. They cannot speak up, so we do.
  text: |-
    Los animales sienten dolor y miedo. No tienen voz, y les damos la nuestra.

#: On: causes (hackers), rulebook
causes.hackers.title:
  source: Hackers
  same: yes
  text: |-
    Hackers

#: On: causes (hackers)
causes.hackers.text:
  source: Everyone should be free to study, repair and share technology.
  text: |-
    Cualquiera debería poder estudiar, reparar y compartir la tecnología.

#: On: causes (human-rights), rulebook
causes.human-rights.title:
  source: Human rights activists
  text: |-
    Activistas de derechos humanos

#: On: causes (human-rights)
causes.human-rights.text:
  source: No matter who you are, you deserve freedom and fair treatment.
  text: |-
    Seas quien seas, mereces libertad y un trato justo.

#: On: causes (pacifists), rulebook
causes.pacifists.title:
  source: Pacifists
  text: |-
    Pacifistas

#: On: causes (pacifists)
causes.pacifists.text:
  source: Conflicts should end with words, and never with weapons.
  text: |-
    Los conflictos deben acabar con palabras, nunca con armas.

#: On: rulebook, printing guide
game.components.positions.title:
  source: Position cards
  text: |-
    Cartas de posición

#: On: rulebook
game.components.positions.note:
  source: They show where cards are offered.
  text: |-
    Indican dónde van los lotes.

#: On: rulebook, printing guide
game.components.auction-cards.title:
  source: Auction cards
  text: |-
    Cartas de subasta

#: On: rulebook
game.components.auction-cards.note:
  source: Folded screens that hide your bids.
  text: |-
    Se doblan para ocultar tus ofertas.

#: On: auction-cards (4 pieces)
teams.fox.title:
  source: Red Fox
  text: |-
    Zorro Rojo

#: On: auction-cards (4 pieces)
teams.owl.title:
  source: Purple Owl
  text: |-
    Búho Morado

#: On: auction-cards (4 pieces)
teams.turtle.title:
  source: Teal Turtle
  text: |-
    Tortuga Turquesa

#: On: auction-cards (4 pieces)
teams.elephant.title:
  source: Brown Elephant
  text: |-
    Elefante Marrón

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.communication.title:
  source: Communication
  text: |-
    Comunicación

#: On: rulebook
values.communication.text:
  source: Ways to tell others and to be heard.
  text: |-
    Formas de contar algo y de hacerse oír.

#: On: cards (24 pieces), causes (environmentalists, globalists, hackers), rulebook
values.technology.title:
  source: Technology
  text: |-
    Tecnología

#: On: rulebook
values.technology.text:
  source: Tools and machines that do the job.
  text: |-
    Herramientas y máquinas que hacen el trabajo.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.people.title:
  source: People
  text: |-
    Gente

#: On: rulebook
values.people.text:
  source: Friends and helpers who give their time.
  text: |-
    Amistades y otras personas que dan su tiempo.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.money.title:
  source: Money
  text: |-
    Dinero

#: On: rulebook
values.money.text:
  source: What pays for the things you need.
  text: |-
    Con él pagas lo que necesitas.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.ideas.title:
  source: Ideas
  same: yes
  text: |-
    Ideas

#: On: rulebook
values.ideas.text:
  source: Knowledge and new ways of thinking.
  text: |-
    Saberes y nuevas formas de pensar.

#: On: cards (60 pieces), rulebook
labels.sum_n:
  source: Sum {n}
  text: |-
    Suma {n}

#: On: causes (6 pieces), rulebook
labels.cause:
  source: Cause
  text: |-
    Causa

#: On: causes (6 pieces)
labels.secret:
  source: Keep it secret
  text: |-
    Guarda el secreto

#: On: causes (6 pieces), rulebook
labels.at_least:
  source: At least
  text: |-
    Al menos

#: On: causes (5 pieces), rulebook
labels.at_most:
  source: At most
  text: |-
    Como máximo

#: On: positions (4 pieces)
#: a lot is a group of cards that is sold at an auction.
labels.lot:
  source: Lot
  text: |-
    Lote

#: On: positions (4 pieces)
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.deal_n:
  source: "{n, plural, =0 {Deal no cards} one {Deal # card} other {Deal # cards}}"
  text: |-
    {n, plural, =0 {No pongas cartas} one {Pon # carta} other {Pon # cartas}}

#: On: positions (1, 2, 3)
labels.bids_move:
  source: Cards bid here join lot {n}.
  text: |-
    Las cartas ofrecidas aquí pasan al lote {n}.

#: On: positions (4)
labels.bids_last:
  source: Cards bid here go to the players who won nothing.
  text: |-
    Las cartas ofrecidas aquí van a quienes no ganaron nada.

#: On: auction-cards (16 pieces)
#: the lot's number stands below these words, and ends the sentence.
labels.bid_for:
  source: My bid for lot
  text: |-
    Mi oferta por el lote

#: On: auction-cards (16 pieces)
labels.fold:
  source: Do not cut the dashed lines. Fold both wings back, and hide your bid inside.
  text: |-
    No cortes las líneas discontinuas. Dobla las dos solapas hacia atrás y esconde dentro tu oferta.

#: On: auction-cards (16 pieces)
labels.who_wins:
  source: Who wins the lot?
  text: |-
    ¿Quién gana el lote?

#: On: auction-cards (16 pieces), rulebook
labels.most_cards:
  source: Most cards
  text: |-
    Más cartas

#: On: auction-cards (16 pieces), rulebook
labels.highest_sum:
  source: Highest sum
  text: |-
    Mayor suma

#: On: auction-cards (16 pieces), rulebook
labels.highest_number:
  source: Highest single number
  text: |-
    Número más alto

#: On: auction-cards (16 pieces), rulebook
labels.share:
  source: "Still tied: share"
  text: |-
    Otro empate: se comparte

#: On: rulebook
labels.corner:
  source: Two values
  text: |-
    Dos valores

#: On: rulebook
labels.corner_note:
  source: Each has a number of points. Both count for your cause.
  text: |-
    Cada uno tiene sus puntos. Los dos cuentan para tu causa.

#: On: rulebook
labels.sum_note:
  source: Both numbers added. It decides between bids with the same number of cards.
  text: |-
    Los dos números sumados. Desempata ofertas con igual cantidad de cartas.

#: On: rulebook
labels.picture:
  source: Picture and name
  text: |-
    Dibujo y nombre

#: On: rulebook
labels.picture_note:
  source: Something that could help a cause. It does not change the rules.
  text: |-
    Algo que podría ayudar a una causa. No cambia las reglas.

#: On: rulebook
labels.fold_1:
  source: Fold
  text: |-
    Dobla

#: On: rulebook
labels.fold_1_note:
  source: Cut out the card. Fold both wings back, with the print outside.
  text: |-
    Recorta la carta. Dobla las dos solapas hacia atrás, con lo impreso por fuera.

#: On: rulebook
labels.fold_2:
  source: Fill
  text: |-
    Llena

#: On: rulebook
labels.fold_2_note:
  source: Under the table, put your bid inside. It may also stay empty.
  text: |-
    Mete tu oferta por debajo de la mesa. También puedes dejar la carta vacía.

#: On: rulebook
labels.fold_3:
  source: Close and lay down
  text: |-
    Cierra y coloca

#: On: rulebook
labels.fold_3_note:
  source: Lay it number up, on its wings. Full or empty, it looks the same.
  text: |-
    Ponla sobre las solapas, con el número arriba. Llena o vacía, se ve igual.

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    Mazo

#: On: rulebook
labels.your_hand:
  source: Your hand
  text: |-
    Tu mano

#: On: rulebook
labels.your_cause:
  source: Your cause
  text: |-
    Tu causa

#: On: rulebook
labels.your_screens:
  source: Your auction cards
  text: |-
    Tus cartas de subasta

#: On: rulebook
labels.noor:
  source: Noor
  same: yes
  text: |-
    Noor

#: On: rulebook
labels.leo:
  source: Leo
  same: yes
  text: |-
    Leo

#: On: rulebook
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.bid_facts:
  source: "{n, plural, one {# card} other {# cards}} · sum {sum} · highest number **{best}**"
  text: |-
    {n, plural, one {# carta} other {# cartas}} · suma {sum} · número más alto **{best}**

#: On: rulebook
labels.last_bids:
  source: To those who won nothing
  text: |-
    A quienes no ganaron nada

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    La idea

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.idea.text:
  source: |-
    You want to change the world. So does everyone else at the table, but each of you in a different way. One cause
    needs a loud voice. Another needs tools, or money, or many helping hands.

    In Koinè you have a secret **cause**: something that you work for. Groups of cards, called **lots**, are sold in
    auctions. You offer other cards for them, and your offer is your **bid**. What you give away may be just what someone
    else needs. **The first player to hold what their cause needs wins.**

    The game is for **{min_players} to {max_players} players or teams**, and works without much reading. Players will:

    - see that different causes need different things;
    - choose what to keep and what to give up;
    - guess what others want from what they do;
    - talk about how citizens get things done together.

    ![Koinè (say “koy-NAY”) comes from the Greek word for “shared”.](market)

    > [stopwatch] **In a hurry?** Read pages {page.cards} to {page.end}, and keep page {page.reference} open while you
    > play. If you are leading a group, see page {page.facilitator} too.
  text: |-
    Quieres cambiar el mundo. El resto de la mesa también, pero cada cual a su manera. Una causa necesita hacerse oír.
    Otra necesita herramientas, o dinero, o muchas manos que ayuden.

    En Koinè tienes una **causa** secreta: algo por lo que trabajas. Se subastan grupos de cartas, llamados **lotes**.
    Por ellos ofreces otras cartas: esa es tu **oferta**. Lo que tú das puede ser justo lo que le falta a otra persona.
    **Gana quien reúna primero lo que su causa necesita.**

    Pueden jugar **de {min_players} a {max_players} personas o equipos**, y no hace falta leer mucho. Quienes participan:

    - ven que cada causa necesita cosas distintas;
    - eligen qué conservar y qué ceder;
    - adivinan qué quieren los demás por lo que hacen;
    - hablan de cómo la ciudadanía logra cosas en común.

    ![Koinè (se dice «koiné») viene de la palabra griega que significa «común».](market)

    > [stopwatch] **¿Tienes prisa?** Lee las páginas {page.cards} a {page.end} y deja abierta la página {page.reference} al
    > jugar. Si guías a un grupo, mira también la página {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Qué hay en la caja

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.box.text:
  source: |-
    ![](parts-list)

    ## Fold the auction cards

    Each player has {lot_count} auction cards with one colour and animal. They are screens that close around a bid, so
    that nobody sees how large it is. Fold them along a ruler before your first game. You need no glue.

    ![](folding)

    ## The {value_count} values

    A **value** is a kind of help that a cause may need.

    ![](the-values)
  text: |-
    ![](parts-list)

    ## Dobla las cartas de subasta

    Cada persona tiene {lot_count} cartas de subasta de un mismo color y animal. Se cierran alrededor de la oferta, para que
    nadie vea su tamaño. Dóblalas con una regla antes de la primera partida. No hace falta pegamento.

    ![](folding)

    ## Los {value_count} valores

    Un **valor** es un tipo de ayuda que una causa puede necesitar.

    ![](the-values)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    Las cartas

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.cards.text:
  source: |-
    Every **Koinè card** gives points in two values. All values are equally common in the deck.

    ![](anatomy)

    Your **cause card** says which points you need. Add up each value over **all the cards in your hand**.

    - [at-least] **At least:** you need this many points, or more.
    - [at-most] **At most:** you may have this many points, or fewer. Zero is fine too.
    - Values that are not on your cause card do not matter.

    You cannot leave a card out of the count, or throw it away. To get rid of a card, bid it.

    ![Noor’s totals are below her hand. She meets her cause, and wins. Her Money does not matter.](winning-hand)
  text: |-
    Cada **carta Koinè** da puntos en dos valores. Todos los valores son igual de frecuentes en el mazo.

    ![](anatomy)

    Tu **carta de causa** dice qué puntos necesitas. Suma cada valor en **todas las cartas de tu mano**.

    - [at-least] **Al menos:** necesitas esos puntos o más.
    - [at-most] **Como máximo:** puedes tener esos puntos o menos. Cero también vale.
    - Los valores que no están en tu carta de causa no importan.

    No puedes dejar una carta sin contar ni descartarla. Para librarte de una carta, ofrécela.

    ![Debajo de las cartas de Noor están sus totales. Cumple su causa y gana. Su Dinero no importa.](winning-hand)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Preparación

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.setup.text:
  source: |-
    1. Lay the **position cards** in a row in the middle, in number order. Leave room below each one.
    2. Each player picks an animal and takes its **{lot_count} auction cards**.
    3. Mix the **cause cards** face down. Each player takes one and looks at it in secret. Put the others away unseen.
    4. Shuffle the **Koinè cards**. Deal **{start_cards}** to each player, face down. This is your **hand**. Show it to no one.
    5. The other cards are the face-down **draw pile**.

    ![A table for three, with the first lots dealt. The other players also have a cause and a hand.](table-setup)
  text: |-
    1. Pon las **cartas de posición** en fila en el centro, por orden de número. Deja espacio debajo de cada una.
    2. Cada persona elige un animal y toma sus **{lot_count} cartas de subasta**.
    3. Mezcla las **cartas de causa** boca abajo. Cada persona toma una y la mira en secreto. Guarda el resto sin mirarlas.
    4. Baraja las **cartas Koinè** y reparte **{start_cards}** a cada persona, boca abajo. Esa es tu **mano**. No se la muestres a nadie.
    5. Las demás cartas forman el **mazo**, boca abajo.

    ![Una mesa para tres, con los primeros lotes. Las otras personas también tienen causa y mano.](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Playing a turn
  text: |-
    Cómo se juega un turno

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
rulebook.turn.text:
  source: |-
    Everyone plays at the same time. A turn has three steps: deal, bid and award.

    ## 1. Deal the lots

    First, a player with an empty hand draws {empty_hand_cards, plural, one {# card} other {# cards}} from the draw pile.

    Then deal cards from the draw pile, face up, below each position card. It says how many to deal. The cards below
    one position card are a **lot**, and you win them all together. Cards left from the last turn stay where they are,
    and the new ones join them.

    > [light-bulb] **Why bid on an empty lot?** It will fill with the cards that players bid on the lot before it. It may
    > become the largest lot of the turn.

    ## 2. Bid in secret

    To **bid** is to offer cards from your hand for a lot. Put them inside your auction card with that lot’s number. Do this
    under the table, and keep the rest of your hand out of sight.

    - Bid any number of cards, on any of the lots. You may keep some cards, or all of them.
    - Lay down **all {lot_count}** auction cards, even the empty ones. An empty one is no bid, and cannot win.
    - When everyone is ready, bids cannot change.

    > [light-bulb] **You lose every card that you bid, even if you do not win the lot.** So bid cards that your cause does
    > not need. Watch what the others bid and take, too.

    ## 3. Award the lots

    Start with lot 1. Everyone opens their auction card for that lot only. The bid with the **most cards** wins. If the best
    bids have the same number of cards, add up all the numbers in each bid. If those sums are equal too, the highest single number wins.
    Players who are still tied share the lot.

    ![](tests)

    Then do these things, in order:

    1. **The winner takes the whole lot** into their hand. To share a lot, mix it face down and deal equal shares.
       Cards left over join the next lot.
    2. **All the cards that were bid join the next lot**, face up. The winner’s bid goes there too.
    3. **Check your cause.** If nobody has won the game, award the next lot in the same way.

    ![Bids move along the row, so a small lot can become a large one.](flow)

    **If nobody bids** on a lot, all its cards stay there for the next turn.

    **Cards bid on the last lot** go to the players who took no cards from any lot in this turn. Mix them face down and
    deal equal shares, then check causes again. If everyone took cards, these bids go to lot 1 for the next turn. Cards
    left over from sharing the last lot, or its bids, go to lot 1 too.

    If nobody has won, take back your auction cards and start a new turn.
  text: |-
    Todo el mundo juega a la vez. Un turno tiene tres pasos: repartir, ofrecer y entregar.

    ## 1. Reparte los lotes

    Primero, quien tenga la mano vacía roba {empty_hand_cards, plural, one {# carta} other {# cartas}} del mazo.

    Luego pon cartas del mazo, boca arriba, debajo de cada carta de posición. Cada una indica cuántas. Las cartas de una misma posición forman un **lote**, y se ganan todas juntas. Las que quedaron del turno anterior siguen en su lugar, y las
    nuevas se les suman.

    > [light-bulb] **¿Por qué ofrecer por un lote vacío?** Se llenará con las cartas ofrecidas por el lote anterior. Puede
    > acabar siendo el más grande del turno.

    ## 2. Ofrece en secreto

    Tu **oferta** son las cartas de tu mano que das por un lote. Mételas en tu carta de subasta con el número de ese lote.
    Hazlo bajo la mesa, sin dejar ver el resto de tu mano.

    - Ofrece las cartas que quieras, por los lotes que quieras. Puedes quedarte con algunas, o con todas.
    - Pon en la mesa **tus {lot_count}** cartas de subasta, incluso las vacías. Una vacía no es una oferta y no puede ganar.
    - Cuando todo el mundo termina, las ofertas ya no se cambian.

    > [light-bulb] **Pierdes todas las cartas que ofreces, aunque no ganes el lote.** Así que ofrece las que tu causa no
    > necesita. Fíjate también en qué ofrecen y qué se llevan los demás.

    ## 3. Entrega los lotes

    Empieza por el lote 1. Cada persona abre solo su carta de subasta de ese lote. Gana la oferta con **más cartas**. Si las
    mejores tienen igual cantidad, suma todos los números de cada una. Si las sumas también empatan, gana la que tenga el número más alto.
    Quienes sigan en empate comparten el lote.

    ![](tests)

    Después, en este orden:

    1. **Quien gana se lleva todo el lote** a su mano. Para compartir un lote, mézclalo boca abajo y repártelo a partes iguales.
       Las cartas que sobren pasan al lote siguiente.
    2. **Todas las cartas ofrecidas pasan al lote siguiente**, boca arriba. También las de la oferta ganadora.
    3. **Revisa tu causa.** Si nadie ha ganado la partida, entrega el lote siguiente del mismo modo.

    ![Las ofertas avanzan por la fila, y un lote pequeño puede volverse grande.](flow)

    **Si nadie ofrece nada** por un lote, todas sus cartas se quedan ahí para el próximo turno.

    **Las cartas ofrecidas por el último lote** van a quienes no se llevaron cartas de ningún lote en este turno. Mézclalas boca
    abajo, repártelas a partes iguales y que cada cual revise otra vez su causa. Si todo el mundo se llevó cartas, esas ofertas pasan al lote 1 del
    próximo turno. También pasan al lote 1 las que sobren al compartir el último lote o sus ofertas.

    Si nadie ha ganado, recupera tus cartas de subasta y empieza otro turno.

#: On: rulebook
rulebook.end.title:
  source: Winning
  text: |-
    Cómo se gana

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.end.text:
  source: |-
    After each lot, count your hand. Cards that are still inside an auction card do not count. If you meet **every line**
    of your cause, call “Koinè!” and show your cause and your hand. **You win at once.** Players who finish after the
    same lot share the win.

    **If the draw pile has too few cards to start a turn**, the game ends. A turn needs {turn_cards} cards, and more if a
    hand is empty. The player **closest to their cause** wins. Count the points that you still need for each
    [at-least] **At least** line. Add any points above your [at-most] **At most** line. For example, 2 too few and 3 too
    many make 5. The lowest total wins, and tied players share the win.
  text: |-
    Después de cada lote, cuenta los puntos de tu mano. No valen las cartas que siguen dentro de una carta de subasta. Si cumples **todas las líneas**
    de tu causa, di «¡Koinè!» y muestra tu causa y tu mano. **Ganas en el acto.** Quienes lo logren tras el mismo lote
    comparten la victoria.

    **Si el mazo no alcanza para empezar un turno**, la partida termina. Un turno necesita {turn_cards} cartas, y más si hay
    alguna mano vacía. Gana quien esté **más cerca de su causa**. Cuenta los puntos que te faltan en cada línea
    [at-least] **Al menos**. Suma los que te sobran en tu línea [at-most] **Como máximo**. Por ejemplo, 2 de menos y 3 de
    más son 5. Gana el total más bajo; si hay empate, se comparte la victoria.

#: On: rulebook
rulebook.example.title:
  source: An example turn
  text: |-
    Un turno de ejemplo

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
rulebook.example.text:
  source: |-
    Noor, Leo and Mei have played for a while. No cards were left from the last turn. They have dealt the lots and laid
    down their bids.

    **Lot 1 has {example_lot_1, plural, one {# card} other {# cards}}.** Mei bid one card. Noor and Leo bid three each, so one of them will win:

    ![](tie-example)

    Each bid adds up to {tie_sum}, so they are tied again. Noor’s {noor_best} beats Leo’s {leo_best}, and she takes the lot. All seven cards
    that were bid move to lot 2.

    **Lot 2 now has {example_lot_2} cards.** Mei bid two weak cards and Leo bid one strong card. More cards always win, so Mei takes
    the lot. She even gets back the card that she bid on lot 1. The three cards that were bid move to lot 3.

    **Lot 3 now has {example_lot_3} cards.** Nobody bid on it. The cards stay, and next turn’s cards will join them.

    **Lot 4 has {example_lot_4, plural, one {# card} other {# cards}}.** Only Noor bid, with one card, so she takes the lot. Leo has won nothing in this turn,
    so he gets the card that she bid.

    They checked their causes after each lot, but nobody called “Koinè!”. A new turn begins.
  text: |-
    Noor, Leo y Mei llevan un rato jugando. No quedaron cartas del turno anterior. Ya han repartido los lotes y hecho
    sus ofertas.

    **El lote 1 tiene {example_lot_1, plural, one {# carta} other {# cartas}}.** Mei ofreció una carta. Noor y Leo ofrecieron tres cada uno, así que ganará uno de los dos:

    ![](tie-example)

    Cada oferta suma {tie_sum}: otro empate. El {noor_best} de Noor supera al {leo_best} de Leo, y ella se lleva el lote. Las siete cartas
    ofrecidas pasan al lote 2.

    **El lote 2 tiene ahora {example_lot_2} cartas.** Mei ofreció dos cartas débiles, y Leo, una fuerte. Siempre gana quien ofrece más cartas, así que Mei se lleva
    el lote. Hasta recupera la que ofreció por el lote 1. Las tres cartas ofrecidas pasan al lote 3.

    **El lote 3 tiene ahora {example_lot_3} cartas.** Nadie ofreció nada. Las cartas se quedan, y se les sumarán las del próximo turno.

    **El lote 4 tiene {example_lot_4, plural, one {# carta} other {# cartas}}.** Solo Noor hizo una oferta, de una carta, y se lleva el lote. Leo no ha ganado nada en este turno,
    así que recibe la carta que ella ofreció.

    Revisaron sus causas después de cada lote, pero nadie dijo «¡Koinè!». Empieza otro turno.

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Consulta rápida

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
rulebook.reference.text:
  source: |-
    **Set up.** Take {lot_count} auction cards, a secret cause and {start_cards} Koinè cards. Then repeat these steps.

    1. **Deal** the lots, face up. With an empty hand, first draw {empty_hand_cards, plural, one {# card} other {# cards}}.
    2. **Bid** in secret, inside your auction cards. Lay down all of them, even empty ones.
    3. **Award** the lots in order. The best bid takes the lot, and all bids join the next lot.

    ![](flow)

    **Who wins the lot?** Go to the next test only if the best bids are tied.

    ![](tests)

    - **No bid:** the lot stays for the next turn. **Left over from sharing:** the cards join the next lot.
    - **Bids on the last lot** go to the players who won nothing. If there are none, they go to lot 1.
    - **After each lot**, count your whole hand, without your bids. Meet your cause and you win.
    - **Too few cards for a turn:** the game ends. Add the points that you still need to any points above your limit.
      The lowest total wins.

    ![](all-causes)
  text: |-
    **Preparación.** Toma {lot_count} cartas de subasta, una causa secreta y {start_cards, plural, one {# carta} other {# cartas}} Koinè. Luego repite estos pasos.

    1. **Reparte** los lotes, boca arriba. Con la mano vacía, roba antes {empty_hand_cards, plural, one {# carta} other {# cartas}}.
    2. **Ofrece** en secreto, dentro de tus cartas de subasta. Ponlas todas, incluso las vacías.
    3. **Entrega** los lotes en orden. La mejor oferta se lleva el lote, y todas las ofertas pasan al siguiente.

    ![](flow)

    **¿Quién gana el lote?** Pasa al criterio siguiente solo si las mejores ofertas empatan.

    ![](tests)

    - **Sin ofertas:** el lote queda para el próximo turno. **Si sobran cartas al compartir:** pasan al lote siguiente.
    - **Las ofertas por el último lote** van a quienes no ganaron nada. Si no hay nadie, al lote 1.
    - **Tras cada lote**, cuenta toda tu mano, sin tus ofertas. Si cumples tu causa, ganas.
    - **Faltan cartas para un turno:** fin de la partida. Suma los puntos que te faltan y los que pasan de tu límite.
      Gana el total más bajo.

    ![](all-causes)

#: On: rulebook
rulebook.solo.title:
  source: Playing alone
  text: |-
    En solitario

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
rulebook.solo.text:
  source: |-
    *This solo game is our own addition. The original allows one player, but gives no rules for it.*

    Set up for one player. The draw pile is your **rival**. Meet your cause within **{solo_turns} turns** to win.
    All the usual rules apply, with these changes:

    1. Make all your bids first. As you award each lot, turn over **{rival_cards, plural, one {# card} other {# cards}}** from the draw pile. That is the
       rival’s bid. The rival bids on every lot, even if you do not.
    2. Cards that the rival wins, or gets from a shared lot, leave the game. The rival’s bids move on, just like yours.
    3. If you won nothing in a turn, you get all the cards bid on the last lot. If you did win cards, those bids leave the game.

    For an easier game, allow {solo_easy} turns. For a hard one, allow only {solo_hard}.
  text: |-
    *Este modo es un añadido nuestro. El original admite una sola persona, pero no da reglas para ello.*

    Prepara el juego para una persona. El mazo es tu **rival**. Para ganar, cumple tu causa en **{solo_turns, plural, one {# turno} other {# turnos}}** como máximo.
    Valen todas las reglas normales, con estos cambios:

    1. Haz primero todas tus ofertas. Al entregar cada lote, descubre **{rival_cards, plural, one {# carta} other {# cartas}}** del mazo. Esa es la
       oferta del rival, que ofrece por todos los lotes, aunque tú no lo hagas.
    2. Las cartas que el rival gana, o recibe de un lote compartido, salen del juego. Sus ofertas avanzan igual que las tuyas.
    3. Si no ganaste nada en un turno, recibes todas las cartas ofrecidas por el último lote. Si ganaste cartas, esas ofertas salen del juego.

    Para una partida más fácil, date {solo_easy} turnos. Para una difícil, solo {solo_hard}.

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Para quien facilita

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.facilitator.text:
  source: |-
    ## Before and during the game

    - Print one kit for each table, and fold the auction cards beforehand. Plan about 45 minutes: a short explanation, a
      game, and a talk. A second game shows players how much they have learned.
    - With more than {max_players} people at a table, play in teams. A team shares one hand and one cause, and must agree on its bids.
    - Play one practice turn with open cards. Show how the bids on lot 1 become the prize of lot 2. Then set up again.
    - Give young players paper for adding up. They can also count the small symbols at the foot of each card.
    - Read all the causes aloud first. Here, hackers are people who explore and improve technology, and globalists
      are people who want countries to work together. Some players may have heard these words as insults.
    - A cause is a role, and nobody has to agree with theirs. Its numbers serve the game: they do not describe real groups.

    ## Questions for afterwards

    1. What was your plan? When did you have to change it?
    2. Could you guess another player’s cause? How did you know?
    3. Did a card that you gave up help someone else? What could real groups swap or share?
    4. If you never bid, you get very little. Is that true in a school, a town or a democracy too?
    5. Most causes have an upper limit. When can more money or more technology harm a cause?
    6. Those who won nothing got the last bids. Was that fair? Who helps such people in real life?
    7. Think of a cause that you care about. Draw its card: what does it need, and who could give it?
  text: |-
    ## Antes de jugar y durante la partida

    - Imprime un juego por mesa y dobla antes las cartas de subasta. Calcula unos 45 minutos: una breve explicación, una
      partida y una conversación. Una segunda partida muestra al grupo cuánto ha aprendido.
    - Con más de {max_players} personas en una mesa, forma equipos. Cada equipo comparte una mano y una causa, y debe acordar sus ofertas.
    - Juega un turno de prueba con las cartas a la vista. Muestra cómo las ofertas por el lote 1 se vuelven el premio del lote 2. Luego prepara todo de nuevo.
    - Da papel a niñas y niños para sumar, o que cuenten los símbolos al pie de cada carta.
    - Lee primero todas las causas en voz alta. Aquí, hackers son quienes exploran y mejoran la tecnología, y globalistas,
      quienes quieren que los países cooperen. Puede que alguien haya oído estas palabras como insultos.
    - Una causa es un rol, y nadie tiene que estar de acuerdo con la suya. Sus números sirven al juego: no describen a grupos reales.

    ## Preguntas para después

    1. ¿Cuál era tu plan? ¿Cuándo tuviste que cambiarlo?
    2. ¿Adivinaste la causa de otra persona? ¿Cómo lo supiste?
    3. ¿Ayudó a alguien una carta que cediste? ¿Qué podrían intercambiar o compartir grupos reales?
    4. Si nunca ofreces nada, recibes muy poco. ¿Es así en una escuela, ciudad o democracia?
    5. Casi todas las causas tienen un límite máximo. ¿Cuándo perjudica a una causa tener más dinero o más tecnología?
    6. Quienes no ganaron nada recibieron las últimas ofertas. ¿Fue justo? ¿Quién ayuda a esas personas en la vida real?
    7. Piensa en una causa que te importe. Dibuja su carta: ¿qué necesita y quién podría dárselo?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Créditos y cambios

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.credits.text:
  source: |-
    *Koinè* was designed by **Beniamino Sidoti**, with artwork by Paolo Vallergera (Scribabs) and Paola Rizzi as game
    consultant. It was published by the project **ShareEU** (609162-CITIZ-1-2019-1-PL-CITIZ-REMEM), led by Elżbieta Mach
    at the Jagiellonian University, with Matej Bel University and the University of L’Aquila. The EU’s Europe for
    Citizens programme helped to fund it.

    This is an **independent edition** with its own wording, cards and design. The designers and publishers have not
    endorsed it. **The original states no licence**, and we grant no rights in it. Only our own wording and design are
    offered under **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    A language model wrote this edition. It has not been playtested by people, and the solo game was tried only in a
    computer simulation. The players in the examples are invented.

    ## Where it departs from the original

    - The original rulebook does not list its cards. Our {deck_size} cards, with their numbers, names and pictures, are new. So
      are the animals, and the line that describes each cause. The causes’ numbers are unchanged.
    - Bids go inside folded auction cards, not under flat ones. Causes are picked face down.
    - Won cards join your hand. A cause counts your whole hand, but not your bids. You check it after each lot, and
      players who finish together share the win.
    - Shared cards are dealt at random. Cards from the last lot that nobody can take go to the next turn’s first lot.
    - A player who starts a turn with an empty hand draws from the pile.
    - We added the ending for a draw pile that runs out, and the solo game.
    - The example of a tie is new, to fit our deck.
  text: |-
    *Koinè* es un diseño de **Beniamino Sidoti**, con ilustraciones de Paolo Vallergera (Scribabs) y la asesoría de Paola
    Rizzi. Lo publicó el proyecto **ShareEU** (609162-CITIZ-1-2019-1-PL-CITIZ-REMEM), dirigido por Elżbieta Mach
    en la Universidad Jaguelónica, con la Universidad Matej Bel y la Universidad de L’Aquila. Lo cofinanció el programa
    Europa con los Ciudadanos, de la UE.

    Esta es una **edición independiente**, con textos, cartas y diseño propios, sin el aval de quienes lo diseñaron y
    publicaron. **El original no indica ninguna licencia**, y no concedemos derechos sobre él. Solo nuestros textos y nuestro diseño se
    ofrecen bajo **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Un modelo de lenguaje escribió esta edición. No se ha probado en partidas con personas, y el modo en solitario solo se ensayó en una
    simulación informática. Las personas de los ejemplos son inventadas.

    ## En qué se aparta del original

    - El reglamento original no enumera sus cartas. Nuestras {deck_size} cartas, con sus números, nombres y dibujos, son nuevas. También
      los animales y la frase que describe cada causa. Los números de las causas no cambian.
    - Las ofertas van dentro de cartas de subasta dobladas, no debajo de cartas planas. Las causas se eligen boca abajo.
    - Las cartas ganadas van a tu mano. Para la causa cuenta toda tu mano, pero no tus ofertas. Se revisa tras cada lote, y
      quienes la cumplen a la vez comparten la victoria.
    - Las cartas compartidas se reparten al azar. Las del último lote que nadie puede llevarse pasan al primer lote del turno siguiente.
    - Quien empieza un turno con la mano vacía roba del mazo.
    - Añadimos el final por mazo agotado y el modo en solitario.
    - El ejemplo de empate es nuevo, adaptado a nuestro mazo.
