#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Address: 你. Full-width punctuation, and a space between characters and Latin letters or digits.
# Untranslated: Koinè (the call and the cards use 共享, which is what it means), and the names in the credits.
language: zh-Hans
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  Koinè card: 共享牌
  cause: 使命
  value: 资源
  points: 点
  sum: 总和
  at least: 至少
  at most: 至多
  lot: 拍品
  bid: "(出价)"
  auction card: 竞拍卡
  position card: 位置卡
  cause card: 使命卡
  wings: 两翼
  hand: 手牌
  draw pile: 牌堆
  turn: 回合
  deal: "(发牌)"
  award: 结算
  share: "(平分)"
  rival: 对手
  facilitator: 带领者
  Communication: 传播
  Technology: 技术
  People: "(人力)"
  Money: 资金
  Ideas: 创意

#: On: cards (60 pieces), rulebook, printing guide
game.title:
  source: Koinè
  same: yes
  text: |-
    Koinè

#: On: rulebook
game.subtitle:
  source: Bid what you can spare. Win what your cause needs.
  text: |-
    拿出你能割舍的，赢得使命需要的。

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
    15–20 分钟

#: On: rulebook
game.age:
  source: "8+"
  text: |-
    8 岁及以上

#: On: rulebook
game.credit:
  source: An independent edition of the game by Beniamino Sidoti (ShareEU).
  text: |-
    本作是 Beniamino Sidoti（ShareEU）所设计游戏的独立版本。

#: On: printing guide
game.bring.ruler:
  source: A ruler, to fold the auction cards on their dashed lines
  text: |-
    一把直尺，用来沿虚线折竞拍卡

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for adding up
  text: |-
    铅笔和纸，用来算点数

#: On: rulebook, printing guide
game.components.cards.title:
  source: Koinè cards
  text: |-
    共享牌

#: On: rulebook
game.components.cards.note:
  source: You bid with them, and you collect them.
  text: |-
    用它们出价，也收集它们。

#: On: cards (walkie-talkies)
deck.walkie-talkies.title:
  source: Walkie-talkies
  text: |-
    对讲机

#: On: cards (podcast)
deck.podcast.title:
  source: Podcast
  text: |-
    播客

#: On: cards (radio-station)
deck.radio-station.title:
  source: Radio station
  text: |-
    广播电台

#: On: cards (chat-with-neighbours)
deck.chat-with-neighbours.title:
  source: Chat with neighbours
  text: |-
    邻里聊天

#: On: cards (street-choir)
deck.street-choir.title:
  source: Street choir
  text: |-
    街头合唱团

#: On: cards (big-march)
deck.big-march.title:
  source: Big march
  text: |-
    大游行

#: On: cards (letters-to-every-home)
deck.letters-to-every-home.title:
  source: Letters to every home
  text: |-
    给每家写信

#: On: cards (printed-signs)
deck.printed-signs.title:
  source: Printed signs
  text: |-
    印制标语牌

#: On: cards (advert-on-tv)
deck.advert-on-tv.title:
  source: Advert on TV
  text: |-
    电视广告

#: On: cards (clever-slogan)
deck.clever-slogan.title:
  source: Clever slogan
  text: |-
    响亮的口号

#: On: cards (wall-painting)
deck.wall-painting.title:
  source: Wall painting
  text: |-
    墙绘

#: On: cards (our-own-newspaper)
deck.our-own-newspaper.title:
  source: Our own newspaper
  text: |-
    自办报纸

#: On: cards (shared-phone)
deck.shared-phone.title:
  source: Shared phone
  text: |-
    共用手机

#: On: cards (video-camera)
deck.video-camera.title:
  source: Video camera
  text: |-
    摄像机

#: On: cards (internet-for-all)
deck.internet-for-all.title:
  source: Internet for all
  text: |-
    人人能上网

#: On: cards (tool-library)
deck.tool-library.title:
  source: Tool library
  text: |-
    工具借用站

