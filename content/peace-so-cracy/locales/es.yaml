#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Neutral Spanish: "tú" for one reader, no "vosotros", and nouns without gender where they read well.
# The title stays, and the rulebook explains it. A secret card must never use the name of its own need.
language: es
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  narrative: historia
  main card: carta principal
  party: parte
  party card: carta de parte
  demand: exigencia
  need: necesidad
  role: rol
  character: personaje
  power: "(poder)"
  exploration: exploración
  clue: pista
  guess: "(adivinar, intento)"
  proposal: propuesta
  score (of a proposal): "(nota)"
  heart: corazón
  heart scorecard: tarjeta de valoración
  screen: pantalla
  peace board: "(tablero de la paz)"
  pawn: "(peón)"
  notebook: cuaderno
  how-to-play card: carta de ayuda
  Facts: "(Datos)"
  deck: mazo
  stage: fase
  Explore: Explorar
  Propose: Proponer
  Discover: Descubrir
  Count: "(Contar)"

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
    Escucha las necesidades que hay detrás de una disputa y encuentra una salida que acepten ambas partes.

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
    20–45 min

#: On: rulebook
game.credit:
  source: An independent edition of the game by Sukumal Surichamorn, Suttida Jariyasuwan and Panida Tancharoen (Friedrich Naumann Foundation and King Prajadhipok’s Institute).
  text: |-
    Edición independiente del juego de Sukumal Surichamorn, Suttida Jariyasuwan y Panida Tancharoen (Fundación Friedrich Naumann e Instituto Rey Prajadhipok).

