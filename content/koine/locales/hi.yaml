#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Address: आप. Everyday Hindi, with the nukta, and the danda at the end of a sentence. Digits are 0–9.
# Names in the credits stay in Latin letters.
language: hi
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  Koinè: कोइने
  cause: मुहिम
  value: साधन
  points: अंक
  number: "(संख्या)"
  sum: जोड़
  at least: कम से कम
  at most: ज़्यादा से ज़्यादा
  lot: ढेरी
  bid: बोली
  auction card: नीलामी कार्ड
  position card: स्थान कार्ड
  wing: पल्ला
  hand: "(हाथ)"
  draw pile: गड्डी
  turn: दौर
  deal: बाँटना (to players), बिछाना (to a lot)
  award: फ़ैसला
  face up: खुला
  face down: "(उलटा)"
  rival: प्रतिद्वंद्वी
  facilitator: संचालक
  Communication: संचार
  Technology: तकनीक
  People: लोग
  Money: पैसा
  Ideas: विचार

#: On: cards (60 pieces), rulebook, printing guide
game.title:
  source: Koinè
  text: |-
    कोइने

#: On: rulebook
game.subtitle:
  source: Bid what you can spare. Win what your cause needs.
  text: |-
    जो दे सकें, बोली में लगाएँ। जो मुहिम को चाहिए, वह जीतें।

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
    15–20 मिनट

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
    Beniamino Sidoti (ShareEU) के खेल का स्वतंत्र संस्करण।

#: On: printing guide
game.bring.ruler:
  source: A ruler, to fold the auction cards on their dashed lines
  text: |-
    नीलामी कार्ड टूटी रेखाओं पर मोड़ने के लिए स्केल

#: On: printing guide
game.bring.pencil:
  source: A pencil and paper, for adding up
  text: |-
    अंक जोड़ने के लिए पेंसिल और काग़ज़

#: On: rulebook, printing guide
game.components.cards.title:
  source: Koinè cards
  text: |-
    कोइने कार्ड

#: On: rulebook
game.components.cards.note:
  source: You bid with them, and you collect them.
  text: |-
    इन्हें जुटाएँ और बोली में लगाएँ।

#: On: cards (walkie-talkies)
deck.walkie-talkies.title:
  source: Walkie-talkies
  text: |-
    वॉकी-टॉकी

#: On: cards (podcast)
deck.podcast.title:
  source: Podcast
  text: |-
    पॉडकास्ट

#: On: cards (radio-station)
deck.radio-station.title:
  source: Radio station
  text: |-
    रेडियो स्टेशन

#: On: cards (chat-with-neighbours)
deck.chat-with-neighbours.title:
  source: Chat with neighbours
  text: |-
    पड़ोसियों से बातचीत

#: On: cards (street-choir)
deck.street-choir.title:
  source: Street choir
  text: |-
    गायन मंडली

#: On: cards (big-march)
deck.big-march.title:
  source: Big march
  text: |-
    बड़ा जुलूस

#: On: cards (letters-to-every-home)
deck.letters-to-every-home.title:
  source: Letters to every home
  text: |-
    घर-घर चिट्ठी

#: On: cards (printed-signs)
deck.printed-signs.title:
  source: Printed signs
  text: |-
    छपी तख़्तियाँ

#: On: cards (advert-on-tv)
deck.advert-on-tv.title:
  source: Advert on TV
  text: |-
    टीवी पर विज्ञापन

#: On: cards (clever-slogan)
deck.clever-slogan.title:
  source: Clever slogan
  text: |-
    दमदार नारा

#: On: cards (wall-painting)
deck.wall-painting.title:
  source: Wall painting
  text: |-
    दीवार पर चित्र

#: On: cards (our-own-newspaper)
deck.our-own-newspaper.title:
  source: Our own newspaper
  text: |-
    अपना अख़बार

#: On: cards (shared-phone)
deck.shared-phone.title:
  source: Shared phone
  text: |-
    साझा फ़ोन

#: On: cards (video-camera)
deck.video-camera.title:
  source: Video camera
  text: |-
    वीडियो कैमरा

#: On: cards (internet-for-all)
deck.internet-for-all.title:
  source: Internet for all
  text: |-
    सबके लिए इंटरनेट

#: On: cards (tool-library)
deck.tool-library.title:
  source: Tool library
  text: |-
    औज़ारों की लाइब्रेरी

#: On: cards (repair-cafe)
deck.repair-cafe.title:
  source: Repair café
  text: |-
    मरम्मत का अड्डा

#: On: cards (computer-club)
deck.computer-club.title:
  source: Computer club
  text: |-
    कंप्यूटर क्लब

#: On: cards (delivery-bike)
deck.delivery-bike.title:
  source: Delivery bike
  text: |-
    डिलीवरी साइकिल

#: On: cards (solar-roof)
deck.solar-roof.title:
  source: Solar roof
  text: |-
    छत पर सोलर

#: On: cards (wind-turbine)
deck.wind-turbine.title:
  source: Wind turbine
  text: |-
    पवनचक्की

#: On: cards (microscope)
deck.microscope.title:
  source: Microscope
  text: |-
    सूक्ष्मदर्शी

#: On: cards (home-made-robot)
deck.home-made-robot.title:
  source: Home-made robot
  text: |-
    घर में बना रोबोट

#: On: cards (science-lab)
deck.science-lab.title:
  source: Science lab
  text: |-
    विज्ञान प्रयोगशाला

