#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Neutral Spanish: "tú" for one reader, no "vosotros", and nouns without gender where they read well.
# Projects keep their own names.
language: es
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  case: caso
  method: método
  icon: icono
  display: zona
  draft: selección
  deal: "(reparto)"
  hand: "(mano)"
  draw pile: mazo
  discard pile: descartes
  pair: pareja
  neighbour: "(rival)"
  reach: "(alcance)"
  joker: comodín
  identical: iguales
  different: distintos
  hashtag check: recuento de hashtags
  press conference: rueda de prensa
  organisation board: tablero de organización
  set overview: hoja de resumen
  score sheet: hoja de puntos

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
    Reúne historias reales de participación y crea la organización más fuerte.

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
    Unos 60 min

#: On: rulebook
game.credit:
  source: An independent edition of the game by Saskia Ruth-Lovell, Robert Lovell, Laura Junglas and Johanna Flach (Demogames). CC BY-SA 4.0.
  text: |-
    Edición independiente del juego de Saskia Ruth-Lovell, Robert Lovell, Laura Junglas y Johanna Flach (Demogames). CC BY-SA 4.0.

#: On: printing guide
game.bring.pencil:
  source: A pencil for the score sheet
  text: |-
    Un lápiz para la hoja de puntos

#: On: printing guide
game.bring.timer:
  source: A timer for the press conference
  text: |-
    Un cronómetro para la rueda de prensa

#: On: rulebook, printing guide
game.components.cards.title:
  source: Cards
  text: |-
    Cartas

#: On: rulebook
game.components.cards.note:
  source: "{yellow_count} yellow, {method_count} orange, {blue_count} blue and {purple_count} purple, and the green press conference."
  text: |-
    {yellow_count} amarillas, {method_count} naranjas, {blue_count} azules, {purple_count} moradas y la verde de la rueda de prensa.

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.title:
  source: El-Kfoor’s Village Committees
  text: |-
    Los comités de El-Kfoor

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.text:
  source: Who deals with the rubbish and the drains? From 2009, committees linked villagers with their development association to work on both. Workshops and group talks made that work more open and accountable.
  text: |-
    ¿Quién se ocupa de la basura y los desagües? Desde 2009, unos comités unieron para ello a la aldea con su asociación de desarrollo. Talleres y charlas trajeron más transparencia y rendición de cuentas.

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.place:
  source: El-Minia, Egypt
  text: |-
    Menia, Egipto

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.title:
  source: A Vote on the Constitution
  text: |-
    La Constitución, a votación

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.text:
  source: There were no voter lists in 2001, so elders decided who could vote. About 97% backed a constitution for independence and several parties. Somalia opposed the vote, which brought no international recognition.
  text: |-
    En 2001 no había padrón: los ancianos decidieron quién votaba. Cerca del 97 % apoyó una constitución independentista y multipartidista. Somalia se opuso a la votación, que no trajo reconocimiento internacional.

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.place:
  source: Somaliland
  text: |-
    Somalilandia

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.title:
  source: Fight Pink Tax
  text: |-
    Contra el impuesto rosa

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.text:
  source: In 2016, campaigners had a Toronto café charge women more for coffee, and filmed the reactions. This promoted an online petition against higher prices for products sold to women.
  text: |-
    En 2016, una campaña hizo que un café de Toronto cobrara más a las mujeres y grabó las reacciones. Así difundió una petición en línea contra el sobreprecio de los productos para mujeres.

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.place:
  source: Canada and online
  text: |-
    Canadá e internet

#: On: cards (marousi, marousi-reach)
cases.marousi.title:
  source: A Candidate Chosen by Citizens
  text: |-
    La gente elige la candidatura

#: On: cards (marousi, marousi-reach)
cases.marousi.text:
  source: "Ancient Athens filled offices by lottery. In 2006 a party borrowed the idea: 160 residents, drawn at random, weighed up six contenders and picked its candidate for mayor."
  text: |-
    La antigua Atenas sorteaba los cargos. En 2006, un partido tomó la idea: 160 residentes, elegidos al azar, evaluaron a seis aspirantes y decidieron su candidatura a la alcaldía.

#: On: cards (marousi, marousi-reach)
cases.marousi.place:
  source: Marousi, Greece
  text: |-
    Marusi, Grecia

#: On: cards (bologna, bologna-reach)
cases.bologna.title:
  source: Pacts with the City
  text: |-
    Pactos con la ciudad

#: On: cards (bologna, bologna-reach)
cases.bologna.text:
  source: Since 2014, residents can sign a pact with the city to care for shared places together. Hundreds of pacts followed. In 2017, over 14,000 people voted on how to spend €1 million.
  text: |-
    Desde 2014, sus habitantes pueden pactar con la ciudad el cuidado conjunto de espacios comunes. Se firmaron cientos de pactos. En 2017, más de 14 000 personas votaron cómo gastar un millón de euros.

#: On: cards (bologna, bologna-reach)
cases.bologna.place:
  source: Bologna, Italy
  text: |-
    Bolonia, Italia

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
    Nació en 2013 como un hashtag contra el racismo y la violencia policial, y creció sin líderes formales. Se calcula que en 2020 fueron a sus protestas entre 15 y 26 millones de estadounidenses.

#: On: cards (black-lives-matter, black-lives-matter-reach)
cases.black-lives-matter.place:
  source: United States
  text: |-
    Estados Unidos

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.title:
  source: Students Rewrite the Dress Code
  text: |-
    El alumnado cambia el código de vestimenta

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.text:
  source: Middle-school students noticed that their dress code did not treat all genders alike. They ran their own surveys and worked through their student government. The school adopted more inclusive rules.
  text: |-
    Estudiantes de secundaria vieron que su código de vestimenta no trataba igual a todos los géneros. Hicieron sus propias encuestas y acudieron al consejo estudiantil. La escuela adoptó normas más inclusivas.

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.place:
  source: San Francisco, United States
  text: |-
    San Francisco, Estados Unidos

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.title:
  source: Citizens’ Assembly on Democracy
  text: |-
    Asamblea ciudadana sobre democracia

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.text:
  source: How could German democracy work better? In 2019, 160 people chosen by lottery from across the country spent two weekends on that question. They addressed their report to parliament.
  text: |-
    ¿Cómo mejorar la democracia alemana? En 2019, 160 personas de todo el país, elegidas por sorteo, dedicaron dos fines de semana a esa pregunta. Dirigieron su informe al Parlamento.

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.place:
  source: Leipzig, Germany
  text: |-
    Leipzig, Alemania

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
    Bastaban tres jóvenes con una idea para pedir dinero a la ciudad. En 2015, 248 equipos informales presentaron proyectos. La gente votó en línea y la ciudad pagó los favoritos.

#: On: cards (cluj, cluj-reach)
cases.cluj.place:
  source: Cluj-Napoca, Romania
  text: |-
    Cluj-Napoca, Rumanía

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.title:
  source: School Watchdog Clubs
  text: |-
    Clubes de vigilancia escolar

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.text:
  source: Is the water clean? Is the food healthy? From 2017, more than 150 students in nine schools learned to find out for themselves, with surveys and checks on toilets, meals and exercise.
  text: |-
    ¿El agua está limpia? ¿La comida es sana? Desde 2017, más de 150 estudiantes de nueve escuelas aprendieron a averiguarlo con encuestas y revisiones de los baños, las comidas y el ejercicio.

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
    En 2016, el gobierno regional abrió un sitio web para que la gente opinara sobre sus planes. Lo difícil era llegar a ella: solo unos tres de cada diez habitantes se conectaban a menudo.

#: On: cards (gana, gana-reach)
cases.gana.place:
  source: Nariño, Colombia
  same: yes
  text: |-
    Nariño, Colombia

#: On: cards (colle, colle-reach)
cases.colle.title:
  source: If I Were Mayor
  text: |-
    Si yo fuera alcalde

