#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# International French. A no-break space (U+00A0) stands before : ; ? ! and inside « ».
# Players are « vous ». Roles take the generic masculine; « personne » is used where it reads well.
# The title and the proper names of real projects stay. The invented organisations are translated.
language: fr
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  case: cas
  method: méthode
  type of method: type de méthode
  reach: "(portée; locale, étendue)"
  icon: icône
  identical: identiques
  different: différentes
  pair: paire
  set: "(collection)"
  joker: joker
  board: plateau
  display: vitrine
  hand: main
  draw pile: pioche
  discard: défausse, défausser
  round: manche
  deal: "(distribuer)"
  draft: sélection
  scoring: "(décompte)"
  score sheet: feuille de score
  set overview: aide de jeu
  hashtag: hashtag
  special ability: atout
  press conference: "(conférence de presse)"
  by lottery: tiré au sort

#: On: cards (81 pieces), organisation-boards (6 pieces), score-sheet, set-overview, rulebook, printing guide
game.title:
  source: Participedia
  same: yes
  text: |-
    Participedia

#: On: rulebook
game.subtitle:
  source: Collect real stories of people taking part, and build the strongest organisation.
  text: |-
    Collectionnez des histoires vraies de participation et bâtissez l’organisation la plus forte.

#: On: rulebook
game.players:
  source: "{min_players}–{max_players}"
  same: yes
  text: |-
    {min_players}–{max_players}

#: On: rulebook
game.duration:
  source: About 60 min
  text: |-
    Environ 60 min

#: On: rulebook
game.credit:
  source: An independent edition of the game by Saskia Ruth-Lovell, Robert Lovell, Laura Junglas and Johanna Flach (Demogames). CC BY-SA 4.0.
  text: |-
    Édition indépendante du jeu de Saskia Ruth-Lovell, Robert Lovell, Laura Junglas et Johanna Flach (Demogames). CC BY-SA 4.0.

#: On: printing guide
game.bring.pencil:
  source: A pencil for the score sheet
  text: |-
    Un crayon pour la feuille de score

#: On: printing guide
game.bring.timer:
  source: A timer for the press conference
  text: |-
    Un minuteur pour la conférence de presse

#: On: rulebook, printing guide
game.components.cards.title:
  source: Cards
  text: |-
    Cartes

