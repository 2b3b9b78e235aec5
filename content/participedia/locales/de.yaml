#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# This file is model-translated. A native speaker can review it by following docs/translating.md.
# Address: du for one player, ihr for the table. People are named without gender where that reads well (wer…, Person, alle).
# Participedia and the names of real projects and people stay. The invented organisations have German names.
language: de
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  case: "(Fall)"
  method: "(Methode)"
  type of method: Methodenart (Art)
  reach: "(Reichweite)"
  pair: Paar
  local reach: lokale Reichweite
  wider reach: große Reichweite
  icon: Symbol
  set icon: Sammelsymbol
  identical: gleich
  different: verschieden
  board: Tableau
  display: Auslage
  hand: Hand, Handkarten
  draw pile: Nachziehstapel
  discard pile: Ablagestapel
  discard: "(abwerfen)"
  deal: "(austeilen)"
  draft: auswählen (Auswahl)
  pass: "(weitergeben)"
  reveal: "(aufdecken)"
  match: "(Treffer)"
  round: Runde
  score: "(werten; Wertung)"
  score sheet: Wertungsbogen
  set overview: Wertungsübersicht
  special ability: Sonderfähigkeit
  facilitator: "(Spielleitung)"
  kit: Spielset
  by lottery: "(per Los)"
  citizens' assembly: Bürgerrat
  participatory budgeting: Bürgerhaushalt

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
    Sammle wahre Geschichten vom Mitbestimmen und baue die stärkste Organisation auf.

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
    Etwa 60 Min.

#: On: rulebook
game.credit:
  source: An independent edition of the game by Saskia Ruth-Lovell, Robert Lovell, Laura Junglas and Johanna Flach (Demogames). CC BY-SA 4.0.
  text: |-
    Eine unabhängige Ausgabe des Spiels von Saskia Ruth-Lovell, Robert Lovell, Laura Junglas und Johanna Flach (Demogames). CC BY-SA 4.0.

#: On: printing guide
game.bring.pencil:
  source: A pencil for the score sheet
  text: |-
    Stift für den Wertungsbogen

#: On: printing guide
game.bring.timer:
  source: A timer for the press conference
  text: |-
    Stoppuhr für die Pressekonferenz

#: On: rulebook, printing guide
game.components.cards.title:
  source: Cards
  text: |-
    Karten

#: On: rulebook
game.components.cards.note:
  source: "{yellow_count} yellow, {method_count} orange, {blue_count} blue and {purple_count} purple, and the green press conference."
  text: |-
    {yellow_count} gelbe, {method_count} orange, {blue_count} blaue und {purple_count} violette, dazu die grüne Pressekonferenz.

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.title:
  source: El-Kfoor’s Village Committees
  text: |-
    El-Kfoors Dorfkomitees

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.text:
  source: Who deals with the rubbish and the drains? From 2009, committees linked villagers with their development association to work on both. Workshops and group talks made that work more open and accountable.
  text: |-
    Wer kümmert sich um Müll und Abwasser? Ab 2009 brachten Komitees dafür das Dorf und seinen Entwicklungsverein zusammen. Workshops und Gespräche machten die Arbeit offener und überprüfbarer.

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.place:
  source: El-Minia, Egypt
  text: |-
    Al-Minya, Ägypten

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.title:
  source: A Vote on the Constitution
  text: |-
    Verfassungsvotum

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.text:
  source: There were no voter lists in 2001, so elders decided who could vote. About 97% backed a constitution for independence and several parties. Somalia opposed the vote, which brought no international recognition.
  text: |-
    2001 fehlten Wahllisten: Älteste entschieden, wer abstimmen durfte. Rund 97 % wollten eine Verfassung mit Unabhängigkeit und mehreren Parteien. Somalia lehnte das Votum ab, internationale Anerkennung brachte es nicht.

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.place:
  source: Somaliland
  same: yes
  text: |-
    Somaliland

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.title:
  source: Fight Pink Tax
  same: yes
  text: |-
    Fight Pink Tax

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.text:
  source: In 2016, campaigners had a Toronto café charge women more for coffee, and filmed the reactions. This promoted an online petition against higher prices for products sold to women.
  text: |-
    2016 ließ eine Kampagne Frauen in einem Café in Toronto mehr für Kaffee zahlen und filmte die Reaktionen. So warb sie für eine Online-Petition gegen höhere Preise bei Produkten für Frauen.

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.place:
  source: Canada and online
  text: |-
    Kanada und online

#: On: cards (marousi, marousi-reach)
cases.marousi.title:
  source: A Candidate Chosen by Citizens
  text: |-
    Das Volk kürt den Kandidaten

#: On: cards (marousi, marousi-reach)
cases.marousi.text:
  source: "Ancient Athens filled offices by lottery. In 2006 a party borrowed the idea: 160 residents, drawn at random, weighed up six contenders and picked its candidate for mayor."
  text: |-
    Das antike Athen verloste Ämter. 2006 griff eine Partei die Idee auf: 160 Ausgeloste aus der Stadt prüften sechs Bewerbungen und bestimmten, wer zur Bürgermeisterwahl antrat.

#: On: cards (marousi, marousi-reach)
cases.marousi.place:
  source: Marousi, Greece
  text: |-
    Marousi, Griechenland

#: On: cards (bologna, bologna-reach)
cases.bologna.title:
  source: Pacts with the City
  text: |-
    Pakte mit der Stadt

#: On: cards (bologna, bologna-reach)
cases.bologna.text:
  source: Since 2014, residents can sign a pact with the city to care for shared places together. Hundreds of pacts followed. In 2017, over 14,000 people voted on how to spend €1 million.
  text: |-
    Seit 2014 kann man mit der Stadt einen Pakt schließen, um öffentliche Orte gemeinsam zu pflegen. Hunderte Pakte folgten. 2017 stimmten über 14.000 Menschen ab, wofür 1 Million Euro ausgegeben wird.

#: On: cards (bologna, bologna-reach)
cases.bologna.place:
  source: Bologna, Italy
  text: |-
    Bologna, Italien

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
    Es begann 2013 als Hashtag gegen Rassismus und Polizeigewalt und wuchs ohne offizielle Führung. 2020 protestierten in den USA geschätzt 15 bis 26 Millionen Menschen mit.

#: On: cards (black-lives-matter, black-lives-matter-reach)
cases.black-lives-matter.place:
  source: United States
  text: |-
    USA

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.title:
  source: Students Rewrite the Dress Code
  text: |-
    Jugendliche ändern die Kleiderordnung

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.text:
  source: Middle-school students noticed that their dress code did not treat all genders alike. They ran their own surveys and worked through their student government. The school adopted more inclusive rules.
  text: |-
    Jugendliche merkten, dass die Kleiderordnung ihrer Mittelschule nicht alle Geschlechter gleich behandelte. Sie machten Umfragen und nutzten ihre Schülervertretung. Die Schule beschloss inklusivere Regeln.

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.place:
  source: San Francisco, United States
  text: |-
    San Francisco, USA

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.title:
  source: Citizens’ Assembly on Democracy
  text: |-
    Bürgerrat Demokratie

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.text:
  source: How could German democracy work better? In 2019, 160 people chosen by lottery from across the country spent two weekends on that question. They addressed their report to parliament.
  text: |-
    Wie könnte die Demokratie in Deutschland besser funktionieren? 2019 berieten 160 Ausgeloste aus dem ganzen Land zwei Wochenenden lang darüber. Ihren Bericht richteten sie an den Bundestag.

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.place:
  source: Leipzig, Germany
  text: |-
    Leipzig, Deutschland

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
    Drei junge Leute und eine Idee: Das reichte, um Geld von der Stadt zu beantragen. 2015 schlugen 248 freie Teams Projekte vor. Abgestimmt wurde online, und die Stadt bezahlte die Favoriten.

#: On: cards (cluj, cluj-reach)
cases.cluj.place:
  source: Cluj-Napoca, Romania
  text: |-
    Cluj-Napoca, Rumänien

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.title:
  source: School Watchdog Clubs
  text: |-
    Schulclubs schauen hin

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.text:
  source: Is the water clean? Is the food healthy? From 2017, more than 150 students in nine schools learned to find out for themselves, with surveys and checks on toilets, meals and exercise.
  text: |-
    Ist das Wasser sauber? Das Essen gesund? Ab 2017 lernten über 150 junge Leute an neun Schulen, das selbst herauszufinden: mit Umfragen und Kontrollen von Toiletten, Mahlzeiten und Sport.

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.place:
  source: El Recreo, Ecuador
  same: yes
  text: |-
    El Recreo, Ecuador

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
    2016 startete die Regionalregierung eine Website, auf der alle ihre Meinung zu den Regierungsplänen sagen konnten. Das Problem war der Zugang: Nur etwa drei von zehn Menschen waren oft online.