#: On: cards (knock-on-doors)
deck.knock-on-doors.title:
  source: Knock on doors
  text: |-
    घर-घर दस्तक

#: On: cards (theatre-group)
deck.theatre-group.title:
  source: Theatre group
  text: |-
    नाटक मंडली

#: On: cards (town-meeting)
deck.town-meeting.title:
  source: Town meeting
  text: |-
    नगर सभा

#: On: cards (bus-full-of-helpers)
deck.bus-full-of-helpers.title:
  source: Bus full of helpers
  text: |-
    मददगारों से भरी बस

#: On: cards (building-crew)
deck.building-crew.title:
  source: Building crew
  text: |-
    कारीगरों की टोली

#: On: cards (rescue-team)
deck.rescue-team.title:
  source: Rescue team
  text: |-
    बचाव दल

#: On: cards (shared-lunch)
deck.shared-lunch.title:
  source: Shared lunch
  text: |-
    साझा भोज

#: On: cards (football-club)
deck.football-club.title:
  source: Football club
  text: |-
    फ़ुटबॉल क्लब

#: On: cards (street-festival)
deck.street-festival.title:
  source: Street festival
  text: |-
    मोहल्ले का मेला

#: On: cards (book-club)
deck.book-club.title:
  source: Book club
  text: |-
    पाठक मंडली

#: On: cards (community-garden)
deck.community-garden.title:
  source: Community garden
  text: |-
    साझा बग़ीचा

#: On: cards (youth-council)
deck.youth-council.title:
  source: Youth council
  text: |-
    युवा परिषद

#: On: cards (film-night)
deck.film-night.title:
  source: Film night
  text: |-
    फ़िल्म की शाम

#: On: cards (charity-concert)
deck.charity-concert.title:
  source: Charity concert
  text: |-
    चंदे के लिए संगीत

#: On: cards (famous-supporter)
deck.famous-supporter.title:
  source: Famous supporter
  text: |-
    मशहूर समर्थक

#: On: cards (sell-old-gadgets)
deck.sell-old-gadgets.title:
  source: Sell old gadgets
  text: |-
    पुराने गैजेट की बिक्री

#: On: cards (online-shop)
deck.online-shop.title:
  source: Online shop
  text: |-
    ऑनलाइन दुकान

#: On: cards (online-donations)
deck.online-donations.title:
  source: Online donations
  text: |-
    ऑनलाइन चंदा

#: On: cards (cake-sale)
deck.cake-sale.title:
  source: Cake sale
  text: |-
    केक की बिक्री

#: On: cards (charity-run)
deck.charity-run.title:
  source: Charity run
  text: |-
    चंदे के लिए दौड़

#: On: cards (members-savings)
deck.members-savings.title:
  source: Members’ savings
  text: |-
    सदस्यों की बचत

#: On: cards (lemonade-stand)
deck.lemonade-stand.title:
  source: Lemonade stand
  text: |-
    शिकंजी का ठेला

#: On: cards (prize-for-a-project)
deck.prize-for-a-project.title:
  source: Prize for a project
  text: |-
    प्रोजेक्ट को इनाम

#: On: cards (help-from-city-hall)
deck.help-from-city-hall.title:
  source: Help from city hall
  text: |-
    नगरपालिका की मदद

#: On: cards (good-question)
deck.good-question.title:
  source: Good question
  text: |-
    अच्छा सवाल

#: On: cards (comic-strip)
deck.comic-strip.title:
  source: Comic strip
  text: |-
    चित्रकथा

#: On: cards (inspiring-story)
deck.inspiring-story.title:
  source: Inspiring story
  text: |-
    प्रेरक कहानी

#: On: cards (paper-model)
deck.paper-model.title:
  source: Paper model
  text: |-
    काग़ज़ का मॉडल

#: On: cards (map-of-problems)
deck.map-of-problems.title:
  source: Map of problems
  text: |-
    समस्याओं का नक़्शा

#: On: cards (new-invention)
deck.new-invention.title:
  source: New invention
  text: |-
    नया आविष्कार

#: On: cards (grandmas-advice)
deck.grandmas-advice.title:
  source: Grandma’s advice
  text: |-
    दादी की सलाह

#: On: cards (wise-teacher)
deck.wise-teacher.title:
  source: Wise teacher
  text: |-
    समझदार शिक्षक

#: On: cards (thinking-together)
deck.thinking-together.title:
  source: Thinking together
  text: |-
    मिलकर सोचना

#: On: cards (use-it-again)
deck.use-it-again.title:
  source: Use it again
  text: |-
    दोबारा इस्तेमाल

#: On: cards (smart-budget)
deck.smart-budget.title:
  source: Smart budget
  text: |-
    सूझबूझ का बजट

#: On: cards (plan-for-the-future)
deck.plan-for-the-future.title:
  source: Plan for the future
  text: |-
    भविष्य की योजना

#: On: rulebook, printing guide
game.components.causes.title:
  source: Cause cards
  text: |-
    मुहिम कार्ड

#: On: rulebook
game.components.causes.note:
  source: Each shows a secret goal.
  text: |-
    हर एक पर एक गुप्त लक्ष्य है।

#: On: causes (environmentalists), rulebook
causes.environmentalists.title:
  source: Environmentalists
  text: |-
    पर्यावरण रक्षक

