#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# For readers from 8 years: "tu" for one player, "voi" for the table, and "chi..." in place of a gendered noun where it reads well.
language: it
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  cause: causa
  value: valore
  lot: lotto
  bid: offerta, offrire
  auction card: carta asta
  position card: carta posizione
  Koinè card: carta Koinè
  hand: mano
  draw pile: mazzo
  draw: "(pescare)"
  deal the lots: formare i lotti
  award: assegnare
  share: "(dividere)"
  turn: turno
  sum: somma
  wing: aletta
  rival: rivale
  At least: Almeno
  At most: Al massimo
  meet a cause: realizzare la causa
  face down: coperta
  Communication: Comunicazione
  Technology: Tecnologia
  People: Persone
  Money: Denaro
  Ideas: Idee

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
    Offri ciò che ti avanza. Vinci ciò che serve alla tua causa.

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
    Edizione indipendente del gioco di Beniamino Sidoti (ShareEU).

#: On: printing guide
game.bring.ruler:
  source: A ruler, to fold the auction cards on their dashed lines
  text: |-
    Un righello, per piegare le carte asta lungo le linee tratteggiate

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for adding up
  text: |-
    Carta e matita, per fare le somme

#: On: rulebook, printing guide
game.components.cards.title:
  source: Koinè cards
  text: |-
    Carte Koinè

#: On: rulebook
game.components.cards.note:
  source: You bid with them, and you collect them.
  text: |-
    Le offri all’asta e le raccogli.

#: On: cards (walkie-talkies)
deck.walkie-talkies.title:
  source: Walkie-talkies
  text: |-
    Walkie-talkie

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
    Stazione radio

#: On: cards (chat-with-neighbours)
deck.chat-with-neighbours.title:
  source: Chat with neighbours
  text: |-
    Chiacchiere tra vicini

#: On: cards (street-choir)
deck.street-choir.title:
  source: Street choir
  text: |-
    Coro di strada

#: On: cards (big-march)
deck.big-march.title:
  source: Big march
  text: |-
    Grande corteo

#: On: cards (letters-to-every-home)
deck.letters-to-every-home.title:
  source: Letters to every home
  text: |-
    Lettere in ogni casa

#: On: cards (printed-signs)
deck.printed-signs.title:
  source: Printed signs
  text: |-
    Cartelli stampati

#: On: cards (advert-on-tv)
deck.advert-on-tv.title:
  source: Advert on TV
  text: |-
    Spot in TV

#: On: cards (clever-slogan)
deck.clever-slogan.title:
  source: Clever slogan
  text: |-
    Slogan azzeccato

#: On: cards (wall-painting)
deck.wall-painting.title:
  source: Wall painting
  text: |-
    Murale

#: On: cards (our-own-newspaper)
deck.our-own-newspaper.title:
  source: Our own newspaper
  text: |-
    Il nostro giornale

#: On: cards (shared-phone)
deck.shared-phone.title:
  source: Shared phone
  text: |-
    Telefono condiviso

#: On: cards (video-camera)
deck.video-camera.title:
  source: Video camera
  text: |-
    Videocamera

#: On: cards (internet-for-all)
deck.internet-for-all.title:
  source: Internet for all
  text: |-
    Internet per tutti

#: On: cards (tool-library)
deck.tool-library.title:
  source: Tool library
  text: |-
    Attrezzi in prestito

#: On: cards (repair-cafe)
deck.repair-cafe.title:
  source: Repair café
  text: |-
    Caffè delle riparazioni

#: On: cards (computer-club)
deck.computer-club.title:
  source: Computer club
  text: |-
    Club di informatica

#: On: cards (delivery-bike)
deck.delivery-bike.title:
  source: Delivery bike
  text: |-
    Bici per le consegne

#: On: cards (solar-roof)
deck.solar-roof.title:
  source: Solar roof
  text: |-
    Tetto solare

#: On: cards (wind-turbine)
deck.wind-turbine.title:
  source: Wind turbine
  text: |-
    Pala eolica

#: On: cards (microscope)
deck.microscope.title:
  source: Microscope
  text: |-
    Microscopio

#: On: cards (home-made-robot)
deck.home-made-robot.title:
  source: Home-made robot
  text: |-
    Robot fatto in casa

