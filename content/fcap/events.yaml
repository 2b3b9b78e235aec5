# Events, by phase. One with two outcomes is a choice. An effect changes a `resource`, or has something to `do`.

- id: path-home
  phase: goal
  title: On the path home
  icon: chat-bubble
  text: Only men spoke today. Later, as you walk, some women tell you exactly what the village needs.
  lesson: A quiet person may have much to say.
  outcomes:
    - effects: [{do: goals, amount: 2}]
- id: far-hamlet
  phase: goal
  title: Across the river
  icon: river
  text: Twelve families live on the other side. Nobody told them about the meeting.
  lesson: Ask who is missing.
  outcomes:
    - text: Walk over to meet them.
      effects: [{do: wait, amount: 1}, {do: tiles, amount: 2}]
    - text: Invite them next time.
      effects: [{do: goals, amount: 1}]
- id: chief
  phase: goal
  title: The chief’s idea
  icon: wooden-chair
  text: The chief names his favourite project, and nobody speaks. Do they really agree?
  lesson: Silence is not always a yes.
  outcomes:
    - text: Hold a secret vote.
      effects: [{do: wait, amount: 1}, {do: goals, amount: 3}]
    - text: Accept it, and hurry on.
      effects: [{do: forward, amount: 1}, {resource: workers, amount: -1}]
- id: harvest-time
  phase: goal
  title: Empty benches
  icon: sickle
  text: You called a meeting in the middle of the bean harvest. Five people came.
  lesson: Let the village choose the time.
  outcomes:
    - effects: [{do: wait, amount: 1}]
- id: dust-map
  phase: goal
  title: A map in the dust
  icon: treasure-map
  text: A grandmother draws the village with a stick. She marks springs and fields that no office map shows.
  lesson: Local people are the experts on their home.
  outcomes:
    - effects: [{do: tiles, amount: 2}]
- id: gifts
  phase: goal
  title: “What did you bring?”
  icon: present
  text: >-
    An earlier project gave out blankets and left. People expect the same from you. You explain that this time they
    decide. A man offers to help.
  lesson: Be honest about what you offer.
  outcomes:
    - effects: [{resource: workers, amount: 1}]
- id: football
  phase: goal
  title: After the match
  icon: soccer-ball
  text: The young people say that meetings are for elders. You join them after football, and they are full of ideas.
  lesson: Go where people already gather.
  outcomes:
    - effects: [{resource: workers, amount: 1}, {do: goals, amount: 1}]
- id: two-languages
  phase: goal
  title: Two languages
  icon: talk
  text: Some newer families do not speak the language of the meeting.
  lesson: Understanding comes before agreeing.
  outcomes:
    - text: Wait for an interpreter.
      effects: [{do: wait, amount: 1}, {resource: workers, amount: 1}]
    - text: Use drawings today.
      effects: [{do: tiles, amount: 1}]

- id: cousin
  phase: proposal
  title: A cousin’s price
  icon: price-tag
  text: The treasurer wants to buy everything from her cousin. Others whisper that he is expensive.
  lesson: Open prices protect everyone.
  outcomes:
    - text: Ask for more offers.
      effects: [{do: wait, amount: 1}, {do: vendors, amount: 3}]
    - text: Say nothing.
      effects: [{resource: workers, amount: -1}]
- id: who-carries
  phase: proposal
  title: Who will carry it?
  icon: hand-truck
  text: "A porter laughs at the budget: it has nothing for transport. The committee checks every price again with him."
  lesson: Those who do a job know its cost.
  outcomes:
    - effects: [{do: wait, amount: 1}, {do: vendors, amount: 2}]
- id: read-aloud
  phase: proposal
  title: Read it aloud
  icon: open-book
  text: >-
    Many members cannot read the proposal, so the secretary reads it out. A listener sees a better way at once.
  lesson: A plan belongs to those who understand it.
  outcomes:
    - effects: [{do: activities, amount: 2}]
- id: boundary
  phase: proposal
  title: Whose field?
  icon: field
  text: Two families both claim the land chosen for the project.
  lesson: An old quarrel can stop a new project.
  outcomes:
    - text: Let elders hear both.
      effects: [{do: wait, amount: 1}, {resource: seeds, amount: 2}]
    - text: Clear another field.
      effects: [{resource: workers, amount: -1}]
- id: old-project
  phase: proposal
  title: The broken pump
  icon: manual-water-pump
  text: >-
    Strangers once built a pump here without asking. Nobody repaired it. The village can use the bricks of its wall.
  lesson: Ask what was tried before.
  outcomes:
    - effects: [{resource: materials, amount: 2}]
- id: your-idea
  phase: proposal
  title: Your own bright idea
  icon: light-bulb
  text: You think you know the perfect activity. The meeting waits for you to speak.
  lesson: A facilitator asks more than tells.
  outcomes:
    - text: Ask what they would try.
      effects: [{do: activities, amount: 3}]
    - text: Tell them your answer.
      effects: [{do: forward, amount: 2}, {resource: workers, amount: -1}]
