#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
#: In this language every piece is mirrored: where a text names a place on one, swap left and right.
#: Sides of the table, as in "pass to the left", stay as they are.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Modern Standard Arabic. The player is addressed in the singular, the table in the plural. Digits are 0–9.
# Names in the credits stay in Latin letters.
language: ar
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  Koinè: كويني
  cause: قضية، قضايا
  value: قيمة، قيم
  points: نقاط، نقطة
  sum: "(المجموع)"
  at least: على الأقل
  at most: على الأكثر
  lot: حزمة، حزم
  bid (noun): "(عرض، عروض)"
  to bid: زايد
  auction card: بطاقة مزاد
  position card: "(بطاقة موقع)"
  wing: جناح، أجنحة
  hand: يد
  draw pile: كومة السحب
  turn: جولة
  deal: وزّع
  award: حسم
  share: "(تقاسم)"
  rival: المنافس
  facilitator: الميسّر
  win a lot: كسب
  win the game: فاز
  Communication: التواصل
  Technology: التقنية
  People: "(الناس)"
  Money: "(المال)"
  Ideas: الأفكار

#: On: cards (60 pieces), rulebook, printing guide
game.title:
  source: Koinè
  text: |-
    كويني

#: On: rulebook
game.subtitle:
  source: Bid what you can spare. Win what your cause needs.
  text: |-
    زايِد بما تستغني عنه، واكسب ما تحتاجه قضيتك.

#: On: rulebook
game.players:
  source: "{min_players}–{max_players}"
  text: |-
    من {min_players} إلى {max_players}

#: On: rulebook
game.duration:
  source: "15–20 min"
  text: |-
    من 15 إلى 20 دقيقة

#: On: rulebook
game.age:
  source: "8+"
  text: |-
    8 سنوات فأكثر

#: On: rulebook
game.credit:
  source: An independent edition of the game by Beniamino Sidoti (ShareEU).
  text: |-
    إصدار مستقل من لعبة صمّمها Beniamino Sidoti لمشروع ShareEU.

#: On: printing guide
game.bring.ruler:
  source: A ruler, to fold the auction cards on their dashed lines
  text: |-
    مسطرة لطيّ بطاقات المزاد على خطوطها المتقطعة

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for adding up
  text: |-
    قلم رصاص وورقة لحساب النقاط

#: On: rulebook, printing guide
game.components.cards.title:
  source: Koinè cards
  text: |-
    بطاقات كويني

#: On: rulebook
game.components.cards.note:
  source: You bid with them, and you collect them.
  text: |-
    تجمعها وتزايد بها.

#: On: cards (walkie-talkies)
deck.walkie-talkies.title:
  source: Walkie-talkies
  text: |-
    أجهزة لاسلكية

#: On: cards (podcast)
deck.podcast.title:
  source: Podcast
  text: |-
    بودكاست

#: On: cards (radio-station)
deck.radio-station.title:
  source: Radio station
  text: |-
    محطة إذاعية

#: On: cards (chat-with-neighbours)
deck.chat-with-neighbours.title:
  source: Chat with neighbours
  text: |-
    حديث مع الجيران

#: On: cards (street-choir)
deck.street-choir.title:
  source: Street choir
  text: |-
    جوقة الشارع

#: On: cards (big-march)
deck.big-march.title:
  source: Big march
  text: |-
    مسيرة كبيرة

#: On: cards (letters-to-every-home)
deck.letters-to-every-home.title:
  source: Letters to every home
  text: |-
    رسالة لكل بيت

#: On: cards (printed-signs)
deck.printed-signs.title:
  source: Printed signs
  text: |-
    لافتات مطبوعة

#: On: cards (advert-on-tv)
deck.advert-on-tv.title:
  source: Advert on TV
  text: |-
    إعلان تلفزيوني

#: On: cards (clever-slogan)
deck.clever-slogan.title:
  source: Clever slogan
  text: |-
    شعار ذكي

#: On: cards (wall-painting)
deck.wall-painting.title:
  source: Wall painting
  text: |-
    لوحة جدارية

#: On: cards (our-own-newspaper)
deck.our-own-newspaper.title:
  source: Our own newspaper
  text: |-
    صحيفتنا

#: On: cards (shared-phone)
deck.shared-phone.title:
  source: Shared phone
  text: |-
    هاتف مشترك

#: On: cards (video-camera)
deck.video-camera.title:
  source: Video camera
  text: |-
    كاميرا فيديو

#: On: cards (internet-for-all)
deck.internet-for-all.title:
  source: Internet for all
  text: |-
    إنترنت للجميع

#: On: cards (tool-library)
deck.tool-library.title:
  source: Tool library
  text: |-
    مكتبة الأدوات

#: On: cards (repair-cafe)
deck.repair-cafe.title:
  source: Repair café
  text: |-
    مقهى التصليح

#: On: cards (computer-club)
deck.computer-club.title:
  source: Computer club
  text: |-
    نادي الحاسوب

