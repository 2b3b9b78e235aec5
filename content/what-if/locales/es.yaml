#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Neutral Spanish: "tú" for one reader, no "vosotros", and nouns without gender where they read well.
# Names of people and organisations stay, and so does the original's title in the credits.
language: es
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  plan: "(plan)"
  topic: tema
  outcome: desenlace
  gain: ventaja
  price: "(precio)"
  category: categoría
  speaker: "(portavoz)"
  voter: "(votante)"
  first player: "(quien abre la ronda)"
  first player marker: marcador de inicio
  predict: "(predecir)"
  prediction: predicción
  token: ficha
  voting box: urna
  die: dado
  pile: mazo
  speech: discurso
  Voted for: "(Aprobado)"
  Not voted for: Rechazado
  tie: empate
  round: ronda
  score sheet: hoja de puntos
  face down: boca abajo
  facilitator: quien facilita
  EU: UE

#: On: plans (36 pieces), voting-box, score-sheet, rulebook, printing guide
game.title:
  source: What If?
  text: |-
    ¿Y si…?

#: On: rulebook
game.subtitle:
  source: Two plans for Europe. Predict, persuade, vote, and hear what happens next.
  text: |-
    Dos planes para Europa. Predice, convence, vota y descubre qué pasa después.

#: On: rulebook
game.players:
  source: "{min_players} or more"
  text: |-
    {min_players} o más

#: On: rulebook
game.duration:
  source: About {game_minutes} min
  text: |-
    Unos {game_minutes} min

#: On: rulebook
game.credit:
  source: An independent edition of the game by Senfineco Association, Dracon Rules Design Studio and Share Education (iEUElect). CC BY-SA 4.0.
  text: |-
    Edición independiente del juego de Senfineco Association, Dracon Rules Design Studio y Share Education (iEUElect). CC BY-SA 4.0.

#: On: printing guide
game.bring.pencil:
  source: A pencil for the score sheet
  text: |-
    Un lápiz para la hoja de puntos

#: On: printing guide
game.bring.timer:
  source: A timer for the speeches
  text: |-
    Un cronómetro para los discursos

#: On: rulebook, printing guide
game.components.plans.title:
  source: Plans
  text: |-
    Planes