#: On: cards (gana, gana-reach)
cases.gana.place:
  source: Nariño, Colombia
  text: |-
    Nariño, Kolumbien

#: On: cards (colle, colle-reach)
cases.colle.title:
  source: If I Were Mayor
  text: |-
    Wenn ich im Rathaus säße

#: On: cards (colle, colle-reach)
cases.colle.text:
  source: The town asked people aged 16 to 25 how to spend €20,000. Four weekly meetings produced five ideas, among them a weekend night bus and a culture club they would run themselves.
  text: |-
    Die Stadt fragte 16- bis 25-Jährige, wofür sie 20.000 € ausgeben soll. Vier wöchentliche Treffen ergaben fünf Ideen, darunter einen Nachtbus am Wochenende und einen selbst verwalteten Kulturclub.

#: On: cards (colle, colle-reach)
cases.colle.place:
  source: Colle di Val d’Elsa, Italy
  text: |-
    Colle di Val d’Elsa, Italien

#: On: cards (airport, airport-reach)
cases.airport.title:
  source: "Airport: Let’s Talk About It"
  text: |-
    Flughafen: Reden wir darüber

#: On: cards (airport, airport-reach)
cases.airport.text:
  source: "A bigger airport for Florence, or a park of farmland? Three towns held five public meetings on it in 2016. Talking does not always settle things: the process ended in political disagreement."
  text: |-
    Ein größerer Flughafen für Florenz oder ein Agrarpark? Drei Gemeinden luden 2016 zu fünf öffentlichen Treffen. Reden löst nicht alles: Das Verfahren endete im politischen Streit.

#: On: cards (airport, airport-reach)
cases.airport.place:
  source: Tuscany, Italy
  text: |-
    Toskana, Italien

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
    An einem Tag im Jahr 2009 trafen sich weltweit Gruppen von etwa 100 Laien und besprachen dieselben zwölf Fragen zur Erderwärmung. Neun von zehn hielten ein Klimaabkommen für dringend.

#: On: cards (world-wide-views, world-wide-views-reach)
cases.world-wide-views.place:
  source: "38 countries"
  text: |-
    38 Länder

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
    Seit 2015 können die Menschen der Stadt auf einer Website Ideen einbringen, diskutieren und abstimmen. 2018 durften sie bis zu 100 Millionen Euro verteilen. Andere Städte übernahmen die freie Software.

#: On: cards (madrid, madrid-reach)
cases.madrid.place:
  source: Madrid, Spain
  text: |-
    Madrid, Spanien

#: On: cards (ireland, ireland-reach)
cases.ireland.title:
  source: Referendum on Abortion Law
  text: |-
    Referendum zum Abtreibungsrecht

#: On: cards (ireland, ireland-reach)
cases.ireland.text:
  source: First a citizens’ assembly studied the question. Then came a referendum, in 2018. Two in three voters chose to change the constitution, so that parliament could make laws on abortion.
  text: |-
    Erst prüfte ein Bürgerrat die Frage. 2018 folgte ein Referendum. Zwei Drittel stimmten dafür, die Verfassung zu ändern, damit das Parlament Abtreibungen gesetzlich regeln kann.

#: On: cards (ireland, ireland-reach)
cases.ireland.place:
  source: Ireland
  text: |-
    Irland

#: On: cards (heyford, heyford-reach)
cases.heyford.title:
  source: Renewing Heyford Reserve
  text: |-
    Neues Leben im Heyford Reserve

#: On: cards (heyford, heyford-reach)
cases.heyford.text:
  source: Neighbours built this park in the 1960s. When it was worn out, the council thought of selling it. Instead it asked residents, shoppers and a school what they wanted, and took up most of their ideas.
  text: |-
    Nachbarn bauten den Park in den 1960ern. Als er verfiel, erwog die Stadt den Verkauf. Stattdessen fragte sie im Viertel, vor Läden und in einer Schule nach Ideen und griff die meisten auf.

#: On: cards (heyford, heyford-reach)
cases.heyford.place:
  source: Adelaide, Australia
  text: |-
    Adelaide, Australien

#: On: cards (bubble, bubble-reach)
cases.bubble.title:
  source: The Vancouver Bubble
  text: |-
    Die Blase von Vancouver

#: On: cards (bubble, bubble-reach)
cases.bubble.text:
  source: Designers made an inflatable room from cheap materials and set it up in public, three times, in 2018. Some 150 people came in to talk about housing prices and loneliness.
  text: |-
    Ein Designteam baute aus billigem Material einen aufblasbaren Raum und stellte ihn 2018 dreimal öffentlich auf. Rund 150 Menschen kamen herein und sprachen über Wohnkosten und Einsamkeit.

#: On: cards (bubble, bubble-reach)
cases.bubble.place:
  source: Vancouver, Canada
  text: |-
    Vancouver, Kanada

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.title:
  source: Stories That Make a Difference
  text: |-
    Geschichten, die etwas bewegen

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.text:
  source: What is the best way to talk about climate change? A university gave a day to that question in 2019. A panel spoke first. Then the guests led sessions of their own.
  text: |-
    Wie spricht man am besten über den Klimawandel? Dieser Frage widmete eine Universität 2019 einen Tag. Zuerst sprach ein Podium. Dann leiteten die Gäste eigene Runden.

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.place:
  source: Vancouver, Canada
  text: |-
    Vancouver, Kanada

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
    Wer soll in der Wissenschaft mitreden? Ab 2004 förderte dieses Regierungsprogramm öffentliche Dialoge über heikle Fragen wie Stammzellen, DNA-Datenbanken und technische Eingriffe ins Klima.

#: On: cards (sciencewise, sciencewise-reach)
cases.sciencewise.place:
  source: United Kingdom
  text: |-
    Vereinigtes Königreich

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
    Sie wohnen nah beieinander und treffen sich kaum. Zehn jüdische und zehn palästinensische Jugendliche aus Israel teilen im Sommercamp in Kanada Hütten und Kanus und reden über Identität, Geschichte und Macht.

#: On: cards (heart-to-heart, heart-to-heart-reach)
cases.heart-to-heart.place:
  source: Israel and Canada
  text: |-
    Israel und Kanada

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
    Der Unterricht begann auf der Bühne. Ab 2005 sahen 14- bis 19-Jährige ein Theaterstück über Klimarisiken. Danach diskutierten sie über Politik, Belege und Ungewissheit.

#: On: cards (risky-business, risky-business-reach)
cases.risky-business.place:
  source: United Kingdom
  text: |-
    Vereinigtes Königreich

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.title:
  source: The First People’s Budget
  text: |-
    Der erste Bürgerhaushalt

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.text:
  source: From 1989, residents met every year to set the city’s investments, so that poorer districts would get more. Porto Alegre later suspended the process, but over 2,700 governments took up the idea.
  text: |-
    Ab 1989 legte die Bevölkerung jährlich die Investitionen der Stadt fest, damit ärmere Viertel mehr bekamen. Porto Alegre setzte das später aus, doch über 2.700 Verwaltungen übernahmen die Idee.

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.place:
  source: Porto Alegre, Brazil
  text: |-
    Porto Alegre, Brasilien

#: On: cards (wenling, wenling-reach)
cases.wenling.title:
  source: A Township Sets Its Priorities
  text: |-
    Eine Gemeinde setzt Prioritäten

#: On: cards (wenling, wenling-reach)
cases.wenling.text:
  source: Which building projects should get the money? In 2005, Zeguo township tried an experiment. Residents discussed the options together, then gave their views in a survey.
  text: |-
    Welche Bauprojekte sollen das Geld bekommen? 2005 wagte die Gemeinde Zeguo einen Versuch. Die Menschen besprachen die Möglichkeiten und sagten dann in einer Umfrage ihre Meinung.

