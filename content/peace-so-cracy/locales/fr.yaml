#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# International French. A no-break space (U+00A0) stands before : ; ? ! and inside « ».
# Players are « vous »; relatives in the stories say « tu ». Roles take a form that suits anyone where there is one.
# The title and the invented names of people and places stay. The stories avoid the names of their hidden needs.
language: fr
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  narrative: récit
  main card: carte principale
  party: "(partie; so a game is never « une partie »)"
  demand: exigence
  need: "(besoin)"
  clue: indice
  role: rôle
  character: "(personnage)"
  power: "(pouvoir)"
  exploration card: carte Exploration
  deck: pioche
  discard: défausser
  turn: "(tour)"
  stage: étape
  heart: cœur
  score from A or B: note
  heart scorecard: fiche de notation
  screen: paravent
  pawn: pion
  peace board: "(plateau de la paix)"
  notebook: carnet
  how-to-play card: aide de jeu
  proposal: proposition
  Facts: "(Repères)"
  blank card: carte vierge

#: On: narratives (45 pieces), characters (15 pieces), powers (6 pieces), exploration (12 pieces), needs (44 pieces), peace-board, notebook, rulebook, printing guide
game.title:
  source: Peace-so-cracy
  same: yes
  text: |-
    Peace-so-cracy

#: On: rulebook
game.subtitle:
  source: Listen for the needs beneath a quarrel, and find a way out that both sides can accept.
  text: |-
    Écoutez les besoins cachés derrière une dispute et trouvez une issue acceptable des deux côtés.

#: On: rulebook
game.players:
  source: "{min_players}–{max_players}"
  same: yes
  text: |-
    {min_players}–{max_players}

#: On: rulebook
game.duration:
  source: "20–45 min"
  same: yes
  text: |-
    20–45 min

#: On: rulebook
game.credit:
  source: An independent edition of the game by Sukumal Surichamorn, Suttida Jariyasuwan and Panida Tancharoen (Friedrich Naumann Foundation and King Prajadhipok’s Institute).
  text: |-
    Édition indépendante du jeu de Sukumal Surichamorn, Suttida Jariyasuwan et Panida Tancharoen (Fondation Friedrich Naumann et King Prajadhipok’s Institute).

