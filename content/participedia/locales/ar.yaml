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
# An invisible left-to-right mark (U+200E) keeps + and − on the left of their number.
language: ar
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  case: تجربة، تجارب
  method: أسلوب، أساليب
  type: نوع، أنواع
  reach: "(نطاق)"
  icon: رمز، رموز
  set: "(مجموعة)"
  pair: زوج، أزواج
  hashtag: وسم، وسوم
  joker: جوكر
  identical: متطابقة
  different: مختلفة
  organisation: منظمة
  board: لوحة
  special ability: قدرة خاصة
  display: معرض
  round: جولة
  deal: "(التوزيع)"
  draft: الانتقاء
  pass: مرّر
  reveal: اكشف
  discard: استبعد
  scoring: "(حساب النقاط)"
  hand: "(بطاقات اليد)"
  draw pile: كومة السحب
  discard pile: كومة الاستبعاد
  score sheet: ورقة النقاط
  set overview: ملخص المجموعات
  press conference: المؤتمر الصحفي
  neighbour: جار، جيران
  facilitator: الميسّر

#: On: cards (81 pieces), organisation-boards (6 pieces), score-sheet, set-overview, rulebook, printing guide
game.title:
  source: Participedia
  text: |-
    بارتيسيبيديا

#: On: rulebook
game.subtitle:
  source: Collect real stories of people taking part, and build the strongest organisation.
  text: |-
    اجمع قصصًا حقيقية عن مشاركة الناس، وابنِ أقوى منظمة.

#: On: rulebook
game.players:
  source: "{min_players}–{max_players}"
  text: |-
    من {min_players} إلى {max_players}

#: On: rulebook
game.duration:
  source: About 60 min
  text: |-
    نحو 60 دقيقة

#: On: rulebook
game.credit:
  source: An independent edition of the game by Saskia Ruth-Lovell, Robert Lovell, Laura Junglas and Johanna Flach (Demogames). CC BY-SA 4.0.
  text: |-
    طبعة مستقلة من لعبة ساسكيا روث-لوفيل وروبرت لوفيل ولاورا يونغلاس ويوهانا فلاخ (Demogames). الرخصة: CC BY-SA 4.0.

#: On: printing guide
game.bring.pencil:
  source: A pencil for the score sheet
  text: |-
    قلم رصاص لورقة النقاط

#: On: printing guide
game.bring.timer:
  source: A timer for the press conference
  text: |-
    مؤقّت للمؤتمر الصحفي

#: On: rulebook, printing guide
game.components.cards.title:
  source: Cards
  text: |-
    البطاقات

#: On: rulebook
game.components.cards.note:
  source: "{yellow_count} yellow, {method_count} orange, {blue_count} blue and {purple_count} purple, and the green press conference."
  text: |-
    {yellow_count} صفراء، و{method_count} برتقالية، و{blue_count} زرقاء، و{purple_count} بنفسجية، وبطاقة المؤتمر الصحفي الخضراء.

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.title:
  source: El-Kfoor’s Village Committees
  text: |-
    لجان قرية الكفور

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.text:
  source: Who deals with the rubbish and the drains? From 2009, committees linked villagers with their development association to work on both. Workshops and group talks made that work more open and accountable.
  text: |-
    من يتولى القمامة والصرف الصحي؟ منذ 2009، ربطت لجانٌ أهل القرية بجمعيتهم التنموية لمعالجة الأمرين. وبفضل الورش والنقاشات الجماعية زادت الشفافية والمساءلة في هذا العمل.

#: On: cards (el-kfoor, el-kfoor-reach)
cases.el-kfoor.place:
  source: El-Minia, Egypt
  text: |-
    المنيا، مصر

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.title:
  source: A Vote on the Constitution
  text: |-
    تصويت على الدستور

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.text:
  source: There were no voter lists in 2001, so elders decided who could vote. About 97% backed a constitution for independence and several parties. Somalia opposed the vote, which brought no international recognition.
  text: |-
    لم توجد قوائم ناخبين عام 2001، فحدّد الشيوخ من يصوّت. أيّد نحو 97% دستورًا ينص على الاستقلال وتعدد الأحزاب. عارض الصومال هذا التصويت، الذي لم يجلب اعترافًا دوليًا.

#: On: cards (somaliland, somaliland-reach)
cases.somaliland.place:
  source: Somaliland
  text: |-
    أرض الصومال

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.title:
  source: Fight Pink Tax
  text: |-
    لا للضريبة الوردية

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.text:
  source: In 2016, campaigners had a Toronto café charge women more for coffee, and filmed the reactions. This promoted an online petition against higher prices for products sold to women.
  text: |-
    في 2016، اتفق ناشطون مع مقهى في تورنتو على بيع القهوة للنساء بسعر أعلى، وصوّروا ردود الفعل. وروّجوا بذلك لعريضة إلكترونية ضد رفع أسعار المنتجات الموجهة للنساء.

#: On: cards (pink-tax, pink-tax-reach)
cases.pink-tax.place:
  source: Canada and online
  text: |-
    كندا وعبر الإنترنت

#: On: cards (marousi, marousi-reach)
cases.marousi.title:
  source: A Candidate Chosen by Citizens
  text: |-
    مرشح يختاره المواطنون

#: On: cards (marousi, marousi-reach)
cases.marousi.text:
  source: "Ancient Athens filled offices by lottery. In 2006 a party borrowed the idea: 160 residents, drawn at random, weighed up six contenders and picked its candidate for mayor."
  text: |-
    كانت أثينا القديمة توزع المناصب بالقرعة. وفي 2006 استعار حزبٌ الفكرة: اختير 160 من السكان عشوائيًا، ففاضلوا بين ستة متنافسين وحددوا مرشح الحزب لرئاسة البلدية.

#: On: cards (marousi, marousi-reach)
cases.marousi.place:
  source: Marousi, Greece
  text: |-
    ماروسي، اليونان

#: On: cards (bologna, bologna-reach)
cases.bologna.title:
  source: Pacts with the City
  text: |-
    مواثيق مع المدينة

#: On: cards (bologna, bologna-reach)
cases.bologna.text:
  source: Since 2014, residents can sign a pact with the city to care for shared places together. Hundreds of pacts followed. In 2017, over 14,000 people voted on how to spend €1 million.
  text: |-
    منذ 2014، يمكن للسكان توقيع ميثاق مع البلدية للعناية معًا بالأماكن المشتركة، فوُقّعت مئات المواثيق. وفي 2017، صوّت أكثر من 14,000 شخص على كيفية إنفاق مليون يورو.

#: On: cards (bologna, bologna-reach)
cases.bologna.place:
  source: Bologna, Italy
  text: |-
    بولونيا، إيطاليا

#: On: cards (black-lives-matter, black-lives-matter-reach)
cases.black-lives-matter.title:
  source: Black Lives Matter
  text: |-
    حياة السود مهمة

#: On: cards (black-lives-matter, black-lives-matter-reach)
cases.black-lives-matter.text:
  source: It began in 2013 as a hashtag against racism and police violence, and grew with no formal leaders. In 2020, an estimated 15 to 26 million Americans joined its protests.
  text: |-
    بدأت الحركة عام 2013 بوسم ضد العنصرية وعنف الشرطة، وكبرت بلا قادة رسميين. وفي 2020، شارك في احتجاجاتها ما بين 15 و26 مليون أمريكي، حسب التقديرات.

#: On: cards (black-lives-matter, black-lives-matter-reach)
cases.black-lives-matter.place:
  source: United States
  text: |-
    الولايات المتحدة

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.title:
  source: Students Rewrite the Dress Code
  text: |-
    طلاب يغيّرون قواعد اللباس

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.text:
  source: Middle-school students noticed that their dress code did not treat all genders alike. They ran their own surveys and worked through their student government. The school adopted more inclusive rules.
  text: |-
    لاحظ طلاب مدرسة إعدادية أن قواعد اللباس لا تساوي بين الجميع أيًّا كان نوعهم الاجتماعي. أجروا استطلاعات بأنفسهم وتحركوا عبر مجلس الطلاب. فاعتمدت المدرسة قواعد أكثر شمولًا.

#: On: cards (dress-code, dress-code-reach)
cases.dress-code.place:
  source: San Francisco, United States
  text: |-
    سان فرانسيسكو، الولايات المتحدة

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.title:
  source: Citizens’ Assembly on Democracy
  text: |-
    جمعية مواطنين للديمقراطية

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.text:
  source: How could German democracy work better? In 2019, 160 people chosen by lottery from across the country spent two weekends on that question. They addressed their report to parliament.
  text: |-
    كيف تتحسن الديمقراطية الألمانية؟ في 2019، ناقش هذا السؤال 160 شخصًا اختيروا بالقرعة من أنحاء البلاد، خلال عطلتَي نهاية أسبوع. ثم وجّهوا تقريرهم إلى البرلمان.

#: On: cards (leipzig, leipzig-reach)
cases.leipzig.place:
  source: Leipzig, Germany
  text: |-
    لايبزيغ، ألمانيا

#: On: cards (cluj, cluj-reach)
cases.cluj.title:
  source: COM’ON Cluj
  text: |-
    هيا يا كلوج

#: On: cards (cluj, cluj-reach)
cases.cluj.text:
  source: Any three young people with an idea could ask for city money. In 2015, 248 informal teams put forward projects. The public voted online, and the city paid for the favourites.
  text: |-
    كان بإمكان أي ثلاثة من الشباب لديهم فكرة أن يطلبوا تمويلًا من البلدية. في 2015، تقدّم 248 فريقًا غير رسمي بمشاريع. صوّت الناس عبر الإنترنت، وموّلت البلدية المشاريع المفضلة.

#: On: cards (cluj, cluj-reach)
cases.cluj.place:
  source: Cluj-Napoca, Romania
  text: |-
    كلوج نابوكا، رومانيا

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.title:
  source: School Watchdog Clubs
  text: |-
    نوادي الرقابة المدرسية

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.text:
  source: Is the water clean? Is the food healthy? From 2017, more than 150 students in nine schools learned to find out for themselves, with surveys and checks on toilets, meals and exercise.
  text: |-
    هل الماء نظيف؟ هل الطعام صحي؟ منذ 2017، تعلّم أكثر من 150 طالبًا في تسع مدارس أن يتحققوا بأنفسهم، بالاستطلاعات وتفقّد دورات المياه والوجبات والنشاط البدني.

#: On: cards (el-recreo, el-recreo-reach)
cases.el-recreo.place:
  source: El Recreo, Ecuador
  text: |-
    إل ريكريو، الإكوادور

#: On: cards (gana, gana-reach)
cases.gana.title:
  source: GANA Pienso
  text: |-
    منصة GANA Pienso

#: On: cards (gana, gana-reach)
cases.gana.text:
  source: "In 2016 the regional government opened a website where people could speak their minds about its plans. The hard part was reach: only about three in ten residents were often online."
  text: |-
    في 2016، أطلقت حكومة الإقليم موقعًا يقول فيه الناس رأيهم في خططها. وكان التحدي هو الوصول إليهم: فلم يكن يستخدم الإنترنت بانتظام إلا نحو ثلاثة من كل عشرة.

