# A plan is imagined, and so are its outcomes. Each outcome has a gain and a price, so that no card takes a side.
- id: open-pay
  category: equality
  number: 1
  title: Open Pay
  icon: wallet
  text: Every job advert shows the pay, and staff can see what their workmates earn.
  voted_gain: A cook learns that she is underpaid, and asks for more.
  voted_price: Jealous talk spoils the mood in many teams.
  not_voted_gain: What you earn is kept private.
  not_voted_price: Unfair pay stays hidden for years.

- id: top-seats
  category: equality
  number: 2
  title: Half the Top Jobs
  icon: office-chair
  text: Large companies must choose women for half of their top jobs.
  voted_gain: Girls see more women in charge, and aim higher.
  voted_price: "New directors hear: “You are only here for the quota.”"
  not_voted_gain: Firms stay free to choose their own leaders.
  not_voted_price: Skilled women wait years for a chance to lead.

- id: baby-leave
  category: equality
  number: 3
  title: Time for Both Parents
  icon: baby-bottle
  text: Each parent gets six months of paid baby leave, which only they can use.
  voted_gain: Fathers and mothers share the care from day one.
  voted_price: A small bakery is short of staff for months.
  not_voted_gain: Couples divide their time as it suits them.
  not_voted_price: Many mothers fall behind at work.

- id: no-steps
  category: equality
  number: 4
  title: No More Steps
  icon: 3d-stairs
  text: All shops, cafés and stations have five years to become easy to use in a wheelchair.
  voted_gain: Disabled people can go wherever their friends go.
  voted_price: Some old cafés cannot afford a lift, and close.
  not_voted_gain: Owners rebuild when they have the money.
  not_voted_price: Three steps can leave a customer out in the rain.

- id: family-borders
  category: equality
  number: 5
  title: Family Across Borders
  icon: family-house
  text: A parent in one EU country is a parent in all of them. This includes same-sex couples.
  voted_gain: No child loses a legal parent by moving abroad.
  voted_price: Some voters feel that their values were ignored.
  not_voted_gain: Each country decides its own family law.
  not_voted_price: Abroad, a hospital may not accept you as the parent.

- id: asylum
  category: equality
  number: 6
  title: Sharing Asylum
  icon: life-buoy
  text: All EU countries host people who ask for asylum. Larger and richer ones host more.
  voted_gain: Crowded border camps begin to empty.
  voted_price: People are sent to places they never chose.
  not_voted_gain: Governments keep more control over who comes.
  not_voted_price: Families wait for years in a few border towns.

- id: petrol-cars
  category: climate
  number: 1
  title: The Last Petrol Car
  icon: city-car
  text: Five years from now, new petrol and diesel cars may no longer be sold.
  voted_gain: Busy streets get cleaner air and quieter nights.
  voted_price: Engine factories cut thousands of jobs.
  not_voted_gain: Drivers switch when the price is right for them.
  not_voted_price: Traffic goes on heating the planet for longer.

- id: wild-land
  category: climate
  number: 2
  title: Room for the Wild
  icon: forest
  text: A fifth of all land goes back to nature, as forest, wetland or wild grass.
  voted_gain: Birds return, and wetlands hold back floods.
  voted_price: Farming families lose their old fields.
  not_voted_gain: Good soil keeps growing our food.
  not_voted_price: There are fewer bees each summer.

- id: own-cup
  category: climate
  number: 3
  title: Return Your Cup
  icon: coffee-cup
  text: Throwaway cups and boxes are banned. Takeaway food comes in dishes that you return.
  voted_gain: Parks and beaches have far less litter.
  voted_price: Snack bars pay for washing up, so lunch costs more.
  not_voted_gain: Takeaway meals stay quick and simple.
  not_voted_price: Bins overflow every weekend.

- id: cages
  category: climate
  number: 4
  title: Open the Cages
  icon: chicken
  text: Farms may no longer keep hens, pigs or rabbits in cages.
  voted_gain: Millions of animals can walk, dig and stretch.
  voted_price: Eggs and meat get too expensive for some families.
  not_voted_gain: Farmers avoid big loans for new barns.
  not_voted_price: A hen may spend her whole life behind wire.

- id: short-flights
  category: climate
  number: 5
  title: Trains Before Planes
  icon: airplane-departure
  text: If a train can make the trip in four hours, planes may not fly that route.
  voted_gain: Less fuel is burned, and railways win new customers.
  voted_price: Small airports shut, and their staff need other work.
  not_voted_gain: Competition holds ticket prices down.
  not_voted_price: Homes near runways get no rest from the noise.

- id: repair
  category: climate
  number: 6
  title: Built to Last
  icon: auto-repair
  text: Makers must repair phones, fridges and washing machines free of charge for ten years.
  voted_gain: Repair shops open, and less is thrown away.
  voted_price: The cheapest models are no longer sold.
  not_voted_gain: New machines stay cheap to buy.
  not_voted_price: One broken part sends a whole machine to the dump.