#: On: rulebook
game.components.plans.note:
  source: "{plans_each} in each of {category_count} categories. The back shows the category."
  text: |-
    {plans_each} por categoría, en {category_count, plural, one {# categoría} other {# categorías}}. El reverso indica cuál es.

#: On: plans (open-pay)
plans.open-pay.title:
  source: Open Pay
  text: |-
    Sueldos a la vista

#: On: plans (open-pay)
plans.open-pay.text:
  source: Every job advert shows the pay, and staff can see what their workmates earn.
  text: |-
    Toda oferta de empleo indica el sueldo, y el personal puede ver cuánto ganan sus colegas.

#: On: plans (open-pay)
plans.open-pay.voted_gain:
  source: A cook learns that she is underpaid, and asks for more.
  text: |-
    Una cocinera descubre que cobra de menos y pide más.

#: On: plans (open-pay)
plans.open-pay.voted_price:
  source: Jealous talk spoils the mood in many teams.
  text: |-
    La envidia daña el ambiente en muchos equipos.

#: On: plans (open-pay)
plans.open-pay.not_voted_gain:
  source: What you earn is kept private.
  text: |-
    Lo que ganas sigue siendo privado.

#: On: plans (open-pay)
plans.open-pay.not_voted_price:
  source: Unfair pay stays hidden for years.
  text: |-
    Los sueldos injustos quedan ocultos durante años.

#: On: plans (top-seats)
plans.top-seats.title:
  source: Half the Top Jobs
  text: |-
    Paridad en la cima

#: On: plans (top-seats)
plans.top-seats.text:
  source: Large companies must choose women for half of their top jobs.
  text: |-
    Las grandes empresas deben elegir a mujeres para la mitad de sus altos cargos.

#: On: plans (top-seats)
plans.top-seats.voted_gain:
  source: Girls see more women in charge, and aim higher.
  text: |-
    Las niñas ven a más mujeres al mando y aspiran a más.

#: On: plans (top-seats)
plans.top-seats.voted_price:
  source: "New directors hear: “You are only here for the quota.”"
  text: |-
    Las nuevas directoras oyen: «Solo estás por la cuota».

#: On: plans (top-seats)
plans.top-seats.not_voted_gain:
  source: Firms stay free to choose their own leaders.
  text: |-
    Las empresas eligen con libertad a sus líderes.

#: On: plans (top-seats)
plans.top-seats.not_voted_price:
  source: Skilled women wait years for a chance to lead.
  text: |-
    Mujeres capaces esperan años para poder dirigir.

#: On: plans (baby-leave)
plans.baby-leave.title:
  source: Time for Both Parents
  text: |-
    Tiempo para criar

#: On: plans (baby-leave)
plans.baby-leave.text:
  source: Each parent gets six months of paid baby leave, which only they can use.
  text: |-
    Cada madre y cada padre tiene seis meses de permiso pagado por su bebé, y no puede cederlos.

#: On: plans (baby-leave)
plans.baby-leave.voted_gain:
  source: Fathers and mothers share the care from day one.
  text: |-
    Padres y madres cuidan por igual desde el primer día.

#: On: plans (baby-leave)
plans.baby-leave.voted_price:
  source: A small bakery is short of staff for months.
  text: |-
    Una pequeña panadería pasa meses con poco personal.

#: On: plans (baby-leave)
plans.baby-leave.not_voted_gain:
  source: Couples divide their time as it suits them.
  text: |-
    Cada pareja reparte su tiempo como le conviene.

#: On: plans (baby-leave)
plans.baby-leave.not_voted_price:
  source: Many mothers fall behind at work.
  text: |-
    Muchas madres se quedan atrás en el trabajo.

#: On: plans (no-steps)
plans.no-steps.title:
  source: No More Steps
  text: |-
    Adiós, escalones

#: On: plans (no-steps)
plans.no-steps.text:
  source: All shops, cafés and stations have five years to become easy to use in a wheelchair.
  text: |-
    Tiendas, cafés y estaciones tienen cinco años para ser accesibles en silla de ruedas.

#: On: plans (no-steps)
plans.no-steps.voted_gain:
  source: Disabled people can go wherever their friends go.
  text: |-
    Con discapacidad, puedes ir adonde van tus amigos.

#: On: plans (no-steps)
plans.no-steps.voted_price:
  source: Some old cafés cannot afford a lift, and close.
  text: |-
    Cierran viejos cafés que no pueden pagar un ascensor.

#: On: plans (no-steps)
plans.no-steps.not_voted_gain:
  source: Owners rebuild when they have the money.
  text: |-
    Cada negocio hace las obras cuando tiene dinero.

#: On: plans (no-steps)
plans.no-steps.not_voted_price:
  source: Three steps can leave a customer out in the rain.
  text: |-
    Tres escalones pueden dejar a un cliente bajo la lluvia.

#: On: plans (family-borders)
plans.family-borders.title:
  source: Family Across Borders
  text: |-
    Familia sin fronteras

#: On: plans (family-borders)
plans.family-borders.text:
  source: A parent in one EU country is a parent in all of them. This includes same-sex couples.
  text: |-
    Quien es madre o padre en un país de la UE lo es en todos. También en parejas del mismo sexo.

#: On: plans (family-borders)
plans.family-borders.voted_gain:
  source: No child loses a legal parent by moving abroad.
  text: |-
    Ningún menor pierde a su madre o padre legal al emigrar.

#: On: plans (family-borders)
plans.family-borders.voted_price:
  source: Some voters feel that their values were ignored.
  text: |-
    Hay votantes que sienten ignorados sus valores.

#: On: plans (family-borders)
plans.family-borders.not_voted_gain:
  source: Each country decides its own family law.
  text: |-
    Cada país decide su derecho de familia.

#: On: plans (family-borders)
plans.family-borders.not_voted_price:
  source: Abroad, a hospital may not accept you as the parent.
  text: |-
    Fuera, un hospital puede no reconocerte como madre o padre.

#: On: plans (asylum)
plans.asylum.title:
  source: Sharing Asylum
  text: |-
    Asilo compartido

#: On: plans (asylum)
plans.asylum.text:
  source: All EU countries host people who ask for asylum. Larger and richer ones host more.
  text: |-
    Todos los países de la UE acogen a solicitantes de asilo. Los más grandes y ricos acogen a más.

#: On: plans (asylum)
plans.asylum.voted_gain:
  source: Crowded border camps begin to empty.
  text: |-
    Se van vaciando los campos saturados de la frontera.

#: On: plans (asylum)
plans.asylum.voted_price:
  source: People are sent to places they never chose.
  text: |-
    Se envía a la gente a lugares que nunca eligió.

#: On: plans (asylum)
plans.asylum.not_voted_gain:
  source: Governments keep more control over who comes.
  text: |-
    Los gobiernos conservan más control sobre quién llega.

#: On: plans (asylum)
plans.asylum.not_voted_price:
  source: Families wait for years in a few border towns.
  text: |-
    Las familias esperan años en unos pocos pueblos de frontera.

#: On: plans (petrol-cars)
plans.petrol-cars.title:
  source: The Last Petrol Car
  text: |-
    Adiós a la gasolina

#: On: plans (petrol-cars)
plans.petrol-cars.text:
  source: Five years from now, new petrol and diesel cars may no longer be sold.
  text: |-
    Dentro de cinco años ya no se podrán vender automóviles nuevos de gasolina o diésel.

#: On: plans (petrol-cars)
plans.petrol-cars.voted_gain:
  source: Busy streets get cleaner air and quieter nights.
  text: |-
    Las avenidas ganan aire limpio y noches tranquilas.

#: On: plans (petrol-cars)
plans.petrol-cars.voted_price:
  source: Engine factories cut thousands of jobs.
  text: |-
    Las fábricas de motores recortan miles de empleos.

#: On: plans (petrol-cars)
plans.petrol-cars.not_voted_gain:
  source: Drivers switch when the price is right for them.
  text: |-
    Cada cual hace el cambio cuando el precio le conviene.

#: On: plans (petrol-cars)
plans.petrol-cars.not_voted_price:
  source: Traffic goes on heating the planet for longer.
  text: |-
    El tráfico calienta el planeta durante más tiempo.

#: On: plans (wild-land)
plans.wild-land.title:
  source: Room for the Wild
  text: |-
    Tierra silvestre

#: On: plans (wild-land)
plans.wild-land.text:
  source: A fifth of all land goes back to nature, as forest, wetland or wild grass.
  text: |-
    Una quinta parte de toda la tierra vuelve a la naturaleza como bosque, humedal o pradera.

#: On: plans (wild-land)
plans.wild-land.voted_gain:
  source: Birds return, and wetlands hold back floods.
  text: |-
    Vuelven las aves y los humedales frenan las crecidas.

#: On: plans (wild-land)
plans.wild-land.voted_price:
  source: Farming families lose their old fields.
  text: |-
    Familias campesinas pierden sus tierras de siempre.

#: On: plans (wild-land)
plans.wild-land.not_voted_gain:
  source: Good soil keeps growing our food.
  text: |-
    La buena tierra nos sigue dando de comer.

#: On: plans (wild-land)
plans.wild-land.not_voted_price:
  source: There are fewer bees each summer.
  text: |-
    Cada verano hay menos abejas.

#: On: plans (own-cup)
plans.own-cup.title:
  source: Return Your Cup
  text: |-
    Devuelve tu vaso

#: On: plans (own-cup)
plans.own-cup.text:
  source: Throwaway cups and boxes are banned. Takeaway food comes in dishes that you return.
  text: |-
    Se prohíben los vasos y cajas desechables. La comida para llevar va en envases retornables.

#: On: plans (own-cup)
plans.own-cup.voted_gain:
  source: Parks and beaches have far less litter.
  text: |-
    Hay mucha menos basura en parques y playas.

#: On: plans (own-cup)
plans.own-cup.voted_price:
  source: Snack bars pay for washing up, so lunch costs more.
  text: |-
    Los locales pagan el lavado, y comer sale más caro.

#: On: plans (own-cup)
plans.own-cup.not_voted_gain:
  source: Takeaway meals stay quick and simple.
  text: |-
    Pedir para llevar sigue siendo rápido y sencillo.

#: On: plans (own-cup)
plans.own-cup.not_voted_price:
  source: Bins overflow every weekend.
  text: |-
    La basura se desborda cada fin de semana.

#: On: plans (cages)
plans.cages.title:
  source: Open the Cages
  text: |-
    Jaulas abiertas

#: On: plans (cages)
plans.cages.text:
  source: Farms may no longer keep hens, pigs or rabbits in cages.
  text: |-
    Las granjas ya no pueden tener gallinas, cerdos ni conejos en jaulas.

#: On: plans (cages)
plans.cages.voted_gain:
  source: Millions of animals can walk, dig and stretch.
  text: |-
    Millones de animales pueden andar, escarbar y estirarse.

#: On: plans (cages)
plans.cages.voted_price:
  source: Eggs and meat get too expensive for some families.
  text: |-
    Hay familias que ya no pueden pagar huevos ni carne.

#: On: plans (cages)
plans.cages.not_voted_gain:
  source: Farmers avoid big loans for new barns.
  text: |-
    Las granjas no se endeudan para hacer corrales nuevos.

#: On: plans (cages)
plans.cages.not_voted_price:
  source: A hen may spend her whole life behind wire.
  text: |-
    Una gallina puede pasar toda su vida entre rejas.

#: On: plans (short-flights)
plans.short-flights.title:
  source: Trains Before Planes
  text: |-
    Mejor en tren

#: On: plans (short-flights)
plans.short-flights.text:
  source: If a train can make the trip in four hours, planes may not fly that route.
  text: |-
    Si un tren puede hacer el viaje en cuatro horas, los aviones no pueden cubrir esa ruta.

#: On: plans (short-flights)
plans.short-flights.voted_gain:
  source: Less fuel is burned, and railways win new customers.
  text: |-
    Se quema menos combustible y el tren gana clientes.

#: On: plans (short-flights)
plans.short-flights.voted_price:
  source: Small airports shut, and their staff need other work.
  text: |-
    Cierran aeropuertos pequeños y su personal busca empleo.

#: On: plans (short-flights)
plans.short-flights.not_voted_gain:
  source: Competition holds ticket prices down.
  text: |-
    La competencia mantiene bajas las tarifas.

#: On: plans (short-flights)
plans.short-flights.not_voted_price:
  source: Homes near runways get no rest from the noise.
  text: |-
    Junto a las pistas, el ruido no da tregua a los hogares.

#: On: plans (repair)
plans.repair.title:
  source: Built to Last
  text: |-
    Hecho para durar

#: On: plans (repair)
plans.repair.text:
  source: Makers must repair phones, fridges and washing machines free of charge for ten years.
  text: |-
    Los fabricantes deben reparar gratis teléfonos, refrigeradores y lavadoras durante diez años.

#: On: plans (repair)
plans.repair.voted_gain:
  source: Repair shops open, and less is thrown away.
  text: |-
    Abren talleres de reparación y se desecha menos.

#: On: plans (repair)
plans.repair.voted_price:
  source: The cheapest models are no longer sold.
  text: |-
    Dejan de venderse los modelos más baratos.

#: On: plans (repair)
plans.repair.not_voted_gain:
  source: New machines stay cheap to buy.
  text: |-
    Los aparatos nuevos siguen siendo baratos.

#: On: plans (repair)
plans.repair.not_voted_price:
  source: One broken part sends a whole machine to the dump.
  text: |-
    Por una pieza rota, todo el aparato va a la basura.

#: On: plans (ai-licence)
plans.ai-licence.title:
  source: A Licence for AI
  text: |-
    Licencia para la IA

#: On: plans (ai-licence)
plans.ai-licence.text:
  source: Any artificial intelligence tool has to pass a public safety test before it goes on sale.
  text: |-
    Toda herramienta de inteligencia artificial debe superar un examen público de seguridad antes de venderse.

#: On: plans (ai-licence)
plans.ai-licence.voted_gain:
  source: Unfair hiring software is stopped in time.
  text: |-
    Se frena a tiempo una IA que discrimina al contratar.

#: On: plans (ai-licence)
plans.ai-licence.voted_price:
  source: Tired of waiting, young inventors move abroad.
  text: |-
    Jóvenes inventores se cansan de esperar y emigran.

#: On: plans (ai-licence)
plans.ai-licence.not_voted_gain:
  source: Useful tools reach doctors and teachers fast.
  text: |-
    Médicos y docentes reciben pronto herramientas útiles.

#: On: plans (ai-licence)
plans.ai-licence.not_voted_price:
  source: We find the faults only after someone is hurt.
  text: |-
    Solo vemos los errores cuando ya han dañado a alguien.

#: On: plans (social-media)
plans.social-media.title:
  source: Social Media from 16
  text: |-
    Redes desde los 16

#: On: plans (social-media)
plans.social-media.text:
  source: Nobody under 16 may have a social media account. Apps check the age of all users.
  text: |-
    Nadie menor de 16 años puede tener cuenta en redes sociales. Las apps comprueban la edad de todo el mundo.

#: On: plans (social-media)
plans.social-media.voted_gain:
  source: Children sleep longer and meet up more.
  text: |-
    Niñas y niños duermen más y se juntan más.

#: On: plans (social-media)
plans.social-media.voted_price:
  source: Lonely teenagers lose their online friends.
  text: |-
    Adolescentes solitarios pierden a sus amigos en línea.

#: On: plans (social-media)
plans.social-media.not_voted_gain:
  source: You can join a chat without showing your ID.
  text: |-
    Puedes entrar en un chat sin identificarte.

#: On: plans (social-media)
plans.social-media.not_voted_price:
  source: Endless videos take the place of homework.
  text: |-
    Los videos sin fin quitan tiempo a las tareas escolares.

#: On: plans (messages)
plans.messages.title:
  source: Scanning Your Chats
  text: |-
    Chats bajo la lupa

#: On: plans (messages)
plans.messages.text:
  source: Software searches all private messages for signs of child abuse, and alerts the police.
  text: |-
    Un programa busca indicios de abuso infantil en todos los mensajes privados y avisa a la policía.

#: On: plans (messages)
plans.messages.voted_gain:
  source: Some children in danger are found sooner.
  text: |-
    Se localiza antes a algunos menores en peligro.

#: On: plans (messages)
plans.messages.voted_price:
  source: Strangers see innocent family photos by mistake.
  text: |-
    Unos desconocidos ven por error simples fotos familiares.

#: On: plans (messages)
plans.messages.not_voted_gain:
  source: What you tell a friend stays between you.
  text: |-
    Lo que le cuentas a una amiga no sale de ahí.

#: On: plans (messages)
plans.messages.not_voted_price:
  source: More abuse stays hidden from the police.
  text: |-
    Más abusos quedan ocultos a la policía.

#: On: plans (digital-euro)
plans.digital-euro.title:
  source: A Public Payment App
  text: |-
    App pública de pagos

#: On: plans (digital-euro)
plans.digital-euro.text:
  source: Everyone can pay with digital money from the central bank, with no card company in between.
  text: |-
    Cualquiera puede pagar con dinero digital del banco central, sin empresas de tarjetas de por medio.

#: On: plans (digital-euro)
plans.digital-euro.voted_gain:
  source: Market stalls save on fees with every sale.
  text: |-
    Los puestos del mercado ahorran comisiones al vender.

#: On: plans (digital-euro)
plans.digital-euro.voted_price:
  source: People worry that the state can watch their shopping.
  text: |-
    La gente teme que el Estado vigile sus compras.

#: On: plans (digital-euro)
plans.digital-euro.not_voted_gain:
  source: No tax money goes on a huge computer project.
  text: |-
    El Estado se ahorra un enorme proyecto informático.

#: On: plans (digital-euro)
plans.digital-euro.not_voted_price:
  source: A few firms decide the fees for us all.
  text: |-
    Unas pocas empresas nos fijan las comisiones.

#: On: plans (platforms)
plans.platforms.title:
  source: Gone in an Hour
  text: |-
    Borrado en una hora

#: On: plans (platforms)
plans.platforms.text:
  source: Websites are fined if an illegal post is still online one hour after it is reported.
  text: |-
    Se multa a los sitios web si una publicación ilegal sigue en línea una hora después de ser denunciada.

#: On: plans (platforms)
plans.platforms.voted_gain:
  source: Threats and scams disappear before they spread.
  text: |-
    Amenazas y estafas se borran antes de propagarse.

#: On: plans (platforms)
plans.platforms.voted_price:
  source: To avoid fines, sites delete harmless posts too.
  text: |-
    Por miedo a multas, se borra también lo inofensivo.

#: On: plans (platforms)
plans.platforms.not_voted_gain:
  source: Small forums survive without a team of lawyers.
  text: |-
    Los foros pequeños sobreviven sin un equipo de abogados.

#: On: plans (platforms)
plans.platforms.not_voted_price:
  source: Victims wait weeks for an answer.
  text: |-
    Las víctimas esperan semanas una respuesta.

#: On: plans (news-labels)
plans.news-labels.title:
  source: Warnings on the News
  text: |-
    Noticias con aviso

#: On: plans (news-labels)
plans.news-labels.text:
  source: Independent fact checkers put a red label on news sites that often print false stories.
  text: |-
    Verificadores independientes ponen una etiqueta roja a los medios digitales que suelen publicar noticias falsas.

#: On: plans (news-labels)
plans.news-labels.voted_gain:
  source: Readers think twice before sharing a rumour.
  text: |-
    La gente piensa dos veces antes de difundir un rumor.

#: On: plans (news-labels)
plans.news-labels.voted_price:
  source: One wrong label ruins an honest local paper.
  text: |-
    Una etiqueta errónea hunde a un diario local honesto.

#: On: plans (news-labels)
plans.news-labels.not_voted_gain:
  source: No office gets to say which news is true.
  text: |-
    Ninguna oficina dicta qué noticias son ciertas.

#: On: plans (news-labels)
plans.news-labels.not_voted_price:
  source: A lie reaches millions the night before an election.
  text: |-
    Una mentira llega a millones la noche antes de votar.

#: On: plans (minimum-wage)
plans.minimum-wage.title:
  source: A Wage to Live On
  text: |-
    Un sueldo para vivir

#: On: plans (minimum-wage)
plans.minimum-wage.text:
  source: The EU sets a minimum wage for each country, high enough to cover rent, food and heating.
  text: |-
    La UE fija para cada país un salario mínimo que alcance para alquiler, comida y calefacción.

#: On: plans (minimum-wage)
plans.minimum-wage.voted_gain:
  source: Cleaners can give up their second job.
  text: |-
    El personal de limpieza puede dejar su segundo empleo.

#: On: plans (minimum-wage)
plans.minimum-wage.voted_price:
  source: Shops raise prices and hire fewer people.
  text: |-
    Las tiendas suben precios y contratan menos.

#: On: plans (minimum-wage)
plans.minimum-wage.not_voted_gain:
  source: Unions and employers agree on pay themselves.
  text: |-
    Sindicatos y empresas pactan los sueldos por su cuenta.

#: On: plans (minimum-wage)
plans.minimum-wage.not_voted_price:
  source: Some people work all week and are still poor.
  text: |-
    Hay quien trabaja toda la semana y sigue siendo pobre.

#: On: plans (interns)
plans.interns.title:
  source: Pay the Interns
  text: |-
    Prácticas pagadas

#: On: plans (interns)
plans.interns.text:
  source: Unpaid internships end. A trainee earns money from the first day.
  text: |-
    Se acaban las prácticas sin sueldo. Quien aprende cobra desde el primer día.

#: On: plans (interns)
plans.interns.voted_gain:
  source: You no longer need rich parents to get a start.
  text: |-
    Ya no necesitas una familia rica para empezar.

#: On: plans (interns)
plans.interns.voted_price:
  source: Charities and theatres take on fewer beginners.
  text: |-
    Las ONG y los teatros aceptan a menos principiantes.

#: On: plans (interns)
plans.interns.not_voted_gain:
  source: There are plenty of places to try out a career.
  text: |-
    Hay muchos lugares donde probar una profesión.

#: On: plans (interns)
plans.interns.not_voted_price:
  source: Unpaid trainees replace paid staff.
  text: |-
    Aprendices sin sueldo sustituyen al personal pagado.

#: On: plans (riders)
plans.riders.title:
  source: Contracts for Riders
  text: |-
    Reparto con contrato

#: On: plans (riders)
plans.riders.text:
  source: Delivery and taxi apps must employ their workers, with sick pay and holidays.
  text: |-
    Las apps de reparto y de taxi deben contratar a su personal, y pagarle vacaciones y días de enfermedad.

#: On: plans (riders)
plans.riders.voted_gain:
  source: A broken leg no longer means an empty fridge.
  text: |-
    Una pierna rota ya no deja la despensa vacía.

#: On: plans (riders)
plans.riders.voted_price:
  source: Fixed hours make the job hard for students.
  text: |-
    El horario fijo complica el trabajo a quienes estudian.

#: On: plans (riders)
plans.riders.not_voted_gain:
  source: Anyone can log on and earn when they like.
  text: |-
    Cualquiera se conecta y gana dinero cuando quiere.

#: On: plans (riders)
plans.riders.not_voted_price:
  source: Riders earn nothing while they wait for orders.
  text: |-
    Quien reparte no gana nada mientras espera pedidos.

#: On: plans (four-days)
plans.four-days.title:
  source: The Four-Day Week
  text: |-
    Semana de cuatro días

#: On: plans (four-days)
plans.four-days.text:
  source: Full-time work becomes four days a week, with no cut in pay.
  text: |-
    La jornada completa pasa a ser de cuatro días por semana, sin bajar el sueldo.

#: On: plans (four-days)
plans.four-days.voted_gain:
  source: There is time for family, sport and rest.
  text: |-
    Hay tiempo para la familia, el deporte y el descanso.

#: On: plans (four-days)
plans.four-days.voted_price:
  source: Clinics run short of nurses, and queues grow.
  text: |-
    Falta personal de enfermería y crecen las esperas.

#: On: plans (four-days)
plans.four-days.not_voted_gain:
  source: Businesses can serve their customers all week.
  text: |-
    Los negocios pueden atender toda la semana.

#: On: plans (four-days)
plans.four-days.not_voted_price:
  source: Tired staff get ill more often.
  text: |-
    El personal cansado se enferma más a menudo.

#: On: plans (basic-income)
plans.basic-income.title:
  source: Money for Everyone
  text: |-
    Renta universal

#: On: plans (basic-income)
plans.basic-income.text:
  source: Every adult receives a basic monthly income, with or without a job.
  text: |-
    Toda persona adulta recibe un ingreso básico mensual, tenga empleo o no.

#: On: plans (basic-income)
plans.basic-income.voted_gain:
  source: People dare to study again or start a business.
  text: |-
    La gente se atreve a volver a estudiar o a emprender.

#: On: plans (basic-income)
plans.basic-income.voted_price:
  source: Taxes rise a lot to pay for it.
  text: |-
    Los impuestos suben mucho para pagarlo.

#: On: plans (basic-income)
plans.basic-income.not_voted_gain:
  source: Public help is saved for those in most need.
  text: |-
    La ayuda pública se reserva a quien más la necesita.

#: On: plans (basic-income)
plans.basic-income.not_voted_price:
  source: Confusing forms stop many from asking for support.
  text: |-
    Mucha gente no pide ayuda por lo confuso del papeleo.

#: On: plans (joint-loan)
plans.joint-loan.title:
  source: Borrowing Together
  text: |-
    Deuda en común

#: On: plans (joint-loan)
plans.joint-loan.text:
  source: EU countries take out one giant loan to build railways, power lines and laboratories.
  text: |-
    Los países de la UE piden un único préstamo gigante para construir vías de tren, redes eléctricas y laboratorios.

#: On: plans (joint-loan)
plans.joint-loan.voted_gain:
  source: Poorer regions get projects they could never fund alone.
  text: |-
    Las regiones pobres logran obras fuera de su alcance.

#: On: plans (joint-loan)
plans.joint-loan.voted_price:
  source: Today’s children will be paying it back for decades.
  text: |-
    Los niños de hoy lo pagarán durante décadas.

#: On: plans (joint-loan)
plans.joint-loan.not_voted_gain:
  source: No country has to pay a neighbour’s debts.
  text: |-
    Ningún país tiene que pagar las deudas del vecino.

#: On: plans (joint-loan)
plans.joint-loan.not_voted_price:
  source: Old bridges and cables wait another ten years.
  text: |-
    Puentes y cables viejos esperan otros diez años.

#: On: plans (rail-pass)
plans.rail-pass.title:
  source: A Ticket at 18
  text: |-
    Un viaje a los 18

#: On: plans (rail-pass)
plans.rail-pass.text:
  source: On your 18th birthday, you get a month of free train travel across Europe.
  text: |-
    Al cumplir 18 años, recibes un mes de viajes gratis en tren por Europa.

#: On: plans (rail-pass)
plans.rail-pass.voted_gain:
  source: Teenagers who never left home make friends abroad.
  text: |-
    Jóvenes que nunca viajaron hacen amistades fuera.

#: On: plans (rail-pass)
plans.rail-pass.voted_price:
  source: Summer trains are too full for daily travellers.
  text: |-
    En verano no cabe en el tren quien lo usa a diario.

#: On: plans (rail-pass)
plans.rail-pass.not_voted_gain:
  source: The money can go to local buses instead.
  text: |-
    El dinero puede ir a los autobuses locales.

#: On: plans (rail-pass)
plans.rail-pass.not_voted_price:
  source: Seeing Europe depends on what your family earns.
  text: |-
    Conocer Europa depende de lo que gane tu familia.

#: On: plans (eu-lessons)
plans.eu-lessons.title:
  source: Europe at School
  text: |-
    Europa en la escuela

#: On: plans (eu-lessons)
plans.eu-lessons.text:
  source: All schools teach one hour a week about how the EU works.
  text: |-
    Todas las escuelas dedican una hora semanal a cómo funciona la UE.

#: On: plans (eu-lessons)
plans.eu-lessons.voted_gain:
  source: First-time voters know who decides what.
  text: |-
    Quien vota por primera vez sabe quién decide qué.

#: On: plans (eu-lessons)
plans.eu-lessons.voted_price:
  source: Critics call the lessons advertising for the EU.
  text: |-
    Hay quien ve en las clases propaganda de la UE.

#: On: plans (eu-lessons)
plans.eu-lessons.not_voted_gain:
  source: Teachers have more freedom to plan the week.
  text: |-
    El profesorado organiza la semana con más libertad.

#: On: plans (eu-lessons)
plans.eu-lessons.not_voted_price:
  source: Myths about the EU are easy to believe.
  text: |-
    Es fácil creerse los mitos sobre la UE.

#: On: plans (exchange)
plans.exchange.title:
  source: Study Anywhere
  text: |-
    Estudia donde quieras

#: On: plans (exchange)
plans.exchange.text:
  source: The EU pays for student exchanges with any country in the world.
  text: |-
    La UE paga intercambios de estudiantes con cualquier país del mundo.

#: On: plans (exchange)
plans.exchange.voted_gain:
  source: Graduates bring home new languages and ideas.
  text: |-
    Los titulados vuelven con nuevos idiomas e ideas.

#: On: plans (exchange)
plans.exchange.voted_price:
  source: Long trips cost more, so fewer students can go.
  text: |-
    Ir lejos cuesta más, así que viajan menos estudiantes.

#: On: plans (exchange)
plans.exchange.not_voted_gain:
  source: More students can study in a nearby country.
  text: |-
    Más jóvenes pueden estudiar en un país cercano.

#: On: plans (exchange)
plans.exchange.not_voted_price:
  source: Talented students from far away do not come.
  text: |-
    No llegan estudiantes con talento de países lejanos.

#: On: plans (youth-test)
plans.youth-test.title:
  source: The Youth Test
  text: |-
    El filtro joven

#: On: plans (youth-test)
plans.youth-test.text:
  source: Before any law is passed, a panel of people under 25 checks what it means for their future.
  text: |-
    Antes de aprobar cualquier ley, un panel de menores de 25 años revisa cómo afecta a su futuro.

#: On: plans (youth-test)
plans.youth-test.voted_gain:
  source: Ministers have to think thirty years ahead.
  text: |-
    El gobierno tiene que pensar a treinta años vista.

#: On: plans (youth-test)
plans.youth-test.voted_price:
  source: Urgent laws arrive months late.
  text: |-
    Las leyes urgentes llegan con meses de retraso.

#: On: plans (youth-test)
plans.youth-test.not_voted_gain:
  source: No age group gets special power.
  text: |-
    Ningún grupo de edad tiene un poder especial.

#: On: plans (youth-test)
plans.youth-test.not_voted_price:
  source: Young people live with laws they did not choose.
  text: |-
    La juventud vive con leyes que no eligió.

#: On: plans (sex-education)
plans.sex-education.title:
  source: Sex Education
  text: |-
    Educación sexual

#: On: plans (sex-education)
plans.sex-education.text:
  source: Classes on sex, consent and relationships are required in every secondary school.
  text: |-
    Toda escuela secundaria debe dar clases sobre sexo, consentimiento y relaciones.

#: On: plans (sex-education)
plans.sex-education.voted_gain:
  source: Pupils learn how to stay safe and how to say no.
  text: |-
    El alumnado aprende a cuidarse y a decir que no.

#: On: plans (sex-education)
plans.sex-education.voted_price:
  source: Some parents feel pushed aside, and protest.
  text: |-
    Algunas familias se sienten desplazadas y protestan.

#: On: plans (sex-education)
plans.sex-education.not_voted_gain:
  source: Families choose when and how to have that talk.
  text: |-
    Cada familia elige cuándo y cómo hablar del tema.

#: On: plans (sex-education)
plans.sex-education.not_voted_price:
  source: Many teenagers get their answers from the internet.
  text: |-
    Muchos adolescentes buscan respuestas en internet.

#: On: plans (any-doctor)
plans.any-doctor.title:
  source: Any Doctor, Anywhere
  text: |-
    Salud sin fronteras

#: On: plans (any-doctor)
plans.any-doctor.text:
  source: Patients may choose a hospital in any EU country, and pay nothing there.
  text: |-
    Cada paciente puede elegir hospital en cualquier país de la UE, sin pagar nada allí.

#: On: plans (any-doctor)
plans.any-doctor.voted_gain:
  source: A child with a rare illness sees the best expert.
  text: |-
    Una niña con una enfermedad rara va al mejor experto.

#: On: plans (any-doctor)
plans.any-doctor.voted_price:
  source: Local people wait longer at the famous clinics.
  text: |-
    En las clínicas famosas, la gente del lugar espera más.

#: On: plans (any-doctor)
plans.any-doctor.not_voted_gain:
  source: Health budgets are spent on hospitals at home.
  text: |-
    El presupuesto de salud va a los hospitales del país.

#: On: plans (any-doctor)
plans.any-doctor.not_voted_price:
  source: Where you live decides how good your care is.
  text: |-
    La calidad de tu atención depende de dónde vivas.

#: On: plans (vote-16)
plans.vote-16.title:
  source: Voting at 16
  text: |-
    Votar a los 16

#: On: plans (vote-16)
plans.vote-16.text:
  source: From their 16th birthday, citizens may vote in every election in the EU.
  text: |-
    Desde los 16 años, la ciudadanía puede votar en todas las elecciones dentro de la UE.

#: On: plans (vote-16)
plans.vote-16.voted_gain:
  source: Politicians start to listen to school pupils.
  text: |-
    La clase política empieza a escuchar al alumnado.

#: On: plans (vote-16)
plans.vote-16.voted_price:
  source: Party campaigns move into the classroom.
  text: |-
    Las campañas de los partidos entran en las aulas.

#: On: plans (vote-16)
plans.vote-16.not_voted_gain:
  source: Teenagers have longer to form their own views.
  text: |-
    Hay más tiempo para formarse una opinión propia.

#: On: plans (vote-16)
plans.vote-16.not_voted_price:
  source: A worker of 16 may pay tax but have no vote.
  text: |-
    A los 16 puedes pagar impuestos, pero no votar.

#: On: plans (eu-lists)
plans.eu-lists.title:
  source: One List for Europe
  text: |-
    Una lista para Europa

#: On: plans (eu-lists)
plans.eu-lists.text:
  source: Voters get a second vote, for candidates who run in all EU countries at once.
  text: |-
    Cada votante tiene un segundo voto, para candidaturas que se presentan en todos los países de la UE a la vez.

#: On: plans (eu-lists)
plans.eu-lists.voted_gain:
  source: Lisbon and Tallinn follow the same debate.
  text: |-
    Lisboa y Tallin siguen el mismo debate.

#: On: plans (eu-lists)
plans.eu-lists.voted_price:
  source: Winners live far away and may not speak your language.
  text: |-
    Quien gana vive lejos y quizá no hable tu idioma.

#: On: plans (eu-lists)
plans.eu-lists.not_voted_gain:
  source: Your representative knows your region well.
  text: |-
    Tu representante conoce bien tu región.

#: On: plans (eu-lists)
plans.eu-lists.not_voted_price:
  source: European elections are mostly about national politics.
  text: |-
    En las elecciones europeas domina la política nacional.

#: On: plans (veto)
plans.veto.title:
  source: No More Vetoes
  text: |-
    No más vetos

#: On: plans (veto)
plans.veto.text:
  source: A single country can no longer block an EU decision. A large majority is enough.
  text: |-
    Un solo país ya no puede bloquear una decisión de la UE. Basta con una amplia mayoría.

#: On: plans (veto)
plans.veto.voted_gain:
  source: In a crisis, Europe acts within days.
  text: |-
    En una crisis, Europa actúa en cuestión de días.

#: On: plans (veto)
plans.veto.voted_price:
  source: Your country must follow rules that it voted against.
  text: |-
    Tu país debe cumplir normas contra las que votó.

#: On: plans (veto)
plans.veto.not_voted_gain:
  source: Even the smallest state has to be heard.
  text: |-
    Hay que escuchar hasta al Estado más pequeño.

#: On: plans (veto)
plans.veto.not_voted_price:
  source: One leader can make all the others wait.
  text: |-
    Un solo líder puede hacer esperar a todos los demás.

#: On: plans (referendum)
plans.referendum.title:
  source: Ask the People
  text: |-
    Que decida la gente

#: On: plans (referendum)
plans.referendum.text:
  source: Five million signatures start an EU-wide referendum, and its result becomes law.
  text: |-
    Cinco millones de firmas convocan un referéndum en toda la UE, y su resultado se convierte en ley.

#: On: plans (referendum)
plans.referendum.voted_gain:
  source: Citizens force action on a problem that leaders ignored.
  text: |-
    La gente obliga a sus líderes a tratar un problema ignorado.

#: On: plans (referendum)
plans.referendum.voted_price:
  source: Angry campaigns divide friends and families.
  text: |-
    Campañas agresivas dividen a amistades y familias.

#: On: plans (referendum)
plans.referendum.not_voted_gain:
  source: Hard questions get time for compromise.
  text: |-
    Hay tiempo para negociar los temas difíciles.

#: On: plans (referendum)
plans.referendum.not_voted_price:
  source: Leaders can ignore millions of signatures.
  text: |-
    Quien gobierna puede ignorar millones de firmas.

#: On: plans (army)
plans.army.title:
  source: One Army
  text: |-
    Un solo ejército

#: On: plans (army)
plans.army.text:
  source: National armies join into a single European force, under one command.
  text: |-
    Los ejércitos nacionales se unen en una sola fuerza europea, bajo un mando único.

#: On: plans (army)
plans.army.voted_gain:
  source: Shared equipment buys more defence for the money.
  text: |-
    Compartir material da más defensa por el mismo dinero.

#: On: plans (army)
plans.army.voted_price:
  source: Neutral countries may be drawn into a war.
  text: |-
    Un país neutral puede acabar en una guerra.

#: On: plans (army)
plans.army.not_voted_gain:
  source: Each nation decides where its soldiers go.
  text: |-
    Cada nación decide adónde van sus soldados.

#: On: plans (army)
plans.army.not_voted_price:
  source: Radios and spare parts do not match in an emergency.
  text: |-
    En una emergencia, radios y repuestos son incompatibles.

#: On: plans (president)
plans.president.title:
  source: Elect the President
  text: |-
    Elige la presidencia

#: On: plans (president)
plans.president.text:
  source: Citizens choose the head of the European Commission in a direct election.
  text: |-
    La ciudadanía elige por voto directo a quien preside la Comisión Europea.

#: On: plans (president)
plans.president.voted_gain:
  source: If you dislike the leader, you can vote for change.
  text: |-
    Si no te gusta quien manda, puedes votar por un cambio.

#: On: plans (president)
plans.president.voted_price:
  source: Candidates care only about the big countries.
  text: |-
    Las candidaturas solo atienden a los países grandes.

#: On: plans (president)
plans.president.not_voted_gain:
  source: Governments pick someone they can work with.
  text: |-
    Los gobiernos eligen a alguien con quien pueden trabajar.

#: On: plans (president)
plans.president.not_voted_price:
  source: The choice is made in private talks.
  text: |-
    La decisión se toma a puerta cerrada.

#: On: rulebook, printing guide
game.components.voting-tokens.title:
  source: Voting tokens
  text: |-
    Fichas de voto

#: On: rulebook
game.components.voting-tokens.note:
  source: A green, a blue and a black one for each player.
  text: |-
    Una verde, una azul y una negra por persona.

#: On: rulebook
choices.green.title:
  source: Green
  text: |-
    Verde

#: On: voting-box, rulebook
choices.green.text:
  source: The first player’s plan
  text: |-
    El plan de quien abre la ronda

#: On: rulebook
choices.blue.title:
  source: Blue
  text: |-
    Azul

#: On: voting-box, rulebook
choices.blue.text:
  source: The other speaker’s plan
  text: |-
    El plan rival

#: On: rulebook
choices.black.title:
  source: Black
  text: |-
    Negro

#: On: voting-box, rulebook
choices.black.text:
  source: No preference
  text: |-
    Sin preferencia

#: On: rulebook, printing guide
game.components.prediction-tokens.title:
  source: Prediction tokens
  text: |-
    Fichas de predicción

#: On: rulebook
game.components.prediction-tokens.note:
  source: A green and a blue one for each player. The back is black, with a question mark.
  text: |-
    Una verde y una azul por persona. El reverso es negro, con un signo de interrogación.

#: On: rulebook, printing guide
game.components.first-player.title:
  source: First player marker
  text: |-
    Marcador de inicio

#: On: rulebook
game.components.first-player.note:
  source: Its back lists the steps of a round.
  text: |-
    Lleva detrás los pasos de una ronda.

#: Not printed with today's settings
game.components.first-player.replace_with:
  source: Any object that is easy to pass on
  text: |-
    Cualquier objeto fácil de pasar

#: On: rulebook, printing guide
game.components.voting-box.title:
  source: Voting box
  text: |-
    Urna

#: On: rulebook
game.components.voting-box.note:
  source: Leave the lid unglued. It opens for the count.
  text: |-
    No pegues la tapa. Se abre para el recuento.

#: On: rulebook, printing guide
game.components.die.title:
  source: Category die
  text: |-
    Dado de categorías

#: On: rulebook
game.components.die.note:
  source: Any ordinary die works too.
  text: |-
    También sirve un dado normal.

#: Not printed with today's settings
game.components.die.replace_with:
  source: An ordinary die
  text: |-
    Un dado normal

#: On: plans (6 pieces)
categories.equality.title:
  source: Equality and Inclusion
  text: |-
    Igualdad e inclusión

#: On: plans (6 pieces)
categories.climate.title:
  source: Climate and Nature
  text: |-
    Clima y naturaleza

#: On: plans (6 pieces)
categories.digital.title:
  source: Digital Life
  text: |-
    Vida digital

#: On: plans (6 pieces)
categories.work.title:
  source: Work and Money
  text: |-
    Trabajo y dinero

#: On: plans (6 pieces)
categories.youth.title:
  source: Youth and Health
  text: |-
    Juventud y salud

#: On: plans (6 pieces)
categories.democracy.title:
  source: Democracy and Security
  text: |-
    Democracia y seguridad

#: On: score-sheet, rulebook, printing guide
game.components.score-sheet.title:
  source: Score sheet
  text: |-
    Hoja de puntos

#: On: rulebook
game.components.score-sheet.note:
  source: For {players} players and {players} rounds. Print it again for each game.
  text: |-
    Para {players} personas y {players} rondas. Imprime una para cada partida.

#: On: first-player, rulebook
steps.roll.title:
  source: Roll and draw
  text: |-
    Lanzar y robar

#: On: rulebook
steps.roll.text:
  source: The first player draws two plans of the category rolled. Their left neighbour picks one.
  text: |-
    Quien abre roba dos planes de la categoría del dado. La persona a su izquierda elige uno.

#: On: first-player, rulebook
steps.announce.title:
  source: Read the topics
  text: |-
    Leer los temas

#: On: rulebook
steps.announce.text:
  source: "[green] Green reads first, then [blue] blue. The outcomes stay secret."
  text: |-
    Primero se lee el plan [green] verde; luego, el [blue] azul. Los desenlaces son secretos.

#: On: first-player, rulebook
steps.predict.title:
  source: Predict
  text: |-
    Predecir

#: On: rulebook
steps.predict.text:
  source: Which plan will win? Each voter lays a prediction token face down.
  text: |-
    ¿Qué plan ganará? Cada votante pone boca abajo una ficha de predicción.

#: On: first-player, rulebook
steps.speak.title:
  source: Speak
  text: |-
    Hablar

#: On: rulebook
steps.speak.text:
  source: "[green] Green argues, then [blue] blue, for up to {speech_seconds} seconds each."
  text: |-
    Se defiende el plan [green] verde y luego el [blue] azul, hasta {speech_seconds} segundos cada uno.

#: On: first-player, rulebook
steps.vote.title:
  source: Vote
  text: |-
    Votar

#: On: rulebook
steps.vote.text:
  source: Each voter drops one voting token into the box. Speakers do not vote.
  text: |-
    Cada votante mete una ficha de voto en la urna. Quien es portavoz no vota.

#: On: first-player, rulebook
steps.count.title:
  source: Count and score
  text: |-
    Contar y puntuar

#: On: rulebook
steps.count.text:
  source: The winner reads [voted] **Voted for**, the loser [not-voted] **Not voted for**. Pass the marker left.
  text: |-
    Quien gana lee [voted] **Aprobado**; quien pierde, [not-voted] **Rechazado**. El marcador pasa a la izquierda.

#: On: plans (36 pieces), rulebook
labels.voted:
  source: Voted for
  text: |-
    Aprobado

#: On: plans (36 pieces), rulebook
labels.not_voted:
  source: Not voted for
  text: |-
    Rechazado

#: On: plans (36 pieces)
labels.plan_number:
  source: "{category}.{number}"
  same: yes
  text: |-
    {category}.{number}

#: On: voting-tokens (green, blue, black)
labels.vote:
  source: Vote
  text: |-
    Voto

#: On: prediction-tokens (green, blue)
labels.predict:
  source: Predict
  text: |-
    Predicción

#: On: first-player
labels.first_player:
  source: First player
  text: |-
    Abre la ronda

#: On: first-player
labels.speaks_green:
  source: Speaks for green
  text: |-
    Portavoz verde

#: On: voting-box
labels.box_rule:
  source: One token each, in secret
  text: |-
    Una ficha por votante, en secreto

#: On: voting-box
labels.box_open:
  source: Open to count
  text: |-
    Abrir para contar

#: On: score-sheet
labels.name:
  source: Name
  text: |-
    Nombre

#: On: score-sheet
labels.round:
  source: Round
  text: |-
    Ronda

#: On: score-sheet
labels.total:
  source: Total
  same: yes
  text: |-
    Total

#: Not printed with today's settings
labels.notes:
  source: Notes
  text: |-
    Notas

#: On: score-sheet
labels.sheet_note:
  source: List the players in seat order, going left from the first player. The symbols show who speaks in each round.
  text: |-
    Anota los nombres por orden de asiento, desde quien abre y hacia la izquierda. Los símbolos indican quién habla en cada ronda.

#: On: score-sheet, rulebook
labels.voters:
  source: Voters
  text: |-
    Votantes

#: On: score-sheet, rulebook
labels.speakers:
  source: Speakers
  text: |-
    Portavoces

#: On: score-sheet, rulebook
labels.score_vote:
  source: You voted for the winner
  text: |-
    Votaste por el plan ganador

#: On: score-sheet, rulebook
labels.score_prediction:
  source: You predicted the winner
  text: |-
    Predijiste el plan ganador

#: On: score-sheet, rulebook
labels.score_surprise:
  source: You predicted wrongly, but black tokens broke a tie
  text: |-
    Predijiste mal, pero las fichas negras desempataron

#: On: score-sheet, rulebook
labels.own_tokens:
  source: Tokens of your colour
  text: |-
    Fichas de tu color

#: On: score-sheet, rulebook
labels.points:
  source: Points
  text: |-
    Puntos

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
    ¿Empate?

#: On: rulebook
labels.tie_text:
  source: Every {black_per_vote} [black] black tokens add one vote to [green] green. If it is still a tie, mix a green and a blue token and draw one.
  text: |-
    Cada {black_per_vote} fichas [black] negras suman un voto al plan [green] verde. Si sigue el empate, mezcla una ficha verde y una azul y saca una.

#: On: rulebook
labels.end:
  source: The end
  text: |-
    El final

#: On: rulebook
labels.end_text:
  source: Stop when everyone has been first player once. The highest total wins, and tied players share the win.
  text: |-
    El juego acaba cuando cada persona ha abierto una ronda. Gana el total más alto; si hay empate, se comparte la victoria.

#: On: rulebook
labels.category:
  source: Category
  text: |-
    Categoría

#: On: rulebook
labels.category_note:
  source: Its die number, name and symbol.
  text: |-
    Su número en el dado, su nombre y su símbolo.

#: On: rulebook
labels.topic:
  source: Topic
  text: |-
    Tema

#: On: rulebook
labels.topic_note:
  source: The title and the plan. Read both aloud.
  text: |-
    El título y el plan. Lee ambos en voz alta.

#: On: rulebook
labels.voted_note:
  source: Read this if the plan wins.
  text: |-
    Lee esto si el plan gana.

#: On: rulebook
labels.not_voted_note:
  source: Read this if it loses.
  text: |-
    Lee esto si pierde.

#: On: rulebook
labels.green_speaker:
  source: First player and green speaker
  text: |-
    Abre la ronda:
    portavoz verde

#: On: rulebook
labels.blue_speaker:
  source: Blue speaker
  text: |-
    Portavoz azul

#: On: rulebook
labels.voted_green:
  source: Voted green
  text: |-
    Votó verde

#: On: rulebook
labels.voted_green_note:
  source: That token is in the box.
  text: |-
    Esa ficha está en la urna.

#: On: rulebook
labels.predicted_blue:
  source: Predicted blue
  text: |-
    Predijo azul

#: On: rulebook
labels.predicted_blue_note:
  source: This token was face down.
  text: |-
    Esta ficha estaba boca abajo.

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    La idea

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
    ¿Y si pudieras votar a los 16? ¿Y si la semana laboral fuera de cuatro días? En este juego, la mesa es un pequeño
    parlamento europeo, y cada persona habla en nombre de un país inventado.

    En cada ronda, dos **portavoces** defienden un plan cada cual. El resto son **votantes**: predicen (adivinan) qué plan
    ganará, escuchan los dos discursos y votan en secreto. Después, toda la mesa oye las consecuencias de su decisión.
    Consigue votos, predice bien y termina con más puntos que nadie.

    Hacen falta **{min_players} personas o más**, y hay tantas rondas como personas. Este juego trae fichas para
    **{players}**. Calcula unos {round_minutes} minutos por ronda, y tiempo para conversar al final. Al jugar, las personas:

    - ven cómo las decisiones de la Unión Europea (UE) pueden llegar a la vida diaria;
    - defienden una idea en pocas palabras, aunque no sea la suya;
    - descubren que tanto actuar como no actuar tiene un precio;
    - observan qué pasa cuando hay votantes que no toman partido.

    ![Los dos planes de una ronda son de la misma categoría. Solo uno puede ganar.](two-plans)

    > [stopwatch] **¿Tienes prisa?** Prepara el juego como en la página {page.setup}, lee en voz alta desde la página
    > {page.round} y deja abierta la página {page.reference} al jugar. Si guías a un grupo, mira también la página {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Qué hay en la caja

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

    También necesitas un lápiz y un cronómetro. La guía de impresión explica cómo doblar y pegar.

    Cada plan tiene un tema y dos **desenlaces**, cada uno con una ventaja [gain] y un precio [price]. Son historias
    inventadas, no pronósticos, y ninguna carta dice cuál es la ley vigente.

    ![](anatomy)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Preparación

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
    1. El grupo se sienta en círculo. Cada persona inventa un país y dice su nombre. Es solo por diversión.
    2. Separa los **planes** por su reverso. Baraja cada categoría y pon los {category_count} mazos boca abajo en el
       centro, ordenados por su número del dado. Deja al lado la **urna** y el **dado**.
    3. Cada persona toma tres fichas de **Voto** (verde, azul y negra) y dos de **Predicción** (verde y azul), y las
       guarda ocultas en la mano.
    4. El grupo acuerda quién abre la primera ronda y le da el **marcador de inicio**.
    5. Alguien se encarga de anotar y de cronometrar los discursos. En la fila 1 de la **hoja de puntos** escribe el
       nombre de quien abre; debajo, el de la persona a su izquierda, y así sucesivamente.

    ![Los reversos de los planes: una categoría por cada número del dado.](six-piles)

    ![Una mesa de ocho, antes de ocultar las fichas. El marcador sigue la flecha.](table-setup)

    > [three-friends] **¿Menos personas que filas?** Guarda las fichas que sobren y tacha las filas y rondas de más.
    > En la última ronda, es portavoz azul la persona de la fila 1.

#: On: rulebook
rulebook.round.title:
  source: Playing a round
  text: |-
    Cómo se juega una ronda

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
    Quien abre la ronda es **[green] portavoz verde**, y la persona a su izquierda, **[blue] portavoz azul**. En esta
    ronda no predicen ni votan. El color de cada plan solo indica su categoría.

    ## 1. Lanzar y robar

    Quien abre lanza el dado y roba los dos primeros planes de ese mazo. La persona a su izquierda mira ambos y
    **elige uno**. El otro es para quien abre.

    Si el mazo tiene menos de dos planes, quien abre elige otra categoría. Si ningún mazo tiene dos, devuelve todos los
    planes usados a sus mazos y baraja. En total, hay planes para {fresh_rounds} rondas.

    ## 2. Leer los temas

    Cada portavoz lee en voz alta el título y el plan de la parte superior de su carta: primero verde, luego azul. Todavía
    no se argumenta, y los desenlaces no se leen ni se muestran.

    ## 3. Predecir

    ¿Qué plan tendrá más votos? Cada votante elige en secreto su **ficha de predicción** verde o azul y la deja en la
    mesa con el signo de interrogación hacia arriba. Ya no se puede cambiar.

    ## 4. Hablar

    Cada portavoz tiene hasta **{speech_seconds} segundos** para decir por qué Europa necesita su plan: primero verde,
    luego azul. Nadie interrumpe. Cada cual puede usar ideas de los desenlaces de su carta.

    ## 5. Votar

    Cada votante mete **una ficha de voto** en la urna, sin mostrarla. Puedes votar en contra de tu predicción.
    Oculta tus otras fichas hasta la puntuación: entonces se verá qué votaste.

    ![](votes)

    ## 6. Contar y puntuar

    Abre la urna y separa las fichas. Gana quien tenga **más fichas de su color**. Las negras solo cuentan si hay tantas
    verdes como azules, es decir, un **empate**:

    - En un empate, cada **{black_per_vote} fichas negras** suman un voto al plan verde.
    - Si sigue el empate, mete una ficha verde y una azul en la urna vacía. Agítala y saca una sin mirar. Gana ese plan.

    Quien gana lee en voz alta su desenlace [voted] **Aprobado**, con la ventaja y el precio. Quien pierde lee su
    desenlace [not-voted] **Rechazado**. Después, todo el mundo puntúa.

#: On: rulebook
rulebook.scoring.title:
  source: Scoring
  text: |-
    Puntuación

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
    Cada votante descubre su predicción y muestra las dos fichas de voto que le quedan. La que falta es su voto. Quien
    anota escribe los puntos de cada persona bajo el número de la ronda.

    ![Lo que muestra cada votante.](reveal)

    ![](scoring)

    Cada **votante** suma todas las líneas que cumple. Una predicción errónea solo puntúa si las fichas negras sumaron un
    voto al plan ganador. No puntúa tras una victoria clara ni cuando decidió la suerte.

    Cada **portavoz** puntúa, haya ganado o perdido. Solo cuenta las fichas reales de su color, no los votos sumados en
    un empate.

    ## La ronda siguiente y el final

    Cada cual recupera sus fichas. Aparta los dos planes usados y pasa el marcador **a la izquierda**: quien fue portavoz
    azul abre la nueva ronda.

    El juego acaba cuando cada persona ha abierto una ronda. Suma cada fila. **Gana el total más alto**; si hay empate,
    se comparte la victoria.

#: On: rulebook
rulebook.examples.title:
  source: Two examples
  text: |-
    Dos ejemplos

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
    ## Una victoria clara

    Juegan {clear_players} personas. Ana es portavoz verde, y Bruno, azul. En la urna hay {clear_green, plural, one {# ficha verde} other {# fichas verdes}},
    {clear_blue, plural, one {# azul} other {# azules}} y {clear_black, plural, one {# negra} other {# negras}}.

    ![](clear-tally)

    Gana el verde, y el negro no influye. Ana suma **{clear_green_points}**, y Bruno, **{clear_blue_points}**. Cada
    votante suma:

    | | Predijo [green] verde | Predijo [blue] azul |
    |---|:-:|:-:|
    | Votó [green] verde | {vote_points} + {prediction_points} = **{vote_and_prediction}** | **{vote_points}** |
    | Votó [blue] azul o [black] negro | **{prediction_points}** | **0** |

    ## Un empate

    En otra ronda, con {tied_players} personas, Bruno es portavoz verde, y Chiara, azul. Reciben {tied_votes} fichas
    cada cual, y hay {black_per_vote} negras.

    ![](tied-tally)

    Las negras suman un voto al verde, que gana por {tied_result} a {tied_votes}. Cada portavoz suma
    **{tied_points}** por sus {tied_votes} fichas reales. Como desempató el negro, las predicciones erróneas también puntúan:

    | | Predijo [green] verde | Predijo [blue] azul |
    |---|:-:|:-:|
    | Votó [green] verde | {vote_points} + {prediction_points} = **{vote_and_prediction}** | {vote_points} + {surprise_points} = **{vote_and_surprise}** |
    | Votó [blue] azul o [black] negro | **{prediction_points}** | **{surprise_points}** |

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Consulta rápida

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Para quien facilita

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
    ## Antes de la partida

    - Dobla y pega la urna, el dado y el marcador con tiempo, para que se sequen.
    - Una partida de {players} dura unos {game_minutes} minutos. Si hay poco tiempo, divide un grupo grande en mesas de
      {min_players} o más, cada una con su juego. Se puede crear un juego para un máximo de {max_players} personas.
    - Si no hay fichas para todo el mundo, forma parejas. Comparten voto, discurso y puntos.
    - Lee los planes. Algunos tratan de familias homoparentales (1.5), asilo (1.6), abuso infantil (3.3), educación sexual
      (5.5) y guerra (6.5). Si retiras alguno, un mazo con un solo plan cuenta como vacío.
    - Algunos planes se parecen a leyes o propuestas reales de la UE. Otros van mucho más allá de lo que la UE puede
      decidir. Las leyes cambian: consulta las que interesen a tu grupo.

    ## Durante la partida

    - Aclara que ser portavoz es un papel. No hace falta creer en el plan, y se juzgan planes, no personas.
    - Explica las palabras nuevas antes de las predicciones. Se puede hablar en cualquier idioma común a la mesa.
    - Si alguien se pone nervioso, dale un momento para pensar y tres preguntas: ¿Qué va mal hoy? ¿A quién ayudaría el plan?
      ¿Por qué es más urgente que el otro?
    - Lleva tú el tiempo y los puntos, y guárdate tu opinión.
    - Los votos se muestran al puntuar. Si tu grupo no se siente seguro así, deja que cada votante calcule sus puntos en
      privado y te diga solo el total al final.
    - Tras los desenlaces, pide otra ventaja u otro precio que la carta no mencione.

    ## Preguntas para después

    1. ¿Algún discurso te hizo cambiar de idea? ¿Fue por un dato, por una historia o por quien hablaba?
    2. ¿Qué sentiste al defender un plan que no te gusta?
    3. ¿Votaste por el mejor plan o por el probable ganador? ¿Tienen las encuestas ese efecto en la vida real?
    4. En un empate, las fichas negras ayudan a quien abre. ¿A quién beneficia la abstención en unas elecciones reales?
    5. ¿Qué precio te negarías a pagar? ¿Quién tendría que pagarlo?
    6. ¿Qué planes debería decidir la UE y cuáles corresponden a un país o a un municipio?
    7. Aquí una votación lo decide todo. ¿A quién más habría que escuchar antes de que un plan sea ley?
    8. Elige un plan que te importe. ¿Qué podrías hacer al respecto este mes?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Créditos y cambios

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
    *What If?* (2024) procede del proyecto Erasmus+ iEUElect (2023-1-PL01-KA210-YOU-000165973, euelect.com), dirigido por
    Senfineco Association junto con Dracon Rules Design Studio y Share Education. Lo diseñaron tres equipos:

    - **Polonia:** Kamila Birus, Michał Olewicz y Karolina Pyzik.
    - **Grecia:** Konstantinos Lekkas, Stefania Mavrogianni, Cristina Morar, Christos
      Papageorgopoulos y Panagiotis Zoulianitis.
    - **Rumanía:** Lucia Matei, Mădălina Popa, Alina Raţiu y Sorin Stoiadin.

    Esta es una **edición independiente**, con textos, cartas e imágenes propios. No cuenta con el aval de sus autores, de
    sus organizaciones ni de la Unión Europea. Como el original, tiene licencia **CC BY-SA 4.0**
    (creativecommons.org/licenses/by-sa/4.0).

    Un modelo de lenguaje escribió los planes y este reglamento, y asignó las categorías. Los desenlaces y las personas de
    los ejemplos son inventados. Esta edición no se ha probado en partidas con personas.

    ## En qué se aparta del original

    - Los {plan_count} planes son nuestros, como todas las categorías salvo Igualdad e inclusión. Cada desenlace tiene una
      ventaja y un precio, mientras que el original tiene un desenlace positivo y otro negativo.
    - Los planes se roban de lo alto de un mazo boca abajo, y los usados vuelven cuando se agotan los mazos.
    - El ejemplo del original no concuerda con sus reglas. Seguimos las reglas y damos dos ejemplos nuevos: una predicción
      errónea solo puntúa si las fichas negras sumaron un voto al plan ganador.
    - Cada portavoz puntúa solo por las fichas de su color.
    - Cada votante muestra las fichas que le quedan para puntuar. El original no dice cómo se comprueba un voto secreto.
    - Dividimos sus tres fases en seis pasos y añadimos los símbolos de las fichas, la hoja de puntos, el dado de papel,
      los nombres de países, la duración y las notas para quien facilita.