#: On: cards (delivery-bike)
deck.delivery-bike.title:
  source: Delivery bike
  text: |-
    دراجة توصيل

#: On: cards (solar-roof)
deck.solar-roof.title:
  source: Solar roof
  text: |-
    ألواح شمسية

#: On: cards (wind-turbine)
deck.wind-turbine.title:
  source: Wind turbine
  text: |-
    توربين رياح

#: On: cards (microscope)
deck.microscope.title:
  source: Microscope
  text: |-
    مجهر

#: On: cards (home-made-robot)
deck.home-made-robot.title:
  source: Home-made robot
  text: |-
    روبوت من صنعنا

#: On: cards (science-lab)
deck.science-lab.title:
  source: Science lab
  text: |-
    مختبر علوم

#: On: cards (knock-on-doors)
deck.knock-on-doors.title:
  source: Knock on doors
  text: |-
    طَرق الأبواب

#: On: cards (theatre-group)
deck.theatre-group.title:
  source: Theatre group
  text: |-
    فرقة مسرحية

#: On: cards (town-meeting)
deck.town-meeting.title:
  source: Town meeting
  text: |-
    اجتماع الأهالي

#: On: cards (bus-full-of-helpers)
deck.bus-full-of-helpers.title:
  source: Bus full of helpers
  text: |-
    حافلة متطوعين

#: On: cards (building-crew)
deck.building-crew.title:
  source: Building crew
  text: |-
    فريق بناء

#: On: cards (rescue-team)
deck.rescue-team.title:
  source: Rescue team
  text: |-
    فريق إنقاذ

#: On: cards (shared-lunch)
deck.shared-lunch.title:
  source: Shared lunch
  text: |-
    غداء جماعي

#: On: cards (football-club)
deck.football-club.title:
  source: Football club
  text: |-
    نادي كرة القدم

#: On: cards (street-festival)
deck.street-festival.title:
  source: Street festival
  text: |-
    مهرجان الشارع

#: On: cards (book-club)
deck.book-club.title:
  source: Book club
  text: |-
    نادي القراءة

#: On: cards (community-garden)
deck.community-garden.title:
  source: Community garden
  text: |-
    حديقة الحي

#: On: cards (youth-council)
deck.youth-council.title:
  source: Youth council
  text: |-
    مجلس الشباب

#: On: cards (film-night)
deck.film-night.title:
  source: Film night
  text: |-
    أمسية سينمائية

#: On: cards (charity-concert)
deck.charity-concert.title:
  source: Charity concert
  text: |-
    حفل خيري

#: On: cards (famous-supporter)
deck.famous-supporter.title:
  source: Famous supporter
  text: |-
    داعم مشهور

#: On: cards (sell-old-gadgets)
deck.sell-old-gadgets.title:
  source: Sell old gadgets
  text: |-
    بيع أجهزة قديمة

#: On: cards (online-shop)
deck.online-shop.title:
  source: Online shop
  text: |-
    متجر إلكتروني

#: On: cards (online-donations)
deck.online-donations.title:
  source: Online donations
  text: |-
    تبرعات إلكترونية

#: On: cards (cake-sale)
deck.cake-sale.title:
  source: Cake sale
  text: |-
    بيع الكعك

#: On: cards (charity-run)
deck.charity-run.title:
  source: Charity run
  text: |-
    سباق خيري

#: On: cards (members-savings)
deck.members-savings.title:
  source: Members’ savings
  text: |-
    مدخرات الأعضاء

#: On: cards (lemonade-stand)
deck.lemonade-stand.title:
  source: Lemonade stand
  text: |-
    كشك ليموناضة

#: On: cards (prize-for-a-project)
deck.prize-for-a-project.title:
  source: Prize for a project
  text: |-
    جائزة لمشروع

#: On: cards (help-from-city-hall)
deck.help-from-city-hall.title:
  source: Help from city hall
  text: |-
    دعم من البلدية

#: On: cards (good-question)
deck.good-question.title:
  source: Good question
  text: |-
    سؤال وجيه

#: On: cards (comic-strip)
deck.comic-strip.title:
  source: Comic strip
  text: |-
    قصة مصوّرة

#: On: cards (inspiring-story)
deck.inspiring-story.title:
  source: Inspiring story
  text: |-
    حكاية ملهمة

#: On: cards (paper-model)
deck.paper-model.title:
  source: Paper model
  text: |-
    مجسّم ورقي

#: On: cards (map-of-problems)
deck.map-of-problems.title:
  source: Map of problems
  text: |-
    خريطة المشكلات

#: On: cards (new-invention)
deck.new-invention.title:
  source: New invention
  text: |-
    اختراع جديد

#: On: cards (grandmas-advice)
deck.grandmas-advice.title:
  source: Grandma’s advice
  text: |-
    نصيحة الجدة

#: On: cards (wise-teacher)
deck.wise-teacher.title:
  source: Wise teacher
  text: |-
    معلّم حكيم

