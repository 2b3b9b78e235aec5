# SPOILERS: this file holds every secret in the game.
# One row gives three cards. The main card has text, the two demands, roles and facts. A party's card has its demand,
# secret, heart and manner. a_need and b_need are what each card was written to hide, and are never printed.
# Every person and place is invented.

- id: car-keys
  number: 1
  level: family
  topic: health
  icon: car-key
  title: Grandfather’s Keys
  text: >-
    Anton is 79. Last week he drove into the gate, for the second time this year. His daughter Mira took his car
    keys while he slept. He walked to town in the rain to order new ones, and now they speak only through the children.
  roles: [doctor, officer, elder, official, trader]
  facts: >-
    Studies link giving up driving in old age to a higher risk of depression. Around the world, relatives do most of
    the care of older people, without pay.
  a_name: Mira, the daughter
  a_demand: The car must be sold this month.
  a_secret: >-
    You are not really afraid for him. He never goes faster than a bicycle. But you already do his shopping, his washing and his
    bills, as well as your job. The broken gate was one more thing for you to fix. Your two brothers only phone on birthdays.
  a_heart: When you heard the crash, you thought, “That will be my problem too.” If only someone would share the work.
  a_manner: Be quick and practical. Say “I can manage” a little too often.
  a_need: support
  b_name: Anton, her father
  b_demand: Give me my keys. I have driven for sixty years.
  b_secret: >-
    You no longer enjoy driving, and you use the car only on Thursdays. That is when your old railway crew meets in a
    café, two villages away. No bus goes there. You tell the family that you are buying seeds.
  b_heart: They keep a chair for you. When Pavel stopped coming, his chair was gone in a month. There, you are still one of the crew.
  b_manner: Blame the gate. Go quiet if anyone asks where you drive.
  b_need: belonging

- id: locked-door
  number: 2
  level: family
  topic: society
  icon: locked-door
  title: The Locked Door
  text: >-
    Noor, 15, has put a lock on her bedroom door. She goes in after school and comes out with tired eyes and stained
    fingers. Her school marks are falling. On Sunday her father, Sami, said that the lock must go. Since then she has
    not come to meals.
  roles: [teacher, doctor, elder, journalist, officer]
  facts: >-
    It is normal for teenagers to spend less time with their family. Quarrels with parents are mostly about everyday
    things, and tend to become rarer with age.
  a_name: Sami, the father
  a_demand: No locks in my house. The door stays open.
  a_secret: >-
    You do not think she is in trouble, and your own marks were worse. Since her mother died, you and Noor have cooked
    together every evening. This spring she stopped coming. You still put out two aprons.
  a_heart: You miss your child, and the kitchen is so quiet. You start the quarrels because then, at least, she talks to you.
  a_manner: Talk about rules and school. Speak gently when asked about the past.
  a_need: love
  b_name: Noor, his daughter
  b_demand: The lock stays. Leave me alone.
  b_secret: >-
    You are drawing a comic book in ink, and have finished 61 pages. You would happily show it. But whenever your door
    is open, someone gives you a job or moves your wet pages. The school has just closed its art room.
  b_heart: A whole world is in your head, and it hurts when you cannot get it onto paper. Any table would do, even in a crowd.
  b_manner: Give short answers. Look pleased if someone asks about your fingers.
  b_need: creativity

- id: orchard
  number: 3
  level: family
  topic: environment
  icon: fruit-tree
  title: Mother’s Orchard
  text: >-
    Dara and Ilan have inherited a farmhouse and two hundred old pear trees. A builder offers a good price, and will cut
    them all down. Both must sign by Friday. Dara came from the city with the contract. Ilan burned it.
  roles: [ecologist, trader, official, elder, journalist]
  facts: >-
    Old orchards are home to many birds and insects. In many countries, one heir can ask a court to divide or sell
    land that was inherited jointly.
  a_name: Dara, the sister
  a_demand: We sell now, and each take half.
  a_secret: >-
    The family thinks that you are rich. You do have a steady job, but your landlord sold the flat in May, and you can
    find no other. You and your son have slept on four different sofas. Everything you own is in the car.
  a_heart: Your son asked, “Where do we live?” and you had no answer. Two dry rooms would be enough, anywhere.
  a_manner: Act successful. Change the subject if anyone asks for your address.
  a_need: shelter
  b_name: Ilan, the brother
  b_demand: Not one tree will be cut down.
  b_secret: >-
    You are tired of pears, and might like to move. For nine years you lifted, washed and fed your mother, and cared for
    the trees at night. At the funeral, Dara gave the speech. She thanked the doctor and the neighbours.
  b_heart: The trees are the only sign of what you did. If someone said, “I saw it, thank you,” you could let them go.
  b_manner: Praise the trees. Say quietly, “Some of us were here.”
  b_need: appreciation