#: On: cards (colle, colle-reach)
cases.colle.text:
  source: The town asked people aged 16 to 25 how to spend €20,000. Four weekly meetings produced five ideas, among them a weekend night bus and a culture club they would run themselves.
  text: |-
    El municipio preguntó a jóvenes de 16 a 25 años cómo gastar 20 000 €. De cuatro reuniones semanales salieron cinco ideas, como un autobús nocturno de fin de semana y un club cultural autogestionado.

#: On: cards (colle, colle-reach)
cases.colle.place:
  source: Colle di Val d’Elsa, Italy
  text: |-
    Colle di Val d’Elsa, Italia

#: On: cards (airport, airport-reach)
cases.airport.title:
  source: "Airport: Let’s Talk About It"
  text: |-
    Aeropuerto: hablemos

#: On: cards (airport, airport-reach)
cases.airport.text:
  source: "A bigger airport for Florence, or a park of farmland? Three towns held five public meetings on it in 2016. Talking does not always settle things: the process ended in political disagreement."
  text: |-
    ¿Ampliar el aeropuerto de Florencia o tener un parque agrícola? Tres municipios hicieron cinco reuniones públicas en 2016. Hablar no siempre basta: el proceso acabó en desacuerdo político.

#: On: cards (airport, airport-reach)
cases.airport.place:
  source: Tuscany, Italy
  text: |-
    Toscana, Italia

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
    Un día de 2009, grupos de unas 100 personas comunes debatieron por todo el mundo las mismas doce preguntas sobre el calentamiento global. Nueve de cada diez consideraron urgente un acuerdo climático.

#: On: cards (world-wide-views, world-wide-views-reach)
cases.world-wide-views.place:
  source: "38 countries"
  text: |-
    38 países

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
    Un sitio web, abierto en 2015, permite a los residentes proponer, debatir y votar. En 2018 pudieron decidir cómo gastar hasta 100 millones de euros. Otras ciudades han reutilizado su software libre.

#: On: cards (madrid, madrid-reach)
cases.madrid.place:
  source: Madrid, Spain
  text: |-
    Madrid, España

#: On: cards (ireland, ireland-reach)
cases.ireland.title:
  source: Referendum on Abortion Law
  text: |-
    Referéndum sobre la ley del aborto

#: On: cards (ireland, ireland-reach)
cases.ireland.text:
  source: First a citizens’ assembly studied the question. Then came a referendum, in 2018. Two in three voters chose to change the constitution, so that parliament could make laws on abortion.
  text: |-
    Primero, una asamblea ciudadana estudió el tema. Luego, en 2018, hubo un referéndum. Dos de cada tres votantes eligieron cambiar la Constitución para que el Parlamento pudiera legislar sobre el aborto.

#: On: cards (ireland, ireland-reach)
cases.ireland.place:
  source: Ireland
  text: |-
    Irlanda

#: On: cards (heyford, heyford-reach)
cases.heyford.title:
  source: Renewing Heyford Reserve
  text: |-
    Renovar el parque Heyford

#: On: cards (heyford, heyford-reach)
cases.heyford.text:
  source: Neighbours built this park in the 1960s. When it was worn out, the council thought of selling it. Instead it asked residents, shoppers and a school what they wanted, and took up most of their ideas.
  text: |-
    El barrio creó este parque en los años sesenta. Cuando se deterioró, el municipio pensó en venderlo. Pero consultó a residentes, a clientes de comercios y a una escuela, y adoptó la mayoría de sus ideas.

#: On: cards (heyford, heyford-reach)
cases.heyford.place:
  source: Adelaide, Australia
  text: |-
    Adelaida, Australia

#: On: cards (bubble, bubble-reach)
cases.bubble.title:
  source: The Vancouver Bubble
  text: |-
    La burbuja de Vancouver

#: On: cards (bubble, bubble-reach)
cases.bubble.text:
  source: Designers made an inflatable room from cheap materials and set it up in public, three times, in 2018. Some 150 people came in to talk about housing prices and loneliness.
  text: |-
    Un equipo de diseño hizo una sala inflable con materiales baratos y la montó tres veces en lugares públicos en 2018. Unas 150 personas entraron a hablar de la soledad y del precio de la vivienda.

#: On: cards (bubble, bubble-reach)
cases.bubble.place:
  source: Vancouver, Canada
  text: |-
    Vancouver, Canadá

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.title:
  source: Stories That Make a Difference
  text: |-
    Historias que dejan huella

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.text:
  source: What is the best way to talk about climate change? A university gave a day to that question in 2019. A panel spoke first. Then the guests led sessions of their own.
  text: |-
    ¿Cuál es la mejor forma de hablar del cambio climático? Una universidad dedicó un día a esa pregunta en 2019. Primero habló un panel. Luego, el público dirigió sus propias sesiones.

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.place:
  source: Vancouver, Canada
  text: |-
    Vancouver, Canadá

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
    ¿Quién debe tener voz en la ciencia? Desde 2004, este programa del gobierno ayudó a pagar diálogos públicos sobre dilemas como las células madre, las bases de datos de ADN y la ingeniería climática.

#: On: cards (sciencewise, sciencewise-reach)
cases.sciencewise.place:
  source: United Kingdom
  text: |-
    Reino Unido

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
    Viven a pocos minutos y casi nunca se ven. Adolescentes de Israel, diez judíos y diez palestinos, comparten cabañas y canoas en un campamento de verano en Canadá, y hablan de identidad, historia y poder.

#: On: cards (heart-to-heart, heart-to-heart-reach)
cases.heart-to-heart.place:
  source: Israel and Canada
  text: |-
    Israel y Canadá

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
    La clase empezaba con teatro. Desde 2005, jóvenes de 14 a 19 años veían una obra en vivo sobre el riesgo climático. Después debatían sobre políticas, pruebas e incertidumbre.

#: On: cards (risky-business, risky-business-reach)
cases.risky-business.place:
  source: United Kingdom
  text: |-
    Reino Unido

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.title:
  source: The First People’s Budget
  text: |-
    El primer presupuesto popular

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.text:
  source: From 1989, residents met every year to set the city’s investments, so that poorer districts would get more. Porto Alegre later suspended the process, but over 2,700 governments took up the idea.
  text: |-
    Desde 1989, la gente se reunía cada año para fijar las inversiones de la ciudad y dar más a los barrios más pobres. Porto Alegre suspendió luego el proceso, pero más de 2700 gobiernos adoptaron la idea.

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.place:
  source: Porto Alegre, Brazil
  text: |-
    Porto Alegre, Brasil

#: On: cards (wenling, wenling-reach)
cases.wenling.title:
  source: A Township Sets Its Priorities
  text: |-
    Un municipio fija sus prioridades

#: On: cards (wenling, wenling-reach)
cases.wenling.text:
  source: Which building projects should get the money? In 2005, Zeguo township tried an experiment. Residents discussed the options together, then gave their views in a survey.
  text: |-
    ¿Qué obras deben recibir el dinero? En 2005, el municipio de Zeguo hizo un experimento. Sus habitantes debatieron las opciones y luego dieron su opinión en una encuesta.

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
    Los reactores de Shin-Kori

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.text:
  source: Finish two nuclear reactors, or stop building them? In 2017, 471 citizens, picked at random to mirror the country, studied the choice for a month. Their advice went to the prime minister.
  text: |-
    ¿Terminar dos reactores nucleares o parar las obras? En 2017, 471 personas, elegidas al azar como reflejo del país, estudiaron el dilema durante un mes. Su recomendación llegó al primer ministro.

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.place:
  source: South Korea
  text: |-
    Corea del Sur

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.title:
  source: vTaiwan and Uber
  text: |-
    vTaiwan y Uber

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.text:
  source: In 2015, over 4,000 people discussed taxi apps online, and software showed where they agreed. Taxi drivers, Uber and ministries then met on a live stream. The new rules followed those points.
  text: |-
    En 2015, más de 4000 personas debatieron en línea sobre las apps de taxi y un software mostró sus coincidencias. Luego taxistas, Uber y ministerios se reunieron en directo. Las nuevas normas recogieron esos puntos.

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.place:
  source: Taiwan
  text: |-
    Taiwán

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.title:
  source: Jan Sunwai Hearings
  text: |-
    Audiencias Jan Sunwai

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.text:
  source: From 1994, a union of farmers and workers checked the bills and wage lists of public works in front of everyone, and exposed fraud. Laws on the right to information followed.
  text: |-
    Desde 1994, un sindicato campesino y obrero revisó ante todo el mundo las facturas y listas de salarios de obras públicas, y destapó fraudes. Después llegaron leyes de derecho a la información.

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.place:
  source: Rajasthan, India
  text: |-
    Rajastán, India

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
    Cada semana, jóvenes responden una encuesta por SMS gratuito. En 2013, este proyecto de UNICEF ya tenía 250 000 miembros, de 24 años en promedio. Sus respuestas llegaban a los medios y al Parlamento.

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
    La clínica, a examen

