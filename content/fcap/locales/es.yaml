#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Neutral Spanish: "tú" for one reader, no "vosotros", and nouns without gender where they read well.
# FCAP and the names of organisations stay.
language: es
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  village: "(aldea)"
  goal: objetivo
  aim: meta
  private wish: deseo personal
  grant: subvención
  activity: actividad
  vendor: proveedor
  procurement: compras
  event: evento
  tile: loseta
  token: ficha
  tracker: marcador
  track: "(escala)"
  space: casilla
  lap: vuelta
  pawn: "(peón)"
  deck: mazo
  draw: "(robar)"
  flip: destapar
  trade: "(comerciar)"
  bank: banco
  checklist: lista de control
  review: revisión
  stop sign: señal de alto
  signpost: cruce
  baseline: línea base
  midline: línea media
  endline: línea final
  workers: mano de obra, trabajadores
  crops: cosecha
  implementation: ejecución
  bonus: premio
  CDD: DIC (desarrollo impulsado por la comunidad)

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
    Escucha a una aldea y ayúdala a convertir una pequeña subvención en un logro propio.

#: On: rulebook
game.players:
  source: "1, 2 or 4"
  text: |-
    1, 2 o 4

#: On: rulebook
game.duration:
  source: About 90 min
  text: |-
    Unos 90 min

#: On: rulebook
game.credit:
  source: An independent edition of the FCAP Game, designed by Matthew Stevens (Lessons Learned Simulations and Training) for Spark MicroGrants. They have not endorsed it.
  text: |-
    Edición independiente del FCAP Game, diseñado por Matthew Stevens (Lessons Learned Simulations and Training) para Spark MicroGrants. No cuenta con su aval.

#: On: printing guide
game.bring.envelopes:
  source: Envelopes or bowls, to sort the tokens
  text: |-
    Sobres o cuencos, para separar las fichas

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for sums
  text: |-
    Lápiz y papel, para hacer cuentas

#: On: rulebook, printing guide
game.components.main-board.title:
  source: Main board
  text: |-
    Tablero principal

#: On: rulebook
game.components.main-board.note:
  source: The road through all five phases.
  text: |-
    El camino por las cinco fases.

#: On: main-board
track.agreed.title:
  source: Do you have a common goal?
  text: |-
    ¿Tienes un objetivo común?

#: On: main-board
track.agreed.branches.1.title:
  source: "Yes"
  text: |-
    Sí

#: On: main-board
track.agreed.branches.2.title:
  source: "No"
  same: yes
  text: |-
    No

