#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
#: In this language every piece is mirrored: where a text names a place on one, swap left and right.
#: Sides of the table, as in "pass to the left", stay as they are.
language: ar
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:

#: On: rules, printing guide
game.title:
  source: Wanderers
  text: |-
    الكواكب السيّارة

#: Not printed with today's settings
game.subtitle:
  source: Twelve worlds, one highest number
  text: |-
    اثنا عشر عالمًا، والغلبة للرقم الأكبر

#: Not printed with today's settings
game.players:
  source: "2 or 3"
  text: |-
    2 أو 3

#: Not printed with today's settings
game.duration:
  source: "10 minutes"
  text: |-
    10 دقائق

#: On: printing guide
game.components.worlds.title:
  source: Worlds
  text: |-
    العوالم

#: On: worlds (mercury)
worlds.mercury.title:
  source: Mercury
  text: |-
    عطارد

#: On: worlds (mercury)
worlds.mercury.text:
  source: From one sunrise to the next takes two of its years.
  text: |-
    بين شروقين تمرّ سنتان من سنواته.

#: On: worlds (venus)
worlds.venus.title:
  source: Venus
  text: |-
    الزهرة

#: On: worlds (venus)
worlds.venus.text:
  source: Under its clouds of acid, it is hot enough to melt lead.
  text: |-
    تحت غيومه الحمضية حرارة تصهر الرصاص.

#: On: worlds (earth)
worlds.earth.title:
  source: Earth
  text: |-
    الأرض

#: On: worlds (earth)
worlds.earth.text:
  source: The only place known to have oceans, forests and card games.
  text: |-
    لا نعرف سواها مكانًا فيه محيطات وغابات وألعاب ورق.

#: On: worlds (moon)
worlds.moon.title:
  source: Moon
  text: |-
    القمر

#: On: worlds (moon)
worlds.moon.text:
  source: With no wind to sweep them away, the astronauts’ footprints are still there.
  text: |-
    لا رياح عليه، فآثار أقدام الروّاد باقية.

#: On: worlds (mars)
worlds.mars.title:
  source: Mars
  text: |-
    المريخ

#: On: worlds (mars)
worlds.mars.text:
  source: Its dust is red with rust, and its sunsets are blue.
  text: |-
    غباره أحمر من الصدأ، وغروبه أزرق.

#: On: worlds (jupiter)
worlds.jupiter.title:
  source: Jupiter
  text: |-
    المشتري

#: On: worlds (jupiter)
worlds.jupiter.text:
  source: The Great Red Spot is a storm about as wide as the Earth.
  text: |-
    بقعته الحمراء عاصفة بعرض الأرض تقريبًا.

#: On: worlds (io)
worlds.io.title:
  source: Io
  text: |-
    آيو

#: On: worlds (io)
worlds.io.text:
  source: Jupiter kneads this moon until hundreds of volcanoes erupt.
  text: |-
    يعجن المشتري هذا القمر فتثور مئات البراكين.

#: On: worlds (saturn)
worlds.saturn.title:
  source: Saturn
  text: |-
    زحل

#: On: worlds (saturn)
worlds.saturn.text:
  source: Its rings are countless pieces of ice, from specks to boulders.
  text: |-
    حلقاته قطع جليد لا تُحصى، صغيرة وضخمة.

#: On: worlds (titan)
worlds.titan.title:
  source: Titan
  text: |-
    تيتان

#: On: worlds (titan)
worlds.titan.text:
  source: On Saturn’s largest moon, methane falls as rain and fills lakes.
  text: |-
    على أكبر أقمار زحل يهطل الميثان ويملأ البحيرات.

#: On: worlds (uranus)
worlds.uranus.title:
  source: Uranus
  text: |-
    أورانوس

#: On: worlds (uranus)
worlds.uranus.text:
  source: It lies on its side, so each pole has 42 years of night.
  text: |-
    يميل على جنبه، فيدوم ليل كل قطب 42 سنة.

#: On: worlds (neptune)
worlds.neptune.title:
  source: Neptune
  text: |-
    نبتون

#: On: worlds (neptune)
worlds.neptune.text:
  source: Mathematicians worked out where it was before anyone knew it by sight.
  text: |-
    حسب الرياضيون موقعه قبل أن يُعرف بالرصد.

#: On: worlds (pluto)
worlds.pluto.title:
  source: Pluto
  text: |-
    بلوتو

#: On: worlds (pluto)
worlds.pluto.text:
  source: The pale heart on this dwarf planet is a glacier of nitrogen.
  text: |-
    القلب الفاتح على هذا الكوكب القزم جليد نيتروجين.

#: On: printing guide
game.components.rules.title:
  source: Rules
  text: |-
    القواعد

#: On: rules
rules.rules.title:
  source: How to play
  text: |-
    طريقة اللعب

#: On: rules
rules.rules.steps.1:
  source: Deal all the worlds. Keep yours in a pile, face down.
  text: |-
    وزّعوا كل العوالم. ضع بطاقاتك في كومة مقلوبة.

#: On: rules
rules.rules.steps.2:
  source: Everyone looks at their top card. On your turn, name one of its four measures.
  text: |-
    ينظر كلٌّ إلى بطاقته العليا. في دورك، اختر أحد مقاييسها الأربعة.

#: On: rules
rules.rules.steps.3:
  source: The highest number wins those cards, and the next turn. A tie leaves them for the next winner.
  text: |-
    الرقم الأكبر يكسب البطاقات والدور التالي. عند التعادل تبقى للفائز التالي.

#: On: rules
rules.rules.steps.4:
  source: Whoever runs out of cards ends the game. The largest pile wins 🏆
  text: |-
    تنتهي اللعبة حين تنفد بطاقات لاعب. تفوز الكومة الأكبر 🏆

#: On: worlds (4 pieces)
kinds.rock.title:
  source: Rocky planet
  text: |-
    كوكب صخري

#: On: worlds (4 pieces)
kinds.giant.title:
  source: Giant planet
  text: |-
    كوكب عملاق

#: On: worlds (4 pieces)
kinds.small.title:
  source: Small world
  text: |-
    عالم صغير

#: On: worlds (12 pieces)
labels.width:
  source: Width
  text: |-
    القطر

#: On: worlds (12 pieces)
labels.gravity:
  source: Gravity
  text: |-
    الجاذبية

#: On: worlds (12 pieces)
labels.heat:
  source: Temperature
  text: |-
    الحرارة

#: On: worlds (12 pieces)
labels.orbit:
  source: One orbit
  text: |-
    دورة واحدة

#: On: worlds (12 pieces)
labels.km:
  source: "{n, number} km"
  text: |-
    {n, number} كم

#: On: worlds (12 pieces)
labels.pull:
  source: "{n} m/s²"
  text: |-
    {n} م/ث²

#: On: worlds (12 pieces)
labels.degrees:
  source: "{n} °C"
  text: |-
    {n} °م

#: On: worlds (12 pieces)
#: Plural forms in ar: zero (0), one (1), two (2), few (3-10, 103-110…), many (11-99, 111-199…), other (the rest). # prints the number, and may be left out.
labels.days:
  source: "{n, plural, one {# day} other {{n, number} days}}"
  text: |-
    {n, plural, zero {# يوم} one {يوم واحد} two {يومان} few {# أيام} many {{n, number} يومًا} other {{n, number} يوم}}

#: On: rules
labels.scan:
  source: Scan the code to meet the real worlds.
  text: |-
    امسح الرمز لتتعرّف إلى العوالم الحقيقية.
