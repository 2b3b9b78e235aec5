#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# International French. A no-break space (U+00A0) stands before : ; ? ! and inside « ».
# Players are « vous ». The words are simple, as children from 8 play it.
# The title and the names of people stay.
language: fr
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  cause: cause
  value: valeur
  lot: lot
  auction: enchère
  auction card: carte Enchère
  number on a card: chiffre
  wing: rabat
  bid: mise, miser
  award: attribuer
  position card: carte Emplacement
  hand: main
  draw pile: pioche
  deal: distribuer, poser
  turn: tour
  sum: somme
  tie: égalité
  share: partager
  at least: au moins
  at most: au plus
  meet a cause: accomplir sa cause
  rival: adversaire
  People: Personnes
  Money: Argent
  Ideas: Idées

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
    Misez ce dont vous pouvez vous passer. Gagnez ce qu’il faut à votre cause.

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
    15–20 min

#: On: rulebook
game.age:
  source: "8+"
  text: |-
    Dès 8 ans

#: On: rulebook
game.credit:
  source: An independent edition of the game by Beniamino Sidoti (ShareEU).
  text: |-
    Édition indépendante du jeu de Beniamino Sidoti (ShareEU).

#: On: printing guide
game.bring.ruler:
  source: A ruler, to fold the auction cards on their dashed lines
  text: |-
    Une règle, pour plier les cartes Enchère sur leurs pointillés

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for adding up
  text: |-
    Un crayon et du papier, pour les additions

#: On: rulebook, printing guide
game.components.cards.title:
  source: Koinè cards
  text: |-
    Cartes Koinè

#: On: rulebook
game.components.cards.note:
  source: You bid with them, and you collect them.
  text: |-
    Vous les misez et vous les collectionnez.

#: On: cards (walkie-talkies)
deck.walkie-talkies.title:
  source: Walkie-talkies
  text: |-
    Talkies-walkies

#: On: cards (podcast)
deck.podcast.title:
  source: Podcast
  same: yes
  text: |-
    Podcast

#: On: cards (radio-station)
deck.radio-station.title:
  source: Radio station
  text: |-
    Station de radio

#: On: cards (chat-with-neighbours)
deck.chat-with-neighbours.title:
  source: Chat with neighbours
  text: |-
    Café entre voisins

#: On: cards (street-choir)
deck.street-choir.title:
  source: Street choir
  text: |-
    Chorale de rue

#: On: cards (big-march)
deck.big-march.title:
  source: Big march
  text: |-
    Grande marche

#: On: cards (letters-to-every-home)
deck.letters-to-every-home.title:
  source: Letters to every home
  text: |-
    Une lettre par foyer

#: On: cards (printed-signs)
deck.printed-signs.title:
  source: Printed signs
  text: |-
    Pancartes imprimées

#: On: cards (advert-on-tv)
deck.advert-on-tv.title:
  source: Advert on TV
  text: |-
    Publicité à la télé

#: On: cards (clever-slogan)
deck.clever-slogan.title:
  source: Clever slogan
  text: |-
    Slogan malin

#: On: cards (wall-painting)
deck.wall-painting.title:
  source: Wall painting
  text: |-
    Fresque murale

#: On: cards (our-own-newspaper)
deck.our-own-newspaper.title:
  source: Our own newspaper
  text: |-
    Notre journal

#: On: cards (shared-phone)
deck.shared-phone.title:
  source: Shared phone
  text: |-
    Téléphone partagé

#: On: cards (video-camera)
deck.video-camera.title:
  source: Video camera
  text: |-
    Caméra

#: On: cards (internet-for-all)
deck.internet-for-all.title:
  source: Internet for all
  text: |-
    Internet pour tous

#: On: cards (tool-library)
deck.tool-library.title:
  source: Tool library
  text: |-
    Prêt d’outils

#: On: cards (repair-cafe)
deck.repair-cafe.title:
  source: Repair café
  text: |-
    Atelier de réparation

#: On: cards (computer-club)
deck.computer-club.title:
  source: Computer club
  text: |-
    Club informatique

#: On: cards (delivery-bike)
deck.delivery-bike.title:
  source: Delivery bike
  text: |-
    Vélo de livraison