#: On: cards (thinking-together)
deck.thinking-together.title:
  source: Thinking together
  text: |-
    تفكير جماعي

#: On: cards (use-it-again)
deck.use-it-again.title:
  source: Use it again
  text: |-
    إعادة الاستخدام

#: On: cards (smart-budget)
deck.smart-budget.title:
  source: Smart budget
  text: |-
    ميزانية ذكية

#: On: cards (plan-for-the-future)
deck.plan-for-the-future.title:
  source: Plan for the future
  text: |-
    خطة للمستقبل

#: On: rulebook, printing guide
game.components.causes.title:
  source: Cause cards
  text: |-
    بطاقات القضايا

#: On: rulebook
game.components.causes.note:
  source: Each shows a secret goal.
  text: |-
    على كل منها هدف سرّي.

#: On: causes (environmentalists), rulebook
causes.environmentalists.title:
  source: Environmentalists
  text: |-
    حماة البيئة

#: On: causes (environmentalists)
causes.environmentalists.text:
  source: We protect the air, the water and the land that all life needs.
  text: |-
    نحمي الهواء والماء والأرض، فلا حياة من دونها.

#: On: causes (globalists), rulebook
causes.globalists.title:
  source: Globalists
  text: |-
    دعاة التعاون العالمي

#: On: causes (globalists)
causes.globalists.text:
  source: Big problems cross borders, so countries must solve them together.
  text: |-
    المشكلات الكبرى تعبر الحدود، فعلى الدول أن تحلّها معًا.

#: On: causes (animal-rights), rulebook
causes.animal-rights.title:
  source: Animal rights activists
  text: |-
    أنصار حقوق الحيوان

#: On: causes (animal-rights)
causes.animal-rights.text:
  source: Animals feel pain and fear. They cannot speak up, so we do.
  text: |-
    الحيوانات تتألم وتخاف ولا تستطيع الكلام، فنتكلم باسمها.

#: On: causes (hackers), rulebook
causes.hackers.title:
  source: Hackers
  text: |-
    الهاكرز

#: On: causes (hackers)
causes.hackers.text:
  source: Everyone should be free to study, repair and share technology.
  text: |-
    للجميع الحق في دراسة التقنية وإصلاحها ومشاركتها.

#: On: causes (human-rights), rulebook
causes.human-rights.title:
  source: Human rights activists
  text: |-
    أنصار حقوق الإنسان

#: On: causes (human-rights)
causes.human-rights.text:
  source: No matter who you are, you deserve freedom and fair treatment.
  text: |-
    أيًّا كنت، فأنت تستحق الحرية والمعاملة العادلة.

#: On: causes (pacifists), rulebook
causes.pacifists.title:
  source: Pacifists
  text: |-
    دعاة السلام

#: On: causes (pacifists)
causes.pacifists.text:
  source: Conflicts should end with words, and never with weapons.
  text: |-
    يجب أن تنتهي النزاعات بالكلمة، لا بالسلاح أبدًا.

#: On: rulebook, printing guide
game.components.positions.title:
  source: Position cards
  text: |-
    بطاقات المواقع

#: On: rulebook
game.components.positions.note:
  source: They show where cards are offered.
  text: |-
    تبيّن أين تُطرح البطاقات للمزاد.

#: On: rulebook, printing guide
game.components.auction-cards.title:
  source: Auction cards
  text: |-
    بطاقات المزاد

#: On: rulebook
game.components.auction-cards.note:
  source: Folded screens that hide your bids.
  text: |-
    أغلفة مطوية تخفي عروضك.

#: On: auction-cards (4 pieces)
teams.fox.title:
  source: Red Fox
  text: |-
    الثعلب الأحمر

#: On: auction-cards (4 pieces)
teams.owl.title:
  source: Purple Owl
  text: |-
    البومة البنفسجية

#: On: auction-cards (4 pieces)
teams.turtle.title:
  source: Teal Turtle
  text: |-
    السلحفاة الفيروزية

#: On: auction-cards (4 pieces)
teams.elephant.title:
  source: Brown Elephant
  text: |-
    الفيل البني

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.communication.title:
  source: Communication
  text: |-
    التواصل

#: On: rulebook
values.communication.text:
  source: Ways to tell others and to be heard.
  text: |-
    طرق تخبر بها الآخرين وتُسمع صوتك.

#: On: cards (24 pieces), causes (environmentalists, globalists, hackers), rulebook
values.technology.title:
  source: Technology
  text: |-
    التقنية

#: On: rulebook
values.technology.text:
  source: Tools and machines that do the job.
  text: |-
    أدوات وآلات تنجز العمل.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.people.title:
  source: People
  text: |-
    الناس

#: On: rulebook
values.people.text:
  source: Friends and helpers who give their time.
  text: |-
    أصدقاء ومتطوعون يمنحون وقتهم.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.money.title:
  source: Money
  text: |-
    المال

