#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Standard Swahili (Kiswahili sanifu), with "wewe" for one reader. A number follows its noun.
# FCAP, CDD and the names of organisations stay.
language: sw
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  village: "(kijiji)"
  facilitator: mwezeshaji
  grant: ruzuku
  goal: lengo
  aim: shabaha
  private wish: tamanio binafsi
  activity: shughuli
  vendor: muuzaji
  procurement: ununuzi
  event: tukio
  board: ubao
  tile: kigae
  token: tokeni
  pawn: kete
  die: dadu
  tracker: kialamisho
  track: "(mstari)"
  space: kituo
  turn: "(zamu)"
  lap: mzunguko
  phase: awamu
  deck: fungu
  draw: "(vuta)"
  flip: funua
  trade: "(fanya biashara)"
  resource: rasilimali
  checklist: "(orodha ya ukaguzi)"
  review: ukaguzi
  points: pointi
  stop sign: alama ya kusimama
  signpost: njiapanda
  baseline: "(kipimo cha awali)"
  midline: "(cha kati)"
  endline: "(cha mwisho)"
  workers: wafanyakazi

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
    Sikiliza kijiji, ukisaidie kugeuza ruzuku ndogo kuwa mafanikio yake chenyewe.

#: On: rulebook
game.players:
  source: "1, 2 or 4"
  text: |-
    1, 2 au 4

#: On: rulebook
game.duration:
  source: About 90 min
  text: |-
    Takriban dakika 90

#: On: rulebook
game.credit:
  source: An independent edition of the FCAP Game, designed by Matthew Stevens (Lessons Learned Simulations and Training) for Spark MicroGrants. They have not endorsed it.
  text: |-
    Toleo huru la FCAP Game, mchezo uliobuniwa na Matthew Stevens (Lessons Learned Simulations and Training) kwa ajili ya Spark MicroGrants. Wao hawajaliidhinisha.

#: On: printing guide
game.bring.envelopes:
  source: Envelopes or bowls, to sort the tokens
  text: |-
    Bahasha au bakuli za kupangia tokeni

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for sums
  text: |-
    Penseli na karatasi za kufanyia hesabu

#: On: rulebook, printing guide
game.components.main-board.title:
  source: Main board
  text: |-
    Ubao mkuu

#: On: rulebook
game.components.main-board.note:
  source: The road through all five phases.
  text: |-
    Njia inayopita katika awamu zote tano.

#: On: main-board
track.agreed.title:
  source: Do you have a common goal?
  text: |-
    Je, una lengo la pamoja?

#: On: main-board
track.agreed.branches.1.title:
  source: "Yes"
  text: |-
    Ndiyo

#: On: main-board
track.agreed.branches.2.title:
  source: "No"
  text: |-
    Hapana