#: On: cards (solar-roof)
deck.solar-roof.title:
  source: Solar roof
  text: |-
    Toit solaire

#: On: cards (wind-turbine)
deck.wind-turbine.title:
  source: Wind turbine
  text: |-
    Éolienne

#: On: cards (microscope)
deck.microscope.title:
  source: Microscope
  same: yes
  text: |-
    Microscope

#: On: cards (home-made-robot)
deck.home-made-robot.title:
  source: Home-made robot
  text: |-
    Robot fait maison

#: On: cards (science-lab)
deck.science-lab.title:
  source: Science lab
  text: |-
    Laboratoire

#: On: cards (knock-on-doors)
deck.knock-on-doors.title:
  source: Knock on doors
  text: |-
    Porte-à-porte

#: On: cards (theatre-group)
deck.theatre-group.title:
  source: Theatre group
  text: |-
    Troupe de théâtre

#: On: cards (town-meeting)
deck.town-meeting.title:
  source: Town meeting
  text: |-
    Réunion publique

#: On: cards (bus-full-of-helpers)
deck.bus-full-of-helpers.title:
  source: Bus full of helpers
  text: |-
    Bus de bénévoles

#: On: cards (building-crew)
deck.building-crew.title:
  source: Building crew
  text: |-
    Équipe de chantier

#: On: cards (rescue-team)
deck.rescue-team.title:
  source: Rescue team
  text: |-
    Équipe de secours

#: On: cards (shared-lunch)
deck.shared-lunch.title:
  source: Shared lunch
  text: |-
    Repas partagé

#: On: cards (football-club)
deck.football-club.title:
  source: Football club
  text: |-
    Club de football

#: On: cards (street-festival)
deck.street-festival.title:
  source: Street festival
  text: |-
    Fête de rue

#: On: cards (book-club)
deck.book-club.title:
  source: Book club
  text: |-
    Club de lecture

#: On: cards (community-garden)
deck.community-garden.title:
  source: Community garden
  text: |-
    Jardin collectif

#: On: cards (youth-council)
deck.youth-council.title:
  source: Youth council
  text: |-
    Conseil des jeunes

#: On: cards (film-night)
deck.film-night.title:
  source: Film night
  text: |-
    Soirée cinéma

#: On: cards (charity-concert)
deck.charity-concert.title:
  source: Charity concert
  text: |-
    Concert solidaire

#: On: cards (famous-supporter)
deck.famous-supporter.title:
  source: Famous supporter
  text: |-
    Soutien d’une vedette

#: On: cards (sell-old-gadgets)
deck.sell-old-gadgets.title:
  source: Sell old gadgets
  text: |-
    Vente de vieux appareils

#: On: cards (online-shop)
deck.online-shop.title:
  source: Online shop
  text: |-
    Boutique en ligne

#: On: cards (online-donations)
deck.online-donations.title:
  source: Online donations
  text: |-
    Dons en ligne

#: On: cards (cake-sale)
deck.cake-sale.title:
  source: Cake sale
  text: |-
    Vente de gâteaux

#: On: cards (charity-run)
deck.charity-run.title:
  source: Charity run
  text: |-
    Course solidaire

#: On: cards (members-savings)
deck.members-savings.title:
  source: Members’ savings
  text: |-
    Épargne des membres

#: On: cards (lemonade-stand)
deck.lemonade-stand.title:
  source: Lemonade stand
  text: |-
    Stand de limonade

#: On: cards (prize-for-a-project)
deck.prize-for-a-project.title:
  source: Prize for a project
  text: |-
    Projet récompensé

#: On: cards (help-from-city-hall)
deck.help-from-city-hall.title:
  source: Help from city hall
  text: |-
    Aide de la mairie

#: On: cards (good-question)
deck.good-question.title:
  source: Good question
  text: |-
    Bonne question

#: On: cards (comic-strip)
deck.comic-strip.title:
  source: Comic strip
  text: |-
    Bande dessinée

#: On: cards (inspiring-story)
deck.inspiring-story.title:
  source: Inspiring story
  text: |-
    Histoire inspirante

#: On: cards (paper-model)
deck.paper-model.title:
  source: Paper model
  text: |-
    Maquette en papier

#: On: cards (map-of-problems)
deck.map-of-problems.title:
  source: Map of problems
  text: |-
    Carte des problèmes