- id: ai-licence
  category: digital
  number: 1
  title: A Licence for AI
  icon: artificial-intelligence
  text: Any artificial intelligence tool has to pass a public safety test before it goes on sale.
  voted_gain: Unfair hiring software is stopped in time.
  voted_price: Tired of waiting, young inventors move abroad.
  not_voted_gain: Useful tools reach doctors and teachers fast.
  not_voted_price: We find the faults only after someone is hurt.

- id: social-media
  category: digital
  number: 2
  title: Social Media from 16
  icon: smartphone
  text: Nobody under 16 may have a social media account. Apps check the age of all users.
  voted_gain: Children sleep longer and meet up more.
  voted_price: Lonely teenagers lose their online friends.
  not_voted_gain: You can join a chat without showing your ID.
  not_voted_price: Endless videos take the place of homework.

- id: messages
  category: digital
  number: 3
  title: Scanning Your Chats
  icon: envelope
  text: Software searches all private messages for signs of child abuse, and alerts the police.
  voted_gain: Some children in danger are found sooner.
  voted_price: Strangers see innocent family photos by mistake.
  not_voted_gain: What you tell a friend stays between you.
  not_voted_price: More abuse stays hidden from the police.

- id: digital-euro
  category: digital
  number: 4
  title: A Public Payment App
  icon: two-coins
  text: Everyone can pay with digital money from the central bank, with no card company in between.
  voted_gain: Market stalls save on fees with every sale.
  voted_price: People worry that the state can watch their shopping.
  not_voted_gain: No tax money goes on a huge computer project.
  not_voted_price: A few firms decide the fees for us all.

- id: platforms
  category: digital
  number: 5
  title: Gone in an Hour
  icon: chat-bubble
  text: Websites are fined if an illegal post is still online one hour after it is reported.
  voted_gain: Threats and scams disappear before they spread.
  voted_price: To avoid fines, sites delete harmless posts too.
  not_voted_gain: Small forums survive without a team of lawyers.
  not_voted_price: Victims wait weeks for an answer.

- id: news-labels
  category: digital
  number: 6
  title: Warnings on the News
  icon: newspaper
  text: Independent fact checkers put a red label on news sites that often print false stories.
  voted_gain: Readers think twice before sharing a rumour.
  voted_price: One wrong label ruins an honest local paper.
  not_voted_gain: No office gets to say which news is true.
  not_voted_price: A lie reaches millions the night before an election.

- id: minimum-wage
  category: work
  number: 1
  title: A Wage to Live On
  icon: receive-money
  text: The EU sets a minimum wage for each country, high enough to cover rent, food and heating.
  voted_gain: Cleaners can give up their second job.
  voted_price: Shops raise prices and hire fewer people.
  not_voted_gain: Unions and employers agree on pay themselves.
  not_voted_price: Some people work all week and are still poor.

- id: interns
  category: work
  number: 2
  title: Pay the Interns
  icon: stairs-goal
  text: Unpaid internships end. A trainee earns money from the first day.
  voted_gain: You no longer need rich parents to get a start.
  voted_price: Charities and theatres take on fewer beginners.
  not_voted_gain: There are plenty of places to try out a career.
  not_voted_price: Unpaid trainees replace paid staff.

- id: riders
  category: work
  number: 3
  title: Contracts for Riders
  icon: dutch-bike
  text: Delivery and taxi apps must employ their workers, with sick pay and holidays.
  voted_gain: A broken leg no longer means an empty fridge.
  voted_price: Fixed hours make the job hard for students.
  not_voted_gain: Anyone can log on and earn when they like.
  not_voted_price: Riders earn nothing while they wait for orders.

- id: four-days
  category: work
  number: 4
  title: The Four-Day Week
  icon: alarm-clock
  text: Full-time work becomes four days a week, with no cut in pay.
  voted_gain: There is time for family, sport and rest.
  voted_price: Clinics run short of nurses, and queues grow.
  not_voted_gain: Businesses can serve their customers all week.
  not_voted_price: Tired staff get ill more often.

- id: basic-income
  category: work
  number: 5
  title: Money for Everyone
  icon: piggy-bank
  text: Every adult receives a basic monthly income, with or without a job.
  voted_gain: People dare to study again or start a business.
  voted_price: Taxes rise a lot to pay for it.
  not_voted_gain: Public help is saved for those in most need.
  not_voted_price: Confusing forms stop many from asking for support.

- id: joint-loan
  category: work
  number: 6
  title: Borrowing Together
  icon: cable-stayed-bridge
  text: EU countries take out one giant loan to build railways, power lines and laboratories.
  voted_gain: Poorer regions get projects they could never fund alone.
  voted_price: Today’s children will be paying it back for decades.
  not_voted_gain: No country has to pay a neighbour’s debts.
  not_voted_price: Old bridges and cables wait another ten years.