#: On: printing guide
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
game.bring.timer:
  source: An hourglass or a timer for {timer_minutes, plural, one {# minute} other {# minutes}}
  text: |-
    Un reloj de arena o un temporizador de {timer_minutes, plural, one {# minuto} other {# minutos}}

#: On: printing guide
game.bring.pencil:
  source: A pencil for the notebook and the blank cards
  text: |-
    Un lápiz para el cuaderno y las cartas en blanco

#: On: rulebook, printing guide
game.components.narratives.title:
  source: Narrative cards
  text: |-
    Cartas de historia

#: On: rulebook
game.components.narratives.note:
  source: "{story_count, plural, one {# conflict} other {# conflicts}}. Each has a main card, and a secret card for each party."
  text: |-
    {story_count, plural, one {# conflicto} other {# conflictos}}. Cada uno tiene una carta principal y una carta secreta para cada parte.

#: On: narratives (story-1-main, story-1-a, story-1-b), rulebook
stories.car-keys.title:
  source: Grandfather’s Keys
  text: |-
    Las llaves del abuelo

#: On: narratives (story-1-main)
stories.car-keys.text:
  source: Anton is 79. Last week he drove into the gate, for the second time this year. His daughter Mira took his car keys while he slept. He walked to town in the rain to order new ones, and now they speak only through the children.
  text: |-
    Anton tiene 79 años. La semana pasada chocó con el portón, por segunda vez este año. Su hija Mira le quitó las llaves del auto mientras dormía. Él caminó al pueblo bajo la lluvia para encargar otras, y ahora solo se hablan a través de los niños.

#: On: narratives (story-1-main)
stories.car-keys.facts:
  source: Studies link giving up driving in old age to a higher risk of depression. Around the world, relatives do most of the care of older people, without pay.
  text: |-
    Hay estudios que asocian dejar de conducir en la vejez con más riesgo de depresión. En todo el mundo, la familia asume casi todo el cuidado de sus mayores, sin cobrar.

#: On: narratives (story-1-main, story-1-a)
stories.car-keys.a_name:
  source: Mira, the daughter
  text: |-
    Mira, la hija

#: On: narratives (story-1-main, story-1-a)
stories.car-keys.a_demand:
  source: The car must be sold this month.
  text: |-
    El auto se vende este mes.

#: On: narratives (story-1-a)
stories.car-keys.a_secret:
  source: You are not really afraid for him. He never goes faster than a bicycle. But you already do his shopping, his washing and his bills, as well as your job. The broken gate was one more thing for you to fix. Your two brothers only phone on birthdays.
  text: |-
    En realidad no temes por él. Nunca va más rápido que una bicicleta. Pero, además de tu empleo, ya te ocupas de sus compras, su ropa y sus facturas. El portón roto fue una cosa más que arreglar. Tus dos hermanos solo llaman en los cumpleaños.

#: On: narratives (story-1-a)
stories.car-keys.a_heart:
  source: When you heard the crash, you thought, “That will be my problem too.” If only someone would share the work.
  text: |-
    Al oír el golpe pensaste: «Esto también me tocará a mí». Ojalá alguien compartiera el trabajo.

#: On: narratives (story-1-a)
stories.car-keys.a_manner:
  source: Be quick and practical. Say “I can manage” a little too often.
  text: |-
    Sé rápida y práctica. Di «Yo puedo sola» más de la cuenta.

#: On: narratives (story-1-main, story-1-b)
stories.car-keys.b_name:
  source: Anton, her father
  text: |-
    Anton, su padre

#: On: narratives (story-1-main, story-1-b)
stories.car-keys.b_demand:
  source: Give me my keys. I have driven for sixty years.
  text: |-
    Dame mis llaves. Llevo sesenta años al volante.

#: On: narratives (story-1-b)
stories.car-keys.b_secret:
  source: You no longer enjoy driving, and you use the car only on Thursdays. That is when your old railway crew meets in a café, two villages away. No bus goes there. You tell the family that you are buying seeds.
  text: |-
    Ya no disfrutas al volante, y solo usas el auto los jueves. Ese día, tu vieja cuadrilla del ferrocarril se reúne en un café, a dos pueblos de aquí. No llega ningún autobús. A la familia le dices que vas a comprar semillas.

#: On: narratives (story-1-b)
stories.car-keys.b_heart:
  source: They keep a chair for you. When Pavel stopped coming, his chair was gone in a month. There, you are still one of the crew.
  text: |-
    Te guardan una silla. Cuando Pavel dejó de ir, la suya desapareció en un mes. Allí sigues siendo uno más de la cuadrilla.

#: On: narratives (story-1-b)
stories.car-keys.b_manner:
  source: Blame the gate. Go quiet if anyone asks where you drive.
  text: |-
    Culpa al portón. Quédate callado si te preguntan adónde vas.

#: On: narratives (story-2-main, story-2-a, story-2-b), rulebook
stories.locked-door.title:
  source: The Locked Door
  text: |-
    La puerta cerrada

#: On: narratives (story-2-main)
stories.locked-door.text:
  source: Noor, 15, has put a lock on her bedroom door. She goes in after school and comes out with tired eyes and stained fingers. Her school marks are falling. On Sunday her father, Sami, said that the lock must go. Since then she has not come to meals.
  text: |-
    Noor, de 15 años, ha puesto un cerrojo en su cuarto. Entra al volver de clase y sale con los ojos cansados y los dedos manchados. Sus notas están bajando. El domingo, su padre, Sami, le dijo que quitara el cerrojo. Desde entonces, ella no se sienta a la mesa.

#: On: narratives (story-2-main)
stories.locked-door.facts:
  source: It is normal for teenagers to spend less time with their family. Quarrels with parents are mostly about everyday things, and tend to become rarer with age.
  text: |-
    En la adolescencia es normal pasar menos tiempo en familia. Las discusiones con los padres suelen ser por cosas cotidianas, y tienden a disminuir con la edad.

#: On: narratives (story-2-main, story-2-a)
stories.locked-door.a_name:
  source: Sami, the father
  text: |-
    Sami, el padre

#: On: narratives (story-2-main, story-2-a)
stories.locked-door.a_demand:
  source: No locks in my house. The door stays open.
  text: |-
    En mi casa no hay cerrojos. La puerta, abierta.

#: On: narratives (story-2-a)
stories.locked-door.a_secret:
  source: You do not think she is in trouble, and your own marks were worse. Since her mother died, you and Noor have cooked together every evening. This spring she stopped coming. You still put out two aprons.
  text: |-
    No crees que ande en problemas, y tus notas eran peores. Desde que murió su madre, Noor y tú cocinaban juntos cada noche. Esta primavera dejó de venir. Tú sigues sacando dos delantales.

#: On: narratives (story-2-a)
stories.locked-door.a_heart:
  source: You miss your child, and the kitchen is so quiet. You start the quarrels because then, at least, she talks to you.
  text: |-
    Extrañas a tu niña, y la cocina está tan callada… Empiezas las peleas porque así, al menos, te habla.

#: On: narratives (story-2-a)
stories.locked-door.a_manner:
  source: Talk about rules and school. Speak gently when asked about the past.
  text: |-
    Habla de normas y de estudios. Suaviza la voz si te preguntan por el pasado.

#: On: narratives (story-2-main, story-2-b)
stories.locked-door.b_name:
  source: Noor, his daughter
  text: |-
    Noor, su hija

#: On: narratives (story-2-main, story-2-b)
stories.locked-door.b_demand:
  source: The lock stays. Leave me alone.
  text: |-
    El cerrojo se queda. Déjame en paz.

#: On: narratives (story-2-b)
stories.locked-door.b_secret:
  source: You are drawing a comic book in ink, and have finished 61 pages. You would happily show it. But whenever your door is open, someone gives you a job or moves your wet pages. The school has just closed its art room.
  text: |-
    Estás dibujando un cómic a tinta y ya llevas 61 páginas. Lo mostrarías con gusto. Pero si dejas la puerta abierta, alguien te manda hacer algo o mueve tus hojas sin secar. La escuela acaba de cerrar el aula de arte.

#: On: narratives (story-2-b)
stories.locked-door.b_heart:
  source: A whole world is in your head, and it hurts when you cannot get it onto paper. Any table would do, even in a crowd.
  text: |-
    Tienes un mundo entero en la cabeza, y duele no poder llevarlo al papel. Te serviría cualquier mesa, aun rodeada de gente.

#: On: narratives (story-2-b)
stories.locked-door.b_manner:
  source: Give short answers. Look pleased if someone asks about your fingers.
  text: |-
    Responde con pocas palabras. Alégrate si te preguntan por tus dedos.

#: On: narratives (story-3-main, story-3-a, story-3-b), rulebook
stories.orchard.title:
  source: Mother’s Orchard
  text: |-
    El huerto de mamá

#: On: narratives (story-3-main)
stories.orchard.text:
  source: Dara and Ilan have inherited a farmhouse and two hundred old pear trees. A builder offers a good price, and will cut them all down. Both must sign by Friday. Dara came from the city with the contract. Ilan burned it.
  text: |-
    Dara e Ilan han heredado una casa de campo y doscientos perales viejos. Una constructora ofrece un buen precio, y los talará todos. Ambos deben firmar a más tardar el viernes. Dara llegó de la ciudad con el contrato. Ilan lo quemó.

#: On: narratives (story-3-main)
stories.orchard.facts:
  source: Old orchards are home to many birds and insects. In many countries, one heir can ask a court to divide or sell land that was inherited jointly.
  text: |-
    Los viejos huertos de frutales albergan muchas aves e insectos. En muchos países, un solo heredero puede pedir a un tribunal que divida o venda la tierra heredada en común.

#: On: narratives (story-3-main, story-3-a)
stories.orchard.a_name:
  source: Dara, the sister
  text: |-
    Dara, la hermana

#: On: narratives (story-3-main, story-3-a)
stories.orchard.a_demand:
  source: We sell now, and each take half.
  text: |-
    Vendemos ya, y mitad para cada uno.

#: On: narratives (story-3-a)
stories.orchard.a_secret:
  source: The family thinks that you are rich. You do have a steady job, but your landlord sold the flat in May, and you can find no other. You and your son have slept on four different sofas. Everything you own is in the car.
  text: |-
    Tu familia cree que eres rica. Sí tienes empleo fijo, pero en mayo vendieron el apartamento que alquilabas y no encuentras otro. Tu hijo y tú ya han dormido en cuatro sofás distintos. Todo lo que tienes está en el auto.

#: On: narratives (story-3-a)
stories.orchard.a_heart:
  source: Your son asked, “Where do we live?” and you had no answer. Two dry rooms would be enough, anywhere.
  text: |-
    Tu hijo preguntó: «¿Dónde vivimos?», y no supiste qué decir. Bastarían dos cuartos sin goteras, donde sea.

#: On: narratives (story-3-a)
stories.orchard.a_manner:
  source: Act successful. Change the subject if anyone asks for your address.
  text: |-
    Aparenta éxito. Cambia de tema si te piden tu dirección.

#: On: narratives (story-3-main, story-3-b)
stories.orchard.b_name:
  source: Ilan, the brother
  text: |-
    Ilan, el hermano

#: On: narratives (story-3-main, story-3-b)
stories.orchard.b_demand:
  source: Not one tree will be cut down.
  text: |-
    Aquí no se tala ni un árbol.

#: On: narratives (story-3-b)
stories.orchard.b_secret:
  source: You are tired of pears, and might like to move. For nine years you lifted, washed and fed your mother, and cared for the trees at night. At the funeral, Dara gave the speech. She thanked the doctor and the neighbours.
  text: |-
    Estás harto de las peras, y quizá te gustaría mudarte. Durante nueve años levantaste, bañaste y diste de comer a tu madre, y de noche cuidabas los árboles. En el funeral habló Dara. Dio las gracias al médico y a los vecinos.

#: On: narratives (story-3-b)
stories.orchard.b_heart:
  source: The trees are the only sign of what you did. If someone said, “I saw it, thank you,” you could let them go.
  text: |-
    Los árboles son la única huella de lo que hiciste. Si alguien dijera: «Lo vi, gracias», podrías renunciar a ellos.

#: On: narratives (story-3-b)
stories.orchard.b_manner:
  source: Praise the trees. Say quietly, “Some of us were here.”
  text: |-
    Elogia los árboles. Di en voz baja: «Algunos sí estuvimos aquí».

#: On: narratives (story-4-main, story-4-a, story-4-b), rulebook
stories.wedding.title:
  source: Three Hundred Guests
  text: |-
    Trescientos invitados

#: On: narratives (story-4-main)
stories.wedding.text:
  source: Kofi and his partner planned a wedding for twenty people. Then they learned that his mother, Ama, had invited the whole village, booked a band and borrowed money for a feast. Kofi says that he will not go to it.
  text: |-
    Kofi y su pareja planeaban una boda para veinte personas. Luego supieron que Ama, la madre de él, había invitado a todo el pueblo, contratado una orquesta y pedido un préstamo para el banquete. Kofi dice que no irá.

#: On: narratives (story-4-main)
stories.wedding.facts:
  source: In many societies a wedding is one of a family’s largest costs, and can bring years of debt. Some governments have even limited the number of guests by law.
  text: |-
    En muchas sociedades, una boda es uno de los mayores gastos de una familia y puede traer años de deudas. Algunos gobiernos han llegado a limitar por ley el número de invitados.

#: On: narratives (story-4-main, story-4-a)
stories.wedding.a_name:
  source: Ama, the mother
  text: |-
    Ama, la madre

#: On: narratives (story-4-main, story-4-a)
stories.wedding.a_demand:
  source: A real wedding has three days and every neighbour.
  text: |-
    Una boda de verdad son tres días y todo el pueblo.

#: On: narratives (story-4-a)
stories.wedding.a_secret:
  source: The old customs mean little to you. After your husband left, you cleaned the neighbours’ houses. At their feasts you were seated by the kitchen, and they called you by your first name, like a child. They still do.
  text: |-
    Las viejas costumbres te importan poco. Cuando tu marido se fue, limpiaste las casas de los vecinos. En sus fiestas te sentaban junto a la cocina y te tuteaban como a una niña. Todavía lo hacen.

#: On: narratives (story-4-a)
stories.wedding.a_heart:
  source: Just once, you want to walk in and see those people stand up. You want to be spoken to as their equal.
  text: |-
    Por una vez, quieres entrar y ver que esa gente se pone de pie. Quieres que te hablen de igual a igual.

#: On: narratives (story-4-a)
stories.wedding.a_manner:
  source: Say “What will people think?” Sit very straight.
  text: |-
    Repite: «¿Qué dirá la gente?». Siéntate muy erguida.

#: On: narratives (story-4-main, story-4-b)
stories.wedding.b_name:
  source: Kofi, her son
  text: |-
    Kofi, su hijo

#: On: narratives (story-4-main, story-4-b)
stories.wedding.b_demand:
  source: Twenty guests, or we marry without you.
  text: |-
    Veinte invitados, o nos casamos sin ti.

#: On: narratives (story-4-b)
stories.wedding.b_secret:
  source: You like big parties, and could easily pay for this one. But your mother picked your school, your job and your flat. She chose well, so you never argued. Last week a wedding suit arrived. It fits perfectly.
  text: |-
    Te gustan las fiestas grandes, y podrías pagar esta sin problema. Pero tu madre eligió tu escuela, tu empleo y tu casa. Eligió bien, así que nunca protestaste. La semana pasada llegó un traje de novio. Te queda perfecto.

#: On: narratives (story-4-b)
stories.wedding.b_heart:
  source: You are 31, and nothing in your life was your own idea. You want to decide one thing yourself, even if it goes wrong.
  text: |-
    Tienes 31 años y nada en tu vida fue idea tuya. Quieres decidir algo por ti mismo, aunque salga mal.

#: On: narratives (story-4-b)
stories.wedding.b_manner:
  source: Complain about the cost. Dislike any sentence that starts “You should”.
  text: |-
    Quéjate del gasto. Pon mala cara ante toda frase que empiece por «Deberías».

#: On: narratives (story-5-main, story-5-a, story-5-b), rulebook
stories.boat.title:
  source: The Old Boat
  text: |-
    El viejo velero

#: On: narratives (story-5-main)
stories.boat.text:
  source: Lena and Tomas saved for six years to build a new kitchen. In June, Tomas spent a third of the money on an old sailing boat. Lena has found a buyer for it, who comes on Sunday. Tomas has hidden the sails.
  text: |-
    Lena y Tomás ahorraron seis años para hacer una cocina nueva. En junio, Tomás gastó un tercio del dinero en un viejo velero. Lena ha encontrado un comprador, que viene el domingo. Tomás ha escondido las velas.

#: On: narratives (story-5-main)
stories.boat.facts:
  source: In one study, married couples kept diaries of their quarrels. Those about money came back more often than others, and were harder to settle.
  text: |-
    En un estudio, varios matrimonios llevaron un diario de sus peleas. Las de dinero se repetían más que las otras y eran más difíciles de resolver.

#: On: narratives (story-5-main, story-5-a)
stories.boat.a_name:
  source: Lena, the wife
  text: |-
    Lena, la esposa

#: On: narratives (story-5-main, story-5-a)
stories.boat.a_demand:
  source: Sell it, and put back every coin.
  text: |-
    Véndelo y repón hasta la última moneda.

#: On: narratives (story-5-a)
stories.boat.a_secret:
  source: The old kitchen is fine, and you might have said yes to a boat. But for ten Saturdays he told you that he was working. You found the receipt in his coat. Your father told lies like that, for years.
  text: |-
    La cocina vieja está bien, y quizá habrías aceptado un velero. Pero durante diez sábados te dijo que estaba trabajando. Encontraste el recibo en su abrigo. Tu padre mintió así durante años.

#: On: narratives (story-5-a)
stories.boat.a_heart:
  source: Now you check his pockets, and hate doing it. When he says “I am at the shop,” you want simply to believe him.
  text: |-
    Ahora le revisas los bolsillos, y odias hacerlo. Cuando dice: «Estoy en la tienda», solo quieres poder creerle.

#: On: narratives (story-5-a)
stories.boat.a_manner:
  source: Quote exact prices. Ask “And what else?” whenever he speaks.
  text: |-
    Cita precios exactos. Pregunta «¿Y qué más?» cada vez que él hable.

#: On: narratives (story-5-main, story-5-b)
stories.boat.b_name:
  source: Tomas, the husband
  text: |-
    Tomás, el esposo

#: On: narratives (story-5-main, story-5-b)
stories.boat.b_demand:
  source: It is a good investment. The boat stays.
  text: |-
    Es una buena inversión. El velero se queda.

#: On: narratives (story-5-b)
stories.boat.b_secret:
  source: The boat will never make money, and you know it. You sleep well and your job is easy, but every day is a list of useful tasks. On the lake you race the ducks and sing pirate songs. Once you fell in.
  text: |-
    El velero nunca dará dinero, y lo sabes. Duermes bien y tu trabajo es fácil, pero cada día es una lista de tareas útiles. En el lago haces carreras con los patos y cantas canciones de piratas. Una vez te caíste al agua.

#: On: narratives (story-5-b)
stories.boat.b_heart:
  source: Standing in the mud, you laughed for the first time in years. You and Lena used to be silly like that together.
  text: |-
    De pie en el barro, te reíste por primera vez en años. Antes, Lena y tú hacían tonterías así.

#: On: narratives (story-5-b)
stories.boat.b_manner:
  source: Try to sound like a businessman. Smile when you describe the lake.
  text: |-
    Intenta hablar como un hombre de negocios. Sonríe al describir el lago.

#: On: narratives (story-6-main, story-6-a, story-6-b), rulebook
stories.night-market.title:
  source: The Night Market
  text: |-
    El mercado nocturno

#: On: narratives (story-6-main)
stories.night-market.text:
  source: Forty stalls fill Lantern Street with grills and music until midnight. The residents have asked the town to move them to a large, free site behind the station. The sellers refuse. On Monday, someone threw a bucket of water from a balcony.
  text: |-
    Cuarenta puestos llenan la calle del Farol de parrillas y música hasta la medianoche. El vecindario ha pedido al municipio que los traslade a un terreno amplio y gratuito detrás de la estación. Quienes venden se niegan. El lunes, alguien les echó un balde de agua desde un balcón.

#: On: narratives (story-6-main)
stories.night-market.facts:
  source: Street selling feeds many families in the world’s cities. Sellers who are moved to a site that does not suit them often return to the street.
  text: |-
    La venta callejera sostiene a muchas familias en las ciudades del mundo. Quienes son trasladados a un lugar que no les sirve suelen volver a la calle.

#: On: narratives (story-6-main, story-6-a)
stories.night-market.a_name:
  source: Jun, for the residents
  text: |-
    Jun, por el vecindario

#: On: narratives (story-6-main, story-6-a)
stories.night-market.a_demand:
  source: The market must leave our street.
  text: |-
    El mercado debe irse de nuestra calle.

#: On: narratives (story-6-a)
stories.night-market.a_secret:
  source: The others complain about noise, but you like the music. Three charcoal grills stand under your window. Your daughter, who is six, coughs whenever they are lit. You dare not say so, because your landlord owns the grills.
  text: |-
    Los demás se quejan del ruido, pero a ti te gusta la música. Bajo tu ventana hay tres parrillas de carbón. Tu hija, de seis años, tose cada vez que las encienden. No te atreves a decirlo, porque las parrillas son de tu casero.

#: On: narratives (story-6-a)
stories.night-market.a_heart:
  source: Twice this year her lips turned blue, and you ran with her to the hospital. You want her to breathe like other children.
  text: |-
    Dos veces este año se le pusieron azules los labios y corriste con ella al hospital. Quieres que respire como los demás niños.

#: On: narratives (story-6-a)
stories.night-market.a_manner:
  source: Talk about permits and noise. Show no interest in shorter hours.
  text: |-
    Habla de permisos y ruido. No muestres interés por un horario más corto.

#: On: narratives (story-6-main, story-6-b)
stories.night-market.b_name:
  source: Rosa, for the sellers
  text: |-
    Rosa, por los puestos

#: On: narratives (story-6-main, story-6-b)
stories.night-market.b_demand:
  source: We were here first, and we are staying.
  text: |-
    Llegamos primero, y aquí nos quedamos.

#: On: narratives (story-6-b)
stories.night-market.b_secret:
  source: You would earn more at the station. But most sellers are women, who walk home after midnight with cash. The path from the new site goes through a tunnel with no lamps. On Lantern Street, someone is always at a window.
  text: |-
    En la estación ganarías más. Pero casi todos los puestos son de mujeres que vuelven a pie, de madrugada y con efectivo. El camino desde el nuevo terreno cruza un túnel sin luz. En la calle del Farol siempre hay alguien en una ventana.

#: On: narratives (story-6-b)
stories.night-market.b_heart:
  source: Two years ago a man with a knife stopped you in that tunnel. You told nobody. Your hands still shake when you pass it.
  text: |-
    Hace dos años, un hombre con un cuchillo te paró en ese túnel. No se lo contaste a nadie. Aún te tiemblan las manos al pasar.

#: On: narratives (story-6-b)
stories.night-market.b_manner:
  source: Be loud and cheerful. Refuse every offer of money.
  text: |-
    Habla fuerte y con alegría. Rechaza toda oferta de dinero.

#: On: narratives (story-7-main, story-7-a, story-7-b), rulebook
stories.spray-team.title:
  source: The Last House
  text: |-
    La última casa

#: On: narratives (story-7-main)
stories.spray-team.text:
  source: Malaria is back in Tamber. A team is spraying the inside of every house against mosquitoes. Mr Oren, a retired postman, has sent them away three times, and now his whole lane is refusing too. The village nurse wants the police to open his door.
  text: |-
    La malaria ha vuelto a Tamber. Un equipo fumiga todas las casas por dentro contra los mosquitos. El señor Oren, cartero jubilado, les ha negado la entrada tres veces, y ahora toda su calle se niega también. La enfermera del pueblo quiere que la policía fuerce su puerta.

#: On: narratives (story-7-main)
stories.spray-team.facts:
  source: Malaria is spread by mosquitoes that mostly bite between dusk and dawn. Spraying indoor walls protects a village best when most of its houses are treated.
  text: |-
    La malaria la transmiten mosquitos que pican sobre todo entre el anochecer y el alba. Rociar las paredes interiores protege mejor a un pueblo si se trata la mayoría de las casas.

#: On: narratives (story-7-main, story-7-a)
stories.spray-team.a_name:
  source: Imani, the nurse
  text: |-
    Imani, la enfermera

#: On: narratives (story-7-main, story-7-a)
stories.spray-team.a_demand:
  source: Open that house tomorrow, by force if we must.
  text: |-
    Esa casa se abre mañana, aunque sea por la fuerza.

#: On: narratives (story-7-a)
stories.spray-team.a_secret:
  source: You know that force is wrong, and that talking would work in a week or two. You have good helpers, but every night people knock at your own door. Your holiday starts when the last house is done. It has been delayed three times.
  text: |-
    Sabes que forzarlo está mal, y que hablando se lograría en una o dos semanas. Tienes buenos ayudantes, pero cada noche llaman a tu puerta. Tus vacaciones empiezan cuando se fumigue la última casa. Ya se han aplazado tres veces.

#: On: narratives (story-7-a)
stories.spray-team.a_heart:
  source: Yesterday you fell asleep standing up. You dream of a dark room, a silent phone and twelve hours in bed.
  text: |-
    Ayer te dormiste de pie. Sueñas con un cuarto a oscuras, un teléfono mudo y doce horas de cama.

#: On: narratives (story-7-a)
stories.spray-team.a_manner:
  source: Be impatient. Rub your eyes, and forget what you were saying.
  text: |-
    Impaciéntate. Frótate los ojos y pierde el hilo.

#: On: narratives (story-7-main, story-7-b)
stories.spray-team.b_name:
  source: Mr Oren, the postman
  text: |-
    El señor Oren, cartero

#: On: narratives (story-7-main, story-7-b)
stories.spray-team.b_demand:
  source: That spray is poison. Nobody comes in.
  text: |-
    Eso es veneno. Aquí no entra nadie.

#: On: narratives (story-7-b)
stories.spray-team.b_secret:
  source: You have read about the spray, and it does not worry you. But the team carries all your things into the lane first, while the neighbours watch. Your wife has died. One room is full of her dresses, and the letters you still write to her.
  text: |-
    Has leído sobre el insecticida y no te preocupa. Pero antes el equipo saca todas tus cosas a la calle, a la vista de los vecinos. Tu esposa murió. Tienes un cuarto lleno de sus vestidos y de las cartas que aún le escribes.

#: On: narratives (story-7-b)
stories.spray-team.b_heart:
  source: That room is nobody’s business. You do not want pity or company. You want it to stay unseen.
  text: |-
    Ese cuarto no es asunto de nadie. No quieres lástima ni compañía. Quieres que nadie lo vea.

#: On: narratives (story-7-b)
stories.spray-team.b_manner:
  source: Be very polite. Invent a new worry about the spray each time.
  text: |-
    Sé muy cortés. Inventa cada vez un nuevo temor sobre el insecticida.

#: On: narratives (story-8-main, story-8-a, story-8-b), rulebook
stories.school-language.title:
  source: The Empty Classroom
  text: |-
    El aula vacía

#: On: narratives (story-8-main)
stories.school-language.text:
  source: The school in Upper Senn has stopped its lessons in Sennic, the valley’s old language, to make time for exam practice. Grandmother Yeva has persuaded thirty families to keep their children at home. The exams are in six weeks.
  text: |-
    La escuela de Alto Senn ha suprimido las clases en sénico, la antigua lengua del valle, para preparar los exámenes. La abuela Yeva ha convencido a treinta familias de dejar a sus hijos en casa. Faltan seis semanas para los exámenes.

#: On: narratives (story-8-main)
stories.school-language.facts:
  source: UNESCO advises that children learn best when they start school in a language they speak at home. It helps them to learn other languages later.
  text: |-
    Según la UNESCO, se aprende mejor al empezar la escuela en una lengua que se habla en casa. Eso ayuda a aprender otras más adelante.

#: On: narratives (story-8-main, story-8-a)
stories.school-language.a_name:
  source: Mr Brandt, the head teacher
  text: |-
    Brandt, el director

#: On: narratives (story-8-main, story-8-a)
stories.school-language.a_demand:
  source: Exams come first. Send the children back.
  text: |-
    Primero, los exámenes. Que vuelvan los niños.

#: On: narratives (story-8-a)
stories.school-language.a_secret:
  source: You like Sennic, and study it in the evenings. But a letter from the ministry says that your contract ends unless the marks rise this year. There is no other school within a day’s journey, and you are 56.
  text: |-
    El sénico te gusta, y lo estudias por las noches. Pero una carta del ministerio dice que tu contrato termina si las notas no suben este año. No hay otra escuela a menos de un día de viaje, y tienes 56 años.

#: On: narratives (story-8-a)
stories.school-language.a_heart:
  source: Five people live on your pay. At night you count how many months the savings would last. The answer is three.
  text: |-
    Cinco personas viven de tu sueldo. De noche calculas cuántos meses durarían los ahorros. Son tres.

#: On: narratives (story-8-a)
stories.school-language.a_manner:
  source: Speak of “the children’s future”. Get nervous about the ministry.
  text: |-
    Habla del «futuro de los niños». Ponte nervioso si mencionan el ministerio.

#: On: narratives (story-8-main, story-8-b)
stories.school-language.b_name:
  source: Yeva, the grandmother
  text: |-
    Yeva, la abuela

#: On: narratives (story-8-main, story-8-b)
stories.school-language.b_demand:
  source: Sennic every day, or the classroom stays empty.
  text: |-
    Sénico todos los días, o el aula sigue vacía.

#: On: narratives (story-8-b)
stories.school-language.b_secret:
  source: The children speak good Sennic at home, so it is in no danger. But as a child, in that same classroom, you were punished for speaking it. Last month you tried to tell Mr Brandt. He looked at his watch and gave you a form.
  text: |-
    Los niños hablan bien el sénico en casa, así que no corre peligro. Pero de niña, en esa misma aula, te castigaban por hablarlo. El mes pasado intentaste contárselo al señor Brandt. Miró el reloj y te dio un formulario.

#: On: narratives (story-8-b)
stories.school-language.b_heart:
  source: For sixty years, people have said “That was long ago.” You want one person to hear it to the end, and feel what it was like.
  text: |-
    Llevas sesenta años oyendo: «Eso fue hace mucho». Quieres que alguien te escuche hasta el final y sienta lo que fue.

#: On: narratives (story-8-b)
stories.school-language.b_manner:
  source: Begin “When I was small…”, and stop if anyone hurries you.
  text: |-
    Empieza con «Cuando yo era niña…», y calla si te meten prisa.

#: On: narratives (story-9-main, story-9-a, story-9-b), rulebook
stories.forest-fence.title:
  source: The Forest Fence
  text: |-
    La cerca del bosque

#: On: narratives (story-9-main)
stories.forest-fence.text:
  source: A rare bird has been seen in Kessa Forest, and the park has put a fence around the forest. The villagers say that it blocks their grandparents’ path. Every night someone cuts the wire, and every morning the ranger mends it. Now two boys have been arrested.
  text: |-
    Se ha visto un ave rara en el bosque de Kessa, y el parque lo ha cercado. La aldea dice que la cerca corta el camino de sus abuelos. Cada noche alguien rompe el alambre, y cada mañana la guardabosques lo repara. Ahora han detenido a dos muchachos.

#: On: narratives (story-9-main)
stories.forest-fence.facts:
  source: Many protected areas have people living in or beside them. Studies find that nature often does better where local people help to manage it.
  text: |-
    En muchas áreas protegidas, o junto a ellas, vive gente. Según varios estudios, la naturaleza suele estar mejor donde la población local ayuda a gestionarla.

#: On: narratives (story-9-main, story-9-a)
stories.forest-fence.a_name:
  source: Suda, the ranger
  text: |-
    Suda, la guardabosques

#: On: narratives (story-9-main, story-9-a)
stories.forest-fence.a_demand:
  source: The whole forest stays closed, all year.
  text: |-
    Todo el bosque cerrado, todo el año.

#: On: narratives (story-9-a)
stories.forest-fence.a_secret:
  source: You have seen the bird only twice. You cannot say how many there are, where they nest, or whether people disturb them at all. You closed everything because you could not tell which part matters. The books say nothing.
  text: |-
    Solo has visto el ave dos veces. No sabes cuántas hay, dónde anidan ni si la gente las molesta siquiera. Lo cerraste todo porque no sabías qué zona importa. Los libros no dicen nada.

#: On: narratives (story-9-a)
stories.forest-fence.a_heart:
  source: You are guessing, and you hate it. You would give up the whole fence for one good map of the nests.
  text: |-
    Vas a ciegas, y lo detestas. Cambiarías toda la cerca por un buen mapa de los nidos.

#: On: narratives (story-9-a)
stories.forest-fence.a_manner:
  source: Sound like an expert. Avoid every question about details.
  text: |-
    Habla como una experta. Esquiva toda pregunta sobre detalles.

#: On: narratives (story-9-main, story-9-b)
stories.forest-fence.b_name:
  source: Bako, the village head
  text: |-
    Bako, líder de la aldea

#: On: narratives (story-9-main, story-9-b)
stories.forest-fence.b_demand:
  source: Take down the fence. That path is ours.
  text: |-
    Quiten la cerca. Ese camino es nuestro.

#: On: narratives (story-9-b)
stories.forest-fence.b_secret:
  source: Nobody uses the path to go anywhere. The harvest has failed twice, and before the rains half the village lives on wild roots from the forest. The only spring that still runs is there too. You hide this from outsiders.
  text: |-
    Nadie usa el camino para ir a ningún lado. La cosecha se ha perdido dos veces y, antes de las lluvias, media aldea vive de raíces del bosque. Allí está también el único manantial que no se ha secado. Se lo ocultas a los de fuera.

#: On: narratives (story-9-b)
stories.forest-fence.b_heart:
  source: The two boys were carrying a pot and a bag of roots. Their little sisters had eaten nothing for two days.
  text: |-
    Los dos muchachos llevaban una olla y un saco de raíces. Sus hermanitas no habían comido en dos días.

#: On: narratives (story-9-b)
stories.forest-fence.b_manner:
  source: Speak proudly of old rights. Say that the village is doing well.
  text: |-
    Habla con orgullo de antiguos derechos. Di que a la aldea le va bien.

#: On: narratives (story-10-main, story-10-a, story-10-b), rulebook
stories.patrol.title:
  source: The Street Patrol
  text: |-
    La patrulla vecinal

#: On: narratives (story-10-main)
stories.patrol.text:
  source: After three thefts in Millfen, a shopkeeper started an evening patrol. Its members wear bright jackets, stop young people and look in their bags. On Friday a student refused, and there was a fight. Both sides plan to march on Saturday.
  text: |-
    Después de tres robos en Millfen, un tendero organizó una patrulla nocturna. Sus miembros llevan chalecos llamativos, paran a los jóvenes y les revisan la mochila. El viernes, Zee, estudiante, se negó, y hubo una pelea. Ambos bandos van a manifestarse el sábado.

#: On: narratives (story-10-main)
stories.patrol.facts:
  source: Research on policing finds that people cooperate more when they are told why they were stopped, and are treated politely and without bias.
  text: |-
    Los estudios sobre la policía indican que la gente coopera más si le explican por qué la paran y la tratan con cortesía y sin prejuicios.

#: On: narratives (story-10-main, story-10-a)
stories.patrol.a_name:
  source: Viktor, the shopkeeper
  text: |-
    Viktor, el tendero

#: On: narratives (story-10-main, story-10-a)
stories.patrol.a_demand:
  source: The patrol goes on, every night.
  text: |-
    La patrulla sigue, todas las noches.

#: On: narratives (story-10-a)
stories.patrol.a_secret:
  source: The thief was caught in another town a month ago, and you have kept that quiet. You moved here eight years ago, and were always “the new man”. Nobody asked you to a birthday or a funeral. Now twelve neighbours walk with you.
  text: |-
    Al ladrón lo atraparon hace un mes en otro pueblo, y te lo has callado. Llegaste hace ocho años y siempre fuiste «el nuevo». Nadie te avisaba de un cumpleaños ni de un funeral. Ahora doce vecinos caminan contigo.

#: On: narratives (story-10-a)
stories.patrol.a_heart:
  source: After the patrol you all drink tea, and someone says “our Viktor”. Without it, you would be outside again.
  text: |-
    Tras la ronda toman té juntos, y alguien dice «nuestro Viktor». Sin la patrulla, volverías a quedarte fuera.

#: On: narratives (story-10-a)
stories.patrol.a_manner:
  source: Warn of crime, but vaguely. Say “we” whenever you can.
  text: |-
    Advierte de la delincuencia, sin concretar. Di «nosotros» siempre que puedas.

#: On: narratives (story-10-main, story-10-b)
stories.patrol.b_name:
  source: Zee, the student
  text: |-
    Zee, estudiante

#: On: narratives (story-10-main, story-10-b)
stories.patrol.b_demand:
  source: Ban the patrol, and burn the jackets.
  text: |-
    Que prohíban la patrulla y quemen los chalecos.

#: On: narratives (story-10-b)
stories.patrol.b_secret:
  source: Your aunt was robbed, so you were glad of the patrol at first. Then you began to count. You live in a poor street, and have been stopped eleven times. Your friend from a rich street has the same bag, and has never been stopped.
  text: |-
    A tu tía le robaron, así que al principio te alegró la patrulla. Luego empezaste a contar. Vives en una calle pobre y te han parado once veces. Tu amigo, de una calle rica, lleva la misma mochila y nunca lo han parado.

#: On: narratives (story-10-b)
stories.patrol.b_heart:
  source: You would open your bag every night, if the rich families had to open theirs. One rule for everyone.
  text: |-
    Abrirías tu mochila cada noche si las familias ricas tuvieran que abrir las suyas. Una misma regla para todos.

#: On: narratives (story-10-b)
stories.patrol.b_manner:
  source: Speak in slogans. Show your notes only to someone who stays calm.
  text: |-
    Habla con consignas. Muestra tus apuntes solo a quien mantenga la calma.

#: On: narratives (story-11-main, story-11-a, story-11-b), rulebook
stories.dam.title:
  source: The New Dam
  text: |-
    La nueva presa

#: On: narratives (story-11-main)
stories.dam.text:
  source: Varnia has built a dam on the river Oruva, and will start to fill the lake in spring. Lissoa, further down the river, says that its farms will die. It has blocked Varnia’s only road to the sea. Both countries have called their ambassadors home.
  text: |-
    Varnia ha construido una presa en el río Oruva y empezará a llenar el embalse en primavera. Lissoa, río abajo, dice que sus campos morirán, y ha bloqueado la única carretera de Varnia al mar. Ambos países han retirado a sus embajadores.

#: On: narratives (story-11-main)
stories.dam.facts:
  source: More than 250 river basins cross a border. A United Nations convention of 1997 asks countries to warn their neighbours of works that could harm them.
  text: |-
    Más de 250 cuencas fluviales cruzan una frontera. Una convención de la ONU de 1997 pide a los países que avisen a sus vecinos de las obras que puedan perjudicarlos.

#: On: narratives (story-11-main, story-11-a)
stories.dam.a_name:
  source: Varnia’s energy minister
  text: |-
    Ministra de Energía de Varnia

#: On: narratives (story-11-main, story-11-a)
stories.dam.a_demand:
  source: We fill the lake in one year.
  text: |-
    Llenaremos el embalse en un año.

#: On: narratives (story-11-a)
stories.dam.a_secret:
  source: You could take five years, as you cannot yet use all the power. But an old treaty gives Lissoa nine tenths of the river, though the rain falls on your hills. You pay to keep the forests that feed it. Lissoa pays nothing.
  text: |-
    Podrías tardar cinco años, porque aún no puedes usar toda la energía. Pero un viejo tratado da a Lissoa nueve décimos del río, aunque la lluvia cae en tus montes. Tú pagas por conservar los bosques que lo nutren. Lissoa no paga nada.

#: On: narratives (story-11-a)
stories.dam.a_heart:
  source: As a child you shared bread by a rule. One cuts, and the other chooses. You would sign any deal made that way.
  text: |-
    De niña repartías el pan con una regla: uno corta y el otro elige. Firmarías cualquier acuerdo hecho así.

#: On: narratives (story-11-a)
stories.dam.a_manner:
  source: Boast about the dam. Get angry when anyone mentions the treaty.
  text: |-
    Presume de la presa. Enójate si alguien menciona el tratado.

#: On: narratives (story-11-main, story-11-b)
stories.dam.b_name:
  source: Lissoa’s farm minister
  text: |-
    Ministro de Agricultura de Lissoa

#: On: narratives (story-11-main, story-11-b)
stories.dam.b_demand:
  source: Not one drop may be held back.
  text: |-
    No se puede retener ni una gota.

#: On: narratives (story-11-b)
stories.dam.b_secret:
  source: Your engineers say that the farms could manage with a fifth less. What ruins them is surprise. One year there is a flood, the next almost no water. When the dam was tested, the river fell overnight, just after the planting.
  text: |-
    Tus ingenieros dicen que el campo podría vivir con un quinto menos de agua. Lo que lo arruina son las sorpresas. Un año hay crecida; al otro, casi no hay agua. Cuando probaron la presa, el río bajó de la noche a la mañana, justo tras la siembra.

#: On: narratives (story-11-b)
stories.dam.b_heart:
  source: You would take a smaller river, if it were the same each year. You long to make a ten-year plan and keep to it.
  text: |-
    Aceptarías un río más pequeño si fuera igual cada año. Sueñas con hacer un plan a diez años y cumplirlo.

#: On: narratives (story-11-b)
stories.dam.b_manner:
  source: Predict disaster. Keep asking “And the year after that?”
  text: |-
    Anuncia desastres. Pregunta sin parar: «¿Y al año siguiente?».

#: On: narratives (story-12-main, story-12-a, story-12-b), rulebook
stories.drum.title:
  source: The Bronze Drum
  text: |-
    El tambor de bronce

#: On: narratives (story-12-main)
stories.drum.text:
  source: Two centuries ago, a ship’s captain took a great bronze drum from the island of Maunei. It now stands in the national museum of Ostrel. Maunei calls it stolen, and has banned Ostrel’s ships from its port. Ostrel says that the drum is too fragile to travel.
  text: |-
    Hace dos siglos, el capitán de un barco se llevó un gran tambor de bronce de la isla de Maunei. Hoy está en el museo nacional de Ostrel. Maunei lo considera robado y ha cerrado su puerto a los barcos de Ostrel. Ostrel dice que el tambor es demasiado frágil para viajar.

#: On: narratives (story-12-main)
stories.drum.facts:
  source: A UNESCO convention of 1970 fights the trade in stolen cultural objects. It does not require the return of things taken long before, so countries must negotiate.
  text: |-
    Una convención de la UNESCO de 1970 combate el tráfico de bienes culturales robados. No obliga a devolver lo sustraído mucho antes, así que los países deben negociar.

#: On: narratives (story-12-main, story-12-a)
stories.drum.a_name:
  source: Maunei’s culture minister
  text: |-
    Ministro de Cultura de Maunei

#: On: narratives (story-12-main, story-12-a)
stories.drum.a_demand:
  source: Send the drum back on the next ship.
  text: |-
    Devuelvan el tambor en el próximo barco.

#: On: narratives (story-12-a)
stories.drum.a_secret:
  source: The drum is yours, but you could wait years for it. What cannot wait is inside it. There, its makers wrote how they shaped the metal and sailed by the stars. Only one old woman can still read that writing, and the museum has never shown it.
  text: |-
    El tambor es de tu isla, pero podrías esperarlo años. Lo que no puede esperar está dentro. Allí, sus creadores escribieron cómo trabajaban el metal y se guiaban por las estrellas. Solo una anciana sabe leer aún esa escritura, y el museo nunca la ha mostrado.

#: On: narratives (story-12-a)
stories.drum.a_heart:
  source: Your students ask, “How did they do it?” and you cannot tell them. The answers are in there, unread.
  text: |-
    Tus estudiantes preguntan: «¿Cómo lo hacían?», y no sabes decirles. Las respuestas están ahí dentro, sin leer.

#: On: narratives (story-12-a)
stories.drum.a_manner:
  source: Talk of theft and law. Ask oddly exact questions about the drum.
  text: |-
    Habla de robo y de leyes. Haz preguntas extrañamente precisas sobre el tambor.

#: On: narratives (story-12-main, story-12-b)
stories.drum.b_name:
  source: Ostrel’s museum director
  text: |-
    Directora del museo de Ostrel

#: On: narratives (story-12-main, story-12-b)
stories.drum.b_demand:
  source: The drum cannot be moved.
  text: |-
    El tambor no se puede mover.

#: On: narratives (story-12-b)
stories.drum.b_secret:
  source: It could travel easily, and you agree that it belongs to Maunei. But on the night your dictator fell, the crowd beat it until dawn. Now your town begins every year with its sound. You are ashamed to tell Maunei this.
  text: |-
    Podría viajar sin problema, y admites que es de Maunei. Pero la noche en que cayó el dictador, la multitud lo tocó hasta el alba. Desde entonces, tu ciudad empieza cada año con su sonido. Te da vergüenza decírselo a Maunei.

#: On: narratives (story-12-b)
stories.drum.b_heart:
  source: Your people say, “We are the ones who beat the drum.” Without that custom, who would you be?
  text: |-
    Tu gente dice: «Somos los que tocan el tambor». Sin esa costumbre, ¿quiénes serían?

#: On: narratives (story-12-b)
stories.drum.b_manner:
  source: Talk about cracks and damp air. Tap a rhythm without noticing.
  text: |-
    Habla de grietas y humedad. Marca un ritmo sin darte cuenta.

#: On: narratives (story-13-main, story-13-a, story-13-b), rulebook
stories.border.title:
  source: The Closed Bridge
  text: |-
    El puente cerrado

#: On: narratives (story-13-main)
stories.border.text:
  source: When a new fever appeared in Dorrin, its neighbour Halmark closed the only bridge between them. That was eight months ago. Dorrin says that the fever is over, but the bridge stays shut. Fruit rots in the trucks, and people have begun to swim across at night.
  text: |-
    Cuando surgió una nueva fiebre en Dorrin, el vecino Halmark cerró el único puente entre ambos. De eso hace ocho meses. Dorrin dice que la fiebre ya pasó, pero el puente sigue cerrado. La fruta se pudre en los camiones, y hay gente que ya cruza a nado de noche.

#: On: narratives (story-13-main)
stories.border.facts:
  source: International rules require countries to report serious outbreaks to the World Health Organization, and to limit travel and trade no more than is necessary.
  text: |-
    Las normas internacionales obligan a notificar los brotes graves a la Organización Mundial de la Salud, y a no limitar los viajes y el comercio más de lo necesario.

#: On: narratives (story-13-main, story-13-a)
stories.border.a_name:
  source: Halmark’s prime minister
  text: |-
    Primer ministro de Halmark

#: On: narratives (story-13-main, story-13-a)
stories.border.a_demand:
  source: The bridge stays shut for another year.
  text: |-
    El puente seguirá cerrado un año más.

#: On: narratives (story-13-a)
stories.border.a_secret:
  source: There is a good cure now, and your hospitals are ready. But in the first week, Dorrin’s president, your old friend, told you there were ten cases. You repeated it on television. There were two thousand, and the president knew.
  text: |-
    Ya hay una buena cura, y tus hospitales están listos. Pero la primera semana, el presidente de Dorrin, viejo amigo tuyo, te dijo que había diez casos. Lo repetiste en televisión. Había dos mil, y él lo sabía.

#: On: narratives (story-13-a)
stories.border.a_heart:
  source: Their new figures may well be true. But you need to be able to believe them again, and you do not see how.
  text: |-
    Puede que sus nuevas cifras sean ciertas. Pero necesitas poder creerles otra vez, y no ves cómo.

#: On: narratives (story-13-a)
stories.border.a_manner:
  source: Say “It is too early.” Answer promises with a cold smile.
  text: |-
    Di: «Es demasiado pronto». Responde a las promesas con una sonrisa fría.

#: On: narratives (story-13-main, story-13-b)
stories.border.b_name:
  source: Dorrin’s border governor
  text: |-
    Gobernadora fronteriza de Dorrin

#: On: narratives (story-13-main, story-13-b)
stories.border.b_demand:
  source: Open the bridge, and pay for our lost trade.
  text: |-
    Abran el puente y paguen nuestras pérdidas.

#: On: narratives (story-13-b)
stories.border.b_secret:
  source: The fruit has found other buyers. You talk about money because governments listen to that. The swimmers are not smugglers. Half your town married someone from across the river, and they are going to see husbands, wives and babies.
  text: |-
    La fruta ya tiene otros compradores. Hablas de dinero porque es lo que escuchan los gobiernos. Quienes cruzan a nado no son contrabandistas. Media ciudad se casó con alguien de la otra orilla, y van a ver a sus maridos, esposas y bebés.

#: On: narratives (story-13-b)
stories.border.b_heart:
  source: Every evening you wave across the river at a baby in a red blanket. She is your granddaughter. You have never held her.
  text: |-
    Cada tarde saludas desde la orilla a una bebé con una manta roja. Es tu nieta. Nunca la has tenido en brazos.

#: On: narratives (story-13-b)
stories.border.b_manner:
  source: Read out trade figures in a flat voice. Keep glancing at the window.
  text: |-
    Lee cifras de comercio con voz monótona. Mira a cada rato por la ventana.

#: On: narratives (story-14-main, story-14-a, story-14-b), rulebook
stories.radar.title:
  source: The Radar on Gull Rock
  text: |-
    El radar de Roca Gaviota

#: On: narratives (story-14-main)
stories.radar.text:
  source: Norvale and two allies are building a military radar on Gull Rock. From there it can watch every ship in the small state of Isselmar. Isselmar has sent boats to block the builders. Last week two boats hit each other, and a sailor nearly drowned.
  text: |-
    Norvale y dos aliados construyen un radar militar en Roca Gaviota. Desde allí puede vigilar todos los barcos del pequeño Estado de Isselmar, que ha enviado lanchas a bloquear las obras. La semana pasada chocaron dos lanchas, y un marinero casi se ahoga.

#: On: narratives (story-14-main)
stories.radar.facts:
  source: Rival states can try to prevent war by small steps, such as direct phone lines and warnings of military exercises. These are called confidence-building measures.
  text: |-
    Los Estados rivales pueden intentar evitar la guerra con pasos pequeños, como líneas telefónicas directas y avisos de maniobras militares. Son las medidas de fomento de la confianza.

#: On: narratives (story-14-main, story-14-a)
stories.radar.a_name:
  source: Norvale’s defence minister
  text: |-
    Ministra de Defensa de Norvale

#: On: narratives (story-14-main, story-14-a)
stories.radar.a_demand:
  source: The radar will be finished by winter.
  text: |-
    El radar estará listo para el invierno.

#: On: narratives (story-14-a)
stories.radar.a_secret:
  source: Your generals say that satellites do the job better. But you come from the town by Gull Rock. Its fish factory closed, and then its shipyard. The radar brings four hundred jobs, paid for by your allies.
  text: |-
    Tus generales dicen que los satélites lo hacen mejor. Pero tú eres del pueblo junto a Roca Gaviota. Allí cerró la fábrica de pescado, y luego el astillero. El radar trae cuatrocientos empleos, pagados por tus aliados.

#: On: narratives (story-14-a)
stories.radar.a_heart:
  source: Your old classmates stop you in the street to ask for work. You would build anything that paid them a wage.
  text: |-
    Tus antiguos compañeros de clase te paran en la calle para pedirte trabajo. Construirías lo que fuera con tal de darles un sueldo.

#: On: narratives (story-14-a)
stories.radar.a_manner:
  source: Hint at secret threats. Refuse any delay, however short.
  text: |-
    Insinúa amenazas secretas. Rechaza cualquier retraso, por breve que sea.

#: On: narratives (story-14-main, story-14-b)
stories.radar.b_name:
  source: Isselmar’s foreign minister
  text: |-
    Ministro de Exteriores de Isselmar

#: On: narratives (story-14-main, story-14-b)
stories.radar.b_demand:
  source: Pull it down, or the blockade stays.
  text: |-
    O lo derriban, o sigue el bloqueo.

#: On: narratives (story-14-b)
stories.radar.b_secret:
  source: The radar does not frighten you, and could help to find lost fishing boats. But the three big countries meet each spring to settle everything about this sea. You read their decisions in the newspaper. Your letters get kind replies.
  text: |-
    El radar no te asusta, y podría ayudar a encontrar pesqueros perdidos. Pero los tres países grandes se reúnen cada primavera para resolverlo todo sobre este mar. Lees sus decisiones en el periódico. Tus cartas reciben respuestas amables.

#: On: narratives (story-14-b)
stories.radar.b_heart:
  source: You might even have voted for the radar. But there are three chairs at that table, and you want a fourth.
  text: |-
    Quizá hasta habrías votado a favor del radar. Pero en esa mesa hay tres sillas, y tú quieres una cuarta.

#: On: narratives (story-14-b)
stories.radar.b_manner:
  source: Act deeply offended. Ask “And who decided that?”
  text: |-
    Muéstrate muy ofendido. Pregunta: «¿Y eso quién lo decidió?».

#: On: narratives (story-15-main, story-15-a, story-15-b), rulebook
stories.loan.title:
  source: The Unpaid Loan
  text: |-
    La deuda sin pagar

#: On: narratives (story-15-main)
stories.loan.text:
  source: The republic of Pelagua borrowed from Corvane to build a deep harbour. Now it has stopped paying. The contract lets Corvane take over the harbour for fifty years. Corvane’s officials are on the way. The dock workers have chained the gates.
  text: |-
    La república de Pelagua pidió un préstamo a Corvane para construir un puerto de aguas profundas. Ahora ha dejado de pagar. El contrato permite a Corvane quedarse con el puerto cincuenta años, y sus funcionarios ya van en camino. Los estibadores han encadenado las puertas.

#: On: narratives (story-15-main)
stories.loan.facts:
  source: There is no bankruptcy court for countries. When a state cannot pay, it must negotiate with its lenders, often for more time or lower interest.
  text: |-
    No hay un tribunal de quiebras para países. Cuando un Estado no puede pagar, debe negociar con sus acreedores, a menudo para lograr más plazo o menos intereses.

#: On: narratives (story-15-main, story-15-a)
stories.loan.a_name:
  source: Corvane’s finance minister
  text: |-
    Ministro de Finanzas de Corvane

#: On: narratives (story-15-main, story-15-a)
stories.loan.a_demand:
  source: Pay in full, or hand over the harbour.
  text: |-
    Paguen todo o entreguen el puerto.

#: On: narratives (story-15-a)
stories.loan.a_secret:
  source: The money hardly matters to you. Salt has spoiled your country’s fields and wells, and you have hidden how badly. Nearly all your grain now comes through that harbour. Your stores would last nineteen days.
  text: |-
    El dinero apenas te importa. La sal ha arruinado los campos y pozos de tu país, y has ocultado hasta qué punto. Casi todo tu grano llega ahora por ese puerto. Tus reservas durarían diecinueve días.

#: On: narratives (story-15-a)
stories.loan.a_heart:
  source: You have seen the plan for rationing bread. You would tear up the contract to keep your people’s plates full.
  text: |-
    Has visto el plan para racionar el pan. Romperías el contrato con tal de que tu gente tenga el plato lleno.

#: On: narratives (story-15-a)
stories.loan.a_manner:
  source: Quote the contract. Show alarm at any talk of a strike.
  text: |-
    Cita el contrato. Alármate si alguien habla de huelga.

#: On: narratives (story-15-main, story-15-b)
stories.loan.b_name:
  source: Pelagua’s president
  text: |-
    Presidenta de Pelagua

#: On: narratives (story-15-main, story-15-b)
stories.loan.b_demand:
  source: Cancel the debt. We will pay nothing more.
  text: |-
    Anulen la deuda. No pagaremos nada más.

#: On: narratives (story-15-b)
stories.loan.b_secret:
  source: You have the money. But while the loan runs, an adviser from Corvane must approve all that your government buys. She is polite and usually right. Last month you had to ask her before you could mend a school roof.
  text: |-
    Tienes el dinero. Pero mientras dure el préstamo, una asesora de Corvane debe aprobar todo lo que compra tu gobierno. Es cortés y suele tener razón. El mes pasado tuviste que consultarle para reparar el techo de una escuela.

#: On: narratives (story-15-b)
stories.loan.b_heart:
  source: You were elected to govern, and you spend your days asking permission. You would pay double to make your own mistakes.
  text: |-
    Te eligieron para gobernar, y te pasas el día pidiendo permiso. Pagarías el doble por poder cometer tus propios errores.

#: On: narratives (story-15-b)
stories.loan.b_manner:
  source: Claim to be poor. Refuse any offer that comes with conditions.
  text: |-
    Alega pobreza. Rechaza toda oferta que traiga condiciones.

#: On: rulebook, printing guide
game.components.how-to-play.title:
  source: How-to-play cards
  text: |-
    Cartas de ayuda

#: On: rulebook
game.components.how-to-play.note:
  source: The stages on one side, every need on the other.
  text: |-
    Las fases por una cara y todas las necesidades por la otra.

#: On: rulebook, printing guide
game.components.characters.title:
  source: Character cards
  text: |-
    Cartas de personaje

#: On: rulebook
game.components.characters.note:
  source: Party A, Party B, {role_count} roles and {blank_count} blanks.
  text: |-
    Parte A, Parte B, {role_count} roles y {blank_count} en blanco.

#: On: characters (party-a)
characters.party-a.title:
  source: Party A
  text: |-
    Parte A

#: On: characters (party-a)
characters.party-a.text:
  source: You are in this conflict. Give a true clue for each exploration card, but never name your need.
  text: |-
    Estás en este conflicto. Da una pista verdadera por cada carta de exploración, pero nunca nombres tu necesidad.

#: On: characters (party-b)
characters.party-b.title:
  source: Party B
  text: |-
    Parte B

#: On: characters (party-b)
characters.party-b.text:
  source: You are in this conflict. Give a true clue for each exploration card, but never name your need.
  text: |-
    Estás en este conflicto. Da una pista verdadera por cada carta de exploración, pero nunca nombres tu necesidad.

#: On: narratives (9 pieces), characters (elder), pawns (elder-1, elder-2, elder-3), rulebook
characters.elder.title:
  source: Elder
  text: |-
    Anciana

#: On: characters (elder)
characters.elder.text:
  source: You have seen many quarrels, and you remember how they ended.
  text: |-
    Has visto muchas disputas y recuerdas cómo acabaron.

#: On: characters (elder)
characters.elder.solution:
  source: mends the relationship with a custom, a ceremony or an apology.
  text: |-
    repara la relación con una costumbre, una ceremonia o una disculpa.

#: On: narratives (8 pieces), characters (teacher), pawns (teacher-1, teacher-2, teacher-3)
characters.teacher.title:
  source: Teacher
  text: |-
    Docente

#: On: characters (teacher)
characters.teacher.text:
  source: To you, a fight is a lesson that nobody has given yet.
  text: |-
    Para ti, una pelea es una lección que nadie ha dado todavía.

#: On: characters (teacher)
characters.teacher.solution:
  source: helps someone to learn or practise something new.
  text: |-
    ayuda a alguien a aprender o practicar algo nuevo.

#: On: narratives (6 pieces), characters (doctor), pawns (doctor-1, doctor-2, doctor-3), rulebook
characters.doctor.title:
  source: Doctor
  text: |-
    Médica

#: On: characters (doctor)
characters.doctor.text:
  source: You notice who looks pale, and who is not sleeping.
  text: |-
    Notas quién tiene mala cara y quién no duerme.

#: On: characters (doctor)
characters.doctor.solution:
  source: cares for someone’s body or mind, or prevents illness.
  text: |-
    cuida el cuerpo o la mente de alguien, o previene enfermedades.

#: On: narratives (12 pieces), characters (trader), pawns (trader-1, trader-2, trader-3), rulebook
characters.trader.title:
  source: Trader
  text: |-
    Comerciante

#: On: characters (trader)
characters.trader.text:
  source: Everyone has something that someone else wants. You find it.
  text: |-
    Todo el mundo tiene algo que otra persona quiere. Tú lo encuentras.

#: On: characters (trader)
characters.trader.solution:
  source: is a deal, which exchanges money, goods or work.
  text: |-
    es un trato que intercambia dinero, bienes o trabajo.

#: On: narratives (12 pieces), characters (official), pawns (official-1, official-2, official-3), rulebook
characters.official.title:
  source: Official
  text: |-
    Funcionario

#: On: characters (official)
characters.official.text:
  source: People forget promises, you say, but a signed page lasts.
  text: |-
    Las promesas se olvidan, dices, pero un papel firmado perdura.

#: On: characters (official)
characters.official.solution:
  source: sets a written rule, and says who will check it.
  text: |-
    fija una norma escrita y dice quién la vigilará.

#: On: narratives (10 pieces), characters (officer), pawns (officer-1, officer-2, officer-3)
characters.officer.title:
  source: Security officer
  text: |-
    Guardia

#: On: characters (officer)
characters.officer.text:
  source: You ask what could go wrong, and who would get hurt.
  text: |-
    Preguntas qué podría salir mal y quién sufriría el daño.

#: On: characters (officer)
characters.officer.solution:
  source: lowers a risk with a guard, a warning or an emergency plan.
  text: |-
    reduce un riesgo con vigilancia, un aviso o un plan de emergencia.

#: On: narratives (10 pieces), characters (journalist), pawns (journalist-1, journalist-2, journalist-3)
characters.journalist.title:
  source: Journalist
  text: |-
    Periodista

#: On: characters (journalist)
characters.journalist.text:
  source: Rumours feed a conflict. You want to get the story right.
  text: |-
    Los rumores avivan los conflictos. Tú quieres contar bien la historia.

#: On: characters (journalist)
characters.journalist.solution:
  source: brings facts into the open, or lets an unheard voice speak.
  text: |-
    saca hechos a la luz o da voz a quien nadie escucha.

#: On: narratives (8 pieces), characters (ecologist), pawns (ecologist-1, ecologist-2, ecologist-3)
characters.ecologist.title:
  source: Ecologist
  text: |-
    Ecologista

#: On: characters (ecologist)
characters.ecologist.text:
  source: You speak for the rivers, the trees and the people not yet born.
  text: |-
    Hablas por los ríos, los árboles y quienes aún no han nacido.

#: On: characters (ecologist)
characters.ecologist.solution:
  source: protects nature, or shares and reuses what is already there.
  text: |-
    protege la naturaleza, o comparte y reutiliza lo que ya existe.

#: On: rulebook, printing guide
game.components.powers.title:
  source: Power cards
  text: |-
    Cartas de poder

#: On: rulebook
game.components.powers.note:
  source: "{power_types} ways to bend the rules."
  text: |-
    {power_types} maneras de saltarse un poco las reglas.

#: On: powers (private-word)
powers.private-word.title:
  source: A Private Word
  text: |-
    A solas

#: On: powers (private-word)
powers.private-word.text:
  source: Ask A or B one extra question, away from the table. Only you hear the answer.
  text: |-
    Haz una pregunta extra a A o B, lejos de la mesa. Solo tú oyes la respuesta.

#: On: powers (warm-or-cold)
powers.warm-or-cold.title:
  source: Warm or Cold
  text: |-
    Frío o caliente

#: On: powers (warm-or-cold)
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
powers.warm-or-cold.text:
  source: Name **{shortlist, plural, one {# need} other {# needs}}** to A or B. They say “warm” if theirs is among them, and “cold” if it is not.
  text: |-
    Nombra **{shortlist, plural, one {# necesidad} other {# necesidades}}** ante A o B. Dirá «caliente» si has nombrado la suya, y «frío» si no.

#: On: powers (fresh-air)
powers.fresh-air.title:
  source: Fresh Air
  text: |-
    Aire fresco

#: On: powers (fresh-air)
powers.fresh-air.text:
  source: Before you choose an exploration card, shuffle the face-up cards into the deck. Lay out **{face_up}** new ones.
  text: |-
    Antes de elegir carta de exploración, mezcla con el mazo las que están boca arriba. Saca **{face_up}** nuevas.

#: On: powers (one-more-thing)
powers.one-more-thing.title:
  source: One More Thing
  text: |-
    Una cosa más

#: On: powers (one-more-thing)
powers.one-more-thing.text:
  source: When A or B has answered another player, ask one question about what they just said.
  text: |-
    Cuando A o B haya respondido a otra persona, haz una pregunta sobre lo que acaba de decir.

#: On: powers (second-thoughts)
powers.second-thoughts.title:
  source: Second Thoughts
  text: |-
    Pensándolo bien

#: On: powers (second-thoughts)
powers.second-thoughts.text:
  source: Was your guess at a need wrong? Guess again now, before anyone else can.
  text: |-
    ¿No acertaste una necesidad? Inténtalo otra vez ahora, antes que nadie.

#: On: powers (better-together)
powers.better-together.title:
  source: Better Together
  text: |-
    Mejor en equipo

#: On: powers (better-together)
powers.better-together.text:
  source: Before the scores are shown, add another player’s idea to your proposal. That player wins **{credit_hearts}** [heart]. Your scores may change.
  text: |-
    Antes de que se muestren las notas, añade a tu propuesta la idea de otra persona, que gana **{credit_hearts}** [heart]. Tus notas pueden cambiar.

#: On: rulebook, printing guide
game.components.exploration.title:
  source: Exploration cards
  text: |-
    Cartas de exploración

#: On: rulebook
game.components.exploration.note:
  source: "{technique_count} ways to ask and listen."
  text: |-
    {technique_count} maneras de preguntar y escuchar.

#: On: exploration (open-question)
exploration.open-question.title:
  source: Open the Door
  text: |-
    Abre la puerta

#: On: exploration (open-question)
exploration.open-question.text:
  source: Ask A or B a question that cannot be answered with yes or no.
  text: |-
    Pregunta a A o B algo que no se pueda responder con sí o no.

#: On: exploration (open-question)
exploration.open-question.method:
  source: Open question
  text: |-
    Pregunta abierta

#: On: exploration (open-question)
exploration.open-question.sample:
  source: "“What does a normal day look like for you?”"
  text: |-
    «¿Cómo es un día normal para ti?»

#: On: exploration (echo)
exploration.echo.title:
  source: Echo
  text: |-
    Eco

#: On: exploration (echo)
exploration.echo.text:
  source: Repeat a few words that A or B has said, as a question. Let them go on.
  text: |-
    Repite como pregunta unas palabras de A o B. Deja que continúe.

#: On: exploration (echo)
exploration.echo.method:
  source: Mirroring
  text: |-
    Técnica del espejo

#: On: exploration (echo)
exploration.echo.sample:
  source: They say, “It is always the same.” You ask, “Always the same?”
  text: |-
    Dice: «Siempre es lo mismo». Preguntas: «¿Siempre lo mismo?».

#: On: exploration (scale)
exploration.scale.title:
  source: Pick a Number
  text: |-
    Elige un número

#: On: exploration (scale)
exploration.scale.text:
  source: Ask A or B how things are, from 0 (worst) to 10 (best). Then ask what would add one point.
  text: |-
    Pregunta a A o B cómo van las cosas, de 0 (lo peor) a 10 (lo mejor). Luego, qué sumaría un punto.

#: On: exploration (scale)
exploration.scale.method:
  source: Scaling question
  text: |-
    Pregunta de escala

#: On: exploration (scale)
exploration.scale.sample:
  source: "“You say 3. What would make it a 4?”"
  text: |-
    «Dices 3. ¿Qué haría falta para llegar a 4?»

#: On: exploration (silence)
exploration.silence.title:
  source: Leave a Silence
  text: |-
    Guarda silencio

#: On: exploration (silence)
exploration.silence.text:
  source: Invite A or B to speak. When they stop, wait in silence until they add something.
  text: |-
    Invita a A o B a hablar. Cuando pare, espera en silencio hasta que añada algo.

#: On: exploration (silence)
exploration.silence.method:
  source: Attentive silence
  text: |-
    Silencio atento

#: On: exploration (silence)
exploration.silence.sample:
  source: "“Take your time. I am listening.”"
  text: |-
    «Tómate tu tiempo. Te escucho».

#: On: exploration (say-it-back)
exploration.say-it-back.title:
  source: Say It Back
  text: |-
    Con tus palabras

#: On: exploration (say-it-back)
exploration.say-it-back.text:
  source: Tell A or B what you heard them say, in your own words. Ask what you missed.
  text: |-
    Dile a A o B, a tu manera, lo que le has oído decir. Pregunta qué se te escapó.

#: On: exploration (say-it-back)
exploration.say-it-back.method:
  source: Paraphrasing
  text: |-
    Paráfrasis

#: On: exploration (say-it-back)
exploration.say-it-back.sample:
  source: "“So, as you see it… Have I got that right?”"
  text: |-
    «Entonces, para ti… ¿Lo entendí bien?»

#: On: exploration (feeling)
exploration.feeling.title:
  source: Name the Feeling
  text: |-
    Nombra la emoción

#: On: exploration (feeling)
exploration.feeling.text:
  source: Guess what A or B feels. They correct you, and say when they feel it most.
  text: |-
    Adivina qué siente A o B. Te corregirá y dirá cuándo lo siente más.

#: On: exploration (feeling)
exploration.feeling.method:
  source: Reflecting emotion
  text: |-
    Reflejo de emociones

#: On: exploration (feeling)
exploration.feeling.sample:
  source: "“You sound more sad than angry. Are you?”"
  text: |-
    «Te noto más tristeza que rabia. ¿Es así?»

#: On: exploration (ladder)
exploration.ladder.title:
  source: Down the Ladder
  text: |-
    Baja la escalera

#: On: exploration (ladder)
exploration.ladder.text:
  source: Ask A or B why their demand matters. Then ask why that answer matters.
  text: |-
    Pregunta a A o B por qué importa su exigencia. Luego, por qué importa esa respuesta.

#: On: exploration (ladder)
exploration.ladder.method:
  source: Laddering
  text: |-
    Preguntas en cadena

#: On: exploration (ladder)
exploration.ladder.sample:
  source: "“And what would that give you?”"
  text: |-
    «¿Y eso qué te daría?»

#: On: exploration (better-days)
exploration.better-days.title:
  source: Better Days
  text: |-
    Días mejores

#: On: exploration (better-days)
exploration.better-days.text:
  source: Ask A or B about a time when the problem was smaller, or not there at all.
  text: |-
    Pregunta a A o B por una época en que el problema era menor o no existía.

#: On: exploration (better-days)
exploration.better-days.method:
  source: Exception question
  text: |-
    Pregunta de excepción

#: On: exploration (better-days)
exploration.better-days.sample:
  source: "“What was different then?”"
  text: |-
    «¿Qué era distinto entonces?»

#: On: exploration (no-deal)
exploration.no-deal.title:
  source: If Nothing Changes
  text: |-
    Si nada cambia

#: On: exploration (no-deal)
exploration.no-deal.text:
  source: Ask A or B what will happen if there is no agreement, and which part they fear most.
  text: |-
    Pregunta a A o B qué pasará si no hay acuerdo, y qué es lo que más teme.

#: On: exploration (no-deal)
exploration.no-deal.method:
  source: Reality testing
  text: |-
    Prueba de realidad

#: On: exploration (no-deal)
exploration.no-deal.sample:
  source: "“Where will you be a year from now?”"
  text: |-
    «¿Dónde estarás dentro de un año?»

#: On: exploration (reframe)
exploration.reframe.title:
  source: Turn It Round
  text: |-
    Dale la vuelta

#: On: exploration (reframe)
exploration.reframe.text:
  source: Take a complaint by A or B, and say it as a wish, with no blame. Ask if it fits.
  text: |-
    Convierte una queja de A o B en un deseo, sin culpar a nadie. Pregunta si es así.

#: On: exploration (reframe)
exploration.reframe.method:
  source: Reframing
  text: |-
    Reencuadre

#: On: exploration (reframe)
exploration.reframe.sample:
  source: "“You said they are always late. Do you wish you could plan your day?”"
  text: |-
    «Dices que siempre llega tarde. ¿Te gustaría poder planear tu día?»

#: On: exploration (swap-chairs)
exploration.swap-chairs.title:
  source: Swap Chairs
  text: |-
    Cambio de sillas

#: On: exploration (swap-chairs)
exploration.swap-chairs.text:
  source: Ask one party to guess how the other sees it. The other says what was right, and what was missing.
  text: |-
    Pide a una parte que imagine cómo lo ve la otra. Esta dice en qué acertó y qué faltó.

#: On: exploration (swap-chairs)
exploration.swap-chairs.method:
  source: Role reversal
  text: |-
    Inversión de roles

#: On: exploration (swap-chairs)
exploration.swap-chairs.sample:
  source: "“If you were them, what would worry you?”"
  text: |-
    «En su lugar, ¿qué te preocuparía?»

#: On: exploration (miracle)
exploration.miracle.title:
  source: The Miracle
  text: |-
    El milagro

#: On: exploration (miracle)
exploration.miracle.text:
  source: Imagine that the problem ends tonight. Ask A, then B, how they would first notice.
  text: |-
    Imagina que el problema acaba esta noche. Pregunta a A, y luego a B, en qué lo notaría primero.

#: On: exploration (miracle)
exploration.miracle.method:
  source: Miracle question
  text: |-
    Pregunta del milagro

#: On: exploration (miracle)
exploration.miracle.sample:
  source: "“You wake up. What is the first thing that is different?”"
  text: |-
    «Te despiertas. ¿Qué es lo primero que ha cambiado?»

#: On: rulebook, printing guide
game.components.needs.title:
  source: Need cards
  text: |-
    Cartas de necesidad

#: On: rulebook
game.components.needs.note:
  source: The same {need_count} for each party.
  text: |-
    Las mismas {need_count} para cada parte.

#: On: how-to-play, needs (food-a, food-b), notebook, rulebook
need_list.food.title:
  source: Food and water
  text: |-
    Comida y agua

#: On: needs (food-a, food-b), rulebook
need_list.food.text:
  source: Enough to eat and drink, every day.
  text: |-
    Comer y beber lo suficiente, cada día.

#: On: how-to-play, needs (shelter-a, shelter-b), notebook, rulebook
need_list.shelter.title:
  source: Shelter
  text: |-
    Vivienda

#: On: needs (shelter-a, shelter-b), rulebook
need_list.shelter.text:
  source: A roof, a bed and a place to live.
  text: |-
    Un techo, una cama y un lugar donde vivir.

#: On: how-to-play, needs (health-a, health-b), notebook, rulebook
need_list.health.title:
  source: Health
  text: |-
    Salud

#: On: needs (health-a, health-b), rulebook
need_list.health.text:
  source: To be well in body and mind.
  text: |-
    Estar bien de cuerpo y mente.

#: On: how-to-play, needs (livelihood-a, livelihood-b), notebook, rulebook
need_list.livelihood.title:
  source: Livelihood
  text: |-
    Sustento

#: On: needs (livelihood-a, livelihood-b), rulebook
need_list.livelihood.text:
  source: Work that pays enough to live on.
  text: |-
    Un trabajo que dé para vivir.

#: On: how-to-play, needs (safety-a, safety-b), notebook, rulebook
need_list.safety.title:
  source: Safety
  text: |-
    Seguridad

#: On: needs (safety-a, safety-b), rulebook
need_list.safety.text:
  source: Freedom from danger and fear.
  text: |-
    Vivir sin peligro ni miedo.

#: On: how-to-play, needs (stability-a, stability-b), notebook, rulebook
need_list.stability.title:
  source: Stability
  text: |-
    Estabilidad

#: On: needs (stability-a, stability-b), rulebook
need_list.stability.text:
  source: Knowing what tomorrow will bring.
  text: |-
    Saber qué traerá el mañana.

#: On: how-to-play, needs (support-a, support-b), notebook, rulebook
need_list.support.title:
  source: Support
  text: |-
    Apoyo

#: On: needs (support-a, support-b), rulebook
need_list.support.text:
  source: Help with a load too heavy for one.
  text: |-
    Ayuda con una carga que pesa demasiado.

#: On: how-to-play, needs (love-a, love-b), notebook, rulebook
need_list.love.title:
  source: Love
  text: |-
    Amor

#: On: needs (love-a, love-b), rulebook
need_list.love.text:
  source: Warmth, and being close to someone dear.
  text: |-
    Cariño, y estar cerca de un ser querido.

#: On: how-to-play, needs (respect-a, respect-b), notebook, rulebook
need_list.respect.title:
  source: Respect
  text: |-
    Respeto

#: On: needs (respect-a, respect-b), rulebook
need_list.respect.text:
  source: To be treated with dignity.
  text: |-
    Recibir un trato digno.

#: On: how-to-play, needs (trust-a, trust-b), notebook, rulebook
need_list.trust.title:
  source: Trust
  text: |-
    Confianza

#: On: needs (trust-a, trust-b), rulebook
need_list.trust.text:
  source: Honest words and kept promises.
  text: |-
    Palabras sinceras y promesas cumplidas.

#: On: how-to-play, needs (appreciation-a, appreciation-b), notebook, rulebook
need_list.appreciation.title:
  source: Appreciation
  text: |-
    Reconocimiento

#: On: needs (appreciation-a, appreciation-b), rulebook
need_list.appreciation.text:
  source: Thanks, and having your effort noticed.
  text: |-
    Que vean tu esfuerzo y te den las gracias.

#: On: how-to-play, needs (understood-a, understood-b), notebook, rulebook
need_list.understood.title:
  source: Being understood
  text: |-
    Comprensión

#: On: needs (understood-a, understood-b), rulebook
need_list.understood.text:
  source: Someone who hears how it is for you.
  text: |-
    Alguien que escuche cómo lo vives tú.

#: On: how-to-play, needs (knowledge-a, knowledge-b), notebook, rulebook
need_list.knowledge.title:
  source: Knowledge
  text: |-
    Conocimiento

#: On: needs (knowledge-a, knowledge-b), rulebook
need_list.knowledge.text:
  source: Answers, and the chance to learn.
  text: |-
    Respuestas, y la ocasión de aprender.

#: On: how-to-play, needs (participation-a, participation-b), notebook, rulebook
need_list.participation.title:
  source: Participation
  text: |-
    Participación

#: On: needs (participation-a, participation-b), rulebook
need_list.participation.text:
  source: A voice in what the group decides.
  text: |-
    Tener voz en lo que decide el grupo.

#: On: how-to-play, needs (belonging-a, belonging-b), notebook, rulebook
need_list.belonging.title:
  source: Belonging
  text: |-
    Pertenencia

#: On: needs (belonging-a, belonging-b), rulebook
need_list.belonging.text:
  source: A place among people who call you one of them.
  text: |-
    Un lugar entre gente que te ve como de los suyos.

#: On: how-to-play, needs (identity-a, identity-b), notebook, rulebook
need_list.identity.title:
  source: Identity
  text: |-
    Identidad

#: On: needs (identity-a, identity-b), rulebook
need_list.identity.text:
  source: The customs that make you who you are.
  text: |-
    Las costumbres que te hacen ser quien eres.

#: On: how-to-play, needs (rest-a, rest-b), notebook, rulebook
need_list.rest.title:
  source: Rest
  text: |-
    Descanso

#: On: needs (rest-a, rest-b), rulebook
need_list.rest.text:
  source: Sleep, quiet and time off.
  text: |-
    Dormir, tener calma y tiempo libre.

#: On: how-to-play, needs (play-a, play-b), notebook, rulebook
need_list.play.title:
  source: Play
  text: |-
    Juego

#: On: needs (play-a, play-b), rulebook
need_list.play.text:
  source: Fun and laughter, for no reason.
  text: |-
    Diversión y risas, porque sí.

#: On: how-to-play, needs (creativity-a, creativity-b), notebook, rulebook
need_list.creativity.title:
  source: Creativity
  text: |-
    Creatividad

#: On: needs (creativity-a, creativity-b), rulebook
need_list.creativity.text:
  source: Room to make something new.
  text: |-
    Espacio para hacer algo nuevo.

#: On: how-to-play, needs (autonomy-a, autonomy-b), notebook, rulebook
need_list.autonomy.title:
  source: Autonomy
  text: |-
    Autonomía

#: On: needs (autonomy-a, autonomy-b), rulebook
need_list.autonomy.text:
  source: Making your own choices.
  text: |-
    Tomar tus propias decisiones.

#: On: how-to-play, needs (fairness-a, fairness-b), notebook, rulebook
need_list.fairness.title:
  source: Fairness
  text: |-
    Justicia

#: On: needs (fairness-a, fairness-b), rulebook
need_list.fairness.text:
  source: The same rules and a just share for all.
  text: |-
    Las mismas reglas y un reparto equitativo.

#: On: how-to-play, needs (privacy-a, privacy-b), notebook, rulebook
need_list.privacy.title:
  source: Privacy
  text: |-
    Privacidad

#: On: needs (privacy-a, privacy-b), rulebook
need_list.privacy.text:
  source: A part of life that others do not see.
  text: |-
    Una parte de la vida que nadie más ve.

#: On: rulebook, printing guide
game.components.heart-scorecards.title:
  source: Heart scorecards
  text: |-
    Tarjetas de valoración

#: On: rulebook
game.components.heart-scorecards.note:
  source: One for each party. The top half folds up as a screen.
  text: |-
    Una para cada parte. La mitad superior se levanta y sirve de pantalla.

#: On: narratives (15 pieces), heart-scorecards (a), peace-board, notebook, rulebook
parties.a.title:
  source: Party A
  text: |-
    Parte A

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
    Parte B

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
    Tablero de la paz

#: On: rulebook
game.components.peace-board.note:
  source: Card spaces and the score grid.
  text: |-
    Espacios para cartas y tabla de puntos.

#: On: rulebook, printing guide
game.components.pawns.title:
  source: Pawns
  text: |-
    Peones

#: On: rulebook
game.components.pawns.note:
  source: A set for A, a set for B, and a set with a dove for the board.
  text: |-
    Un juego para A, otro para B y otro, con paloma, para el tablero.

#: Not printed with today's settings
game.components.pawns.replace_with:
  source: Buttons or small toys, three alike for each role
  text: |-
    Botones o juguetes pequeños, tres iguales por cada rol

#: On: pawns (spare-a, spare-b, spare-board)
labels.spare:
  source: Spare
  text: |-
    Repuesto

#: On: rulebook, printing guide
game.components.hearts.title:
  source: Hearts
  text: |-
    Corazones

#: On: rulebook
game.components.hearts.note:
  source: Each is worth a point.
  text: |-
    Cada uno vale un punto.

#: Not printed with today's settings
game.components.hearts.replace_with:
  source: Beans, buttons or coins
  text: |-
    Alubias, botones o monedas

#: On: notebook, rulebook, printing guide
game.components.notebook.title:
  source: Notebook
  text: |-
    Cuaderno

#: On: rulebook
game.components.notebook.note:
  source: For clues and scores. Print one for each narrative you play.
  text: |-
    Para pistas y puntos. Imprime uno por cada historia que juegues.

#: On: narratives (15 pieces), rulebook
levels.family.title:
  source: Family
  text: |-
    Familia

#: On: narratives (15 pieces), rulebook
levels.community.title:
  source: Community
  text: |-
    Comunidad

#: On: narratives (15 pieces), rulebook
levels.international.title:
  source: International
  text: |-
    Internacional

#: On: narratives (story-3-main, story-9-main, story-11-main)
topics.environment.title:
  source: Environment
  text: |-
    Medio ambiente

#: On: narratives (story-2-main), rulebook
topics.society.title:
  source: Society
  text: |-
    Sociedad

#: On: narratives (story-4-main, story-8-main, story-12-main)
topics.culture.title:
  source: Culture
  text: |-
    Cultura

#: On: narratives (story-5-main, story-6-main, story-15-main)
topics.economics.title:
  source: Economics
  text: |-
    Economía

#: On: narratives (story-1-main, story-7-main, story-13-main)
topics.health.title:
  source: Public health
  text: |-
    Salud pública

#: On: narratives (story-10-main, story-14-main)
topics.security.title:
  source: Security
  text: |-
    Seguridad

#: On: powers (private-word, warm-or-cold, fresh-air)
timings.turn.title:
  source: On your turn
  text: |-
    En tu turno

#: On: powers (one-more-thing, second-thoughts, better-together)
timings.any.title:
  source: At any time
  text: |-
    En cualquier momento

#: On: how-to-play, rulebook
stages.explore.title:
  source: Explore
  text: |-
    Explorar

#: On: how-to-play, rulebook
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
stages.explore.text:
  source: Take up to {turns, plural, one {# turn} other {# turns}} each. Use an exploration card, and take its [heart]. Then make one guess at A’s need, and one at B’s. Each time, the first right guess wins **{guess_hearts}** [heart].
  text: |-
    Hasta {turns, plural, one {# turno} other {# turnos}} por rol. Usa una carta de exploración y toma sus [heart]. Al final, tienes un intento para adivinar la necesidad de A y otro para la de B. El primer acierto de cada una gana **{guess_hearts}** [heart].

#: On: how-to-play, rulebook
stages.propose.title:
  source: Propose
  text: |-
    Proponer

#: On: how-to-play, rulebook
stages.propose.text:
  source: Offer a solution. The first wins **{first_hearts}** [heart] and the second **{second_hearts}** [heart]. Does it fit your role? **+{role_hearts}** [heart]. A and B secretly score it from 1 to {top_score}.
  text: |-
    Ofrece una solución. La primera gana **{first_hearts}** [heart], y la segunda, **{second_hearts}** [heart]. ¿Va con tu rol? **+{role_hearts}** [heart]. A y B le ponen nota en secreto, de 1 a {top_score}.

#: On: how-to-play, rulebook
stages.discover.title:
  source: Discover
  text: |-
    Descubrir

#: On: how-to-play, rulebook
stages.discover.text:
  source: A and B read out their cards, then show and explain their scores. Read the Facts.
  text: |-
    A y B leen sus cartas, y muestran y explican sus notas. Se leen los Datos.

#: On: how-to-play, rulebook
stages.count.title:
  source: Count
  text: |-
    Contar

#: On: how-to-play, rulebook
stages.count.text:
  source: Put your pawn where your two scores meet on the peace board. Add that number to your [heart]. The highest total wins.
  text: |-
    Pon tu peón en el tablero, donde se cruzan tus dos notas. Suma ese número a tus [heart]. Gana el total más alto.

#: On: rulebook
example.bench.title:
  source: The Bench
  text: |-
    El banco

#: On: rulebook
example.bench.text:
  source: A bench stands outside Vera’s bakery, halfway up Hill Street. She says that it blocks her deliveries, and has asked the town to take it away. Osk, who sits there every morning, has chained it to a lamp post.
  text: |-
    Hay un banco frente a la panadería de Vera, a mitad de la calle de la Cuesta. Ella dice que le estorba para el reparto y ha pedido al municipio que lo quite. Osk, que se sienta allí cada mañana, lo ha encadenado a un poste.

#: On: rulebook
example.bench.facts:
  source: Guides to age-friendly cities recommend public seats at short, regular distances.
  text: |-
    Las guías de ciudades amigables con las personas mayores recomiendan asientos públicos a distancias cortas y regulares.

#: On: rulebook
example.bench.a_name:
  source: Vera, the baker
  text: |-
    Vera, la panadera

#: On: rulebook
example.bench.a_demand:
  source: That bench has to go.
  text: |-
    Ese banco hay que quitarlo.

#: On: rulebook
example.bench.a_secret:
  source: The deliveries are no problem. You live behind the shop, and the bench faces your only window. Whoever sits there looks straight at your breakfast table.
  text: |-
    Los repartos no son problema. Vives detrás de la tienda, y el banco da a tu única ventana. Quien se sienta allí ve de lleno la mesa donde desayunas.

#: On: rulebook
example.bench.a_heart:
  source: You smile at customers all day. At home, you want nobody’s eyes on you.
  text: |-
    Te pasas el día sonriendo a la clientela. En casa no quieres que nadie te mire.

#: On: rulebook
example.bench.a_manner:
  source: Talk about vans and boxes. Blush easily.
  text: |-
    Habla de camionetas y cajas. Sonrójate con facilidad.

#: On: rulebook
example.bench.b_name:
  source: Osk, a neighbour
  text: |-
    Osk, un vecino

#: On: rulebook
example.bench.b_demand:
  source: The bench stays where it is.
  text: |-
    El banco se queda donde está.

#: Not printed with today's settings
example.bench.b_secret:
  source: Since your heart operation, you must climb the hill daily. You cannot do it without sitting down halfway.
  text: |-
    Desde tu operación de corazón, debes subir la cuesta a diario. No puedes hacerlo sin sentarte a medio camino.

#: Not printed with today's settings
example.bench.b_heart:
  source: Each week you feel a little stronger. You do not want to be ill again.
  text: |-
    Cada semana te sientes un poco más fuerte. No quieres volver a enfermar.

#: Not printed with today's settings
example.bench.b_manner:
  source: Talk about public property.
  text: |-
    Habla de los bienes públicos.

#: On: narratives (15 pieces)
labels.main_card:
  source: Main card
  text: |-
    Carta principal

#: On: narratives (30 pieces)
labels.only_for:
  source: Only for {party}
  text: |-
    Solo para la {party}

#: On: narratives (15 pieces), rulebook
labels.roles_that_fit:
  source: Roles that fit
  text: |-
    Roles sugeridos

#: On: narratives (15 pieces), rulebook
labels.facts:
  source: Facts, to read last
  text: |-
    Datos, para leer al final

#: On: narratives (30 pieces), rulebook
labels.you_say:
  source: What you say
  text: |-
    Lo que dices

#: On: narratives (30 pieces), rulebook
labels.your_secret:
  source: What only you know
  text: |-
    Lo que solo tú sabes

#: On: narratives (30 pieces), rulebook
labels.your_heart:
  source: Deep down
  text: |-
    En el fondo

#: On: narratives (30 pieces), rulebook
labels.your_manner:
  source: How to act
  text: |-
    Cómo actuar

#: On: narratives (30 pieces), rulebook
labels.party_foot:
  source: Choose the need card that fits best. Give a true clue for each exploration card.
  text: |-
    Elige la necesidad que mejor encaje. Da una pista verdadera por cada carta de exploración.

#: On: characters (15 pieces)
labels.character:
  source: Character
  text: |-
    Personaje

#: On: characters (5 pieces)
labels.your_own:
  source: Your own role
  text: |-
    Tu propio rol

#: On: characters (5 pieces)
labels.who_are_you:
  source: Who are you?
  text: |-
    ¿Quién eres?

#: On: characters (13 pieces)
#: each role's `solution` completes this sentence.
labels.extra_heart:
  source: "+{role_hearts} [heart] if your solution…"
  text: |-
    +{role_hearts} [heart] si tu solución…

#: On: characters (party-a, party-b)
labels.you_judge:
  source: You judge
  text: |-
    Tú juzgas

#: On: characters (party-a, party-b)
labels.you_judge_text:
  source: Score each proposal from 1 to {top_score}, by how well it meets your need.
  text: |-
    Pon a cada propuesta una nota de 1 a {top_score}, según cuánto cubra tu necesidad.

#: On: needs (44 pieces)
labels.need:
  source: Need
  text: |-
    Necesidad

#: On: powers (6 pieces)
labels.power:
  source: Power
  text: |-
    Poder

#: On: powers (6 pieces)
labels.use_once:
  source: Use once, then discard
  text: |-
    Úsalo una vez y descártalo

#: On: exploration (12 pieces)
labels.exploration:
  source: Exploration
  text: |-
    Exploración

#: On: exploration (12 pieces)
labels.try_saying:
  source: Try saying
  text: |-
    Prueba a decir

#: On: how-to-play
labels.how_to_play:
  source: How to play
  text: |-
    Cómo se juega

#: On: how-to-play
labels.character_here:
  source: Character, face up
  text: |-
    Personaje, boca arriba

#: On: how-to-play
labels.powers_here:
  source: Powers, face down
  text: |-
    Poderes, boca abajo

#: On: how-to-play
labels.need_here:
  source: A and B put their need card here, face down
  text: |-
    A y B ponen aquí su necesidad, boca abajo

#: On: how-to-play, rulebook
labels.all_needs:
  source: The {need_count} needs
  text: |-
    Las {need_count} necesidades

#: On: how-to-play
labels.all_needs_note:
  source: A hides one of these, and so does B.
  text: |-
    A oculta una de ellas, y B también.

#: On: heart-scorecards (a, b)
labels.scorecard:
  source: Heart scorecard
  text: |-
    Tarjeta de valoración

#: On: heart-scorecards (a, b)
labels.scorecard_question:
  source: How well does this proposal meet your need?
  text: |-
    ¿Hasta qué punto cubre esta propuesta tu necesidad?

#: On: heart-scorecards (a, b)
labels.scorecard_rule:
  source: Put the proposer’s pawn on a number. Judge by your need, not by your demand. Show nobody until everyone has proposed.
  text: |-
    Pon el peón de quien propone en un número. Juzga por tu necesidad, no por tu exigencia. No muestres nada hasta oír todas las propuestas.

#: On: heart-scorecards (a, b)
labels.fold:
  source: Fold up here, to make a screen
  text: |-
    Dobla aquí hacia arriba para formar la pantalla

#: On: heart-scorecards (a, b)
labels.least:
  source: Hardly at all
  text: |-
    Casi nada

#: On: heart-scorecards (a, b)
labels.most:
  source: Completely
  text: |-
    Del todo

#: On: heart-scorecards (a, b)
labels.no_looking:
  source: Please do not look behind this screen.
  text: |-
    Por favor, no mires detrás de esta pantalla.

#: On: peace-board
labels.board_motto:
  source: Demands are on the surface. Needs lie below.
  text: |-
    Arriba, las exigencias. En el fondo, las necesidades.

#: On: peace-board
labels.exploration_row:
  source: Face-up exploration cards
  text: |-
    Cartas de exploración boca arriba

#: On: peace-board, rulebook
labels.same_in_row:
  source: "{same_in_row} identical cards side by side? Shuffle, and lay out {face_up} new ones."
  text: |-
    ¿{same_in_row} cartas iguales seguidas? Baraja y saca {face_up} nuevas.

#: On: peace-board
labels.need_of:
  source: Need of {party}
  text: |-
    Necesidad de la {party}

#: On: peace-board, notebook, rulebook
labels.score_from:
  source: Score from {party}
  text: |-
    Nota de la {party}

#: On: peace-board
labels.grid_rule:
  source: Put your pawn where your two scores meet. It is worth **A × B ÷ {divisor}**, rounded down.
  text: |-
    Pon tu peón donde se cruzan tus dos notas. Vale **A × B ÷ {divisor}**, redondeado hacia abajo.

#: On: notebook
labels.narrative:
  source: Narrative
  text: |-
    Historia

#: On: notebook
labels.clues_about:
  source: Clues about {party}
  text: |-
    Pistas sobre la {party}

#: On: notebook
labels.cross_out:
  source: Cross out the needs that do not fit
  text: |-
    Tacha las necesidades que no encajen

#: On: notebook
labels.player:
  source: Player and role
  text: |-
    Nombre y rol

#: On: notebook
labels.hearts_held:
  source: Hearts held
  text: |-
    Corazones en mano

#: On: notebook
labels.hearts_noted:
  source: Extra hearts
  text: |-
    Corazones extra

#: On: notebook, rulebook
labels.board_points:
  source: Peace board
  text: |-
    Tablero de la paz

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
    Mazo

#: On: rulebook
labels.hearts_for:
  source: Hearts
  text: |-
    Corazones

#: On: rulebook
labels.for_exploring:
  source: Using an exploration card
  text: |-
    Usar una carta de exploración

#: On: rulebook
labels.for_guessing:
  source: First right guess at a need
  text: |-
    Primer acierto de una necesidad

#: On: rulebook
labels.for_first:
  source: First proposal
  text: |-
    Primera propuesta

#: On: rulebook
labels.for_second:
  source: Second proposal
  text: |-
    Segunda propuesta

#: On: rulebook
labels.for_role:
  source: A proposal that fits your role
  text: |-
    Propuesta que va con tu rol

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
    La idea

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
    En un conflicto, la gente te dice qué exige. Rara vez te dice por qué. Puede ser imposible cumplir dos exigencias a la
    vez y que, en cambio, las dos **necesidades** que hay detrás sean compatibles. En una democracia siempre habrá
    conflictos, y por eso hacen falta personas capaces de encontrar esas necesidades. El nombre del juego abrevia, en
    inglés, «sociedad pacífica en democracia».

    Dos personas representan una disputa, como **Parte A** y **Parte B**. Cada una tiene un secreto y una necesidad oculta.
    El resto asume un **rol**, como médica o periodista. Los roles preguntan, adivinan las necesidades y proponen
    soluciones. A y B juzgan las propuestas, y gana el rol con más puntos.

    Juegan **de {min_players} a {max_players} personas**, y cada conflicto dura de 20 a 45 minutos. Se aprende a:

    - distinguir una exigencia de la necesidad que hay detrás;
    - usar {technique_count} técnicas de escucha y mediación;
    - buscar soluciones que sirvan a ambas partes.

    ![](opening-hand)

    > [stopwatch] **¿Tienes prisa?** Prepara el juego con la página {page.setup} y deja abierta la página {page.reference} al jugar.
    > No leas las cartas de historia al recortarlas: todas guardan un secreto.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Qué hay en la caja

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
rulebook.box.text:
  source: |-
    ![](parts-list)

    You also need a pencil, and an hourglass or a timer for {timer_minutes, plural, one {# minute} other {# minutes}}.
  text: |-
    ![](parts-list)

    También necesitas un lápiz y un reloj de arena o un temporizador de {timer_minutes, plural, one {# minuto} other {# minutos}}.

#: On: rulebook
rulebook.narratives.title:
  source: The narratives
  text: |-
    Las historias

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.narratives.text:
  source: |-
    A **narrative** is one conflict, told on three cards with the same number. The **main card** is for everyone, except
    for the upside-down Facts, which wait until the end. Each **party card** is for one player’s eyes only. That player says
    the top part openly, gives clues from the middle part, and keeps the bottom part for the best questions.

    ![A main card and a party card. This narrative is only in the rulebook, so it spoils nothing.](sample-cards)

    ![There {story_count, plural, one {is #} other {are #}} to choose from, at three levels.](story-list)
  text: |-
    Una **historia** es un conflicto contado en tres cartas con el mismo número. La **carta principal** es para toda la
    mesa, salvo los Datos, que están al revés y se dejan para el final. Cada **carta de parte** la ve una sola persona, que
    dice abiertamente lo de arriba, da pistas sobre lo del medio y reserva lo de abajo para las mejores preguntas.

    ![Una carta principal y una de parte. Esta historia solo está en el reglamento, así que no revela nada.](sample-cards)

    ![Hay {story_count} para elegir, en tres niveles.](story-list)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Preparación

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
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
    1. El grupo elige una **historia** por el reverso de las cartas. Los conflictos familiares son los más fáciles para
       empezar. Lee en voz alta la carta principal, pero no sus Datos.
    2. Toma las **cartas de personaje** de la Parte A y la Parte B, y un rol por cada persona restante. Empieza por los roles
       que sugiere la carta principal. Si hacen falta más, toma otros o inventa uno en una carta en blanco: di quién es y qué
       tipo de solución prefiere. Todo el grupo debe aceptarlo.
    3. Los personajes se eligen, o se barajan y reparten. Cada persona toma una **carta de ayuda**. Sus flechas indican
       dónde van las demás cartas.
    4. **A y B** toman, cada cual, su carta de parte, sus {need_count} **cartas de necesidad** y su **tarjeta de valoración**, con
       la pantalla levantada. De los peones con su letra, toman uno por cada rol en juego. Una carta en blanco usa los
       peones con su número.
    5. A y B leen sus cartas en silencio. Cada parte elige la necesidad que mejor encaja con la historia y la pone boca abajo.
       **Esa carta es la respuesta.** Las demás cartas de necesidad quedan ocultas.
    6. **Cada rol** toma su peón con la paloma y roba {powers_each, plural, one {# **carta de poder**} other {# **cartas de poder**}}.
       Mira tus poderes y déjalos boca abajo.
    7. Pon el **tablero de la paz** en el centro. Baraja las **cartas de exploración** y coloca {face_up} boca arriba sobre él.
       Deja al lado el mazo, los corazones, el cuaderno y el reloj. Una persona toma apuntes por todas.

    ![Una mesa para cuatro, con dos partes y dos roles.](table-setup)

    > [drama-masks] **Si eres A o B,** actúa como dice tu carta e inventa pequeños detalles que encajen. Al principio puedes
    > escudarte en excusas, pero debes dar **al menos una pista verdadera** por cada carta de exploración. Profundiza cuando
    > sientas que te escuchan, y nunca nombres tu necesidad.

#: On: rulebook
rulebook.explore.title:
  source: "Stage 1: Explore"
  text: |-
    Fase 1: Explorar

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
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
    A y B empiezan diciendo sus exigencias en voz alta. Luego juegan los roles por turnos, en sentido horario, desde el
    primero a la izquierda de A. A y B no tienen turno. En tu turno:

    1. **Toma una carta de exploración**: una de las visibles o la primera del mazo.
    2. **Haz lo que dice.** La parte tiene {timer_minutes, plural, one {# minuto} other {# minutos}} para responder.
    3. **Toma los corazones** que muestra la carta y descártala. Rellena los huecos del tablero con cartas del mazo.

    Aún no preguntes por una necesidad con su nombre («¿Es Confianza?»), salvo que un poder te lo permita.

    Siempre que haya {same_in_row} cartas iguales seguidas en el tablero, mezcla con el mazo todas las visibles y saca
    {face_up} nuevas.

    Los corazones salen siempre de la reserva común. Si se agota, como puede pasar en un grupo grande, anota los corazones
    extra en el cuaderno.

    ## Poderes

    Cada carta de poder dice cuándo puedes jugarla: **en tu turno**, además de tu carta de exploración, o **en cualquier momento**.
    Muéstrala, haz lo que dice y descártala. Una pregunta hecha con un poder también recibe una pista verdadera, pero no da
    corazones. Los poderes sin usar no puntúan.

    ![](some-powers)

    ## Adivinar las necesidades

    Las preguntas terminan cuando cada rol ha jugado {turns, plural, one {# turno} other {# turnos}}, o antes, si alguien
    quiere adivinar y el resto está de acuerdo. El reverso de tu carta de ayuda enumera las necesidades, y la página
    {page.meanings} las explica.

    Se empieza por la de A. En cualquier orden, cada rol puede nombrar **una** necesidad o pasar. Si dos hablan a la vez, A
    elige quién va primero. A responde sí o no. Quien nombre primero la necesidad de la carta de A gana **{guess_hearts}** [heart], y
    equivocarse no cuesta nada. Cuando alguien acierta, o no quedan intentos, A pone esa carta boca arriba en el tablero de
    la paz. Después se hace lo mismo con B.

#: On: rulebook
rulebook.propose.title:
  source: "Stage 2: Propose"
  text: |-
    Fase 2: Proponer

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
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
    Ahora cada rol propone una solución, en {timer_minutes, plural, one {# minuto} other {# minutos}} como máximo. Di quién
    hace qué. Habla en cuanto la tengas, pero no te limites a repetir una propuesta anterior.

    ![Cada rol tiene su propio tipo de solución.](some-roles)

    - La primera propuesta gana **{first_hearts}** [heart], y la segunda, **{second_hearts}** [heart].
    - Tras cada propuesta, lee en voz alta el recuadro inferior de la carta de personaje de quien la hizo. ¿Es ese tipo de
      solución? Votan todos los demás, también A y B. Si más de la mitad dice que sí, la propuesta gana **{role_hearts}** [heart] más.
    - Tras sus pantallas, A y B ponen el peón de ese rol en un número: desde **1**, si la propuesta apenas cubre su necesidad,
      hasta **{top_score}**, si la cubre del todo. Puede haber varios peones en un número. No se muestra ninguna nota hasta oír todas las propuestas.

#: On: rulebook
rulebook.discover.title:
  source: "Stage 3: Discover"
  text: |-
    Fase 3: Descubrir

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.discover.text:
  source: |-
    1. A and B read their party cards aloud.
    2. They lower their screens, give reasons for their scores, and say what they would have liked best.
    3. The others look back. Which clues did you miss? Did A and B speak as their stories would suggest?
    4. Turn the main card upside down, and read the **Facts** together.
  text: |-
    1. A y B leen en voz alta sus cartas de parte.
    2. Bajan las pantallas, explican sus notas y dicen qué habrían preferido.
    3. El resto hace memoria. ¿Qué pistas se te escaparon? ¿Hablaron A y B de acuerdo con sus historias?
    4. Pon la carta principal al revés y lee los **Datos** con el grupo.

#: On: rulebook
rulebook.count.title:
  source: "Stage 4: Count"
  text: |-
    Fase 4: Contar

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.count.text:
  source: |-
    Put your pawn on the peace board, where the row of A’s score meets the column of B’s. The number there is the two
    scores multiplied, then divided by {divisor} and rounded down. So try to please both. Pawns may share a square.

    Add a point for each of your hearts, with any in the notebook. **The highest total wins**, and tied players share
    the win. A and B are judges, and get no points. To play again, return all cards and hearts, and choose a new A and B.
  text: |-
    Pon tu peón en el tablero de la paz, donde la fila de la nota de A se cruza con la columna de la de B. Ese número es el
    producto de las dos notas, dividido entre {divisor} y redondeado hacia abajo. Así que intenta contentar a ambas partes. Puede haber varios peones en una casilla.

    Suma un punto por cada corazón tuyo, incluidos los del cuaderno. **Gana el total más alto**; si hay empate, se comparte
    la victoria. A y B juzgan y no reciben puntos. Para jugar otra vez, devuelve las cartas y los corazones, y elige a otras dos personas como A y B.

#: On: rulebook
rulebook.example.title:
  source: An example
  text: |-
    Un ejemplo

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
    Cuatro amigos juegan la historia *El banco*, de la página {page.narratives}. La Parte A es Vera, que ha elegido la necesidad **Privacidad**.
    La Parte B es Osk, que debe subir la cuesta a diario tras una operación y ha elegido **Salud**. Ravi es comerciante, y Lin, médica.

    ![](example-cards)

    **Explorar.** Ravi toma *Abre la puerta* y pregunta a Vera cuándo le molesta más el banco. «En el desayuno», dice ella.
    Lin usa *Eco*: «¿En el desayuno?». Vera admite que come con la cortina cerrada. Ravi usa *Baja la escalera* con Osk,
    que dice que tiene que subir esa cuesta. Con *Si nada cambia*, Lin averigua que teme volver al hospital.

    Acuerdan adivinar ya. Con Vera, Lin prueba Descanso y se equivoca. Ravi dice Privacidad y acierta. Con Osk, Lin se
    adelanta con Salud.

    **Proponer.** Ravi habla primero: «Vera le compra el banco al municipio y le paga el autobús a Osk». Es un trato, como
    corresponde a un comerciante. Lin dice: «Que giren el banco hacia la calle». Es ingenioso, pero el resto
    vota que no es una solución propia de una médica.

    **Descubrir y contar.** A Vera le gustan los dos planes, aunque con el de Lin seguiría oyendo hablar a la gente. Osk no
    quiere un autobús. ¡Tiene que caminar!

    | Puntos por | Ravi | Lin |
    |---|--:|--:|
    | Cartas de exploración | {ravi_explored} | {lin_explored} |
    | Un acierto | {guess_hearts} | {guess_hearts} |
    | Primera y segunda propuesta | {first_hearts} | {second_hearts} |
    | Propuesta que va con el rol | {role_hearts} | 0 |
    | Tablero de la paz: Ravi sacó {top_score} y 1; Lin, {high_score} y {top_score} | {ravi_board} | {lin_board} |
    | **Total** | **{ravi_total}** | **{lin_total}** |

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Consulta rápida

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
rulebook.reference.text:
  source: |-
    **Set up.** Read a main card aloud. A and B read their party cards in silence, and each lays one need face down. The others take a
    role, a pawn and {powers_each, plural, one {# power} other {# powers}}. Lay {face_up} exploration cards on the board.

    ![](quick-reference)
  text: |-
    **Preparación.** Lee en voz alta una carta principal. A y B leen sus cartas de parte en silencio y ponen una necesidad boca abajo cada cual. El resto toma un
    rol, un peón y {powers_each, plural, one {# poder} other {# poderes}}. Pon {face_up} cartas de exploración en el tablero.

    ![](quick-reference)

#: On: rulebook
rulebook.meanings.title:
  source: What the needs mean
  text: |-
    Qué significa cada necesidad

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.meanings.text:
  source: |-
    Only A and B hold need cards, so read this page together before your first game. Anyone may look at it while you play.

    ![](need-meanings)
  text: |-
    Solo A y B tienen cartas de necesidad, así que lee esta página con el grupo antes de la primera partida. Cualquiera puede consultarla al jugar.

    ![](need-meanings)

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Para quien facilita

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
    ## Antes de jugar y durante la partida

    - Imprime un juego por cada mesa de hasta {max_players}. Una mesa llena tarda más: reserva tiempo para conversar al final.
    - En una mesa pequeña hay pocos turnos. Recuerda a los roles que pregunten a ambas partes.
    - Da primero A y B a quienes lean con soltura, y cambia en la siguiente historia. Ofréceles ayuda para elegir su necesidad.
    - No hay lista de respuestas. Si una parte elige una necesidad que te sorprende, pregúntale en la fase 3.
    - Lee antes las historias. Algunas tocan el duelo, la falta de hogar, una niña enferma, un asalto, el maltrato escolar,
      el hambre o las familias separadas. Cualquiera puede rechazar una historia o un papel, sin dar motivos.
    - Una historia inventada puede parecerse a un conflicto real del lugar. Si se parece demasiado, elige otra.
    - Si las preguntas se vuelven consejos, di: «Todavía no. ¿Qué te falta por saber?».
    - Al final, pide a A y B que digan su verdadero nombre y dejen atrás su papel.
    - El juego trata de conflictos que se resuelven hablando. Aclara que, si hay violencia o abuso, lo primero es proteger.

    ## Preguntas para después

    1. Para A y B: ¿qué pregunta te animó a contar más? ¿Cuál te hizo contar menos?
    2. ¿Qué pensabas de cada parte tras la carta principal? ¿Qué te hizo cambiar de idea?
    3. ¿Por qué la gente plantea una exigencia y oculta la necesidad? ¿Qué arriesga si la dice?
    4. ¿La mejor propuesta dio a cada parte la mitad de su exigencia, o encontró algo nuevo?
    5. ¿En qué te ayudó tu rol? ¿Qué cosas no te dejó ver?
    6. ¿Qué personas afectadas por el conflicto no tenían un lugar en la mesa?
    7. Piensa en un conflicto cercano. ¿Qué podría necesitar la otra parte, y cómo podrías preguntárselo?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Créditos y cambios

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
    *Peace-so-cracy* es un diseño de **Sukumal Surichamorn, Suttida Jariyasuwan y Panida Tancharoen**. Panida Tancharoen hizo también
    sus ilustraciones. Lo creó en Tailandia la Fundación Friedrich Naumann, junto con el Instituto Rey Prajadhipok
    (Oficina de Paz y Gobernanza).

    Esta es una **edición independiente**, sin el aval de quienes lo diseñaron y publicaron. **El original no indica ninguna
    licencia.** Solo nuestros textos y nuestro diseño se ofrecen bajo **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Un modelo de lenguaje escribió esta edición. Ninguna persona la ha probado en partidas ni revisado. Todas las personas y
    lugares de las historias son inventados, y los Datos son contexto general. Las necesidades se basan en la obra de Manfred
    Max-Neef y en la comunicación no violenta.

    ## En qué se aparta del original

    - Las reglas originales no dan el texto de las cartas. Todas las historias, roles, necesidades, poderes y cartas de exploración son nuestros.
    - Contamos la Parte A y la Parte B entre las cartas de personaje. Cada juego de peones incluye los roles, los de las cartas en blanco y un repuesto.
    - Las reglas originales dan una sola casilla del tablero de la paz. Creamos una fórmula que concuerda con ella.
    - A y B juzgan y no compiten. Primero dicen sus exigencias, deben una pista verdadera por cada carta de exploración o
      de poder, y nunca nombran una necesidad.
    - Precisamos para qué sirve el reloj, quién empieza, cuándo se repone el tablero y cómo se resuelven los empates. Nadie vota
      sobre su propia propuesta ni repite otra.
    - Cualquier rol impreso puede entrar en una historia. Las tarjetas de valoración tienen pantalla, y los Datos van al revés.
    - Nadie prueba nombres de necesidades antes de adivinar, salvo con un poder.
    - El cuaderno es una sola hoja, donde también se anotan los corazones extra. El reloj de arena lo pones tú.
