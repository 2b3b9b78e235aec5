#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Standard Kinyarwanda, with the singular for one reader. A number follows its noun; "=1" gives the singular noun.
# FCAP, CDD and names of organisations stay.
# Review first the words for token, tile, pawn, die and turn, which are chosen here and are not settled terms.
language: rw
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  village: "(umudugudu)"
  facilitator: umufashamyumvire
  grant: inkunga
  goal: intego
  aim: umuhigo
  private wish: icyifuzo bwite
  activity: igikorwa
  vendor: umucuruzi
  event: inkuru
  procurement: "(kubaririza ibiciro; the research, kugura; the plan)"
  board: ikibaho
  tile: "(agapande)"
  token: ijeto
  pawn: "(agakinisho)"
  die: akabumbe
  tracker: akamenyetso
  track: "(umurongo)"
  space: "(umwanya)"
  turn: "(inshuro; yo gukina)"
  lap: "(urugendo)"
  phase: icyiciro
  deck: ikirundo
  draw: "(tombora)"
  flip: hindukiza
  trade: "(gucuruza)"
  resource: umutungo
  checklist: "(urutonde rw’igenzura)"
  points: amanota
  bonus: ishimwe
  stop sign: icyapa cyo guhagarara
  signpost: amasangano
  baseline: "(igipimo cy’ibanze)"
  midline: "(cyo hagati)"
  endline: "(cya nyuma)"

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
    Tega amatwi umudugudu, uwufashe kwiteza imbere uhereye ku nkunga nto.

#: On: rulebook
game.players:
  source: "1, 2 or 4"
  text: |-
    1, 2 cyangwa 4

#: On: rulebook
game.duration:
  source: About 90 min
  text: |-
    Nk’iminota 90

#: On: rulebook
game.credit:
  source: An independent edition of the FCAP Game, designed by Matthew Stevens (Lessons Learned Simulations and Training) for Spark MicroGrants. They have not endorsed it.
  text: |-
    Verisiyo yigenga ya FCAP Game, umukino Matthew Stevens (Lessons Learned Simulations and Training) yahimbiye Spark MicroGrants. Bo ntibayemeje.

#: On: printing guide
game.bring.envelopes:
  source: Envelopes or bowls, to sort the tokens
  text: |-
    Amabahasha cyangwa udusorori two gutandukanya amajeto

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for sums
  text: |-
    Ikaramu y’igiti n’impapuro zo kubariraho

#: On: rulebook, printing guide
game.components.main-board.title:
  source: Main board
  text: |-
    Ikibaho kinini

#: On: rulebook
game.components.main-board.note:
  source: The road through all five phases.
  text: |-
    Inzira inyura mu byiciro byose uko ari bitanu.

#: On: main-board
track.agreed.title:
  source: Do you have a common goal?
  text: |-
    Ufite intego rusange?

#: On: main-board
track.agreed.branches.1.title:
  source: "Yes"
  text: |-
    Yego

#: On: main-board
track.agreed.branches.2.title:
  source: "No"
  text: |-
    Oya