#: On: cards (wenling, wenling-reach)
cases.wenling.place:
  source: Wenling, China
  same: yes
  text: |-
    Wenling, China

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.title:
  source: The Shin-Kori Reactors
  text: |-
    Die Shin-Kori-Reaktoren

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.text:
  source: Finish two nuclear reactors, or stop building them? In 2017, 471 citizens, picked at random to mirror the country, studied the choice for a month. Their advice went to the prime minister.
  text: |-
    Zwei Atomreaktoren fertig bauen oder stoppen? 2017 prüften 471 Menschen, ausgelost als Abbild des Landes, diese Frage einen Monat lang. Ihre Empfehlung ging an den Premierminister.

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.place:
  source: South Korea
  text: |-
    Südkorea

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.title:
  source: vTaiwan and Uber
  text: |-
    vTaiwan und Uber

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.text:
  source: In 2015, over 4,000 people discussed taxi apps online, and software showed where they agreed. Taxi drivers, Uber and ministries then met on a live stream. The new rules followed those points.
  text: |-
    2015 diskutierten über 4.000 Menschen online über Taxi-Apps. Software zeigte, worin sie einig waren. Dann trafen sich Taxibranche, Uber und Ministerien im Livestream. Die neuen Regeln folgten diesen Punkten.

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.place:
  source: Taiwan
  same: yes
  text: |-
    Taiwan

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.title:
  source: Jan Sunwai Hearings
  text: |-
    Jan-Sunwai-Anhörungen

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.text:
  source: From 1994, a union of farmers and workers checked the bills and wage lists of public works in front of everyone, and exposed fraud. Laws on the right to information followed.
  text: |-
    Ab 1994 prüfte ein Bauern- und Arbeiterverband vor aller Augen die Rechnungen und Lohnlisten öffentlicher Bauten und deckte Betrug auf. Es folgten Gesetze zur Informationsfreiheit.

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.place:
  source: Rajasthan, India
  text: |-
    Rajasthan, Indien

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
    Jede Woche beantworten junge Leute per Gratis-SMS eine Umfrage. 2013 hatte das UNICEF-Projekt 250.000 Mitglieder, im Schnitt 24 Jahre alt. Ihre Antworten gingen an Medien und Parlament.

#: On: cards (u-report, u-report-reach)
cases.u-report.place:
  source: Uganda
  same: yes
  text: |-
    Uganda

#: On: cards (malawi, malawi-reach)
cases.malawi.title:
  source: Scoring the Clinic
  text: |-
    Noten für die Klinik

#: On: cards (malawi, malawi-reach)
cases.malawi.text:
  source: Villagers rate their health service. So do its staff. Then they meet and compare. In a trial of this method, pregnant women got more home visits, and all 13 local scores improved.
  text: |-
    Dorf und Personal benoten getrennt den Gesundheitsdienst. Dann vergleichen sie gemeinsam. In einer Studie dazu bekamen Schwangere mehr Hausbesuche, und alle 13 örtlichen Noten wurden besser.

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
    Über 1,8 Millionen Menschen unterschrieben: Wasser ist ein Menschenrecht. Es war die erste erfolgreiche Europäische Bürgerinitiative. 2020 überarbeitete die EU ihr Trinkwasserrecht.

#: On: cards (right2water, right2water-reach)
cases.right2water.place:
  source: European Union
  text: |-
    Europäische Union

#: On: cards (social-media)
methods.social-media.title:
  source: Social Media
  text: |-
    Soziale Medien

#: On: cards (social-media)
methods.social-media.text:
  source: People use it to share news and to organise protests, as in the Arab Spring. But online too, the same few voices often get most of the attention.
  text: |-
    Menschen teilen dort Nachrichten und organisieren Proteste, wie im Arabischen Frühling. Doch auch online bekommen oft dieselben wenigen Stimmen die meiste Aufmerksamkeit.

#: On: cards (protest)
methods.protest.title:
  source: Protest
  same: yes
  text: |-
    Protest

#: On: cards (protest)
methods.protest.text:
  source: It can be one person speaking out, or a crowd that fills the streets. Both try to move opinion or policy. Kept up peacefully over time, protest becomes civil resistance.
  text: |-
    Mal erhebt ein Mensch die Stimme, mal füllt eine Menge die Straßen. Beide wollen Meinungen oder Politik ändern. Aus langem, friedlichem Protest wird ziviler Widerstand.

#: On: cards (participatory-budgeting)
methods.participatory-budgeting.title:
  source: Participatory Budgeting
  text: |-
    Bürgerhaushalt

#: On: cards (participatory-budgeting)
methods.participatory-budgeting.text:
  source: It is public money, so let the public help to spend it. Residents work through the budget year with councillors and officials. Poorer, less-heard groups are meant to have a seat.
  text: |-
    Es ist das Geld aller, also sollen alle mitentscheiden. Die Bevölkerung begleitet mit Rat und Verwaltung das Haushaltsjahr. Ärmere, selten gehörte Gruppen sollen mit am Tisch sitzen.

#: On: cards (town-hall)
methods.town-hall.title:
  source: Town Hall Meeting
  text: |-
    Bürger­versammlung

#: On: cards (town-hall)
methods.town-hall.text:
  source: Officials stand up, residents ask the questions, and a moderator keeps order. The custom goes back centuries in New England and Latin America. Today the audience seldom gets to decide.
  text: |-
    Die Bevölkerung fragt, Politik und Verwaltung antworten, eine Moderation sorgt für Ordnung. In Neuengland und Lateinamerika ist das seit Jahrhunderten Brauch. Heute entscheidet das Publikum selten.

#: On: cards (asset-based)
methods.asset-based.title:
  source: Asset-Based Development
  text: |-
    Auf Stärken bauen

#: On: cards (asset-based)
methods.asset-based.text:
  source: Do not start with what a neighbourhood lacks. Start with what it has. Collect stories, map the skills, clubs and institutions already there, then bring them together to act.
  text: |-
    Frag nicht zuerst, was einem Viertel fehlt. Frag, was es hat. Sammle Geschichten, erfasse Talente, Vereine und Einrichtungen vor Ort und bring sie zum Handeln zusammen.

#: On: cards (wisdom-council)
methods.wisdom-council.title:
  source: Wisdom Council
  same: yes
  text: |-
    Wisdom Council

#: On: cards (wisdom-council)
methods.wisdom-council.text:
  source: Twelve citizens, chosen by lottery, get two days and no agenda. With a facilitator, they choose their own topic and look for their own solutions. Vorarlberg in Austria has adapted the method.
  text: |-
    Zwölf Ausgeloste bekommen zwei Tage und keine Tagesordnung. Mit einer Moderation wählen sie ihr Thema selbst und suchen eigene Lösungen. Vorarlberg in Österreich nutzt die Methode abgewandelt.

#: On: cards (citizens-assembly)
methods.citizens-assembly.title:
  source: Citizens’ Assembly
  text: |-
    Bürgerrat

#: On: cards (citizens-assembly)
methods.citizens-assembly.text:
  source: A lottery picks a group that looks like the whole population. Its members learn, listen, weigh the arguments and make recommendations. British Columbia held the first one, in 2004.
  text: |-
    Das Los bestimmt eine Gruppe, die die ganze Bevölkerung abbildet. Sie informiert sich, hört zu, wägt ab und gibt Empfehlungen. Den ersten Bürgerrat dieser Art gab es 2004 in British Columbia.

#: On: cards (focus-group)
methods.focus-group.title:
  source: Focus Group
  text: |-
    Fokusgruppe

#: On: cards (focus-group)
methods.focus-group.text:
  source: A moderator asks 8 to 15 people what they think of a product or a policy, and why. You learn a lot about those few, but they cannot speak for everyone.
  text: |-
    Eine Moderation fragt 8 bis 15 Personen, was sie von einem Produkt oder einer Maßnahme halten und warum. Über diese wenigen erfährt man viel, doch sie sprechen nicht für alle.

#: On: cards (referendum)
methods.referendum.title:
  source: Referendum
  same: yes
  text: |-
    Referendum

#: On: cards (referendum)
methods.referendum.text:
  source: This time the ballot paper holds a question, not candidates. Often the only answers are yes and no. In some countries the result is binding; in others it is advice.
  text: |-
    Diesmal steht auf dem Stimmzettel kein Name, sondern eine Frage. Oft gibt es nur Ja oder Nein. In manchen Ländern ist das Ergebnis bindend, in anderen eine Empfehlung.

#: On: cards (citizens-initiative)
methods.citizens-initiative.title:
  source: European Citizens’ Initiative
  text: |-
    Europäische Bürgerinitiative

#: On: cards (citizens-initiative)
methods.citizens-initiative.text:
  source: Gather a million signatures in twelve months, with enough from seven EU countries, and you can ask the European Commission for a law. It does not have to say yes.
  text: |-
    Sammle in zwölf Monaten eine Million Unterschriften, darunter genug aus sieben EU-Ländern, und du kannst von der Europäischen Kommission ein Gesetz fordern. Ja sagen muss sie nicht.

#: On: cards (social-audit)
methods.social-audit.title:
  source: Social Audit
  text: |-
    Sozialaudit