#: On: cards (science-lab)
deck.science-lab.title:
  source: Science lab
  text: |-
    Laboratorio di scienze

#: On: cards (knock-on-doors)
deck.knock-on-doors.title:
  source: Knock on doors
  text: |-
    Porta a porta

#: On: cards (theatre-group)
deck.theatre-group.title:
  source: Theatre group
  text: |-
    Gruppo teatrale

#: On: cards (town-meeting)
deck.town-meeting.title:
  source: Town meeting
  text: |-
    Assemblea cittadina

#: On: cards (bus-full-of-helpers)
deck.bus-full-of-helpers.title:
  source: Bus full of helpers
  text: |-
    Pullman di volontari

#: On: cards (building-crew)
deck.building-crew.title:
  source: Building crew
  text: |-
    Squadra di muratori

#: On: cards (rescue-team)
deck.rescue-team.title:
  source: Rescue team
  text: |-
    Squadra di soccorso

#: On: cards (shared-lunch)
deck.shared-lunch.title:
  source: Shared lunch
  text: |-
    Pranzo condiviso

#: On: cards (football-club)
deck.football-club.title:
  source: Football club
  text: |-
    Squadra di calcio

#: On: cards (street-festival)
deck.street-festival.title:
  source: Street festival
  text: |-
    Festa di strada

#: On: cards (book-club)
deck.book-club.title:
  source: Book club
  text: |-
    Gruppo di lettura

#: On: cards (community-garden)
deck.community-garden.title:
  source: Community garden
  text: |-
    Orto di quartiere

#: On: cards (youth-council)
deck.youth-council.title:
  source: Youth council
  text: |-
    Consiglio dei giovani

#: On: cards (film-night)
deck.film-night.title:
  source: Film night
  text: |-
    Serata cinema

#: On: cards (charity-concert)
deck.charity-concert.title:
  source: Charity concert
  text: |-
    Concerto benefico

#: On: cards (famous-supporter)
deck.famous-supporter.title:
  source: Famous supporter
  text: |-
    Una star ci sostiene

#: On: cards (sell-old-gadgets)
deck.sell-old-gadgets.title:
  source: Sell old gadgets
  text: |-
    Mercatino tecnologico

#: On: cards (online-shop)
deck.online-shop.title:
  source: Online shop
  text: |-
    Negozio online

#: On: cards (online-donations)
deck.online-donations.title:
  source: Online donations
  text: |-
    Donazioni online

#: On: cards (cake-sale)
deck.cake-sale.title:
  source: Cake sale
  text: |-
    Vendita di torte

#: On: cards (charity-run)
deck.charity-run.title:
  source: Charity run
  text: |-
    Corsa solidale

#: On: cards (members-savings)
deck.members-savings.title:
  source: Members’ savings
  text: |-
    Risparmi dei soci

#: On: cards (lemonade-stand)
deck.lemonade-stand.title:
  source: Lemonade stand
  text: |-
    Banchetto di limonata

#: On: cards (prize-for-a-project)
deck.prize-for-a-project.title:
  source: Prize for a project
  text: |-
    Premio per un progetto

#: On: cards (help-from-city-hall)
deck.help-from-city-hall.title:
  source: Help from city hall
  text: |-
    Aiuto dal Comune

#: On: cards (good-question)
deck.good-question.title:
  source: Good question
  text: |-
    Bella domanda

#: On: cards (comic-strip)
deck.comic-strip.title:
  source: Comic strip
  text: |-
    Fumetto

#: On: cards (inspiring-story)
deck.inspiring-story.title:
  source: Inspiring story
  text: |-
    Storia che ispira

#: On: cards (paper-model)
deck.paper-model.title:
  source: Paper model
  text: |-
    Modellino di carta

#: On: cards (map-of-problems)
deck.map-of-problems.title:
  source: Map of problems
  text: |-
    Mappa dei problemi

#: On: cards (new-invention)
deck.new-invention.title:
  source: New invention
  text: |-
    Nuova invenzione

#: On: cards (grandmas-advice)
deck.grandmas-advice.title:
  source: Grandma’s advice
  text: |-
    Consiglio della nonna

#: On: cards (wise-teacher)
deck.wise-teacher.title:
  source: Wise teacher
  text: |-
    Insegnante in gamba