#: On: cards (malawi, malawi-reach)
cases.malawi.text:
  source: Villagers rate their health service. So do its staff. Then they meet and compare. In a trial of this method, pregnant women got more home visits, and all 13 local scores improved.
  text: |-
    La aldea califica su servicio de salud. El personal, también. Luego se reúnen y comparan. En un ensayo del método, las embarazadas recibieron más visitas en casa y mejoraron los 13 indicadores locales.

#: On: cards (malawi, malawi-reach)
cases.malawi.place:
  source: Ntcheu, Malawi
  text: |-
    Ntcheu, Malaui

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
    Más de 1,8 millones de personas firmaron para decir que el agua es un derecho humano. Fue la primera Iniciativa Ciudadana Europea con éxito, y en 2020 la UE revisó su ley de agua potable.

#: On: cards (right2water, right2water-reach)
cases.right2water.place:
  source: European Union
  text: |-
    Unión Europea

#: On: cards (social-media)
methods.social-media.title:
  source: Social Media
  text: |-
    Redes sociales

#: On: cards (social-media)
methods.social-media.text:
  source: People use it to share news and to organise protests, as in the Arab Spring. But online too, the same few voices often get most of the attention.
  text: |-
    Sirven para compartir noticias y organizar protestas, como en la Primavera Árabe. Pero también en internet unas pocas voces, las de siempre, suelen llevarse casi toda la atención.

#: On: cards (protest)
methods.protest.title:
  source: Protest
  text: |-
    Protesta

#: On: cards (protest)
methods.protest.text:
  source: It can be one person speaking out, or a crowd that fills the streets. Both try to move opinion or policy. Kept up peacefully over time, protest becomes civil resistance.
  text: |-
    Puede ser una persona que alza la voz o una multitud que llena las calles. Ambas buscan influir en la opinión o en las políticas. Si es pacífica y sostenida, se vuelve resistencia civil.

#: On: cards (participatory-budgeting)
methods.participatory-budgeting.title:
  source: Participatory Budgeting
  text: |-
    Presupuesto participativo

#: On: cards (participatory-budgeting)
methods.participatory-budgeting.text:
  source: It is public money, so let the public help to spend it. Residents work through the budget year with councillors and officials. Poorer, less-heard groups are meant to have a seat.
  text: |-
    Si el dinero es público, que la gente ayude a gastarlo. Los residentes trabajan todo el año presupuestario con concejales y funcionarios. Se busca dar un lugar a los grupos más pobres y menos escuchados.

#: On: cards (town-hall)
methods.town-hall.title:
  source: Town Hall Meeting
  text: |-
    Cabildo abierto

#: On: cards (town-hall)
methods.town-hall.text:
  source: Officials stand up, residents ask the questions, and a moderator keeps order. The custom goes back centuries in New England and Latin America. Today the audience seldom gets to decide.
  text: |-
    Las autoridades dan la cara, la gente pregunta y alguien modera. La costumbre tiene siglos en Nueva Inglaterra y en América Latina. Hoy, el público rara vez puede decidir.

#: On: cards (asset-based)
methods.asset-based.title:
  source: Asset-Based Development
  text: |-
    Desarrollo basado en fortalezas

#: On: cards (asset-based)
methods.asset-based.text:
  source: Do not start with what a neighbourhood lacks. Start with what it has. Collect stories, map the skills, clubs and institutions already there, then bring them together to act.
  text: |-
    No empieces por lo que le falta a un barrio, sino por lo que tiene. Recoge historias, haz un mapa de los talentos, clubes e instituciones que ya existen y reúnelos para actuar.

#: On: cards (wisdom-council)
methods.wisdom-council.title:
  source: Wisdom Council
  text: |-
    Consejo de sabiduría

#: On: cards (wisdom-council)
methods.wisdom-council.text:
  source: Twelve citizens, chosen by lottery, get two days and no agenda. With a facilitator, they choose their own topic and look for their own solutions. Vorarlberg in Austria has adapted the method.
  text: |-
    Doce personas elegidas por sorteo, dos días y ningún tema fijado. Con alguien que facilita, eligen de qué hablar y buscan sus propias soluciones. Vorarlberg, en Austria, ha adaptado el método.

#: On: cards (citizens-assembly)
methods.citizens-assembly.title:
  source: Citizens’ Assembly
  text: |-
    Asamblea ciudadana

#: On: cards (citizens-assembly)
methods.citizens-assembly.text:
  source: A lottery picks a group that looks like the whole population. Its members learn, listen, weigh the arguments and make recommendations. British Columbia held the first one, in 2004.
  text: |-
    Se sortea un grupo que refleja a toda la población. Sus miembros aprenden, escuchan, sopesan argumentos y hacen recomendaciones. La primera fue en Columbia Británica, en 2004.

#: On: cards (focus-group)
methods.focus-group.title:
  source: Focus Group
  text: |-
    Grupo focal

#: On: cards (focus-group)
methods.focus-group.text:
  source: A moderator asks 8 to 15 people what they think of a product or a policy, and why. You learn a lot about those few, but they cannot speak for everyone.
  text: |-
    Quien modera pregunta a un grupo de 8 a 15 personas qué opinan de un producto o una política, y por qué. Se aprende mucho de ellas, pero no pueden hablar por todo el mundo.

#: On: cards (referendum)
methods.referendum.title:
  source: Referendum
  text: |-
    Referéndum

#: On: cards (referendum)
methods.referendum.text:
  source: This time the ballot paper holds a question, not candidates. Often the only answers are yes and no. In some countries the result is binding; in others it is advice.
  text: |-
    Esta vez no se vota por candidaturas, sino sobre una pregunta. A menudo solo se puede responder sí o no. En algunos países el resultado es vinculante; en otros, consultivo.

#: On: cards (citizens-initiative)
methods.citizens-initiative.title:
  source: European Citizens’ Initiative
  text: |-
    Iniciativa Ciudadana Europea

#: On: cards (citizens-initiative)
methods.citizens-initiative.text:
  source: Gather a million signatures in twelve months, with enough from seven EU countries, and you can ask the European Commission for a law. It does not have to say yes.
  text: |-
    Reúne un millón de firmas en doce meses, con suficientes en siete países de la UE, y podrás pedirle una ley a la Comisión Europea. No está obligada a decir que sí.

#: On: cards (social-audit)
methods.social-audit.title:
  source: Social Audit
  text: |-
    Auditoría social

#: On: cards (social-audit)
methods.social-audit.text:
  source: Did the programme deliver what it promised? Citizens gather the evidence from homes and offices. Then they bring their findings back to the community and plan what to do.
  text: |-
    ¿Cumplió el programa lo que prometió? La ciudadanía reúne pruebas en hogares y oficinas. Luego presenta sus hallazgos a la comunidad y planea qué hacer.

