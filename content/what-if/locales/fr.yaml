#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# International French. A no-break space (U+00A0) stands before : ; ? ! and inside « ».
# Players are « vous ». Roles take the generic masculine; « personne » is used where it reads well.
# The credits keep the original title, What If?, and the names of its makers.
language: fr
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  plan: "(projet)"
  topic: sujet
  outcome: conséquence
  gain: avantage
  price: prix (à payer)
  Voted for: "(Adopté)"
  Not voted for: Rejeté
  speaker: orateur
  voter: "(votant; électeur in real elections)"
  first player: premier joueur
  marker: pion
  round: manche
  speech: discours
  predict: "(prédire)"
  prediction: pronostic
  token: jeton
  voting box: urne
  die: dé
  pile: pile
  tie: "(égalité)"
  a vote that is counted: voix
  score sheet: feuille de score
  facilitator: "(la personne qui anime)"
  EU: UE

#: On: plans (36 pieces), voting-box, score-sheet, rulebook, printing guide
game.title:
  source: What If?
  text: |-
    Et si… ?

#: On: rulebook
game.subtitle:
  source: Two plans for Europe. Predict, persuade, vote, and hear what happens next.
  text: |-
    Deux projets pour l’Europe. Prédisez, persuadez, votez et découvrez la suite.

#: On: rulebook
game.players:
  source: "{min_players} or more"
  text: |-
    {min_players} ou plus

#: On: rulebook
game.duration:
  source: About {game_minutes} min
  text: |-
    Environ {game_minutes} min

#: On: rulebook
game.credit:
  source: An independent edition of the game by Senfineco Association, Dracon Rules Design Studio and Share Education (iEUElect). CC BY-SA 4.0.
  text: |-
    Édition indépendante du jeu de Senfineco Association, Dracon Rules Design Studio et Share Education (iEUElect). CC BY-SA 4.0.

#: On: printing guide
game.bring.pencil:
  source: A pencil for the score sheet
  text: |-
    Un crayon pour la feuille de score

#: On: printing guide
game.bring.timer:
  source: A timer for the speeches
  text: |-
    Un minuteur pour les discours

#: On: rulebook, printing guide
game.components.plans.title:
  source: Plans
  text: |-
    Projets