#: On: rulebook
values.money.text:
  source: What pays for the things you need.
  text: |-
    ما تدفع به ثمن ما تحتاجه.

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.ideas.title:
  source: Ideas
  text: |-
    الأفكار

#: On: rulebook
values.ideas.text:
  source: Knowledge and new ways of thinking.
  text: |-
    معرفة وطرق جديدة في التفكير.

#: On: cards (60 pieces), rulebook
labels.sum_n:
  source: Sum {n}
  text: |-
    المجموع {n}

#: On: causes (6 pieces), rulebook
labels.cause:
  source: Cause
  text: |-
    القضية

#: On: causes (6 pieces)
labels.secret:
  source: Keep it secret
  text: |-
    أبقِها سرًّا

#: On: causes (6 pieces), rulebook
labels.at_least:
  source: At least
  text: |-
    على الأقل

#: On: causes (5 pieces), rulebook
labels.at_most:
  source: At most
  text: |-
    على الأكثر

#: On: positions (4 pieces)
#: a lot is a group of cards that is sold at an auction.
labels.lot:
  source: Lot
  text: |-
    الحزمة

#: On: positions (4 pieces)
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
labels.deal_n:
  source: "{n, plural, =0 {Deal no cards} one {Deal # card} other {Deal # cards}}"
  text: |-
    {n, plural, zero {لا توزّع بطاقات} one {وزّع بطاقة واحدة} two {وزّع بطاقتين} few {وزّع # بطاقات} many {وزّع # بطاقة} other {وزّع # بطاقة}}

#: On: positions (1, 2, 3)
labels.bids_move:
  source: Cards bid here join lot {n}.
  text: |-
    بطاقات العروض هنا تنضم إلى الحزمة {n}.

#: On: positions (4)
labels.bids_last:
  source: Cards bid here go to the players who won nothing.
  text: |-
    بطاقات العروض هنا تذهب إلى من لم يكسبوا شيئًا.

#: On: auction-cards (16 pieces)
#: the lot's number stands below these words, and ends the sentence.
labels.bid_for:
  source: My bid for lot
  text: |-
    عَرضي للحزمة

#: On: auction-cards (16 pieces)
labels.fold:
  source: Do not cut the dashed lines. Fold both wings back, and hide your bid inside.
  text: |-
    لا تقصّ الخطوط المتقطعة. اطوِ الجناحين إلى الخلف، وأخفِ عَرضك في الداخل.

#: On: auction-cards (16 pieces)
labels.who_wins:
  source: Who wins the lot?
  text: |-
    من يكسب الحزمة؟

#: On: auction-cards (16 pieces), rulebook
labels.most_cards:
  source: Most cards
  text: |-
    أكبر عدد من البطاقات

#: On: auction-cards (16 pieces), rulebook
labels.highest_sum:
  source: Highest sum
  text: |-
    أعلى مجموع

#: On: auction-cards (16 pieces), rulebook
labels.highest_number:
  source: Highest single number
  text: |-
    أعلى رقم منفرد

#: On: auction-cards (16 pieces), rulebook
labels.share:
  source: "Still tied: share"
  text: |-
    بقي التعادل؟ تقاسموا

#: On: rulebook
labels.corner:
  source: Two values
  text: |-
    قيمتان

#: On: rulebook
labels.corner_note:
  source: Each has a number of points. Both count for your cause.
  text: |-
    لكل منهما عدد من النقاط، وكلتاهما تُحسب لقضيتك.

#: On: rulebook
labels.sum_note:
  source: Both numbers added. It decides between bids with the same number of cards.
  text: |-
    حاصل جمع الرقمين. يحسم بين العروض المتساوية في عدد البطاقات.

#: On: rulebook
labels.picture:
  source: Picture and name
  text: |-
    الصورة والاسم

#: On: rulebook
labels.picture_note:
  source: Something that could help a cause. It does not change the rules.
  text: |-
    شيء قد يخدم قضية ما. لا يغيّر القواعد.

#: On: rulebook
labels.fold_1:
  source: Fold
  text: |-
    اطوِ

#: On: rulebook
labels.fold_1_note:
  source: Cut out the card. Fold both wings back, with the print outside.
  text: |-
    قصّ البطاقة، واطوِ جناحيها إلى الخلف والطباعة إلى الخارج.

#: On: rulebook
labels.fold_2:
  source: Fill
  text: |-
    املأ

#: On: rulebook
labels.fold_2_note:
  source: Under the table, put your bid inside. It may also stay empty.
  text: |-
    أخفِها تحت الطاولة وضع فيها عَرضك، أو اتركها فارغة.

#: On: rulebook
labels.fold_3:
  source: Close and lay down
  text: |-
    أغلِقها ثم ضعها

#: On: rulebook
labels.fold_3_note:
  source: Lay it number up, on its wings. Full or empty, it looks the same.
  text: |-
    ضعها على جناحيها والرقم إلى الأعلى. شكلها واحد، ممتلئةً أو فارغة.

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    كومة السحب

#: On: rulebook
labels.your_hand:
  source: Your hand
  text: |-
    يدك

#: On: rulebook
labels.your_cause:
  source: Your cause
  text: |-
    قضيتك

#: On: rulebook
labels.your_screens:
  source: Your auction cards
  text: |-
    بطاقات مزادك

#: On: rulebook
labels.noor:
  source: Noor
  text: |-
    نور

#: On: rulebook
labels.leo:
  source: Leo
  text: |-
    ليو

#: On: rulebook
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
labels.bid_facts:
  source: "{n, plural, one {# card} other {# cards}} · sum {sum} · highest number **{best}**"
  text: |-
    {n, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}} · المجموع {sum} · أعلى رقم **{best}**

#: On: rulebook
labels.last_bids:
  source: To those who won nothing
  text: |-
    لمن لم يكسبوا شيئًا

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    فكرة اللعبة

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
    تريد أن تغيّر العالم. وهذا ما يريده كل من حول الطاولة، لكن لكلٍّ طريقته. فقضية تحتاج إلى صوت عالٍ، وأخرى إلى أدوات أو مال أو أيادٍ كثيرة تساعد.

    لك في «كويني» **قضية** سرّية، أي شيء تعمل من أجله. تُباع في المزاد مجموعات من البطاقات تسمّى كل منها **حزمة**، فتقدّم مقابلها بطاقات أخرى، وما تقدّمه هو **عَرضك**. وما تتخلى عنه قد يكون بالضبط ما يحتاجه غيرك. **يفوز أول لاعب يجمع في يده ما تحتاجه قضيته.**

    **عدد اللاعبين أو الفرق من {min_players} إلى {max_players}**، ولا تتطلب اللعبة قراءة كثيرة. وفيها:

    - يرى اللاعبون أن لكل قضية حاجاتها؛
    - يختارون ما يحتفظون به وما يتخلون عنه؛
    - يستنتجون من تصرفات الآخرين ما يريدونه؛
    - يتحدثون عن تعاون المواطنين على إنجاز الأمور.

    ![اسم «كويني» مأخوذ من كلمة يونانية معناها «المشترَك».](market)

    > [stopwatch] **وقتك ضيق؟** اقرأ الصفحات من {page.cards} إلى {page.end}، وأبقِ الصفحة {page.reference} مفتوحة أثناء اللعب. وإن كنت تقود مجموعة، فانظر الصفحة {page.facilitator} أيضًا.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    محتويات العلبة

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

    ## اطوِ بطاقات المزاد

    لكل لاعب {lot_count, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}} للمزاد، بلون واحد وحيوان واحد. وهي أغلفة تُغلق على العرض فلا يرى أحد حجمه. اطوِها على حافة مسطرة قبل أول لعبة. لا حاجة إلى صمغ.

    ![](folding)

    ## {value_count, plural, =5 {القيم الخمس} zero {القيم} one {القيمة} two {القيمتان} few {# قيم} many {# قيمة} other {# قيمة}}

    **القيمة** نوع من العون قد تحتاجه القضية.

    ![](the-values)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    البطاقات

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
    تمنح كل بطاقة من **بطاقات كويني** نقاطًا في قيمتين. وتتكرر القيم كلها في البطاقات بالقدر نفسه.

    ![](anatomy)

    تبيّن **بطاقة قضيتك** النقاط التي تحتاجها. اجمع نقاط كل قيمة من **كل البطاقات التي في يدك**.

    - [at-least] **على الأقل:** تحتاج إلى هذا العدد من النقاط أو أكثر.
    - [at-most] **على الأكثر:** يُسمح لك بهذا العدد من النقاط أو أقل. والصفر مقبول أيضًا.
    - لا أهمية للقيم غير المذكورة في بطاقة قضيتك.

    لا يجوز أن تستثني بطاقة من الحساب ولا أن ترميها. للتخلص من بطاقة، زايِد بها.

    ![تحت بطاقات نور مجموع نقاطها في كل قيمة. لقد حققت قضيتها ففازت. ولا أهمية لما لديها من مال.](winning-hand)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    التحضير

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
    1. ضعوا **بطاقات المواقع** صفًّا في الوسط بترتيب أرقامها، واتركوا فراغًا تحت كل منها.
    2. يختار كل لاعب حيوانًا، ويأخذ **{lot_count, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتين} few {# بطاقات} many {# بطاقة} other {# بطاقة}} للمزاد** عليها صورته.
    3. اخلطوا **بطاقات القضايا** مقلوبة. يأخذ كل لاعب واحدة وينظر إليها سرًّا. أبعدوا الباقي دون أن يراه أحد.
    4. اخلطوا **بطاقات كويني**، ووزّعوا **{start_cards, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتين} few {# بطاقات} many {# بطاقة} other {# بطاقة}}** على كل لاعب دون كشفها. هذه **يدك**، فلا تُرِها لأحد.
    5. تبقى سائر البطاقات مقلوبة، وهي **كومة السحب**.

    ![طاولة لثلاثة لاعبين بعد توزيع الحزم الأولى. لكل من اللاعبَين الآخرَين أيضًا قضية ويد.](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Playing a turn
  text: |-
    سير الجولة

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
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
    يلعب الجميع في وقت واحد. وللجولة ثلاث خطوات: التوزيع، والمزايدة، والحسم.

    ## 1. وزّعوا الحزم

    أولًا، من لم يبقَ في يده شيء يسحب {empty_hand_cards, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتين} few {# بطاقات} many {# بطاقة} other {# بطاقة}} من كومة السحب.

    ثم وزّعوا من كومة السحب بطاقات مكشوفة تحت كل بطاقة موقع، بالعدد المكتوب عليها. البطاقات التي تحت بطاقة موقع واحدة هي **حزمة**، ومن يكسبها يأخذها كلها. تبقى بطاقات الجولة السابقة في مكانها، وتنضم إليها الجديدة.

    > [light-bulb] **لماذا تزايد على حزمة فارغة؟** لأنها ستمتلئ بالبطاقات التي زايد بها اللاعبون على الحزمة السابقة لها، وقد تصبح أكبر حزم الجولة.

    ## 2. زايِدوا سرًّا

    **المزايدة** أن تعرض بطاقات من يدك مقابل حزمة. ضعها داخل بطاقة مزادك التي تحمل رقم تلك الحزمة. افعل ذلك تحت الطاولة، وأخفِ بقية يدك.

    - زايِد بأي عدد من البطاقات على ما شئت من الحزم. ولك أن تحتفظ ببعض بطاقاتك أو بها كلها.
    - ضع على الطاولة بطاقات مزادك **كلها، وعددها {lot_count}**، حتى الفارغة. والفارغة ليست عرضًا، ولا تكسب.
    - متى استعد الجميع، لا يجوز تغيير العروض.

    > [light-bulb] **تخسر كل بطاقة تزايد بها، حتى إن لم تكسب الحزمة.** فزايِد بما لا تحتاجه قضيتك، وراقب ما يعرضه الآخرون وما يأخذونه.

    ## 3. احسموا الحزم

    ابدؤوا بالحزمة 1. يفتح كل لاعب بطاقة مزاده لهذه الحزمة وحدها، ويكسب العرض الذي فيه **أكبر عدد من البطاقات**. إن تساوت أفضل العروض في عدد البطاقات، فاجمعوا كل الأرقام في كل عرض. وإن تساوت المجاميع أيضًا، كسب العرض الذي فيه أعلى رقم منفرد. ومن بقوا متعادلين تقاسموا الحزمة.

    ![](tests)

    ثم نفّذوا ما يلي بالترتيب:

    1. **من يكسب الحزمة يضمّها كلها** إلى يده. ولتقاسم حزمة، اخلطوها مقلوبة ووزّعوها بالتساوي. وما يفيض ينضم إلى الحزمة التالية.
    2. **تنضم كل بطاقات العروض إلى الحزمة التالية** مكشوفة، ومعها العرض الرابح.
    3. **راجع قضيتك.** إن لم يفز أحد باللعبة، فاحسموا الحزمة التالية بالطريقة نفسها.

    ![تنتقل العروض على طول الصف، فقد تكبر الحزمة الصغيرة.](flow)

    **إن لم يزايد أحد** على حزمة، بقيت بطاقاتها كلها في مكانها للجولة التالية.

    **بطاقات العروض على الحزمة الأخيرة** تذهب إلى اللاعبين الذين لم يأخذوا بطاقات من أي حزمة في هذه الجولة. اخلطوها مقلوبة ووزّعوها بالتساوي، ثم راجعوا القضايا من جديد. وإن كان الجميع قد أخذوا بطاقات، ذهبت هذه العروض إلى الحزمة 1 للجولة التالية. وإليها يذهب أيضًا ما يفيض من تقاسم الحزمة الأخيرة أو عروضها.

    إن لم يفز أحد، فاستعيدوا بطاقات المزاد وابدؤوا جولة جديدة.

#: On: rulebook
rulebook.end.title:
  source: Winning
  text: |-
    الفوز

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
    احسب نقاط يدك بعد كل حزمة. لا تُحسب البطاقات التي ما زالت داخل بطاقة مزاد. إن حققت **كل شرط** في قضيتك، فنادِ: «كويني!» واكشف قضيتك ويدك. **تفوز في الحال.** ومن يحققون قضاياهم بعد الحزمة نفسها يتشاركون الفوز.

    **إن لم تكفِ كومة السحب لبدء جولة**، انتهت اللعبة. تتطلب الجولة {turn_cards, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتين} few {# بطاقات} many {# بطاقة} other {# بطاقة}}، وأكثر إن كانت يد أحدهم فارغة. يفوز اللاعب **الأقرب إلى تحقيق قضيته**. احسب النقاط التي تنقصك في كل شرط [at-least] **على الأقل**، وأضف ما يزيد على شرط [at-most] **على الأكثر**. مثلًا: نقص بمقدار 2 وزيادة بمقدار 3 مجموعهما 5. يفوز صاحب المجموع الأدنى، ويتشارك المتعادلون الفوز.

#: On: rulebook
rulebook.example.title:
  source: An example turn
  text: |-
    مثال على جولة

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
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
    تلعب نور وليو ومي منذ مدة. لم تبقَ بطاقات من الجولة السابقة، وقد وزّعوا الحزم ووضعوا عروضهم.

    **في الحزمة 1 الآن {example_lot_1, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}.** زايدت مي ببطاقة واحدة، وزايد كل من نور وليو بثلاث، فسيكسب أحدهما:

    ![](tie-example)

    مجموع كل من العرضين {tie_sum}، فهما متعادلان من جديد. أعلى رقم لدى نور {noor_best} ولدى ليو {leo_best}، فتأخذ نور الحزمة. وتنتقل بطاقات العروض السبع كلها إلى الحزمة 2.

    **في الحزمة 2 الآن {example_lot_2, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}.** زايدت مي ببطاقتين ضعيفتين، وزايد ليو ببطاقة قوية واحدة. العرض الأكثر بطاقاتٍ يكسب دائمًا، فتأخذ مي الحزمة، بل تستعيد البطاقة التي زايدت بها على الحزمة 1. وتنتقل بطاقات العروض الثلاث إلى الحزمة 3.

    **في الحزمة 3 الآن {example_lot_3, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}.** لم يزايد عليها أحد، فتبقى البطاقات، وستنضم إليها بطاقات الجولة التالية.

    **في الحزمة 4 الآن {example_lot_4, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}.** زايدت نور وحدها ببطاقة واحدة، فتأخذ الحزمة. ولم يكسب ليو شيئًا في هذه الجولة، فيأخذ البطاقة التي زايدت بها.

    راجعوا قضاياهم بعد كل حزمة، لكن أحدًا لم ينادِ: «كويني!». فتبدأ جولة جديدة.

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    مرجع سريع

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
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
    **التحضير.** خذ {lot_count, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتين} few {# بطاقات} many {# بطاقة} other {# بطاقة}} للمزاد، وقضية سرّية، و{start_cards} من بطاقات كويني. ثم كرروا هذه الخطوات.

    1. **وزّعوا** الحزم مكشوفة. ومن كانت يده فارغة يسحب أولًا {empty_hand_cards, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتين} few {# بطاقات} many {# بطاقة} other {# بطاقة}}.
    2. **زايِدوا** سرًّا داخل بطاقات المزاد. ضعوها كلها، حتى الفارغة.
    3. **احسموا** الحزم بالترتيب. تذهب الحزمة إلى صاحب أفضل عرض، وتنضم كل العروض إلى الحزمة التالية.

    ![](flow)

    **من يكسب الحزمة؟** لا تنتقلوا إلى المعيار التالي إلا إن تعادلت أفضل العروض.

    ![](tests)

    - **لا عروض:** تبقى الحزمة للجولة التالية. **فائض التقاسم:** ينضم إلى الحزمة التالية.
    - **عروض الحزمة الأخيرة** تذهب إلى من لم يكسبوا شيئًا، فإن لم يوجدوا فإلى الحزمة 1.
    - **بعد كل حزمة**، احسب نقاط يدك كلها من دون عروضك. إن حققت قضيتك فزت.
    - **البطاقات لا تكفي لجولة:** تنتهي اللعبة. اجمع ما ينقصك من نقاط وما يزيد على حدّك. يفوز صاحب المجموع الأدنى.

    ![](all-causes)

#: On: rulebook
rulebook.solo.title:
  source: Playing alone
  text: |-
    اللعب الفردي

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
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
    *هذه اللعبة الفردية إضافة منّا. فالأصل يسمح بلاعب واحد، لكنه لا يضع له قواعد.*

    حضّر اللعبة للاعب واحد. كومة السحب هي **منافسك**. لتفوز، حقّق قضيتك خلال **{solo_turns, plural, zero {# جولة} one {جولة واحدة} two {جولتين} few {# جولات} many {# جولة} other {# جولة}}**. تسري كل القواعد المعتادة، مع هذه التعديلات:

    1. ضع عروضك كلها أولًا. وعند حسم كل حزمة، اكشف **{rival_cards, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتين} few {# بطاقات} many {# بطاقة} other {# بطاقة}}** من كومة السحب، فذلك عرض المنافس. يزايد المنافس على كل حزمة، حتى إن لم تزايد أنت.
    2. ما يكسبه المنافس من بطاقات، أو يناله من تقاسم حزمة، يخرج من اللعبة. وتنتقل عروضه كما تنتقل عروضك.
    3. إن لم تكسب شيئًا في جولة، أخذت كل بطاقات العروض على الحزمة الأخيرة. وإن كسبت بطاقات، خرجت تلك العروض من اللعبة.

    إن أردت لعبة أسهل فاجعل عدد الجولات {solo_easy}، وإن أردتها صعبة فاجعله {solo_hard} فقط.

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    إرشادات للميسّر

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
    ## قبل اللعب وأثناءه

    - اطبع نسخة لكل طاولة، واطوِ بطاقات المزاد مسبقًا. خصّص نحو 45 دقيقة لشرح قصير ولعبة ونقاش. واللعبة الثانية تُري اللاعبين كم تعلّموا.
    - إن زاد عدد الجالسين إلى الطاولة على {max_players}، فليلعبوا فرقًا. يشترك أعضاء الفريق في البطاقات والقضية، وعليهم أن يتفقوا على عروضهم.
    - العبوا جولة تدريبية ببطاقات مكشوفة، وبيّن كيف تصبح عروض الحزمة 1 جائزة الحزمة 2. ثم أعيدوا التحضير.
    - أعطِ الصغار ورقًا لحساب النقاط. ويمكنهم أيضًا عدّ الرموز الصغيرة أسفل كل بطاقة.
    - اقرأ القضايا كلها بصوت عالٍ أولًا. «الهاكرز» هنا من يستكشفون التقنية ويحسّنونها، و«دعاة التعاون العالمي» من يريدون أن تعمل الدول معًا. وربما سمع بعض اللاعبين مثل هذه الأسماء على سبيل الذم.
    - القضية دور يؤديه اللاعب، ولا يلزمه أن يؤمن بها. وأرقامها تخدم اللعبة ولا تصف جماعات حقيقية.

    ## أسئلة لما بعد اللعب

    1. ماذا كانت خطتك؟ ومتى اضطررت إلى تغييرها؟
    2. هل استطعت تخمين قضية لاعب آخر؟ كيف عرفت؟
    3. هل أفادت غيرَك بطاقةٌ تخليت عنها؟ ما الذي يمكن أن تتبادله الجماعات الحقيقية أو تتشاركه؟
    4. من لا يزايد أبدًا لا ينال إلا القليل. هل يصح هذا أيضًا في المدرسة أو البلدة أو الديمقراطية؟
    5. لمعظم القضايا حد أعلى. متى يضرّ القضيةَ مزيدٌ من المال أو التقنية؟
    6. من لم يكسبوا شيئًا نالوا العروض الأخيرة. هل كان ذلك عادلًا؟ ومن يساعد أمثالهم في الواقع؟
    7. فكّر في قضية تهمّك وارسم بطاقتها: ماذا تحتاج، ومن يستطيع أن يقدّمه؟

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    صنّاع اللعبة وما غيّرناه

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
    لعبة «كويني» من تصميم **Beniamino Sidoti**، ورسوم Paolo Vallergera من Scribabs، وكانت Paola Rizzi مستشارة اللعبة. ونشرها مشروع **ShareEU** ورقمه ‎609162-CITIZ-1-2019-1-PL-CITIZ-REMEM، بقيادة Elżbieta Mach في جامعة ياغيلونيا، مع جامعة ماتي بيل وجامعة لاكويلا. وأسهم في تمويلها برنامج «أوروبا للمواطنين» التابع للاتحاد الأوروبي.

    هذا **إصدار مستقل** له صياغته وبطاقاته وتصميمه، ولم يعتمده المصممون ولا الناشرون. **لا يذكر الأصل أي رخصة**، ولا نمنح أي حقوق فيه. صياغتنا وتصميمنا وحدهما متاحان برخصة **CC BY-SA 4.0** (نص الرخصة: creativecommons.org/licenses/by-sa/4.0).

    كتب هذا الإصدارَ نموذجٌ لغوي. لم يجرّبه لاعبون من البشر، ولم تُجرَّب اللعبة الفردية إلا في محاكاة حاسوبية. واللاعبون في الأمثلة متخيَّلون.

    ## أين يختلف عن الأصل

    - لا يسرد كتيّب القواعد الأصلي بطاقاته. بطاقاتنا، وعددها {deck_size}، جديدة بأرقامها وأسمائها وصورها. وكذلك الحيوانات والسطر الذي يصف كل قضية. أما أرقام القضايا فلم تتغير.
    - توضع العروض داخل بطاقات مزاد مطوية، لا تحت بطاقات مسطحة. وتُختار القضايا مقلوبة.
    - تنضم البطاقات التي تكسبها إلى يدك. وتُحسب للقضية يدك كلها من دون عروضك. تراجعها بعد كل حزمة، ومن يحققون قضاياهم معًا يتشاركون الفوز.
    - توزَّع البطاقات المتقاسَمة عشوائيًا. وبطاقات الحزمة الأخيرة التي لا يمكن لأحد أخذها تذهب إلى أولى حزم الجولة التالية.
    - من يبدأ الجولة بيد فارغة يسحب من الكومة.
    - أضفنا نهاية اللعبة عند نفاد كومة السحب، واللعبة الفردية.
    - مثال التعادل جديد ليناسب بطاقاتنا.
