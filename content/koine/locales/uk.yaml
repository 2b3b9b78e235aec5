#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# This file is model-translated. A native speaker can review it by following docs/translating.md.
# Address: ви throughout. The names of the original's makers stay in Latin letters.
language: uk
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  Koinè: "(Койне)"
  Koinè card: карта Койне
  cause: місія
  cause card: карта місії
  value: ресурс
  points: бали
  lot: лот
  bid: "(ставка; ставити)"
  auction card: аукціонна карта
  screen: ширма
  wings: стулки
  position card: карта позиції
  draw pile: колода
  hand: "(рука)"
  turn: раунд
  rival: суперник
  deal the lots: "(викласти лоти)"
  award: розіграти
  tie: нічия
  share: "(поділити)"
  sum: сума
  face up: горілиць
  face down: долілиць
  At least: Щонайменше
  At most: Щонайбільше
  Communication: Комунікація
  Technology: Технології
  People: Люди
  Money: Гроші
  Ideas: Ідеї
  facilitator: ведучий
  kit: "(набір)"
  Noor: Нур
  Leo: Лео
  Mei: Мей

#: On: cards (60 pieces), rulebook, printing guide
game.title:
  source: Koinè
  text: |-
    Койне

#: On: rulebook
game.subtitle:
  source: Bid what you can spare. Win what your cause needs.
  text: |-
    Ставте те, без чого обійдетеся. Здобувайте те, що потрібно вашій місії.

#: On: rulebook
game.players:
  source: "{min_players}–{max_players}"
  same: yes
  text: |-
    {min_players}–{max_players}

#: On: rulebook
game.duration:
  source: "15–20 min"
  text: |-
    15–20 хв

#: On: rulebook
game.age:
  source: "8+"
  same: yes
  text: |-
    8+

#: On: rulebook
game.credit:
  source: An independent edition of the game by Beniamino Sidoti (ShareEU).
  text: |-
    Незалежне видання гри, яку створив Beniamino Sidoti (ShareEU).

#: On: printing guide
game.bring.ruler:
  source: A ruler, to fold the auction cards on their dashed lines
  text: |-
    Лінійка, щоб зігнути аукціонні карти по пунктиру

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for adding up
  text: |-
    Олівець і папір для підрахунків

#: On: rulebook, printing guide
game.components.cards.title:
  source: Koinè cards
  text: |-
    Карти Койне

#: On: rulebook
game.components.cards.note:
  source: You bid with them, and you collect them.
  text: |-
    Їх ви і ставите, і збираєте.

#: On: cards (walkie-talkies)
deck.walkie-talkies.title:
  source: Walkie-talkies
  text: |-
    Рації

#: On: cards (podcast)
deck.podcast.title:
  source: Podcast
  text: |-
    Подкаст

#: On: cards (radio-station)
deck.radio-station.title:
  source: Radio station
  text: |-
    Радіостанція

#: On: cards (chat-with-neighbours)
deck.chat-with-neighbours.title:
  source: Chat with neighbours
  text: |-
    Розмова із сусідами

#: On: cards (street-choir)
deck.street-choir.title:
  source: Street choir
  text: |-
    Вуличний хор

#: On: cards (big-march)
deck.big-march.title:
  source: Big march
  text: |-
    Велика хода

#: On: cards (letters-to-every-home)
deck.letters-to-every-home.title:
  source: Letters to every home
  text: |-
    Листи в кожен дім

#: On: cards (printed-signs)
deck.printed-signs.title:
  source: Printed signs
  text: |-
    Друковані плакати

#: On: cards (advert-on-tv)
deck.advert-on-tv.title:
  source: Advert on TV
  text: |-
    Реклама на ТБ

#: On: cards (clever-slogan)
deck.clever-slogan.title:
  source: Clever slogan
  text: |-
    Влучне гасло

#: On: cards (wall-painting)
deck.wall-painting.title:
  source: Wall painting
  text: |-
    Мурал

#: On: cards (our-own-newspaper)
deck.our-own-newspaper.title:
  source: Our own newspaper
  text: |-
    Власна газета

#: On: cards (shared-phone)
deck.shared-phone.title:
  source: Shared phone
  text: |-
    Спільний телефон

#: On: cards (video-camera)
deck.video-camera.title:
  source: Video camera
  text: |-
    Відеокамера

#: On: cards (internet-for-all)
deck.internet-for-all.title:
  source: Internet for all
  text: |-
    Інтернет для всіх

#: On: cards (tool-library)
deck.tool-library.title:
  source: Tool library
  text: |-
    Бібліотека інструментів

#: On: cards (repair-cafe)
deck.repair-cafe.title:
  source: Repair café
  text: |-
    Ремонтне кафе

#: On: cards (computer-club)
deck.computer-club.title:
  source: Computer club
  text: |-
    Комп’ютерний клуб

#: On: cards (delivery-bike)
deck.delivery-bike.title:
  source: Delivery bike
  text: |-
    Кур’єрський велосипед

#: On: cards (solar-roof)
deck.solar-roof.title:
  source: Solar roof
  text: |-
    Сонячний дах

#: On: cards (wind-turbine)
deck.wind-turbine.title:
  source: Wind turbine
  text: |-
    Вітряк

#: On: cards (microscope)
deck.microscope.title:
  source: Microscope
  text: |-
    Мікроскоп

#: On: cards (home-made-robot)
deck.home-made-robot.title:
  source: Home-made robot
  text: |-
    Саморобний робот

#: On: cards (science-lab)
deck.science-lab.title:
  source: Science lab
  text: |-
    Наукова лабораторія

#: On: cards (knock-on-doors)
deck.knock-on-doors.title:
  source: Knock on doors
  text: |-
    Від дверей до дверей

#: On: cards (theatre-group)
deck.theatre-group.title:
  source: Theatre group
  text: |-
    Театральний гурток

#: On: cards (town-meeting)
deck.town-meeting.title:
  source: Town meeting
  text: |-
    Збори громади