- id: rail-pass
  category: youth
  number: 1
  title: A Ticket at 18
  icon: backpack
  text: On your 18th birthday, you get a month of free train travel across Europe.
  voted_gain: Teenagers who never left home make friends abroad.
  voted_price: Summer trains are too full for daily travellers.
  not_voted_gain: The money can go to local buses instead.
  not_voted_price: Seeing Europe depends on what your family earns.

- id: eu-lessons
  category: youth
  number: 2
  title: Europe at School
  icon: teacher
  text: All schools teach one hour a week about how the EU works.
  voted_gain: First-time voters know who decides what.
  voted_price: Critics call the lessons advertising for the EU.
  not_voted_gain: Teachers have more freedom to plan the week.
  not_voted_price: Myths about the EU are easy to believe.

- id: exchange
  category: youth
  number: 3
  title: Study Anywhere
  icon: globe
  text: The EU pays for student exchanges with any country in the world.
  voted_gain: Graduates bring home new languages and ideas.
  voted_price: Long trips cost more, so fewer students can go.
  not_voted_gain: More students can study in a nearby country.
  not_voted_price: Talented students from far away do not come.

- id: youth-test
  category: youth
  number: 4
  title: The Youth Test
  icon: magnifying-glass
  text: Before any law is passed, a panel of people under 25 checks what it means for their future.
  voted_gain: Ministers have to think thirty years ahead.
  voted_price: Urgent laws arrive months late.
  not_voted_gain: No age group gets special power.
  not_voted_price: Young people live with laws they did not choose.

- id: sex-education
  category: youth
  number: 5
  title: Sex Education
  icon: lovers
  text: Classes on sex, consent and relationships are required in every secondary school.
  voted_gain: Pupils learn how to stay safe and how to say no.
  voted_price: Some parents feel pushed aside, and protest.
  not_voted_gain: Families choose when and how to have that talk.
  not_voted_price: Many teenagers get their answers from the internet.

- id: any-doctor
  category: youth
  number: 6
  title: Any Doctor, Anywhere
  icon: hospital-cross
  text: Patients may choose a hospital in any EU country, and pay nothing there.
  voted_gain: A child with a rare illness sees the best expert.
  voted_price: Local people wait longer at the famous clinics.
  not_voted_gain: Health budgets are spent on hospitals at home.
  not_voted_price: Where you live decides how good your care is.

- id: vote-16
  category: democracy
  number: 1
  title: Voting at 16
  icon: vote
  text: From their 16th birthday, citizens may vote in every election in the EU.
  voted_gain: Politicians start to listen to school pupils.
  voted_price: Party campaigns move into the classroom.
  not_voted_gain: Teenagers have longer to form their own views.
  not_voted_price: A worker of 16 may pay tax but have no vote.

- id: eu-lists
  category: democracy
  number: 2
  title: One List for Europe
  icon: earth-africa-europe
  text: Voters get a second vote, for candidates who run in all EU countries at once.
  voted_gain: Lisbon and Tallinn follow the same debate.
  voted_price: Winners live far away and may not speak your language.
  not_voted_gain: Your representative knows your region well.
  not_voted_price: European elections are mostly about national politics.

- id: veto
  category: democracy
  number: 3
  title: No More Vetoes
  icon: halt
  text: A single country can no longer block an EU decision. A large majority is enough.
  voted_gain: In a crisis, Europe acts within days.
  voted_price: Your country must follow rules that it voted against.
  not_voted_gain: Even the smallest state has to be heard.
  not_voted_price: One leader can make all the others wait.

- id: referendum
  category: democracy
  number: 4
  title: Ask the People
  icon: megaphone
  text: Five million signatures start an EU-wide referendum, and its result becomes law.
  voted_gain: Citizens force action on a problem that leaders ignored.
  voted_price: Angry campaigns divide friends and families.
  not_voted_gain: Hard questions get time for compromise.
  not_voted_price: Leaders can ignore millions of signatures.

- id: army
  category: democracy
  number: 5
  title: One Army
  icon: checked-shield
  text: National armies join into a single European force, under one command.
  voted_gain: Shared equipment buys more defence for the money.
  voted_price: Neutral countries may be drawn into a war.
  not_voted_gain: Each nation decides where its soldiers go.
  not_voted_price: Radios and spare parts do not match in an emergency.

- id: president
  category: democracy
  number: 6
  title: Elect the President
  icon: public-speaker
  text: Citizens choose the head of the European Commission in a direct election.
  voted_gain: If you dislike the leader, you can vote for change.
  voted_price: Candidates care only about the big countries.
  not_voted_gain: Governments pick someone they can work with.
  not_voted_price: The choice is made in private talks.