#: On: cards (social-audit)
methods.social-audit.text:
  source: Did the programme deliver what it promised? Citizens gather the evidence from homes and offices. Then they bring their findings back to the community and plan what to do.
  text: |-
    Hat das Programm gehalten, was es versprach? Menschen vor Ort sammeln Belege in Haushalten und Ämtern. Dann stellen sie die Ergebnisse der Gemeinde vor und planen die nächsten Schritte.

#: On: cards (scorecards)
methods.scorecards.title:
  source: Community Scorecards
  text: |-
    Die Gemeinde gibt Noten

#: On: cards (scorecards)
methods.scorecards.text:
  source: The people who use a school, a clinic or a toilet block give it marks, first in small groups. Next they go through the marks face to face with those who run it.
  text: |-
    Wer eine Schule, eine Klinik oder eine Toilettenanlage nutzt, benotet sie, zuerst in kleinen Gruppen. Dann werden die Noten mit den Verantwortlichen persönlich besprochen.

#: On: cards (civic-education)
methods.civic-education.title:
  source: Civic Education
  text: |-
    Politische Bildung

#: On: cards (civic-education)
methods.civic-education.text:
  source: Nobody is born knowing how to govern. We learn it all our lives, at school, at work and in our street. It is always worth asking who wrote the lessons.
  text: |-
    Regieren ist niemandem angeboren. Wir lernen es ein Leben lang, in der Schule, bei der Arbeit und in unserer Straße. Es lohnt sich immer zu fragen, wer den Lehrstoff geschrieben hat.

#: On: cards (gamification)
methods.gamification.title:
  source: Gamification
  same: yes
  text: |-
    Gamification

#: On: cards (gamification)
methods.gamification.text:
  source: Borrow the tools of games for serious things, and people learn by doing. First explain the rules, then play, then talk about what happened. You are trying it right now.
  text: |-
    Mit Spielelementen lernen Menschen auch Ernstes durch eigenes Tun. Erst die Regeln erklären, dann spielen, dann darüber reden. Du probierst es gerade aus.

#: On: cards (world-cafe)
methods.world-cafe.title:
  source: The World Café
  text: |-
    World Café

#: On: cards (world-cafe)
methods.world-cafe.text:
  source: Four or five people talk at each table. After twenty minutes or so, all move on, except the host, who tells the next guests the best ideas so far.
  text: |-
    An jedem Tisch reden vier oder fünf Personen. Nach etwa zwanzig Minuten ziehen sie weiter. Nur eine bleibt und erzählt den nächsten Gästen die bisher besten Ideen.

#: On: cards (conversation-cafe)
methods.conversation-cafe.title:
  source: Conversation Café
  text: |-
    Gesprächscafé

#: On: cards (conversation-cafe)
methods.conversation-cafe.text:
  source: "Up to ten people pass an object around. Whoever holds it may speak, or stay silent. Nobody is there to win: the aim is to understand. It started in Seattle in 2001."
  text: |-
    Bis zu zehn Personen reichen einen Gegenstand herum. Wer ihn hält, darf reden oder schweigen. Es geht nicht ums Gewinnen, sondern ums Verstehen. Angefangen hat das 2001 in Seattle.

#: On: cards (participatory-arts)
methods.participatory-arts.title:
  source: Participatory Arts
  text: |-
    Mitmachkunst

#: On: cards (participatory-arts)
methods.participatory-arts.text:
  source: The audience helps to make the artwork, and starts talking along the way. In the Inside Out project, for example, people put portraits of themselves up in the street.
  text: |-
    Das Publikum gestaltet das Kunstwerk mit und kommt dabei ins Gespräch. Beim Projekt Inside Out etwa hängen Menschen ihre eigenen Porträts auf der Straße auf.

#: On: cards (photovoice)
methods.photovoice.title:
  source: Photovoice
  same: yes
  text: |-
    Photovoice

#: On: cards (photovoice)
methods.photovoice.text:
  source: People with little power photograph their own lives, then invite decision-makers to the exhibition. Rural women in Yunnan, China, were the first to take up the cameras, in 1992.
  text: |-
    Menschen mit wenig Macht fotografieren ihr Leben und laden die Verantwortlichen zur Ausstellung ein. Als Erste griffen 1992 Landfrauen im chinesischen Yunnan zur Kamera.

#: On: cards (deliberative-polling)
methods.deliberative-polling.title:
  source: Deliberative Polling
  same: yes
  text: |-
    Deliberative Polling

#: On: cards (deliberative-polling)
methods.deliberative-polling.text:
  source: What would the public think if it had time to think? Survey a random sample, give them balanced facts and a chance to discuss, then survey them again. See what moved.
  text: |-
    Was dächten die Leute, wenn sie Zeit zum Denken hätten? Befrage eine Zufallsauswahl, gib ihr ausgewogene Fakten und Raum zur Diskussion. Dann frag noch einmal und sieh, was sich ändert.

#: On: cards (forum-theatre)
methods.forum-theatre.title:
  source: Forum Theatre
  text: |-
    Forumtheater

#: On: cards (forum-theatre)
methods.forum-theatre.text:
  source: Actors show a local problem and leave it unsolved. Anyone watching may stop the play, step on stage and try another way. Augusto Boal’s method has reached over 70 countries.
  text: |-
    Ein Ensemble zeigt ein lokales Problem und lässt es ungelöst. Wer zuschaut, darf das Stück anhalten und auf der Bühne einen anderen Weg probieren. Augusto Boals Methode gibt es in über 70 Ländern.

#: On: cards (press-conference)
press.press-conference.title:
  source: Press Conference
  text: |-
    Pressekonferenz