#: On: main-board
track.ready.title:
  source: Have you chosen {plan_activities} activities and {plan_vendors} vendors?
  text: |-
    Umechagua shughuli {plan_activities} na {plan_vendors, plural, one {muuzaji #} other {wauzaji #}}?

#: On: main-board
track.ready.branches.1.title:
  source: "Yes"
  text: |-
    Ndiyo

#: On: main-board
track.ready.branches.2.title:
  source: "No"
  text: |-
    Hapana

#: On: main-board
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
track.year-over.title:
  source: Have you done {laps_per_year, plural, one {# lap} other {# laps}} this year?
  text: |-
    Umemaliza {laps_per_year, plural, one {mzunguko #} other {mizunguko #}} mwaka huu?

#: On: main-board
track.year-over.branches.1.title:
  source: "Yes"
  text: |-
    Ndiyo

#: On: main-board
track.year-over.branches.2.title:
  source: "No"
  text: |-
    Hapana

#: On: main-board
track.last-year.title:
  source: Was this the second year?
  text: |-
    Huu ulikuwa mwaka wa pili?

#: On: main-board
track.last-year.branches.1.title:
  source: "Yes"
  text: |-
    Ndiyo

#: On: main-board
track.last-year.branches.2.title:
  source: "No"
  text: |-
    Hapana

#: On: rulebook, printing guide
game.components.community-boards.title:
  source: Community boards
  text: |-
    Mbao za jamii

#: On: rulebook
game.components.community-boards.note:
  source: A village’s goal, map, plan and laps.
  text: |-
    Lengo, ramani, mpango na mizunguko ya kijiji.

#: On: community-boards (hill), standups (hill)
villages.hill.title:
  source: Hill village
  text: |-
    Kijiji cha Mlimani

#: On: community-boards (river), standups (river)
villages.river.title:
  source: River village
  text: |-
    Kijiji cha Mtoni

#: On: rulebook, printing guide
game.components.progress-board.title:
  source: Progress board
  text: |-
    Ubao wa maendeleo

#: On: rulebook
game.components.progress-board.note:
  source: The progress track and the CDD track.
  text: |-
    Mstari wa maendeleo na mstari wa CDD.

#: On: main-board, rulebook, printing guide
game.components.goals.title:
  source: Goal cards
  text: |-
    Kadi za lengo

#: On: rulebook
game.components.goals.note:
  source: Common goals, and {wish_count} private wishes.
  text: |-
    Malengo ya pamoja, na {wish_count, plural, one {tamanio binafsi #} other {matamanio binafsi #}}.

#: On: goals (6 pieces), rulebook
aims.cattle.title:
  source: More cattle
  text: |-
    Ng’ombe zaidi

#: On: goals (cattle-1)
aims.cattle.voices.1.text:
  source: "“A cow gives milk today and a calf next year.”"
  text: |-
    “Ng’ombe hutoa maziwa leo na ndama mwakani.”

#: On: goals (cattle-2)
aims.cattle.voices.2.text:
  source: "“Our fields are hungry for manure.”"
  text: |-
    “Mashamba yetu yanahitaji sana samadi.”

#: On: goals (cattle-3)
aims.cattle.voices.3.text:
  source: "“With oxen, we could plough in one day.”"
  text: |-
    “Tukiwa na maksai, tutalima kwa siku moja.”

#: On: goals (cattle-4)
aims.cattle.voices.4.text:
  source: "“Every child should have a cup of milk.”"
  text: |-
    “Kila mtoto apate kikombe cha maziwa.”

#: On: goals (cattle-5)
aims.cattle.voices.5.text:
  source: "“We give the first calf to a neighbour.”"
  text: |-
    “Ndama wa kwanza tunampa jirani.”

#: On: goals (cattle-6)
aims.cattle.voices.6.text:
  source: "“We have good grass, and few cows to eat it.”"
  text: |-
    “Tuna malisho mazuri, ila ng’ombe ni wachache.”

#: On: goals (6 pieces), rulebook
aims.crops.title:
  source: Bigger harvests
  text: |-
    Mavuno zaidi

#: On: goals (crops-1)
aims.crops.voices.1.text:
  source: "“We want full stores in the dry season.”"
  text: |-
    “Tunataka maghala yajae wakati wa kiangazi.”

#: On: goals (crops-2)
aims.crops.voices.2.text:
  source: "“Why buy maize that we could grow?”"
  text: |-
    “Kwa nini tununue mahindi tunayoweza kulima?”

#: On: goals (crops-3)
aims.crops.voices.3.text:
  source: "“Good seed would help every family.”"
  text: |-
    “Mbegu bora zingesaidia kila familia.”

#: On: goals (crops-4)
aims.crops.voices.4.text:
  source: "“Our young people stay if farming pays.”"
  text: |-
    “Kilimo kikilipa, vijana wetu watabaki.”

#: On: goals (crops-5)
aims.crops.voices.5.text:
  source: "“The valley could feed all of us.”"
  text: |-
    “Bonde hili lingeweza kutulisha sote.”

#: On: goals (crops-6)
aims.crops.voices.6.text:
  source: "“With enough to eat, we can sell the rest.”"
  text: |-
    “Chakula kikitosha, tutauza ziada.”

#: On: goals (6 pieces), rulebook
aims.students.title:
  source: Children in school
  text: |-
    Watoto shuleni

#: On: goals (students-1)
aims.students.voices.1.text:
  source: "“The nearest class is too far for small legs.”"
  text: |-
    “Shule iko mbali mno kwa watoto wadogo.”

#: On: goals (students-2)
aims.students.voices.2.text:
  source: "“Our girls should learn as our boys do.”"
  text: |-
    “Wasichana wetu wasome kama wavulana.”

#: On: goals (students-3)
aims.students.voices.3.text:
  source: "“One day we will have our own nurse.”"
  text: |-
    “Siku moja tutakuwa na muuguzi wetu.”

#: On: goals (students-4)
aims.students.voices.4.text:
  source: "“Eighty children share one teacher.”"
  text: |-
    “Watoto themanini wana mwalimu mmoja.”

#: On: goals (students-5)
aims.students.voices.5.text:
  source: "“In the rains, nobody can get to school.”"
  text: |-
    “Wakati wa masika, hakuna anayefika shuleni.”

#: On: goals (students-6)
aims.students.voices.6.text:
  source: "“Let them all read what they sign.”"
  text: |-
    “Wote waweze kusoma wanachotia saini.”

#: On: goals (6 pieces), rulebook
aims.money.title:
  source: A village fund
  text: |-
    Mfuko wa kijiji

#: On: goals (money-1)
aims.money.voices.1.text:
  source: "“With savings, one bad year will not ruin us.”"
  text: |-
    “Tukiwa na akiba, mwaka mbaya hautatufilisi.”

#: On: goals (money-2)
aims.money.voices.2.text:
  source: "“We could lend to each other fairly.”"
  text: |-
    “Tungeweza kukopeshana kwa haki.”

#: On: goals (money-3)
aims.money.voices.3.text:
  source: "“The bank is a whole day away.”"
  text: |-
    “Kufika benki ni safari ya siku nzima.”

#: On: goals (money-4)
aims.money.voices.4.text:
  source: "“When the well breaks, we can repair it.”"
  text: |-
    “Kisima kikiharibika, tutaweza kukitengeneza.”

#: On: goals (money-5)
aims.money.voices.5.text:
  source: "“Nobody should sell land to pay a doctor.”"
  text: |-
    “Mtu asiuze shamba ili kumlipa daktari.”

#: On: goals (money-6)
aims.money.voices.6.text:
  source: "“Next time, we will not need a grant.”"
  text: |-
    “Safari ijayo, hatutahitaji ruzuku.”

#: On: goals (roof)
wishes.roof.title:
  source: A new roof
  text: |-
    Paa jipya

#: On: goals (roof)
wishes.roof.text:
  source: "“Rain drips on my bed every night.”"
  text: |-
    “Mvua huvujia kitanda changu kila usiku.”

#: On: goals (phone)
wishes.phone.title:
  source: A smartphone
  text: |-
    Simu janja

#: On: goals (phone)
wishes.phone.text:
  source: "“I could see my son when he calls.”"
  text: |-
    “Ningemwona mwanangu anapopiga simu.”

#: On: goals (wedding)
wishes.wedding.title:
  source: A big wedding
  text: |-
    Harusi kubwa

#: On: goals (wedding)
wishes.wedding.text:
  source: "“My daughter marries in June!”"
  text: |-
    “Binti yangu anaolewa mwezi Juni!”

#: On: goals (bicycle)
wishes.bicycle.title:
  source: A bicycle
  text: |-
    Baiskeli

#: On: goals (bicycle)
wishes.bicycle.text:
  source: "“My walk to work takes all morning.”"
  text: |-
    “Natembea asubuhi nzima kwenda kazini.”

#: On: goals (suit)
wishes.suit.title:
  source: A fine suit
  text: |-
    Suti maridadi

#: On: goals (suit)
wishes.suit.text:
  source: "“People in town would notice me.”"
  text: |-
    “Watu wa mjini wangenitambua.”

#: On: goals (fence)
wishes.fence.title:
  source: A strong fence
  text: |-
    Uzio imara

#: On: goals (fence)
wishes.fence.text:
  source: "“The goats next door eat my beans.”"
  text: |-
    “Mbuzi wa jirani hula maharagwe yangu.”

#: On: goals (radio)
wishes.radio.title:
  source: A radio
  text: |-
    Redio

#: On: goals (radio)
wishes.radio.text:
  source: "“I always miss the football.”"
  text: |-
    “Kila mara nakosa matangazo ya mpira.”

#: On: goals (sewing)
wishes.sewing.title:
  source: A sewing machine
  text: |-
    Cherehani

#: On: goals (sewing)
wishes.sewing.text:
  source: "“I dream of a shop of my own.”"
  text: |-
    “Ndoto yangu ni kuwa na duka langu.”

#: On: main-board, rulebook, printing guide
game.components.activities.title:
  source: Activity cards
  text: |-
    Kadi za shughuli

#: On: rulebook
game.components.activities.note:
  source: Ideas for reaching the goal. Not all are good.
  text: |-
    Mawazo ya kufikia lengo. Si yote ni mazuri.

#: On: activities (breed), rulebook
activities.breed.title:
  source: Breed cattle
  text: |-
    Zalisha ng’ombe

#: On: activities (vet)
activities.vet.title:
  source: Call the vet for births
  text: |-
    Ita daktari azalishe mifugo

#: On: activities (fodder)
activities.fodder.title:
  source: Feed the herd well
  text: |-
    Lisha mifugo vizuri

#: On: activities (milk), rulebook
activities.milk.title:
  source: Milk the cows
  text: |-
    Kamua ng’ombe

#: On: activities (cheese)
activities.cheese.title:
  source: Make cheese to sell
  text: |-
    Tengeneza jibini ya kuuza

#: On: activities (oxen), rulebook
activities.oxen.title:
  source: Rent out oxen
  text: |-
    Kodisha maksai

#: On: activities (plant), rulebook
activities.plant.title:
  source: Plant the fields
  text: |-
    Panda mbegu shambani

#: On: activities (manure)
activities.manure.title:
  source: Spread manure
  text: |-
    Tia samadi

#: On: activities (terraces), rulebook
activities.terraces.title:
  source: Farm on terraces
  text: |-
    Lima kwa matuta

#: On: activities (save-seed)
activities.save-seed.title:
  source: Save the best seed
  text: |-
    Hifadhi mbegu bora

#: On: activities (mill), rulebook
activities.mill.title:
  source: Make flour to sell
  text: |-
    Saga unga wa kuuza

#: On: activities (build), rulebook
activities.build.title:
  source: Build a school
  text: |-
    Jenga shule

#: On: activities (hall)
activities.hall.title:
  source: Repair the old hall
  text: |-
    Karabati ukumbi

#: On: activities (classes), rulebook
activities.classes.title:
  source: Hold classes
  text: |-
    Endesha masomo

#: On: activities (lunch), rulebook
activities.lunch.title:
  source: Teach and serve lunch
  text: |-
    Fundisha na utoe chakula

#: On: activities (tree)
activities.tree.title:
  source: Teach under a tree
  text: |-
    Fundisha chini ya mti

#: On: activities (train)
activities.train.title:
  source: Train a local teacher
  text: |-
    Andaa mwalimu wa kijijini

#: On: activities (bricks)
activities.bricks.title:
  source: Make bricks
  text: |-
    Fyatua matofali

#: On: activities (work-day), rulebook
activities.work-day.title:
  source: Hold a work day
  text: |-
    Itisha kazi ya pamoja

#: On: activities (savings)
activities.savings.title:
  source: Run a savings group
  text: |-
    Weka akiba kikundini

#: On: activities (sign)
activities.sign.title:
  source: Put up a big sign
  text: |-
    Weka bango kubwa

#: On: activities (television)
activities.television.title:
  source: Buy an office TV
  text: |-
    Nunua runinga ya ofisi

#: On: activities (cup)
activities.cup.title:
  source: Host a football cup
  text: |-
    Andaa kombe la soka

#: On: activities (feast)
activities.feast.title:
  source: Feast with officials
  text: |-
    Karamu na maofisa

#: On: activities (lottery)
activities.lottery.title:
  source: Play the lottery
  text: |-
    Cheza bahati nasibu

#: On: activities (car)
activities.car.title:
  source: Rent a big car
  text: |-
    Kodi gari kubwa

#: On: main-board, rulebook, printing guide
game.components.procurement.title:
  source: Vendor cards
  text: |-
    Kadi za wauzaji

#: On: rulebook
game.components.procurement.note:
  source: Three procurement decks, with prices.
  text: |-
    Mafungu matatu ya ununuzi, yenye bei.

#: On: procurement (cattle-fair), rulebook
procurement.cattle-fair.title:
  source: Cattle fair
  text: |-
    Mnada wa ng’ombe

#: On: procurement (dairy), rulebook
procurement.dairy.title:
  source: Dairy cooperative
  text: |-
    Ushirika wa maziwa

#: On: procurement (herders), rulebook
procurement.herders.title:
  source: Herders’ group
  text: |-
    Kikundi cha wafugaji

#: On: procurement (ranch)
procurement.ranch.title:
  source: Hilltop ranch
  text: |-
    Ranchi ya kilimani

#: On: procurement (breeder)
procurement.breeder.title:
  source: Prize breeder
  text: |-
    Mfugaji hodari

#: On: procurement (neighbour)
procurement.neighbour.title:
  source: Farm next door
  text: |-
    Shamba la jirani

#: On: procurement (tea-house)
procurement.tea-house.title:
  source: Tea house
  text: |-
    Mkahawa wa chai

#: On: procurement (drover)
procurement.drover.title:
  source: Cattle trader
  text: |-
    Mchuuzi wa ng’ombe

#: On: procurement (butcher)
procurement.butcher.title:
  source: Town butcher
  text: |-
    Bucha ya mjini

#: On: procurement (milk-truck)
procurement.milk-truck.title:
  source: Milk truck
  text: |-
    Lori la maziwa

#: On: procurement (valley-herd)
procurement.valley-herd.title:
  source: Valley herd
  text: |-
    Mifugo ya bondeni

#: On: procurement (grazing)
procurement.grazing.title:
  source: Grazing union
  text: |-
    Umoja wa malisho

#: On: procurement (seed-bank), rulebook
procurement.seed-bank.title:
  source: Seed bank
  text: |-
    Benki ya mbegu

#: On: procurement (field-team), rulebook
procurement.field-team.title:
  source: Women’s field team
  text: |-
    Wanawake wakulima

#: On: procurement (wholesaler), rulebook
procurement.wholesaler.title:
  source: Grain store
  text: |-
    Ghala la nafaka

#: On: procurement (farm-shop)
procurement.farm-shop.title:
  source: Farm shop
  text: |-
    Duka la pembejeo

#: On: procurement (farmers)
procurement.farmers.title:
  source: Farmers’ union
  text: |-
    Chama cha wakulima

#: On: procurement (roadside)
procurement.roadside.title:
  source: Roadside stall
  text: |-
    Genge la njiani

#: On: procurement (miller)
procurement.miller.title:
  source: River mill
  text: |-
    Kinu cha mtoni

#: On: procurement (nursery)
procurement.nursery.title:
  source: Plant nursery
  text: |-
    Kitalu cha miche

#: On: procurement (city-trader)
procurement.city-trader.title:
  source: City trader
  text: |-
    Mchuuzi wa jijini

#: On: procurement (mixed-farm)
procurement.mixed-farm.title:
  source: Mixed farm
  text: |-
    Shamba mseto

#: On: procurement (harvesters)
procurement.harvesters.title:
  source: Harvest crew
  text: |-
    Kikosi cha wavunaji

#: On: procurement (research)
procurement.research.title:
  source: Research farm
  text: |-
    Shamba la utafiti

#: On: procurement (college), rulebook
procurement.college.title:
  source: Teachers’ college
  text: |-
    Chuo cha ualimu

#: On: procurement (brickworks), rulebook
procurement.brickworks.title:
  source: Brickworks
  text: |-
    Tanuri la matofali

#: On: procurement (builders), rulebook
procurement.builders.title:
  source: Village builders
  text: |-
    Mafundi wa kijiji

#: On: procurement (district)
procurement.district.title:
  source: District office
  text: |-
    Ofisi ya wilaya

#: On: procurement (contractor)
procurement.contractor.title:
  source: Town contractor
  text: |-
    Mkandarasi wa mjini

#: On: procurement (parents)
procurement.parents.title:
  source: Parents’ group
  text: |-
    Kikundi cha wazazi

#: On: procurement (sawmill)
procurement.sawmill.title:
  source: Sawmill
  text: |-
    Kiwanda cha mbao

#: On: procurement (tutors)
procurement.tutors.title:
  source: Private tutors
  text: |-
    Walimu binafsi

#: On: procurement (retired)
procurement.retired.title:
  source: Retired teachers
  text: |-
    Walimu wastaafu

#: On: procurement (hardware)
procurement.hardware.title:
  source: Hardware store
  text: |-
    Duka la ujenzi

#: On: procurement (trade-school)
procurement.trade-school.title:
  source: Trade school
  text: |-
    Chuo cha ufundi

#: On: procurement (boarding)
procurement.boarding.title:
  source: Boarding school
  text: |-
    Shule ya bweni

#: On: main-board, rulebook, printing guide
game.components.events.title:
  source: Event cards
  text: |-
    Kadi za matukio

#: On: rulebook
game.components.events.note:
  source: A deck for each phase.
  text: |-
    Fungu moja kwa kila awamu.

#: On: events (path-home)
events.path-home.title:
  source: On the path home
  text: |-
    Njiani kurudi nyumbani

#: On: events (path-home)
events.path-home.text:
  source: Only men spoke today. Later, as you walk, some women tell you exactly what the village needs.
  text: |-
    Leo wanaume tu ndio waliosema. Baadaye njiani, wanawake kadhaa wanakueleza mahitaji halisi ya kijiji.

#: On: events (path-home)
events.path-home.lesson:
  source: A quiet person may have much to say.
  text: |-
    Mtu mkimya anaweza kuwa na mengi ya kusema.

#: On: events (far-hamlet)
events.far-hamlet.title:
  source: Across the river
  text: |-
    Ng’ambo ya mto

#: On: events (far-hamlet)
events.far-hamlet.text:
  source: Twelve families live on the other side. Nobody told them about the meeting.
  text: |-
    Familia kumi na mbili zinaishi ng’ambo. Hakuna aliyeziarifu kuhusu mkutano.

#: On: events (far-hamlet)
events.far-hamlet.lesson:
  source: Ask who is missing.
  text: |-
    Uliza nani hayupo.

#: On: events (far-hamlet)
events.far-hamlet.outcomes.1.text:
  source: Walk over to meet them.
  text: |-
    Nenda ukawaone.

#: On: events (far-hamlet)
events.far-hamlet.outcomes.2.text:
  source: Invite them next time.
  text: |-
    Waalike safari ijayo.

#: On: events (chief)
events.chief.title:
  source: The chief’s idea
  text: |-
    Wazo la chifu

#: On: events (chief)
events.chief.text:
  source: The chief names his favourite project, and nobody speaks. Do they really agree?
  text: |-
    Chifu anataja mradi anaoupenda, na wote wanakaa kimya. Je, wanakubali kweli?

#: On: events (chief)
events.chief.lesson:
  source: Silence is not always a yes.
  text: |-
    Si kila anayenyamaza amekubali.

#: On: events (chief)
events.chief.outcomes.1.text:
  source: Hold a secret vote.
  text: |-
    Pigisha kura ya siri.

#: On: events (chief)
events.chief.outcomes.2.text:
  source: Accept it, and hurry on.
  text: |-
    Kubali, uendelee upesi.

#: On: events (harvest-time)
events.harvest-time.title:
  source: Empty benches
  text: |-
    Viti vitupu

#: On: events (harvest-time)
events.harvest-time.text:
  source: You called a meeting in the middle of the bean harvest. Five people came.
  text: |-
    Uliitisha mkutano katikati ya mavuno ya maharagwe. Walikuja watu watano.

#: On: events (harvest-time)
events.harvest-time.lesson:
  source: Let the village choose the time.
  text: |-
    Acha kijiji kichague muda.

#: On: events (dust-map)
events.dust-map.title:
  source: A map in the dust
  text: |-
    Ramani mchangani

#: On: events (dust-map)
events.dust-map.text:
  source: A grandmother draws the village with a stick. She marks springs and fields that no office map shows.
  text: |-
    Bibi anachora kijiji kwa kijiti. Anaonyesha chemchemi na mashamba yasiyo kwenye ramani yoyote ya ofisi.

#: On: events (dust-map)
events.dust-map.lesson:
  source: Local people are the experts on their home.
  text: |-
    Wenyeji ndio wataalamu wa kwao.

#: On: events (gifts)
events.gifts.title:
  source: "“What did you bring?”"
  text: |-
    “Umetuletea nini?”

#: On: events (gifts)
events.gifts.text:
  source: An earlier project gave out blankets and left. People expect the same from you. You explain that this time they decide. A man offers to help.
  text: |-
    Mradi wa zamani uligawa blanketi ukaondoka. Watu wanatarajia hivyo kwako pia. Unaeleza kuwa sasa wao ndio waamuzi. Mwanamume mmoja anajitolea kusaidia.

#: On: events (gifts)
events.gifts.lesson:
  source: Be honest about what you offer.
  text: |-
    Sema ukweli kuhusu unacholeta.

#: On: events (football)
events.football.title:
  source: After the match
  text: |-
    Baada ya mechi

#: On: events (football)
events.football.text:
  source: The young people say that meetings are for elders. You join them after football, and they are full of ideas.
  text: |-
    Vijana wanasema mikutano ni ya wazee. Unakaa nao baada ya mpira, kumbe wana mawazo tele.

#: On: events (football)
events.football.lesson:
  source: Go where people already gather.
  text: |-
    Nenda mahali watu wanapokutana.

#: On: events (two-languages)
events.two-languages.title:
  source: Two languages
  text: |-
    Lugha mbili

#: On: events (two-languages)
events.two-languages.text:
  source: Some newer families do not speak the language of the meeting.
  text: |-
    Baadhi ya familia zilizohamia hapa hazijui lugha ya mkutano.

#: On: events (two-languages)
events.two-languages.lesson:
  source: Understanding comes before agreeing.
  text: |-
    Kuelewa hutangulia kukubaliana.

#: On: events (two-languages)
events.two-languages.outcomes.1.text:
  source: Wait for an interpreter.
  text: |-
    Subiri mkalimani.

#: On: events (two-languages)
events.two-languages.outcomes.2.text:
  source: Use drawings today.
  text: |-
    Tumia michoro leo.

#: On: events (cousin)
events.cousin.title:
  source: A cousin’s price
  text: |-
    Bei ya binamu

#: On: events (cousin)
events.cousin.text:
  source: The treasurer wants to buy everything from her cousin. Others whisper that he is expensive.
  text: |-
    Mweka hazina anataka kununua kila kitu kwa binamu yake. Wengine wananong’ona kuwa bei zake ziko juu.

#: On: events (cousin)
events.cousin.lesson:
  source: Open prices protect everyone.
  text: |-
    Bei za wazi hulinda kila mtu.

#: On: events (cousin)
events.cousin.outcomes.1.text:
  source: Ask for more offers.
  text: |-
    Uliza bei kwa wengine.

#: On: events (cousin)
events.cousin.outcomes.2.text:
  source: Say nothing.
  text: |-
    Kaa kimya.

#: On: events (who-carries)
events.who-carries.title:
  source: Who will carry it?
  text: |-
    Nani atabeba?

#: On: events (who-carries)
events.who-carries.text:
  source: "A porter laughs at the budget: it has nothing for transport. The committee checks every price again with him."
  text: |-
    Mpagazi anaicheka bajeti: haina fedha za usafiri. Kamati inapitia tena kila bei pamoja naye.

#: On: events (who-carries)
events.who-carries.lesson:
  source: Those who do a job know its cost.
  text: |-
    Anayefanya kazi ndiye ajuaye gharama yake.

#: On: events (read-aloud)
events.read-aloud.title:
  source: Read it aloud
  text: |-
    Soma kwa sauti

#: On: events (read-aloud)
events.read-aloud.text:
  source: Many members cannot read the proposal, so the secretary reads it out. A listener sees a better way at once.
  text: |-
    Wanachama wengi hawawezi kusoma pendekezo, hivyo katibu anawasomea. Papo hapo msikilizaji mmoja anaona njia bora.

#: On: events (read-aloud)
events.read-aloud.lesson:
  source: A plan belongs to those who understand it.
  text: |-
    Mpango ni wa wale wanaouelewa.

#: On: events (boundary)
events.boundary.title:
  source: Whose field?
  text: |-
    Shamba la nani?

#: On: events (boundary)
events.boundary.text:
  source: Two families both claim the land chosen for the project.
  text: |-
    Familia mbili zinagombea ardhi iliyochaguliwa kwa mradi.

#: On: events (boundary)
events.boundary.lesson:
  source: An old quarrel can stop a new project.
  text: |-
    Ugomvi wa zamani unaweza kuzuia mradi mpya.

#: On: events (boundary)
events.boundary.outcomes.1.text:
  source: Let elders hear both.
  text: |-
    Wazee wasikilize pande zote.

#: On: events (boundary)
events.boundary.outcomes.2.text:
  source: Clear another field.
  text: |-
    Fyeka shamba jingine.

#: On: events (old-project)
events.old-project.title:
  source: The broken pump
  text: |-
    Pampu mbovu

#: On: events (old-project)
events.old-project.text:
  source: Strangers once built a pump here without asking. Nobody repaired it. The village can use the bricks of its wall.
  text: |-
    Wageni waliwahi kujenga pampu hapa bila kuuliza. Hakuna aliyeikarabati. Kijiji kinaweza kutumia matofali ya ukuta wake.

#: On: events (old-project)
events.old-project.lesson:
  source: Ask what was tried before.
  text: |-
    Uliza kilichojaribiwa zamani.

#: On: events (your-idea)
events.your-idea.title:
  source: Your own bright idea
  text: |-
    Wazo lako zuri

#: On: events (your-idea)
events.your-idea.text:
  source: You think you know the perfect activity. The meeting waits for you to speak.
  text: |-
    Unadhani unajua shughuli bora kabisa. Mkutano unasubiri useme.

#: On: events (your-idea)
events.your-idea.lesson:
  source: A facilitator asks more than tells.
  text: |-
    Mwezeshaji huuliza zaidi kuliko kuagiza.

#: On: events (your-idea)
events.your-idea.outcomes.1.text:
  source: Ask what they would try.
  text: |-
    Uliza wao wangejaribu nini.

#: On: events (your-idea)
events.your-idea.outcomes.2.text:
  source: Tell them your answer.
  text: |-
    Waambie jibu lako.

#: On: events (market-women)
events.market-women.title:
  source: Back from market
  text: |-
    Kutoka sokoni

#: On: events (market-women)
events.market-women.text:
  source: Three tomato sellers know every price in the district. You ask them to lead the research.
  text: |-
    Wauza nyanya watatu wanajua kila bei wilayani. Unawaomba waongoze utafiti.

#: On: events (market-women)
events.market-women.lesson:
  source: Give tasks to the people with the skill.
  text: |-
    Wape kazi wale wenye ujuzi.

#: On: events (bylaws)
events.bylaws.title:
  source: Rules of our own
  text: |-
    Kanuni zetu wenyewe

#: On: events (bylaws)
events.bylaws.text:
  source: Members argue for hours over who may take out money. In the end, everyone signs the rules.
  text: |-
    Wanachama wanabishana kwa saa nyingi kuhusu nani aruhusiwe kutoa pesa. Mwishowe, wote wanatia saini kanuni.

#: On: events (bylaws)
events.bylaws.lesson:
  source: People keep the rules that they made.
  text: |-
    Watu hufuata kanuni walizotunga wenyewe.

#: On: events (cough)
events.cough.title:
  source: The quiet cow
  text: |-
    Ng’ombe mnyonge

#: On: events (cough)
events.cough.text:
  source: A boy says that one of the cows is not eating. The adults have not noticed.
  text: |-
    Mvulana anasema ng’ombe mmoja ameacha kula. Watu wazima hawajagundua.

#: On: events (cough)
events.cough.lesson:
  source: Children see things too.
  text: |-
    Watoto nao huona mambo.

#: On: events (cough)
events.cough.outcomes.1.text:
  source: Believe him. Call the vet.
  text: |-
    Mwamini. Ita daktari wa mifugo.

#: On: events (cough)
events.cough.outcomes.2.text:
  source: Wait and see.
  text: |-
    Subiri uone.

#: On: events (receipts)
events.receipts.title:
  source: Missing receipts
  text: |-
    Risiti hazionekani

#: On: events (receipts)
events.receipts.text:
  source: People talk of theft. You ask the treasurer in private. He lost a receipt, so a bill must be paid again.
  text: |-
    Kuna uvumi wa wizi. Unamuuliza mweka hazina faraghani. Alipoteza risiti, hivyo ankara moja lazima ilipwe tena.

#: On: events (receipts)
events.receipts.lesson:
  source: Ask before you blame.
  text: |-
    Uliza kabla ya kulaumu.

#: On: events (late-rain)
events.late-rain.title:
  source: The rain is late
  text: |-
    Mvua imechelewa

#: On: events (late-rain)
events.late-rain.text:
  source: Older farmers know this wind. They warn of a dry month.
  text: |-
    Wakulima wazee wanaujua upepo huu. Wanaonya kuwa mwezi wa ukame unakuja.

#: On: events (late-rain)
events.late-rain.lesson:
  source: Experience is evidence.
  text: |-
    Uzoefu ni ushahidi.

#: On: events (late-rain)
events.late-rain.outcomes.1.text:
  source: Pay to dig a channel.
  text: |-
    Lipia uchimbaji wa mfereji.

#: On: events (late-rain)
events.late-rain.outcomes.2.text:
  source: Hope for rain.
  text: |-
    Tumaini mvua itanyesha.

#: On: events (drums)
events.drums.title:
  source: Drums at dawn
  text: |-
    Ngoma alfajiri

#: On: events (drums)
events.drums.text:
  source: The village calls a day of shared work without telling you. Even people who never come to meetings bring a hoe.
  text: |-
    Kijiji kinaitisha siku ya kazi ya pamoja bila kukuambia. Hata wasiokuja mikutanoni wanafika na majembe.

#: On: events (drums)
events.drums.lesson:
  source: It is their project when they start without you.
  text: |-
    Wakianza bila wewe, mradi ni wao.

#: On: events (babies)
events.babies.title:
  source: Who holds the baby?
  text: |-
    Nani abaki na mtoto?

#: On: events (babies)
events.babies.text:
  source: "Young mothers have stopped coming. One explains: there is nobody to care for the children."
  text: |-
    Kina mama vijana wameacha kuja. Mmoja anaeleza: hakuna wa kuwaangalia watoto.

#: On: events (babies)
events.babies.lesson:
  source: Ask why people stay away.
  text: |-
    Uliza kwa nini watu hawaji.

#: On: events (babies)
events.babies.outcomes.1.text:
  source: Pay for childcare.
  text: |-
    Mlipe mlezi wa watoto.

#: On: events (babies)
events.babies.outcomes.2.text:
  source: Work without them.
  text: |-
    Fanya kazi bila wao.

#: On: events (bridge)
events.bridge.title:
  source: The bridge is down
  text: |-
    Daraja limevunjika

#: On: events (bridge)
events.bridge.text:
  source: A storm cuts the road to town. Fishers know a safe crossing, but it takes the whole day.
  text: |-
    Dhoruba imekata barabara ya mjini. Wavuvi wanajua kivuko salama, lakini safari ni ya siku nzima.

#: On: events (bridge)
events.bridge.lesson:
  source: In trouble, ask those who know the land.
  text: |-
    Penye shida, waulize wanaolijua eneo.

#: On: events (wall-budget)
events.wall-budget.title:
  source: Numbers on the wall
  text: |-
    Hesabu ukutani

#: On: events (wall-budget)
events.wall-budget.text:
  source: The committee paints every payment on the meeting house. A neighbour sees that one bill was paid twice.
  text: |-
    Kamati inaandika malipo yote kwenye ukuta wa ukumbi. Jirani anaona kuwa ankara moja ililipwa mara mbili.

#: On: events (wall-budget)
events.wall-budget.lesson:
  source: Many eyes keep money safe.
  text: |-
    Macho mengi hulinda pesa.

#: On: events (officer)
events.officer.title:
  source: A visit from the district
  text: |-
    Mgeni kutoka wilayani

#: On: events (officer)
events.officer.text:
  source: An officer asks you for a report. You invite the chairwoman to give it. He likes what he hears, and sends help.
  text: |-
    Ofisa anakuomba ripoti. Unamkaribisha mama mwenyekiti aitoe. Ofisa anafurahishwa nayo, na anatuma msaada.

#: On: events (officer)
events.officer.lesson:
  source: Let people speak for themselves.
  text: |-
    Waache watu wajisemee.

#: On: events (bookkeeper)
events.bookkeeper.title:
  source: A seat at the table
  text: |-
    Nafasi kwa kila mtu

#: On: events (bookkeeper)
events.bookkeeper.text:
  source: A man who cannot walk far was never asked to help. You visit. He is a bookkeeper, and soon finds a saving.
  text: |-
    Mtu asiyeweza kutembea mbali hajawahi kuombwa msaada. Unamtembelea. Kumbe ni mhasibu, na mara anaona njia ya kuokoa pesa.

#: On: events (bookkeeper)
events.bookkeeper.lesson:
  source: Ask what people can do.
  text: |-
    Waulize watu wanachoweza kufanya.

#: On: events (funeral)
events.funeral.title:
  source: A week of mourning
  text: |-
    Wiki ya msiba

#: On: events (funeral)
events.funeral.text:
  source: A much-loved midwife has died. Everyone is too sad to work.
  text: |-
    Mkunga aliyependwa sana amefariki. Kwa huzuni, hakuna anayeweza kufanya kazi.

#: On: events (funeral)
events.funeral.lesson:
  source: Life comes before the timetable.
  text: |-
    Maisha kwanza, ratiba baadaye.

#: On: events (funeral)
events.funeral.outcomes.1.text:
  source: Pause, and sit with them.
  text: |-
    Sitisha kazi, ukae nao.

#: On: events (funeral)
events.funeral.outcomes.2.text:
  source: Tell them to work.
  text: |-
    Waambie wafanye kazi.

#: On: events (same-hands)
events.same-hands.title:
  source: Always the same hands
  text: |-
    Mikono ileile kila siku

#: On: events (same-hands)
events.same-hands.text:
  source: A few families do all the digging, and they are tired of it.
  text: |-
    Familia chache ndizo zinazochimba kila mara, na zimechoka.

#: On: events (same-hands)
events.same-hands.lesson:
  source: A complaint is useful news.
  text: |-
    Lalamiko ni habari yenye faida.

#: On: events (same-hands)
events.same-hands.outcomes.1.text:
  source: Agree to take turns.
  text: |-
    Kubalianeni kupokezana.

#: On: events (same-hands)
events.same-hands.outcomes.2.text:
  source: Pay them extra.
  text: |-
    Walipe zaidi.

#: On: events (weevils)
events.weevils.title:
  source: Ash in the seed jar
  text: |-
    Majivu kwenye mbegu

#: On: events (weevils)
events.weevils.text:
  source: Beetles are in the store. A widow mixes wood ash with her seed, as her mother did. Now she teaches everyone.
  text: |-
    Wadudu wameingia ghalani. Mjane mmoja huchanganya mbegu zake na majivu, kama alivyofanya mama yake. Sasa anawafundisha wote.

#: On: events (weevils)
events.weevils.lesson:
  source: Look for the answer next door.
  text: |-
    Tafuta jibu kwa jirani.

#: On: events (storm-damage)
events.storm-damage.title:
  source: A warning not passed on
  text: |-
    Onyo halikufika

#: On: events (storm-damage)
events.storm-damage.text:
  source: The night guard knew that the store was leaking, but he is never invited to meetings. Now there is damage to repair.
  text: |-
    Mlinzi wa usiku alijua ghala linavuja, lakini haalikwi kamwe mikutanoni. Sasa kuna uharibifu wa kurekebisha.

#: On: events (storm-damage)
events.storm-damage.lesson:
  source: Everyone needs a way to be heard.
  text: |-
    Kila mtu anahitaji njia ya kusikika.

#: On: events (who-gained)
events.who-gained.title:
  source: Who has gained?
  text: |-
    Nani amefaidika?

#: On: events (who-gained)
events.who-gained.text:
  source: The totals look good. But the poorest homes say that nothing has reached them.
  text: |-
    Jumla inaonekana nzuri. Lakini kaya maskini zaidi zinasema hazijapata chochote.

#: On: events (who-gained)
events.who-gained.lesson:
  source: A good total can hide those left out.
  text: |-
    Jumla nzuri inaweza kuwaficha walioachwa nyuma.

#: On: events (who-gained)
events.who-gained.outcomes.1.text:
  source: Agree how to share.
  text: |-
    Pangeni namna ya kugawana.

#: On: events (who-gained)
events.who-gained.outcomes.2.text:
  source: Report the totals only.
  text: |-
    Ripoti jumla tu.

#: On: events (treasurer)
events.treasurer.title:
  source: The treasurer moves
  text: |-
    Mweka hazina anahama

#: On: events (treasurer)
events.treasurer.text:
  source: She has found work in the city, and only she understands the accounts. She stays one more week to train two others.
  text: |-
    Amepata kazi jijini, na ni yeye tu anayeelewa hesabu. Anabaki wiki moja zaidi kuwafundisha wengine wawili.

#: On: events (treasurer)
events.treasurer.lesson:
  source: Every job needs a second person.
  text: |-
    Kila kazi inahitaji mtu wa pili.

#: On: events (tired)
events.tired.title:
  source: Too many meetings
  text: |-
    Mikutano mingi mno

#: On: events (tired)
events.tired.text:
  source: "“We talk more than we farm,” says a father of five. The group votes for shorter meetings, and people return."
  text: |-
    “Tunaongea kuliko tunavyolima,” asema baba wa watoto watano. Kikundi kinapiga kura kufupisha mikutano, na watu wanarudi.

#: On: events (tired)
events.tired.lesson:
  source: Respect people’s time.
  text: |-
    Heshimu muda wa watu.

#: On: events (visit)
events.visit.title:
  source: Over the next hill
  text: |-
    Nyuma ya kilima

#: On: events (visit)
events.visit.text:
  source: A neighbouring village invites the committee to see its project.
  text: |-
    Kijiji jirani kinaialika kamati ikaone mradi wake.

#: On: events (visit)
events.visit.lesson:
  source: People learn best from their peers.
  text: |-
    Watu hujifunza vyema zaidi kutoka kwa wenzao.

#: On: events (visit)
events.visit.outcomes.1.text:
  source: Pay for the trip.
  text: |-
    Lipia safari.

#: On: events (visit)
events.visit.outcomes.2.text:
  source: Ask them by phone.
  text: |-
    Waulize kwa simu.

#: On: events (mistake)
events.mistake.title:
  source: "“We got it wrong”"
  text: |-
    “Tulikosea”

#: On: events (mistake)
events.mistake.text:
  source: The chairman admits that one purchase was a waste. Nobody shouts. Soon others share what they would change.
  text: |-
    Mwenyekiti anakiri kuwa ununuzi mmoja ulikuwa hasara. Hakuna anayefoka. Punde wengine wanataja mambo ambayo wangebadilisha.

#: On: events (mistake)
events.mistake.lesson:
  source: Make it safe to speak of mistakes.
  text: |-
    Watu wasiogope kuzungumzia makosa.

#: On: events (election)
events.election.title:
  source: New faces
  text: |-
    Sura mpya

#: On: events (election)
events.election.text:
  source: At the yearly election, a young woman becomes the leader. She starts by asking each vendor for a better offer.
  text: |-
    Katika uchaguzi wa mwaka, mwanamke kijana anakuwa kiongozi. Anaanza kwa kumwomba kila muuzaji bei nafuu zaidi.

#: On: events (election)
events.election.lesson:
  source: Leaders answer to the members.
  text: |-
    Viongozi huwajibika kwa wanachama.

#: On: events (repair-tin)
events.repair-tin.title:
  source: Nothing for repairs
  text: |-
    Hakuna pesa za ukarabati

#: On: events (repair-tin)
events.repair-tin.text:
  source: The carpenter has said for months that the tools are wearing out. Today the last good saw broke.
  text: |-
    Kwa miezi kadhaa seremala amesema vifaa vinachakaa. Leo msumeno mzuri wa mwisho umevunjika.

#: On: events (repair-tin)
events.repair-tin.lesson:
  source: Small warnings grow when ignored.
  text: |-
    Usipoziba ufa, utajenga ukuta.

#: On: events (count-together)
events.count-together.title:
  source: Counting together
  text: |-
    Kuhesabu pamoja

#: On: events (count-together)
events.count-together.text:
  source: Members go from door to door to check the results themselves. They find success that your forms had missed.
  text: |-
    Wanachama wanapita nyumba kwa nyumba kukagua matokeo wenyewe. Wanagundua mafanikio ambayo fomu zako hazikuonyesha.

#: On: events (count-together)
events.count-together.lesson:
  source: Let the village measure its own progress.
  text: |-
    Acha kijiji kipime maendeleo yake.

#: On: events (no-call)
events.no-call.title:
  source: The phone is silent
  text: |-
    Simu iko kimya

#: On: events (no-call)
events.no-call.text:
  source: You worry, and pay a visit. The village had a problem last month, met about it, and solved it.
  text: |-
    Unapata wasiwasi, unawatembelea. Kijiji kilipata tatizo mwezi uliopita, kikakutana, kikalitatua.

#: On: events (no-call)
events.no-call.lesson:
  source: Not being needed is success.
  text: |-
    Kutohitajika ni mafanikio.

#: On: events (please-stay)
events.please-stay.title:
  source: "“Please stay”"
  text: |-
    “Tafadhali baki”

#: On: events (please-stay)
events.please-stay.text:
  source: The committee asks you to lead just one more meeting.
  text: |-
    Kamati inakuomba uongoze mkutano mmoja tu zaidi.

#: On: events (please-stay)
events.please-stay.lesson:
  source: Step back before you step out.
  text: |-
    Waachie nafasi kabla ya kuondoka.

#: On: events (please-stay)
events.please-stay.outcomes.1.text:
  source: Sit at the back instead.
  text: |-
    Keti nyuma tu.

#: On: events (please-stay)
events.please-stay.outcomes.2.text:
  source: Lead it, to save time.
  text: |-
    Uongoze ili kuokoa muda.

#: On: events (second-project)
events.second-project.title:
  source: A project of their own
  text: |-
    Mradi wao wenyewe

#: On: events (second-project)
events.second-project.text:
  source: With no grant at all, members have started keeping bees. They tell you only when the first honey is sold.
  text: |-
    Bila ruzuku yoyote, wanachama wameanza kufuga nyuki. Wanakuambia tu baada ya kuuza asali ya kwanza.

#: On: events (second-project)
events.second-project.lesson:
  source: The grant ends, but the skills stay.
  text: |-
    Ruzuku huisha, ujuzi hubaki.

#: On: events (keys)
events.keys.title:
  source: One man, all the keys
  text: |-
    Mtu mmoja, funguo zote

#: On: events (keys)
events.keys.text:
  source: A leader now treats the store as his own. Members tell you quietly.
  text: |-
    Kiongozi mmoja sasa anatumia ghala kama mali yake. Wanachama wanakudokezea.

#: On: events (keys)
events.keys.lesson:
  source: Help people use their own rules.
  text: |-
    Wasaidie watu watumie kanuni zao.

#: On: events (keys)
events.keys.outcomes.1.text:
  source: Help them call a vote.
  text: |-
    Wasaidie kuitisha kura.

#: On: events (keys)
events.keys.outcomes.2.text:
  source: Leave it alone.
  text: |-
    Usiingilie.

#: On: events (own-words)
events.own-words.title:
  source: In her own words
  text: |-
    Kwa maneno yake

#: On: events (own-words)
events.own-words.text:
  source: Your office wants a success story. A farmer dislikes how your draft describes her, so you write it again in her words.
  text: |-
    Ofisi yako inataka simulizi ya mafanikio. Mkulima hapendi jinsi rasimu yako inavyomweleza, hivyo unaiandika upya kwa maneno yake.

#: On: events (own-words)
events.own-words.lesson:
  source: A story belongs to the one who lived it.
  text: |-
    Simulizi ni ya yule aliyeiishi.

#: On: events (neighbours)
events.neighbours.title:
  source: Visitors with questions
  text: |-
    Wageni wenye maswali

#: On: events (neighbours)
events.neighbours.text:
  source: People from another valley ask how it was done. You stay silent while the members explain every step.
  text: |-
    Watu wa bonde jingine wanauliza ilivyofanyika. Unakaa kimya huku wanachama wakieleza kila hatua.

#: On: events (neighbours)
events.neighbours.lesson:
  source: What people can teach, they own.
  text: |-
    Watu wakiweza kufundisha jambo, ni lao.

#: On: events (left-group)
events.left-group.title:
  source: The family that left
  text: |-
    Familia iliyojitoa

#: On: events (left-group)
events.left-group.text:
  source: One family left the group long ago, and you never asked why. They could not pay the weekly fee, and were too shy to say so.
  text: |-
    Familia moja ilijitoa kikundini zamani, nawe hukuuliza sababu. Ilishindwa kulipa mchango wa wiki, ikaona haya kusema.

#: On: events (left-group)
events.left-group.lesson:
  source: Listen to those who leave.
  text: |-
    Wasikilize wanaoondoka.

#: On: events (your-report)
events.your-report.title:
  source: Advice for you
  text: |-
    Ushauri kwako

#: On: events (your-report)
events.your-report.text:
  source: You ask what you should do better in the next village. After a long pause, the answers are kind and very exact.
  text: |-
    Unauliza uboreshe nini katika kijiji kijacho. Baada ya kimya kirefu, unapata majibu ya upole na ya wazi kabisa.

#: On: events (your-report)
events.your-report.lesson:
  source: Feedback goes both ways.
  text: |-
    Toa maoni, na uyapokee pia.

#: On: rulebook, printing guide
game.components.village-tiles.title:
  source: Village tiles
  text: |-
    Vigae vya kijiji

#: On: rulebook
game.components.village-tiles.note:
  source: What a village already has.
  text: |-
    Vitu ambavyo kijiji kinavyo tayari.

#: On: rulebook, printing guide
game.components.resources.title:
  source: Resource tokens
  text: |-
    Tokeni za rasilimali

#: On: rulebook
game.components.resources.note:
  source: Each counts as the number on it.
  text: |-
    Thamani ya kila moja ni namba yake.

#: On: activities (15 pieces), procurement (17 pieces), events (14 pieces), village-tiles (worker), resources (workers, workers-big), rulebook
stock.workers.title:
  source: Workers
  text: |-
    Wafanyakazi

#: On: activities (7 pieces), procurement (9 pieces), events (cough), village-tiles (cattle), resources (cattle, cattle-big), rulebook
stock.cattle.title:
  source: Cattle
  text: |-
    Ng’ombe

#: On: activities (milk, cheese), procurement (9 pieces), village-tiles (milk), resources (milk, milk-big), rulebook
stock.milk.title:
  source: Milk
  text: |-
    Maziwa

#: On: activities (4 pieces), procurement (9 pieces), events (boundary, weevils), village-tiles (seeds), resources (seeds, seeds-big), rulebook
stock.seeds.title:
  source: Seeds
  text: |-
    Mbegu

#: On: activities (8 pieces), procurement (11 pieces), events (late-rain), village-tiles (crops), resources (crops, crops-big), rulebook
stock.crops.title:
  source: Crops
  text: |-
    Mazao

#: On: activities (4 pieces), procurement (6 pieces), events (old-project), village-tiles (materials), resources (materials, materials-big), rulebook
stock.materials.title:
  source: Building materials
  text: |-
    Vifaa vya ujenzi

#: On: activities (4 pieces), procurement (contractor), resources (schools, schools-big), rulebook
stock.schools.title:
  source: Schools
  text: |-
    Shule

#: On: activities (4 pieces), procurement (7 pieces), village-tiles (teacher), resources (teachers, teachers-big), rulebook
stock.teachers.title:
  source: Teachers
  text: |-
    Walimu

#: On: activities (classes, lunch, tree), village-tiles (students), resources (students, students-big), rulebook
stock.students.title:
  source: Students
  text: |-
    Wanafunzi

#: On: rulebook, printing guide
game.components.money.title:
  source: Money
  text: |-
    Pesa

#: On: rulebook
game.components.money.note:
  source: Bills for the bank.
  text: |-
    Noti za benki.

#: On: rulebook, printing guide
game.components.trackers.title:
  source: Trackers
  text: |-
    Vialamisho

#: On: rulebook
game.components.trackers.note:
  source: Baseline, midline, endline, CDD and laps, for each village.
  text: |-
    Kipimo cha awali, cha kati na cha mwisho, CDD na mizunguko, kwa kila kijiji.

#: On: progress-board, trackers (hill-baseline, river-baseline)
measures.baseline.title:
  source: Baseline
  text: |-
    Awali

#: On: progress-board, trackers (hill-midline, river-midline)
measures.midline.title:
  source: Midline
  text: |-
    Kati

#: On: progress-board, trackers (hill-endline, river-endline)
measures.endline.title:
  source: Endline
  text: |-
    Mwisho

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
    Mizunguko

#: On: rulebook, printing guide
game.components.standups.title:
  source: Stand-ups
  text: |-
    Vipande vya kusimamisha

#: On: rulebook
game.components.standups.note:
  source: A pawn for each village, and the checklist.
  text: |-
    Kete ya kila kijiji, na orodha ya ukaguzi.

#: On: rulebook, printing guide
game.components.die.title:
  source: Die
  text: |-
    Dadu

#: On: rulebook
game.components.die.note:
  source: Its highest number is {fastest}.
  text: |-
    Namba yake ya juu zaidi ni {fastest}.

#: Not printed with today's settings
game.components.die.replace_with:
  source: An ordinary die. Read 4 as 1, 5 as 2 and 6 as 3.
  text: |-
    Dadu ya kawaida. Soma 4 kama 1, 5 kama 2 na 6 kama 3.

#: On: rulebook
stock.money.title:
  source: Money
  text: |-
    Pesa

#: On: main-board, events (8 pieces), rulebook
phases.goal.title:
  source: Goal setting
  text: |-
    Kuweka lengo

#: On: main-board
phases.goal.text:
  source: Find a goal that the village shares.
  text: |-
    Tafuta lengo la pamoja la kijiji.

#: On: main-board, events (8 pieces), rulebook
phases.proposal.title:
  source: Proposal development
  text: |-
    Kuandaa pendekezo

#: On: main-board
phases.proposal.text:
  source: Choose activities and compare prices.
  text: |-
    Chagua shughuli na ulinganishe bei.

#: On: main-board, events (13 pieces), rulebook
phases.work.title:
  source: Implementation
  text: |-
    Utekelezaji

#: On: main-board
phases.work.text:
  source: Put the plan to work. Both years use this loop.
  text: |-
    Tekeleza mpango. Njia hii ni ya miaka yote miwili.

#: On: main-board, events (8 pieces), rulebook
phases.review.title:
  source: Second year planning
  text: |-
    Kupanga mwaka wa pili

#: On: main-board
phases.review.text:
  source: Keep what works. Change the rest.
  text: |-
    Baki na kinachofaa. Badilisha vingine.

#: On: main-board, events (8 pieces), rulebook
phases.follow.title:
  source: Follow-up
  text: |-
    Ufuatiliaji

#: On: main-board
phases.follow.text:
  source: Leave the village in charge.
  text: |-
    Kiachie kijiji uongozi.

#: On: main-board
actions.start.title:
  source: Start
  text: |-
    Mwanzo

#: On: main-board, rulebook
actions.map.title:
  source: Village resource mapping
  text: |-
    Ramani ya rasilimali za kijiji

#: On: main-board
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
actions.map.text:
  source: Flip {tiles_turned, plural, one {# tile} other {# tiles}}
  text: |-
    Funua {tiles_turned, plural, one {kigae #} other {vigae #}}

#: On: rulebook
actions.map.rule:
  source: Flip {tiles_turned} village tiles face up. Take what they show.
  text: |-
    Funua {tiles_turned, plural, one {kigae #} other {vigae #}} kwenye ramani. Chukua kinachoonyeshwa.

#: On: main-board, rulebook
actions.goal.title:
  source: Establish common goal
  text: |-
    Weka lengo la pamoja

#: On: main-board
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
actions.goal.text:
  source: Draw {goals_drawn, plural, one {# card} other {# cards}}
  text: |-
    Vuta kadi {goals_drawn}

#: On: rulebook
actions.goal.rule:
  source: Draw {goals_drawn} goal cards. You need {goals_matching} that match.
  text: |-
    Vuta kadi {goals_drawn} za lengo. Unahitaji {goals_matching} zinazofanana.

#: On: main-board, rulebook
actions.baseline.title:
  source: Measure progress
  text: |-
    Pima maendeleo

#: On: main-board
actions.baseline.text:
  source: Baseline
  text: |-
    Kipimo cha awali

#: On: rulebook
actions.baseline.rule:
  source: Count your goal’s resource, and place the tracker that the space names. Make any last trade before the endline.
  text: |-
    Hesabu rasilimali ya lengo lako, uweke kialamisho kilichotajwa kituoni. Maliza biashara kabla ya kipimo cha mwisho.

#: On: main-board, rulebook
actions.plan.title:
  source: Plan pathway activities
  text: |-
    Panga shughuli za lengo

#: On: main-board
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
actions.plan.text:
  source: Draw {activities_drawn, plural, one {# card} other {# cards}}
  text: |-
    Vuta kadi {activities_drawn}

#: On: rulebook
actions.plan.rule:
  source: Draw {activities_drawn} activity cards. Your plan holds {plan_activities} different ones.
  text: |-
    Vuta kadi {activities_drawn} za shughuli. Mpango wako huwa na shughuli {plan_activities} tofauti.

#: On: main-board, rulebook
actions.procure.title:
  source: Procurement research
  text: |-
    Utafiti wa ununuzi

#: On: main-board
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
actions.procure.text:
  source: Draw {vendors_drawn, plural, one {# card} other {# cards}}
  text: |-
    Vuta kadi {vendors_drawn}

#: On: rulebook
actions.procure.rule:
  source: Draw {vendors_drawn} vendor cards, from any of their decks. Your plan holds {plan_vendors}.
  text: |-
    Vuta kadi {vendors_drawn} za wauzaji, kutoka mafungu yao yoyote. Mpango wako huwa na {plan_vendors, plural, one {muuzaji #} other {wauzaji #}}.

#: On: main-board, rulebook
actions.submit.title:
  source: Submit for review
  text: |-
    Wasilisha kwa ukaguzi

#: On: main-board
actions.submit.text:
  source: Use the checklist
  text: |-
    Tumia orodha ya ukaguzi

#: On: rulebook
actions.submit.rule:
  source: "All answers yes: go straight to the first grant. Any no: go back {steps_back} spaces."
  text: |-
    Majibu yote ni ndiyo: nenda moja kwa moja kwenye ruzuku ya kwanza. Kuna hapana: rudi nyuma {steps_back, plural, one {kituo #} other {vituo #}}.

#: On: main-board, rulebook
actions.first-grant.title:
  source: First grant
  text: |-
    Ruzuku ya kwanza

#: On: main-board
actions.first-grant.text:
  source: Take ${first_grant, number}
  text: |-
    Chukua ${first_grant, number}

#: On: rulebook
actions.first-grant.rule:
  source: Take ${first_grant, number}.
  text: |-
    Chukua ${first_grant, number}.

#: On: main-board, rulebook
actions.market.title:
  source: Market opens
  text: |-
    Soko linafunguliwa

#: On: main-board
actions.market.text:
  source: Trade once each turn
  text: |-
    Biashara mara moja kwa zamu

#: On: rulebook
actions.market.rule:
  source: From now on, you may trade with your vendors once in each turn.
  text: |-
    Kuanzia sasa, unaweza kufanya biashara na wauzaji wako mara moja kila zamu.

#: On: main-board, rulebook
actions.work.title:
  source: Complete activities
  text: |-
    Tekeleza shughuli

#: On: main-board
actions.work.text:
  source: Count a lap
  text: |-
    Hesabu mzunguko

#: On: rulebook
actions.work.rule:
  source: Do your activities as often as you can and wish. Then count a lap.
  text: |-
    Fanya shughuli zako mara nyingi uwezavyo na upendavyo. Kisha hesabu mzunguko.

#: On: main-board
actions.midline.title:
  source: Measure progress
  text: |-
    Pima maendeleo

#: On: main-board
actions.midline.text:
  source: Midline
  text: |-
    Kipimo cha kati

#: On: main-board, rulebook
actions.revise.title:
  source: Revise project plans
  text: |-
    Rekebisha mipango ya mradi

#: On: main-board
actions.revise.text:
  source: Swap cards
  text: |-
    Badilisha kadi

#: On: rulebook
actions.revise.rule:
  source: Swap any activities and vendors for others that you have drawn.
  text: |-
    Badilisha shughuli na wauzaji wowote kwa kadi nyingine ulizovuta.

#: On: main-board, rulebook
actions.second-grant.title:
  source: Second grant
  text: |-
    Ruzuku ya pili

#: On: main-board
actions.second-grant.text:
  source: Up to ${second_grant, number}
  text: |-
    Hadi ${second_grant, number}

#: On: rulebook
actions.second-grant.rule:
  source: You may trade first. Take ${second_grant, number}. With more than ${savings_limit, number} left, take only enough to have ${second_grant, number}. A money goal always gets it all.
  text: |-
    Unaweza kufanya biashara kwanza. Chukua ${second_grant, number}. Ukiwa na zaidi ya ${savings_limit, number}, chukua tu kiasi cha kufikisha ${second_grant, number}. Lengo la pesa hupata zote daima.

#: On: main-board
actions.endline.title:
  source: Measure progress
  text: |-
    Pima maendeleo

#: On: main-board
actions.endline.text:
  source: Endline
  text: |-
    Kipimo cha mwisho

#: On: main-board, rulebook
actions.consult.title:
  source: Community consultation
  text: |-
    Mashauriano na jamii

#: On: main-board
actions.consult.text:
  source: Event
  text: |-
    Tukio

#: On: rulebook
actions.consult.rule:
  source: Draw an event card of this phase, and take a CDD point.
  text: |-
    Vuta kadi ya tukio ya awamu hii, upate pointi ya CDD.

#: On: main-board, rulebook
actions.listen.title:
  source: Keep listening!
  text: |-
    Endelea kusikiliza!

#: On: main-board
actions.listen.text:
  source: Event
  text: |-
    Tukio

#: On: rulebook
actions.listen.rule:
  source: The same as a community consultation.
  text: |-
    Sawa na mashauriano na jamii.

#: On: main-board, rulebook
actions.meeting.title:
  source: Weekly meeting
  text: |-
    Mkutano wa wiki

#: On: main-board
actions.meeting.text:
  source: No card
  text: |-
    Hakuna kadi

#: On: rulebook
actions.meeting.rule:
  source: All is well. Draw no card.
  text: |-
    Mambo ni shwari. Usivute kadi.

#: On: main-board, rulebook
actions.end.title:
  source: "End: step out"
  text: |-
    Mwisho: ondoka

#: Not printed with today's settings
actions.end.text:
  source: The village carries on.
  text: |-
    Kijiji kinaendelea.

#: On: rulebook
actions.end.rule:
  source: Your score is endline minus baseline. The aim is {aim}.
  text: |-
    Pointi zako ni kipimo cha mwisho kutoa cha awali. Shabaha ni {aim}.

#: On: main-board, procurement (12 pieces)
markets.livestock.title:
  source: Livestock
  text: |-
    Mifugo

#: On: main-board, procurement (12 pieces)
markets.agriculture.title:
  source: Agriculture
  text: |-
    Kilimo

#: On: main-board, procurement (12 pieces)
markets.education.title:
  source: Education
  text: |-
    Elimu

#: On: main-board, standups (checklist), rulebook
questions.goal.text:
  source: Is there a common goal?
  text: |-
    Je, kuna lengo la pamoja?

#: On: main-board, standups (checklist), rulebook
questions.activities.text:
  source: Do the activities help the goal?
  text: |-
    Je, shughuli zinasaidia lengo?

#: On: main-board, standups (checklist), rulebook
questions.inputs.text:
  source: Can you make or buy what they need?
  text: |-
    Unaweza kuzalisha au kununua mahitaji yake?

#: On: main-board, standups (checklist), rulebook
questions.vendors.text:
  source: Do your vendors sell what you must buy?
  text: |-
    Wauzaji wako wanauza unachopaswa kununua?

#: On: main-board, standups (checklist), rulebook
questions.labour.text:
  source: Can you get the workers?
  text: |-
    Unaweza kupata wafanyakazi?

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
    Mchakato wa Kuwezesha Hatua za Pamoja

#: On: events (45 pieces), rulebook
labels.phase_n:
  source: Phase {n}
  text: |-
    Awamu ya {n}

#: On: community-boards (hill, river), goals (32 pieces), rulebook
labels.goal:
  source: Goal
  text: |-
    Lengo

#: On: community-boards (hill, river)
labels.common_goal:
  source: Common goal
  text: |-
    Lengo la pamoja

#: On: goals (8 pieces)
labels.wish:
  source: Private wish
  text: |-
    Tamanio binafsi

#: On: goals (18 pieces)
labels.aim_points:
  source: "Aim: {aim} more"
  text: |-
    Shabaha: {aim} zaidi

#: On: goals (6 pieces)
labels.aim_money:
  source: "Aim: ${n, number} more"
  text: |-
    Shabaha: ${n, number} zaidi

#: On: community-boards (hill, river), activities (26 pieces)
labels.activity:
  source: Activity
  text: |-
    Shughuli

#: On: activities (5 pieces)
labels.no_gain:
  source: Nothing to count
  text: |-
    Hakuna cha kuhesabu

#: On: community-boards (hill, river), procurement (36 pieces)
labels.vendor:
  source: Vendor
  text: |-
    Muuzaji

#: On: procurement (14 pieces)
labels.you_buy:
  source: You buy
  text: |-
    Unanunua

#: On: procurement (12 pieces)
labels.you_hire:
  source: You hire
  text: |-
    Unaajiri

#: On: procurement (10 pieces)
labels.buy_or_hire:
  source: You buy or hire
  text: |-
    Unanunua au kuajiri

#: On: procurement (21 pieces)
labels.you_sell:
  source: You sell
  text: |-
    Unauza

#: On: main-board, events (45 pieces)
labels.event:
  source: Event
  text: |-
    Tukio

#: On: events (15 pieces)
labels.or:
  source: or
  text: |-
    au

#: On: events (7 pieces)
#: what an event card makes a player do.
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
labels.forward:
  source: Move {n, plural, one {# space} other {# spaces}}
  text: |-
    Songa mbele {n, plural, one {kituo #} other {vituo #}}

#: On: events (15 pieces)
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
labels.wait:
  source: Miss {n, plural, one {# turn} other {# turns}}
  text: |-
    Kosa zamu {n}

#: On: events (far-hamlet, dust-map, two-languages)
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
labels.tiles:
  source: Flip {n, plural, one {# tile} other {# tiles}}
  text: |-
    Funua {n, plural, one {kigae #} other {vigae #}}

#: On: events (4 pieces)
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
labels.goals:
  source: Draw {n, plural, one {# goal} other {# goals}}
  text: |-
    Vuta {n, plural, one {lengo #} other {malengo #}}

#: On: events (4 pieces)
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
labels.activities:
  source: Draw {n, plural, one {# activity} other {# activities}}
  text: |-
    Vuta shughuli {n}

#: On: events (5 pieces)
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
labels.vendors:
  source: Draw {n, plural, one {# vendor} other {# vendors}}
  text: |-
    Vuta {n, plural, one {kadi # ya muuzaji} other {kadi # za wauzaji}}

#: On: events (7 pieces)
labels.progress:
  source: "{n} goal resource"
  text: |-
    {n} rasilimali ya lengo

#: On: main-board
labels.agreement:
  source: Microgrant agreement
  text: |-
    Mkataba wa ruzuku ndogo

#: On: main-board, standups (checklist)
labels.checklist:
  source: Checklist
  text: |-
    Orodha ya ukaguzi

#: On: main-board
labels.review_rule:
  source: |-
    **All yes:** go to the first grant.
    **Any no:** go back {steps_back} spaces.
  text: |-
    **Yote ndiyo:** nenda kwenye ruzuku ya kwanza.
    **Kuna hapana:** rudi nyuma {steps_back, plural, one {kituo #} other {vituo #}}.

#: On: main-board
labels.roll:
  source: Roll and move
  text: |-
    Rusha dadu, usonge

#: On: main-board
labels.roll_text:
  source: Follow the arrows. Do what your new space says.
  text: |-
    Fuata mishale. Fanya agizo la kituo ulichofikia.

#: On: main-board
labels.stop:
  source: Stop sign
  text: |-
    Alama ya kusimama

#: On: main-board
labels.stop_text:
  source: Your move ends here, whatever you rolled.
  text: |-
    Unasimama hapa, hata dadu ikionyesha zaidi.

#: On: main-board
labels.signpost:
  source: Signpost
  text: |-
    Njiapanda

#: On: main-board
labels.signpost_text:
  source: Do not count it. Answer, and walk on.
  text: |-
    Usiihesabu. Jibu, kisha uendelee.

#: On: main-board
labels.event_text:
  source: Draw a card of this phase, and take a CDD point.
  text: |-
    Vuta kadi ya awamu hii, upate pointi ya CDD.

#: On: main-board
labels.bonus:
  source: First here? Take your goal’s bonus.
  text: |-
    Wa kwanza? Chukua bonasi ya lengo lako.

#: On: community-boards (hill, river)
labels.community_board:
  source: Community board
  text: |-
    Ubao wa jamii

#: On: community-boards (hill, river)
labels.village_map:
  source: Village map
  text: |-
    Ramani ya kijiji

#: On: community-boards (hill, river)
labels.map_text:
  source: Tiles start face down. Keep your resources beside this board.
  text: |-
    Vigae huanza vimefunikwa. Weka rasilimali zako kando ya ubao huu.

#: On: community-boards (hill, river), rulebook
labels.plan:
  source: Pathway activities
  text: |-
    Shughuli za lengo

#: On: community-boards (hill, river), rulebook
labels.procurement_plan:
  source: Procurement plan
  text: |-
    Mpango wa ununuzi

#: On: community-boards (hill, river)
labels.laps:
  source: Laps
  text: |-
    Mizunguko

#: On: community-boards (hill, river)
labels.year_n:
  source: Year {n}
  text: |-
    Mwaka wa {n}

#: On: community-boards (hill, river)
labels.laps_text:
  source: Count a lap each time you complete activities.
  text: |-
    Hesabu mzunguko kila unapotekeleza shughuli.

#: On: community-boards (hill, river)
labels.spent:
  source: "Square: spend it"
  text: |-
    Katika mraba: unakitoa

#: On: community-boards (hill, river)
labels.kept:
  source: "Circle: keep it"
  text: |-
    Katika duara: kinabaki

#: On: progress-board
labels.progress_track:
  source: Progress
  text: |-
    Maendeleo

#: On: progress-board
labels.progress_text:
  source: Each token of your goal’s resource counts as its number. For money, ${point_price, number} is 1 point.
  text: |-
    Kila tokeni ya rasilimali ya lengo huhesabiwa kwa namba yake. Kwa pesa, ${point_price, number} ni pointi 1.

#: On: progress-board
labels.formula:
  source: Score = endline − baseline
  text: |-
    Pointi = mwisho − awali

#: On: progress-board
labels.the_aim:
  source: The aim is {aim} points of growth.
  text: |-
    Shabaha ni ukuaji wa pointi {aim}.

#: On: progress-board
labels.cdd_track:
  source: Community-driven development (CDD)
  text: |-
    Maendeleo yanayoongozwa na jamii (CDD)

#: On: progress-board
labels.cdd_text:
  source: Take 1 point for every event card, good or bad.
  text: |-
    Pata pointi 1 kwa kila kadi ya tukio, zuri au baya.

#: On: rulebook
labels.bank:
  source: Tokens, money and die
  text: |-
    Tokeni, pesa na dadu

#: On: rulebook
labels.needs_note:
  source: "**Above the arrow:** what it needs. You spend what is in a square. You keep what is in a circle with [keep]."
  text: |-
    **Juu ya mshale:** mahitaji yake. Kilicho katika mraba unakitoa. Kilicho katika duara lenye [keep] kinabaki kwako.

#: On: rulebook
labels.gives_note:
  source: "**Below the arrow:** what it gives, each time you do it. Some give nothing."
  text: |-
    **Chini ya mshale:** unachopata kila unapoifanya. Nyingine hazitoi kitu.

#: On: rulebook
labels.buy_note:
  source: "**You buy or hire:** pay this price to the bank, and take one token."
  text: |-
    **Unanunua au kuajiri:** lipa benki bei hii, uchukue tokeni moja.

#: On: rulebook
labels.sell_note:
  source: "**You sell:** return one token, and take this price."
  text: |-
    **Unauza:** rudisha tokeni moja, upokee bei hii.

#: On: rulebook
labels.before:
  source: Before
  text: |-
    Kabla

#: On: rulebook
labels.after:
  source: After
  text: |-
    Baada

#: On: rulebook
labels.stop_note:
  source: "**Stop sign.** Your move ends on a space with this hand, even if you rolled more. Do what it says. Go on in your next turn."
  text: |-
    **Alama ya kusimama.** Unasimama kwenye kituo chenye mkono huu, hata dadu ikionyesha zaidi. Fanya agizo lake. Endelea katika zamu yako ijayo.

#: On: rulebook
labels.signpost_note:
  source: "**Signpost.** A box with a question is not a space, so do not count it. Answer as you pass, and follow the road marked Yes or No. You never stop on it."
  text: |-
    **Njiapanda.** Kisanduku chenye swali si kituo, hivyo usikihesabu. Jibu unapopita, ufuate njia ya Ndiyo au Hapana. Husimami hapo kamwe.

#: On: rulebook
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
labels.reference_note:
  source: "In an activity, spend what is in a square and keep what is in a circle. A year is {laps_per_year, plural, one {# lap} other {# laps}}. ${point_price, number} is 1 point, rounded down. The first of two villages to finish adds its goal’s bonus:"
  text: |-
    Katika shughuli, kilicho katika mraba unakitoa na kilicho katika duara kinabaki. Mwaka ni {laps_per_year, plural, one {mzunguko #} other {mizunguko #}}. Kila ${point_price, number} kamili ni pointi 1. Kati ya vijiji viwili, kinachomaliza kwanza huongeza bonasi ya lengo lake:

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Wazo la mchezo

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
    Kijiji kinapewa ruzuku ya ${both_grants, number}. Wanakijiji wanaamua wazitumieje pesa hizo. Wewe ni **mwezeshaji** wao. Huwachagulii: unauliza, unasikiliza na unawasaidia kupanga.

    FCAP ni kifupi cha Facilitated Collective Action Process, yaani Mchakato wa Kuwezesha Hatua za Pamoja wa Spark MicroGrants. Katika mchezo huu unapitia awamu zake tano.

    ![](five-phases)

    Pointi zako ni kiasi ambacho kijiji **kinakua** kuelekea lengo lake. Shabaha ni **pointi {aim}**. Unajifunza:

    - kutofautisha lengo la pamoja na tamanio binafsi;
    - kuandaa mpango ambao shughuli, nguvukazi na bei zake zinaendana;
    - kupima mabadiliko, tangu kipimo cha awali hadi cha mwisho;
    - kuendelea kusikiliza, jambo ambalo ndilo kiini cha maendeleo yanayoongozwa na jamii (**CDD**).

    ## Njia nne za kucheza

    | Wachezaji | Vijiji | Inavyochezwa |
    |---|---|---|
    | Wapinzani wawili | Viwili | Njia bora ya kuanza. Kila mmoja ana kijiji, na mwenye pointi nyingi hushinda. |
    | Washirika wawili | Kimoja | Tumieni kete moja na mkubaliane kila uamuzi. Jaribuni kufikia shabaha. |
    | Jozi mbili | Viwili | Kila jozi ina kijiji kimoja. Jozi yenye pointi nyingi hushinda. |
    | Peke yako | Kimoja | Jaribu kufikia shabaha. Kisha jaribu tena kwa lengo jingine. |

    Katika kanuni hizi, “wewe” ni yeyote anayewezesha kijiji kimoja. Soma “Maandalizi” na “Zamu yako”, kisha uanze kucheza. Soma kila awamu unapoifikia, na uache ukurasa wa {page.reference} wazi.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Vilivyo sandukuni

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.box.text:
  source: |-
    ![](parts-list)

    ## The resources

    ![A token counts as 1 or {big_token}: see its number. Swap them with the bank at any time. If tokens or bills run out, use paper.](all-resources)
  text: |-
    ![](parts-list)

    ## Rasilimali

    ![Tokeni ina thamani ya 1 au {big_token}: angalia namba yake. Zibadilishe katika benki wakati wowote. Tokeni au noti zikiisha, tumia karatasi.](all-resources)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Maandalizi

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
    1. Tandaza **ubao mkuu**, na **ubao wa maendeleo** kando yake.
    2. Panga kadi katika mafungu: malengo, shughuli, mafungu matatu ya wauzaji na matano ya matukio. Changanya kila fungu. Liweke mahali pake kwenye ubao mkuu, likiwa limefunikwa.
    3. Simamisha **orodha ya ukaguzi** mahali pake, chini ya “Mkataba wa ruzuku ndogo”.
    4. Chukua **ubao wa jamii**, pamoja na kete na vialamisho vitano vyenye ishara yake. Weka kete yako kwenye **Mwanzo**. Weka kialamisho chako cha CDD kwenye 0 ya mstari wa CDD. Vingine visubiri kando ya mbao.
    5. Changanya **vigae vya kijiji** vikiwa vimefunikwa. Weka {map_tiles, plural, one {kigae #} other {vigae #}} kwenye ramani ya kijiji chako bila kuviangalia. Vinavyobaki viweke kando.
    6. Panga **tokeni za rasilimali** na **pesa** ziwe benki. Unaanza bila chochote.
    7. Kila kijiji kinarusha **dadu**. Chenye namba kubwa kinaanza. Mkilingana, rusheni tena.

    ![Meza iliyoandaliwa kwa vijiji viwili.](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Your turn
  text: |-
    Zamu yako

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
    1. **Rusha** dadu, usonge idadi hiyo ya vituo ukifuata mishale. Kete zinaweza kukaa kituo kimoja.
    2. **Fanya** agizo la kituo ulichofikia. Vituo unavyopita tu havina athari. **Mkutano wa wiki** ni mapumziko.
    3. **Fanya biashara** ukipenda, soko lako likishafunguliwa (ukurasa wa {page.work}).

    Kisha ni zamu ya kijiji kingine. Kila kijiji hupitia awamu kwa kasi yake.

    ![](road-signs)

    ## Matukio

    Kwenye **Mashauriano na jamii** au **Endelea kusikiliza!**, vuta kadi ya tukio ya awamu uliyomo. Isome kwa sauti, ufanye inachoonyesha. Baki nayo, na usogeze kialamisho chako cha CDD mbele kwa 1. Habari mbaya pia hukupa pointi: ulikuwepo kuzisikia.

    ![Tukio moja linatokea tu. Jingine linakupa chaguo.](two-events)

    | Kadi inaonyesha | Unachofanya |
    |---|---|
    | Visanduku viwili | Chagua kimoja, ufanye yote yaliyomo. Huwezi kuchagua kulipa pesa zaidi ya ulizo nazo. |
    | + au − | Chukua kutoka benki, au rudisha. Huna vya kutosha? Toa ulivyo navyo, na ukose zamu. |
    | Rasilimali ya lengo | Rasilimali iliyo kwenye lengo lako la pamoja. Kwa lengo la pesa, 1 ni ${point_price, number}. |
    | Songa mbele | Nenda mbele, ufanye agizo la kituo kipya. Bado unatii alama za kusimama. |
    | Kosa zamu | Zamu yako ijayo, usisonge wala kufanya biashara. Kijiji kikiwa kimoja, hupotezi kitu. |
    | Funua au vuta | Funua vigae vya kijiji, au vuta kadi za fungu hilo, kama ufanyavyo kituoni. |

    > [card-random] **Unapaswa kuvuta lakini fungu limeisha?** Kwa malengo, shughuli au wauzaji, kila kijiji kinabaki na kadi {cards_kept} za aina hiyo, zikiwemo za ubaoni. Rudisha nyingine katika mafungu yake, uyachanganye. Kwa matukio, changanya kadi zilizotumika za awamu hiyo. Hakuna anayepoteza pointi za CDD. Fungu moja la wauzaji likiisha, unaweza kuvuta kutoka jingine.

#: On: rulebook
rulebook.words.title:
  source: Words in this game
  text: |-
    Maneno ya mchezo huu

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
    | Neno | Maana |
    |---|---|
    | Ruzuku ndogo | Pesa kidogo ambazo kijiji kinasimamia chenyewe, bila kuzirejesha. |
    | Shughuli ya lengo | Kazi inayopeleka kijiji kwenye lengo la pamoja. |
    | Ununuzi | Kutafuta nani anauza unachohitaji, na kulinganisha bei. |
    | Muuzaji | Mtu anayeuza, kununua au kufanya kazi kwa bei isiyobadilika. |
    | Utekelezaji | Kufanya ulichopanga. |
    | Mzunguko | Safari moja kuzunguka njia ya awamu ya 3. |
    | Kipimo cha awali, cha kati, cha mwisho | Hesabu ileile kabla ya mradi, katikati yake na baada yake. |
    | CDD | Maendeleo yanayoongozwa na jamii: kijiji ndicho kinachoamua. |

#: On: rulebook
rulebook.goal.title:
  source: "Phase 1: Goal setting"
  text: |-
    Awamu ya 1: Kuweka lengo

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
    **Ramani ya rasilimali za kijiji.** Funua {tiles_turned, plural, one {kigae #} other {vigae #}} kwenye ramani ya kijiji chako. Chukua kutoka benki kinachoonyeshwa. Kila kigae hutoa mara moja tu. Vigae ambavyo bado vimefunikwa unapotoka awamu hii havitoi kitu.

    **Weka lengo la pamoja.** Vuta kadi {goals_drawn} za lengo, uziweke wazi kando ya ubao wako. Hizi ni sauti za kijiji. Baki nazo hadi upate lengo.

    **Kadi {goals_matching} zikifanana** (jina na picha ileile), kijiji kina lengo la pamoja. Weka mojawapo kwenye ubao wako wa jamii, na kadi zako nyingine za lengo chini ya fungu. Malengo mawili yakiwa na kadi za kutosha, chagua moja. Matamanio binafsi hayahesabiwi kamwe. Ukishapata lengo, usivute tena kadi za lengo, lakini endelea hadi njiapanda.

    ![Sauti hizi zinakubaliana kuhusu ng’ombe. Kadi moja ya mavuno na moja ya redio hazitoshi.](matching-goals)

    Bado hakuna lengo la pamoja? Kwenye njiapanda, fuata **Hapana** uzunguke tena.

#: On: rulebook
rulebook.proposal.title:
  source: "Phase 2: Proposal development"
  text: |-
    Awamu ya 2: Kuandaa pendekezo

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
    **Pima maendeleo: kipimo cha awali.** Hesabu kiasi cha rasilimali ya lengo ulicho nacho sasa. Weka kialamisho cha awali kwenye namba hiyo ya mstari wa maendeleo. Mara nyingi ni 0. Kwa pesa, kila ${point_price, number} kamili ni pointi 1, hivyo ${fund, number} ni pointi {fund_points}.

    **Panga shughuli za lengo.** Vuta kadi {activities_drawn} za shughuli. Baadhi ya mawazo ni mazuri, mengine yanaonekana tu kuwa mazuri.

    **Utafiti wa ununuzi.** Vuta jumla ya kadi {vendors_drawn} za wauzaji, kutoka mafungu yoyote kati ya yale matatu. Kila fungu lina wafanyakazi wa kuajiri.

    Baki na kila kadi unayovuta, ikiwa wazi. Chagua **shughuli {plan_activities} tofauti** na **{plan_vendors, plural, one {muuzaji #} other {wauzaji #}}** kwa ubao wako wa jamii. Unaweza kubadilisha upendavyo hadi upite ukaguzi. Kadi za ubaoni tu ndizo zinazotumika.

    ![](anatomy)

    ## Wasilisha kwa ukaguzi

    Kwenye njiapanda, jibu **Ndiyo** ikiwa ubao wako umejaa na umeridhika na mpango. Au zunguka tena upate kadi zaidi.

    Kwenye kituo cha ukaguzi, soma orodha ya ukaguzi kwa sauti. Onyesha kila jibu kwenye kadi zako. Mchezaji mwingine, kama yupo, analihakiki.

    ![](review)

    Angalau shughuli moja lazima itoe rasilimali ya lengo lako. Kwa lengo la pesa, inaweza kutoa kitu ambacho wauzaji wako hununua. Kisha angalia juu ya kila mshale. Kila kilichopo kinahitaji muuzaji au shughuli ya kukitoa, hata wafanyakazi na walimu. Kikiwa katika duara, inatosha kuwa na idadi hiyo tayari. Hakikisha unaweza kuanza: ili kuzalisha ng’ombe, unahitaji ng’ombe.

    - **Yote ndiyo:** nenda moja kwa moja kwenye **Ruzuku ya kwanza**, uchukue **${first_grant, number}**. Zitumie mwaka huu: pesa unazobakiza zinaweza kupunguza ruzuku yako ya pili.
    - **Kuna hapana:** rudi nyuma {steps_back, plural, one {kituo #} other {vituo #}}. Usihesabu njiapanda. Alama za kusimama hazikusimamishi. Fanya agizo la kituo ulichofikia, uboreshe mpango wako.

#: On: rulebook
rulebook.work.title:
  source: "Phase 3: Implementation"
  text: |-
    Awamu ya 3: Utekelezaji

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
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
    ## Soko linafunguliwa

    Unasimama hapa katika kila mzunguko. Ukishafika mara ya kwanza, unaweza kufanya biashara **mara moja kila zamu**, kwenye kituo chochote. Nunua na uuze kiasi upendacho, kwa bei za wauzaji walio kwenye ubao wako. Wauzaji hawaishiwi. Vijiji haviuziani.

    Pesa zinaweza kutumika papo hapo. **Kitu kingine chochote unachonunua au kuzalisha lazima kisubiri zamu yako ijayo** ndipo ukitumie au kukiuza. Hivyo pata wafanyakazi na mahitaji sasa, kabla ya **Tekeleza shughuli**.

    > [trade] **Mfano.** Amina ana ${purse, number}. Anauza tokeni {traded} za maziwa kwa ${milk_price, number} kila moja, na sasa ana ${purse_full, number}. Ananunua ng’ombe {traded} kwa ${cattle_price, number} kila mmoja. Anabaki na ${purse_left, number}.

    ![](market-example)

    ## Tekeleza shughuli

    Fanya shughuli zilizo kwenye ubao wako, kwa mpangilio wowote. Fanya kila moja mara nyingi uwezavyo na upendavyo, au usiifanye kabisa. Tumia tu ulichokuwa nacho **mwanzoni mwa zamu hii**.

    - Juu ya mshale, kilicho katika **mraba** kinarudi benki. Wafanyakazi na walimu pia wanarudi.
    - Kilicho katika **duara** [keep] kinabaki. Kila tokeni hutumika mara moja kwa kila kadi katika zamu hii. Hivyo ng’ombe yuleyule anaweza kuzaa mara moja na pia kukamuliwa mara moja.

    > [cow] **Mfano.** Amina ana ng’ombe {herd} na {hands, plural, one {mfanyakazi #} other {wafanyakazi #}}. Anatumia “Zalisha ng’ombe” mara {breedings}. Sasa ana ng’ombe {new_herd} na {hands_left, plural, =0 {hana mfanyakazi} one {mfanyakazi #} other {wafanyakazi #}}. Ng’ombe wapya hawatumiki hadi afike hapa tena.

    ![](breeding-example)

    Kisha **hesabu mzunguko**, hata kama hukufanya kitu. Weka kialamisho cha mizunguko kwenye kisanduku kinachofuata cha ubao wako wa jamii, kuanzia mwaka wa 1, mzunguko wa 1. Mwaka una **{laps_per_year, plural, one {mzunguko #} other {mizunguko #}}**. Ukiisha, njiapanda zinakupeleka awamu ya 4 baada ya mwaka wa kwanza, na awamu ya 5 baada ya wa pili.

#: On: rulebook
rulebook.review.title:
  source: "Phase 4: Second year planning"
  text: |-
    Awamu ya 4: Kupanga mwaka wa pili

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
    **Pima maendeleo: kipimo cha kati.** Hesabu tena rasilimali ya lengo lako, uweke kialamisho cha kati. Je, mpango unafanikiwa?

    **Rekebisha mipango ya mradi.** Badilisha shughuli na wauzaji wowote wa ubaoni kwa kadi nyingine ulizovuta. Hii ndiyo nafasi yako pekee ya kufanya hivyo.

    **Ruzuku ya pili.** Biashara inaruhusiwa kabla au baada yake. Hesabu pesa kabla tu ya kuichukua.

    | Ukiwa na | Unachukua |
    |---|---|
    | ${savings_limit, number} au pungufu | ${second_grant, number} zote. |
    | Zaidi ya ${savings_limit, number} | Kiasi cha kukufikisha ${second_grant, number} tu. Ukiwa nazo tayari, usichukue kitu. |
    | Lengo la pesa | ${second_grant, number} zote, daima. |

    > [receive-money] **Mfano.** Lengo la Ben ni mazao, na bado ana ${unspent, number}. Anachukua ${top_up, number} tu. Angeweza kununua mbegu kwanza.

    Fuata njia urudi awamu ya 3, ucheze mwaka wa pili kama wa kwanza.

#: On: rulebook
rulebook.follow.title:
  source: "Phase 5: Follow-up"
  text: |-
    Awamu ya 5: Ufuatiliaji

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in sw: one (1), other (the rest). # prints the number, and may be left out.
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
    **Pima maendeleo: kipimo cha mwisho.** Fanya biashara yako ya mwisho, ukipenda. Kisha hesabu rasilimali ya lengo lako, pamoja na uliyonunua sasa hivi, uweke kialamisho cha mwisho. Baada ya hapo huwezi kufanya biashara.

    **Mwisho: ondoka.** Si lazima dadu ionyeshe idadi kamili. Vijiji vikiwa viwili, kinachofika kwanza kinapata **bonasi** ya lengo lake, na kusogeza mbele kialamisho chake cha mwisho kwa kiasi hicho. Kingine kinaendelea hadi mwisho.

    ![](bonuses)

    **Pointi zako ni kipimo cha mwisho kutoa kipimo cha awali.** Kwa pointi {aim} au zaidi, kijiji kimefikia shabaha. Chenye pointi nyingi kinashinda. Vijiji vikilingana, vinashinda pamoja. Kialamisho kikipita mwisho wa mstari wake, andika namba kwenye karatasi.

    > [histogram] **Mfano.** Amina anapata {example_endline} − {example_baseline} = **{example_score}**. Ukuaji tu ndio unaohesabiwa, hivyo {example_short, plural, =0 {amefikia shabaha} one {amepungukiwa pointi # kufikia shabaha} other {amepungukiwa pointi # kufikia shabaha}}.

    ![](score-example)

    **Hiari: pointi za CDD.** Linganisheni pia pointi zenu za CDD. Huenda kijiji kilichokua kidogo kilisikiliza zaidi.

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Muhtasari wa kanuni

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.reference.text:
  source: |-
    **Roll and move. Do what the space says. Trade, if your market is open.** Always stop at a stop sign. Do not count
    signposts. What you buy or make waits until your next turn, except money.

    ![](quick-reference)
  text: |-
    **Rusha dadu, usonge. Fanya agizo la kituo. Fanya biashara, kama soko lako liko wazi.** Simama daima kwenye alama ya kusimama. Usihesabu njiapanda. Unachonunua au kuzalisha kinasubiri zamu yako ijayo, isipokuwa pesa.

    ![](quick-reference)

#: On: rulebook
rulebook.facilitator.title:
  source: For the trainer
  text: |-
    Kwa mkufunzi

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
    Wachezaji ndio wawezeshaji katika hadithi. Ukurasa huu ni wa mtu anayeendesha mchezo.

    - Chapisha seti moja kwa kila meza ya watu wawili au wanne. Tenga nusu saa ya mjadala baada ya mchezo.
    - Eleza zamu tu, kisha anzeni. Tambulisha kila awamu kete ya kwanza inapoifikia.
    - Kila tukio lisomwe kwa sauti. Kabla ya kuchagua, uliza: “Ungefanya nini katika hali halisi?”
    - Wewe uwe mkaguzi. Omba kuona kila mfanyakazi anatoka wapi. Pitisha mpango dhaifu ikiwa majibu yake ni ya kweli: kipimo cha kati kitaonyesha tatizo.
    - Muda hautoshi? Kipe kila kijiji lengo la pamoja na vigae vyake vikiwa wazi, kisha anzeni kwenye kituo cha kipimo cha awali.
    - Bei ni za kubuni, na matukio ni hadithi. Si ushauri wa kilimo wala wa bajeti.

    Mchezaji akikwama, mwonyeshe mmoja wa mipango hii. Kila mmoja unaweza kufikia shabaha, na ipo mingine mingi.

    ![](sound-plans)

    ## Maswali baada ya mchezo

    1. Ulijuaje kuwa lengo ni la pamoja? Matamanio ya nani yaliachwa, na ungewaambia nini?
    2. Shughuli ipi ilivutia lakini haikuwa na faida? Ungekisaidiaje kijiji kione hilo chenyewe?
    3. Ulisahau nini ulipopanga: nguvukazi, mahitaji au mnunuzi?
    4. Kipimo cha kati kilikuonyesha nini? Ulibadilisha nini?
    5. Pitia kadi zako za matukio. Ni lini kusikiliza kulikugharimu muda? Je, kulikuwa na faida?
    6. Lengo la pesa huhesabu hata ruzuku yenyewe. Je, huo ni ukuaji halisi? Pointi hazionyeshi nini kingine?
    7. Katika mchezo, wewe ulichagua kadi. Katika kijiji halisi, nani anapaswa kufanya maamuzi hayo?
    8. Ni nini kitaudumisha mradi baada ya wewe kuondoka?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Shukrani na mabadiliko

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
    *FCAP Game* (toleo la 3, Desemba 2021) ulibuniwa na **Matthew Stevens** wa Lessons Learned Simulations and Training kwa ajili ya **Spark MicroGrants**. **Musoni Claude** alisimamia mradi, na Jessica Roberts na Allen Makabayi walichangia.

    Hili ni **toleo huru**, ambalo wao hawajaliidhinisha. **Mchezo asili hautaji leseni.** Kanuni, namba na majina yake ni mali yao. Maneno na usanifu wetu tu ndivyo vinavyotolewa chini ya CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0). Toleo hili limeandikwa na modeli ya lugha (AI). Halijajaribiwa kwa kuchezwa na watu.

    ## Tofauti na mchezo asili

    - Njia, kadi, vigae, bei nyingi na muda wa kucheza ni vyetu. Vivyo hivyo mikutano ya wiki, njiapanda zisizohesabiwa na urefu wa mwaka. Kila fungu la matukio liko katika awamu yake.
    - Pointi ni kipimo cha mwisho kutoa cha awali. Sentensi ya mchezo asili inasema kinyume, lakini mfano wake unakubaliana nasi.
    - Kwenye kituo cha ramani unafunua {tiles_turned, plural, one {kigae #} other {vigae #}}, kama katika kanuni asili. Muhtasari wake unasema kimoja.
    - Kama ilivyo kwa shughuli, wauzaji wanaweza kubadilishwa kwa mwaka wa pili. Malengo ya pamoja yakiwa mawili, mchezaji anachagua.
    - Unafanya biashara ya kiasi chochote, mara moja kwa zamu. Rasilimali inayobaki hutumika mara moja kwa kila kadi. Ruzuku ya pili haishuki chini ya sifuri.
    - Matukio yetu hukukosesha zamu, ilhali ya mchezo asili yanaweza kukurudisha nyuma. Hasara usiyoweza kulipa pia hukukosesha zamu.
    - Shughuli zote za mpango lazima ziwe tofauti. Tumeweka kanuni kuhusu nani aanze, matokeo ya sare na mafungu ya matukio yaliyoisha, na tumefafanua maswali ya ukaguzi.