#: On: rulebook
game.components.plans.note:
  source: "{plans_each} in each of {category_count} categories. The back shows the category."
  text: |-
    {category_count, plural, one {# catégorie} other {# catégories}} de {plans_each, plural, one {# projet} other {# projets}}. Le dos indique la catégorie.

#: On: plans (open-pay)
plans.open-pay.title:
  source: Open Pay
  text: |-
    Salaires transparents

#: On: plans (open-pay)
plans.open-pay.text:
  source: Every job advert shows the pay, and staff can see what their workmates earn.
  text: |-
    Toute offre d’emploi indique le salaire, et chacun peut voir ce que gagnent ses collègues.

#: On: plans (open-pay)
plans.open-pay.voted_gain:
  source: A cook learns that she is underpaid, and asks for more.
  text: |-
    Une cuisinière se découvre sous-payée et réclame plus.

#: On: plans (open-pay)
plans.open-pay.voted_price:
  source: Jealous talk spoils the mood in many teams.
  text: |-
    La jalousie gâche l’ambiance de bien des équipes.

#: On: plans (open-pay)
plans.open-pay.not_voted_gain:
  source: What you earn is kept private.
  text: |-
    Ce que vous gagnez reste privé.

#: On: plans (open-pay)
plans.open-pay.not_voted_price:
  source: Unfair pay stays hidden for years.
  text: |-
    Des salaires injustes restent cachés des années.

#: On: plans (top-seats)
plans.top-seats.title:
  source: Half the Top Jobs
  text: |-
    Parité au sommet

#: On: plans (top-seats)
plans.top-seats.text:
  source: Large companies must choose women for half of their top jobs.
  text: |-
    Les grandes entreprises doivent confier la moitié des postes de direction à des femmes.

#: On: plans (top-seats)
plans.top-seats.voted_gain:
  source: Girls see more women in charge, and aim higher.
  text: |-
    Les filles voient plus de femmes diriger et visent plus haut.

#: On: plans (top-seats)
plans.top-seats.voted_price:
  source: "New directors hear: “You are only here for the quota.”"
  text: |-
    On dit aux nouvelles directrices : « Tu es là pour le quota. »

#: On: plans (top-seats)
plans.top-seats.not_voted_gain:
  source: Firms stay free to choose their own leaders.
  text: |-
    Les entreprises choisissent librement qui les dirige.

#: On: plans (top-seats)
plans.top-seats.not_voted_price:
  source: Skilled women wait years for a chance to lead.
  text: |-
    Des femmes compétentes attendent des années pour diriger.

#: On: plans (baby-leave)
plans.baby-leave.title:
  source: Time for Both Parents
  text: |-
    Un congé pour chaque parent

#: On: plans (baby-leave)
plans.baby-leave.text:
  source: Each parent gets six months of paid baby leave, which only they can use.
  text: |-
    À la naissance, chaque parent a six mois de congé payé, que lui seul peut prendre.

#: On: plans (baby-leave)
plans.baby-leave.voted_gain:
  source: Fathers and mothers share the care from day one.
  text: |-
    Pères et mères s’occupent du bébé dès le premier jour.

#: On: plans (baby-leave)
plans.baby-leave.voted_price:
  source: A small bakery is short of staff for months.
  text: |-
    Une petite boulangerie manque de bras pendant des mois.

#: On: plans (baby-leave)
plans.baby-leave.not_voted_gain:
  source: Couples divide their time as it suits them.
  text: |-
    Les couples se répartissent le temps à leur gré.

#: On: plans (baby-leave)
plans.baby-leave.not_voted_price:
  source: Many mothers fall behind at work.
  text: |-
    Bien des mères voient leur carrière ralentir.

#: On: plans (no-steps)
plans.no-steps.title:
  source: No More Steps
  text: |-
    Fini les marches

#: On: plans (no-steps)
plans.no-steps.text:
  source: All shops, cafés and stations have five years to become easy to use in a wheelchair.
  text: |-
    Magasins, cafés et gares ont cinq ans pour devenir accessibles en fauteuil roulant.

#: On: plans (no-steps)
plans.no-steps.voted_gain:
  source: Disabled people can go wherever their friends go.
  text: |-
    Avec un handicap, on suit ses amis partout.

#: On: plans (no-steps)
plans.no-steps.voted_price:
  source: Some old cafés cannot afford a lift, and close.
  text: |-
    De vieux cafés ferment, faute d’argent pour un ascenseur.

#: On: plans (no-steps)
plans.no-steps.not_voted_gain:
  source: Owners rebuild when they have the money.
  text: |-
    On fait les travaux quand on en a les moyens.

#: On: plans (no-steps)
plans.no-steps.not_voted_price:
  source: Three steps can leave a customer out in the rain.
  text: |-
    Trois marches peuvent laisser un client sous la pluie.

#: On: plans (family-borders)
plans.family-borders.title:
  source: Family Across Borders
  text: |-
    Famille sans frontières

#: On: plans (family-borders)
plans.family-borders.text:
  source: A parent in one EU country is a parent in all of them. This includes same-sex couples.
  text: |-
    Qui est parent dans un pays de l’UE l’est dans tous les autres, couples de même sexe compris.

#: On: plans (family-borders)
plans.family-borders.voted_gain:
  source: No child loses a legal parent by moving abroad.
  text: |-
    Aucun enfant ne perd un parent légal en changeant de pays.

#: On: plans (family-borders)
plans.family-borders.voted_price:
  source: Some voters feel that their values were ignored.
  text: |-
    Des électeurs estiment leurs valeurs ignorées.

#: On: plans (family-borders)
plans.family-borders.not_voted_gain:
  source: Each country decides its own family law.
  text: |-
    Chaque pays décide de son droit de la famille.

#: On: plans (family-borders)
plans.family-borders.not_voted_price:
  source: Abroad, a hospital may not accept you as the parent.
  text: |-
    À l’étranger, l’hôpital peut contester votre statut de parent.

#: On: plans (asylum)
plans.asylum.title:
  source: Sharing Asylum
  text: |-
    L’asile partagé

#: On: plans (asylum)
plans.asylum.text:
  source: All EU countries host people who ask for asylum. Larger and richer ones host more.
  text: |-
    Chaque pays de l’UE accueille des demandeurs d’asile, selon sa taille et sa richesse.

#: On: plans (asylum)
plans.asylum.voted_gain:
  source: Crowded border camps begin to empty.
  text: |-
    Les camps bondés des frontières se vident peu à peu.

#: On: plans (asylum)
plans.asylum.voted_price:
  source: People are sent to places they never chose.
  text: |-
    Des gens sont envoyés là où ils n’ont pas choisi d’aller.

#: On: plans (asylum)
plans.asylum.not_voted_gain:
  source: Governments keep more control over who comes.
  text: |-
    Les États contrôlent mieux qui entre chez eux.

#: On: plans (asylum)
plans.asylum.not_voted_price:
  source: Families wait for years in a few border towns.
  text: |-
    Des familles attendent des années dans des villes frontalières.

#: On: plans (petrol-cars)
plans.petrol-cars.title:
  source: The Last Petrol Car
  text: |-
    Adieu, l’essence

#: On: plans (petrol-cars)
plans.petrol-cars.text:
  source: Five years from now, new petrol and diesel cars may no longer be sold.
  text: |-
    Dans cinq ans, il sera interdit de vendre des voitures neuves à essence ou diesel.

#: On: plans (petrol-cars)
plans.petrol-cars.voted_gain:
  source: Busy streets get cleaner air and quieter nights.
  text: |-
    Les rues ont un air plus pur et des nuits plus calmes.

#: On: plans (petrol-cars)
plans.petrol-cars.voted_price:
  source: Engine factories cut thousands of jobs.
  text: |-
    Les usines de moteurs suppriment des milliers d’emplois.

#: On: plans (petrol-cars)
plans.petrol-cars.not_voted_gain:
  source: Drivers switch when the price is right for them.
  text: |-
    Chacun change de voiture quand le prix lui convient.

#: On: plans (petrol-cars)
plans.petrol-cars.not_voted_price:
  source: Traffic goes on heating the planet for longer.
  text: |-
    Le trafic réchauffe la planète plus longtemps.

#: On: plans (wild-land)
plans.wild-land.title:
  source: Room for the Wild
  text: |-
    Place à la nature

#: On: plans (wild-land)
plans.wild-land.text:
  source: A fifth of all land goes back to nature, as forest, wetland or wild grass.
  text: |-
    Un cinquième des terres retourne à la nature : forêts, marais ou prairies sauvages.

#: On: plans (wild-land)
plans.wild-land.voted_gain:
  source: Birds return, and wetlands hold back floods.
  text: |-
    Les oiseaux reviennent et les marais freinent les crues.

#: On: plans (wild-land)
plans.wild-land.voted_price:
  source: Farming families lose their old fields.
  text: |-
    Des familles paysannes perdent leurs champs.

#: On: plans (wild-land)
plans.wild-land.not_voted_gain:
  source: Good soil keeps growing our food.
  text: |-
    Les bonnes terres continuent de nous nourrir.

#: On: plans (wild-land)
plans.wild-land.not_voted_price:
  source: There are fewer bees each summer.
  text: |-
    Chaque été, il y a moins d’abeilles.

#: On: plans (own-cup)
plans.own-cup.title:
  source: Return Your Cup
  text: |-
    Rendez le gobelet

#: On: plans (own-cup)
plans.own-cup.text:
  source: Throwaway cups and boxes are banned. Takeaway food comes in dishes that you return.
  text: |-
    Gobelets et boîtes jetables sont interdits. Les plats à emporter sont servis en vaisselle consignée.

#: On: plans (own-cup)
plans.own-cup.voted_gain:
  source: Parks and beaches have far less litter.
  text: |-
    Bien moins de déchets jonchent parcs et plages.

#: On: plans (own-cup)
plans.own-cup.voted_price:
  source: Snack bars pay for washing up, so lunch costs more.
  text: |-
    Le lavage a un coût : les repas sont plus chers.

#: On: plans (own-cup)
plans.own-cup.not_voted_gain:
  source: Takeaway meals stay quick and simple.
  text: |-
    Les plats à emporter restent simples et rapides.

#: On: plans (own-cup)
plans.own-cup.not_voted_price:
  source: Bins overflow every weekend.
  text: |-
    Les poubelles débordent chaque week-end.

#: On: plans (cages)
plans.cages.title:
  source: Open the Cages
  text: |-
    Ouvrez les cages

#: On: plans (cages)
plans.cages.text:
  source: Farms may no longer keep hens, pigs or rabbits in cages.
  text: |-
    Il est interdit d’élever des poules, des porcs ou des lapins en cage.

#: On: plans (cages)
plans.cages.voted_gain:
  source: Millions of animals can walk, dig and stretch.
  text: |-
    Des millions d’animaux peuvent marcher, gratter, s’étirer.

#: On: plans (cages)
plans.cages.voted_price:
  source: Eggs and meat get too expensive for some families.
  text: |-
    Œufs et viande sont trop chers pour certaines familles.

#: On: plans (cages)
plans.cages.not_voted_gain:
  source: Farmers avoid big loans for new barns.
  text: |-
    Les éleveurs évitent de s’endetter pour des bâtiments.

#: On: plans (cages)
plans.cages.not_voted_price:
  source: A hen may spend her whole life behind wire.
  text: |-
    Une poule peut passer sa vie derrière un grillage.

#: On: plans (short-flights)
plans.short-flights.title:
  source: Trains Before Planes
  text: |-
    Le train avant l’avion

#: On: plans (short-flights)
plans.short-flights.text:
  source: If a train can make the trip in four hours, planes may not fly that route.
  text: |-
    Si le train fait un trajet en quatre heures, les avions n’ont plus le droit de l’assurer.

#: On: plans (short-flights)
plans.short-flights.voted_gain:
  source: Less fuel is burned, and railways win new customers.
  text: |-
    On brûle moins de carburant et le rail gagne des clients.

#: On: plans (short-flights)
plans.short-flights.voted_price:
  source: Small airports shut, and their staff need other work.
  text: |-
    De petits aéroports ferment et licencient leur personnel.

#: On: plans (short-flights)
plans.short-flights.not_voted_gain:
  source: Competition holds ticket prices down.
  text: |-
    La concurrence limite le prix des billets.

#: On: plans (short-flights)
plans.short-flights.not_voted_price:
  source: Homes near runways get no rest from the noise.
  text: |-
    Près des pistes, le bruit ne laisse aucun répit.

#: On: plans (repair)
plans.repair.title:
  source: Built to Last
  text: |-
    Fait pour durer

#: On: plans (repair)
plans.repair.text:
  source: Makers must repair phones, fridges and washing machines free of charge for ten years.
  text: |-
    Les fabricants doivent réparer gratuitement téléphones, frigos et lave-linge pendant dix ans.

#: On: plans (repair)
plans.repair.voted_gain:
  source: Repair shops open, and less is thrown away.
  text: |-
    Des ateliers de réparation ouvrent et on jette moins.

#: On: plans (repair)
plans.repair.voted_price:
  source: The cheapest models are no longer sold.
  text: |-
    Les modèles les moins chers disparaissent.

#: On: plans (repair)
plans.repair.not_voted_gain:
  source: New machines stay cheap to buy.
  text: |-
    Les appareils neufs restent bon marché.

#: On: plans (repair)
plans.repair.not_voted_price:
  source: One broken part sends a whole machine to the dump.
  text: |-
    Une pièce cassée, et tout l’appareil part à la décharge.

#: On: plans (ai-licence)
plans.ai-licence.title:
  source: A Licence for AI
  text: |-
    Un permis pour l’IA

#: On: plans (ai-licence)
plans.ai-licence.text:
  source: Any artificial intelligence tool has to pass a public safety test before it goes on sale.
  text: |-
    Tout outil d’intelligence artificielle doit réussir un test public de sécurité avant sa vente.

#: On: plans (ai-licence)
plans.ai-licence.voted_gain:
  source: Unfair hiring software is stopped in time.
  text: |-
    Un logiciel d’embauche injuste est bloqué à temps.

#: On: plans (ai-licence)
plans.ai-licence.voted_price:
  source: Tired of waiting, young inventors move abroad.
  text: |-
    Las d’attendre, de jeunes inventeurs s’expatrient.

#: On: plans (ai-licence)
plans.ai-licence.not_voted_gain:
  source: Useful tools reach doctors and teachers fast.
  text: |-
    Médecins et enseignants ont vite des outils utiles.

#: On: plans (ai-licence)
plans.ai-licence.not_voted_price:
  source: We find the faults only after someone is hurt.
  text: |-
    On ne voit les défauts qu’une fois le mal fait.

#: On: plans (social-media)
plans.social-media.title:
  source: Social Media from 16
  text: |-
    Les réseaux à 16 ans

#: On: plans (social-media)
plans.social-media.text:
  source: Nobody under 16 may have a social media account. Apps check the age of all users.
  text: |-
    Pas de compte sur les réseaux sociaux avant 16 ans. Les applis vérifient l’âge de chacun.

#: On: plans (social-media)
plans.social-media.voted_gain:
  source: Children sleep longer and meet up more.
  text: |-
    Les enfants dorment plus et se voient davantage.

#: On: plans (social-media)
plans.social-media.voted_price:
  source: Lonely teenagers lose their online friends.
  text: |-
    Des jeunes isolés perdent leurs amis en ligne.

#: On: plans (social-media)
plans.social-media.not_voted_gain:
  source: You can join a chat without showing your ID.
  text: |-
    On peut discuter en ligne sans pièce d’identité.

#: On: plans (social-media)
plans.social-media.not_voted_price:
  source: Endless videos take the place of homework.
  text: |-
    Les vidéos sans fin remplacent les devoirs.

#: On: plans (messages)
plans.messages.title:
  source: Scanning Your Chats
  text: |-
    Messages surveillés

#: On: plans (messages)
plans.messages.text:
  source: Software searches all private messages for signs of child abuse, and alerts the police.
  text: |-
    Un logiciel cherche des signes d’abus sur enfants dans tout message privé et alerte la police.

#: On: plans (messages)
plans.messages.voted_gain:
  source: Some children in danger are found sooner.
  text: |-
    Des enfants en danger sont repérés plus tôt.

#: On: plans (messages)
plans.messages.voted_price:
  source: Strangers see innocent family photos by mistake.
  text: |-
    Des inconnus voient par erreur de simples photos de famille.

#: On: plans (messages)
plans.messages.not_voted_gain:
  source: What you tell a friend stays between you.
  text: |-
    Ce que vous dites à un ami reste entre vous.

#: On: plans (messages)
plans.messages.not_voted_price:
  source: More abuse stays hidden from the police.
  text: |-
    Davantage d’abus échappent à la police.

#: On: plans (digital-euro)
plans.digital-euro.title:
  source: A Public Payment App
  text: |-
    Une appli publique pour payer

#: On: plans (digital-euro)
plans.digital-euro.text:
  source: Everyone can pay with digital money from the central bank, with no card company in between.
  text: |-
    Chacun peut payer en monnaie numérique de la banque centrale, sans passer par un réseau de cartes.

#: On: plans (digital-euro)
plans.digital-euro.voted_gain:
  source: Market stalls save on fees with every sale.
  text: |-
    Les petits marchands paient moins de frais sur chaque vente.

#: On: plans (digital-euro)
plans.digital-euro.voted_price:
  source: People worry that the state can watch their shopping.
  text: |-
    On craint que l’État surveille les achats.

#: On: plans (digital-euro)
plans.digital-euro.not_voted_gain:
  source: No tax money goes on a huge computer project.
  text: |-
    L’impôt ne finance pas un énorme projet informatique.

#: On: plans (digital-euro)
plans.digital-euro.not_voted_price:
  source: A few firms decide the fees for us all.
  text: |-
    Quelques sociétés fixent les frais pour tout le monde.

#: On: plans (platforms)
plans.platforms.title:
  source: Gone in an Hour
  text: |-
    Effacé en une heure

#: On: plans (platforms)
plans.platforms.text:
  source: Websites are fined if an illegal post is still online one hour after it is reported.
  text: |-
    Un site paie une amende si un contenu illégal reste en ligne une heure après son signalement.

#: On: plans (platforms)
plans.platforms.voted_gain:
  source: Threats and scams disappear before they spread.
  text: |-
    Menaces et arnaques disparaissent avant de se répandre.

#: On: plans (platforms)
plans.platforms.voted_price:
  source: To avoid fines, sites delete harmless posts too.
  text: |-
    Par peur des amendes, les sites effacent aussi des messages anodins.

#: On: plans (platforms)
plans.platforms.not_voted_gain:
  source: Small forums survive without a team of lawyers.
  text: |-
    Les petits forums survivent sans une armée d’avocats.

#: On: plans (platforms)
plans.platforms.not_voted_price:
  source: Victims wait weeks for an answer.
  text: |-
    Les victimes attendent des semaines une réponse.

#: On: plans (news-labels)
plans.news-labels.title:
  source: Warnings on the News
  text: |-
    Gare aux fausses infos

#: On: plans (news-labels)
plans.news-labels.text:
  source: Independent fact checkers put a red label on news sites that often print false stories.
  text: |-
    Des vérificateurs indépendants marquent en rouge les sites qui publient souvent de fausses infos.

#: On: plans (news-labels)
plans.news-labels.voted_gain:
  source: Readers think twice before sharing a rumour.
  text: |-
    On réfléchit à deux fois avant de partager une rumeur.

#: On: plans (news-labels)
plans.news-labels.voted_price:
  source: One wrong label ruins an honest local paper.
  text: |-
    Une alerte injustifiée ruine un journal local honnête.

#: On: plans (news-labels)
plans.news-labels.not_voted_gain:
  source: No office gets to say which news is true.
  text: |-
    Aucune autorité ne décide quelle information est vraie.

#: On: plans (news-labels)
plans.news-labels.not_voted_price:
  source: A lie reaches millions the night before an election.
  text: |-
    Un mensonge touche des millions de gens la veille d’un vote.

#: On: plans (minimum-wage)
plans.minimum-wage.title:
  source: A Wage to Live On
  text: |-
    Un salaire pour vivre

#: On: plans (minimum-wage)
plans.minimum-wage.text:
  source: The EU sets a minimum wage for each country, high enough to cover rent, food and heating.
  text: |-
    L’UE fixe pour chaque pays un salaire minimum qui couvre loyer, nourriture et chauffage.

#: On: plans (minimum-wage)
plans.minimum-wage.voted_gain:
  source: Cleaners can give up their second job.
  text: |-
    Les agents d’entretien peuvent quitter leur second emploi.

#: On: plans (minimum-wage)
plans.minimum-wage.voted_price:
  source: Shops raise prices and hire fewer people.
  text: |-
    Les magasins augmentent leurs prix et embauchent moins.

#: On: plans (minimum-wage)
plans.minimum-wage.not_voted_gain:
  source: Unions and employers agree on pay themselves.
  text: |-
    Syndicats et employeurs négocient eux-mêmes les salaires.

#: On: plans (minimum-wage)
plans.minimum-wage.not_voted_price:
  source: Some people work all week and are still poor.
  text: |-
    Certains travaillent toute la semaine et restent pauvres.

#: On: plans (interns)
plans.interns.title:
  source: Pay the Interns
  text: |-
    Payez les stagiaires

#: On: plans (interns)
plans.interns.text:
  source: Unpaid internships end. A trainee earns money from the first day.
  text: |-
    Fini les stages non rémunérés. Les stagiaires sont payés dès le premier jour.

#: On: plans (interns)
plans.interns.voted_gain:
  source: You no longer need rich parents to get a start.
  text: |-
    Plus besoin de parents riches pour se lancer.

#: On: plans (interns)
plans.interns.voted_price:
  source: Charities and theatres take on fewer beginners.
  text: |-
    Associations et théâtres prennent moins de débutants.

#: On: plans (interns)
plans.interns.not_voted_gain:
  source: There are plenty of places to try out a career.
  text: |-
    Les places ne manquent pas pour essayer un métier.

#: On: plans (interns)
plans.interns.not_voted_price:
  source: Unpaid trainees replace paid staff.
  text: |-
    Des stagiaires non payés remplacent des salariés.

#: On: plans (riders)
plans.riders.title:
  source: Contracts for Riders
  text: |-
    Livreurs sous contrat

#: On: plans (riders)
plans.riders.text:
  source: Delivery and taxi apps must employ their workers, with sick pay and holidays.
  text: |-
    Les applis de livraison et de taxi doivent salarier leurs travailleurs, avec congés et arrêts maladie payés.

#: On: plans (riders)
plans.riders.voted_gain:
  source: A broken leg no longer means an empty fridge.
  text: |-
    Une jambe cassée ne veut plus dire une assiette vide.

#: On: plans (riders)
plans.riders.voted_price:
  source: Fixed hours make the job hard for students.
  text: |-
    Les horaires fixes gênent les étudiants.

#: On: plans (riders)
plans.riders.not_voted_gain:
  source: Anyone can log on and earn when they like.
  text: |-
    Chacun se connecte et gagne de l’argent quand il veut.

#: On: plans (riders)
plans.riders.not_voted_price:
  source: Riders earn nothing while they wait for orders.
  text: |-
    Entre deux commandes, les livreurs ne gagnent rien.

#: On: plans (four-days)
plans.four-days.title:
  source: The Four-Day Week
  text: |-
    La semaine de quatre jours

#: On: plans (four-days)
plans.four-days.text:
  source: Full-time work becomes four days a week, with no cut in pay.
  text: |-
    Le temps plein passe à quatre jours par semaine, sans baisse de salaire.

#: On: plans (four-days)
plans.four-days.voted_gain:
  source: There is time for family, sport and rest.
  text: |-
    On a du temps pour la famille, le sport et le repos.

#: On: plans (four-days)
plans.four-days.voted_price:
  source: Clinics run short of nurses, and queues grow.
  text: |-
    On manque de soignants et l’attente s’allonge.

#: On: plans (four-days)
plans.four-days.not_voted_gain:
  source: Businesses can serve their customers all week.
  text: |-
    Les entreprises servent leurs clients toute la semaine.

#: On: plans (four-days)
plans.four-days.not_voted_price:
  source: Tired staff get ill more often.
  text: |-
    Fatigué, le personnel tombe plus souvent malade.

#: On: plans (basic-income)
plans.basic-income.title:
  source: Money for Everyone
  text: |-
    Un revenu pour tous

#: On: plans (basic-income)
plans.basic-income.text:
  source: Every adult receives a basic monthly income, with or without a job.
  text: |-
    Chaque adulte reçoit un revenu de base mensuel, avec ou sans emploi.

#: On: plans (basic-income)
plans.basic-income.voted_gain:
  source: People dare to study again or start a business.
  text: |-
    On ose reprendre des études ou créer une entreprise.

#: On: plans (basic-income)
plans.basic-income.voted_price:
  source: Taxes rise a lot to pay for it.
  text: |-
    Les impôts grimpent pour le financer.

#: On: plans (basic-income)
plans.basic-income.not_voted_gain:
  source: Public help is saved for those in most need.
  text: |-
    L’aide publique va à ceux qui en ont le plus besoin.

#: On: plans (basic-income)
plans.basic-income.not_voted_price:
  source: Confusing forms stop many from asking for support.
  text: |-
    Perdus dans les formulaires, beaucoup renoncent aux aides.

#: On: plans (joint-loan)
plans.joint-loan.title:
  source: Borrowing Together
  text: |-
    Emprunter ensemble

#: On: plans (joint-loan)
plans.joint-loan.text:
  source: EU countries take out one giant loan to build railways, power lines and laboratories.
  text: |-
    Les pays de l’UE font un emprunt géant pour bâtir voies ferrées, lignes électriques et laboratoires.

#: On: plans (joint-loan)
plans.joint-loan.voted_gain:
  source: Poorer regions get projects they could never fund alone.
  text: |-
    Des régions pauvres financent enfin leurs grands projets.

#: On: plans (joint-loan)
plans.joint-loan.voted_price:
  source: Today’s children will be paying it back for decades.
  text: |-
    Nos enfants paieront pendant des décennies.

#: On: plans (joint-loan)
plans.joint-loan.not_voted_gain:
  source: No country has to pay a neighbour’s debts.
  text: |-
    Aucun pays ne paie les dettes de son voisin.

#: On: plans (joint-loan)
plans.joint-loan.not_voted_price:
  source: Old bridges and cables wait another ten years.
  text: |-
    Vieux ponts et câbles attendent dix ans de plus.

#: On: plans (rail-pass)
plans.rail-pass.title:
  source: A Ticket at 18
  text: |-
    Un billet à 18 ans

#: On: plans (rail-pass)
plans.rail-pass.text:
  source: On your 18th birthday, you get a month of free train travel across Europe.
  text: |-
    Pour vos 18 ans, vous recevez un mois de train gratuit dans toute l’Europe.

#: On: plans (rail-pass)
plans.rail-pass.voted_gain:
  source: Teenagers who never left home make friends abroad.
  text: |-
    Des jeunes qui n’ont jamais voyagé se font des amis à l’étranger.

#: On: plans (rail-pass)
plans.rail-pass.voted_price:
  source: Summer trains are too full for daily travellers.
  text: |-
    L’été, les usagers quotidiens ne trouvent plus de place.

#: On: plans (rail-pass)
plans.rail-pass.not_voted_gain:
  source: The money can go to local buses instead.
  text: |-
    L’argent peut plutôt aller aux bus locaux.

#: On: plans (rail-pass)
plans.rail-pass.not_voted_price:
  source: Seeing Europe depends on what your family earns.
  text: |-
    Voir l’Europe dépend des revenus de votre famille.

#: On: plans (eu-lessons)
plans.eu-lessons.title:
  source: Europe at School
  text: |-
    L’Europe à l’école

#: On: plans (eu-lessons)
plans.eu-lessons.text:
  source: All schools teach one hour a week about how the EU works.
  text: |-
    Toutes les écoles consacrent une heure par semaine au fonctionnement de l’UE.

#: On: plans (eu-lessons)
plans.eu-lessons.voted_gain:
  source: First-time voters know who decides what.
  text: |-
    Les nouveaux électeurs savent qui décide quoi.

#: On: plans (eu-lessons)
plans.eu-lessons.voted_price:
  source: Critics call the lessons advertising for the EU.
  text: |-
    Certains y voient de la publicité pour l’UE.

#: On: plans (eu-lessons)
plans.eu-lessons.not_voted_gain:
  source: Teachers have more freedom to plan the week.
  text: |-
    Les enseignants organisent plus librement la semaine.

#: On: plans (eu-lessons)
plans.eu-lessons.not_voted_price:
  source: Myths about the EU are easy to believe.
  text: |-
    On croit facilement les idées fausses sur l’UE.

#: On: plans (exchange)
plans.exchange.title:
  source: Study Anywhere
  text: |-
    Étudier partout

#: On: plans (exchange)
plans.exchange.text:
  source: The EU pays for student exchanges with any country in the world.
  text: |-
    L’UE finance des échanges d’étudiants avec tous les pays du monde.

#: On: plans (exchange)
plans.exchange.voted_gain:
  source: Graduates bring home new languages and ideas.
  text: |-
    Les diplômés rapportent des langues et des idées nouvelles.

#: On: plans (exchange)
plans.exchange.voted_price:
  source: Long trips cost more, so fewer students can go.
  text: |-
    Aller loin coûte plus cher : moins d’étudiants partent.

#: On: plans (exchange)
plans.exchange.not_voted_gain:
  source: More students can study in a nearby country.
  text: |-
    Plus de jeunes peuvent étudier dans un pays voisin.

#: On: plans (exchange)
plans.exchange.not_voted_price:
  source: Talented students from far away do not come.
  text: |-
    Les talents des pays lointains ne viennent pas.

#: On: plans (youth-test)
plans.youth-test.title:
  source: The Youth Test
  text: |-
    Le test jeunesse

#: On: plans (youth-test)
plans.youth-test.text:
  source: Before any law is passed, a panel of people under 25 checks what it means for their future.
  text: |-
    Avant le vote de toute loi, des jeunes de moins de 25 ans examinent ses effets sur leur avenir.

#: On: plans (youth-test)
plans.youth-test.voted_gain:
  source: Ministers have to think thirty years ahead.
  text: |-
    Les ministres doivent penser aux trente ans à venir.

#: On: plans (youth-test)
plans.youth-test.voted_price:
  source: Urgent laws arrive months late.
  text: |-
    Des lois urgentes prennent des mois de retard.

#: On: plans (youth-test)
plans.youth-test.not_voted_gain:
  source: No age group gets special power.
  text: |-
    Aucune classe d’âge n’a de pouvoir spécial.

#: On: plans (youth-test)
plans.youth-test.not_voted_price:
  source: Young people live with laws they did not choose.
  text: |-
    Les jeunes vivent sous des lois qu’ils n’ont pas choisies.

#: On: plans (sex-education)
plans.sex-education.title:
  source: Sex Education
  text: |-
    Éducation sexuelle

#: On: plans (sex-education)
plans.sex-education.text:
  source: Classes on sex, consent and relationships are required in every secondary school.
  text: |-
    Des cours sur la sexualité, le consentement et les relations sont obligatoires au secondaire.

#: On: plans (sex-education)
plans.sex-education.voted_gain:
  source: Pupils learn how to stay safe and how to say no.
  text: |-
    Les élèves apprennent à se protéger et à dire non.

#: On: plans (sex-education)
plans.sex-education.voted_price:
  source: Some parents feel pushed aside, and protest.
  text: |-
    Des parents se sentent écartés et protestent.

#: On: plans (sex-education)
plans.sex-education.not_voted_gain:
  source: Families choose when and how to have that talk.
  text: |-
    Les familles choisissent quand et comment en parler.

#: On: plans (sex-education)
plans.sex-education.not_voted_price:
  source: Many teenagers get their answers from the internet.
  text: |-
    Bien des jeunes trouvent leurs réponses sur Internet.

#: On: plans (any-doctor)
plans.any-doctor.title:
  source: Any Doctor, Anywhere
  text: |-
    Se soigner partout

#: On: plans (any-doctor)
plans.any-doctor.text:
  source: Patients may choose a hospital in any EU country, and pay nothing there.
  text: |-
    Les patients peuvent choisir un hôpital dans tout pays de l’UE, sans rien y payer.

#: On: plans (any-doctor)
plans.any-doctor.voted_gain:
  source: A child with a rare illness sees the best expert.
  text: |-
    Un enfant atteint d’un mal rare voit le meilleur spécialiste.

#: On: plans (any-doctor)
plans.any-doctor.voted_price:
  source: Local people wait longer at the famous clinics.
  text: |-
    Dans les hôpitaux réputés, les habitants attendent plus.

#: On: plans (any-doctor)
plans.any-doctor.not_voted_gain:
  source: Health budgets are spent on hospitals at home.
  text: |-
    Le budget de la santé va aux hôpitaux du pays.

#: On: plans (any-doctor)
plans.any-doctor.not_voted_price:
  source: Where you live decides how good your care is.
  text: |-
    La qualité des soins dépend du lieu où vous vivez.

#: On: plans (vote-16)
plans.vote-16.title:
  source: Voting at 16
  text: |-
    Voter à 16 ans

#: On: plans (vote-16)
plans.vote-16.text:
  source: From their 16th birthday, citizens may vote in every election in the EU.
  text: |-
    Dès 16 ans, les citoyens peuvent voter à toutes les élections dans l’UE.

#: On: plans (vote-16)
plans.vote-16.voted_gain:
  source: Politicians start to listen to school pupils.
  text: |-
    Les politiques se mettent à écouter les élèves.

#: On: plans (vote-16)
plans.vote-16.voted_price:
  source: Party campaigns move into the classroom.
  text: |-
    Les partis font campagne dans les classes.

#: On: plans (vote-16)
plans.vote-16.not_voted_gain:
  source: Teenagers have longer to form their own views.
  text: |-
    Les jeunes ont plus de temps pour se faire une opinion.

#: On: plans (vote-16)
plans.vote-16.not_voted_price:
  source: A worker of 16 may pay tax but have no vote.
  text: |-
    À 16 ans, on peut travailler et payer l’impôt sans voter.

#: On: plans (eu-lists)
plans.eu-lists.title:
  source: One List for Europe
  text: |-
    Une liste pour l’Europe

#: On: plans (eu-lists)
plans.eu-lists.text:
  source: Voters get a second vote, for candidates who run in all EU countries at once.
  text: |-
    Chacun a une seconde voix, pour des candidats qui se présentent dans toute l’UE à la fois.

#: On: plans (eu-lists)
plans.eu-lists.voted_gain:
  source: Lisbon and Tallinn follow the same debate.
  text: |-
    Lisbonne et Tallinn suivent le même débat.

#: On: plans (eu-lists)
plans.eu-lists.voted_price:
  source: Winners live far away and may not speak your language.
  text: |-
    Les élus vivent loin et ignorent parfois votre langue.

#: On: plans (eu-lists)
plans.eu-lists.not_voted_gain:
  source: Your representative knows your region well.
  text: |-
    Votre député connaît bien votre région.

#: On: plans (eu-lists)
plans.eu-lists.not_voted_price:
  source: European elections are mostly about national politics.
  text: |-
    Aux européennes, on parle surtout de politique nationale.

#: On: plans (veto)
plans.veto.title:
  source: No More Vetoes
  text: |-
    Fini le veto

#: On: plans (veto)
plans.veto.text:
  source: A single country can no longer block an EU decision. A large majority is enough.
  text: |-
    Un pays seul ne peut plus bloquer une décision de l’UE. Une large majorité suffit.

#: On: plans (veto)
plans.veto.voted_gain:
  source: In a crisis, Europe acts within days.
  text: |-
    En cas de crise, l’Europe agit en quelques jours.

#: On: plans (veto)
plans.veto.voted_price:
  source: Your country must follow rules that it voted against.
  text: |-
    Votre pays doit suivre des règles qu’il a refusées.

#: On: plans (veto)
plans.veto.not_voted_gain:
  source: Even the smallest state has to be heard.
  text: |-
    Même le plus petit État doit être écouté.

#: On: plans (veto)
plans.veto.not_voted_price:
  source: One leader can make all the others wait.
  text: |-
    Un seul dirigeant peut faire attendre tous les autres.

#: On: plans (referendum)
plans.referendum.title:
  source: Ask the People
  text: |-
    La parole au peuple

#: On: plans (referendum)
plans.referendum.text:
  source: Five million signatures start an EU-wide referendum, and its result becomes law.
  text: |-
    Cinq millions de signatures lancent un référendum dans toute l’UE. Son résultat a force de loi.

#: On: plans (referendum)
plans.referendum.voted_gain:
  source: Citizens force action on a problem that leaders ignored.
  text: |-
    Les citoyens forcent les dirigeants à traiter un sujet ignoré.

#: On: plans (referendum)
plans.referendum.voted_price:
  source: Angry campaigns divide friends and families.
  text: |-
    Des campagnes enflammées divisent amis et familles.

#: On: plans (referendum)
plans.referendum.not_voted_gain:
  source: Hard questions get time for compromise.
  text: |-
    Sur les sujets difficiles, on prend le temps du compromis.

#: On: plans (referendum)
plans.referendum.not_voted_price:
  source: Leaders can ignore millions of signatures.
  text: |-
    Les dirigeants peuvent ignorer des millions de signatures.

#: On: plans (army)
plans.army.title:
  source: One Army
  text: |-
    Une seule armée

#: On: plans (army)
plans.army.text:
  source: National armies join into a single European force, under one command.
  text: |-
    Les armées nationales forment une seule force européenne, sous un même commandement.

#: On: plans (army)
plans.army.voted_gain:
  source: Shared equipment buys more defence for the money.
  text: |-
    Avec du matériel commun, on se défend mieux au même prix.

#: On: plans (army)
plans.army.voted_price:
  source: Neutral countries may be drawn into a war.
  text: |-
    Des pays neutres peuvent être entraînés dans une guerre.

#: On: plans (army)
plans.army.not_voted_gain:
  source: Each nation decides where its soldiers go.
  text: |-
    Chaque nation décide où vont ses soldats.

#: On: plans (army)
plans.army.not_voted_price:
  source: Radios and spare parts do not match in an emergency.
  text: |-
    En cas d’urgence, radios et pièces sont incompatibles.

#: On: plans (president)
plans.president.title:
  source: Elect the President
  text: |-
    Élire le président

#: On: plans (president)
plans.president.text:
  source: Citizens choose the head of the European Commission in a direct election.
  text: |-
    Les citoyens élisent directement la personne qui dirige la Commission européenne.

#: On: plans (president)
plans.president.voted_gain:
  source: If you dislike the leader, you can vote for change.
  text: |-
    Si ce dirigeant vous déplaît, vous pouvez voter pour un autre.

#: On: plans (president)
plans.president.voted_price:
  source: Candidates care only about the big countries.
  text: |-
    Les candidats ne pensent qu’aux grands pays.

#: On: plans (president)
plans.president.not_voted_gain:
  source: Governments pick someone they can work with.
  text: |-
    Les États choisissent quelqu’un avec qui ils s’entendent.

#: On: plans (president)
plans.president.not_voted_price:
  source: The choice is made in private talks.
  text: |-
    Le choix se négocie à huis clos.

#: On: rulebook, printing guide
game.components.voting-tokens.title:
  source: Voting tokens
  text: |-
    Jetons de vote

#: On: rulebook
game.components.voting-tokens.note:
  source: A green, a blue and a black one for each player.
  text: |-
    Un vert, un bleu et un noir par personne.

#: On: rulebook
choices.green.title:
  source: Green
  text: |-
    Vert

#: On: voting-box, rulebook
choices.green.text:
  source: The first player’s plan
  text: |-
    Le projet du premier joueur

#: On: rulebook
choices.blue.title:
  source: Blue
  text: |-
    Bleu

#: On: voting-box, rulebook
choices.blue.text:
  source: The other speaker’s plan
  text: |-
    Le projet de l’autre orateur

#: On: rulebook
choices.black.title:
  source: Black
  text: |-
    Noir

#: On: voting-box, rulebook
choices.black.text:
  source: No preference
  text: |-
    Sans préférence

#: On: rulebook, printing guide
game.components.prediction-tokens.title:
  source: Prediction tokens
  text: |-
    Jetons de pronostic

#: On: rulebook
game.components.prediction-tokens.note:
  source: A green and a blue one for each player. The back is black, with a question mark.
  text: |-
    Un vert et un bleu par personne. Le dos est noir, avec un point d’interrogation.

#: On: rulebook, printing guide
game.components.first-player.title:
  source: First player marker
  text: |-
    Pion du premier joueur

#: On: rulebook
game.components.first-player.note:
  source: Its back lists the steps of a round.
  text: |-
    Son dos rappelle les étapes d’une manche.

#: Not printed with today's settings
game.components.first-player.replace_with:
  source: Any object that is easy to pass on
  text: |-
    Un objet facile à faire passer

#: On: rulebook, printing guide
game.components.voting-box.title:
  source: Voting box
  text: |-
    Urne

#: On: rulebook
game.components.voting-box.note:
  source: Leave the lid unglued. It opens for the count.
  text: |-
    Ne collez pas le couvercle : on l’ouvre pour compter.

#: On: rulebook, printing guide
game.components.die.title:
  source: Category die
  text: |-
    Dé des catégories

#: On: rulebook
game.components.die.note:
  source: Any ordinary die works too.
  text: |-
    Un dé ordinaire convient aussi.

#: Not printed with today's settings
game.components.die.replace_with:
  source: An ordinary die
  text: |-
    Un dé ordinaire

#: On: plans (6 pieces)
categories.equality.title:
  source: Equality and Inclusion
  text: |-
    Égalité et inclusion

#: On: plans (6 pieces)
categories.climate.title:
  source: Climate and Nature
  text: |-
    Climat et nature

#: On: plans (6 pieces)
categories.digital.title:
  source: Digital Life
  text: |-
    Vie numérique

#: On: plans (6 pieces)
categories.work.title:
  source: Work and Money
  text: |-
    Travail et argent

#: On: plans (6 pieces)
categories.youth.title:
  source: Youth and Health
  text: |-
    Jeunesse et santé

#: On: plans (6 pieces)
categories.democracy.title:
  source: Democracy and Security
  text: |-
    Démocratie et sécurité

#: On: score-sheet, rulebook, printing guide
game.components.score-sheet.title:
  source: Score sheet
  text: |-
    Feuille de score

#: On: rulebook
game.components.score-sheet.note:
  source: For {players} players and {players} rounds. Print it again for each game.
  text: |-
    Pour {players} joueurs et {players} manches. À réimprimer pour chaque partie.

#: On: first-player, rulebook
steps.roll.title:
  source: Roll and draw
  text: |-
    Lancer et piocher

#: On: rulebook
steps.roll.text:
  source: The first player draws two plans of the category rolled. Their left neighbour picks one.
  text: |-
    Le premier joueur pioche deux projets de la catégorie tirée au dé. Son voisin de gauche en choisit un.

#: On: first-player, rulebook
steps.announce.title:
  source: Read the topics
  text: |-
    Lire les sujets

#: On: rulebook
steps.announce.text:
  source: "[green] Green reads first, then [blue] blue. The outcomes stay secret."
  text: |-
    Le [green] vert lit d’abord, puis le [blue] bleu. Les conséquences restent secrètes.

#: On: first-player, rulebook
steps.predict.title:
  source: Predict
  text: |-
    Prédire

#: On: rulebook
steps.predict.text:
  source: Which plan will win? Each voter lays a prediction token face down.
  text: |-
    Quel projet va gagner ? Chaque votant pose un jeton de pronostic face cachée.

#: On: first-player, rulebook
steps.speak.title:
  source: Speak
  text: |-
    Plaider

#: On: rulebook
steps.speak.text:
  source: "[green] Green argues, then [blue] blue, for up to {speech_seconds} seconds each."
  text: |-
    Le [green] vert plaide, puis le [blue] bleu, {speech_seconds} secondes chacun au plus.

#: On: first-player, rulebook
steps.vote.title:
  source: Vote
  text: |-
    Voter

#: On: rulebook
steps.vote.text:
  source: Each voter drops one voting token into the box. Speakers do not vote.
  text: |-
    Chaque votant glisse un jeton de vote dans l’urne. Les orateurs ne votent pas.

#: On: first-player, rulebook
steps.count.title:
  source: Count and score
  text: |-
    Compter et marquer

#: On: rulebook
steps.count.text:
  source: The winner reads [voted] **Voted for**, the loser [not-voted] **Not voted for**. Pass the marker left.
  text: |-
    Le gagnant lit [voted] **Adopté**, le perdant [not-voted] **Rejeté**. Passez le pion à gauche.

#: On: plans (36 pieces), rulebook
labels.voted:
  source: Voted for
  text: |-
    Adopté

#: On: plans (36 pieces), rulebook
labels.not_voted:
  source: Not voted for
  text: |-
    Rejeté

#: On: plans (36 pieces)
labels.plan_number:
  source: "{category}.{number}"
  same: yes
  text: |-
    {category}.{number}

#: On: voting-tokens (green, blue, black)
labels.vote:
  source: Vote
  same: yes
  text: |-
    Vote

#: On: prediction-tokens (green, blue)
labels.predict:
  source: Predict
  text: |-
    Pronostic

#: On: first-player
labels.first_player:
  source: First player
  text: |-
    Premier joueur

#: On: first-player
labels.speaks_green:
  source: Speaks for green
  text: |-
    Défend le vert

#: On: voting-box
labels.box_rule:
  source: One token each, in secret
  text: |-
    Un jeton chacun, en secret

#: On: voting-box
labels.box_open:
  source: Open to count
  text: |-
    Ouvrir pour compter

#: On: score-sheet
labels.name:
  source: Name
  text: |-
    Nom

#: On: score-sheet
labels.round:
  source: Round
  text: |-
    Manche

#: On: score-sheet
labels.total:
  source: Total
  same: yes
  text: |-
    Total

#: Not printed with today's settings
labels.notes:
  source: Notes
  same: yes
  text: |-
    Notes

#: On: score-sheet
labels.sheet_note:
  source: List the players in seat order, going left from the first player. The symbols show who speaks in each round.
  text: |-
    Inscrivez les joueurs dans l’ordre des places, vers la gauche à partir du premier joueur. Les symboles indiquent qui plaide à chaque manche.

#: On: score-sheet, rulebook
labels.voters:
  source: Voters
  text: |-
    Votants

#: On: score-sheet, rulebook
labels.speakers:
  source: Speakers
  text: |-
    Orateurs

#: On: score-sheet, rulebook
labels.score_vote:
  source: You voted for the winner
  text: |-
    Vous avez voté pour le gagnant

#: On: score-sheet, rulebook
labels.score_prediction:
  source: You predicted the winner
  text: |-
    Votre pronostic était juste

#: On: score-sheet, rulebook
labels.score_surprise:
  source: You predicted wrongly, but black tokens broke a tie
  text: |-
    Pronostic faux, mais les jetons noirs ont départagé les projets

#: On: score-sheet, rulebook
labels.own_tokens:
  source: Tokens of your colour
  text: |-
    Jetons de votre couleur

#: On: score-sheet, rulebook
labels.points:
  source: Points
  same: yes
  text: |-
    Points

#: On: score-sheet, rulebook
labels.from_to:
  source: "{least}–{most}"
  same: yes
  text: |-
    {least}–{most}

#: On: score-sheet, rulebook
labels.or_more:
  source: "{n}+"
  same: yes
  text: |-
    {n}+

#: On: rulebook
labels.tie:
  source: A tie?
  text: |-
    Égalité ?

#: On: rulebook
labels.tie_text:
  source: Every {black_per_vote} [black] black tokens add one vote to [green] green. If it is still a tie, mix a green and a blue token and draw one.
  text: |-
    Chaque groupe de {black_per_vote} jetons [black] noirs ajoute une voix au [green] vert. Si l’égalité demeure, mélangez un jeton vert et un bleu, et tirez-en un.

#: On: rulebook
labels.end:
  source: The end
  text: |-
    Fin de la partie

#: On: rulebook
labels.end_text:
  source: Stop when everyone has been first player once. The highest total wins, and tied players share the win.
  text: |-
    Arrêtez quand chacun a été premier joueur une fois. Le plus haut total gagne ; à égalité, la victoire est partagée.

#: On: rulebook
labels.category:
  source: Category
  text: |-
    Catégorie

#: On: rulebook
labels.category_note:
  source: Its die number, name and symbol.
  text: |-
    Son chiffre sur le dé, son nom et son symbole.

#: On: rulebook
labels.topic:
  source: Topic
  text: |-
    Sujet

#: On: rulebook
labels.topic_note:
  source: The title and the plan. Read both aloud.
  text: |-
    Le titre et le projet, à lire à voix haute.

#: On: rulebook
labels.voted_note:
  source: Read this if the plan wins.
  text: |-
    À lire si le projet gagne.

#: On: rulebook
labels.not_voted_note:
  source: Read this if it loses.
  text: |-
    À lire s’il perd.

#: On: rulebook
labels.green_speaker:
  source: First player and green speaker
  text: |-
    Premier joueur et orateur vert

#: On: rulebook
labels.blue_speaker:
  source: Blue speaker
  text: |-
    Orateur bleu

#: On: rulebook
labels.voted_green:
  source: Voted green
  text: |-
    Vote vert

#: On: rulebook
labels.voted_green_note:
  source: That token is in the box.
  text: |-
    Ce jeton est dans l’urne.

#: On: rulebook
labels.predicted_blue:
  source: Predicted blue
  text: |-
    Pronostic bleu

#: On: rulebook
labels.predicted_blue_note:
  source: This token was face down.
  text: |-
    Ce jeton était face cachée.

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Le principe

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.idea.text:
  source: |-
    What if you could vote at 16? What if the week had four working days? In this game your table is a small European
    parliament, and each of you speaks for a country that you invent.

    In every round, two **speakers** each defend a plan. Everyone else is a **voter**. Voters predict (guess) which plan will win,
    listen to both speeches, and vote in secret. Then you all hear what your choice has done. Win votes, predict
    well, and finish with the most points.

    The game needs **{min_players} or more players**, and has as many rounds as players. This kit has tokens for
    **{players}**. Allow about {round_minutes} minutes a round, and time to talk afterwards. Players will:

    - see how decisions in the European Union (EU) can reach into daily life;
    - argue briefly for an idea, even one that is not their own;
    - find that acting and not acting both have a price;
    - notice what happens when voters do not pick a side.

    ![Both plans of a round come from one category. Only one of them can win.](two-plans)

    > [stopwatch] **In a hurry?** Set up as on page {page.setup}, read aloud from page {page.round}, and keep
    > page {page.reference} open while you play. If you are leading a group, see page {page.facilitator} too.
  text: |-
    Et si l’on pouvait voter à 16 ans ? Et si l’on travaillait quatre jours par semaine ? Dans ce jeu, votre table est un petit parlement européen, où chaque personne représente un pays qu’elle invente.

    À chaque manche, deux **orateurs** défendent chacun un projet. Les autres sont les **votants**. Ils tentent de prédire quel projet va gagner, écoutent les deux discours et votent en secret. Puis tout le monde découvre les effets de ce choix. Gagnez des voix, faites de bons pronostics et terminez avec le plus de points.

    Il faut **au moins {min_players} joueurs**, et il y a autant de manches que de joueurs. Ce kit a des jetons pour **{players}** personnes. Comptez environ {round_minutes} minutes par manche, et du temps pour discuter ensuite. Le jeu permet de :

    - voir comment les décisions de l’Union européenne (UE) touchent la vie quotidienne ;
    - défendre brièvement une idée, même si ce n’est pas la sienne ;
    - découvrir qu’agir a un prix, et ne pas agir aussi ;
    - observer ce qui arrive quand les votants ne prennent pas parti.

    ![Les deux projets d’une manche sont de la même catégorie. Un seul peut gagner.](two-plans)

    > [stopwatch] **Peu de temps ?** Installez le jeu comme à la page {page.setup}, lisez à voix haute à partir de la page {page.round} et gardez la page {page.reference} sous les yeux. Si vous animez un groupe, voyez aussi la page {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Contenu de la boîte

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.box.text:
  source: |-
    ![](parts-list)

    You also need a pencil and a timer. The printing guide says how to fold and glue.

    A plan has a topic and two **outcomes**, each with a gain [gain] and a price [price]. These are invented stories. They
    are not forecasts, and no card tells you what the law is today.

    ![](anatomy)
  text: |-
    ![](parts-list)

    Il faut aussi un crayon et un minuteur. Le guide d’impression explique comment plier et coller.

    Un projet a un sujet et deux **conséquences**, chacune avec un avantage [gain] et un prix à payer [price]. Ce sont des histoires inventées, pas des prévisions, et aucune carte ne décrit la loi actuelle.

    ![](anatomy)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Mise en place

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.setup.text:
  source: |-
    1. Sit in a circle. Each player invents a country and says its name. This is only for fun.
    2. Sort the **plans** by their backs. Shuffle each category, and lay the {category_count} piles face down in the
       middle, in the order of their die numbers. Put the **voting box** and the **die** beside them.
    3. Each player takes three tokens marked **Vote** (green, blue and black) and two marked **Predict** (green and
       blue). Keep these voting and prediction tokens hidden in your hand.
    4. Agree who starts, and give them the **first player marker**.
    5. Choose a scorekeeper, who also times the speeches. On the **score sheet**, they write the first player’s name in
       row 1, then the next player to the left, and so on.

    ![The backs of the plans: one category for each number on the die.](six-piles)

    ![A table for eight, before the players hide their tokens. The marker moves along the arrow.](table-setup)

    > [three-friends] **Fewer players than rows?** Put the spare tokens away, and cross out the spare rows and rounds.
    > In the last round, the blue speaker is the player in row 1.
  text: |-
    1. Asseyez-vous en cercle. Chaque personne invente un pays et en dit le nom, juste pour le plaisir.
    2. Triez les **projets** selon leur dos. Mélangez chaque catégorie et posez les {category_count} piles au centre, face cachée, dans l’ordre des chiffres du dé. Placez l’**urne** et le **dé** à côté.
    3. Chaque personne prend trois jetons **Vote** (vert, bleu et noir) et deux jetons **Pronostic** (vert et bleu). Gardez-les cachés dans votre main.
    4. Décidez qui commence et donnez-lui le **pion du premier joueur**.
    5. Désignez une personne pour noter les points et minuter les discours. Sur la **feuille de score**, elle inscrit le premier joueur à la ligne 1, puis son voisin de gauche, et ainsi de suite.

    ![Le dos des projets : une catégorie pour chaque chiffre du dé.](six-piles)

    ![Une table de huit, avant que les jetons soient cachés. Le pion suit la flèche.](table-setup)

    > [three-friends] **Moins de joueurs que de lignes ?** Rangez les jetons en trop et barrez les lignes et les manches inutiles. À la dernière manche, l’orateur bleu est le joueur de la ligne 1.

#: On: rulebook
rulebook.round.title:
  source: Playing a round
  text: |-
    Déroulement d’une manche

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.round.text:
  source: |-
    The first player is the **[green] green speaker**, and their left neighbour is the **[blue] blue speaker**. These two
    do not predict or vote in this round. A plan’s own colour only shows its category.

    ## 1. Roll and draw

    The first player rolls the die and takes the top two plans from that pile. The blue speaker looks at both and
    **chooses one**. The first player gets the other.

    If the pile has fewer than two plans, the first player picks a different category. If no pile has two, shuffle all
    the used plans back into their piles. Together, the plans last for {fresh_rounds} rounds.

    ## 2. Read the topics

    The green speaker reads out the title and the plan at the top of their card. Then the blue speaker does. Nobody
    argues yet, and the outcomes are not read or shown.

    ## 3. Predict

    Which plan will get more votes? Each voter secretly picks their green or blue **prediction token**, and lays it on
    the table with the question mark up. It cannot be changed later.

    ## 4. Speak

    The green speaker has up to **{speech_seconds} seconds** to say why Europe needs their plan. Then the blue speaker
    does. Nobody interrupts. Speakers may use ideas from their outcomes.

    ## 5. Vote

    Each voter drops **one voting token** into the box, without showing it. You may vote against your own prediction.
    Hide your other tokens until scoring, when everyone sees how you voted.

    ![](votes)

    ## 6. Count and score

    Open the box and sort the tokens. The speaker with **more tokens of their colour** wins. Black tokens count only if
    green and blue are equal, which is a **tie**:

    - In a tie, every **{black_per_vote} black tokens** add one vote to the green plan.
    - If it is still a tie, put one green and one blue token in the empty box. Shake it, and take one without
      looking. That plan wins.

    The winning speaker reads their [voted] **Voted for** outcome aloud, both the gain and the price. The losing
    speaker reads their [not-voted] **Not voted for** outcome. Then everyone scores.
  text: |-
    Le premier joueur est l’**orateur [green] vert**, et son voisin de gauche l’**orateur [blue] bleu**. Pendant cette manche, ils ne font pas de pronostic et ne votent pas. La couleur d’un projet n’indique que sa catégorie.

    ## 1. Lancer et piocher

    Le premier joueur lance le dé et prend les deux projets du dessus de la pile indiquée. L’orateur bleu les regarde et **en choisit un**. Le premier joueur reçoit l’autre.

    S’il reste moins de deux projets dans la pile, le premier joueur choisit une autre catégorie. Si aucune pile n’en a deux, remettez tous les projets utilisés dans leurs piles et mélangez. Au total, les projets suffisent pour {fresh_rounds, plural, one {# manche} other {# manches}}.

    ## 2. Lire les sujets

    L’orateur vert lit à voix haute le titre et le projet, en haut de sa carte. L’orateur bleu fait de même. Personne n’argumente encore ; on ne lit pas et on ne montre pas les conséquences.

    ## 3. Prédire

    Quel projet aura le plus de voix ? Chaque votant choisit en secret son **jeton de pronostic** vert ou bleu et le pose sur la table, point d’interrogation visible. Il ne pourra plus le changer.

    ## 4. Plaider

    L’orateur vert a **{speech_seconds} secondes** au plus pour dire pourquoi l’Europe a besoin de son projet. Puis c’est au tour du bleu. Personne ne les interrompt. Ils peuvent s’inspirer des conséquences de leur carte.

    ## 5. Voter

    Chaque votant glisse **un jeton de vote** dans l’urne, sans le montrer. Vous pouvez voter contre votre pronostic. Cachez vos autres jetons jusqu’au calcul des points : tout le monde verra alors votre vote.

    ![](votes)

    ## 6. Compter et marquer

    Ouvrez l’urne et triez les jetons. L’orateur qui a **le plus de jetons de sa couleur** gagne. Les jetons noirs ne comptent que s’il y a autant de verts que de bleus, c’est-à-dire **égalité** :

    - En cas d’égalité, chaque groupe de **{black_per_vote} jetons noirs** ajoute une voix au projet vert.
    - Si l’égalité demeure, mettez un jeton vert et un bleu dans l’urne vide. Secouez-la et tirez-en un sans regarder. Ce projet gagne.

    L’orateur gagnant lit à voix haute sa conséquence [voted] **Adopté** : l’avantage et le prix à payer. Le perdant lit sa conséquence [not-voted] **Rejeté**. Puis tout le monde marque ses points.

#: On: rulebook
rulebook.scoring.title:
  source: Scoring
  text: |-
    Les points

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.scoring.text:
  source: |-
    Voters turn their predictions over and show the two voting tokens that they still hold. The missing one is their
    vote. The scorekeeper writes each player’s points under the number of the round.

    ![What one voter shows.](reveal)

    ![](scoring)

    **Voters** add up every line that is true for them. A wrong prediction scores only when black tokens added a vote to
    the winning plan. It scores nothing after a clear win, or when luck decided the winner.

    **Speakers** score whether they won or lost. They count only real tokens of their own colour, and no votes added in
    a tie.

    ## The next round, and the end

    Everyone takes their tokens back. Put the two used plans aside, and pass the marker **to the left**: the blue speaker
    is the new first player.

    The game ends when everyone has been first player once. Add up each row. **The highest total wins**, and players
    with the same total share the win.
  text: |-
    Les votants retournent leur pronostic et montrent les deux jetons de vote qui leur restent. Celui qui manque est leur vote. On note les points de chaque joueur sous le numéro de la manche.

    ![Ce que montre un votant.](reveal)

    ![](scoring)

    Les **votants** additionnent les points de toutes les lignes qui les concernent. Un pronostic faux ne rapporte que si les jetons noirs ont ajouté une voix au projet gagnant. Il ne rapporte rien après une victoire nette ou un tirage au sort.

    Les **orateurs** marquent des points, qu’ils aient gagné ou perdu. Ils ne comptent que les vrais jetons de leur couleur, sans les voix ajoutées en cas d’égalité.

    ## Manche suivante et fin de la partie

    Tout le monde reprend ses jetons. Écartez les deux projets utilisés et passez le pion **à gauche** : l’orateur bleu devient premier joueur.

    La partie s’arrête quand chacun a été premier joueur une fois. Faites le total de chaque ligne. **Le plus haut total gagne** ; à égalité, la victoire est partagée.

#: On: rulebook
rulebook.examples.title:
  source: Two examples
  text: |-
    Deux exemples

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.examples.text:
  source: |-
    ## A clear win

    There are {clear_players} players. Ana speaks for green and Bruno for blue. The box holds {clear_green} green tokens,
    {clear_blue} blue and {clear_black} black.

    ![](clear-tally)

    Green wins, and black plays no part. Ana scores **{clear_green_points}** and Bruno scores **{clear_blue_points}**. The
    voters score:

    | | Predicted [green] green | Predicted [blue] blue |
    |---|:-:|:-:|
    | Voted [green] green | {vote_points} + {prediction_points} = **{vote_and_prediction}** | **{vote_points}** |
    | Voted [blue] blue or [black] black | **{prediction_points}** | **0** |

    ## A tie

    In another round with {tied_players} players, Bruno speaks for green and Chiara for blue. They get {tied_votes} tokens
    each, and {black_per_vote} are black.

    ![](tied-tally)

    The black tokens add a vote to green, which wins by {tied_result} to {tied_votes}. Both speakers score
    **{tied_points}**, for their {tied_votes} real tokens. Black broke the tie, so wrong predictions score too:

    | | Predicted [green] green | Predicted [blue] blue |
    |---|:-:|:-:|
    | Voted [green] green | {vote_points} + {prediction_points} = **{vote_and_prediction}** | {vote_points} + {surprise_points} = **{vote_and_surprise}** |
    | Voted [blue] blue or [black] black | **{prediction_points}** | **{surprise_points}** |
  text: |-
    ## Une victoire nette

    Il y a {clear_players} joueurs. Ana défend le vert et Bruno le bleu. L’urne contient {clear_green, plural, one {# jeton vert} other {# jetons verts}}, {clear_blue, plural, one {# bleu} other {# bleus}} et {clear_black, plural, one {# noir} other {# noirs}}.

    ![](clear-tally)

    Le vert gagne, et le noir ne joue aucun rôle. Ana marque **{clear_green_points, plural, one {# point} other {# points}}** et Bruno **{clear_blue_points, plural, one {# point} other {# points}}**. Les votants marquent :

    | | Pronostic [green] vert | Pronostic [blue] bleu |
    |---|:-:|:-:|
    | Vote [green] vert | {vote_points} + {prediction_points} = **{vote_and_prediction}** | **{vote_points}** |
    | Vote [blue] bleu ou [black] noir | **{prediction_points}** | **0** |

    ## Une égalité

    Dans une autre manche, à {tied_players} joueurs, Bruno défend le vert et Chiara le bleu. Ils obtiennent {tied_votes} jetons chacun, et il y a {black_per_vote} jetons noirs.

    ![](tied-tally)

    Les jetons noirs ajoutent une voix au vert, qui gagne par {tied_result} voix contre {tied_votes}. Chaque orateur marque **{tied_points, plural, one {# point} other {# points}}**, pour ses {tied_votes} vrais jetons. Le noir a départagé les projets, donc les pronostics faux rapportent aussi :

    | | Pronostic [green] vert | Pronostic [blue] bleu |
    |---|:-:|:-:|
    | Vote [green] vert | {vote_points} + {prediction_points} = **{vote_and_prediction}** | {vote_points} + {surprise_points} = **{vote_and_surprise}** |
    | Vote [blue] bleu ou [black] noir | **{prediction_points}** | **{surprise_points}** |

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Aide-mémoire

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Pour animer le jeu

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.facilitator.text:
  source: |-
    ## Before the game

    - Fold and glue the box, the die and the marker early, so that they can dry.
    - A game of {players} takes about {game_minutes} minutes. If time is short, split a large group into tables of
      {min_players} or more, each with a kit. A kit can be made for up to {max_players} players.
    - With more people than sets of tokens, let two play as one. They share a vote, a speech and a score.
    - Read the plans. Some are about same-sex parents (1.5), asylum (1.6), child abuse (3.3), sex education (5.5) and war
      (6.5). If you leave any out, a pile with one plan left counts as empty.
    - Some plans are close to real EU laws or proposals. Others go far beyond what the EU may decide. Laws change, so
      look up the ones that your group cares about.

    ## During the game

    - Say that speaking is a role. A speaker does not have to believe in the plan, and voters judge plans, not people.
    - Explain any new words before voters predict. Speakers may use any language that the table shares.
    - Offer a nervous speaker a moment to think, and three questions: What is wrong today? Who would the plan help? Why
      is it more urgent than the other one?
    - Keep the time and the score yourself, and keep your own opinion out of it.
    - Votes are shown at scoring. If that feels unsafe in your group, let voters work out their points in private and
      tell you only their total at the end.
    - After the outcomes, ask for one more gain or price that the card left out.

    ## Questions for afterwards

    1. Did a speech change your mind? Was it a fact, a story or the speaker?
    2. How did it feel to defend a plan that you dislike?
    3. Did you vote for the better plan, or for the likely winner? Do opinion polls do the same to real voters?
    4. In a tie, black tokens help the first player. Who gains when people stay at home in a real election?
    5. Which price would you refuse to pay? Who would have to pay it?
    6. Which plans should the EU decide, and which belong to a country or a town?
    7. Here one vote settles everything. Who else should be heard before a plan becomes law?
    8. Pick a plan that matters to you. What could you do about it this month?
  text: |-
    ## Avant la partie

    - Pliez et collez l’urne, le dé et le pion à l’avance, pour les laisser sécher.
    - Une partie à {players} dure environ {game_minutes} minutes. Si le temps manque, divisez un grand groupe en tables de {min_players} ou plus, chacune avec son kit. On peut créer un kit pour {max_players} joueurs au plus.
    - S’il n’y a pas assez de jetons pour tout le monde, formez des duos, qui partagent vote, discours et points.
    - Lisez les projets. Certains parlent de parents de même sexe (1.5), d’asile (1.6), d’abus sur enfants (3.3), d’éducation sexuelle (5.5) et de guerre (6.5). Si vous en retirez, une pile où il ne reste qu’un projet compte comme vide.
    - Certains projets sont proches de vraies lois ou propositions de l’UE. D’autres dépassent de loin ses pouvoirs. Les lois changent : renseignez-vous sur celles qui intéressent votre groupe.

    ## Pendant la partie

    - Rappelez que plaider est un rôle. L’orateur n’a pas à croire à son projet, et l’on juge des projets, pas des personnes.
    - Expliquez les mots nouveaux avant les pronostics. On peut plaider dans toute langue commune à la table.
    - À une personne intimidée, offrez un moment de réflexion et trois questions : qu’est-ce qui ne va pas aujourd’hui ? Qui ce projet aiderait-il ? Pourquoi est-il plus urgent que l’autre ?
    - Chargez-vous du minuteur et des points, et gardez votre avis pour vous.
    - Les votes sont dévoilés au calcul des points. Si cela semble risqué dans votre groupe, laissez les votants compter leurs points en privé et ne vous donner que leur total, à la fin.
    - Après les conséquences, demandez un autre avantage ou un autre prix à payer, oublié par la carte.

    ## Questions pour la discussion

    1. Un discours vous a-t-il fait changer d’avis ? Grâce à un fait, à une histoire ou à la personne ?
    2. Qu’avez-vous ressenti en défendant un projet qui vous déplaît ?
    3. Avez-vous voté pour le meilleur projet ou pour le favori ? Les sondages ont-ils le même effet sur les vrais électeurs ?
    4. En cas d’égalité, les jetons noirs aident le premier joueur. À qui profite l’abstention dans une vraie élection ?
    5. Quel prix refuseriez-vous de payer ? Sur qui retomberait-il ?
    6. Quels projets devraient relever de l’UE, et lesquels d’un pays ou d’une commune ?
    7. Ici, un seul vote règle tout. Qui d’autre faudrait-il écouter avant qu’un projet devienne une loi ?
    8. Choisissez un projet qui vous tient à cœur. Que pourriez-vous faire à ce sujet ce mois-ci ?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Crédits et modifications

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.credits.text:
  source: |-
    *What If?* (2024) comes from the Erasmus+ project iEUElect (2023-1-PL01-KA210-YOU-000165973, euelect.com), which
    Senfineco Association led together with Dracon Rules Design Studio and Share Education. Three teams designed it:

    - **Poland:** Kamila Birus, Michał Olewicz and Karolina Pyzik.
    - **Greece:** Konstantinos Lekkas, Stefania Mavrogianni, Cristina Morar, Christos
      Papageorgopoulos and Panagiotis Zoulianitis.
    - **Romania:** Lucia Matei, Mădălina Popa, Alina Raţiu and Sorin Stoiadin.

    This is an **independent edition** with its own wording, cards and pictures. The authors, their organisations and
    the European Union have not endorsed it. Like the original, it is licensed under **CC BY-SA 4.0**
    (creativecommons.org/licenses/by-sa/4.0).

    A language model wrote the plans and this rulebook, and the categories are model-labelled. The outcomes, and the
    players in the examples, are invented. This edition has not been playtested by people.

    ## Where it departs from the original

    - All {plan_count} plans are ours, and so is every category but Equality and Inclusion. Each outcome has a gain and
      a price, where the original calls one outcome positive and the other negative.
    - Plans are drawn from the top of a face-down pile, and used ones come back when the piles run out.
    - The original’s example does not agree with its rules. We follow the rules, and give two new examples: a wrong
      prediction scores only when black tokens added a vote to the winner.
    - Speakers score on tokens of their own colour alone.
    - Voters show their remaining tokens to score. The original does not say how a secret vote is checked.
    - We split its three phases into six steps, and add the symbols on the tokens, the score sheet, the paper die, the
      naming of countries, the playing time and the notes for the facilitator.
  text: |-
    *What If?* (2024) est issu du projet Erasmus+ iEUElect (2023-1-PL01-KA210-YOU-000165973, euelect.com), mené par Senfineco Association avec Dracon Rules Design Studio et Share Education. Trois équipes l’ont conçu :

    - **Pologne :** Kamila Birus, Michał Olewicz et Karolina Pyzik.
    - **Grèce :** Konstantinos Lekkas, Stefania Mavrogianni, Cristina Morar, Christos Papageorgopoulos et Panagiotis Zoulianitis.
    - **Roumanie :** Lucia Matei, Mădălina Popa, Alina Raţiu et Sorin Stoiadin.

    Ceci est une **édition indépendante**, avec ses propres textes, cartes et images. Ni les auteurs, ni leurs organisations, ni l’Union européenne ne l’ont approuvée. Comme l’original, elle est sous licence **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Un modèle de langage a écrit les projets et ces règles, et attribué les catégories. Les conséquences et les joueurs des exemples sont inventés. Cette édition n’a pas été testée par de vrais joueurs.

    ## Ce qui change par rapport à l’original

    - Les {plan_count} projets sont les nôtres, comme toutes les catégories sauf Égalité et inclusion. Chaque conséquence a un avantage et un prix, alors que l’original en présente une comme positive et l’autre comme négative.
    - On pioche les projets sur une pile face cachée, et les projets utilisés reviennent quand les piles sont épuisées.
    - L’exemple de l’original contredit ses règles. Nous suivons les règles et donnons deux nouveaux exemples : un pronostic faux ne rapporte que si les jetons noirs ont ajouté une voix au gagnant.
    - Les orateurs ne marquent que pour les jetons de leur couleur.
    - Les votants montrent leurs jetons restants pour marquer. L’original ne dit pas comment vérifier un vote secret.
    - Nous divisons ses trois phases en six étapes et ajoutons les symboles des jetons, la feuille de score, le dé en papier, les noms de pays, la durée de jeu et les conseils d’animation.