#: On: cards (thinking-together)
deck.thinking-together.title:
  source: Thinking together
  text: |-
    Pensare insieme

#: On: cards (use-it-again)
deck.use-it-again.title:
  source: Use it again
  text: |-
    Usalo di nuovo

#: On: cards (smart-budget)
deck.smart-budget.title:
  source: Smart budget
  text: |-
    Conti ben fatti

#: On: cards (plan-for-the-future)
deck.plan-for-the-future.title:
  source: Plan for the future
  text: |-
    Piano per il futuro

#: On: rulebook, printing guide
game.components.causes.title:
  source: Cause cards
  text: |-
    Carte causa

#: On: rulebook
game.components.causes.note:
  source: Each shows a secret goal.
  text: |-
    Ognuna mostra un obiettivo segreto.

#: On: causes (environmentalists), rulebook
causes.environmentalists.title:
  source: Environmentalists
  text: |-
    Ambientalisti

#: On: causes (environmentalists)
causes.environmentalists.text:
  source: We protect the air, the water and the land that all life needs.
  text: |-
    Proteggiamo l’aria, l’acqua e la terra da cui dipende ogni forma di vita.

#: On: causes (globalists), rulebook
causes.globalists.title:
  source: Globalists
  text: |-
    Globalisti

#: On: causes (globalists)
causes.globalists.text:
  source: Big problems cross borders, so countries must solve them together.
  text: |-
    I grandi problemi non hanno confini: i Paesi devono risolverli insieme.

#: On: causes (animal-rights), rulebook
causes.animal-rights.title:
  source: Animal rights activists
  text: |-
    Animalisti

#: On: causes (animal-rights)
causes.animal-rights.text:
  source: Animals feel pain and fear. They cannot speak up, so we do.
  text: |-
    Gli animali provano dolore e paura. Non hanno voce: parliamo noi per loro.

#: On: causes (hackers), rulebook
causes.hackers.title:
  source: Hackers
  text: |-
    Hacker

#: On: causes (hackers)
causes.hackers.text:
  source: Everyone should be free to study, repair and share technology.
  text: |-
    Chiunque dovrebbe poter studiare, riparare e condividere la tecnologia.

#: On: causes (human-rights), rulebook
causes.human-rights.title:
  source: Human rights activists
  text: |-
    Attivisti per i diritti umani

#: On: causes (human-rights)
causes.human-rights.text:
  source: No matter who you are, you deserve freedom and fair treatment.
  text: |-
    Chiunque tu sia, meriti libertà e un trattamento equo.

#: On: causes (pacifists), rulebook
causes.pacifists.title:
  source: Pacifists
  text: |-
    Pacifisti

#: On: causes (pacifists)
causes.pacifists.text:
  source: Conflicts should end with words, and never with weapons.
  text: |-
    I conflitti vanno risolti con le parole, mai con le armi.

#: On: rulebook, printing guide
game.components.positions.title:
  source: Position cards
  text: |-
    Carte posizione

#: On: rulebook
game.components.positions.note:
  source: They show where cards are offered.
  text: |-
    Indicano dove vanno i lotti.

#: On: rulebook, printing guide
game.components.auction-cards.title:
  source: Auction cards
  text: |-
    Carte asta

#: On: rulebook
game.components.auction-cards.note:
  source: Folded screens that hide your bids.
  text: |-
    Si piegano per nascondere le tue offerte.

#: On: auction-cards (4 pieces)
teams.fox.title:
  source: Red Fox
  text: |-
    Volpe Rossa

#: On: auction-cards (4 pieces)
teams.owl.title:
  source: Purple Owl
  text: |-
    Gufo Viola

#: On: auction-cards (4 pieces)
teams.turtle.title:
  source: Teal Turtle
  text: |-
    Tartaruga Turchese

#: On: auction-cards (4 pieces)
teams.elephant.title:
  source: Brown Elephant
  text: |-
    Elefante Marrone

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.communication.title:
  source: Communication
  text: |-
    Comunicazione

#: On: rulebook
values.communication.text:
  source: Ways to tell others and to be heard.
  text: |-
    Modi per informare e farsi ascoltare.

#: On: cards (24 pieces), causes (environmentalists, globalists, hackers), rulebook
values.technology.title:
  source: Technology
  text: |-
    Tecnologia