#: On: cards (gana, gana-reach)
cases.gana.place:
  source: Nariño, Colombia
  text: |-
    نارينيو، كولومبيا

#: On: cards (colle, colle-reach)
cases.colle.title:
  source: If I Were Mayor
  text: |-
    لو كنت رئيس البلدية

#: On: cards (colle, colle-reach)
cases.colle.text:
  source: The town asked people aged 16 to 25 how to spend €20,000. Four weekly meetings produced five ideas, among them a weekend night bus and a culture club they would run themselves.
  text: |-
    سألت البلدية الشباب بين 16 و25 عامًا كيف تنفق 20,000 يورو. أثمرت أربعة لقاءات أسبوعية خمس أفكار، منها حافلة ليلية في نهاية الأسبوع ونادٍ ثقافي يديرونه بأنفسهم.

#: On: cards (colle, colle-reach)
cases.colle.place:
  source: Colle di Val d’Elsa, Italy
  text: |-
    كولي دي فال ديلسا، إيطاليا

#: On: cards (airport, airport-reach)
cases.airport.title:
  source: "Airport: Let’s Talk About It"
  text: |-
    لنتحدث عن المطار

#: On: cards (airport, airport-reach)
cases.airport.text:
  source: "A bigger airport for Florence, or a park of farmland? Three towns held five public meetings on it in 2016. Talking does not always settle things: the process ended in political disagreement."
  text: |-
    مطار أكبر لفلورنسا أم متنزه زراعي؟ عقدت ثلاث بلدات خمسة لقاءات عامة حول ذلك في 2016. لكن الحوار لا يحسم الأمور دائمًا: فقد انتهت العملية بخلاف سياسي.

#: On: cards (airport, airport-reach)
cases.airport.place:
  source: Tuscany, Italy
  text: |-
    توسكانا، إيطاليا

#: On: cards (world-wide-views, world-wide-views-reach)
cases.world-wide-views.title:
  source: World Wide Views
  text: |-
    آراء من حول العالم

#: On: cards (world-wide-views, world-wide-views-reach)
cases.world-wide-views.text:
  source: On one day in 2009, groups of about 100 ordinary people met around the globe to discuss the same twelve questions on global warming. Nine in ten called a climate deal urgent.
  text: |-
    في يوم واحد عام 2009، التقت حول العالم مجموعات، في كل منها نحو 100 شخص عادي، لمناقشة الأسئلة الاثني عشر نفسها عن الاحتباس الحراري. ورأى تسعة من كل عشرة أن اتفاق المناخ أمر عاجل.

#: On: cards (world-wide-views, world-wide-views-reach)
cases.world-wide-views.place:
  source: "38 countries"
  text: |-
    38 بلدًا

#: On: cards (madrid, madrid-reach)
cases.madrid.title:
  source: Decide Madrid
  text: |-
    مدريد تقرر

#: On: cards (madrid, madrid-reach)
cases.madrid.text:
  source: One website, opened in 2015, lets residents propose, debate and vote. In 2018 they could decide how to spend up to €100 million. Other cities have reused its free software.
  text: |-
    موقع واحد، أُطلق عام 2015، يتيح للسكان الاقتراح والنقاش والتصويت. وفي 2018 أمكنهم تقرير كيفية إنفاق ما يصل إلى 100 مليون يورو. واستخدمت مدن أخرى برمجياته الحرة.

#: On: cards (madrid, madrid-reach)
cases.madrid.place:
  source: Madrid, Spain
  text: |-
    مدريد، إسبانيا

#: On: cards (ireland, ireland-reach)
cases.ireland.title:
  source: Referendum on Abortion Law
  text: |-
    استفتاء على قانون الإجهاض

#: On: cards (ireland, ireland-reach)
cases.ireland.text:
  source: First a citizens’ assembly studied the question. Then came a referendum, in 2018. Two in three voters chose to change the constitution, so that parliament could make laws on abortion.
  text: |-
    درست جمعية مواطنين المسألة أولًا، ثم جاء الاستفتاء عام 2018. اختار اثنان من كل ثلاثة مصوّتين تعديل الدستور، ليتمكن البرلمان من سن قوانين بشأن الإجهاض.

#: On: cards (ireland, ireland-reach)
cases.ireland.place:
  source: Ireland
  text: |-
    أيرلندا

#: On: cards (heyford, heyford-reach)
cases.heyford.title:
  source: Renewing Heyford Reserve
  text: |-
    تجديد حديقة هيفورد

#: On: cards (heyford, heyford-reach)
cases.heyford.text:
  source: Neighbours built this park in the 1960s. When it was worn out, the council thought of selling it. Instead it asked residents, shoppers and a school what they wanted, and took up most of their ideas.
  text: |-
    أنشأ الجيران هذه الحديقة في ستينيات القرن العشرين. ولما تدهورت فكرت البلدية في بيعها. لكنها سألت السكان والمتسوقين وإحدى المدارس عما يريدون، وأخذت بمعظم أفكارهم.

#: On: cards (heyford, heyford-reach)
cases.heyford.place:
  source: Adelaide, Australia
  text: |-
    أديلايد، أستراليا

#: On: cards (bubble, bubble-reach)
cases.bubble.title:
  source: The Vancouver Bubble
  text: |-
    فقاعة فانكوفر

#: On: cards (bubble, bubble-reach)
cases.bubble.text:
  source: Designers made an inflatable room from cheap materials and set it up in public, three times, in 2018. Some 150 people came in to talk about housing prices and loneliness.
  text: |-
    صنع مصممون غرفة قابلة للنفخ من مواد رخيصة، ونصبوها في أماكن عامة ثلاث مرات عام 2018. دخلها نحو 150 شخصًا للحديث عن أسعار السكن والشعور بالوحدة.

#: On: cards (bubble, bubble-reach)
cases.bubble.place:
  source: Vancouver, Canada
  text: |-
    فانكوفر، كندا

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.title:
  source: Stories That Make a Difference
  text: |-
    قصص تُحدث فرقًا

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.text:
  source: What is the best way to talk about climate change? A university gave a day to that question in 2019. A panel spoke first. Then the guests led sessions of their own.
  text: |-
    ما أفضل طريقة للحديث عن تغير المناخ؟ خصصت جامعة يومًا لهذا السؤال عام 2019. بدأ اليوم بندوة، ثم أدار الضيوف جلساتهم بأنفسهم.

#: On: cards (climate-stories, climate-stories-reach)
cases.climate-stories.place:
  source: Vancouver, Canada
  text: |-
    فانكوفر، كندا

#: On: cards (sciencewise, sciencewise-reach)
cases.sciencewise.title:
  source: Sciencewise
  text: |-
    برنامج «ساينس وايز»

#: On: cards (sciencewise, sciencewise-reach)
cases.sciencewise.text:
  source: Who should have a voice in science? From 2004, this government programme helped to pay for public dialogues on hard choices, such as stem cells, DNA databases and engineering the climate.
  text: |-
    من يحق له إبداء الرأي في العلم؟ منذ 2004، ساهم هذا البرنامج الحكومي في تمويل حوارات عامة حول خيارات صعبة، كالخلايا الجذعية وقواعد بيانات الحمض النووي وهندسة المناخ.

#: On: cards (sciencewise, sciencewise-reach)
cases.sciencewise.place:
  source: United Kingdom
  text: |-
    المملكة المتحدة

#: On: cards (heart-to-heart, heart-to-heart-reach)
cases.heart-to-heart.title:
  source: Heart to Heart
  text: |-
    من القلب إلى القلب

#: On: cards (heart-to-heart, heart-to-heart-reach)
cases.heart-to-heart.text:
  source: They live minutes apart and rarely meet. Ten Jewish and ten Palestinian teenagers from Israel share cabins and canoes at a Canadian summer camp, and talk about identity, history and power.
  text: |-
    تفصل بين بيوتهم دقائق، وقلّما يلتقون. عشرة يافعين يهود وعشرة فلسطينيين، كلهم من إسرائيل، يتشاركون الأكواخ والقوارب في مخيم صيفي كندي، ويتحدثون عن الهوية والتاريخ وموازين القوة.

#: On: cards (heart-to-heart, heart-to-heart-reach)
cases.heart-to-heart.place:
  source: Israel and Canada
  text: |-
    إسرائيل وكندا

#: On: cards (risky-business, risky-business-reach)
cases.risky-business.title:
  source: Risky Business
  text: |-
    لعب بالنار

#: On: cards (risky-business, risky-business-reach)
cases.risky-business.text:
  source: The lesson began with a play. From 2005, audiences aged 14 to 19 watched live theatre about climate risk. Then they discussed policy, evidence and uncertainty.
  text: |-
    بدأ الدرس بمسرحية. منذ 2005، شاهد جمهور بين 14 و19 عامًا عروضًا مسرحية حية عن مخاطر المناخ. ثم ناقشوا السياسات والأدلة وعدم اليقين.

#: On: cards (risky-business, risky-business-reach)
cases.risky-business.place:
  source: United Kingdom
  text: |-
    المملكة المتحدة

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.title:
  source: The First People’s Budget
  text: |-
    أول ميزانية شعبية

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.text:
  source: From 1989, residents met every year to set the city’s investments, so that poorer districts would get more. Porto Alegre later suspended the process, but over 2,700 governments took up the idea.
  text: |-
    منذ 1989، اجتمع السكان كل عام لتحديد استثمارات المدينة، كي تنال الأحياء الأفقر نصيبًا أكبر. علّقت بورتو أليغري العملية لاحقًا، لكن أكثر من 2,700 حكومة تبنّت الفكرة.

#: On: cards (porto-alegre, porto-alegre-reach)
cases.porto-alegre.place:
  source: Porto Alegre, Brazil
  text: |-
    بورتو أليغري، البرازيل

#: On: cards (wenling, wenling-reach)
cases.wenling.title:
  source: A Township Sets Its Priorities
  text: |-
    بلدة تحدد أولوياتها

#: On: cards (wenling, wenling-reach)
cases.wenling.text:
  source: Which building projects should get the money? In 2005, Zeguo township tried an experiment. Residents discussed the options together, then gave their views in a survey.
  text: |-
    أي مشاريع البناء يستحق التمويل؟ في 2005، خاضت بلدة تسيقوه تجربة: ناقش السكان الخيارات معًا، ثم أبدوا آراءهم في استطلاع.

#: On: cards (wenling, wenling-reach)
cases.wenling.place:
  source: Wenling, China
  text: |-
    ونلينغ، الصين

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.title:
  source: The Shin-Kori Reactors
  text: |-
    مفاعلا شين كوري

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.text:
  source: Finish two nuclear reactors, or stop building them? In 2017, 471 citizens, picked at random to mirror the country, studied the choice for a month. Their advice went to the prime minister.
  text: |-
    إكمال مفاعلين نوويين أم وقف بنائهما؟ في 2017، درس المسألة طوال شهر 471 مواطنًا اختيروا عشوائيًا ليعكسوا تركيبة البلد. ورُفعت توصيتهم إلى رئيس الوزراء.