#: On: cards (repair-cafe)
deck.repair-cafe.title:
  source: Repair café
  text: |-
    维修咖啡馆

#: On: cards (computer-club)
deck.computer-club.title:
  source: Computer club
  text: |-
    电脑俱乐部

#: On: cards (delivery-bike)
deck.delivery-bike.title:
  source: Delivery bike
  text: |-
    送货自行车

#: On: cards (solar-roof)
deck.solar-roof.title:
  source: Solar roof
  text: |-
    太阳能屋顶

#: On: cards (wind-turbine)
deck.wind-turbine.title:
  source: Wind turbine
  text: |-
    风力发电机

#: On: cards (microscope)
deck.microscope.title:
  source: Microscope
  text: |-
    显微镜

#: On: cards (home-made-robot)
deck.home-made-robot.title:
  source: Home-made robot
  text: |-
    自制机器人

#: On: cards (science-lab)
deck.science-lab.title:
  source: Science lab
  text: |-
    科学实验室

#: On: cards (knock-on-doors)
deck.knock-on-doors.title:
  source: Knock on doors
  text: |-
    挨家走访

#: On: cards (theatre-group)
deck.theatre-group.title:
  source: Theatre group
  text: |-
    剧社

#: On: cards (town-meeting)
deck.town-meeting.title:
  source: Town meeting
  text: |-
    居民大会

#: On: cards (bus-full-of-helpers)
deck.bus-full-of-helpers.title:
  source: Bus full of helpers
  text: |-
    一车志愿者

#: On: cards (building-crew)
deck.building-crew.title:
  source: Building crew
  text: |-
    施工队

#: On: cards (rescue-team)
deck.rescue-team.title:
  source: Rescue team
  text: |-
    救援队

#: On: cards (shared-lunch)
deck.shared-lunch.title:
  source: Shared lunch
  text: |-
    百家宴

#: On: cards (football-club)
deck.football-club.title:
  source: Football club
  text: |-
    足球俱乐部

#: On: cards (street-festival)
deck.street-festival.title:
  source: Street festival
  text: |-
    街区节庆

#: On: cards (book-club)
deck.book-club.title:
  source: Book club
  text: |-
    读书会

#: On: cards (community-garden)
deck.community-garden.title:
  source: Community garden
  text: |-
    社区花园

#: On: cards (youth-council)
deck.youth-council.title:
  source: Youth council
  text: |-
    青年议事会

#: On: cards (film-night)
deck.film-night.title:
  source: Film night
  text: |-
    电影之夜

#: On: cards (charity-concert)
deck.charity-concert.title:
  source: Charity concert
  text: |-
    慈善音乐会

#: On: cards (famous-supporter)
deck.famous-supporter.title:
  source: Famous supporter
  text: |-
    名人支持

#: On: cards (sell-old-gadgets)
deck.sell-old-gadgets.title:
  source: Sell old gadgets
  text: |-
    卖旧电器

#: On: cards (online-shop)
deck.online-shop.title:
  source: Online shop
  text: |-
    网店

#: On: cards (online-donations)
deck.online-donations.title:
  source: Online donations
  text: |-
    网络捐款

#: On: cards (cake-sale)
deck.cake-sale.title:
  source: Cake sale
  text: |-
    蛋糕义卖

#: On: cards (charity-run)
deck.charity-run.title:
  source: Charity run
  text: |-
    公益跑

#: On: cards (members-savings)
deck.members-savings.title:
  source: Members’ savings
  text: |-
    成员的积蓄

#: On: cards (lemonade-stand)
deck.lemonade-stand.title:
  source: Lemonade stand
  text: |-
    柠檬水小摊

#: On: cards (prize-for-a-project)
deck.prize-for-a-project.title:
  source: Prize for a project
  text: |-
    项目奖金