- id: wedding
  number: 4
  level: family
  topic: culture
  icon: linked-rings
  title: Three Hundred Guests
  text: >-
    Kofi and his partner planned a wedding for twenty people. Then they learned that his mother, Ama, had invited the
    whole village, booked a band and borrowed money for a feast. Kofi says that he will not go to it.
  roles: [elder, trader, official, teacher, ecologist]
  facts: >-
    In many societies a wedding is one of a family’s largest costs, and can bring years of debt. Some governments have
    even limited the number of guests by law.
  a_name: Ama, the mother
  a_demand: A real wedding has three days and every neighbour.
  a_secret: >-
    The old customs mean little to you. After your husband left, you cleaned the neighbours’ houses. At their feasts you
    were seated by the kitchen, and they called you by your first name, like a child. They still do.
  a_heart: Just once, you want to walk in and see those people stand up. You want to be spoken to as their equal.
  a_manner: Say “What will people think?” Sit very straight.
  a_need: respect
  b_name: Kofi, her son
  b_demand: Twenty guests, or we marry without you.
  b_secret: >-
    You like big parties, and could easily pay for this one. But your mother picked your school, your job and your flat.
    She chose well, so you never argued. Last week a wedding suit arrived. It fits perfectly.
  b_heart: You are 31, and nothing in your life was your own idea. You want to decide one thing yourself, even if it goes wrong.
  b_manner: Complain about the cost. Dislike any sentence that starts “You should”.
  b_need: autonomy

- id: boat
  number: 5
  level: family
  topic: economics
  icon: sailboat
  title: The Old Boat
  text: >-
    Lena and Tomas saved for six years to build a new kitchen. In June, Tomas spent a third of the money on an old
    sailing boat. Lena has found a buyer for it, who comes on Sunday. Tomas has hidden the sails.
  roles: [trader, elder, doctor, teacher, journalist]
  facts: >-
    In one study, married couples kept diaries of their quarrels. Those about money came back more often than others,
    and were harder to settle.
  a_name: Lena, the wife
  a_demand: Sell it, and put back every coin.
  a_secret: >-
    The old kitchen is fine, and you might have said yes to a boat. But for ten Saturdays he told you that he was
    working. You found the receipt in his coat. Your father told lies like that, for years.
  a_heart: Now you check his pockets, and hate doing it. When he says “I am at the shop,” you want simply to believe him.
  a_manner: Quote exact prices. Ask “And what else?” whenever he speaks.
  a_need: trust
  b_name: Tomas, the husband
  b_demand: It is a good investment. The boat stays.
  b_secret: >-
    The boat will never make money, and you know it. You sleep well and your job is easy, but every day is a list of useful
    tasks. On the lake you race the ducks and sing pirate songs. Once you fell in.
  b_heart: Standing in the mud, you laughed for the first time in years. You and Lena used to be silly like that together.
  b_manner: Try to sound like a businessman. Smile when you describe the lake.
  b_need: play

- id: night-market
  number: 6
  level: community
  topic: economics
  icon: asian-lantern
  title: The Night Market
  text: >-
    Forty stalls fill Lantern Street with grills and music until midnight. The residents have asked the town to move
    them to a large, free site behind the station. The sellers refuse. On Monday, someone threw a bucket of water from a
    balcony.
  roles: [trader, official, officer, doctor, ecologist]
  facts: >-
    Street selling feeds many families in the world’s cities. Sellers who are moved to a site that does not suit them
    often return to the street.
  a_name: Jun, for the residents
  a_demand: The market must leave our street.
  a_secret: >-
    The others complain about noise, but you like the music. Three charcoal grills stand under your window. Your
    daughter, who is six, coughs whenever they are lit. You dare not say so, because your landlord owns the grills.
  a_heart: Twice this year her lips turned blue, and you ran with her to the hospital. You want her to breathe like other children.
  a_manner: Talk about permits and noise. Show no interest in shorter hours.
  a_need: health
  b_name: Rosa, for the sellers
  b_demand: We were here first, and we are staying.
  b_secret: >-
    You would earn more at the station. But most sellers are women, who walk home after midnight with cash. The path
    from the new site goes through a tunnel with no lamps. On Lantern Street, someone is always at a window.
  b_heart: Two years ago a man with a knife stopped you in that tunnel. You told nobody. Your hands still shake when you pass it.
  b_manner: Be loud and cheerful. Refuse every offer of money.
  b_need: safety