#: On: causes (environmentalists)
causes.environmentalists.text:
  source: We protect the air, the water and the land that all life needs.
  text: |-
    हम हवा, पानी और ज़मीन बचाते हैं, जिन पर हर जीवन टिका है।

#: On: causes (globalists), rulebook
causes.globalists.title:
  source: Globalists
  text: |-
    विश्ववादी

#: On: causes (globalists)
causes.globalists.text:
  source: Big problems cross borders, so countries must solve them together.
  text: |-
    बड़ी समस्याएँ सरहदें नहीं मानतीं, इसलिए देश उन्हें मिलकर सुलझाएँ।

#: On: causes (animal-rights), rulebook
causes.animal-rights.title:
  source: Animal rights activists
  text: |-
    पशु अधिकार कार्यकर्ता

#: On: causes (animal-rights)
causes.animal-rights.text:
  source: Animals feel pain and fear. They cannot speak up, so we do.
  text: |-
    जानवर भी दर्द और डर महसूस करते हैं। वे बोल नहीं सकते, इसलिए हम बोलते हैं।

#: On: causes (hackers), rulebook
causes.hackers.title:
  source: Hackers
  text: |-
    हैकर

#: On: causes (hackers)
causes.hackers.text:
  source: Everyone should be free to study, repair and share technology.
  text: |-
    तकनीक को समझने, उसकी मरम्मत करने और उसे बाँटने की आज़ादी सबको हो।

#: On: causes (human-rights), rulebook
causes.human-rights.title:
  source: Human rights activists
  text: |-
    मानवाधिकार कार्यकर्ता

#: On: causes (human-rights)
causes.human-rights.text:
  source: No matter who you are, you deserve freedom and fair treatment.
  text: |-
    आप कोई भी हों, आज़ादी और इंसाफ़ आपका हक़ है।

#: On: causes (pacifists), rulebook
causes.pacifists.title:
  source: Pacifists
  text: |-
    शांतिवादी

#: On: causes (pacifists)
causes.pacifists.text:
  source: Conflicts should end with words, and never with weapons.
  text: |-
    झगड़े बातचीत से ख़त्म हों, हथियारों से कभी नहीं।

#: On: rulebook, printing guide
game.components.positions.title:
  source: Position cards
  text: |-
    स्थान कार्ड

#: On: rulebook
game.components.positions.note:
  source: They show where cards are offered.
  text: |-
    बताते हैं कि नीलाम होने वाले कार्ड कहाँ रखें।

#: On: rulebook, printing guide
game.components.auction-cards.title:
  source: Auction cards
  text: |-
    नीलामी कार्ड

#: On: rulebook
game.components.auction-cards.note:
  source: Folded screens that hide your bids.
  text: |-
    मुड़ी हुई आड़, जो आपकी बोली छिपाती है।

#: On: auction-cards (4 pieces)
teams.fox.title:
  source: Red Fox
  text: |-
    लाल लोमड़ी

#: On: auction-cards (4 pieces)
teams.owl.title:
  source: Purple Owl
  text: |-
    बैंगनी उल्लू

#: On: auction-cards (4 pieces)
teams.turtle.title:
  source: Teal Turtle
  text: |-
    फ़िरोज़ी कछुआ

#: On: auction-cards (4 pieces)
teams.elephant.title:
  source: Brown Elephant
  text: |-
    भूरा हाथी

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.communication.title:
  source: Communication
  text: |-
    संचार

#: On: rulebook
values.communication.text:
  source: Ways to tell others and to be heard.
  text: |-
    अपनी बात कहने और पहुँचाने के तरीक़े।

#: On: cards (24 pieces), causes (environmentalists, globalists, hackers), rulebook
values.technology.title:
  source: Technology
  text: |-
    तकनीक

#: On: rulebook
values.technology.text:
  source: Tools and machines that do the job.
  text: |-
    काम करने वाले औज़ार और मशीनें।

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.people.title:
  source: People
  text: |-
    लोग

#: On: rulebook
values.people.text:
  source: Friends and helpers who give their time.
  text: |-
    अपना समय देने वाले दोस्त और मददगार।

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.money.title:
  source: Money
  text: |-
    पैसा

#: On: rulebook
values.money.text:
  source: What pays for the things you need.
  text: |-
    जिससे ज़रूरत की चीज़ें आती हैं।

#: On: cards (24 pieces), causes (4 pieces), rulebook
values.ideas.title:
  source: Ideas
  text: |-
    विचार

#: On: rulebook
values.ideas.text:
  source: Knowledge and new ways of thinking.
  text: |-
    जानकारी और सोचने के नए ढंग।

#: On: cards (60 pieces), rulebook
labels.sum_n:
  source: Sum {n}
  text: |-
    जोड़ {n}

#: On: causes (6 pieces), rulebook
labels.cause:
  source: Cause
  text: |-
    मुहिम

#: On: causes (6 pieces)
labels.secret:
  source: Keep it secret
  text: |-
    इसे गुप्त रखें

#: On: causes (6 pieces), rulebook
labels.at_least:
  source: At least
  text: |-
    कम से कम

#: On: causes (5 pieces), rulebook
labels.at_most:
  source: At most
  text: |-
    ज़्यादा से ज़्यादा

#: On: positions (4 pieces)
#: a lot is a group of cards that is sold at an auction.
labels.lot:
  source: Lot
  text: |-
    ढेरी