#: On: cards (help-from-city-hall)
deck.help-from-city-hall.title:
  source: Help from city hall
  text: |-
    市政府资助

#: On: cards (good-question)
deck.good-question.title:
  source: Good question
  text: |-
    好问题

#: On: cards (comic-strip)
deck.comic-strip.title:
  source: Comic strip
  text: |-
    连环漫画

#: On: cards (inspiring-story)
deck.inspiring-story.title:
  source: Inspiring story
  text: |-
    励志故事

#: On: cards (paper-model)
deck.paper-model.title:
  source: Paper model
  text: |-
    纸模型

#: On: cards (map-of-problems)
deck.map-of-problems.title:
  source: Map of problems
  text: |-
    问题地图

#: On: cards (new-invention)
deck.new-invention.title:
  source: New invention
  text: |-
    新发明

#: On: cards (grandmas-advice)
deck.grandmas-advice.title:
  source: Grandma’s advice
  text: |-
    奶奶的忠告

#: On: cards (wise-teacher)
deck.wise-teacher.title:
  source: Wise teacher
  text: |-
    良师

#: On: cards (thinking-together)
deck.thinking-together.title:
  source: Thinking together
  text: |-
    集思广益

#: On: cards (use-it-again)
deck.use-it-again.title:
  source: Use it again
  text: |-
    旧物再用

#: On: cards (smart-budget)
deck.smart-budget.title:
  source: Smart budget
  text: |-
    精打细算

#: On: cards (plan-for-the-future)
deck.plan-for-the-future.title:
  source: Plan for the future
  text: |-
    未来规划

#: On: rulebook, printing guide
game.components.causes.title:
  source: Cause cards
  text: |-
    使命卡

#: On: rulebook
game.components.causes.note:
  source: Each shows a secret goal.
  text: |-
    每张写有一个秘密目标。

#: On: causes (environmentalists), rulebook
causes.environmentalists.title:
  source: Environmentalists
  text: |-
    环保主义者

#: On: causes (environmentalists)
causes.environmentalists.text:
  source: We protect the air, the water and the land that all life needs.
  text: |-
    我们守护万物所需的空气、水和土地。

#: On: causes (globalists), rulebook
causes.globalists.title:
  source: Globalists
  text: |-
    全球主义者

#: On: causes (globalists)
causes.globalists.text:
  source: Big problems cross borders, so countries must solve them together.
  text: |-
    大问题不分国界，各国必须携手解决。

#: On: causes (animal-rights), rulebook
causes.animal-rights.title:
  source: Animal rights activists
  text: |-
    动物权利倡导者

#: On: causes (animal-rights)
causes.animal-rights.text:
  source: Animals feel pain and fear. They cannot speak up, so we do.
  text: |-
    动物也会痛、会怕。
    它们无法开口，我们替它们发声。

#: On: causes (hackers), rulebook
causes.hackers.title:
  source: Hackers
  text: |-
    黑客

#: On: causes (hackers)
causes.hackers.text:
  source: Everyone should be free to study, repair and share technology.
  text: |-
    研究技术、动手修理、分享成果，
    是每个人应有的自由。

#: On: causes (human-rights), rulebook
causes.human-rights.title:
  source: Human rights activists
  text: |-
    人权倡导者

#: On: causes (human-rights)
causes.human-rights.text:
  source: No matter who you are, you deserve freedom and fair treatment.
  text: |-
    无论是谁，都应享有自由与公平。

#: On: causes (pacifists), rulebook
causes.pacifists.title:
  source: Pacifists
  text: |-
    和平主义者

#: On: causes (pacifists)
causes.pacifists.text:
  source: Conflicts should end with words, and never with weapons.
  text: |-
    化解冲突要靠对话，绝不靠武器。

#: On: rulebook, printing guide
game.components.positions.title:
  source: Position cards
  text: |-
    位置卡

#: On: rulebook
game.components.positions.note:
  source: They show where cards are offered.
  text: |-
    标明拍品摆放的位置。