#: On: printing guide
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
game.bring.timer:
  source: An hourglass or a timer for {timer_minutes, plural, one {# minute} other {# minutes}}
  text: |-
    Un sablier ou un minuteur {timer_minutes, plural, one {d’une minute} other {de # minutes}}

#: On: printing guide
game.bring.pencil:
  source: A pencil for the notebook and the blank cards
  text: |-
    Un crayon pour le carnet et les cartes vierges

#: On: rulebook, printing guide
game.components.narratives.title:
  source: Narrative cards
  text: |-
    Cartes Récit

#: On: rulebook
game.components.narratives.note:
  source: "{story_count, plural, one {# conflict} other {# conflicts}}. Each has a main card, and a secret card for each party."
  text: |-
    {story_count, plural, one {# conflit} other {# conflits}}. Chacun a une carte principale et deux cartes secrètes, pour A et pour B.

#: On: narratives (story-1-main, story-1-a, story-1-b), rulebook
stories.car-keys.title:
  source: Grandfather’s Keys
  text: |-
    Les clés de grand-père

#: On: narratives (story-1-main)
stories.car-keys.text:
  source: Anton is 79. Last week he drove into the gate, for the second time this year. His daughter Mira took his car keys while he slept. He walked to town in the rain to order new ones, and now they speak only through the children.
  text: |-
    Anton a 79 ans. La semaine dernière, il a heurté le portail, pour la deuxième fois cette année. Sa fille Mira lui a pris ses clés de voiture pendant qu’il dormait. Il est allé à pied en ville, sous la pluie, en commander d’autres. Depuis, ils ne se parlent que par enfants interposés.

#: On: narratives (story-1-main)
stories.car-keys.facts:
  source: Studies link giving up driving in old age to a higher risk of depression. Around the world, relatives do most of the care of older people, without pay.
  text: |-
    Des études lient l’arrêt de la conduite chez les aînés à un risque accru de dépression. Dans le monde, ce sont surtout des proches qui s’occupent d’eux, sans salaire.

#: On: narratives (story-1-main, story-1-a)
stories.car-keys.a_name:
  source: Mira, the daughter
  text: |-
    Mira, la fille

#: On: narratives (story-1-main, story-1-a)
stories.car-keys.a_demand:
  source: The car must be sold this month.
  text: |-
    Il faut vendre la voiture ce mois-ci.

#: On: narratives (story-1-a)
stories.car-keys.a_secret:
  source: You are not really afraid for him. He never goes faster than a bicycle. But you already do his shopping, his washing and his bills, as well as your job. The broken gate was one more thing for you to fix. Your two brothers only phone on birthdays.
  text: |-
    Vous n’avez pas vraiment peur pour lui : il ne va jamais plus vite qu’un vélo. Mais vous gérez déjà ses courses, sa lessive et ses factures, en plus de votre travail. Le portail cassé, c’était une corvée de plus. Vos deux frères n’appellent qu’aux anniversaires.

#: On: narratives (story-1-a)
stories.car-keys.a_heart:
  source: When you heard the crash, you thought, “That will be my problem too.” If only someone would share the work.
  text: |-
    Au bruit du choc, vous avez pensé : « Ce sera encore pour moi. » Si seulement quelqu’un partageait la charge…

#: On: narratives (story-1-a)
stories.car-keys.a_manner:
  source: Be quick and practical. Say “I can manage” a little too often.
  text: |-
    Soyez rapide et pratique. Dites un peu trop souvent : « Je me débrouille. »

#: On: narratives (story-1-main, story-1-b)
stories.car-keys.b_name:
  source: Anton, her father
  text: |-
    Anton, son père

#: On: narratives (story-1-main, story-1-b)
stories.car-keys.b_demand:
  source: Give me my keys. I have driven for sixty years.
  text: |-
    Rends-moi mes clés. Je conduis depuis soixante ans.

#: On: narratives (story-1-b)
stories.car-keys.b_secret:
  source: You no longer enjoy driving, and you use the car only on Thursdays. That is when your old railway crew meets in a café, two villages away. No bus goes there. You tell the family that you are buying seeds.
  text: |-
    Vous n’aimez plus conduire et ne prenez la voiture que le jeudi. Ce jour-là, vos anciens collègues cheminots se retrouvent au café, deux villages plus loin. Aucun bus n’y va. À la famille, vous dites que vous achetez des graines.

#: On: narratives (story-1-b)
stories.car-keys.b_heart:
  source: They keep a chair for you. When Pavel stopped coming, his chair was gone in a month. There, you are still one of the crew.
  text: |-
    Ils vous gardent une chaise. Quand Pavel a cessé de venir, la sienne a disparu en un mois. Là-bas, vous êtes encore de l’équipe.

#: On: narratives (story-1-b)
stories.car-keys.b_manner:
  source: Blame the gate. Go quiet if anyone asks where you drive.
  text: |-
    Accusez le portail. Taisez-vous si l’on vous demande où vous allez.

#: On: narratives (story-2-main, story-2-a, story-2-b), rulebook
stories.locked-door.title:
  source: The Locked Door
  text: |-
    La porte verrouillée

#: On: narratives (story-2-main)
stories.locked-door.text:
  source: Noor, 15, has put a lock on her bedroom door. She goes in after school and comes out with tired eyes and stained fingers. Her school marks are falling. On Sunday her father, Sami, said that the lock must go. Since then she has not come to meals.
  text: |-
    Noor, 15 ans, a posé un verrou sur la porte de sa chambre. Elle s’y enferme après l’école et en sort les yeux fatigués, les doigts tachés. Ses notes baissent. Dimanche, son père, Sami, a exigé qu’elle l’enlève. Depuis, elle ne vient plus aux repas.

#: On: narratives (story-2-main)
stories.locked-door.facts:
  source: It is normal for teenagers to spend less time with their family. Quarrels with parents are mostly about everyday things, and tend to become rarer with age.
  text: |-
    À l’adolescence, il est normal de passer moins de temps en famille. Les disputes avec les parents portent surtout sur le quotidien et se font souvent plus rares avec l’âge.

#: On: narratives (story-2-main, story-2-a)
stories.locked-door.a_name:
  source: Sami, the father
  text: |-
    Sami, le père

#: On: narratives (story-2-main, story-2-a)
stories.locked-door.a_demand:
  source: No locks in my house. The door stays open.
  text: |-
    Pas de verrou chez moi. La porte reste ouverte.

#: On: narratives (story-2-a)
stories.locked-door.a_secret:
  source: You do not think she is in trouble, and your own marks were worse. Since her mother died, you and Noor have cooked together every evening. This spring she stopped coming. You still put out two aprons.
  text: |-
    Vous ne la croyez pas en difficulté, et vos notes étaient pires. Depuis la mort de sa mère, Noor et vous cuisiniez ensemble chaque soir. Ce printemps, elle a cessé de venir. Vous sortez toujours deux tabliers.

#: On: narratives (story-2-a)
stories.locked-door.a_heart:
  source: You miss your child, and the kitchen is so quiet. You start the quarrels because then, at least, she talks to you.
  text: |-
    Votre enfant vous manque, et la cuisine est si calme. Vous cherchez la dispute car alors, au moins, elle vous parle.

#: On: narratives (story-2-a)
stories.locked-door.a_manner:
  source: Talk about rules and school. Speak gently when asked about the past.
  text: |-
    Parlez règles et école. Adoucissez-vous si l’on évoque le passé.

#: On: narratives (story-2-main, story-2-b)
stories.locked-door.b_name:
  source: Noor, his daughter
  text: |-
    Noor, sa fille

#: On: narratives (story-2-main, story-2-b)
stories.locked-door.b_demand:
  source: The lock stays. Leave me alone.
  text: |-
    Le verrou reste. Laisse-moi tranquille.

#: On: narratives (story-2-b)
stories.locked-door.b_secret:
  source: You are drawing a comic book in ink, and have finished 61 pages. You would happily show it. But whenever your door is open, someone gives you a job or moves your wet pages. The school has just closed its art room.
  text: |-
    Vous réalisez une bande dessinée à l’encre : déjà 61 pages. Vous la montreriez volontiers. Mais dès que la porte est ouverte, on vous donne une corvée ou on déplace vos pages humides. L’école vient de fermer sa salle de dessin.

#: On: narratives (story-2-b)
stories.locked-door.b_heart:
  source: A whole world is in your head, and it hurts when you cannot get it onto paper. Any table would do, even in a crowd.
  text: |-
    Vous avez tout un monde en tête et souffrez de ne pas le mettre sur papier. La moindre table ferait l’affaire, même dans la foule.

#: On: narratives (story-2-b)
stories.locked-door.b_manner:
  source: Give short answers. Look pleased if someone asks about your fingers.
  text: |-
    Répondez brièvement. Souriez si l’on vous parle de vos doigts.

#: On: narratives (story-3-main, story-3-a, story-3-b), rulebook
stories.orchard.title:
  source: Mother’s Orchard
  text: |-
    Le verger de maman

#: On: narratives (story-3-main)
stories.orchard.text:
  source: Dara and Ilan have inherited a farmhouse and two hundred old pear trees. A builder offers a good price, and will cut them all down. Both must sign by Friday. Dara came from the city with the contract. Ilan burned it.
  text: |-
    Dara et Ilan ont hérité d’une ferme et de deux cents vieux poiriers. Un promoteur offre un bon prix et les abattra tous. Il faut les deux signatures d’ici vendredi. Dara est venue de la ville avec le contrat. Ilan l’a brûlé.

#: On: narratives (story-3-main)
stories.orchard.facts:
  source: Old orchards are home to many birds and insects. In many countries, one heir can ask a court to divide or sell land that was inherited jointly.
  text: |-
    Les vieux vergers abritent quantité d’oiseaux et d’insectes. Dans bien des pays, un héritier peut demander en justice le partage ou la vente d’une terre héritée en commun.

#: On: narratives (story-3-main, story-3-a)
stories.orchard.a_name:
  source: Dara, the sister
  text: |-
    Dara, la sœur

#: On: narratives (story-3-main, story-3-a)
stories.orchard.a_demand:
  source: We sell now, and each take half.
  text: |-
    On vend maintenant, et chacun prend la moitié.

#: On: narratives (story-3-a)
stories.orchard.a_secret:
  source: The family thinks that you are rich. You do have a steady job, but your landlord sold the flat in May, and you can find no other. You and your son have slept on four different sofas. Everything you own is in the car.
  text: |-
    La famille vous croit riche. Vous avez bien un emploi stable, mais votre propriétaire a vendu l’appartement en mai et vous n’en trouvez pas d’autre. Votre fils et vous avez dormi sur quatre canapés différents. Tous vos biens sont dans la voiture.

#: On: narratives (story-3-a)
stories.orchard.a_heart:
  source: Your son asked, “Where do we live?” and you had no answer. Two dry rooms would be enough, anywhere.
  text: |-
    Votre fils a demandé : « On habite où ? » Vous n’avez pas su répondre. Deux pièces au sec suffiraient, n’importe où.

#: On: narratives (story-3-a)
stories.orchard.a_manner:
  source: Act successful. Change the subject if anyone asks for your address.
  text: |-
    Affichez votre réussite. Changez de sujet si l’on demande votre adresse.

#: On: narratives (story-3-main, story-3-b)
stories.orchard.b_name:
  source: Ilan, the brother
  text: |-
    Ilan, le frère

#: On: narratives (story-3-main, story-3-b)
stories.orchard.b_demand:
  source: Not one tree will be cut down.
  text: |-
    Pas un seul arbre ne sera abattu.

#: On: narratives (story-3-b)
stories.orchard.b_secret:
  source: You are tired of pears, and might like to move. For nine years you lifted, washed and fed your mother, and cared for the trees at night. At the funeral, Dara gave the speech. She thanked the doctor and the neighbours.
  text: |-
    Vous en avez assez des poires et partiriez bien. Pendant neuf ans, vous avez porté, lavé et nourri votre mère, et soigné les arbres la nuit. À l’enterrement, Dara a fait le discours. Elle a remercié le médecin et les voisins.

#: On: narratives (story-3-b)
stories.orchard.b_heart:
  source: The trees are the only sign of what you did. If someone said, “I saw it, thank you,” you could let them go.
  text: |-
    Ces arbres sont la seule trace de vos efforts. Si quelqu’un disait « J’ai vu ce que tu as fait, merci », vous pourriez y renoncer.

#: On: narratives (story-3-b)
stories.orchard.b_manner:
  source: Praise the trees. Say quietly, “Some of us were here.”
  text: |-
    Vantez les arbres. Dites tout bas : « Certains étaient là, eux. »

#: On: narratives (story-4-main, story-4-a, story-4-b), rulebook
stories.wedding.title:
  source: Three Hundred Guests
  text: |-
    Trois cents invités

#: On: narratives (story-4-main)
stories.wedding.text:
  source: Kofi and his partner planned a wedding for twenty people. Then they learned that his mother, Ama, had invited the whole village, booked a band and borrowed money for a feast. Kofi says that he will not go to it.
  text: |-
    Kofi et la personne qu’il aime prévoyaient un mariage à vingt invités. Puis ils ont appris que sa mère, Ama, avait convié tout le village, réservé un orchestre et emprunté pour le festin. Kofi dit qu’il n’ira pas.

#: On: narratives (story-4-main)
stories.wedding.facts:
  source: In many societies a wedding is one of a family’s largest costs, and can bring years of debt. Some governments have even limited the number of guests by law.
  text: |-
    Dans bien des sociétés, un mariage est l’une des plus grosses dépenses d’une famille et peut l’endetter des années. Des États ont même limité par la loi le nombre d’invités.

#: On: narratives (story-4-main, story-4-a)
stories.wedding.a_name:
  source: Ama, the mother
  text: |-
    Ama, la mère

#: On: narratives (story-4-main, story-4-a)
stories.wedding.a_demand:
  source: A real wedding has three days and every neighbour.
  text: |-
    Un vrai mariage, c’est trois jours et tous les voisins.

#: On: narratives (story-4-a)
stories.wedding.a_secret:
  source: The old customs mean little to you. After your husband left, you cleaned the neighbours’ houses. At their feasts you were seated by the kitchen, and they called you by your first name, like a child. They still do.
  text: |-
    Les vieilles coutumes vous importent peu. Après le départ de votre mari, vous avez fait le ménage chez les voisins. À leurs fêtes, ils vous plaçaient près de la cuisine et vous appelaient par votre prénom, comme une enfant. Ils le font encore.

#: On: narratives (story-4-a)
stories.wedding.a_heart:
  source: Just once, you want to walk in and see those people stand up. You want to be spoken to as their equal.
  text: |-
    Rien qu’une fois, vous voulez entrer et voir ces gens se lever. Vous voulez qu’on vous parle en égale.

#: On: narratives (story-4-a)
stories.wedding.a_manner:
  source: Say “What will people think?” Sit very straight.
  text: |-
    Dites : « Que vont penser les gens ? » Tenez-vous très droite.

#: On: narratives (story-4-main, story-4-b)
stories.wedding.b_name:
  source: Kofi, her son
  text: |-
    Kofi, son fils

#: On: narratives (story-4-main, story-4-b)
stories.wedding.b_demand:
  source: Twenty guests, or we marry without you.
  text: |-
    Vingt invités, ou nous nous marions sans toi.

#: On: narratives (story-4-b)
stories.wedding.b_secret:
  source: You like big parties, and could easily pay for this one. But your mother picked your school, your job and your flat. She chose well, so you never argued. Last week a wedding suit arrived. It fits perfectly.
  text: |-
    Vous aimez les grandes fêtes et pourriez sans peine payer celle-ci. Mais votre mère a choisi votre école, votre emploi et votre logement. Elle a bien choisi, alors vous n’avez rien dit. La semaine dernière, un costume de marié est arrivé. Il vous va parfaitement.

#: On: narratives (story-4-b)
stories.wedding.b_heart:
  source: You are 31, and nothing in your life was your own idea. You want to decide one thing yourself, even if it goes wrong.
  text: |-
    À 31 ans, vous n’avez rien choisi de votre vie. Vous voulez décider d’une chose vous-même, quitte à vous tromper.

#: On: narratives (story-4-b)
stories.wedding.b_manner:
  source: Complain about the cost. Dislike any sentence that starts “You should”.
  text: |-
    Plaignez-vous du coût. Agacez-vous à chaque « Vous devriez ».

#: On: narratives (story-5-main, story-5-a, story-5-b), rulebook
stories.boat.title:
  source: The Old Boat
  text: |-
    Le vieux bateau

#: On: narratives (story-5-main)
stories.boat.text:
  source: Lena and Tomas saved for six years to build a new kitchen. In June, Tomas spent a third of the money on an old sailing boat. Lena has found a buyer for it, who comes on Sunday. Tomas has hidden the sails.
  text: |-
    Lena et Tomas ont économisé six ans pour refaire la cuisine. En juin, Tomas a dépensé un tiers de l’argent pour un vieux voilier. Lena a trouvé un acheteur, qui vient dimanche. Tomas a caché les voiles.

#: On: narratives (story-5-main)
stories.boat.facts:
  source: In one study, married couples kept diaries of their quarrels. Those about money came back more often than others, and were harder to settle.
  text: |-
    Pour une étude, des couples mariés ont noté leurs disputes. Celles sur l’argent revenaient plus souvent que les autres et étaient plus dures à régler.

#: On: narratives (story-5-main, story-5-a)
stories.boat.a_name:
  source: Lena, the wife
  text: |-
    Lena, l’épouse

#: On: narratives (story-5-main, story-5-a)
stories.boat.a_demand:
  source: Sell it, and put back every coin.
  text: |-
    Vends-le et remets tout, jusqu’au dernier centime.

#: On: narratives (story-5-a)
stories.boat.a_secret:
  source: The old kitchen is fine, and you might have said yes to a boat. But for ten Saturdays he told you that he was working. You found the receipt in his coat. Your father told lies like that, for years.
  text: |-
    La vieille cuisine vous suffit, et vous auriez peut-être accepté un bateau. Mais dix samedis de suite, il vous a dit qu’il travaillait. Vous avez trouvé le reçu dans sa veste. Votre père a menti ainsi pendant des années.

#: On: narratives (story-5-a)
stories.boat.a_heart:
  source: Now you check his pockets, and hate doing it. When he says “I am at the shop,” you want simply to believe him.
  text: |-
    Depuis, vous fouillez ses poches et détestez cela. Quand il dit « Je suis au magasin », vous voulez simplement le croire.

#: On: narratives (story-5-a)
stories.boat.a_manner:
  source: Quote exact prices. Ask “And what else?” whenever he speaks.
  text: |-
    Citez des prix exacts. Dès qu’il parle, demandez : « Et quoi d’autre ? »

#: On: narratives (story-5-main, story-5-b)
stories.boat.b_name:
  source: Tomas, the husband
  text: |-
    Tomas, le mari

#: On: narratives (story-5-main, story-5-b)
stories.boat.b_demand:
  source: It is a good investment. The boat stays.
  text: |-
    C’est un bon placement. Le bateau reste.

#: On: narratives (story-5-b)
stories.boat.b_secret:
  source: The boat will never make money, and you know it. You sleep well and your job is easy, but every day is a list of useful tasks. On the lake you race the ducks and sing pirate songs. Once you fell in.
  text: |-
    Le bateau ne rapportera jamais rien, vous le savez. Vous dormez bien et votre travail est facile, mais chaque jour est une liste de tâches utiles. Sur le lac, vous faites la course avec les canards en chantant des airs de pirates. Un jour, vous êtes tombé à l’eau.

#: On: narratives (story-5-b)
stories.boat.b_heart:
  source: Standing in the mud, you laughed for the first time in years. You and Lena used to be silly like that together.
  text: |-
    Debout dans la boue, vous avez ri pour la première fois depuis des années. Avant, Lena et vous faisiez les fous ensemble.

#: On: narratives (story-5-b)
stories.boat.b_manner:
  source: Try to sound like a businessman. Smile when you describe the lake.
  text: |-
    Parlez en homme d’affaires. Souriez en décrivant le lac.

#: On: narratives (story-6-main, story-6-a, story-6-b), rulebook
stories.night-market.title:
  source: The Night Market
  text: |-
    Le marché de nuit

#: On: narratives (story-6-main)
stories.night-market.text:
  source: Forty stalls fill Lantern Street with grills and music until midnight. The residents have asked the town to move them to a large, free site behind the station. The sellers refuse. On Monday, someone threw a bucket of water from a balcony.
  text: |-
    Quarante étals emplissent la rue des Lanternes de grillades et de musique jusqu’à minuit. Les riverains ont demandé à la mairie de les transférer sur un grand terrain gratuit, derrière la gare. Les marchands refusent. Lundi, on a jeté un seau d’eau d’un balcon.

#: On: narratives (story-6-main)
stories.night-market.facts:
  source: Street selling feeds many families in the world’s cities. Sellers who are moved to a site that does not suit them often return to the street.
  text: |-
    La vente de rue fait vivre bien des familles dans les villes du monde. Déplacés vers un site qui ne leur convient pas, les marchands retournent souvent dans la rue.

#: On: narratives (story-6-main, story-6-a)
stories.night-market.a_name:
  source: Jun, for the residents
  text: |-
    Jun, pour les riverains

#: On: narratives (story-6-main, story-6-a)
stories.night-market.a_demand:
  source: The market must leave our street.
  text: |-
    Le marché doit quitter notre rue.

#: On: narratives (story-6-a)
stories.night-market.a_secret:
  source: The others complain about noise, but you like the music. Three charcoal grills stand under your window. Your daughter, who is six, coughs whenever they are lit. You dare not say so, because your landlord owns the grills.
  text: |-
    Les autres se plaignent du bruit, mais vous aimez la musique. Trois grils à charbon sont sous votre fenêtre. Votre fille de six ans tousse dès qu’on les allume. Vous n’osez pas le dire, car les grils sont à votre propriétaire.

#: On: narratives (story-6-a)
stories.night-market.a_heart:
  source: Twice this year her lips turned blue, and you ran with her to the hospital. You want her to breathe like other children.
  text: |-
    Deux fois cette année, ses lèvres ont bleui et vous avez couru à l’hôpital. Vous voulez qu’elle respire comme les autres enfants.

#: On: narratives (story-6-a)
stories.night-market.a_manner:
  source: Talk about permits and noise. Show no interest in shorter hours.
  text: |-
    Parlez permis et bruit. Des horaires réduits ne vous intéressent pas.

#: On: narratives (story-6-main, story-6-b)
stories.night-market.b_name:
  source: Rosa, for the sellers
  text: |-
    Rosa, pour les marchands

#: On: narratives (story-6-main, story-6-b)
stories.night-market.b_demand:
  source: We were here first, and we are staying.
  text: |-
    Nous étions là avant, et nous restons.

#: On: narratives (story-6-b)
stories.night-market.b_secret:
  source: You would earn more at the station. But most sellers are women, who walk home after midnight with cash. The path from the new site goes through a tunnel with no lamps. On Lantern Street, someone is always at a window.
  text: |-
    Vous gagneriez plus à la gare. Mais la plupart des étals sont tenus par des femmes, qui rentrent à pied après minuit avec la recette. Depuis le nouveau site, il faut passer un tunnel sans lampes. Rue des Lanternes, il y a toujours quelqu’un à la fenêtre.

#: On: narratives (story-6-b)
stories.night-market.b_heart:
  source: Two years ago a man with a knife stopped you in that tunnel. You told nobody. Your hands still shake when you pass it.
  text: |-
    Il y a deux ans, un homme vous a menacée d’un couteau dans ce tunnel. Vous n’en avez parlé à personne. Vous tremblez encore en passant devant.

#: On: narratives (story-6-b)
stories.night-market.b_manner:
  source: Be loud and cheerful. Refuse every offer of money.
  text: |-
    Soyez bruyante et joyeuse. Refusez toute offre d’argent.

#: On: narratives (story-7-main, story-7-a, story-7-b), rulebook
stories.spray-team.title:
  source: The Last House
  text: |-
    La dernière maison

#: On: narratives (story-7-main)
stories.spray-team.text:
  source: Malaria is back in Tamber. A team is spraying the inside of every house against mosquitoes. Mr Oren, a retired postman, has sent them away three times, and now his whole lane is refusing too. The village nurse wants the police to open his door.
  text: |-
    Le paludisme est de retour à Tamber. Une équipe pulvérise de l’insecticide dans chaque maison. M. Oren, facteur retraité, l’a renvoyée trois fois, et toute sa ruelle refuse à son tour. L’infirmière du village veut que la police ouvre sa porte.

#: On: narratives (story-7-main)
stories.spray-team.facts:
  source: Malaria is spread by mosquitoes that mostly bite between dusk and dawn. Spraying indoor walls protects a village best when most of its houses are treated.
  text: |-
    Le paludisme est transmis par des moustiques qui piquent surtout du soir à l’aube. Traiter les murs intérieurs protège mieux un village si on le fait dans la plupart des maisons.

#: On: narratives (story-7-main, story-7-a)
stories.spray-team.a_name:
  source: Imani, the nurse
  text: |-
    Imani, l’infirmière

#: On: narratives (story-7-main, story-7-a)
stories.spray-team.a_demand:
  source: Open that house tomorrow, by force if we must.
  text: |-
    Ouvrez cette maison demain, de force s’il le faut.

#: On: narratives (story-7-a)
stories.spray-team.a_secret:
  source: You know that force is wrong, and that talking would work in a week or two. You have good helpers, but every night people knock at your own door. Your holiday starts when the last house is done. It has been delayed three times.
  text: |-
    Vous savez que forcer serait mal et que le dialogue aboutirait en une ou deux semaines. Vous avez de bons assistants, mais chaque nuit, c’est à votre porte qu’on frappe. Votre congé commence après la dernière maison. Il a été reporté trois fois.

#: On: narratives (story-7-a)
stories.spray-team.a_heart:
  source: Yesterday you fell asleep standing up. You dream of a dark room, a silent phone and twelve hours in bed.
  text: |-
    Hier, vous vous êtes endormie debout. Vous rêvez d’une chambre obscure, d’un téléphone muet et de douze heures au lit.

#: On: narratives (story-7-a)
stories.spray-team.a_manner:
  source: Be impatient. Rub your eyes, and forget what you were saying.
  text: |-
    Soyez impatiente. Frottez-vous les yeux et perdez le fil.

#: On: narratives (story-7-main, story-7-b)
stories.spray-team.b_name:
  source: Mr Oren, the postman
  text: |-
    M. Oren, le facteur

#: On: narratives (story-7-main, story-7-b)
stories.spray-team.b_demand:
  source: That spray is poison. Nobody comes in.
  text: |-
    Ce produit est un poison. Personne n’entre.

#: On: narratives (story-7-b)
stories.spray-team.b_secret:
  source: You have read about the spray, and it does not worry you. But the team carries all your things into the lane first, while the neighbours watch. Your wife has died. One room is full of her dresses, and the letters you still write to her.
  text: |-
    Vous vous êtes renseigné : le produit ne vous inquiète pas. Mais l’équipe sort d’abord toutes vos affaires dans la ruelle, sous les yeux des voisins. Votre femme est morte. Une pièce est pleine de ses robes et des lettres que vous lui écrivez encore.

#: On: narratives (story-7-b)
stories.spray-team.b_heart:
  source: That room is nobody’s business. You do not want pity or company. You want it to stay unseen.
  text: |-
    Cette pièce ne regarde personne. Vous ne voulez ni pitié ni compagnie. Vous voulez que nul ne la voie.

#: On: narratives (story-7-b)
stories.spray-team.b_manner:
  source: Be very polite. Invent a new worry about the spray each time.
  text: |-
    Soyez très poli. Inventez chaque fois une nouvelle crainte sur le produit.

#: On: narratives (story-8-main, story-8-a, story-8-b), rulebook
stories.school-language.title:
  source: The Empty Classroom
  text: |-
    La classe vide

#: On: narratives (story-8-main)
stories.school-language.text:
  source: The school in Upper Senn has stopped its lessons in Sennic, the valley’s old language, to make time for exam practice. Grandmother Yeva has persuaded thirty families to keep their children at home. The exams are in six weeks.
  text: |-
    L’école du Haut-Senn a supprimé ses cours de sennique, l’ancienne langue de la vallée, pour mieux préparer les examens. Grand-mère Yeva a convaincu trente familles de garder leurs enfants à la maison. Les examens sont dans six semaines.

#: On: narratives (story-8-main)
stories.school-language.facts:
  source: UNESCO advises that children learn best when they start school in a language they speak at home. It helps them to learn other languages later.
  text: |-
    Selon l’UNESCO, les enfants apprennent mieux s’ils commencent l’école dans une langue qu’ils parlent à la maison. Cela les aide ensuite à en apprendre d’autres.

#: On: narratives (story-8-main, story-8-a)
stories.school-language.a_name:
  source: Mr Brandt, the head teacher
  text: |-
    M. Brandt, le directeur

#: On: narratives (story-8-main, story-8-a)
stories.school-language.a_demand:
  source: Exams come first. Send the children back.
  text: |-
    Les examens d’abord. Renvoyez les enfants à l’école.

#: On: narratives (story-8-a)
stories.school-language.a_secret:
  source: You like Sennic, and study it in the evenings. But a letter from the ministry says that your contract ends unless the marks rise this year. There is no other school within a day’s journey, and you are 56.
  text: |-
    Vous aimez le sennique et l’étudiez le soir. Mais le ministère vous a écrit : si les notes ne montent pas cette année, votre contrat prend fin. Il n’y a pas d’autre école à moins d’un jour de route, et vous avez 56 ans.

#: On: narratives (story-8-a)
stories.school-language.a_heart:
  source: Five people live on your pay. At night you count how many months the savings would last. The answer is three.
  text: |-
    Cinq personnes vivent de votre salaire. La nuit, vous comptez combien de mois dureraient vos économies : trois.

#: On: narratives (story-8-a)
stories.school-language.a_manner:
  source: Speak of “the children’s future”. Get nervous about the ministry.
  text: |-
    Parlez de « l’avenir des enfants ». Le ministère vous rend nerveux.

#: On: narratives (story-8-main, story-8-b)
stories.school-language.b_name:
  source: Yeva, the grandmother
  text: |-
    Yeva, la grand-mère

#: On: narratives (story-8-main, story-8-b)
stories.school-language.b_demand:
  source: Sennic every day, or the classroom stays empty.
  text: |-
    Du sennique chaque jour, ou la classe reste vide.

#: On: narratives (story-8-b)
stories.school-language.b_secret:
  source: The children speak good Sennic at home, so it is in no danger. But as a child, in that same classroom, you were punished for speaking it. Last month you tried to tell Mr Brandt. He looked at his watch and gave you a form.
  text: |-
    Les enfants parlent bien sennique à la maison : il n’est pas en danger. Mais enfant, dans cette même classe, vous étiez punie si vous le parliez. Le mois dernier, vous avez voulu le dire à M. Brandt. Il a regardé sa montre et vous a tendu un formulaire.

#: On: narratives (story-8-b)
stories.school-language.b_heart:
  source: For sixty years, people have said “That was long ago.” You want one person to hear it to the end, and feel what it was like.
  text: |-
    Depuis soixante ans, on vous dit : « C’est du passé. » Vous voulez qu’une personne écoute jusqu’au bout et sente ce que c’était.

#: On: narratives (story-8-b)
stories.school-language.b_manner:
  source: Begin “When I was small…”, and stop if anyone hurries you.
  text: |-
    Commencez par « Quand j’étais petite… » et arrêtez si l’on vous presse.

#: On: narratives (story-9-main, story-9-a, story-9-b), rulebook
stories.forest-fence.title:
  source: The Forest Fence
  text: |-
    La forêt clôturée

#: On: narratives (story-9-main)
stories.forest-fence.text:
  source: A rare bird has been seen in Kessa Forest, and the park has put a fence around the forest. The villagers say that it blocks their grandparents’ path. Every night someone cuts the wire, and every morning the ranger mends it. Now two boys have been arrested.
  text: |-
    Un oiseau rare a été vu dans la forêt de Kessa, et le parc l’a entourée d’une clôture. Les villageois disent qu’elle barre le sentier de leurs grands-parents. Chaque nuit, on coupe le grillage ; chaque matin, la garde du parc le répare. Deux garçons viennent d’être arrêtés.

#: On: narratives (story-9-main)
stories.forest-fence.facts:
  source: Many protected areas have people living in or beside them. Studies find that nature often does better where local people help to manage it.
  text: |-
    Bien des aires protégées ont des habitants ou des riverains. Selon des études, la nature s’y porte souvent mieux quand ils participent à leur gestion.

#: On: narratives (story-9-main, story-9-a)
stories.forest-fence.a_name:
  source: Suda, the ranger
  text: |-
    Suda, la garde du parc

#: On: narratives (story-9-main, story-9-a)
stories.forest-fence.a_demand:
  source: The whole forest stays closed, all year.
  text: |-
    Toute la forêt reste fermée, toute l’année.

#: On: narratives (story-9-a)
stories.forest-fence.a_secret:
  source: You have seen the bird only twice. You cannot say how many there are, where they nest, or whether people disturb them at all. You closed everything because you could not tell which part matters. The books say nothing.
  text: |-
    Vous n’avez vu l’oiseau que deux fois. Vous ignorez combien il y en a, où ils nichent, et même si les gens les dérangent. Vous avez tout fermé, faute de savoir quelle zone compte. Les livres n’en disent rien.

#: On: narratives (story-9-a)
stories.forest-fence.a_heart:
  source: You are guessing, and you hate it. You would give up the whole fence for one good map of the nests.
  text: |-
    Vous avancez au hasard et détestez cela. Vous donneriez toute la clôture pour une bonne carte des nids.

#: On: narratives (story-9-a)
stories.forest-fence.a_manner:
  source: Sound like an expert. Avoid every question about details.
  text: |-
    Parlez en experte. Esquivez toute question de détail.

#: On: narratives (story-9-main, story-9-b)
stories.forest-fence.b_name:
  source: Bako, the village head
  text: |-
    Bako, le chef du village

#: On: narratives (story-9-main, story-9-b)
stories.forest-fence.b_demand:
  source: Take down the fence. That path is ours.
  text: |-
    Enlevez la clôture. Ce sentier est à nous.

#: On: narratives (story-9-b)
stories.forest-fence.b_secret:
  source: Nobody uses the path to go anywhere. The harvest has failed twice, and before the rains half the village lives on wild roots from the forest. The only spring that still runs is there too. You hide this from outsiders.
  text: |-
    Personne ne prend ce sentier pour aller quelque part. Deux récoltes ont été perdues et, avant les pluies, la moitié du village vit de racines de la forêt. La seule source qui coule encore s’y trouve aussi. Vous le cachez aux étrangers.

#: On: narratives (story-9-b)
stories.forest-fence.b_heart:
  source: The two boys were carrying a pot and a bag of roots. Their little sisters had eaten nothing for two days.
  text: |-
    Les deux garçons portaient une marmite et un sac de racines. Leurs petites sœurs n’avaient rien mangé depuis deux jours.

#: On: narratives (story-9-b)
stories.forest-fence.b_manner:
  source: Speak proudly of old rights. Say that the village is doing well.
  text: |-
    Parlez fièrement des droits anciens. Dites que le village va bien.

#: On: narratives (story-10-main, story-10-a, story-10-b), rulebook
stories.patrol.title:
  source: The Street Patrol
  text: |-
    La patrouille du quartier

#: On: narratives (story-10-main)
stories.patrol.text:
  source: After three thefts in Millfen, a shopkeeper started an evening patrol. Its members wear bright jackets, stop young people and look in their bags. On Friday a student refused, and there was a fight. Both sides plan to march on Saturday.
  text: |-
    Après trois vols à Millfen, un commerçant a lancé une patrouille du soir. En gilet fluo, ses membres arrêtent les jeunes et fouillent leurs sacs. Vendredi, un étudiant a refusé et une bagarre a éclaté. Les deux camps veulent défiler samedi.

#: On: narratives (story-10-main)
stories.patrol.facts:
  source: Research on policing finds that people cooperate more when they are told why they were stopped, and are treated politely and without bias.
  text: |-
    Selon les recherches sur la police, les gens coopèrent mieux si on leur dit pourquoi on les contrôle et si on les traite poliment, sans préjugés.

#: On: narratives (story-10-main, story-10-a)
stories.patrol.a_name:
  source: Viktor, the shopkeeper
  text: |-
    Viktor, le commerçant

#: On: narratives (story-10-main, story-10-a)
stories.patrol.a_demand:
  source: The patrol goes on, every night.
  text: |-
    La patrouille continue, tous les soirs.

#: On: narratives (story-10-a)
stories.patrol.a_secret:
  source: The thief was caught in another town a month ago, and you have kept that quiet. You moved here eight years ago, and were always “the new man”. Nobody asked you to a birthday or a funeral. Now twelve neighbours walk with you.
  text: |-
    Le voleur a été pris dans une autre ville il y a un mois, et vous n’en avez rien dit. Arrivé il y a huit ans, vous étiez toujours « le nouveau ». On ne vous conviait ni aux anniversaires ni aux funérailles. Aujourd’hui, douze voisins marchent avec vous.

#: On: narratives (story-10-a)
stories.patrol.a_heart:
  source: After the patrol you all drink tea, and someone says “our Viktor”. Without it, you would be outside again.
  text: |-
    Après la ronde, vous prenez tous le thé, et quelqu’un dit « notre Viktor ». Sans elle, vous seriez de nouveau à l’écart.

#: On: narratives (story-10-a)
stories.patrol.a_manner:
  source: Warn of crime, but vaguely. Say “we” whenever you can.
  text: |-
    Parlez de délinquance, mais vaguement. Dites « nous » dès que possible.

#: On: narratives (story-10-main, story-10-b)
stories.patrol.b_name:
  source: Zee, the student
  text: |-
    Zee, l’étudiant

#: On: narratives (story-10-main, story-10-b)
stories.patrol.b_demand:
  source: Ban the patrol, and burn the jackets.
  text: |-
    Interdisez la patrouille et brûlez les gilets.

#: On: narratives (story-10-b)
stories.patrol.b_secret:
  source: Your aunt was robbed, so you were glad of the patrol at first. Then you began to count. You live in a poor street, and have been stopped eleven times. Your friend from a rich street has the same bag, and has never been stopped.
  text: |-
    Votre tante a été volée, alors la patrouille vous a d’abord plu. Puis vous avez compté. Vous habitez une rue pauvre et avez subi onze contrôles. Votre ami d’une rue riche a le même sac et n’en a subi aucun.

#: On: narratives (story-10-b)
stories.patrol.b_heart:
  source: You would open your bag every night, if the rich families had to open theirs. One rule for everyone.
  text: |-
    Vous ouvririez votre sac chaque soir si les familles riches devaient ouvrir le leur. Une seule règle pour tous.

#: On: narratives (story-10-b)
stories.patrol.b_manner:
  source: Speak in slogans. Show your notes only to someone who stays calm.
  text: |-
    Parlez par slogans. Ne montrez vos notes qu’à une personne qui reste calme.

#: On: narratives (story-11-main, story-11-a, story-11-b), rulebook
stories.dam.title:
  source: The New Dam
  text: |-
    Le nouveau barrage

#: On: narratives (story-11-main)
stories.dam.text:
  source: Varnia has built a dam on the river Oruva, and will start to fill the lake in spring. Lissoa, further down the river, says that its farms will die. It has blocked Varnia’s only road to the sea. Both countries have called their ambassadors home.
  text: |-
    Varnia a bâti un barrage sur le fleuve Oruva et commencera à remplir le lac au printemps. En aval, Lissoa affirme que ses fermes vont mourir et a bloqué la seule route de Varnia vers la mer. Les deux pays ont rappelé leurs ambassadeurs.

#: On: narratives (story-11-main)
stories.dam.facts:
  source: More than 250 river basins cross a border. A United Nations convention of 1997 asks countries to warn their neighbours of works that could harm them.
  text: |-
    Plus de 250 bassins fluviaux traversent une frontière. Une convention de l’ONU de 1997 demande aux pays d’avertir leurs voisins des travaux qui pourraient leur nuire.

#: On: narratives (story-11-main, story-11-a)
stories.dam.a_name:
  source: Varnia’s energy minister
  text: |-
    Ministre de l’Énergie de Varnia

#: On: narratives (story-11-main, story-11-a)
stories.dam.a_demand:
  source: We fill the lake in one year.
  text: |-
    Nous remplirons le lac en un an.

#: On: narratives (story-11-a)
stories.dam.a_secret:
  source: You could take five years, as you cannot yet use all the power. But an old treaty gives Lissoa nine tenths of the river, though the rain falls on your hills. You pay to keep the forests that feed it. Lissoa pays nothing.
  text: |-
    Vous pourriez prendre cinq ans, car vous n’avez pas encore l’usage de tout ce courant. Mais un vieux traité donne à Lissoa les neuf dixièmes du fleuve, alors qu’il pleut sur vos collines. Vous payez l’entretien des forêts qui l’alimentent. Lissoa ne paie rien.

#: On: narratives (story-11-a)
stories.dam.a_heart:
  source: As a child you shared bread by a rule. One cuts, and the other chooses. You would sign any deal made that way.
  text: |-
    Enfant, vous partagiez le pain ainsi : l’un coupe, l’autre choisit. Vous signeriez tout accord conclu de cette façon.

#: On: narratives (story-11-a)
stories.dam.a_manner:
  source: Boast about the dam. Get angry when anyone mentions the treaty.
  text: |-
    Vantez le barrage. Fâchez-vous dès qu’on parle du traité.

#: On: narratives (story-11-main, story-11-b)
stories.dam.b_name:
  source: Lissoa’s farm minister
  text: |-
    Ministre de l’Agriculture de Lissoa

#: On: narratives (story-11-main, story-11-b)
stories.dam.b_demand:
  source: Not one drop may be held back.
  text: |-
    Pas une goutte ne doit être retenue.

#: On: narratives (story-11-b)
stories.dam.b_secret:
  source: Your engineers say that the farms could manage with a fifth less. What ruins them is surprise. One year there is a flood, the next almost no water. When the dam was tested, the river fell overnight, just after the planting.
  text: |-
    Selon vos ingénieurs, les fermes tiendraient avec un cinquième d’eau en moins. Ce qui les ruine, c’est l’imprévu : une crue une année, presque rien la suivante. À l’essai du barrage, le fleuve a baissé en une nuit, juste après les semis.

#: On: narratives (story-11-b)
stories.dam.b_heart:
  source: You would take a smaller river, if it were the same each year. You long to make a ten-year plan and keep to it.
  text: |-
    Vous accepteriez un débit plus faible, s’il était le même chaque année. Vous rêvez d’un plan sur dix ans qui tienne.

#: On: narratives (story-11-b)
stories.dam.b_manner:
  source: Predict disaster. Keep asking “And the year after that?”
  text: |-
    Prédisez le pire. Demandez sans cesse : « Et l’année d’après ? »

#: On: narratives (story-12-main, story-12-a, story-12-b), rulebook
stories.drum.title:
  source: The Bronze Drum
  text: |-
    Le tambour de bronze

#: On: narratives (story-12-main)
stories.drum.text:
  source: Two centuries ago, a ship’s captain took a great bronze drum from the island of Maunei. It now stands in the national museum of Ostrel. Maunei calls it stolen, and has banned Ostrel’s ships from its port. Ostrel says that the drum is too fragile to travel.
  text: |-
    Il y a deux siècles, un capitaine a emporté un grand tambour de bronze de l’île de Maunei. Il est aujourd’hui au musée national d’Ostrel. Maunei crie au vol et a fermé son port aux navires d’Ostrel. Ostrel dit le tambour trop fragile pour voyager.

#: On: narratives (story-12-main)
stories.drum.facts:
  source: A UNESCO convention of 1970 fights the trade in stolen cultural objects. It does not require the return of things taken long before, so countries must negotiate.
  text: |-
    Une convention de l’UNESCO de 1970 combat le trafic de biens culturels volés. Elle n’impose pas de rendre ceux pris bien avant : les pays doivent donc négocier.

#: On: narratives (story-12-main, story-12-a)
stories.drum.a_name:
  source: Maunei’s culture minister
  text: |-
    Ministre de la Culture de Maunei

#: On: narratives (story-12-main, story-12-a)
stories.drum.a_demand:
  source: Send the drum back on the next ship.
  text: |-
    Renvoyez le tambour par le prochain bateau.

#: On: narratives (story-12-a)
stories.drum.a_secret:
  source: The drum is yours, but you could wait years for it. What cannot wait is inside it. There, its makers wrote how they shaped the metal and sailed by the stars. Only one old woman can still read that writing, and the museum has never shown it.
  text: |-
    Le tambour est à vous, mais il peut attendre des années. L’urgent est à l’intérieur : ses créateurs y ont écrit comment ils façonnaient le métal et naviguaient aux étoiles. Seule une vieille femme sait encore lire cette écriture, que le musée n’a jamais montrée.

#: On: narratives (story-12-a)
stories.drum.a_heart:
  source: Your students ask, “How did they do it?” and you cannot tell them. The answers are in there, unread.
  text: |-
    Vos étudiants demandent « Comment faisaient-ils ? » et vous l’ignorez. Les réponses sont là-dedans, jamais lues.

#: On: narratives (story-12-a)
stories.drum.a_manner:
  source: Talk of theft and law. Ask oddly exact questions about the drum.
  text: |-
    Parlez vol et droit. Posez des questions étrangement précises sur le tambour.

#: On: narratives (story-12-main, story-12-b)
stories.drum.b_name:
  source: Ostrel’s museum director
  text: |-
    Responsable du musée d’Ostrel

#: On: narratives (story-12-main, story-12-b)
stories.drum.b_demand:
  source: The drum cannot be moved.
  text: |-
    Le tambour ne peut pas être déplacé.

#: On: narratives (story-12-b)
stories.drum.b_secret:
  source: It could travel easily, and you agree that it belongs to Maunei. But on the night your dictator fell, the crowd beat it until dawn. Now your town begins every year with its sound. You are ashamed to tell Maunei this.
  text: |-
    Il voyagerait sans peine, et vous admettez qu’il est à Maunei. Mais la nuit où votre dictateur est tombé, la foule l’a battu jusqu’à l’aube. Depuis, votre ville fête le Nouvel An au son du tambour. Vous avez honte de le dire à Maunei.

#: On: narratives (story-12-b)
stories.drum.b_heart:
  source: Your people say, “We are the ones who beat the drum.” Without that custom, who would you be?
  text: |-
    Chez vous, on dit : « Nous sommes ceux qui battent le tambour. » Sans cette coutume, qui seriez-vous ?

#: On: narratives (story-12-b)
stories.drum.b_manner:
  source: Talk about cracks and damp air. Tap a rhythm without noticing.
  text: |-
    Parlez de fissures et d’humidité. Tapotez un rythme sans y penser.

#: On: narratives (story-13-main, story-13-a, story-13-b), rulebook
stories.border.title:
  source: The Closed Bridge
  text: |-
    Le pont fermé

#: On: narratives (story-13-main)
stories.border.text:
  source: When a new fever appeared in Dorrin, its neighbour Halmark closed the only bridge between them. That was eight months ago. Dorrin says that the fever is over, but the bridge stays shut. Fruit rots in the trucks, and people have begun to swim across at night.
  text: |-
    Quand une nouvelle fièvre est apparue à Dorrin, son voisin Halmark a fermé le seul pont qui les relie. C’était il y a huit mois. Dorrin dit l’épidémie finie, mais le pont reste fermé. Les fruits pourrissent dans les camions et, la nuit, des gens traversent à la nage.

#: On: narratives (story-13-main)
stories.border.facts:
  source: International rules require countries to report serious outbreaks to the World Health Organization, and to limit travel and trade no more than is necessary.
  text: |-
    Des règles internationales imposent de signaler les épidémies graves à l’OMS, et de ne pas limiter voyages et commerce plus que nécessaire.

#: On: narratives (story-13-main, story-13-a)
stories.border.a_name:
  source: Halmark’s prime minister
  text: |-
    Premier ministre de Halmark

#: On: narratives (story-13-main, story-13-a)
stories.border.a_demand:
  source: The bridge stays shut for another year.
  text: |-
    Le pont restera fermé un an de plus.

#: On: narratives (story-13-a)
stories.border.a_secret:
  source: There is a good cure now, and your hospitals are ready. But in the first week, Dorrin’s president, your old friend, told you there were ten cases. You repeated it on television. There were two thousand, and the president knew.
  text: |-
    Il existe un bon remède et vos hôpitaux sont prêts. Mais la première semaine, le président de Dorrin, un vieil ami, vous a parlé de dix cas. Vous l’avez répété à la télévision. Il y en avait deux mille, et il le savait.

#: On: narratives (story-13-a)
stories.border.a_heart:
  source: Their new figures may well be true. But you need to be able to believe them again, and you do not see how.
  text: |-
    Leurs nouveaux chiffres sont peut-être vrais. Mais il vous faut pouvoir les croire de nouveau, et vous ne voyez pas comment.

#: On: narratives (story-13-a)
stories.border.a_manner:
  source: Say “It is too early.” Answer promises with a cold smile.
  text: |-
    Dites : « C’est trop tôt. » Répondez aux promesses par un sourire froid.

#: On: narratives (story-13-main, story-13-b)
stories.border.b_name:
  source: Dorrin’s border governor
  text: |-
    Gouverneur frontalier de Dorrin

#: On: narratives (story-13-main, story-13-b)
stories.border.b_demand:
  source: Open the bridge, and pay for our lost trade.
  text: |-
    Ouvrez le pont et compensez nos pertes.

#: On: narratives (story-13-b)
stories.border.b_secret:
  source: The fruit has found other buyers. You talk about money because governments listen to that. The swimmers are not smugglers. Half your town married someone from across the river, and they are going to see husbands, wives and babies.
  text: |-
    Les fruits ont trouvé d’autres acheteurs. Vous parlez d’argent, car c’est ce qu’entend un gouvernement. Les nageurs ne sont pas des trafiquants. La moitié de votre ville a épousé quelqu’un d’en face : ils vont voir un mari, une femme, un bébé.

#: On: narratives (story-13-b)
stories.border.b_heart:
  source: Every evening you wave across the river at a baby in a red blanket. She is your granddaughter. You have never held her.
  text: |-
    Chaque soir, vous saluez sur l’autre rive un bébé dans une couverture rouge. C’est votre petite-fille. Vous ne l’avez jamais bercée.

#: On: narratives (story-13-b)
stories.border.b_manner:
  source: Read out trade figures in a flat voice. Keep glancing at the window.
  text: |-
    Citez des chiffres d’un ton monocorde. Regardez souvent par la fenêtre.

#: On: narratives (story-14-main, story-14-a, story-14-b), rulebook
stories.radar.title:
  source: The Radar on Gull Rock
  text: |-
    Le radar du Roc aux Mouettes

#: On: narratives (story-14-main)
stories.radar.text:
  source: Norvale and two allies are building a military radar on Gull Rock. From there it can watch every ship in the small state of Isselmar. Isselmar has sent boats to block the builders. Last week two boats hit each other, and a sailor nearly drowned.
  text: |-
    Norvale et deux alliés bâtissent un radar militaire sur le Roc aux Mouettes. Il pourra surveiller tous les navires du petit État d’Isselmar, qui a envoyé des bateaux bloquer le chantier. La semaine dernière, deux bateaux se sont heurtés et un marin a failli se noyer.

#: On: narratives (story-14-main)
stories.radar.facts:
  source: Rival states can try to prevent war by small steps, such as direct phone lines and warnings of military exercises. These are called confidence-building measures.
  text: |-
    Des États rivaux peuvent tenter d’éviter la guerre à petits pas : lignes téléphoniques directes, annonce des exercices militaires. On parle de mesures de confiance.

#: On: narratives (story-14-main, story-14-a)
stories.radar.a_name:
  source: Norvale’s defence minister
  text: |-
    Ministre de la Défense de Norvale

#: On: narratives (story-14-main, story-14-a)
stories.radar.a_demand:
  source: The radar will be finished by winter.
  text: |-
    Le radar sera terminé d’ici l’hiver.

#: On: narratives (story-14-a)
stories.radar.a_secret:
  source: Your generals say that satellites do the job better. But you come from the town by Gull Rock. Its fish factory closed, and then its shipyard. The radar brings four hundred jobs, paid for by your allies.
  text: |-
    Vos généraux disent que les satellites font mieux. Mais vous venez de la ville voisine du Roc. Sa conserverie a fermé, puis son chantier naval. Le radar apporte quatre cents emplois, payés par vos alliés.

#: On: narratives (story-14-a)
stories.radar.a_heart:
  source: Your old classmates stop you in the street to ask for work. You would build anything that paid them a wage.
  text: |-
    Vos anciens camarades vous arrêtent dans la rue pour demander du travail. Vous bâtiriez n’importe quoi pour qu’ils aient un salaire.

#: On: narratives (story-14-a)
stories.radar.a_manner:
  source: Hint at secret threats. Refuse any delay, however short.
  text: |-
    Évoquez des menaces secrètes. Refusez le moindre retard.

#: On: narratives (story-14-main, story-14-b)
stories.radar.b_name:
  source: Isselmar’s foreign minister
  text: |-
    Chef de la diplomatie d’Isselmar

#: On: narratives (story-14-main, story-14-b)
stories.radar.b_demand:
  source: Pull it down, or the blockade stays.
  text: |-
    Démontez-le, ou le blocus continue.

#: On: narratives (story-14-b)
stories.radar.b_secret:
  source: The radar does not frighten you, and could help to find lost fishing boats. But the three big countries meet each spring to settle everything about this sea. You read their decisions in the newspaper. Your letters get kind replies.
  text: |-
    Le radar ne vous fait pas peur et aiderait à retrouver les pêcheurs perdus. Mais chaque printemps, les trois grands pays règlent entre eux tout ce qui touche à cette mer. Vous lisez leurs décisions dans le journal. Vos lettres reçoivent d’aimables réponses.

#: On: narratives (story-14-b)
stories.radar.b_heart:
  source: You might even have voted for the radar. But there are three chairs at that table, and you want a fourth.
  text: |-
    Vous auriez peut-être même voté pour le radar. Mais il y a trois chaises à cette table, et vous en voulez une quatrième.

#: On: narratives (story-14-b)
stories.radar.b_manner:
  source: Act deeply offended. Ask “And who decided that?”
  text: |-
    Prenez un air très offensé. Demandez : « Et qui a décidé cela ? »

#: On: narratives (story-15-main, story-15-a, story-15-b), rulebook
stories.loan.title:
  source: The Unpaid Loan
  text: |-
    La dette impayée

#: On: narratives (story-15-main)
stories.loan.text:
  source: The republic of Pelagua borrowed from Corvane to build a deep harbour. Now it has stopped paying. The contract lets Corvane take over the harbour for fifty years. Corvane’s officials are on the way. The dock workers have chained the gates.
  text: |-
    La république de Pelagua a emprunté à Corvane pour bâtir un port en eau profonde. Elle a cessé de rembourser. Le contrat permet à Corvane de prendre le port pour cinquante ans. Ses émissaires sont en route. Les dockers ont cadenassé les grilles.

#: On: narratives (story-15-main)
stories.loan.facts:
  source: There is no bankruptcy court for countries. When a state cannot pay, it must negotiate with its lenders, often for more time or lower interest.
  text: |-
    Il n’existe pas de tribunal des faillites pour les pays. Un État qui ne peut pas payer doit négocier avec ses prêteurs, souvent un délai ou des intérêts plus bas.

#: On: narratives (story-15-main, story-15-a)
stories.loan.a_name:
  source: Corvane’s finance minister
  text: |-
    Ministre des Finances de Corvane

#: On: narratives (story-15-main, story-15-a)
stories.loan.a_demand:
  source: Pay in full, or hand over the harbour.
  text: |-
    Payez tout, ou cédez le port.

#: On: narratives (story-15-a)
stories.loan.a_secret:
  source: The money hardly matters to you. Salt has spoiled your country’s fields and wells, and you have hidden how badly. Nearly all your grain now comes through that harbour. Your stores would last nineteen days.
  text: |-
    L’argent vous importe peu. Le sel a abîmé les champs et les puits de votre pays, et vous avez caché à quel point. Presque toutes vos céréales passent désormais par ce port. Vos réserves tiendraient dix-neuf jours.

#: On: narratives (story-15-a)
stories.loan.a_heart:
  source: You have seen the plan for rationing bread. You would tear up the contract to keep your people’s plates full.
  text: |-
    Vous avez vu le plan de rationnement du pain. Vous déchireriez le contrat pour remplir les assiettes de votre peuple.

#: On: narratives (story-15-a)
stories.loan.a_manner:
  source: Quote the contract. Show alarm at any talk of a strike.
  text: |-
    Citez le contrat. Alarmez-vous dès qu’on parle de grève.

#: On: narratives (story-15-main, story-15-b)
stories.loan.b_name:
  source: Pelagua’s president
  text: |-
    Chef de l’État de Pelagua

#: On: narratives (story-15-main, story-15-b)
stories.loan.b_demand:
  source: Cancel the debt. We will pay nothing more.
  text: |-
    Annulez la dette. Nous ne paierons plus rien.

#: On: narratives (story-15-b)
stories.loan.b_secret:
  source: You have the money. But while the loan runs, an adviser from Corvane must approve all that your government buys. She is polite and usually right. Last month you had to ask her before you could mend a school roof.
  text: |-
    Vous avez l’argent. Mais tant que dure le prêt, une conseillère de Corvane doit approuver tous les achats de l’État. Elle est polie et a souvent raison. Le mois dernier, il a fallu son accord pour réparer le toit d’une école.

#: On: narratives (story-15-b)
stories.loan.b_heart:
  source: You were elected to govern, and you spend your days asking permission. You would pay double to make your own mistakes.
  text: |-
    On vous a confié le pouvoir, et vous passez vos journées à demander la permission. Vous paieriez le double pour faire vos propres erreurs.

#: On: narratives (story-15-b)
stories.loan.b_manner:
  source: Claim to be poor. Refuse any offer that comes with conditions.
  text: |-
    Criez misère. Refusez toute offre assortie de conditions.

#: On: rulebook, printing guide
game.components.how-to-play.title:
  source: How-to-play cards
  text: |-
    Aides de jeu

#: On: rulebook
game.components.how-to-play.note:
  source: The stages on one side, every need on the other.
  text: |-
    Les étapes d’un côté, tous les besoins de l’autre.

#: On: rulebook, printing guide
game.components.characters.title:
  source: Character cards
  text: |-
    Cartes Personnage

#: On: rulebook
game.components.characters.note:
  source: Party A, Party B, {role_count} roles and {blank_count} blanks.
  text: |-
    Partie A, Partie B, {role_count, plural, one {# rôle} other {# rôles}} et {blank_count, plural, one {# carte vierge} other {# cartes vierges}}.

#: On: characters (party-a)
characters.party-a.title:
  source: Party A
  text: |-
    Partie A

#: On: characters (party-a)
characters.party-a.text:
  source: You are in this conflict. Give a true clue for each exploration card, but never name your need.
  text: |-
    Vous vivez ce conflit. Donnez un indice vrai par carte Exploration, sans jamais nommer votre besoin.

#: On: characters (party-b)
characters.party-b.title:
  source: Party B
  text: |-
    Partie B

#: On: characters (party-b)
characters.party-b.text:
  source: You are in this conflict. Give a true clue for each exploration card, but never name your need.
  text: |-
    Vous vivez ce conflit. Donnez un indice vrai par carte Exploration, sans jamais nommer votre besoin.

#: On: narratives (9 pieces), characters (elder), pawns (elder-1, elder-2, elder-3), rulebook
characters.elder.title:
  source: Elder
  text: |-
    Sage

#: On: characters (elder)
characters.elder.text:
  source: You have seen many quarrels, and you remember how they ended.
  text: |-
    Vous avez vu bien des disputes et vous savez comment elles ont fini.

#: On: characters (elder)
characters.elder.solution:
  source: mends the relationship with a custom, a ceremony or an apology.
  text: |-
    répare la relation par une coutume, une cérémonie ou des excuses.

#: On: narratives (8 pieces), characters (teacher), pawns (teacher-1, teacher-2, teacher-3)
characters.teacher.title:
  source: Teacher
  text: |-
    Professeur

#: On: characters (teacher)
characters.teacher.text:
  source: To you, a fight is a lesson that nobody has given yet.
  text: |-
    Pour vous, une querelle est une leçon que personne n’a encore donnée.

#: On: characters (teacher)
characters.teacher.solution:
  source: helps someone to learn or practise something new.
  text: |-
    aide quelqu’un à apprendre ou à pratiquer une chose nouvelle.

#: On: narratives (6 pieces), characters (doctor), pawns (doctor-1, doctor-2, doctor-3), rulebook
characters.doctor.title:
  source: Doctor
  text: |-
    Médecin

#: On: characters (doctor)
characters.doctor.text:
  source: You notice who looks pale, and who is not sleeping.
  text: |-
    Vous remarquez qui a mauvaise mine et qui ne dort pas.

#: On: characters (doctor)
characters.doctor.solution:
  source: cares for someone’s body or mind, or prevents illness.
  text: |-
    soigne le corps ou l’esprit, ou prévient une maladie.

#: On: narratives (12 pieces), characters (trader), pawns (trader-1, trader-2, trader-3), rulebook
characters.trader.title:
  source: Trader
  text: |-
    Marchand

#: On: characters (trader)
characters.trader.text:
  source: Everyone has something that someone else wants. You find it.
  text: |-
    Chacun a une chose qu’un autre désire. Vous la trouvez.

#: On: characters (trader)
characters.trader.solution:
  source: is a deal, which exchanges money, goods or work.
  text: |-
    est un marché : on échange argent, biens ou travail.

#: On: narratives (12 pieces), characters (official), pawns (official-1, official-2, official-3), rulebook
characters.official.title:
  source: Official
  text: |-
    Fonctionnaire

#: On: characters (official)
characters.official.text:
  source: People forget promises, you say, but a signed page lasts.
  text: |-
    Vous le dites souvent : les paroles s’envolent, les écrits restent.

#: On: characters (official)
characters.official.solution:
  source: sets a written rule, and says who will check it.
  text: |-
    fixe une règle écrite et dit qui la contrôlera.

#: On: narratives (10 pieces), characters (officer), pawns (officer-1, officer-2, officer-3)
characters.officer.title:
  source: Security officer
  text: |-
    Agent de sécurité

#: On: characters (officer)
characters.officer.text:
  source: You ask what could go wrong, and who would get hurt.
  text: |-
    Vous cherchez ce qui peut mal tourner, et qui en souffrirait.

#: On: characters (officer)
characters.officer.solution:
  source: lowers a risk with a guard, a warning or an emergency plan.
  text: |-
    réduit un risque par une surveillance, une alerte ou un plan d’urgence.

#: On: narratives (10 pieces), characters (journalist), pawns (journalist-1, journalist-2, journalist-3)
characters.journalist.title:
  source: Journalist
  text: |-
    Journaliste

#: On: characters (journalist)
characters.journalist.text:
  source: Rumours feed a conflict. You want to get the story right.
  text: |-
    Les rumeurs nourrissent les conflits. Vous voulez la vérité.

#: On: characters (journalist)
characters.journalist.solution:
  source: brings facts into the open, or lets an unheard voice speak.
  text: |-
    révèle des faits ou fait entendre une voix ignorée.

#: On: narratives (8 pieces), characters (ecologist), pawns (ecologist-1, ecologist-2, ecologist-3)
characters.ecologist.title:
  source: Ecologist
  text: |-
    Écologiste

#: On: characters (ecologist)
characters.ecologist.text:
  source: You speak for the rivers, the trees and the people not yet born.
  text: |-
    Vous parlez pour les rivières, les arbres et les enfants à naître.

#: On: characters (ecologist)
characters.ecologist.solution:
  source: protects nature, or shares and reuses what is already there.
  text: |-
    protège la nature, ou partage et réutilise ce qui existe déjà.

#: On: rulebook, printing guide
game.components.powers.title:
  source: Power cards
  text: |-
    Cartes Pouvoir

#: On: rulebook
game.components.powers.note:
  source: "{power_types} ways to bend the rules."
  text: |-
    {power_types} façons de contourner les règles.

#: On: powers (private-word)
powers.private-word.title:
  source: A Private Word
  text: |-
    En aparté

#: On: powers (private-word)
powers.private-word.text:
  source: Ask A or B one extra question, away from the table. Only you hear the answer.
  text: |-
    Posez une question de plus à A ou à B, loin de la table. Personne d’autre n’entend la réponse.

#: On: powers (warm-or-cold)
powers.warm-or-cold.title:
  source: Warm or Cold
  text: |-
    Chaud ou froid

#: On: powers (warm-or-cold)
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
powers.warm-or-cold.text:
  source: Name **{shortlist, plural, one {# need} other {# needs}}** to A or B. They say “warm” if theirs is among them, and “cold” if it is not.
  text: |-
    Citez **{shortlist, plural, one {# besoin} other {# besoins}}** à A ou à B, qui répond « chaud » si le sien en fait partie, et sinon « froid ».

#: On: powers (fresh-air)
powers.fresh-air.title:
  source: Fresh Air
  text: |-
    Un peu d’air

#: On: powers (fresh-air)
powers.fresh-air.text:
  source: Before you choose an exploration card, shuffle the face-up cards into the deck. Lay out **{face_up}** new ones.
  text: |-
    Avant de choisir une carte Exploration, mélangez les cartes visibles à la pioche. Posez-en **{face_up}** nouvelles.

#: On: powers (one-more-thing)
powers.one-more-thing.title:
  source: One More Thing
  text: |-
    Encore un mot

#: On: powers (one-more-thing)
powers.one-more-thing.text:
  source: When A or B has answered another player, ask one question about what they just said.
  text: |-
    Quand A ou B a répondu à quelqu’un d’autre, posez une question sur cette réponse.

#: On: powers (second-thoughts)
powers.second-thoughts.title:
  source: Second Thoughts
  text: |-
    Tout bien réfléchi

#: On: powers (second-thoughts)
powers.second-thoughts.text:
  source: Was your guess at a need wrong? Guess again now, before anyone else can.
  text: |-
    Vous avez mal deviné un besoin ? Réessayez tout de suite, avant les autres.

#: On: powers (better-together)
powers.better-together.title:
  source: Better Together
  text: |-
    Mieux ensemble

#: On: powers (better-together)
powers.better-together.text:
  source: Before the scores are shown, add another player’s idea to your proposal. That player wins **{credit_hearts}** [heart]. Your scores may change.
  text: |-
    Avant que les notes soient dévoilées, ajoutez à votre proposition l’idée d’une autre personne. Elle gagne **{credit_hearts}** [heart]. Vos notes peuvent changer.

#: On: rulebook, printing guide
game.components.exploration.title:
  source: Exploration cards
  text: |-
    Cartes Exploration

#: On: rulebook
game.components.exploration.note:
  source: "{technique_count} ways to ask and listen."
  text: |-
    {technique_count} façons de questionner et d’écouter.

#: On: exploration (open-question)
exploration.open-question.title:
  source: Open the Door
  text: |-
    Ouvrir la porte

#: On: exploration (open-question)
exploration.open-question.text:
  source: Ask A or B a question that cannot be answered with yes or no.
  text: |-
    Posez à A ou à B une question à laquelle on ne peut pas répondre par oui ou non.

#: On: exploration (open-question)
exploration.open-question.method:
  source: Open question
  text: |-
    Question ouverte

#: On: exploration (open-question)
exploration.open-question.sample:
  source: "“What does a normal day look like for you?”"
  text: |-
    « À quoi ressemble une de vos journées ? »

#: On: exploration (echo)
exploration.echo.title:
  source: Echo
  text: |-
    L’écho

#: On: exploration (echo)
exploration.echo.text:
  source: Repeat a few words that A or B has said, as a question. Let them go on.
  text: |-
    Répétez quelques mots de A ou de B, sous forme de question. Laissez venir la suite.

#: On: exploration (echo)
exploration.echo.method:
  source: Mirroring
  text: |-
    Effet miroir

#: On: exploration (echo)
exploration.echo.sample:
  source: They say, “It is always the same.” You ask, “Always the same?”
  text: |-
    On vous dit : « C’est toujours pareil. » Vous relancez : « Toujours pareil ? »

#: On: exploration (scale)
exploration.scale.title:
  source: Pick a Number
  text: |-
    De 0 à 10

#: On: exploration (scale)
exploration.scale.text:
  source: Ask A or B how things are, from 0 (worst) to 10 (best). Then ask what would add one point.
  text: |-
    Demandez à A ou à B comment ça va, de 0 (très mal) à 10 (très bien), puis ce qui ajouterait un point.

#: On: exploration (scale)
exploration.scale.method:
  source: Scaling question
  text: |-
    Question d’échelle

#: On: exploration (scale)
exploration.scale.sample:
  source: "“You say 3. What would make it a 4?”"
  text: |-
    « Vous dites 3. Que faudrait-il pour arriver à 4 ? »

#: On: exploration (silence)
exploration.silence.title:
  source: Leave a Silence
  text: |-
    Laisser un silence

#: On: exploration (silence)
exploration.silence.text:
  source: Invite A or B to speak. When they stop, wait in silence until they add something.
  text: |-
    Invitez A ou B à parler. À sa première pause, attendez la suite en silence.

#: On: exploration (silence)
exploration.silence.method:
  source: Attentive silence
  text: |-
    Silence attentif

#: On: exploration (silence)
exploration.silence.sample:
  source: "“Take your time. I am listening.”"
  text: |-
    « Prenez votre temps. Je vous écoute. »

#: On: exploration (say-it-back)
exploration.say-it-back.title:
  source: Say It Back
  text: |-
    Avec vos mots

#: On: exploration (say-it-back)
exploration.say-it-back.text:
  source: Tell A or B what you heard them say, in your own words. Ask what you missed.
  text: |-
    Redites à A ou à B ce que vous avez entendu, avec vos mots. Demandez ce qui vous a échappé.

#: On: exploration (say-it-back)
exploration.say-it-back.method:
  source: Paraphrasing
  text: |-
    Reformulation

#: On: exploration (say-it-back)
exploration.say-it-back.sample:
  source: "“So, as you see it… Have I got that right?”"
  text: |-
    « Donc, pour vous… Ai-je bien compris ? »

#: On: exploration (feeling)
exploration.feeling.title:
  source: Name the Feeling
  text: |-
    Nommer l’émotion

#: On: exploration (feeling)
exploration.feeling.text:
  source: Guess what A or B feels. They correct you, and say when they feel it most.
  text: |-
    Devinez ce que ressent A ou B, qui vous corrige et dit quand c’est le plus fort.

#: On: exploration (feeling)
exploration.feeling.method:
  source: Reflecting emotion
  text: |-
    Reflet des émotions

#: On: exploration (feeling)
exploration.feeling.sample:
  source: "“You sound more sad than angry. Are you?”"
  text: |-
    « Je vous sens plus triste qu’en colère. C’est vrai ? »

#: On: exploration (ladder)
exploration.ladder.title:
  source: Down the Ladder
  text: |-
    Creuser plus loin

#: On: exploration (ladder)
exploration.ladder.text:
  source: Ask A or B why their demand matters. Then ask why that answer matters.
  text: |-
    Demandez à A ou à B pourquoi son exigence compte, puis pourquoi cette réponse compte.

#: On: exploration (ladder)
exploration.ladder.method:
  source: Laddering
  text: |-
    Pourquoi successifs

#: On: exploration (ladder)
exploration.ladder.sample:
  source: "“And what would that give you?”"
  text: |-
    « Et qu’est-ce que cela vous apporterait ? »

#: On: exploration (better-days)
exploration.better-days.title:
  source: Better Days
  text: |-
    Des jours meilleurs

#: On: exploration (better-days)
exploration.better-days.text:
  source: Ask A or B about a time when the problem was smaller, or not there at all.
  text: |-
    Interrogez A ou B sur un moment où le problème était moins grave, ou absent.

#: On: exploration (better-days)
exploration.better-days.method:
  source: Exception question
  text: |-
    Question d’exception

#: On: exploration (better-days)
exploration.better-days.sample:
  source: "“What was different then?”"
  text: |-
    « Qu’y avait-il de différent alors ? »

#: On: exploration (no-deal)
exploration.no-deal.title:
  source: If Nothing Changes
  text: |-
    Si rien ne change

#: On: exploration (no-deal)
exploration.no-deal.text:
  source: Ask A or B what will happen if there is no agreement, and which part they fear most.
  text: |-
    Demandez à A ou à B ce qui arrivera faute d’accord, et ce qui lui fait le plus peur.

#: On: exploration (no-deal)
exploration.no-deal.method:
  source: Reality testing
  text: |-
    Test de réalité

#: On: exploration (no-deal)
exploration.no-deal.sample:
  source: "“Where will you be a year from now?”"
  text: |-
    « Où en serez-vous dans un an ? »

#: On: exploration (reframe)
exploration.reframe.title:
  source: Turn It Round
  text: |-
    Sous un autre angle

#: On: exploration (reframe)
exploration.reframe.text:
  source: Take a complaint by A or B, and say it as a wish, with no blame. Ask if it fits.
  text: |-
    Reformulez une plainte de A ou de B en souhait, sans reproche. Demandez si c’est bien cela.

#: On: exploration (reframe)
exploration.reframe.method:
  source: Reframing
  text: |-
    Recadrage

#: On: exploration (reframe)
exploration.reframe.sample:
  source: "“You said they are always late. Do you wish you could plan your day?”"
  text: |-
    « Vous parlez de ses retards. Vous aimeriez pouvoir planifier vos journées ? »

#: On: exploration (swap-chairs)
exploration.swap-chairs.title:
  source: Swap Chairs
  text: |-
    Changer de place

#: On: exploration (swap-chairs)
exploration.swap-chairs.text:
  source: Ask one party to guess how the other sees it. The other says what was right, and what was missing.
  text: |-
    Une partie devine le point de vue de l’autre, qui dit ce qui est juste et ce qui manque.

#: On: exploration (swap-chairs)
exploration.swap-chairs.method:
  source: Role reversal
  text: |-
    Inversion des rôles

#: On: exploration (swap-chairs)
exploration.swap-chairs.sample:
  source: "“If you were them, what would worry you?”"
  text: |-
    « À sa place, qu’est-ce qui vous inquiéterait ? »

#: On: exploration (miracle)
exploration.miracle.title:
  source: The Miracle
  text: |-
    Le miracle

#: On: exploration (miracle)
exploration.miracle.text:
  source: Imagine that the problem ends tonight. Ask A, then B, how they would first notice.
  text: |-
    Imaginez que le problème cesse cette nuit. Demandez à A, puis à B, quel en serait le premier signe.

#: On: exploration (miracle)
exploration.miracle.method:
  source: Miracle question
  text: |-
    Question miracle

#: On: exploration (miracle)
exploration.miracle.sample:
  source: "“You wake up. What is the first thing that is different?”"
  text: |-
    « À votre réveil, quel est le premier changement ? »

#: On: rulebook, printing guide
game.components.needs.title:
  source: Need cards
  text: |-
    Cartes Besoin

#: On: rulebook
game.components.needs.note:
  source: The same {need_count} for each party.
  text: |-
    Les mêmes {need_count} besoins pour A et pour B.

#: On: how-to-play, needs (food-a, food-b), notebook, rulebook
need_list.food.title:
  source: Food and water
  text: |-
    Eau et nourriture

#: On: needs (food-a, food-b), rulebook
need_list.food.text:
  source: Enough to eat and drink, every day.
  text: |-
    De quoi manger et boire, chaque jour.

#: On: how-to-play, needs (shelter-a, shelter-b), notebook, rulebook
need_list.shelter.title:
  source: Shelter
  text: |-
    Logement

#: On: needs (shelter-a, shelter-b), rulebook
need_list.shelter.text:
  source: A roof, a bed and a place to live.
  text: |-
    Un toit, un lit, un lieu où vivre.

#: On: how-to-play, needs (health-a, health-b), notebook, rulebook
need_list.health.title:
  source: Health
  text: |-
    Santé

#: On: needs (health-a, health-b), rulebook
need_list.health.text:
  source: To be well in body and mind.
  text: |-
    Être bien dans son corps et dans sa tête.

#: On: how-to-play, needs (livelihood-a, livelihood-b), notebook, rulebook
need_list.livelihood.title:
  source: Livelihood
  text: |-
    Gagne-pain

#: On: needs (livelihood-a, livelihood-b), rulebook
need_list.livelihood.text:
  source: Work that pays enough to live on.
  text: |-
    Un travail qui permet de vivre.

#: On: how-to-play, needs (safety-a, safety-b), notebook, rulebook
need_list.safety.title:
  source: Safety
  text: |-
    Sécurité

#: On: needs (safety-a, safety-b), rulebook
need_list.safety.text:
  source: Freedom from danger and fear.
  text: |-
    Vivre sans danger et sans peur.

#: On: how-to-play, needs (stability-a, stability-b), notebook, rulebook
need_list.stability.title:
  source: Stability
  text: |-
    Stabilité

#: On: needs (stability-a, stability-b), rulebook
need_list.stability.text:
  source: Knowing what tomorrow will bring.
  text: |-
    Savoir de quoi demain sera fait.

#: On: how-to-play, needs (support-a, support-b), notebook, rulebook
need_list.support.title:
  source: Support
  text: |-
    Soutien

#: On: needs (support-a, support-b), rulebook
need_list.support.text:
  source: Help with a load too heavy for one.
  text: |-
    De l’aide quand la charge est trop lourde.

#: On: how-to-play, needs (love-a, love-b), notebook, rulebook
need_list.love.title:
  source: Love
  text: |-
    Amour

#: On: needs (love-a, love-b), rulebook
need_list.love.text:
  source: Warmth, and being close to someone dear.
  text: |-
    La tendresse, la présence d’un être cher.

#: On: how-to-play, needs (respect-a, respect-b), notebook, rulebook
need_list.respect.title:
  source: Respect
  same: yes
  text: |-
    Respect

#: On: needs (respect-a, respect-b), rulebook
need_list.respect.text:
  source: To be treated with dignity.
  text: |-
    Voir sa dignité reconnue.

#: On: how-to-play, needs (trust-a, trust-b), notebook, rulebook
need_list.trust.title:
  source: Trust
  text: |-
    Confiance

#: On: needs (trust-a, trust-b), rulebook
need_list.trust.text:
  source: Honest words and kept promises.
  text: |-
    Des mots sincères, des promesses tenues.

#: On: how-to-play, needs (appreciation-a, appreciation-b), notebook, rulebook
need_list.appreciation.title:
  source: Appreciation
  text: |-
    Reconnaissance

#: On: needs (appreciation-a, appreciation-b), rulebook
need_list.appreciation.text:
  source: Thanks, and having your effort noticed.
  text: |-
    Un merci, des efforts remarqués.

#: On: how-to-play, needs (understood-a, understood-b), notebook, rulebook
need_list.understood.title:
  source: Being understood
  text: |-
    Écoute

#: On: needs (understood-a, understood-b), rulebook
need_list.understood.text:
  source: Someone who hears how it is for you.
  text: |-
    Quelqu’un qui comprend ce que vous vivez.

#: On: how-to-play, needs (knowledge-a, knowledge-b), notebook, rulebook
need_list.knowledge.title:
  source: Knowledge
  text: |-
    Savoir

#: On: needs (knowledge-a, knowledge-b), rulebook
need_list.knowledge.text:
  source: Answers, and the chance to learn.
  text: |-
    Des réponses et l’occasion d’apprendre.

#: On: how-to-play, needs (participation-a, participation-b), notebook, rulebook
need_list.participation.title:
  source: Participation
  same: yes
  text: |-
    Participation

#: On: needs (participation-a, participation-b), rulebook
need_list.participation.text:
  source: A voice in what the group decides.
  text: |-
    Avoir son mot à dire dans les décisions.

#: On: how-to-play, needs (belonging-a, belonging-b), notebook, rulebook
need_list.belonging.title:
  source: Belonging
  text: |-
    Appartenance

#: On: needs (belonging-a, belonging-b), rulebook
need_list.belonging.text:
  source: A place among people who call you one of them.
  text: |-
    Un groupe qui vous compte parmi les siens.

#: On: how-to-play, needs (identity-a, identity-b), notebook, rulebook
need_list.identity.title:
  source: Identity
  text: |-
    Identité

#: On: needs (identity-a, identity-b), rulebook
need_list.identity.text:
  source: The customs that make you who you are.
  text: |-
    Les coutumes qui font ce que vous êtes.

#: On: how-to-play, needs (rest-a, rest-b), notebook, rulebook
need_list.rest.title:
  source: Rest
  text: |-
    Repos

#: On: needs (rest-a, rest-b), rulebook
need_list.rest.text:
  source: Sleep, quiet and time off.
  text: |-
    Du sommeil, du calme, du temps libre.

#: On: how-to-play, needs (play-a, play-b), notebook, rulebook
need_list.play.title:
  source: Play
  text: |-
    Jeu

#: On: needs (play-a, play-b), rulebook
need_list.play.text:
  source: Fun and laughter, for no reason.
  text: |-
    S’amuser et rire, sans raison.

#: On: how-to-play, needs (creativity-a, creativity-b), notebook, rulebook
need_list.creativity.title:
  source: Creativity
  text: |-
    Créativité

#: On: needs (creativity-a, creativity-b), rulebook
need_list.creativity.text:
  source: Room to make something new.
  text: |-
    La liberté d’inventer du neuf.

#: On: how-to-play, needs (autonomy-a, autonomy-b), notebook, rulebook
need_list.autonomy.title:
  source: Autonomy
  text: |-
    Autonomie

#: On: needs (autonomy-a, autonomy-b), rulebook
need_list.autonomy.text:
  source: Making your own choices.
  text: |-
    Faire ses propres choix.

#: On: how-to-play, needs (fairness-a, fairness-b), notebook, rulebook
need_list.fairness.title:
  source: Fairness
  text: |-
    Équité

#: On: needs (fairness-a, fairness-b), rulebook
need_list.fairness.text:
  source: The same rules and a just share for all.
  text: |-
    Mêmes règles et juste part pour tous.

#: On: how-to-play, needs (privacy-a, privacy-b), notebook, rulebook
need_list.privacy.title:
  source: Privacy
  text: |-
    Vie privée

#: On: needs (privacy-a, privacy-b), rulebook
need_list.privacy.text:
  source: A part of life that others do not see.
  text: |-
    Une part de sa vie à l’abri des regards.

#: On: rulebook, printing guide
game.components.heart-scorecards.title:
  source: Heart scorecards
  text: |-
    Fiches de notation

#: On: rulebook
game.components.heart-scorecards.note:
  source: One for each party. The top half folds up as a screen.
  text: |-
    Une pour A, une pour B. Le haut se relève en paravent.

#: On: narratives (15 pieces), heart-scorecards (a), peace-board, notebook, rulebook
parties.a.title:
  source: Party A
  text: |-
    Partie A

#: On: narratives (30 pieces), characters (party-a), needs (22 pieces), heart-scorecards (a), peace-board, pawns (14 pieces), notebook, rulebook
parties.a.letter:
  source: A
  same: yes
  text: |-
    A

#: On: narratives (15 pieces), heart-scorecards (b), peace-board, notebook, rulebook
parties.b.title:
  source: Party B
  text: |-
    Partie B

#: On: narratives (30 pieces), characters (party-b), needs (22 pieces), heart-scorecards (b), peace-board, pawns (14 pieces), notebook, rulebook
parties.b.letter:
  source: B
  same: yes
  text: |-
    B

#: On: rulebook, printing guide
game.components.peace-board.title:
  source: Peace board
  text: |-
    Plateau de la paix

#: On: rulebook
game.components.peace-board.note:
  source: Card spaces and the score grid.
  text: |-
    Les cases des cartes et la grille des points.

#: On: rulebook, printing guide
game.components.pawns.title:
  source: Pawns
  text: |-
    Pions

#: On: rulebook
game.components.pawns.note:
  source: A set for A, a set for B, and a set with a dove for the board.
  text: |-
    Une série pour A, une pour B et une avec une colombe pour le plateau.

#: Not printed with today's settings
game.components.pawns.replace_with:
  source: Buttons or small toys, three alike for each role
  text: |-
    Des boutons ou de petits jouets, trois identiques par rôle

#: On: pawns (spare-a, spare-b, spare-board)
labels.spare:
  source: Spare
  text: |-
    Rechange

#: On: rulebook, printing guide
game.components.hearts.title:
  source: Hearts
  text: |-
    Cœurs

#: On: rulebook
game.components.hearts.note:
  source: Each is worth a point.
  text: |-
    Chacun vaut un point.

#: Not printed with today's settings
game.components.hearts.replace_with:
  source: Beans, buttons or coins
  text: |-
    Des haricots, des boutons ou des pièces de monnaie

#: On: notebook, rulebook, printing guide
game.components.notebook.title:
  source: Notebook
  text: |-
    Carnet

#: On: rulebook
game.components.notebook.note:
  source: For clues and scores. Print one for each narrative you play.
  text: |-
    Pour les indices et les points. Imprimez-en un par récit joué.

#: On: narratives (15 pieces), rulebook
levels.family.title:
  source: Family
  text: |-
    Famille

#: On: narratives (15 pieces), rulebook
levels.community.title:
  source: Community
  text: |-
    Communauté

#: On: narratives (15 pieces), rulebook
levels.international.title:
  source: International
  same: yes
  text: |-
    International

#: On: narratives (story-3-main, story-9-main, story-11-main)
topics.environment.title:
  source: Environment
  text: |-
    Environnement

#: On: narratives (story-2-main), rulebook
topics.society.title:
  source: Society
  text: |-
    Société

#: On: narratives (story-4-main, story-8-main, story-12-main)
topics.culture.title:
  source: Culture
  same: yes
  text: |-
    Culture

#: On: narratives (story-5-main, story-6-main, story-15-main)
topics.economics.title:
  source: Economics
  text: |-
    Économie

#: On: narratives (story-1-main, story-7-main, story-13-main)
topics.health.title:
  source: Public health
  text: |-
    Santé publique

#: On: narratives (story-10-main, story-14-main)
topics.security.title:
  source: Security
  text: |-
    Sécurité

#: On: powers (private-word, warm-or-cold, fresh-air)
timings.turn.title:
  source: On your turn
  text: |-
    À votre tour

#: On: powers (one-more-thing, second-thoughts, better-together)
timings.any.title:
  source: At any time
  text: |-
    À tout moment

#: On: how-to-play, rulebook
stages.explore.title:
  source: Explore
  text: |-
    Explorer

#: On: how-to-play, rulebook
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
stages.explore.text:
  source: Take up to {turns, plural, one {# turn} other {# turns}} each. Use an exploration card, and take its [heart]. Then make one guess at A’s need, and one at B’s. Each time, the first right guess wins **{guess_hearts}** [heart].
  text: |-
    Jouez jusqu’à {turns, plural, one {# tour} other {# tours}} chacun : utilisez une carte Exploration et prenez ses [heart]. Puis chacun a un essai pour le besoin de A, un pour celui de B. Chaque fois, qui trouve en premier gagne **{guess_hearts}** [heart].

#: On: how-to-play, rulebook
stages.propose.title:
  source: Propose
  text: |-
    Proposer

#: On: how-to-play, rulebook
stages.propose.text:
  source: Offer a solution. The first wins **{first_hearts}** [heart] and the second **{second_hearts}** [heart]. Does it fit your role? **+{role_hearts}** [heart]. A and B secretly score it from 1 to {top_score}.
  text: |-
    Proposez une solution. La première vaut **{first_hearts}** [heart], la deuxième **{second_hearts}** [heart]. Fidèle à votre rôle ? **+{role_hearts}** [heart]. A et B la notent en secret de 1 à {top_score}.

#: On: how-to-play, rulebook
stages.discover.title:
  source: Discover
  text: |-
    Découvrir

#: On: how-to-play, rulebook
stages.discover.text:
  source: A and B read out their cards, then show and explain their scores. Read the Facts.
  text: |-
    A et B lisent leurs cartes, puis montrent et expliquent leurs notes. Lisez les Repères.

#: On: how-to-play, rulebook
stages.count.title:
  source: Count
  text: |-
    Compter

#: On: how-to-play, rulebook
stages.count.text:
  source: Put your pawn where your two scores meet on the peace board. Add that number to your [heart]. The highest total wins.
  text: |-
    Posez votre pion sur le plateau, au croisement de vos deux notes. Ajoutez ce nombre à vos [heart]. Le plus haut total gagne.

#: On: rulebook
example.bench.title:
  source: The Bench
  text: |-
    Le banc

#: On: rulebook
example.bench.text:
  source: A bench stands outside Vera’s bakery, halfway up Hill Street. She says that it blocks her deliveries, and has asked the town to take it away. Osk, who sits there every morning, has chained it to a lamp post.
  text: |-
    Il y a un banc devant la boulangerie de Vera, à mi-pente de la rue de la Colline. Elle dit qu’il gêne ses livraisons et a demandé à la mairie de l’enlever. Osk, qui s’y assoit chaque matin, l’a enchaîné à un lampadaire.

#: On: rulebook
example.bench.facts:
  source: Guides to age-friendly cities recommend public seats at short, regular distances.
  text: |-
    Les guides des villes amies des aînés conseillent des bancs publics à intervalles courts et réguliers.

#: On: rulebook
example.bench.a_name:
  source: Vera, the baker
  text: |-
    Vera, la boulangère

#: On: rulebook
example.bench.a_demand:
  source: That bench has to go.
  text: |-
    Ce banc doit disparaître.

#: On: rulebook
example.bench.a_secret:
  source: The deliveries are no problem. You live behind the shop, and the bench faces your only window. Whoever sits there looks straight at your breakfast table.
  text: |-
    Les livraisons ne posent aucun problème. Vous vivez derrière la boutique, et le banc fait face à votre seule fenêtre. Qui s’y assoit a vue sur votre petit-déjeuner.

#: On: rulebook
example.bench.a_heart:
  source: You smile at customers all day. At home, you want nobody’s eyes on you.
  text: |-
    Vous souriez aux clients toute la journée. Chez vous, vous ne voulez aucun regard.

#: On: rulebook
example.bench.a_manner:
  source: Talk about vans and boxes. Blush easily.
  text: |-
    Parlez camionnettes et cartons. Perdez vite contenance.

#: On: rulebook
example.bench.b_name:
  source: Osk, a neighbour
  text: |-
    Osk, un voisin

#: On: rulebook
example.bench.b_demand:
  source: The bench stays where it is.
  text: |-
    Le banc reste où il est.

#: Not printed with today's settings
example.bench.b_secret:
  source: Since your heart operation, you must climb the hill daily. You cannot do it without sitting down halfway.
  text: |-
    Depuis votre opération du cœur, vous devez monter la côte chaque jour. Impossible sans vous asseoir à mi-chemin.

#: Not printed with today's settings
example.bench.b_heart:
  source: Each week you feel a little stronger. You do not want to be ill again.
  text: |-
    Chaque semaine, vous reprenez des forces. Vous ne voulez pas retomber malade.

#: Not printed with today's settings
example.bench.b_manner:
  source: Talk about public property.
  text: |-
    Parlez du bien public.

#: On: narratives (15 pieces)
labels.main_card:
  source: Main card
  text: |-
    Carte principale

#: On: narratives (30 pieces)
labels.only_for:
  source: Only for {party}
  text: |-
    Réservé à la {party}

#: On: narratives (15 pieces), rulebook
labels.roles_that_fit:
  source: Roles that fit
  text: |-
    Rôles conseillés

#: On: narratives (15 pieces), rulebook
labels.facts:
  source: Facts, to read last
  text: |-
    Repères, à lire à la fin

#: On: narratives (30 pieces), rulebook
labels.you_say:
  source: What you say
  text: |-
    Ce que vous dites

#: On: narratives (30 pieces), rulebook
labels.your_secret:
  source: What only you know
  text: |-
    Votre secret

#: On: narratives (30 pieces), rulebook
labels.your_heart:
  source: Deep down
  text: |-
    Au fond de vous

#: On: narratives (30 pieces), rulebook
labels.your_manner:
  source: How to act
  text: |-
    Votre attitude

#: On: narratives (30 pieces), rulebook
labels.party_foot:
  source: Choose the need card that fits best. Give a true clue for each exploration card.
  text: |-
    Choisissez la carte Besoin la plus juste. Donnez un indice vrai par carte Exploration.

#: On: characters (15 pieces)
labels.character:
  source: Character
  text: |-
    Personnage

#: On: characters (5 pieces)
labels.your_own:
  source: Your own role
  text: |-
    Rôle à inventer

#: On: characters (5 pieces)
labels.who_are_you:
  source: Who are you?
  text: |-
    Qui êtes-vous ?

#: On: characters (13 pieces)
#: each role's `solution` completes this sentence.
labels.extra_heart:
  source: "+{role_hearts} [heart] if your solution…"
  text: |-
    +{role_hearts} [heart] si votre solution…

#: On: characters (party-a, party-b)
labels.you_judge:
  source: You judge
  text: |-
    Vous jugez

#: On: characters (party-a, party-b)
labels.you_judge_text:
  source: Score each proposal from 1 to {top_score}, by how well it meets your need.
  text: |-
    Notez chaque proposition de 1 à {top_score} : répond-elle bien à votre besoin ?

#: On: needs (44 pieces)
labels.need:
  source: Need
  text: |-
    Besoin

#: On: powers (6 pieces)
labels.power:
  source: Power
  text: |-
    Pouvoir

#: On: powers (6 pieces)
labels.use_once:
  source: Use once, then discard
  text: |-
    Un seul usage, puis défaussez

#: On: exploration (12 pieces)
labels.exploration:
  source: Exploration
  same: yes
  text: |-
    Exploration

#: On: exploration (12 pieces)
labels.try_saying:
  source: Try saying
  text: |-
    Par exemple

#: On: how-to-play
labels.how_to_play:
  source: How to play
  text: |-
    Aide de jeu

#: On: how-to-play
labels.character_here:
  source: Character, face up
  text: |-
    Personnage, face visible

#: On: how-to-play
labels.powers_here:
  source: Powers, face down
  text: |-
    Pouvoirs, face cachée

#: On: how-to-play
labels.need_here:
  source: A and B put their need card here, face down
  text: |-
    A et B posent ici leur besoin, face cachée

#: On: how-to-play, rulebook
labels.all_needs:
  source: The {need_count} needs
  text: |-
    Les {need_count} besoins

#: On: how-to-play
labels.all_needs_note:
  source: A hides one of these, and so does B.
  text: |-
    A et B en cachent chacun un.

#: On: heart-scorecards (a, b)
labels.scorecard:
  source: Heart scorecard
  text: |-
    Fiche de notation

#: On: heart-scorecards (a, b)
labels.scorecard_question:
  source: How well does this proposal meet your need?
  text: |-
    À quel point cette proposition répond-elle à votre besoin ?

#: On: heart-scorecards (a, b)
labels.scorecard_rule:
  source: Put the proposer’s pawn on a number. Judge by your need, not by your demand. Show nobody until everyone has proposed.
  text: |-
    Posez le pion de son auteur sur une note. Jugez selon votre besoin, pas votre exigence. Ne montrez rien avant la dernière proposition.

#: On: heart-scorecards (a, b)
labels.fold:
  source: Fold up here, to make a screen
  text: |-
    Relevez ici pour former un paravent

#: On: heart-scorecards (a, b)
labels.least:
  source: Hardly at all
  text: |-
    À peine

#: On: heart-scorecards (a, b)
labels.most:
  source: Completely
  text: |-
    Tout à fait

#: On: heart-scorecards (a, b)
labels.no_looking:
  source: Please do not look behind this screen.
  text: |-
    Merci de ne pas regarder derrière ce paravent.

#: On: peace-board
labels.board_motto:
  source: Demands are on the surface. Needs lie below.
  text: |-
    Les exigences sont en surface, les besoins en profondeur.

#: On: peace-board
labels.exploration_row:
  source: Face-up exploration cards
  text: |-
    Cartes Exploration visibles

#: On: peace-board, rulebook
labels.same_in_row:
  source: "{same_in_row} identical cards side by side? Shuffle, and lay out {face_up} new ones."
  text: |-
    {same_in_row} cartes identiques côte à côte ? Mélangez et posez-en {face_up} nouvelles.

#: On: peace-board
labels.need_of:
  source: Need of {party}
  text: |-
    Besoin de la {party}

#: On: peace-board, notebook, rulebook
labels.score_from:
  source: Score from {party}
  text: |-
    Note de la {party}

#: On: peace-board
labels.grid_rule:
  source: Put your pawn where your two scores meet. It is worth **A × B ÷ {divisor}**, rounded down.
  text: |-
    Posez votre pion au croisement de vos deux notes. La case vaut **A × B ÷ {divisor}**, arrondi à l’inférieur.

#: On: notebook
labels.narrative:
  source: Narrative
  text: |-
    Récit

#: On: notebook
labels.clues_about:
  source: Clues about {party}
  text: |-
    Indices sur la {party}

#: On: notebook
labels.cross_out:
  source: Cross out the needs that do not fit
  text: |-
    Barrez les besoins qui ne conviennent pas

#: On: notebook
labels.player:
  source: Player and role
  text: |-
    Nom et rôle

#: On: notebook
labels.hearts_held:
  source: Hearts held
  text: |-
    Cœurs en main

#: On: notebook
labels.hearts_noted:
  source: Extra hearts
  text: |-
    Cœurs en plus

#: On: notebook, rulebook
labels.board_points:
  source: Peace board
  text: |-
    Plateau de la paix

#: On: notebook
labels.total:
  source: Total
  same: yes
  text: |-
    Total

#: On: rulebook
labels.deck:
  source: Deck
  text: |-
    Pioche

#: On: rulebook
labels.hearts_for:
  source: Hearts
  text: |-
    Cœurs

#: On: rulebook
labels.for_exploring:
  source: Using an exploration card
  text: |-
    Utiliser une carte Exploration

#: On: rulebook
labels.for_guessing:
  source: First right guess at a need
  text: |-
    Deviner un besoin en premier

#: On: rulebook
labels.for_first:
  source: First proposal
  text: |-
    Première proposition

#: On: rulebook
labels.for_second:
  source: Second proposal
  text: |-
    Deuxième proposition

#: On: rulebook
labels.for_role:
  source: A proposal that fits your role
  text: |-
    Proposition fidèle à votre rôle

#: On: rulebook
labels.span:
  source: "{low}–{high}"
  same: yes
  text: |-
    {low}–{high}

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Le principe

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.idea.text:
  source: |-
    People in a conflict tell you what they demand. They seldom tell you why. Two demands may be impossible to meet
    together, while the two **needs** beneath them fit side by side. A democracy will always have conflicts, so it needs
    people who can find those needs. The game’s name is short for “peaceful society in democracy”.

    Two of you act out a quarrel, as **Party A** and **Party B**. Each has a secret story and a hidden need. Everyone
    else takes a **role**, such as a doctor or a journalist. The roles ask questions, guess the needs and propose
    solutions. A and B judge the proposals, and the role with the most points wins.

    The game is for **{min_players} to {max_players} players**, and one conflict takes 20 to 45 minutes. Players learn to:

    - tell a demand from the need behind it;
    - use {technique_count} techniques of listening and mediation;
    - look for solutions that serve both sides.

    ![](opening-hand)

    > [stopwatch] **In a hurry?** Set up from page {page.setup}, and keep page {page.reference} open while you play.
    > While you cut out the narrative cards, do not read them: each holds a secret.
  text: |-
    Dans un conflit, les gens disent ce qu’ils exigent, rarement pourquoi. Deux exigences peuvent être inconciliables, alors que les deux **besoins** qu’elles cachent s’accordent très bien. Une démocratie aura toujours des conflits : il lui faut des gens capables de trouver ces besoins. Le nom du jeu abrège, en anglais, « société pacifique en démocratie ».

    Deux d’entre vous jouent une dispute : la **Partie A** et la **Partie B**. Chacune a une histoire secrète et un besoin caché. Les autres prennent un **rôle**, par exemple médecin ou journaliste. Les rôles posent des questions, devinent les besoins et proposent des solutions. A et B jugent les propositions, et le rôle qui a le plus de points gagne.

    Le jeu réunit **{min_players} à {max_players} personnes**, et un conflit dure de 20 à 45 minutes. On y apprend à :

    - distinguer une exigence du besoin qu’elle cache ;
    - utiliser {technique_count} techniques d’écoute et de médiation ;
    - chercher des solutions utiles aux deux parties.

    ![](opening-hand)

    > [stopwatch] **Peu de temps ?** Installez le jeu comme à la page {page.setup} et gardez la page {page.reference} sous les yeux. Ne lisez pas les cartes Récit en les découpant : chacune cache un secret.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Contenu de la boîte

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
rulebook.box.text:
  source: |-
    ![](parts-list)

    You also need a pencil, and an hourglass or a timer for {timer_minutes, plural, one {# minute} other {# minutes}}.
  text: |-
    ![](parts-list)

    Il faut aussi un crayon, et un sablier ou un minuteur {timer_minutes, plural, one {d’une minute} other {de # minutes}}.

#: On: rulebook
rulebook.narratives.title:
  source: The narratives
  text: |-
    Les récits

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.narratives.text:
  source: |-
    A **narrative** is one conflict, told on three cards with the same number. The **main card** is for everyone, except
    for the upside-down Facts, which wait until the end. Each **party card** is for one player’s eyes only. That player says
    the top part openly, gives clues from the middle part, and keeps the bottom part for the best questions.

    ![A main card and a party card. This narrative is only in the rulebook, so it spoils nothing.](sample-cards)

    ![There {story_count, plural, one {is #} other {are #}} to choose from, at three levels.](story-list)
  text: |-
    Un **récit** raconte un conflit sur trois cartes de même numéro. La **carte principale** est pour tout le monde, sauf les Repères, imprimés à l’envers, qui attendent la fin. Chaque **carte secrète** est réservée à une partie. Celle-ci annonce ouvertement le haut de la carte, tire ses indices du milieu et garde le bas pour les meilleures questions.

    ![Une carte principale et une carte secrète. Ce récit n’existe que dans les règles : il ne dévoile rien.](sample-cards)

    ![{story_count, plural, one {# récit} other {# récits}} au choix, à trois niveaux.](story-list)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Mise en place

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
rulebook.setup.text:
  source: |-
    1. Choose a **narrative** together, by the backs of the cards. Family conflicts are the easiest start. Read the main
       card aloud, but not its Facts.
    2. Take the **character cards** of Party A and Party B, and one role for each other player. Start with the roles
       that the main card names. If you need more, take others, or invent one on a blank card: say who it is and what kind
       of solution it likes. Everyone must agree to it.
    3. Choose your characters, or shuffle and deal them. Everyone takes a **how-to-play card**. Its arrows show where
       your other cards lie.
    4. **A and B** each take their party card, their {need_count} **need cards** and their **heart scorecard**, with its
       screen folded up. From the pawns with their letter, they take one for each role in play. A blank card uses the
       pawns with its number.
    5. A and B read their cards in silence. Each picks the one need that fits the story best, and lays it face down.
       **That card is the answer.** They keep their other need cards out of sight.
    6. **Each role** takes its pawn with the dove, and draws {powers_each, plural, one {# **power card**} other {# **power cards**}}.
       Look at your powers, and lay them face down.
    7. Put the **peace board** in the middle. Shuffle the **exploration cards**, and lay {face_up} face up on it. Put
       the deck, the hearts, the notebook and the timer beside it. One player takes notes for all.

    ![A table set for four, with two parties and two roles.](table-setup)

    > [drama-masks] **If you are A or B,** act as your card says, and invent small details that fit it. You may hide
    > behind excuses at first, but each exploration card must get **at least one true clue** from you. Go deeper when you
    > feel heard, and never name your need.
  text: |-
    1. Choisissez ensemble un **récit**, d’après le dos des cartes. Les conflits de famille sont les plus faciles. Lisez la carte principale à voix haute, sans ses Repères.
    2. Prenez les **cartes Personnage** des Parties A et B, et un rôle pour chaque autre personne, d’abord ceux que cite la carte principale. S’il en faut plus, prenez-en d’autres ou inventez-en un sur une carte vierge : dites qui il est et quel genre de solution il aime. Tout le monde doit l’accepter.
    3. Choisissez vos personnages ou tirez-les au sort. Chacun prend une **aide de jeu**, dont les flèches montrent où poser ses autres cartes.
    4. **A et B** prennent leur carte secrète, leurs {need_count} **cartes Besoin** et leur **fiche de notation**, paravent relevé. Parmi les pions à leur lettre, ils en prennent un par rôle en jeu. Une carte vierge utilise les pions à son numéro.
    5. A et B lisent leur carte en silence. Chacun choisit le besoin qui correspond le mieux à son histoire et le pose face cachée. **Cette carte est la réponse.** Les autres restent secrètes.
    6. **Chaque rôle** prend son pion à la colombe et pioche {powers_each, plural, one {# **carte Pouvoir**} other {# **cartes Pouvoir**}}. Regardez vos pouvoirs et posez-les face cachée.
    7. Placez le **plateau de la paix** au centre. Mélangez les **cartes Exploration** et posez-en {face_up} dessus, face visible. Mettez à côté la pioche, les cœurs, le carnet et le minuteur. Une personne tient le carnet pour tout le monde.

    ![Une table de quatre : deux parties et deux rôles.](table-setup)

    > [drama-masks] **Si vous êtes A ou B,** suivez votre carte et inventez de petits détails qui cadrent avec elle. Vous pouvez d’abord donner des prétextes, mais vous devez fournir **au moins un indice vrai** par carte Exploration. Livrez-vous davantage quand on vous écoute, et ne nommez jamais votre besoin.

#: On: rulebook
rulebook.explore.title:
  source: "Stage 1: Explore"
  text: |-
    Étape 1 : explorer

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
rulebook.explore.text:
  source: |-
    A and B begin by saying their demands aloud. Then the roles take turns, clockwise, starting with the first role on
    A’s left. A
    and B take no turns. On your turn:

    1. **Take an exploration card**: a face-up one, or the top card of the deck.
    2. **Do what it says.** The party has {timer_minutes, plural, one {# minute} other {# minutes}} to answer.
    3. **Take the hearts** shown on the card, and discard it. Fill any empty space on the board from the deck.

    Do not ask about a need by its name yet (“Is it Trust?”), unless a power lets you.

    Whenever {same_in_row} identical cards lie side by side on the board, shuffle all the face-up cards into the deck and lay
    out {face_up} new ones.

    Hearts always come from the common pile. When it is empty, as it may be in a large group, write the extra hearts in
    the notebook.

    ## Powers

    Each power card says when you may play it: **on your turn**, as well as your exploration card, or **at any time**.
    Show it, do what it says and discard it. A question asked with a power also gets a true clue, but wins no
    hearts. Unused powers score nothing.

    ![](some-powers)

    ## Guess the needs

    The questions end when every role has had {turns, plural, one {# turn} other {# turns}}. They end sooner if one of
    you wants to guess and all the others agree. The back of your how-to-play card lists every need, and page
    {page.meanings} explains them.

    Start with A’s need. In any order, each role may name **one** need, or pass. If two speak at once, A chooses who goes first.
    A answers yes or no. The first to name the need on A’s card wins **{guess_hearts}** [heart], and a wrong guess costs
    nothing. When it is found, or nobody has a guess left, A lays that card face up on the peace board.
    Do the same for B.
  text: |-
    A et B commencent par dire leur exigence à voix haute. Puis les rôles jouent dans le sens des aiguilles d’une montre, à partir du premier rôle à gauche de A. Les deux parties n’ont pas de tour. À votre tour :

    1. **Prenez une carte Exploration** : une carte visible, ou la première de la pioche.
    2. **Faites ce qu’elle dit.** La partie interrogée a {timer_minutes, plural, one {# minute} other {# minutes}} pour répondre.
    3. **Prenez les cœurs** indiqués sur la carte et défaussez-la. Remplissez toute case vide du plateau avec la pioche.

    Ne citez pas encore de besoin par son nom (« Est-ce la Confiance ? »), sauf si un pouvoir le permet.

    Dès que {same_in_row} cartes identiques sont côte à côte sur le plateau, mélangez toutes les cartes visibles à la pioche et posez-en {face_up} nouvelles.

    Les cœurs viennent toujours de la réserve commune. Si elle est vide, ce qui arrive en grand groupe, notez les cœurs en plus dans le carnet.

    ## Les pouvoirs

    Chaque carte Pouvoir dit quand la jouer : **à votre tour**, en plus de votre carte Exploration, ou **à tout moment**. Montrez-la, faites ce qu’elle dit et défaussez-la. Une question posée grâce à un pouvoir donne aussi droit à un indice vrai, mais ne rapporte aucun cœur. Les pouvoirs inutilisés ne rapportent rien.

    ![](some-powers)

    ## Deviner les besoins

    Les questions s’arrêtent quand chaque rôle a joué {turns, plural, one {# tour} other {# tours}}, ou plus tôt si l’un de vous veut deviner et que tous les autres acceptent. Tous les besoins figurent au dos de l’aide de jeu, et la page {page.meanings} les explique.

    Commencez par le besoin de A. Dans n’importe quel ordre, chaque rôle peut nommer **un seul** besoin, ou passer. A répond par oui ou non, et choisit qui commence si deux rôles parlent en même temps. Qui nomme en premier le besoin choisi par A gagne **{guess_hearts}** [heart] ; une erreur ne coûte rien. Quand le besoin est trouvé, ou qu’il ne reste plus d’essai, A pose cette carte face visible sur le plateau de la paix. Faites de même pour B.

#: On: rulebook
rulebook.propose.title:
  source: "Stage 2: Propose"
  text: |-
    Étape 2 : proposer

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
rulebook.propose.text:
  source: |-
    Every role now proposes a solution, in {timer_minutes, plural, one {# minute} other {# minutes}} at most. Say who
    does what. Speak as soon as you are ready, but do not just repeat an earlier proposal.

    ![Each role has its own kind of solution.](some-roles)

    - The first to propose takes **{first_hearts}** [heart], and the second takes **{second_hearts}** [heart].
    - After each proposal, read out the box at the bottom of that player’s character card. Is it that kind of
      solution? All the others vote, including A and B. If more than half say yes, it earns **{role_hearts}** [heart] more.
    - Behind their screens, A and B each put that role’s pawn on a number: **1** if the proposal hardly meets their need,
      up to **{top_score}** if it meets it completely. Pawns may share a number. No score is shown until everyone has proposed.
  text: |-
    Chaque rôle propose maintenant une solution, en {timer_minutes, plural, one {# minute} other {# minutes}} au plus. Dites qui fait quoi. Parlez dès que votre idée est prête, sans vous contenter de répéter une proposition.

    ![Chaque rôle a son genre de solution.](some-roles)

    - La première proposition rapporte **{first_hearts}** [heart], et la deuxième **{second_hearts}** [heart].
    - Après chaque proposition, lisez l’encadré au bas de la carte de ce rôle. Est-ce bien ce genre de solution ? Tous les autres votent, A et B compris. Si plus de la moitié dit oui, elle rapporte **{role_hearts}** [heart] de plus.
    - Derrière leur paravent, A et B posent chacun le pion de ce rôle sur une note : de **1**, si la proposition répond à peine à leur besoin, à **{top_score}**, si elle y répond tout à fait. Plusieurs pions peuvent avoir la même note. On ne montre rien avant la dernière proposition.

#: On: rulebook
rulebook.discover.title:
  source: "Stage 3: Discover"
  text: |-
    Étape 3 : découvrir

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.discover.text:
  source: |-
    1. A and B read their party cards aloud.
    2. They lower their screens, give reasons for their scores, and say what they would have liked best.
    3. The others look back. Which clues did you miss? Did A and B speak as their stories would suggest?
    4. Turn the main card upside down, and read the **Facts** together.
  text: |-
    1. A et B lisent leur carte secrète à voix haute.
    2. Ils baissent leur paravent, expliquent leurs notes et disent ce qu’ils auraient préféré.
    3. Les autres font le bilan. Quels indices vous ont échappé ? A et B ont-ils été fidèles à leur histoire ?
    4. Faites pivoter la carte principale et lisez ensemble les **Repères**.

#: On: rulebook
rulebook.count.title:
  source: "Stage 4: Count"
  text: |-
    Étape 4 : compter

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.count.text:
  source: |-
    Put your pawn on the peace board, where the row of A’s score meets the column of B’s. The number there is the two
    scores multiplied, then divided by {divisor} and rounded down. So try to please both. Pawns may share a square.

    Add a point for each of your hearts, with any in the notebook. **The highest total wins**, and tied players share
    the win. A and B are judges, and get no points. To play again, return all cards and hearts, and choose a new A and B.
  text: |-
    Posez votre pion sur le plateau de la paix, là où la ligne de la note de A croise la colonne de celle de B. Le nombre inscrit est le produit des deux notes, divisé par {divisor} et arrondi à l’inférieur. Cherchez donc à satisfaire les deux parties. Plusieurs pions peuvent partager une case.

    Ajoutez un point par cœur, y compris ceux du carnet. **Le plus haut total gagne** ; à égalité, la victoire est partagée. A et B sont juges et ne marquent pas de points. Pour rejouer, rendez toutes les cartes et tous les cœurs, et confiez A et B à d’autres personnes.

#: On: rulebook
rulebook.example.title:
  source: An example
  text: |-
    Un exemple

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.example.text:
  source: |-
    Four friends play *The Bench*, from page {page.narratives}. Party A is Vera, who has picked the need **Privacy**.
    Party B is Osk, who must walk uphill daily after an operation, and has picked **Health**. Ravi is the trader, and Lin is the doctor.

    ![](example-cards)

    **Explore.** Ravi takes *Open the Door*, and asks Vera when the bench bothers her most. “At breakfast,” she says.
    Lin uses *Echo*: “At breakfast?” Vera admits that she eats with the curtain shut. Ravi goes *Down the Ladder* with Osk,
    who says that he has to get up that hill. With *If Nothing Changes*, Lin learns that he fears going back to hospital.

    They agree to guess early. For Vera, Lin tries Rest, which is wrong. Ravi says Privacy, and is right. For Osk, Lin is
    first with Health.

    **Propose.** Ravi is quickest: “Vera buys the bench from the town, and pays for Osk’s bus ticket.” That is a deal, as
    a trader’s solution should be. Lin says, “Turn the bench to face the street.” It is clever, but the others
    vote that it is not a doctor’s kind of solution.

    **Discover and count.** Vera likes both plans, though with Lin’s she would still hear people talking. Osk does not
    want a bus. He has to walk!

    | Points for | Ravi | Lin |
    |---|--:|--:|
    | Exploration cards | {ravi_explored} | {lin_explored} |
    | A right guess | {guess_hearts} | {guess_hearts} |
    | First and second proposal | {first_hearts} | {second_hearts} |
    | A proposal that fits the role | {role_hearts} | 0 |
    | Peace board: Ravi got {top_score} and 1, Lin got {high_score} and {top_score} | {ravi_board} | {lin_board} |
    | **Total** | **{ravi_total}** | **{lin_total}** |
  text: |-
    Quatre amis jouent *Le banc*, de la page {page.narratives}. La Partie A est Vera, qui a choisi le besoin **Vie privée**. La Partie B est Osk, qui doit monter la côte chaque jour depuis une opération et a choisi **Santé**. Ravi est le marchand, et Lin le médecin.

    ![](example-cards)

    **Explorer.** Ravi prend *Ouvrir la porte* et demande à Vera quand le banc la gêne le plus. « Au petit-déjeuner », dit-elle. Lin utilise *L’écho* : « Au petit-déjeuner ? » Vera avoue qu’elle ferme le rideau pour manger. Ravi joue *Creuser plus loin* avec Osk, qui dit devoir monter cette côte. Avec *Si rien ne change*, Lin apprend qu’il craint de retourner à l’hôpital.

    Ils décident de deviner sans attendre. Pour Vera, Lin tente Repos : c’est faux. Ravi dit Vie privée : c’est juste. Pour Osk, Lin trouve Santé en premier.

    **Proposer.** Ravi est le plus rapide : « Vera achète le banc à la mairie et paie le bus à Osk. » C’est un marché, comme il se doit pour un marchand. Lin propose : « Tournons le banc vers la rue. » C’est malin, mais les autres votent : ce n’est pas une solution de médecin.

    **Découvrir et compter.** Vera aime les deux idées, même si, avec celle de Lin, elle entendrait encore les gens parler. Osk ne veut pas de bus. Il doit marcher !

    | Points | Ravi | Lin |
    |---|--:|--:|
    | Cartes Exploration | {ravi_explored} | {lin_explored} |
    | Un besoin deviné | {guess_hearts} | {guess_hearts} |
    | Première et deuxième proposition | {first_hearts} | {second_hearts} |
    | Proposition fidèle au rôle | {role_hearts} | 0 |
    | Plateau de la paix : Ravi a eu {top_score} et 1, Lin {high_score} et {top_score} | {ravi_board} | {lin_board} |
    | **Total** | **{ravi_total}** | **{lin_total}** |

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Aide-mémoire

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
rulebook.reference.text:
  source: |-
    **Set up.** Read a main card aloud. A and B read their party cards in silence, and each lays one need face down. The others take a
    role, a pawn and {powers_each, plural, one {# power} other {# powers}}. Lay {face_up} exploration cards on the board.

    ![](quick-reference)
  text: |-
    **Mise en place.** Lisez tout haut une carte principale. A et B lisent leur secret et cachent un besoin. Pour les autres : rôle, pion, {powers_each, plural, one {# pouvoir} other {# pouvoirs}}. Posez {face_up} cartes Exploration.

    ![](quick-reference)

#: On: rulebook
rulebook.meanings.title:
  source: What the needs mean
  text: |-
    Le sens des besoins

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.meanings.text:
  source: |-
    Only A and B hold need cards, so read this page together before your first game. Anyone may look at it while you play.

    ![](need-meanings)
  text: |-
    Seuls A et B ont des cartes Besoin : lisez donc cette page ensemble avant de jouer pour la première fois. Tout le monde peut la consulter pendant le jeu.

    ![](need-meanings)

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Pour animer le jeu

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.facilitator.text:
  source: |-
    ## Before and during the game

    - Print one kit for each table of up to {max_players}. A full table takes longest, so allow time to talk afterwards.
    - A small table has few questions to spend. Remind the roles to ask both parties.
    - Give A and B to confident readers first, and swap for the next narrative. Offer to help them choose their need.
    - There is no answer key. If a party picks a need that surprises you, ask about it in stage 3.
    - Read the narratives beforehand. Some touch on grief, homelessness, a sick child, a robbery, cruelty at school,
      hunger or separated families. Let anyone refuse a story or a part, with no reason given.
    - An invented story may be close to a real conflict where your players live. If it is too close, choose another.
    - If the questions turn into advice, say “Not yet. What do you still not know?”
    - At the end, ask A and B to say their real names and leave their parts behind.
    - The game is about conflicts that talking can solve. Say that where there is violence or abuse, protection comes first.

    ## Questions for afterwards

    1. For A and B: which question made you want to say more? Which made you say less?
    2. What did you believe about each side after the main card? What changed your mind?
    3. Why do people state a demand and hide the need? What would it cost them to say it?
    4. Did the best proposal give each side half of its demand, or did it find something new?
    5. How did your role help you? What did it stop you from seeing?
    6. Who was touched by this conflict, but had no place at the table?
    7. Think of a conflict near you. What might the other side need, and how could you ask?
  text: |-
    ## Avant et pendant le jeu

    - Imprimez un kit par table de {max_players} personnes au plus. Une table complète joue plus longtemps : gardez du temps pour discuter ensuite.
    - Une petite table a peu de questions à poser. Rappelez aux rôles d’interroger les deux parties.
    - Confiez d’abord A et B à des personnes à l’aise en lecture, puis changez au récit suivant. Proposez de les aider à choisir leur besoin.
    - Il n’y a pas de corrigé. Si une partie choisit un besoin qui vous surprend, parlez-en à l’étape 3.
    - Lisez les récits à l’avance. Certains évoquent le deuil, la perte d’un logement, un enfant malade, une agression, la cruauté à l’école, la faim ou des familles séparées. Chacun peut refuser un récit ou un personnage sans se justifier.
    - Un récit inventé peut ressembler à un vrai conflit de votre région. S’il en est trop proche, changez-en.
    - Si les questions tournent aux conseils, dites : « Pas encore. Que vous reste-t-il à apprendre ? »
    - À la fin, invitez A et B à dire leur vrai nom et à quitter leur personnage.
    - Le jeu traite de conflits que la parole peut résoudre. Précisez qu’en cas de violence ou d’abus, la protection passe avant tout.

    ## Questions pour la discussion

    1. Pour A et B : quelle question vous a donné envie d’en dire plus ? Laquelle vous a fait en dire moins ?
    2. Que pensiez-vous de chaque partie après la carte principale ? Qu’est-ce qui vous a fait changer d’avis ?
    3. Pourquoi affiche-t-on une exigence en cachant son besoin ? Qu’en coûterait-il de l’exprimer ?
    4. La meilleure proposition donnait-elle à chacun la moitié de son exigence, ou trouvait-elle autre chose ?
    5. Que vous a apporté votre rôle ? Qu’est-ce qu’il vous a empêché de voir ?
    6. Qui était touché par ce conflit sans avoir de place à la table ?
    7. Pensez à un conflit près de chez vous. De quoi l’autre camp pourrait-il avoir besoin, et comment le lui demander ?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Crédits et modifications

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.credits.text:
  source: |-
    *Peace-so-cracy* was designed by **Sukumal Surichamorn, Suttida Jariyasuwan and Panida Tancharoen**. Panida Tancharoen also drew
    its graphics. It was made in Thailand by the Friedrich Naumann Foundation, together with King Prajadhipok’s Institute
    (Office of Peace and Governance).

    This is an **independent edition**, and the designers and publishers have not endorsed it. **The original states no
    licence.** Only our own wording and design are offered under **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    A language model wrote this edition. It has not been playtested or reviewed by people. Every person and place in the
    narratives is invented, and the Facts are general background. The needs draw on the work of Manfred Max-Neef, and on
    nonviolent communication.

    ## Where it departs from the original

    - The original’s rules give no card text. All narratives, roles, needs, powers and exploration cards here are ours.
    - We count Party A and Party B among the character cards. Each set of pawns has the roles, the blanks and a spare.
    - The original’s rules give one square of the peace board. We made a formula that agrees with it.
    - A and B judge and do not compete. They state their demands first, owe a true clue for each exploration card or
      power, and never
      name a need.
    - We say what the timer is for, who starts, when the board is refilled, and how ties are settled. Players do not vote
      on their own proposal, or repeat another.
    - Any printed role may join a narrative. The scorecards have screens, and the Facts are upside down.
    - Nobody tries out the names of needs before the guessing, except with a power.
    - The notebook is one sheet, which also records extra hearts. You bring your own hourglass.
  text: |-
    *Peace-so-cracy* a été conçu par **Sukumal Surichamorn, Suttida Jariyasuwan et Panida Tancharoen**. Panida Tancharoen en a aussi signé le graphisme. Le jeu a été réalisé en Thaïlande par la Fondation Friedrich Naumann, avec le King Prajadhipok’s Institute (Bureau de la paix et de la gouvernance).

    Ceci est une **édition indépendante**, qui n’a été approuvée ni par les auteurs ni par les éditeurs. **L’original n’indique aucune licence.** Seuls nos propres textes et notre graphisme sont proposés sous licence **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Un modèle de langage a écrit cette édition. Aucun être humain ne l’a testée ni relue. Tous les personnages et les lieux des récits sont inventés, et les Repères sont des informations générales. Les besoins s’inspirent des travaux de Manfred Max-Neef et de la communication non violente.

    ## Ce qui change par rapport à l’original

    - Les règles d’origine ne donnent aucun texte de carte. Récits, rôles, besoins, pouvoirs et cartes Exploration sont tous les nôtres.
    - Nous comptons les Parties A et B parmi les cartes Personnage. Chaque série de pions comprend les rôles, les cartes vierges et un pion de rechange.
    - Les règles d’origine ne donnent qu’une case du plateau de la paix. Notre formule s’accorde avec elle.
    - A et B jugent sans concourir. Ils disent d’abord leur exigence, doivent un indice vrai par carte Exploration ou pouvoir, et ne nomment jamais un besoin.
    - Nous précisons à quoi sert le minuteur, qui commence, quand compléter le plateau et comment régler les égalités. On ne vote pas sur sa propre proposition et on n’en répète pas une autre.
    - Tout rôle imprimé peut servir dans n’importe quel récit. Les fiches ont un paravent, et les Repères sont à l’envers.
    - Personne ne cite de besoin avant le moment de deviner, sauf avec un pouvoir.
    - Le carnet tient sur une feuille, où l’on note aussi les cœurs en plus. Le sablier n’est pas fourni.