#: On: positions (4 pieces)
#: Plural forms in hi: one (0-1), other (the rest). # prints the number, and may be left out.
labels.deal_n:
  source: "{n, plural, =0 {Deal no cards} one {Deal # card} other {Deal # cards}}"
  text: |-
    {n, plural, =0 {कोई कार्ड न बिछाएँ} one {# कार्ड बिछाएँ} other {# कार्ड बिछाएँ}}

#: On: positions (1, 2, 3)
labels.bids_move:
  source: Cards bid here join lot {n}.
  text: |-
    यहाँ की बोली के कार्ड ढेरी {n} में जाते हैं।

#: On: positions (4)
labels.bids_last:
  source: Cards bid here go to the players who won nothing.
  text: |-
    यहाँ की बोली के कार्ड उन्हें मिलते हैं, जिन्होंने कुछ नहीं जीता।

#: On: auction-cards (16 pieces)
#: the lot's number stands below these words, and ends the sentence.
labels.bid_for:
  source: My bid for lot
  text: |-
    मेरी बोली: ढेरी

#: On: auction-cards (16 pieces)
labels.fold:
  source: Do not cut the dashed lines. Fold both wings back, and hide your bid inside.
  text: |-
    टूटी रेखाओं पर न काटें। दोनों पल्ले पीछे मोड़ें और अपनी बोली अंदर छिपाएँ।

#: On: auction-cards (16 pieces)
labels.who_wins:
  source: Who wins the lot?
  text: |-
    ढेरी किसकी?

#: On: auction-cards (16 pieces), rulebook
labels.most_cards:
  source: Most cards
  text: |-
    सबसे ज़्यादा कार्ड

#: On: auction-cards (16 pieces), rulebook
labels.highest_sum:
  source: Highest sum
  text: |-
    सबसे बड़ा जोड़

#: On: auction-cards (16 pieces), rulebook
labels.highest_number:
  source: Highest single number
  text: |-
    सबसे बड़ी संख्या

#: On: auction-cards (16 pieces), rulebook
labels.share:
  source: "Still tied: share"
  text: |-
    फिर भी बराबर: बाँट लें

#: On: rulebook
labels.corner:
  source: Two values
  text: |-
    दो साधन

#: On: rulebook
labels.corner_note:
  source: Each has a number of points. Both count for your cause.
  text: |-
    हर एक के अपने अंक हैं। दोनों आपकी मुहिम में गिने जाते हैं।

#: On: rulebook
labels.sum_note:
  source: Both numbers added. It decides between bids with the same number of cards.
  text: |-
    दोनों संख्याओं का जोड़। बोलियों में कार्ड बराबर हों, तो इससे फ़ैसला होता है।

#: On: rulebook
labels.picture:
  source: Picture and name
  text: |-
    चित्र और नाम

#: On: rulebook
labels.picture_note:
  source: Something that could help a cause. It does not change the rules.
  text: |-
    कोई चीज़ जो मुहिम के काम आ सके। इससे नियम नहीं बदलते।

#: On: rulebook
labels.fold_1:
  source: Fold
  text: |-
    मोड़ें

#: On: rulebook
labels.fold_1_note:
  source: Cut out the card. Fold both wings back, with the print outside.
  text: |-
    कार्ड काट लें। दोनों पल्ले पीछे मोड़ें, छपाई बाहर रहे।

#: On: rulebook
labels.fold_2:
  source: Fill
  text: |-
    भरें

#: On: rulebook
labels.fold_2_note:
  source: Under the table, put your bid inside. It may also stay empty.
  text: |-
    मेज़ के नीचे छिपाकर इसमें बोली रखें। इसे ख़ाली भी छोड़ सकते हैं।

#: On: rulebook
labels.fold_3:
  source: Close and lay down
  text: |-
    बंद करके रखें

#: On: rulebook
labels.fold_3_note:
  source: Lay it number up, on its wings. Full or empty, it looks the same.
  text: |-
    पल्ले नीचे और नंबर ऊपर रखें। भरा हो या ख़ाली, एक-सा दिखता है।

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    गड्डी

#: On: rulebook
labels.your_hand:
  source: Your hand
  text: |-
    आपका हाथ

#: On: rulebook
labels.your_cause:
  source: Your cause
  text: |-
    आपकी मुहिम

#: On: rulebook
labels.your_screens:
  source: Your auction cards
  text: |-
    आपके नीलामी कार्ड

#: On: rulebook
labels.noor:
  source: Noor
  text: |-
    नूर

#: On: rulebook
labels.leo:
  source: Leo
  text: |-
    लियो

#: On: rulebook
#: Plural forms in hi: one (0-1), other (the rest). # prints the number, and may be left out.
labels.bid_facts:
  source: "{n, plural, one {# card} other {# cards}} · sum {sum} · highest number **{best}**"
  text: |-
    {n} कार्ड · जोड़ {sum} · सबसे बड़ी संख्या **{best}**

#: On: rulebook
labels.last_bids:
  source: To those who won nothing
  text: |-
    कुछ न जीतने वालों को

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    खेल क्या है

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
    आप दुनिया बदलना चाहते हैं। मेज़ पर बैठे बाक़ी लोग भी यही चाहते हैं, पर सब अपने-अपने ढंग से। किसी मुहिम को बुलंद आवाज़ चाहिए, तो किसी को औज़ार, पैसा या ढेर सारे मददगार।

    कोइने में आपकी एक गुप्त **मुहिम** होती है, यानी वह मक़सद जिसके लिए आप काम करते हैं। कार्डों के समूह नीलाम होते हैं, और हर समूह **ढेरी** कहलाता है। उसके बदले आप दूसरे कार्ड पेश करते हैं: यही आपकी **बोली** है। हो सकता है, जो आप छोड़ें, वही किसी और को चाहिए। **जिसके हाथ में सबसे पहले अपनी मुहिम की ज़रूरत का सब कुछ हो, जीत उसकी।**

    खेल **{min_players} से {max_players} खिलाड़ियों या टीमों** के लिए है, और इसमें ज़्यादा पढ़ना नहीं पड़ता। खिलाड़ी:

    - देखेंगे कि अलग-अलग मुहिमों की ज़रूरतें अलग होती हैं;
    - चुनेंगे कि क्या रखें और क्या छोड़ें;
    - दूसरों की चाल से भाँपेंगे कि उन्हें क्या चाहिए;
    - बात करेंगे कि नागरिक मिलकर काम कैसे पूरे करते हैं।

    ![“कोइने” नाम एक यूनानी शब्द से आया है, जिसका मतलब है “साझा”।](market)

    > [stopwatch] **जल्दी में हैं?** पेज {page.cards} से {page.end} तक पढ़ें, और खेलते समय पेज {page.reference} खुला रखें। किसी समूह का संचालन कर रहे हों, तो पेज {page.facilitator} भी देखें।

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    डिब्बे में क्या है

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

    ## नीलामी कार्ड मोड़ें

    हर खिलाड़ी के पास एक ही रंग और जानवर वाले {lot_count} नीलामी कार्ड होते हैं। ये बोली को ढक लेते हैं, ताकि कोई न देख सके कि वह कितनी बड़ी है। पहली बार खेलने से पहले इन्हें स्केल रखकर मोड़ लें। गोंद की ज़रूरत नहीं।

    ![](folding)

    ## {value_count} साधन

    **साधन** यानी एक तरह की मदद, जिसकी किसी मुहिम को ज़रूरत हो सकती है।

    ![](the-values)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    कार्ड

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
    हर **कोइने कार्ड** दो साधनों के अंक देता है। गड्डी में सारे साधन बराबर मात्रा में हैं।

    ![](anatomy)

    आपका **मुहिम कार्ड** बताता है कि आपको किस साधन के कितने अंक चाहिए। **अपने हाथ के सभी कार्डों** से हर साधन के अंक जोड़ें।

    - [at-least] **कम से कम:** आपको इतने या इससे ज़्यादा अंक चाहिए।
    - [at-most] **ज़्यादा से ज़्यादा:** आपके पास इतने या इससे कम अंक हो सकते हैं। शून्य भी चलेगा।
    - जो साधन आपके मुहिम कार्ड पर नहीं हैं, उनसे फ़र्क़ नहीं पड़ता।

    आप किसी कार्ड को न गिनती से बाहर रख सकते हैं, न फेंक सकते हैं। कार्ड हटाना हो, तो उसे बोली में लगाएँ।

    ![नूर के कुल अंक उसके कार्डों के नीचे हैं। उसकी मुहिम पूरी हुई और वह जीत गई। उसके पैसे से फ़र्क़ नहीं पड़ता।](winning-hand)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    तैयारी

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
    1. **स्थान कार्ड** बीच में, नंबर के क्रम से एक क़तार में रखें। हर एक के नीचे जगह छोड़ें।
    2. हर खिलाड़ी एक जानवर चुने और उसके **{lot_count} नीलामी कार्ड** ले।
    3. **मुहिम कार्ड** उलटे रखकर मिलाएँ। हर खिलाड़ी एक कार्ड ले और छिपाकर देखे। बाक़ी बिना देखे हटा दें।
    4. **कोइने कार्ड** फेंटें। हर खिलाड़ी को **{start_cards}** कार्ड उलटे बाँटें। ये कार्ड आपका **हाथ** कहलाते हैं। इन्हें किसी को न दिखाएँ।
    5. बाक़ी कार्ड उलटे रख दें। यह **गड्डी** है।

    ![तीन खिलाड़ियों की मेज़, पहली ढेरियाँ लग चुकी हैं। बाक़ी खिलाड़ियों के पास भी अपनी मुहिम और अपने कार्ड हैं।](table-setup)

#: On: rulebook
rulebook.turn.title:
  source: Playing a turn
  text: |-
    एक दौर कैसे खेलें

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in hi: one (0-1), other (the rest). # prints the number, and may be left out.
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
    सब एक साथ खेलते हैं। हर दौर के तीन चरण हैं: ढेरियाँ लगाना, बोली और फ़ैसला।

    ## 1. ढेरियाँ लगाएँ

    पहले, जिसका हाथ ख़ाली हो, वह गड्डी से {empty_hand_cards} कार्ड उठाए।

    फिर हर स्थान कार्ड के नीचे गड्डी से उतने कार्ड खुले बिछाएँ, जितने उस पर लिखे हैं। एक स्थान कार्ड के नीचे के कार्ड एक **ढेरी** हैं, और वे सब एक साथ जीते जाते हैं। पिछले दौर के बचे कार्ड वहीं रहते हैं, और नए उनमें जुड़ जाते हैं।

    > [light-bulb] **ख़ाली ढेरी पर बोली क्यों लगाएँ?** उससे पिछली ढेरी पर लगी बोलियों के कार्ड उसी में आएँगे। वह दौर की सबसे बड़ी ढेरी भी बन सकती है।

    ## 2. छिपाकर बोली लगाएँ

    **बोली** लगाने का मतलब है किसी ढेरी के बदले अपने हाथ के कार्ड पेश करना। उन्हें उस ढेरी के नंबर वाले अपने नीलामी कार्ड के अंदर रखें। यह मेज़ के नीचे करें, और हाथ के बाक़ी कार्ड छिपाए रखें।

    - जितनी चाहें ढेरियों पर, जितने चाहें कार्ड लगाएँ। कुछ या सारे कार्ड अपने पास भी रख सकते हैं।
    - **सभी {lot_count}** नीलामी कार्ड मेज़ पर रखें, ख़ाली भी। ख़ाली कार्ड बोली नहीं है, और जीत नहीं सकता।
    - सबके तैयार हो जाने पर बोलियाँ नहीं बदल सकतीं।

    > [light-bulb] **बोली में लगा हर कार्ड आपके हाथ से जाता है, चाहे आप ढेरी न जीतें।** इसलिए वे कार्ड लगाएँ, जो आपकी मुहिम को नहीं चाहिए। यह भी देखते रहें कि दूसरे क्या लगाते और क्या लेते हैं।

    ## 3. ढेरियों का फ़ैसला करें

    ढेरी 1 से शुरू करें। सब सिर्फ़ उसी ढेरी का अपना नीलामी कार्ड खोलें। **सबसे ज़्यादा कार्ड** वाली बोली जीतती है। सबसे अच्छी बोलियों में कार्ड बराबर हों, तो हर बोली की सारी संख्याएँ जोड़ें। जोड़ भी बराबर हो, तो वह बोली जीतती है, जिसके किसी कार्ड पर सबसे बड़ी संख्या हो। जो फिर भी बराबर रहें, वे ढेरी बाँट लें।

    ![](tests)

    फिर इसी क्रम में आगे बढ़ें:

    1. **जीतने वाला पूरी ढेरी** अपने हाथ में ले। ढेरी बाँटनी हो, तो कार्ड उलटे करके मिलाएँ और बराबर बाँटें। बचे कार्ड अगली ढेरी में जाते हैं।
    2. **बोली में लगे सारे कार्ड अगली ढेरी में** खुले रखें। जीतने वाले की बोली भी वहीं जाती है।
    3. **अपनी मुहिम जाँचें।** अभी किसी ने खेल न जीता हो, तो इसी तरह अगली ढेरी का फ़ैसला करें।

    ![बोलियाँ क़तार में आगे बढ़ती हैं, इसलिए छोटी ढेरी भी बड़ी बन सकती है।](flow)

    किसी ढेरी पर **कोई बोली न लगे**, तो उसके सारे कार्ड अगले दौर के लिए वहीं रहते हैं।

    **आख़िरी ढेरी की बोलियों के कार्ड** उन खिलाड़ियों को मिलते हैं, जिन्हें इस दौर में किसी ढेरी से कोई कार्ड नहीं मिला। उन्हें उलटे करके मिलाएँ, बराबर बाँटें और फिर से मुहिम जाँचें। सबको कार्ड मिल चुके हों, तो ये बोलियाँ अगले दौर के लिए ढेरी 1 में जाती हैं। आख़िरी ढेरी या उसकी बोलियाँ बाँटने पर बचे कार्ड भी ढेरी 1 में जाते हैं।

    कोई न जीता हो, तो अपने नीलामी कार्ड वापस लें और नया दौर शुरू करें।

#: On: rulebook
rulebook.end.title:
  source: Winning
  text: |-
    जीत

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
    हर ढेरी के बाद अपने हाथ के अंक गिनें। जो कार्ड अभी नीलामी कार्ड के अंदर हैं, वे नहीं गिने जाते। आपकी मुहिम की **हर शर्त** पूरी हो, तो “कोइने!” बोलें और अपनी मुहिम और हाथ के कार्ड दिखाएँ। **आप उसी पल जीत जाते हैं।** एक ही ढेरी के बाद मुहिम पूरी करने वालों की जीत साझा होती है।

    **गड्डी में दौर शुरू करने लायक़ कार्ड न बचें**, तो खेल ख़त्म हो जाता है। एक दौर के लिए {turn_cards} कार्ड चाहिए, और किसी का हाथ ख़ाली हो, तो ज़्यादा। जो **अपनी मुहिम पूरी करने के सबसे क़रीब** हो, वह जीतता है। हर [at-least] **कम से कम** शर्त में जितने अंक कम हैं, उन्हें गिनें। [at-most] **ज़्यादा से ज़्यादा** शर्त से ऊपर के अंक उनमें जोड़ें। जैसे, 2 कम और 3 ज़्यादा मिलकर 5 हुए। जिसका जोड़ सबसे कम हो, वह जीतता है, और बराबरी पर जीत साझा होती है।

#: On: rulebook
rulebook.example.title:
  source: An example turn
  text: |-
    एक दौर का उदाहरण

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in hi: one (0-1), other (the rest). # prints the number, and may be left out.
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
    नूर, लियो और मेई कुछ देर से खेल रहे हैं। पिछले दौर का कोई कार्ड नहीं बचा था। वे ढेरियाँ लगाकर अपनी बोलियाँ रख चुके हैं।

    **ढेरी 1 में {example_lot_1, plural, one {# कार्ड है} other {# कार्ड हैं}}।** मेई ने एक कार्ड लगाया। नूर और लियो ने तीन-तीन लगाए, इसलिए इन्हीं में से कोई जीतेगा:

    ![](tie-example)

    हर बोली का जोड़ {tie_sum} है, यानी फिर बराबरी। नूर का {noor_best} लियो के {leo_best} से बड़ा है, इसलिए ढेरी नूर की हुई। बोली में लगे सातों कार्ड ढेरी 2 में जाते हैं।

    **ढेरी 2 में अब {example_lot_2} कार्ड हैं।** मेई ने दो कमज़ोर कार्ड लगाए और लियो ने एक ताक़तवर। ज़्यादा कार्ड हमेशा जीतते हैं, इसलिए ढेरी मेई की हुई। ढेरी 1 पर लगाया अपना कार्ड भी उसे वापस मिल गया। बोली में लगे तीनों कार्ड ढेरी 3 में जाते हैं।

    **ढेरी 3 में अब {example_lot_3} कार्ड हैं।** इस पर किसी ने बोली नहीं लगाई। कार्ड वहीं रहते हैं, और अगले दौर के कार्ड इनमें जुड़ेंगे।

    **ढेरी 4 में {example_lot_4, plural, one {# कार्ड है} other {# कार्ड हैं}}।** सिर्फ़ नूर ने एक कार्ड की बोली लगाई, इसलिए ढेरी उसकी हुई। लियो ने इस दौर में कुछ नहीं जीता, इसलिए नूर का लगाया कार्ड उसे मिलता है।

    सबने हर ढेरी के बाद अपनी मुहिम जाँची, पर किसी ने “कोइने!” नहीं कहा। नया दौर शुरू होता है।

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    नियम एक नज़र में

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in hi: one (0-1), other (the rest). # prints the number, and may be left out.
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
    **तैयारी।** {lot_count} नीलामी कार्ड, एक गुप्त मुहिम और {start_cards} कोइने कार्ड लें। फिर ये चरण दोहराएँ।

    1. खुले कार्डों की **ढेरियाँ लगाएँ**। हाथ ख़ाली हो, तो पहले {empty_hand_cards} कार्ड उठाएँ।
    2. नीलामी कार्डों में छिपाकर **बोली लगाएँ**। सभी को मेज़ पर रखें, ख़ाली भी।
    3. क्रम से ढेरियों का **फ़ैसला करें**। सबसे अच्छी बोली ढेरी लेती है, और सारी बोलियाँ अगली ढेरी में जाती हैं।

    ![](flow)

    **ढेरी किसकी?** अगली कसौटी तभी देखें, जब सबसे अच्छी बोलियाँ बराबर हों।

    ![](tests)

    - **बोली नहीं लगी:** ढेरी अगले दौर के लिए रहती है। **बाँटने पर बचे कार्ड:** अगली ढेरी में जाते हैं।
    - **आख़िरी ढेरी की बोलियाँ** उन्हें मिलती हैं, जिन्होंने कुछ नहीं जीता। ऐसा कोई न हो, तो ढेरी 1 में जाती हैं।
    - **हर ढेरी के बाद** हाथ के सारे कार्डों के अंक गिनें, बोलियों के नहीं। मुहिम पूरी, तो आप जीते।
    - **दौर के लिए कार्ड कम पड़ें:** खेल ख़त्म। कम पड़े अंक और सीमा से ऊपर के अंक जोड़ें। सबसे कम जोड़ वाला जीतता है।

    ![](all-causes)

#: On: rulebook
rulebook.solo.title:
  source: Playing alone
  text: |-
    अकेले खेलना

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in hi: one (0-1), other (the rest). # prints the number, and may be left out.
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
    *अकेले खेलने के ये नियम हमने जोड़े हैं। मूल खेल अकेले भी खेला जा सकता है, पर उसमें इसके नियम नहीं दिए गए हैं।*

    एक खिलाड़ी के लिए तैयारी करें। गड्डी आपकी **प्रतिद्वंद्वी** है। जीतने के लिए **{solo_turns} दौर** के अंदर मुहिम पूरी करें। सारे सामान्य नियम इन बदलावों के साथ लागू हैं:

    1. पहले अपनी सारी बोलियाँ लगाएँ। हर ढेरी के फ़ैसले के समय गड्डी से **{rival_cards} कार्ड** पलटें। यही प्रतिद्वंद्वी की बोली है। उसकी बोली हर ढेरी पर लगती है, चाहे आपकी न लगे।
    2. जो कार्ड प्रतिद्वंद्वी जीते या उसे बँटी ढेरी से मिलें, वे खेल से बाहर हो जाते हैं। उसकी बोलियाँ आपकी बोलियों की तरह ही आगे बढ़ती हैं।
    3. किसी दौर में आप कुछ न जीतें, तो आख़िरी ढेरी की बोलियों के सारे कार्ड आपके। आपने कार्ड जीते हों, तो वे बोलियाँ खेल से बाहर हो जाती हैं।

    आसान खेल के लिए {solo_easy} दौर रखें। मुश्किल खेल के लिए सिर्फ़ {solo_hard}।

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    संचालक के लिए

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
    ## खेल से पहले और खेल के दौरान

    - हर मेज़ के लिए एक किट छापें, और नीलामी कार्ड पहले से मोड़ लें। नियम समझाने, खेलने और बातचीत के लिए लगभग 45 मिनट रखें। दूसरी बार खेलने पर खिलाड़ी देखते हैं कि उन्होंने कितना सीखा।
    - मेज़ पर {max_players} से ज़्यादा लोग हों, तो टीमें बनाएँ। टीम के कार्ड और मुहिम साझा होते हैं, और बोली सबकी सहमति से लगती है।
    - अभ्यास का एक दौर खुले कार्डों से खेलें। दिखाएँ कि ढेरी 1 की बोलियाँ कैसे ढेरी 2 का इनाम बनती हैं। फिर नए सिरे से तैयारी करें।
    - छोटे बच्चों को अंक जोड़ने के लिए काग़ज़ दें। वे हर कार्ड पर नीचे बने छोटे निशान भी गिन सकते हैं।
    - पहले सारी मुहिमें पढ़कर सुनाएँ। यहाँ हैकर वे हैं, जो तकनीक को टटोलते और बेहतर बनाते हैं, और विश्ववादी वे, जो चाहते हैं कि देश मिलकर काम करें। हो सकता है, कुछ खिलाड़ियों ने ये शब्द ताने के रूप में सुने हों।
    - मुहिम एक भूमिका है, उससे सहमत होना ज़रूरी नहीं। उसकी संख्याएँ खेल के लिए हैं: वे असली समूहों का हाल नहीं बतातीं।

    ## खेल के बाद के सवाल

    1. आपकी योजना क्या थी? उसे कब बदलना पड़ा?
    2. क्या आप किसी और की मुहिम भाँप पाए? कैसे पता चला?
    3. क्या आपका छोड़ा कार्ड किसी और के काम आया? असली समूह किन चीज़ों की अदला-बदली या साझेदारी कर सकते हैं?
    4. कभी बोली न लगाएँ, तो बहुत कम मिलता है। क्या स्कूल, शहर या लोकतंत्र में भी ऐसा होता है?
    5. ज़्यादातर मुहिमों की एक ऊपरी सीमा है। ज़्यादा पैसा या तकनीक किसी मुहिम को कब नुक़सान पहुँचा सकती है?
    6. जिन्होंने कुछ नहीं जीता, उन्हें आख़िरी बोलियाँ मिलीं। क्या यह उचित था? असल ज़िंदगी में ऐसे लोगों की मदद कौन करता है?
    7. अपने दिल के क़रीब की कोई मुहिम सोचें। उसका कार्ड बनाएँ: उसे क्या चाहिए, और वह कौन दे सकता है?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    श्रेय और बदलाव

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
    *कोइने* (Koinè) को **Beniamino Sidoti** ने बनाया। चित्र Paolo Vallergera (Scribabs) के थे और Paola Rizzi खेल सलाहकार थीं। इसे **ShareEU** परियोजना (609162-CITIZ-1-2019-1-PL-CITIZ-REMEM) ने प्रकाशित किया, जिसका नेतृत्व यागिलोनियन विश्वविद्यालय की Elżbieta Mach ने किया और जिसमें मातेय बेल विश्वविद्यालय और लाक्विला विश्वविद्यालय साथ थे। यूरोपीय संघ के “यूरोप फ़ॉर सिटिज़न्स” कार्यक्रम ने आर्थिक मदद दी।

    यह एक **स्वतंत्र संस्करण** है, जिसके शब्द, कार्ड और डिज़ाइन अपने हैं। खेल के रचनाकारों और प्रकाशकों ने इसका अनुमोदन नहीं किया है। **मूल खेल में किसी लाइसेंस का उल्लेख नहीं है**, और हम उस पर कोई अधिकार नहीं देते। सिर्फ़ हमारे अपने शब्द और डिज़ाइन **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0) के तहत उपलब्ध हैं।

    यह संस्करण एक भाषा मॉडल ने लिखा है। लोगों ने इसे खेलकर नहीं परखा है, और अकेले खेलने के नियम सिर्फ़ कंप्यूटर सिमुलेशन में आज़माए गए हैं। उदाहरणों के खिलाड़ी काल्पनिक हैं।

    ## मूल खेल से क्या अलग है

    - मूल नियम-पुस्तिका में कार्डों की सूची नहीं है। हमारे {deck_size} कार्ड, उनकी संख्याएँ, नाम और चित्र नए हैं। जानवर और हर मुहिम का परिचय भी नया है। मुहिमों की संख्याएँ नहीं बदली हैं।
    - बोलियाँ सपाट कार्डों के नीचे नहीं, मुड़े हुए नीलामी कार्डों के अंदर जाती हैं। मुहिम बिना देखे चुनी जाती है।
    - जीते हुए कार्ड आपके हाथ में आते हैं। मुहिम में हाथ के सारे कार्ड गिने जाते हैं, बोलियाँ नहीं। जाँच हर ढेरी के बाद होती है, और साथ पूरा करने वालों की जीत साझा होती है।
    - बँटने वाले कार्ड बिना देखे बाँटे जाते हैं। आख़िरी ढेरी के जो कार्ड कोई नहीं ले सकता, वे अगले दौर की पहली ढेरी में जाते हैं।
    - ख़ाली हाथ दौर शुरू करने वाला खिलाड़ी गड्डी से कार्ड उठाता है।
    - गड्डी ख़त्म होने पर खेल का अंत और अकेले खेलने के नियम हमने जोड़े हैं।
    - बराबरी का उदाहरण हमारे कार्डों के हिसाब से नया बनाया गया है।