#: On: cards (bus-full-of-helpers)
deck.bus-full-of-helpers.title:
  source: Bus full of helpers
  text: |-
    Автобус волонтерів

#: On: cards (building-crew)
deck.building-crew.title:
  source: Building crew
  text: |-
    Будівельна бригада

#: On: cards (rescue-team)
deck.rescue-team.title:
  source: Rescue team
  text: |-
    Загін рятувальників

#: On: cards (shared-lunch)
deck.shared-lunch.title:
  source: Shared lunch
  text: |-
    Спільний обід

#: On: cards (football-club)
deck.football-club.title:
  source: Football club
  text: |-
    Футбольний клуб

#: On: cards (street-festival)
deck.street-festival.title:
  source: Street festival
  text: |-
    Вуличний фестиваль

#: On: cards (book-club)
deck.book-club.title:
  source: Book club
  text: |-
    Книжковий клуб

#: On: cards (community-garden)
deck.community-garden.title:
  source: Community garden
  text: |-
    Громадський сад

#: On: cards (youth-council)
deck.youth-council.title:
  source: Youth council
  text: |-
    Молодіжна рада

#: On: cards (film-night)
deck.film-night.title:
  source: Film night
  text: |-
    Кіновечір

#: On: cards (charity-concert)
deck.charity-concert.title:
  source: Charity concert
  text: |-
    Благодійний концерт

#: On: cards (famous-supporter)
deck.famous-supporter.title:
  source: Famous supporter
  text: |-
    Відомий прихильник

#: On: cards (sell-old-gadgets)
deck.sell-old-gadgets.title:
  source: Sell old gadgets
  text: |-
    Продаж старих гаджетів

#: On: cards (online-shop)
deck.online-shop.title:
  source: Online shop
  text: |-
    Інтернет-крамниця

#: On: cards (online-donations)
deck.online-donations.title:
  source: Online donations
  text: |-
    Пожертви онлайн

#: On: cards (cake-sale)
deck.cake-sale.title:
  source: Cake sale
  text: |-
    Ярмарок випічки

#: On: cards (charity-run)
deck.charity-run.title:
  source: Charity run
  text: |-
    Благодійний забіг

#: On: cards (members-savings)
deck.members-savings.title:
  source: Members’ savings
  text: |-
    Заощадження учасників

#: On: cards (lemonade-stand)
deck.lemonade-stand.title:
  source: Lemonade stand
  text: |-
    Ятка з лимонадом

#: On: cards (prize-for-a-project)
deck.prize-for-a-project.title:
  source: Prize for a project
  text: |-
    Премія за проєкт

#: On: cards (help-from-city-hall)
deck.help-from-city-hall.title:
  source: Help from city hall
  text: |-
    Допомога міськради

#: On: cards (good-question)
deck.good-question.title:
  source: Good question
  text: |-
    Слушне запитання

#: On: cards (comic-strip)
deck.comic-strip.title:
  source: Comic strip
  text: |-
    Комікс

#: On: cards (inspiring-story)
deck.inspiring-story.title:
  source: Inspiring story
  text: |-
    Історія, що надихає

#: On: cards (paper-model)
deck.paper-model.title:
  source: Paper model
  text: |-
    Паперовий макет

#: On: cards (map-of-problems)
deck.map-of-problems.title:
  source: Map of problems
  text: |-
    Мапа проблем

#: On: cards (new-invention)
deck.new-invention.title:
  source: New invention
  text: |-
    Новий винахід

#: On: cards (grandmas-advice)
deck.grandmas-advice.title:
  source: Grandma’s advice
  text: |-
    Бабусина порада

#: On: cards (wise-teacher)
deck.wise-teacher.title:
  source: Wise teacher
  text: |-
    Мудрий учитель

#: On: cards (thinking-together)
deck.thinking-together.title:
  source: Thinking together
  text: |-
    Думаємо разом

#: On: cards (use-it-again)
deck.use-it-again.title:
  source: Use it again
  text: |-
    Друге життя речей

#: On: cards (smart-budget)
deck.smart-budget.title:
  source: Smart budget
  text: |-
    Розумний бюджет

#: On: cards (plan-for-the-future)
deck.plan-for-the-future.title:
  source: Plan for the future
  text: |-
    План на майбутнє

#: On: rulebook, printing guide
game.components.causes.title:
  source: Cause cards
  text: |-
    Карти місій

#: On: rulebook
game.components.causes.note:
  source: Each shows a secret goal.
  text: |-
    На кожній — таємна мета.

#: On: causes (environmentalists), rulebook
causes.environmentalists.title:
  source: Environmentalists
  text: |-
    Захисники довкілля

#: On: causes (environmentalists)
causes.environmentalists.text:
  source: We protect the air, the water and the land that all life needs.
  text: |-
    Ми бережемо повітря, воду й землю, потрібні всьому живому.

#: On: causes (globalists), rulebook
causes.globalists.title:
  source: Globalists
  text: |-
    Глобалісти

#: On: causes (globalists)
causes.globalists.text:
  source: Big problems cross borders, so countries must solve them together.
  text: |-
    Великі проблеми не знають кордонів, тож країни мають долати їх разом.

#: On: causes (animal-rights), rulebook
causes.animal-rights.title:
  source: Animal rights activists
  text: |-
    Захисники тварин

#: On: causes (animal-rights)
causes.animal-rights.text:
  source: Animals feel pain and fear. They cannot speak up, so we do.
  text: |-
    Тварини відчувають біль і страх. Вони не мають голосу, тож говоримо ми.

#: On: causes (hackers), rulebook
causes.hackers.title:
  source: Hackers
  text: |-
    Хакери

#: On: causes (hackers)
causes.hackers.text:
  source: Everyone should be free to study, repair and share technology.
  text: |-
    Кожен має право вільно вивчати, лагодити й поширювати технології.