#: On: main-board
track.ready.title:
  source: Have you chosen {plan_activities} activities and {plan_vendors} vendors?
  text: |-
    Wahisemo {plan_activities, plural, =1 {igikorwa #} other {ibikorwa #}} n’{plan_vendors, plural, =1 {umucuruzi #} other {abacuruzi #}}?

#: On: main-board
track.ready.branches.1.title:
  source: "Yes"
  text: |-
    Yego

#: On: main-board
track.ready.branches.2.title:
  source: "No"
  text: |-
    Oya

#: On: main-board
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
track.year-over.title:
  source: Have you done {laps_per_year, plural, one {# lap} other {# laps}} this year?
  text: |-
    Warangije {laps_per_year, plural, =1 {urugendo #} other {ingendo #}} uyu mwaka?

#: On: main-board
track.year-over.branches.1.title:
  source: "Yes"
  text: |-
    Yego

#: On: main-board
track.year-over.branches.2.title:
  source: "No"
  text: |-
    Oya

#: On: main-board
track.last-year.title:
  source: Was this the second year?
  text: |-
    Uyu wari umwaka wa kabiri?

#: On: main-board
track.last-year.branches.1.title:
  source: "Yes"
  text: |-
    Yego

#: On: main-board
track.last-year.branches.2.title:
  source: "No"
  text: |-
    Oya

#: On: rulebook, printing guide
game.components.community-boards.title:
  source: Community boards
  text: |-
    Ibibaho by’imidugudu

#: On: rulebook
game.components.community-boards.note:
  source: A village’s goal, map, plan and laps.
  text: |-
    Intego, ikarita, gahunda n’ingendo by’umudugudu.

#: On: community-boards (hill), standups (hill)
villages.hill.title:
  source: Hill village
  text: |-
    Umudugudu wo ku Musozi

#: On: community-boards (river), standups (river)
villages.river.title:
  source: River village
  text: |-
    Umudugudu wo ku Mugezi

#: On: rulebook, printing guide
game.components.progress-board.title:
  source: Progress board
  text: |-
    Ikibaho cy’iterambere

#: On: rulebook
game.components.progress-board.note:
  source: The progress track and the CDD track.
  text: |-
    Umurongo w’iterambere n’uwa CDD.

#: On: main-board, rulebook, printing guide
game.components.goals.title:
  source: Goal cards
  text: |-
    Amakarita y’intego

#: On: rulebook
game.components.goals.note:
  source: Common goals, and {wish_count} private wishes.
  text: |-
    Intego rusange, n’{wish_count, plural, =1 {icyifuzo bwite #} other {ibyifuzo bwite #}}.

#: On: goals (6 pieces), rulebook
aims.cattle.title:
  source: More cattle
  text: |-
    Inka nyinshi

#: On: goals (cattle-1)
aims.cattle.voices.1.text:
  source: "“A cow gives milk today and a calf next year.”"
  text: |-
    “Inka iguha amata none, n’inyana umwaka utaha.”

#: On: goals (cattle-2)
aims.cattle.voices.2.text:
  source: "“Our fields are hungry for manure.”"
  text: |-
    “Imirima yacu ikeneye ifumbire cyane.”

#: On: goals (cattle-3)
aims.cattle.voices.3.text:
  source: "“With oxen, we could plough in one day.”"
  text: |-
    “Dufite ibimasa, twahinga mu munsi umwe.”

#: On: goals (cattle-4)
aims.cattle.voices.4.text:
  source: "“Every child should have a cup of milk.”"
  text: |-
    “Buri mwana akwiye igikombe cy’amata.”

#: On: goals (cattle-5)
aims.cattle.voices.5.text:
  source: "“We give the first calf to a neighbour.”"
  text: |-
    “Inyana ya mbere tuyitura umuturanyi.”

#: On: goals (cattle-6)
aims.cattle.voices.6.text:
  source: "“We have good grass, and few cows to eat it.”"
  text: |-
    “Dufite ubwatsi bwiza, ariko inka ni nke.”

#: On: goals (6 pieces), rulebook
aims.crops.title:
  source: Bigger harvests
  text: |-
    Umusaruro mwinshi

#: On: goals (crops-1)
aims.crops.voices.1.text:
  source: "“We want full stores in the dry season.”"
  text: |-
    “Turashaka ibigega byuzuye mu mpeshyi.”

#: On: goals (crops-2)
aims.crops.voices.2.text:
  source: "“Why buy maize that we could grow?”"
  text: |-
    “Kuki tugura ibigori kandi twabihinga?”

#: On: goals (crops-3)
aims.crops.voices.3.text:
  source: "“Good seed would help every family.”"
  text: |-
    “Imbuto nziza yafasha buri muryango.”

#: On: goals (crops-4)
aims.crops.voices.4.text:
  source: "“Our young people stay if farming pays.”"
  text: |-
    “Ubuhinzi bwungutse, urubyiruko rwaguma ino.”

#: On: goals (crops-5)
aims.crops.voices.5.text:
  source: "“The valley could feed all of us.”"
  text: |-
    “Iki kibaya cyadutunga twese.”

#: On: goals (crops-6)
aims.crops.voices.6.text:
  source: "“With enough to eat, we can sell the rest.”"
  text: |-
    “Nitwihaza, tuzasagurira isoko.”

#: On: goals (6 pieces), rulebook
aims.students.title:
  source: Children in school
  text: |-
    Abana mu ishuri

#: On: goals (students-1)
aims.students.voices.1.text:
  source: "“The nearest class is too far for small legs.”"
  text: |-
    “Ishuri riri kure cyane ku bana bato.”

#: On: goals (students-2)
aims.students.voices.2.text:
  source: "“Our girls should learn as our boys do.”"
  text: |-
    “Abakobwa bacu nibige nk’abahungu.”

#: On: goals (students-3)
aims.students.voices.3.text:
  source: "“One day we will have our own nurse.”"
  text: |-
    “Umunsi umwe tuzagira umuforomo wacu.”

#: On: goals (students-4)
aims.students.voices.4.text:
  source: "“Eighty children share one teacher.”"
  text: |-
    “Abana mirongo inani bafite mwarimu umwe.”

#: On: goals (students-5)
aims.students.voices.5.text:
  source: "“In the rains, nobody can get to school.”"
  text: |-
    “Mu itumba, nta wugera ku ishuri.”

#: On: goals (students-6)
aims.students.voices.6.text:
  source: "“Let them all read what they sign.”"
  text: |-
    “Bose nibamenye gusoma ibyo basinyira.”

#: On: goals (6 pieces), rulebook
aims.money.title:
  source: A village fund
  text: |-
    Ikigega cy’umudugudu

#: On: goals (money-1)
aims.money.voices.1.text:
  source: "“With savings, one bad year will not ruin us.”"
  text: |-
    “Twizigamiye, umwaka mubi ntiwadusenya.”

#: On: goals (money-2)
aims.money.voices.2.text:
  source: "“We could lend to each other fairly.”"
  text: |-
    “Twagurizanya nta wuhenze undi.”

#: On: goals (money-3)
aims.money.voices.3.text:
  source: "“The bank is a whole day away.”"
  text: |-
    “Kugera kuri banki bitwara umunsi wose.”

#: On: goals (money-4)
aims.money.voices.4.text:
  source: "“When the well breaks, we can repair it.”"
  text: |-
    “Iriba niryangirika, tuzarisana.”

#: On: goals (money-5)
aims.money.voices.5.text:
  source: "“Nobody should sell land to pay a doctor.”"
  text: |-
    “Nta wukwiye kugurisha isambu ngo yivuze.”

#: On: goals (money-6)
aims.money.voices.6.text:
  source: "“Next time, we will not need a grant.”"
  text: |-
    “Ubutaha ntituzakenera inkunga.”

#: On: goals (roof)
wishes.roof.title:
  source: A new roof
  text: |-
    Igisenge gishya

#: On: goals (roof)
wishes.roof.text:
  source: "“Rain drips on my bed every night.”"
  text: |-
    “Buri joro imvura imvira ku buriri.”

#: On: goals (phone)
wishes.phone.title:
  source: A smartphone
  text: |-
    Telefoni igezweho

#: On: goals (phone)
wishes.phone.text:
  source: "“I could see my son when he calls.”"
  text: |-
    “Najya mbona umuhungu wanjye ampamagaye.”

#: On: goals (wedding)
wishes.wedding.title:
  source: A big wedding
  text: |-
    Ubukwe bukomeye

#: On: goals (wedding)
wishes.wedding.text:
  source: "“My daughter marries in June!”"
  text: |-
    “Umukobwa wanjye azashyingirwa muri Kamena!”

#: On: goals (bicycle)
wishes.bicycle.title:
  source: A bicycle
  text: |-
    Igare

#: On: goals (bicycle)
wishes.bicycle.text:
  source: "“My walk to work takes all morning.”"
  text: |-
    “Kujya ku kazi bintwara igitondo cyose.”

#: On: goals (suit)
wishes.suit.title:
  source: A fine suit
  text: |-
    Ikositimu nziza

#: On: goals (suit)
wishes.suit.text:
  source: "“People in town would notice me.”"
  text: |-
    “Abo mu mujyi bandangarira.”

#: On: goals (fence)
wishes.fence.title:
  source: A strong fence
  text: |-
    Uruzitiro rukomeye

#: On: goals (fence)
wishes.fence.text:
  source: "“The goats next door eat my beans.”"
  text: |-
    “Ihene z’umuturanyi zinyonera ibishyimbo.”

#: On: goals (radio)
wishes.radio.title:
  source: A radio
  text: |-
    Radiyo

#: On: goals (radio)
wishes.radio.text:
  source: "“I always miss the football.”"
  text: |-
    “Buri gihe umupira urancika.”

#: On: goals (sewing)
wishes.sewing.title:
  source: A sewing machine
  text: |-
    Imashini idoda

#: On: goals (sewing)
wishes.sewing.text:
  source: "“I dream of a shop of my own.”"
  text: |-
    “Ndota kugira iduka ryanjye.”

#: On: main-board, rulebook, printing guide
game.components.activities.title:
  source: Activity cards
  text: |-
    Amakarita y’ibikorwa

#: On: rulebook
game.components.activities.note:
  source: Ideas for reaching the goal. Not all are good.
  text: |-
    Ibitekerezo byo kugera ku ntego. Si ko byose ari byiza.

#: On: activities (breed), rulebook
activities.breed.title:
  source: Breed cattle
  text: |-
    Korora inka

#: On: activities (vet)
activities.vet.title:
  source: Call the vet for births
  text: |-
    Kubyaza na veterineri

#: On: activities (fodder)
activities.fodder.title:
  source: Feed the herd well
  text: |-
    Kugaburira inka neza

#: On: activities (milk), rulebook
activities.milk.title:
  source: Milk the cows
  text: |-
    Gukama inka

#: On: activities (cheese)
activities.cheese.title:
  source: Make cheese to sell
  text: |-
    Gukora foromaje

#: On: activities (oxen), rulebook
activities.oxen.title:
  source: Rent out oxen
  text: |-
    Gukodesha ibimasa

#: On: activities (plant), rulebook
activities.plant.title:
  source: Plant the fields
  text: |-
    Gutera imyaka

#: On: activities (manure)
activities.manure.title:
  source: Spread manure
  text: |-
    Gufumbira imirima

#: On: activities (terraces), rulebook
activities.terraces.title:
  source: Farm on terraces
  text: |-
    Guhinga ku materasi

#: On: activities (save-seed)
activities.save-seed.title:
  source: Save the best seed
  text: |-
    Kubika imbuto nziza

#: On: activities (mill), rulebook
activities.mill.title:
  source: Make flour to sell
  text: |-
    Gusya ifu yo kugurisha

#: On: activities (build), rulebook
activities.build.title:
  source: Build a school
  text: |-
    Kubaka ishuri

#: On: activities (hall)
activities.hall.title:
  source: Repair the old hall
  text: |-
    Gusana icyumba gishaje

#: On: activities (classes), rulebook
activities.classes.title:
  source: Hold classes
  text: |-
    Gutanga amasomo

#: On: activities (lunch), rulebook
activities.lunch.title:
  source: Teach and serve lunch
  text: |-
    Kwigisha no kugaburira

#: On: activities (tree)
activities.tree.title:
  source: Teach under a tree
  text: |-
    Kwigishiriza munsi y’igiti

#: On: activities (train)
activities.train.title:
  source: Train a local teacher
  text: |-
    Guhugura mwarimu w’ino

#: On: activities (bricks)
activities.bricks.title:
  source: Make bricks
  text: |-
    Kubumba amatafari

#: On: activities (work-day), rulebook
activities.work-day.title:
  source: Hold a work day
  text: |-
    Gukora umuganda

#: On: activities (savings)
activities.savings.title:
  source: Run a savings group
  text: |-
    Kuzigama mu kimina

#: On: activities (sign)
activities.sign.title:
  source: Put up a big sign
  text: |-
    Gushinga icyapa kinini

#: On: activities (television)
activities.television.title:
  source: Buy an office TV
  text: |-
    Kugura TV y’ibiro

#: On: activities (cup)
activities.cup.title:
  source: Host a football cup
  text: |-
    Irushanwa ry’umupira

#: On: activities (feast)
activities.feast.title:
  source: Feast with officials
  text: |-
    Ibirori n’abayobozi

#: On: activities (lottery)
activities.lottery.title:
  source: Play the lottery
  text: |-
    Gukina tombola

#: On: activities (car)
activities.car.title:
  source: Rent a big car
  text: |-
    Gukodesha imodoka nini

#: On: main-board, rulebook, printing guide
game.components.procurement.title:
  source: Vendor cards
  text: |-
    Amakarita y’abacuruzi

#: On: rulebook
game.components.procurement.note:
  source: Three procurement decks, with prices.
  text: |-
    Ibirundo bitatu by’abacuruzi, biriho ibiciro.

#: On: procurement (cattle-fair), rulebook
procurement.cattle-fair.title:
  source: Cattle fair
  text: |-
    Isoko ry’inka

#: On: procurement (dairy), rulebook
procurement.dairy.title:
  source: Dairy cooperative
  text: |-
    Koperative y’amata

#: On: procurement (herders), rulebook
procurement.herders.title:
  source: Herders’ group
  text: |-
    Itsinda ry’aborozi

#: On: procurement (ranch)
procurement.ranch.title:
  source: Hilltop ranch
  text: |-
    Urwuri rwo ku musozi

#: On: procurement (breeder)
procurement.breeder.title:
  source: Prize breeder
  text: |-
    Umworozi w’indashyi­kirwa

#: On: procurement (neighbour)
procurement.neighbour.title:
  source: Farm next door
  text: |-
    Isambu y’umuturanyi

#: On: procurement (tea-house)
procurement.tea-house.title:
  source: Tea house
  text: |-
    Inzu y’icyayi

#: On: procurement (drover)
procurement.drover.title:
  source: Cattle trader
  text: |-
    Umucuruzi w’inka

#: On: procurement (butcher)
procurement.butcher.title:
  source: Town butcher
  text: |-
    Ibagiro ryo mu mujyi

#: On: procurement (milk-truck)
procurement.milk-truck.title:
  source: Milk truck
  text: |-
    Ikamyo y’amata

#: On: procurement (valley-herd)
procurement.valley-herd.title:
  source: Valley herd
  text: |-
    Ishyo ryo mu kibaya

#: On: procurement (grazing)
procurement.grazing.title:
  source: Grazing union
  text: |-
    Ihuriro ry’abashumba

#: On: procurement (seed-bank), rulebook
procurement.seed-bank.title:
  source: Seed bank
  text: |-
    Ikigega cy’imbuto

#: On: procurement (field-team), rulebook
procurement.field-team.title:
  source: Women’s field team
  text: |-
    Abagore b’abahinzi

#: On: procurement (wholesaler), rulebook
procurement.wholesaler.title:
  source: Grain store
  text: |-
    Ububiko bw’imyaka

#: On: procurement (farm-shop)
procurement.farm-shop.title:
  source: Farm shop
  text: |-
    Iduka ry’abahinzi

#: On: procurement (farmers)
procurement.farmers.title:
  source: Farmers’ union
  text: |-
    Ihuriro ry’abahinzi

#: On: procurement (roadside)
procurement.roadside.title:
  source: Roadside stall
  text: |-
    Butike yo ku muhanda

#: On: procurement (miller)
procurement.miller.title:
  source: River mill
  text: |-
    Urusyo rwo ku mugezi

#: On: procurement (nursery)
procurement.nursery.title:
  source: Plant nursery
  text: |-
    Pepiniyeri

#: On: procurement (city-trader)
procurement.city-trader.title:
  source: City trader
  text: |-
    Umucuruzi wo mu mujyi

#: On: procurement (mixed-farm)
procurement.mixed-farm.title:
  source: Mixed farm
  text: |-
    Umuhinzi-mworozi

#: On: procurement (harvesters)
procurement.harvesters.title:
  source: Harvest crew
  text: |-
    Itsinda ry’abasaruzi

#: On: procurement (research)
procurement.research.title:
  source: Research farm
  text: |-
    Umurima w’igerageza

#: On: procurement (college), rulebook
procurement.college.title:
  source: Teachers’ college
  text: |-
    Ishuri nderabarezi

#: On: procurement (brickworks), rulebook
procurement.brickworks.title:
  source: Brickworks
  text: |-
    Itanura ry’amatafari

#: On: procurement (builders), rulebook
procurement.builders.title:
  source: Village builders
  text: |-
    Abafundi b’umudugudu

#: On: procurement (district)
procurement.district.title:
  source: District office
  text: |-
    Ibiro by’akarere

#: On: procurement (contractor)
procurement.contractor.title:
  source: Town contractor
  text: |-
    Rwiyemeza­mirimo

#: On: procurement (parents)
procurement.parents.title:
  source: Parents’ group
  text: |-
    Itsinda ry’ababyeyi

#: On: procurement (sawmill)
procurement.sawmill.title:
  source: Sawmill
  text: |-
    Ibarizo

#: On: procurement (tutors)
procurement.tutors.title:
  source: Private tutors
  text: |-
    Abarimu bigenga

#: On: procurement (retired)
procurement.retired.title:
  source: Retired teachers
  text: |-
    Abarimu bacyuye igihe

#: On: procurement (hardware)
procurement.hardware.title:
  source: Hardware store
  text: |-
    Iduka ry’ubwubatsi

#: On: procurement (trade-school)
procurement.trade-school.title:
  source: Trade school
  text: |-
    Ishuri ry’imyuga

#: On: procurement (boarding)
procurement.boarding.title:
  source: Boarding school
  text: |-
    Ishuri ricumbikira

#: On: main-board, rulebook, printing guide
game.components.events.title:
  source: Event cards
  text: |-
    Amakarita y’inkuru

#: On: rulebook
game.components.events.note:
  source: A deck for each phase.
  text: |-
    Ikirundo kimwe kuri buri cyiciro.

#: On: events (path-home)
events.path-home.title:
  source: On the path home
  text: |-
    Mu nzira utaha

#: On: events (path-home)
events.path-home.text:
  source: Only men spoke today. Later, as you walk, some women tell you exactly what the village needs.
  text: |-
    Uyu munsi havuze abagabo gusa. Mu nzira utaha, abagore bakubwira neza icyo umudugudu ukeneye.

#: On: events (path-home)
events.path-home.lesson:
  source: A quiet person may have much to say.
  text: |-
    Ucecetse ashobora kugira byinshi byo kuvuga.

#: On: events (far-hamlet)
events.far-hamlet.title:
  source: Across the river
  text: |-
    Hakurya y’umugezi

#: On: events (far-hamlet)
events.far-hamlet.text:
  source: Twelve families live on the other side. Nobody told them about the meeting.
  text: |-
    Imiryango cumi n’ibiri ituye hakurya. Nta wayimenyesheje inama.

#: On: events (far-hamlet)
events.far-hamlet.lesson:
  source: Ask who is missing.
  text: |-
    Jya ubaza uti: “Ni nde ubura?”

#: On: events (far-hamlet)
events.far-hamlet.outcomes.1.text:
  source: Walk over to meet them.
  text: |-
    Jya kubasura.

#: On: events (far-hamlet)
events.far-hamlet.outcomes.2.text:
  source: Invite them next time.
  text: |-
    Uzabatumire ubutaha.

#: On: events (chief)
events.chief.title:
  source: The chief’s idea
  text: |-
    Igitekerezo cy’umukuru

#: On: events (chief)
events.chief.text:
  source: The chief names his favourite project, and nobody speaks. Do they really agree?
  text: |-
    Umukuru w’umudugudu avuze umushinga akunda, bose baraceceka. Ese koko barawemera?

#: On: events (chief)
events.chief.lesson:
  source: Silence is not always a yes.
  text: |-
    Guceceka si ko buri gihe ari ukwemera.

#: On: events (chief)
events.chief.outcomes.1.text:
  source: Hold a secret vote.
  text: |-
    Koresha itora ry’ibanga.

#: On: events (chief)
events.chief.outcomes.2.text:
  source: Accept it, and hurry on.
  text: |-
    Byemere, wihute.

#: On: events (harvest-time)
events.harvest-time.title:
  source: Empty benches
  text: |-
    Intebe zambaye ubusa

#: On: events (harvest-time)
events.harvest-time.text:
  source: You called a meeting in the middle of the bean harvest. Five people came.
  text: |-
    Watumije inama mu gihe cyo gusarura ibishyimbo. Haje abantu batanu.

#: On: events (harvest-time)
events.harvest-time.lesson:
  source: Let the village choose the time.
  text: |-
    Reka umudugudu wihitiremo igihe.

#: On: events (dust-map)
events.dust-map.title:
  source: A map in the dust
  text: |-
    Ikarita mu mukungugu

#: On: events (dust-map)
events.dust-map.text:
  source: A grandmother draws the village with a stick. She marks springs and fields that no office map shows.
  text: |-
    Umukecuru ashushanyije umudugudu akoresheje agati. Yerekanye amasoko y’amazi n’imirima bitari ku ikarita n’imwe y’ibiro.

#: On: events (dust-map)
events.dust-map.lesson:
  source: Local people are the experts on their home.
  text: |-
    Abaturage ni bo bazi neza iwabo.

#: On: events (gifts)
events.gifts.title:
  source: "“What did you bring?”"
  text: |-
    “Utuzaniye iki?”

#: On: events (gifts)
events.gifts.text:
  source: An earlier project gave out blankets and left. People expect the same from you. You explain that this time they decide. A man offers to help.
  text: |-
    Umushinga wa kera watanze ibiringiti uragenda. Nawe ni byo bagutegerejeho. Ubasobanuriye ko ubu ari bo bafata ibyemezo. Umugabo umwe yiyemeje gufasha.

#: On: events (gifts)
events.gifts.lesson:
  source: Be honest about what you offer.
  text: |-
    Vugisha ukuri ku byo utanga.

#: On: events (football)
events.football.title:
  source: After the match
  text: |-
    Nyuma y’umupira

#: On: events (football)
events.football.text:
  source: The young people say that meetings are for elders. You join them after football, and they are full of ideas.
  text: |-
    Urubyiruko ruvuga ko inama ari iz’abakuru. Urusanze nyuma y’umupira, usanga rufite ibitekerezo byinshi.

#: On: events (football)
events.football.lesson:
  source: Go where people already gather.
  text: |-
    Sanga abantu aho basanzwe bahurira.

#: On: events (two-languages)
events.two-languages.title:
  source: Two languages
  text: |-
    Indimi ebyiri

#: On: events (two-languages)
events.two-languages.text:
  source: Some newer families do not speak the language of the meeting.
  text: |-
    Imwe mu miryango mishya ntizi ururimi rukoreshwa mu nama.

#: On: events (two-languages)
events.two-languages.lesson:
  source: Understanding comes before agreeing.
  text: |-
    Gusobanukirwa bibanziriza kwemera.

#: On: events (two-languages)
events.two-languages.outcomes.1.text:
  source: Wait for an interpreter.
  text: |-
    Tegereza umusemuzi.

#: On: events (two-languages)
events.two-languages.outcomes.2.text:
  source: Use drawings today.
  text: |-
    Uyu munsi shushanya.

#: On: events (cousin)
events.cousin.title:
  source: A cousin’s price
  text: |-
    Igiciro cya mubyara

#: On: events (cousin)
events.cousin.text:
  source: The treasurer wants to buy everything from her cousin. Others whisper that he is expensive.
  text: |-
    Umubitsi arashaka kugurira byose kwa mubyara we. Abandi barongorerana ko ahenda.

#: On: events (cousin)
events.cousin.lesson:
  source: Open prices protect everyone.
  text: |-
    Ibiciro bizwi birengera bose.

#: On: events (cousin)
events.cousin.outcomes.1.text:
  source: Ask for more offers.
  text: |-
    Baza ibiciro n’ahandi.

#: On: events (cousin)
events.cousin.outcomes.2.text:
  source: Say nothing.
  text: |-
    Icecekere.

#: On: events (who-carries)
events.who-carries.title:
  source: Who will carry it?
  text: |-
    Ni nde uzabitwara?

#: On: events (who-carries)
events.who-carries.text:
  source: "A porter laughs at the budget: it has nothing for transport. The committee checks every price again with him."
  text: |-
    Umukarani asetse ingengo y’imari: nta mafaranga y’ubwikorezi arimo. Komite ifatanya na we kongera kugenzura buri giciro.

#: On: events (who-carries)
events.who-carries.lesson:
  source: Those who do a job know its cost.
  text: |-
    Ukora umurimo ni we uzi ikiguzi cyawo.

#: On: events (read-aloud)
events.read-aloud.title:
  source: Read it aloud
  text: |-
    Soma bose bumve

#: On: events (read-aloud)
events.read-aloud.text:
  source: Many members cannot read the proposal, so the secretary reads it out. A listener sees a better way at once.
  text: |-
    Abanyamuryango benshi ntibashobora gusoma umushinga, umwanditsi arawubasomera. Umwe ahita abona uburyo bwiza kurushaho.

#: On: events (read-aloud)
events.read-aloud.lesson:
  source: A plan belongs to those who understand it.
  text: |-
    Gahunda ni iy’abayisobanukiwe.

#: On: events (boundary)
events.boundary.title:
  source: Whose field?
  text: |-
    Umurima ni uwa nde?

#: On: events (boundary)
events.boundary.text:
  source: Two families both claim the land chosen for the project.
  text: |-
    Imiryango ibiri irapfa ubutaka bwatoranyirijwe umushinga.

#: On: events (boundary)
events.boundary.lesson:
  source: An old quarrel can stop a new project.
  text: |-
    Amakimbirane ya kera yahagarika umushinga mushya.

#: On: events (boundary)
events.boundary.outcomes.1.text:
  source: Let elders hear both.
  text: |-
    Abakuru bumve impande zombi.

#: On: events (boundary)
events.boundary.outcomes.2.text:
  source: Clear another field.
  text: |-
    Tunganya undi murima.

#: On: events (old-project)
events.old-project.title:
  source: The broken pump
  text: |-
    Ipompo yapfuye

#: On: events (old-project)
events.old-project.text:
  source: Strangers once built a pump here without asking. Nobody repaired it. The village can use the bricks of its wall.
  text: |-
    Abantu b’ahandi bigeze kubaka ipompo hano batabajije. Nta wayisannye. Umudugudu ushobora gukoresha amatafari y’urukuta rwayo.

#: On: events (old-project)
events.old-project.lesson:
  source: Ask what was tried before.
  text: |-
    Baza ibyageragejwe mbere.

#: On: events (your-idea)
events.your-idea.title:
  source: Your own bright idea
  text: |-
    Igitekerezo cyawe

#: On: events (your-idea)
events.your-idea.text:
  source: You think you know the perfect activity. The meeting waits for you to speak.
  text: |-
    Wibwira ko uzi igikorwa kiruta ibindi. Abari mu nama bategereje ko uvuga.

#: On: events (your-idea)
events.your-idea.lesson:
  source: A facilitator asks more than tells.
  text: |-
    Umufashamyumvire abaza kurusha uko abwiriza.

#: On: events (your-idea)
events.your-idea.outcomes.1.text:
  source: Ask what they would try.
  text: |-
    Baza icyo bagerageza.

#: On: events (your-idea)
events.your-idea.outcomes.2.text:
  source: Tell them your answer.
  text: |-
    Babwire igisubizo cyawe.

#: On: events (market-women)
events.market-women.title:
  source: Back from market
  text: |-
    Bavuye ku isoko

#: On: events (market-women)
events.market-women.text:
  source: Three tomato sellers know every price in the district. You ask them to lead the research.
  text: |-
    Abacuruzi batatu b’inyanya bazi ibiciro byose byo mu karere. Ubasabye kuyobora abandi mu kubaririza ibiciro.

#: On: events (market-women)
events.market-women.lesson:
  source: Give tasks to the people with the skill.
  text: |-
    Ha imirimo abayishoboye.

#: On: events (bylaws)
events.bylaws.title:
  source: Rules of our own
  text: |-
    Amategeko yacu

#: On: events (bylaws)
events.bylaws.text:
  source: Members argue for hours over who may take out money. In the end, everyone signs the rules.
  text: |-
    Abanyamuryango bamaze amasaha bajya impaka ku wemerewe kubikuza. Amaherezo, bose basinye amategeko.

#: On: events (bylaws)
events.bylaws.lesson:
  source: People keep the rules that they made.
  text: |-
    Abantu bubaha amategeko bishyiriyeho.

#: On: events (cough)
events.cough.title:
  source: The quiet cow
  text: |-
    Inka yigunze

#: On: events (cough)
events.cough.text:
  source: A boy says that one of the cows is not eating. The adults have not noticed.
  text: |-
    Umwana w’umuhungu avuze ko hari inka itarisha. Abakuru ntibabibonye.

#: On: events (cough)
events.cough.lesson:
  source: Children see things too.
  text: |-
    Abana na bo barabona.

#: On: events (cough)
events.cough.outcomes.1.text:
  source: Believe him. Call the vet.
  text: |-
    Mwizere. Hamagara veterineri.

#: On: events (cough)
events.cough.outcomes.2.text:
  source: Wait and see.
  text: |-
    Tegereza urebe.

#: On: events (receipts)
events.receipts.title:
  source: Missing receipts
  text: |-
    Inyemezabwishyu yabuze

#: On: events (receipts)
events.receipts.text:
  source: People talk of theft. You ask the treasurer in private. He lost a receipt, so a bill must be paid again.
  text: |-
    Haravugwa ubujura. Ubajije umubitsi mwiherereye. Yataye inyemezabwishyu, none fagitire igomba kongera kwishyurwa.

#: On: events (receipts)
events.receipts.lesson:
  source: Ask before you blame.
  text: |-
    Banza ubaze mbere yo gushinja.

#: On: events (late-rain)
events.late-rain.title:
  source: The rain is late
  text: |-
    Imvura yatinze

#: On: events (late-rain)
events.late-rain.text:
  source: Older farmers know this wind. They warn of a dry month.
  text: |-
    Abahinzi bakuze bazi uyu muyaga. Baraburira abandi ko hagiye gushira ukwezi nta mvura.

#: On: events (late-rain)
events.late-rain.lesson:
  source: Experience is evidence.
  text: |-
    Ubunararibonye ni gihamya.

#: On: events (late-rain)
events.late-rain.outcomes.1.text:
  source: Pay to dig a channel.
  text: |-
    Ishyura bacukure umuyoboro.

#: On: events (late-rain)
events.late-rain.outcomes.2.text:
  source: Hope for rain.
  text: |-
    Iringire imvura.

#: On: events (drums)
events.drums.title:
  source: Drums at dawn
  text: |-
    Ingoma mu museke

#: On: events (drums)
events.drums.text:
  source: The village calls a day of shared work without telling you. Even people who never come to meetings bring a hoe.
  text: |-
    Umudugudu wateguye umuganda utakubwiye. N’abatajya baza mu nama bazanye amasuka.

#: On: events (drums)
events.drums.lesson:
  source: It is their project when they start without you.
  text: |-
    Iyo batangiye udahari, umushinga uba ari uwabo.

#: On: events (babies)
events.babies.title:
  source: Who holds the baby?
  text: |-
    Ni nde usigarana umwana?

#: On: events (babies)
events.babies.text:
  source: "Young mothers have stopped coming. One explains: there is nobody to care for the children."
  text: |-
    Ababyeyi bakiri bato ntibakiza mu nama. Umwe arasobanura: nta muntu wo gusigarana abana uhari.

#: On: events (babies)
events.babies.lesson:
  source: Ask why people stay away.
  text: |-
    Baza impamvu abantu bataza.

#: On: events (babies)
events.babies.outcomes.1.text:
  source: Pay for childcare.
  text: |-
    Ishyura urera abana.

#: On: events (babies)
events.babies.outcomes.2.text:
  source: Work without them.
  text: |-
    Komeza badahari.

#: On: events (bridge)
events.bridge.title:
  source: The bridge is down
  text: |-
    Ikiraro cyacitse

#: On: events (bridge)
events.bridge.text:
  source: A storm cuts the road to town. Fishers know a safe crossing, but it takes the whole day.
  text: |-
    Imvura y’amahindu yaciye umuhanda ujya mu mujyi. Abarobyi bazi icyambu cyizewe, ariko bitwara umunsi wose.

#: On: events (bridge)
events.bridge.lesson:
  source: In trouble, ask those who know the land.
  text: |-
    Mu ngorane, baza abazi aho hantu.

#: On: events (wall-budget)
events.wall-budget.title:
  source: Numbers on the wall
  text: |-
    Imibare ku rukuta

#: On: events (wall-budget)
events.wall-budget.text:
  source: The committee paints every payment on the meeting house. A neighbour sees that one bill was paid twice.
  text: |-
    Komite yandika ibyishyuwe byose ku rukuta rw’inzu y’inama. Umuturanyi abonye fagitire yishyuwe kabiri.

#: On: events (wall-budget)
events.wall-budget.lesson:
  source: Many eyes keep money safe.
  text: |-
    Amaso menshi arinda amafaranga.

#: On: events (officer)
events.officer.title:
  source: A visit from the district
  text: |-
    Umushyitsi w’akarere

#: On: events (officer)
events.officer.text:
  source: An officer asks you for a report. You invite the chairwoman to give it. He likes what he hears, and sends help.
  text: |-
    Umukozi w’akarere agusabye raporo. Usabye perezidante wa komite kuyitanga. Uwo mukozi arayishima, yohereza ubufasha.

#: On: events (officer)
events.officer.lesson:
  source: Let people speak for themselves.
  text: |-
    Reka abantu bivugire.

#: On: events (bookkeeper)
events.bookkeeper.title:
  source: A seat at the table
  text: |-
    Umwanya kuri bose

#: On: events (bookkeeper)
events.bookkeeper.text:
  source: A man who cannot walk far was never asked to help. You visit. He is a bookkeeper, and soon finds a saving.
  text: |-
    Umugabo utabasha kugenda kure ntiyigeze asabwa gufasha. Uramusuye. Ni umucungamari, ahita abona aho mwazigama.

#: On: events (bookkeeper)
events.bookkeeper.lesson:
  source: Ask what people can do.
  text: |-
    Baza abantu icyo bashoboye.

#: On: events (funeral)
events.funeral.title:
  source: A week of mourning
  text: |-
    Icyumweru cy’ikiriyo

#: On: events (funeral)
events.funeral.text:
  source: A much-loved midwife has died. Everyone is too sad to work.
  text: |-
    Umubyaza wakundwaga cyane yitabye Imana. Agahinda kabujije bose gukora.

#: On: events (funeral)
events.funeral.lesson:
  source: Life comes before the timetable.
  text: |-
    Ubuzima buza mbere ya gahunda.

#: On: events (funeral)
events.funeral.outcomes.1.text:
  source: Pause, and sit with them.
  text: |-
    Hagarara, ubabe hafi.

#: On: events (funeral)
events.funeral.outcomes.2.text:
  source: Tell them to work.
  text: |-
    Babwire bakore.

#: On: events (same-hands)
events.same-hands.title:
  source: Always the same hands
  text: |-
    Hahora hakora bamwe

#: On: events (same-hands)
events.same-hands.text:
  source: A few families do all the digging, and they are tired of it.
  text: |-
    Imiryango mike ni yo ihora icukura, kandi irabirambiwe.

#: On: events (same-hands)
events.same-hands.lesson:
  source: A complaint is useful news.
  text: |-
    Kwinuba na byo ni amakuru y’ingirakamaro.

#: On: events (same-hands)
events.same-hands.outcomes.1.text:
  source: Agree to take turns.
  text: |-
    Mwemeranye gusimburana.

#: On: events (same-hands)
events.same-hands.outcomes.2.text:
  source: Pay them extra.
  text: |-
    Bongerere igihembo.

#: On: events (weevils)
events.weevils.title:
  source: Ash in the seed jar
  text: |-
    Ivu mu mbuto

#: On: events (weevils)
events.weevils.text:
  source: Beetles are in the store. A widow mixes wood ash with her seed, as her mother did. Now she teaches everyone.
  text: |-
    Imungu zateye ikigega. Umupfakazi avanga imbuto n’ivu, nk’uko nyina yabigenzaga. Ubu arabyigisha bose.

#: On: events (weevils)
events.weevils.lesson:
  source: Look for the answer next door.
  text: |-
    Shakira igisubizo mu baturanyi.

#: On: events (storm-damage)
events.storm-damage.title:
  source: A warning not passed on
  text: |-
    Umuburo utatanzwe

#: On: events (storm-damage)
events.storm-damage.text:
  source: The night guard knew that the store was leaking, but he is never invited to meetings. Now there is damage to repair.
  text: |-
    Umuzamu yari azi ko ububiko buva, ariko ntajya atumirwa mu nama. None hari ibyangiritse byo gusana.

#: On: events (storm-damage)
events.storm-damage.lesson:
  source: Everyone needs a way to be heard.
  text: |-
    Buri wese akeneye aho yumvirwa.

#: On: events (who-gained)
events.who-gained.title:
  source: Who has gained?
  text: |-
    Ni nde wungutse?

#: On: events (who-gained)
events.who-gained.text:
  source: The totals look good. But the poorest homes say that nothing has reached them.
  text: |-
    Igiteranyo ni cyiza. Ariko ingo zikennye cyane zivuga ko nta cyazigezeho.

#: On: events (who-gained)
events.who-gained.lesson:
  source: A good total can hide those left out.
  text: |-
    Igiteranyo cyiza gishobora guhisha abasigaye.

#: On: events (who-gained)
events.who-gained.outcomes.1.text:
  source: Agree how to share.
  text: |-
    Mwemeranye uko mugabana.

#: On: events (who-gained)
events.who-gained.outcomes.2.text:
  source: Report the totals only.
  text: |-
    Vuga igiteranyo gusa.

#: On: events (treasurer)
events.treasurer.title:
  source: The treasurer moves
  text: |-
    Umubitsi arimutse

#: On: events (treasurer)
events.treasurer.text:
  source: She has found work in the city, and only she understands the accounts. She stays one more week to train two others.
  text: |-
    Yabonye akazi mu mujyi, kandi ni we wenyine uzi iby’imari. Agumyeho ikindi cyumweru ngo ahugure abandi babiri.

#: On: events (treasurer)
events.treasurer.lesson:
  source: Every job needs a second person.
  text: |-
    Buri murimo ukeneye umusimbura.

#: On: events (tired)
events.tired.title:
  source: Too many meetings
  text: |-
    Inama nyinshi cyane

#: On: events (tired)
events.tired.text:
  source: "“We talk more than we farm,” says a father of five. The group votes for shorter meetings, and people return."
  text: |-
    Umugabo w’abana batanu ati: “Tuvuga kurusha uko duhinga.” Itsinda ritoye kugira inama ngufi, abantu baragaruka.

#: On: events (tired)
events.tired.lesson:
  source: Respect people’s time.
  text: |-
    Jya wubaha igihe cy’abandi.

#: On: events (visit)
events.visit.title:
  source: Over the next hill
  text: |-
    Hirya y’umusozi

#: On: events (visit)
events.visit.text:
  source: A neighbouring village invites the committee to see its project.
  text: |-
    Umudugudu muturanye utumiye komite gusura umushinga wawo.

#: On: events (visit)
events.visit.lesson:
  source: People learn best from their peers.
  text: |-
    Abantu bigira neza kuri bagenzi babo.

#: On: events (visit)
events.visit.outcomes.1.text:
  source: Pay for the trip.
  text: |-
    Ishyura urugendo.

#: On: events (visit)
events.visit.outcomes.2.text:
  source: Ask them by phone.
  text: |-
    Babaze kuri telefoni.

#: On: events (mistake)
events.mistake.title:
  source: "“We got it wrong”"
  text: |-
    “Twaribeshye”

#: On: events (mistake)
events.mistake.text:
  source: The chairman admits that one purchase was a waste. Nobody shouts. Soon others share what they would change.
  text: |-
    Perezida wa komite yemeye ko hari icyaguzwe cyapfuye ubusa. Nta wumutonganyije. Bidatinze, abandi bavuga ibyo bahindura.

#: On: events (mistake)
events.mistake.lesson:
  source: Make it safe to speak of mistakes.
  text: |-
    Abantu ntibagatinye kuvuga amakosa.

#: On: events (election)
events.election.title:
  source: New faces
  text: |-
    Amasura mashya

#: On: events (election)
events.election.text:
  source: At the yearly election, a young woman becomes the leader. She starts by asking each vendor for a better offer.
  text: |-
    Mu matora ya buri mwaka, umugore ukiri muto atorewe kuyobora. Atangiye asaba buri mucuruzi igiciro cyiza kurushaho.

#: On: events (election)
events.election.lesson:
  source: Leaders answer to the members.
  text: |-
    Abayobozi babazwa inshingano n’abanyamuryango.

#: On: events (repair-tin)
events.repair-tin.title:
  source: Nothing for repairs
  text: |-
    Nta mafaranga yo gusana

#: On: events (repair-tin)
events.repair-tin.text:
  source: The carpenter has said for months that the tools are wearing out. Today the last good saw broke.
  text: |-
    Umubaji amaze amezi avuga ko ibikoresho bishaje. Uyu munsi urukero ruzima rwari rusigaye rwavunitse.

#: On: events (repair-tin)
events.repair-tin.lesson:
  source: Small warnings grow when ignored.
  text: |-
    Ikibazo gito cyirengagijwe kirakura.

#: On: events (count-together)
events.count-together.title:
  source: Counting together
  text: |-
    Kubarira hamwe

#: On: events (count-together)
events.count-together.text:
  source: Members go from door to door to check the results themselves. They find success that your forms had missed.
  text: |-
    Abanyamuryango bagiye urugo ku rundi kwigenzurira ibyagezweho. Babonye ibyiza amafishi yawe atagaragaje.

#: On: events (count-together)
events.count-together.lesson:
  source: Let the village measure its own progress.
  text: |-
    Reka umudugudu wipimire iterambere.

#: On: events (no-call)
events.no-call.title:
  source: The phone is silent
  text: |-
    Telefoni iracecetse

#: On: events (no-call)
events.no-call.text:
  source: You worry, and pay a visit. The village had a problem last month, met about it, and solved it.
  text: |-
    Ugize impungenge, urabasura. Ukwezi gushize umudugudu wagize ikibazo, uraterana, uragikemura.

#: On: events (no-call)
events.no-call.lesson:
  source: Not being needed is success.
  text: |-
    Kudakenerwa ni intsinzi.

#: On: events (please-stay)
events.please-stay.title:
  source: "“Please stay”"
  text: |-
    “Gumana natwe”

#: On: events (please-stay)
events.please-stay.text:
  source: The committee asks you to lead just one more meeting.
  text: |-
    Komite igusabye kuyobora indi nama imwe gusa.

#: On: events (please-stay)
events.please-stay.lesson:
  source: Step back before you step out.
  text: |-
    Banza ubahe umwanya mbere yo kugenda.

#: On: events (please-stay)
events.please-stay.outcomes.1.text:
  source: Sit at the back instead.
  text: |-
    Ahubwo icara inyuma.

#: On: events (please-stay)
events.please-stay.outcomes.2.text:
  source: Lead it, to save time.
  text: |-
    Yiyobore, byihute.

#: On: events (second-project)
events.second-project.title:
  source: A project of their own
  text: |-
    Umushinga wabo bwite

#: On: events (second-project)
events.second-project.text:
  source: With no grant at all, members have started keeping bees. They tell you only when the first honey is sold.
  text: |-
    Nta nkunga bahawe, abanyamuryango batangiye korora inzuki. Babikubwiye bamaze kugurisha ubuki bwa mbere.

#: On: events (second-project)
events.second-project.lesson:
  source: The grant ends, but the skills stay.
  text: |-
    Inkunga irashira, ubumenyi bugasigara.

#: On: events (keys)
events.keys.title:
  source: One man, all the keys
  text: |-
    Imfunguzo zose kuri umwe

#: On: events (keys)
events.keys.text:
  source: A leader now treats the store as his own. Members tell you quietly.
  text: |-
    Umuyobozi umwe asigaye afata ububiko nk’ubwe. Abanyamuryango babikubwiye mu ibanga.

#: On: events (keys)
events.keys.lesson:
  source: Help people use their own rules.
  text: |-
    Fasha abantu gukoresha amategeko yabo.

#: On: events (keys)
events.keys.outcomes.1.text:
  source: Help them call a vote.
  text: |-
    Bafashe gutegura itora.

#: On: events (keys)
events.keys.outcomes.2.text:
  source: Leave it alone.
  text: |-
    Byihorere.

#: On: events (own-words)
events.own-words.title:
  source: In her own words
  text: |-
    Mu magambo ye

#: On: events (own-words)
events.own-words.text:
  source: Your office wants a success story. A farmer dislikes how your draft describes her, so you write it again in her words.
  text: |-
    Ibiro byawe birashaka inkuru y’ibyagezweho. Umuhinzi ntiyishimiye uko wamwanditseho, wongera kuyandika mu magambo ye.

#: On: events (own-words)
events.own-words.lesson:
  source: A story belongs to the one who lived it.
  text: |-
    Inkuru ni iy’uwayibayemo.

#: On: events (neighbours)
events.neighbours.title:
  source: Visitors with questions
  text: |-
    Abashyitsi babaza

#: On: events (neighbours)
events.neighbours.text:
  source: People from another valley ask how it was done. You stay silent while the members explain every step.
  text: |-
    Abo mu kindi kibaya barabaza uko byakozwe. Uracecetse, abanyamuryango basobanura buri ntambwe.

#: On: events (neighbours)
events.neighbours.lesson:
  source: What people can teach, they own.
  text: |-
    Icyo abantu bashobora kwigisha kiba ari icyabo.

#: On: events (left-group)
events.left-group.title:
  source: The family that left
  text: |-
    Umuryango wagiye

#: On: events (left-group)
events.left-group.text:
  source: One family left the group long ago, and you never asked why. They could not pay the weekly fee, and were too shy to say so.
  text: |-
    Umuryango umwe wavuye mu itsinda kera, ntiwabaza impamvu. Bari barabuze umusanzu w’icyumweru, bagira isoni zo kubivuga.

#: On: events (left-group)
events.left-group.lesson:
  source: Listen to those who leave.
  text: |-
    Tega amatwi n’abagenda.

#: On: events (your-report)
events.your-report.title:
  source: Advice for you
  text: |-
    Inama bakugira

#: On: events (your-report)
events.your-report.text:
  source: You ask what you should do better in the next village. After a long pause, the answers are kind and very exact.
  text: |-
    Ubajije icyo wanoza mu mudugudu utaha. Bamaze umwanya bacecetse, bagusubiza mu bwitonzi kandi badaca ku ruhande.

#: On: events (your-report)
events.your-report.lesson:
  source: Feedback goes both ways.
  text: |-
    Ugira abandi inama na we ayigirwe.

#: On: rulebook, printing guide
game.components.village-tiles.title:
  source: Village tiles
  text: |-
    Udupande tw’umudugudu

#: On: rulebook
game.components.village-tiles.note:
  source: What a village already has.
  text: |-
    Ibyo umudugudu usanganywe.

#: On: rulebook, printing guide
game.components.resources.title:
  source: Resource tokens
  text: |-
    Amajeto y’umutungo

#: On: rulebook
game.components.resources.note:
  source: Each counts as the number on it.
  text: |-
    Buri jeto rifite agaciro k’umubare uririho.

#: On: activities (15 pieces), procurement (17 pieces), events (14 pieces), village-tiles (worker), resources (workers, workers-big), rulebook
stock.workers.title:
  source: Workers
  text: |-
    Abakozi

#: On: activities (7 pieces), procurement (9 pieces), events (cough), village-tiles (cattle), resources (cattle, cattle-big), rulebook
stock.cattle.title:
  source: Cattle
  text: |-
    Inka

#: On: activities (milk, cheese), procurement (9 pieces), village-tiles (milk), resources (milk, milk-big), rulebook
stock.milk.title:
  source: Milk
  text: |-
    Amata

#: On: activities (4 pieces), procurement (9 pieces), events (boundary, weevils), village-tiles (seeds), resources (seeds, seeds-big), rulebook
stock.seeds.title:
  source: Seeds
  text: |-
    Imbuto

#: On: activities (8 pieces), procurement (11 pieces), events (late-rain), village-tiles (crops), resources (crops, crops-big), rulebook
stock.crops.title:
  source: Crops
  text: |-
    Imyaka

#: On: activities (4 pieces), procurement (6 pieces), events (old-project), village-tiles (materials), resources (materials, materials-big), rulebook
stock.materials.title:
  source: Building materials
  text: |-
    Ibikoresho byo kubaka

#: On: activities (4 pieces), procurement (contractor), resources (schools, schools-big), rulebook
stock.schools.title:
  source: Schools
  text: |-
    Amashuri

#: On: activities (4 pieces), procurement (7 pieces), village-tiles (teacher), resources (teachers, teachers-big), rulebook
stock.teachers.title:
  source: Teachers
  text: |-
    Abarimu

#: On: activities (classes, lunch, tree), village-tiles (students), resources (students, students-big), rulebook
stock.students.title:
  source: Students
  text: |-
    Abanyeshuri

#: On: rulebook, printing guide
game.components.money.title:
  source: Money
  text: |-
    Amafaranga

#: On: rulebook
game.components.money.note:
  source: Bills for the bank.
  text: |-
    Inoti za banki.

#: On: rulebook, printing guide
game.components.trackers.title:
  source: Trackers
  text: |-
    Utumenyetso

#: On: rulebook
game.components.trackers.note:
  source: Baseline, midline, endline, CDD and laps, for each village.
  text: |-
    Igipimo cy’ibanze, cyo hagati n’icya nyuma, CDD n’ingendo, kuri buri mudugudu.

#: On: progress-board, trackers (hill-baseline, river-baseline)
measures.baseline.title:
  source: Baseline
  text: |-
    Ibanze

#: On: progress-board, trackers (hill-midline, river-midline)
measures.midline.title:
  source: Midline
  text: |-
    Hagati

#: On: progress-board, trackers (hill-endline, river-endline)
measures.endline.title:
  source: Endline
  text: |-
    Nyuma

#: On: trackers (hill-cdd, river-cdd)
measures.cdd.title:
  source: CDD
  same: yes
  text: |-
    CDD

#: On: trackers (hill-laps, river-laps)
measures.laps.title:
  source: Laps
  text: |-
    Ingendo

#: On: rulebook, printing guide
game.components.standups.title:
  source: Stand-ups
  text: |-
    Ibihagarikwa

#: On: rulebook
game.components.standups.note:
  source: A pawn for each village, and the checklist.
  text: |-
    Agakinisho ka buri mudugudu, n’urutonde rw’igenzura.

#: On: rulebook, printing guide
game.components.die.title:
  source: Die
  text: |-
    Akabumbe k’imibare

#: On: rulebook
game.components.die.note:
  source: Its highest number is {fastest}.
  text: |-
    Umubare wako munini ni {fastest}.

#: Not printed with today's settings
game.components.die.replace_with:
  source: An ordinary die. Read 4 as 1, 5 as 2 and 6 as 3.
  text: |-
    Akabumbe k’imibare gasanzwe. 4 ibarwa nka 1, 5 nka 2, na 6 nka 3.

#: On: rulebook
stock.money.title:
  source: Money
  text: |-
    Amafaranga

#: On: main-board, events (8 pieces), rulebook
phases.goal.title:
  source: Goal setting
  text: |-
    Kwiha intego

#: On: main-board
phases.goal.text:
  source: Find a goal that the village shares.
  text: |-
    Shaka intego umudugudu uhuriyeho.

#: On: main-board, events (8 pieces), rulebook
phases.proposal.title:
  source: Proposal development
  text: |-
    Gutegura umushinga

#: On: main-board
phases.proposal.text:
  source: Choose activities and compare prices.
  text: |-
    Hitamo ibikorwa, ugereranye ibiciro.

#: On: main-board, events (13 pieces), rulebook
phases.work.title:
  source: Implementation
  text: |-
    Gushyira mu bikorwa

#: On: main-board
phases.work.text:
  source: Put the plan to work. Both years use this loop.
  text: |-
    Kurikiza gahunda. Unyura iyi nzira mu myaka yombi.

#: On: main-board, events (8 pieces), rulebook
phases.review.title:
  source: Second year planning
  text: |-
    Gutegura umwaka wa kabiri

#: On: main-board
phases.review.text:
  source: Keep what works. Change the rest.
  text: |-
    Gumana ibigenda neza. Hindura ibindi.

#: On: main-board, events (8 pieces), rulebook
phases.follow.title:
  source: Follow-up
  text: |-
    Gukurikirana

#: On: main-board
phases.follow.text:
  source: Leave the village in charge.
  text: |-
    Reka umudugudu wiyobore.

#: On: main-board
actions.start.title:
  source: Start
  text: |-
    Tangira

#: On: main-board, rulebook
actions.map.title:
  source: Village resource mapping
  text: |-
    Kubarura umutungo

#: On: main-board
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
actions.map.text:
  source: Flip {tiles_turned, plural, one {# tile} other {# tiles}}
  text: |-
    Hindukiza {tiles_turned, plural, =1 {agapande #} other {udupande #}}

#: On: rulebook
actions.map.rule:
  source: Flip {tiles_turned} village tiles face up. Take what they show.
  text: |-
    Hindukiza {tiles_turned, plural, =1 {agapande #} other {udupande #}} ku ikarita y’umudugudu. Fata ibiriho.

#: On: main-board, rulebook
actions.goal.title:
  source: Establish common goal
  text: |-
    Kwemeza intego rusange

#: On: main-board
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
actions.goal.text:
  source: Draw {goals_drawn, plural, one {# card} other {# cards}}
  text: |-
    Tombora {goals_drawn, plural, =1 {ikarita #} other {amakarita #}}

#: On: rulebook
actions.goal.rule:
  source: Draw {goals_drawn} goal cards. You need {goals_matching} that match.
  text: |-
    Tombora {goals_drawn, plural, =1 {ikarita #} other {amakarita #}} y’intego. Ukeneye {goals_matching} asa.

#: On: main-board, rulebook
actions.baseline.title:
  source: Measure progress
  text: |-
    Gupima iterambere

#: On: main-board
actions.baseline.text:
  source: Baseline
  text: |-
    Igipimo cy’ibanze

#: On: rulebook
actions.baseline.rule:
  source: Count your goal’s resource, and place the tracker that the space names. Make any last trade before the endline.
  text: |-
    Bara umutungo w’intego yawe, ushyireho akamenyetso uwo mwanya uvuga. Rangiza gucuruza mbere y’igipimo cya nyuma.

#: On: main-board, rulebook
actions.plan.title:
  source: Plan pathway activities
  text: |-
    Gutegura ibikorwa

#: On: main-board
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
actions.plan.text:
  source: Draw {activities_drawn, plural, one {# card} other {# cards}}
  text: |-
    Tombora {activities_drawn, plural, =1 {ikarita #} other {amakarita #}}

#: On: rulebook
actions.plan.rule:
  source: Draw {activities_drawn} activity cards. Your plan holds {plan_activities} different ones.
  text: |-
    Tombora {activities_drawn, plural, =1 {ikarita #} other {amakarita #}} y’ibikorwa. Gahunda yawe ijyamo ibikorwa {plan_activities} bitandukanye.

#: On: main-board, rulebook
actions.procure.title:
  source: Procurement research
  text: |-
    Kubaririza ibiciro

#: On: main-board
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
actions.procure.text:
  source: Draw {vendors_drawn, plural, one {# card} other {# cards}}
  text: |-
    Tombora {vendors_drawn, plural, =1 {ikarita #} other {amakarita #}}

#: On: rulebook
actions.procure.rule:
  source: Draw {vendors_drawn} vendor cards, from any of their decks. Your plan holds {plan_vendors}.
  text: |-
    Tombora {vendors_drawn, plural, =1 {ikarita #} other {amakarita #}} y’abacuruzi, mu birundo byabo ushaka. Gahunda yawe ijyamo {plan_vendors, plural, =1 {umucuruzi #} other {abacuruzi #}}.

#: On: main-board, rulebook
actions.submit.title:
  source: Submit for review
  text: |-
    Gusaba igenzura

#: On: main-board
actions.submit.text:
  source: Use the checklist
  text: |-
    Koresha urutonde

#: On: rulebook
actions.submit.rule:
  source: "All answers yes: go straight to the first grant. Any no: go back {steps_back} spaces."
  text: |-
    Byose ni yego: hita ujya ku nkunga ya mbere. Harimo oya: subira inyuma {steps_back, plural, =1 {umwanya #} other {imyanya #}}.

#: On: main-board, rulebook
actions.first-grant.title:
  source: First grant
  text: |-
    Inkunga ya mbere

#: On: main-board
actions.first-grant.text:
  source: Take ${first_grant, number}
  text: |-
    Fata ${first_grant, number}

#: On: rulebook
actions.first-grant.rule:
  source: Take ${first_grant, number}.
  text: |-
    Fata ${first_grant, number}.

#: On: main-board, rulebook
actions.market.title:
  source: Market opens
  text: |-
    Isoko rirafunguye

#: On: main-board
actions.market.text:
  source: Trade once each turn
  text: |-
    Curuza rimwe uko ukinnye

#: On: rulebook
actions.market.rule:
  source: From now on, you may trade with your vendors once in each turn.
  text: |-
    Guhera ubu, ushobora gucuruzanya n’abacuruzi bawe rimwe muri buri nshuro yo gukina.

#: On: main-board, rulebook
actions.work.title:
  source: Complete activities
  text: |-
    Gukora ibikorwa

#: On: main-board
actions.work.text:
  source: Count a lap
  text: |-
    Bara urugendo

#: On: rulebook
actions.work.rule:
  source: Do your activities as often as you can and wish. Then count a lap.
  text: |-
    Kora ibikorwa byawe kenshi uko ubishoboye kandi ubishaka. Hanyuma ubare urugendo.

#: On: main-board
actions.midline.title:
  source: Measure progress
  text: |-
    Gupima iterambere

#: On: main-board
actions.midline.text:
  source: Midline
  text: |-
    Igipimo cyo hagati

#: On: main-board, rulebook
actions.revise.title:
  source: Revise project plans
  text: |-
    Kuvugurura gahunda

#: On: main-board
actions.revise.text:
  source: Swap cards
  text: |-
    Simbuza amakarita

#: On: rulebook
actions.revise.rule:
  source: Swap any activities and vendors for others that you have drawn.
  text: |-
    Kuraho ibikorwa n’abacuruzi udashaka, ubisimbuze andi makarita watomboye.

#: On: main-board, rulebook
actions.second-grant.title:
  source: Second grant
  text: |-
    Inkunga ya kabiri

#: On: main-board
actions.second-grant.text:
  source: Up to ${second_grant, number}
  text: |-
    Kugeza kuri ${second_grant, number}

#: On: rulebook
actions.second-grant.rule:
  source: You may trade first. Take ${second_grant, number}. With more than ${savings_limit, number} left, take only enough to have ${second_grant, number}. A money goal always gets it all.
  text: |-
    Ushobora kubanza gucuruza. Fata ${second_grant, number}. Niba ufite arenga ${savings_limit, number}, fata gusa ayuzuza ${second_grant, number}. Intego y’amafaranga ihabwa yose buri gihe.

#: On: main-board
actions.endline.title:
  source: Measure progress
  text: |-
    Gupima iterambere

#: On: main-board
actions.endline.text:
  source: Endline
  text: |-
    Igipimo cya nyuma

#: On: main-board, rulebook
actions.consult.title:
  source: Community consultation
  text: |-
    Kuganira n’abaturage

#: On: main-board
actions.consult.text:
  source: Event
  text: |-
    Inkuru

#: On: rulebook
actions.consult.rule:
  source: Draw an event card of this phase, and take a CDD point.
  text: |-
    Tombora ikarita y’inkuru y’iki cyiciro, ubone inota rya CDD.

#: On: main-board, rulebook
actions.listen.title:
  source: Keep listening!
  text: |-
    Komeza utege amatwi!

#: On: main-board
actions.listen.text:
  source: Event
  text: |-
    Inkuru

#: On: rulebook
actions.listen.rule:
  source: The same as a community consultation.
  text: |-
    Ni kimwe no kuganira n’abaturage.

#: On: main-board, rulebook
actions.meeting.title:
  source: Weekly meeting
  text: |-
    Inama ya buri cyumweru

#: On: main-board
actions.meeting.text:
  source: No card
  text: |-
    Nta karita

#: On: rulebook
actions.meeting.rule:
  source: All is well. Draw no card.
  text: |-
    Byose ni amahoro. Ntutombore ikarita.

#: On: main-board, rulebook
actions.end.title:
  source: "End: step out"
  text: |-
    Iherezo: sezera

#: Not printed with today's settings
actions.end.text:
  source: The village carries on.
  text: |-
    Umudugudu urakomeza.

#: On: rulebook
actions.end.rule:
  source: Your score is endline minus baseline. The aim is {aim}.
  text: |-
    Amanota yawe ni igipimo cya nyuma ukuyemo icy’ibanze. Umuhigo ni {aim, plural, =1 {inota #} other {amanota #}}.

#: On: main-board, procurement (12 pieces)
markets.livestock.title:
  source: Livestock
  text: |-
    Ubworozi

#: On: main-board, procurement (12 pieces)
markets.agriculture.title:
  source: Agriculture
  text: |-
    Ubuhinzi

#: On: main-board, procurement (12 pieces)
markets.education.title:
  source: Education
  text: |-
    Uburezi

#: On: main-board, standups (checklist), rulebook
questions.goal.text:
  source: Is there a common goal?
  text: |-
    Hari intego rusange?

#: On: main-board, standups (checklist), rulebook
questions.activities.text:
  source: Do the activities help the goal?
  text: |-
    Ibikorwa bifasha kugera ku ntego?

#: On: main-board, standups (checklist), rulebook
questions.inputs.text:
  source: Can you make or buy what they need?
  text: |-
    Ushobora gukora cyangwa kugura ibyo bikeneye?

#: On: main-board, standups (checklist), rulebook
questions.vendors.text:
  source: Do your vendors sell what you must buy?
  text: |-
    Abacuruzi bawe bafite ibyo ugomba kugura?

#: On: main-board, standups (checklist), rulebook
questions.labour.text:
  source: Can you get the workers?
  text: |-
    Ushobora kubona abakozi?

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
    Uburyo bwo Gufasha Abaturage Gukorera Hamwe

#: On: events (45 pieces), rulebook
labels.phase_n:
  source: Phase {n}
  text: |-
    Icyiciro cya {n}

#: On: community-boards (hill, river), goals (32 pieces), rulebook
labels.goal:
  source: Goal
  text: |-
    Intego

#: On: community-boards (hill, river)
labels.common_goal:
  source: Common goal
  text: |-
    Intego rusange

#: On: goals (8 pieces)
labels.wish:
  source: Private wish
  text: |-
    Icyifuzo bwite

#: On: goals (18 pieces)
labels.aim_points:
  source: "Aim: {aim} more"
  text: |-
    Umuhigo: +{aim}

#: On: goals (6 pieces)
labels.aim_money:
  source: "Aim: ${n, number} more"
  text: |-
    Umuhigo: +${n, number}

#: On: community-boards (hill, river), activities (26 pieces)
labels.activity:
  source: Activity
  text: |-
    Igikorwa

#: On: activities (5 pieces)
labels.no_gain:
  source: Nothing to count
  text: |-
    Nta cyo kubara

#: On: community-boards (hill, river), procurement (36 pieces)
labels.vendor:
  source: Vendor
  text: |-
    Umucuruzi

#: On: procurement (14 pieces)
labels.you_buy:
  source: You buy
  text: |-
    Uragura

#: On: procurement (12 pieces)
labels.you_hire:
  source: You hire
  text: |-
    Urahemba

#: On: procurement (10 pieces)
labels.buy_or_hire:
  source: You buy or hire
  text: |-
    Uragura / urahemba

#: On: procurement (21 pieces)
labels.you_sell:
  source: You sell
  text: |-
    Uragurisha

#: On: main-board, events (45 pieces)
labels.event:
  source: Event
  text: |-
    Inkuru

#: On: events (15 pieces)
labels.or:
  source: or
  text: |-
    cyangwa

#: On: events (7 pieces)
#: what an event card makes a player do.
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
labels.forward:
  source: Move {n, plural, one {# space} other {# spaces}}
  text: |-
    Genda {n, plural, =1 {umwanya #} other {imyanya #}}

#: On: events (15 pieces)
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
labels.wait:
  source: Miss {n, plural, one {# turn} other {# turns}}
  text: |-
    Simbukwa inshuro {n}

#: On: events (far-hamlet, dust-map, two-languages)
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
labels.tiles:
  source: Flip {n, plural, one {# tile} other {# tiles}}
  text: |-
    Hindukiza {n, plural, =1 {agapande #} other {udupande #}}

#: On: events (4 pieces)
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
labels.goals:
  source: Draw {n, plural, one {# goal} other {# goals}}
  text: |-
    Tombora intego {n}

#: On: events (4 pieces)
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
labels.activities:
  source: Draw {n, plural, one {# activity} other {# activities}}
  text: |-
    Tombora {n, plural, =1 {igikorwa #} other {ibikorwa #}}

#: On: events (5 pieces)
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
labels.vendors:
  source: Draw {n, plural, one {# vendor} other {# vendors}}
  text: |-
    Tombora {n, plural, =1 {umucuruzi #} other {abacuruzi #}}

#: On: events (7 pieces)
labels.progress:
  source: "{n} goal resource"
  text: |-
    {n} ku mutungo w’intego

#: On: main-board
labels.agreement:
  source: Microgrant agreement
  text: |-
    Amasezerano y’inkunga nto

#: On: main-board, standups (checklist)
labels.checklist:
  source: Checklist
  text: |-
    Urutonde rw’igenzura

#: On: main-board
labels.review_rule:
  source: |-
    **All yes:** go to the first grant.
    **Any no:** go back {steps_back} spaces.
  text: |-
    **Byose ni yego:** jya ku nkunga ya mbere.
    **Harimo oya:** subira inyuma {steps_back, plural, =1 {umwanya #} other {imyanya #}}.

#: On: main-board
labels.roll:
  source: Roll and move
  text: |-
    Naga, ugende

#: On: main-board
labels.roll_text:
  source: Follow the arrows. Do what your new space says.
  text: |-
    Kurikira imyambi. Kora ibyo umwanya ugezeho uvuga.

#: On: main-board
labels.stop:
  source: Stop sign
  text: |-
    Icyapa cyo guhagarara

#: On: main-board
labels.stop_text:
  source: Your move ends here, whatever you rolled.
  text: |-
    Uhagarara hano, uko umubare waba ungana kose.

#: On: main-board
labels.signpost:
  source: Signpost
  text: |-
    Amasangano

#: On: main-board
labels.signpost_text:
  source: Do not count it. Answer, and walk on.
  text: |-
    Ntuyabare. Subiza, ukomeze.

#: On: main-board
labels.event_text:
  source: Draw a card of this phase, and take a CDD point.
  text: |-
    Tombora ikarita y’iki cyiciro, ubone inota rya CDD.

#: On: main-board
labels.bonus:
  source: First here? Take your goal’s bonus.
  text: |-
    Uri uwa mbere? Fata ishimwe ry’intego.

#: On: community-boards (hill, river)
labels.community_board:
  source: Community board
  text: |-
    Ikibaho cy’umudugudu

#: On: community-boards (hill, river)
labels.village_map:
  source: Village map
  text: |-
    Ikarita y’umudugudu

#: On: community-boards (hill, river)
labels.map_text:
  source: Tiles start face down. Keep your resources beside this board.
  text: |-
    Udupande dutangira twubitse. Shyira umutungo wawe iruhande rw’iki kibaho.

#: On: community-boards (hill, river), rulebook
labels.plan:
  source: Pathway activities
  text: |-
    Ibikorwa bigana ku ntego

#: On: community-boards (hill, river), rulebook
labels.procurement_plan:
  source: Procurement plan
  text: |-
    Gahunda yo kugura

#: On: community-boards (hill, river)
labels.laps:
  source: Laps
  text: |-
    Ingendo

#: On: community-boards (hill, river)
labels.year_n:
  source: Year {n}
  text: |-
    Umwaka wa {n}

#: On: community-boards (hill, river)
labels.laps_text:
  source: Count a lap each time you complete activities.
  text: |-
    Bara urugendo uko ukoze ibikorwa.

#: On: community-boards (hill, river)
labels.spent:
  source: "Square: spend it"
  text: |-
    Muri kare: uragitanga

#: On: community-boards (hill, river)
labels.kept:
  source: "Circle: keep it"
  text: |-
    Mu ruziga: urakigumana

#: On: progress-board
labels.progress_track:
  source: Progress
  text: |-
    Iterambere

#: On: progress-board
labels.progress_text:
  source: Each token of your goal’s resource counts as its number. For money, ${point_price, number} is 1 point.
  text: |-
    Buri jeto ry’umutungo w’intego ribarirwa umubare waryo. Ku mafaranga, ${point_price, number} ni inota 1.

#: On: progress-board
labels.formula:
  source: Score = endline − baseline
  text: |-
    Amanota = icya nyuma − icy’ibanze

#: On: progress-board
labels.the_aim:
  source: The aim is {aim} points of growth.
  text: |-
    Umuhigo ni ukwiyongeraho {aim, plural, =1 {inota #} other {amanota #}}.

#: On: progress-board
labels.cdd_track:
  source: Community-driven development (CDD)
  text: |-
    Iterambere riyobowe n’abaturage (CDD)

#: On: progress-board
labels.cdd_text:
  source: Take 1 point for every event card, good or bad.
  text: |-
    Fata inota 1 kuri buri nkuru, nziza cyangwa mbi.

#: On: rulebook
labels.bank:
  source: Tokens, money and die
  text: |-
    Amajeto, amafaranga n’akabumbe

#: On: rulebook
labels.needs_note:
  source: "**Above the arrow:** what it needs. You spend what is in a square. You keep what is in a circle with [keep]."
  text: |-
    **Hejuru y’umwambi:** ibyo gikeneye. Ikiri muri kare uragitanga. Ikiri mu ruziga ruriho [keep] urakigumana.

#: On: rulebook
labels.gives_note:
  source: "**Below the arrow:** what it gives, each time you do it. Some give nothing."
  text: |-
    **Munsi y’umwambi:** ibyo gitanga uko ugikoze. Bimwe nta cyo bitanga.

#: On: rulebook
labels.buy_note:
  source: "**You buy or hire:** pay this price to the bank, and take one token."
  text: |-
    **Uragura / urahemba:** ishyura banki iki giciro, ufate ijeto rimwe.

#: On: rulebook
labels.sell_note:
  source: "**You sell:** return one token, and take this price."
  text: |-
    **Uragurisha:** subiza ijeto rimwe, uhabwe iki giciro.

#: On: rulebook
labels.before:
  source: Before
  text: |-
    Mbere

#: On: rulebook
labels.after:
  source: After
  text: |-
    Nyuma

#: On: rulebook
labels.stop_note:
  source: "**Stop sign.** Your move ends on a space with this hand, even if you rolled more. Do what it says. Go on in your next turn."
  text: |-
    **Icyapa cyo guhagarara.** Uhagarara ku mwanya uriho iki kiganza, nubwo waba wabonye umubare munini. Kora ibyo uvuga. Ukomeza wongeye kugerwaho.

#: On: rulebook
labels.signpost_note:
  source: "**Signpost.** A box with a question is not a space, so do not count it. Answer as you pass, and follow the road marked Yes or No. You never stop on it."
  text: |-
    **Amasangano.** Agasanduku karimo ikibazo si umwanya, ntukabare. Subiza uhanyura, ukurikire inzira ya Yego cyangwa Oya. Ntujya uhahagarara.

#: On: rulebook
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
labels.reference_note:
  source: "In an activity, spend what is in a square and keep what is in a circle. A year is {laps_per_year, plural, one {# lap} other {# laps}}. ${point_price, number} is 1 point, rounded down. The first of two villages to finish adds its goal’s bonus:"
  text: |-
    Mu gikorwa, tanga ikiri muri kare, ugumane ikiri mu ruziga. Umwaka ni {laps_per_year, plural, =1 {urugendo #} other {ingendo #}}. Buri ${point_price, number} yuzuye ni inota 1. Mu midugudu ibiri, urangije mbere wongeraho ishimwe ry’intego yawo:

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Igitekerezo cy’umukino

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
    Umudugudu uhawe inkunga ya ${both_grants, number}. Abaturage bawo ni bo bagena icyo bazayikoresha. Wowe uri **umufashamyumvire** wabo. Ntubahitiramo: urabaza, ugatega amatwi, ukabafasha gutegura gahunda.

    FCAP ni impine ya Facilitated Collective Action Process, uburyo bwa Spark MicroGrants bwo gufasha abaturage gukorera hamwe. Muri uyu mukino unyura mu byiciro byabwo bitanu.

    ![](five-phases)

    Amanota apima uko umudugudu **utera imbere** ugana ku ntego yawo. Umuhigo ni **{aim, plural, =1 {inota #} other {amanota #}}**. Wiga:

    - gutandukanya intego rusange n’icyifuzo bwite;
    - gutegura gahunda ihuza ibikorwa, abakozi n’ibiciro;
    - gupima impinduka, kuva ku gipimo cy’ibanze kugeza ku cya nyuma;
    - gukomeza gutega amatwi, ari byo shingiro ry’iterambere riyobowe n’abaturage (**CDD**).

    ## Uburyo bune bwo gukina

    | Abakinnyi | Imidugudu | Uko bikinwa |
    |---|---|---|
    | Babiri barushanwa | Ibiri | Byiza ku batangira. Buri wese agira umudugudu, urushije undi agatsinda. |
    | Babiri bafatanya | Umwe | Musangire agakinisho n’ibyemezo byose. Muharanire umuhigo. |
    | Babiri kuri babiri | Ibiri | Buri kipe igira umudugudu. Irushije indi amanota iratsinda. |
    | Wenyine | Umwe | Gerageza kwesa umuhigo. Hanyuma ugerageze indi ntego. |

    Muri aya mategeko, “wowe” bivuga ufasha umudugudu umwe. Soma “Gutegura umukino” na “Iyo ugezweho”, maze utangire gukina. Soma buri cyiciro ukigezeho, kandi paji ya {page.reference} ihore ifunguye.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Ibiri mu gasanduku

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.box.text:
  source: |-
    ![](parts-list)

    ## The resources

    ![A token counts as 1 or {big_token}: see its number. Swap them with the bank at any time. If tokens or bills run out, use paper.](all-resources)
  text: |-
    ![](parts-list)

    ## Umutungo

    ![Ijeto rifite agaciro ka 1 cyangwa {big_token}: reba umubare waryo. Yavunjishe muri banki igihe ushakiye. Amajeto cyangwa inoti nibishira, koresha impapuro.](all-resources)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Gutegura umukino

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
    1. Rambura **ikibaho kinini**, ushyire **ikibaho cy’iterambere** iruhande rwacyo.
    2. Shyira amakarita mu birundo: intego, ibikorwa, ibirundo bitatu by’abacuruzi na bitanu by’inkuru. Vanga buri kirundo. Gishyire ahacyo ku kibaho kinini, cyubitse.
    3. Tereka **urutonde rw’igenzura** aharwo, munsi y’ahanditse “Amasezerano y’inkunga nto”.
    4. Fata **ikibaho cy’umudugudu**, n’agakinisho n’utumenyetso dutanu bihuje ikirango. Shyira agakinisho kawe kuri **Tangira**. Shyira akamenyetso ka CDD kuri 0 y’umurongo wa CDD. Utundi dutegerereze iruhande rw’ibibaho.
    5. Vanga **udupande tw’umudugudu** twubitse. Shyira {map_tiles, plural, =1 {agapande #} other {udupande #}} ku ikarita y’umudugudu wawe utatureba. Udusagutse utubike.
    6. Tondeka **amajeto y’umutungo** n’**amafaranga** bibe banki. Utangira nta cyo ufite.
    7. Buri mudugudu unaga **akabumbe**. Ubonye umubare munini ni wo ubanza. Nimunganya, mwongere.

    ![Ameza yateguriwe imidugudu ibiri.](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Your turn
  text: |-
    Iyo ugezweho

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
    1. **Naga** akabumbe, ugende imyanya kerekana ukurikiye imyambi. Mushobora gusangira umwanya.
    2. **Kora** ibyo umwanya ugezeho uvuga. Imyanya unyuzeho gusa nta cyo ikora. **Inama ya buri cyumweru** ni ikiruhuko.
    3. **Curuza** niba ubishaka, isoko ryawe rimaze gufungura (paji ya {page.work}).

    Hanyuma undi mudugudu ugakina. Buri mudugudu unyura mu byiciro ku muvuduko wawo.

    ![](road-signs)

    ## Inkuru

    Kuri **Kuganira n’abaturage** cyangwa **Komeza utege amatwi!**, tombora ikarita y’inkuru y’icyiciro urimo. Yisome bose bumve, ukore ibyo yerekana. Yigumane, uzamure akamenyetso ka CDD ho 1. Inkuru mbi na yo iguha inota, kuko wayumvise.

    ![Inkuru imwe nta mahitamo igira. Indi iguha guhitamo.](two-events)

    | Ibiri ku ikarita | Icyo ukora |
    |---|---|
    | Udusanduku tubiri | Hitamo kamwe, ukore byose. Ntuhitemo kwishyura ayo udafite. |
    | + cyangwa − | Fata cyangwa usubize muri banki. Ntibihagije? Tanga ibihari, usimbukwe. |
    | Umutungo w’intego | Ni ugaragara ku ntego rusange yawe. Niba ari amafaranga, 1 ni ${point_price, number}. |
    | Genda | Jya imbere, ukore iby’aho ugeze. Ibyapa byo guhagarara biraguhagarika. |
    | Simbukwa | Ubutaha ntugenda, ntunacuruza. Iyo umudugudu ari umwe, nta gihombo. |
    | Hindukiza, tombora | Hindukiza udupande cyangwa utombore ayo makarita, nko ku mwanya. |

    > [card-random] **Ugomba gutombora mu kirundo cyashize?** Ku ntego, ibikorwa cyangwa abacuruzi, buri mudugudu ugumana {cards_kept, plural, =1 {ikarita #} other {amakarita #}} y’ubwo bwoko, ubariyemo ari ku kibaho cyawo. Vangira andi mu birundo byayo. Ku nkuru, vanga ay’icyo cyiciro yakoreshejwe. Nta wutakaza amanota ya CDD. Ikirundo cy’abacuruzi nigishira, watombora mu kindi.

#: On: rulebook
rulebook.words.title:
  source: Words in this game
  text: |-
    Amagambo y’uyu mukino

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
    | Ijambo | Igisobanuro |
    |---|---|
    | Inkunga nto | Amafaranga make umudugudu wicungira, kandi ntuyishyure. |
    | Igikorwa kigana ku ntego | Umurimo ufasha kugera ku ntego rusange. |
    | Kubaririza ibiciro | Kumenya ugurisha ibyo ukeneye, no kugereranya ibiciro. |
    | Umucuruzi | Ugurisha, ugura cyangwa ukora akazi ku giciro kidahinduka. |
    | Gushyira mu bikorwa | Gukora ibyo wateguye. |
    | Urugendo | Kuzenguruka rimwe inzira y’icyiciro cya 3. |
    | Igipimo cy’ibanze, cyo hagati, cya nyuma | Kubara ikintu kimwe mbere y’umushinga, hagati na nyuma yawo. |
    | CDD | Iterambere riyobowe n’abaturage: umudugudu ni wo ufata ibyemezo. |

#: On: rulebook
rulebook.goal.title:
  source: "Phase 1: Goal setting"
  text: |-
    Icyiciro cya 1: Kwiha intego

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
    **Kubarura umutungo.** Hindukiza {tiles_turned, plural, =1 {agapande #} other {udupande #}} ku ikarita y’umudugudu wawe. Fata ibiriho muri banki. Buri gapande gatanga rimwe gusa. Udupande tucyubitse igihe uvuye muri iki cyiciro nta cyo dutanga.

    **Kwemeza intego rusange.** Tombora {goals_drawn, plural, =1 {ikarita #} other {amakarita #}} y’intego, uyashyire iruhande rw’ikibaho cyawe agaragara. Ayo ni amajwi y’abaturage. Yagumane kugeza ubonye intego.

    Iyo **amakarita {goals_matching} asa** (izina n’ishusho bimwe), umudugudu uba ufite intego rusange. Shyira imwe muri yo ku kibaho cy’umudugudu, andi makarita y’intego uyashyire munsi y’ikirundo. Niba intego ebyiri zifite amakarita ahagije, hitamo imwe. Ibyifuzo bwite ntibibarwa na rimwe. Umaze kubona intego, ntiwongere gutombora amakarita y’intego, ariko ukomeze ugere ku masangano.

    ![Aya majwi ahuriye ku nka. Ikarita imwe y’umusaruro n’imwe ya radiyo ntibihagije.](matching-goals)

    Nta ntego rusange iraboneka? Ku masangano, kurikira **Oya** wongere uzenguruke.

#: On: rulebook
rulebook.proposal.title:
  source: "Phase 2: Proposal development"
  text: |-
    Icyiciro cya 2: Gutegura umushinga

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
    **Gupima iterambere: igipimo cy’ibanze.** Bara umutungo w’intego yawe ufite ubu. Shyira akamenyetso k’igipimo cy’ibanze kuri uwo mubare ku murongo w’iterambere. Akenshi ni 0. Ku mafaranga, buri ${point_price, number} yuzuye ni inota 1, bityo ${fund, number} ni {fund_points, plural, =1 {inota #} other {amanota #}}.

    **Gutegura ibikorwa.** Tombora {activities_drawn, plural, =1 {ikarita #} other {amakarita #}} y’ibikorwa. Ibitekerezo bimwe ni byiza, ibindi bisa n’ibyiza gusa.

    **Kubaririza ibiciro.** Tombora {vendors_drawn, plural, =1 {ikarita #} other {amakarita #}} y’abacuruzi yose hamwe, mu birundo ushaka muri bitatu. Buri kirundo kirimo abakozi bo guha akazi.

    Gumana buri karita utomboye, igaragara. Hitamo **ibikorwa {plan_activities} bitandukanye** n’**{plan_vendors, plural, =1 {umucuruzi #} other {abacuruzi #}}** byo gushyira ku kibaho cy’umudugudu. Ushobora kubihindura uko ushaka kugeza utsinze igenzura. Amakarita ari ku kibaho cyawe ni yo yonyine akora.

    ![](anatomy)

    ## Gusaba igenzura

    Ku masangano, subiza **Yego** niba ikibaho cyawe cyuzuye kandi wishimiye gahunda yawe. Cyangwa wongere uzenguruke ushake andi makarita.

    Ku mwanya w’igenzura, soma urutonde bose bumve. Erekana buri gisubizo ku makarita yawe. Undi mukinnyi, niba ahari, arakigenzura.

    ![](review)

    Nibura igikorwa kimwe kigomba gutanga umutungo w’intego yawe. Ku ntego y’amafaranga, gishobora gutanga icyo abacuruzi bawe bagura. Hanyuma urebe hejuru ya buri mwambi. Buri kintu gihari gikeneye umucuruzi cyangwa igikorwa kigitanga, harimo n’abakozi n’abarimu. Niba kiri mu ruziga, birahagije kuba usanganywe uwo mubare. Reba ko ushobora gutangira: korora inka bisaba kugira inka.

    - **Byose ni yego:** hita ujya ku **Nkunga ya mbere**, ufate **${first_grant, number}**. Yakoreshe uyu mwaka: ayo usigaranye ashobora kugabanya inkunga ya kabiri.
    - **Harimo oya:** subira inyuma {steps_back, plural, =1 {umwanya #} other {imyanya #}}. Ntubare amasangano. Ibyapa byo guhagarara ntibiguhagarika. Kora ibyo umwanya ugezeho uvuga, unoze gahunda yawe.

#: On: rulebook
rulebook.work.title:
  source: "Phase 3: Implementation"
  text: |-
    Icyiciro cya 3: Gushyira mu bikorwa

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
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
    ## Isoko rirafunguye

    Uhagarara hano muri buri rugendo. Umaze kuhagera, ushobora gucuruza **rimwe muri buri nshuro yo gukina**, aho waba uri hose. Gura kandi ugurishe ibyo ushaka byose, ku biciro by’abacuruzi bari ku kibaho cyawe. Abacuruzi ntibashirirwa. Imidugudu ntigurirana.

    Amafaranga ashobora guhita akoreshwa. **Ikindi cyose uguze cyangwa ukoze gitegereza ko wongera kugerwaho** mbere yo kugikoresha cyangwa kukigurisha. Shaka abakozi n’ibikoresho ubu, mbere yo **Gukora ibikorwa**.

    > [trade] **Urugero.** Amina afite ${purse, number}. Agurishije {traded, plural, =1 {ijeto # ry’amata} other {amajeto # y’amata}}, buri jeto kuri ${milk_price, number}, none afite ${purse_full, number}. Aguze inka {traded}, buri nka kuri ${cattle_price, number}. Asigaranye ${purse_left, number}.

    ![](market-example)

    ## Gukora ibikorwa

    Kora ibikorwa biri ku kibaho cyawe, ubikurikiranye uko ushaka. Kora buri kimwe kenshi uko ubishoboye kandi ubishaka, cyangwa ukireke. Koresha gusa ibyo wari ufite **iyi nshuro yo gukina itangira**.

    - Hejuru y’umwambi, ikiri muri **kare** gisubira muri banki. Abakozi n’abarimu na bo basubirayo.
    - Ikiri mu **ruziga** [keep] urakigumana. Muri iyi nshuro, buri jeto rikora rimwe kuri buri karita. Bityo inka imwe ishobora kubyara rimwe, ikanakamwa rimwe.

    > [cow] **Urugero.** Amina afite inka {herd} n’{hands, plural, =1 {umukozi #} other {abakozi #}}. Akoresheje “Korora inka” inshuro {breedings}. Ubu afite inka {new_herd} {hands_left, plural, =0 {kandi nta mukozi asigaranye} =1 {n’umukozi #} other {n’abakozi #}}. Inka nshya ntizikoreshwa atarongera kugera hano.

    ![](breeding-example)

    Hanyuma **ubare urugendo**, n’iyo nta cyo wakoze. Shyira akamenyetso k’ingendo mu gasanduku gakurikira ku kibaho cy’umudugudu, uhereye ku mwaka wa 1, urugendo rwa 1. Umwaka ugira **{laps_per_year, plural, =1 {urugendo #} other {ingendo #}}**. Iyo urangiye, amasangano akujyana mu cyiciro cya 4 nyuma y’uwa 1, no mu cya 5 nyuma y’uwa 2.

#: On: rulebook
rulebook.review.title:
  source: "Phase 4: Second year planning"
  text: |-
    Icyiciro cya 4: Gutegura umwaka wa kabiri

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
    **Gupima iterambere: igipimo cyo hagati.** Ongera ubare umutungo w’intego yawe, ushyireho akamenyetso k’igipimo cyo hagati. Gahunda iragenda neza?

    **Kuvugurura gahunda.** Kura ku kibaho ibikorwa n’abacuruzi udashaka, ubisimbuze andi makarita watomboye. Ni yo mahirwe yonyine ufite yo kubikora.

    **Inkunga ya kabiri.** Wacuruza mbere cyangwa nyuma yayo. Bara ayo ufite mbere gato yo kuyifata.

    | Ufite | Ufata |
    |---|---|
    | Atarenze ${savings_limit, number} | ${second_grant, number} yose. |
    | Arenga ${savings_limit, number} | Ayuzuza ${second_grant, number} gusa. Niba usanzwe uyafite, nta yo ufata. |
    | Intego y’amafaranga | ${second_grant, number} yose, buri gihe. |

    > [receive-money] **Urugero.** Intego ya Ben ni umusaruro, kandi aracyafite ${unspent, number}. Afashe ${top_up, number} gusa. Yashoboraga kubanza kugura imbuto.

    Kurikira inzira usubire mu cyiciro cya 3, ukine umwaka wa kabiri nk’uwa mbere.

#: On: rulebook
rulebook.follow.title:
  source: "Phase 5: Follow-up"
  text: |-
    Icyiciro cya 5: Gukurikirana

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in rw: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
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
    **Gupima iterambere: igipimo cya nyuma.** Curuza bwa nyuma niba ubishaka. Bara umutungo w’intego, harimo n’uwo umaze kugura, ushyireho akamenyetso k’igipimo cya nyuma. Ntiwongera gucuruza.

    **Iherezo: sezera.** Si ngombwa kubona umubare uhwanye neza. Iyo imidugudu ari ibiri, uhageze mbere ufata **ishimwe** ry’intego yawo, ukazamura akamenyetso k’igipimo cya nyuma ukurikije iryo shimwe. Undi ukomeza gukina kugeza ku iherezo.

    ![](bonuses)

    **Amanota yawe ni igipimo cya nyuma ukuyemo icy’ibanze.** Umudugudu ugize {aim} cyangwa arenga uba wesheje umuhigo. Ufite amanota menshi ni wo utsinda. Iyo inganyije, itsindira hamwe. Akamenyetso nikarenga umurongo wako, andika umubare ku rupapuro.

    > [histogram] **Urugero.** Amina agize {example_endline} − {example_baseline} = **{example_score}**. Habarwa ibyiyongereye gusa, bityo {example_short, plural, =0 {yesheje umuhigo} =1 {abura inota # ngo yese umuhigo} other {abura amanota # ngo yese umuhigo}}.

    ![](score-example)

    **Niba mubishaka, mugereranye amanota yanyu ya CDD.** Umudugudu wateye imbere gake ushobora kuba warateze amatwi kurushaho.

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Incamake y’amategeko

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.reference.text:
  source: |-
    **Roll and move. Do what the space says. Trade, if your market is open.** Always stop at a stop sign. Do not count
    signposts. What you buy or make waits until your next turn, except money.

    ![](quick-reference)
  text: |-
    **Naga, ugende. Kora ibyo umwanya uvuga. Curuza, niba isoko ryawe rifunguye.** Buri gihe hagarara ku cyapa cyo guhagarara. Ntubare amasangano. Ibyo uguze cyangwa ukoze bitegereza ko wongera kugerwaho, uretse amafaranga.

    ![](quick-reference)

#: On: rulebook
rulebook.facilitator.title:
  source: For the trainer
  text: |-
    Ibigenewe uhugura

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
    Mu mukino, abakinnyi ni bo bafashamyumvire. Iyi paji igenewe uyobora umukino.

    - Capa umukino umwe kuri buri meza y’abantu babiri cyangwa bane. Teganya igice cy’isaha cyo kuganira nyuma y’umukino.
    - Sobanura gusa icyo umukinnyi akora iyo agezweho, maze mutangire. Sobanura buri cyiciro agakinisho ka mbere kakigezeho.
    - Buri nkuru isomwe bose bumva. Mbere yo guhitamo, baza uti: “Mu buzima busanzwe wakora iki?”
    - Ba umugenzuzi. Saba kwerekwa aho buri mukozi ava. Emera gahunda idakomeye niba ibisubizo byayo ari ukuri: igipimo cyo hagati kizerekana ikibazo.
    - Igihe ni gito? Ha buri mudugudu intego rusange n’udupande twawo tugaragara, muhere ku mwanya w’igipimo cy’ibanze.
    - Ibiciro n’inkuru ni ibihimbano. Si inama ku buhinzi cyangwa ku ngengo y’imari.

    Umukinnyi nabura uko akomeza, mwereke imwe muri izi gahunda. Buri gahunda ishobora kwesa umuhigo, kandi hari n’izindi nyinshi.

    ![](sound-plans)

    ## Ibibazo bya nyuma y’umukino

    1. Wamenye ute ko intego ihuriweho? Ni ibyifuzo bya ba nde byasigaye, kandi wababwira iki?
    2. Ni ikihe gikorwa cyari gishishikaje ariko kidafite akamaro? Wafasha ute umudugudu kubyibonera?
    3. Wibagiwe iki utegura gahunda: abakozi, ibikoresho cyangwa umuguzi?
    4. Igipimo cyo hagati cyakweretse iki? Wahinduye iki?
    5. Reba amakarita yawe y’inkuru. Ni ryari gutega amatwi byagutwaye igihe? Byari bikwiye?
    6. Intego y’amafaranga ibara n’inkunga ubwayo. Iryo ni iterambere nyaryo? Ni iki kindi amanota atagaragaza?
    7. Mu mukino, ni wowe wahisemo amakarita. Mu mudugudu nyawo, ni nde ugomba guhitamo?
    8. Ni iki kizatuma umushinga ukomeza umaze gusezera?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Abawukoze n’ibyahindutse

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
    *FCAP Game* (verisiyo ya 3, Ukuboza 2021) yahimbwe na **Matthew Stevens** wo muri Lessons Learned Simulations and Training, ayikorera **Spark MicroGrants**. **Musoni Claude** yayoboye umushinga, Jessica Roberts na Allen Makabayi babigiramo uruhare.

    Iyi ni **verisiyo yigenga**, bo batemeje. **Umukino w’umwimerere nta ruhushya ugaragaza.** Amategeko, imibare n’amazina byawo ni ibyabo. Amagambo n’imiterere byacu ni byo byonyine bitangwa ku ruhushya CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0). Iyi verisiyo yanditswe n’ubwenge buhangano (AI). Nta bantu barayigerageza bayikina.

    ## Aho itandukaniye n’umwimerere

    - Inzira, amakarita, udupande, ibiciro byinshi n’igihe cyo gukina ni ibyacu. Ni na ko bimeze ku nama za buri cyumweru, amasangano atabarwa n’uburebure bw’umwaka. Buri kirundo cy’inkuru kiba mu cyiciro cyacyo.
    - Amanota ni igipimo cya nyuma ukuyemo icy’ibanze. Interuro y’umwimerere ibivuga ibicuritse, ariko urugero rwawo ruhuza natwe.
    - Mu kubarura umutungo uhindukiza {tiles_turned, plural, =1 {agapande #} other {udupande #}}, nko mu mategeko y’umwimerere. Incamake yawo ivuga kamwe.
    - Abacuruzi, kimwe n’ibikorwa, bashobora gusimbuzwa mu mwaka wa kabiri. Iyo intego rusange ari ebyiri, umukinnyi arahitamo.
    - Ucuruza ingano ushaka, rimwe uko ukinnye. Umutungo ugumana ukora rimwe kuri buri karita. Inkunga ya kabiri ntijya munsi ya zeru.
    - Inkuru zacu zituma usimbukwa, mu gihe iz’umwimerere zishobora kugusubiza inyuma. Igihombo udashoboye kwishyura na cyo gituma usimbukwa.
    - Ibikorwa bya gahunda byose bigomba gutandukana. Twagennye ubanza, uko bigenda iyo banganyije cyangwa ikirundo cy’inkuru gishize, n’icyo ibibazo by’igenzura bisobanura.