#: On: rulebook
values.technology.text:
  source: Tools and machines that do the job.
  text: |-
    Strumenti e macchine che fanno il lavoro.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.people.title:
  source: People
  text: |-
    Persone

#: On: rulebook
values.people.text:
  source: Friends and helpers who give their time.
  text: |-
    Amici e aiutanti che donano il loro tempo.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.money.title:
  source: Money
  text: |-
    Denaro

#: On: rulebook
values.money.text:
  source: What pays for the things you need.
  text: |-
    Serve a pagare ciò che ti occorre.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.ideas.title:
  source: Ideas
  text: |-
    Idee

#: On: rulebook
values.ideas.text:
  source: Knowledge and new ways of thinking.
  text: |-
    Conoscenze e nuovi modi di pensare.

#: On: cards (60 pieces), rulebook
labels.sum_n:
  source: Sum {n}
  text: |-
    Somma {n}

#: On: causes (6 pieces), rulebook
labels.cause:
  source: Cause
  text: |-
    Causa

#: On: causes (6 pieces)
labels.secret:
  source: Keep it secret
  text: |-
    Tienila segreta

#: On: causes (6 pieces), rulebook
labels.at_least:
  source: At least
  text: |-
    Almeno

#: On: causes (5 pieces), rulebook
labels.at_most:
  source: At most
  text: |-
    Al massimo

#: On: positions (4 pieces)
#: a lot is a group of cards that is sold at an auction.
labels.lot:
  source: Lot
  text: |-
    Lotto