#: On: causes (human-rights), rulebook
causes.human-rights.title:
  source: Human rights activists
  text: |-
    Правозахисники

#: On: causes (human-rights)
causes.human-rights.text:
  source: No matter who you are, you deserve freedom and fair treatment.
  text: |-
    Хоч би ким ви були, ви заслуговуєте на свободу й справедливе ставлення.

#: On: causes (pacifists), rulebook
causes.pacifists.title:
  source: Pacifists
  text: |-
    Пацифісти

#: On: causes (pacifists)
causes.pacifists.text:
  source: Conflicts should end with words, and never with weapons.
  text: |-
    Конфлікти треба розв’язувати лише словами, а не зброєю.

#: On: rulebook, printing guide
game.components.positions.title:
  source: Position cards
  text: |-
    Карти позицій

#: On: rulebook
game.components.positions.note:
  source: They show where cards are offered.
  text: |-
    Показують, де лежать лоти.

#: On: rulebook, printing guide
game.components.auction-cards.title:
  source: Auction cards
  text: |-
    Аукціонні карти

#: On: rulebook
game.components.auction-cards.note:
  source: Folded screens that hide your bids.
  text: |-
    Складані ширми, що ховають ваші ставки.

#: On: auction-cards (4 pieces)
teams.fox.title:
  source: Red Fox
  text: |-
    Червона лисиця

#: On: auction-cards (4 pieces)
teams.owl.title:
  source: Purple Owl
  text: |-
    Фіолетова сова

#: On: auction-cards (4 pieces)
teams.turtle.title:
  source: Teal Turtle
  text: |-
    Бірюзова черепаха

#: On: auction-cards (4 pieces)
teams.elephant.title:
  source: Brown Elephant
  text: |-
    Коричневий слон

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.communication.title:
  source: Communication
  text: |-
    Комунікація

#: On: rulebook
values.communication.text:
  source: Ways to tell others and to be heard.
  text: |-
    Способи розповісти іншим і бути почутими.

#: On: cards (24 pieces), causes (environmentalists, globalists, hackers), rulebook
values.technology.title:
  source: Technology
  text: |-
    Технології

#: On: rulebook
values.technology.text:
  source: Tools and machines that do the job.
  text: |-
    Інструменти й машини для роботи.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.people.title:
  source: People
  text: |-
    Люди

#: On: rulebook
values.people.text:
  source: Friends and helpers who give their time.
  text: |-
    Друзі й помічники, які віддають свій час.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.money.title:
  source: Money
  text: |-
    Гроші

#: On: rulebook
values.money.text:
  source: What pays for the things you need.
  text: |-
    Те, чим платять за все потрібне.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.ideas.title:
  source: Ideas
  text: |-
    Ідеї

#: On: rulebook
values.ideas.text:
  source: Knowledge and new ways of thinking.
  text: |-
    Знання й нові способи мислити.

#: On: cards (60 pieces), rulebook
labels.sum_n:
  source: Sum {n}
  text: |-
    Сума {n}

#: On: causes (6 pieces), rulebook
labels.cause:
  source: Cause
  text: |-
    Місія

#: On: causes (6 pieces)
labels.secret:
  source: Keep it secret
  text: |-
    Тримайте в таємниці

#: On: causes (6 pieces), rulebook
labels.at_least:
  source: At least
  text: |-
    Щонайменше

#: On: causes (5 pieces), rulebook
labels.at_most:
  source: At most
  text: |-
    Щонайбільше

#: On: positions (4 pieces)
#: a lot is a group of cards that is sold at an auction.
labels.lot:
  source: Lot
  text: |-
    Лот