#: On: cards (press-conference)
#: Plural forms in de: one (1), other (the rest). # prints the number, and may be left out.
press.press-conference.text:
  source: Before the last scoring, present your organisation and its cards in {press_minutes, plural, one {# minute} other {# minutes}}. The table awards this card to the best speaker. Use it as one more yellow, blue or purple icon, or as **{joker_points}** orange points.
  text: |-
    Stelle vor der letzten Wertung in {press_minutes, plural, one {# Minute} other {# Minuten}} deine Organisation und ihre Karten vor. Ihr vergebt diese Karte für die beste Rede. Sie zählt als weiteres gelbes, blaues oder violettes Symbol oder als **{joker_points}** {joker_points, plural, one {Punkt} other {Punkte}} bei Orange.

#: On: rulebook, printing guide
game.components.organisation-boards.title:
  source: Organisation boards
  text: |-
    Organisations­tableaus

#: On: rulebook
game.components.organisation-boards.note:
  source: Hashtags on one side, a special ability on the other.
  text: |-
    Hashtags auf der einen Seite, eine Sonderfähigkeit auf der anderen.

#: On: organisation-boards (next-voice), rulebook
organisations.next-voice.title:
  source: Next Voice
  text: |-
    Junge Stimme

#: On: organisation-boards (next-voice)
organisations.next-voice.text:
  source: Young campaigners who turn a group chat into a movement. No decision about us without us!
  text: |-
    Junge Engagierte, die aus einem Gruppenchat eine Bewegung machen. Nichts über uns ohne uns!

#: On: organisation-boards (next-voice)
organisations.next-voice.ability_title:
  source: Going viral
  text: |-
    Viraler Hit

#: On: organisation-boards (next-voice), rulebook
organisations.next-voice.ability:
  source: Your largest group of **identical** yellow icons counts as **{ability_jokers}** larger. This does not help your different icons.
  text: |-
    Deine größte Gruppe **gleicher** gelber Symbole zählt, als wäre sie um **{ability_jokers}** größer. Bei den verschiedenen Symbolen hilft das nicht.

#: On: organisation-boards (clear-air), rulebook
organisations.clear-air.title:
  source: Clear Air Circle
  text: |-
    Bündnis Klare Luft

#: On: organisation-boards (clear-air)
organisations.clear-air.text:
  source: Nurses, gardeners and parents who get people talking about what we breathe, drink and eat.
  text: |-
    Pflegekräfte, Gartenfans und Eltern, die zum Thema machen, was wir atmen, trinken und essen.

#: On: organisation-boards (clear-air)
organisations.clear-air.ability_title:
  source: Many roots
  text: |-
    Viele Wurzeln

#: On: organisation-boards (clear-air), rulebook
organisations.clear-air.ability:
  source: You have [talk] and [graduate-cap], for your **different** icons only. Each type still counts once.
  text: |-
    Du hast [talk] und [graduate-cap], aber nur für deine **verschiedenen** Symbole. Jede Art zählt weiterhin einmal.

#: On: organisation-boards (open-ledger), rulebook
organisations.open-ledger.title:
  source: Open Ledger
  text: |-
    Offene Bücher

#: On: organisation-boards (open-ledger)
organisations.open-ledger.text:
  source: Careful volunteers who read public accounts, line by line, and tell their town where the money went.
  text: |-
    Sorgfältige Ehrenamtliche, die öffentliche Abrechnungen Zeile für Zeile lesen und ihrer Stadt sagen, wo das Geld blieb.

#: On: organisation-boards (open-ledger)
organisations.open-ledger.ability_title:
  source: A trusted name
  text: |-
    Ein guter Ruf

#: On: organisation-boards (open-ledger), rulebook
organisations.open-ledger.ability:
  source: Score **{ability_points}** extra points in every round. Write them in the orange row.
  text: |-
    Du erhältst in jeder Runde **{ability_points}** {ability_points, plural, one {Extrapunkt} other {Extrapunkte}}. Trage das in die orange Zeile ein.

#: On: organisation-boards (beehive-lab), rulebook
organisations.beehive-lab.title:
  source: Beehive Lab
  text: |-
    Schwarmlabor

#: On: organisation-boards (beehive-lab)
organisations.beehive-lab.text:
  source: Coders and scientists who build online spaces where thousands can think about the planet together.
  text: |-
    Leute aus IT und Forschung, die Online-Räume bauen, in denen Tausende gemeinsam über den Planeten nachdenken.

#: On: organisation-boards (beehive-lab)
organisations.beehive-lab.ability_title:
  source: A wide network
  text: |-
    Gut vernetzt

#: On: organisation-boards (beehive-lab), rulebook
organisations.beehive-lab.ability:
  source: Add **{ability_regional}** to your total of [regional] icons, even if you have no purple cards.
  text: |-
    Zähle **{ability_regional}** zu deinen [regional]-Symbolen hinzu, auch wenn du keine violetten Karten hast.

#: On: organisation-boards (fair-start), rulebook
organisations.fair-start.title:
  source: Fair Start
  text: |-
    Fairer Start

#: On: organisation-boards (fair-start)
organisations.fair-start.text:
  source: Teachers and lawyers who help children to learn their rights, and to claim a healthy childhood.
  text: |-
    Lehrkräfte und Rechtskundige, die Kindern helfen, ihre Rechte zu kennen und eine gesunde Kindheit einzufordern.

#: On: organisation-boards (fair-start)
organisations.fair-start.ability_title:
  source: Born teachers
  text: |-
    Zum Lehren geboren

#: On: organisation-boards (fair-start), rulebook
organisations.fair-start.ability:
  source: You have one [graduate-cap] icon. It counts for **both** yellow scores, identical and different.
  text: |-
    Du hast ein [graduate-cap]-Symbol. Es zählt für **beide** gelben Wertungen: gleiche und verschiedene Symbole.

#: On: organisation-boards (our-corner), rulebook
organisations.our-corner.title:
  source: Our Corner
  text: |-
    Unser Viertel

#: On: organisation-boards (our-corner)
organisations.our-corner.text:
  source: Neighbours of all ages who knock on every door, so that local money follows local ideas.
  text: |-
    Jung und Alt aus der Nachbarschaft klopfen an jede Tür, damit das Geld vor Ort in Ideen von hier fließt.

#: On: organisation-boards (our-corner)
organisations.our-corner.ability_title:
  source: Home ground
  text: |-
    Heimvorteil

#: On: organisation-boards (our-corner), rulebook
organisations.our-corner.ability:
  source: Add **{ability_local}** to your total of [local] icons, even if you have no blue cards.
  text: |-
    Zähle **{ability_local}** zu deinen [local]-Symbolen hinzu, auch wenn du keine blauen Karten hast.

#: On: score-sheet, rulebook, printing guide
game.components.score-sheet.title:
  source: Score sheet
  text: |-
    Wertungsbogen

#: On: rulebook
game.components.score-sheet.note:
  source: Print a new one for each game.
  text: |-
    Drucke für jede Partie einen neuen.

#: On: set-overview, rulebook, printing guide
game.components.set-overview.title:
  source: Set overview
  text: |-
    Wertungsübersicht

#: On: rulebook
game.components.set-overview.note:
  source: How every colour scores. Keep it where all can see it.
  text: |-
    So punktet jede Farbe. Legt sie für alle sichtbar aus.

#: On: cards (30 pieces), set-overview, rulebook
sets.yellow.title:
  source: Yellow
  text: |-
    Gelb

#: On: set-overview, rulebook
sets.yellow.text:
  source: "Look at the top left icon of each yellow card. You get two scores: one for your largest group of **identical** icons, and one for how many **different** icons you have."
  text: |-
    Auf jeder gelben Karte zählt das Symbol oben links. Du punktest zweimal: für deine größte Gruppe **gleicher** Symbole und für die Zahl deiner **verschiedenen** Symbole.

#: On: set-overview, rulebook
sets.yellow.heading:
  source: Types of method
  text: |-
    Methodenarten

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
    Zähle die Punkte auf deinen orangen Karten zusammen.

#: On: set-overview, rulebook
sets.orange.heading:
  source: Methods
  text: |-
    Methoden

#: On: cards (13 pieces), set-overview, rulebook
sets.blue.title:
  source: Blue
  text: |-
    Blau

#: On: set-overview, rulebook
sets.blue.text:
  source: Count your [local] icons. Compare with your left neighbour, then with your right. A tie scores nothing.
  text: |-
    Zähle deine [local]-Symbole. Vergleiche mit der Person links von dir, dann mit der rechts. Gleichstand bringt nichts.

#: On: set-overview, rulebook
sets.blue.heading:
  source: Local reach
  text: |-
    Lokale Reichweite

#: On: cards (17 pieces), set-overview, rulebook
sets.purple.title:
  source: Purple
  text: |-
    Violett

#: On: set-overview, rulebook
sets.purple.text:
  source: Count your [regional] icons. Who has the most? If two players tie for first, both are first and the next is third. No icons, no points.
  text: |-
    Zähle deine [regional]-Symbole. Wer hat die meisten? Liegen zwei vorn, haben beide Platz 1; dann folgt Platz 3. Ohne Symbole keine Punkte.

#: On: set-overview, rulebook
sets.purple.heading:
  source: Wider reach
  text: |-
    Große Reichweite

#: On: cards (press-conference), set-overview, rulebook
sets.green.title:
  source: Green
  text: |-
    Grün

#: On: set-overview, rulebook
sets.green.text:
  source: "A joker for the last round: one more yellow, blue or purple icon, or **{joker_points}** orange points."
  text: |-
    Ein Joker für die letzte Runde: ein weiteres gelbes, blaues oder violettes Symbol oder **{joker_points}** {joker_points, plural, one {Punkt} other {Punkte}} bei Orange.

#: On: cards (press-conference), set-overview, rulebook
sets.green.heading:
  source: Press conference
  text: |-
    Pressekonferenz

#: On: cards (5 pieces), set-overview, rulebook
types.deliberation.title:
  source: Deliberation
  text: |-
    Gemeinsam abwägen

#: On: rulebook
types.deliberation.text:
  source: People weigh the arguments together before they judge.
  text: |-
    Menschen prüfen gemeinsam die Argumente, bevor sie urteilen.

#: On: cards (dress-code, el-recreo, heart-to-heart), set-overview, rulebook
types.education.title:
  source: Learning by doing
  text: |-
    Lernen durch Tun

#: On: rulebook
types.education.text:
  source: People practise taking part, often at school.
  text: |-
    Menschen üben das Mitbestimmen, oft in der Schule.

#: On: cards (somaliland, ireland, right2water), set-overview, rulebook
types.direct.title:
  source: Direct democracy
  text: |-
    Direkte Demokratie

#: On: rulebook
types.direct.text:
  source: People vote or sign on the issue itself.
  text: |-
    Menschen stimmen über die Sache selbst ab oder unterschreiben dafür.

#: On: cards (sciencewise, jan-sunwai, malawi), set-overview, rulebook
types.oversight.title:
  source: Oversight
  text: |-
    Kontrolle

#: On: rulebook
types.oversight.text:
  source: People check the work of those in power.
  text: |-
    Menschen prüfen die Arbeit der Mächtigen.

#: On: cards (5 pieces), set-overview, rulebook
types.organising.title:
  source: Community organising
  text: |-
    Selbst­organisation

#: On: rulebook
types.organising.text:
  source: People join forces for a shared goal.
  text: |-
    Menschen tun sich für ein gemeinsames Ziel zusammen.

#: On: cards (4 pieces), set-overview, rulebook
types.conversation.title:
  source: Informal conversation
  text: |-
    Offenes Gespräch

#: On: rulebook
types.conversation.text:
  source: People meet to talk, with few rules.
  text: |-
    Menschen treffen sich zum Reden, mit wenigen Regeln.

#: On: cards (bubble, risky-business), set-overview, rulebook
types.arts.title:
  source: Participatory arts
  text: |-
    Mitmachkunst

#: On: rulebook
types.arts.text:
  source: Making art together starts the discussion.
  text: |-
    Gemeinsame Kunst bringt das Gespräch in Gang.

#: On: cards (5 pieces), set-overview, rulebook
types.budgeting.title:
  source: Public budgeting
  text: |-
    Haushalts­planung

#: On: rulebook
types.budgeting.text:
  source: People decide how public money is spent.
  text: |-
    Menschen entscheiden, wofür öffentliches Geld ausgegeben wird.

#: On: cards (18 pieces), organisation-boards (next-voice, fair-start, our-corner)
hashtags.youth.title:
  source: youth
  text: |-
    Jugend

#: On: cards (13 pieces), organisation-boards (clear-air, beehive-lab)
hashtags.environment.title:
  source: environment
  text: |-
    Umwelt

#: On: cards (20 pieces), organisation-boards (next-voice, fair-start)
hashtags.rights.title:
  source: rights
  text: |-
    Grundrechte

#: On: cards (15 pieces), organisation-boards (next-voice, beehive-lab)
hashtags.digital.title:
  source: digital
  text: |-
    Digital

#: On: cards (13 pieces), organisation-boards (open-ledger, our-corner)
hashtags.budget.title:
  source: budget
  text: |-
    Finanzen

#: On: cards (22 pieces), organisation-boards (open-ledger, our-corner)
hashtags.community.title:
  source: community
  text: |-
    Gemeinschaft

#: On: cards (15 pieces), organisation-boards (clear-air, fair-start)
hashtags.health.title:
  source: health
  text: |-
    Gesundheit

#: On: cards (18 pieces), organisation-boards (open-ledger)
hashtags.accountability.title:
  source: accountability
  text: |-
    Rechenschaft

#: On: cards (26 pieces), organisation-boards (clear-air, beehive-lab)
hashtags.dialogue.title:
  source: dialogue
  text: |-
    Dialog

#: On: cards (5 pieces)
reaches.site.title:
  source: One place
  text: |-
    Ein Standort

#: On: cards (4 pieces)
reaches.town.title:
  source: A town or district
  text: |-
    Gemeinde oder Bezirk

#: On: cards (4 pieces)
reaches.city.title:
  source: A whole city
  text: |-
    Eine ganze Stadt

#: On: cards (4 pieces)
reaches.region.title:
  source: A region
  text: |-
    Eine Region

#: On: cards (9 pieces)
reaches.country.title:
  source: A whole society
  text: |-
    Ganze Gesellschaft

#: On: cards (pink-tax-reach, heart-to-heart-reach)
reaches.abroad.title:
  source: Across a border
  text: |-
    Über eine Grenze

#: On: cards (world-wide-views-reach, right2water-reach)
reaches.world.title:
  source: Many countries
  text: |-
    Viele Länder

#: On: cards (20 pieces)
labels.method:
  source: Method
  text: |-
    Methode

#: On: cards (60 pieces)
labels.pair_tag:
  source: pair +{pair}
  text: |-
    Paar +{pair}

#: On: cards (20 pieces)
#: Plural forms in de: one (1), other (the rest). # prints the number, and may be left out.
labels.points_n:
  source: "{n, plural, one {# point} other {# points}}"
  text: |-
    {n, plural, one {# Punkt} other {# Punkte}}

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
    Deine Hashtags

#: On: organisation-boards (6 pieces)
labels.hashtag_rule:
  source: Look for these on the cards. Before scoring, count them in your display.
  text: |-
    Suche sie auf den Karten. Zähle sie vor der Wertung in deiner Auslage.

#: On: organisation-boards (6 pieces)
labels.your_ability:
  source: Your special ability
  text: |-
    Deine Sonderfähigkeit

#: On: organisation-boards (6 pieces)
labels.each_round:
  source: Each of the {rounds} rounds
  text: |-
    {rounds, plural, one {Ablauf der Runde} other {In jeder der # Runden}}

#: On: organisation-boards (6 pieces), rulebook
#: Deal, Draft, Hashtags, Press conference and Score name the steps of a round.
labels.deal:
  source: Deal
  text: |-
    Austeilen

#: On: organisation-boards (6 pieces), rulebook
labels.deal_text:
  source: Everyone gets a new hand.
  text: |-
    Alle bekommen neue Handkarten.

#: On: organisation-boards (6 pieces), rulebook
labels.draft:
  source: Draft
  text: |-
    Auswählen

#: On: organisation-boards (6 pieces), rulebook
labels.draft_text:
  source: Choose a card, pass the rest, reveal. Repeat, and discard the last card.
  text: |-
    Karte wählen, Rest weitergeben, aufdecken. Wiederholen, letzte Karte abwerfen.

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
    Wer die wenigsten Treffer hat, wirft eine Karte ab.

#: On: organisation-boards (6 pieces), rulebook
labels.press:
  source: Press conference
  text: |-
    Pressekonferenz

#: On: organisation-boards (6 pieces), rulebook
labels.press_text:
  source: In the last round only.
  text: |-
    Nur in der letzten Runde.

#: On: organisation-boards (6 pieces), rulebook
labels.score:
  source: Score
  text: |-
    Werten

#: On: organisation-boards (6 pieces), rulebook
labels.score_text:
  source: Score your whole display, and keep it.
  text: |-
    Werte deine ganze Auslage. Sie bleibt liegen.

#: On: organisation-boards (6 pieces), rulebook
labels.pass_left:
  source: "Round {n}: pass left"
  text: |-
    Runde {n}: nach links

#: On: organisation-boards (6 pieces), rulebook
labels.pass_right:
  source: "Round {n}: pass right"
  text: |-
    Runde {n}: nach rechts

#: On: organisation-boards (6 pieces)
labels.card_space:
  source: Your chosen card
  text: |-
    Deine gewählte Karte

#: On: organisation-boards (6 pieces)
labels.card_space_note:
  source: Face down, until everyone has chosen
  text: |-
    Verdeckt, bis alle gewählt haben

#: On: organisation-boards (6 pieces), rulebook
labels.players:
  source: Players
  text: |-
    Personen

#: On: organisation-boards (6 pieces), rulebook
labels.cards_each:
  source: Cards each
  text: |-
    Handkarten

#: On: score-sheet
labels.name:
  source: Name
  same: yes
  text: |-
    Name

#: On: score-sheet, set-overview, rulebook
labels.round:
  source: Round
  text: |-
    Runde

#: On: set-overview, rulebook
#: Plural forms in de: one (1), other (the rest). # prints the number, and may be left out.
labels.cards_n:
  source: "{n, plural, one {# card} other {# cards}}"
  text: |-
    {n, plural, one {# Karte} other {# Karten}}

#: On: score-sheet
#: {wins} is a list such as 5 / 10 / 15. {loss} has its minus sign already.
labels.neighbour_hint:
  source: "More: {wins}. Fewer: {loss}."
  text: |-
    Mehr: {wins}. Weniger: {loss}.

#: On: score-sheet, set-overview, rulebook
labels.identical:
  source: Identical icons
  text: |-
    Gleiche Symbole

#: On: score-sheet, set-overview, rulebook
labels.different:
  source: Different icons
  text: |-
    Verschiedene Symbole

#: On: score-sheet
labels.method_points:
  source: Method points
  text: |-
    Methodenpunkte

#: On: score-sheet
labels.left_neighbour:
  source: Left neighbour
  text: |-
    Vergleich links

#: On: score-sheet
labels.right_neighbour:
  source: Right neighbour
  text: |-
    Vergleich rechts

#: On: score-sheet
labels.regional_rank:
  source: Wider reach
  text: |-
    Große Reichweite

#: On: score-sheet, set-overview, rulebook
labels.pairs:
  source: Case pairs
  text: |-
    Fallpaare

#: On: score-sheet
labels.subtotal:
  source: Round total
  text: |-
    Rundensumme

#: On: score-sheet
labels.total:
  source: Game total
  text: |-
    Gesamtsumme

#: On: set-overview, rulebook
labels.points:
  source: Points
  text: |-
    Punkte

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
    Du hast mehr

#: On: set-overview, rulebook
labels.fewer_icons:
  source: You have fewer
  text: |-
    Du hast weniger

#: On: set-overview, rulebook
#: first, second or third place.
labels.place:
  source: Place
  text: |-
    Platz

#: On: set-overview, rulebook
labels.pairs_text:
  source: Two cards with the same icon at the top right are a pair. Each pair scores **{pair}**.
  text: |-
    Zwei Karten mit demselben Symbol oben rechts sind ein Paar. Jedes Paar bringt **{pair}** {pair, plural, one {Punkt} other {Punkte}}.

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
    Zähle vor der Wertung die Hashtags deiner Organisation in deiner Auslage. Wer die wenigsten hat, wirft eine Karte ab. Gilt das für mehrere, werfen sie je eine ab. Haben alle gleich viele, wirft niemand ab.

#: On: score-sheet, set-overview
labels.overview_note:
  source: Score all the cards in your display, in every round.
  text: |-
    Werte in jeder Runde alle Karten deiner Auslage.

#: On: rulebook
labels.set_icon:
  source: Set icon
  text: |-
    Sammelsymbol

#: On: rulebook
labels.set_icon_note:
  source: What you collect. The colour says how it scores.
  text: |-
    Das sammelst du. Die Farbe zeigt, wie es punktet.

#: On: rulebook
labels.case_icon:
  source: Case icon
  text: |-
    Fallsymbol

#: On: rulebook
labels.case_icon_note:
  source: Exactly one other card has it. Together they are a pair, worth {pair} points.
  text: |-
    Genau eine andere Karte hat es auch. Als Paar bringen sie {pair, plural, one {# Punkt} other {# Punkte}}.

#: On: rulebook
labels.story:
  source: The story
  text: |-
    Die Geschichte

#: On: rulebook
labels.story_note:
  source: A real case. You will need it for the press conference.
  text: |-
    Ein echter Fall. Du brauchst ihn für die Pressekonferenz.

#: On: rulebook
labels.card_hashtags:
  source: Two hashtags
  text: |-
    Zwei Hashtags

#: On: rulebook
labels.card_hashtags_note:
  source: Do they match your organisation?
  text: |-
    Passen sie zu deiner Organisation?

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    Nachziehstapel

#: On: rulebook
labels.discard_pile:
  source: Discard pile
  text: |-
    Ablagestapel

#: On: rulebook
labels.set_aside:
  source: Set aside
  text: |-
    Beiseitegelegt

#: On: rulebook
labels.display:
  source: Display
  text: |-
    Auslage

#: On: rulebook
labels.choose:
  source: Choose
  text: |-
    Wählen

#: On: rulebook
labels.choose_note:
  source: Lay one card face down on your board.
  text: |-
    Lege eine Karte verdeckt auf dein Tableau.

#: On: rulebook
labels.pass:
  source: Pass
  text: |-
    Weitergeben

#: On: rulebook
labels.pass_note:
  source: Put the rest, face down, next to your neighbour.
  text: |-
    Lege den Rest verdeckt zur Person neben dir.

#: On: rulebook
labels.reveal:
  source: Reveal
  text: |-
    Aufdecken

#: On: rulebook
labels.reveal_note:
  source: Move your card to your display, face up.
  text: |-
    Lege deine Karte offen in deine Auslage.

#: On: rulebook
labels.pick_up:
  source: Pick up
  text: |-
    Aufnehmen

#: On: rulebook
labels.pick_up_note:
  source: Take the cards you were passed.
  text: |-
    Nimm die Karten, die du bekommen hast.

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Spielidee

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
    Demokratie ist mehr als eine Wahl alle paar Jahre. Menschen prüfen Kliniken, schreiben Schulregeln um, spielen Theater und entscheiden über öffentliches Geld. In diesem Spiel leitest du eine Organisation, die so etwas möglich macht.

    In {rounds, plural, one {einer Runde} other {# Runden}} wählst du aus Karten, die von Hand zu Hand um den Tisch wandern. Jede zeigt einen echten Fall oder eine echte Methode. Sammle Karten, die zusammenpassen, gib eine Pressekonferenz über deine Arbeit und gewinne mit den meisten Punkten.

    Das Spiel ist für **{min_players} bis {max_players} Personen**. Plant etwa eine Stunde ein und danach Zeit zum Reden. Wer mitspielt,

    - lernt {case_count} Fälle von Beteiligung aus aller Welt kennen und {method_count} Methoden zum Selbermachen,
    - vergleicht, was diese Formen der Beteiligung leisten können und was nicht,
    - übt, für ein Anliegen zu sprechen, das vielleicht nicht das eigene ist.

    ![](opening-hand)

    > [stopwatch] **Wenig Zeit?** Lest die Seiten {page.cards} bis {page.end} und lasst beim Spielen Seite {page.reference} aufgeschlagen. Wer eine Gruppe leitet, liest auch Seite {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Spielmaterial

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

    Außerdem braucht ihr einen Stift und eine Stoppuhr.

    ## Dein Tableau

    Es zeigt, wer du bist, und führt dich durch jede Runde. In das umrahmte Feld kommt die Karte, die du gewählt hast.

    ![Eine Seite zeigt deine Hashtags. Die andere ist für die Variante auf Seite {page.abilities}.](both-sides)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    Die Karten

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

    Jeder **Fall** ist zweimal im Spiel. Seine gelbe Karte zeigt, welche der {type_count} Methodenarten er nutzte. Die andere Karte zeigt seine Reichweite: Sie ist blau mit [local]-Symbolen für einen lokalen Fall oder violett mit [regional]-Symbolen für eine Region, ein Land oder mehr. Je größer die Reichweite, desto mehr Symbole.

    Jede **Methode** hat eine orange Karte, die die Punkte in ihrer Ecke bringt. Die grüne Karte wird nie ausgeteilt: Sie ist der Preis bei der Pressekonferenz.

    ![Jede Karte nennt unten ihre Farbe. Die gelbe und die violette Karte hier sind ein Paar: Beide zeigen den Tropfen.](five-colours)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Spielaufbau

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
    1. Nehmt euch je ein **Organisationstableau**, Hashtag-Seite nach oben, und lest es vor.
    2. Lasst neben jedem Tableau Platz. Dort liegen später offen die Karten, die du spielst: deine **Auslage**.
    3. Legt die **grüne Karte** beiseite.
    4. Mischt die übrigen {dealt_cards} Karten zu einem verdeckten **Nachziehstapel**. Deckt die oberste Karte auf: Mit ihr beginnt der **Ablagestapel**.
    5. Legt die **Wertungsübersicht** für alle sichtbar aus. Eine Person trägt alle Namen in den **Wertungsbogen** ein.

    ![Der Aufbau für drei Personen.](table-setup)

#: On: rulebook
rulebook.round.title:
  source: Playing a round
  text: |-
    Ablauf einer Runde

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
    In jeder Runde teilt ihr aus, wählt Karten, prüft die Hashtags und wertet. Niemand muss warten, denn alle spielen gleichzeitig.

    ## 1. Austeilen

    Teilt allen verdeckt ihre Handkarten aus. Sieh dir deine an und zeige sie niemandem. Geht der Nachziehstapel aus, was in der letzten Runde passieren kann, mischt den Ablagestapel und teilt weiter aus.

    ![](deal-table)

    ## 2. Auswählen

    Du wählst eine Karte und gibst die anderen weiter. Geht diese vier Schritte gemeinsam durch, immer wieder.

    ![](one-turn)

    Decke erst auf, wenn alle gewählt haben, und sieh dir deine neuen Karten nicht vor Schritt 4 an. Ordne deine Auslage nach Farben und lege die Karten so übereinander, dass ihr linker Rand sichtbar bleibt.

    Gebt in der ersten Runde nach **links** weiter und wechselt mit jeder Runde die Richtung.

    Hast du nur noch **zwei Karten**, spiele eine wie gewohnt. Die andere gibst du nicht weiter, sondern legst sie offen auf den Ablagestapel. Damit ist die Auswahl beendet.

    ## 3. Hashtags prüfen

    Dein Tableau zeigt drei Hashtags. Breite deine Auslage aus und zähle, wie oft sie vorkommen; eine Karte kann zwei Treffer haben. Wer die **wenigsten** Treffer hat, wählt eine Karte der eigenen Auslage und wirft sie ab. Gilt das für mehrere, werfen sie je eine ab. Haben alle gleich viele, wirft niemand ab.

    ## 4. Pressekonferenz, nur in der letzten Runde

    Siehe Seite {page.end}.

    ## 5. Werten

    Wie das geht, zeigt der nächste Abschnitt. **Deine Auslage bleibt liegen.** Eine früh gespielte Karte punktet also in jeder späteren Runde erneut.

#: On: rulebook
rulebook.scoring.title:
  source: Scoring
  text: |-
    Wertung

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
    Geht den Wertungsbogen Zeile für Zeile durch und tragt eure Punkte jeweils unter der Nummer dieser Runde ein.

    ![](yellow-panel)

    Nur deine **größte** Gruppe gleicher Symbole punktet. Bei den verschiedenen Symbolen zählt jede Art einmal. Dieselbe Karte kann für beide Wertungen zählen.

    ![](orange-panel)

    ![](blue-panel)

    Zähle Symbole, nicht Karten. Jeder der beiden Vergleiche hat eine eigene Zeile auf dem Wertungsbogen. Auch wer keine blauen Karten hat, verliert gegen eine Person nebenan, die welche hat.

    ![](purple-panel)

    Mit 5, 5, 3 und 0 Symbolen erhalten vier Personen {first_place}, {first_place}, {third_place} und 0 Punkte. Mit 4, 2, 2 und 1 erhalten sie {first_place}, {second_place}, {second_place} und 0.

    Breite deine Auslage aus und suche Paare. Ihre zwei Karten haben denselben Titel und unten dieselbe Nummer.

    ![](pairs-panel)

#: On: rulebook
rulebook.example.title:
  source: An example
  text: |-
    Ein Beispiel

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
    Drei Personen haben die erste Runde beendet. Amina hatte nicht die wenigsten Hashtags und behält daher alle diese Karten:

    ![](example-display)

    | Zeile | Warum | Punkte |
    |---|---|--:|
    | Gleiche Symbole | Ihre größte Gruppe sind drei [two-coins]. | {example_identical} |
    | Verschiedene Symbole | Sie hat drei Arten: [two-coins] [vote] [drama-masks]. | {example_different} |
    | Methodenpunkte | Sie hat eine orange Karte. | {example_orange} |
    | Vergleich links | Ihre drei [local] schlagen das eine von Ben. | +{example_win} |
    | Vergleich rechts | Ihre drei [local] verlieren gegen die vier von Chen. | −{local_loss} |
    | Große Reichweite | Ben hat vier [regional], Chen keins. Mit zwei ist sie Zweite. | {second_place} |
    | Fallpaare | Sie hat beide Karten mit dem [laptop]. | {pair} |
    | **Rundensumme** | | **{example_total}** |

#: On: rulebook
rulebook.end.title:
  source: Press conference and end
  text: |-
    Pressekonferenz und Spielende

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in de: one (1), other (the rest). # prints the number, and may be left out.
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
    Haltet in der letzten Runde nach dem Prüfen der Hashtags und vor der Wertung inne. Die Presse wartet!

    1. Nehmt euch ein paar Minuten, um euer Tableau und eure Karten zu lesen.
    2. Wer die Punkte notiert, beginnt; dann geht es nach links weiter. Du hast **{press_minutes, plural, one {# Minute} other {# Minuten}}**, um deine Organisation vorzustellen. Wofür steht sie? Was hat sie getan, und was hat sich verändert?
    3. Welcher Auftritt war am überzeugendsten, stimmigsten oder kreativsten? Auf drei zeigen alle auf eine andere Person. Die meisten Stimmen gewinnen. Bei Gleichstand gibt es eine Stichwahl. Endet auch sie unentschieden, entscheidet das Los.
    4. Wer gewinnt, nimmt die **grüne Karte** und legt sie zu einer Farbe der eigenen Auslage.

    | Liegt bei | Die grüne Karte zählt als |
    |---|---|
    | Gelb | ein weiteres Symbol einer Art, die du nennst, für beide gelben Wertungen |
    | Orange | {joker_points, plural, one {# Punkt} other {# Punkte}} |
    | Blau | ein weiteres [local] |
    | Violett | ein weiteres [regional] |

    Wertet die letzte Runde und zählt dann jeweils eure Rundensummen zusammen. **Die höchste Gesamtsumme gewinnt.** Bei Gleichstand teilt ihr euch den Sieg.

#: On: rulebook
rulebook.abilities.title:
  source: "Variant: special abilities"
  text: |-
    Variante: Sonderfähigkeiten

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.abilities.text:
  source: |-
    For your next game, have **everyone** turn their board over. Skip the hashtag check. Instead, each organisation has
    an ability that helps it in every scoring.

    ![](abilities)
  text: |-
    Dreht für die nächste Partie **alle** euer Tableau um. Das Prüfen der Hashtags entfällt. Stattdessen hat jede Organisation eine Fähigkeit, die ihr bei jeder Wertung hilft.

    ![](abilities)

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Kurzübersicht

#: On: rulebook
rulebook.types.title:
  source: The types of method
  text: |-
    Die Methodenarten

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.types.text:
  source: |-
    You do not need these to score, but they help at the press conference.

    ![](method-types)
  text: |-
    Für die Wertung musst du sie nicht kennen, aber bei der Pressekonferenz helfen sie.

    ![](method-types)

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Für die Spielleitung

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
    ## Vor und während der Partie

    - Drucke ein Spielset pro Tisch mit bis zu {max_players} Personen. In größeren Gruppen können sich zwei eine Organisation teilen.
    - Erkläre nicht die ganze Wertung vorab. Sag: „Sammelt Symbole, Paare und eure eigenen Hashtags.“ Spielt eine Runde und wertet sie gemeinsam.
    - Es ist verlockend, nur auf die Symbole zu achten. Bitte alle, beim Aufdecken den Titel ihrer Karte vorzulesen und nach jeder Runde die Geschichte einer Karte zu erzählen.
    - Kündige die Pressekonferenz gleich zu Beginn an. So haben alle einen Grund zu lesen.
    - Einige Karten berühren Abtreibung, Rassismus, umstrittene Gebiete sowie Israel und Palästina. Lies sie vorher (Nummern 2, 6, 16, 21 und 26) und überlege, wie du reagierst. Nimm keine Karten heraus: Zu fünft werden alle gebraucht.
    - Die Punkte dienen dem Spiel. Sie besagen nicht, dass eine Methode besser ist als eine andere.

    ## Fragen für danach

    1. Welche Karte hat euch überrascht? Welche wünscht ihr euch für euren Wohnort?
    2. Sucht einen Fall, in dem Menschen **entschieden** haben, und einen, in dem sie nur etwas **empfohlen** haben. Welchen Unterschied macht das?
    3. Wer bleibt bei einer Online-Abstimmung, einem Losverfahren oder einem Abendtermin vielleicht außen vor?
    4. Habt ihr Karten nach Punkten gewählt oder nach eurem Anliegen? Stehen echte Organisationen auch vor dieser Wahl?
    5. Was hat bei der Pressekonferenz überzeugt: die Arbeit oder der Vortrag?
    6. Denkt an ein Problem in eurer Nähe. Welche Methode würdet ihr ausprobieren, und was wäre der erste Schritt?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Mitwirkende und Änderungen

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
    *Participedia* (2022) wurde von **Saskia Ruth-Lovell, Robert Lovell, Laura Junglas und Johanna Flach** entwickelt und vom Erasmus+-Projekt Demogames (2019-2-DE04-KA205-018330, demogames.eu) veröffentlicht. Als Inspiration nennen sie *7 Wonders* von Antoine Bauza.

    Dies ist eine **unabhängige Ausgabe** mit eigenen Texten, Karten und eigener Gestaltung. Sie ist weder vom Entwicklungsteam noch von den Herausgebenden autorisiert. Wie das Original steht sie unter der Lizenz **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Ein Sprachmodell hat die Karten geschrieben; die Fakten stammen überwiegend von den Mitwirkenden bei participedia.net. Arten, Reichweite und Hashtags hat ein Modell zugeordnet. Die Organisationen und die Personen im Beispiel sind erfunden. Diese Ausgabe wurde nicht von Menschen probegespielt. Deliberative Polling ist eine eingetragene Marke.

    ## Abweichungen vom Original

    - Die Fälle 23 bis 30 und die Methoden 49 und 50 haben wir selbst gewählt, ebenso die Organisationen, die Hashtags, die Symbole und Punkte jeder Karte und die Spieldauer.
    - Das Original nennt zwei Kartenfarben, wertet aber vier. Hier bilden gelbe Fälle und orange Methoden seine gelbe Familie; seine blaue ist nach der Reichweite der Fälle in Blau und Violett geteilt.
    - Ist eine Gruppe gleicher Symbole größer, als die Tabelle zeigt, zählt sie wie die größte dort.
    - Wir regeln den Gleichstand beim Prüfen der Hashtags und prüfen sie vor der Pressekonferenz.
    - Wir legen fest, wie die Pressekonferenz entschieden wird und als was die grüne Karte bei jeder Farbe zählt.