- id: spray-team
  number: 7
  level: community
  topic: health
  icon: spray
  title: The Last House
  text: >-
    Malaria is back in Tamber. A team is spraying the inside of every house against mosquitoes. Mr Oren, a retired
    postman, has sent them away three times, and now his whole lane is refusing too. The village nurse wants the police
    to open his door.
  roles: [doctor, officer, elder, ecologist, teacher]
  facts: >-
    Malaria is spread by mosquitoes that mostly bite between dusk and dawn. Spraying indoor walls protects a village
    best when most of its houses are treated.
  a_name: Imani, the nurse
  a_demand: Open that house tomorrow, by force if we must.
  a_secret: >-
    You know that force is wrong, and that talking would work in a week or two. You have good helpers, but every night
    people knock at your own door. Your holiday starts when the last house is done. It has been delayed three times.
  a_heart: Yesterday you fell asleep standing up. You dream of a dark room, a silent phone and twelve hours in bed.
  a_manner: Be impatient. Rub your eyes, and forget what you were saying.
  a_need: rest
  b_name: Mr Oren, the postman
  b_demand: That spray is poison. Nobody comes in.
  b_secret: >-
    You have read about the spray, and it does not worry you. But the team carries all your things into the lane first,
    while the neighbours watch. Your wife has died. One room is full of her dresses, and the letters you still write to her.
  b_heart: That room is nobody’s business. You do not want pity or company. You want it to stay unseen.
  b_manner: Be very polite. Invent a new worry about the spray each time.
  b_need: privacy

- id: school-language
  number: 8
  level: community
  topic: culture
  icon: open-book
  title: The Empty Classroom
  text: >-
    The school in Upper Senn has stopped its lessons in Sennic, the valley’s old language, to make time for exam practice.
    Grandmother Yeva has persuaded thirty families to keep their children at home. The exams are in six weeks.
  roles: [teacher, elder, official, journalist, trader]
  facts: >-
    UNESCO advises that children learn best when they start school in a language they speak at home. It helps them to
    learn other languages later.
  a_name: Mr Brandt, the head teacher
  a_demand: Exams come first. Send the children back.
  a_secret: >-
    You like Sennic, and study it in the evenings. But a letter from the ministry says that your contract ends unless the
    marks rise this year. There is no other school within a day’s journey, and you are 56.
  a_heart: Five people live on your pay. At night you count how many months the savings would last. The answer is three.
  a_manner: Speak of “the children’s future”. Get nervous about the ministry.
  a_need: livelihood
  b_name: Yeva, the grandmother
  b_demand: Sennic every day, or the classroom stays empty.
  b_secret: >-
    The children speak good Sennic at home, so it is in no danger. But as a child, in that same classroom, you were
    punished for speaking it. Last month you tried to tell Mr Brandt. He looked at his watch and gave you a form.
  b_heart: For sixty years, people have said “That was long ago.” You want one person to hear it to the end, and feel what it was like.
  b_manner: Begin “When I was small…”, and stop if anyone hurries you.
  b_need: understood

- id: forest-fence
  number: 9
  level: community
  topic: environment
  icon: forest
  title: The Forest Fence
  text: >-
    A rare bird has been seen in Kessa Forest, and the park has put a fence around the forest. The villagers say that it blocks
    their grandparents’ path. Every night someone cuts the wire, and every morning the ranger mends it. Now two boys have
    been arrested.
  roles: [ecologist, officer, official, elder, teacher]
  facts: >-
    Many protected areas have people living in or beside them. Studies find that nature often does better where local
    people help to manage it.
  a_name: Suda, the ranger
  a_demand: The whole forest stays closed, all year.
  a_secret: >-
    You have seen the bird only twice. You cannot say how many there are, where they nest, or whether people disturb
    them at all. You closed everything because you could not tell which part matters. The books say nothing.
  a_heart: You are guessing, and you hate it. You would give up the whole fence for one good map of the nests.
  a_manner: Sound like an expert. Avoid every question about details.
  a_need: knowledge
  b_name: Bako, the village head
  b_demand: Take down the fence. That path is ours.
  b_secret: >-
    Nobody uses the path to go anywhere. The harvest has failed twice, and before the rains half the village lives on
    wild roots from the forest. The only spring that still runs is there too. You hide this from outsiders.
  b_heart: The two boys were carrying a pot and a bag of roots. Their little sisters had eaten nothing for two days.
  b_manner: Speak proudly of old rights. Say that the village is doing well.
  b_need: food