#: On: cards (new-invention)
deck.new-invention.title:
  source: New invention
  text: |-
    Nouvelle invention

#: On: cards (grandmas-advice)
deck.grandmas-advice.title:
  source: Grandma’s advice
  text: |-
    Conseil de grand-mère

#: On: cards (wise-teacher)
deck.wise-teacher.title:
  source: Wise teacher
  text: |-
    Professeur avisé

#: On: cards (thinking-together)
deck.thinking-together.title:
  source: Thinking together
  text: |-
    Réfléchir ensemble

#: On: cards (use-it-again)
deck.use-it-again.title:
  source: Use it again
  text: |-
    Tout réutiliser

#: On: cards (smart-budget)
deck.smart-budget.title:
  source: Smart budget
  text: |-
    Budget bien pensé

#: On: cards (plan-for-the-future)
deck.plan-for-the-future.title:
  source: Plan for the future
  text: |-
    Plan pour l’avenir

#: On: rulebook, printing guide
game.components.causes.title:
  source: Cause cards
  text: |-
    Cartes Cause

#: On: rulebook
game.components.causes.note:
  source: Each shows a secret goal.
  text: |-
    Chacune porte un objectif secret.

#: On: causes (environmentalists), rulebook
causes.environmentalists.title:
  source: Environmentalists
  text: |-
    Écologistes

#: On: causes (environmentalists)
causes.environmentalists.text:
  source: We protect the air, the water and the land that all life needs.
  text: |-
    Nous protégeons l’air, l’eau et la terre, dont toute vie dépend.

#: On: causes (globalists), rulebook
causes.globalists.title:
  source: Globalists
  text: |-
    Mondialistes

#: On: causes (globalists)
causes.globalists.text:
  source: Big problems cross borders, so countries must solve them together.
  text: |-
    Les grands problèmes ignorent les frontières : les pays doivent s’unir.

#: On: causes (animal-rights), rulebook
causes.animal-rights.title:
  source: Animal rights activists
  text: |-
    Défenseurs des animaux

#: On: causes (animal-rights)
causes.animal-rights.text:
  source: Animals feel pain and fear. They cannot speak up, so we do.
  text: |-
    Les animaux ressentent la douleur et la peur. Sans voix, ils ont besoin de la nôtre.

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
    Chacun doit être libre d’étudier, de réparer et de partager la technologie.

#: On: causes (human-rights), rulebook
causes.human-rights.title:
  source: Human rights activists
  text: |-
    Défenseurs des droits humains

#: On: causes (human-rights)
causes.human-rights.text:
  source: No matter who you are, you deserve freedom and fair treatment.
  text: |-
    Qui que vous soyez, vous avez droit à la liberté et à l’équité.

#: On: causes (pacifists), rulebook
causes.pacifists.title:
  source: Pacifists
  text: |-
    Pacifistes

#: On: causes (pacifists)
causes.pacifists.text:
  source: Conflicts should end with words, and never with weapons.
  text: |-
    Les conflits doivent se régler par les mots, jamais par les armes.

#: On: rulebook, printing guide
game.components.positions.title:
  source: Position cards
  text: |-
    Cartes Emplacement

#: On: rulebook
game.components.positions.note:
  source: They show where cards are offered.
  text: |-
    Elles indiquent où poser les lots.

#: On: rulebook, printing guide
game.components.auction-cards.title:
  source: Auction cards
  text: |-
    Cartes Enchère

#: On: rulebook
game.components.auction-cards.note:
  source: Folded screens that hide your bids.
  text: |-
    Pliées, elles cachent vos mises.

#: On: auction-cards (4 pieces)
teams.fox.title:
  source: Red Fox
  text: |-
    Renard rouge

#: On: auction-cards (4 pieces)
teams.owl.title:
  source: Purple Owl
  text: |-
    Hibou violet

#: On: auction-cards (4 pieces)
teams.turtle.title:
  source: Teal Turtle
  text: |-
    Tortue turquoise

#: On: auction-cards (4 pieces)
teams.elephant.title:
  source: Brown Elephant
  text: |-
    Éléphant brun

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.communication.title:
  source: Communication
  same: yes
  text: |-
    Communication