#: On: cards (shin-kori, shin-kori-reach)
cases.shin-kori.place:
  source: South Korea
  text: |-
    كوريا الجنوبية

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.title:
  source: vTaiwan and Uber
  text: |-
    منصة vTaiwan وأوبر

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.text:
  source: In 2015, over 4,000 people discussed taxi apps online, and software showed where they agreed. Taxi drivers, Uber and ministries then met on a live stream. The new rules followed those points.
  text: |-
    في 2015، ناقش أكثر من 4,000 شخص تطبيقات سيارات الأجرة عبر الإنترنت، وأظهر برنامجٌ نقاط اتفاقهم. ثم التقى سائقو الأجرة وأوبر والوزارات في بث مباشر. وبُنيت القواعد الجديدة على تلك النقاط.

#: On: cards (vtaiwan, vtaiwan-reach)
cases.vtaiwan.place:
  source: Taiwan
  text: |-
    تايوان

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.title:
  source: Jan Sunwai Hearings
  text: |-
    جلسات «جان سونواي»

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.text:
  source: From 1994, a union of farmers and workers checked the bills and wage lists of public works in front of everyone, and exposed fraud. Laws on the right to information followed.
  text: |-
    منذ 1994، دقق اتحاد للمزارعين والعمال في فواتير الأشغال العامة وكشوف أجورها أمام الجميع، وفضح الاحتيال. وتلت ذلك قوانين للحق في الحصول على المعلومات.

#: On: cards (jan-sunwai, jan-sunwai-reach)
cases.jan-sunwai.place:
  source: Rajasthan, India
  text: |-
    راجستان، الهند

#: On: cards (u-report, u-report-reach)
cases.u-report.title:
  source: U-Report
  text: |-
    يو ريبورت

#: On: cards (u-report, u-report-reach)
cases.u-report.text:
  source: Every week, young people answer a poll by free text message. By 2013, this UNICEF project had 250,000 members, aged 24 on average. Their answers went to the media and to parliament.
  text: |-
    يجيب الشباب كل أسبوع عن استطلاع برسالة نصية مجانية. وبحلول 2013، ضم مشروع اليونيسف هذا 250,000 عضو، متوسط أعمارهم 24 عامًا. ووصلت إجاباتهم إلى الإعلام والبرلمان.

#: On: cards (u-report, u-report-reach)
cases.u-report.place:
  source: Uganda
  text: |-
    أوغندا

#: On: cards (malawi, malawi-reach)
cases.malawi.title:
  source: Scoring the Clinic
  text: |-
    تقييم العيادة

#: On: cards (malawi, malawi-reach)
cases.malawi.text:
  source: Villagers rate their health service. So do its staff. Then they meet and compare. In a trial of this method, pregnant women got more home visits, and all 13 local scores improved.
  text: |-
    يقيّم أهل القرية خدمتهم الصحية، ويقيّمها العاملون فيها، ثم يلتقون ويقارنون. في اختبار لهذا الأسلوب، نالت الحوامل زيارات منزلية أكثر، وتحسنت المؤشرات المحلية كلها، وعددها 13.

#: On: cards (malawi, malawi-reach)
cases.malawi.place:
  source: Ntcheu, Malawi
  text: |-
    نتشيو، ملاوي

#: On: cards (right2water, right2water-reach)
cases.right2water.title:
  source: Right2Water
  text: |-
    الحق في الماء

#: On: cards (right2water, right2water-reach)
cases.right2water.text:
  source: Over 1.8 million people signed to say that water is a human right. It was the first European Citizens’ Initiative to succeed, and in 2020 the EU revised its drinking water law.
  text: |-
    أكد أكثر من 1.8 مليون شخص بتوقيعاتهم أن الماء حق من حقوق الإنسان. كانت أول «مبادرة مواطنين أوروبية» تنجح، وفي 2020 عدّل الاتحاد الأوروبي قانون مياه الشرب.

#: On: cards (right2water, right2water-reach)
cases.right2water.place:
  source: European Union
  text: |-
    الاتحاد الأوروبي

#: On: cards (social-media)
methods.social-media.title:
  source: Social Media
  text: |-
    وسائل التواصل الاجتماعي

#: On: cards (social-media)
methods.social-media.text:
  source: People use it to share news and to organise protests, as in the Arab Spring. But online too, the same few voices often get most of the attention.
  text: |-
    يستخدمها الناس لتبادل الأخبار وتنظيم الاحتجاجات، كما في الربيع العربي. لكن حتى على الإنترنت، كثيرًا ما تحظى الأصوات القليلة نفسها بمعظم الاهتمام.

#: On: cards (protest)
methods.protest.title:
  source: Protest
  text: |-
    الاحتجاج

#: On: cards (protest)
methods.protest.text:
  source: It can be one person speaking out, or a crowd that fills the streets. Both try to move opinion or policy. Kept up peacefully over time, protest becomes civil resistance.
  text: |-
    قد يكون شخصًا يرفع صوته، أو حشدًا يملأ الشوارع. كلاهما يسعى إلى تغيير الرأي العام أو السياسات. وإذا استمر الاحتجاج سلميًا صار مقاومة مدنية.

#: On: cards (participatory-budgeting)
methods.participatory-budgeting.title:
  source: Participatory Budgeting
  text: |-
    الميزانية التشاركية

#: On: cards (participatory-budgeting)
methods.participatory-budgeting.text:
  source: It is public money, so let the public help to spend it. Residents work through the budget year with councillors and officials. Poorer, less-heard groups are meant to have a seat.
  text: |-
    المال العام مال الناس، فليشاركوا في إنفاقه. يعمل السكان طوال السنة المالية مع أعضاء المجلس البلدي والمسؤولين. ويُفترض أن يكون بينهم مكان للفئات الأفقر التي قلّما يُسمع صوتها.

#: On: cards (town-hall)
methods.town-hall.title:
  source: Town Hall Meeting
  text: |-
    اللقاء البلدي المفتوح

#: On: cards (town-hall)
methods.town-hall.text:
  source: Officials stand up, residents ask the questions, and a moderator keeps order. The custom goes back centuries in New England and Latin America. Today the audience seldom gets to decide.
  text: |-
    يقف المسؤولون، ويسأل السكان، ويحفظ مدير الجلسة النظام. تعود هذه العادة إلى قرون مضت في نيو إنغلاند وأمريكا اللاتينية. واليوم قلّما يكون القرار للحضور.

#: On: cards (asset-based)
methods.asset-based.title:
  source: Asset-Based Development
  text: |-
    التنمية بالموارد المحلية

#: On: cards (asset-based)
methods.asset-based.text:
  source: Do not start with what a neighbourhood lacks. Start with what it has. Collect stories, map the skills, clubs and institutions already there, then bring them together to act.
  text: |-
    لا تبدأ بما ينقص الحي، بل بما يملكه. اجمع القصص، وارسم خريطة لما فيه من مهارات ونوادٍ ومؤسسات، ثم اجمع بينها لتعمل معًا.

#: On: cards (wisdom-council)
methods.wisdom-council.title:
  source: Wisdom Council
  text: |-
    مجلس الحكمة

#: On: cards (wisdom-council)
methods.wisdom-council.text:
  source: Twelve citizens, chosen by lottery, get two days and no agenda. With a facilitator, they choose their own topic and look for their own solutions. Vorarlberg in Austria has adapted the method.
  text: |-
    اثنا عشر مواطنًا يُختارون بالقرعة، ويجتمعون يومين بلا جدول أعمال. بمساعدة ميسّر، يختارون موضوعهم ويبحثون عن حلولهم. وقد طوّعت ولاية فورارلبرغ النمساوية هذا الأسلوب.

#: On: cards (citizens-assembly)
methods.citizens-assembly.title:
  source: Citizens’ Assembly
  text: |-
    جمعية المواطنين

#: On: cards (citizens-assembly)
methods.citizens-assembly.text:
  source: A lottery picks a group that looks like the whole population. Its members learn, listen, weigh the arguments and make recommendations. British Columbia held the first one, in 2004.
  text: |-
    تُختار بالقرعة مجموعة تعكس تركيبة السكان. يتعلم أعضاؤها ويستمعون ويوازنون بين الحجج، ثم يقدمون توصيات. عُقدت أول جمعية عام 2004 في مقاطعة كولومبيا البريطانية بكندا.

#: On: cards (focus-group)
methods.focus-group.title:
  source: Focus Group
  text: |-
    مجموعة النقاش المركّز

#: On: cards (focus-group)
methods.focus-group.text:
  source: A moderator asks 8 to 15 people what they think of a product or a policy, and why. You learn a lot about those few, but they cannot speak for everyone.
  text: |-
    يسأل مدير الجلسة من 8 إلى 15 شخصًا عن رأيهم في منتج أو سياسة، وعن السبب. ستعرف الكثير عن هؤلاء القلائل، لكنهم لا يتحدثون باسم الجميع.

#: On: cards (referendum)
methods.referendum.title:
  source: Referendum
  text: |-
    الاستفتاء

#: On: cards (referendum)
methods.referendum.text:
  source: This time the ballot paper holds a question, not candidates. Often the only answers are yes and no. In some countries the result is binding; in others it is advice.
  text: |-
    هذه المرة تحمل ورقة الاقتراع سؤالًا، لا أسماء مرشحين. وكثيرًا ما يقتصر الجواب على «نعم» أو «لا». النتيجة ملزمة في بعض البلدان، واستشارية في غيرها.

#: On: cards (citizens-initiative)
methods.citizens-initiative.title:
  source: European Citizens’ Initiative
  text: |-
    مبادرة المواطنين الأوروبية

#: On: cards (citizens-initiative)
methods.citizens-initiative.text:
  source: Gather a million signatures in twelve months, with enough from seven EU countries, and you can ask the European Commission for a law. It does not have to say yes.
  text: |-
    اجمع مليون توقيع في اثني عشر شهرًا، منها عدد كافٍ من سبع دول في الاتحاد الأوروبي، فيحق لك أن تطلب قانونًا من المفوضية الأوروبية. لكنها غير ملزمة بالموافقة.

#: On: cards (social-audit)
methods.social-audit.title:
  source: Social Audit
  text: |-
    التدقيق الاجتماعي

#: On: cards (social-audit)
methods.social-audit.text:
  source: Did the programme deliver what it promised? Citizens gather the evidence from homes and offices. Then they bring their findings back to the community and plan what to do.
  text: |-
    هل حقق البرنامج ما وعد به؟ يجمع المواطنون الأدلة من البيوت والمكاتب. ثم يعرضون ما وجدوه على مجتمعهم، ويخططون لما سيفعلون.

#: On: cards (scorecards)
methods.scorecards.title:
  source: Community Scorecards
  text: |-
    بطاقات التقييم المجتمعي

#: On: cards (scorecards)
methods.scorecards.text:
  source: The people who use a school, a clinic or a toilet block give it marks, first in small groups. Next they go through the marks face to face with those who run it.
  text: |-
    يمنح الناس درجات لما يستخدمونه من مدرسة أو عيادة أو دورات مياه، في مجموعات صغيرة أولًا. ثم يناقشون الدرجات وجهًا لوجه مع من يديرون المكان.

