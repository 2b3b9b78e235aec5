#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# International French. A no-break space (U+00A0) stands before : ; ? ! and inside « ».
# Players are « vous ». The terms are those of development work in French-speaking Africa. Money is written 4 200 $.
# FCAP and the names of its makers stay.
language: fr
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  facilitator: "(facilitateur)"
  trainer: formateur
  grant: subvention
  common goal: objectif commun
  private wish: souhait personnel
  aim: cible
  goal resource: ressource visée
  pathway activity: activité clé
  vendor: "(fournisseur)"
  procurement: "(achats; research = prospecter)"
  review: examen
  checklist: liste de contrôle
  event: événement
  implementation: mise en œuvre
  baseline: "(mesure initiale)"
  midline: "(à mi-parcours)"
  endline: "(finale)"
  CDD: "DCC (développement conduit par la communauté: « CDD » is a job contract in French)"
  turn: "(tour)"
  lap: boucle
  space: "(case)"
  signpost: carrefour
  stop sign: stop
  tile: tuile
  tracker: marqueur
  track: piste
  deck: paquet
  trade: "(commercer)"
  workers: ouvriers
  cattle: "(vaches)"
  crops: récoltes
  seeds: semences

#: On: main-board, community-boards (hill, river), goals (32 pieces), activities (26 pieces), money (4 pieces), rulebook, printing guide
game.title:
  source: FCAP
  same: yes
  text: |-
    FCAP

#: On: main-board, rulebook
game.subtitle:
  source: Listen to a village, and help it turn a small grant into its own success.
  text: |-
    Écoutez un village et aidez-le à faire d’une petite subvention sa propre réussite.

#: On: rulebook
game.players:
  source: "1, 2 or 4"
  text: |-
    1, 2 ou 4

#: On: rulebook
game.duration:
  source: About 90 min
  text: |-
    Environ 90 min

#: On: rulebook
game.credit:
  source: An independent edition of the FCAP Game, designed by Matthew Stevens (Lessons Learned Simulations and Training) for Spark MicroGrants. They have not endorsed it.
  text: |-
    Édition indépendante du FCAP Game, conçu par Matthew Stevens (Lessons Learned Simulations and Training) pour Spark MicroGrants. Ils ne l’ont pas approuvée.

#: On: printing guide
game.bring.envelopes:
  source: Envelopes or bowls, to sort the tokens
  text: |-
    Des enveloppes ou des bols, pour trier les jetons

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for sums
  text: |-
    Un crayon et du papier, pour les calculs

#: On: rulebook, printing guide
game.components.main-board.title:
  source: Main board
  text: |-
    Plateau principal

#: On: rulebook
game.components.main-board.note:
  source: The road through all five phases.
  text: |-
    La route qui traverse les cinq phases.

#: On: main-board
track.agreed.title:
  source: Do you have a common goal?
  text: |-
    Avez-vous un objectif commun ?

#: On: main-board
track.agreed.branches.1.title:
  source: "Yes"
  text: |-
    Oui

#: On: main-board
track.agreed.branches.2.title:
  source: "No"
  text: |-
    Non