#: On: rulebook
values.communication.text:
  source: Ways to tell others and to be heard.
  text: |-
    Des moyens d’informer et de se faire entendre.

#: On: cards (24 pieces), causes (environmentalists, globalists, hackers), rulebook
values.technology.title:
  source: Technology
  text: |-
    Technologie

#: On: rulebook
values.technology.text:
  source: Tools and machines that do the job.
  text: |-
    Des outils et des machines pour agir.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.people.title:
  source: People
  text: |-
    Personnes

#: On: rulebook
values.people.text:
  source: Friends and helpers who give their time.
  text: |-
    Des amis et des bénévoles qui donnent leur temps.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.money.title:
  source: Money
  text: |-
    Argent

#: On: rulebook
values.money.text:
  source: What pays for the things you need.
  text: |-
    De quoi payer ce qu’il vous faut.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.ideas.title:
  source: Ideas
  text: |-
    Idées

#: On: rulebook
values.ideas.text:
  source: Knowledge and new ways of thinking.
  text: |-
    Du savoir et de nouvelles façons de penser.

#: On: cards (60 pieces), rulebook
labels.sum_n:
  source: Sum {n}
  text: |-
    Somme {n}

#: On: causes (6 pieces), rulebook
labels.cause:
  source: Cause
  same: yes
  text: |-
    Cause

#: On: causes (6 pieces)
labels.secret:
  source: Keep it secret
  text: |-
    À garder secrète

#: On: causes (6 pieces), rulebook
labels.at_least:
  source: At least
  text: |-
    Au moins

#: On: causes (5 pieces), rulebook
labels.at_most:
  source: At most
  text: |-
    Au plus

#: On: positions (4 pieces)
#: a lot is a group of cards that is sold at an auction.
labels.lot:
  source: Lot
  same: yes
  text: |-
    Lot