- id: market-women
  phase: proposal
  title: Back from market
  icon: basket
  text: Three tomato sellers know every price in the district. You ask them to lead the research.
  lesson: Give tasks to the people with the skill.
  outcomes:
    - effects: [{do: vendors, amount: 2}]
- id: bylaws
  phase: proposal
  title: Rules of our own
  icon: scroll-quill
  text: Members argue for hours over who may take out money. In the end, everyone signs the rules.
  lesson: People keep the rules that they made.
  outcomes:
    - effects: [{do: forward, amount: 2}]

- id: cough
  phase: work
  title: The quiet cow
  icon: stethoscope
  text: A boy says that one of the cows is not eating. The adults have not noticed.
  lesson: Children see things too.
  outcomes:
    - text: Believe him. Call the vet.
      effects: [{resource: money, amount: -200}]
    - text: Wait and see.
      effects: [{resource: cattle, amount: -1}]
- id: receipts
  phase: work
  title: Missing receipts
  icon: papers
  text: >-
    People talk of theft. You ask the treasurer in private. He lost a receipt, so a bill must be paid again.
  lesson: Ask before you blame.
  outcomes:
    - effects: [{resource: money, amount: -200}]
- id: late-rain
  phase: work
  title: The rain is late
  icon: sun
  text: Older farmers know this wind. They warn of a dry month.
  lesson: Experience is evidence.
  outcomes:
    - text: Pay to dig a channel.
      effects: [{resource: money, amount: -300}]
    - text: Hope for rain.
      effects: [{resource: crops, amount: -2}]
- id: drums
  phase: work
  title: Drums at dawn
  icon: djembe
  text: >-
    The village calls a day of shared work without telling you. Even people who never come to meetings bring a hoe.
  lesson: It is their project when they start without you.
  outcomes:
    - effects: [{resource: workers, amount: 2}]
- id: babies
  phase: work
  title: Who holds the baby?
  icon: baby-bottle
  text: "Young mothers have stopped coming. One explains: there is nobody to care for the children."
  lesson: Ask why people stay away.
  outcomes:
    - text: Pay for childcare.
      effects: [{resource: money, amount: -200}, {resource: workers, amount: 2}]
    - text: Work without them.
      effects: [{resource: workers, amount: -1}]
- id: bridge
  phase: work
  title: The bridge is down
  icon: flood
  text: A storm cuts the road to town. Fishers know a safe crossing, but it takes the whole day.
  lesson: In trouble, ask those who know the land.
  outcomes:
    - effects: [{do: wait, amount: 1}]
- id: wall-budget
  phase: work
  title: Numbers on the wall
  icon: abacus
  text: The committee paints every payment on the meeting house. A neighbour sees that one bill was paid twice.
  lesson: Many eyes keep money safe.
  outcomes:
    - effects: [{resource: money, amount: 300}]
- id: officer
  phase: work
  title: A visit from the district
  icon: briefcase
  text: An officer asks you for a report. You invite the chairwoman to give it. He likes what he hears, and sends help.
  lesson: Let people speak for themselves.
  outcomes:
    - effects: [{do: progress, amount: 1}]
- id: bookkeeper
  phase: work
  title: A seat at the table
  icon: calculator
  text: A man who cannot walk far was never asked to help. You visit. He is a bookkeeper, and soon finds a saving.
  lesson: Ask what people can do.
  outcomes:
    - effects: [{resource: money, amount: 200}, {resource: workers, amount: 1}]
- id: funeral
  phase: work
  title: A week of mourning
  icon: candle-light
  text: A much-loved midwife has died. Everyone is too sad to work.
  lesson: Life comes before the timetable.
  outcomes:
    - text: Pause, and sit with them.
      effects: [{do: wait, amount: 1}]
    - text: Tell them to work.
      effects: [{resource: workers, amount: -2}]
- id: same-hands
  phase: work
  title: Always the same hands
  icon: spade
  text: A few families do all the digging, and they are tired of it.
  lesson: A complaint is useful news.
  outcomes:
    - text: Agree to take turns.
      effects: [{do: wait, amount: 1}, {resource: workers, amount: 1}]
    - text: Pay them extra.
      effects: [{resource: money, amount: -300}]
- id: weevils
  phase: work
  title: Ash in the seed jar
  icon: covered-jar
  text: >-
    Beetles are in the store. A widow mixes wood ash with her seed, as her mother did. Now she teaches everyone.
  lesson: Look for the answer next door.
  outcomes:
    - effects: [{resource: seeds, amount: 2}]
- id: storm-damage
  phase: work
  title: A warning not passed on
  icon: lightning-storm
  text: >-
    The night guard knew that the store was leaking, but he is never invited to meetings. Now there is damage to
    repair.
  lesson: Everyone needs a way to be heard.
  outcomes:
    - effects: [{resource: money, amount: -300}]