#: On: main-board
track.ready.title:
  source: Have you chosen {plan_activities} activities and {plan_vendors} vendors?
  text: |-
    ¿Elegiste {plan_activities, plural, one {# actividad} other {# actividades}} y {plan_vendors, plural, one {# proveedor} other {# proveedores}}?

#: On: main-board
track.ready.branches.1.title:
  source: "Yes"
  text: |-
    Sí

#: On: main-board
track.ready.branches.2.title:
  source: "No"
  same: yes
  text: |-
    No

#: On: main-board
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
track.year-over.title:
  source: Have you done {laps_per_year, plural, one {# lap} other {# laps}} this year?
  text: |-
    ¿Ya diste {laps_per_year, plural, one {# vuelta} other {# vueltas}} este año?

#: On: main-board
track.year-over.branches.1.title:
  source: "Yes"
  text: |-
    Sí

#: On: main-board
track.year-over.branches.2.title:
  source: "No"
  same: yes
  text: |-
    No

#: On: main-board
track.last-year.title:
  source: Was this the second year?
  text: |-
    ¿Fue este el segundo año?

#: On: main-board
track.last-year.branches.1.title:
  source: "Yes"
  text: |-
    Sí

#: On: main-board
track.last-year.branches.2.title:
  source: "No"
  same: yes
  text: |-
    No

#: On: rulebook, printing guide
game.components.community-boards.title:
  source: Community boards
  text: |-
    Tableros de comunidad

#: On: rulebook
game.components.community-boards.note:
  source: A village’s goal, map, plan and laps.
  text: |-
    Objetivo, mapa, plan y vueltas de una aldea.

#: On: community-boards (hill), standups (hill)
villages.hill.title:
  source: Hill village
  text: |-
    Aldea de la colina

#: On: community-boards (river), standups (river)
villages.river.title:
  source: River village
  text: |-
    Aldea del río

#: On: rulebook, printing guide
game.components.progress-board.title:
  source: Progress board
  text: |-
    Tablero de progreso

#: On: rulebook
game.components.progress-board.note:
  source: The progress track and the CDD track.
  text: |-
    Las escalas de progreso y de DIC.

#: On: main-board, rulebook, printing guide
game.components.goals.title:
  source: Goal cards
  text: |-
    Cartas de objetivo

#: On: rulebook
game.components.goals.note:
  source: Common goals, and {wish_count} private wishes.
  text: |-
    Objetivos comunes y {wish_count} deseos personales.

#: On: goals (6 pieces), rulebook
aims.cattle.title:
  source: More cattle
  text: |-
    Más ganado

#: On: goals (cattle-1)
aims.cattle.voices.1.text:
  source: "“A cow gives milk today and a calf next year.”"
  text: |-
    «Una vaca da leche hoy y un ternero en un año».

#: On: goals (cattle-2)
aims.cattle.voices.2.text:
  source: "“Our fields are hungry for manure.”"
  text: |-
    «Nuestros campos piden estiércol».

#: On: goals (cattle-3)
aims.cattle.voices.3.text:
  source: "“With oxen, we could plough in one day.”"
  text: |-
    «Con bueyes, araríamos en un solo día».

#: On: goals (cattle-4)
aims.cattle.voices.4.text:
  source: "“Every child should have a cup of milk.”"
  text: |-
    «A ningún niño debe faltarle su vaso de leche».

#: On: goals (cattle-5)
aims.cattle.voices.5.text:
  source: "“We give the first calf to a neighbour.”"
  text: |-
    «El primer ternero se lo damos a un vecino».

#: On: goals (cattle-6)
aims.cattle.voices.6.text:
  source: "“We have good grass, and few cows to eat it.”"
  text: |-
    «Hay buen pasto y pocas vacas que lo coman».

#: On: goals (6 pieces), rulebook
aims.crops.title:
  source: Bigger harvests
  text: |-
    Más cosecha

#: On: goals (crops-1)
aims.crops.voices.1.text:
  source: "“We want full stores in the dry season.”"
  text: |-
    «Queremos graneros llenos en la época seca».

#: On: goals (crops-2)
aims.crops.voices.2.text:
  source: "“Why buy maize that we could grow?”"
  text: |-
    «¿Por qué comprar maíz si podemos sembrarlo?»

#: On: goals (crops-3)
aims.crops.voices.3.text:
  source: "“Good seed would help every family.”"
  text: |-
    «La buena semilla ayudaría a cada familia».

#: On: goals (crops-4)
aims.crops.voices.4.text:
  source: "“Our young people stay if farming pays.”"
  text: |-
    «Si el campo rinde, la juventud se queda».

#: On: goals (crops-5)
aims.crops.voices.5.text:
  source: "“The valley could feed all of us.”"
  text: |-
    «El valle podría darnos de comer a todos».

#: On: goals (crops-6)
aims.crops.voices.6.text:
  source: "“With enough to eat, we can sell the rest.”"
  text: |-
    «Si hay para comer, vendemos lo que sobre».

#: On: goals (6 pieces), rulebook
aims.students.title:
  source: Children in school
  text: |-
    Ir a la escuela

#: On: goals (students-1)
aims.students.voices.1.text:
  source: "“The nearest class is too far for small legs.”"
  text: |-
    «El aula queda muy lejos para piernas tan cortas».

#: On: goals (students-2)
aims.students.voices.2.text:
  source: "“Our girls should learn as our boys do.”"
  text: |-
    «Las niñas deben aprender igual que los niños».

#: On: goals (students-3)
aims.students.voices.3.text:
  source: "“One day we will have our own nurse.”"
  text: |-
    «Un día tendremos nuestra propia enfermera».

#: On: goals (students-4)
aims.students.voices.4.text:
  source: "“Eighty children share one teacher.”"
  text: |-
    «Hay un solo maestro para ochenta niños».

#: On: goals (students-5)
aims.students.voices.5.text:
  source: "“In the rains, nobody can get to school.”"
  text: |-
    «Con las lluvias, nadie llega a la escuela».

#: On: goals (students-6)
aims.students.voices.6.text:
  source: "“Let them all read what they sign.”"
  text: |-
    «Que todos puedan leer lo que firman».

#: On: goals (6 pieces), rulebook
aims.money.title:
  source: A village fund
  text: |-
    Un fondo comunal

#: On: goals (money-1)
aims.money.voices.1.text:
  source: "“With savings, one bad year will not ruin us.”"
  text: |-
    «Con ahorros, un mal año no nos arruinará».

#: On: goals (money-2)
aims.money.voices.2.text:
  source: "“We could lend to each other fairly.”"
  text: |-
    «Podríamos hacernos préstamos justos».

#: On: goals (money-3)
aims.money.voices.3.text:
  source: "“The bank is a whole day away.”"
  text: |-
    «El banco está a un día de camino».

#: On: goals (money-4)
aims.money.voices.4.text:
  source: "“When the well breaks, we can repair it.”"
  text: |-
    «Si el pozo se daña, podremos repararlo».

#: On: goals (money-5)
aims.money.voices.5.text:
  source: "“Nobody should sell land to pay a doctor.”"
  text: |-
    «Que nadie venda su tierra para pagar al médico».

#: On: goals (money-6)
aims.money.voices.6.text:
  source: "“Next time, we will not need a grant.”"
  text: |-
    «La próxima vez no hará falta una subvención».

#: On: goals (roof)
wishes.roof.title:
  source: A new roof
  text: |-
    Un techo nuevo

#: On: goals (roof)
wishes.roof.text:
  source: "“Rain drips on my bed every night.”"
  text: |-
    «Cada noche cae una gotera en mi cama».

#: On: goals (phone)
wishes.phone.title:
  source: A smartphone
  text: |-
    Un buen teléfono

#: On: goals (phone)
wishes.phone.text:
  source: "“I could see my son when he calls.”"
  text: |-
    «Podría ver a mi hijo cuando llama».

#: On: goals (wedding)
wishes.wedding.title:
  source: A big wedding
  text: |-
    Una gran boda

#: On: goals (wedding)
wishes.wedding.text:
  source: "“My daughter marries in June!”"
  text: |-
    «¡Mi hija se casa en junio!»

#: On: goals (bicycle)
wishes.bicycle.title:
  source: A bicycle
  text: |-
    Una bicicleta

#: On: goals (bicycle)
wishes.bicycle.text:
  source: "“My walk to work takes all morning.”"
  text: |-
    «Camino toda la mañana para ir a trabajar».

#: On: goals (suit)
wishes.suit.title:
  source: A fine suit
  text: |-
    Un buen traje

#: On: goals (suit)
wishes.suit.text:
  source: "“People in town would notice me.”"
  text: |-
    «En la ciudad se fijarían en mí».

#: On: goals (fence)
wishes.fence.title:
  source: A strong fence
  text: |-
    Una cerca firme

#: On: goals (fence)
wishes.fence.text:
  source: "“The goats next door eat my beans.”"
  text: |-
    «Las cabras del vecino se comen mis frijoles».

#: On: goals (radio)
wishes.radio.title:
  source: A radio
  text: |-
    Una radio

#: On: goals (radio)
wishes.radio.text:
  source: "“I always miss the football.”"
  text: |-
    «Siempre me pierdo el fútbol».

#: On: goals (sewing)
wishes.sewing.title:
  source: A sewing machine
  text: |-
    Máquina de coser

#: On: goals (sewing)
wishes.sewing.text:
  source: "“I dream of a shop of my own.”"
  text: |-
    «Sueño con tener mi propio taller».

#: On: main-board, rulebook, printing guide
game.components.activities.title:
  source: Activity cards
  text: |-
    Cartas de actividad

#: On: rulebook
game.components.activities.note:
  source: Ideas for reaching the goal. Not all are good.
  text: |-
    Ideas para lograr el objetivo. No todas son buenas.

#: On: activities (breed), rulebook
activities.breed.title:
  source: Breed cattle
  text: |-
    Criar ganado

#: On: activities (vet)
activities.vet.title:
  source: Call the vet for births
  text: |-
    Partos con veterinario

#: On: activities (fodder)
activities.fodder.title:
  source: Feed the herd well
  text: |-
    Alimentar bien al ganado

#: On: activities (milk), rulebook
activities.milk.title:
  source: Milk the cows
  text: |-
    Ordeñar las vacas

#: On: activities (cheese)
activities.cheese.title:
  source: Make cheese to sell
  text: |-
    Hacer y vender queso

#: On: activities (oxen), rulebook
activities.oxen.title:
  source: Rent out oxen
  text: |-
    Dar bueyes en alquiler

#: On: activities (plant), rulebook
activities.plant.title:
  source: Plant the fields
  text: |-
    Sembrar los campos

#: On: activities (manure)
activities.manure.title:
  source: Spread manure
  text: |-
    Abonar con estiércol

#: On: activities (terraces), rulebook
activities.terraces.title:
  source: Farm on terraces
  text: |-
    Cultivar en terrazas

#: On: activities (save-seed)
activities.save-seed.title:
  source: Save the best seed
  text: |-
    Guardar la mejor semilla

#: On: activities (mill), rulebook
activities.mill.title:
  source: Make flour to sell
  text: |-
    Hacer y vender harina

#: On: activities (build), rulebook
activities.build.title:
  source: Build a school
  text: |-
    Construir una escuela

#: On: activities (hall)
activities.hall.title:
  source: Repair the old hall
  text: |-
    Reparar el viejo salón

#: On: activities (classes), rulebook
activities.classes.title:
  source: Hold classes
  text: |-
    Dar clases

#: On: activities (lunch), rulebook
activities.lunch.title:
  source: Teach and serve lunch
  text: |-
    Dar clases y almuerzo

#: On: activities (tree)
activities.tree.title:
  source: Teach under a tree
  text: |-
    Enseñar bajo un árbol

#: On: activities (train)
activities.train.title:
  source: Train a local teacher
  text: |-
    Formar a un docente local

#: On: activities (bricks)
activities.bricks.title:
  source: Make bricks
  text: |-
    Hacer ladrillos

#: On: activities (work-day), rulebook
activities.work-day.title:
  source: Hold a work day
  text: |-
    Día de trabajo comunal

#: On: activities (savings)
activities.savings.title:
  source: Run a savings group
  text: |-
    Ahorrar en grupo

#: On: activities (sign)
activities.sign.title:
  source: Put up a big sign
  text: |-
    Poner un gran cartel

#: On: activities (television)
activities.television.title:
  source: Buy an office TV
  text: |-
    Una tele para la oficina

#: On: activities (cup)
activities.cup.title:
  source: Host a football cup
  text: |-
    Torneo de fútbol

#: On: activities (feast)
activities.feast.title:
  source: Feast with officials
  text: |-
    Banquete con autoridades

#: On: activities (lottery)
activities.lottery.title:
  source: Play the lottery
  text: |-
    Jugar a la lotería

#: On: activities (car)
activities.car.title:
  source: Rent a big car
  text: |-
    Alquilar un auto de lujo

#: On: main-board, rulebook, printing guide
game.components.procurement.title:
  source: Vendor cards
  text: |-
    Cartas de proveedor

#: On: rulebook
game.components.procurement.note:
  source: Three procurement decks, with prices.
  text: |-
    Tres mazos de compras, con precios.

#: On: procurement (cattle-fair), rulebook
procurement.cattle-fair.title:
  source: Cattle fair
  text: |-
    Feria de ganado

#: On: procurement (dairy), rulebook
procurement.dairy.title:
  source: Dairy cooperative
  text: |-
    Cooperativa lechera

#: On: procurement (herders), rulebook
procurement.herders.title:
  source: Herders’ group
  text: |-
    Grupo de pastores

#: On: procurement (ranch)
procurement.ranch.title:
  source: Hilltop ranch
  text: |-
    Hacienda del cerro

#: On: procurement (breeder)
procurement.breeder.title:
  source: Prize breeder
  text: |-
    Criador premiado

#: On: procurement (neighbour)
procurement.neighbour.title:
  source: Farm next door
  text: |-
    Granja vecina

#: On: procurement (tea-house)
procurement.tea-house.title:
  source: Tea house
  text: |-
    Casa de té

#: On: procurement (drover)
procurement.drover.title:
  source: Cattle trader
  text: |-
    Tratante de ganado

#: On: procurement (butcher)
procurement.butcher.title:
  source: Town butcher
  text: |-
    Carnicería

#: On: procurement (milk-truck)
procurement.milk-truck.title:
  source: Milk truck
  text: |-
    Camión lechero

#: On: procurement (valley-herd)
procurement.valley-herd.title:
  source: Valley herd
  text: |-
    Rebaño del valle

#: On: procurement (grazing)
procurement.grazing.title:
  source: Grazing union
  text: |-
    Unión ganadera

#: On: procurement (seed-bank), rulebook
procurement.seed-bank.title:
  source: Seed bank
  text: |-
    Banco de semillas

#: On: procurement (field-team), rulebook
procurement.field-team.title:
  source: Women’s field team
  text: |-
    Cuadrilla de mujeres

#: On: procurement (wholesaler), rulebook
procurement.wholesaler.title:
  source: Grain store
  text: |-
    Almacén de grano

#: On: procurement (farm-shop)
procurement.farm-shop.title:
  source: Farm shop
  text: |-
    Tienda agrícola

#: On: procurement (farmers)
procurement.farmers.title:
  source: Farmers’ union
  text: |-
    Unión campesina

#: On: procurement (roadside)
procurement.roadside.title:
  source: Roadside stall
  text: |-
    Puesto del camino

#: On: procurement (miller)
procurement.miller.title:
  source: River mill
  text: |-
    Molino del río

#: On: procurement (nursery)
procurement.nursery.title:
  source: Plant nursery
  text: |-
    Vivero

#: On: procurement (city-trader)
procurement.city-trader.title:
  source: City trader
  text: |-
    Comerciante urbano

#: On: procurement (mixed-farm)
procurement.mixed-farm.title:
  source: Mixed farm
  text: |-
    Granja mixta

#: On: procurement (harvesters)
procurement.harvesters.title:
  source: Harvest crew
  text: |-
    Cuadrilla de cosecha

#: On: procurement (research)
procurement.research.title:
  source: Research farm
  text: |-
    Granja experimental

#: On: procurement (college), rulebook
procurement.college.title:
  source: Teachers’ college
  text: |-
    Escuela de magisterio

#: On: procurement (brickworks), rulebook
procurement.brickworks.title:
  source: Brickworks
  text: |-
    Fábrica de ladrillos

#: On: procurement (builders), rulebook
procurement.builders.title:
  source: Village builders
  text: |-
    Albañiles de la aldea

#: On: procurement (district)
procurement.district.title:
  source: District office
  text: |-
    Oficina del distrito

#: On: procurement (contractor)
procurement.contractor.title:
  source: Town contractor
  text: |-
    Contratista urbano

#: On: procurement (parents)
procurement.parents.title:
  source: Parents’ group
  text: |-
    Grupo de familias

#: On: procurement (sawmill)
procurement.sawmill.title:
  source: Sawmill
  text: |-
    Aserradero

#: On: procurement (tutors)
procurement.tutors.title:
  source: Private tutors
  text: |-
    Clases particulares

#: On: procurement (retired)
procurement.retired.title:
  source: Retired teachers
  text: |-
    Docentes jubilados

#: On: procurement (hardware)
procurement.hardware.title:
  source: Hardware store
  text: |-
    Ferretería

#: On: procurement (trade-school)
procurement.trade-school.title:
  source: Trade school
  text: |-
    Escuela de oficios

#: On: procurement (boarding)
procurement.boarding.title:
  source: Boarding school
  text: |-
    Internado

#: On: main-board, rulebook, printing guide
game.components.events.title:
  source: Event cards
  text: |-
    Cartas de evento

#: On: rulebook
game.components.events.note:
  source: A deck for each phase.
  text: |-
    Un mazo por fase.

#: On: events (path-home)
events.path-home.title:
  source: On the path home
  text: |-
    De vuelta a casa

#: On: events (path-home)
events.path-home.text:
  source: Only men spoke today. Later, as you walk, some women tell you exactly what the village needs.
  text: |-
    Hoy solo hablaron los hombres. Luego, por el camino, unas mujeres te dicen justo lo que la aldea necesita.

#: On: events (path-home)
events.path-home.lesson:
  source: A quiet person may have much to say.
  text: |-
    Quien calla puede tener mucho que decir.

#: On: events (far-hamlet)
events.far-hamlet.title:
  source: Across the river
  text: |-
    Al otro lado del río

#: On: events (far-hamlet)
events.far-hamlet.text:
  source: Twelve families live on the other side. Nobody told them about the meeting.
  text: |-
    En la otra orilla viven doce familias. Nadie les avisó de la reunión.

#: On: events (far-hamlet)
events.far-hamlet.lesson:
  source: Ask who is missing.
  text: |-
    Pregunta quién falta.

#: On: events (far-hamlet)
events.far-hamlet.outcomes.1.text:
  source: Walk over to meet them.
  text: |-
    Ve a visitarlas.

#: On: events (far-hamlet)
events.far-hamlet.outcomes.2.text:
  source: Invite them next time.
  text: |-
    Invítalas la próxima vez.

#: On: events (chief)
events.chief.title:
  source: The chief’s idea
  text: |-
    La idea del jefe

#: On: events (chief)
events.chief.text:
  source: The chief names his favourite project, and nobody speaks. Do they really agree?
  text: |-
    El jefe nombra su proyecto favorito y nadie habla. ¿De verdad están de acuerdo?

#: On: events (chief)
events.chief.lesson:
  source: Silence is not always a yes.
  text: |-
    Quien calla no siempre otorga.

#: On: events (chief)
events.chief.outcomes.1.text:
  source: Hold a secret vote.
  text: |-
    Haz una votación secreta.

#: On: events (chief)
events.chief.outcomes.2.text:
  source: Accept it, and hurry on.
  text: |-
    Acéptalo y sigue.

#: On: events (harvest-time)
events.harvest-time.title:
  source: Empty benches
  text: |-
    Asientos vacíos

#: On: events (harvest-time)
events.harvest-time.text:
  source: You called a meeting in the middle of the bean harvest. Five people came.
  text: |-
    Convocaste una reunión en plena cosecha de frijoles. Vinieron cinco personas.

#: On: events (harvest-time)
events.harvest-time.lesson:
  source: Let the village choose the time.
  text: |-
    Deja que la aldea elija el momento.

#: On: events (dust-map)
events.dust-map.title:
  source: A map in the dust
  text: |-
    Un mapa en la tierra

#: On: events (dust-map)
events.dust-map.text:
  source: A grandmother draws the village with a stick. She marks springs and fields that no office map shows.
  text: |-
    Una abuela dibuja la aldea con un palo. Marca manantiales y campos que no salen en ningún mapa oficial.

#: On: events (dust-map)
events.dust-map.lesson:
  source: Local people are the experts on their home.
  text: |-
    Nadie conoce un lugar como quien vive en él.

#: On: events (gifts)
events.gifts.title:
  source: "“What did you bring?”"
  text: |-
    «¿Qué nos trajiste?»

#: On: events (gifts)
events.gifts.text:
  source: An earlier project gave out blankets and left. People expect the same from you. You explain that this time they decide. A man offers to help.
  text: |-
    Otro proyecto repartió mantas y se fue. La gente espera lo mismo de ti. Explicas que esta vez decide la aldea. Un hombre ofrece su ayuda.

#: On: events (gifts)
events.gifts.lesson:
  source: Be honest about what you offer.
  text: |-
    Di con sinceridad qué ofreces.

#: On: events (football)
events.football.title:
  source: After the match
  text: |-
    Tras el partido

#: On: events (football)
events.football.text:
  source: The young people say that meetings are for elders. You join them after football, and they are full of ideas.
  text: |-
    Los jóvenes dicen que las reuniones son cosa de mayores. Los buscas después del fútbol, y les sobran ideas.

#: On: events (football)
events.football.lesson:
  source: Go where people already gather.
  text: |-
    Ve adonde la gente ya se reúne.

#: On: events (two-languages)
events.two-languages.title:
  source: Two languages
  text: |-
    Dos lenguas

#: On: events (two-languages)
events.two-languages.text:
  source: Some newer families do not speak the language of the meeting.
  text: |-
    Algunas familias recién llegadas no hablan la lengua de la reunión.

#: On: events (two-languages)
events.two-languages.lesson:
  source: Understanding comes before agreeing.
  text: |-
    Para acordar, primero hay que entender.

#: On: events (two-languages)
events.two-languages.outcomes.1.text:
  source: Wait for an interpreter.
  text: |-
    Espera a un intérprete.

#: On: events (two-languages)
events.two-languages.outcomes.2.text:
  source: Use drawings today.
  text: |-
    Usa dibujos por hoy.

#: On: events (cousin)
events.cousin.title:
  source: A cousin’s price
  text: |-
    El precio del primo

#: On: events (cousin)
events.cousin.text:
  source: The treasurer wants to buy everything from her cousin. Others whisper that he is expensive.
  text: |-
    La tesorera quiere comprárselo todo a su primo. Se murmura que vende caro.

#: On: events (cousin)
events.cousin.lesson:
  source: Open prices protect everyone.
  text: |-
    Los precios a la vista protegen a todos.

#: On: events (cousin)
events.cousin.outcomes.1.text:
  source: Ask for more offers.
  text: |-
    Pide más ofertas.

#: On: events (cousin)
events.cousin.outcomes.2.text:
  source: Say nothing.
  text: |-
    No digas nada.

#: On: events (who-carries)
events.who-carries.title:
  source: Who will carry it?
  text: |-
    ¿Y quién lo carga?

#: On: events (who-carries)
events.who-carries.text:
  source: "A porter laughs at the budget: it has nothing for transport. The committee checks every price again with him."
  text: |-
    Un porteador se ríe del presupuesto: no hay nada para transporte. El comité repasa con él todos los precios.

#: On: events (who-carries)
events.who-carries.lesson:
  source: Those who do a job know its cost.
  text: |-
    Quien hace un trabajo sabe lo que cuesta.

#: On: events (read-aloud)
events.read-aloud.title:
  source: Read it aloud
  text: |-
    En voz alta

#: On: events (read-aloud)
events.read-aloud.text:
  source: Many members cannot read the proposal, so the secretary reads it out. A listener sees a better way at once.
  text: |-
    Mucha gente no sabe leer, así que el secretario lee la propuesta en voz alta. Al oírla, alguien ve enseguida cómo mejorarla.

#: On: events (read-aloud)
events.read-aloud.lesson:
  source: A plan belongs to those who understand it.
  text: |-
    Un plan es de quienes lo entienden.

#: On: events (boundary)
events.boundary.title:
  source: Whose field?
  text: |-
    ¿De quién es el campo?

#: On: events (boundary)
events.boundary.text:
  source: Two families both claim the land chosen for the project.
  text: |-
    Dos familias reclaman el terreno elegido para el proyecto.

#: On: events (boundary)
events.boundary.lesson:
  source: An old quarrel can stop a new project.
  text: |-
    Un viejo pleito puede frenar un proyecto nuevo.

#: On: events (boundary)
events.boundary.outcomes.1.text:
  source: Let elders hear both.
  text: |-
    Que medien los mayores.

#: On: events (boundary)
events.boundary.outcomes.2.text:
  source: Clear another field.
  text: |-
    Despeja otro campo.

#: On: events (old-project)
events.old-project.title:
  source: The broken pump
  text: |-
    La bomba rota

#: On: events (old-project)
events.old-project.text:
  source: Strangers once built a pump here without asking. Nobody repaired it. The village can use the bricks of its wall.
  text: |-
    Gente de fuera puso aquí una bomba de agua sin preguntar. Nadie la reparó. La aldea puede usar los ladrillos de su muro.

#: On: events (old-project)
events.old-project.lesson:
  source: Ask what was tried before.
  text: |-
    Pregunta qué se intentó antes.

#: On: events (your-idea)
events.your-idea.title:
  source: Your own bright idea
  text: |-
    Tu idea brillante

#: On: events (your-idea)
events.your-idea.text:
  source: You think you know the perfect activity. The meeting waits for you to speak.
  text: |-
    Crees conocer la actividad perfecta. La asamblea espera a que hables.

#: On: events (your-idea)
events.your-idea.lesson:
  source: A facilitator asks more than tells.
  text: |-
    Facilitar es preguntar más que decir.

#: On: events (your-idea)
events.your-idea.outcomes.1.text:
  source: Ask what they would try.
  text: |-
    Pregunta qué probarían.

#: On: events (your-idea)
events.your-idea.outcomes.2.text:
  source: Tell them your answer.
  text: |-
    Dales tu respuesta.

#: On: events (market-women)
events.market-women.title:
  source: Back from market
  text: |-
    De vuelta del mercado

#: On: events (market-women)
events.market-women.text:
  source: Three tomato sellers know every price in the district. You ask them to lead the research.
  text: |-
    Tres vendedoras de tomates saben todos los precios del distrito. Les pides que dirijan el estudio.

#: On: events (market-women)
events.market-women.lesson:
  source: Give tasks to the people with the skill.
  text: |-
    Da cada tarea a quien sabe hacerla.

#: On: events (bylaws)
events.bylaws.title:
  source: Rules of our own
  text: |-
    Nuestras propias normas

#: On: events (bylaws)
events.bylaws.text:
  source: Members argue for hours over who may take out money. In the end, everyone signs the rules.
  text: |-
    El grupo discute durante horas quién puede sacar dinero. Al final, todo el mundo firma las normas.

#: On: events (bylaws)
events.bylaws.lesson:
  source: People keep the rules that they made.
  text: |-
    La gente cumple las normas que ella misma hizo.

#: On: events (cough)
events.cough.title:
  source: The quiet cow
  text: |-
    La vaca decaída

#: On: events (cough)
events.cough.text:
  source: A boy says that one of the cows is not eating. The adults have not noticed.
  text: |-
    Un niño dice que una de las vacas no come. Los adultos no lo han notado.

#: On: events (cough)
events.cough.lesson:
  source: Children see things too.
  text: |-
    Los niños también se dan cuenta.

#: On: events (cough)
events.cough.outcomes.1.text:
  source: Believe him. Call the vet.
  text: |-
    Créele y llama al veterinario.

#: On: events (cough)
events.cough.outcomes.2.text:
  source: Wait and see.
  text: |-
    Espera a ver.

#: On: events (receipts)
events.receipts.title:
  source: Missing receipts
  text: |-
    Faltan recibos

#: On: events (receipts)
events.receipts.text:
  source: People talk of theft. You ask the treasurer in private. He lost a receipt, so a bill must be paid again.
  text: |-
    Se habla de robo. Preguntas al tesorero en privado. Perdió un recibo, y hay que volver a pagar una factura.

#: On: events (receipts)
events.receipts.lesson:
  source: Ask before you blame.
  text: |-
    Pregunta antes de culpar.

#: On: events (late-rain)
events.late-rain.title:
  source: The rain is late
  text: |-
    La lluvia no llega

#: On: events (late-rain)
events.late-rain.text:
  source: Older farmers know this wind. They warn of a dry month.
  text: |-
    Los campesinos mayores conocen este viento. Anuncian un mes seco.

#: On: events (late-rain)
events.late-rain.lesson:
  source: Experience is evidence.
  text: |-
    La experiencia también es un dato.

#: On: events (late-rain)
events.late-rain.outcomes.1.text:
  source: Pay to dig a channel.
  text: |-
    Paga por cavar un canal.

#: On: events (late-rain)
events.late-rain.outcomes.2.text:
  source: Hope for rain.
  text: |-
    Confía en que llueva.

#: On: events (drums)
events.drums.title:
  source: Drums at dawn
  text: |-
    Tambores al alba

#: On: events (drums)
events.drums.text:
  source: The village calls a day of shared work without telling you. Even people who never come to meetings bring a hoe.
  text: |-
    La aldea convoca un día de trabajo comunal sin avisarte. Hasta quienes nunca van a las reuniones traen su azada.

#: On: events (drums)
events.drums.lesson:
  source: It is their project when they start without you.
  text: |-
    El proyecto es suyo cuando empiezan sin ti.

#: On: events (babies)
events.babies.title:
  source: Who holds the baby?
  text: |-
    ¿Quién cuida al bebé?

#: On: events (babies)
events.babies.text:
  source: "Young mothers have stopped coming. One explains: there is nobody to care for the children."
  text: |-
    Las madres jóvenes ya no vienen. Una lo explica: no hay quien cuide a sus hijos.

#: On: events (babies)
events.babies.lesson:
  source: Ask why people stay away.
  text: |-
    Pregunta por qué la gente no viene.

#: On: events (babies)
events.babies.outcomes.1.text:
  source: Pay for childcare.
  text: |-
    Paga una guardería.

#: On: events (babies)
events.babies.outcomes.2.text:
  source: Work without them.
  text: |-
    Trabaja sin ellas.

#: On: events (bridge)
events.bridge.title:
  source: The bridge is down
  text: |-
    Se cayó el puente

#: On: events (bridge)
events.bridge.text:
  source: A storm cuts the road to town. Fishers know a safe crossing, but it takes the whole day.
  text: |-
    Una tormenta corta el camino a la ciudad. Los pescadores conocen un paso seguro, pero se tarda todo el día.

#: On: events (bridge)
events.bridge.lesson:
  source: In trouble, ask those who know the land.
  text: |-
    En apuros, pregunta a quien conoce el terreno.

#: On: events (wall-budget)
events.wall-budget.title:
  source: Numbers on the wall
  text: |-
    Cuentas en la pared

#: On: events (wall-budget)
events.wall-budget.text:
  source: The committee paints every payment on the meeting house. A neighbour sees that one bill was paid twice.
  text: |-
    El comité pinta cada pago en la casa comunal. Una vecina ve que una factura se pagó dos veces.

#: On: events (wall-budget)
events.wall-budget.lesson:
  source: Many eyes keep money safe.
  text: |-
    Muchos ojos cuidan mejor el dinero.

#: On: events (officer)
events.officer.title:
  source: A visit from the district
  text: |-
    Visita del distrito

#: On: events (officer)
events.officer.text:
  source: An officer asks you for a report. You invite the chairwoman to give it. He likes what he hears, and sends help.
  text: |-
    Un funcionario te pide un informe. Invitas a la presidenta a darlo. A él le gusta lo que oye, y envía ayuda.

#: On: events (officer)
events.officer.lesson:
  source: Let people speak for themselves.
  text: |-
    Deja que la gente hable por sí misma.

#: On: events (bookkeeper)
events.bookkeeper.title:
  source: A seat at the table
  text: |-
    Un lugar en la mesa

#: On: events (bookkeeper)
events.bookkeeper.text:
  source: A man who cannot walk far was never asked to help. You visit. He is a bookkeeper, and soon finds a saving.
  text: |-
    A un hombre al que le cuesta caminar nunca le pidieron ayuda. Lo visitas. Sabe de contabilidad, y pronto ve dónde ahorrar.

#: On: events (bookkeeper)
events.bookkeeper.lesson:
  source: Ask what people can do.
  text: |-
    Pregunta qué sabe hacer cada cual.

#: On: events (funeral)
events.funeral.title:
  source: A week of mourning
  text: |-
    Una semana de duelo

#: On: events (funeral)
events.funeral.text:
  source: A much-loved midwife has died. Everyone is too sad to work.
  text: |-
    Ha muerto una partera muy querida. Nadie tiene ánimo para trabajar.

#: On: events (funeral)
events.funeral.lesson:
  source: Life comes before the timetable.
  text: |-
    La vida va antes que el calendario.

#: On: events (funeral)
events.funeral.outcomes.1.text:
  source: Pause, and sit with them.
  text: |-
    Detente y acompáñalos.

#: On: events (funeral)
events.funeral.outcomes.2.text:
  source: Tell them to work.
  text: |-
    Diles que trabajen.

#: On: events (same-hands)
events.same-hands.title:
  source: Always the same hands
  text: |-
    Siempre las mismas manos

#: On: events (same-hands)
events.same-hands.text:
  source: A few families do all the digging, and they are tired of it.
  text: |-
    Siempre les toca cavar a unas pocas familias, y ya están hartas.

#: On: events (same-hands)
events.same-hands.lesson:
  source: A complaint is useful news.
  text: |-
    Una queja es información útil.

#: On: events (same-hands)
events.same-hands.outcomes.1.text:
  source: Agree to take turns.
  text: |-
    Acuerda turnos.

#: On: events (same-hands)
events.same-hands.outcomes.2.text:
  source: Pay them extra.
  text: |-
    Págales un extra.

#: On: events (weevils)
events.weevils.title:
  source: Ash in the seed jar
  text: |-
    Ceniza en la semilla

#: On: events (weevils)
events.weevils.text:
  source: Beetles are in the store. A widow mixes wood ash with her seed, as her mother did. Now she teaches everyone.
  text: |-
    Hay gorgojos en el granero. Una viuda mezcla ceniza con su semilla, como hacía su madre. Ahora enseña a toda la aldea.

#: On: events (weevils)
events.weevils.lesson:
  source: Look for the answer next door.
  text: |-
    Busca la respuesta en la casa de al lado.

#: On: events (storm-damage)
events.storm-damage.title:
  source: A warning not passed on
  text: |-
    Un aviso que no llegó

#: On: events (storm-damage)
events.storm-damage.text:
  source: The night guard knew that the store was leaking, but he is never invited to meetings. Now there is damage to repair.
  text: |-
    El vigilante nocturno sabía que el almacén tenía goteras, pero nunca lo invitan a las reuniones. Ahora hay daños que reparar.

#: On: events (storm-damage)
events.storm-damage.lesson:
  source: Everyone needs a way to be heard.
  text: |-
    Todos necesitan una forma de hacerse oír.

#: On: events (who-gained)
events.who-gained.title:
  source: Who has gained?
  text: |-
    ¿Quién salió ganando?

#: On: events (who-gained)
events.who-gained.text:
  source: The totals look good. But the poorest homes say that nothing has reached them.
  text: |-
    Los totales son buenos. Pero los hogares más pobres dicen que no les llegó nada.

#: On: events (who-gained)
events.who-gained.lesson:
  source: A good total can hide those left out.
  text: |-
    Un buen total puede ocultar a quien queda fuera.

#: On: events (who-gained)
events.who-gained.outcomes.1.text:
  source: Agree how to share.
  text: |-
    Acuerda cómo repartir.

#: On: events (who-gained)
events.who-gained.outcomes.2.text:
  source: Report the totals only.
  text: |-
    Informa solo del total.

#: On: events (treasurer)
events.treasurer.title:
  source: The treasurer moves
  text: |-
    La tesorera se muda

#: On: events (treasurer)
events.treasurer.text:
  source: She has found work in the city, and only she understands the accounts. She stays one more week to train two others.
  text: |-
    Encontró trabajo en la ciudad, y solo ella entiende las cuentas. Se queda una semana más para formar a dos personas.

#: On: events (treasurer)
events.treasurer.lesson:
  source: Every job needs a second person.
  text: |-
    Todo cargo necesita un relevo.

#: On: events (tired)
events.tired.title:
  source: Too many meetings
  text: |-
    Demasiadas reuniones

#: On: events (tired)
events.tired.text:
  source: "“We talk more than we farm,” says a father of five. The group votes for shorter meetings, and people return."
  text: |-
    «Hablamos más de lo que sembramos», dice un padre de cinco hijos. El grupo vota acortar las reuniones, y la gente vuelve.

#: On: events (tired)
events.tired.lesson:
  source: Respect people’s time.
  text: |-
    Respeta el tiempo de la gente.

#: On: events (visit)
events.visit.title:
  source: Over the next hill
  text: |-
    Tras la colina

#: On: events (visit)
events.visit.text:
  source: A neighbouring village invites the committee to see its project.
  text: |-
    Una aldea vecina invita al comité a conocer su proyecto.

#: On: events (visit)
events.visit.lesson:
  source: People learn best from their peers.
  text: |-
    Se aprende mejor entre iguales.

#: On: events (visit)
events.visit.outcomes.1.text:
  source: Pay for the trip.
  text: |-
    Paga el viaje.

#: On: events (visit)
events.visit.outcomes.2.text:
  source: Ask them by phone.
  text: |-
    Pregunta por teléfono.

#: On: events (mistake)
events.mistake.title:
  source: "“We got it wrong”"
  text: |-
    «Nos equivocamos»

#: On: events (mistake)
events.mistake.text:
  source: The chairman admits that one purchase was a waste. Nobody shouts. Soon others share what they would change.
  text: |-
    El presidente admite que una compra fue un derroche. Nadie grita. Pronto, más gente cuenta qué cambiaría.

#: On: events (mistake)
events.mistake.lesson:
  source: Make it safe to speak of mistakes.
  text: |-
    Que se pueda hablar de errores sin miedo.

#: On: events (election)
events.election.title:
  source: New faces
  text: |-
    Caras nuevas

#: On: events (election)
events.election.text:
  source: At the yearly election, a young woman becomes the leader. She starts by asking each vendor for a better offer.
  text: |-
    En la elección anual, gana una mujer joven. Empieza por pedir una oferta mejor a cada proveedor.

#: On: events (election)
events.election.lesson:
  source: Leaders answer to the members.
  text: |-
    Quien dirige rinde cuentas al grupo.

#: On: events (repair-tin)
events.repair-tin.title:
  source: Nothing for repairs
  text: |-
    Nada para reparaciones

#: On: events (repair-tin)
events.repair-tin.text:
  source: The carpenter has said for months that the tools are wearing out. Today the last good saw broke.
  text: |-
    El carpintero lleva meses avisando de que las herramientas se gastan. Hoy se rompió la última sierra buena.

#: On: events (repair-tin)
events.repair-tin.lesson:
  source: Small warnings grow when ignored.
  text: |-
    Un problema pequeño crece si se ignora.

#: On: events (count-together)
events.count-together.title:
  source: Counting together
  text: |-
    Contar en grupo

#: On: events (count-together)
events.count-together.text:
  source: Members go from door to door to check the results themselves. They find success that your forms had missed.
  text: |-
    El grupo va de puerta en puerta a comprobar los resultados. Encuentra logros que no salían en tus formularios.

#: On: events (count-together)
events.count-together.lesson:
  source: Let the village measure its own progress.
  text: |-
    Deja que la aldea mida su propio progreso.

#: On: events (no-call)
events.no-call.title:
  source: The phone is silent
  text: |-
    El teléfono no suena

#: On: events (no-call)
events.no-call.text:
  source: You worry, and pay a visit. The village had a problem last month, met about it, and solved it.
  text: |-
    Te preocupas y vas de visita. El mes pasado la aldea tuvo un problema, se reunió y lo resolvió.

#: On: events (no-call)
events.no-call.lesson:
  source: Not being needed is success.
  text: |-
    Que no te necesiten es un éxito.

#: On: events (please-stay)
events.please-stay.title:
  source: "“Please stay”"
  text: |-
    «Quédate, por favor»

#: On: events (please-stay)
events.please-stay.text:
  source: The committee asks you to lead just one more meeting.
  text: |-
    El comité te pide que dirijas solo una reunión más.

#: On: events (please-stay)
events.please-stay.lesson:
  source: Step back before you step out.
  text: |-
    Antes de irte, da un paso atrás.

#: On: events (please-stay)
events.please-stay.outcomes.1.text:
  source: Sit at the back instead.
  text: |-
    Mejor, siéntate al fondo.

#: On: events (please-stay)
events.please-stay.outcomes.2.text:
  source: Lead it, to save time.
  text: |-
    Dirígela: es más rápido.

#: On: events (second-project)
events.second-project.title:
  source: A project of their own
  text: |-
    Un proyecto propio

#: On: events (second-project)
events.second-project.text:
  source: With no grant at all, members have started keeping bees. They tell you only when the first honey is sold.
  text: |-
    Sin subvención alguna, el grupo ha empezado a criar abejas. No te lo cuentan hasta vender la primera miel.

#: On: events (second-project)
events.second-project.lesson:
  source: The grant ends, but the skills stay.
  text: |-
    La subvención se acaba; lo aprendido queda.

#: On: events (keys)
events.keys.title:
  source: One man, all the keys
  text: |-
    El dueño de las llaves

#: On: events (keys)
events.keys.text:
  source: A leader now treats the store as his own. Members tell you quietly.
  text: |-
    Un dirigente trata el almacén como si fuera suyo. Te lo cuentan en voz baja.

#: On: events (keys)
events.keys.lesson:
  source: Help people use their own rules.
  text: |-
    Ayuda a la gente a usar sus propias normas.

#: On: events (keys)
events.keys.outcomes.1.text:
  source: Help them call a vote.
  text: |-
    Ayuda a pedir una votación.

#: On: events (keys)
events.keys.outcomes.2.text:
  source: Leave it alone.
  text: |-
    Déjalo pasar.

#: On: events (own-words)
events.own-words.title:
  source: In her own words
  text: |-
    Con sus palabras

#: On: events (own-words)
events.own-words.text:
  source: Your office wants a success story. A farmer dislikes how your draft describes her, so you write it again in her words.
  text: |-
    Tu oficina quiere una historia de éxito. A una campesina no le gusta cómo la describes, y rehaces el texto con sus palabras.

#: On: events (own-words)
events.own-words.lesson:
  source: A story belongs to the one who lived it.
  text: |-
    Una historia es de quien la vivió.

#: On: events (neighbours)
events.neighbours.title:
  source: Visitors with questions
  text: |-
    Visitas con preguntas

#: On: events (neighbours)
events.neighbours.text:
  source: People from another valley ask how it was done. You stay silent while the members explain every step.
  text: |-
    Gente de otro valle pregunta cómo se hizo. Tú callas mientras el grupo explica cada paso.

#: On: events (neighbours)
events.neighbours.lesson:
  source: What people can teach, they own.
  text: |-
    Lo que la gente sabe enseñar ya es suyo.

#: On: events (left-group)
events.left-group.title:
  source: The family that left
  text: |-
    La familia que se fue

#: On: events (left-group)
events.left-group.text:
  source: One family left the group long ago, and you never asked why. They could not pay the weekly fee, and were too shy to say so.
  text: |-
    Una familia dejó el grupo hace tiempo, y nunca preguntaste por qué. No podía pagar la cuota semanal, y le daba vergüenza decirlo.

#: On: events (left-group)
events.left-group.lesson:
  source: Listen to those who leave.
  text: |-
    Escucha a quienes se van.

#: On: events (your-report)
events.your-report.title:
  source: Advice for you
  text: |-
    Consejos para ti

#: On: events (your-report)
events.your-report.text:
  source: You ask what you should do better in the next village. After a long pause, the answers are kind and very exact.
  text: |-
    Preguntas qué deberías hacer mejor en la próxima aldea. Tras un largo silencio, las respuestas son amables y muy precisas.

#: On: events (your-report)
events.your-report.lesson:
  source: Feedback goes both ways.
  text: |-
    Los consejos van en ambos sentidos.

#: On: rulebook, printing guide
game.components.village-tiles.title:
  source: Village tiles
  text: |-
    Losetas de aldea

#: On: rulebook
game.components.village-tiles.note:
  source: What a village already has.
  text: |-
    Lo que una aldea ya tiene.

#: On: rulebook, printing guide
game.components.resources.title:
  source: Resource tokens
  text: |-
    Fichas de recurso

#: On: rulebook
game.components.resources.note:
  source: Each counts as the number on it.
  text: |-
    Cada una vale el número que lleva.

#: On: activities (15 pieces), procurement (17 pieces), events (14 pieces), village-tiles (worker), resources (workers, workers-big), rulebook
stock.workers.title:
  source: Workers
  text: |-
    Mano de obra

#: On: activities (7 pieces), procurement (9 pieces), events (cough), village-tiles (cattle), resources (cattle, cattle-big), rulebook
stock.cattle.title:
  source: Cattle
  text: |-
    Ganado

#: On: activities (milk, cheese), procurement (9 pieces), village-tiles (milk), resources (milk, milk-big), rulebook
stock.milk.title:
  source: Milk
  text: |-
    Leche

#: On: activities (4 pieces), procurement (9 pieces), events (boundary, weevils), village-tiles (seeds), resources (seeds, seeds-big), rulebook
stock.seeds.title:
  source: Seeds
  text: |-
    Semillas

#: On: activities (8 pieces), procurement (11 pieces), events (late-rain), village-tiles (crops), resources (crops, crops-big), rulebook
stock.crops.title:
  source: Crops
  text: |-
    Cosecha

#: On: activities (4 pieces), procurement (6 pieces), events (old-project), village-tiles (materials), resources (materials, materials-big), rulebook
stock.materials.title:
  source: Building materials
  text: |-
    Materiales

#: On: activities (4 pieces), procurement (contractor), resources (schools, schools-big), rulebook
stock.schools.title:
  source: Schools
  text: |-
    Escuelas

#: On: activities (4 pieces), procurement (7 pieces), village-tiles (teacher), resources (teachers, teachers-big), rulebook
stock.teachers.title:
  source: Teachers
  text: |-
    Docentes

#: On: activities (classes, lunch, tree), village-tiles (students), resources (students, students-big), rulebook
stock.students.title:
  source: Students
  text: |-
    Estudiantes

#: On: rulebook, printing guide
game.components.money.title:
  source: Money
  text: |-
    Dinero

#: On: rulebook
game.components.money.note:
  source: Bills for the bank.
  text: |-
    Billetes para el banco.

#: On: rulebook, printing guide
game.components.trackers.title:
  source: Trackers
  text: |-
    Marcadores

#: On: rulebook
game.components.trackers.note:
  source: Baseline, midline, endline, CDD and laps, for each village.
  text: |-
    Línea base, media y final, DIC y vueltas, para cada aldea.

#: On: progress-board, trackers (hill-baseline, river-baseline)
measures.baseline.title:
  source: Baseline
  text: |-
    Línea base

#: On: progress-board, trackers (hill-midline, river-midline)
measures.midline.title:
  source: Midline
  text: |-
    Línea media

#: On: progress-board, trackers (hill-endline, river-endline)
measures.endline.title:
  source: Endline
  text: |-
    Línea final

#: On: trackers (hill-cdd, river-cdd)
measures.cdd.title:
  source: CDD
  text: |-
    DIC

#: On: trackers (hill-laps, river-laps)
measures.laps.title:
  source: Laps
  text: |-
    Vueltas

#: On: rulebook, printing guide
game.components.standups.title:
  source: Stand-ups
  text: |-
    Figuras de pie

#: On: rulebook
game.components.standups.note:
  source: A pawn for each village, and the checklist.
  text: |-
    Un peón por aldea y la lista de control.

#: On: rulebook, printing guide
game.components.die.title:
  source: Die
  text: |-
    Dado

#: On: rulebook
game.components.die.note:
  source: Its highest number is {fastest}.
  text: |-
    Su número más alto es el {fastest}.

#: Not printed with today's settings
game.components.die.replace_with:
  source: An ordinary die. Read 4 as 1, 5 as 2 and 6 as 3.
  text: |-
    Un dado normal. El 4 cuenta como 1, el 5 como 2 y el 6 como 3.

#: On: rulebook
stock.money.title:
  source: Money
  text: |-
    Dinero

#: On: main-board, events (8 pieces), rulebook
phases.goal.title:
  source: Goal setting
  text: |-
    Definir el objetivo

#: On: main-board
phases.goal.text:
  source: Find a goal that the village shares.
  text: |-
    Encuentra un objetivo que la aldea comparta.

#: On: main-board, events (8 pieces), rulebook
phases.proposal.title:
  source: Proposal development
  text: |-
    Elaborar la propuesta

#: On: main-board
phases.proposal.text:
  source: Choose activities and compare prices.
  text: |-
    Elige actividades y compara precios.

#: On: main-board, events (13 pieces), rulebook
phases.work.title:
  source: Implementation
  text: |-
    Ejecución

#: On: main-board
phases.work.text:
  source: Put the plan to work. Both years use this loop.
  text: |-
    Pon el plan en marcha. Este circuito sirve para los dos años.

#: On: main-board, events (8 pieces), rulebook
phases.review.title:
  source: Second year planning
  text: |-
    Planear el segundo año

#: On: main-board
phases.review.text:
  source: Keep what works. Change the rest.
  text: |-
    Conserva lo que funciona. Cambia el resto.

#: On: main-board, events (8 pieces), rulebook
phases.follow.title:
  source: Follow-up
  text: |-
    Seguimiento

#: On: main-board
phases.follow.text:
  source: Leave the village in charge.
  text: |-
    Deja a la aldea al mando.

#: On: main-board
actions.start.title:
  source: Start
  text: |-
    Salida

#: On: main-board, rulebook
actions.map.title:
  source: Village resource mapping
  text: |-
    Mapeo de recursos

#: On: main-board
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
actions.map.text:
  source: Flip {tiles_turned, plural, one {# tile} other {# tiles}}
  text: |-
    Destapa {tiles_turned, plural, one {# loseta} other {# losetas}}

#: On: rulebook
actions.map.rule:
  source: Flip {tiles_turned} village tiles face up. Take what they show.
  text: |-
    Destapa {tiles_turned, plural, one {# loseta} other {# losetas}} de aldea. Toma lo que aparezca.

#: On: main-board, rulebook
actions.goal.title:
  source: Establish common goal
  text: |-
    Fijar un objetivo común

#: On: main-board
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
actions.goal.text:
  source: Draw {goals_drawn, plural, one {# card} other {# cards}}
  text: |-
    Roba {goals_drawn, plural, one {# carta} other {# cartas}}

#: On: rulebook
actions.goal.rule:
  source: Draw {goals_drawn} goal cards. You need {goals_matching} that match.
  text: |-
    Roba {goals_drawn, plural, one {# carta} other {# cartas}} de objetivo. Necesitas {goals_matching} iguales.

#: On: main-board, rulebook
actions.baseline.title:
  source: Measure progress
  text: |-
    Medir el progreso

#: On: main-board
actions.baseline.text:
  source: Baseline
  text: |-
    Línea base

#: On: rulebook
actions.baseline.rule:
  source: Count your goal’s resource, and place the tracker that the space names. Make any last trade before the endline.
  text: |-
    Cuenta el recurso de tu objetivo y pon el marcador que indica la casilla. Tras la línea final ya no se comercia.

#: On: main-board, rulebook
actions.plan.title:
  source: Plan pathway activities
  text: |-
    Planear actividades

#: On: main-board
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
actions.plan.text:
  source: Draw {activities_drawn, plural, one {# card} other {# cards}}
  text: |-
    Roba {activities_drawn, plural, one {# carta} other {# cartas}}

#: On: rulebook
actions.plan.rule:
  source: Draw {activities_drawn} activity cards. Your plan holds {plan_activities} different ones.
  text: |-
    Roba {activities_drawn, plural, one {# carta} other {# cartas}} de actividad. Tu plan admite {plan_activities, plural, one {#} other {# distintas}}.

#: On: main-board, rulebook
actions.procure.title:
  source: Procurement research
  text: |-
    Estudio de compras

#: On: main-board
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
actions.procure.text:
  source: Draw {vendors_drawn, plural, one {# card} other {# cards}}
  text: |-
    Roba {vendors_drawn, plural, one {# carta} other {# cartas}}

#: On: rulebook
actions.procure.rule:
  source: Draw {vendors_drawn} vendor cards, from any of their decks. Your plan holds {plan_vendors}.
  text: |-
    Roba {vendors_drawn, plural, one {# carta} other {# cartas}} de proveedor, de cualquiera de sus mazos. Tu plan admite {plan_vendors}.

#: On: main-board, rulebook
actions.submit.title:
  source: Submit for review
  text: |-
    Enviar a revisión

#: On: main-board
actions.submit.text:
  source: Use the checklist
  text: |-
    Usa la lista de control

#: On: rulebook
actions.submit.rule:
  source: "All answers yes: go straight to the first grant. Any no: go back {steps_back} spaces."
  text: |-
    Todo sí: ve directo a la primera subvención. Algún no: retrocede {steps_back, plural, one {# casilla} other {# casillas}}.

#: On: main-board, rulebook
actions.first-grant.title:
  source: First grant
  text: |-
    Primera subvención

#: On: main-board
actions.first-grant.text:
  source: Take ${first_grant, number}
  text: |-
    Toma ${first_grant, number}

#: On: rulebook
actions.first-grant.rule:
  source: Take ${first_grant, number}.
  text: |-
    Toma ${first_grant, number}.

#: On: main-board, rulebook
actions.market.title:
  source: Market opens
  text: |-
    Abre el mercado

#: On: main-board
actions.market.text:
  source: Trade once each turn
  text: |-
    Comercia una vez por turno

#: On: rulebook
actions.market.rule:
  source: From now on, you may trade with your vendors once in each turn.
  text: |-
    Desde ahora puedes comerciar con tus proveedores una vez por turno.

#: On: main-board, rulebook
actions.work.title:
  source: Complete activities
  text: |-
    Realizar actividades

#: On: main-board
actions.work.text:
  source: Count a lap
  text: |-
    Cuenta una vuelta

#: On: rulebook
actions.work.rule:
  source: Do your activities as often as you can and wish. Then count a lap.
  text: |-
    Realiza tus actividades cuantas veces puedas y quieras. Luego cuenta una vuelta.

#: On: main-board
actions.midline.title:
  source: Measure progress
  text: |-
    Medir el progreso

#: On: main-board
actions.midline.text:
  source: Midline
  text: |-
    Línea media

#: On: main-board, rulebook
actions.revise.title:
  source: Revise project plans
  text: |-
    Ajustar el plan

#: On: main-board
actions.revise.text:
  source: Swap cards
  text: |-
    Cambia cartas

#: On: rulebook
actions.revise.rule:
  source: Swap any activities and vendors for others that you have drawn.
  text: |-
    Cambia las actividades y proveedores que quieras por otros que hayas robado.

#: On: main-board, rulebook
actions.second-grant.title:
  source: Second grant
  text: |-
    Segunda subvención

#: On: main-board
actions.second-grant.text:
  source: Up to ${second_grant, number}
  text: |-
    Hasta ${second_grant, number}

#: On: rulebook
actions.second-grant.rule:
  source: You may trade first. Take ${second_grant, number}. With more than ${savings_limit, number} left, take only enough to have ${second_grant, number}. A money goal always gets it all.
  text: |-
    Puedes comerciar antes. Toma ${second_grant, number}. Si te quedan más de ${savings_limit, number}, solo completa hasta ${second_grant, number}. Si tu objetivo es dinero, tómalo siempre todo.

#: On: main-board
actions.endline.title:
  source: Measure progress
  text: |-
    Medir el progreso

#: On: main-board
actions.endline.text:
  source: Endline
  text: |-
    Línea final

#: On: main-board, rulebook
actions.consult.title:
  source: Community consultation
  text: |-
    Consulta comunitaria

#: On: main-board
actions.consult.text:
  source: Event
  text: |-
    Evento

#: On: rulebook
actions.consult.rule:
  source: Draw an event card of this phase, and take a CDD point.
  text: |-
    Roba un evento de esta fase y gana un punto DIC.

#: On: main-board, rulebook
actions.listen.title:
  source: Keep listening!
  text: |-
    ¡Sigue escuchando!

#: On: main-board
actions.listen.text:
  source: Event
  text: |-
    Evento

#: On: rulebook
actions.listen.rule:
  source: The same as a community consultation.
  text: |-
    Igual que una consulta comunitaria.

#: On: main-board, rulebook
actions.meeting.title:
  source: Weekly meeting
  text: |-
    Reunión semanal

#: On: main-board
actions.meeting.text:
  source: No card
  text: |-
    Sin carta

#: On: rulebook
actions.meeting.rule:
  source: All is well. Draw no card.
  text: |-
    Todo va bien. No robes carta.

#: On: main-board, rulebook
actions.end.title:
  source: "End: step out"
  text: |-
    Fin: te retiras

#: Not printed with today's settings
actions.end.text:
  source: The village carries on.
  text: |-
    La aldea sigue adelante.

#: On: rulebook
actions.end.rule:
  source: Your score is endline minus baseline. The aim is {aim}.
  text: |-
    Tu puntuación es la línea final menos la línea base. La meta es {aim}.

#: On: main-board, procurement (12 pieces)
markets.livestock.title:
  source: Livestock
  text: |-
    Ganadería

#: On: main-board, procurement (12 pieces)
markets.agriculture.title:
  source: Agriculture
  text: |-
    Agricultura

#: On: main-board, procurement (12 pieces)
markets.education.title:
  source: Education
  text: |-
    Educación

#: On: main-board, standups (checklist), rulebook
questions.goal.text:
  source: Is there a common goal?
  text: |-
    ¿Hay un objetivo común?

#: On: main-board, standups (checklist), rulebook
questions.activities.text:
  source: Do the activities help the goal?
  text: |-
    ¿Las actividades sirven al objetivo?

#: On: main-board, standups (checklist), rulebook
questions.inputs.text:
  source: Can you make or buy what they need?
  text: |-
    ¿Puedes producir o comprar lo que requieren?

#: On: main-board, standups (checklist), rulebook
questions.vendors.text:
  source: Do your vendors sell what you must buy?
  text: |-
    ¿Tus proveedores venden lo que debes comprar?

#: On: main-board, standups (checklist), rulebook
questions.labour.text:
  source: Can you get the workers?
  text: |-
    ¿Puedes conseguir la mano de obra?

#: On: main-board, activities (12 pieces), procurement (36 pieces), village-tiles (savings), money (4 pieces), rulebook
labels.dollars:
  source: "${n, number}"
  same: yes
  text: |-
    ${n, number}

#: On: events (wall-budget, bookkeeper, second-project), rulebook
labels.gain_dollars:
  source: "+${n, number}"
  same: yes
  text: |-
    +${n, number}

#: On: events (8 pieces)
labels.lose_dollars:
  source: "−${n, number}"
  same: yes
  text: |-
    −${n, number}

#: On: main-board, rulebook
labels.long_name:
  source: Facilitated Collective Action Process
  text: |-
    Proceso Facilitado de Acción Colectiva

#: On: events (45 pieces), rulebook
labels.phase_n:
  source: Phase {n}
  text: |-
    Fase {n}

#: On: community-boards (hill, river), goals (32 pieces), rulebook
labels.goal:
  source: Goal
  text: |-
    Objetivo

#: On: community-boards (hill, river)
labels.common_goal:
  source: Common goal
  text: |-
    Objetivo común

#: On: goals (8 pieces)
labels.wish:
  source: Private wish
  text: |-
    Deseo personal

#: On: goals (18 pieces)
labels.aim_points:
  source: "Aim: {aim} more"
  text: |-
    Meta: {aim} más

#: On: goals (6 pieces)
labels.aim_money:
  source: "Aim: ${n, number} more"
  text: |-
    Meta: ${n, number} más

#: On: community-boards (hill, river), activities (26 pieces)
labels.activity:
  source: Activity
  text: |-
    Actividad

#: On: activities (5 pieces)
labels.no_gain:
  source: Nothing to count
  text: |-
    Nada que sumar

#: On: community-boards (hill, river), procurement (36 pieces)
labels.vendor:
  source: Vendor
  text: |-
    Proveedor

#: On: procurement (14 pieces)
labels.you_buy:
  source: You buy
  text: |-
    Compras

#: On: procurement (12 pieces)
labels.you_hire:
  source: You hire
  text: |-
    Contratas

#: On: procurement (10 pieces)
labels.buy_or_hire:
  source: You buy or hire
  text: |-
    Compras o contratas

#: On: procurement (21 pieces)
labels.you_sell:
  source: You sell
  text: |-
    Vendes

#: On: main-board, events (45 pieces)
labels.event:
  source: Event
  text: |-
    Evento

#: On: events (15 pieces)
labels.or:
  source: or
  text: |-
    o

#: On: events (7 pieces)
#: what an event card makes a player do.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.forward:
  source: Move {n, plural, one {# space} other {# spaces}}
  text: |-
    Avanza {n, plural, one {# casilla} other {# casillas}}

#: On: events (15 pieces)
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.wait:
  source: Miss {n, plural, one {# turn} other {# turns}}
  text: |-
    Pierde {n, plural, one {# turno} other {# turnos}}

#: On: events (far-hamlet, dust-map, two-languages)
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.tiles:
  source: Flip {n, plural, one {# tile} other {# tiles}}
  text: |-
    Destapa {n, plural, one {# loseta} other {# losetas}}

#: On: events (4 pieces)
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.goals:
  source: Draw {n, plural, one {# goal} other {# goals}}
  text: |-
    Roba {n, plural, one {# objetivo} other {# objetivos}}

#: On: events (4 pieces)
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.activities:
  source: Draw {n, plural, one {# activity} other {# activities}}
  text: |-
    Roba {n, plural, one {# actividad} other {# actividades}}

#: On: events (5 pieces)
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.vendors:
  source: Draw {n, plural, one {# vendor} other {# vendors}}
  text: |-
    Roba {n, plural, one {# proveedor} other {# proveedores}}

#: On: events (7 pieces)
labels.progress:
  source: "{n} goal resource"
  text: |-
    {n} de recurso objetivo

#: On: main-board
labels.agreement:
  source: Microgrant agreement
  text: |-
    Convenio de microsubvención

#: On: main-board, standups (checklist)
labels.checklist:
  source: Checklist
  text: |-
    Lista de control

#: On: main-board
labels.review_rule:
  source: |-
    **All yes:** go to the first grant.
    **Any no:** go back {steps_back} spaces.
  text: |-
    **Todo sí:** ve a la primera subvención.
    **Algún no:** retrocede {steps_back, plural, one {# casilla} other {# casillas}}.

#: On: main-board
labels.roll:
  source: Roll and move
  text: |-
    Lanza y avanza

#: On: main-board
labels.roll_text:
  source: Follow the arrows. Do what your new space says.
  text: |-
    Sigue las flechas. Haz lo que diga tu nueva casilla.

#: On: main-board
labels.stop:
  source: Stop sign
  text: |-
    Señal de alto

#: On: main-board
labels.stop_text:
  source: Your move ends here, whatever you rolled.
  text: |-
    Aquí te detienes, diga lo que diga el dado.

#: On: main-board
labels.signpost:
  source: Signpost
  text: |-
    Cruce

#: On: main-board
labels.signpost_text:
  source: Do not count it. Answer, and walk on.
  text: |-
    No lo cuentes. Responde y sigue.

#: On: main-board
labels.event_text:
  source: Draw a card of this phase, and take a CDD point.
  text: |-
    Roba una carta de esta fase y gana un punto DIC.

#: On: main-board
labels.bonus:
  source: First here? Take your goal’s bonus.
  text: |-
    ¿Llegas primero? Toma el premio de tu objetivo.

#: On: community-boards (hill, river)
labels.community_board:
  source: Community board
  text: |-
    Tablero de comunidad

#: On: community-boards (hill, river)
labels.village_map:
  source: Village map
  text: |-
    Mapa de la aldea

#: On: community-boards (hill, river)
labels.map_text:
  source: Tiles start face down. Keep your resources beside this board.
  text: |-
    Las losetas empiezan boca abajo. Deja tus recursos junto a este tablero.

#: On: community-boards (hill, river), rulebook
labels.plan:
  source: Pathway activities
  text: |-
    Actividades del plan

#: On: community-boards (hill, river), rulebook
labels.procurement_plan:
  source: Procurement plan
  text: |-
    Plan de compras

#: On: community-boards (hill, river)
labels.laps:
  source: Laps
  text: |-
    Vueltas

#: On: community-boards (hill, river)
labels.year_n:
  source: Year {n}
  text: |-
    Año {n}

#: On: community-boards (hill, river)
labels.laps_text:
  source: Count a lap each time you complete activities.
  text: |-
    Cuenta una vuelta cada vez que realices actividades.

#: On: community-boards (hill, river)
labels.spent:
  source: "Square: spend it"
  text: |-
    Cuadrado: se gasta

#: On: community-boards (hill, river)
labels.kept:
  source: "Circle: keep it"
  text: |-
    Círculo: se conserva

#: On: progress-board
labels.progress_track:
  source: Progress
  text: |-
    Progreso

#: On: progress-board
labels.progress_text:
  source: Each token of your goal’s resource counts as its number. For money, ${point_price, number} is 1 point.
  text: |-
    Cada ficha del recurso de tu objetivo vale su número. En dinero, ${point_price, number} es 1 punto.

#: On: progress-board
labels.formula:
  source: Score = endline − baseline
  text: |-
    Puntuación = línea final − línea base

#: On: progress-board
labels.the_aim:
  source: The aim is {aim} points of growth.
  text: |-
    La meta es crecer {aim} puntos.

#: On: progress-board
labels.cdd_track:
  source: Community-driven development (CDD)
  text: |-
    Desarrollo impulsado por la comunidad (DIC)

#: On: progress-board
labels.cdd_text:
  source: Take 1 point for every event card, good or bad.
  text: |-
    Gana 1 punto por cada evento, bueno o malo.

#: On: rulebook
labels.bank:
  source: Tokens, money and die
  text: |-
    Fichas, dinero y dado

#: On: rulebook
labels.needs_note:
  source: "**Above the arrow:** what it needs. You spend what is in a square. You keep what is in a circle with [keep]."
  text: |-
    **Encima de la flecha:** lo que requiere. Gastas lo que está en un cuadrado. Conservas lo que está en un círculo con [keep].

#: On: rulebook
labels.gives_note:
  source: "**Below the arrow:** what it gives, each time you do it. Some give nothing."
  text: |-
    **Debajo de la flecha:** lo que da cada vez que la realizas. Algunas no dan nada.

#: On: rulebook
labels.buy_note:
  source: "**You buy or hire:** pay this price to the bank, and take one token."
  text: |-
    **Compras o contratas:** paga este precio al banco y toma una ficha.

#: On: rulebook
labels.sell_note:
  source: "**You sell:** return one token, and take this price."
  text: |-
    **Vendes:** devuelve una ficha y cobra este precio.

#: On: rulebook
labels.before:
  source: Before
  text: |-
    Antes

#: On: rulebook
labels.after:
  source: After
  text: |-
    Después

#: On: rulebook
labels.stop_note:
  source: "**Stop sign.** Your move ends on a space with this hand, even if you rolled more. Do what it says. Go on in your next turn."
  text: |-
    **Señal de alto.** Te detienes en toda casilla con esta mano, aunque hayas sacado más. Haz lo que dice. Sigue en tu próximo turno.

#: On: rulebook
labels.signpost_note:
  source: "**Signpost.** A box with a question is not a space, so do not count it. Answer as you pass, and follow the road marked Yes or No. You never stop on it."
  text: |-
    **Cruce.** Un recuadro con una pregunta no es una casilla: no lo cuentes. Responde al pasar y sigue el camino del Sí o del No. Nunca te detienes en él.

#: On: rulebook
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
labels.reference_note:
  source: "In an activity, spend what is in a square and keep what is in a circle. A year is {laps_per_year, plural, one {# lap} other {# laps}}. ${point_price, number} is 1 point, rounded down. The first of two villages to finish adds its goal’s bonus:"
  text: |-
    En una actividad, gasta lo del cuadrado y conserva lo del círculo. Un año tiene {laps_per_year, plural, one {# vuelta} other {# vueltas}}. ${point_price, number} es 1 punto, redondeando hacia abajo. De dos aldeas, la primera en llegar suma el premio de su objetivo:

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    La idea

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
    A una aldea le ofrecen una subvención de ${both_grants, number}. Su gente decide qué hacer con el dinero. Tu papel es
    **facilitar**. No eliges por la aldea: preguntas, escuchas y ayudas a planear.

    FCAP es la sigla inglesa del Proceso Facilitado de Acción Colectiva de Spark MicroGrants. En este juego recorres
    sus cinco fases.

    ![](five-phases)

    Tu puntuación es cuánto **crece** la aldea hacia su propio objetivo. La meta es de **{aim} puntos**. Aprendes a:

    - distinguir un objetivo común de un deseo personal;
    - crear un plan en el que encajen actividades, mano de obra y precios;
    - medir el cambio, de una línea base a una línea final;
    - escuchar siempre, que es la esencia del desarrollo impulsado por la comunidad (**DIC**).

    ## Cuatro formas de jugar

    | Personas | Aldeas | Cómo funciona |
    |---|---|---|
    | Dos rivales | Dos | Lo mejor para empezar. Cada cual guía una aldea, y gana la mayor puntuación. |
    | Una pareja | Una | Comparte un peón y acuerda cada decisión. Intenta llegar a la meta. |
    | Dos parejas | Dos | Cada pareja comparte una aldea. Gana la de mayor puntuación. |
    | En solitario | Una | Intenta llegar a la meta. Luego prueba con otro objetivo. |

    En estas reglas, «tú» es quien guía una aldea. Lee «Preparación» y «Tu turno», y empieza a jugar. Lee
    cada fase cuando llegues a ella, y deja abierta la página {page.reference}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Qué hay en la caja

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.box.text:
  source: |-
    ![](parts-list)

    ## The resources

    ![A token counts as 1 or {big_token}: see its number. Swap them with the bank at any time. If tokens or bills run out, use paper.](all-resources)
  text: |-
    ![](parts-list)

    ## Los recursos

    ![Una ficha vale 1 o {big_token}: mira su número. Cámbialas en el banco cuando quieras. Si se acaban las fichas o los billetes, usa papel.](all-resources)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Preparación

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
    1. Extiende el **tablero principal** y pon al lado el **tablero de progreso**.
    2. Separa las cartas en mazos: objetivos, actividades, tres de proveedores y cinco de eventos. Baraja cada mazo
       y ponlo boca abajo en su lugar del tablero principal.
    3. Pon de pie la **lista de control** en su lugar, bajo «Convenio de microsubvención».
    4. Toma un **tablero de comunidad**, y el peón y los cinco marcadores con su mismo símbolo. Pon tu peón en la **Salida**
       y tu marcador DIC en el 0 de la escala DIC. Los demás marcadores esperan junto a los tableros.
    5. Mezcla las **losetas de aldea** boca abajo. Pon {map_tiles} en tu mapa, sin mirarlas. Guarda las que sobren.
    6. Forma un banco con las **fichas de recurso** y el **dinero**. Empiezas sin nada.
    7. Cada aldea lanza el **dado**. Empieza la que saque más. Si hay empate, se repite.

    ![Una mesa preparada para dos aldeas.](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Your turn
  text: |-
    Tu turno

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
    1. **Lanza** el dado y avanza ese número de casillas siguiendo las flechas. Los peones pueden compartir casilla.
    2. **Haz** lo que diga tu nueva casilla. Las que solo atraviesas no hacen nada. Una **Reunión semanal** es un descanso.
    3. **Comercia**, si quieres, una vez abierto tu mercado (página {page.work}).

    Después juega la otra aldea. Cada aldea recorre las fases a su propio ritmo.

    ![](road-signs)

    ## Eventos

    En **Consulta comunitaria** o **¡Sigue escuchando!**, roba una carta de evento de la fase en que estás. Léela
    en voz alta y haz lo que indica. Guárdala y sube 1 punto tu marcador DIC. Las malas noticias también dan el punto:
    estabas allí para oírlas.

    ![Un evento ocurre sin más. El otro te deja elegir.](two-events)

    | La carta muestra | Qué haces |
    |---|---|
    | Dos recuadros | Elige uno y cúmplelo entero. No puedes elegir pagar más dinero del que tienes. |
    | + o − | Toma del banco o devuelve. ¿No te alcanza? Da lo que tengas y pierde un turno. |
    | Recurso objetivo | El recurso de tu objetivo común. Si es dinero, 1 equivale a ${point_price, number}. |
    | Avanza | Avanza y haz lo que diga la nueva casilla. Las señales de alto te detienen igual. |
    | Pierde un turno | En tu próximo turno no avanzas ni comercias. Con una sola aldea, no cuesta nada. |
    | Destapa o roba | Destapa losetas de aldea o roba cartas de ese mazo, como en una casilla. |

    > [card-random] **¿Debes robar de un mazo vacío?** Si es de objetivos, actividades o proveedores, cada aldea conserva {cards_kept} cartas de ese
    > tipo, contando las de su tablero. Devuelve el resto a sus mazos y baraja. Si es de eventos, baraja las cartas usadas de
    > esa fase. Nadie pierde puntos DIC. Si se agota un mazo de proveedores, puedes robar de otro.

#: On: rulebook
rulebook.words.title:
  source: Words in this game
  text: |-
    Palabras de este juego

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
    | Palabra | Significado |
    |---|---|
    | Microsubvención | Una pequeña suma que la aldea administra por sí misma y no devuelve. |
    | Actividad del plan | Un trabajo que acerca al objetivo común. |
    | Estudio de compras | Averiguar quién vende lo que necesitas y comparar precios. |
    | Proveedor | Quien vende, compra u ofrece trabajo a un precio fijo. |
    | Ejecución | Hacer lo que planeaste. |
    | Vuelta | Un recorrido completo del circuito de la fase 3. |
    | Línea base, media y final | El mismo recuento antes, durante y después de un proyecto. |
    | DIC | Desarrollo impulsado por la comunidad: la aldea decide. |

#: On: rulebook
rulebook.goal.title:
  source: "Phase 1: Goal setting"
  text: |-
    Fase 1: Definir el objetivo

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
    **Mapeo de recursos.** Destapa {tiles_turned, plural, one {# loseta} other {# losetas}} del mapa de tu aldea. Toma del banco lo que
    aparezca. Cada loseta da recursos una sola vez. Las que sigan boca abajo cuando salgas de esta fase no dan nada.

    **Fijar un objetivo común.** Roba {goals_drawn, plural, one {# carta} other {# cartas}} de objetivo. Van boca arriba junto a tu tablero: son las voces
    de la aldea. Consérvalas hasta que tengas un objetivo.

    Con **{goals_matching} cartas iguales** (mismo título y dibujo), la aldea tiene un objetivo común. Pon una de ellas en
    tu tablero de comunidad, y tus demás cartas de objetivo, bajo el mazo. Si dos objetivos reúnen cartas suficientes, elige uno. Los deseos
    personales nunca cuentan. Cuando tengas objetivo, no robes más de estas cartas, pero sigue caminando hasta el cruce.

    ![Estas voces coinciden en el ganado. Una cosecha y una radio no bastan.](matching-goals)

    ¿Aún no hay objetivo común? En el cruce, sigue el **No** y repite el recorrido.

#: On: rulebook
rulebook.proposal.title:
  source: "Phase 2: Proposal development"
  text: |-
    Fase 2: Elaborar la propuesta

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
    **Medir el progreso: línea base.** Cuenta cuánto tienes ahora del recurso de tu objetivo. Pon tu marcador de línea base en
    ese número de la escala de progreso. Suele ser 0. En dinero, cada ${point_price, number} completos son 1 punto, así que
    ${fund, number} cuentan como {fund_points}.

    **Planear actividades.** Roba {activities_drawn, plural, one {# carta} other {# cartas}} de actividad. Unas ideas son buenas, y otras solo lo parecen.

    **Estudio de compras.** Roba en total {vendors_drawn, plural, one {# carta} other {# cartas}} de proveedor, de cualquiera de los tres mazos. En todos hay
    mano de obra para contratar.

    Conserva boca arriba todas las cartas que robes. Elige **{plan_activities, plural, one {# actividad} other {# actividades distintas}}** y **{plan_vendors, plural, one {# proveedor} other {# proveedores}}** para
    tu tablero de comunidad. Puedes hacer cambios libremente hasta superar la revisión. Solo funcionan las cartas de tu tablero.

    ![](anatomy)

    ## Enviar a revisión

    En el cruce, responde **Sí** si tu tablero está lleno y te gusta tu plan. O repite el recorrido para robar más cartas.

    En la casilla de revisión, lee en voz alta la lista de control. Demuestra cada respuesta con tus cartas. Si hay otra persona, ella lo comprueba.

    ![](review)

    Al menos una actividad debe dar el recurso de tu objetivo. Si es dinero, basta con que dé algo que tus proveedores compren.
    Luego mira encima de cada flecha. Necesitas un proveedor o una actividad para todo lo que haya allí, también mano de obra y docentes. Si
    está en un círculo, basta con tener ya esa cantidad. Comprueba que puedes empezar: para criar ganado, necesitas ganado.

    - **Todo sí:** ve directo a **Primera subvención** y toma **${first_grant, number}**. Úsala este año: el dinero
      que guardes puede reducir tu segunda subvención.
    - **Algún no:** retrocede {steps_back, plural, one {# casilla} other {# casillas}}. No cuentes el cruce. Las señales de alto no te detienen. Haz lo que diga tu nueva
      casilla y mejora tu plan.

#: On: rulebook
rulebook.work.title:
  source: "Phase 3: Implementation"
  text: |-
    Fase 3: Ejecución

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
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
    ## Abre el mercado

    Aquí te detienes en cada vuelta. Desde tu primera visita puedes comerciar **una vez por turno**, en cualquier casilla. Compra y vende cuanto
    quieras, a los precios de los proveedores de tu tablero. Nunca se quedan sin existencias. Las aldeas no comercian entre sí.

    El dinero se puede gastar al instante. **Todo lo demás que compres o produzcas debe esperar a tu próximo turno** para usarse
    o venderse. Así que consigue ahora mano de obra e insumos, antes de llegar a **Realizar actividades**.

    > [trade] **Ejemplo.** Amina tiene ${purse, number}. Vende {traded} de leche a ${milk_price, number} la unidad, y ahora tiene
    > ${purse_full, number}. Compra {traded} de ganado a ${cattle_price, number} la unidad. Le quedan ${purse_left, number}.

    ![](market-example)

    ## Realizar actividades

    Realiza las actividades de tu tablero en cualquier orden, cada una cuantas veces puedas y quieras, o ninguna. Usa solo
    lo que tenías **al empezar este turno**.

    - Encima de la flecha, lo que está en un **cuadrado** vuelve al banco. También la mano de obra y los docentes.
    - Lo que está en un **círculo** [keep] se conserva. Cada ficha sirve una vez por carta en este turno. Así, una misma vaca puede
      criar una vez y también dar leche una vez.

    > [cow] **Ejemplo.** Amina tiene {herd} de ganado y {hands} de mano de obra. Usa «Criar ganado» {breedings, plural, one {# vez} other {# veces}}. Ahora tiene
    > {new_herd} de ganado y {hands_left} de mano de obra. El ganado nuevo no produce hasta que ella vuelva aquí.

    ![](breeding-example)

    Luego **cuenta una vuelta**, aunque no hayas hecho nada. Pon tu marcador de vueltas en el siguiente recuadro de tu tablero de comunidad,
    empezando por año 1, vuelta 1. Un año tiene **{laps_per_year, plural, one {# vuelta} other {# vueltas}}**. Cuando termina, los
    cruces te llevan a la fase 4 tras el primer año, y a la fase 5 tras el segundo.

#: On: rulebook
rulebook.review.title:
  source: "Phase 4: Second year planning"
  text: |-
    Fase 4: Planear el segundo año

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
    **Medir el progreso: línea media.** Vuelve a contar el recurso de tu objetivo y pon tu marcador de línea media. ¿Funciona el plan?

    **Ajustar el plan.** Cambia las actividades y proveedores que quieras de tu tablero por otros que hayas robado. Es
    tu única ocasión de hacerlo.

    **Segunda subvención.** Puedes comerciar antes o después de recibirla. Cuenta tu dinero justo antes de tomarla.

    | Tienes | Tomas |
    |---|---|
    | ${savings_limit, number} o menos | Los ${second_grant, number} completos. |
    | Más de ${savings_limit, number} | Solo lo que te falte para llegar a ${second_grant, number}. Si ya los tienes, nada. |
    | Un objetivo de dinero | Siempre los ${second_grant, number} completos. |

    > [receive-money] **Ejemplo.** El objetivo de Ben es la cosecha, y aún tiene ${unspent, number}. Toma solo
    > ${top_up, number}. Podría haber comprado semillas antes.

    Sigue el camino de regreso a la fase 3 y juega el segundo año igual que el primero.

#: On: rulebook
rulebook.follow.title:
  source: "Phase 5: Follow-up"
  text: |-
    Fase 5: Seguimiento

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in es: one (1), other (the rest). # prints the number, and may be left out.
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
    **Medir el progreso: línea final.** Comercia por última vez, si quieres. Luego cuenta el recurso de tu objetivo, incluido lo
    que acabas de comprar, y pon tu marcador de línea final. Después ya no puedes comerciar.

    **Fin: te retiras.** No hace falta sacar el número exacto. Con dos aldeas, la primera en llegar toma el **premio** de
    su objetivo y sube otro tanto su marcador de línea final. La otra sigue jugando hasta el final.

    ![](bonuses)

    **Tu puntuación es tu línea final menos tu línea base.** Con {aim} o más, la aldea ha llegado a su meta. Gana la mayor
    puntuación. Si hay empate, las aldeas comparten la victoria. Si un marcador se sale de su escala, anota el número en un papel.

    > [histogram] **Ejemplo.** Amina obtiene {example_endline} − {example_baseline} = **{example_score}**. Solo cuenta lo que crece,
    > así que {example_short, plural, =0 {ha llegado a la meta} one {le falta # punto para la meta} other {le faltan # puntos para la meta}}.

    ![](score-example)

    **Opcional: la puntuación DIC.** Compara también los puntos DIC. Quizá la aldea que creció menos escuchó más.

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Consulta rápida

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.reference.text:
  source: |-
    **Roll and move. Do what the space says. Trade, if your market is open.** Always stop at a stop sign. Do not count
    signposts. What you buy or make waits until your next turn, except money.

    ![](quick-reference)
  text: |-
    **Lanza y avanza. Haz lo que diga la casilla. Comercia, si tu mercado está abierto.** Detente siempre en las señales de alto. No cuentes
    los cruces. Lo que compras o produces espera a tu próximo turno, salvo el dinero.

    ![](quick-reference)

#: On: rulebook
rulebook.facilitator.title:
  source: For the trainer
  text: |-
    Para quien dirige el taller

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
    En la historia, quienes juegan son quienes facilitan. Esta página es para la persona que dirige el juego.

    - Imprime un juego por cada mesa de dos o cuatro. Reserva media hora al final para conversar.
    - Explica solo el turno y empieza. Presenta cada fase cuando llegue a ella el primer peón.
    - Pide que se lean todos los eventos en voz alta. Antes de cada decisión, pregunta: «¿Qué harías de verdad?».
    - Haz tú la revisión. Pide ver de dónde sale toda la mano de obra. Aprueba un plan flojo si sus respuestas son ciertas: la
      línea media mostrará el problema.
    - ¿Poco tiempo? Da a cada aldea un objetivo común y sus losetas boca arriba, y empieza en la casilla de línea base.
    - Los precios son inventados y los eventos son relatos. No son consejos de agricultura ni de presupuestos.

    Si alguien se atasca, muéstrale uno de estos planes. Todos pueden llegar a la meta, y hay muchos más.

    ![](sound-plans)

    ## Preguntas para después

    1. ¿Cómo supiste que el objetivo era compartido? ¿De quiénes eran los deseos que quedaron fuera, y qué les dirías?
    2. ¿Qué actividad era tentadora pero inútil? ¿Cómo ayudarías a una aldea a verlo por sí misma?
    3. ¿Qué olvidaste al planear: mano de obra, insumos o un comprador?
    4. ¿Qué te dijo la línea media? ¿Qué cambiaste?
    5. Repasa tus cartas de evento. ¿Cuándo te llevó tiempo escuchar? ¿Valió la pena?
    6. Un objetivo de dinero cuenta la propia subvención. ¿Es eso crecer de verdad? ¿Qué más se le escapa a la puntuación?
    7. En el juego, las cartas las elegiste tú. ¿Quién debe tomar esas decisiones en una aldea real?
    8. ¿Qué mantendrá vivo el proyecto cuando te retires?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Créditos y cambios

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
    El *FCAP Game* (versión 3, diciembre de 2021) es un diseño de **Matthew Stevens**, de Lessons Learned Simulations and
    Training, para **Spark MicroGrants**. **Musoni Claude** dirigió el proyecto, y colaboraron Jessica Roberts y Allen
    Makabayi.

    Esta es una **edición independiente**, que no cuenta con su aval. **El original no indica ninguna licencia.** Sus reglas,
    cifras y nombres les pertenecen. Solo nuestros textos y nuestro diseño se ofrecen bajo CC BY-SA 4.0
    (creativecommons.org/licenses/by-sa/4.0). Un modelo de lenguaje escribió esta edición. No se ha probado en partidas con personas.

    ## En qué se aparta del original

    - El recorrido, las cartas, las losetas, casi todos los precios y la duración son nuestros. También las reuniones semanales, los
      cruces que no se cuentan y lo que dura un año. Cada mazo de eventos está en su propia fase.
    - La puntuación es la línea final menos la línea base. La frase del original dice lo contrario, pero su ejemplo coincide con el nuestro.
    - El mapeo destapa {tiles_turned, plural, one {# loseta} other {# losetas}}, como en las reglas originales. Su consulta rápida dice una.
    - Los proveedores, como las actividades, se pueden cambiar para el segundo año. Con dos objetivos comunes, elige quien juega.
    - Se comercia cualquier cantidad, una vez por turno. Un recurso que se conserva sirve una vez por carta. La segunda subvención nunca es negativa.
    - Nuestros eventos hacen perder un turno, mientras que los del original pueden hacer retroceder. También pierdes un turno si no puedes pagar lo que te piden.
    - Las actividades de un plan deben ser todas distintas. Precisamos quién empieza, los empates, los mazos de eventos vacíos y qué significan las preguntas de la lista de control.