#: On: positions (4 pieces)
#: Plural forms in it: one (1), other (the rest). # prints the number, and may be left out.
labels.deal_n:
  source: "{n, plural, =0 {Deal no cards} one {Deal # card} other {Deal # cards}}"
  text: |-
    {n, plural, =0 {Non mettere carte} one {Metti # carta} other {Metti # carte}}

#: On: positions (1, 2, 3)
labels.bids_move:
  source: Cards bid here join lot {n}.
  text: |-
    Le carte offerte qui passano al lotto {n}.

#: On: positions (4)
labels.bids_last:
  source: Cards bid here go to the players who won nothing.
  text: |-
    Le carte offerte qui vanno a chi non ha vinto nulla.

#: On: auction-cards (16 pieces)
#: the lot's number stands below these words, and ends the sentence.
labels.bid_for:
  source: My bid for lot
  text: |-
    Offerta per il lotto

#: On: auction-cards (16 pieces)
labels.fold:
  source: Do not cut the dashed lines. Fold both wings back, and hide your bid inside.
  text: |-
    Non tagliare le linee tratteggiate. Piega indietro le due alette e nascondi dentro l’offerta.

#: On: auction-cards (16 pieces)
labels.who_wins:
  source: Who wins the lot?
  text: |-
    Chi vince il lotto?

#: On: auction-cards (16 pieces), rulebook
labels.most_cards:
  source: Most cards
  text: |-
    Più carte

#: On: auction-cards (16 pieces), rulebook
labels.highest_sum:
  source: Highest sum
  text: |-
    Somma più alta

#: On: auction-cards (16 pieces), rulebook
labels.highest_number:
  source: Highest single number
  text: |-
    Numero più alto

#: On: auction-cards (16 pieces), rulebook
labels.share:
  source: "Still tied: share"
  text: |-
    Ancora parità: si divide

#: On: rulebook
labels.corner:
  source: Two values
  text: |-
    Due valori

#: On: rulebook
labels.corner_note:
  source: Each has a number of points. Both count for your cause.
  text: |-
    Ognuno ha i suoi punti. Contano entrambi per la tua causa.

#: On: rulebook
labels.sum_note:
  source: Both numbers added. It decides between bids with the same number of cards.
  text: |-
    I due numeri sommati. Decide tra offerte con lo stesso numero di carte.

#: On: rulebook
labels.picture:
  source: Picture and name
  text: |-
    Disegno e nome

#: On: rulebook
labels.picture_note:
  source: Something that could help a cause. It does not change the rules.
  text: |-
    Qualcosa che può aiutare una causa. Non cambia le regole.

#: On: rulebook
labels.fold_1:
  source: Fold
  text: |-
    Piega

#: On: rulebook
labels.fold_1_note:
  source: Cut out the card. Fold both wings back, with the print outside.
  text: |-
    Ritaglia la carta. Piega indietro le due alette, con la stampa all’esterno.

#: On: rulebook
labels.fold_2:
  source: Fill
  text: |-
    Riempi

#: On: rulebook
labels.fold_2_note:
  source: Under the table, put your bid inside. It may also stay empty.
  text: |-
    Sotto il tavolo, mettici la tua offerta. Può anche restare vuota.

#: On: rulebook
labels.fold_3:
  source: Close and lay down
  text: |-
    Chiudi e posa

#: On: rulebook
labels.fold_3_note:
  source: Lay it number up, on its wings. Full or empty, it looks the same.
  text: |-
    Posala sulle alette, con il numero in vista. Piena o vuota, sembra uguale.

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    Mazzo

#: On: rulebook
labels.your_hand:
  source: Your hand
  text: |-
    La tua mano

#: On: rulebook
labels.your_cause:
  source: Your cause
  text: |-
    La tua causa

#: On: rulebook
labels.your_screens:
  source: Your auction cards
  text: |-
    Le tue carte asta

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
#: Plural forms in it: one (1), other (the rest). # prints the number, and may be left out.
labels.bid_facts:
  source: "{n, plural, one {# card} other {# cards}} · sum {sum} · highest number **{best}**"
  text: |-
    {n, plural, one {# carta} other {# carte}} · somma {sum} · numero più alto **{best}**

#: On: rulebook
labels.last_bids:
  source: To those who won nothing
  text: |-
    A chi non ha vinto nulla

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    L’idea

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
    Vuoi cambiare il mondo. Lo vuole anche chi gioca con te, ma ognuno a modo suo. A una causa serve una voce forte.
    A un’altra servono strumenti, o denaro, o tante mani pronte ad aiutare.

    In Koinè hai una **causa** segreta: qualcosa per cui ti impegni. Gruppi di carte, chiamati **lotti**, vanno
    all’asta. In cambio proponi altre carte: sono la tua **offerta**. Quello che cedi può essere proprio ciò che manca a
    qualcun altro. **Vince chi riesce per primo ad avere in mano ciò che serve alla sua causa.**

    Il gioco è per **{min_players}–{max_players} persone o squadre**, e c’è poco da leggere. Chi gioca:

    - scopre che cause diverse hanno bisogno di cose diverse;
    - sceglie che cosa tenere e a che cosa rinunciare;
    - intuisce che cosa vogliono gli altri da quello che fanno;
    - parla di come cittadine e cittadini ottengono risultati insieme.

    ![Koinè viene dalla parola greca che significa «comune».](market)

    > [stopwatch] **Hai fretta?** Leggi da pagina {page.cards} a pagina {page.end} e tieni aperta pagina {page.reference} mentre
    > giochi. Se conduci un gruppo, guarda anche pagina {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Contenuto della scatola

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

    ## Piega le carte asta

    Ogni persona ha {lot_count} carte asta con lo stesso colore e animale. Si chiudono intorno all’offerta, così
    nessuno vede quanto è grande. Piegale con un righello prima di giocare la prima volta. Non serve colla.

    ![](folding)

    ## I {value_count} valori

    Un **valore** è un tipo di aiuto che può servire a una causa.

    ![](the-values)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    Le carte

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
    Ogni **carta Koinè** dà punti in due valori. Nel mazzo tutti i valori sono ugualmente frequenti.

    ![](anatomy)

    La tua **carta causa** dice quali punti ti servono. Somma ogni valore su **tutte le carte che hai in mano**.

    - [at-least] **Almeno:** ti serve questo numero di punti, o di più.
    - [at-most] **Al massimo:** puoi avere questo numero di punti, o di meno. Va bene anche zero.
    - I valori che non sono sulla tua carta causa non contano.

    Non puoi escludere una carta dal conto, né scartarla. Per liberarti di una carta, offrila.

    ![Sotto le carte di Noor ci sono i suoi totali. Noor realizza la sua causa e vince. Il suo Denaro non conta.](winning-hand)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Preparazione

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
    1. Mettete le **carte posizione** in fila al centro, in ordine di numero. Lasciate spazio sotto ciascuna.
    2. Ogni persona sceglie un animale e prende le sue **{lot_count} carte asta**.
    3. Mescolate le **carte causa** coperte. Ogni persona ne prende una e la guarda in segreto. Mettete via le altre senza guardarle.
    4. Mescolate le **carte Koinè** e datene **{start_cards}** a testa, coperte. Questa è la tua **mano**: non mostrarla a nessuno.
    5. Le altre carte formano il **mazzo**, coperto.

    ![Un tavolo per tre, con i primi lotti. Anche le altre persone hanno una causa e una mano.](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Playing a turn
  text: |-
    Il turno di gioco

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in it: one (1), other (the rest). # prints the number, and may be left out.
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
    Si gioca tutti contemporaneamente. Un turno ha tre fasi: formare i lotti, offrire e assegnare.

    ## 1. Formate i lotti

    Per prima cosa, chi ha la mano vuota pesca {empty_hand_cards, plural, one {# carta} other {# carte}} dal mazzo.

    Poi mettete sotto ogni carta posizione tante carte del mazzo quante ne indica, scoperte. Le carte sotto
    una posizione sono un **lotto** e si vincono tutte insieme. Quelle rimaste dal turno precedente non si spostano,
    e le nuove si aggiungono.

    > [light-bulb] **Perché offrire per un lotto vuoto?** Si riempirà con le carte offerte per il lotto precedente. Può
    > diventare il più grande del turno.

    ## 2. Offrite in segreto

    Le carte della tua mano che dai per un lotto sono la tua **offerta**. Mettile nella carta asta con il numero di quel lotto.
    Fallo sotto il tavolo, senza mostrare il resto della mano.

    - Offri quante carte vuoi, per i lotti che vuoi. Puoi tenerne alcune, o anche tutte.
    - Posa **tutte e {lot_count}** le carte asta, anche vuote. Una vuota non è un’offerta e non può vincere.
    - Quando tutti sono pronti, le offerte non si cambiano più.

    > [light-bulb] **Perdi ogni carta che offri, anche se non vinci il lotto.** Offri quindi le carte che non servono alla tua
    > causa. E osserva che cosa offrono e prendono gli altri.

    ## 3. Assegnate i lotti

    Cominciate dal lotto 1. Ogni persona apre solo la carta asta di quel lotto. Vince l’offerta con **più carte**. Se le
    migliori hanno lo stesso numero di carte, sommate tutti i numeri di ciascuna. Se anche le somme sono uguali, vince il singolo numero più alto.
    Chi è ancora in parità si divide il lotto.

    ![](tests)

    Poi, in quest’ordine:

    1. **Chi vince prende in mano tutto il lotto.** Per dividere un lotto, mescolatelo coperto e distribuitelo in parti uguali.
       Le carte che avanzano passano al lotto successivo.
    2. **Tutte le carte offerte passano al lotto successivo**, scoperte, anche quelle di chi ha vinto.
    3. **Controlla la tua causa.** Se nessuno ha vinto la partita, assegnate allo stesso modo il lotto successivo.

    ![Le offerte scorrono lungo la fila, così un lotto piccolo può diventare grande.](flow)

    **Se nessuno offre** per un lotto, tutte le sue carte restano lì per il turno dopo.

    **Le carte offerte per l’ultimo lotto** vanno a chi non ha preso carte da nessun lotto in questo turno. Mescolatele coperte,
    distribuitele in parti uguali e ricontrollate le cause. Se tutti hanno preso carte, queste offerte vanno al lotto 1 per il turno dopo. Vanno
    al lotto 1 anche le carte che avanzano dividendo l’ultimo lotto o le sue offerte.

    Se nessuno ha vinto, riprendete le carte asta e cominciate un nuovo turno.

#: On: rulebook
rulebook.end.title:
  source: Winning
  text: |-
    Come si vince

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
    Dopo ogni lotto, conta i punti che hai in mano. Le carte ancora dentro una carta asta non valgono. Se rispetti **ogni riga**
    della tua causa, esclama «Koinè!» e mostra causa e mano. **Vinci subito.** Se più persone ci riescono dopo lo
    stesso lotto, condividono la vittoria.

    **Se il mazzo non basta per cominciare un turno**, la partita finisce. Per un turno servono {turn_cards} carte, e di più se una
    mano è vuota. Vince chi è **più vicino alla sua causa**. Conta i punti che ti mancano in ogni riga
    [at-least] **Almeno**. Aggiungi quelli che superano la tua riga [at-most] **Al massimo**. Per esempio, 2 in meno e 3 in
    più fanno 5. Vince il totale più basso; in caso di parità, la vittoria è condivisa.

#: On: rulebook
rulebook.example.title:
  source: An example turn
  text: |-
    Un turno di esempio

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in it: one (1), other (the rest). # prints the number, and may be left out.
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
    Noor, Leo e Mei giocano da un po’. Dal turno precedente non sono rimaste carte. Hanno formato i lotti e posato
    le offerte.

    **Il lotto 1 ha {example_lot_1, plural, one {# carta} other {# carte}}.** Mei ha offerto una carta. Noor e Leo ne hanno offerte tre a testa, quindi vincerà uno dei due:

    ![](tie-example)

    In ciascuna offerta la somma è {tie_sum}: è ancora parità. Il numero più alto è {noor_best} per Noor e {leo_best} per Leo, quindi il lotto va a lei. Tutte e sette le carte
    offerte passano al lotto 2.

    **Ora il lotto 2 ha {example_lot_2} carte.** Mei ha offerto due carte deboli e Leo una forte. Vince sempre chi offre più carte, quindi Mei prende
    il lotto. Recupera perfino la carta che aveva offerto per il lotto 1. Le tre carte offerte passano al lotto 3.

    **Ora il lotto 3 ha {example_lot_3} carte.** Nessuno ha fatto offerte. Le carte restano, e si aggiungeranno quelle del turno dopo.

    **Il lotto 4 ha {example_lot_4, plural, one {# carta} other {# carte}}.** Solo Noor ha fatto un’offerta, di una carta, e prende il lotto. Leo non ha vinto nulla in questo turno,
    quindi riceve la carta offerta da lei.

    Hanno controllato le cause dopo ogni lotto, ma nessuno ha esclamato «Koinè!». Comincia un nuovo turno.

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Regole in breve

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in it: one (1), other (the rest). # prints the number, and may be left out.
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
    **Preparazione.** Prendete {lot_count} carte asta, una causa segreta e {start_cards, plural, one {# carta} other {# carte}} Koinè a testa. Poi ripetete queste fasi.

    1. **Formate** i lotti, scoperti. Chi ha la mano vuota pesca prima {empty_hand_cards, plural, one {# carta} other {# carte}}.
    2. **Offrite** in segreto, dentro le carte asta. Posatele tutte, anche quelle vuote.
    3. **Assegnate** i lotti in ordine. L’offerta migliore prende il lotto, e tutte le offerte passano al successivo.

    ![](flow)

    **Chi vince il lotto?** Passate al criterio successivo solo se le offerte migliori sono in parità.

    ![](tests)

    - **Nessuna offerta:** il lotto resta per il turno dopo. **Carte che avanzano dividendo:** passano al lotto successivo.
    - **Le offerte per l’ultimo lotto** vanno a chi non ha vinto nulla. Se non c’è nessuno, al lotto 1.
    - **Dopo ogni lotto**, conta tutta la tua mano, senza le offerte. Se realizzi la tua causa, vinci.
    - **Troppo poche carte per un turno:** la partita finisce. Somma i punti che ti mancano e quelli oltre il tuo limite.
      Vince il totale più basso.

    ![](all-causes)

#: On: rulebook
rulebook.solo.title:
  source: Playing alone
  text: |-
    In solitario

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in it: one (1), other (the rest). # prints the number, and may be left out.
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
    *Il solitario è una nostra aggiunta. L’originale lo prevede, ma non ne dà le regole.*

    Prepara il gioco per una persona. Il mazzo è il tuo **rivale**. Per vincere, realizza la tua causa entro **{solo_turns, plural, one {# turno} other {# turni}}**.
    Valgono tutte le solite regole, con queste modifiche:

    1. Fai prima tutte le tue offerte. Quando assegni un lotto, scopri **{rival_cards, plural, one {# carta} other {# carte}}** dal mazzo: è
       l’offerta del rivale. Il rivale offre per ogni lotto, anche se tu non lo fai.
    2. Le carte che il rivale vince, o riceve da un lotto diviso, escono dal gioco. Le sue offerte scorrono come le tue.
    3. Se in un turno non hai vinto nulla, ricevi tutte le carte offerte per l’ultimo lotto. Se hai vinto delle carte, quelle offerte escono dal gioco.

    Per una partita più facile, concediti {solo_easy} turni. Per una difficile, solo {solo_hard}.

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Per chi conduce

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
    ## Prima di giocare e durante la partita

    - Stampa un kit per tavolo e piega in anticipo le carte asta. Prevedi circa 45 minuti: una breve spiegazione, una
      partita e una discussione. Una seconda partita mostra i progressi fatti.
    - Con più di {max_players} persone a un tavolo, forma delle squadre. Ogni squadra ha una mano e una causa, e deve accordarsi sulle offerte.
    - Fai un turno di prova a carte scoperte. Mostra come le offerte per il lotto 1 diventano il premio del lotto 2. Poi prepara tutto da capo.
    - Dai ai più piccoli un foglio per le somme. Possono anche contare i simboli in fondo alle carte.
    - Leggi prima tutte le cause ad alta voce. Qui hacker è chi esplora e migliora la tecnologia, e globalista
      è chi vuole che i Paesi collaborino. C’è chi conosce queste parole come insulti.
    - Una causa è un ruolo, e nessuno è tenuto a condividere la propria. I suoi numeri servono al gioco: non descrivono gruppi reali.

    ## Domande per il dopo partita

    1. Qual era il tuo piano? Quando hai dovuto cambiarlo?
    2. Hai indovinato la causa di qualcun altro? Da che cosa l’hai capita?
    3. Una carta che hai ceduto ha aiutato qualcuno? Che cosa potrebbero scambiarsi o condividere dei gruppi reali?
    4. Se non offri mai, ottieni ben poco. Vale anche a scuola, in una città o in una democrazia?
    5. Quasi tutte le cause hanno un limite massimo. Quando più denaro o più tecnologia possono danneggiare una causa?
    6. Le ultime offerte vanno a chi non vince nulla. È giusto? Nella vita, chi aiuta queste persone?
    7. Pensa a una causa a te cara. Disegna la sua carta: cosa le serve? Chi può darglielo?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Crediti e modifiche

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
    *Koinè* è stato ideato da **Beniamino Sidoti**, con le illustrazioni di Paolo Vallergera (Scribabs) e la consulenza ludica di Paola
    Rizzi. È stato pubblicato dal progetto **ShareEU** (609162-CITIZ-1-2019-1-PL-CITIZ-REMEM), guidato da Elżbieta Mach
    all’Università Jagellonica, con l’Università Matej Bel e l’Università dell’Aquila. Lo ha cofinanziato il programma dell’UE
    Europa per i cittadini.

    Questa è un’**edizione indipendente**, con testi, carte e grafica propri. Non ha l’avallo di autori ed
    editori. **L’originale non indica alcuna licenza**, e non concediamo diritti su di esso. Solo i nostri testi e la nostra grafica sono
    offerti con licenza **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Questa edizione è stata scritta da un modello linguistico. Nessuno l’ha ancora provata al tavolo, e il solitario è stato testato solo in una
    simulazione al computer. I personaggi degli esempi sono inventati.

    ## Differenze rispetto all’originale

    - Il regolamento originale non elenca le carte. Le nostre {deck_size} carte, con numeri, nomi e disegni, sono nuove. Lo sono anche
      gli animali e la frase che descrive ogni causa. I numeri delle cause sono invariati.
    - Le offerte vanno dentro carte asta piegate, non sotto carte piatte. Le cause si scelgono coperte.
    - Le carte vinte vanno in mano. Per la causa conta tutta la mano, ma non le offerte. La si controlla dopo ogni lotto, e
      chi la realizza nello stesso momento condivide la vittoria.
    - Le carte da dividere si distribuiscono a caso. Quelle dell’ultimo lotto che nessuno può prendere vanno al primo lotto del turno dopo.
    - Chi comincia un turno con la mano vuota pesca dal mazzo.
    - Abbiamo aggiunto il finale per mazzo esaurito e il solitario.
    - L’esempio di parità è nuovo, adattato al nostro mazzo.