#: On: cards (scorecards)
methods.scorecards.title:
  source: Community Scorecards
  text: |-
    Calificación comunitaria

#: On: cards (scorecards)
methods.scorecards.text:
  source: The people who use a school, a clinic or a toilet block give it marks, first in small groups. Next they go through the marks face to face with those who run it.
  text: |-
    Quienes usan una escuela, una clínica o unos baños les ponen nota, primero en grupos pequeños. Después repasan las notas cara a cara con quienes los gestionan.

#: On: cards (civic-education)
methods.civic-education.title:
  source: Civic Education
  text: |-
    Educación cívica

#: On: cards (civic-education)
methods.civic-education.text:
  source: Nobody is born knowing how to govern. We learn it all our lives, at school, at work and in our street. It is always worth asking who wrote the lessons.
  text: |-
    Nadie nace sabiendo gobernar. Lo aprendemos toda la vida: en la escuela, en el trabajo y en nuestra calle. Siempre vale la pena preguntar quién escribió las lecciones.

#: On: cards (gamification)
methods.gamification.title:
  source: Gamification
  text: |-
    Gamificación

#: On: cards (gamification)
methods.gamification.text:
  source: Borrow the tools of games for serious things, and people learn by doing. First explain the rules, then play, then talk about what happened. You are trying it right now.
  text: |-
    Usa recursos del juego para cosas serias y la gente aprenderá haciendo. Primero se explican las reglas, luego se juega y después se comenta lo ocurrido. Lo estás probando ahora mismo.

#: On: cards (world-cafe)
methods.world-cafe.title:
  source: The World Café
  text: |-
    World Café

#: On: cards (world-cafe)
methods.world-cafe.text:
  source: Four or five people talk at each table. After twenty minutes or so, all move on, except the host, who tells the next guests the best ideas so far.
  text: |-
    En cada mesa conversan cuatro o cinco personas. Tras unos veinte minutos, todas cambian de mesa menos la anfitriona, que cuenta al siguiente grupo las mejores ideas hasta el momento.

#: On: cards (conversation-cafe)
methods.conversation-cafe.title:
  source: Conversation Café
  text: |-
    Café de conversación

#: On: cards (conversation-cafe)
methods.conversation-cafe.text:
  source: "Up to ten people pass an object around. Whoever holds it may speak, or stay silent. Nobody is there to win: the aim is to understand. It started in Seattle in 2001."
  text: |-
    Hasta diez personas se van pasando un objeto. Quien lo tiene puede hablar o guardar silencio. No se trata de ganar, sino de comprender. Nació en Seattle en 2001.

#: On: cards (participatory-arts)
methods.participatory-arts.title:
  source: Participatory Arts
  text: |-
    Arte participativo

#: On: cards (participatory-arts)
methods.participatory-arts.text:
  source: The audience helps to make the artwork, and starts talking along the way. In the Inside Out project, for example, people put portraits of themselves up in the street.
  text: |-
    El público ayuda a crear la obra y, mientras tanto, empieza a conversar. En el proyecto Inside Out, por ejemplo, la gente pega sus propios retratos en la calle.

#: On: cards (photovoice)
methods.photovoice.title:
  source: Photovoice
  text: |-
    Fotovoz

#: On: cards (photovoice)
methods.photovoice.text:
  source: People with little power photograph their own lives, then invite decision-makers to the exhibition. Rural women in Yunnan, China, were the first to take up the cameras, in 1992.
  text: |-
    Personas con poco poder fotografían su vida e invitan a la exposición a quienes deciden. Las primeras en tomar la cámara fueron mujeres rurales de Yunnan, China, en 1992.

#: On: cards (deliberative-polling)
methods.deliberative-polling.title:
  source: Deliberative Polling
  text: |-
    Encuesta deliberativa

#: On: cards (deliberative-polling)
methods.deliberative-polling.text:
  source: What would the public think if it had time to think? Survey a random sample, give them balanced facts and a chance to discuss, then survey them again. See what moved.
  text: |-
    ¿Qué pensaría la gente si tuviera tiempo para pensar? Encuesta a un grupo elegido al azar, dale datos equilibrados y ocasión de debatir, y repite la encuesta. Mira qué cambió.

#: On: cards (forum-theatre)
methods.forum-theatre.title:
  source: Forum Theatre
  text: |-
    Teatro foro

#: On: cards (forum-theatre)
methods.forum-theatre.text:
  source: Actors show a local problem and leave it unsolved. Anyone watching may stop the play, step on stage and try another way. Augusto Boal’s method has reached over 70 countries.
  text: |-
    El elenco muestra un problema local y lo deja sin resolver. Cualquiera del público puede parar la obra, subir a escena y probar otra salida. El método de Augusto Boal ha llegado a más de 70 países.

#: On: cards (press-conference)
press.press-conference.title:
  source: Press Conference
  text: |-
    Rueda de prensa