#: On: positions (4 pieces)
#: Plural forms in uk: one (1, 21…), few (2-4, 22-24…), many (0, 5-20…), other (1.5). # prints the number, and may be left out.
labels.deal_n:
  source: "{n, plural, =0 {Deal no cards} one {Deal # card} other {Deal # cards}}"
  text: |-
    {n, plural, =0 {Не кладіть карт} one {Покладіть # карту} few {Покладіть # карти} many {Покладіть # карт} other {Покладіть # карти}}

#: On: positions (1, 2, 3)
labels.bids_move:
  source: Cards bid here join lot {n}.
  text: |-
    Ставки звідси переходять до лота {n}.

#: On: positions (4)
labels.bids_last:
  source: Cards bid here go to the players who won nothing.
  text: |-
    Ставки звідси дістаються тим, хто нічого не виграв.

#: On: auction-cards (16 pieces)
#: the lot's number stands below these words, and ends the sentence.
labels.bid_for:
  source: My bid for lot
  text: |-
    Моя ставка на лот

#: On: auction-cards (16 pieces)
labels.fold:
  source: Do not cut the dashed lines. Fold both wings back, and hide your bid inside.
  text: |-
    Не ріжте по пунктиру. Загніть обидві стулки назад і сховайте ставку всередині.

#: On: auction-cards (16 pieces)
labels.who_wins:
  source: Who wins the lot?
  text: |-
    Хто виграє лот?

#: On: auction-cards (16 pieces), rulebook
labels.most_cards:
  source: Most cards
  text: |-
    Найбільше карт

#: On: auction-cards (16 pieces), rulebook
labels.highest_sum:
  source: Highest sum
  text: |-
    Найбільша сума

#: On: auction-cards (16 pieces), rulebook
labels.highest_number:
  source: Highest single number
  text: |-
    Найбільше окреме число

#: On: auction-cards (16 pieces), rulebook
labels.share:
  source: "Still tied: share"
  text: |-
    Знову нічия: поділіть

#: On: rulebook
labels.corner:
  source: Two values
  text: |-
    Два ресурси

#: On: rulebook
labels.corner_note:
  source: Each has a number of points. Both count for your cause.
  text: |-
    Кожен дає певну кількість балів. Для місії рахуються обидва.

#: On: rulebook
labels.sum_note:
  source: Both numbers added. It decides between bids with the same number of cards.
  text: |-
    Обидва числа разом. Вирішує, коли у ставках порівну карт.

#: On: rulebook
labels.picture:
  source: Picture and name
  text: |-
    Малюнок і назва

#: On: rulebook
labels.picture_note:
  source: Something that could help a cause. It does not change the rules.
  text: |-
    Те, що може допомогти місії. На правила не впливає.

#: On: rulebook
labels.fold_1:
  source: Fold
  text: |-
    Зігніть

#: On: rulebook
labels.fold_1_note:
  source: Cut out the card. Fold both wings back, with the print outside.
  text: |-
    Виріжте карту. Загніть обидві стулки назад, друком назовні.

#: On: rulebook
labels.fold_2:
  source: Fill
  text: |-
    Зробіть ставку

#: On: rulebook
labels.fold_2_note:
  source: Under the table, put your bid inside. It may also stay empty.
  text: |-
    Під столом вкладіть карти всередину. Можна й нічого не класти.

#: On: rulebook
labels.fold_3:
  source: Close and lay down
  text: |-
    Закрийте й покладіть

#: On: rulebook
labels.fold_3_note:
  source: Lay it number up, on its wings. Full or empty, it looks the same.
  text: |-
    Кладіть номером догори, на стулки. Повна чи порожня — на вигляд однакова.

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    Колода

#: On: rulebook
labels.your_hand:
  source: Your hand
  text: |-
    Ваша рука

#: On: rulebook
labels.your_cause:
  source: Your cause
  text: |-
    Ваша місія

#: On: rulebook
labels.your_screens:
  source: Your auction cards
  text: |-
    Ваші аукціонні карти

#: On: rulebook
labels.noor:
  source: Noor
  text: |-
    Нур

#: On: rulebook
labels.leo:
  source: Leo
  text: |-
    Лео

#: On: rulebook
#: Plural forms in uk: one (1, 21…), few (2-4, 22-24…), many (0, 5-20…), other (1.5). # prints the number, and may be left out.
labels.bid_facts:
  source: "{n, plural, one {# card} other {# cards}} · sum {sum} · highest number **{best}**"
  text: |-
    {n, plural, one {# карта} few {# карти} many {# карт} other {# карти}} · сума {sum} · найбільше число **{best}**

#: On: rulebook
labels.last_bids:
  source: To those who won nothing
  text: |-
    Тим, хто нічого не виграв

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Про гру

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.idea.text:
  source: |-
    You want to change the world. So does everyone else at the table, but each of you in a different way. One cause
    needs a loud voice. Another needs tools, or money, or many helping hands.

    In Koinè you have a secret **cause**: something that you work for. Groups of cards, called **lots**, are sold in
    auctions. You offer other cards for them, and your offer is your **bid**. What you give away may be just what someone
    else needs. **The first player to hold what their cause needs wins.**

    The game is for **{min_players} to {max_players} players or teams**, and works without much reading. Players will:

    - see that different causes need different things;
    - choose what to keep and what to give up;
    - guess what others want from what they do;
    - talk about how citizens get things done together.

    ![Koinè (say “koy-NAY”) comes from the Greek word for “shared”.](market)

    > [stopwatch] **In a hurry?** Read pages {page.cards} to {page.end}, and keep page {page.reference} open while you
    > play. If you are leading a group, see page {page.facilitator} too.
  text: |-
    Ви хочете змінити світ. Цього хочуть усі за столом, але кожен по-своєму. Одній місії потрібен гучний голос. Іншій — інструменти, гроші або багато помічників.

    У «Койне» ви маєте таємну **місію** — справу, заради якої працюєте. Групи карт, що звуться **лотами**, продають на аукціонах. Ви пропонуєте за них інші карти — це ваша **ставка**. Те, що ви віддаєте, може бути саме тим, чого бракує комусь іншому. **Перемагає той, хто першим збере все потрібне для своєї місії.**

    Грають **від {min_players} до {max_players} гравців або команд**, і багато читати не доведеться. Гравці:

    - побачать, що різним місіям потрібне різне;
    - обиратимуть, що залишити, а що віддати;
    - вгадуватимуть бажання інших за їхніми діями;
    - обговорять, як громадяни разом досягають свого.

    ![Назва «Койне» (наголос на «е») походить від грецького слова «спільний».](market)

    > [stopwatch] **Мало часу?** Прочитайте сторінки {page.cards}–{page.end} і під час гри тримайте розгорнутою сторінку {page.reference}. Якщо ви ведете групу, перегляньте й сторінку {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Що в коробці

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.box.text:
  source: |-
    ![](parts-list)

    ## Fold the auction cards

    Each player has {lot_count} auction cards with one colour and animal. They are screens that close around a bid, so
    that nobody sees how large it is. Fold them along a ruler before your first game. You need no glue.

    ![](folding)

    ## The {value_count} values

    A **value** is a kind of help that a cause may need.

    ![](the-values)
  text: |-
    ![](parts-list)

    ## Зігніть аукціонні карти

    Кожен гравець має {lot_count, plural, one {# аукціонну карту} few {# аукціонні карти} many {# аукціонних карт} other {# аукціонної карти}} свого кольору зі своєю твариною. Це ширми, які закривають ставку, щоб ніхто не бачив її розміру. Перед першою грою зігніть їх під лінійку. Клей не потрібен.

    ![](folding)

    ## {value_count, plural, one {# ресурс} few {# ресурси} many {# ресурсів} other {# ресурсу}}

    **Ресурс** — це вид допомоги, яка може знадобитися місії.

    ![](the-values)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    Карти

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.cards.text:
  source: |-
    Every **Koinè card** gives points in two values. All values are equally common in the deck.

    ![](anatomy)

    Your **cause card** says which points you need. Add up each value over **all the cards in your hand**.

    - [at-least] **At least:** you need this many points, or more.
    - [at-most] **At most:** you may have this many points, or fewer. Zero is fine too.
    - Values that are not on your cause card do not matter.

    You cannot leave a card out of the count, or throw it away. To get rid of a card, bid it.

    ![Noor’s totals are below her hand. She meets her cause, and wins. Her Money does not matter.](winning-hand)
  text: |-
    Кожна **карта Койне** дає бали двох ресурсів. Усі ресурси трапляються в колоді однаково часто.

    ![](anatomy)

    На вашій **карті місії** вказано, які бали вам потрібні. Окремо для кожного ресурсу підсумуйте бали на **всіх картах у руці**.

    - [at-least] **Щонайменше:** потрібно стільки балів або більше.
    - [at-most] **Щонайбільше:** можна мати стільки балів або менше. Нуль теж підходить.
    - Ресурси, яких немає на вашій карті місії, не мають значення.

    Не можна пропустити карту під час підрахунку чи викинути її. Щоб позбутися карти, поставте її на лот.

    ![Під картами Нур — її підсумки. Вона виконала місію й перемагає. Ресурс «Гроші» для неї не має значення.](winning-hand)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Підготовка

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.setup.text:
  source: |-
    1. Lay the **position cards** in a row in the middle, in number order. Leave room below each one.
    2. Each player picks an animal and takes its **{lot_count} auction cards**.
    3. Mix the **cause cards** face down. Each player takes one and looks at it in secret. Put the others away unseen.
    4. Shuffle the **Koinè cards**. Deal **{start_cards}** to each player, face down. This is your **hand**. Show it to no one.
    5. The other cards are the face-down **draw pile**.

    ![A table for three, with the first lots dealt. The other players also have a cause and a hand.](table-setup)
  text: |-
    1. Викладіть **карти позицій** у ряд посередині столу за порядком номерів. Нижче від кожної залиште місце.
    2. Кожен гравець обирає тварину й бере її **{lot_count, plural, one {# аукціонну карту} few {# аукціонні карти} many {# аукціонних карт} other {# аукціонної карти}}**.
    3. Перемішайте **карти місій** долілиць (лицем униз). Кожен бере одну й потай дивиться на неї. Решту приберіть, не підглядаючи.
    4. Перетасуйте **карти Койне**. Роздайте кожному по **{start_cards}** долілиць. Це ваша **рука**. Нікому її не показуйте.
    5. Решту карт покладіть долілиць — це **колода**.

    ![Стіл для трьох із першими лотами. Інші гравці теж мають місію й карти в руці.](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Playing a turn
  text: |-
    Перебіг раунду

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in uk: one (1, 21…), few (2-4, 22-24…), many (0, 5-20…), other (1.5). # prints the number, and may be left out.
rulebook.turn.text:
  source: |-
    Everyone plays at the same time. A turn has three steps: deal, bid and award.

    ## 1. Deal the lots

    First, a player with an empty hand draws {empty_hand_cards, plural, one {# card} other {# cards}} from the draw pile.

    Then deal cards from the draw pile, face up, below each position card. It says how many to deal. The cards below
    one position card are a **lot**, and you win them all together. Cards left from the last turn stay where they are,
    and the new ones join them.

    > [light-bulb] **Why bid on an empty lot?** It will fill with the cards that players bid on the lot before it. It may
    > become the largest lot of the turn.

    ## 2. Bid in secret

    To **bid** is to offer cards from your hand for a lot. Put them inside your auction card with that lot’s number. Do this
    under the table, and keep the rest of your hand out of sight.

    - Bid any number of cards, on any of the lots. You may keep some cards, or all of them.
    - Lay down **all {lot_count}** auction cards, even the empty ones. An empty one is no bid, and cannot win.
    - When everyone is ready, bids cannot change.

    > [light-bulb] **You lose every card that you bid, even if you do not win the lot.** So bid cards that your cause does
    > not need. Watch what the others bid and take, too.

    ## 3. Award the lots

    Start with lot 1. Everyone opens their auction card for that lot only. The bid with the **most cards** wins. If the best
    bids have the same number of cards, add up all the numbers in each bid. If those sums are equal too, the highest single number wins.
    Players who are still tied share the lot.

    ![](tests)

    Then do these things, in order:

    1. **The winner takes the whole lot** into their hand. To share a lot, mix it face down and deal equal shares.
       Cards left over join the next lot.
    2. **All the cards that were bid join the next lot**, face up. The winner’s bid goes there too.
    3. **Check your cause.** If nobody has won the game, award the next lot in the same way.

    ![Bids move along the row, so a small lot can become a large one.](flow)

    **If nobody bids** on a lot, all its cards stay there for the next turn.

    **Cards bid on the last lot** go to the players who took no cards from any lot in this turn. Mix them face down and
    deal equal shares, then check causes again. If everyone took cards, these bids go to lot 1 for the next turn. Cards
    left over from sharing the last lot, or its bids, go to lot 1 too.

    If nobody has won, take back your auction cards and start a new turn.
  text: |-
    Усі грають одночасно. Раунд має три кроки: викласти лоти, зробити ставки й розіграти лоти.

    ## 1. Викладіть лоти

    Спершу кожен, у кого порожня рука, бере з колоди {empty_hand_cards, plural, one {# карту} few {# карти} many {# карт} other {# карти}}.

    Потім викладіть карти з колоди горілиць (лицем догори) нижче від кожної карти позиції. На ній указано, скільки класти. Карти біля однієї позиції — це **лот**, і виграють їх усі разом. Карти з минулого раунду лишаються на місці, а нові додаються до них.

    > [light-bulb] **Навіщо ставити на порожній лот?** Його наповнять карти, поставлені на попередній лот. Він може стати найбільшим у раунді.

    ## 2. Зробіть таємні ставки

    Зробити **ставку** означає запропонувати за лот карти з руки. Вкладіть їх у свою аукціонну карту з номером цього лота. Робіть це під столом і не показуйте решту руки.

    - Ставте скільки завгодно карт на будь-які лоти. Можна залишити собі частину карт або всі.
    - Покладіть на стіл **усі {lot_count}** {lot_count, plural, one {аукціонну карту} few {аукціонні карти} many {аукціонних карт} other {аукціонної карти}}, навіть порожні. Порожня — це не ставка, і виграти вона не може.
    - Коли всі готові, змінювати ставки не можна.

    > [light-bulb] **Ви втрачаєте кожну поставлену карту, навіть якщо не виграєте лот.** Тож ставте те, що не потрібне вашій місії. І стежте, що ставлять і беруть інші.

    ## 3. Розіграйте лоти

    Почніть із лота 1. Усі відкривають аукціонні карти лише для цього лота. Виграє ставка, у якій **найбільше карт**. Якщо в найкращих ставках карт порівну, додайте всі числа в кожній: виграє більша сума. Якщо й суми рівні, вирішує найбільше окреме число. Якщо знову нічия, ці гравці ділять лот.

    ![](tests)

    Далі зробіть по черзі таке:

    1. **Переможець бере весь лот** у руку. Щоб поділити лот, перемішайте його долілиць і роздайте порівну. Карти, що лишилися, переходять до наступного лота.
    2. **Усі поставлені карти переходять до наступного лота** горілиць. Ставка переможця теж.
    3. **Перевірте свою місію.** Якщо ніхто не переміг у грі, так само розіграйте наступний лот.

    ![Ставки рухаються вздовж ряду, тож малий лот може стати великим.](flow)

    **Якщо на лот ніхто не поставив**, усі його карти лишаються на місці до наступного раунду.

    **Карти, поставлені на останній лот**, дістаються гравцям, які в цьому раунді не взяли карт із жодного лота. Перемішайте їх долілиць, роздайте порівну й знову перевірте місії. Якщо карти взяли всі, ці ставки переходять до лота 1 наступного раунду. Туди ж ідуть карти, що лишилися після поділу останнього лота або ставок на нього.

    Якщо ніхто не переміг, заберіть свої аукціонні карти й почніть новий раунд.

#: On: rulebook
rulebook.end.title:
  source: Winning
  text: |-
    Перемога

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.end.text:
  source: |-
    After each lot, count your hand. Cards that are still inside an auction card do not count. If you meet **every line**
    of your cause, call “Koinè!” and show your cause and your hand. **You win at once.** Players who finish after the
    same lot share the win.

    **If the draw pile has too few cards to start a turn**, the game ends. A turn needs {turn_cards} cards, and more if a
    hand is empty. The player **closest to their cause** wins. Count the points that you still need for each
    [at-least] **At least** line. Add any points above your [at-most] **At most** line. For example, 2 too few and 3 too
    many make 5. The lowest total wins, and tied players share the win.
  text: |-
    Після кожного лота рахуйте бали в руці. Карти, що досі лежать в аукціонних картах, не рахуються. Якщо ви виконали **всі умови** місії, вигукніть «Койне!» і покажіть місію та руку. **Ви одразу перемагаєте.** Гравці, які виконали місії після того самого лота, ділять перемогу.

    **Якщо в колоді замало карт, щоб почати раунд**, гра закінчується. На раунд потрібно {turn_cards, plural, one {# карту} few {# карти} many {# карт} other {# карти}}, а якщо чиясь рука порожня — більше. Перемагає той, хто **найближче до виконання місії**. Порахуйте, скільки балів вам бракує в кожному рядку [at-least] **Щонайменше**. Додайте бали понад межу в рядку [at-most] **Щонайбільше**. Наприклад, бракує 2, а зайвих 3 — разом 5. Перемагає гравець із найменшим підсумком, а за нічиєї гравці ділять перемогу.

#: On: rulebook
rulebook.example.title:
  source: An example turn
  text: |-
    Приклад раунду

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in uk: one (1, 21…), few (2-4, 22-24…), many (0, 5-20…), other (1.5). # prints the number, and may be left out.
rulebook.example.text:
  source: |-
    Noor, Leo and Mei have played for a while. No cards were left from the last turn. They have dealt the lots and laid
    down their bids.

    **Lot 1 has {example_lot_1, plural, one {# card} other {# cards}}.** Mei bid one card. Noor and Leo bid three each, so one of them will win:

    ![](tie-example)

    Each bid adds up to {tie_sum}, so they are tied again. Noor’s {noor_best} beats Leo’s {leo_best}, and she takes the lot. All seven cards
    that were bid move to lot 2.

    **Lot 2 now has {example_lot_2} cards.** Mei bid two weak cards and Leo bid one strong card. More cards always win, so Mei takes
    the lot. She even gets back the card that she bid on lot 1. The three cards that were bid move to lot 3.

    **Lot 3 now has {example_lot_3} cards.** Nobody bid on it. The cards stay, and next turn’s cards will join them.

    **Lot 4 has {example_lot_4, plural, one {# card} other {# cards}}.** Only Noor bid, with one card, so she takes the lot. Leo has won nothing in this turn,
    so he gets the card that she bid.

    They checked their causes after each lot, but nobody called “Koinè!”. A new turn begins.
  text: |-
    Нур, Лео й Мей грають уже якийсь час. З минулого раунду карт не лишилося. Вони виклали лоти й зробили ставки.

    **У лоті 1 — {example_lot_1, plural, one {# карта} few {# карти} many {# карт} other {# карти}}.** Мей поставила одну карту. Нур і Лео — по три, тож виграє хтось із них:

    ![](tie-example)

    Сума кожної ставки — {tie_sum}, тож знову нічия. Найбільше число в Нур — {noor_best}, а в Лео — {leo_best}, тому лот бере Нур. Усі сім поставлених карт переходять до лота 2.

    **У лоті 2 тепер {example_lot_2, plural, one {# карта} few {# карти} many {# карт} other {# карти}}.** Мей поставила дві слабкі карти, а Лео — одну сильну. Завжди виграє той, у кого більше карт, тож лот бере Мей. До неї навіть повертається карта, яку вона ставила на лот 1. Три поставлені карти переходять до лота 3.

    **У лоті 3 тепер {example_lot_3, plural, one {# карта} few {# карти} many {# карт} other {# карти}}.** На нього ніхто не поставив. Карти лишаються, і в наступному раунді до них додадуться нові.

    **У лоті 4 — {example_lot_4, plural, one {# карта} few {# карти} many {# карт} other {# карти}}.** Ставку зробила лише Нур, однією картою, тож вона бере лот. Лео в цьому раунді нічого не виграв, тому отримує карту, яку вона поставила.

    Після кожного лота вони перевіряли місії, але ніхто не вигукнув «Койне!». Починається новий раунд.

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Пам’ятка

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in uk: one (1, 21…), few (2-4, 22-24…), many (0, 5-20…), other (1.5). # prints the number, and may be left out.
rulebook.reference.text:
  source: |-
    **Set up.** Take {lot_count} auction cards, a secret cause and {start_cards} Koinè cards. Then repeat these steps.

    1. **Deal** the lots, face up. With an empty hand, first draw {empty_hand_cards, plural, one {# card} other {# cards}}.
    2. **Bid** in secret, inside your auction cards. Lay down all of them, even empty ones.
    3. **Award** the lots in order. The best bid takes the lot, and all bids join the next lot.

    ![](flow)

    **Who wins the lot?** Go to the next test only if the best bids are tied.

    ![](tests)

    - **No bid:** the lot stays for the next turn. **Left over from sharing:** the cards join the next lot.
    - **Bids on the last lot** go to the players who won nothing. If there are none, they go to lot 1.
    - **After each lot**, count your whole hand, without your bids. Meet your cause and you win.
    - **Too few cards for a turn:** the game ends. Add the points that you still need to any points above your limit.
      The lowest total wins.

    ![](all-causes)
  text: |-
    **Підготовка.** Візьміть {lot_count, plural, one {# аукціонну карту} few {# аукціонні карти} many {# аукціонних карт} other {# аукціонної карти}}, таємну місію і {start_cards, plural, one {# карту} few {# карти} many {# карт} other {# карти}} Койне. Далі повторюйте ці кроки.

    1. **Викладіть** лоти горілиць. Якщо рука порожня, спершу візьміть {empty_hand_cards, plural, one {# карту} few {# карти} many {# карт} other {# карти}}.
    2. **Зробіть ставки** потай, в аукціонних картах. Покладіть усі, навіть порожні.
    3. **Розіграйте** лоти по черзі. Найкраща ставка бере лот, усі ставки йдуть до наступного.

    ![](flow)

    **Хто виграє лот?** Наступна умова діє лише за нічиєї найкращих ставок.

    ![](tests)

    - **Немає ставок:** лот чекає наступного раунду. **Решта після поділу** йде до наступного лота.
    - **Ставки на останній лот** — тим, хто нічого не виграв. Якщо таких немає — до лота 1.
    - **Після кожного лота** рахуйте всю руку, без ставок. Виконали місію — перемогли.
    - **Замало карт на раунд:** гра закінчується. Додайте бали, яких бракує, до балів понад межу. Перемагає найменший підсумок.

    ![](all-causes)

#: On: rulebook
rulebook.solo.title:
  source: Playing alone
  text: |-
    Гра наодинці

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in uk: one (1, 21…), few (2-4, 22-24…), many (0, 5-20…), other (1.5). # prints the number, and may be left out.
rulebook.solo.text:
  source: |-
    *This solo game is our own addition. The original allows one player, but gives no rules for it.*

    Set up for one player. The draw pile is your **rival**. Meet your cause within **{solo_turns} turns** to win.
    All the usual rules apply, with these changes:

    1. Make all your bids first. As you award each lot, turn over **{rival_cards, plural, one {# card} other {# cards}}** from the draw pile. That is the
       rival’s bid. The rival bids on every lot, even if you do not.
    2. Cards that the rival wins, or gets from a shared lot, leave the game. The rival’s bids move on, just like yours.
    3. If you won nothing in a turn, you get all the cards bid on the last lot. If you did win cards, those bids leave the game.

    For an easier game, allow {solo_easy} turns. For a hard one, allow only {solo_hard}.
  text: |-
    *Гру наодинці додали ми. Оригінал допускає одного гравця, але не дає для цього правил.*

    Підготуйте гру для одного. Колода — ваш **суперник**. Щоб перемогти, виконайте місію щонайбільше за **{solo_turns, plural, one {# раунд} few {# раунди} many {# раундів} other {# раунду}}**. Діють усі звичайні правила з такими змінами:

    1. Спершу зробіть усі свої ставки. Розігруючи кожен лот, відкривайте з колоди **{rival_cards, plural, one {# карту} few {# карти} many {# карт} other {# карти}}**. Це ставка суперника. Він ставить на кожен лот, навіть якщо ви — ні.
    2. Карти, які суперник виграв або отримав після поділу лота, виходять із гри. Його ставки переходять далі, як і ваші.
    3. Якщо за раунд ви нічого не виграли, то отримуєте всі карти, поставлені на останній лот. Якщо виграли, ці ставки виходять із гри.

    Для легшої гри дайте собі {solo_easy, plural, one {# раунд} few {# раунди} many {# раундів} other {# раунду}}, для складної — лише {solo_hard}.

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Для ведучих

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.facilitator.text:
  source: |-
    ## Before and during the game

    - Print one kit for each table, and fold the auction cards beforehand. Plan about 45 minutes: a short explanation, a
      game, and a talk. A second game shows players how much they have learned.
    - With more than {max_players} people at a table, play in teams. A team shares one hand and one cause, and must agree on its bids.
    - Play one practice turn with open cards. Show how the bids on lot 1 become the prize of lot 2. Then set up again.
    - Give young players paper for adding up. They can also count the small symbols at the foot of each card.
    - Read all the causes aloud first. Here, hackers are people who explore and improve technology, and globalists
      are people who want countries to work together. Some players may have heard these words as insults.
    - A cause is a role, and nobody has to agree with theirs. Its numbers serve the game: they do not describe real groups.

    ## Questions for afterwards

    1. What was your plan? When did you have to change it?
    2. Could you guess another player’s cause? How did you know?
    3. Did a card that you gave up help someone else? What could real groups swap or share?
    4. If you never bid, you get very little. Is that true in a school, a town or a democracy too?
    5. Most causes have an upper limit. When can more money or more technology harm a cause?
    6. Those who won nothing got the last bids. Was that fair? Who helps such people in real life?
    7. Think of a cause that you care about. Draw its card: what does it need, and who could give it?
  text: |-
    ## Перед грою та під час неї

    - Надрукуйте по набору на стіл і заздалегідь зігніть аукціонні карти. Відведіть хвилин 45 на коротке пояснення, гру й розмову. Друга гра покаже, чого всі навчилися.
    - Якщо людей за столом більше ніж {max_players}, грайте командами. Команда має спільну руку й місію та мусить домовлятися про ставки.
    - Зіграйте пробний раунд із відкритими картами. Покажіть, як ставки на лот 1 стають виграшем у лоті 2. Потім підготуйте гру заново.
    - Дайте молодшим гравцям папір для підрахунків. Також можна лічити маленькі символи внизу кожної карти.
    - Спершу прочитайте вголос усі місії. Тут хакери — це люди, які досліджують і вдосконалюють технології, а глобалісти — ті, хто прагне співпраці країн. Дехто міг чути, як цими словами ображають.
    - Місія — це роль, і погоджуватися з нею не обов’язково. Її числа потрібні для гри й не описують справжніх спільнот.

    ## Запитання після гри

    1. Який у вас був план? Коли довелося його змінити?
    2. Чи вдалося вгадати чиюсь місію? Як ви здогадалися?
    3. Чи допомогла комусь карта, яку ви віддали? Чим могли б обмінюватися чи ділитися справжні спільноти?
    4. Хто не робить ставок, той майже нічого не отримує. А в школі, місті, демократії?
    5. Більшість місій має верхню межу. Коли зайві гроші чи технології шкодять справі?
    6. Ті, хто нічого не виграв, отримували останні ставки. Чи це справедливо? Хто допомагає таким людям у житті?
    7. Подумайте про важливу для вас справу. Намалюйте для неї карту місії: що їй потрібно і хто міг би це дати?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Автори та зміни

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.credits.text:
  source: |-
    *Koinè* was designed by **Beniamino Sidoti**, with artwork by Paolo Vallergera (Scribabs) and Paola Rizzi as game
    consultant. It was published by the project **ShareEU** (609162-CITIZ-1-2019-1-PL-CITIZ-REMEM), led by Elżbieta Mach
    at the Jagiellonian University, with Matej Bel University and the University of L’Aquila. The EU’s Europe for
    Citizens programme helped to fund it.

    This is an **independent edition** with its own wording, cards and design. The designers and publishers have not
    endorsed it. **The original states no licence**, and we grant no rights in it. Only our own wording and design are
    offered under **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    A language model wrote this edition. It has not been playtested by people, and the solo game was tried only in a
    computer simulation. The players in the examples are invented.

    ## Where it departs from the original

    - The original rulebook does not list its cards. Our {deck_size} cards, with their numbers, names and pictures, are new. So
      are the animals, and the line that describes each cause. The causes’ numbers are unchanged.
    - Bids go inside folded auction cards, not under flat ones. Causes are picked face down.
    - Won cards join your hand. A cause counts your whole hand, but not your bids. You check it after each lot, and
      players who finish together share the win.
    - Shared cards are dealt at random. Cards from the last lot that nobody can take go to the next turn’s first lot.
    - A player who starts a turn with an empty hand draws from the pile.
    - We added the ending for a draw pile that runs out, and the solo game.
    - The example of a tie is new, to fit our deck.
  text: |-
    Гру *Koinè* створив **Beniamino Sidoti**; ілюстрації — Paolo Vallergera (Scribabs), ігрова консультантка — Paola Rizzi. Її видав проєкт **ShareEU** (609162-CITIZ-1-2019-1-PL-CITIZ-REMEM), який очолювала Elżbieta Mach у Ягеллонському університеті, разом з Університетом Матея Бела та Університетом Л’Аквіли. Частину коштів надала програма ЄС «Європа для громадян».

    Це **незалежне видання** з власними текстами, картами й оформленням. Автори й видавці оригіналу його не затверджували. **В оригіналі ліцензії не вказано**, і ми не надаємо на нього жодних прав. Лише наші власні тексти й оформлення доступні за ліцензією **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Це видання написала мовна модель. Люди не випробовували його у грі, а гру наодинці перевірено лише в комп’ютерній симуляції. Гравців у прикладах вигадано.

    ## Відмінності від оригіналу

    - В оригінальних правилах немає переліку карт. {deck_size, plural, one {Наша # карта} few {Наші # карти} many {Наші # карт} other {Наші # карти}}, їхні числа, назви й малюнки — нові. Нові також тварини й опис кожної місії. Числа місій не змінено.
    - Ставки вкладають у складені аукціонні карти, а не ховають під пласкими. Місії тягнуть долілиць.
    - Виграні карти йдуть у руку. Для місії рахується вся рука, але не ставки. Місію перевіряють після кожного лота, а ті, хто виконав її одночасно, ділять перемогу.
    - Під час поділу карти роздають навмання. Карти з останнього лота, яких ніхто не може взяти, переходять до першого лота наступного раунду.
    - Гравець, який починає раунд із порожньою рукою, бере з колоди.
    - Ми додали завершення на випадок, коли колода вичерпається, і гру наодинці.
    - Приклад нічиєї новий, щоб відповідати нашій колоді.