- id: who-gained
  phase: review
  title: Who has gained?
  icon: scales
  text: The totals look good. But the poorest homes say that nothing has reached them.
  lesson: A good total can hide those left out.
  outcomes:
    - text: Agree how to share.
      effects: [{do: wait, amount: 1}, {do: progress, amount: 1}]
    - text: Report the totals only.
      effects: [{do: forward, amount: 1}, {resource: workers, amount: -2}]
- id: treasurer
  phase: review
  title: The treasurer moves
  icon: suitcase
  text: >-
    She has found work in the city, and only she understands the accounts. She stays one more week to train two others.
  lesson: Every job needs a second person.
  outcomes:
    - effects: [{do: wait, amount: 1}]
- id: tired
  phase: review
  title: Too many meetings
  icon: hourglass
  text: >-
    “We talk more than we farm,” says a father of five. The group votes for shorter meetings, and people return.
  lesson: Respect people’s time.
  outcomes:
    - effects: [{resource: workers, amount: 1}]
- id: visit
  phase: review
  title: Over the next hill
  icon: hills
  text: A neighbouring village invites the committee to see its project.
  lesson: People learn best from their peers.
  outcomes:
    - text: Pay for the trip.
      effects: [{resource: money, amount: -200}, {do: activities, amount: 4}]
    - text: Ask them by phone.
      effects: [{do: activities, amount: 1}]
- id: mistake
  phase: review
  title: “We got it wrong”
  icon: broken-pottery
  text: The chairman admits that one purchase was a waste. Nobody shouts. Soon others share what they would change.
  lesson: Make it safe to speak of mistakes.
  outcomes:
    - effects: [{do: activities, amount: 2}, {do: vendors, amount: 1}]
- id: election
  phase: review
  title: New faces
  icon: vote
  text: At the yearly election, a young woman becomes the leader. She starts by asking each vendor for a better offer.
  lesson: Leaders answer to the members.
  outcomes:
    - effects: [{do: vendors, amount: 3}]
- id: repair-tin
  phase: review
  title: Nothing for repairs
  icon: toolbox
  text: The carpenter has said for months that the tools are wearing out. Today the last good saw broke.
  lesson: Small warnings grow when ignored.
  outcomes:
    - effects: [{resource: money, amount: -200}]
- id: count-together
  phase: review
  title: Counting together
  icon: tally-mark-5
  text: Members go from door to door to check the results themselves. They find success that your forms had missed.
  lesson: Let the village measure its own progress.
  outcomes:
    - effects: [{do: progress, amount: 1}]

- id: no-call
  phase: follow
  title: The phone is silent
  icon: phone
  text: You worry, and pay a visit. The village had a problem last month, met about it, and solved it.
  lesson: Not being needed is success.
  outcomes:
    - effects: [{do: progress, amount: 1}]
- id: please-stay
  phase: follow
  title: “Please stay”
  icon: shaking-hands
  text: The committee asks you to lead just one more meeting.
  lesson: Step back before you step out.
  outcomes:
    - text: Sit at the back instead.
      effects: [{do: wait, amount: 1}, {do: progress, amount: 1}]
    - text: Lead it, to save time.
      effects: [{do: forward, amount: 1}]
- id: second-project
  phase: follow
  title: A project of their own
  icon: beehive
  text: With no grant at all, members have started keeping bees. They tell you only when the first honey is sold.
  lesson: The grant ends, but the skills stay.
  outcomes:
    - effects: [{resource: money, amount: 500}]
- id: keys
  phase: follow
  title: One man, all the keys
  icon: keyring
  text: A leader now treats the store as his own. Members tell you quietly.
  lesson: Help people use their own rules.
  outcomes:
    - text: Help them call a vote.
      effects: [{do: wait, amount: 1}]
    - text: Leave it alone.
      effects: [{do: progress, amount: -1}]
- id: own-words
  phase: follow
  title: In her own words
  icon: newspaper
  text: >-
    Your office wants a success story. A farmer dislikes how your draft describes her, so you write it again in her
    words.
  lesson: A story belongs to the one who lived it.
  outcomes:
    - effects: [{do: wait, amount: 1}]
- id: neighbours
  phase: follow
  title: Visitors with questions
  icon: direction-signs
  text: People from another valley ask how it was done. You stay silent while the members explain every step.
  lesson: What people can teach, they own.
  outcomes:
    - effects: [{do: forward, amount: 2}]
- id: left-group
  phase: follow
  title: The family that left
  icon: exit-door
  text: >-
    One family left the group long ago, and you never asked why. They could not pay the weekly fee, and were
    too shy to say so.
  lesson: Listen to those who leave.
  outcomes:
    - effects: [{do: progress, amount: -1}]
- id: your-report
  phase: follow
  title: Advice for you
  icon: checklist
  text: >-
    You ask what you should do better in the next village. After a long pause, the answers are kind and very exact.
  lesson: Feedback goes both ways.
  outcomes:
    - effects: [{do: forward, amount: 1}]