- id: patrol
  number: 10
  level: community
  topic: security
  icon: flashlight
  title: The Street Patrol
  text: >-
    After three thefts in Millfen, a shopkeeper started an evening patrol. Its members wear bright jackets, stop
    young people and look in their bags. On Friday a student refused, and there was a fight. Both sides plan to march on
    Saturday.
  roles: [officer, journalist, official, teacher, trader]
  facts: >-
    Research on policing finds that people cooperate more when they are told why they were stopped, and are treated
    politely and without bias.
  a_name: Viktor, the shopkeeper
  a_demand: The patrol goes on, every night.
  a_secret: >-
    The thief was caught in another town a month ago, and you have kept that quiet. You moved here eight years ago, and
    were always “the new man”. Nobody asked you to a birthday or a funeral. Now twelve neighbours walk with you.
  a_heart: After the patrol you all drink tea, and someone says “our Viktor”. Without it, you would be outside again.
  a_manner: Warn of crime, but vaguely. Say “we” whenever you can.
  a_need: belonging
  b_name: Zee, the student
  b_demand: Ban the patrol, and burn the jackets.
  b_secret: >-
    Your aunt was robbed, so you were glad of the patrol at first. Then you began to count. You live in a poor street,
    and have been stopped eleven times. Your friend from a rich street has the same bag, and has never been stopped.
  b_heart: You would open your bag every night, if the rich families had to open theirs. One rule for everyone.
  b_manner: Speak in slogans. Show your notes only to someone who stays calm.
  b_need: fairness

- id: dam
  number: 11
  level: international
  topic: environment
  icon: river
  title: The New Dam
  text: >-
    Varnia has built a dam on the river Oruva, and will start to fill the lake in spring. Lissoa, further down the
    river, says that its farms will die. It has blocked Varnia’s only road to the sea. Both countries have called their
    ambassadors home.
  roles: [ecologist, official, trader, officer, journalist]
  facts: >-
    More than 250 river basins cross a border. A United Nations convention of 1997 asks countries to warn their
    neighbours of works that could harm them.
  a_name: Varnia’s energy minister
  a_demand: We fill the lake in one year.
  a_secret: >-
    You could take five years, as you cannot yet use all the power. But an old treaty gives Lissoa nine tenths of the
    river, though the rain falls on your hills. You pay to keep the forests that feed it. Lissoa pays nothing.
  a_heart: As a child you shared bread by a rule. One cuts, and the other chooses. You would sign any deal made that way.
  a_manner: Boast about the dam. Get angry when anyone mentions the treaty.
  a_need: fairness
  b_name: Lissoa’s farm minister
  b_demand: Not one drop may be held back.
  b_secret: >-
    Your engineers say that the farms could manage with a fifth less. What ruins them is surprise. One year there is a
    flood, the next almost no water. When the dam was tested, the river fell overnight, just after the planting.
  b_heart: You would take a smaller river, if it were the same each year. You long to make a ten-year plan and keep to it.
  b_manner: Predict disaster. Keep asking “And the year after that?”
  b_need: stability

- id: drum
  number: 12
  level: international
  topic: culture
  icon: drum
  title: The Bronze Drum
  text: >-
    Two centuries ago, a ship’s captain took a great bronze drum from the island of Maunei. It now stands in the
    national museum of Ostrel. Maunei calls it stolen, and has banned Ostrel’s ships from its port. Ostrel says that the
    drum is too fragile to travel.
  roles: [elder, teacher, official, journalist, trader]
  facts: >-
    A UNESCO convention of 1970 fights the trade in stolen cultural objects. It does not require the return of things
    taken long before, so countries must negotiate.
  a_name: Maunei’s culture minister
  a_demand: Send the drum back on the next ship.
  a_secret: >-
    The drum is yours, but you could wait years for it. What cannot wait is inside it. There, its makers wrote how they
    shaped the metal and sailed by the stars. Only one old woman can still read that writing, and the museum has never
    shown it.
  a_heart: Your students ask, “How did they do it?” and you cannot tell them. The answers are in there, unread.
  a_manner: Talk of theft and law. Ask oddly exact questions about the drum.
  a_need: knowledge
  b_name: Ostrel’s museum director
  b_demand: The drum cannot be moved.
  b_secret: >-
    It could travel easily, and you agree that it belongs to Maunei. But on the night your dictator fell, the crowd beat
    it until dawn. Now your town begins every year with its sound. You are ashamed to tell Maunei this.
  b_heart: Your people say, “We are the ones who beat the drum.” Without that custom, who would you be?
  b_manner: Talk about cracks and damp air. Tap a rhythm without noticing.
  b_need: identity