#: On: positions (4 pieces)
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.deal_n:
  source: "{n, plural, =0 {Deal no cards} one {Deal # card} other {Deal # cards}}"
  text: |-
    {n, plural, =0 {Ne posez rien} one {Posez # carte} other {Posez # cartes}}

#: On: positions (1, 2, 3)
labels.bids_move:
  source: Cards bid here join lot {n}.
  text: |-
    Les cartes misées ici rejoignent le lot {n}.

#: On: positions (4)
labels.bids_last:
  source: Cards bid here go to the players who won nothing.
  text: |-
    Les cartes misées ici vont à ceux qui n’ont rien gagné.

#: On: auction-cards (16 pieces)
#: the lot's number stands below these words, and ends the sentence.
labels.bid_for:
  source: My bid for lot
  text: |-
    Ma mise pour le lot

#: On: auction-cards (16 pieces)
labels.fold:
  source: Do not cut the dashed lines. Fold both wings back, and hide your bid inside.
  text: |-
    Ne coupez pas les pointillés. Pliez les deux rabats en arrière et cachez-y votre mise.

#: On: auction-cards (16 pieces)
labels.who_wins:
  source: Who wins the lot?
  text: |-
    Qui gagne le lot ?

#: On: auction-cards (16 pieces), rulebook
labels.most_cards:
  source: Most cards
  text: |-
    Le plus de cartes

#: On: auction-cards (16 pieces), rulebook
labels.highest_sum:
  source: Highest sum
  text: |-
    La plus grande somme

#: On: auction-cards (16 pieces), rulebook
labels.highest_number:
  source: Highest single number
  text: |-
    Le plus gros chiffre

#: On: auction-cards (16 pieces), rulebook
labels.share:
  source: "Still tied: share"
  text: |-
    Sinon : partage

#: On: rulebook
labels.corner:
  source: Two values
  text: |-
    Deux valeurs

#: On: rulebook
labels.corner_note:
  source: Each has a number of points. Both count for your cause.
  text: |-
    Chacune a son nombre de points. Les deux comptent pour votre cause.

#: On: rulebook
labels.sum_note:
  source: Both numbers added. It decides between bids with the same number of cards.
  text: |-
    Le total des deux chiffres. Il départage les mises qui ont autant de cartes.

#: On: rulebook
labels.picture:
  source: Picture and name
  text: |-
    Image et nom

#: On: rulebook
labels.picture_note:
  source: Something that could help a cause. It does not change the rules.
  text: |-
    Ce qui pourrait aider une cause. Sans effet sur les règles.

#: On: rulebook
labels.fold_1:
  source: Fold
  text: |-
    Pliez

#: On: rulebook
labels.fold_1_note:
  source: Cut out the card. Fold both wings back, with the print outside.
  text: |-
    Découpez la carte. Pliez les deux rabats en arrière, face imprimée à l’extérieur.

#: On: rulebook
labels.fold_2:
  source: Fill
  text: |-
    Remplissez

#: On: rulebook
labels.fold_2_note:
  source: Under the table, put your bid inside. It may also stay empty.
  text: |-
    Sous la table, glissez-y votre mise. La carte peut aussi rester vide.

#: On: rulebook
labels.fold_3:
  source: Close and lay down
  text: |-
    Fermez et posez

#: On: rulebook
labels.fold_3_note:
  source: Lay it number up, on its wings. Full or empty, it looks the same.
  text: |-
    Posez-la sur ses rabats, numéro visible. Pleine ou vide, elle a le même aspect.

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    Pioche

#: On: rulebook
labels.your_hand:
  source: Your hand
  text: |-
    Votre main

#: On: rulebook
labels.your_cause:
  source: Your cause
  text: |-
    Votre cause

#: On: rulebook
labels.your_screens:
  source: Your auction cards
  text: |-
    Vos cartes Enchère

#: On: rulebook
labels.noor:
  source: Noor
  same: yes
  text: |-
    Noor

#: On: rulebook
labels.leo:
  source: Leo
  text: |-
    Léo

#: On: rulebook
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.bid_facts:
  source: "{n, plural, one {# card} other {# cards}} · sum {sum} · highest number **{best}**"
  text: |-
    {n, plural, one {# carte} other {# cartes}} · somme {sum} · plus gros chiffre **{best}**

#: On: rulebook
labels.last_bids:
  source: To those who won nothing
  text: |-
    À ceux qui n’ont rien gagné

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Le principe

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
    Vous voulez changer le monde. Les autres aussi, mais chacun à sa façon. Une cause a besoin d’une voix forte. Une autre a besoin d’outils, d’argent ou de nombreux bras.

    Dans Koinè, vous avez une **cause** secrète : ce pour quoi vous agissez. Des groupes de cartes, les **lots**, sont vendus aux enchères. Vous offrez d’autres cartes en échange : c’est votre **mise**. Ce que vous cédez est peut-être juste ce qui manque à quelqu’un d’autre. **Le premier à réunir ce qu’il faut à sa cause gagne.**

    Le jeu réunit **{min_players} à {max_players} joueurs ou équipes**, et il y a peu à lire. Il permet de :

    - voir que chaque cause a ses propres besoins ;
    - choisir quoi garder et quoi céder ;
    - deviner ce que veulent les autres d’après leurs actes ;
    - parler de la façon dont les citoyens agissent ensemble.

    ![Koinè (dites « koï-nè ») vient du mot grec qui signifie « commun ».](market)

    > [stopwatch] **Peu de temps ?** Lisez les pages {page.cards} à {page.end} et gardez la page {page.reference} sous les yeux. Si vous animez un groupe, voyez aussi la page {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Contenu de la boîte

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

    ## Pliez les cartes Enchère

    Chaque joueur a {lot_count} cartes Enchère, avec sa couleur et son animal. Elles se referment sur une mise, pour que personne n’en voie la taille. Pliez-les le long d’une règle avant la première partie. Pas besoin de colle.

    ![](folding)

    ## Les {value_count} valeurs

    Une **valeur** est une forme d’aide dont une cause peut avoir besoin.

    ![](the-values)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    Les cartes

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
    Chaque **carte Koinè** donne des points dans deux valeurs. Toutes les valeurs reviennent aussi souvent les unes que les autres.

    ![](anatomy)

    Votre **carte Cause** indique les points qu’il vous faut. Faites le total de chaque valeur sur **toutes les cartes de votre main**.

    - [at-least] **Au moins :** il vous faut ce nombre de points, ou plus.
    - [at-most] **Au plus :** vous pouvez avoir ce nombre de points, ou moins. Zéro convient aussi.
    - Les valeurs absentes de votre carte Cause sont sans importance.

    Vous ne pouvez ni ignorer une carte ni la jeter. Pour vous en débarrasser, misez-la.

    ![Les totaux de Noor sont sous ses cartes. Elle accomplit sa cause et gagne. Son Argent est sans importance.](winning-hand)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Mise en place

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
    1. Alignez les **cartes Emplacement** au centre, dans l’ordre des numéros. Laissez de la place sous chacune.
    2. Chaque joueur choisit un animal et prend ses **{lot_count} cartes Enchère**.
    3. Mélangez les **cartes Cause**, face cachée. Chacun en prend une et la lit en secret. Rangez les autres sans les regarder.
    4. Mélangez les **cartes Koinè**. Distribuez-en **{start_cards}** à chacun, face cachée. C’est votre **main** : ne la montrez à personne.
    5. Les autres cartes forment la **pioche**, face cachée.

    ![Une table de trois, avec les premiers lots. Les autres joueurs ont aussi une cause et une main.](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Playing a turn
  text: |-
    Déroulement d’un tour

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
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
    Tout le monde joue en même temps. Un tour compte trois étapes : poser, miser et attribuer.

    ## 1. Posez les lots

    D’abord, tout joueur qui a la main vide pioche {empty_hand_cards, plural, one {# carte} other {# cartes}}.

    Puis posez des cartes de la pioche, face visible, sous chaque carte Emplacement, qui en indique le nombre. Les cartes d’un emplacement forment un **lot** : on les gagne toutes ensemble. Celles qui restent du tour précédent ne bougent pas, et les nouvelles s’y ajoutent.

    > [light-bulb] **Pourquoi miser sur un lot vide ?** Il se remplira des cartes misées sur le lot précédent. Il peut devenir le plus gros du tour.

    ## 2. Misez en secret

    **Miser**, c’est offrir des cartes de votre main pour un lot. Glissez-les dans la carte Enchère qui porte le numéro de ce lot. Faites-le sous la table, et cachez le reste de votre main.

    - Misez autant de cartes que vous voulez, sur les lots de votre choix. Vous pouvez en garder, ou même tout garder.
    - Posez **vos {lot_count}** cartes Enchère, même vides. Une carte vide n’est pas une mise et ne peut pas gagner.
    - Quand tout le monde est prêt, les mises ne changent plus.

    > [light-bulb] **Toute carte misée est perdue, même si vous ne gagnez pas le lot.** Misez donc les cartes inutiles à votre cause. Observez aussi ce que les autres misent et prennent.

    ## 3. Attribuez les lots

    Commencez par le lot 1. Chacun ouvre sa carte Enchère, pour ce lot seulement. La mise qui a **le plus de cartes** gagne. Si les meilleures mises en ont autant, additionnez tous les chiffres de chacune. Si les sommes sont égales aussi, la mise qui contient le plus gros chiffre gagne. Les joueurs encore à égalité partagent le lot.

    ![](tests)

    Ensuite, dans l’ordre :

    1. **Le gagnant prend tout le lot** dans sa main. Pour partager un lot, mélangez-le face cachée et distribuez des parts égales. Le reste rejoint le lot suivant.
    2. **Toutes les cartes misées rejoignent le lot suivant**, face visible, y compris celles du gagnant.
    3. **Vérifiez votre cause.** Si personne n’a gagné la partie, attribuez de même le lot suivant.

    ![Les mises avancent de lot en lot : un petit lot peut devenir gros.](flow)

    **Si personne ne mise** sur un lot, toutes ses cartes y restent pour le tour suivant.

    **Les cartes misées sur le dernier lot** vont aux joueurs qui n’ont reçu de cartes d’aucun lot pendant ce tour. Mélangez-les face cachée, distribuez des parts égales et vérifiez de nouveau les causes. Si tout le monde a reçu des cartes, ces mises vont au lot 1 pour le tour suivant. Ce qui reste du partage du dernier lot ou de ses mises va aussi au lot 1.

    Si personne n’a gagné, reprenez vos cartes Enchère et commencez un nouveau tour.

#: On: rulebook
rulebook.end.title:
  source: Winning
  text: |-
    La victoire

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
    Après chaque lot, comptez les points de votre main. Les cartes encore dans une carte Enchère ne comptent pas. Si vous remplissez **toutes les conditions** de votre cause, criez « Koinè ! » et montrez votre cause et votre main. **Vous gagnez aussitôt.** Qui y arrive après le même lot gagne aussi.

    **Si la pioche ne suffit plus pour commencer un tour**, la partie s’arrête. Un tour demande {turn_cards, plural, one {# carte} other {# cartes}}, et plus si une main est vide. Le joueur **le plus proche de sa cause** gagne. Comptez les points qui vous manquent pour chaque ligne [at-least] **Au moins**. Ajoutez ceux qui dépassent votre ligne [at-most] **Au plus**. Ainsi, 2 points manquants et 3 en trop font 5. Le plus petit total gagne ; à égalité, la victoire est partagée.

#: On: rulebook
rulebook.example.title:
  source: An example turn
  text: |-
    Un exemple de tour

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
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
    Noor, Léo et Mei jouent depuis un moment. Il ne restait aucune carte du tour précédent. Ils ont posé les lots, puis leurs mises.

    **Le lot 1 compte {example_lot_1, plural, one {# carte} other {# cartes}}.** Mei a misé une carte. Noor et Léo, trois chacun, se le disputent :

    ![](tie-example)

    Chaque mise a une somme de {tie_sum} : encore égalité. Le {noor_best} de Noor bat le {leo_best} de Léo, et elle prend le lot. Les sept cartes misées passent au lot 2.

    **Le lot 2 compte maintenant {example_lot_2} cartes.** Mei a misé deux cartes faibles, et Léo une carte forte. Le nombre de cartes prime toujours : Mei prend le lot. Elle récupère même sa mise du lot 1. Les trois cartes misées passent au lot 3.

    **Le lot 3 compte maintenant {example_lot_3} cartes.** Personne n’a misé dessus. Les cartes restent, et celles du tour suivant s’y ajouteront.

    **Le lot 4 compte {example_lot_4, plural, one {# carte} other {# cartes}}.** Seule Noor a misé, une carte : elle prend le lot. Léo n’a rien gagné pendant ce tour, il reçoit donc la carte qu’elle a misée.

    Chacun a vérifié sa cause après chaque lot, sans crier « Koinè ! » On entame un autre tour.

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Aide-mémoire

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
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
    **Mise en place.** Prenez {lot_count} cartes Enchère, une cause secrète et {start_cards, plural, one {# carte} other {# cartes}} Koinè. Puis répétez ces étapes.

    1. **Posez** les lots, face visible. Main vide ? Piochez d’abord {empty_hand_cards, plural, one {# carte} other {# cartes}}.
    2. **Misez** en secret, dans vos cartes Enchère. Posez-les toutes, même vides.
    3. **Attribuez** chaque lot, dans l’ordre, à la meilleure mise. Toutes les mises passent au lot suivant.

    ![](flow)

    **Qui gagne le lot ?** Ne passez au critère suivant que si les meilleures mises sont à égalité.

    ![](tests)

    - **Aucune mise :** le lot reste pour le tour suivant. **Reste d’un partage :** il rejoint le lot suivant.
    - **Les mises du dernier lot** vont à ceux qui n’ont rien gagné, ou à défaut au lot 1.
    - **Après chaque lot**, comptez toute votre main, sans vos mises. Cause accomplie : vous gagnez.
    - **Trop peu de cartes pour un tour :** la partie s’arrête. Additionnez vos points manquants et vos points en trop. Le plus petit total gagne.

    ![](all-causes)

#: On: rulebook
rulebook.solo.title:
  source: Playing alone
  text: |-
    Jouer en solo

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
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
    *Nous ajoutons ce mode. L’original permet de jouer seul, sans en donner les règles.*

    Installez le jeu pour une personne. La pioche est votre **adversaire**. Pour gagner, accomplissez votre cause en **{solo_turns} tours** au plus. Les règles habituelles s’appliquent, avec ces changements :

    1. Faites d’abord toutes vos mises. En attribuant chaque lot, retournez **{rival_cards, plural, one {# carte} other {# cartes}}** de la pioche : c’est la mise de l’adversaire. Il mise sur tous les lots, même quand vous ne misez pas.
    2. Ses lots et ses parts de lot quittent le jeu. Ses mises avancent comme les vôtres.
    3. Si vous n’avez rien gagné pendant un tour, vous recevez toutes les cartes misées sur le dernier lot. Sinon, elles quittent le jeu.

    Pour une partie plus facile, accordez-vous {solo_easy} tours. Pour une partie difficile, seulement {solo_hard}.

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Pour animer le jeu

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
    ## Avant et pendant la partie

    - Imprimez un kit par table et pliez les cartes Enchère à l’avance. Prévoyez environ 45 minutes pour expliquer, jouer et discuter. Une seconde partie révèle les progrès.
    - À plus de {max_players} par table, formez des équipes. Une équipe partage une main et une cause, et doit s’accorder sur ses mises.
    - Jouez un tour d’essai, cartes visibles. Montrez que les mises du lot 1 deviennent le gain du lot 2. Puis refaites la mise en place.
    - Donnez du papier aux plus jeunes pour les additions. Ils peuvent aussi compter les petits symboles en bas des cartes.
    - Lisez d’abord toutes les causes à voix haute. Ici, les hackers explorent et améliorent la technologie, et les mondialistes veulent que les pays coopèrent. Certains ont pu entendre ces mots employés comme des insultes.
    - Une cause est un rôle : personne n’est obligé d’y adhérer. Ses chiffres servent au jeu et ne décrivent pas de vrais groupes.

    ## Questions pour la discussion

    1. Quel était votre plan ? Quand avez-vous dû en changer ?
    2. Avez-vous deviné la cause de quelqu’un ? Comment ?
    3. Une carte cédée a-t-elle aidé quelqu’un ? Que pourraient partager de vrais groupes ?
    4. Qui ne mise jamais obtient très peu. Et à l’école, dans une ville, en démocratie ?
    5. La plupart des causes ont une limite à ne pas dépasser. Quand trop d’argent ou de technologie peut-il nuire à une cause ?
    6. Ceux qui n’avaient rien gagné ont reçu les dernières mises. Était-ce juste ? Dans la vraie vie, qui aide ceux qui n’ont rien ?
    7. Pensez à une cause qui vous tient à cœur. Dessinez sa carte : que lui faut-il, et qui pourrait le donner ?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Crédits et modifications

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
    *Koinè* a été conçu par **Beniamino Sidoti**, avec les illustrations de Paolo Vallergera (Scribabs) et les conseils de Paola Rizzi. Il a été publié par le projet **ShareEU** (609162-CITIZ-1-2019-1-PL-CITIZ-REMEM), dirigé par Elżbieta Mach à l’université Jagellonne, avec l’université Matej-Bel et l’université de L’Aquila. Le programme de l’UE « L’Europe pour les citoyens » l’a cofinancé.

    Ceci est une **édition indépendante**, avec ses propres textes, cartes et graphisme. Ni les auteurs ni les éditeurs ne l’ont approuvée. **L’original n’indique aucune licence**, et nous n’accordons aucun droit sur lui. Seuls nos propres textes et notre graphisme sont proposés sous licence **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Un modèle de langage a écrit cette édition. Elle n’a pas été testée par de vrais joueurs, et le jeu en solo n’a été essayé qu’en simulation informatique. Les joueurs des exemples sont inventés.

    ## Ce qui change par rapport à l’original

    - Les règles d’origine ne donnent pas la liste des cartes. Nos {deck_size} cartes, avec leurs chiffres, leurs noms et leurs images, sont nouvelles, comme les animaux et la phrase qui décrit chaque cause. Les chiffres des causes sont inchangés.
    - Les mises se glissent dans des cartes Enchère pliées, et non sous des cartes à plat. Les causes sont tirées face cachée.
    - Les cartes gagnées rejoignent la main. Toute la main compte pour la cause, mais pas les mises. On vérifie sa cause après chaque lot, et ceux qui finissent ensemble partagent la victoire.
    - Les cartes partagées sont distribuées au hasard. Celles du dernier lot que personne ne peut prendre vont au premier lot du tour suivant.
    - Un joueur qui commence un tour la main vide pioche.
    - Nous avons ajouté la fin de partie quand la pioche s’épuise, et le jeu en solo.
    - L’exemple d’égalité est nouveau, adapté à nos cartes.