#: On: rulebook, printing guide
game.components.auction-cards.title:
  source: Auction cards
  text: |-
    竞拍卡

#: On: rulebook
game.components.auction-cards.note:
  source: Folded screens that hide your bids.
  text: |-
    折起来，藏住你的出价。

#: On: auction-cards (4 pieces)
teams.fox.title:
  source: Red Fox
  text: |-
    红色狐狸

#: On: auction-cards (4 pieces)
teams.owl.title:
  source: Purple Owl
  text: |-
    紫色猫头鹰

#: On: auction-cards (4 pieces)
teams.turtle.title:
  source: Teal Turtle
  text: |-
    青色海龟

#: On: auction-cards (4 pieces)
teams.elephant.title:
  source: Brown Elephant
  text: |-
    棕色大象

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.communication.title:
  source: Communication
  text: |-
    传播

#: On: rulebook
values.communication.text:
  source: Ways to tell others and to be heard.
  text: |-
    传递消息、发出声音的办法。

#: On: cards (24 pieces), causes (environmentalists, globalists, hackers), rulebook
values.technology.title:
  source: Technology
  text: |-
    技术

#: On: rulebook
values.technology.text:
  source: Tools and machines that do the job.
  text: |-
    能把事办成的工具和机器。

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.people.title:
  source: People
  text: |-
    人力

#: On: rulebook
values.people.text:
  source: Friends and helpers who give their time.
  text: |-
    愿意付出时间的朋友和帮手。

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.money.title:
  source: Money
  text: |-
    资金

#: On: rulebook
values.money.text:
  source: What pays for the things you need.
  text: |-
    购买所需物品的钱。

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.ideas.title:
  source: Ideas
  text: |-
    创意

#: On: rulebook
values.ideas.text:
  source: Knowledge and new ways of thinking.
  text: |-
    知识和新的思路。

#: On: cards (60 pieces), rulebook
labels.sum_n:
  source: Sum {n}
  text: |-
    总和 {n}

#: On: causes (6 pieces), rulebook
labels.cause:
  source: Cause
  text: |-
    使命

#: On: causes (6 pieces)
labels.secret:
  source: Keep it secret
  text: |-
    请保密

#: On: causes (6 pieces), rulebook
labels.at_least:
  source: At least
  text: |-
    至少

#: On: causes (5 pieces), rulebook
labels.at_most:
  source: At most
  text: |-
    至多

#: On: positions (4 pieces)
#: a lot is a group of cards that is sold at an auction.
labels.lot:
  source: Lot
  text: |-
    拍品