#: On: rulebook
game.components.cards.note:
  source: "{yellow_count} yellow, {method_count} orange, {blue_count} blue and {purple_count} purple, and the green press conference."
  text: |-
    {yellow_count, plural, one {# jaune} other {# jaunes}}, {method_count} orange, {blue_count, plural, one {# bleue} other {# bleues}}, {purple_count, plural, one {# violette} other {# violettes}} et la conférence de presse, verte.

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.title:
  source: El-Kfoor’s Village Committees
  text: |-
    El-Kfoor et ses comités villageois

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.text:
  source: Who deals with the rubbish and the drains? From 2009, committees linked villagers with their development association to work on both. Workshops and group talks made that work more open and accountable.
  text: |-
    Qui s’occupe des ordures et des égouts ? Dès 2009, des comités y ont travaillé en reliant les villageois à leur association de développement. Ateliers et débats ont accru transparence et redevabilité.

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.place:
  source: El-Minia, Egypt
  text: |-
    El-Minia, Égypte

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.title:
  source: A Vote on the Constitution
  text: |-
    Un vote sur la Constitution

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.text:
  source: There were no voter lists in 2001, so elders decided who could vote. About 97% backed a constitution for independence and several parties. Somalia opposed the vote, which brought no international recognition.
  text: |-
    En 2001, sans listes électorales, les anciens ont décidé qui votait. Environ 97 % ont approuvé une Constitution prévoyant indépendance et multipartisme. Contesté par la Somalie, ce vote n’a valu aucune reconnaissance internationale.

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.place:
  source: Somaliland
  same: yes
  text: |-
    Somaliland

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.title:
  source: Fight Pink Tax
  text: |-
    Contre la taxe rose

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.text:
  source: In 2016, campaigners had a Toronto café charge women more for coffee, and filmed the reactions. This promoted an online petition against higher prices for products sold to women.
  text: |-
    En 2016, à Toronto, des militants ont convaincu un café de faire payer les femmes plus cher, puis filmé les réactions. Le but : promouvoir une pétition en ligne contre le surcoût des produits pour femmes.

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.place:
  source: Canada and online
  text: |-
    Canada et en ligne

#: On: cards (marousi, marousi-reach)
cases.marousi.title:
  source: A Candidate Chosen by Citizens
  text: |-
    Un candidat choisi par les citoyens

#: On: cards (marousi, marousi-reach)
cases.marousi.text:
  source: "Ancient Athens filled offices by lottery. In 2006 a party borrowed the idea: 160 residents, drawn at random, weighed up six contenders and picked its candidate for mayor."
  text: |-
    L’Athènes antique tirait ses magistrats au sort. En 2006, un parti a repris l’idée : 160 habitants tirés au sort ont évalué six prétendants et choisi son candidat à la mairie.

#: On: cards (marousi, marousi-reach)
cases.marousi.place:
  source: Marousi, Greece
  text: |-
    Marousi, Grèce

#: On: cards (bologna, bologna-reach)
cases.bologna.title:
  source: Pacts with the City
  text: |-
    Des pactes avec la ville

#: On: cards (bologna, bologna-reach)
cases.bologna.text:
  source: Since 2014, residents can sign a pact with the city to care for shared places together. Hundreds of pacts followed. In 2017, over 14,000 people voted on how to spend €1 million.
  text: |-
    Depuis 2014, les habitants peuvent signer un pacte avec la ville pour entretenir ensemble des lieux publics. Il y en a eu des centaines. En 2017, plus de 14 000 personnes ont voté sur l’emploi d’un million d’euros.

#: On: cards (bologna, bologna-reach)
cases.bologna.place:
  source: Bologna, Italy
  text: |-
    Bologne, Italie

#: On: cards (black-lives-matter, black-lives-matter-reach)
cases.black-lives-matter.title:
  source: Black Lives Matter
  same: yes
  text: |-
    Black Lives Matter

#: On: cards (black-lives-matter, black-lives-matter-reach)
cases.black-lives-matter.text:
  source: It began in 2013 as a hashtag against racism and police violence, and grew with no formal leaders. In 2020, an estimated 15 to 26 million Americans joined its protests.
  text: |-
    Né en 2013 d’un hashtag contre le racisme et les violences policières, le mouvement a grandi sans chef officiel. En 2020, ses manifestations auraient réuni 15 à 26 millions d’Américains.

#: On: cards (black-lives-matter, black-lives-matter-reach)
cases.black-lives-matter.place:
  source: United States
  text: |-
    États-Unis

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.title:
  source: Students Rewrite the Dress Code
  text: |-
    Des élèves revoient le code vestimentaire

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.text:
  source: Middle-school students noticed that their dress code did not treat all genders alike. They ran their own surveys and worked through their student government. The school adopted more inclusive rules.
  text: |-
    Des collégiens ont vu que leur code vestimentaire ne traitait pas tous les genres de la même façon. Ils ont mené leurs enquêtes et saisi leur conseil d’élèves. L’école a adopté des règles plus inclusives.

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.place:
  source: San Francisco, United States
  text: |-
    San Francisco, États-Unis

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.title:
  source: Citizens’ Assembly on Democracy
  text: |-
    Assemblée citoyenne sur la démocratie

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.text:
  source: How could German democracy work better? In 2019, 160 people chosen by lottery from across the country spent two weekends on that question. They addressed their report to parliament.
  text: |-
    Comment améliorer la démocratie allemande ? En 2019, 160 personnes tirées au sort dans tout le pays y ont consacré deux week-ends. Elles ont adressé leur rapport au Parlement.

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.place:
  source: Leipzig, Germany
  text: |-
    Leipzig, Allemagne

#: On: cards (cluj, cluj-reach)
cases.cluj.title:
  source: COM’ON Cluj
  same: yes
  text: |-
    COM’ON Cluj

#: On: cards (cluj, cluj-reach)
cases.cluj.text:
  source: Any three young people with an idea could ask for city money. In 2015, 248 informal teams put forward projects. The public voted online, and the city paid for the favourites.
  text: |-
    Trois jeunes et une idée : cela suffisait pour demander de l’argent à la ville. En 2015, 248 équipes informelles ont proposé des projets. Le public a voté en ligne et la ville a financé les favoris.

#: On: cards (cluj, cluj-reach)
cases.cluj.place:
  source: Cluj-Napoca, Romania
  text: |-
    Cluj-Napoca, Roumanie

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.title:
  source: School Watchdog Clubs
  text: |-
    Clubs de veille à l’école

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.text:
  source: Is the water clean? Is the food healthy? From 2017, more than 150 students in nine schools learned to find out for themselves, with surveys and checks on toilets, meals and exercise.
  text: |-
    L’eau est-elle propre ? Les repas sont-ils sains ? Dès 2017, plus de 150 élèves de neuf écoles ont appris à le vérifier, par des enquêtes et des contrôles des toilettes, des repas et du sport.

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.place:
  source: El Recreo, Ecuador
  text: |-
    El Recreo, Équateur

#: On: cards (gana, gana-reach)
cases.gana.title:
  source: GANA Pienso
  same: yes
  text: |-
    GANA Pienso

#: On: cards (gana, gana-reach)
cases.gana.text:
  source: "In 2016 the regional government opened a website where people could speak their minds about its plans. The hard part was reach: only about three in ten residents were often online."
  text: |-
    En 2016, le gouvernement régional a ouvert un site où donner son avis sur ses projets. Le plus dur était de toucher les gens : seuls trois habitants sur dix environ étaient souvent en ligne.

#: On: cards (gana, gana-reach)
cases.gana.place:
  source: Nariño, Colombia
  text: |-
    Nariño, Colombie

#: On: cards (colle, colle-reach)
cases.colle.title:
  source: If I Were Mayor
  text: |-
    Si j’étais maire

#: On: cards (colle, colle-reach)
cases.colle.text:
  source: The town asked people aged 16 to 25 how to spend €20,000. Four weekly meetings produced five ideas, among them a weekend night bus and a culture club they would run themselves.
  text: |-
    La ville a demandé aux 16-25 ans comment dépenser 20 000 €. En quatre réunions hebdomadaires sont nées cinq idées, dont un bus de nuit le week-end et un club culturel géré par les jeunes.

#: On: cards (colle, colle-reach)
cases.colle.place:
  source: Colle di Val d’Elsa, Italy
  text: |-
    Colle di Val d’Elsa, Italie

#: On: cards (airport, airport-reach)
cases.airport.title:
  source: "Airport: Let’s Talk About It"
  text: |-
    Aéroport : parlons-en

#: On: cards (airport, airport-reach)
cases.airport.text:
  source: "A bigger airport for Florence, or a park of farmland? Three towns held five public meetings on it in 2016. Talking does not always settle things: the process ended in political disagreement."
  text: |-
    Agrandir l’aéroport de Florence ou créer un parc agricole ? Trois communes ont tenu cinq réunions publiques en 2016. Parler ne règle pas tout : le processus a fini sur un désaccord politique.

#: On: cards (airport, airport-reach)
cases.airport.place:
  source: Tuscany, Italy
  text: |-
    Toscane, Italie

#: On: cards (world-wide-views, world-wide-views-reach)
cases.world-wide-views.title:
  source: World Wide Views
  same: yes
  text: |-
    World Wide Views

#: On: cards (world-wide-views, world-wide-views-reach)
cases.world-wide-views.text:
  source: On one day in 2009, groups of about 100 ordinary people met around the globe to discuss the same twelve questions on global warming. Nine in ten called a climate deal urgent.
  text: |-
    Un même jour de 2009, dans le monde entier, des groupes d’environ 100 citoyens ont débattu des douze mêmes questions sur le réchauffement. Neuf sur dix ont jugé urgent un accord sur le climat.

#: On: cards (world-wide-views, world-wide-views-reach)
cases.world-wide-views.place:
  source: "38 countries"
  text: |-
    38 pays

#: On: cards (madrid, madrid-reach)
cases.madrid.title:
  source: Decide Madrid
  same: yes
  text: |-
    Decide Madrid

#: On: cards (madrid, madrid-reach)
cases.madrid.text:
  source: One website, opened in 2015, lets residents propose, debate and vote. In 2018 they could decide how to spend up to €100 million. Other cities have reused its free software.
  text: |-
    Sur un même site, ouvert en 2015, les habitants proposent, débattent et votent. En 2018, ils pouvaient répartir jusqu’à 100 millions d’euros. D’autres villes ont repris son logiciel libre.

#: On: cards (madrid, madrid-reach)
cases.madrid.place:
  source: Madrid, Spain
  text: |-
    Madrid, Espagne

#: On: cards (ireland, ireland-reach)
cases.ireland.title:
  source: Referendum on Abortion Law
  text: |-
    Référendum sur l’avortement

#: On: cards (ireland, ireland-reach)
cases.ireland.text:
  source: First a citizens’ assembly studied the question. Then came a referendum, in 2018. Two in three voters chose to change the constitution, so that parliament could make laws on abortion.
  text: |-
    Une assemblée citoyenne a d’abord étudié la question. Puis, au référendum de 2018, deux votants sur trois ont choisi de modifier la Constitution pour que le Parlement puisse légiférer sur l’avortement.

#: On: cards (ireland, ireland-reach)
cases.ireland.place:
  source: Ireland
  text: |-
    Irlande

#: On: cards (heyford, heyford-reach)
cases.heyford.title:
  source: Renewing Heyford Reserve
  text: |-
    Rénover le parc Heyford

#: On: cards (heyford, heyford-reach)
cases.heyford.text:
  source: Neighbours built this park in the 1960s. When it was worn out, the council thought of selling it. Instead it asked residents, shoppers and a school what they wanted, and took up most of their ideas.
  text: |-
    Des voisins ont créé ce parc dans les années 1960. Le voyant dégradé, la mairie a songé à le vendre. Elle a préféré consulter riverains, passants et écoliers, et a retenu la plupart de leurs idées.

#: On: cards (heyford, heyford-reach)
cases.heyford.place:
  source: Adelaide, Australia
  text: |-
    Adélaïde, Australie

#: On: cards (bubble, bubble-reach)
cases.bubble.title:
  source: The Vancouver Bubble
  text: |-
    La bulle de Vancouver

#: On: cards (bubble, bubble-reach)
cases.bubble.text:
  source: Designers made an inflatable room from cheap materials and set it up in public, three times, in 2018. Some 150 people came in to talk about housing prices and loneliness.
  text: |-
    Des designers ont fabriqué à peu de frais une salle gonflable, installée trois fois dans l’espace public en 2018. Quelque 150 personnes y ont parlé du prix des logements et de la solitude.

#: On: cards (bubble, bubble-reach)
cases.bubble.place:
  source: Vancouver, Canada
  same: yes
  text: |-
    Vancouver, Canada

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.title:
  source: Stories That Make a Difference
  text: |-
    Des récits qui changent les choses

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.text:
  source: What is the best way to talk about climate change? A university gave a day to that question in 2019. A panel spoke first. Then the guests led sessions of their own.
  text: |-
    Comment bien parler du changement climatique ? Une université y a consacré une journée en 2019. Après une table ronde, les invités ont animé leurs propres ateliers.

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.place:
  source: Vancouver, Canada
  same: yes
  text: |-
    Vancouver, Canada

#: On: cards (sciencewise, sciencewise-reach)
cases.sciencewise.title:
  source: Sciencewise
  same: yes
  text: |-
    Sciencewise

#: On: cards (sciencewise, sciencewise-reach)
cases.sciencewise.text:
  source: Who should have a voice in science? From 2004, this government programme helped to pay for public dialogues on hard choices, such as stem cells, DNA databases and engineering the climate.
  text: |-
    Qui a son mot à dire en science ? Dès 2004, ce programme d’État a cofinancé des dialogues publics sur des choix difficiles : cellules souches, fichiers d’ADN ou modification du climat.

#: On: cards (sciencewise, sciencewise-reach)
cases.sciencewise.place:
  source: United Kingdom
  text: |-
    Royaume-Uni

#: On: cards (heart-to-heart, heart-to-heart-reach)
cases.heart-to-heart.title:
  source: Heart to Heart
  same: yes
  text: |-
    Heart to Heart

#: On: cards (heart-to-heart, heart-to-heart-reach)
cases.heart-to-heart.text:
  source: They live minutes apart and rarely meet. Ten Jewish and ten Palestinian teenagers from Israel share cabins and canoes at a Canadian summer camp, and talk about identity, history and power.
  text: |-
    Ils sont voisins, mais se croisent peu. Vingt adolescents d’Israël, dix juifs et dix palestiniens, partagent cabanes et canoës dans un camp d’été canadien, et parlent d’identité, d’histoire et de pouvoir.

#: On: cards (heart-to-heart, heart-to-heart-reach)
cases.heart-to-heart.place:
  source: Israel and Canada
  text: |-
    Israël et Canada

#: On: cards (risky-business, risky-business-reach)
cases.risky-business.title:
  source: Risky Business
  same: yes
  text: |-
    Risky Business

#: On: cards (risky-business, risky-business-reach)
cases.risky-business.text:
  source: The lesson began with a play. From 2005, audiences aged 14 to 19 watched live theatre about climate risk. Then they discussed policy, evidence and uncertainty.
  text: |-
    La leçon commençait au théâtre. Dès 2005, des jeunes de 14 à 19 ans ont vu une pièce sur le risque climatique, puis débattu des politiques, des preuves et de l’incertitude.

#: On: cards (risky-business, risky-business-reach)
cases.risky-business.place:
  source: United Kingdom
  text: |-
    Royaume-Uni

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.title:
  source: The First People’s Budget
  text: |-
    Le premier budget participatif

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.text:
  source: From 1989, residents met every year to set the city’s investments, so that poorer districts would get more. Porto Alegre later suspended the process, but over 2,700 governments took up the idea.
  text: |-
    Dès 1989, les habitants ont fixé chaque année les investissements de la ville, pour mieux doter les quartiers pauvres. Porto Alegre a ensuite suspendu le processus, mais plus de 2 700 collectivités ont repris l’idée.

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.place:
  source: Porto Alegre, Brazil
  text: |-
    Porto Alegre, Brésil

#: On: cards (wenling, wenling-reach)
cases.wenling.title:
  source: A Township Sets Its Priorities
  text: |-
    Un bourg fixe ses priorités

#: On: cards (wenling, wenling-reach)
cases.wenling.text:
  source: Which building projects should get the money? In 2005, Zeguo township tried an experiment. Residents discussed the options together, then gave their views in a survey.
  text: |-
    Quels chantiers faut-il financer ? En 2005, le bourg de Zeguo a tenté une expérience. Les habitants ont discuté ensemble des options, puis donné leur avis dans un sondage.

#: On: cards (wenling, wenling-reach)
cases.wenling.place:
  source: Wenling, China
  text: |-
    Wenling, Chine

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.title:
  source: The Shin-Kori Reactors
  text: |-
    Les réacteurs de Shin-Kori

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.text:
  source: Finish two nuclear reactors, or stop building them? In 2017, 471 citizens, picked at random to mirror the country, studied the choice for a month. Their advice went to the prime minister.
  text: |-
    Achever deux réacteurs nucléaires ou arrêter le chantier ? En 2017, 471 citoyens tirés au sort, à l’image du pays, ont étudié la question pendant un mois. Leur avis a été remis au Premier ministre.

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.place:
  source: South Korea
  text: |-
    Corée du Sud

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.title:
  source: vTaiwan and Uber
  text: |-
    vTaiwan et Uber

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.text:
  source: In 2015, over 4,000 people discussed taxi apps online, and software showed where they agreed. Taxi drivers, Uber and ministries then met on a live stream. The new rules followed those points.
  text: |-
    En 2015, plus de 4 000 internautes ont débattu des applis de taxi ; un logiciel montrait leurs points d’accord. Taxis, Uber et ministères ont ensuite discuté en direct sur le web. Les nouvelles règles ont repris ces points.

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.place:
  source: Taiwan
  text: |-
    Taïwan

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.title:
  source: Jan Sunwai Hearings
  text: |-
    Les audiences Jan Sunwai

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.text:
  source: From 1994, a union of farmers and workers checked the bills and wage lists of public works in front of everyone, and exposed fraud. Laws on the right to information followed.
  text: |-
    Dès 1994, un syndicat de paysans et d’ouvriers a vérifié en public les factures et les listes de paie des chantiers de l’État, et révélé des fraudes. Des lois sur le droit à l’information ont suivi.

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.place:
  source: Rajasthan, India
  text: |-
    Rajasthan, Inde

#: On: cards (u-report, u-report-reach)
cases.u-report.title:
  source: U-Report
  same: yes
  text: |-
    U-Report

#: On: cards (u-report, u-report-reach)
cases.u-report.text:
  source: Every week, young people answer a poll by free text message. By 2013, this UNICEF project had 250,000 members, aged 24 on average. Their answers went to the media and to parliament.
  text: |-
    Chaque semaine, des jeunes répondent à un sondage par SMS gratuit. En 2013, ce projet de l’UNICEF avait 250 000 membres, de 24 ans en moyenne. Leurs réponses allaient aux médias et au Parlement.

#: On: cards (u-report, u-report-reach)
cases.u-report.place:
  source: Uganda
  text: |-
    Ouganda

#: On: cards (malawi, malawi-reach)
cases.malawi.title:
  source: Scoring the Clinic
  text: |-
    Noter le dispensaire

#: On: cards (malawi, malawi-reach)
cases.malawi.text:
  source: Villagers rate their health service. So do its staff. Then they meet and compare. In a trial of this method, pregnant women got more home visits, and all 13 local scores improved.
  text: |-
    Villageois et personnel notent leur service de santé, puis se réunissent pour comparer. Lors d’un essai de la méthode, les femmes enceintes ont reçu plus de visites à domicile et les 13 notes locales ont progressé.

#: On: cards (malawi, malawi-reach)
cases.malawi.place:
  source: Ntcheu, Malawi
  same: yes
  text: |-
    Ntcheu, Malawi

#: On: cards (right2water, right2water-reach)
cases.right2water.title:
  source: Right2Water
  same: yes
  text: |-
    Right2Water

#: On: cards (right2water, right2water-reach)
cases.right2water.text:
  source: Over 1.8 million people signed to say that water is a human right. It was the first European Citizens’ Initiative to succeed, and in 2020 the EU revised its drinking water law.
  text: |-
    Plus de 1,8 million de signataires ont affirmé que l’eau est un droit humain. Ce fut la première initiative citoyenne européenne à aboutir. En 2020, l’UE a révisé sa directive sur l’eau potable.

#: On: cards (right2water, right2water-reach)
cases.right2water.place:
  source: European Union
  text: |-
    Union européenne

#: On: cards (social-media)
methods.social-media.title:
  source: Social Media
  text: |-
    Réseaux sociaux

#: On: cards (social-media)
methods.social-media.text:
  source: People use it to share news and to organise protests, as in the Arab Spring. But online too, the same few voices often get most of the attention.
  text: |-
    On y partage des nouvelles et on y organise des manifestations, comme au Printemps arabe. Mais en ligne aussi, les mêmes voix captent souvent l’essentiel de l’attention.

#: On: cards (protest)
methods.protest.title:
  source: Protest
  text: |-
    Protestation

#: On: cards (protest)
methods.protest.text:
  source: It can be one person speaking out, or a crowd that fills the streets. Both try to move opinion or policy. Kept up peacefully over time, protest becomes civil resistance.
  text: |-
    Une personne qui élève la voix ou une foule qui emplit les rues : toutes deux veulent changer l’opinion ou la politique. Pacifique et durable, la protestation devient résistance civile.

#: On: cards (participatory-budgeting)
methods.participatory-budgeting.title:
  source: Participatory Budgeting
  text: |-
    Budget participatif

#: On: cards (participatory-budgeting)
methods.participatory-budgeting.text:
  source: It is public money, so let the public help to spend it. Residents work through the budget year with councillors and officials. Poorer, less-heard groups are meant to have a seat.
  text: |-
    L’argent est public : au public d’aider à le dépenser ! Les habitants élaborent le budget avec élus et agents. Les groupes pauvres ou peu écoutés sont censés y avoir leur place.

#: On: cards (town-hall)
methods.town-hall.title:
  source: Town Hall Meeting
  text: |-
    Réunion publique

#: On: cards (town-hall)
methods.town-hall.text:
  source: Officials stand up, residents ask the questions, and a moderator keeps order. The custom goes back centuries in New England and Latin America. Today the audience seldom gets to decide.
  text: |-
    Les responsables font face aux questions des habitants, un modérateur veille à l’ordre. L’usage est séculaire en Nouvelle-Angleterre et en Amérique latine. Aujourd’hui, la salle décide rarement.

#: On: cards (asset-based)
methods.asset-based.title:
  source: Asset-Based Development
  text: |-
    Développement par les ressources locales

#: On: cards (asset-based)
methods.asset-based.text:
  source: Do not start with what a neighbourhood lacks. Start with what it has. Collect stories, map the skills, clubs and institutions already there, then bring them together to act.
  text: |-
    Ne partez pas de ce qui manque au quartier, mais de ce qu’il a. Recueillez des récits, recensez talents, associations et institutions, puis réunissez-les pour agir.

#: On: cards (wisdom-council)
methods.wisdom-council.title:
  source: Wisdom Council
  text: |-
    Conseil de sagesse

#: On: cards (wisdom-council)
methods.wisdom-council.text:
  source: Twelve citizens, chosen by lottery, get two days and no agenda. With a facilitator, they choose their own topic and look for their own solutions. Vorarlberg in Austria has adapted the method.
  text: |-
    Douze citoyens tirés au sort, deux jours, aucun ordre du jour. Avec un animateur, ils choisissent leur sujet et cherchent leurs solutions. Le Vorarlberg, en Autriche, a adapté la méthode.

#: On: cards (citizens-assembly)
methods.citizens-assembly.title:
  source: Citizens’ Assembly
  text: |-
    Assemblée citoyenne

#: On: cards (citizens-assembly)
methods.citizens-assembly.text:
  source: A lottery picks a group that looks like the whole population. Its members learn, listen, weigh the arguments and make recommendations. British Columbia held the first one, in 2004.
  text: |-
    On tire au sort un groupe à l’image de la population. Ses membres s’informent, écoutent, pèsent les arguments et font des recommandations. La première a siégé en 2004, en Colombie-Britannique.

#: On: cards (focus-group)
methods.focus-group.title:
  source: Focus Group
  text: |-
    Groupe de discussion

#: On: cards (focus-group)
methods.focus-group.text:
  source: A moderator asks 8 to 15 people what they think of a product or a policy, and why. You learn a lot about those few, but they cannot speak for everyone.
  text: |-
    Un modérateur réunit 8 à 15 personnes et demande ce qu’elles pensent d’un produit ou d’une politique, et pourquoi. On apprend beaucoup sur elles, mais elles ne parlent pas pour tous.

#: On: cards (referendum)
methods.referendum.title:
  source: Referendum
  text: |-
    Référendum

#: On: cards (referendum)
methods.referendum.text:
  source: This time the ballot paper holds a question, not candidates. Often the only answers are yes and no. In some countries the result is binding; in others it is advice.
  text: |-
    Cette fois, le bulletin porte une question, pas des candidats. Souvent, on ne répond que par oui ou non. Selon les pays, le résultat s’impose ou n’est qu’un avis.

#: On: cards (citizens-initiative)
methods.citizens-initiative.title:
  source: European Citizens’ Initiative
  text: |-
    Initiative citoyenne européenne

#: On: cards (citizens-initiative)
methods.citizens-initiative.text:
  source: Gather a million signatures in twelve months, with enough from seven EU countries, and you can ask the European Commission for a law. It does not have to say yes.
  text: |-
    Réunissez un million de signatures en douze mois, avec un minimum dans sept pays de l’UE, et vous pourrez demander une loi à la Commission européenne. Elle n’est pas tenue d’accepter.

#: On: cards (social-audit)
methods.social-audit.title:
  source: Social Audit
  text: |-
    Audit social

#: On: cards (social-audit)
methods.social-audit.text:
  source: Did the programme deliver what it promised? Citizens gather the evidence from homes and offices. Then they bring their findings back to the community and plan what to do.
  text: |-
    Le programme a-t-il tenu ses promesses ? Des citoyens réunissent des preuves dans les foyers et les bureaux. Puis ils présentent leurs constats à la communauté et préparent la suite.

#: On: cards (scorecards)
methods.scorecards.title:
  source: Community Scorecards
  text: |-
    Notation communautaire

#: On: cards (scorecards)
methods.scorecards.text:
  source: The people who use a school, a clinic or a toilet block give it marks, first in small groups. Next they go through the marks face to face with those who run it.
  text: |-
    Les usagers d’une école, d’un dispensaire ou de latrines leur donnent des notes, d’abord en petits groupes. Puis ils en discutent face à face avec les responsables.

#: On: cards (civic-education)
methods.civic-education.title:
  source: Civic Education
  text: |-
    Éducation civique

#: On: cards (civic-education)
methods.civic-education.text:
  source: Nobody is born knowing how to govern. We learn it all our lives, at school, at work and in our street. It is always worth asking who wrote the lessons.
  text: |-
    Personne ne naît en sachant gouverner. On l’apprend toute sa vie, à l’école, au travail, dans sa rue. Il est toujours bon de demander qui a écrit les leçons.

#: On: cards (gamification)
methods.gamification.title:
  source: Gamification
  text: |-
    Ludification

#: On: cards (gamification)
methods.gamification.text:
  source: Borrow the tools of games for serious things, and people learn by doing. First explain the rules, then play, then talk about what happened. You are trying it right now.
  text: |-
    Mettez les outils du jeu au service de sujets sérieux, et l’on apprend en faisant. On explique les règles, on joue, puis on en parle. C’est ce que vous faites en ce moment.

#: On: cards (world-cafe)
methods.world-cafe.title:
  source: The World Café
  text: |-
    Le World Café

#: On: cards (world-cafe)
methods.world-cafe.text:
  source: Four or five people talk at each table. After twenty minutes or so, all move on, except the host, who tells the next guests the best ideas so far.
  text: |-
    On discute à quatre ou cinq par table. Après vingt minutes environ, tout le monde change de table, sauf l’hôte, qui résume les meilleures idées aux suivants.

#: On: cards (conversation-cafe)
methods.conversation-cafe.title:
  source: Conversation Café
  text: |-
    Café-conversation

#: On: cards (conversation-cafe)
methods.conversation-cafe.text:
  source: "Up to ten people pass an object around. Whoever holds it may speak, or stay silent. Nobody is there to win: the aim is to understand. It started in Seattle in 2001."
  text: |-
    Jusqu’à dix personnes se passent un objet. Qui le tient peut parler ou se taire. Le but n’est pas de gagner, mais de comprendre. L’idée est née à Seattle en 2001.

#: On: cards (participatory-arts)
methods.participatory-arts.title:
  source: Participatory Arts
  text: |-
    Arts participatifs

#: On: cards (participatory-arts)
methods.participatory-arts.text:
  source: The audience helps to make the artwork, and starts talking along the way. In the Inside Out project, for example, people put portraits of themselves up in the street.
  text: |-
    Le public aide à créer l’œuvre et, ce faisant, se met à parler. Dans le projet Inside Out, par exemple, des gens affichent leur portrait dans la rue.

#: On: cards (photovoice)
methods.photovoice.title:
  source: Photovoice
  text: |-
    Photovoix

#: On: cards (photovoice)
methods.photovoice.text:
  source: People with little power photograph their own lives, then invite decision-makers to the exhibition. Rural women in Yunnan, China, were the first to take up the cameras, in 1992.
  text: |-
    Des gens qui ont peu de pouvoir photographient leur vie, puis invitent les décideurs à l’exposition. Des villageoises du Yunnan, en Chine, ont ouvert la voie en 1992.

#: On: cards (deliberative-polling)
methods.deliberative-polling.title:
  source: Deliberative Polling
  text: |-
    Sondage délibératif

#: On: cards (deliberative-polling)
methods.deliberative-polling.text:
  source: What would the public think if it had time to think? Survey a random sample, give them balanced facts and a chance to discuss, then survey them again. See what moved.
  text: |-
    Que penserait le public s’il avait le temps de réfléchir ? Sondez un groupe tiré au sort, informez-le sans parti pris, laissez-le débattre, puis sondez-le de nouveau. Voyez ce qui a changé.

#: On: cards (forum-theatre)
methods.forum-theatre.title:
  source: Forum Theatre
  text: |-
    Théâtre-forum

#: On: cards (forum-theatre)
methods.forum-theatre.text:
  source: Actors show a local problem and leave it unsolved. Anyone watching may stop the play, step on stage and try another way. Augusto Boal’s method has reached over 70 countries.
  text: |-
    Des acteurs jouent un problème local sans le résoudre. Tout spectateur peut arrêter la pièce, monter sur scène et essayer autre chose. La méthode d’Augusto Boal a gagné plus de 70 pays.

#: On: cards (press-conference)
press.press-conference.title:
  source: Press Conference
  text: |-
    Conférence de presse

#: On: cards (press-conference)
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
press.press-conference.text:
  source: Before the last scoring, present your organisation and its cards in {press_minutes, plural, one {# minute} other {# minutes}}. The table awards this card to the best speaker. Use it as one more yellow, blue or purple icon, or as **{joker_points}** orange points.
  text: |-
    Avant le dernier décompte, présentez votre organisation et ses cartes en {press_minutes, plural, one {# minute} other {# minutes}}. La table remet cette carte au meilleur orateur. Elle vaut une icône jaune, bleue ou violette de plus, ou {joker_points, plural, one {**#** point} other {**#** points}} orange.

#: On: rulebook, printing guide
game.components.organisation-boards.title:
  source: Organisation boards
  text: |-
    Plateaux d’organisation

#: On: rulebook
game.components.organisation-boards.note:
  source: Hashtags on one side, a special ability on the other.
  text: |-
    Les hashtags d’un côté, un atout de l’autre.

#: On: organisation-boards (next-voice), rulebook
organisations.next-voice.title:
  source: Next Voice
  text: |-
    Voix de demain

#: On: organisation-boards (next-voice)
organisations.next-voice.text:
  source: Young campaigners who turn a group chat into a movement. No decision about us without us!
  text: |-
    De jeunes militants qui font d’un groupe de messagerie un mouvement. Rien sur nous sans nous !

#: On: organisation-boards (next-voice)
organisations.next-voice.ability_title:
  source: Going viral
  text: |-
    Effet viral

#: On: organisation-boards (next-voice), rulebook
organisations.next-voice.ability:
  source: Your largest group of **identical** yellow icons counts as **{ability_jokers}** larger. This does not help your different icons.
  text: |-
    Votre plus grand groupe d’icônes jaunes **identiques** en compte **{ability_jokers}** de plus. Sans effet sur vos icônes différentes.

#: On: organisation-boards (clear-air), rulebook
organisations.clear-air.title:
  source: Clear Air Circle
  text: |-
    Cercle Air pur

#: On: organisation-boards (clear-air)
organisations.clear-air.text:
  source: Nurses, gardeners and parents who get people talking about what we breathe, drink and eat.
  text: |-
    Des soignants, des jardiniers et des parents qui font parler de ce que nous respirons, buvons et mangeons.

#: On: organisation-boards (clear-air)
organisations.clear-air.ability_title:
  source: Many roots
  text: |-
    Racines multiples

#: On: organisation-boards (clear-air), rulebook
organisations.clear-air.ability:
  source: You have [talk] and [graduate-cap], for your **different** icons only. Each type still counts once.
  text: |-
    Vous avez [talk] et [graduate-cap], pour vos icônes **différentes** seulement. Chaque type ne compte toujours qu’une fois.

#: On: organisation-boards (open-ledger), rulebook
organisations.open-ledger.title:
  source: Open Ledger
  text: |-
    Comptes ouverts

#: On: organisation-boards (open-ledger)
organisations.open-ledger.text:
  source: Careful volunteers who read public accounts, line by line, and tell their town where the money went.
  text: |-
    Des bénévoles attentifs qui lisent les comptes publics ligne à ligne et disent à leur ville où est passé l’argent.

#: On: organisation-boards (open-ledger)
organisations.open-ledger.ability_title:
  source: A trusted name
  text: |-
    Bonne réputation

#: On: organisation-boards (open-ledger), rulebook
organisations.open-ledger.ability:
  source: Score **{ability_points}** extra points in every round. Write them in the orange row.
  text: |-
    Marquez {ability_points, plural, one {**#** point} other {**#** points}} de plus à chaque manche, à noter sur la ligne orange.

#: On: organisation-boards (beehive-lab), rulebook
organisations.beehive-lab.title:
  source: Beehive Lab
  text: |-
    Labo La Ruche

#: On: organisation-boards (beehive-lab)
organisations.beehive-lab.text:
  source: Coders and scientists who build online spaces where thousands can think about the planet together.
  text: |-
    Des informaticiens et des scientifiques qui créent des espaces en ligne où des milliers de gens pensent ensemble l’avenir de la planète.

#: On: organisation-boards (beehive-lab)
organisations.beehive-lab.ability_title:
  source: A wide network
  text: |-
    Vaste réseau

#: On: organisation-boards (beehive-lab), rulebook
organisations.beehive-lab.ability:
  source: Add **{ability_regional}** to your total of [regional] icons, even if you have no purple cards.
  text: |-
    Ajoutez **{ability_regional}** à votre total d’icônes [regional], même sans carte violette.

#: On: organisation-boards (fair-start), rulebook
organisations.fair-start.title:
  source: Fair Start
  text: |-
    Bon Départ

#: On: organisation-boards (fair-start)
organisations.fair-start.text:
  source: Teachers and lawyers who help children to learn their rights, and to claim a healthy childhood.
  text: |-
    Des enseignants et des juristes qui aident les enfants à connaître leurs droits et à réclamer une enfance en bonne santé.

#: On: organisation-boards (fair-start)
organisations.fair-start.ability_title:
  source: Born teachers
  text: |-
    Pédagogues nés

#: On: organisation-boards (fair-start), rulebook
organisations.fair-start.ability:
  source: You have one [graduate-cap] icon. It counts for **both** yellow scores, identical and different.
  text: |-
    Vous avez une icône [graduate-cap]. Elle compte pour les **deux** scores jaunes : identiques et différentes.

#: On: organisation-boards (our-corner), rulebook
organisations.our-corner.title:
  source: Our Corner
  text: |-
    Notre Quartier

#: On: organisation-boards (our-corner)
organisations.our-corner.text:
  source: Neighbours of all ages who knock on every door, so that local money follows local ideas.
  text: |-
    Des voisins de tous âges qui frappent à chaque porte pour que l’argent local serve les idées locales.

#: On: organisation-boards (our-corner)
organisations.our-corner.ability_title:
  source: Home ground
  text: |-
    Ancrage local

#: On: organisation-boards (our-corner), rulebook
organisations.our-corner.ability:
  source: Add **{ability_local}** to your total of [local] icons, even if you have no blue cards.
  text: |-
    Ajoutez **{ability_local}** à votre total d’icônes [local], même sans carte bleue.

#: On: score-sheet, rulebook, printing guide
game.components.score-sheet.title:
  source: Score sheet
  text: |-
    Feuille de score

#: On: rulebook
game.components.score-sheet.note:
  source: Print a new one for each game.
  text: |-
    À réimprimer pour chaque partie.

#: On: set-overview, rulebook, printing guide
game.components.set-overview.title:
  source: Set overview
  text: |-
    Aide de jeu

#: On: rulebook
game.components.set-overview.note:
  source: How every colour scores. Keep it where all can see it.
  text: |-
    Ce que rapporte chaque couleur. Gardez-la bien en vue.

#: On: cards (30 pieces), set-overview, rulebook
sets.yellow.title:
  source: Yellow
  text: |-
    Jaune

#: On: set-overview, rulebook
sets.yellow.text:
  source: "Look at the top left icon of each yellow card. You get two scores: one for your largest group of **identical** icons, and one for how many **different** icons you have."
  text: |-
    Regardez l’icône en haut à gauche de chaque carte jaune. Vous marquez deux fois : pour votre plus grand groupe d’icônes **identiques**, et pour votre nombre d’icônes **différentes**.

#: On: set-overview, rulebook
sets.yellow.heading:
  source: Types of method
  text: |-
    Types de méthode

#: On: cards (20 pieces), set-overview, rulebook
sets.orange.title:
  source: Orange
  same: yes
  text: |-
    Orange

#: On: set-overview, rulebook
sets.orange.text:
  source: Add up the points on your orange cards.
  text: |-
    Additionnez les points de vos cartes orange.

#: On: set-overview, rulebook
sets.orange.heading:
  source: Methods
  text: |-
    Méthodes

#: On: cards (13 pieces), set-overview, rulebook
sets.blue.title:
  source: Blue
  text: |-
    Bleu

#: On: set-overview, rulebook
sets.blue.text:
  source: Count your [local] icons. Compare with your left neighbour, then with your right. A tie scores nothing.
  text: |-
    Comptez vos icônes [local]. Comparez avec votre voisin de gauche, puis de droite. Une égalité ne rapporte rien.

#: On: set-overview, rulebook
sets.blue.heading:
  source: Local reach
  text: |-
    Portée locale

#: On: cards (17 pieces), set-overview, rulebook
sets.purple.title:
  source: Purple
  text: |-
    Violet

#: On: set-overview, rulebook
sets.purple.text:
  source: Count your [regional] icons. Who has the most? If two players tie for first, both are first and the next is third. No icons, no points.
  text: |-
    Comptez vos icônes [regional]. Qui en a le plus ? Deux ex æquo en tête sont tous deux premiers ; le suivant est troisième. Pas d’icône, pas de points.

#: On: set-overview, rulebook
sets.purple.heading:
  source: Wider reach
  text: |-
    Portée étendue

#: On: cards (press-conference), set-overview, rulebook
sets.green.title:
  source: Green
  text: |-
    Vert

#: On: set-overview, rulebook
sets.green.text:
  source: "A joker for the last round: one more yellow, blue or purple icon, or **{joker_points}** orange points."
  text: |-
    Un joker pour la dernière manche : une icône jaune, bleue ou violette de plus, ou {joker_points, plural, one {**#** point} other {**#** points}} orange.

#: On: cards (press-conference), set-overview, rulebook
sets.green.heading:
  source: Press conference
  text: |-
    Conférence de presse

#: On: cards (5 pieces), set-overview, rulebook
types.deliberation.title:
  source: Deliberation
  text: |-
    Délibération

#: On: rulebook
types.deliberation.text:
  source: People weigh the arguments together before they judge.
  text: |-
    On pèse ensemble les arguments avant de juger.

#: On: cards (dress-code, el-recreo, heart-to-heart), set-overview, rulebook
types.education.title:
  source: Learning by doing
  text: |-
    Apprendre en faisant

#: On: rulebook
types.education.text:
  source: People practise taking part, often at school.
  text: |-
    On s’exerce à participer, souvent à l’école.

#: On: cards (somaliland, ireland, right2water), set-overview, rulebook
types.direct.title:
  source: Direct democracy
  text: |-
    Démocratie directe

#: On: rulebook
types.direct.text:
  source: People vote or sign on the issue itself.
  text: |-
    On vote ou on signe sur la question elle-même.

#: On: cards (sciencewise, jan-sunwai, malawi), set-overview, rulebook
types.oversight.title:
  source: Oversight
  text: |-
    Contrôle citoyen

#: On: rulebook
types.oversight.text:
  source: People check the work of those in power.
  text: |-
    On vérifie le travail de ceux qui ont le pouvoir.

#: On: cards (5 pieces), set-overview, rulebook
types.organising.title:
  source: Community organising
  text: |-
    Action collective

#: On: rulebook
types.organising.text:
  source: People join forces for a shared goal.
  text: |-
    On s’unit pour un but commun.

#: On: cards (4 pieces), set-overview, rulebook
types.conversation.title:
  source: Informal conversation
  text: |-
    Échange informel

#: On: rulebook
types.conversation.text:
  source: People meet to talk, with few rules.
  text: |-
    On se réunit pour parler, avec peu de règles.

#: On: cards (bubble, risky-business), set-overview, rulebook
types.arts.title:
  source: Participatory arts
  text: |-
    Arts participatifs

#: On: rulebook
types.arts.text:
  source: Making art together starts the discussion.
  text: |-
    Créer ensemble lance la discussion.

#: On: cards (5 pieces), set-overview, rulebook
types.budgeting.title:
  source: Public budgeting
  text: |-
    Budget public

#: On: rulebook
types.budgeting.text:
  source: People decide how public money is spent.
  text: |-
    On décide comment dépenser l’argent public.

#: On: cards (18 pieces), organisation-boards (next-voice, fair-start, our-corner)
hashtags.youth.title:
  source: youth
  text: |-
    jeunesse

#: On: cards (13 pieces), organisation-boards (clear-air, beehive-lab)
hashtags.environment.title:
  source: environment
  text: |-
    écologie

#: On: cards (20 pieces), organisation-boards (next-voice, fair-start)
hashtags.rights.title:
  source: rights
  text: |-
    droits

#: On: cards (15 pieces), organisation-boards (next-voice, beehive-lab)
hashtags.digital.title:
  source: digital
  text: |-
    numérique

#: On: cards (13 pieces), organisation-boards (open-ledger, our-corner)
hashtags.budget.title:
  source: budget
  same: yes
  text: |-
    budget

#: On: cards (22 pieces), organisation-boards (open-ledger, our-corner)
hashtags.community.title:
  source: community
  text: |-
    communauté

#: On: cards (15 pieces), organisation-boards (clear-air, fair-start)
hashtags.health.title:
  source: health
  text: |-
    santé

#: On: cards (18 pieces), organisation-boards (open-ledger)
hashtags.accountability.title:
  source: accountability
  text: |-
    redevabilité

#: On: cards (26 pieces), organisation-boards (clear-air, beehive-lab)
hashtags.dialogue.title:
  source: dialogue
  same: yes
  text: |-
    dialogue

#: On: cards (5 pieces)
reaches.site.title:
  source: One place
  text: |-
    Un seul lieu

#: On: cards (4 pieces)
reaches.town.title:
  source: A town or district
  text: |-
    Commune ou district

#: On: cards (4 pieces)
reaches.city.title:
  source: A whole city
  text: |-
    Toute une ville

#: On: cards (4 pieces)
reaches.region.title:
  source: A region
  text: |-
    Une région

#: On: cards (9 pieces)
reaches.country.title:
  source: A whole society
  text: |-
    Toute une société

#: On: cards (pink-tax-reach, heart-to-heart-reach)
reaches.abroad.title:
  source: Across a border
  text: |-
    D’un pays à l’autre

#: On: cards (world-wide-views-reach, right2water-reach)
reaches.world.title:
  source: Many countries
  text: |-
    De nombreux pays

#: On: cards (20 pieces)
labels.method:
  source: Method
  text: |-
    Méthode

#: On: cards (60 pieces)
labels.pair_tag:
  source: pair +{pair}
  text: |-
    paire +{pair}

#: On: cards (20 pieces)
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.points_n:
  source: "{n, plural, one {# point} other {# points}}"
  same: yes
  text: |-
    {n, plural, one {# point} other {# points}}

#: On: cards (press-conference)
labels.joker:
  source: Joker
  same: yes
  text: |-
    Joker

#: On: organisation-boards (6 pieces)
labels.your_hashtags:
  source: Your hashtags
  text: |-
    Vos hashtags

#: On: organisation-boards (6 pieces)
labels.hashtag_rule:
  source: Look for these on the cards. Before scoring, count them in your display.
  text: |-
    Cherchez-les sur les cartes. Avant le décompte, comptez-les dans votre vitrine.

#: On: organisation-boards (6 pieces)
labels.your_ability:
  source: Your special ability
  text: |-
    Votre atout

#: On: organisation-boards (6 pieces)
labels.each_round:
  source: Each of the {rounds} rounds
  text: |-
    {rounds, plural, one {Une seule manche} other {À chacune des # manches}}

#: On: organisation-boards (6 pieces), rulebook
#: Deal, Draft, Hashtags, Press conference and Score name the steps of a round.
labels.deal:
  source: Deal
  text: |-
    Distribution

#: On: organisation-boards (6 pieces), rulebook
labels.deal_text:
  source: Everyone gets a new hand.
  text: |-
    Chacun reçoit une nouvelle main.

#: On: organisation-boards (6 pieces), rulebook
labels.draft:
  source: Draft
  text: |-
    Sélection

#: On: organisation-boards (6 pieces), rulebook
labels.draft_text:
  source: Choose a card, pass the rest, reveal. Repeat, and discard the last card.
  text: |-
    Choisissez une carte, passez le reste, révélez. Répétez, et défaussez la dernière carte.

#: On: organisation-boards (6 pieces), rulebook
labels.hashtag_check:
  source: Hashtags
  same: yes
  text: |-
    Hashtags

#: On: organisation-boards (6 pieces), rulebook
labels.hashtag_check_text:
  source: The player with the fewest matches discards a card.
  text: |-
    Qui en a le moins défausse une carte.

#: On: organisation-boards (6 pieces), rulebook
labels.press:
  source: Press conference
  text: |-
    Conférence de presse

#: On: organisation-boards (6 pieces), rulebook
labels.press_text:
  source: In the last round only.
  text: |-
    À la dernière manche seulement.

#: On: organisation-boards (6 pieces), rulebook
labels.score:
  source: Score
  text: |-
    Décompte

#: On: organisation-boards (6 pieces), rulebook
labels.score_text:
  source: Score your whole display, and keep it.
  text: |-
    Comptez toute votre vitrine, et gardez-la.

#: On: organisation-boards (6 pieces), rulebook
labels.pass_left:
  source: "Round {n}: pass left"
  text: |-
    Manche {n} : à gauche

#: On: organisation-boards (6 pieces), rulebook
labels.pass_right:
  source: "Round {n}: pass right"
  text: |-
    Manche {n} : à droite

#: On: organisation-boards (6 pieces)
labels.card_space:
  source: Your chosen card
  text: |-
    Carte choisie

#: On: organisation-boards (6 pieces)
labels.card_space_note:
  source: Face down, until everyone has chosen
  text: |-
    Face cachée, jusqu’à ce que tous aient choisi

#: On: organisation-boards (6 pieces), rulebook
labels.players:
  source: Players
  text: |-
    Joueurs

#: On: organisation-boards (6 pieces), rulebook
labels.cards_each:
  source: Cards each
  text: |-
    Cartes par joueur

#: On: score-sheet
labels.name:
  source: Name
  text: |-
    Nom

#: On: score-sheet, set-overview, rulebook
labels.round:
  source: Round
  text: |-
    Manche

#: On: set-overview, rulebook
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
labels.cards_n:
  source: "{n, plural, one {# card} other {# cards}}"
  text: |-
    {n, plural, one {# carte} other {# cartes}}

#: On: score-sheet
#: {wins} is a list such as 5 / 10 / 15. {loss} has its minus sign already.
labels.neighbour_hint:
  source: "More: {wins}. Fewer: {loss}."
  text: |-
    Plus : {wins}. Moins : {loss}.

#: On: score-sheet, set-overview, rulebook
labels.identical:
  source: Identical icons
  text: |-
    Icônes identiques

#: On: score-sheet, set-overview, rulebook
labels.different:
  source: Different icons
  text: |-
    Icônes différentes

#: On: score-sheet
labels.method_points:
  source: Method points
  text: |-
    Points de méthode

#: On: score-sheet
labels.left_neighbour:
  source: Left neighbour
  text: |-
    Voisin de gauche

#: On: score-sheet
labels.right_neighbour:
  source: Right neighbour
  text: |-
    Voisin de droite

#: On: score-sheet
labels.regional_rank:
  source: Wider reach
  text: |-
    Portée étendue

#: On: score-sheet, set-overview, rulebook
labels.pairs:
  source: Case pairs
  text: |-
    Paires de cas

#: On: score-sheet
labels.subtotal:
  source: Round total
  text: |-
    Total de la manche

#: On: score-sheet
labels.total:
  source: Game total
  text: |-
    Total de la partie

#: On: set-overview, rulebook
labels.points:
  source: Points
  same: yes
  text: |-
    Points

#: On: set-overview, rulebook
labels.or_more:
  source: "{n}+"
  same: yes
  text: |-
    {n}+

#: On: set-overview, rulebook
labels.more_icons:
  source: You have more
  text: |-
    Vous en avez plus

#: On: set-overview, rulebook
labels.fewer_icons:
  source: You have fewer
  text: |-
    Vous en avez moins

#: On: set-overview, rulebook
#: first, second or third place.
labels.place:
  source: Place
  text: |-
    Rang

#: On: set-overview, rulebook
labels.pairs_text:
  source: Two cards with the same icon at the top right are a pair. Each pair scores **{pair}**.
  text: |-
    Deux cartes avec la même icône en haut à droite forment une paire. Chaque paire rapporte {pair, plural, one {**#** point} other {**#** points}}.

#: On: set-overview, rulebook
labels.hashtags:
  source: Hashtags
  same: yes
  text: |-
    Hashtags

#: On: set-overview, rulebook
labels.hashtags_text:
  source: Before scoring, count your organisation’s hashtags in your display. The player with the fewest discards a card. Tied players all discard, unless everyone ties.
  text: |-
    Avant le décompte, comptez les hashtags de votre organisation dans votre vitrine. Qui en a le moins défausse une carte. Les ex æquo défaussent tous, sauf égalité générale.

#: On: score-sheet, set-overview
labels.overview_note:
  source: Score all the cards in your display, in every round.
  text: |-
    À chaque manche, comptez toutes les cartes de votre vitrine.

#: On: rulebook
labels.set_icon:
  source: Set icon
  text: |-
    Icône de collection

#: On: rulebook
labels.set_icon_note:
  source: What you collect. The colour says how it scores.
  text: |-
    Ce que vous réunissez. La couleur dit comment compter.

#: On: rulebook
labels.case_icon:
  source: Case icon
  text: |-
    Icône du cas

#: On: rulebook
labels.case_icon_note:
  source: Exactly one other card has it. Together they are a pair, worth {pair} points.
  text: |-
    Une seule autre carte la porte. Ensemble, elles font une paire, qui vaut {pair, plural, one {# point} other {# points}}.

#: On: rulebook
labels.story:
  source: The story
  text: |-
    L’histoire

#: On: rulebook
labels.story_note:
  source: A real case. You will need it for the press conference.
  text: |-
    Un cas réel. Il vous servira à la conférence de presse.

#: On: rulebook
labels.card_hashtags:
  source: Two hashtags
  text: |-
    Deux hashtags

#: On: rulebook
labels.card_hashtags_note:
  source: Do they match your organisation?
  text: |-
    Correspondent-ils à votre organisation ?

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    Pioche

#: On: rulebook
labels.discard_pile:
  source: Discard pile
  text: |-
    Défausse

#: On: rulebook
labels.set_aside:
  source: Set aside
  text: |-
    À l’écart

#: On: rulebook
labels.display:
  source: Display
  text: |-
    Vitrine

#: On: rulebook
labels.choose:
  source: Choose
  text: |-
    Choisissez

#: On: rulebook
labels.choose_note:
  source: Lay one card face down on your board.
  text: |-
    Posez une carte face cachée sur votre plateau.

#: On: rulebook
labels.pass:
  source: Pass
  text: |-
    Passez

#: On: rulebook
labels.pass_note:
  source: Put the rest, face down, next to your neighbour.
  text: |-
    Posez le reste, face cachée, près de votre voisin.

#: On: rulebook
labels.reveal:
  source: Reveal
  text: |-
    Révélez

#: On: rulebook
labels.reveal_note:
  source: Move your card to your display, face up.
  text: |-
    Mettez votre carte dans votre vitrine, face visible.

#: On: rulebook
labels.pick_up:
  source: Pick up
  text: |-
    Ramassez

#: On: rulebook
labels.pick_up_note:
  source: Take the cards you were passed.
  text: |-
    Prenez les cartes qu’on vous a passées.

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Le principe

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.idea.text:
  source: |-
    Democracy is more than an election every few years. People audit clinics, rewrite school rules, stage plays and
    decide how public money is spent. In this game you lead an organisation that makes such things happen.

    Over {rounds} rounds you pick cards from hands that travel around the table. Each card is a real case or a real
    method. Collect cards that fit together, hold a press conference about your work, and win with the most points.

    The game is for **{min_players} to {max_players} players**. Allow about an hour, and time to talk afterwards.
    Players will:

    - meet {case_count} cases of participation from around the world, and {method_count} methods they could use;
    - compare what those ways of taking part can and cannot do;
    - practise speaking for a cause that may not be their own.

    ![](opening-hand)

    > [stopwatch] **In a hurry?** Read pages {page.cards} to {page.end}, and keep page {page.reference} open while you
    > play. If you are leading a group, see page {page.facilitator} too.
  text: |-
    La démocratie ne se résume pas à une élection de temps en temps. Des gens contrôlent des dispensaires, réécrivent le règlement de leur école, montent des pièces de théâtre et décident de l’emploi de l’argent public. Dans ce jeu, vous dirigez une organisation qui rend tout cela possible.

    En {rounds, plural, one {# manche} other {# manches}}, vous choisissez des cartes dans des mains qui font le tour de la table. Chaque carte est un cas réel ou une méthode qui existe. Réunissez des cartes qui vont ensemble, présentez votre travail à la presse et marquez le plus de points pour gagner.

    Le jeu réunit **{min_players} à {max_players} joueurs**. Comptez environ une heure, et du temps pour discuter ensuite. Il permet de :

    - découvrir {case_count} cas de participation du monde entier et {method_count} méthodes à essayer ;
    - comparer ce que ces façons de participer permettent ou non ;
    - s’exercer à défendre une cause qui n’est pas forcément la sienne.

    ![](opening-hand)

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

    You also need a pencil and a timer.

    ## Your board

    It says who you are, and leads you through each round. The framed space holds the card that you have chosen.

    ![One side shows your hashtags. The other is for the variant on page {page.abilities}.](both-sides)
  text: |-
    ![](parts-list)

    Il faut aussi un crayon et un minuteur.

    ## Votre plateau

    Il dit qui vous êtes et vous guide à chaque manche. La case encadrée reçoit la carte que vous avez choisie.

    ![Une face montre vos hashtags. L’autre sert à la variante de la page {page.abilities}.](both-sides)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    Les cartes

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.cards.text:
  source: |-
    ![](anatomy)

    Every **case** is in the deck twice. Its yellow card shows which of {type_count} types of method it used. Its other
    card shows how far it reached: blue with [local] icons for a local case, or purple with [regional] icons for a
    region, a country or more. The further it reached, the more icons.

    Every **method** has one orange card, worth the points in its corner. The green card is never dealt: it is the
    prize of the press conference.

    ![Each card names its colour at the foot. The yellow and purple cards here are a pair: both show the drop.](five-colours)
  text: |-
    ![](anatomy)

    Chaque **cas** figure deux fois dans le jeu. Sa carte jaune indique son type de méthode, parmi {type_count}. Son autre carte indique sa portée : bleue, avec des icônes [local], pour un cas local ; violette, avec des icônes [regional], pour une région, un pays ou plus. Plus la portée est grande, plus il y a d’icônes.

    Chaque **méthode** a une carte orange, qui vaut les points inscrits dans son coin. La carte verte n’est jamais distribuée : c’est le prix de la conférence de presse.

    ![La couleur de chaque carte est écrite en bas. Ici, la jaune et la violette font une paire : elles portent la goutte.](five-colours)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Mise en place

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.setup.text:
  source: |-
    1. Each player takes an **organisation board**, hashtag side up, and reads it aloud.
    2. Keep free space beside your board. The cards you play will lie there, face up. This is your **display**.
    3. Put the **green card** to one side.
    4. Shuffle the other {dealt_cards} cards into a face-down **draw pile**. Turn its top card over, to start the
       **discard pile**.
    5. Put the **set overview** where all can see it. One player writes everyone’s name on the **score sheet**.

    ![A table set for three.](table-setup)
  text: |-
    1. Chaque joueur prend un **plateau d’organisation**, côté hashtags, et le lit à voix haute.
    2. Gardez de la place à côté de votre plateau. Vous y poserez vos cartes, face visible : c’est votre **vitrine**.
    3. Mettez la **carte verte** à l’écart.
    4. Mélangez les {dealt_cards} autres cartes pour former la **pioche**, face cachée. Retournez la première pour commencer la **défausse**.
    5. Placez l’**aide de jeu** bien en vue. Une personne inscrit tous les noms sur la **feuille de score**.

    ![Une table de trois.](table-setup)

#: On: rulebook
rulebook.round.title:
  source: Playing a round
  text: |-
    Déroulement d’une manche

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.round.text:
  source: |-
    In each round you deal, draft, check hashtags and score. Nobody waits for a turn, as everyone plays at the same time.

    ## 1. Deal

    Deal each player a hand, face down. Look at your own, and show it to no one. When the draw pile runs out, as it
    may in the last round, shuffle the discard pile and keep dealing.

    ![](deal-table)

    ## 2. Draft

    To draft is to pick one card and pass the others on. Go through these four steps together, again and again.

    ![](one-turn)

    Wait until everyone has chosen before you reveal, and do not look at your new cards before step 4. In your
    display, group the cards by colour and overlap them so that their left edges show.

    Pass to your **left** in the first round, and change direction with each new round.

    When you are down to **two cards**, play one as usual. Do not pass the other: put it face up on the discard pile.
    The draft is then over.

    ## 3. Check hashtags

    Your board shows three hashtags. Spread your display out, and count how often they appear; one card can match twice.
    The player with the **fewest** matches chooses a card from their display and discards it. If several share the
    fewest, each of them discards. If all players have the same number, nobody does.

    ## 4. Hold the press conference, in the last round only

    See page {page.end}.

    ## 5. Score

    The next section shows how. **Your display stays on the table**, so a card played early scores
    again in every later round.
  text: |-
    Une manche comprend la distribution, la sélection, le contrôle des hashtags et le décompte. Personne n’attend son tour : tout le monde joue en même temps.

    ## 1. Distribution

    Distribuez une main à chaque joueur, face cachée. Regardez la vôtre sans la montrer. Si la pioche s’épuise, ce qui peut arriver à la dernière manche, mélangez la défausse et continuez.

    ![](deal-table)

    ## 2. Sélection

    Vous gardez une carte et passez les autres. Répétez tous ensemble ces quatre étapes.

    ![](one-turn)

    Attendez que tout le monde ait choisi pour révéler, et ne regardez pas vos nouvelles cartes avant l’étape 4. Dans votre vitrine, groupez les cartes par couleur et superposez-les en laissant voir leur bord gauche.

    Passez à **gauche** à la première manche, puis changez de sens à chaque manche.

    Quand il ne vous reste que **deux cartes**, jouez-en une normalement. Ne passez pas l’autre : défaussez-la, face visible. La sélection est terminée.

    ## 3. Contrôle des hashtags

    Votre plateau porte trois hashtags. Étalez votre vitrine et comptez combien de fois ils y figurent ; une carte peut compter deux fois. Le joueur qui en a **le moins** défausse une carte de sa vitrine, à son choix. S’ils sont plusieurs, chacun en défausse une. Si tout le monde en a autant, personne ne défausse.

    ## 4. Conférence de presse, à la dernière manche seulement

    Voir page {page.end}.

    ## 5. Décompte

    Voir la section suivante. **Votre vitrine reste sur la table** : une carte jouée tôt rapporte de nouveau à chaque manche.

#: On: rulebook
rulebook.scoring.title:
  source: Scoring
  text: |-
    Le décompte

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.scoring.text:
  source: |-
    Go down the score sheet one row at a time, and write each player’s points under this round’s number.

    ![](yellow-panel)

    Only your **largest** identical group scores. For different icons, count each type once. The same card can help
    with both scores.

    ![](orange-panel)

    ![](blue-panel)

    Count icons, not cards. Each neighbour has a row of their own on the score sheet. A player with no blue cards still
    loses to a neighbour who has some.

    ![](purple-panel)

    With 5, 5, 3 and 0 icons, four players score {first_place}, {first_place}, {third_place} and 0. With 4, 2, 2 and 1,
    they score {first_place}, {second_place}, {second_place} and 0.

    Spread your display out to look for pairs. Their two cards have the same title, and the same number at the foot.

    ![](pairs-panel)
  text: |-
    Suivez la feuille de score ligne par ligne et notez les points de chaque joueur sous le numéro de la manche.

    ![](yellow-panel)

    Seul votre **plus grand** groupe d’icônes identiques rapporte. Pour les icônes différentes, comptez chaque type une fois. Une même carte peut servir aux deux scores.

    ![](orange-panel)

    ![](blue-panel)

    Comptez les icônes, pas les cartes. Chaque voisin a sa ligne sur la feuille de score. Même sans carte bleue, on perd contre un voisin qui en a.

    ![](purple-panel)

    Avec 5, 5, 3 et 0 icônes, quatre joueurs marquent {first_place}, {first_place}, {third_place} et 0. Avec 4, 2, 2 et 1, ils marquent {first_place}, {second_place}, {second_place} et 0.

    Étalez votre vitrine pour chercher les paires. Leurs deux cartes ont le même titre, et le même numéro en bas.

    ![](pairs-panel)

#: On: rulebook
rulebook.example.title:
  source: An example
  text: |-
    Un exemple

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.example.text:
  source: |-
    Three players have finished the first round. Amina did not have the fewest hashtags, so she keeps all these cards:

    ![](example-display)

    | Row | Why | Points |
    |---|---|--:|
    | Identical icons | Her largest group is three [two-coins]. | {example_identical} |
    | Different icons | She has three types: [two-coins] [vote] [drama-masks]. | {example_different} |
    | Method points | She has one orange card. | {example_orange} |
    | Left neighbour | Her three [local] beat Ben’s one. | +{example_win} |
    | Right neighbour | Her three [local] lose to Chen’s four. | −{local_loss} |
    | Wider reach | Ben has four [regional] and Chen has none, so her two come second. | {second_place} |
    | Case pairs | She has both cards with the [laptop]. | {pair} |
    | **Round total** | | **{example_total}** |
  text: |-
    Trois joueurs ont fini la première manche. Amina n’est pas celle qui a le moins de hashtags ; elle garde donc toutes ces cartes :

    ![](example-display)

    | Ligne | Pourquoi | Points |
    |---|---|--:|
    | Icônes identiques | Son plus grand groupe compte trois [two-coins]. | {example_identical} |
    | Icônes différentes | Elle a trois types : [two-coins] [vote] [drama-masks]. | {example_different} |
    | Points de méthode | Elle a une carte orange. | {example_orange} |
    | Voisin de gauche | Avec trois [local], elle bat Ben, qui en a une. | +{example_win} |
    | Voisin de droite | Avec trois [local], elle perd contre Chen, qui en a quatre. | −{local_loss} |
    | Portée étendue | Ben a quatre [regional] et Chen aucune : avec deux, elle est deuxième. | {second_place} |
    | Paires de cas | Elle a les deux cartes [laptop]. | {pair} |
    | **Total de la manche** | | **{example_total}** |

#: On: rulebook
rulebook.end.title:
  source: Press conference and end
  text: |-
    Conférence de presse et fin

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in fr: one (0-1), other (the rest). # prints the number, and may be left out.
rulebook.end.text:
  source: |-
    In the last round, stop after the hashtag check and before scoring. The press is waiting!

    1. Take a few minutes to read your board and your cards.
    2. The scorekeeper starts, and you go round to the left. Each player has **{press_minutes, plural, one {# minute} other {# minutes}}** to present their
       organisation. What do you stand for? What have you done, and what changed?
    3. Who was the most convincing, consistent or creative? On a count of three, everyone points at another player.
       The most votes win. After a tie, vote again between the tied players. If it is still tied, choose at random.
    4. The winner takes the **green card** and adds it to one colour in their display.

    | Added to | The green card counts as |
    |---|---|
    | Yellow | one more icon of a type you name, for both yellow scores |
    | Orange | {joker_points} points |
    | Blue | one more [local] |
    | Purple | one more [regional] |

    Score the last round, then add up each player’s round totals. **The highest game total wins.** Tied players share
    the win.
  text: |-
    À la dernière manche, arrêtez-vous entre le contrôle des hashtags et le décompte. La presse vous attend !

    1. Prenez quelques minutes pour lire votre plateau et vos cartes.
    2. La personne qui note les points commence, puis on tourne vers la gauche. Chaque joueur a **{press_minutes, plural, one {# minute} other {# minutes}}** pour présenter son organisation. Que défendez-vous ? Qu’avez-vous fait, et qu’est-ce qui a changé ?
    3. Qui a été le plus convaincant, cohérent ou créatif ? Comptez jusqu’à trois : chacun désigne un autre joueur. Qui a le plus de voix gagne. En cas d’égalité, revotez entre les ex æquo. Si l’égalité persiste, tirez au sort.
    4. Le gagnant prend la **carte verte** et l’ajoute à une couleur de sa vitrine.

    | Couleur | La carte verte vaut |
    |---|---|
    | Jaune | une icône de plus, du type de votre choix, pour les deux scores jaunes |
    | Orange | {joker_points, plural, one {# point} other {# points}} |
    | Bleu | une icône [local] de plus |
    | Violet | une icône [regional] de plus |

    Faites le dernier décompte, puis additionnez les totaux des manches. **Le plus haut total de la partie gagne.** À égalité, la victoire est partagée.

#: On: rulebook
rulebook.abilities.title:
  source: "Variant: special abilities"
  text: |-
    Variante : les atouts

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.abilities.text:
  source: |-
    For your next game, have **everyone** turn their board over. Skip the hashtag check. Instead, each organisation has
    an ability that helps it in every scoring.

    ![](abilities)
  text: |-
    À la prochaine partie, **tout le monde** retourne son plateau. Il n’y a plus de contrôle des hashtags : chaque organisation a un atout qui l’aide à chaque décompte.

    ![](abilities)

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Aide-mémoire

#: On: rulebook
rulebook.types.title:
  source: The types of method
  text: |-
    Les types de méthode

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.types.text:
  source: |-
    You do not need these to score, but they help at the press conference.

    ![](method-types)
  text: |-
    Inutiles pour le décompte, ces définitions aident à la conférence de presse.

    ![](method-types)

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Pour animer le jeu

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.facilitator.text:
  source: |-
    ## Before and during the game

    - Print one kit for each table of up to {max_players}. In a larger group, two people can share an organisation.
    - Do not explain all the scoring first. Say “collect icons, pairs and your own hashtags”, play a round, and score it together.
    - It is easy to play by icons alone. Ask players to read out the title of each card they reveal, and to tell one
      card’s story after each round.
    - Announce the press conference at the start. It gives everyone a reason to read.
    - Some cards touch on abortion, racism, disputed territories, and Israel and Palestine. Read them beforehand
      (numbers 2, 6, 16, 21 and 26), and plan how you will respond. Do not take cards out: a game for five uses every one.
    - Points serve the game. They do not say that one method is better than another.

    ## Questions for afterwards

    1. Which card surprised you? Which would you like to see where you live?
    2. Find a case in which people **decided**, and one in which they only **advised**. What difference does that make?
    3. Who might be left out by an online vote, a lottery or an evening meeting?
    4. Did you choose cards for their points or for your cause? Do real organisations face that choice?
    5. What made a press conference convincing: the work, or the telling?
    6. Think of a problem near you. Which method would you try, and what is the first step?
  text: |-
    ## Avant et pendant la partie

    - Imprimez un kit par table de {max_players} joueurs au plus. En grand groupe, deux personnes peuvent partager une organisation.
    - N’expliquez pas tout le décompte d’emblée. Dites « réunissez des icônes, des paires et vos hashtags », jouez une manche et comptez ensemble.
    - Il est tentant de ne regarder que les icônes. Faites lire le titre de chaque carte révélée, et raconter l’histoire d’une carte après chaque manche.
    - Annoncez la conférence de presse dès le début : c’est une bonne raison de lire.
    - Certaines cartes évoquent l’avortement, le racisme, des territoires contestés, Israël et la Palestine. Lisez-les à l’avance (numéros 2, 6, 16, 21 et 26) et préparez vos réponses. N’en retirez aucune : à cinq, toutes servent.
    - Les points servent au jeu. Ils ne disent pas qu’une méthode vaut mieux qu’une autre.

    ## Questions pour la discussion

    1. Quelle carte vous a le plus surpris ? Laquelle aimeriez-vous voir chez vous ?
    2. Trouvez un cas où les gens ont **décidé**, et un où ils ont seulement **donné un avis**. Qu’est-ce que cela change ?
    3. Qui risque d’être exclu par un vote en ligne, un tirage au sort ou une réunion le soir ?
    4. Avez-vous choisi vos cartes pour leurs points ou pour votre cause ? Les vraies organisations ont-elles ce dilemme ?
    5. Qu’est-ce qui rendait une conférence de presse convaincante : le travail, ou la façon de le raconter ?
    6. Pensez à un problème près de chez vous. Quelle méthode essaieriez-vous, et par quoi commencer ?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Crédits et modifications

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.credits.text:
  source: |-
    *Participedia* (2022) was designed by **Saskia Ruth-Lovell, Robert Lovell, Laura Junglas and Johanna Flach**, and
    published by the Erasmus+ project Demogames (2019-2-DE04-KA205-018330, demogames.eu). They name *7 Wonders*, by
    Antoine Bauza, as their inspiration.

    This is an **independent edition** with its own wording, cards and design. The designers and publishers have not
    endorsed it. Like the original, it is licensed under **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    A language model wrote the cards, from facts that come mostly from the contributors of participedia.net. Types,
    reach and hashtags are model-labelled. The organisations, and the players in the example, are invented. This
    edition has not been playtested by people. Deliberative Polling is a registered trademark.

    ## Where it departs from the original

    - Cases 23 to 30 and methods 49 and 50 are our own choice. So are the organisations, the hashtags, each card’s icons and
      points, and the playing time.
    - The original lists two colours of cards but scores four. Here, yellow cases and orange methods make up its yellow
      family, and its blue family is split into blue and purple by each case’s reach.
    - A group of identical icons larger than the table shows scores as the largest that it does show.
    - We settle ties in the hashtag check, and hold that check before the press conference.
    - We say how the press conference is decided, and what the green card counts as in each colour.
  text: |-
    *Participedia* (2022) a été conçu par **Saskia Ruth-Lovell, Robert Lovell, Laura Junglas et Johanna Flach**, et publié par le projet Erasmus+ Demogames (2019-2-DE04-KA205-018330, demogames.eu). Ils citent *7 Wonders*, d’Antoine Bauza, comme source d’inspiration.

    Ceci est une **édition indépendante**, avec ses propres textes, cartes et graphisme. Ni les auteurs ni les éditeurs ne l’ont approuvée. Comme l’original, elle est sous licence **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Un modèle de langage a écrit les cartes, à partir de faits dus surtout aux contributeurs de participedia.net, et attribué les types, les portées et les hashtags. Les organisations et les joueurs de l’exemple sont inventés. Cette édition n’a pas été testée par de vrais joueurs. Deliberative Polling (sondage délibératif) est une marque déposée.

    ## Ce qui change par rapport à l’original

    - Nous avons choisi les cas 23 à 30 et les méthodes 49 et 50, ainsi que les organisations, les hashtags, les icônes et les points de chaque carte, et la durée de jeu.
    - L’original annonce deux couleurs de cartes, mais son décompte en utilise quatre. Ici, les cas jaunes et les méthodes orange forment sa famille jaune, et sa famille bleue se divise en bleu et violet selon la portée du cas.
    - Un groupe d’icônes identiques qui dépasse le tableau rapporte autant que le plus grand groupe indiqué.
    - Nous réglons les égalités du contrôle des hashtags, et le plaçons avant la conférence de presse.
    - Nous précisons comment se décide la conférence de presse, et ce que vaut la carte verte dans chaque couleur.