#: On: cards (civic-education)
methods.civic-education.title:
  source: Civic Education
  text: |-
    التربية المدنية

#: On: cards (civic-education)
methods.civic-education.text:
  source: Nobody is born knowing how to govern. We learn it all our lives, at school, at work and in our street. It is always worth asking who wrote the lessons.
  text: |-
    لا أحد يولد وهو يعرف كيف يحكم. نتعلم ذلك طوال حياتنا، في المدرسة والعمل والشارع. ومن المفيد دائمًا أن نسأل: من كتب الدروس؟

#: On: cards (gamification)
methods.gamification.title:
  source: Gamification
  text: |-
    التلعيب

#: On: cards (gamification)
methods.gamification.text:
  source: Borrow the tools of games for serious things, and people learn by doing. First explain the rules, then play, then talk about what happened. You are trying it right now.
  text: |-
    استخدم أدوات الألعاب في أمور جادة، فيتعلم الناس بالممارسة. اشرح القواعد أولًا، ثم العبوا، ثم تحدثوا عما جرى. أنت تجرب هذا الآن.

#: On: cards (world-cafe)
methods.world-cafe.title:
  source: The World Café
  text: |-
    المقهى العالمي

#: On: cards (world-cafe)
methods.world-cafe.text:
  source: Four or five people talk at each table. After twenty minutes or so, all move on, except the host, who tells the next guests the best ideas so far.
  text: |-
    يتحاور أربعة أشخاص أو خمسة حول كل طاولة. وبعد نحو عشرين دقيقة ينتقل الجميع إلا المضيف، فيروي للضيوف الجدد أفضل ما طُرح من أفكار.

#: On: cards (conversation-cafe)
methods.conversation-cafe.title:
  source: Conversation Café
  text: |-
    مقهى الحوار

#: On: cards (conversation-cafe)
methods.conversation-cafe.text:
  source: "Up to ten people pass an object around. Whoever holds it may speak, or stay silent. Nobody is there to win: the aim is to understand. It started in Seattle in 2001."
  text: |-
    يمرّر عشرة أشخاص على الأكثر شيئًا من يد إلى يد. ولمن يمسكه أن يتكلم أو يصمت. الهدف هو الفهم، لا الفوز. بدأت الفكرة في سياتل عام 2001.

#: On: cards (participatory-arts)
methods.participatory-arts.title:
  source: Participatory Arts
  text: |-
    الفنون التشاركية

#: On: cards (participatory-arts)
methods.participatory-arts.text:
  source: The audience helps to make the artwork, and starts talking along the way. In the Inside Out project, for example, people put portraits of themselves up in the street.
  text: |-
    يشارك الجمهور في صنع العمل الفني، فينشأ الحوار في أثناء ذلك. في مشروع «إنسايد آوت» مثلًا، يعلّق الناس صور وجوههم في الشارع.

#: On: cards (photovoice)
methods.photovoice.title:
  source: Photovoice
  text: |-
    صوت الصورة

#: On: cards (photovoice)
methods.photovoice.text:
  source: People with little power photograph their own lives, then invite decision-makers to the exhibition. Rural women in Yunnan, China, were the first to take up the cameras, in 1992.
  text: |-
    يصوّر أناس قليلو النفوذ حياتهم، ثم يدعون صناع القرار إلى معرض صورهم. وكانت ريفيات من مقاطعة يونّان الصينية أول من حمل الكاميرات، عام 1992.

#: On: cards (deliberative-polling)
methods.deliberative-polling.title:
  source: Deliberative Polling
  text: |-
    الاستطلاع التداولي

#: On: cards (deliberative-polling)
methods.deliberative-polling.text:
  source: What would the public think if it had time to think? Survey a random sample, give them balanced facts and a chance to discuss, then survey them again. See what moved.
  text: |-
    ماذا سيكون رأي الناس لو أتيح لهم وقت للتفكير؟ استطلع آراء عينة عشوائية، وامنحهم معلومات متوازنة وفرصة للنقاش، ثم أعد الاستطلاع. وانظر ما الذي تغير.

#: On: cards (forum-theatre)
methods.forum-theatre.title:
  source: Forum Theatre
  text: |-
    مسرح المنتدى

#: On: cards (forum-theatre)
methods.forum-theatre.text:
  source: Actors show a local problem and leave it unsolved. Anyone watching may stop the play, step on stage and try another way. Augusto Boal’s method has reached over 70 countries.
  text: |-
    يعرض الممثلون مشكلة محلية ويتركونها بلا حل. ولأي مشاهد أن يوقف العرض ويصعد إلى الخشبة ويجرب طريقة أخرى. وصل أسلوب أوغستو بوال إلى أكثر من 70 بلدًا.

#: On: cards (press-conference)
press.press-conference.title:
  source: Press Conference
  text: |-
    المؤتمر الصحفي