#: On: positions (4 pieces)
#: Plural forms in zh-Hans: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
labels.deal_n:
  source: "{n, plural, =0 {Deal no cards} one {Deal # card} other {Deal # cards}}"
  text: |-
    {n, plural, =0 {不发牌} other {发 # 张牌}}

#: On: positions (1, 2, 3)
labels.bids_move:
  source: Cards bid here join lot {n}.
  text: |-
    此处出价的牌并入拍品 {n}。

#: On: positions (4)
labels.bids_last:
  source: Cards bid here go to the players who won nothing.
  text: |-
    此处出价的牌分给
    没赢得拍品的玩家。

#: On: auction-cards (16 pieces)
#: the lot's number stands below these words, and ends the sentence.
labels.bid_for:
  source: My bid for lot
  text: |-
    我的出价：拍品

#: On: auction-cards (16 pieces)
labels.fold:
  source: Do not cut the dashed lines. Fold both wings back, and hide your bid inside.
  text: |-
    不要剪虚线。把两翼向后折，将出价的牌藏在里面。

#: On: auction-cards (16 pieces)
labels.who_wins:
  source: Who wins the lot?
  text: |-
    谁赢得拍品？

#: On: auction-cards (16 pieces), rulebook
labels.most_cards:
  source: Most cards
  text: |-
    张数最多

#: On: auction-cards (16 pieces), rulebook
labels.highest_sum:
  source: Highest sum
  text: |-
    总和最大

#: On: auction-cards (16 pieces), rulebook
labels.highest_number:
  source: Highest single number
  text: |-
    单个数字最大

#: On: auction-cards (16 pieces), rulebook
labels.share:
  source: "Still tied: share"
  text: |-
    仍打平：平分

#: On: rulebook
labels.corner:
  source: Two values
  text: |-
    两种资源

#: On: rulebook
labels.corner_note:
  source: Each has a number of points. Both count for your cause.
  text: |-
    各有点数，都计入使命。

#: On: rulebook
labels.sum_note:
  source: Both numbers added. It decides between bids with the same number of cards.
  text: |-
    两个数字之和。出价张数相同时，用它分胜负。

#: On: rulebook
labels.picture:
  source: Picture and name
  text: |-
    图画和名称

#: On: rulebook
labels.picture_note:
  source: Something that could help a cause. It does not change the rules.
  text: |-
    可能对使命有帮助的事物，不影响规则。

#: On: rulebook
labels.fold_1:
  source: Fold
  text: |-
    折叠

#: On: rulebook
labels.fold_1_note:
  source: Cut out the card. Fold both wings back, with the print outside.
  text: |-
    剪下，两翼向后折，印刷面朝外。

#: On: rulebook
labels.fold_2:
  source: Fill
  text: |-
    装牌

#: On: rulebook
labels.fold_2_note:
  source: Under the table, put your bid inside. It may also stay empty.
  text: |-
    在桌下放入出价的牌，也可空着。

#: On: rulebook
labels.fold_3:
  source: Close and lay down
  text: |-
    合上放好

#: On: rulebook
labels.fold_3_note:
  source: Lay it number up, on its wings. Full or empty, it looks the same.
  text: |-
    数字朝上，两翼朝下。有没有牌，看起来都一样。

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    牌堆

#: On: rulebook
labels.your_hand:
  source: Your hand
  text: |-
    你的手牌

#: On: rulebook
labels.your_cause:
  source: Your cause
  text: |-
    你的使命

#: On: rulebook
labels.your_screens:
  source: Your auction cards
  text: |-
    你的竞拍卡

#: On: rulebook
labels.noor:
  source: Noor
  text: |-
    努尔

#: On: rulebook
labels.leo:
  source: Leo
  text: |-
    利奥

#: On: rulebook
#: Plural forms in zh-Hans: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
labels.bid_facts:
  source: "{n, plural, one {# card} other {# cards}} · sum {sum} · highest number **{best}**"
  text: |-
    {n} 张牌 · 总和 {sum} · 最大数字 **{best}**

#: On: rulebook
labels.last_bids:
  source: To those who won nothing
  text: |-
    分给没赢得
    拍品的玩家

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    游戏简介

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
    你想改变世界。同桌的每个人也都想，只是方式各不相同。有的使命需要响亮的声音，有的需要工具、资金或许多帮手。

    在 Koinè 中，你有一个秘密**使命**，也就是你为之努力的事。一组组的牌会被拿来拍卖，每组叫作一份**拍品**。你拿出别的牌来换，这就是你的**出价**。你舍弃的，也许正是别人需要的。**最先让手牌满足使命的玩家获胜。**

    本游戏适合 **{min_players} 至 {max_players} 人（或小队）**，不需要读很多字。玩家将会：

    - 发现不同的使命有不同的需要；
    - 决定留下什么、放弃什么；
    - 从别人的行动猜出他们想要什么；
    - 讨论公民怎样合力把事办成。

    ![Koinè（读作“科伊内”）源自希腊语，意思是“共享”。](market)

    > [stopwatch] **时间紧？**先读第 {page.cards} 至 {page.end} 页，玩的时候翻开第 {page.reference} 页。如果由你带领活动，也请看第 {page.facilitator} 页。

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    盒内配件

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

    ## 折好竞拍卡

    每位玩家有 {lot_count} 张颜色和动物相同的竞拍卡。它们能把出价的牌包起来，让别人看不出有多少。第一次玩之前，用直尺比着折好，不需要胶水。

    ![](folding)

    ## {value_count} 种资源

    **资源**是使命可能需要的一类帮助。

    ![](the-values)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    认识卡牌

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
    每张**共享牌**提供两种资源的点数。各种资源在整副牌中一样多。

    ![](anatomy)

    **使命卡**写明你需要哪些点数。把**所有手牌**上的点数按资源分别相加。

    - [at-least] **至少**：你需要达到或超过这个点数。
    - [at-most] **至多**：你不能超过这个点数，为零也可以。
    - 使命卡上没有的资源不影响胜负。

    每张手牌都必须计入，也不能丢弃。想摆脱一张牌，就用它出价。

    ![努尔的手牌下方是各项合计。她达成使命，赢得了游戏。她的资金不影响胜负。](winning-hand)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    游戏准备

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
    1. 把**位置卡**按编号在桌子中央排成一行，每张下方留出空位。
    2. 每位玩家选一种动物，拿取它的 **{lot_count} 张竞拍卡**。
    3. 把**使命卡**背面朝上洗匀。每人抽一张，悄悄查看。其余的收起来，谁也不能看。
    4. 洗匀**共享牌**（背面印有 Koinè），背面朝上给每人发 **{start_cards}** 张。这就是你的**手牌**，不要给任何人看。
    5. 剩下的牌背面朝上放好，作为**牌堆**。

    ![三人游戏的桌面，首批拍品已发好。其他玩家也各有使命卡和手牌。](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Playing a turn
  text: |-
    回合流程

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in zh-Hans: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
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
    所有人同时行动。每回合分三步：发牌、出价、结算。

    ## 1. 发牌

    首先，没有手牌的玩家从牌堆摸 {empty_hand_cards} 张牌。

    然后按每张位置卡上写的张数，从牌堆发牌，正面朝上放在它的下方。同一张位置卡下方的牌是一份**拍品**，赢得时全部拿走。上回合剩下的牌留在原处，与新牌合在一起。

    > [light-bulb] **为什么要竞拍空的拍品？**大家为前一份拍品出价的牌都会并入这里，它可能成为本回合最大的一份。

    ## 2. 秘密出价

    **出价**就是拿出手牌来竞拍一份拍品。把牌放进与该拍品编号相同的竞拍卡里。请在桌下操作，并藏好其余手牌。

    - 竞拍哪几份、各出几张，都由你决定。可以留下部分手牌，也可以全部留下。
    - 把**全部 {lot_count} 张**竞拍卡放到桌上，空的也要放。空卡不算出价，不能赢得拍品。
    - 所有人都准备好后，就不能再改出价。

    > [light-bulb] **即使没赢得拍品，出价的牌也会全部失去。**所以，请用使命不需要的牌出价，并留意别人出了什么、拿了什么。

    ## 3. 结算拍品

    从拍品 1 开始。每人只打开对应这份拍品的竞拍卡，出价**张数最多**者胜。如果领先的出价张数相同，就比较各自所有数字的总和。总和也相同，则单个数字最大者胜。仍然打平的玩家平分拍品。

    ![](tests)

    然后依次执行：

    1. **胜者拿走整份拍品**，加入手牌。需要平分时，把牌背面朝上洗匀，每人分得同样多的张数，余牌并入下一份拍品。
    2. **所有出价的牌并入下一份拍品**，正面朝上。胜者出价的牌也不例外。
    3. **核对使命**。如果没人赢得游戏，就照此结算下一份拍品。

    ![出价的牌依次往后传，小拍品也可能变大。](flow)

    如果一份拍品**无人出价**，它的牌全部留到下回合。

    **为最后一份拍品出价的牌**，分给本回合没从任何拍品中拿到牌的玩家。把牌背面朝上洗匀后平分，再核对一次使命。如果人人都拿到过牌，这些牌就放到拍品 1，留给下回合。平分最后一份拍品或其出价时剩下的牌，也放到拍品 1。

    如果没人获胜，各自收回竞拍卡，开始新的回合。

#: On: rulebook
rulebook.end.title:
  source: Winning
  text: |-
    获胜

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
    每结算完一份拍品，就算一算手牌的点数。还在竞拍卡里的牌不算。如果满足使命的**每一项**条件，就喊“共享！”，并亮出使命卡和手牌。**你立即获胜。**在同一份拍品结算后达成使命的玩家共同获胜。

    **如果牌堆的牌不够开始新回合**，游戏结束。每回合需要 {turn_cards} 张牌，有人没有手牌时还要更多。此时**最接近达成使命**的玩家获胜。算出每项 [at-least] **至少**条件还差的点数，再加上超出 [at-most] **至多**条件的点数。例如，差 2 点又超 3 点，合计为 5。合计最小者获胜，相同则共同获胜。

#: On: rulebook
rulebook.example.title:
  source: An example turn
  text: |-
    回合示例

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in zh-Hans: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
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
    努尔、利奥和小梅已经玩了一会儿。上回合没有剩牌。他们发好了拍品，也放好了出价。

    **拍品 1 有 {example_lot_1} 张牌。**小梅出了一张，努尔和利奥各出三张，所以胜者在他们两人之中：

    ![](tie-example)

    两人各自出价的总和都是 {tie_sum}，再次打平。努尔的 {noor_best} 大于利奥的 {leo_best}，于是她拿走拍品。出价的七张牌全部并入拍品 2。

    **拍品 2 现在有 {example_lot_2} 张牌。**小梅出了两张小牌，利奥出了一张大牌。张数多的总是赢，所以小梅拿走拍品，连她为拍品 1 出的那张也拿了回来。出价的三张牌并入拍品 3。

    **拍品 3 现在有 {example_lot_3} 张牌。**没有人出价。这些牌留在原处，下回合的牌会加进来。

    **拍品 4 有 {example_lot_4} 张牌。**只有努尔出了一张牌，所以她拿走拍品。利奥本回合一无所获，于是得到努尔出的那张牌。

    每份拍品结算后，他们都核对了使命，但没人喊“共享！”。新的回合开始了。

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    规则速查

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in zh-Hans: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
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
    **准备**：每人拿 {lot_count} 张竞拍卡、一张秘密使命卡和 {start_cards} 张共享牌，然后重复以下步骤。

    1. **发牌**：正面朝上发出拍品。没有手牌的人先摸 {empty_hand_cards} 张。
    2. **出价**：把牌悄悄放进竞拍卡。竞拍卡全部放到桌上，空的也要放。
    3. **结算**：按顺序进行。出价胜出者拿走拍品，所有出价的牌并入下一份拍品。

    ![](flow)

    **谁赢得拍品？**只有领先的出价打平时，才比较下一项。

    ![](tests)

    - **无人出价**：拍品留到下回合。**平分后的余牌**：并入下一份拍品。
    - **最后一份拍品的出价**分给一无所获的玩家。没有这样的玩家，就放到拍品 1。
    - **每份拍品结算后**，计算全部手牌，出价的牌不算。达成使命即获胜。
    - **牌不够一回合**：游戏结束。把还差的点数与超出上限的点数相加，合计最小者获胜。

    ![](all-causes)

#: On: rulebook
rulebook.solo.title:
  source: Playing alone
  text: |-
    单人游戏

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in zh-Hans: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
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
    *单人玩法是我们添加的。原作允许一人游戏，但没有给出规则。*

    按一名玩家做好准备。牌堆就是你的**对手**。在 **{solo_turns} 个回合**内达成使命即获胜。常规规则全部适用，只有以下改动：

    1. 先完成你的全部出价。结算每份拍品时，先从牌堆翻开 **{rival_cards} 张牌**，作为对手的出价。即使你不出价，对手也会竞拍每一份拍品。
    2. 对手赢得或平分到的牌移出游戏。对手出价的牌和你的一样往后传。
    3. 如果你本回合一无所获，就得到为最后一份拍品出价的所有牌。如果你赢到过牌，这些出价的牌就移出游戏。

    想降低难度，可放宽到 {solo_easy} 个回合；想挑战，就限定在 {solo_hard} 个回合内。

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    带领者指南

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
    ## 游戏前与游戏中

    - 每桌打印一套，提前折好竞拍卡。预留约 45 分钟，用于简短讲解、玩一局和讨论。再玩一局，玩家就能看到自己学会了多少。
    - 一桌超过 {max_players} 人时，分队来玩。每队共用一手牌和一个使命，出价须商量一致。
    - 先明牌练习一回合，演示拍品 1 的出价怎样变成拍品 2 的奖品，然后重新准备。
    - 给年纪小的玩家准备纸来算点数。他们也可以数每张牌底部的小符号。
    - 先把所有使命读给大家听。这里的“黑客”指钻研和改进技术的人，“全球主义者”指希望各国合作的人。有些玩家可能听过别人用这些词骂人。
    - 使命只是角色，玩家不必认同。上面的数字只为游戏服务，并不描述现实中的群体。

    ## 游戏后的讨论题

    1. 你原本的计划是什么？什么时候不得不改变？
    2. 你猜出别人的使命了吗？怎么看出来的？
    3. 你放弃的牌帮到别人了吗？现实中的团体可以交换或共享什么？
    4. 从不出价，就几乎一无所得。在学校、城镇或民主社会里也是这样吗？
    5. 多数使命都有上限。什么时候更多的资金或技术反而有害？
    6. 一无所获的人得到了最后的出价，这公平吗？现实中是谁在帮助这样的人？
    7. 想一个你关心的使命，画出它的使命卡：它需要什么？谁能提供？

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    致谢与改动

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
    *Koinè* 由 **Beniamino Sidoti** 设计，Paolo Vallergera（Scribabs）绘图，Paola Rizzi 担任游戏顾问，由 **ShareEU** 项目（609162-CITIZ-1-2019-1-PL-CITIZ-REMEM）出版。该项目由雅盖隆大学的 Elżbieta Mach 主持，马泰·贝尔大学和拉奎拉大学参与，并获欧盟“欧洲公民”计划的部分资助。

    本作是**独立版本**，文字、卡牌和设计均为自创，未获原设计者和出版方背书。**原作未声明许可协议**，我们不授予原作的任何权利。只有我们自己的文字和设计以 **CC BY-SA 4.0**（creativecommons.org/licenses/by-sa/4.0）许可提供。

    本版由语言模型撰写，未经真人试玩，单人玩法只在计算机模拟中试过。示例中的玩家均为虚构。

    ## 与原作的不同之处

    - 原作规则书没有列出卡牌。我们的 {deck_size} 张牌及其数字、名称和图画都是新的，动物和每个使命的说明语也是。使命的数字没有改动。
    - 出价的牌放在折起的竞拍卡里，而不是压在平放的卡下。使命卡背面朝上抽取。
    - 赢得的牌加入手牌。使命计算全部手牌，但不算出价的牌。每份拍品结算后都要核对，同时达成的玩家共同获胜。
    - 平分的牌随机分发。最后一份拍品中无人能拿的牌，放到下回合的第一份拍品。
    - 回合开始时没有手牌的玩家从牌堆摸牌。
    - 我们添加了牌堆用尽时的结束方式，以及单人玩法。
    - 平局的示例是按我们的卡牌新写的。