#: On: cards (press-conference)
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
press.press-conference.text:
  source: Before the last scoring, present your organisation and its cards in {press_minutes, plural, one {# minute} other {# minutes}}. The table awards this card to the best speaker. Use it as one more yellow, blue or purple icon, or as **{joker_points}** orange points.
  text: |-
    Antes de la última puntuación, presenta tu organización y sus cartas en {press_minutes, plural, one {# minuto} other {# minutos}}. La mesa da esta carta a quien hable mejor. Úsala como un icono amarillo, azul o morado más, o como **{joker_points}** puntos naranjas.

#: On: rulebook, printing guide
game.components.organisation-boards.title:
  source: Organisation boards
  text: |-
    Tableros de organización

#: On: rulebook
game.components.organisation-boards.note:
  source: Hashtags on one side, a special ability on the other.
  text: |-
    Hashtags por una cara y una habilidad especial por la otra.

#: On: organisation-boards (next-voice), rulebook
organisations.next-voice.title:
  source: Next Voice
  text: |-
    Nueva Voz

#: On: organisation-boards (next-voice)
organisations.next-voice.text:
  source: Young campaigners who turn a group chat into a movement. No decision about us without us!
  text: |-
    Jóvenes activistas que convierten un chat de grupo en un movimiento. ¡Nada sobre la juventud sin la juventud!

#: On: organisation-boards (next-voice)
organisations.next-voice.ability_title:
  source: Going viral
  text: |-
    Efecto viral

#: On: organisation-boards (next-voice), rulebook
organisations.next-voice.ability:
  source: Your largest group of **identical** yellow icons counts as **{ability_jokers}** larger. This does not help your different icons.
  text: |-
    Tu mayor grupo de iconos amarillos **iguales** cuenta como si tuviera **{ability_jokers}** más. No sirve para tus iconos distintos.

#: On: organisation-boards (clear-air), rulebook
organisations.clear-air.title:
  source: Clear Air Circle
  text: |-
    Círculo Aire Limpio

#: On: organisation-boards (clear-air)
organisations.clear-air.text:
  source: Nurses, gardeners and parents who get people talking about what we breathe, drink and eat.
  text: |-
    Enfermeras, jardineros y familias que animan a hablar de lo que respiramos, bebemos y comemos.

#: On: organisation-boards (clear-air)
organisations.clear-air.ability_title:
  source: Many roots
  text: |-
    Muchas raíces

#: On: organisation-boards (clear-air), rulebook
organisations.clear-air.ability:
  source: You have [talk] and [graduate-cap], for your **different** icons only. Each type still counts once.
  text: |-
    Tienes [talk] y [graduate-cap], solo para tus iconos **distintos**. Cada tipo sigue contando una sola vez.

#: On: organisation-boards (open-ledger), rulebook
organisations.open-ledger.title:
  source: Open Ledger
  text: |-
    Cuentas Claras

#: On: organisation-boards (open-ledger)
organisations.open-ledger.text:
  source: Careful volunteers who read public accounts, line by line, and tell their town where the money went.
  text: |-
    Personas voluntarias que leen con lupa las cuentas públicas y explican a su pueblo adónde fue el dinero.

#: On: organisation-boards (open-ledger)
organisations.open-ledger.ability_title:
  source: A trusted name
  text: |-
    Buena fama

#: On: organisation-boards (open-ledger), rulebook
organisations.open-ledger.ability:
  source: Score **{ability_points}** extra points in every round. Write them in the orange row.
  text: |-
    Ganas **{ability_points}** puntos extra en cada ronda. Anótalos en la fila naranja.

#: On: organisation-boards (beehive-lab), rulebook
organisations.beehive-lab.title:
  source: Beehive Lab
  text: |-
    Taller Colmena

#: On: organisation-boards (beehive-lab)
organisations.beehive-lab.text:
  source: Coders and scientists who build online spaces where thousands can think about the planet together.
  text: |-
    Gente de la programación y la ciencia que crea espacios en línea para pensar el planeta entre miles de personas.

#: On: organisation-boards (beehive-lab)
organisations.beehive-lab.ability_title:
  source: A wide network
  text: |-
    Una gran red

#: On: organisation-boards (beehive-lab), rulebook
organisations.beehive-lab.ability:
  source: Add **{ability_regional}** to your total of [regional] icons, even if you have no purple cards.
  text: |-
    Suma **{ability_regional}** a tu total de iconos [regional], aunque no tengas cartas moradas.

#: On: organisation-boards (fair-start), rulebook
organisations.fair-start.title:
  source: Fair Start
  text: |-
    Comienzo Justo

#: On: organisation-boards (fair-start)
organisations.fair-start.text:
  source: Teachers and lawyers who help children to learn their rights, and to claim a healthy childhood.
  text: |-
    Docentes y juristas que ayudan a niñas y niños a conocer sus derechos y a exigir una infancia sana.

#: On: organisation-boards (fair-start)
organisations.fair-start.ability_title:
  source: Born teachers
  text: |-
    Vocación docente

#: On: organisation-boards (fair-start), rulebook
organisations.fair-start.ability:
  source: You have one [graduate-cap] icon. It counts for **both** yellow scores, identical and different.
  text: |-
    Tienes un icono [graduate-cap]. Cuenta para **ambas** puntuaciones amarillas: iguales y distintos.

#: On: organisation-boards (our-corner), rulebook
organisations.our-corner.title:
  source: Our Corner
  text: |-
    Nuestra Esquina

#: On: organisation-boards (our-corner)
organisations.our-corner.text:
  source: Neighbours of all ages who knock on every door, so that local money follows local ideas.
  text: |-
    Gente del barrio, de todas las edades, que va de puerta en puerta para que el dinero local vaya a ideas locales.

#: On: organisation-boards (our-corner)
organisations.our-corner.ability_title:
  source: Home ground
  text: |-
    Jugar en casa

#: On: organisation-boards (our-corner), rulebook
organisations.our-corner.ability:
  source: Add **{ability_local}** to your total of [local] icons, even if you have no blue cards.
  text: |-
    Suma **{ability_local}** a tu total de iconos [local], aunque no tengas cartas azules.

#: On: score-sheet, rulebook, printing guide
game.components.score-sheet.title:
  source: Score sheet
  text: |-
    Hoja de puntos

#: On: rulebook
game.components.score-sheet.note:
  source: Print a new one for each game.
  text: |-
    Imprime una nueva para cada partida.

#: On: set-overview, rulebook, printing guide
game.components.set-overview.title:
  source: Set overview
  text: |-
    Hoja de resumen

#: On: rulebook
game.components.set-overview.note:
  source: How every colour scores. Keep it where all can see it.
  text: |-
    Cómo puntúa cada color. Déjala a la vista de toda la mesa.

#: On: cards (30 pieces), set-overview, rulebook
sets.yellow.title:
  source: Yellow
  text: |-
    Amarillo

#: On: set-overview, rulebook
sets.yellow.text:
  source: "Look at the top left icon of each yellow card. You get two scores: one for your largest group of **identical** icons, and one for how many **different** icons you have."
  text: |-
    Mira el icono superior izquierdo de cada carta amarilla. Puntúas dos veces: por tu mayor grupo de iconos **iguales** y por cuántos iconos **distintos** tienes.

#: On: set-overview, rulebook
sets.yellow.heading:
  source: Types of method
  text: |-
    Tipos de método

#: On: cards (20 pieces), set-overview, rulebook
sets.orange.title:
  source: Orange
  text: |-
    Naranja

#: On: set-overview, rulebook
sets.orange.text:
  source: Add up the points on your orange cards.
  text: |-
    Suma los puntos de tus cartas naranjas.

#: On: set-overview, rulebook
sets.orange.heading:
  source: Methods
  text: |-
    Métodos

#: On: cards (13 pieces), set-overview, rulebook
sets.blue.title:
  source: Blue
  text: |-
    Azul

#: On: set-overview, rulebook
sets.blue.text:
  source: Count your [local] icons. Compare with your left neighbour, then with your right. A tie scores nothing.
  text: |-
    Cuenta tus iconos [local]. Compara con tu rival de la izquierda y luego con el de la derecha. El empate no puntúa.

#: On: set-overview, rulebook
sets.blue.heading:
  source: Local reach
  text: |-
    Alcance local

#: On: cards (17 pieces), set-overview, rulebook
sets.purple.title:
  source: Purple
  text: |-
    Morado

#: On: set-overview, rulebook
sets.purple.text:
  source: Count your [regional] icons. Who has the most? If two players tie for first, both are first and the next is third. No icons, no points.
  text: |-
    Cuenta tus iconos [regional]. ¿Quién tiene más? Si dos personas empatan con el máximo, ambas son primeras y la siguiente es tercera. Sin iconos no hay puntos.

#: On: set-overview, rulebook
sets.purple.heading:
  source: Wider reach
  text: |-
    Alcance amplio

#: On: cards (press-conference), set-overview, rulebook
sets.green.title:
  source: Green
  text: |-
    Verde

#: On: set-overview, rulebook
sets.green.text:
  source: "A joker for the last round: one more yellow, blue or purple icon, or **{joker_points}** orange points."
  text: |-
    Comodín para la última ronda: un icono amarillo, azul o morado más, o **{joker_points}** puntos naranjas.

#: On: cards (press-conference), set-overview, rulebook
sets.green.heading:
  source: Press conference
  text: |-
    Rueda de prensa

#: On: cards (5 pieces), set-overview, rulebook
types.deliberation.title:
  source: Deliberation
  text: |-
    Deliberación

#: On: rulebook
types.deliberation.text:
  source: People weigh the arguments together before they judge.
  text: |-
    La gente sopesa en común los argumentos antes de juzgar.

#: On: cards (dress-code, el-recreo, heart-to-heart), set-overview, rulebook
types.education.title:
  source: Learning by doing
  text: |-
    Aprender haciendo

#: On: rulebook
types.education.text:
  source: People practise taking part, often at school.
  text: |-
    La gente practica cómo participar, a menudo en la escuela.

#: On: cards (somaliland, ireland, right2water), set-overview, rulebook
types.direct.title:
  source: Direct democracy
  text: |-
    Democracia directa

#: On: rulebook
types.direct.text:
  source: People vote or sign on the issue itself.
  text: |-
    La gente vota o firma sobre el asunto mismo.

#: On: cards (sciencewise, jan-sunwai, malawi), set-overview, rulebook
types.oversight.title:
  source: Oversight
  text: |-
    Control ciudadano

#: On: rulebook
types.oversight.text:
  source: People check the work of those in power.
  text: |-
    La gente revisa el trabajo de quienes tienen el poder.

#: On: cards (5 pieces), set-overview, rulebook
types.organising.title:
  source: Community organising
  text: |-
    Acción comunitaria

#: On: rulebook
types.organising.text:
  source: People join forces for a shared goal.
  text: |-
    La gente une fuerzas por una meta común.

#: On: cards (4 pieces), set-overview, rulebook
types.conversation.title:
  source: Informal conversation
  text: |-
    Conversación informal

#: On: rulebook
types.conversation.text:
  source: People meet to talk, with few rules.
  text: |-
    La gente se reúne para hablar, con pocas reglas.

#: On: cards (bubble, risky-business), set-overview, rulebook
types.arts.title:
  source: Participatory arts
  text: |-
    Arte participativo

#: On: rulebook
types.arts.text:
  source: Making art together starts the discussion.
  text: |-
    Crear arte en grupo abre el debate.

#: On: cards (5 pieces), set-overview, rulebook
types.budgeting.title:
  source: Public budgeting
  text: |-
    Presupuesto público

#: On: rulebook
types.budgeting.text:
  source: People decide how public money is spent.
  text: |-
    La gente decide cómo se gasta el dinero público.

#: On: cards (18 pieces), organisation-boards (next-voice, fair-start, our-corner)
hashtags.youth.title:
  source: youth
  text: |-
    juventud

#: On: cards (13 pieces), organisation-boards (clear-air, beehive-lab)
hashtags.environment.title:
  source: environment
  text: |-
    medioambiente

#: On: cards (20 pieces), organisation-boards (next-voice, fair-start)
hashtags.rights.title:
  source: rights
  text: |-
    derechos

#: On: cards (15 pieces), organisation-boards (next-voice, beehive-lab)
hashtags.digital.title:
  source: digital
  same: yes
  text: |-
    digital

#: On: cards (13 pieces), organisation-boards (open-ledger, our-corner)
hashtags.budget.title:
  source: budget
  text: |-
    presupuesto

#: On: cards (22 pieces), organisation-boards (open-ledger, our-corner)
hashtags.community.title:
  source: community
  text: |-
    comunidad

#: On: cards (15 pieces), organisation-boards (clear-air, fair-start)
hashtags.health.title:
  source: health
  text: |-
    salud

#: On: cards (18 pieces), organisation-boards (open-ledger)
hashtags.accountability.title:
  source: accountability
  text: |-
    rendirCuentas

#: On: cards (26 pieces), organisation-boards (clear-air, beehive-lab)
hashtags.dialogue.title:
  source: dialogue
  text: |-
    diálogo

#: On: cards (5 pieces)
reaches.site.title:
  source: One place
  text: |-
    Un solo lugar

#: On: cards (4 pieces)
reaches.town.title:
  source: A town or district
  text: |-
    Un pueblo o distrito

#: On: cards (4 pieces)
reaches.city.title:
  source: A whole city
  text: |-
    Toda una ciudad

#: On: cards (4 pieces)
reaches.region.title:
  source: A region
  text: |-
    Una región

#: On: cards (9 pieces)
reaches.country.title:
  source: A whole society
  text: |-
    Toda una sociedad

#: On: cards (pink-tax-reach, heart-to-heart-reach)
reaches.abroad.title:
  source: Across a border
  text: |-
    Cruza una frontera

#: On: cards (world-wide-views-reach, right2water-reach)
reaches.world.title:
  source: Many countries
  text: |-
    Muchos países

#: On: cards (20 pieces)
labels.method:
  source: Method
  text: |-
    Método

#: On: cards (60 pieces)
labels.pair_tag:
  source: pair +{pair}
  text: |-
    pareja +{pair}

#: On: cards (20 pieces)
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.points_n:
  source: "{n, plural, one {# point} other {# points}}"
  text: |-
    {n, plural, one {# punto} other {# puntos}}

#: On: cards (press-conference)
labels.joker:
  source: Joker
  text: |-
    Comodín

#: On: organisation-boards (6 pieces)
labels.your_hashtags:
  source: Your hashtags
  text: |-
    Tus hashtags

#: On: organisation-boards (6 pieces)
labels.hashtag_rule:
  source: Look for these on the cards. Before scoring, count them in your display.
  text: |-
    Búscalos en las cartas. Cuéntalos en tu zona antes de puntuar.

#: On: organisation-boards (6 pieces)
labels.your_ability:
  source: Your special ability
  text: |-
    Tu habilidad especial

#: On: organisation-boards (6 pieces)
labels.each_round:
  source: Each of the {rounds} rounds
  text: |-
    En cada una de las {rounds} rondas

#: On: organisation-boards (6 pieces), rulebook
#: Deal, Draft, Hashtags, Press conference and Score name the steps of a round.
labels.deal:
  source: Deal
  text: |-
    Reparto

#: On: organisation-boards (6 pieces), rulebook
labels.deal_text:
  source: Everyone gets a new hand.
  text: |-
    Cada persona recibe una mano nueva.

#: On: organisation-boards (6 pieces), rulebook
labels.draft:
  source: Draft
  text: |-
    Selección

#: On: organisation-boards (6 pieces), rulebook
labels.draft_text:
  source: Choose a card, pass the rest, reveal. Repeat, and discard the last card.
  text: |-
    Elige una carta, pasa el resto y revela la elegida. Repite; la última carta se descarta.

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
    Quien tenga menos coincidencias descarta una carta.

#: On: organisation-boards (6 pieces), rulebook
labels.press:
  source: Press conference
  text: |-
    Rueda de prensa

#: On: organisation-boards (6 pieces), rulebook
labels.press_text:
  source: In the last round only.
  text: |-
    Solo en la última ronda.

#: On: organisation-boards (6 pieces), rulebook
labels.score:
  source: Score
  text: |-
    Puntuación

#: On: organisation-boards (6 pieces), rulebook
labels.score_text:
  source: Score your whole display, and keep it.
  text: |-
    Puntúa toda tu zona y consérvala.

#: On: organisation-boards (6 pieces), rulebook
labels.pass_left:
  source: "Round {n}: pass left"
  text: |-
    Ronda {n}: a la izquierda

#: On: organisation-boards (6 pieces), rulebook
labels.pass_right:
  source: "Round {n}: pass right"
  text: |-
    Ronda {n}: a la derecha

#: On: organisation-boards (6 pieces)
labels.card_space:
  source: Your chosen card
  text: |-
    Tu carta elegida

#: On: organisation-boards (6 pieces)
labels.card_space_note:
  source: Face down, until everyone has chosen
  text: |-
    Boca abajo, hasta que todo el mundo elija

#: On: organisation-boards (6 pieces), rulebook
labels.players:
  source: Players
  text: |-
    Personas

#: On: organisation-boards (6 pieces), rulebook
labels.cards_each:
  source: Cards each
  text: |-
    Cartas por mano

#: On: score-sheet
labels.name:
  source: Name
  text: |-
    Nombre

#: On: score-sheet, set-overview, rulebook
labels.round:
  source: Round
  text: |-
    Ronda

#: On: set-overview, rulebook
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.cards_n:
  source: "{n, plural, one {# card} other {# cards}}"
  text: |-
    {n, plural, one {# carta} other {# cartas}}

#: On: score-sheet
#: {wins} is a list such as 5 / 10 / 15. {loss} has its minus sign already.
labels.neighbour_hint:
  source: "More: {wins}. Fewer: {loss}."
  text: |-
    Más: {wins}. Menos: {loss}.

#: On: score-sheet, set-overview, rulebook
labels.identical:
  source: Identical icons
  text: |-
    Iconos iguales

#: On: score-sheet, set-overview, rulebook
labels.different:
  source: Different icons
  text: |-
    Iconos distintos

#: On: score-sheet
labels.method_points:
  source: Method points
  text: |-
    Puntos de método

#: On: score-sheet
labels.left_neighbour:
  source: Left neighbour
  text: |-
    Rival a la izquierda

#: On: score-sheet
labels.right_neighbour:
  source: Right neighbour
  text: |-
    Rival a la derecha

#: On: score-sheet
labels.regional_rank:
  source: Wider reach
  text: |-
    Alcance amplio

#: On: score-sheet, set-overview, rulebook
labels.pairs:
  source: Case pairs
  text: |-
    Parejas de casos

#: On: score-sheet
labels.subtotal:
  source: Round total
  text: |-
    Total de ronda

#: On: score-sheet
labels.total:
  source: Game total
  text: |-
    Total de la partida

#: On: set-overview, rulebook
labels.points:
  source: Points
  text: |-
    Puntos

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
    Tienes más

#: On: set-overview, rulebook
labels.fewer_icons:
  source: You have fewer
  text: |-
    Tienes menos

#: On: set-overview, rulebook
#: first, second or third place.
labels.place:
  source: Place
  text: |-
    Puesto

#: On: set-overview, rulebook
labels.pairs_text:
  source: Two cards with the same icon at the top right are a pair. Each pair scores **{pair}**.
  text: |-
    Dos cartas con el mismo icono arriba a la derecha son una pareja. Cada pareja suma **{pair}**.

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
    Antes de puntuar, cuenta los hashtags de tu organización en tu zona. Quien tenga menos descarta una carta. Si varias personas empatan en el mínimo, todas ellas descartan, salvo que empate toda la mesa.

#: On: score-sheet, set-overview
labels.overview_note:
  source: Score all the cards in your display, in every round.
  text: |-
    En cada ronda puntúan todas las cartas de tu zona.

#: On: rulebook
labels.set_icon:
  source: Set icon
  text: |-
    Icono de colección

#: On: rulebook
labels.set_icon_note:
  source: What you collect. The colour says how it scores.
  text: |-
    Lo que coleccionas. El color indica cómo puntúa.

#: On: rulebook
labels.case_icon:
  source: Case icon
  text: |-
    Icono del caso

#: On: rulebook
labels.case_icon_note:
  source: Exactly one other card has it. Together they are a pair, worth {pair} points.
  text: |-
    Solo otra carta lo tiene. Juntas son una pareja, que vale {pair} puntos.

#: On: rulebook
labels.story:
  source: The story
  text: |-
    La historia

#: On: rulebook
labels.story_note:
  source: A real case. You will need it for the press conference.
  text: |-
    Un caso real. Te hará falta en la rueda de prensa.

#: On: rulebook
labels.card_hashtags:
  source: Two hashtags
  text: |-
    Dos hashtags

#: On: rulebook
labels.card_hashtags_note:
  source: Do they match your organisation?
  text: |-
    ¿Coinciden con los de tu organización?

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    Mazo

#: On: rulebook
labels.discard_pile:
  source: Discard pile
  text: |-
    Descartes

#: On: rulebook
labels.set_aside:
  source: Set aside
  text: |-
    Aparte

#: On: rulebook
labels.display:
  source: Display
  text: |-
    Zona

#: On: rulebook
labels.choose:
  source: Choose
  text: |-
    Elige

#: On: rulebook
labels.choose_note:
  source: Lay one card face down on your board.
  text: |-
    Pon una carta boca abajo en tu tablero.

#: On: rulebook
labels.pass:
  source: Pass
  text: |-
    Pasa

#: On: rulebook
labels.pass_note:
  source: Put the rest, face down, next to your neighbour.
  text: |-
    Deja el resto boca abajo junto a tu rival de al lado.

#: On: rulebook
labels.reveal:
  source: Reveal
  text: |-
    Revela

#: On: rulebook
labels.reveal_note:
  source: Move your card to your display, face up.
  text: |-
    Lleva tu carta a tu zona, boca arriba.

#: On: rulebook
labels.pick_up:
  source: Pick up
  text: |-
    Recoge

#: On: rulebook
labels.pick_up_note:
  source: Take the cards you were passed.
  text: |-
    Toma las cartas que te pasaron.

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    La idea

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
    La democracia es más que unas elecciones cada pocos años. La gente audita clínicas, reescribe normas escolares, monta
    obras de teatro y decide cómo se gasta el dinero público. En este juego diriges una organización que lo hace posible.

    Durante {rounds} rondas eliges cartas entre las que van circulando por la mesa. Cada carta es un caso o un método real.
    Reúne cartas que combinen, da una rueda de prensa sobre tu trabajo y suma más puntos que nadie para ganar.

    Pueden jugar **de {min_players} a {max_players} personas**. Calcula cerca de una hora, y un rato para conversar después.
    Al jugar vas a:

    - conocer {case_count} casos de participación de todo el mundo y {method_count} métodos que podrías usar;
    - comparar qué pueden lograr esas formas de participar y qué no;
    - practicar la defensa de una causa que quizá no sea la tuya.

    ![](opening-hand)

    > [stopwatch] **¿Tienes prisa?** Lee las páginas {page.cards} a {page.end} y ten a la vista la página {page.reference}
    > mientras juegas. Si guías a un grupo, mira también la página {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Qué hay en la caja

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

    También necesitas un lápiz y un cronómetro.

    ## Tu tablero

    Te dice quién eres y te guía en cada ronda. En el recuadro va la carta que eliges.

    ![Una cara muestra tus hashtags. La otra es para la variante de la página {page.abilities}.](both-sides)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    Las cartas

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

    Cada **caso** está dos veces en el mazo. Su carta amarilla indica cuál de los {type_count} tipos de método usó. La otra
    indica su alcance: es azul, con iconos [local], si el caso es local, o morada, con iconos [regional], si abarca una
    región, un país o más. A mayor alcance, más iconos.

    Cada **método** tiene una carta naranja, que vale los puntos de su esquina. La carta verde nunca se reparte: es el
    premio de la rueda de prensa.

    ![Cada carta indica su color al pie. Aquí, la amarilla y la morada son pareja: ambas llevan la gota.](five-colours)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Preparación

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
    1. Cada persona toma un **tablero de organización**, por la cara de los hashtags, y lo lee en voz alta.
    2. Deja espacio junto a tu tablero. Ahí irán, boca arriba, las cartas que juegues. Esa es tu **zona**.
    3. Aparta la **carta verde**.
    4. Baraja las otras {dealt_cards} cartas y forma un **mazo** boca abajo. Pon la de encima boca arriba, al lado, para iniciar la
       pila de **descartes**.
    5. Deja a la vista la **hoja de resumen**. Alguien anota todos los nombres en la **hoja de puntos**.

    ![Una mesa preparada para tres.](table-setup)

#: On: rulebook
rulebook.round.title:
  source: Playing a round
  text: |-
    Cómo se juega una ronda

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
    Cada ronda tiene reparto, selección, recuento de hashtags y puntuación. No hay turnos: todo el mundo juega a la vez.

    ## 1. Reparto

    Reparte una mano a cada persona, boca abajo. Mira la tuya y no se la muestres a nadie. Si el mazo se agota, como
    puede pasar en la última ronda, baraja los descartes y sigue repartiendo.

    ![](deal-table)

    ## 2. Selección

    Consiste en elegir una carta y pasar las demás. Toda la mesa repite estos cuatro pasos al mismo tiempo.

    ![](one-turn)

    No reveles tu carta hasta que todo el mundo haya elegido, ni mires tus cartas nuevas antes del paso 4. En tu zona,
    agrupa las cartas por color y escalónalas de modo que se vea su borde izquierdo.

    En la primera ronda, pasa hacia tu **izquierda**. Cambia de sentido en cada nueva ronda.

    Cuando te queden **dos cartas**, juega una como siempre. No pases la otra: déjala boca arriba en los descartes.
    Así termina la selección.

    ## 3. Recuento de hashtags

    Tu tablero muestra tres hashtags. Extiende las cartas de tu zona y cuenta cuántas veces aparecen; una carta puede contar
    dos veces. Quien tenga **menos** elige una carta de su zona y la descarta. Si varias personas empatan con el mínimo,
    cada una descarta. Si toda la mesa empata, nadie descarta.

    ## 4. Rueda de prensa, solo en la última ronda

    Mira la página {page.end}.

    ## 5. Puntuación

    La siguiente sección explica cómo. **Las cartas de tu zona se quedan en la mesa**, así que las que juegues pronto vuelven a
    puntuar en cada ronda siguiente.

#: On: rulebook
rulebook.scoring.title:
  source: Scoring
  text: |-
    Puntuación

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
    En la hoja de puntos, anota fila por fila lo que suma cada persona en esta ronda.

    ![](yellow-panel)

    Solo puntúa tu **mayor** grupo de iconos iguales. Para los distintos, cuenta cada tipo una vez. Una misma carta puede
    servir para ambas puntuaciones.

    ![](orange-panel)

    ![](blue-panel)

    Cuenta iconos, no cartas. La hoja de puntos tiene una fila para cada rival de al lado. Si no tienes
    cartas azules, también te comparas: pierdes frente a quien sí tenga.

    ![](purple-panel)

    Con 5, 5, 3 y 0 iconos, las cuatro personas de una mesa ganan {first_place}, {first_place}, {third_place} y 0 puntos. Con 4, 2, 2 y 1,
    ganan {first_place}, {second_place}, {second_place} y 0.

    Extiende las cartas de tu zona para buscar parejas. Sus dos cartas tienen el mismo título y el mismo número al pie.

    ![](pairs-panel)

#: On: rulebook
rulebook.example.title:
  source: An example
  text: |-
    Un ejemplo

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
    Tres personas han terminado la primera ronda. Amina no fue la que menos hashtags tenía, así que conserva todas estas cartas:

    ![](example-display)

    | Fila | Por qué | Puntos |
    |---|---|--:|
    | Iconos iguales | Su mayor grupo es de tres [two-coins]. | {example_identical} |
    | Iconos distintos | Tiene tres tipos: [two-coins] [vote] [drama-masks]. | {example_different} |
    | Puntos de método | Tiene una carta naranja. | {example_orange} |
    | Rival a la izquierda | Gana con tres [local] contra uno de Ben. | +{example_win} |
    | Rival a la derecha | Pierde con tres [local] contra cuatro de Chen. | −{local_loss} |
    | Alcance amplio | Ben tiene cuatro [regional] y Chen ninguno: con dos, queda segunda. | {second_place} |
    | Parejas de casos | Tiene las dos cartas con [laptop]. | {pair} |
    | **Total de ronda** | | **{example_total}** |

#: On: rulebook
rulebook.end.title:
  source: Press conference and end
  text: |-
    Rueda de prensa y final

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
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
    En la última ronda, haz una pausa tras el recuento de hashtags y antes de puntuar. ¡La prensa espera!

    1. Tómate unos minutos para leer tu tablero y tus cartas.
    2. Empieza quien anota los puntos y se sigue hacia la izquierda. Cada persona tiene **{press_minutes, plural, one {# minuto} other {# minutos}}** para presentar su
       organización. ¿Qué defiendes? ¿Qué has hecho y qué cambió?
    3. ¿Quién fue la persona más convincente, coherente o creativa? A la cuenta de tres, cada cual señala a otra.
       Gana la más votada. Si hay empate, se vota de nuevo entre las empatadas. Si el empate sigue, se decide al azar.
    4. Quien gana toma la **carta verde** y la añade a un color de su zona.

    | Añadida al | La carta verde cuenta como |
    |---|---|
    | Amarillo | un icono más del tipo que elijas, para ambas puntuaciones amarillas |
    | Naranja | {joker_points} puntos |
    | Azul | un [local] más |
    | Morado | un [regional] más |

    Puntúa la última ronda y suma los totales de ronda de cada persona. **Gana quien tenga el mayor total de la partida.**
    Si hay empate, la victoria se comparte.

#: On: rulebook
rulebook.abilities.title:
  source: "Variant: special abilities"
  text: |-
    Variante: habilidades especiales

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.abilities.text:
  source: |-
    For your next game, have **everyone** turn their board over. Skip the hashtag check. Instead, each organisation has
    an ability that helps it in every scoring.

    ![](abilities)
  text: |-
    En la próxima partida, **todo el mundo** da la vuelta a su tablero. No hay recuento de hashtags. En su lugar, cada
    organización tiene una habilidad que la ayuda en cada puntuación.

    ![](abilities)

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Consulta rápida

#: On: rulebook
rulebook.types.title:
  source: The types of method
  text: |-
    Los tipos de método

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.types.text:
  source: |-
    You do not need these to score, but they help at the press conference.

    ![](method-types)
  text: |-
    No hacen falta para puntuar, pero ayudan en la rueda de prensa.

    ![](method-types)

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Para quien facilita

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
    ## Antes de jugar y durante la partida

    - Imprime un juego por cada mesa de hasta {max_players} personas. En grupos mayores, dos pueden compartir organización.
    - No expliques toda la puntuación al principio. Di «reúne iconos, parejas y tus hashtags», deja jugar una ronda y puntúala con el grupo.
    - Es fácil jugar mirando solo los iconos. Pide que lean en voz alta el título de cada carta que revelen y que cuenten
      la historia de una carta tras cada ronda.
    - Anuncia la rueda de prensa desde el inicio. Así habrá un motivo para leer.
    - Algunas cartas tocan temas como el aborto, el racismo, los territorios en disputa o Israel y Palestina. Léelas antes
      (números 2, 6, 16, 21 y 26) y piensa cómo responderás. No retires cartas: con cinco personas hacen falta todas.
    - Los puntos están al servicio del juego. No indican que un método sea mejor que otro.

    ## Preguntas para después

    1. ¿Qué carta te sorprendió? ¿Cuál te gustaría ver donde vives?
    2. Busca un caso en el que la gente **decidió** y otro en el que solo **aconsejó**. ¿Qué cambia entre uno y otro?
    3. ¿A quién puede dejar fuera una votación en línea, un sorteo o una reunión al final del día?
    4. ¿Elegiste las cartas por sus puntos o por tu causa? ¿Tienen ese dilema las organizaciones reales?
    5. ¿Qué hizo convincente una rueda de prensa: el trabajo o la forma de contarlo?
    6. Piensa en un problema cercano. ¿Qué método probarías y cuál sería el primer paso?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Créditos y cambios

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
    *Participedia* (2022) es un diseño de **Saskia Ruth-Lovell, Robert Lovell, Laura Junglas y Johanna Flach**, publicado
    por el proyecto Erasmus+ Demogames (2019-2-DE04-KA205-018330, demogames.eu). Citan como inspiración *7 Wonders*, de
    Antoine Bauza.

    Esta es una **edición independiente**, con textos, cartas y diseño propios. No cuenta con el aval de quienes diseñaron
    y publicaron el juego. Como el original, tiene licencia **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Un modelo de lenguaje escribió las cartas, con datos que proceden sobre todo de quienes colaboran en participedia.net.
    Los tipos, el alcance y los hashtags los asignó un modelo. Las organizaciones y las personas del ejemplo son inventadas.
    Esta edición no se ha probado en partidas con personas. Deliberative Polling (encuesta deliberativa) es una marca registrada.

    ## En qué se aparta del original

    - Los casos 23 a 30 y los métodos 49 y 50 son elección nuestra. También lo son las organizaciones, los hashtags, los iconos y puntos
      de cada carta y la duración.
    - El original enumera dos colores de cartas, pero puntúa cuatro. Aquí, los casos amarillos y los métodos naranjas forman
      su familia amarilla, y su familia azul se divide en azul y morado según el alcance de cada caso.
    - Un grupo de iconos iguales mayor que los de la tabla puntúa como el mayor que figura en ella.
    - Fijamos cómo resolver los empates del recuento de hashtags, y ese recuento va antes de la rueda de prensa.
    - Explicamos cómo se decide la rueda de prensa y qué vale la carta verde en cada color.