#: On: cards (press-conference)
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
press.press-conference.text:
  source: Before the last scoring, present your organisation and its cards in {press_minutes, plural, one {# minute} other {# minutes}}. The table awards this card to the best speaker. Use it as one more yellow, blue or purple icon, or as **{joker_points}** orange points.
  text: |-
    قبل آخر حساب للنقاط، قدّم منظمتك وبطاقاتها في {press_minutes, plural, zero {# دقيقة} one {دقيقة واحدة} two {دقيقتين} few {# دقائق} many {# دقيقة} other {# دقيقة}}. يمنح اللاعبون هذه البطاقة لأفضل متحدث. استخدمها رمزًا إضافيًا أصفر أو أزرق أو بنفسجيًا، أو أضف بها **{joker_points, plural, zero {# نقطة} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}** إلى البرتقالي.

#: On: rulebook, printing guide
game.components.organisation-boards.title:
  source: Organisation boards
  text: |-
    لوحات المنظمات

#: On: rulebook
game.components.organisation-boards.note:
  source: Hashtags on one side, a special ability on the other.
  text: |-
    الوسوم على وجه، وقدرة خاصة على الوجه الآخر.

#: On: organisation-boards (next-voice), rulebook
organisations.next-voice.title:
  source: Next Voice
  text: |-
    الصوت القادم

#: On: organisation-boards (next-voice)
organisations.next-voice.text:
  source: Young campaigners who turn a group chat into a movement. No decision about us without us!
  text: |-
    ناشطون شباب يحوّلون مجموعة دردشة إلى حركة. لا قرار يخصنا من دوننا!

#: On: organisation-boards (next-voice)
organisations.next-voice.ability_title:
  source: Going viral
  text: |-
    انتشار كالبرق

#: On: organisation-boards (next-voice), rulebook
organisations.next-voice.ability:
  source: Your largest group of **identical** yellow icons counts as **{ability_jokers}** larger. This does not help your different icons.
  text: |-
    أضف **{ability_jokers, plural, zero {# رمز} one {رمزًا واحدًا} two {رمزين} few {# رموز} many {# رمزًا} other {# رمز}}** إلى أكبر مجموعة لديك من الرموز الصفراء **المتطابقة**. لا يفيدك هذا في الرموز المختلفة.

#: On: organisation-boards (clear-air), rulebook
organisations.clear-air.title:
  source: Clear Air Circle
  text: |-
    حلقة الهواء النقي

#: On: organisation-boards (clear-air)
organisations.clear-air.text:
  source: Nurses, gardeners and parents who get people talking about what we breathe, drink and eat.
  text: |-
    ممرضون وبستانيون وآباء وأمهات يشجعون الناس على الحديث عما نتنفس ونشرب ونأكل.

#: On: organisation-boards (clear-air)
organisations.clear-air.ability_title:
  source: Many roots
  text: |-
    جذور كثيرة

#: On: organisation-boards (clear-air), rulebook
organisations.clear-air.ability:
  source: You have [talk] and [graduate-cap], for your **different** icons only. Each type still counts once.
  text: |-
    لديك [talk] و[graduate-cap]، في حساب الرموز **المختلفة** فقط. ويظل كل نوع يُحسب مرة واحدة.

#: On: organisation-boards (open-ledger), rulebook
organisations.open-ledger.title:
  source: Open Ledger
  text: |-
    الدفتر المفتوح

#: On: organisation-boards (open-ledger)
organisations.open-ledger.text:
  source: Careful volunteers who read public accounts, line by line, and tell their town where the money went.
  text: |-
    متطوعون دقيقون يقرؤون الحسابات العامة سطرًا سطرًا، ويخبرون بلدتهم أين ذهب المال.

#: On: organisation-boards (open-ledger)
organisations.open-ledger.ability_title:
  source: A trusted name
  text: |-
    اسم موثوق

#: On: organisation-boards (open-ledger), rulebook
organisations.open-ledger.ability:
  source: Score **{ability_points}** extra points in every round. Write them in the orange row.
  text: |-
    أضف **{ability_points, plural, zero {# نقطة} one {نقطة واحدة} two {نقطتين} few {# نقاط} many {# نقطة} other {# نقطة}}** إلى رصيدك في كل جولة. سجّل ذلك في الصف البرتقالي.

#: On: organisation-boards (beehive-lab), rulebook
organisations.beehive-lab.title:
  source: Beehive Lab
  text: |-
    مختبر خلية النحل

#: On: organisation-boards (beehive-lab)
organisations.beehive-lab.text:
  source: Coders and scientists who build online spaces where thousands can think about the planet together.
  text: |-
    مبرمجون وعلماء يبنون مساحات على الإنترنت يفكر فيها الآلاف معًا في شؤون الكوكب.

#: On: organisation-boards (beehive-lab)
organisations.beehive-lab.ability_title:
  source: A wide network
  text: |-
    شبكة واسعة

#: On: organisation-boards (beehive-lab), rulebook
organisations.beehive-lab.ability:
  source: Add **{ability_regional}** to your total of [regional] icons, even if you have no purple cards.
  text: |-
    أضف **{ability_regional}** إلى مجموع رموز [regional] لديك، حتى لو لم تكن لديك بطاقات بنفسجية.

#: On: organisation-boards (fair-start), rulebook
organisations.fair-start.title:
  source: Fair Start
  text: |-
    بداية عادلة

#: On: organisation-boards (fair-start)
organisations.fair-start.text:
  source: Teachers and lawyers who help children to learn their rights, and to claim a healthy childhood.
  text: |-
    معلمون ومحامون يساعدون الأطفال على معرفة حقوقهم والمطالبة بطفولة صحية.

#: On: organisation-boards (fair-start)
organisations.fair-start.ability_title:
  source: Born teachers
  text: |-
    معلمون بالفطرة

#: On: organisation-boards (fair-start), rulebook
organisations.fair-start.ability:
  source: You have one [graduate-cap] icon. It counts for **both** yellow scores, identical and different.
  text: |-
    لديك رمز [graduate-cap] واحد. يدخل في **كلا** حسابَي الأصفر: الرموز المتطابقة والمختلفة.

#: On: organisation-boards (our-corner), rulebook
organisations.our-corner.title:
  source: Our Corner
  text: |-
    حارتنا

#: On: organisation-boards (our-corner)
organisations.our-corner.text:
  source: Neighbours of all ages who knock on every door, so that local money follows local ideas.
  text: |-
    جيران من كل الأعمار يطرقون كل باب، كي يذهب مال الحي إلى أفكار أهله.

#: On: organisation-boards (our-corner)
organisations.our-corner.ability_title:
  source: Home ground
  text: |-
    أهل الدار

#: On: organisation-boards (our-corner), rulebook
organisations.our-corner.ability:
  source: Add **{ability_local}** to your total of [local] icons, even if you have no blue cards.
  text: |-
    أضف **{ability_local}** إلى مجموع رموز [local] لديك، حتى لو لم تكن لديك بطاقات زرقاء.

#: On: score-sheet, rulebook, printing guide
game.components.score-sheet.title:
  source: Score sheet
  text: |-
    ورقة النقاط

#: On: rulebook
game.components.score-sheet.note:
  source: Print a new one for each game.
  text: |-
    اطبع ورقة جديدة كلما لعبتم.

#: On: set-overview, rulebook, printing guide
game.components.set-overview.title:
  source: Set overview
  text: |-
    ملخص المجموعات

#: On: rulebook
game.components.set-overview.note:
  source: How every colour scores. Keep it where all can see it.
  text: |-
    يشرح حساب نقاط كل لون. ضعه حيث يراه الجميع.

#: On: cards (30 pieces), set-overview, rulebook
sets.yellow.title:
  source: Yellow
  text: |-
    أصفر

#: On: set-overview, rulebook
sets.yellow.text:
  source: "Look at the top left icon of each yellow card. You get two scores: one for your largest group of **identical** icons, and one for how many **different** icons you have."
  text: |-
    انظر إلى الرمز في أعلى يمين كل بطاقة صفراء. تنال نقاطًا مرتين: عن أكبر مجموعة لديك من الرموز **المتطابقة**، وعن عدد رموزك **المختلفة**.

#: On: set-overview, rulebook
sets.yellow.heading:
  source: Types of method
  text: |-
    أنواع الأساليب

#: On: cards (20 pieces), set-overview, rulebook
sets.orange.title:
  source: Orange
  text: |-
    برتقالي

#: On: set-overview, rulebook
sets.orange.text:
  source: Add up the points on your orange cards.
  text: |-
    اجمع النقاط المكتوبة على بطاقاتك البرتقالية.

#: On: set-overview, rulebook
sets.orange.heading:
  source: Methods
  text: |-
    الأساليب

#: On: cards (13 pieces), set-overview, rulebook
sets.blue.title:
  source: Blue
  text: |-
    أزرق

#: On: set-overview, rulebook
sets.blue.text:
  source: Count your [local] icons. Compare with your left neighbour, then with your right. A tie scores nothing.
  text: |-
    عُدّ رموز [local] لديك. قارنها بما لدى جارك الأيسر، ثم الأيمن. لا نقاط عند التعادل.

#: On: set-overview, rulebook
sets.blue.heading:
  source: Local reach
  text: |-
    النطاق المحلي

#: On: cards (17 pieces), set-overview, rulebook
sets.purple.title:
  source: Purple
  text: |-
    بنفسجي

#: On: set-overview, rulebook
sets.purple.text:
  source: Count your [regional] icons. Who has the most? If two players tie for first, both are first and the next is third. No icons, no points.
  text: |-
    عُدّ رموز [regional] لديك. من يملك الأكثر؟ إذا تعادل لاعبان في الصدارة فكلاهما الأول، ومن يليهما الثالث. لا نقاط لمن لا رموز له.

#: On: set-overview, rulebook
sets.purple.heading:
  source: Wider reach
  text: |-
    النطاق الأوسع

#: On: cards (press-conference), set-overview, rulebook
sets.green.title:
  source: Green
  text: |-
    أخضر

#: On: set-overview, rulebook
sets.green.text:
  source: "A joker for the last round: one more yellow, blue or purple icon, or **{joker_points}** orange points."
  text: |-
    جوكر للجولة الأخيرة: رمز إضافي أصفر أو أزرق أو بنفسجي، أو **{joker_points, plural, zero {# نقطة} one {نقطة واحدة} two {نقطتان} few {# نقاط} many {# نقطة} other {# نقطة}}** في البرتقالي.

#: On: cards (press-conference), set-overview, rulebook
sets.green.heading:
  source: Press conference
  text: |-
    المؤتمر الصحفي

#: On: cards (5 pieces), set-overview, rulebook
types.deliberation.title:
  source: Deliberation
  text: |-
    النقاش التداولي

#: On: rulebook
types.deliberation.text:
  source: People weigh the arguments together before they judge.
  text: |-
    يوازن الناس معًا بين الحجج قبل أن يحكموا.

#: On: cards (dress-code, el-recreo, heart-to-heart), set-overview, rulebook
types.education.title:
  source: Learning by doing
  text: |-
    التعلم بالممارسة

#: On: rulebook
types.education.text:
  source: People practise taking part, often at school.
  text: |-
    يتدرب الناس على المشاركة، غالبًا في المدرسة.

#: On: cards (somaliland, ireland, right2water), set-overview, rulebook
types.direct.title:
  source: Direct democracy
  text: |-
    الديمقراطية المباشرة

#: On: rulebook
types.direct.text:
  source: People vote or sign on the issue itself.
  text: |-
    يصوّت الناس أو يوقّعون على القضية نفسها.

#: On: cards (sciencewise, jan-sunwai, malawi), set-overview, rulebook
types.oversight.title:
  source: Oversight
  text: |-
    الرقابة

#: On: rulebook
types.oversight.text:
  source: People check the work of those in power.
  text: |-
    يراقب الناس عمل أصحاب السلطة.

#: On: cards (5 pieces), set-overview, rulebook
types.organising.title:
  source: Community organising
  text: |-
    التنظيم المجتمعي

#: On: rulebook
types.organising.text:
  source: People join forces for a shared goal.
  text: |-
    يوحّد الناس جهودهم لهدف مشترك.

#: On: cards (4 pieces), set-overview, rulebook
types.conversation.title:
  source: Informal conversation
  text: |-
    الحديث غير الرسمي

#: On: rulebook
types.conversation.text:
  source: People meet to talk, with few rules.
  text: |-
    يلتقي الناس ليتحدثوا، بقواعد قليلة.

#: On: cards (bubble, risky-business), set-overview, rulebook
types.arts.title:
  source: Participatory arts
  text: |-
    الفنون التشاركية

#: On: rulebook
types.arts.text:
  source: Making art together starts the discussion.
  text: |-
    صنع الفن معًا يفتح باب النقاش.

#: On: cards (5 pieces), set-overview, rulebook
types.budgeting.title:
  source: Public budgeting
  text: |-
    وضع الميزانية العامة

#: On: rulebook
types.budgeting.text:
  source: People decide how public money is spent.
  text: |-
    يقرر الناس كيف يُنفق المال العام.

#: On: cards (18 pieces), organisation-boards (next-voice, fair-start, our-corner)
hashtags.youth.title:
  source: youth
  text: |-
    شباب

#: On: cards (13 pieces), organisation-boards (clear-air, beehive-lab)
hashtags.environment.title:
  source: environment
  text: |-
    بيئة

#: On: cards (20 pieces), organisation-boards (next-voice, fair-start)
hashtags.rights.title:
  source: rights
  text: |-
    حقوق

#: On: cards (15 pieces), organisation-boards (next-voice, beehive-lab)
hashtags.digital.title:
  source: digital
  text: |-
    رقمي

#: On: cards (13 pieces), organisation-boards (open-ledger, our-corner)
hashtags.budget.title:
  source: budget
  text: |-
    ميزانية

#: On: cards (22 pieces), organisation-boards (open-ledger, our-corner)
hashtags.community.title:
  source: community
  text: |-
    مجتمع

#: On: cards (15 pieces), organisation-boards (clear-air, fair-start)
hashtags.health.title:
  source: health
  text: |-
    صحة

#: On: cards (18 pieces), organisation-boards (open-ledger)
hashtags.accountability.title:
  source: accountability
  text: |-
    مساءلة

#: On: cards (26 pieces), organisation-boards (clear-air, beehive-lab)
hashtags.dialogue.title:
  source: dialogue
  text: |-
    حوار

#: On: cards (5 pieces)
reaches.site.title:
  source: One place
  text: |-
    مكان واحد

#: On: cards (4 pieces)
reaches.town.title:
  source: A town or district
  text: |-
    بلدة أو حي

#: On: cards (4 pieces)
reaches.city.title:
  source: A whole city
  text: |-
    مدينة بأكملها

#: On: cards (4 pieces)
reaches.region.title:
  source: A region
  text: |-
    إقليم

#: On: cards (9 pieces)
reaches.country.title:
  source: A whole society
  text: |-
    مجتمع بأكمله

#: On: cards (pink-tax-reach, heart-to-heart-reach)
reaches.abroad.title:
  source: Across a border
  text: |-
    عبر الحدود

#: On: cards (world-wide-views-reach, right2water-reach)
reaches.world.title:
  source: Many countries
  text: |-
    بلدان كثيرة

#: On: cards (20 pieces)
labels.method:
  source: Method
  text: |-
    أسلوب

#: On: cards (60 pieces)
labels.pair_tag:
  source: pair +{pair}
  text: |-
    زوج ‎+{pair}

#: On: cards (20 pieces)
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
labels.points_n:
  source: "{n, plural, one {# point} other {# points}}"
  text: |-
    {n, plural, zero {# نقطة} one {نقطة واحدة} two {نقطتان} few {# نقاط} many {# نقطة} other {# نقطة}}

#: On: cards (press-conference)
labels.joker:
  source: Joker
  text: |-
    جوكر

#: On: organisation-boards (6 pieces)
labels.your_hashtags:
  source: Your hashtags
  text: |-
    وسومك

#: On: organisation-boards (6 pieces)
labels.hashtag_rule:
  source: Look for these on the cards. Before scoring, count them in your display.
  text: |-
    ابحث عنها على البطاقات. وقبل حساب النقاط، عُدّها في معرضك.

#: On: organisation-boards (6 pieces)
labels.your_ability:
  source: Your special ability
  text: |-
    قدرتك الخاصة

#: On: organisation-boards (6 pieces)
labels.each_round:
  source: Each of the {rounds} rounds
  text: |-
    {rounds, plural, =3 {في كل جولة من الجولات الثلاث} zero {في كل جولة} one {خطوات الجولة} two {في كل من الجولتين} few {في كل جولة من # جولات} many {في كل جولة من # جولة} other {في كل جولة من # جولة}}

#: On: organisation-boards (6 pieces), rulebook
#: Deal, Draft, Hashtags, Press conference and Score name the steps of a round.
labels.deal:
  source: Deal
  text: |-
    التوزيع

#: On: organisation-boards (6 pieces), rulebook
labels.deal_text:
  source: Everyone gets a new hand.
  text: |-
    يأخذ كل لاعب بطاقات جديدة.

#: On: organisation-boards (6 pieces), rulebook
labels.draft:
  source: Draft
  text: |-
    الانتقاء

#: On: organisation-boards (6 pieces), rulebook
labels.draft_text:
  source: Choose a card, pass the rest, reveal. Repeat, and discard the last card.
  text: |-
    اختر بطاقة، مرّر الباقي، اكشف. كرر، واستبعد البطاقة الأخيرة.

#: On: organisation-boards (6 pieces), rulebook
labels.hashtag_check:
  source: Hashtags
  text: |-
    الوسوم

#: On: organisation-boards (6 pieces), rulebook
labels.hashtag_check_text:
  source: The player with the fewest matches discards a card.
  text: |-
    من جمع أقل عدد من وسومه يستبعد بطاقة.

#: On: organisation-boards (6 pieces), rulebook
labels.press:
  source: Press conference
  text: |-
    المؤتمر الصحفي

#: On: organisation-boards (6 pieces), rulebook
labels.press_text:
  source: In the last round only.
  text: |-
    في الجولة الأخيرة فقط.

#: On: organisation-boards (6 pieces), rulebook
labels.score:
  source: Score
  text: |-
    حساب النقاط

#: On: organisation-boards (6 pieces), rulebook
labels.score_text:
  source: Score your whole display, and keep it.
  text: |-
    احسب نقاط معرضك كله، واحتفظ به.

#: On: organisation-boards (6 pieces), rulebook
labels.pass_left:
  source: "Round {n}: pass left"
  text: |-
    الجولة {n}: مرّر يسارًا

#: On: organisation-boards (6 pieces), rulebook
labels.pass_right:
  source: "Round {n}: pass right"
  text: |-
    الجولة {n}: مرّر يمينًا

#: On: organisation-boards (6 pieces)
labels.card_space:
  source: Your chosen card
  text: |-
    بطاقتك المختارة

#: On: organisation-boards (6 pieces)
labels.card_space_note:
  source: Face down, until everyone has chosen
  text: |-
    مقلوبة، حتى يختار الجميع

#: On: organisation-boards (6 pieces), rulebook
labels.players:
  source: Players
  text: |-
    اللاعبون

#: On: organisation-boards (6 pieces), rulebook
labels.cards_each:
  source: Cards each
  text: |-
    بطاقات اليد

#: On: score-sheet
labels.name:
  source: Name
  text: |-
    الاسم

#: On: score-sheet, set-overview, rulebook
labels.round:
  source: Round
  text: |-
    الجولة

#: On: set-overview, rulebook
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
labels.cards_n:
  source: "{n, plural, one {# card} other {# cards}}"
  text: |-
    {n, plural, zero {# بطاقة} one {بطاقة واحدة} two {بطاقتان} few {# بطاقات} many {# بطاقة} other {# بطاقة}}

#: On: score-sheet
#: {wins} is a list such as 5 / 10 / 15. {loss} has its minus sign already.
labels.neighbour_hint:
  source: "More: {wins}. Fewer: {loss}."
  text: |-
    أكثر: {wins}. أقل: {loss}.

#: On: score-sheet, set-overview, rulebook
labels.identical:
  source: Identical icons
  text: |-
    الرموز المتطابقة

#: On: score-sheet, set-overview, rulebook
labels.different:
  source: Different icons
  text: |-
    الرموز المختلفة

#: On: score-sheet
labels.method_points:
  source: Method points
  text: |-
    نقاط الأساليب

#: On: score-sheet
labels.left_neighbour:
  source: Left neighbour
  text: |-
    الجار الأيسر

#: On: score-sheet
labels.right_neighbour:
  source: Right neighbour
  text: |-
    الجار الأيمن

#: On: score-sheet
labels.regional_rank:
  source: Wider reach
  text: |-
    النطاق الأوسع

#: On: score-sheet, set-overview, rulebook
labels.pairs:
  source: Case pairs
  text: |-
    أزواج التجارب

#: On: score-sheet
labels.subtotal:
  source: Round total
  text: |-
    مجموع الجولة

#: On: score-sheet
labels.total:
  source: Game total
  text: |-
    المجموع النهائي

#: On: set-overview, rulebook
labels.points:
  source: Points
  text: |-
    النقاط

#: On: set-overview, rulebook
labels.or_more:
  source: "{n}+"
  text: |-
    {n} فأكثر

#: On: set-overview, rulebook
labels.more_icons:
  source: You have more
  text: |-
    لديك أكثر

#: On: set-overview, rulebook
labels.fewer_icons:
  source: You have fewer
  text: |-
    لديك أقل

#: On: set-overview, rulebook
#: first, second or third place.
labels.place:
  source: Place
  text: |-
    المركز

#: On: set-overview, rulebook
labels.pairs_text:
  source: Two cards with the same icon at the top right are a pair. Each pair scores **{pair}**.
  text: |-
    كل بطاقتين تحملان الرمز نفسه في أعلى اليسار تشكّلان زوجًا. لكل زوج **{pair, plural, zero {# نقطة} one {نقطة واحدة} two {نقطتان} few {# نقاط} many {# نقطة} other {# نقطة}}**.

#: On: set-overview, rulebook
labels.hashtags:
  source: Hashtags
  text: |-
    الوسوم

#: On: set-overview, rulebook
labels.hashtags_text:
  source: Before scoring, count your organisation’s hashtags in your display. The player with the fewest discards a card. Tied players all discard, unless everyone ties.
  text: |-
    قبل حساب النقاط، عُدّ وسوم منظمتك في معرضك. صاحب أقل عدد يستبعد بطاقة. وعند التعادل يستبعد كل متعادل بطاقة، إلا إذا تعادل الجميع.

#: On: score-sheet, set-overview
labels.overview_note:
  source: Score all the cards in your display, in every round.
  text: |-
    في كل جولة، احسب نقاط كل بطاقات معرضك.

#: On: rulebook
labels.set_icon:
  source: Set icon
  text: |-
    رمز المجموعة

#: On: rulebook
labels.set_icon_note:
  source: What you collect. The colour says how it scores.
  text: |-
    هذا ما تجمعه. واللون يحدد كيف تُحسب نقاطه.

#: On: rulebook
labels.case_icon:
  source: Case icon
  text: |-
    رمز التجربة

#: On: rulebook
labels.case_icon_note:
  source: Exactly one other card has it. Together they are a pair, worth {pair} points.
  text: |-
    تحمله بطاقة أخرى واحدة فقط. وهما معًا زوج قيمته {pair, plural, zero {# نقطة} one {نقطة واحدة} two {نقطتان} few {# نقاط} many {# نقطة} other {# نقطة}}.

#: On: rulebook
labels.story:
  source: The story
  text: |-
    القصة

#: On: rulebook
labels.story_note:
  source: A real case. You will need it for the press conference.
  text: |-
    تجربة حقيقية. ستحتاج إليها في المؤتمر الصحفي.

#: On: rulebook
labels.card_hashtags:
  source: Two hashtags
  text: |-
    وسمان

#: On: rulebook
labels.card_hashtags_note:
  source: Do they match your organisation?
  text: |-
    هل يطابقان وسوم منظمتك؟

#: On: rulebook
labels.draw_pile:
  source: Draw pile
  text: |-
    كومة السحب

#: On: rulebook
labels.discard_pile:
  source: Discard pile
  text: |-
    كومة الاستبعاد

#: On: rulebook
labels.set_aside:
  source: Set aside
  text: |-
    توضع جانبًا

#: On: rulebook
labels.display:
  source: Display
  text: |-
    المعرض

#: On: rulebook
labels.choose:
  source: Choose
  text: |-
    اختر

#: On: rulebook
labels.choose_note:
  source: Lay one card face down on your board.
  text: |-
    ضع بطاقة واحدة مقلوبة على لوحتك.

#: On: rulebook
labels.pass:
  source: Pass
  text: |-
    مرّر

#: On: rulebook
labels.pass_note:
  source: Put the rest, face down, next to your neighbour.
  text: |-
    ضع الباقي مقلوبًا بجانب جارك.

#: On: rulebook
labels.reveal:
  source: Reveal
  text: |-
    اكشف

#: On: rulebook
labels.reveal_note:
  source: Move your card to your display, face up.
  text: |-
    انقل بطاقتك إلى معرضك مكشوفة.

#: On: rulebook
labels.pick_up:
  source: Pick up
  text: |-
    استلم

#: On: rulebook
labels.pick_up_note:
  source: Take the cards you were passed.
  text: |-
    خذ البطاقات التي مُرّرت إليك.

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    فكرة اللعبة

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.idea.text:
  source: |-
    Democracy is more than an election every few years. People audit clinics, rewrite school rules, stage plays and
    decide how public money is spent. In this game you lead an organisation that makes such things happen.

    Over {rounds} rounds you pick cards from hands that travel around the table. Each card is a real case or a real
    method. Collect cards that fit together, hold a press conference about your work, and win with the most points.

    The game is for **{min_players} to {max_players} players**. Allow about an hour, and time to talk afterwards.
    Players will:

    - meet {case_count} cases of participation from around the world, and {method_count} methods they could use;
    - compare what those ways of taking part can and cannot do;
    - practise speaking for a cause that may not be their own.

    ![](opening-hand)

    > [stopwatch] **In a hurry?** Read pages {page.cards} to {page.end}, and keep page {page.reference} open while you
    > play. If you are leading a group, see page {page.facilitator} too.
  text: |-
    ليست الديمقراطية مجرد انتخابات تُجرى كل بضع سنوات. فالناس يراقبون العيادات، ويغيّرون قواعد المدارس، ويقدمون المسرحيات، ويقررون كيف يُنفق المال العام. في هذه اللعبة تقود أنت منظمة تحقق مثل هذه الأمور.

    على مدى {rounds, plural, zero {# جولة} one {جولة واحدة} two {جولتين} few {# جولات} many {# جولة} other {# جولة}}، تنتقي بطاقات مما يتناقله اللاعبون حول الطاولة. كل بطاقة تجربة حقيقية أو أسلوب حقيقي. اجمع بطاقات يكمل بعضها بعضًا، واعقد مؤتمرًا صحفيًا عن عملك، واحصد أكثر النقاط لتفوز.

    عدد اللاعبين **من {min_players} إلى {max_players}**. خصصوا نحو ساعة، ووقتًا للنقاش بعدها. في هذه اللعبة:

    - تتعرفون على {case_count, plural, zero {# تجربة} one {تجربة واحدة} two {تجربتين} few {# تجارب} many {# تجربة} other {# تجربة}} في المشاركة من أنحاء العالم، وعلى {method_count, plural, zero {# أسلوب} one {أسلوب واحد} two {أسلوبين} few {# أساليب} many {# أسلوبًا} other {# أسلوب}} مما يمكنكم استخدامه؛
    - تقارنون بين ما تستطيع طرق المشاركة هذه تحقيقه وما لا تستطيع؛
    - تتدربون على الدفاع عن قضية قد لا تكون قضيتكم.

    ![](opening-hand)

    > [stopwatch] **وقتك ضيق؟** اقرأ الصفحات من {page.cards} إلى {page.end}، وأبقِ الصفحة {page.reference} مفتوحة في أثناء اللعب. وإن كنت تقود مجموعة، فانظر الصفحة {page.facilitator} أيضًا.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    محتويات العلبة

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.box.text:
  source: |-
    ![](parts-list)

    You also need a pencil and a timer.

    ## Your board

    It says who you are, and leads you through each round. The framed space holds the card that you have chosen.

    ![One side shows your hashtags. The other is for the variant on page {page.abilities}.](both-sides)
  text: |-
    ![](parts-list)

    تحتاجون أيضًا إلى قلم رصاص ومؤقّت.

    ## لوحتك

    تخبرك من أنت، وترشدك في كل جولة. وفي الخانة المحاطة بإطار تضع البطاقة التي اخترتها.

    ![على أحد الوجهين وسومك. والوجه الآخر لطريقة اللعب البديلة في الصفحة {page.abilities}.](both-sides)

#: On: rulebook
rulebook.cards.title:
  source: The cards
  text: |-
    البطاقات

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.cards.text:
  source: |-
    ![](anatomy)

    Every **case** is in the deck twice. Its yellow card shows which of {type_count} types of method it used. Its other
    card shows how far it reached: blue with [local] icons for a local case, or purple with [regional] icons for a
    region, a country or more. The further it reached, the more icons.

    Every **method** has one orange card, worth the points in its corner. The green card is never dealt: it is the
    prize of the press conference.

    ![Each card names its colour at the foot. The yellow and purple cards here are a pair: both show the drop.](five-colours)
  text: |-
    ![](anatomy)

    لكل **تجربة** بطاقتان. تبيّن الصفراء نوع الأسلوب المتّبع فيها، من بين {type_count, plural, zero {# نوع} one {نوع واحد} two {نوعين} few {# أنواع} many {# نوعًا} other {# نوع}}. وتبيّن الأخرى نطاقها: فهي زرقاء برموز [local] إن كانت التجربة محلية، وبنفسجية برموز [regional] إن شملت إقليمًا أو بلدًا أو أكثر. وكلما اتسع النطاق زادت الرموز.

    ولكل **أسلوب** بطاقة برتقالية واحدة، نقاطها مكتوبة في زاويتها. أما البطاقة الخضراء فلا توزَّع أبدًا، لأنها جائزة المؤتمر الصحفي.

    ![في أسفل كل بطاقة اسم لونها. البطاقتان الصفراء والبنفسجية هنا زوج: على كلتيهما رمز القطرة.](five-colours)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    التحضير

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.setup.text:
  source: |-
    1. Each player takes an **organisation board**, hashtag side up, and reads it aloud.
    2. Keep free space beside your board. The cards you play will lie there, face up. This is your **display**.
    3. Put the **green card** to one side.
    4. Shuffle the other {dealt_cards} cards into a face-down **draw pile**. Turn its top card over, to start the
       **discard pile**.
    5. Put the **set overview** where all can see it. One player writes everyone’s name on the **score sheet**.

    ![A table set for three.](table-setup)
  text: |-
    1. يأخذ كل لاعب إحدى **لوحات المنظمات**، ويضعها ووجه الوسوم إلى الأعلى، ويقرؤها بصوت مسموع.
    2. اترك مكانًا فارغًا بجانب لوحتك، تضع فيه البطاقات التي تلعبها مكشوفة. هذا هو **معرضك**.
    3. ضعوا **البطاقة الخضراء** جانبًا.
    4. اخلطوا بقية البطاقات، وعددها {dealt_cards}، وضعوها مقلوبة لتكون **كومة السحب**. اكشفوا بطاقتها العليا لتبدأ بها **كومة الاستبعاد**.
    5. ضعوا **ملخص المجموعات** حيث يراه الجميع. ويكتب أحدكم أسماء اللاعبين في **ورقة النقاط**.

    ![طاولة جاهزة لثلاثة لاعبين.](table-setup)

#: On: rulebook
rulebook.round.title:
  source: Playing a round
  text: |-
    سير الجولة

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.round.text:
  source: |-
    In each round you deal, draft, check hashtags and score. Nobody waits for a turn, as everyone plays at the same time.

    ## 1. Deal

    Deal each player a hand, face down. Look at your own, and show it to no one. When the draw pile runs out, as it
    may in the last round, shuffle the discard pile and keep dealing.

    ![](deal-table)

    ## 2. Draft

    To draft is to pick one card and pass the others on. Go through these four steps together, again and again.

    ![](one-turn)

    Wait until everyone has chosen before you reveal, and do not look at your new cards before step 4. In your
    display, group the cards by colour and overlap them so that their left edges show.

    Pass to your **left** in the first round, and change direction with each new round.

    When you are down to **two cards**, play one as usual. Do not pass the other: put it face up on the discard pile.
    The draft is then over.

    ## 3. Check hashtags

    Your board shows three hashtags. Spread your display out, and count how often they appear; one card can match twice.
    The player with the **fewest** matches chooses a card from their display and discards it. If several share the
    fewest, each of them discards. If all players have the same number, nobody does.

    ## 4. Hold the press conference, in the last round only

    See page {page.end}.

    ## 5. Score

    The next section shows how. **Your display stays on the table**, so a card played early scores
    again in every later round.
  text: |-
    في كل جولة توزعون البطاقات، وتنتقون منها، وتفحصون الوسوم، وتحسبون النقاط. لا أحد ينتظر دوره، فالجميع يلعبون في الوقت نفسه.

    ## 1. التوزيع

    وزعوا البطاقات مقلوبة، لكل لاعب العدد المبيّن في الجدول. انظر إلى بطاقاتك ولا تُرِها أحدًا. إذا نفدت كومة السحب، وقد يحدث هذا في الجولة الأخيرة، فاخلطوا كومة الاستبعاد وتابعوا التوزيع.

    ![](deal-table)

    ## 2. الانتقاء

    الانتقاء أن تختار بطاقة واحدة وتمرّر الباقي. نفذوا هذه الخطوات الأربع معًا، مرة بعد مرة.

    ![](one-turn)

    لا تكشف بطاقتك حتى يختار الجميع، ولا تنظر إلى بطاقاتك الجديدة قبل الخطوة 4. رتّب بطاقات معرضك حسب اللون، وضع بعضها فوق بعض بحيث تظهر حوافها اليمنى.

    مرّر إلى **يسارك** في الجولة الأولى، واعكس الاتجاه في كل جولة جديدة.

    حين تبقى في يدك **بطاقتان**، العب إحداهما كالمعتاد. ولا تمرّر الأخرى، بل ضعها مكشوفة على كومة الاستبعاد. بهذا ينتهي الانتقاء.

    ## 3. فحص الوسوم

    على لوحتك ثلاثة وسوم. افرد بطاقات معرضك، وعُدّ كم مرة تظهر فيها هذه الوسوم؛ فقد تحمل البطاقة الواحدة اثنين منها. صاحب **أقل** عدد يختار بطاقة من معرضه ويستبعدها. إذا تعادل أكثر من لاعب في أقل عدد، استبعد كل منهم بطاقة. وإذا تعادل الجميع، فلا يستبعد أحد شيئًا.

    ## 4. المؤتمر الصحفي، في الجولة الأخيرة فقط

    انظر الصفحة {page.end}.

    ## 5. حساب النقاط

    يشرح القسم التالي الطريقة. **يبقى معرضك على الطاولة**، فالبطاقة التي تلعبها مبكرًا تُحسب من جديد في كل جولة تالية.

#: On: rulebook
rulebook.scoring.title:
  source: Scoring
  text: |-
    حساب النقاط

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.scoring.text:
  source: |-
    Go down the score sheet one row at a time, and write each player’s points under this round’s number.

    ![](yellow-panel)

    Only your **largest** identical group scores. For different icons, count each type once. The same card can help
    with both scores.

    ![](orange-panel)

    ![](blue-panel)

    Count icons, not cards. Each neighbour has a row of their own on the score sheet. A player with no blue cards still
    loses to a neighbour who has some.

    ![](purple-panel)

    With 5, 5, 3 and 0 icons, four players score {first_place}, {first_place}, {third_place} and 0. With 4, 2, 2 and 1,
    they score {first_place}, {second_place}, {second_place} and 0.

    Spread your display out to look for pairs. Their two cards have the same title, and the same number at the foot.

    ![](pairs-panel)
  text: |-
    املؤوا ورقة النقاط صفًا بعد صف، واكتبوا نقاط كل لاعب تحت رقم الجولة الحالية.

    ![](yellow-panel)

    تُحسب **أكبر** مجموعة متطابقة لديك فقط. وفي الرموز المختلفة، عُدّ كل نوع مرة واحدة. ويمكن أن تدخل البطاقة نفسها في الحسابين.

    ![](orange-panel)

    ![](blue-panel)

    عُدّ الرموز، لا البطاقات. لكل جار صف خاص في ورقة النقاط. ومن لا يملك بطاقات زرقاء يخسر أمام جار يملكها.

    ![](purple-panel)

    في البنفسجي، إذا كانت رموز أربعة لاعبين 5 و5 و3 و0، فنقاطهم {first_place} و{first_place} و{third_place} و0. وإذا كانت 4 و2 و2 و1، فنقاطهم {first_place} و{second_place} و{second_place} و0.

    افرد بطاقات معرضك لتبحث عن الأزواج. تحمل بطاقتا الزوج العنوان نفسه، والرقم نفسه في الأسفل.

    ![](pairs-panel)

#: On: rulebook
rulebook.example.title:
  source: An example
  text: |-
    مثال

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.example.text:
  source: |-
    Three players have finished the first round. Amina did not have the fewest hashtags, so she keeps all these cards:

    ![](example-display)

    | Row | Why | Points |
    |---|---|--:|
    | Identical icons | Her largest group is three [two-coins]. | {example_identical} |
    | Different icons | She has three types: [two-coins] [vote] [drama-masks]. | {example_different} |
    | Method points | She has one orange card. | {example_orange} |
    | Left neighbour | Her three [local] beat Ben’s one. | +{example_win} |
    | Right neighbour | Her three [local] lose to Chen’s four. | −{local_loss} |
    | Wider reach | Ben has four [regional] and Chen has none, so her two come second. | {second_place} |
    | Case pairs | She has both cards with the [laptop]. | {pair} |
    | **Round total** | | **{example_total}** |
  text: |-
    أنهى ثلاثة لاعبين الجولة الأولى. لم تكن أمينة أقلهم وسومًا، فاحتفظت بهذه البطاقات كلها:

    ![](example-display)

    | الصف | السبب | النقاط |
    |---|---|--:|
    | الرموز المتطابقة | في أكبر مجموعاتها ثلاثة رموز [two-coins]. | {example_identical} |
    | الرموز المختلفة | لديها ثلاثة أنواع: [two-coins] [vote] [drama-masks]. | {example_different} |
    | نقاط الأساليب | لديها بطاقة برتقالية واحدة. | {example_orange} |
    | الجار الأيسر | لديها ثلاثة رموز [local] ولدى كريم رمز واحد، فتفوز. | ‎+{example_win} |
    | الجار الأيمن | لديها ثلاثة رموز [local] ولدى سامي أربعة، فتخسر. | ‎−{local_loss} |
    | النطاق الأوسع | لدى كريم أربعة رموز [regional] ولا شيء لدى سامي، فهي الثانية برمزين. | {second_place} |
    | أزواج التجارب | لديها البطاقتان اللتان تحملان [laptop]. | {pair} |
    | **مجموع الجولة** | | **{example_total}** |

#: On: rulebook
rulebook.end.title:
  source: Press conference and end
  text: |-
    المؤتمر الصحفي والنهاية

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (100-102, 200-202…). # prints the number, and may be left out.
rulebook.end.text:
  source: |-
    In the last round, stop after the hashtag check and before scoring. The press is waiting!

    1. Take a few minutes to read your board and your cards.
    2. The scorekeeper starts, and you go round to the left. Each player has **{press_minutes, plural, one {# minute} other {# minutes}}** to present their
       organisation. What do you stand for? What have you done, and what changed?
    3. Who was the most convincing, consistent or creative? On a count of three, everyone points at another player.
       The most votes win. After a tie, vote again between the tied players. If it is still tied, choose at random.
    4. The winner takes the **green card** and adds it to one colour in their display.

    | Added to | The green card counts as |
    |---|---|
    | Yellow | one more icon of a type you name, for both yellow scores |
    | Orange | {joker_points} points |
    | Blue | one more [local] |
    | Purple | one more [regional] |

    Score the last round, then add up each player’s round totals. **The highest game total wins.** Tied players share
    the win.
  text: |-
    في الجولة الأخيرة، توقفوا بعد فحص الوسوم وقبل حساب النقاط. الصحافة بانتظاركم!

    1. خذ بضع دقائق لقراءة لوحتك وبطاقاتك.
    2. يبدأ من يسجل النقاط، ثم ينتقل الدور إلى اليسار. لكل لاعب **{press_minutes, plural, zero {# دقيقة} one {دقيقة واحدة} two {دقيقتان} few {# دقائق} many {# دقيقة} other {# دقيقة}}** لتقديم منظمته. عمّ تدافعون؟ ماذا فعلتم، وما الذي تغير؟
    3. من كان الأكثر إقناعًا أو اتساقًا أو إبداعًا؟ عُدّوا إلى ثلاثة، ثم يشير كل لاعب إلى لاعب آخر. يفوز من ينال أكثر الأصوات. عند التعادل، أعيدوا التصويت بين المتعادلين. فإن استمر التعادل، فاختاروا بالقرعة.
    4. يأخذ الفائز **البطاقة الخضراء** ويضيفها إلى لون واحد في معرضه.

    | اللون | قيمة البطاقة الخضراء |
    |---|---|
    | أصفر | رمز إضافي من نوع تحدده، يدخل في كلا حسابَي الأصفر |
    | برتقالي | {joker_points, plural, zero {# نقطة} one {نقطة واحدة} two {نقطتان} few {# نقاط} many {# نقطة} other {# نقطة}} |
    | أزرق | رمز [local] إضافي |
    | بنفسجي | رمز [regional] إضافي |

    احسبوا نقاط الجولة الأخيرة، ثم اجمعوا لكل لاعب نقاط جولاته. **يفوز صاحب أعلى مجموع نهائي.** ويتقاسم المتعادلون الفوز.

#: On: rulebook
rulebook.abilities.title:
  source: "Variant: special abilities"
  text: |-
    طريقة بديلة: القدرات الخاصة

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.abilities.text:
  source: |-
    For your next game, have **everyone** turn their board over. Skip the hashtag check. Instead, each organisation has
    an ability that helps it in every scoring.

    ![](abilities)
  text: |-
    في المرة القادمة، يقلب **الجميع** لوحاتهم. تخطَّوا فحص الوسوم. وبدلًا منه، لكل منظمة قدرة تساعدها في كل حساب للنقاط.

    ![](abilities)

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    مرجع سريع

#: On: rulebook
rulebook.types.title:
  source: The types of method
  text: |-
    أنواع الأساليب

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.types.text:
  source: |-
    You do not need these to score, but they help at the press conference.

    ![](method-types)
  text: |-
    لا تحتاج إلى هذه الشروح لحساب النقاط، لكنها تفيدك في المؤتمر الصحفي.

    ![](method-types)

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    إرشادات للميسّر

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.facilitator.text:
  source: |-
    ## Before and during the game

    - Print one kit for each table of up to {max_players}. In a larger group, two people can share an organisation.
    - Do not explain all the scoring first. Say “collect icons, pairs and your own hashtags”, play a round, and score it together.
    - It is easy to play by icons alone. Ask players to read out the title of each card they reveal, and to tell one
      card’s story after each round.
    - Announce the press conference at the start. It gives everyone a reason to read.
    - Some cards touch on abortion, racism, disputed territories, and Israel and Palestine. Read them beforehand
      (numbers 2, 6, 16, 21 and 26), and plan how you will respond. Do not take cards out: a game for five uses every one.
    - Points serve the game. They do not say that one method is better than another.

    ## Questions for afterwards

    1. Which card surprised you? Which would you like to see where you live?
    2. Find a case in which people **decided**, and one in which they only **advised**. What difference does that make?
    3. Who might be left out by an online vote, a lottery or an evening meeting?
    4. Did you choose cards for their points or for your cause? Do real organisations face that choice?
    5. What made a press conference convincing: the work, or the telling?
    6. Think of a problem near you. Which method would you try, and what is the first step?
  text: |-
    ## قبل اللعب وفي أثنائه

    - اطبع نسخة لكل طاولة، على ألا يزيد لاعبوها على {max_players}. وإن كان العدد أكبر، يمكن أن يتشارك شخصان منظمة واحدة.
    - لا تشرح حساب النقاط كله في البداية. قل: «اجمعوا الرموز والأزواج ووسومكم»، ثم العبوا جولة واحسبوا نقاطها معًا.
    - قد يكتفي اللاعبون بالرموز دون قراءة. اطلب منهم أن يقرؤوا بصوت مسموع عنوان كل بطاقة يكشفونها، وأن يرووا قصة بطاقة واحدة بعد كل جولة.
    - أعلن عن المؤتمر الصحفي من البداية، فهو يعطي الجميع سببًا للقراءة.
    - تتناول بعض البطاقات الإجهاض، والعنصرية، والأراضي المتنازع عليها، وإسرائيل وفلسطين. اقرأها مسبقًا (الأرقام 2 و6 و16 و21 و26)، وفكر كيف ستتعامل مع ما قد تثيره. لا تُخرج بطاقات من اللعبة: فخمسة لاعبين يحتاجون إليها كلها.
    - النقاط لخدمة اللعبة، ولا تعني أن أسلوبًا أفضل من آخر.

    ## أسئلة لما بعد اللعب

    1. أي بطاقة فاجأتك؟ وأيها تود أن تراها تتحقق حيث تعيش؟
    2. ابحث عن تجربة **قرر** فيها الناس، وأخرى **قدموا المشورة** فيها فقط. ما الفرق الذي يحدثه ذلك؟
    3. من الذي قد يُقصيه تصويت عبر الإنترنت، أو قرعة، أو اجتماع مسائي؟
    4. هل اخترت البطاقات من أجل نقاطها أم من أجل قضيتك؟ وهل تواجه المنظمات الحقيقية هذا الخيار؟
    5. ما الذي جعل المؤتمر الصحفي مقنعًا: العمل نفسه أم طريقة عرضه؟
    6. فكر في مشكلة من حولك. أي أسلوب ستجرب، وما الخطوة الأولى؟

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    المساهمون والتغييرات

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.credits.text:
  source: |-
    *Participedia* (2022) was designed by **Saskia Ruth-Lovell, Robert Lovell, Laura Junglas and Johanna Flach**, and
    published by the Erasmus+ project Demogames (2019-2-DE04-KA205-018330, demogames.eu). They name *7 Wonders*, by
    Antoine Bauza, as their inspiration.

    This is an **independent edition** with its own wording, cards and design. The designers and publishers have not
    endorsed it. Like the original, it is licensed under **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    A language model wrote the cards, from facts that come mostly from the contributors of participedia.net. Types,
    reach and hashtags are model-labelled. The organisations, and the players in the example, are invented. This
    edition has not been playtested by people. Deliberative Polling is a registered trademark.

    ## Where it departs from the original

    - Cases 23 to 30 and methods 49 and 50 are our own choice. So are the organisations, the hashtags, each card’s icons and
      points, and the playing time.
    - The original lists two colours of cards but scores four. Here, yellow cases and orange methods make up its yellow
      family, and its blue family is split into blue and purple by each case’s reach.
    - A group of identical icons larger than the table shows scores as the largest that it does show.
    - We settle ties in the hashtag check, and hold that check before the press conference.
    - We say how the press conference is decided, and what the green card counts as in each colour.
  text: |-
    صمم لعبة «بارتيسيبيديا» (*Participedia*، عام 2022) **ساسكيا روث-لوفيل وروبرت لوفيل ولاورا يونغلاس ويوهانا فلاخ**، ونشرها مشروع Demogames ضمن برنامج «إيراسموس+» (رقمه ‎2019-2-DE04-KA205-018330، وموقعه demogames.eu). ويذكر المصممون أنهم استلهموها من لعبة «العجائب السبع» (*‎7 Wonders*) لأنطوان بوزا.

    هذه **طبعة مستقلة** لها نصوصها وبطاقاتها وتصميمها، ولم يعتمدها المصممون ولا الناشرون. وهي، كالأصل، مرخصة بموجب **CC BY-SA 4.0** (نص الرخصة: creativecommons.org/licenses/by-sa/4.0).

    كتب البطاقات نموذج لغوي، اعتمادًا على معلومات معظمها من المساهمين في participedia.net. وحدّد نموذجٌ أنواعها ونطاقاتها ووسومها. المنظمات ولاعبو المثال من نسج الخيال. ولم تُجرَّب هذه الطبعة مع لاعبين من البشر. «الاستطلاع التداولي» (Deliberative Polling) علامة تجارية مسجلة.

    ## أين تختلف هذه الطبعة عن الأصل

    - اخترنا بأنفسنا التجارب من 23 إلى 30 والأسلوبين 49 و50، وكذلك المنظمات والوسوم ورموز كل بطاقة ونقاطها ومدة اللعب.
    - يذكر الأصل لونين للبطاقات، لكنه يحسب النقاط لأربعة ألوان. هنا تتكون فئته الصفراء من التجارب الصفراء والأساليب البرتقالية، وتنقسم فئته الزرقاء إلى أزرق وبنفسجي حسب نطاق كل تجربة.
    - إذا زادت مجموعة الرموز المتطابقة على ما في الجدول، نالت نقاط أكبر مجموعة فيه.
    - نحسم التعادل في فحص الوسوم، ونجري هذا الفحص قبل المؤتمر الصحفي.
    - نوضح كيف يُحسم المؤتمر الصحفي، وما قيمة البطاقة الخضراء في كل لون.