- id: border
  number: 13
  level: international
  topic: health
  icon: stone-bridge
  title: The Closed Bridge
  text: >-
    When a new fever appeared in Dorrin, its neighbour Halmark closed the only bridge between them. That was eight
    months ago. Dorrin says that the fever is over, but the bridge stays shut. Fruit rots in the trucks, and people have
    begun to swim across at night.
  roles: [doctor, officer, trader, journalist, official]
  facts: >-
    International rules require countries to report serious outbreaks to the World Health Organization, and to limit
    travel and trade no more than is necessary.
  a_name: Halmark’s prime minister
  a_demand: The bridge stays shut for another year.
  a_secret: >-
    There is a good cure now, and your hospitals are ready. But in the first week, Dorrin’s president, your old friend,
    told you there were ten cases. You repeated it on television. There were two thousand, and the president knew.
  a_heart: Their new figures may well be true. But you need to be able to believe them again, and you do not see how.
  a_manner: Say “It is too early.” Answer promises with a cold smile.
  a_need: trust
  b_name: Dorrin’s border governor
  b_demand: Open the bridge, and pay for our lost trade.
  b_secret: >-
    The fruit has found other buyers. You talk about money because governments listen to that. The swimmers are not
    smugglers. Half your town married someone from across the river, and they are going to see husbands, wives and babies.
  b_heart: Every evening you wave across the river at a baby in a red blanket. She is your granddaughter. You have never held her.
  b_manner: Read out trade figures in a flat voice. Keep glancing at the window.
  b_need: love

- id: radar
  number: 14
  level: international
  topic: security
  icon: radar-dish
  title: The Radar on Gull Rock
  text: >-
    Norvale and two allies are building a military radar on Gull Rock. From there it can watch every ship in the small
    state of Isselmar. Isselmar has sent boats to block the builders. Last week two boats hit each other, and a sailor nearly
    drowned.
  roles: [officer, official, journalist, trader, ecologist]
  facts: >-
    Rival states can try to prevent war by small steps, such as direct phone lines and warnings of military exercises.
    These are called confidence-building measures.
  a_name: Norvale’s defence minister
  a_demand: The radar will be finished by winter.
  a_secret: >-
    Your generals say that satellites do the job better. But you come from the town by Gull Rock. Its fish factory
    closed, and then its shipyard. The radar brings four hundred jobs, paid for by your allies.
  a_heart: Your old classmates stop you in the street to ask for work. You would build anything that paid them a wage.
  a_manner: Hint at secret threats. Refuse any delay, however short.
  a_need: livelihood
  b_name: Isselmar’s foreign minister
  b_demand: Pull it down, or the blockade stays.
  b_secret: >-
    The radar does not frighten you, and could help to find lost fishing boats. But the three big countries meet each
    spring to settle everything about this sea. You read their decisions in the newspaper. Your letters get kind replies.
  b_heart: You might even have voted for the radar. But there are three chairs at that table, and you want a fourth.
  b_manner: Act deeply offended. Ask “And who decided that?”
  b_need: participation

- id: loan
  number: 15
  level: international
  topic: economics
  icon: cargo-ship
  title: The Unpaid Loan
  text: >-
    The republic of Pelagua borrowed from Corvane to build a deep harbour. Now it has stopped paying. The contract lets
    Corvane take over the harbour for fifty years. Corvane’s officials are on the way. The dock workers have chained the gates.
  roles: [trader, official, journalist, officer, ecologist]
  facts: >-
    There is no bankruptcy court for countries. When a state cannot pay, it must negotiate with its lenders, often for
    more time or lower interest.
  a_name: Corvane’s finance minister
  a_demand: Pay in full, or hand over the harbour.
  a_secret: >-
    The money hardly matters to you. Salt has spoiled your country’s fields and wells, and you have hidden how badly.
    Nearly all your grain now comes through that harbour. Your stores would last nineteen days.
  a_heart: You have seen the plan for rationing bread. You would tear up the contract to keep your people’s plates full.
  a_manner: Quote the contract. Show alarm at any talk of a strike.
  a_need: food
  b_name: Pelagua’s president
  b_demand: Cancel the debt. We will pay nothing more.
  b_secret: >-
    You have the money. But while the loan runs, an adviser from Corvane must approve all that your government buys.
    She is polite and usually right. Last month you had to ask her before you could mend a school roof.
  b_heart: You were elected to govern, and you spend your days asking permission. You would pay double to make your own mistakes.
  b_manner: Claim to be poor. Refuse any offer that comes with conditions.
  b_need: autonomy