#: On: main-board
track.ready.title:
  source: Have you chosen {plan_activities} activities and {plan_vendors} vendors?
  text: |-
    Avez-vous choisi {plan_activities, plural, one {# activité} other {# activités}} et {plan_vendors, plural, one {# fournisseur} other {# fournisseurs}} ?

#: On: main-board
track.ready.branches.1.title:
  source: "Yes"
  text: |-
    Oui

#: On: main-board
track.ready.branches.2.title:
  source: "No"
  text: |-
    Non

#: On: main-board
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
track.year-over.title:
  source: Have you done {laps_per_year, plural, one {# lap} other {# laps}} this year?
  text: |-
    Avez-vous fait {laps_per_year, plural, one {# boucle} other {# boucles}} cette année ?

#: On: main-board
track.year-over.branches.1.title:
  source: "Yes"
  text: |-
    Oui

#: On: main-board
track.year-over.branches.2.title:
  source: "No"
  text: |-
    Non

#: On: main-board
track.last-year.title:
  source: Was this the second year?
  text: |-
    Était-ce la deuxième année ?

#: On: main-board
track.last-year.branches.1.title:
  source: "Yes"
  text: |-
    Oui

#: On: main-board
track.last-year.branches.2.title:
  source: "No"
  text: |-
    Non

#: On: rulebook, printing guide
game.components.community-boards.title:
  source: Community boards
  text: |-
    Plateaux de village

#: On: rulebook
game.components.community-boards.note:
  source: A village’s goal, map, plan and laps.
  text: |-
    L’objectif, la carte, le plan et les boucles d’un village.

#: On: community-boards (hill), standups (hill)
villages.hill.title:
  source: Hill village
  text: |-
    Village de la colline

#: On: community-boards (river), standups (river)
villages.river.title:
  source: River village
  text: |-
    Village de la rivière

#: On: rulebook, printing guide
game.components.progress-board.title:
  source: Progress board
  text: |-
    Plateau des progrès

#: On: rulebook
game.components.progress-board.note:
  source: The progress track and the CDD track.
  text: |-
    La piste des progrès et la piste DCC.

#: On: main-board, rulebook, printing guide
game.components.goals.title:
  source: Goal cards
  text: |-
    Cartes Objectif

#: On: rulebook
game.components.goals.note:
  source: Common goals, and {wish_count} private wishes.
  text: |-
    Des objectifs communs et {wish_count} souhaits personnels.

#: On: goals (6 pieces), rulebook
aims.cattle.title:
  source: More cattle
  text: |-
    Un troupeau plus grand

#: On: goals (cattle-1)
aims.cattle.voices.1.text:
  source: "“A cow gives milk today and a calf next year.”"
  text: |-
    « Une vache, c’est du lait aujourd’hui et un veau l’an prochain. »

#: On: goals (cattle-2)
aims.cattle.voices.2.text:
  source: "“Our fields are hungry for manure.”"
  text: |-
    « Nos champs ont faim de fumier. »

#: On: goals (cattle-3)
aims.cattle.voices.3.text:
  source: "“With oxen, we could plough in one day.”"
  text: |-
    « Avec des bœufs, on labourerait en un jour. »

#: On: goals (cattle-4)
aims.cattle.voices.4.text:
  source: "“Every child should have a cup of milk.”"
  text: |-
    « Chaque enfant devrait avoir son bol de lait. »

#: On: goals (cattle-5)
aims.cattle.voices.5.text:
  source: "“We give the first calf to a neighbour.”"
  text: |-
    « Le premier veau, on le donne à un voisin. »

#: On: goals (cattle-6)
aims.cattle.voices.6.text:
  source: "“We have good grass, and few cows to eat it.”"
  text: |-
    « L’herbe est bonne, et peu de vaches la broutent. »

#: On: goals (6 pieces), rulebook
aims.crops.title:
  source: Bigger harvests
  text: |-
    De meilleures récoltes

#: On: goals (crops-1)
aims.crops.voices.1.text:
  source: "“We want full stores in the dry season.”"
  text: |-
    « Nous voulons des greniers pleins en saison sèche. »

#: On: goals (crops-2)
aims.crops.voices.2.text:
  source: "“Why buy maize that we could grow?”"
  text: |-
    « Pourquoi acheter le maïs qu’on peut cultiver ? »

#: On: goals (crops-3)
aims.crops.voices.3.text:
  source: "“Good seed would help every family.”"
  text: |-
    « De bonnes semences aideraient chaque famille. »

#: On: goals (crops-4)
aims.crops.voices.4.text:
  source: "“Our young people stay if farming pays.”"
  text: |-
    « Nos jeunes restent si la terre rapporte. »

#: On: goals (crops-5)
aims.crops.voices.5.text:
  source: "“The valley could feed all of us.”"
  text: |-
    « La vallée pourrait tous nous nourrir. »

#: On: goals (crops-6)
aims.crops.voices.6.text:
  source: "“With enough to eat, we can sell the rest.”"
  text: |-
    « Une fois nourris, nous vendrons le reste. »

#: On: goals (6 pieces), rulebook
aims.students.title:
  source: Children in school
  text: |-
    Les enfants à l’école

#: On: goals (students-1)
aims.students.voices.1.text:
  source: "“The nearest class is too far for small legs.”"
  text: |-
    « L’école est trop loin pour de petites jambes. »

#: On: goals (students-2)
aims.students.voices.2.text:
  source: "“Our girls should learn as our boys do.”"
  text: |-
    « Nos filles doivent étudier comme nos garçons. »

#: On: goals (students-3)
aims.students.voices.3.text:
  source: "“One day we will have our own nurse.”"
  text: |-
    « Un jour, nous aurons notre infirmière. »

#: On: goals (students-4)
aims.students.voices.4.text:
  source: "“Eighty children share one teacher.”"
  text: |-
    « Un seul maître pour quatre-vingts enfants ! »

#: On: goals (students-5)
aims.students.voices.5.text:
  source: "“In the rains, nobody can get to school.”"
  text: |-
    « Avec les pluies, personne n’arrive à l’école. »

#: On: goals (students-6)
aims.students.voices.6.text:
  source: "“Let them all read what they sign.”"
  text: |-
    « Qu’ils sachent tous lire ce qu’ils signent. »

#: On: goals (6 pieces), rulebook
aims.money.title:
  source: A village fund
  text: |-
    Une caisse villageoise

#: On: goals (money-1)
aims.money.voices.1.text:
  source: "“With savings, one bad year will not ruin us.”"
  text: |-
    « Avec l’épargne, une mauvaise année ne nous ruinera pas. »

#: On: goals (money-2)
aims.money.voices.2.text:
  source: "“We could lend to each other fairly.”"
  text: |-
    « On se ferait des prêts équitables. »

#: On: goals (money-3)
aims.money.voices.3.text:
  source: "“The bank is a whole day away.”"
  text: |-
    « La banque est à un jour de route. »

#: On: goals (money-4)
aims.money.voices.4.text:
  source: "“When the well breaks, we can repair it.”"
  text: |-
    « Si le puits s’abîme, nous pourrons le réparer. »

#: On: goals (money-5)
aims.money.voices.5.text:
  source: "“Nobody should sell land to pay a doctor.”"
  text: |-
    « Nul ne devrait vendre sa terre pour se soigner. »

#: On: goals (money-6)
aims.money.voices.6.text:
  source: "“Next time, we will not need a grant.”"
  text: |-
    « La prochaine fois, pas besoin de subvention. »

#: On: goals (roof)
wishes.roof.title:
  source: A new roof
  text: |-
    Un toit neuf

#: On: goals (roof)
wishes.roof.text:
  source: "“Rain drips on my bed every night.”"
  text: |-
    « Chaque nuit, il pleut sur mon lit. »

#: On: goals (phone)
wishes.phone.title:
  source: A smartphone
  text: |-
    Un smartphone

#: On: goals (phone)
wishes.phone.text:
  source: "“I could see my son when he calls.”"
  text: |-
    « Je verrais mon fils quand il appelle. »

#: On: goals (wedding)
wishes.wedding.title:
  source: A big wedding
  text: |-
    Un grand mariage

#: On: goals (wedding)
wishes.wedding.text:
  source: "“My daughter marries in June!”"
  text: |-
    « Ma fille se marie en juin ! »

#: On: goals (bicycle)
wishes.bicycle.title:
  source: A bicycle
  text: |-
    Un vélo

#: On: goals (bicycle)
wishes.bicycle.text:
  source: "“My walk to work takes all morning.”"
  text: |-
    « Je marche toute la matinée pour aller au travail. »

#: On: goals (suit)
wishes.suit.title:
  source: A fine suit
  text: |-
    Un beau costume

#: On: goals (suit)
wishes.suit.text:
  source: "“People in town would notice me.”"
  text: |-
    « En ville, on me remarquerait. »

#: On: goals (fence)
wishes.fence.title:
  source: A strong fence
  text: |-
    Une clôture solide

#: On: goals (fence)
wishes.fence.text:
  source: "“The goats next door eat my beans.”"
  text: |-
    « Les chèvres du voisin mangent mes haricots. »

#: On: goals (radio)
wishes.radio.title:
  source: A radio
  text: |-
    Une radio

#: On: goals (radio)
wishes.radio.text:
  source: "“I always miss the football.”"
  text: |-
    « Je rate toujours le match. »

#: On: goals (sewing)
wishes.sewing.title:
  source: A sewing machine
  text: |-
    Une machine à coudre

#: On: goals (sewing)
wishes.sewing.text:
  source: "“I dream of a shop of my own.”"
  text: |-
    « Je rêve d’avoir ma boutique. »

#: On: main-board, rulebook, printing guide
game.components.activities.title:
  source: Activity cards
  text: |-
    Cartes Activité

#: On: rulebook
game.components.activities.note:
  source: Ideas for reaching the goal. Not all are good.
  text: |-
    Des idées pour atteindre l’objectif. Toutes ne sont pas bonnes.

#: On: activities (breed), rulebook
activities.breed.title:
  source: Breed cattle
  text: |-
    Élever des vaches

#: On: activities (vet)
activities.vet.title:
  source: Call the vet for births
  text: |-
    Vêlage avec le vétérinaire

#: On: activities (fodder)
activities.fodder.title:
  source: Feed the herd well
  text: |-
    Bien nourrir le troupeau

#: On: activities (milk), rulebook
activities.milk.title:
  source: Milk the cows
  text: |-
    Traire les vaches

#: On: activities (cheese)
activities.cheese.title:
  source: Make cheese to sell
  text: |-
    Faire et vendre du fromage

#: On: activities (oxen), rulebook
activities.oxen.title:
  source: Rent out oxen
  text: |-
    Louer ses bœufs

#: On: activities (plant), rulebook
activities.plant.title:
  source: Plant the fields
  text: |-
    Semer les champs

#: On: activities (manure)
activities.manure.title:
  source: Spread manure
  text: |-
    Épandre du fumier

#: On: activities (terraces), rulebook
activities.terraces.title:
  source: Farm on terraces
  text: |-
    Cultiver en terrasses

#: On: activities (save-seed)
activities.save-seed.title:
  source: Save the best seed
  text: |-
    Garder les bonnes graines

#: On: activities (mill), rulebook
activities.mill.title:
  source: Make flour to sell
  text: |-
    Faire et vendre de la farine

#: On: activities (build), rulebook
activities.build.title:
  source: Build a school
  text: |-
    Bâtir une école

#: On: activities (hall)
activities.hall.title:
  source: Repair the old hall
  text: |-
    Réparer la vieille salle

#: On: activities (classes), rulebook
activities.classes.title:
  source: Hold classes
  text: |-
    Faire classe

#: On: activities (lunch), rulebook
activities.lunch.title:
  source: Teach and serve lunch
  text: |-
    Faire classe et servir un repas

#: On: activities (tree)
activities.tree.title:
  source: Teach under a tree
  text: |-
    Enseigner sous un arbre

#: On: activities (train)
activities.train.title:
  source: Train a local teacher
  text: |-
    Former un enseignant local

#: On: activities (bricks)
activities.bricks.title:
  source: Make bricks
  text: |-
    Faire des briques

#: On: activities (work-day), rulebook
activities.work-day.title:
  source: Hold a work day
  text: |-
    Journée de travail collectif

#: On: activities (savings)
activities.savings.title:
  source: Run a savings group
  text: |-
    Tenir un groupe d’épargne

#: On: activities (sign)
activities.sign.title:
  source: Put up a big sign
  text: |-
    Poser un grand panneau

#: On: activities (television)
activities.television.title:
  source: Buy an office TV
  text: |-
    Acheter une télé pour le bureau

#: On: activities (cup)
activities.cup.title:
  source: Host a football cup
  text: |-
    Organiser un tournoi de foot

#: On: activities (feast)
activities.feast.title:
  source: Feast with officials
  text: |-
    Festin avec les autorités

#: On: activities (lottery)
activities.lottery.title:
  source: Play the lottery
  text: |-
    Jouer à la loterie

#: On: activities (car)
activities.car.title:
  source: Rent a big car
  text: |-
    Louer une grosse voiture

#: On: main-board, rulebook, printing guide
game.components.procurement.title:
  source: Vendor cards
  text: |-
    Cartes Fournisseur

#: On: rulebook
game.components.procurement.note:
  source: Three procurement decks, with prices.
  text: |-
    Trois paquets pour les achats, avec les prix.

#: On: procurement (cattle-fair), rulebook
procurement.cattle-fair.title:
  source: Cattle fair
  text: |-
    Foire au bétail

#: On: procurement (dairy), rulebook
procurement.dairy.title:
  source: Dairy cooperative
  text: |-
    Coopérative laitière

#: On: procurement (herders), rulebook
procurement.herders.title:
  source: Herders’ group
  text: |-
    Groupement d’éleveurs

#: On: procurement (ranch)
procurement.ranch.title:
  source: Hilltop ranch
  text: |-
    Ranch de la colline

#: On: procurement (breeder)
procurement.breeder.title:
  source: Prize breeder
  text: |-
    Éleveur primé

#: On: procurement (neighbour)
procurement.neighbour.title:
  source: Farm next door
  text: |-
    Ferme voisine

#: On: procurement (tea-house)
procurement.tea-house.title:
  source: Tea house
  text: |-
    Buvette

#: On: procurement (drover)
procurement.drover.title:
  source: Cattle trader
  text: |-
    Marchand de bétail

#: On: procurement (butcher)
procurement.butcher.title:
  source: Town butcher
  text: |-
    Boucher de la ville

#: On: procurement (milk-truck)
procurement.milk-truck.title:
  source: Milk truck
  text: |-
    Camion laitier

#: On: procurement (valley-herd)
procurement.valley-herd.title:
  source: Valley herd
  text: |-
    Troupeau de la vallée

#: On: procurement (grazing)
procurement.grazing.title:
  source: Grazing union
  text: |-
    Union pastorale

#: On: procurement (seed-bank), rulebook
procurement.seed-bank.title:
  source: Seed bank
  text: |-
    Banque de semences

#: On: procurement (field-team), rulebook
procurement.field-team.title:
  source: Women’s field team
  text: |-
    Équipe de cultivatrices

#: On: procurement (wholesaler), rulebook
procurement.wholesaler.title:
  source: Grain store
  text: |-
    Dépôt de céréales

#: On: procurement (farm-shop)
procurement.farm-shop.title:
  source: Farm shop
  text: |-
    Boutique agricole

#: On: procurement (farmers)
procurement.farmers.title:
  source: Farmers’ union
  text: |-
    Union paysanne

#: On: procurement (roadside)
procurement.roadside.title:
  source: Roadside stall
  text: |-
    Étal de rue

#: On: procurement (miller)
procurement.miller.title:
  source: River mill
  text: |-
    Moulin de la rivière

#: On: procurement (nursery)
procurement.nursery.title:
  source: Plant nursery
  text: |-
    Pépinière

#: On: procurement (city-trader)
procurement.city-trader.title:
  source: City trader
  text: |-
    Négociant de la ville

#: On: procurement (mixed-farm)
procurement.mixed-farm.title:
  source: Mixed farm
  text: |-
    Ferme mixte

#: On: procurement (harvesters)
procurement.harvesters.title:
  source: Harvest crew
  text: |-
    Équipe de récolte

#: On: procurement (research)
procurement.research.title:
  source: Research farm
  text: |-
    Ferme pilote

#: On: procurement (college), rulebook
procurement.college.title:
  source: Teachers’ college
  text: |-
    École normale

#: On: procurement (brickworks), rulebook
procurement.brickworks.title:
  source: Brickworks
  text: |-
    Briqueterie

#: On: procurement (builders), rulebook
procurement.builders.title:
  source: Village builders
  text: |-
    Maçons du village

#: On: procurement (district)
procurement.district.title:
  source: District office
  text: |-
    Bureau du district

#: On: procurement (contractor)
procurement.contractor.title:
  source: Town contractor
  text: |-
    Entrepreneur de la ville

#: On: procurement (parents)
procurement.parents.title:
  source: Parents’ group
  text: |-
    Comité de parents

#: On: procurement (sawmill)
procurement.sawmill.title:
  source: Sawmill
  text: |-
    Scierie

#: On: procurement (tutors)
procurement.tutors.title:
  source: Private tutors
  text: |-
    Répétiteurs privés

#: On: procurement (retired)
procurement.retired.title:
  source: Retired teachers
  text: |-
    Enseignants retraités

#: On: procurement (hardware)
procurement.hardware.title:
  source: Hardware store
  text: |-
    Quincaillerie

#: On: procurement (trade-school)
procurement.trade-school.title:
  source: Trade school
  text: |-
    École de métiers

#: On: procurement (boarding)
procurement.boarding.title:
  source: Boarding school
  text: |-
    Internat

#: On: main-board, rulebook, printing guide
game.components.events.title:
  source: Event cards
  text: |-
    Cartes Événement

#: On: rulebook
game.components.events.note:
  source: A deck for each phase.
  text: |-
    Un paquet par phase.

#: On: events (path-home)
events.path-home.title:
  source: On the path home
  text: |-
    Sur le chemin du retour

#: On: events (path-home)
events.path-home.text:
  source: Only men spoke today. Later, as you walk, some women tell you exactly what the village needs.
  text: |-
    Seuls les hommes ont parlé. Plus tard, en chemin, des femmes vous disent exactement ce qu’il faut au village.

#: On: events (path-home)
events.path-home.lesson:
  source: A quiet person may have much to say.
  text: |-
    Qui se tait peut avoir beaucoup à dire.

#: On: events (far-hamlet)
events.far-hamlet.title:
  source: Across the river
  text: |-
    L’autre rive

#: On: events (far-hamlet)
events.far-hamlet.text:
  source: Twelve families live on the other side. Nobody told them about the meeting.
  text: |-
    Douze familles vivent de l’autre côté. Personne ne leur a parlé de la réunion.

#: On: events (far-hamlet)
events.far-hamlet.lesson:
  source: Ask who is missing.
  text: |-
    Demandez qui manque à l’appel.

#: On: events (far-hamlet)
events.far-hamlet.outcomes.1.text:
  source: Walk over to meet them.
  text: |-
    Allez les voir.

#: On: events (far-hamlet)
events.far-hamlet.outcomes.2.text:
  source: Invite them next time.
  text: |-
    Invitez-les la prochaine fois.

#: On: events (chief)
events.chief.title:
  source: The chief’s idea
  text: |-
    L’idée du chef

#: On: events (chief)
events.chief.text:
  source: The chief names his favourite project, and nobody speaks. Do they really agree?
  text: |-
    Le chef annonce son projet préféré, et tous se taisent. Sont-ils vraiment d’accord ?

#: On: events (chief)
events.chief.lesson:
  source: Silence is not always a yes.
  text: |-
    Se taire n’est pas toujours dire oui.

#: On: events (chief)
events.chief.outcomes.1.text:
  source: Hold a secret vote.
  text: |-
    Faites voter en secret.

#: On: events (chief)
events.chief.outcomes.2.text:
  source: Accept it, and hurry on.
  text: |-
    Acceptez, et avancez vite.

#: On: events (harvest-time)
events.harvest-time.title:
  source: Empty benches
  text: |-
    Des bancs vides

#: On: events (harvest-time)
events.harvest-time.text:
  source: You called a meeting in the middle of the bean harvest. Five people came.
  text: |-
    Vous avez fixé une réunion en pleine récolte des haricots. Cinq personnes sont venues.

#: On: events (harvest-time)
events.harvest-time.lesson:
  source: Let the village choose the time.
  text: |-
    Laissez le village choisir le moment.

#: On: events (dust-map)
events.dust-map.title:
  source: A map in the dust
  text: |-
    Une carte dans le sable

#: On: events (dust-map)
events.dust-map.text:
  source: A grandmother draws the village with a stick. She marks springs and fields that no office map shows.
  text: |-
    Une grand-mère dessine le village avec un bâton. Elle trace des sources et des champs qu’aucune carte officielle ne montre.

#: On: events (dust-map)
events.dust-map.lesson:
  source: Local people are the experts on their home.
  text: |-
    Les habitants sont les experts de leur village.

#: On: events (gifts)
events.gifts.title:
  source: "“What did you bring?”"
  text: |-
    « Qu’apportez-vous ? »

#: On: events (gifts)
events.gifts.text:
  source: An earlier project gave out blankets and left. People expect the same from you. You explain that this time they decide. A man offers to help.
  text: |-
    Un projet précédent a distribué des couvertures, puis est parti. On attend de vous la même chose. Vous expliquez que, cette fois, le village décide. Un homme offre son aide.

#: On: events (gifts)
events.gifts.lesson:
  source: Be honest about what you offer.
  text: |-
    Dites franchement ce que vous offrez.

#: On: events (football)
events.football.title:
  source: After the match
  text: |-
    Après le match

#: On: events (football)
events.football.text:
  source: The young people say that meetings are for elders. You join them after football, and they are full of ideas.
  text: |-
    Pour les jeunes, les réunions sont l’affaire des anciens. Vous les rejoignez après le football : ils débordent d’idées.

#: On: events (football)
events.football.lesson:
  source: Go where people already gather.
  text: |-
    Allez là où les gens se retrouvent déjà.

#: On: events (two-languages)
events.two-languages.title:
  source: Two languages
  text: |-
    Deux langues

#: On: events (two-languages)
events.two-languages.text:
  source: Some newer families do not speak the language of the meeting.
  text: |-
    Des familles arrivées depuis peu ne parlent pas la langue de la réunion.

#: On: events (two-languages)
events.two-languages.lesson:
  source: Understanding comes before agreeing.
  text: |-
    Il faut comprendre avant d’approuver.

#: On: events (two-languages)
events.two-languages.outcomes.1.text:
  source: Wait for an interpreter.
  text: |-
    Attendez un interprète.

#: On: events (two-languages)
events.two-languages.outcomes.2.text:
  source: Use drawings today.
  text: |-
    Faites des dessins.

#: On: events (cousin)
events.cousin.title:
  source: A cousin’s price
  text: |-
    Le prix du cousin

#: On: events (cousin)
events.cousin.text:
  source: The treasurer wants to buy everything from her cousin. Others whisper that he is expensive.
  text: |-
    La trésorière veut tout acheter chez son cousin. On murmure qu’il est cher.

#: On: events (cousin)
events.cousin.lesson:
  source: Open prices protect everyone.
  text: |-
    Des prix transparents protègent tout le monde.

#: On: events (cousin)
events.cousin.outcomes.1.text:
  source: Ask for more offers.
  text: |-
    Demandez d’autres offres.

#: On: events (cousin)
events.cousin.outcomes.2.text:
  source: Say nothing.
  text: |-
    Ne dites rien.

#: On: events (who-carries)
events.who-carries.title:
  source: Who will carry it?
  text: |-
    Qui va porter tout ça ?

#: On: events (who-carries)
events.who-carries.text:
  source: "A porter laughs at the budget: it has nothing for transport. The committee checks every price again with him."
  text: |-
    Un porteur rit du budget : rien n’est prévu pour le transport. Le comité revoit tous les prix avec lui.

#: On: events (who-carries)
events.who-carries.lesson:
  source: Those who do a job know its cost.
  text: |-
    Qui fait le travail en connaît le coût.

#: On: events (read-aloud)
events.read-aloud.title:
  source: Read it aloud
  text: |-
    À voix haute

#: On: events (read-aloud)
events.read-aloud.text:
  source: Many members cannot read the proposal, so the secretary reads it out. A listener sees a better way at once.
  text: |-
    Bien des membres ne savent pas lire la proposition ; le secrétaire la lit donc à voix haute. Aussitôt, quelqu’un voit comment faire mieux.

#: On: events (read-aloud)
events.read-aloud.lesson:
  source: A plan belongs to those who understand it.
  text: |-
    Un plan appartient à qui le comprend.

#: On: events (boundary)
events.boundary.title:
  source: Whose field?
  text: |-
    À qui est ce champ ?

#: On: events (boundary)
events.boundary.text:
  source: Two families both claim the land chosen for the project.
  text: |-
    Deux familles revendiquent le terrain choisi pour le projet.

#: On: events (boundary)
events.boundary.lesson:
  source: An old quarrel can stop a new project.
  text: |-
    Une vieille querelle peut bloquer un projet.

#: On: events (boundary)
events.boundary.outcomes.1.text:
  source: Let elders hear both.
  text: |-
    Faites appel aux anciens.

#: On: events (boundary)
events.boundary.outcomes.2.text:
  source: Clear another field.
  text: |-
    Défrichez un autre champ.

#: On: events (old-project)
events.old-project.title:
  source: The broken pump
  text: |-
    La pompe en panne

#: On: events (old-project)
events.old-project.text:
  source: Strangers once built a pump here without asking. Nobody repaired it. The village can use the bricks of its wall.
  text: |-
    Des étrangers ont installé une pompe sans rien demander. Personne ne l’a réparée. Le village peut réutiliser les briques de son mur.

#: On: events (old-project)
events.old-project.lesson:
  source: Ask what was tried before.
  text: |-
    Demandez ce qui a déjà été tenté.

#: On: events (your-idea)
events.your-idea.title:
  source: Your own bright idea
  text: |-
    Votre idée géniale

#: On: events (your-idea)
events.your-idea.text:
  source: You think you know the perfect activity. The meeting waits for you to speak.
  text: |-
    Vous pensez connaître l’activité parfaite. L’assemblée attend que vous parliez.

#: On: events (your-idea)
events.your-idea.lesson:
  source: A facilitator asks more than tells.
  text: |-
    Faciliter, c’est surtout questionner.

#: On: events (your-idea)
events.your-idea.outcomes.1.text:
  source: Ask what they would try.
  text: |-
    Demandez leurs idées.

#: On: events (your-idea)
events.your-idea.outcomes.2.text:
  source: Tell them your answer.
  text: |-
    Donnez votre réponse.

#: On: events (market-women)
events.market-women.title:
  source: Back from market
  text: |-
    De retour du marché

#: On: events (market-women)
events.market-women.text:
  source: Three tomato sellers know every price in the district. You ask them to lead the research.
  text: |-
    Trois vendeuses de tomates connaissent tous les prix du district. Vous leur demandez de mener l’enquête.

#: On: events (market-women)
events.market-women.lesson:
  source: Give tasks to the people with the skill.
  text: |-
    Confiez les tâches à qui sait les faire.

#: On: events (bylaws)
events.bylaws.title:
  source: Rules of our own
  text: |-
    Nos propres règles

#: On: events (bylaws)
events.bylaws.text:
  source: Members argue for hours over who may take out money. In the end, everyone signs the rules.
  text: |-
    Les membres débattent des heures : qui peut retirer de l’argent ? À la fin, tout le monde signe le règlement.

#: On: events (bylaws)
events.bylaws.lesson:
  source: People keep the rules that they made.
  text: |-
    On respecte les règles qu’on s’est données.

#: On: events (cough)
events.cough.title:
  source: The quiet cow
  text: |-
    La vache trop calme

#: On: events (cough)
events.cough.text:
  source: A boy says that one of the cows is not eating. The adults have not noticed.
  text: |-
    Un garçon dit qu’une des vaches ne mange plus. Les adultes n’ont rien remarqué.

#: On: events (cough)
events.cough.lesson:
  source: Children see things too.
  text: |-
    Les enfants aussi voient des choses.

#: On: events (cough)
events.cough.outcomes.1.text:
  source: Believe him. Call the vet.
  text: |-
    Croyez-le : vite, le vétérinaire !

#: On: events (cough)
events.cough.outcomes.2.text:
  source: Wait and see.
  text: |-
    Attendez de voir.

#: On: events (receipts)
events.receipts.title:
  source: Missing receipts
  text: |-
    Des reçus manquent

#: On: events (receipts)
events.receipts.text:
  source: People talk of theft. You ask the treasurer in private. He lost a receipt, so a bill must be paid again.
  text: |-
    On parle de vol. Vous interrogez le trésorier en privé. Il a perdu un reçu : il faut repayer une facture.

#: On: events (receipts)
events.receipts.lesson:
  source: Ask before you blame.
  text: |-
    Demandez avant d’accuser.

#: On: events (late-rain)
events.late-rain.title:
  source: The rain is late
  text: |-
    La pluie tarde

#: On: events (late-rain)
events.late-rain.text:
  source: Older farmers know this wind. They warn of a dry month.
  text: |-
    Les vieux paysans connaissent ce vent. Ils annoncent un mois sec.

#: On: events (late-rain)
events.late-rain.lesson:
  source: Experience is evidence.
  text: |-
    L’expérience a valeur de preuve.

#: On: events (late-rain)
events.late-rain.outcomes.1.text:
  source: Pay to dig a channel.
  text: |-
    Payez pour creuser un canal.

#: On: events (late-rain)
events.late-rain.outcomes.2.text:
  source: Hope for rain.
  text: |-
    Espérez la pluie.

#: On: events (drums)
events.drums.title:
  source: Drums at dawn
  text: |-
    Tambours à l’aube

#: On: events (drums)
events.drums.text:
  source: The village calls a day of shared work without telling you. Even people who never come to meetings bring a hoe.
  text: |-
    Le village lance une journée de travail collectif sans vous prévenir. Même ceux qui ne viennent jamais aux réunions apportent leur houe.

#: On: events (drums)
events.drums.lesson:
  source: It is their project when they start without you.
  text: |-
    S’ils commencent sans vous, c’est leur projet.

#: On: events (babies)
events.babies.title:
  source: Who holds the baby?
  text: |-
    Qui garde le bébé ?

#: On: events (babies)
events.babies.text:
  source: "Young mothers have stopped coming. One explains: there is nobody to care for the children."
  text: |-
    Les jeunes mères ne viennent plus. L’une explique que personne ne garde les enfants.

#: On: events (babies)
events.babies.lesson:
  source: Ask why people stay away.
  text: |-
    Cherchez la raison des absences.

#: On: events (babies)
events.babies.outcomes.1.text:
  source: Pay for childcare.
  text: |-
    Payez une nounou.

#: On: events (babies)
events.babies.outcomes.2.text:
  source: Work without them.
  text: |-
    Travaillez sans elles.

#: On: events (bridge)
events.bridge.title:
  source: The bridge is down
  text: |-
    Le pont a cédé

#: On: events (bridge)
events.bridge.text:
  source: A storm cuts the road to town. Fishers know a safe crossing, but it takes the whole day.
  text: |-
    Un orage coupe la route de la ville. Des pêcheurs connaissent un passage sûr, mais il faut la journée.

#: On: events (bridge)
events.bridge.lesson:
  source: In trouble, ask those who know the land.
  text: |-
    En cas d’ennui, consultez qui connaît le terrain.

#: On: events (wall-budget)
events.wall-budget.title:
  source: Numbers on the wall
  text: |-
    Les comptes au mur

#: On: events (wall-budget)
events.wall-budget.text:
  source: The committee paints every payment on the meeting house. A neighbour sees that one bill was paid twice.
  text: |-
    Le comité inscrit chaque paiement sur le mur de la maison commune. Un voisin voit qu’une facture a été payée deux fois.

#: On: events (wall-budget)
events.wall-budget.lesson:
  source: Many eyes keep money safe.
  text: |-
    Plus il y a d’yeux, mieux l’argent est gardé.

#: On: events (officer)
events.officer.title:
  source: A visit from the district
  text: |-
    Une visite officielle

#: On: events (officer)
events.officer.text:
  source: An officer asks you for a report. You invite the chairwoman to give it. He likes what he hears, and sends help.
  text: |-
    Un agent du district vous demande un rapport. Vous invitez la présidente à le présenter. Convaincu, il envoie de l’aide.

#: On: events (officer)
events.officer.lesson:
  source: Let people speak for themselves.
  text: |-
    Laissez les gens parler en leur nom.

#: On: events (bookkeeper)
events.bookkeeper.title:
  source: A seat at the table
  text: |-
    Une place à la table

#: On: events (bookkeeper)
events.bookkeeper.text:
  source: A man who cannot walk far was never asked to help. You visit. He is a bookkeeper, and soon finds a saving.
  text: |-
    Personne n’a sollicité cet homme qui marche avec peine. Vous allez le voir. Il est comptable et voit vite où économiser.

#: On: events (bookkeeper)
events.bookkeeper.lesson:
  source: Ask what people can do.
  text: |-
    Demandez ce que chacun sait faire.

#: On: events (funeral)
events.funeral.title:
  source: A week of mourning
  text: |-
    Une semaine de deuil

#: On: events (funeral)
events.funeral.text:
  source: A much-loved midwife has died. Everyone is too sad to work.
  text: |-
    Une sage-femme très aimée est morte. Personne n’a le cœur à travailler.

#: On: events (funeral)
events.funeral.lesson:
  source: Life comes before the timetable.
  text: |-
    La vie passe avant le calendrier.

#: On: events (funeral)
events.funeral.outcomes.1.text:
  source: Pause, and sit with them.
  text: |-
    Arrêtez, et veillez avec eux.

#: On: events (funeral)
events.funeral.outcomes.2.text:
  source: Tell them to work.
  text: |-
    Dites-leur de travailler.

#: On: events (same-hands)
events.same-hands.title:
  source: Always the same hands
  text: |-
    Toujours les mêmes

#: On: events (same-hands)
events.same-hands.text:
  source: A few families do all the digging, and they are tired of it.
  text: |-
    Quelques familles sont seules à creuser, et elles en ont assez.

#: On: events (same-hands)
events.same-hands.lesson:
  source: A complaint is useful news.
  text: |-
    Une plainte est une information utile.

#: On: events (same-hands)
events.same-hands.outcomes.1.text:
  source: Agree to take turns.
  text: |-
    Convenez de vous relayer.

#: On: events (same-hands)
events.same-hands.outcomes.2.text:
  source: Pay them extra.
  text: |-
    Payez-leur un supplément.

#: On: events (weevils)
events.weevils.title:
  source: Ash in the seed jar
  text: |-
    Cendre et semences

#: On: events (weevils)
events.weevils.text:
  source: Beetles are in the store. A widow mixes wood ash with her seed, as her mother did. Now she teaches everyone.
  text: |-
    Des insectes envahissent le grenier. Une veuve mêle de la cendre de bois à ses semences, comme sa mère. Elle montre à tous comment faire.

#: On: events (weevils)
events.weevils.lesson:
  source: Look for the answer next door.
  text: |-
    Cherchez la réponse chez les voisins.

#: On: events (storm-damage)
events.storm-damage.title:
  source: A warning not passed on
  text: |-
    Une alerte non transmise

#: On: events (storm-damage)
events.storm-damage.text:
  source: The night guard knew that the store was leaking, but he is never invited to meetings. Now there is damage to repair.
  text: |-
    Le gardien de nuit savait que le magasin prenait l’eau, mais on ne l’invite jamais aux réunions. Il faut réparer les dégâts.

#: On: events (storm-damage)
events.storm-damage.lesson:
  source: Everyone needs a way to be heard.
  text: |-
    Chacun doit pouvoir se faire entendre.

#: On: events (who-gained)
events.who-gained.title:
  source: Who has gained?
  text: |-
    Qui en a profité ?

#: On: events (who-gained)
events.who-gained.text:
  source: The totals look good. But the poorest homes say that nothing has reached them.
  text: |-
    Les totaux sont bons. Mais les foyers les plus pauvres disent n’avoir rien reçu.

#: On: events (who-gained)
events.who-gained.lesson:
  source: A good total can hide those left out.
  text: |-
    Un bon total peut cacher des oubliés.

#: On: events (who-gained)
events.who-gained.outcomes.1.text:
  source: Agree how to share.
  text: |-
    Convenez d’un partage.

#: On: events (who-gained)
events.who-gained.outcomes.2.text:
  source: Report the totals only.
  text: |-
    Ne donnez que les totaux.

#: On: events (treasurer)
events.treasurer.title:
  source: The treasurer moves
  text: |-
    La trésorière s’en va

#: On: events (treasurer)
events.treasurer.text:
  source: She has found work in the city, and only she understands the accounts. She stays one more week to train two others.
  text: |-
    Elle a trouvé un emploi en ville, et elle seule comprend les comptes. Elle reste une semaine de plus pour former deux personnes.

#: On: events (treasurer)
events.treasurer.lesson:
  source: Every job needs a second person.
  text: |-
    À chaque poste, il faut un suppléant.

#: On: events (tired)
events.tired.title:
  source: Too many meetings
  text: |-
    Trop de réunions

#: On: events (tired)
events.tired.text:
  source: "“We talk more than we farm,” says a father of five. The group votes for shorter meetings, and people return."
  text: |-
    « On parle plus qu’on ne cultive », dit un père de cinq enfants. Le groupe vote des réunions plus courtes, et les gens reviennent.

#: On: events (tired)
events.tired.lesson:
  source: Respect people’s time.
  text: |-
    Respectez le temps des gens.

#: On: events (visit)
events.visit.title:
  source: Over the next hill
  text: |-
    Derrière la colline

#: On: events (visit)
events.visit.text:
  source: A neighbouring village invites the committee to see its project.
  text: |-
    Un village voisin invite le comité à voir son projet.

#: On: events (visit)
events.visit.lesson:
  source: People learn best from their peers.
  text: |-
    On apprend mieux de ses pairs.

#: On: events (visit)
events.visit.outcomes.1.text:
  source: Pay for the trip.
  text: |-
    Payez le voyage.

#: On: events (visit)
events.visit.outcomes.2.text:
  source: Ask them by phone.
  text: |-
    Téléphonez-leur.

#: On: events (mistake)
events.mistake.title:
  source: "“We got it wrong”"
  text: |-
    « C’était une erreur »

#: On: events (mistake)
events.mistake.text:
  source: The chairman admits that one purchase was a waste. Nobody shouts. Soon others share what they would change.
  text: |-
    Le président admet qu’un achat était du gaspillage. Personne ne crie. Bientôt, d’autres disent ce qu’ils changeraient.

#: On: events (mistake)
events.mistake.lesson:
  source: Make it safe to speak of mistakes.
  text: |-
    On doit pouvoir avouer une erreur sans peur.

#: On: events (election)
events.election.title:
  source: New faces
  text: |-
    Nouveaux visages

#: On: events (election)
events.election.text:
  source: At the yearly election, a young woman becomes the leader. She starts by asking each vendor for a better offer.
  text: |-
    À l’élection annuelle, une jeune femme prend la tête du groupe. Elle demande d’abord une meilleure offre à chaque fournisseur.

#: On: events (election)
events.election.lesson:
  source: Leaders answer to the members.
  text: |-
    Les dirigeants rendent compte aux membres.

#: On: events (repair-tin)
events.repair-tin.title:
  source: Nothing for repairs
  text: |-
    Rien pour réparer

#: On: events (repair-tin)
events.repair-tin.text:
  source: The carpenter has said for months that the tools are wearing out. Today the last good saw broke.
  text: |-
    Le menuisier dit depuis des mois que les outils s’usent. Aujourd’hui, la dernière bonne scie a cassé.

#: On: events (repair-tin)
events.repair-tin.lesson:
  source: Small warnings grow when ignored.
  text: |-
    Un petit souci qu’on ignore finit par grossir.

#: On: events (count-together)
events.count-together.title:
  source: Counting together
  text: |-
    Compter ensemble

#: On: events (count-together)
events.count-together.text:
  source: Members go from door to door to check the results themselves. They find success that your forms had missed.
  text: |-
    Les membres vont de porte en porte vérifier eux-mêmes les résultats. Ils trouvent des réussites absentes de vos fiches.

#: On: events (count-together)
events.count-together.lesson:
  source: Let the village measure its own progress.
  text: |-
    Laissez le village mesurer ses progrès.

#: On: events (no-call)
events.no-call.title:
  source: The phone is silent
  text: |-
    Le téléphone se tait

#: On: events (no-call)
events.no-call.text:
  source: You worry, and pay a visit. The village had a problem last month, met about it, and solved it.
  text: |-
    Sans nouvelles, vous passez voir. Le mois dernier, le village a eu un problème, s’est réuni et l’a résolu.

#: On: events (no-call)
events.no-call.lesson:
  source: Not being needed is success.
  text: |-
    Réussir, c’est ne plus être nécessaire.

#: On: events (please-stay)
events.please-stay.title:
  source: "“Please stay”"
  text: |-
    « Restez encore »

#: On: events (please-stay)
events.please-stay.text:
  source: The committee asks you to lead just one more meeting.
  text: |-
    Le comité vous demande d’animer une toute dernière réunion.

#: On: events (please-stay)
events.please-stay.lesson:
  source: Step back before you step out.
  text: |-
    Effacez-vous avant de partir.

#: On: events (please-stay)
events.please-stay.outcomes.1.text:
  source: Sit at the back instead.
  text: |-
    Asseyez-vous au fond.

#: On: events (please-stay)
events.please-stay.outcomes.2.text:
  source: Lead it, to save time.
  text: |-
    Animez, pour aller plus vite.

#: On: events (second-project)
events.second-project.title:
  source: A project of their own
  text: |-
    Un projet bien à eux

#: On: events (second-project)
events.second-project.text:
  source: With no grant at all, members have started keeping bees. They tell you only when the first honey is sold.
  text: |-
    Sans aucune subvention, des membres se sont mis à élever des abeilles. Ils ne vous le disent qu’une fois le premier miel vendu.

#: On: events (second-project)
events.second-project.lesson:
  source: The grant ends, but the skills stay.
  text: |-
    La subvention s’épuise, le savoir-faire reste.

#: On: events (keys)
events.keys.title:
  source: One man, all the keys
  text: |-
    Un homme, toutes les clés

#: On: events (keys)
events.keys.text:
  source: A leader now treats the store as his own. Members tell you quietly.
  text: |-
    Un dirigeant se croit propriétaire du magasin. Des membres vous le confient.

#: On: events (keys)
events.keys.lesson:
  source: Help people use their own rules.
  text: |-
    Aidez-les à appliquer leurs règles.

#: On: events (keys)
events.keys.outcomes.1.text:
  source: Help them call a vote.
  text: |-
    Aidez-les à lancer un vote.

#: On: events (keys)
events.keys.outcomes.2.text:
  source: Leave it alone.
  text: |-
    Laissez faire.

#: On: events (own-words)
events.own-words.title:
  source: In her own words
  text: |-
    Avec ses mots à elle

#: On: events (own-words)
events.own-words.text:
  source: Your office wants a success story. A farmer dislikes how your draft describes her, so you write it again in her words.
  text: |-
    Votre bureau veut un récit de réussite. Une paysanne n’aime pas le portrait que vous faites d’elle. Vous le réécrivez avec ses mots.

#: On: events (own-words)
events.own-words.lesson:
  source: A story belongs to the one who lived it.
  text: |-
    Une histoire appartient à qui l’a vécue.

#: On: events (neighbours)
events.neighbours.title:
  source: Visitors with questions
  text: |-
    Des visiteurs curieux

#: On: events (neighbours)
events.neighbours.text:
  source: People from another valley ask how it was done. You stay silent while the members explain every step.
  text: |-
    Des gens d’une autre vallée demandent comment on a fait. Vous vous taisez pendant que les membres expliquent chaque étape.

#: On: events (neighbours)
events.neighbours.lesson:
  source: What people can teach, they own.
  text: |-
    On possède ce qu’on sait enseigner.

#: On: events (left-group)
events.left-group.title:
  source: The family that left
  text: |-
    La famille qui est partie

#: On: events (left-group)
events.left-group.text:
  source: One family left the group long ago, and you never asked why. They could not pay the weekly fee, and were too shy to say so.
  text: |-
    Une famille a quitté le groupe il y a longtemps, sans que vous demandiez pourquoi. Elle ne pouvait pas cotiser chaque semaine et n’osait pas le dire.

#: On: events (left-group)
events.left-group.lesson:
  source: Listen to those who leave.
  text: |-
    Écoutez ceux qui partent.

#: On: events (your-report)
events.your-report.title:
  source: Advice for you
  text: |-
    Des conseils pour vous

#: On: events (your-report)
events.your-report.text:
  source: You ask what you should do better in the next village. After a long pause, the answers are kind and very exact.
  text: |-
    Vous demandez quoi améliorer au prochain village. Après un long silence, les réponses sont aimables et très précises.

#: On: events (your-report)
events.your-report.lesson:
  source: Feedback goes both ways.
  text: |-
    Les conseils vont dans les deux sens.

#: On: rulebook, printing guide
game.components.village-tiles.title:
  source: Village tiles
  text: |-
    Tuiles Village

#: On: rulebook
game.components.village-tiles.note:
  source: What a village already has.
  text: |-
    Ce qu’un village possède déjà.

#: On: rulebook, printing guide
game.components.resources.title:
  source: Resource tokens
  text: |-
    Jetons Ressource

#: On: rulebook
game.components.resources.note:
  source: Each counts as the number on it.
  text: |-
    Chacun vaut le nombre qu’il porte.

#: On: activities (15 pieces), procurement (17 pieces), events (14 pieces), village-tiles (worker), resources (workers, workers-big), rulebook
stock.workers.title:
  source: Workers
  text: |-
    Ouvriers

#: On: activities (7 pieces), procurement (9 pieces), events (cough), village-tiles (cattle), resources (cattle, cattle-big), rulebook
stock.cattle.title:
  source: Cattle
  text: |-
    Vaches

#: On: activities (milk, cheese), procurement (9 pieces), village-tiles (milk), resources (milk, milk-big), rulebook
stock.milk.title:
  source: Milk
  text: |-
    Lait

#: On: activities (4 pieces), procurement (9 pieces), events (boundary, weevils), village-tiles (seeds), resources (seeds, seeds-big), rulebook
stock.seeds.title:
  source: Seeds
  text: |-
    Semences

#: On: activities (8 pieces), procurement (11 pieces), events (late-rain), village-tiles (crops), resources (crops, crops-big), rulebook
stock.crops.title:
  source: Crops
  text: |-
    Récoltes

#: On: activities (4 pieces), procurement (6 pieces), events (old-project), village-tiles (materials), resources (materials, materials-big), rulebook
stock.materials.title:
  source: Building materials
  text: |-
    Matériaux

#: On: activities (4 pieces), procurement (contractor), resources (schools, schools-big), rulebook
stock.schools.title:
  source: Schools
  text: |-
    Écoles

#: On: activities (4 pieces), procurement (7 pieces), village-tiles (teacher), resources (teachers, teachers-big), rulebook
stock.teachers.title:
  source: Teachers
  text: |-
    Enseignants

#: On: activities (classes, lunch, tree), village-tiles (students), resources (students, students-big), rulebook
stock.students.title:
  source: Students
  text: |-
    Élèves

#: On: rulebook, printing guide
game.components.money.title:
  source: Money
  text: |-
    Argent

#: On: rulebook
game.components.money.note:
  source: Bills for the bank.
  text: |-
    Les billets de la banque.

#: On: rulebook, printing guide
game.components.trackers.title:
  source: Trackers
  text: |-
    Marqueurs

#: On: rulebook
game.components.trackers.note:
  source: Baseline, midline, endline, CDD and laps, for each village.
  text: |-
    Pour chaque village : les trois mesures, le DCC et les boucles.

#: On: progress-board, trackers (hill-baseline, river-baseline)
measures.baseline.title:
  source: Baseline
  text: |-
    Initiale

#: On: progress-board, trackers (hill-midline, river-midline)
measures.midline.title:
  source: Midline
  text: |-
    Mi-parcours

#: On: progress-board, trackers (hill-endline, river-endline)
measures.endline.title:
  source: Endline
  text: |-
    Finale

#: On: trackers (hill-cdd, river-cdd)
measures.cdd.title:
  source: CDD
  text: |-
    DCC

#: On: trackers (hill-laps, river-laps)
measures.laps.title:
  source: Laps
  text: |-
    Boucles

#: On: rulebook, printing guide
game.components.standups.title:
  source: Stand-ups
  text: |-
    Figurines

#: On: rulebook
game.components.standups.note:
  source: A pawn for each village, and the checklist.
  text: |-
    Un pion par village, et la liste de contrôle.

#: On: rulebook, printing guide
game.components.die.title:
  source: Die
  text: |-
    Dé

#: On: rulebook
game.components.die.note:
  source: Its highest number is {fastest}.
  text: |-
    Son plus grand chiffre est {fastest}.

#: Not printed with today's settings
game.components.die.replace_with:
  source: An ordinary die. Read 4 as 1, 5 as 2 and 6 as 3.
  text: |-
    Un dé ordinaire. Le 4 vaut 1, le 5 vaut 2 et le 6 vaut 3.

#: On: rulebook
stock.money.title:
  source: Money
  text: |-
    Argent

#: On: main-board, events (8 pieces), rulebook
phases.goal.title:
  source: Goal setting
  text: |-
    Choix de l’objectif

#: On: main-board
phases.goal.text:
  source: Find a goal that the village shares.
  text: |-
    Trouvez un objectif que le village partage.

#: On: main-board, events (8 pieces), rulebook
phases.proposal.title:
  source: Proposal development
  text: |-
    Montage du projet

#: On: main-board
phases.proposal.text:
  source: Choose activities and compare prices.
  text: |-
    Choisissez des activités et comparez les prix.

#: On: main-board, events (13 pieces), rulebook
phases.work.title:
  source: Implementation
  text: |-
    Mise en œuvre

#: On: main-board
phases.work.text:
  source: Put the plan to work. Both years use this loop.
  text: |-
    Appliquez le plan. La boucle est la même les deux années.

#: On: main-board, events (8 pieces), rulebook
phases.review.title:
  source: Second year planning
  text: |-
    Plan de la deuxième année

#: On: main-board
phases.review.text:
  source: Keep what works. Change the rest.
  text: |-
    Gardez ce qui marche. Changez le reste.

#: On: main-board, events (8 pieces), rulebook
phases.follow.title:
  source: Follow-up
  text: |-
    Suivi

#: On: main-board
phases.follow.text:
  source: Leave the village in charge.
  text: |-
    Laissez le village aux commandes.

#: On: main-board
actions.start.title:
  source: Start
  text: |-
    Départ

#: On: main-board, rulebook
actions.map.title:
  source: Village resource mapping
  text: |-
    Recenser les ressources

#: On: main-board
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
actions.map.text:
  source: Flip {tiles_turned, plural, one {# tile} other {# tiles}}
  text: |-
    Retournez {tiles_turned, plural, one {# tuile} other {# tuiles}}

#: On: rulebook
actions.map.rule:
  source: Flip {tiles_turned} village tiles face up. Take what they show.
  text: |-
    Retournez {tiles_turned, plural, one {# tuile} other {# tuiles}} Village. Prenez ce qui y figure.

#: On: main-board, rulebook
actions.goal.title:
  source: Establish common goal
  text: |-
    Fixer l’objectif commun

#: On: main-board
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
actions.goal.text:
  source: Draw {goals_drawn, plural, one {# card} other {# cards}}
  text: |-
    Piochez {goals_drawn, plural, one {# carte} other {# cartes}}

#: On: rulebook
actions.goal.rule:
  source: Draw {goals_drawn} goal cards. You need {goals_matching} that match.
  text: |-
    Piochez {goals_drawn, plural, one {# carte} other {# cartes}} Objectif. Il en faut {goals_matching} du même objectif.

#: On: main-board, rulebook
actions.baseline.title:
  source: Measure progress
  text: |-
    Mesurer les progrès

#: On: main-board
actions.baseline.text:
  source: Baseline
  text: |-
    Mesure initiale

#: On: rulebook
actions.baseline.rule:
  source: Count your goal’s resource, and place the tracker that the space names. Make any last trade before the endline.
  text: |-
    Comptez votre ressource visée et placez le marqueur indiqué. On ne commerce plus après la mesure finale.

#: On: main-board, rulebook
actions.plan.title:
  source: Plan pathway activities
  text: |-
    Planifier les activités

#: On: main-board
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
actions.plan.text:
  source: Draw {activities_drawn, plural, one {# card} other {# cards}}
  text: |-
    Piochez {activities_drawn, plural, one {# carte} other {# cartes}}

#: On: rulebook
actions.plan.rule:
  source: Draw {activities_drawn} activity cards. Your plan holds {plan_activities} different ones.
  text: |-
    Piochez {activities_drawn, plural, one {# carte} other {# cartes}} Activité. Votre plan en contient {plan_activities, plural, one {#} other {# différentes}}.

#: On: main-board, rulebook
actions.procure.title:
  source: Procurement research
  text: |-
    Prospecter les fournisseurs

#: On: main-board
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
actions.procure.text:
  source: Draw {vendors_drawn, plural, one {# card} other {# cards}}
  text: |-
    Piochez {vendors_drawn, plural, one {# carte} other {# cartes}}

#: On: rulebook
actions.procure.rule:
  source: Draw {vendors_drawn} vendor cards, from any of their decks. Your plan holds {plan_vendors}.
  text: |-
    Piochez {vendors_drawn, plural, one {# carte} other {# cartes}} Fournisseur, dans les paquets de votre choix. Votre plan en contient {plan_vendors}.

#: On: main-board, rulebook
actions.submit.title:
  source: Submit for review
  text: |-
    Soumettre pour examen

#: On: main-board
actions.submit.text:
  source: Use the checklist
  text: |-
    Liste de contrôle

#: On: rulebook
actions.submit.rule:
  source: "All answers yes: go straight to the first grant. Any no: go back {steps_back} spaces."
  text: |-
    Oui partout : allez directement à la première subvention. Un seul non : reculez de {steps_back, plural, one {# case} other {# cases}}.

#: On: main-board, rulebook
actions.first-grant.title:
  source: First grant
  text: |-
    Première subvention

#: On: main-board
actions.first-grant.text:
  source: Take ${first_grant, number}
  text: |-
    Prenez {first_grant, number} $

#: On: rulebook
actions.first-grant.rule:
  source: Take ${first_grant, number}.
  text: |-
    Prenez {first_grant, number} $.

#: On: main-board, rulebook
actions.market.title:
  source: Market opens
  text: |-
    Le marché ouvre

#: On: main-board
actions.market.text:
  source: Trade once each turn
  text: |-
    Commercez une fois par tour

#: On: rulebook
actions.market.rule:
  source: From now on, you may trade with your vendors once in each turn.
  text: |-
    Vous pouvez désormais commercer une fois par tour.

#: On: main-board, rulebook
actions.work.title:
  source: Complete activities
  text: |-
    Réaliser les activités

#: On: main-board
actions.work.text:
  source: Count a lap
  text: |-
    Comptez une boucle

#: On: rulebook
actions.work.rule:
  source: Do your activities as often as you can and wish. Then count a lap.
  text: |-
    Réalisez vos activités autant de fois que vous le pouvez et le voulez. Puis comptez une boucle.

#: On: main-board
actions.midline.title:
  source: Measure progress
  text: |-
    Mesurer les progrès

#: On: main-board
actions.midline.text:
  source: Midline
  text: |-
    Mi-parcours

#: On: main-board, rulebook
actions.revise.title:
  source: Revise project plans
  text: |-
    Réviser le plan

#: On: main-board
actions.revise.text:
  source: Swap cards
  text: |-
    Changez de cartes

#: On: rulebook
actions.revise.rule:
  source: Swap any activities and vendors for others that you have drawn.
  text: |-
    Remplacez à volonté activités et fournisseurs par d’autres déjà piochés.

#: On: main-board, rulebook
actions.second-grant.title:
  source: Second grant
  text: |-
    Deuxième subvention

#: On: main-board
actions.second-grant.text:
  source: Up to ${second_grant, number}
  text: |-
    Jusqu’à {second_grant, number} $

#: On: rulebook
actions.second-grant.rule:
  source: You may trade first. Take ${second_grant, number}. With more than ${savings_limit, number} left, take only enough to have ${second_grant, number}. A money goal always gets it all.
  text: |-
    Commerce permis avant. Prenez {second_grant, number} $. Au-delà de {savings_limit, number} $ en caisse, complétez juste à {second_grant, number} $ (sauf objectif d’argent).

#: On: main-board
actions.endline.title:
  source: Measure progress
  text: |-
    Mesurer les progrès

#: On: main-board
actions.endline.text:
  source: Endline
  text: |-
    Mesure finale

#: On: main-board, rulebook
actions.consult.title:
  source: Community consultation
  text: |-
    Consulter le village

#: On: main-board
actions.consult.text:
  source: Event
  text: |-
    Événement

#: On: rulebook
actions.consult.rule:
  source: Draw an event card of this phase, and take a CDD point.
  text: |-
    Piochez un événement de cette phase et prenez un point DCC.

#: On: main-board, rulebook
actions.listen.title:
  source: Keep listening!
  text: |-
    Restez à l’écoute !

#: On: main-board
actions.listen.text:
  source: Event
  text: |-
    Événement

#: On: rulebook
actions.listen.rule:
  source: The same as a community consultation.
  text: |-
    Même effet que « Consulter le village ».

#: On: main-board, rulebook
actions.meeting.title:
  source: Weekly meeting
  text: |-
    Réunion hebdomadaire

#: On: main-board
actions.meeting.text:
  source: No card
  text: |-
    Pas de carte

#: On: rulebook
actions.meeting.rule:
  source: All is well. Draw no card.
  text: |-
    Tout va bien. Ne piochez pas.

#: On: main-board, rulebook
actions.end.title:
  source: "End: step out"
  text: |-
    Fin : retirez-vous

#: Not printed with today's settings
actions.end.text:
  source: The village carries on.
  text: |-
    Le village continue.

#: On: rulebook
actions.end.rule:
  source: Your score is endline minus baseline. The aim is {aim}.
  text: |-
    Votre score : mesure finale moins mesure initiale. La cible est {aim}.

#: On: main-board, procurement (12 pieces)
markets.livestock.title:
  source: Livestock
  text: |-
    Élevage

#: On: main-board, procurement (12 pieces)
markets.agriculture.title:
  source: Agriculture
  same: yes
  text: |-
    Agriculture

#: On: main-board, procurement (12 pieces)
markets.education.title:
  source: Education
  text: |-
    Éducation

#: On: main-board, standups (checklist), rulebook
questions.goal.text:
  source: Is there a common goal?
  text: |-
    Y a-t-il un objectif commun ?

#: On: main-board, standups (checklist), rulebook
questions.activities.text:
  source: Do the activities help the goal?
  text: |-
    Les activités servent-elles l’objectif ?

#: On: main-board, standups (checklist), rulebook
questions.inputs.text:
  source: Can you make or buy what they need?
  text: |-
    Pouvez-vous produire ou acheter le nécessaire ?

#: On: main-board, standups (checklist), rulebook
questions.vendors.text:
  source: Do your vendors sell what you must buy?
  text: |-
    Vos fournisseurs vendent-ils ce qu’il faut ?

#: On: main-board, standups (checklist), rulebook
questions.labour.text:
  source: Can you get the workers?
  text: |-
    Aurez-vous les ouvriers ?

#: On: main-board, activities (12 pieces), procurement (36 pieces), village-tiles (savings), money (4 pieces), rulebook
labels.dollars:
  source: "${n, number}"
  text: |-
    {n, number} $

#: On: events (wall-budget, bookkeeper, second-project), rulebook
labels.gain_dollars:
  source: "+${n, number}"
  text: |-
    +{n, number} $

#: On: events (8 pieces)
labels.lose_dollars:
  source: "−${n, number}"
  text: |-
    −{n, number} $

#: On: main-board, rulebook
labels.long_name:
  source: Facilitated Collective Action Process
  text: |-
    Processus d’action collective facilitée

#: On: events (45 pieces), rulebook
labels.phase_n:
  source: Phase {n}
  same: yes
  text: |-
    Phase {n}

#: On: community-boards (hill, river), goals (32 pieces), rulebook
labels.goal:
  source: Goal
  text: |-
    Objectif

#: On: community-boards (hill, river)
labels.common_goal:
  source: Common goal
  text: |-
    Objectif commun

#: On: goals (8 pieces)
labels.wish:
  source: Private wish
  text: |-
    Souhait personnel

#: On: goals (18 pieces)
labels.aim_points:
  source: "Aim: {aim} more"
  text: |-
    Cible : +{aim}

#: On: goals (6 pieces)
labels.aim_money:
  source: "Aim: ${n, number} more"
  text: |-
    Cible : +{n, number} $

#: On: community-boards (hill, river), activities (26 pieces)
labels.activity:
  source: Activity
  text: |-
    Activité

#: On: activities (5 pieces)
labels.no_gain:
  source: Nothing to count
  text: |-
    Rien à compter

#: On: community-boards (hill, river), procurement (36 pieces)
labels.vendor:
  source: Vendor
  text: |-
    Fournisseur

#: On: procurement (14 pieces)
labels.you_buy:
  source: You buy
  text: |-
    Vous achetez

#: On: procurement (12 pieces)
labels.you_hire:
  source: You hire
  text: |-
    Vous embauchez

#: On: procurement (10 pieces)
labels.buy_or_hire:
  source: You buy or hire
  text: |-
    Achat ou embauche

#: On: procurement (21 pieces)
labels.you_sell:
  source: You sell
  text: |-
    Vous vendez

#: On: main-board, events (45 pieces)
labels.event:
  source: Event
  text: |-
    Événement

#: On: events (15 pieces)
labels.or:
  source: or
  text: |-
    ou

#: On: events (7 pieces)
#: what an event card makes a player do.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.forward:
  source: Move {n, plural, one {# space} other {# spaces}}
  text: |-
    Avancez de {n, plural, one {# case} other {# cases}}

#: On: events (15 pieces)
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.wait:
  source: Miss {n, plural, one {# turn} other {# turns}}
  text: |-
    Passez {n, plural, one {# tour} other {# tours}}

#: On: events (far-hamlet, dust-map, two-languages)
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.tiles:
  source: Flip {n, plural, one {# tile} other {# tiles}}
  text: |-
    Retournez {n, plural, one {# tuile} other {# tuiles}}

#: On: events (4 pieces)
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.goals:
  source: Draw {n, plural, one {# goal} other {# goals}}
  text: |-
    Piochez {n, plural, one {# objectif} other {# objectifs}}

#: On: events (4 pieces)
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.activities:
  source: Draw {n, plural, one {# activity} other {# activities}}
  text: |-
    Piochez {n, plural, one {# activité} other {# activités}}

#: On: events (5 pieces)
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.vendors:
  source: Draw {n, plural, one {# vendor} other {# vendors}}
  text: |-
    Piochez {n, plural, one {# fournisseur} other {# fournisseurs}}

#: On: events (7 pieces)
labels.progress:
  source: "{n} goal resource"
  text: |-
    Ressource visée {n}

#: On: main-board
labels.agreement:
  source: Microgrant agreement
  text: |-
    Accord de microsubvention

#: On: main-board, standups (checklist)
labels.checklist:
  source: Checklist
  text: |-
    Liste de contrôle

#: On: main-board
labels.review_rule:
  source: |-
    **All yes:** go to the first grant.
    **Any no:** go back {steps_back} spaces.
  text: |-
    **Oui partout :** allez à la première subvention.
    **Un seul non :** reculez de {steps_back, plural, one {# case} other {# cases}}.

#: On: main-board
labels.roll:
  source: Roll and move
  text: |-
    Lancez et avancez

#: On: main-board
labels.roll_text:
  source: Follow the arrows. Do what your new space says.
  text: |-
    Suivez les flèches. Faites ce que dit la case.

#: On: main-board
labels.stop:
  source: Stop sign
  text: |-
    Stop

#: On: main-board
labels.stop_text:
  source: Your move ends here, whatever you rolled.
  text: |-
    Arrêtez-vous ici, même si le dé indique plus.

#: On: main-board
labels.signpost:
  source: Signpost
  text: |-
    Carrefour

#: On: main-board
labels.signpost_text:
  source: Do not count it. Answer, and walk on.
  text: |-
    Ne le comptez pas. Répondez et continuez.

#: On: main-board
labels.event_text:
  source: Draw a card of this phase, and take a CDD point.
  text: |-
    Piochez une carte de cette phase et prenez un point DCC.

#: On: main-board
labels.bonus:
  source: First here? Take your goal’s bonus.
  text: |-
    Premier arrivé ? Prenez le bonus de votre objectif.

#: On: community-boards (hill, river)
labels.community_board:
  source: Community board
  text: |-
    Plateau de village

#: On: community-boards (hill, river)
labels.village_map:
  source: Village map
  text: |-
    Carte du village

#: On: community-boards (hill, river)
labels.map_text:
  source: Tiles start face down. Keep your resources beside this board.
  text: |-
    Au début, les tuiles sont face cachée. Gardez vos ressources à côté du plateau.

#: On: community-boards (hill, river), rulebook
labels.plan:
  source: Pathway activities
  text: |-
    Activités clés

#: On: community-boards (hill, river), rulebook
labels.procurement_plan:
  source: Procurement plan
  text: |-
    Plan d’achats

#: On: community-boards (hill, river)
labels.laps:
  source: Laps
  text: |-
    Boucles

#: On: community-boards (hill, river)
labels.year_n:
  source: Year {n}
  text: |-
    Année {n}

#: On: community-boards (hill, river)
labels.laps_text:
  source: Count a lap each time you complete activities.
  text: |-
    Comptez une boucle chaque fois que vous réalisez les activités.

#: On: community-boards (hill, river)
labels.spent:
  source: "Square: spend it"
  text: |-
    Carré : à dépenser

#: On: community-boards (hill, river)
labels.kept:
  source: "Circle: keep it"
  text: |-
    Cercle : à garder

#: On: progress-board
labels.progress_track:
  source: Progress
  text: |-
    Progrès

#: On: progress-board
labels.progress_text:
  source: Each token of your goal’s resource counts as its number. For money, ${point_price, number} is 1 point.
  text: |-
    Chaque jeton de votre ressource visée vaut le chiffre qu’il porte. Pour l’argent, {point_price, number} $ valent 1 point.

#: On: progress-board
labels.formula:
  source: Score = endline − baseline
  text: |-
    Score = mesure finale − initiale

#: On: progress-board
labels.the_aim:
  source: The aim is {aim} points of growth.
  text: |-
    La cible : progresser de {aim, plural, one {# point} other {# points}}.

#: On: progress-board
labels.cdd_track:
  source: Community-driven development (CDD)
  text: |-
    Développement conduit par la communauté (DCC)

#: On: progress-board
labels.cdd_text:
  source: Take 1 point for every event card, good or bad.
  text: |-
    Prenez 1 point par événement, bon ou mauvais.

#: On: rulebook
labels.bank:
  source: Tokens, money and die
  text: |-
    Jetons, argent et dé

#: On: rulebook
labels.needs_note:
  source: "**Above the arrow:** what it needs. You spend what is in a square. You keep what is in a circle with [keep]."
  text: |-
    **Au-dessus de la flèche :** ce qu’il faut. Vous dépensez ce qui est dans un carré, et gardez ce qui est dans un cercle avec [keep].

#: On: rulebook
labels.gives_note:
  source: "**Below the arrow:** what it gives, each time you do it. Some give nothing."
  text: |-
    **Sous la flèche :** ce que l’activité donne à chaque fois. Certaines ne donnent rien.

#: On: rulebook
labels.buy_note:
  source: "**You buy or hire:** pay this price to the bank, and take one token."
  text: |-
    **Achat ou embauche :** payez ce prix à la banque et prenez un jeton.

#: On: rulebook
labels.sell_note:
  source: "**You sell:** return one token, and take this price."
  text: |-
    **Vous vendez :** rendez un jeton et recevez ce prix.

#: On: rulebook
labels.before:
  source: Before
  text: |-
    Avant

#: On: rulebook
labels.after:
  source: After
  text: |-
    Après

#: On: rulebook
labels.stop_note:
  source: "**Stop sign.** Your move ends on a space with this hand, even if you rolled more. Do what it says. Go on in your next turn."
  text: |-
    **Stop.** Vous vous arrêtez sur toute case qui porte cette main, même si le dé indique plus. Faites ce qu’elle dit. Repartez au tour suivant.

#: On: rulebook
labels.signpost_note:
  source: "**Signpost.** A box with a question is not a space, so do not count it. Answer as you pass, and follow the road marked Yes or No. You never stop on it."
  text: |-
    **Carrefour.** Un encadré avec une question n’est pas une case : ne le comptez pas. Répondez en passant et suivez la route Oui ou Non. On ne s’y arrête jamais.

#: On: rulebook
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.reference_note:
  source: "In an activity, spend what is in a square and keep what is in a circle. A year is {laps_per_year, plural, one {# lap} other {# laps}}. ${point_price, number} is 1 point, rounded down. The first of two villages to finish adds its goal’s bonus:"
  text: |-
    Activités : dépensez les carrés, gardez les cercles. Une année compte {laps_per_year, plural, one {# boucle} other {# boucles}}. {point_price, number} $ valent 1 point, arrondi à l’inférieur. À deux villages, le premier arrivé ajoute le bonus de son objectif :

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Le principe

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.idea.text:
  source: |-
    A village is offered a grant of ${both_grants, number}. Its people decide what to do with the money. You are their
    **facilitator**. You do not choose for them: you ask, listen and help them plan.

    FCAP is short for the Facilitated Collective Action Process of Spark MicroGrants. In this game you walk through
    its five phases.

    ![](five-phases)

    Your score is how much the village **grows** towards its own goal. The aim is **{aim} points**. You learn to:

    - see the difference between a common goal and a private wish;
    - build a plan in which activities, labour and prices fit together;
    - measure change, from a baseline to an endline;
    - keep listening, which is the heart of community-driven development (**CDD**).

    ## Four ways to play

    | Players | Villages | How it works |
    |---|---|---|
    | Two rivals | Two | The best way to start. Each has a village, and the higher score wins. |
    | Two partners | One | Share a pawn and agree on every choice. Try to reach the aim. |
    | Two pairs | Two | Partners share a village. The pair with the higher score wins. |
    | Alone | One | Try to reach the aim. Then try again with another goal. |

    In these rules, “you” means whoever guides one village. Read “Setting up” and “Your turn”, then start to play. Read
    each phase when you get there, and keep page {page.reference} open.
  text: |-
    Un village se voit offrir une subvention de {both_grants, number} $. Ses habitants décident quoi en faire. Vous êtes leur **facilitateur** ou leur **facilitatrice**. Vous ne choisissez pas à leur place : vous questionnez, écoutez et les aidez à planifier.

    FCAP est le sigle anglais du Processus d’action collective facilitée de Spark MicroGrants. Dans ce jeu, vous parcourez ses cinq phases.

    ![](five-phases)

    Votre score mesure les **progrès** du village vers son propre objectif. La cible est de **{aim, plural, one {# point} other {# points}}**. Vous apprenez à :

    - distinguer un objectif commun d’un souhait personnel ;
    - bâtir un plan où activités, main-d’œuvre et prix s’accordent ;
    - mesurer le changement, d’une mesure initiale à une mesure finale ;
    - rester à l’écoute, la clé du développement conduit par la communauté (**DCC**).

    ## Quatre façons de jouer

    | Joueurs | Villages | Principe |
    |---|---|---|
    | Deux rivaux | Deux | L’idéal pour débuter. Chacun a son village, et le meilleur score gagne. |
    | Deux partenaires | Un | Partagez un pion et décidez tout ensemble. Tentez d’atteindre la cible. |
    | Deux duos | Deux | Chaque duo partage un village. Le meilleur score gagne. |
    | En solo | Un | Tentez d’atteindre la cible. Puis réessayez avec un autre objectif. |

    Dans ces règles, « vous » désigne quiconque accompagne un village. Lisez « Mise en place » et « Votre tour », puis jouez. Lisez chaque phase en y arrivant, et gardez la page {page.reference} sous les yeux.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Contenu de la boîte

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.box.text:
  source: |-
    ![](parts-list)

    ## The resources

    ![A token counts as 1 or {big_token}: see its number. Swap them with the bank at any time. If tokens or bills run out, use paper.](all-resources)
  text: |-
    ![](parts-list)

    ## Les ressources

    ![Un jeton vaut 1 ou {big_token}, selon le chiffre qu’il porte. Échangez-les à la banque à tout moment. S’il manque des jetons ou des billets, utilisez du papier.](all-resources)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Mise en place

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.setup.text:
  source: |-
    1. Lay out the **main board**, with the **progress board** beside it.
    2. Sort the cards into decks: goals, activities, three vendor decks and five event decks. Shuffle each deck.
       Put it face down on its place on the main board.
    3. Stand the **checklist** on its place, under “Microgrant agreement”.
    4. Take a **community board**, and the pawn and five trackers with the same symbol. Put your pawn on **Start**.
       Put your CDD tracker on 0 of the CDD track. The other trackers wait beside the boards.
    5. Mix the **village tiles** face down. Put {map_tiles} on your village map without looking. Put any spare tiles away.
    6. Sort the **resource tokens** and **money** into a bank. You start with none.
    7. Each village rolls the **die**. The higher roll goes first. Roll again after a tie.

    ![A table set for two villages.](table-setup)
  text: |-
    1. Posez le **plateau principal**, et le **plateau des progrès** à côté.
    2. Triez les cartes en paquets : objectifs, activités, trois paquets de fournisseurs et cinq d’événements. Mélangez chacun et posez-le face cachée à sa place, sur le plateau principal.
    3. Dressez la **liste de contrôle** à sa place, sous « Accord de microsubvention ».
    4. Prenez un **plateau de village**, avec le pion et les cinq marqueurs au même symbole. Posez votre pion sur **Départ** et votre marqueur DCC sur le 0 de la piste DCC. Les autres marqueurs attendent à côté des plateaux.
    5. Mélangez les **tuiles Village** face cachée. Posez-en {map_tiles} sur la carte de votre village, sans les regarder. Rangez celles qui restent.
    6. Triez les **jetons Ressource** et l’**argent** pour former la banque. Vous commencez sans rien.
    7. Chaque village lance le **dé**. Le plus haut résultat commence. À égalité, relancez.

    ![Une table pour deux villages.](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Your turn
  text: |-
    Votre tour

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.turn.text:
  source: |-
    1. **Roll** the die, and move that many spaces along the arrows. Pawns may share a space.
    2. **Do** what your new space says. Spaces that you only pass do nothing. A **Weekly meeting** is a rest.
    3. **Trade**, if you wish, once your market has opened (page {page.work}).

    Then the other village takes its turn. Each village moves through the phases at its own speed.

    ![](road-signs)

    ## Events

    On **Community consultation** or **Keep listening!**, draw an event card of the phase that you are in. Read it
    aloud, and do what it shows. Keep the card, and move your CDD tracker up by 1. Bad news earns the point too: you
    were there to hear it.

    ![One event simply happens. The other gives you a choice.](two-events)

    | The card shows | What you do |
    |---|---|
    | Two boxes | Choose one, and do all of it. You cannot choose to pay more money than you have. |
    | + or − | Take from the bank, or give back. Too little? Give what you have, and miss a turn. |
    | Goal resource | The resource on your common goal. For a money goal, 1 means ${point_price, number}. |
    | Move | Go forward, and do what the new space says. Stop signs still stop you. |
    | Miss a turn | On your next turn, do not move or trade. With one village, this costs nothing. |
    | Flip or draw | Flip village tiles, or draw cards from that deck, as you do on a space. |

    > [card-random] **Must you draw from an empty deck?** For goals, activities or vendors, each village keeps {cards_kept} cards of that
    > kind, including those on its board. Shuffle the rest back into their decks. For events, shuffle the used cards of
    > that phase. Nobody loses CDD points. If one vendor deck is empty, you may draw from another instead.
  text: |-
    1. **Lancez** le dé et avancez d’autant en suivant les flèches. On peut partager une case.
    2. **Faites** ce que dit votre nouvelle case. Les cases traversées sont sans effet. La **Réunion hebdomadaire** est une pause.
    3. **Commercez** si vous le voulez, une fois votre marché ouvert (page {page.work}).

    Puis c’est au tour de l’autre village. Chacun traverse les phases à son rythme.

    ![](road-signs)

    ## Les événements

    Sur **Consulter le village** ou **Restez à l’écoute !**, piochez une carte Événement de votre phase. Lisez-la à voix haute et appliquez-la. Gardez-la et avancez votre marqueur DCC de 1. Une mauvaise nouvelle rapporte aussi ce point : vous étiez là pour l’entendre.

    ![Un événement s’impose à vous. L’autre vous laisse le choix.](two-events)

    | Sur la carte | Ce que vous faites |
    |---|---|
    | Deux encadrés | Choisissez-en un et appliquez-le en entier. Vous ne pouvez pas choisir de payer plus d’argent que vous n’en avez. |
    | + ou − | Prenez à la banque, ou rendez. Pas assez ? Donnez ce que vous avez et passez un tour. |
    | Ressource visée | La ressource de votre objectif commun. Pour l’argent, 1 vaut {point_price, number} $. |
    | Avancez | Avancez, en respectant les stops, et faites ce que dit la case. |
    | Passez un tour | Ni déplacement ni commerce au prochain tour. Sans rival, aucun effet. |
    | Tuiles ou cartes | Retournez des tuiles Village ou piochez dans ce paquet, comme sur une case. |

    > [card-random] **Piocher dans un paquet vide ?** Objectifs, activités ou fournisseurs : chaque village garde {cards_kept, plural, one {# carte} other {# cartes}} de ce type, celles de son plateau comprises. Remélangez les autres dans leurs paquets. Événements : mélangez les cartes jouées de cette phase, sans perdre de point DCC. Pour les fournisseurs, vous pouvez aussi changer de paquet.

#: On: rulebook
rulebook.words.title:
  source: Words in this game
  text: |-
    Les mots du jeu

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.words.text:
  source: |-
    | Word | Meaning |
    |---|---|
    | Microgrant | A small sum that a village manages itself, and does not pay back. |
    | Pathway activity | Work that leads towards the common goal. |
    | Procurement | Finding out who sells what you need, and comparing prices. |
    | Vendor | Someone who sells, buys or offers work at a fixed price. |
    | Implementation | Doing what you planned. |
    | Lap | One trip round the road of phase 3. |
    | Baseline, midline, endline | The same count before, during and after a project. |
    | CDD | Community-driven development: the village decides. |
  text: |-
    | Mot | Sens |
    |---|---|
    | Microsubvention | Une petite somme non remboursable, gérée par le village. |
    | Activité clé | Un travail qui mène vers l’objectif commun. |
    | Achats, prospection | Chercher qui vend ce qu’il vous faut, et comparer les prix. |
    | Fournisseur | Quelqu’un qui vend, achète ou offre son travail à prix fixe. |
    | Mise en œuvre | Faire ce qui a été prévu. |
    | Boucle | Un parcours complet de la route de la phase 3. |
    | Mesures initiale, à mi-parcours, finale | Le même comptage avant, pendant et après un projet. |
    | DCC | Développement conduit par la communauté : le village décide. |

#: On: rulebook
rulebook.goal.title:
  source: "Phase 1: Goal setting"
  text: |-
    Phase 1 : choix de l’objectif

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.goal.text:
  source: |-
    **Village resource mapping.** Flip {tiles_turned} tiles on your village map face up. Take what they show from the
    bank. Each tile gives only once. Tiles that are still face down when you leave this phase give nothing.

    **Establish common goal.** Draw {goals_drawn} goal cards, and lay them face up beside your board. These are the voices
    of the village. Keep them until you have a goal.

    When **{goals_matching} cards match** (the same title and picture), the village has a common goal. Put one of them on
    your community board, and your other goal cards under the deck. If two goals have enough cards, choose one. Private
    wishes never count. Once you have a goal, draw no more goal cards, but still walk on to the signpost.

    ![These voices agree on cattle. One harvest and one radio are not enough.](matching-goals)

    No common goal yet? At the signpost, follow **No** and go round again.
  text: |-
    **Recenser les ressources.** Retournez {tiles_turned, plural, one {# tuile} other {# tuiles}} sur la carte de votre village. Prenez à la banque ce qui y figure. Chaque tuile ne donne qu’une fois. Celles qui sont encore cachées quand vous quittez cette phase ne donnent rien.

    **Fixer l’objectif commun.** Piochez {goals_drawn, plural, one {# carte} other {# cartes}} Objectif, à poser face visible près de votre plateau. Ce sont les voix du village. Gardez-les jusqu’à ce que vous ayez un objectif.

    Dès que **{goals_matching} cartes concordent** (même titre, même image), le village a un objectif commun. Posez l’une d’elles sur votre plateau de village, et vos autres cartes Objectif sous le paquet. Si deux objectifs ont assez de cartes, choisissez. Les souhaits personnels ne comptent jamais. Une fois l’objectif fixé, ne piochez plus de cartes Objectif, mais continuez jusqu’au carrefour.

    ![Ces voix s’accordent sur les vaches. Une récolte et une radio ne suffisent pas.](matching-goals)

    Pas encore d’objectif commun ? Au carrefour, suivez **Non** et refaites le circuit.

#: On: rulebook
rulebook.proposal.title:
  source: "Phase 2: Proposal development"
  text: |-
    Phase 2 : montage du projet

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.proposal.text:
  source: |-
    **Measure progress: baseline.** Count how much of your goal’s resource you have now. Put your baseline tracker on
    that number of the progress track. It is often 0. For money, each full ${point_price, number} is 1 point, so
    ${fund, number} counts as {fund_points}.

    **Plan pathway activities.** Draw {activities_drawn} activity cards. Some ideas are good, and some only look good.

    **Procurement research.** Draw {vendors_drawn} vendor cards in all, from any of the three decks. Every deck has
    workers for hire.

    Keep every card that you draw, face up. Choose **{plan_activities} different activities** and **{plan_vendors} vendors** for
    your community board. You may change them freely until you pass the review. Only cards on your board work.

    ![](anatomy)

    ## Submit for review

    At the signpost, answer **Yes** if your board is full and you like your plan. Or go round again for more cards.

    On the review space, read the checklist aloud. Show each answer on your cards. Another player checks it, if there is one.

    ![](review)

    At least one activity must give your goal’s resource. For a money goal, it may give something that your vendors buy.
    Then look above each arrow. You need a vendor or an activity for everything there, workers and teachers too. If it
    is in a circle, it is enough to own that many already. Check that you can start: to breed cattle, you need cattle.

    - **All yes:** move straight to **First grant**, and take **${first_grant, number}**. Use it this year: money
      that you keep can make your second grant smaller.
    - **Any no:** go back {steps_back} spaces. Do not count the signpost. Stop signs do not stop you. Do what your new space
      says, and improve your plan.
  text: |-
    **Mesurer les progrès : mesure initiale.** Comptez votre stock de **ressource visée**, celle de votre objectif. Sur la piste des progrès, posez votre marqueur « Initiale » sur ce nombre. C’est souvent 0. Pour l’argent, chaque tranche complète de {point_price, number} $ vaut 1 point : {fund, number} $ comptent donc pour {fund_points}.

    **Planifier les activités.** Piochez {activities_drawn, plural, one {# carte} other {# cartes}} Activité. Certaines sont de fausses bonnes idées.

    **Prospecter les fournisseurs.** Piochez en tout {vendors_drawn, plural, one {# carte} other {# cartes}} Fournisseur, dans un ou plusieurs des trois paquets. Chaque paquet propose des ouvriers.

    Gardez toutes les cartes piochées, face visible. Choisissez **{plan_activities, plural, one {# activité} other {# activités différentes}}** et **{plan_vendors, plural, one {# fournisseur} other {# fournisseurs}}** pour votre plateau de village. Vous pouvez en changer librement tant que votre plan n’est pas validé. Seules les cartes du plateau ont un effet.

    ![](anatomy)

    ## Soumettre pour examen

    Au carrefour, répondez **Oui** si votre plateau est complet et que votre plan vous plaît. Sinon, refaites le circuit pour piocher encore.

    Sur la case de l’examen, lisez la liste de contrôle à voix haute. Montrez chaque réponse sur vos cartes. Un autre joueur vérifie, s’il y en a un.

    ![](review)

    Au moins une activité doit donner votre ressource visée. Pour un objectif d’argent, elle peut donner une chose que vos fournisseurs achètent. Regardez ensuite au-dessus de chaque flèche : pour tout ce qui s’y trouve, ouvriers et enseignants compris, il faut un fournisseur ou une activité. Pour ce qui est dans un cercle, il suffit d’en avoir déjà assez. Vérifiez que vous pouvez démarrer : pas d’élevage sans vaches.

    - **Oui partout :** allez directement à **Première subvention** et prenez **{first_grant, number} $**. Utilisez-les cette année : l’argent gardé peut réduire la deuxième subvention.
    - **Un seul non :** reculez de {steps_back, plural, one {# case} other {# cases}}, sans compter le carrefour ni vous arrêter aux stops. Faites ce que dit votre nouvelle case et améliorez votre plan.

#: On: rulebook
rulebook.work.title:
  source: "Phase 3: Implementation"
  text: |-
    Phase 3 : mise en œuvre

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
rulebook.work.text:
  source: |-
    ## Market opens

    You stop here in every lap. From your first visit, you may trade **once in each turn**, on any space. Buy and sell as much as
    you like, at the prices of the vendors on your board. Vendors never run out. Villages do not trade with each other.

    Money can be spent at once. **Anything else that you buy or make must wait until your next turn** before you use
    or sell it. So get workers and supplies now, before you reach **Complete activities**.

    > [trade] **Example.** Amina has ${purse, number}. She sells {traded} milk at ${milk_price, number} each, and now has
    > ${purse_full, number}. She buys {traded} cattle at ${cattle_price, number} each. She has ${purse_left, number} left.

    ![](market-example)

    ## Complete activities

    Do the activities on your board, in any order. Do each one as often as you can and wish, or not at all. Use only
    what you had at the **start of this turn**.

    - Above the arrow, what is in a **square** goes back to the bank. Workers and teachers go too.
    - What is in a **circle** [keep] stays. Each token works once on each card in this turn. So the same cow can
      breed once and also give milk once.

    > [cow] **Example.** Amina has {herd} cattle and {hands} workers. She uses “Breed cattle” {breedings} times. Now she has
    > {new_herd} cattle and {hands_left} workers. The new cattle cannot work until she comes here again.

    ![](breeding-example)

    Then **count a lap**, even if you did nothing. Put your laps tracker on the next box of your community board,
    starting with year 1, lap 1. A year has **{laps_per_year, plural, one {# lap} other {# laps}}**. When it is over, the
    signposts lead you to phase 4 after the first year, and to phase 5 after the second.
  text: |-
    ## Le marché ouvre

    Vous vous arrêtez ici à chaque boucle. Dès votre premier passage, vous pouvez commercer **une fois par tour**, sur n’importe quelle case. Achetez et vendez à volonté, aux prix des fournisseurs de votre plateau. Leurs stocks sont illimités. Les villages ne commercent pas entre eux.

    L’argent peut être dépensé aussitôt. **Tout autre achat ou produit doit attendre votre prochain tour** pour être utilisé ou vendu. Équipez-vous et embauchez donc avant **Réaliser les activités**.

    > [trade] **Exemple.** Amina a {purse, number} $. Elle vend {traded} jetons de lait à {milk_price, number} $ pièce et a donc {purse_full, number} $. Elle achète {traded} vaches à {cattle_price, number} $ pièce. Il lui reste {purse_left, number} $.

    ![](market-example)

    ## Réaliser les activités

    Réalisez les activités de votre plateau, dans l’ordre de votre choix, chacune autant de fois que vous le pouvez et le voulez, ou pas du tout. N’utilisez que ce que vous aviez **au début de ce tour**.

    - Au-dessus de la flèche, rendez ce qui est dans un **carré**, même ouvriers et enseignants.
    - Ce qui est dans un **cercle** [keep] reste. Chaque jeton sert une fois par carte pendant ce tour. La même vache peut donc se reproduire une fois et donner du lait une fois.

    > [cow] **Exemple.** Amina a {herd} vaches et {hands, plural, one {# ouvrier} other {# ouvriers}}. Elle utilise {breedings} fois « Élever des vaches ». Résultat : {new_herd} vaches et {hands_left, plural, =0 {aucun ouvrier} one {# ouvrier} other {# ouvriers}}. Les nouvelles ne serviront qu’à la boucle suivante.

    ![](breeding-example)

    Puis **comptez une boucle**, même si vous n’avez rien fait. Avancez votre marqueur « Boucles » sur votre plateau de village, en commençant par l’année 1, boucle 1. Une année compte **{laps_per_year, plural, one {# boucle} other {# boucles}}**. Les carrefours vous mènent à la phase 4 après la première année, et à la phase 5 après la deuxième.

#: On: rulebook
rulebook.review.title:
  source: "Phase 4: Second year planning"
  text: |-
    Phase 4 : plan de la deuxième année

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.review.text:
  source: |-
    **Measure progress: midline.** Count your goal’s resource again, and place your midline tracker. Is the plan working?

    **Revise project plans.** Swap any activities and vendors on your board for others that you have drawn. This is
    your only chance to do so.

    **Second grant.** You may trade before or after the grant. Count your money just before you take it.

    | You have | You take |
    |---|---|
    | ${savings_limit, number} or less | The full ${second_grant, number}. |
    | More than ${savings_limit, number} | Only enough to bring you up to ${second_grant, number}. If you already have that much, take nothing. |
    | A money goal | Always the full ${second_grant, number}. |

    > [receive-money] **Example.** Ben’s goal is crops, and he still has ${unspent, number}. He takes only
    > ${top_up, number}. He could have bought seeds first.

    Follow the road back into phase 3, and play the second year just like the first.
  text: |-
    **Mesurer les progrès : mi-parcours.** Recomptez votre ressource visée et placez votre marqueur « Mi-parcours ». Le plan fonctionne-t-il ?

    **Réviser le plan.** Remplacez à volonté les activités et les fournisseurs de votre plateau par d’autres déjà piochés. C’est votre seule occasion de le faire.

    **Deuxième subvention.** Vous pouvez commercer avant ou après. Comptez votre argent juste avant de la prendre.

    | Vous avez | Vous prenez |
    |---|---|
    | {savings_limit, number} $ ou moins | La totalité : {second_grant, number} $. |
    | Plus de {savings_limit, number} $ | Juste de quoi arriver à {second_grant, number} $. Si vous les avez déjà, rien. |
    | Un objectif d’argent | Toujours la totalité : {second_grant, number} $. |

    > [receive-money] **Exemple.** Ben vise de meilleures récoltes, et il lui reste {unspent, number} $. Il ne prend que {top_up, number} $. Il aurait pu acheter des semences avant.

    Suivez la route qui ramène à la phase 3 et jouez la deuxième année comme la première.

#: On: rulebook
rulebook.follow.title:
  source: "Phase 5: Follow-up"
  text: |-
    Phase 5 : suivi

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
rulebook.follow.text:
  source: |-
    **Measure progress: endline.** Make your last trade, if you wish. Then count your goal’s resource, with any
    that you just bought, and place your endline tracker. After this you cannot trade.

    **End: step out.** You do not need an exact roll. With two villages, the first to arrive takes the **bonus** for
    its goal, and moves its endline tracker up to match. The other village plays on to the end.

    ![](bonuses)

    **Your score is your endline minus your baseline.** With {aim} or more, the village has reached its aim. The higher
    score wins. Villages with equal scores share the win. If a tracker passes the end of its track, note the number on paper.

    > [histogram] **Example.** Amina scores {example_endline} − {example_baseline} = **{example_score}**. Only growth counts,
    > so she {example_short, plural, =0 {has reached the aim} one {is # point short of the aim} other {is # points short of the aim}}.

    ![](score-example)

    **Optional: the CDD score.** Compare your CDD points as well. The village that grew less may have listened more.
  text: |-
    **Mesurer les progrès : mesure finale.** Commercez une dernière fois si vous le voulez. Comptez ensuite votre ressource visée, derniers achats compris, et placez votre marqueur « Finale ». Vous ne pouvez plus commercer.

    **Fin : retirez-vous.** Inutile de tomber pile sur cette case. À deux villages, le premier arrivé prend le **bonus** de son objectif et avance d’autant son marqueur « Finale ». L’autre joue jusqu’au bout.

    ![](bonuses)

    **Votre score est votre mesure finale moins votre mesure initiale.** Avec {aim} ou plus, le village a atteint sa cible. Le meilleur score gagne ; à égalité, la victoire est partagée. Si un marqueur dépasse la fin de sa piste, notez le nombre sur un papier.

    > [histogram] **Exemple.** Amina marque {example_endline} − {example_baseline} = **{example_score}**. Seuls les progrès comptent : elle {example_short, plural, =0 {a atteint la cible} one {est à # point de la cible} other {est à # points de la cible}}.

    ![](score-example)

    **En option : le score DCC.** Comparez aussi vos points DCC. Le village qui a moins progressé a peut-être mieux écouté.

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Aide-mémoire

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.reference.text:
  source: |-
    **Roll and move. Do what the space says. Trade, if your market is open.** Always stop at a stop sign. Do not count
    signposts. What you buy or make waits until your next turn, except money.

    ![](quick-reference)
  text: |-
    **Lancez et avancez. Faites ce que dit la case. Commercez si votre marché est ouvert.** Arrêtez-vous à chaque stop. Ne comptez pas les carrefours. Achats et productions attendent le tour suivant, sauf l’argent.

    ![](quick-reference)

#: On: rulebook
rulebook.facilitator.title:
  source: For the trainer
  text: |-
    Pour le formateur

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.facilitator.text:
  source: |-
    The players are the facilitators in the story. This page is for the person who runs the game.

    - Print one kit for each table of two or four. Leave half an hour after the game to talk.
    - Explain only the turn, then start. Introduce each phase when the first pawn gets there.
    - Have every event read aloud. Before a choice, ask: “What would you really do?”
    - Be the reviewer. Ask to see where each worker comes from. Let a weak plan pass if its answers are true: the
      midline will show the problem.
    - Short of time? Give each village a common goal and its tiles face up, and start on the baseline space.
    - The prices are invented, and the events are stories. They are not advice on farming or budgets.

    If a player is stuck, show one of these plans. Each can reach the aim, and there are many others.

    ![](sound-plans)

    ## Questions for afterwards

    1. How did you know that the goal was shared? Whose wishes were left out, and what would you say to them?
    2. Which activity was tempting but useless? How could you help a village see that for itself?
    3. What did you forget when you planned: labour, supplies or a buyer?
    4. What did the midline tell you? What did you change?
    5. Look through your event cards. When did listening cost time? Was it worth it?
    6. A money goal counts the grant itself. Is that real growth? What else does the score miss?
    7. In the game, you chose the cards. Who must make those choices in a real village?
    8. What will keep the project alive after you step out?
  text: |-
    Dans l’histoire, les joueurs sont les facilitateurs. Cette page s’adresse à la personne qui anime le jeu.

    - Imprimez un kit par table de deux ou quatre. Gardez une demi-heure pour discuter après la partie.
    - N’expliquez que le tour, puis commencez. Présentez chaque phase quand le premier pion y arrive.
    - Faites lire chaque événement à voix haute. Avant un choix, demandez : « Que feriez-vous vraiment ? »
    - Examinez vous-même les plans. Demandez d’où vient chaque ouvrier. Acceptez un plan faible si ses réponses sont vraies : la mesure à mi-parcours révélera le problème.
    - Peu de temps ? Donnez à chaque village un objectif commun et ses tuiles face visible, et partez de la case de la mesure initiale.
    - Les prix et les événements sont inventés. Ce ne sont pas des conseils agricoles ou budgétaires.

    Si un joueur est bloqué, montrez-lui l’un de ces plans. Chacun peut atteindre la cible, et il y en a bien d’autres.

    ![](sound-plans)

    ## Questions pour la discussion

    1. Comment avez-vous su que l’objectif était partagé ? Qui a vu son souhait écarté, et que lui diriez-vous ?
    2. Quelle activité était tentante mais inutile ? Comment aider un village à le voir par lui-même ?
    3. Qu’avez-vous oublié dans votre plan : la main-d’œuvre, les fournitures ou un acheteur ?
    4. Que vous a appris la mesure à mi-parcours ? Qu’avez-vous changé ?
    5. Relisez vos événements. Quand l’écoute a-t-elle coûté du temps ? Cela en valait-il la peine ?
    6. Un objectif d’argent compte la subvention elle-même. Est-ce un vrai progrès ? Qu’est-ce que le score oublie encore ?
    7. Dans le jeu, vous avez choisi les cartes. Qui doit faire ces choix dans un vrai village ?
    8. Qu’est-ce qui fera vivre le projet après votre départ ?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Crédits et modifications

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.credits.text:
  source: |-
    The *FCAP Game* (version 3, December 2021) was designed by **Matthew Stevens** of Lessons Learned Simulations and
    Training for **Spark MicroGrants**. **Musoni Claude** managed the project, and Jessica Roberts and Allen Makabayi
    contributed.

    This is an **independent edition**, which they have not endorsed. **The original states no licence.** Its rules,
    numbers and names are theirs. Only our own wording and design are offered under CC BY-SA 4.0
    (creativecommons.org/licenses/by-sa/4.0). A language model wrote this edition. It has not been playtested by people.

    ## Where it departs from the original

    - The track, cards, tiles, most prices and the playing time are ours. So are the weekly meetings, the uncounted
      signposts and the length of a year. Each event deck lies in its own phase.
    - The score is endline minus baseline. The original’s sentence says the reverse, but its example agrees with ours.
    - Mapping flips {tiles_turned} tiles, as in the original’s rules. Its quick reference says one.
    - Vendors, like activities, may be swapped for the second year. With two common goals, the player chooses.
    - You trade any amount, once in a turn. A kept resource works once for each card. The second grant is never below zero.
    - Our events make you miss a turn, where the original’s may move you back. So does a loss that you cannot pay.
    - A plan’s activities must all be different. We settle who starts, ties, empty event decks and what the checklist’s questions mean.
  text: |-
    Le *FCAP Game* (version 3, décembre 2021) a été conçu par **Matthew Stevens**, de Lessons Learned Simulations and Training, pour **Spark MicroGrants**. **Musoni Claude** a dirigé le projet ; Jessica Roberts et Allen Makabayi y ont contribué.

    Ceci est une **édition indépendante**, qu’ils n’ont pas approuvée. **L’original n’indique aucune licence.** Ses règles, ses nombres et ses noms leur appartiennent. Seuls nos propres textes et notre graphisme sont proposés sous licence CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0). Un modèle de langage a écrit cette édition. Elle n’a pas été testée par de vrais joueurs.

    ## Ce qui change par rapport à l’original

    - Le parcours, les cartes, les tuiles, la plupart des prix et la durée de jeu sont les nôtres, comme les réunions hebdomadaires, les carrefours non comptés et la durée d’une année. Chaque paquet d’événements est posé dans sa phase.
    - Le score est la mesure finale moins la mesure initiale. La phrase de l’original dit l’inverse, mais son exemple nous donne raison.
    - Le recensement des ressources fait retourner {tiles_turned, plural, one {# tuile} other {# tuiles}}, comme dans les règles d’origine. Leur aide-mémoire dit une seule.
    - Les fournisseurs, comme les activités, peuvent changer pour la deuxième année. Entre deux objectifs communs, le joueur choisit.
    - On commerce une fois par tour, sans limite de quantité. Une ressource gardée sert une fois par carte. La deuxième subvention n’est jamais négative.
    - Nos événements font passer un tour, là où ceux de l’original peuvent faire reculer. Une perte impossible à payer fait aussi passer un tour.
    - Les activités d’un plan doivent toutes être différentes. Nous précisons qui commence, les égalités, les paquets d’événements vides et le sens des questions de la liste de contrôle.
