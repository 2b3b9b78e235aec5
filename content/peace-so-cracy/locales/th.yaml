#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# Model-translated. A native speaker can review it by following docs/translating.md.
# Address: คุณ. The stories' characters use the pronouns that suit their age and family. No full stops.
# Untranslated: the game's title, the letters A and B, and the designers' names (their Thai spelling needs a source).
# Invented names, and some compounds and short phrases, hold word joiners (U+2060), so that a line never breaks inside one.
# The patrol wears reflective vests, because yellow shirts name a political movement in Thailand.
# Mira, Sami and Ama are มิรา, ซาเมียร์ and อาเบนา, as the plain spellings sound like "mouldy", "husband" and "granny".
language: th
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  need: "(ความต้องการ)"
  demand: ข้อเรียกร้อง
  conflict: "(ความขัดแย้ง)"
  clue: เบาะแส
  solution: ทางออก
  proposal: "(ข้อเสนอ)"
  Party A: ฝ่าย A
  party: "(คู่ขัดแย้ง)"
  role: "(บทบาท)"
  a player who has a role: คนกลาง
  character: ตัวละคร
  narrative: เรื่องราว
  main card: การ์ดหลัก
  party card: การ์ดประจำฝ่าย
  Facts: "(เกร็ดความรู้)"
  exploration card: การ์ดสำรวจ
  power card: การ์ดพลัง
  how-to-play card: การ์ดวิธีเล่น
  blank card: การ์ดเปล่า
  heart: หัวใจ
  heart scorecard: แผ่นคะแนนใจ
  screen: "(ฉากกั้น)"
  peace board: กระดานสันติภาพ
  pawn: ตัวหมาก
  notebook: ใบบันทึก
  deck: กองจั่ว
  turn: "(ตา)"
  stage: ช่วง
  guess: "(ทาย)"
  facilitator: กระบวนกร
  Explore: สำรวจ
  Propose: เสนอ
  Discover: ค้นพบ
  Count: "(นับคะแนน)"

#: On: narratives (45 pieces), characters (15 pieces), powers (6 pieces), exploration (12 pieces), needs (44 pieces), peace-board, notebook, rulebook, printing guide
game.title:
  source: Peace-so-cracy
  same: yes
  text: |-
    Peace-so-cracy

#: On: rulebook
game.subtitle:
  source: Listen for the needs beneath a quarrel, and find a way out that both sides can accept.
  text: |-
    ฟังให้ถึงความต้องการที่ซ่อนอยู่ใต้ความขัดแย้ง
    แล้วหาทางออกที่ทั้งสองฝ่ายยอมรับได้

#: On: rulebook
game.players:
  source: "{min_players}–{max_players}"
  same: yes
  text: |-
    {min_players}–{max_players}

#: On: rulebook
game.duration:
  source: "20–45 min"
  text: |-
    20–45 นาที

#: On: rulebook
game.credit:
  source: An independent edition of the game by Sukumal Surichamorn, Suttida Jariyasuwan and Panida Tancharoen (Friedrich Naumann Foundation and King Prajadhipok’s Institute).
  text: |-
    ฉบับจัดทำอิสระ จากเกมของ Sukumal Surichamorn, Suttida Jariyasuwan และ Panida Tancharoen
    (มูลนิธิฟรี⁠ดริช เนา⁠มัน และสถาบันพระปกเกล้า)

#: On: printing guide
#: Plural forms in th: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
game.bring.timer:
  source: An hourglass or a timer for {timer_minutes, plural, one {# minute} other {# minutes}}
  text: |-
    นาฬิกาทรายหรือนาฬิกาจับเวลา {timer_minutes} นาที

#: On: printing guide
game.bring.pencil:
  source: A pencil for the notebook and the blank cards
  text: |-
    ดินสอสำหรับเขียนใบบันทึกและการ์ดเปล่า

#: On: rulebook, printing guide
game.components.narratives.title:
  source: Narrative cards
  text: |-
    การ์ดเรื่องราว

#: On: rulebook
game.components.narratives.note:
  source: "{story_count, plural, one {# conflict} other {# conflicts}}. Each has a main card, and a secret card for each party."
  text: |-
    ความขัดแย้ง {story_count} เรื่อง แต่ละเรื่องมีการ์ดหลัก และการ์ดลับฝ่ายละใบ

#: On: narratives (story-1-main, story-1-a, story-1-b), rulebook
stories.car-keys.title:
  source: Grandfather’s Keys
  text: |-
    กุญแจรถของคุณตา

#: On: narratives (story-1-main)
stories.car-keys.text:
  source: Anton is 79. Last week he drove into the gate, for the second time this year. His daughter Mira took his car keys while he slept. He walked to town in the rain to order new ones, and now they speak only through the children.
  text: |-
    อัน⁠ตอนอายุ 79 ปี เมื่อสัปดาห์ก่อนเขาขับรถชนประตูรั้วเป็นครั้งที่สองของปี มิ⁠ราผู้เป็นลูกสาวจึงแอบเก็บกุญแจรถไปตอนเขาหลับ เขาเดินตากฝนเข้าเมืองไปสั่งทำดอกใหม่ ตอนนี้ทั้งคู่พูดกันผ่านเด็ก ๆ เท่านั้น

#: On: narratives (story-1-main)
stories.car-keys.facts:
  source: Studies link giving up driving in old age to a higher risk of depression. Around the world, relatives do most of the care of older people, without pay.
  text: |-
    งานวิจัยพบว่าการเลิกขับรถในวัยชราสัมพันธ์กับความเสี่ยงซึมเศร้าที่สูงขึ้น ทั่วโลก งานดูแลผู้สูงอายุส่วนใหญ่เป็นของญาติ ซึ่งทำโดยไม่มีค่าจ้าง

#: On: narratives (story-1-main, story-1-a)
stories.car-keys.a_name:
  source: Mira, the daughter
  text: |-
    มิ⁠รา (ลูกสาว)

#: On: narratives (story-1-main, story-1-a)
stories.car-keys.a_demand:
  source: The car must be sold this month.
  text: |-
    ต้องขายรถภายในเดือนนี้

#: On: narratives (story-1-a)
stories.car-keys.a_secret:
  source: You are not really afraid for him. He never goes faster than a bicycle. But you already do his shopping, his washing and his bills, as well as your job. The broken gate was one more thing for you to fix. Your two brothers only phone on birthdays.
  text: |-
    จริง ๆ คุณไม่ได้กลัวพ่อเป็นอันตราย พ่อขับไม่เคยเร็วกว่าจักรยาน แต่นอกจากงานประจำ คุณยังต้องซื้อของ ซักผ้า และจัดการบิลให้พ่อ ประตูที่พังก็เป็นอีกเรื่องที่คุณต้องซ่อม ส่วนพี่ชายสองคนโทรมาแค่วันเกิด

#: On: narratives (story-1-a)
stories.car-keys.a_heart:
  source: When you heard the crash, you thought, “That will be my problem too.” If only someone would share the work.
  text: |-
    ตอนได้ยินเสียงชน คุณคิดว่า “เรื่องนี้ก็คงตกที่ฉันอีก” ถ้ามีใครมาแบ่งเบาบ้างก็คงดี

#: On: narratives (story-1-a)
stories.car-keys.a_manner:
  source: Be quick and practical. Say “I can manage” a little too often.
  text: |-
    พูดเร็ว ตรงประเด็น และพูดว่า “ฉันไหว” บ่อยเกินไปหน่อย

#: On: narratives (story-1-main, story-1-b)
stories.car-keys.b_name:
  source: Anton, her father
  text: |-
    อัน⁠ตอน (พ่อ)

#: On: narratives (story-1-main, story-1-b)
stories.car-keys.b_demand:
  source: Give me my keys. I have driven for sixty years.
  text: |-
    เอากุญแจคืนมา พ่อขับรถมาหกสิบปีแล้ว

#: On: narratives (story-1-b)
stories.car-keys.b_secret:
  source: You no longer enjoy driving, and you use the car only on Thursdays. That is when your old railway crew meets in a café, two villages away. No bus goes there. You tell the family that you are buying seeds.
  text: |-
    คุณไม่สนุกกับการขับรถแล้ว และใช้รถแค่วันพฤหัสฯ วันที่เพื่อนเก่าจากการรถไฟนัดเจอกันที่ร้านกาแฟ ห่างไปสองหมู่บ้าน ที่นั่นไม่มีรถเมล์ผ่าน คุณบอกที่บ้านว่าไปซื้อเมล็ดพันธุ์

#: On: narratives (story-1-b)
stories.car-keys.b_heart:
  source: They keep a chair for you. When Pavel stopped coming, his chair was gone in a month. There, you are still one of the crew.
  text: |-
    เพื่อน ๆ กันเก้าอี้ไว้ให้คุณ ตอนที่พา⁠เวลเลิกมา เดือนเดียวเก้าอี้ของเขาก็หายไป ที่นั่นคุณยังเป็นคนหนึ่งในก๊วน

#: On: narratives (story-1-b)
stories.car-keys.b_manner:
  source: Blame the gate. Go quiet if anyone asks where you drive.
  text: |-
    โทษประตูรั้ว เงียบไปถ้ามีคนถามว่าขับรถไปไหน

#: On: narratives (story-2-main, story-2-a, story-2-b), rulebook
stories.locked-door.title:
  source: The Locked Door
  text: |-
    ประตูที่ล็อกไว้

#: On: narratives (story-2-main)
stories.locked-door.text:
  source: Noor, 15, has put a lock on her bedroom door. She goes in after school and comes out with tired eyes and stained fingers. Her school marks are falling. On Sunday her father, Sami, said that the lock must go. Since then she has not come to meals.
  text: |-
    นูร์วัย 15 ติดกลอนที่ประตูห้องนอน เลิกเรียนเธอก็เข้าห้อง แล้วออกมาพร้อมตาอิดโรยและนิ้วเปื้อน ผลการเรียนก็แย่ลง เมื่อวันอาทิตย์ ซา⁠เมียร์ผู้เป็นพ่อสั่งให้ถอดกลอนออก ตั้งแต่นั้นเธอก็ไม่มากินข้าวด้วยอีก

#: On: narratives (story-2-main)
stories.locked-door.facts:
  source: It is normal for teenagers to spend less time with their family. Quarrels with parents are mostly about everyday things, and tend to become rarer with age.
  text: |-
    เป็นเรื่องปกติที่วัยรุ่นจะใช้เวลากับครอบครัวน้อยลง การทะเลาะกับพ่อแม่มักเป็นเรื่องในชีวิตประจำวัน และมักลดลงเมื่อโตขึ้น

#: On: narratives (story-2-main, story-2-a)
stories.locked-door.a_name:
  source: Sami, the father
  text: |-
    ซา⁠เมียร์ (พ่อ)

#: On: narratives (story-2-main, story-2-a)
stories.locked-door.a_demand:
  source: No locks in my house. The door stays open.
  text: |-
    บ้านนี้ห้ามมีกลอน ประตูต้องเปิดไว้

#: On: narratives (story-2-a)
stories.locked-door.a_secret:
  source: You do not think she is in trouble, and your own marks were worse. Since her mother died, you and Noor have cooked together every evening. This spring she stopped coming. You still put out two aprons.
  text: |-
    คุณไม่คิดว่าลูกมีปัญหาอะไร สมัยก่อนคุณเรียนแย่กว่านี้อีก ตั้งแต่แม่ของนูร์เสีย คุณกับลูกทำกับข้าวด้วยกันทุกเย็น แต่ฤดูใบไม้ผลินี้ลูกเลิกเข้าครัว คุณยังเตรียมผ้ากันเปื้อนไว้สองผืนเสมอ

#: On: narratives (story-2-a)
stories.locked-door.a_heart:
  source: You miss your child, and the kitchen is so quiet. You start the quarrels because then, at least, she talks to you.
  text: |-
    คุณคิดถึงลูก และครัวก็เงียบเหลือเกิน คุณชวนทะเลาะเพราะอย่างน้อยลูกก็ยังพูดด้วย

#: On: narratives (story-2-a)
stories.locked-door.a_manner:
  source: Talk about rules and school. Speak gently when asked about the past.
  text: |-
    พูดเรื่องกฎและการเรียน เสียงอ่อนลงเมื่อมีคนถามถึงวันเก่า ๆ

#: On: narratives (story-2-main, story-2-b)
stories.locked-door.b_name:
  source: Noor, his daughter
  text: |-
    นูร์ (ลูกสาว)

#: On: narratives (story-2-main, story-2-b)
stories.locked-door.b_demand:
  source: The lock stays. Leave me alone.
  text: |-
    หนูไม่ถอดกลอน อย่า⁠มา⁠ยุ่ง⁠กับ⁠หนู

#: On: narratives (story-2-b)
stories.locked-door.b_secret:
  source: You are drawing a comic book in ink, and have finished 61 pages. You would happily show it. But whenever your door is open, someone gives you a job or moves your wet pages. The school has just closed its art room.
  text: |-
    คุณกำลังวาดหนังสือการ์ตูนด้วยหมึก เสร็จแล้ว 61 หน้า และยินดีให้ใครดูก็ได้ แต่เปิดประตูทีไร ก็มีคนมาเรียกใช้หรือย้ายกระดาษที่หมึกยังไม่แห้ง โรงเรียนก็เพิ่งปิดห้องศิลปะไป

#: On: narratives (story-2-b)
stories.locked-door.b_heart:
  source: A whole world is in your head, and it hurts when you cannot get it onto paper. Any table would do, even in a crowd.
  text: |-
    ในหัวคุณมีโลกทั้งใบ และมันทรมานเมื่อวาดออกมาไม่ได้ ขอแค่โต๊ะสักตัว จะอยู่กลางคนเยอะ ๆ ก็ได้

#: On: narratives (story-2-b)
stories.locked-door.b_manner:
  source: Give short answers. Look pleased if someone asks about your fingers.
  text: |-
    ตอบสั้น ๆ ทำหน้าดีใจถ้ามีคนถามเรื่องนิ้ว

#: On: narratives (story-3-main, story-3-a, story-3-b), rulebook
stories.orchard.title:
  source: Mother’s Orchard
  text: |-
    สวนของแม่

#: On: narratives (story-3-main)
stories.orchard.text:
  source: Dara and Ilan have inherited a farmhouse and two hundred old pear trees. A builder offers a good price, and will cut them all down. Both must sign by Friday. Dara came from the city with the contract. Ilan burned it.
  text: |-
    ดารากับอิ⁠ลานได้มรดกเป็นบ้านสวนและต้นแพร์เก่าแก่สองร้อยต้น ผู้รับเหมาเสนอราคาดี และจะโค่นทิ้งทั้งหมด ทั้งคู่ต้องเซ็นภายในวันศุกร์ ดาราถือสัญญามาจากในเมือง อิ⁠ลานเอาไปเผาทิ้ง

#: On: narratives (story-3-main)
stories.orchard.facts:
  source: Old orchards are home to many birds and insects. In many countries, one heir can ask a court to divide or sell land that was inherited jointly.
  text: |-
    สวนผลไม้เก่าแก่เป็นบ้านของนกและแมลงมากมาย ในหลายประเทศ ทายาทคนเดียวก็ขอให้ศาลแบ่งหรือขายที่ดินมรดกที่ถือร่วมกันได้

#: On: narratives (story-3-main, story-3-a)
stories.orchard.a_name:
  source: Dara, the sister
  text: |-
    ดารา (พี่สาว)

#: On: narratives (story-3-main, story-3-a)
stories.orchard.a_demand:
  source: We sell now, and each take half.
  text: |-
    ขายเดี๋ยวนี้ แล้วแบ่งกันคน⁠ละ⁠ครึ่ง

#: On: narratives (story-3-a)
stories.orchard.a_secret:
  source: The family thinks that you are rich. You do have a steady job, but your landlord sold the flat in May, and you can find no other. You and your son have slept on four different sofas. Everything you own is in the car.
  text: |-
    ญาติ ๆ คิดว่าคุณรวย คุณมีงานมั่นคงก็จริง แต่ห้องที่คุณเช่าถูกขายไปเมื่อเดือนพฤษภาคม และคุณหาที่ใหม่ไม่ได้ คุณกับลูกชายอาศัยนอนโซฟามาสี่บ้านแล้ว ข้าวของทั้งหมดอยู่ในรถ

#: On: narratives (story-3-a)
stories.orchard.a_heart:
  source: Your son asked, “Where do we live?” and you had no answer. Two dry rooms would be enough, anywhere.
  text: |-
    ลูกถามว่า “บ้านเราอยู่ไหน” แล้วคุณตอบไม่ได้ ขอแค่สองห้องที่กันฝนได้ ที่ไหนก็ได้

#: On: narratives (story-3-a)
stories.orchard.a_manner:
  source: Act successful. Change the subject if anyone asks for your address.
  text: |-
    วางมาดคนประสบความสำเร็จ เปลี่ยนเรื่องถ้ามีคนถามที่อยู่

#: On: narratives (story-3-main, story-3-b)
stories.orchard.b_name:
  source: Ilan, the brother
  text: |-
    อิ⁠ลาน (น้องชาย)

#: On: narratives (story-3-main, story-3-b)
stories.orchard.b_demand:
  source: Not one tree will be cut down.
  text: |-
    ห้ามโค่นแม้แต่ต้นเดียว

#: On: narratives (story-3-b)
stories.orchard.b_secret:
  source: You are tired of pears, and might like to move. For nine years you lifted, washed and fed your mother, and cared for the trees at night. At the funeral, Dara gave the speech. She thanked the doctor and the neighbours.
  text: |-
    คุณเบื่อลูกแพร์แล้ว และก็นึกอยากย้ายอยู่เหมือนกัน เก้าปีที่คุณอุ้มแม่ อาบน้ำ ป้อนข้าว แล้วดูแลสวนตอนกลางคืน ในงานศพ ดาราเป็นคนขึ้นกล่าว เธอขอบคุณหมอกับเพื่อนบ้าน

#: On: narratives (story-3-b)
stories.orchard.b_heart:
  source: The trees are the only sign of what you did. If someone said, “I saw it, thank you,” you could let them go.
  text: |-
    ต้นไม้คือร่องรอยเดียวของสิ่งที่คุณทำ ถ้ามีใครบอกว่า “ฉันเห็นนะ ขอบคุณ” คุณก็ปล่อยมันไปได้

#: On: narratives (story-3-b)
stories.orchard.b_manner:
  source: Praise the trees. Say quietly, “Some of us were here.”
  text: |-
    ชมต้นไม้ พูดเบา ๆ ว่า “บางคนก็อยู่ที่นี่มาตลอดนะ”

#: On: narratives (story-4-main, story-4-a, story-4-b), rulebook
stories.wedding.title:
  source: Three Hundred Guests
  text: |-
    แขกสามร้อยคน

#: On: narratives (story-4-main)
stories.wedding.text:
  source: Kofi and his partner planned a wedding for twenty people. Then they learned that his mother, Ama, had invited the whole village, booked a band and borrowed money for a feast. Kofi says that he will not go to it.
  text: |-
    โค⁠ฟีกับคนรักตั้งใจจัดงานแต่งสำหรับแขกยี่สิบคน แล้วก็มารู้ว่าอา⁠เบ⁠นา แม่ของเขา เชิญคนทั้งหมู่บ้าน จองวง⁠ดนตรี และกู้เงินมาจัดเลี้ยงแล้ว โค⁠ฟีบอกว่าเขาจะไม่ไปงานนั้น

#: On: narratives (story-4-main)
stories.wedding.facts:
  source: In many societies a wedding is one of a family’s largest costs, and can bring years of debt. Some governments have even limited the number of guests by law.
  text: |-
    ในหลายสังคม งานแต่งเป็นรายจ่ายก้อนใหญ่ที่สุดก้อนหนึ่งของครอบครัว และอาจก่อหนี้นานหลายปี บางรัฐบาลถึงกับออกกฎหมายจำกัดจำนวนแขก

#: On: narratives (story-4-main, story-4-a)
stories.wedding.a_name:
  source: Ama, the mother
  text: |-
    อา⁠เบ⁠นา (แม่)

#: On: narratives (story-4-main, story-4-a)
stories.wedding.a_demand:
  source: A real wedding has three days and every neighbour.
  text: |-
    งานแต่งจริง ๆ ต้องจัดสามวัน และ⁠เชิญ⁠ทุก⁠บ้าน

#: On: narratives (story-4-a)
stories.wedding.a_secret:
  source: The old customs mean little to you. After your husband left, you cleaned the neighbours’ houses. At their feasts you were seated by the kitchen, and they called you by your first name, like a child. They still do.
  text: |-
    คุณไม่ได้ยึดถือประเพณีเก่านัก หลังสามีทิ้งไป คุณรับจ้างทำความสะอาดบ้านให้เพื่อนบ้าน เวลามีงานเลี้ยง พวกเขาให้คุณนั่งข้างครัว และเรียกชื่อคุณห้วน ๆ เหมือนเรียกเด็ก ทุกวันนี้ก็ยังเป็นอย่างนั้น

#: On: narratives (story-4-a)
stories.wedding.a_heart:
  source: Just once, you want to walk in and see those people stand up. You want to be spoken to as their equal.
  text: |-
    ขอสักครั้งที่คุณเดินเข้างานแล้วคนพวกนั้นลุกขึ้นต้อนรับ คุณอยากให้เขาพูดกับคุณอย่างคนเสมอกัน

#: On: narratives (story-4-a)
stories.wedding.a_manner:
  source: Say “What will people think?” Sit very straight.
  text: |-
    พูดว่า “ชาวบ้านจะคิดยังไง” นั่งหลังตรงเข้าไว้

#: On: narratives (story-4-main, story-4-b)
stories.wedding.b_name:
  source: Kofi, her son
  text: |-
    โค⁠ฟี (ลูกชาย)

#: On: narratives (story-4-main, story-4-b)
stories.wedding.b_demand:
  source: Twenty guests, or we marry without you.
  text: |-
    แขกยี่สิบคน ไม่งั้นเราจะแต่งโดยไม่มีแม่

#: On: narratives (story-4-b)
stories.wedding.b_secret:
  source: You like big parties, and could easily pay for this one. But your mother picked your school, your job and your flat. She chose well, so you never argued. Last week a wedding suit arrived. It fits perfectly.
  text: |-
    คุณชอบงานใหญ่ และจ่ายค่างานนี้ได้สบาย แต่แม่เลือกให้ทั้งโรงเรียน งาน และห้องพัก แม่เลือกได้ดี คุณจึงไม่เคยเถียง สัปดาห์ก่อนมีชุดเจ้าบ่าวส่งมา ใส่ได้พอดีเป๊ะ

#: On: narratives (story-4-b)
stories.wedding.b_heart:
  source: You are 31, and nothing in your life was your own idea. You want to decide one thing yourself, even if it goes wrong.
  text: |-
    คุณอายุ 31 แล้ว แต่ไม่มีอะไรในชีวิตที่คิดเองเลย คุณอยากตัดสินใจเองสักเรื่อง ถึงจะพลาดก็ยอม

#: On: narratives (story-4-b)
stories.wedding.b_manner:
  source: Complain about the cost. Dislike any sentence that starts “You should”.
  text: |-
    บ่นเรื่องค่าใช้จ่าย ไม่พอใจทุกประโยคที่ขึ้นต้นว่า “คุณควร”

#: On: narratives (story-5-main, story-5-a, story-5-b), rulebook
stories.boat.title:
  source: The Old Boat
  text: |-
    เรือลำเก่า

#: On: narratives (story-5-main)
stories.boat.text:
  source: Lena and Tomas saved for six years to build a new kitchen. In June, Tomas spent a third of the money on an old sailing boat. Lena has found a buyer for it, who comes on Sunday. Tomas has hidden the sails.
  text: |-
    เล⁠นากับโท⁠มัสเก็บเงินมาหกปีเพื่อทำครัวใหม่ เดือนมิถุนายน โท⁠มัสเอาเงินหนึ่งในสามไปซื้อเรือใบเก่า เล⁠นาหาคนซื้อต่อได้แล้ว เขาจะมาวันอาทิตย์นี้ โท⁠มัสจึงเอาใบเรือไปซ่อน

#: On: narratives (story-5-main)
stories.boat.facts:
  source: In one study, married couples kept diaries of their quarrels. Those about money came back more often than others, and were harder to settle.
  text: |-
    งานวิจัยชิ้นหนึ่งให้คู่สมรสจดบันทึกการทะเลาะกัน พบว่าเรื่องเงินวนกลับมาบ่อยกว่าเรื่องอื่น และตกลงกันได้ยากกว่า

#: On: narratives (story-5-main, story-5-a)
stories.boat.a_name:
  source: Lena, the wife
  text: |-
    เล⁠นา (ภรรยา)

#: On: narratives (story-5-main, story-5-a)
stories.boat.a_demand:
  source: Sell it, and put back every coin.
  text: |-
    ขายซะ แล้วเอาเงินมาคืนให้ครบ

#: On: narratives (story-5-a)
stories.boat.a_secret:
  source: The old kitchen is fine, and you might have said yes to a boat. But for ten Saturdays he told you that he was working. You found the receipt in his coat. Your father told lies like that, for years.
  text: |-
    ครัวเก่ายังใช้ได้ดี และคุณอาจยอมให้ซื้อเรือด้วยซ้ำ แต่สิบเสาร์ที่ผ่านมา เขาบอกว่าไปทำงาน คุณเจอใบ⁠เสร็จในเสื้อคลุมของเขา พ่อของคุณก็เคยโกหกแบบนี้อยู่หลายปี

#: On: narratives (story-5-a)
stories.boat.a_heart:
  source: Now you check his pockets, and hate doing it. When he says “I am at the shop,” you want simply to believe him.
  text: |-
    ตอนนี้คุณคอยค้นกระเป๋าเขา ทั้งที่เกลียดการทำแบบนั้น เวลาเขาบอกว่า “อยู่ที่ร้าน” คุณแค่อยากเชื่อได้สนิทใจ

#: On: narratives (story-5-a)
stories.boat.a_manner:
  source: Quote exact prices. Ask “And what else?” whenever he speaks.
  text: |-
    บอกราคาเป๊ะ ๆ ถามว่า “แล้วมีอะไรอีก” ทุกครั้งที่เขาพูด

#: On: narratives (story-5-main, story-5-b)
stories.boat.b_name:
  source: Tomas, the husband
  text: |-
    โท⁠มัส (สามี)

#: On: narratives (story-5-main, story-5-b)
stories.boat.b_demand:
  source: It is a good investment. The boat stays.
  text: |-
    นี่เป็นการลงทุนที่ดี ผม⁠ไม่⁠ขาย⁠เรือ

#: On: narratives (story-5-b)
stories.boat.b_secret:
  source: The boat will never make money, and you know it. You sleep well and your job is easy, but every day is a list of useful tasks. On the lake you race the ducks and sing pirate songs. Once you fell in.
  text: |-
    คุณรู้ดีว่าเรือไม่มีวันทำเงิน คุณนอนหลับดี งานก็สบาย แต่ทุกวันมีแต่ธุระที่ต้องทำ พออยู่ในทะเลสาบ คุณแล่นเรือแข่งกับเป็ดและร้องเพลงโจรสลัด เคยตกน้ำไปหนหนึ่งด้วย

#: On: narratives (story-5-b)
stories.boat.b_heart:
  source: Standing in the mud, you laughed for the first time in years. You and Lena used to be silly like that together.
  text: |-
    ตอนยืนอยู่ในโคลน คุณหัวเราะเป็นครั้งแรกในรอบหลายปี คุณกับเล⁠นาเคยทำอะไรบ๊อง ๆ แบบนี้ด้วยกัน

#: On: narratives (story-5-b)
stories.boat.b_manner:
  source: Try to sound like a businessman. Smile when you describe the lake.
  text: |-
    พยายามพูดให้เหมือนนักธุรกิจ ยิ้มเมื่อเล่าถึงทะเลสาบ

#: On: narratives (story-6-main, story-6-a, story-6-b), rulebook
stories.night-market.title:
  source: The Night Market
  text: |-
    ตลาดกลางคืน

#: On: narratives (story-6-main)
stories.night-market.text:
  source: Forty stalls fill Lantern Street with grills and music until midnight. The residents have asked the town to move them to a large, free site behind the station. The sellers refuse. On Monday, someone threw a bucket of water from a balcony.
  text: |-
    แผงค้าสี่สิบแผงตั้งเตาย่างและเปิดเพลงเต็มถนนโคมไฟจนถึงเที่ยงคืน ชาวบ้านขอให้เทศบาลย้ายตลาดไปลานกว้างหลังสถานีซึ่งไม่เก็บค่าเช่า แต่ผู้ค้าไม่ยอม เมื่อวัน⁠จันทร์มีคนสาดน้ำทั้งถังลงมาจากระเบียง

#: On: narratives (story-6-main)
stories.night-market.facts:
  source: Street selling feeds many families in the world’s cities. Sellers who are moved to a site that does not suit them often return to the street.
  text: |-
    การค้าริมทางเลี้ยงดูครอบครัวมากมายในเมืองทั่วโลก ผู้ค้าที่ถูกย้ายไปยังที่ที่ไม่เหมาะ มักกลับมาขายริมถนนอีก

#: On: narratives (story-6-main, story-6-a)
stories.night-market.a_name:
  source: Jun, for the residents
  text: |-
    จุน (ตัวแทนชาวบ้าน)

#: On: narratives (story-6-main, story-6-a)
stories.night-market.a_demand:
  source: The market must leave our street.
  text: |-
    ตลาดต้องออกไปจากถนนของ⁠เรา

#: On: narratives (story-6-a)
stories.night-market.a_secret:
  source: The others complain about noise, but you like the music. Three charcoal grills stand under your window. Your daughter, who is six, coughs whenever they are lit. You dare not say so, because your landlord owns the grills.
  text: |-
    คนอื่นบ่นเรื่องเสียงดัง แต่คุณชอบเสียงเพลง ใต้หน้าต่างคุณมีเตาถ่านสามเตา ลูกสาววัยหกขวบไอทุกครั้งที่เขาจุดเตา คุณไม่กล้าพูด เพราะเจ้าของเตาคือเจ้าของห้องที่คุณเช่า

#: On: narratives (story-6-a)
stories.night-market.a_heart:
  source: Twice this year her lips turned blue, and you ran with her to the hospital. You want her to breathe like other children.
  text: |-
    ปีนี้ลูกปากเขียวมาสองครั้ง จนคุณต้องอุ้มวิ่งไปโรง⁠พยาบาล คุณอยากให้ลูกหายใจได้เหมือนเด็กคนอื่น

#: On: narratives (story-6-a)
stories.night-market.a_manner:
  source: Talk about permits and noise. Show no interest in shorter hours.
  text: |-
    พูดเรื่องใบอนุญาตและเสียงดัง ไม่สนใจข้อเสนอให้ลดเวลาขาย

#: On: narratives (story-6-main, story-6-b)
stories.night-market.b_name:
  source: Rosa, for the sellers
  text: |-
    โรซา (ตัวแทนผู้ค้า)

#: On: narratives (story-6-main, story-6-b)
stories.night-market.b_demand:
  source: We were here first, and we are staying.
  text: |-
    เรามาก่อน และเราจะอยู่ที่นี่

#: On: narratives (story-6-b)
stories.night-market.b_secret:
  source: You would earn more at the station. But most sellers are women, who walk home after midnight with cash. The path from the new site goes through a tunnel with no lamps. On Lantern Street, someone is always at a window.
  text: |-
    ถ้าย้ายไปสถานีคุณจะขายดีกว่านี้ แต่ผู้ค้าส่วนใหญ่เป็นผู้หญิง ต้องถือเงินสดเดินกลับบ้านหลังเที่ยงคืน ทางกลับจากที่ใหม่ต้องลอดอุโมงค์ที่ไม่มีไฟ ส่วนถนนโคมไฟมีคนอยู่ริมหน้าต่างเสมอ

#: On: narratives (story-6-b)
stories.night-market.b_heart:
  source: Two years ago a man with a knife stopped you in that tunnel. You told nobody. Your hands still shake when you pass it.
  text: |-
    สองปีก่อน ชายถือมีดดักคุณในอุโมงค์นั้น คุณไม่เคยบอกใคร ทุกวันนี้เดินผ่านทีไรมือก็ยังสั่น

#: On: narratives (story-6-b)
stories.night-market.b_manner:
  source: Be loud and cheerful. Refuse every offer of money.
  text: |-
    เสียงดังและร่าเริง ปฏิเสธเงินทุกข้อเสนอ

#: On: narratives (story-7-main, story-7-a, story-7-b), rulebook
stories.spray-team.title:
  source: The Last House
  text: |-
    บ้านหลังสุดท้าย

#: On: narratives (story-7-main)
stories.spray-team.text:
  source: Malaria is back in Tamber. A team is spraying the inside of every house against mosquitoes. Mr Oren, a retired postman, has sent them away three times, and now his whole lane is refusing too. The village nurse wants the police to open his door.
  text: |-
    มาลาเรียกลับมาระบาดที่ทัม⁠เบอร์ เจ้าหน้าที่กำลังพ่นยากำจัดยุงในบ้านทุกหลัง ลุงโอ⁠เรน บุรุษไปรษณีย์วัยเกษียณ ไล่พวก⁠เขากลับไปสามครั้งแล้ว ตอนนี้คนทั้งซอยก็พลอยปฏิเสธตาม พยาบาลประจำหมู่บ้านอยากให้ตำรวจมาเปิดประตูบ้านลุง

#: On: narratives (story-7-main)
stories.spray-team.facts:
  source: Malaria is spread by mosquitoes that mostly bite between dusk and dawn. Spraying indoor walls protects a village best when most of its houses are treated.
  text: |-
    มาลาเรียแพร่โดยยุงที่มักกัดตั้งแต่พลบค่ำถึงรุ่งสาง การพ่นยาที่ผนังในบ้านจะป้องกันหมู่บ้านได้ดีที่สุดเมื่อพ่นได้เกือบทุกหลัง

#: On: narratives (story-7-main, story-7-a)
stories.spray-team.a_name:
  source: Imani, the nurse
  text: |-
    อิมานี (พยาบาล)

#: On: narratives (story-7-main, story-7-a)
stories.spray-team.a_demand:
  source: Open that house tomorrow, by force if we must.
  text: |-
    พรุ่งนี้ต้องเปิดบ้านนั้น ถึงต้องใช้กำลังก็ตาม

#: On: narratives (story-7-a)
stories.spray-team.a_secret:
  source: You know that force is wrong, and that talking would work in a week or two. You have good helpers, but every night people knock at your own door. Your holiday starts when the last house is done. It has been delayed three times.
  text: |-
    คุณรู้ว่าไม่ควรใช้กำลัง และถ้าคุยกันสักสัปดาห์สองสัปดาห์ก็คงได้ผล คุณมีผู้ช่วยที่ดี แต่ทุกคืนก็มีคนมาเคาะประตูบ้านคุณ คุณจะได้ลาพักเมื่อพ่นครบทุกบ้าน วันลาเลื่อนมาสามครั้งแล้ว

#: On: narratives (story-7-a)
stories.spray-team.a_heart:
  source: Yesterday you fell asleep standing up. You dream of a dark room, a silent phone and twelve hours in bed.
  text: |-
    เมื่อวานคุณหลับทั้งยืน คุณฝันถึงห้องมืด ๆ โทรศัพท์ที่เงียบสนิท และการได้นอนยาวสิบสองชั่วโมง

#: On: narratives (story-7-a)
stories.spray-team.a_manner:
  source: Be impatient. Rub your eyes, and forget what you were saying.
  text: |-
    ทำท่าใจร้อน ขยี้ตา และลืมว่าพูดอะไรค้างอยู่

#: On: narratives (story-7-main, story-7-b)
stories.spray-team.b_name:
  source: Mr Oren, the postman
  text: |-
    ลุงโอ⁠เรน (บุรุษไปรษณีย์)

#: On: narratives (story-7-main, story-7-b)
stories.spray-team.b_demand:
  source: That spray is poison. Nobody comes in.
  text: |-
    ยานั่นเป็นพิษ ห้ามใครเข้ามา

#: On: narratives (story-7-b)
stories.spray-team.b_secret:
  source: You have read about the spray, and it does not worry you. But the team carries all your things into the lane first, while the neighbours watch. Your wife has died. One room is full of her dresses, and the letters you still write to her.
  text: |-
    คุณอ่านเรื่องยาพ่นมาแล้ว และไม่ได้กังวลเลย แต่ก่อนพ่น เจ้าหน้าที่จะขนของทุกชิ้นออกมากองในซอยต่อหน้าเพื่อนบ้าน ภรรยาคุณเสียไปแล้ว ห้องหนึ่งเต็มไปด้วยเสื้อผ้าของเธอ และจดหมายที่คุณยังเขียนถึงเธอ

#: On: narratives (story-7-b)
stories.spray-team.b_heart:
  source: That room is nobody’s business. You do not want pity or company. You want it to stay unseen.
  text: |-
    ห้องนั้นไม่ใช่เรื่องของใคร คุณไม่ต้องการความสงสารหรือเพื่อนคุย แค่ไม่อยากให้ใครเห็น

#: On: narratives (story-7-b)
stories.spray-team.b_manner:
  source: Be very polite. Invent a new worry about the spray each time.
  text: |-
    สุภาพมาก ๆ แต่งข้อกังวลใหม่เรื่องยาพ่นทุกครั้งที่พูด

#: On: narratives (story-8-main, story-8-a, story-8-b), rulebook
stories.school-language.title:
  source: The Empty Classroom
  text: |-
    ห้องเรียนร้าง

#: On: narratives (story-8-main)
stories.school-language.text:
  source: The school in Upper Senn has stopped its lessons in Sennic, the valley’s old language, to make time for exam practice. Grandmother Yeva has persuaded thirty families to keep their children at home. The exams are in six weeks.
  text: |-
    โรงเรียนเซนน์เหนือเลิกสอนภาษาเซน⁠นิก ภาษาดั้งเดิมของหุบเขา เพื่อเอาเวลาไปติวสอบ ยายเย⁠วาชวนสามสิบครอบครัวให้ลูกหลานหยุดเรียนอยู่บ้าน อีกหกสัปดาห์ก็จะถึงวันสอบ

#: On: narratives (story-8-main)
stories.school-language.facts:
  source: UNESCO advises that children learn best when they start school in a language they speak at home. It helps them to learn other languages later.
  text: |-
    ยูเนสโกแนะนำว่าเด็กเรียนรู้ได้ดีที่สุดเมื่อเริ่มเรียนด้วยภาษาที่พูดที่บ้าน ซึ่งช่วยให้เรียนภาษาอื่นได้ดีในภายหลังด้วย

#: On: narratives (story-8-main, story-8-a)
stories.school-language.a_name:
  source: Mr Brandt, the head teacher
  text: |-
    ครูใหญ่บรันต์

#: On: narratives (story-8-main, story-8-a)
stories.school-language.a_demand:
  source: Exams come first. Send the children back.
  text: |-
    การสอบต้องมาก่อน ส่งเด็กกลับมาเรียน

#: On: narratives (story-8-a)
stories.school-language.a_secret:
  source: You like Sennic, and study it in the evenings. But a letter from the ministry says that your contract ends unless the marks rise this year. There is no other school within a day’s journey, and you are 56.
  text: |-
    คุณชอบภาษาเซน⁠นิก และหัดเรียนอยู่ตอนค่ำ แต่กระทรวงส่งหนังสือมาว่าจะเลิกจ้างคุณ ถ้าปีนี้คะแนนไม่ดีขึ้น เดินทางทั้งวันก็ไม่เจอโรงเรียนอื่น และคุณอายุ 56 แล้ว

#: On: narratives (story-8-a)
stories.school-language.a_heart:
  source: Five people live on your pay. At night you count how many months the savings would last. The answer is three.
  text: |-
    ห้าชีวิตอยู่ได้ด้วยเงินเดือนคุณ กลางคืนคุณนอนนับว่าเงินเก็บจะพอใช้กี่เดือน คำตอบคือสาม

#: On: narratives (story-8-a)
stories.school-language.a_manner:
  source: Speak of “the children’s future”. Get nervous about the ministry.
  text: |-
    พูดถึง “อนาคตของเด็ก ๆ” กระสับกระส่ายเมื่อพูดถึงกระทรวง

#: On: narratives (story-8-main, story-8-b)
stories.school-language.b_name:
  source: Yeva, the grandmother
  text: |-
    ยายเย⁠วา

#: On: narratives (story-8-main, story-8-b)
stories.school-language.b_demand:
  source: Sennic every day, or the classroom stays empty.
  text: |-
    สอนเซน⁠นิกทุกวัน ไม่งั้นห้องเรียนก็ร้างต่อไป

#: On: narratives (story-8-b)
stories.school-language.b_secret:
  source: The children speak good Sennic at home, so it is in no danger. But as a child, in that same classroom, you were punished for speaking it. Last month you tried to tell Mr Brandt. He looked at his watch and gave you a form.
  text: |-
    เด็ก ๆ พูดเซน⁠นิกที่บ้านได้คล่อง ภาษาจึงไม่สูญหายแน่ แต่ตอนเด็ก คุณเคยถูกลงโทษในห้องเรียนเดียวกันนี้เพราะพูดเซน⁠นิก เดือนก่อนคุณพยายามเล่าให้ครูบรันต์ฟัง เขาดูนาฬิกาแล้วยื่นแบบฟอร์มให้

#: On: narratives (story-8-b)
stories.school-language.b_heart:
  source: For sixty years, people have said “That was long ago.” You want one person to hear it to the end, and feel what it was like.
  text: |-
    หกสิบปีมานี้ ใคร ๆ ก็บอกว่า “เรื่องมันนานมาแล้ว” คุณอยากให้มีสักคนฟังจนจบ และรู้สึกว่าตอนนั้นเป็นอย่างไร

#: On: narratives (story-8-b)
stories.school-language.b_manner:
  source: Begin “When I was small…”, and stop if anyone hurries you.
  text: |-
    เริ่มว่า “ตอนยายยังเล็ก…” และหยุดเล่าถ้ามีคนเร่ง

#: On: narratives (story-9-main, story-9-a, story-9-b), rulebook
stories.forest-fence.title:
  source: The Forest Fence
  text: |-
    รั้วรอบป่า

#: On: narratives (story-9-main)
stories.forest-fence.text:
  source: A rare bird has been seen in Kessa Forest, and the park has put a fence around the forest. The villagers say that it blocks their grandparents’ path. Every night someone cuts the wire, and every morning the ranger mends it. Now two boys have been arrested.
  text: |-
    มีคนพบนกหายากในป่าเคส⁠ซา อุทยานจึงล้อมรั้วรอบป่า ชาวบ้านบอกว่ารั้วขวางทางเดินที่ใช้มาแต่รุ่นปู่ย่า ทุกคืนมีคนตัดลวด ทุกเช้าเจ้าหน้าที่ก็มาซ่อม ล่าสุดเด็กชายสองคนถูกจับ

#: On: narratives (story-9-main)
stories.forest-fence.facts:
  source: Many protected areas have people living in or beside them. Studies find that nature often does better where local people help to manage it.
  text: |-
    พื้นที่อนุรักษ์หลายแห่งมีคนอาศัยอยู่ข้างในหรือรอบ ๆ งานวิจัยพบว่าธรรมชาติมักสมบูรณ์กว่าเมื่อคนท้องถิ่นร่วมดูแล

#: On: narratives (story-9-main, story-9-a)
stories.forest-fence.a_name:
  source: Suda, the ranger
  text: |-
    สุดา (ผู้พิทักษ์ป่า)

#: On: narratives (story-9-main, story-9-a)
stories.forest-fence.a_demand:
  source: The whole forest stays closed, all year.
  text: |-
    ต้องปิดป่าทั้งผืน ตลอดทั้งปี

#: On: narratives (story-9-a)
stories.forest-fence.a_secret:
  source: You have seen the bird only twice. You cannot say how many there are, where they nest, or whether people disturb them at all. You closed everything because you could not tell which part matters. The books say nothing.
  text: |-
    คุณเห็นนกแค่สองครั้ง และบอกไม่ได้ว่ามีกี่ตัว ทำรังที่ไหน หรือคนรบกวนมันจริงไหม คุณปิดทั้งป่าเพราะไม่รู้ว่าตรงไหนสำคัญ ตำราก็ไม่มีบอก

#: On: narratives (story-9-a)
stories.forest-fence.a_heart:
  source: You are guessing, and you hate it. You would give up the whole fence for one good map of the nests.
  text: |-
    คุณได้แต่เดา และเกลียดที่เป็นแบบนี้ คุณยอมแลกรั้วทั้งแนวกับแผนที่รังนกดี ๆ สักแผ่น

#: On: narratives (story-9-a)
stories.forest-fence.a_manner:
  source: Sound like an expert. Avoid every question about details.
  text: |-
    พูดอย่างผู้เชี่ยวชาญ เลี่ยงทุกคำถามที่ลงราย⁠ละเอียด

#: On: narratives (story-9-main, story-9-b)
stories.forest-fence.b_name:
  source: Bako, the village head
  text: |-
    บาโก (ผู้ใหญ่บ้าน)

#: On: narratives (story-9-main, story-9-b)
stories.forest-fence.b_demand:
  source: Take down the fence. That path is ours.
  text: |-
    รื้อรั้วออก ทางนั้นเป็นของเรา

#: On: narratives (story-9-b)
stories.forest-fence.b_secret:
  source: Nobody uses the path to go anywhere. The harvest has failed twice, and before the rains half the village lives on wild roots from the forest. The only spring that still runs is there too. You hide this from outsiders.
  text: |-
    ไม่มีใครใช้ทางนั้นเดินทางไปไหน พืชผลเสียหายติดกันสองฤดู ก่อนฝนมา คนครึ่งหมู่บ้านอยู่ได้ด้วยหัว⁠เผือกหัวมันจากป่า ตาน้ำแห่งเดียวที่ยังไหลก็อยู่ในนั้น คุณปิดเรื่องนี้ไม่ให้คนนอกรู้

#: On: narratives (story-9-b)
stories.forest-fence.b_heart:
  source: The two boys were carrying a pot and a bag of roots. Their little sisters had eaten nothing for two days.
  text: |-
    เด็กสองคนนั้นถือหม้อกับถุงหัวมัน น้องสาวของพวกเขาไม่ได้กินอะไรมาสองวันแล้ว

#: On: narratives (story-9-b)
stories.forest-fence.b_manner:
  source: Speak proudly of old rights. Say that the village is doing well.
  text: |-
    พูดถึงสิทธิดั้งเดิมอย่างภูมิใจ บอกว่าหมู่บ้านอยู่กันสบายดี

#: On: narratives (story-10-main, story-10-a, story-10-b), rulebook
stories.patrol.title:
  source: The Street Patrol
  text: |-
    สายตรวจชุมชน

#: On: narratives (story-10-main)
stories.patrol.text:
  source: After three thefts in Millfen, a shopkeeper started an evening patrol. Its members wear bright jackets, stop young people and look in their bags. On Friday a student refused, and there was a fight. Both sides plan to march on Saturday.
  text: |-
    หลังเกิดเหตุขโมยสามครั้งในมิลล์⁠เฟน เจ้าของร้านคนหนึ่งตั้งสายตรวจยามค่ำ สมาชิกสวมเสื้อกั๊กสะท้อนแสง คอยเรียกวัยรุ่นมาค้นกระเป๋า เมื่อวันศุกร์นักศึกษาคนหนึ่งไม่ยอม จึงเกิดการชกต่อย ทั้งสองฝ่ายจะเดินขบวนวันเสาร์นี้

#: On: narratives (story-10-main)
stories.patrol.facts:
  source: Research on policing finds that people cooperate more when they are told why they were stopped, and are treated politely and without bias.
  text: |-
    งานวิจัยด้านตำรวจพบว่าผู้คนร่วมมือมากขึ้น เมื่อได้รู้เหตุผลที่ถูกเรียกตรวจ และได้รับการปฏิบัติอย่างสุภาพ ไม่มีอคติ

#: On: narratives (story-10-main, story-10-a)
stories.patrol.a_name:
  source: Viktor, the shopkeeper
  text: |-
    วิกเตอร์ (เจ้าของร้าน)

#: On: narratives (story-10-main, story-10-a)
stories.patrol.a_demand:
  source: The patrol goes on, every night.
  text: |-
    สายตรวจต้องออกตรวจต่อไปทุกคืน

#: On: narratives (story-10-a)
stories.patrol.a_secret:
  source: The thief was caught in another town a month ago, and you have kept that quiet. You moved here eight years ago, and were always “the new man”. Nobody asked you to a birthday or a funeral. Now twelve neighbours walk with you.
  text: |-
    ขโมยถูกจับที่เมืองอื่นตั้งแต่เดือนก่อน แต่คุณเก็บเงียบไว้ คุณย้ายมาแปดปีแล้ว แต่ก็เป็น “คนมาใหม่” ตลอด ไม่มีใครชวนไปงานวันเกิดหรืองานศพ ตอนนี้มีเพื่อนบ้านสิบสองคนเดินไปกับคุณ

#: On: narratives (story-10-a)
stories.patrol.a_heart:
  source: After the patrol you all drink tea, and someone says “our Viktor”. Without it, you would be outside again.
  text: |-
    ตรวจเสร็จทุกคนจะดื่มชาด้วยกัน และมีคนเรียกคุณว่า “วิกเตอร์ของเรา” ถ้าไม่มีสายตรวจ คุณก็เป็นคนนอกอีก

#: On: narratives (story-10-a)
stories.patrol.a_manner:
  source: Warn of crime, but vaguely. Say “we” whenever you can.
  text: |-
    เตือนเรื่องโจรผู้ร้ายแบบลอย ๆ พูดว่า “พวกเรา” ทุกครั้งที่ทำได้

#: On: narratives (story-10-main, story-10-b)
stories.patrol.b_name:
  source: Zee, the student
  text: |-
    ซี (นักศึกษา)

#: On: narratives (story-10-main, story-10-b)
stories.patrol.b_demand:
  source: Ban the patrol, and burn the jackets.
  text: |-
    ยุบสายตรวจ แล้วเผาเสื้อกั๊กให้⁠หมด

#: On: narratives (story-10-b)
stories.patrol.b_secret:
  source: Your aunt was robbed, so you were glad of the patrol at first. Then you began to count. You live in a poor street, and have been stopped eleven times. Your friend from a rich street has the same bag, and has never been stopped.
  text: |-
    ป้าของคุณเคยถูกปล้น ตอนแรกคุณจึงดีใจที่มีสาย⁠ตรวจ แล้วคุณก็เริ่มนับ คุณอยู่ซอยคนจน ถูกเรียกค้นมาสิบเอ็ดครั้ง เพื่อนจากซอยคนรวยใช้กระเป๋าแบบเดียวกัน แต่ไม่เคยถูกเรียกเลย

#: On: narratives (story-10-b)
stories.patrol.b_heart:
  source: You would open your bag every night, if the rich families had to open theirs. One rule for everyone.
  text: |-
    คุณยอมเปิดกระเป๋าทุกคืนก็ได้ ถ้าบ้านคนรวยต้องเปิดเหมือนกัน ทุกคนต้องอยู่ใต้กฎเดียวกัน

#: On: narratives (story-10-b)
stories.patrol.b_manner:
  source: Speak in slogans. Show your notes only to someone who stays calm.
  text: |-
    พูดเป็นสโลแกน ยอมเปิดสมุดจดให้ดูเฉพาะกับคนที่ใจเย็น

#: On: narratives (story-11-main, story-11-a, story-11-b), rulebook
stories.dam.title:
  source: The New Dam
  text: |-
    เขื่อนใหม่

#: On: narratives (story-11-main)
stories.dam.text:
  source: Varnia has built a dam on the river Oruva, and will start to fill the lake in spring. Lissoa, further down the river, says that its farms will die. It has blocked Varnia’s only road to the sea. Both countries have called their ambassadors home.
  text: |-
    วาร์⁠เนียสร้างเขื่อนกั้นแม่น้ำโอ⁠รู⁠วา และจะเริ่มกักน้ำในฤดู⁠ใบไม้⁠ผลิ ลิส⁠โซ⁠อาซึ่งอยู่ท้ายน้ำบอกว่าไร่นาของตนจะแห้งตาย จึงปิดถนนสายเดียวที่วาร์⁠เนียใช้ออกทะเล ทั้ง⁠สองประเทศเรียกทูตกลับแล้ว

#: On: narratives (story-11-main)
stories.dam.facts:
  source: More than 250 river basins cross a border. A United Nations convention of 1997 asks countries to warn their neighbours of works that could harm them.
  text: |-
    มีลุ่มน้ำกว่า 250 แห่งที่คร่อมพรมแดน อนุสัญญาสหประชาชาติ ค.ศ. 1997 ขอให้แต่ละประเทศแจ้งเพื่อนบ้านก่อนทำโครงการที่อาจก่อความเสียหาย

#: On: narratives (story-11-main, story-11-a)
stories.dam.a_name:
  source: Varnia’s energy minister
  text: |-
    รัฐมนตรีพลังงานวาร์⁠เนีย

#: On: narratives (story-11-main, story-11-a)
stories.dam.a_demand:
  source: We fill the lake in one year.
  text: |-
    เราจะกักน้ำให้เต็มในปีเดียว

#: On: narratives (story-11-a)
stories.dam.a_secret:
  source: You could take five years, as you cannot yet use all the power. But an old treaty gives Lissoa nine tenths of the river, though the rain falls on your hills. You pay to keep the forests that feed it. Lissoa pays nothing.
  text: |-
    คุณใช้เวลาห้าปีก็ได้ เพราะยังใช้ไฟฟ้าไม่หมด แต่สนธิ⁠สัญญาเก่ายกน้ำเก้าในสิบส่วนให้ลิส⁠โซ⁠อา ทั้งที่ฝนตกบนภูเขาของคุณ คุณจ่ายค่าดูแลป่าต้นน้ำ ส่วนลิส⁠โซ⁠อาไม่จ่ายเลย

#: On: narratives (story-11-a)
stories.dam.a_heart:
  source: As a child you shared bread by a rule. One cuts, and the other chooses. You would sign any deal made that way.
  text: |-
    ตอนเด็กคุณแบ่งขนมปังด้วยกติกาว่า คนหนึ่งตัด อีกคนเลือก คุณพร้อมเซ็นทุกข้อตกลงที่ทำแบบนั้น

#: On: narratives (story-11-a)
stories.dam.a_manner:
  source: Boast about the dam. Get angry when anyone mentions the treaty.
  text: |-
    คุยอวดเรื่องเขื่อน โกรธเมื่อมีคนเอ่ยถึงสนธิสัญญา

#: On: narratives (story-11-main, story-11-b)
stories.dam.b_name:
  source: Lissoa’s farm minister
  text: |-
    รัฐมนตรีเกษตรลิส⁠โซ⁠อา

#: On: narratives (story-11-main, story-11-b)
stories.dam.b_demand:
  source: Not one drop may be held back.
  text: |-
    ห้ามกักน้ำแม้แต่หยดเดียว

#: On: narratives (story-11-b)
stories.dam.b_secret:
  source: Your engineers say that the farms could manage with a fifth less. What ruins them is surprise. One year there is a flood, the next almost no water. When the dam was tested, the river fell overnight, just after the planting.
  text: |-
    วิศวกรบอกว่าแม้น้ำลดลงหนึ่งในห้า ไร่นาก็ยังอยู่ได้ ที่ทำให้พังคือเหตุไม่คาดฝัน ปีหนึ่งน้ำท่วม อีกปีแทบไม่มีน้ำ ตอนทดสอบเขื่อน น้ำลดฮวบในคืนเดียว หลังเพิ่งลงกล้าเสร็จ

#: On: narratives (story-11-b)
stories.dam.b_heart:
  source: You would take a smaller river, if it were the same each year. You long to make a ten-year plan and keep to it.
  text: |-
    น้ำน้อยลงคุณก็รับได้ ขอให้เท่ากันทุกปี คุณอยากวางแผนสิบปีแล้วได้ทำตามนั้นจริง ๆ

#: On: narratives (story-11-b)
stories.dam.b_manner:
  source: Predict disaster. Keep asking “And the year after that?”
  text: |-
    ทำนายหายนะ ถามซ้ำ ๆ ว่า “แล้วปีถัดไปล่ะ”

#: On: narratives (story-12-main, story-12-a, story-12-b), rulebook
stories.drum.title:
  source: The Bronze Drum
  text: |-
    กลองสำริด

#: On: narratives (story-12-main)
stories.drum.text:
  source: Two centuries ago, a ship’s captain took a great bronze drum from the island of Maunei. It now stands in the national museum of Ostrel. Maunei calls it stolen, and has banned Ostrel’s ships from its port. Ostrel says that the drum is too fragile to travel.
  text: |-
    สองร้อยปีก่อน กัปตันเรือคนหนึ่งนำกลองสำริดใบใหญ่ไปจากเกาะเมา⁠เน ตอนนี้กลองอยู่ในพิพิธภัณฑ์แห่งชาติออส⁠เตรล เมา⁠เนถือว่ากลองถูกขโมย จึงห้ามเรือออส⁠เตรลเข้าท่า ออส⁠เตรลบอกว่ากลองเปราะบางเกินจะขนย้าย

#: On: narratives (story-12-main)
stories.drum.facts:
  source: A UNESCO convention of 1970 fights the trade in stolen cultural objects. It does not require the return of things taken long before, so countries must negotiate.
  text: |-
    อนุสัญญายูเนสโก ค.ศ. 1970 ต่อต้านการค้าวัตถุทางวัฒนธรรมที่ถูกขโมย แต่ไม่บังคับให้คืนของที่ถูกนำไปนานก่อนหน้านั้น แต่ละประเทศจึงต้องเจรจากันเอง

#: On: narratives (story-12-main, story-12-a)
stories.drum.a_name:
  source: Maunei’s culture minister
  text: |-
    รัฐมนตรีวัฒนธรรมเมา⁠เน

#: On: narratives (story-12-main, story-12-a)
stories.drum.a_demand:
  source: Send the drum back on the next ship.
  text: |-
    ส่งกลองคืนมากับเรือเที่ยวหน้า

#: On: narratives (story-12-a)
stories.drum.a_secret:
  source: The drum is yours, but you could wait years for it. What cannot wait is inside it. There, its makers wrote how they shaped the metal and sailed by the stars. Only one old woman can still read that writing, and the museum has never shown it.
  text: |-
    กลองเป็นของคุณ แต่จะรออีกหลายปีก็ได้ ที่รอไม่ได้คือสิ่งที่อยู่ข้างใน คนทำกลองจารึกวิธีขึ้นรูปโลหะและวิธีเดินเรือด้วยดวงดาวไว้ที่นั่น เหลือหญิงชราคนเดียวที่อ่านออก และพิพิธภัณฑ์ไม่เคยเปิดให้ดู

#: On: narratives (story-12-a)
stories.drum.a_heart:
  source: Your students ask, “How did they do it?” and you cannot tell them. The answers are in there, unread.
  text: |-
    นักเรียนถามว่า “คนสมัยนั้นทำได้ยังไง” แต่คุณตอบไม่ได้ คำตอบอยู่ในนั้น ยังไม่มีใครได้อ่าน

#: On: narratives (story-12-a)
stories.drum.a_manner:
  source: Talk of theft and law. Ask oddly exact questions about the drum.
  text: |-
    พูดเรื่องการขโมยและกฎหมาย ถามเรื่องกลองละเอียดผิดปกติ

#: On: narratives (story-12-main, story-12-b)
stories.drum.b_name:
  source: Ostrel’s museum director
  text: |-
    ผอ.พิพิธภัณฑ์ออส⁠เตรล

#: On: narratives (story-12-main, story-12-b)
stories.drum.b_demand:
  source: The drum cannot be moved.
  text: |-
    กลองใบนี้เคลื่อนย้ายไม่ได้

#: On: narratives (story-12-b)
stories.drum.b_secret:
  source: It could travel easily, and you agree that it belongs to Maunei. But on the night your dictator fell, the crowd beat it until dawn. Now your town begins every year with its sound. You are ashamed to tell Maunei this.
  text: |-
    กลองขนย้ายได้สบาย และคุณก็เห็นด้วยว่าเป็นของเมา⁠เน แต่คืนที่เผด็จการถูกโค่น ผู้คนตีกลองใบนี้จนรุ่งสาง ทุกวันนี้เมืองของคุณเริ่มปีใหม่ด้วยเสียงของมัน คุณละอายที่จะบอกเมา⁠เน

#: On: narratives (story-12-b)
stories.drum.b_heart:
  source: Your people say, “We are the ones who beat the drum.” Without that custom, who would you be?
  text: |-
    คนของคุณพูดกันว่า “เราคือคนที่ตีกลองใบนั้น” ถ้าไม่มีประเพณีนี้ พวกคุณจะเป็นใคร

#: On: narratives (story-12-b)
stories.drum.b_manner:
  source: Talk about cracks and damp air. Tap a rhythm without noticing.
  text: |-
    พูดเรื่องรอยร้าวและความชื้น เคาะจังหวะโดยไม่รู้ตัว

#: On: narratives (story-13-main, story-13-a, story-13-b), rulebook
stories.border.title:
  source: The Closed Bridge
  text: |-
    สะพานที่ปิดตาย

#: On: narratives (story-13-main)
stories.border.text:
  source: When a new fever appeared in Dorrin, its neighbour Halmark closed the only bridge between them. That was eight months ago. Dorrin says that the fever is over, but the bridge stays shut. Fruit rots in the trucks, and people have begun to swim across at night.
  text: |-
    เมื่อเกิดไข้ชนิดใหม่ในดอร์⁠ริน ประเทศเพื่อนบ้านอย่างฮัล⁠มาร์กก็ปิดสะพานแห่งเดียวที่เชื่อมถึงกัน ผ่านมาแปดเดือน ดอร์⁠รินบอกว่าโรคสงบแล้ว แต่สะพานยังปิด ผลไม้เน่าคารถบรรทุก และเริ่มมีคนว่ายน้ำข้ามตอนกลางคืน

#: On: narratives (story-13-main)
stories.border.facts:
  source: International rules require countries to report serious outbreaks to the World Health Organization, and to limit travel and trade no more than is necessary.
  text: |-
    กฎระหว่างประเทศกำหนดให้แจ้งการระบาดร้ายแรงต่อองค์การอนามัยโลก และจำกัดการเดินทางกับการค้าเพียงเท่าที่จำเป็น

#: On: narratives (story-13-main, story-13-a)
stories.border.a_name:
  source: Halmark’s prime minister
  text: |-
    นายกรัฐมนตรีฮัล⁠มาร์ก

#: On: narratives (story-13-main, story-13-a)
stories.border.a_demand:
  source: The bridge stays shut for another year.
  text: |-
    สะพานต้องปิดต่อไปอีกหนึ่งปี

#: On: narratives (story-13-a)
stories.border.a_secret:
  source: There is a good cure now, and your hospitals are ready. But in the first week, Dorrin’s president, your old friend, told you there were ten cases. You repeated it on television. There were two thousand, and the president knew.
  text: |-
    ตอนนี้มียารักษาที่ได้ผล และโรงพยาบาลก็พร้อม แต่ในสัปดาห์แรก ประธานาธิบดีดอร์⁠ริน เพื่อนเก่าของคุณ บอกว่ามีผู้ป่วยสิบคน คุณนำไปพูดออกโทรทัศน์ ความจริงมีสองพันคน และเขาก็รู้อยู่

#: On: narratives (story-13-a)
stories.border.a_heart:
  source: Their new figures may well be true. But you need to be able to believe them again, and you do not see how.
  text: |-
    ตัวเลขใหม่ของพวกเขาอาจจริงก็ได้ แต่คุณต้องกลับมาเชื่อพวกเขาให้ได้ก่อน และยังมองไม่เห็นทาง

#: On: narratives (story-13-a)
stories.border.a_manner:
  source: Say “It is too early.” Answer promises with a cold smile.
  text: |-
    พูดว่า “ยังเร็วเกินไป” ตอบคำสัญญาด้วยรอยยิ้มเย็นชา

#: On: narratives (story-13-main, story-13-b)
stories.border.b_name:
  source: Dorrin’s border governor
  text: |-
    ผู้ว่าฯ ชายแดนดอร์⁠ริน

#: On: narratives (story-13-main, story-13-b)
stories.border.b_demand:
  source: Open the bridge, and pay for our lost trade.
  text: |-
    เปิดสะพาน และชดใช้การค้าที่เราเสียไป

#: On: narratives (story-13-b)
stories.border.b_secret:
  source: The fruit has found other buyers. You talk about money because governments listen to that. The swimmers are not smugglers. Half your town married someone from across the river, and they are going to see husbands, wives and babies.
  text: |-
    ผลไม้มีผู้ซื้อรายใหม่แล้ว คุณพูดเรื่องเงินเพราะรัฐบาลฟังเรื่องนั้น คนที่ว่ายข้ามน้ำไม่ใช่พวกขนของ⁠เถื่อน คนครึ่งเมืองแต่งงานกับคนอีกฝั่ง พวก⁠เขาแค่ไปหาสามี ภรรยา และลูกน้อย

#: On: narratives (story-13-b)
stories.border.b_heart:
  source: Every evening you wave across the river at a baby in a red blanket. She is your granddaughter. You have never held her.
  text: |-
    ทุกเย็นคุณโบกมือข้ามแม่น้ำให้ทารกในผ้าห่มสีแดง นั่นคือหลานสาวที่คุณยังไม่เคยได้อุ้ม

#: On: narratives (story-13-b)
stories.border.b_manner:
  source: Read out trade figures in a flat voice. Keep glancing at the window.
  text: |-
    อ่านตัวเลขการค้าด้วยเสียงเรียบ ๆ คอยเหลือบมองหน้าต่าง

#: On: narratives (story-14-main, story-14-a, story-14-b), rulebook
stories.radar.title:
  source: The Radar on Gull Rock
  text: |-
    เรดาร์บนผานางนวล

#: On: narratives (story-14-main)
stories.radar.text:
  source: Norvale and two allies are building a military radar on Gull Rock. From there it can watch every ship in the small state of Isselmar. Isselmar has sent boats to block the builders. Last week two boats hit each other, and a sailor nearly drowned.
  text: |-
    นอร์⁠เวลกับพันธมิตรสองประเทศกำลังสร้างเรดาร์ทหารบนผา⁠นางนวล ซึ่งจับตาเรือทุกลำของประเทศเล็ก ๆ อย่างอิส⁠เซล⁠มาร์ได้ อิส⁠เซล⁠มาร์ส่งเรือไปขวางการก่อสร้าง สัปดาห์ก่อนเรือสองลำชนกัน ลูกเรือคนหนึ่งเกือบจมน้ำตาย

#: On: narratives (story-14-main)
stories.radar.facts:
  source: Rival states can try to prevent war by small steps, such as direct phone lines and warnings of military exercises. These are called confidence-building measures.
  text: |-
    รัฐคู่แข่งอาจป้องกันสงครามด้วยก้าวเล็ก ๆ เช่น ตั้งโทรศัพท์สายตรง และแจ้งก่อนซ้อมรบ เรียกว่ามาตรการสร้างความไว้เนื้อเชื่อใจ

#: On: narratives (story-14-main, story-14-a)
stories.radar.a_name:
  source: Norvale’s defence minister
  text: |-
    รัฐมนตรีกลาโหมนอร์⁠เวล

#: On: narratives (story-14-main, story-14-a)
stories.radar.a_demand:
  source: The radar will be finished by winter.
  text: |-
    เรดาร์ต้องเสร็จก่อนฤดูหนาว

#: On: narratives (story-14-a)
stories.radar.a_secret:
  source: Your generals say that satellites do the job better. But you come from the town by Gull Rock. Its fish factory closed, and then its shipyard. The radar brings four hundred jobs, paid for by your allies.
  text: |-
    เหล่านายพลบอกว่าดาวเทียมทำงานนี้ได้ดีกว่า แต่บ้านเกิดคุณคือเมืองข้างผานางนวล โรงงานปลาที่นั่นปิดไป ตามด้วยอู่ต่อเรือ เรดาร์จะสร้างงานสี่ร้อยตำแหน่ง โดยพันธมิตรเป็นคนจ่าย

#: On: narratives (story-14-a)
stories.radar.a_heart:
  source: Your old classmates stop you in the street to ask for work. You would build anything that paid them a wage.
  text: |-
    เพื่อนสมัยเรียนเจอคุณกลางถนนก็ขอให้ช่วยหางาน จะให้สร้างอะไรก็ได้ ขอแค่พวกเขามีค่าแรง

#: On: narratives (story-14-a)
stories.radar.a_manner:
  source: Hint at secret threats. Refuse any delay, however short.
  text: |-
    พูดเป็นนัยถึงภัยลับ ไม่ยอมให้เลื่อนแม้แต่นิดเดียว

#: On: narratives (story-14-main, story-14-b)
stories.radar.b_name:
  source: Isselmar’s foreign minister
  text: |-
    รมต.ต่างประเทศอิส⁠เซล⁠มาร์

#: On: narratives (story-14-main, story-14-b)
stories.radar.b_demand:
  source: Pull it down, or the blockade stays.
  text: |-
    รื้อออกไป ไม่งั้นเราจะปิดล้อมต่อ

#: On: narratives (story-14-b)
stories.radar.b_secret:
  source: The radar does not frighten you, and could help to find lost fishing boats. But the three big countries meet each spring to settle everything about this sea. You read their decisions in the newspaper. Your letters get kind replies.
  text: |-
    คุณไม่กลัวเรดาร์ มันอาจช่วยหาเรือประมงที่หลงทางด้วยซ้ำ แต่ทุกฤดูใบไม้ผลิ สามประเทศใหญ่จะประชุมชี้ขาดทุกเรื่องของทะเลนี้ คุณรู้มติจากหนังสือพิมพ์ ส่งหนังสือไปก็ได้แต่คำตอบสุภาพ

#: On: narratives (story-14-b)
stories.radar.b_heart:
  source: You might even have voted for the radar. But there are three chairs at that table, and you want a fourth.
  text: |-
    คุณอาจลงมติให้สร้างเรดาร์ด้วยซ้ำ แต่โต๊ะนั้นมีเก้าอี้สามตัว และคุณอยากได้ตัวที่สี่

#: On: narratives (story-14-b)
stories.radar.b_manner:
  source: Act deeply offended. Ask “And who decided that?”
  text: |-
    ทำท่าขุ่นเคืองมาก ถามว่า “แล้วใครเป็นคนตัดสิน”

#: On: narratives (story-15-main, story-15-a, story-15-b), rulebook
stories.loan.title:
  source: The Unpaid Loan
  text: |-
    หนี้ค้างชำระ

#: On: narratives (story-15-main)
stories.loan.text:
  source: The republic of Pelagua borrowed from Corvane to build a deep harbour. Now it has stopped paying. The contract lets Corvane take over the harbour for fifty years. Corvane’s officials are on the way. The dock workers have chained the gates.
  text: |-
    สาธารณรัฐเป⁠ลา⁠กัวกู้เงินคอร์⁠เวนมาสร้างท่าเรือน้ำลึก แต่ตอนนี้หยุดจ่ายหนี้ สัญญาให้สิทธิคอร์⁠เวนเข้าครองท่าเรือห้าสิบปี เจ้าหน้าที่คอร์⁠เวนกำลังเดินทางมา คนงานท่าเรือจึงคล้องโซ่ปิดประตู

#: On: narratives (story-15-main)
stories.loan.facts:
  source: There is no bankruptcy court for countries. When a state cannot pay, it must negotiate with its lenders, often for more time or lower interest.
  text: |-
    ไม่มีศาลล้มละลายสำหรับประเทศ เมื่อรัฐจ่ายหนี้ไม่ไหว ก็ต้องเจรจากับเจ้าหนี้ ซึ่งมักเป็นการขอยืดเวลาหรือลดดอกเบี้ย

#: On: narratives (story-15-main, story-15-a)
stories.loan.a_name:
  source: Corvane’s finance minister
  text: |-
    รัฐมนตรีคลังคอร์⁠เวน

#: On: narratives (story-15-main, story-15-a)
stories.loan.a_demand:
  source: Pay in full, or hand over the harbour.
  text: |-
    จ่ายให้ครบ หรือไม่ก็ยกท่าเรือ⁠มา

#: On: narratives (story-15-a)
stories.loan.a_secret:
  source: The money hardly matters to you. Salt has spoiled your country’s fields and wells, and you have hidden how badly. Nearly all your grain now comes through that harbour. Your stores would last nineteen days.
  text: |-
    เงินแทบไม่สำคัญสำหรับคุณ ความเค็มทำให้ไร่นาและบ่อน้ำในประเทศเสียหาย และคุณปิดไว้ว่าหนักแค่ไหน ตอนนี้ธัญพืชเกือบทั้งหมดต้องเข้ามาทางท่าเรือนั้น เสบียงสำรองมีพอแค่สิบเก้าวัน

#: On: narratives (story-15-a)
stories.loan.a_heart:
  source: You have seen the plan for rationing bread. You would tear up the contract to keep your people’s plates full.
  text: |-
    คุณเห็นแผนปันส่วนขนมปังมาแล้ว คุณยอมฉีกสัญญาทิ้ง ขอแค่ประชาชนได้อิ่มท้อง

#: On: narratives (story-15-a)
stories.loan.a_manner:
  source: Quote the contract. Show alarm at any talk of a strike.
  text: |-
    อ้างข้อสัญญา ตกใจทุกครั้งที่มีคนพูดถึงการนัดหยุดงาน

#: On: narratives (story-15-main, story-15-b)
stories.loan.b_name:
  source: Pelagua’s president
  text: |-
    ประธานาธิบดีเป⁠ลา⁠กัว

#: On: narratives (story-15-main, story-15-b)
stories.loan.b_demand:
  source: Cancel the debt. We will pay nothing more.
  text: |-
    ยกหนี้ให้เรา เราจะไม่จ่ายอีกแล้ว

#: On: narratives (story-15-b)
stories.loan.b_secret:
  source: You have the money. But while the loan runs, an adviser from Corvane must approve all that your government buys. She is polite and usually right. Last month you had to ask her before you could mend a school roof.
  text: |-
    คุณมีเงิน แต่ตราบที่สัญญากู้ยังอยู่ รัฐบาลจะซื้ออะไรก็ต้องให้ที่ปรึกษาจากคอร์⁠เวนอนุมัติ เธอสุภาพและมักพูดถูก เดือนก่อนแค่จะซ่อมหลังคาโรงเรียน คุณก็ต้องขอเธอก่อน

#: On: narratives (story-15-b)
stories.loan.b_heart:
  source: You were elected to govern, and you spend your days asking permission. You would pay double to make your own mistakes.
  text: |-
    คุณได้รับเลือกมาบริหารประเทศ แต่วัน ๆ ได้แต่ขอ⁠อนุญาต คุณยอมจ่ายสองเท่าเพื่อจะได้ลองผิดลองถูกเอง

#: On: narratives (story-15-b)
stories.loan.b_manner:
  source: Claim to be poor. Refuse any offer that comes with conditions.
  text: |-
    อ้างว่าจน ปฏิเสธทุกข้อเสนอที่มีเงื่อนไข

#: On: rulebook, printing guide
game.components.how-to-play.title:
  source: How-to-play cards
  text: |-
    การ์ดวิธีเล่น

#: On: rulebook
game.components.how-to-play.note:
  source: The stages on one side, every need on the other.
  text: |-
    ด้านหนึ่งบอกช่วงการเล่น อีกด้านรวมความต้องการทั้งหมด

#: On: rulebook, printing guide
game.components.characters.title:
  source: Character cards
  text: |-
    การ์ดตัวละคร

#: On: rulebook
game.components.characters.note:
  source: Party A, Party B, {role_count} roles and {blank_count} blanks.
  text: |-
    ฝ่าย A ฝ่าย B บทบาท {role_count} ใบ และการ์ด⁠เปล่า {blank_count} ใบ

#: On: characters (party-a)
characters.party-a.title:
  source: Party A
  text: |-
    ฝ่าย A

#: On: characters (party-a)
characters.party-a.text:
  source: You are in this conflict. Give a true clue for each exploration card, but never name your need.
  text: |-
    คุณคือคู่ขัดแย้ง ให้เบาะแสจริงหนึ่งข้อต่อการ์ดสำรวจหนึ่งใบ แต่ห้ามเอ่ยชื่อความ⁠ต้องการของคุณ

#: On: characters (party-b)
characters.party-b.title:
  source: Party B
  text: |-
    ฝ่าย B

#: On: characters (party-b)
characters.party-b.text:
  source: You are in this conflict. Give a true clue for each exploration card, but never name your need.
  text: |-
    คุณคือคู่ขัดแย้ง ให้เบาะแสจริงหนึ่งข้อต่อการ์ดสำรวจหนึ่งใบ แต่ห้ามเอ่ยชื่อความ⁠ต้องการของคุณ

#: On: narratives (9 pieces), characters (elder), pawns (elder-1, elder-2, elder-3), rulebook
characters.elder.title:
  source: Elder
  text: |-
    ผู้อาวุโส

#: On: characters (elder)
characters.elder.text:
  source: You have seen many quarrels, and you remember how they ended.
  text: |-
    คุณเห็นคนทะเลาะกันมามาก และจำได้ว่าแต่ละเรื่องจบอย่างไร

#: On: characters (elder)
characters.elder.solution:
  source: mends the relationship with a custom, a ceremony or an apology.
  text: |-
    สมานความสัมพันธ์ด้วยประเพณี พิธี หรือคำขอโทษ

#: On: narratives (8 pieces), characters (teacher), pawns (teacher-1, teacher-2, teacher-3)
characters.teacher.title:
  source: Teacher
  text: |-
    ครู

#: On: characters (teacher)
characters.teacher.text:
  source: To you, a fight is a lesson that nobody has given yet.
  text: |-
    สำหรับคุณ การทะเลาะคือบทเรียนที่ยังไม่มีใครสอน

#: On: characters (teacher)
characters.teacher.solution:
  source: helps someone to learn or practise something new.
  text: |-
    ช่วยให้ใครสักคนได้เรียนรู้หรือฝึกสิ่งใหม่

#: On: narratives (6 pieces), characters (doctor), pawns (doctor-1, doctor-2, doctor-3), rulebook
characters.doctor.title:
  source: Doctor
  text: |-
    หมอ

#: On: characters (doctor)
characters.doctor.text:
  source: You notice who looks pale, and who is not sleeping.
  text: |-
    คุณสังเกตเห็นว่าใครหน้าซีด และใครอดนอน

#: On: characters (doctor)
characters.doctor.solution:
  source: cares for someone’s body or mind, or prevents illness.
  text: |-
    ดูแลกายหรือใจของใครสักคน หรือป้องกันโรค

#: On: narratives (12 pieces), characters (trader), pawns (trader-1, trader-2, trader-3), rulebook
characters.trader.title:
  source: Trader
  text: |-
    ผู้ค้า

#: On: characters (trader)
characters.trader.text:
  source: Everyone has something that someone else wants. You find it.
  text: |-
    ทุกคนมีของที่คนอื่นอยากได้ และ⁠คุณ⁠รู้⁠ว่า⁠คือ⁠อะไร

#: On: characters (trader)
characters.trader.solution:
  source: is a deal, which exchanges money, goods or work.
  text: |-
    เป็นข้อตกลงแลกเปลี่ยนเงิน สิ่งของ หรือแรงงาน

#: On: narratives (12 pieces), characters (official), pawns (official-1, official-2, official-3), rulebook
characters.official.title:
  source: Official
  text: |-
    ข้าราชการ

#: On: characters (official)
characters.official.text:
  source: People forget promises, you say, but a signed page lasts.
  text: |-
    คุณบอกว่าคำสัญญาลืมกันได้ แต่กระดาษที่ลงนามแล้วอยู่นาน

#: On: characters (official)
characters.official.solution:
  source: sets a written rule, and says who will check it.
  text: |-
    ตั้งกฎเป็นลายลักษณ์อักษร และระบุว่าใครตรวจสอบ

#: On: narratives (10 pieces), characters (officer), pawns (officer-1, officer-2, officer-3)
characters.officer.title:
  source: Security officer
  text: |-
    เจ้าหน้าที่ความ⁠มั่นคง

#: On: characters (officer)
characters.officer.text:
  source: You ask what could go wrong, and who would get hurt.
  text: |-
    คุณถามเสมอว่าอะไรอาจผิดพลาด และใครจะเจ็บตัว

#: On: characters (officer)
characters.officer.solution:
  source: lowers a risk with a guard, a warning or an emergency plan.
  text: |-
    ลดความเสี่ยงด้วยเวรยาม การเตือนภัย หรือแผนฉุกเฉิน

#: On: narratives (10 pieces), characters (journalist), pawns (journalist-1, journalist-2, journalist-3)
characters.journalist.title:
  source: Journalist
  text: |-
    นักข่าว

#: On: characters (journalist)
characters.journalist.text:
  source: Rumours feed a conflict. You want to get the story right.
  text: |-
    ข่าวลือโหมไฟขัดแย้ง คุณอยากเล่าเรื่องให้ตรงความจริง

#: On: characters (journalist)
characters.journalist.solution:
  source: brings facts into the open, or lets an unheard voice speak.
  text: |-
    เปิดเผยข้อเท็จจริง หรือให้คนที่ไม่มีใครฟังได้พูด

#: On: narratives (8 pieces), characters (ecologist), pawns (ecologist-1, ecologist-2, ecologist-3)
characters.ecologist.title:
  source: Ecologist
  text: |-
    นักนิเวศวิทยา

#: On: characters (ecologist)
characters.ecologist.text:
  source: You speak for the rivers, the trees and the people not yet born.
  text: |-
    คุณพูดแทนแม่น้ำ ต้นไม้ และคนที่ยังไม่เกิด

#: On: characters (ecologist)
characters.ecologist.solution:
  source: protects nature, or shares and reuses what is already there.
  text: |-
    ปกป้องธรรมชาติ หรือแบ่งปันและใช้ซ้ำสิ่งที่มีอยู่

#: On: rulebook, printing guide
game.components.powers.title:
  source: Power cards
  text: |-
    การ์ดพลัง

#: On: rulebook
game.components.powers.note:
  source: "{power_types} ways to bend the rules."
  text: |-
    {power_types} วิธีพลิกแพลงกติกา

#: On: powers (private-word)
powers.private-word.title:
  source: A Private Word
  text: |-
    ขอคุยส่วนตัว

#: On: powers (private-word)
powers.private-word.text:
  source: Ask A or B one extra question, away from the table. Only you hear the answer.
  text: |-
    พา A หรือ B ออกจากโต๊ะไปถามเพิ่มหนึ่งข้อ คุณได้ยินคำตอบคนเดียว

#: On: powers (warm-or-cold)
powers.warm-or-cold.title:
  source: Warm or Cold
  text: |-
    อุ่นหรือเย็น

#: On: powers (warm-or-cold)
#: Plural forms in th: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
powers.warm-or-cold.text:
  source: Name **{shortlist, plural, one {# need} other {# needs}}** to A or B. They say “warm” if theirs is among them, and “cold” if it is not.
  text: |-
    บอก**ความต้องการ {shortlist} อย่าง**กับ A หรือ B ถ้ามีของเขาอยู่ในนั้น เขาจะตอบว่า “อุ่น” ถ้าไม่มี จะตอบว่า “เย็น”

#: On: powers (fresh-air)
powers.fresh-air.title:
  source: Fresh Air
  text: |-
    เปลี่ยนบรรยากาศ

#: On: powers (fresh-air)
powers.fresh-air.text:
  source: Before you choose an exploration card, shuffle the face-up cards into the deck. Lay out **{face_up}** new ones.
  text: |-
    ก่อนเลือกการ์ดสำรวจ สับการ์ดที่หงายอยู่กลับเข้ากองจั่ว แล้วเปิดใหม่ **{face_up}** ใบ

#: On: powers (one-more-thing)
powers.one-more-thing.title:
  source: One More Thing
  text: |-
    ขออีกข้อ

#: On: powers (one-more-thing)
powers.one-more-thing.text:
  source: When A or B has answered another player, ask one question about what they just said.
  text: |-
    เมื่อ A หรือ B ตอบผู้เล่นอื่นจบ ถามต่อได้หนึ่งข้อเกี่ยวกับสิ่งที่เขาเพิ่งพูด

#: On: powers (second-thoughts)
powers.second-thoughts.title:
  source: Second Thoughts
  text: |-
    ขอคิดใหม่

#: On: powers (second-thoughts)
powers.second-thoughts.text:
  source: Was your guess at a need wrong? Guess again now, before anyone else can.
  text: |-
    ถ้าคุณทายความต้องการผิด ทายใหม่ได้ทันทีก่อนคนอื่น

#: On: powers (better-together)
powers.better-together.title:
  source: Better Together
  text: |-
    สองหัวดีกว่า

#: On: powers (better-together)
powers.better-together.text:
  source: Before the scores are shown, add another player’s idea to your proposal. That player wins **{credit_hearts}** [heart]. Your scores may change.
  text: |-
    ก่อนเปิดคะแนน นำความคิดของผู้⁠เล่นอีกคนมาเสริมข้อเสนอของคุณ เขาได้ **{credit_hearts}** [heart] และคะแนนของคุณอาจ⁠เปลี่ยน⁠ได้

#: On: rulebook, printing guide
game.components.exploration.title:
  source: Exploration cards
  text: |-
    การ์ดสำรวจ

#: On: rulebook
game.components.exploration.note:
  source: "{technique_count} ways to ask and listen."
  text: |-
    {technique_count} วิธีถามและฟัง

#: On: exploration (open-question)
exploration.open-question.title:
  source: Open the Door
  text: |-
    เปิดประตู

#: On: exploration (open-question)
exploration.open-question.text:
  source: Ask A or B a question that cannot be answered with yes or no.
  text: |-
    ถาม A หรือ B ด้วยคำถามที่ต้องตอบมากกว่า “ใช่” หรือ “ไม่ใช่”

#: On: exploration (open-question)
exploration.open-question.method:
  source: Open question
  text: |-
    คำถามปลายเปิด

#: On: exploration (open-question)
exploration.open-question.sample:
  source: "“What does a normal day look like for you?”"
  text: |-
    “วันปกติของคุณเป็นยังไงบ้าง”

#: On: exploration (echo)
exploration.echo.title:
  source: Echo
  text: |-
    เสียงสะท้อน

#: On: exploration (echo)
exploration.echo.text:
  source: Repeat a few words that A or B has said, as a question. Let them go on.
  text: |-
    นำคำที่ A หรือ B พูดสองสามคำ มาทวนเป็นคำถาม แล้วให้เขาเล่าต่อ

#: On: exploration (echo)
exploration.echo.method:
  source: Mirroring
  text: |-
    การทวนคำ

#: On: exploration (echo)
exploration.echo.sample:
  source: They say, “It is always the same.” You ask, “Always the same?”
  text: |-
    เขาว่า “ก็เหมือนเดิมทุกที” คุณถามว่า “เหมือนเดิมทุกทีเหรอ”

#: On: exploration (scale)
exploration.scale.title:
  source: Pick a Number
  text: |-
    เลือกตัวเลข

#: On: exploration (scale)
exploration.scale.text:
  source: Ask A or B how things are, from 0 (worst) to 10 (best). Then ask what would add one point.
  text: |-
    ถาม A หรือ B ว่าตอนนี้เป็นอย่างไร จาก 0 (แย่สุด) ถึง 10 (ดีสุด) แล้วถามว่าอะไรจะช่วยเพิ่มอีกหนึ่งคะแนน

#: On: exploration (scale)
exploration.scale.method:
  source: Scaling question
  text: |-
    คำถามวัดระดับ

#: On: exploration (scale)
exploration.scale.sample:
  source: "“You say 3. What would make it a 4?”"
  text: |-
    “คุณให้ 3 แล้วอะไรจะทำให้เป็น 4”

#: On: exploration (silence)
exploration.silence.title:
  source: Leave a Silence
  text: |-
    เว้นให้เงียบ

#: On: exploration (silence)
exploration.silence.text:
  source: Invite A or B to speak. When they stop, wait in silence until they add something.
  text: |-
    ชวน A หรือ B พูด เมื่อเขาหยุด ให้รอเงียบ ๆ จนเขาพูดต่อ

#: On: exploration (silence)
exploration.silence.method:
  source: Attentive silence
  text: |-
    การเงียบอย่างใส่ใจ

#: On: exploration (silence)
exploration.silence.sample:
  source: "“Take your time. I am listening.”"
  text: |-
    “ไม่ต้องรีบนะ ฉันฟังอยู่”

#: On: exploration (say-it-back)
exploration.say-it-back.title:
  source: Say It Back
  text: |-
    ทวนให้ฟัง

#: On: exploration (say-it-back)
exploration.say-it-back.text:
  source: Tell A or B what you heard them say, in your own words. Ask what you missed.
  text: |-
    บอก A หรือ B ว่าคุณได้ยินอะไร ด้วยคำของคุณเอง แล้วถามว่าตกหล่นตรง⁠ไหน

#: On: exploration (say-it-back)
exploration.say-it-back.method:
  source: Paraphrasing
  text: |-
    การทวนความ

#: On: exploration (say-it-back)
exploration.say-it-back.sample:
  source: "“So, as you see it… Have I got that right?”"
  text: |-
    “ในมุมของคุณก็คือ… ฉันเข้าใจถูกไหม”

#: On: exploration (feeling)
exploration.feeling.title:
  source: Name the Feeling
  text: |-
    จับความรู้สึก

#: On: exploration (feeling)
exploration.feeling.text:
  source: Guess what A or B feels. They correct you, and say when they feel it most.
  text: |-
    เดาว่า A หรือ B รู้สึกอย่างไร ให้เขาแก้ให้ถูก และบอกว่ารู้สึกแบบนั้นที่สุดตอน⁠ไหน

#: On: exploration (feeling)
exploration.feeling.method:
  source: Reflecting emotion
  text: |-
    การสะท้อนความรู้สึก

#: On: exploration (feeling)
exploration.feeling.sample:
  source: "“You sound more sad than angry. Are you?”"
  text: |-
    “ฟังดูคุณเสียใจมากกว่าโกรธ ใช่ไหม”

#: On: exploration (ladder)
exploration.ladder.title:
  source: Down the Ladder
  text: |-
    ลงบันได

#: On: exploration (ladder)
exploration.ladder.text:
  source: Ask A or B why their demand matters. Then ask why that answer matters.
  text: |-
    ถาม A หรือ B ว่าทำไมข้อเรียกร้องของเขาจึงสำคัญ แล้วถามต่อว่าทำไมคำ⁠ตอบนั้นจึงสำคัญ

#: On: exploration (ladder)
exploration.ladder.method:
  source: Laddering
  text: |-
    การถามเจาะทีละขั้น

#: On: exploration (ladder)
exploration.ladder.sample:
  source: "“And what would that give you?”"
  text: |-
    “แล้วสิ่งนั้นจะให้อะไรกับคุณ”

#: On: exploration (better-days)
exploration.better-days.title:
  source: Better Days
  text: |-
    วันที่ดีกว่านี้

#: On: exploration (better-days)
exploration.better-days.text:
  source: Ask A or B about a time when the problem was smaller, or not there at all.
  text: |-
    ถาม A หรือ B ถึงช่วงที่ปัญหาเล็ก⁠กว่า⁠นี้ หรือไม่มีปัญหาเลย

#: On: exploration (better-days)
exploration.better-days.method:
  source: Exception question
  text: |-
    คำถามหาข้อยกเว้น

#: On: exploration (better-days)
exploration.better-days.sample:
  source: "“What was different then?”"
  text: |-
    “ตอนนั้นมีอะไรต่างจากตอนนี้”

#: On: exploration (no-deal)
exploration.no-deal.title:
  source: If Nothing Changes
  text: |-
    ถ้าไม่มีอะไรเปลี่ยน

#: On: exploration (no-deal)
exploration.no-deal.text:
  source: Ask A or B what will happen if there is no agreement, and which part they fear most.
  text: |-
    ถาม A หรือ B ว่าจะเกิดอะไรขึ้นถ้าตกลงกันไม่ได้ และเขากลัวเรื่องไหนที่สุด

#: On: exploration (no-deal)
exploration.no-deal.method:
  source: Reality testing
  text: |-
    การชวนมองความจริง

#: On: exploration (no-deal)
exploration.no-deal.sample:
  source: "“Where will you be a year from now?”"
  text: |-
    “อีกหนึ่งปี ชีวิตคุณจะเป็นยังไง”

#: On: exploration (reframe)
exploration.reframe.title:
  source: Turn It Round
  text: |-
    พลิกมุมมอง

#: On: exploration (reframe)
exploration.reframe.text:
  source: Take a complaint by A or B, and say it as a wish, with no blame. Ask if it fits.
  text: |-
    เปลี่ยนคำบ่นของ A หรือ B ให้เป็นความปรารถนาโดยไม่โทษใคร แล้วถามว่าตรงใจไหม

#: On: exploration (reframe)
exploration.reframe.method:
  source: Reframing
  text: |-
    การปรับกรอบคำพูด

#: On: exploration (reframe)
exploration.reframe.sample:
  source: "“You said they are always late. Do you wish you could plan your day?”"
  text: |-
    “คุณว่าเขาสายตลอด คุณอยากวางแผนแต่ละวันได้ใช่ไหม”

#: On: exploration (swap-chairs)
exploration.swap-chairs.title:
  source: Swap Chairs
  text: |-
    สลับเก้าอี้

#: On: exploration (swap-chairs)
exploration.swap-chairs.text:
  source: Ask one party to guess how the other sees it. The other says what was right, and what was missing.
  text: |-
    ให้ฝ่ายหนึ่งเดาว่าอีกฝ่ายมองอย่างไร แล้วให้อีกฝ่ายบอกว่าอะไรถูก และอะไรยังขาด

#: On: exploration (swap-chairs)
exploration.swap-chairs.method:
  source: Role reversal
  text: |-
    การสลับบทบาท

#: On: exploration (swap-chairs)
exploration.swap-chairs.sample:
  source: "“If you were them, what would worry you?”"
  text: |-
    “ถ้าคุณเป็นเขา คุณจะกังวลเรื่องอะไร”

#: On: exploration (miracle)
exploration.miracle.title:
  source: The Miracle
  text: |-
    ปาฏิหาริย์

#: On: exploration (miracle)
exploration.miracle.text:
  source: Imagine that the problem ends tonight. Ask A, then B, how they would first notice.
  text: |-
    สมมติว่าปัญหาจบลงคืนนี้ ถาม A แล้วถาม B ว่าจะสังเกตได้จากอะไรเป็นอย่างแรก

#: On: exploration (miracle)
exploration.miracle.method:
  source: Miracle question
  text: |-
    คำถามปาฏิหาริย์

#: On: exploration (miracle)
exploration.miracle.sample:
  source: "“You wake up. What is the first thing that is different?”"
  text: |-
    “พอตื่นมา อะไรคือสิ่งแรกที่เปลี่ยนไป”

#: On: rulebook, printing guide
game.components.needs.title:
  source: Need cards
  text: |-
    การ์ดความต้องการ

#: On: rulebook
game.components.needs.note:
  source: The same {need_count} for each party.
  text: |-
    ฝ่ายละ {need_count} ใบ เหมือนกันทั้งสองฝ่าย

#: On: how-to-play, needs (food-a, food-b), notebook, rulebook
need_list.food.title:
  source: Food and water
  text: |-
    อาหารและน้ำ

#: On: needs (food-a, food-b), rulebook
need_list.food.text:
  source: Enough to eat and drink, every day.
  text: |-
    มีกินมีดื่มเพียงพอทุกวัน

#: On: how-to-play, needs (shelter-a, shelter-b), notebook, rulebook
need_list.shelter.title:
  source: Shelter
  text: |-
    ที่อยู่อาศัย

#: On: needs (shelter-a, shelter-b), rulebook
need_list.shelter.text:
  source: A roof, a bed and a place to live.
  text: |-
    มีหลังคา มีที่นอน มีที่ให้อยู่

#: On: how-to-play, needs (health-a, health-b), notebook, rulebook
need_list.health.title:
  source: Health
  text: |-
    สุขภาพ

#: On: needs (health-a, health-b), rulebook
need_list.health.text:
  source: To be well in body and mind.
  text: |-
    สบายทั้งกายและใจ

#: On: how-to-play, needs (livelihood-a, livelihood-b), notebook, rulebook
need_list.livelihood.title:
  source: Livelihood
  text: |-
    การทำมาหากิน

#: On: needs (livelihood-a, livelihood-b), rulebook
need_list.livelihood.text:
  source: Work that pays enough to live on.
  text: |-
    มีงานที่รายได้พอเลี้ยงชีพ

#: On: how-to-play, needs (safety-a, safety-b), notebook, rulebook
need_list.safety.title:
  source: Safety
  text: |-
    ความปลอดภัย

#: On: needs (safety-a, safety-b), rulebook
need_list.safety.text:
  source: Freedom from danger and fear.
  text: |-
    พ้นจากอันตรายและความกลัว

#: On: how-to-play, needs (stability-a, stability-b), notebook, rulebook
need_list.stability.title:
  source: Stability
  text: |-
    ความแน่นอน

#: On: needs (stability-a, stability-b), rulebook
need_list.stability.text:
  source: Knowing what tomorrow will bring.
  text: |-
    รู้ว่าพรุ่งนี้จะเป็นอย่างไร

#: On: how-to-play, needs (support-a, support-b), notebook, rulebook
need_list.support.title:
  source: Support
  text: |-
    ความช่วยเหลือ

#: On: needs (support-a, support-b), rulebook
need_list.support.text:
  source: Help with a load too heavy for one.
  text: |-
    มีคนช่วยแบกภาระที่⁠หนัก⁠เกิน⁠ตัว

#: On: how-to-play, needs (love-a, love-b), notebook, rulebook
need_list.love.title:
  source: Love
  text: |-
    ความรัก

#: On: needs (love-a, love-b), rulebook
need_list.love.text:
  source: Warmth, and being close to someone dear.
  text: |-
    ความอบอุ่น และ⁠ได้⁠ใกล้⁠ชิด⁠คน⁠สำคัญ

#: On: how-to-play, needs (respect-a, respect-b), notebook, rulebook
need_list.respect.title:
  source: Respect
  text: |-
    ความเคารพ

#: On: needs (respect-a, respect-b), rulebook
need_list.respect.text:
  source: To be treated with dignity.
  text: |-
    ได้รับการปฏิบัติอย่างมีศักดิ์ศรี

#: On: how-to-play, needs (trust-a, trust-b), notebook, rulebook
need_list.trust.title:
  source: Trust
  text: |-
    ความไว้วางใจ

#: On: needs (trust-a, trust-b), rulebook
need_list.trust.text:
  source: Honest words and kept promises.
  text: |-
    พูดความจริง และ⁠รักษา⁠สัญญา

#: On: how-to-play, needs (appreciation-a, appreciation-b), notebook, rulebook
need_list.appreciation.title:
  source: Appreciation
  text: |-
    การเห็นคุณค่า

#: On: needs (appreciation-a, appreciation-b), rulebook
need_list.appreciation.text:
  source: Thanks, and having your effort noticed.
  text: |-
    ได้รับคำขอบคุณ มีคนเห็นความทุ่มเท

#: On: how-to-play, needs (understood-a, understood-b), notebook, rulebook
need_list.understood.title:
  source: Being understood
  text: |-
    การมีคนเข้าใจ

#: On: needs (understood-a, understood-b), rulebook
need_list.understood.text:
  source: Someone who hears how it is for you.
  text: |-
    มีคนรับฟังว่าคุณรู้สึกอย่างไร

#: On: how-to-play, needs (knowledge-a, knowledge-b), notebook, rulebook
need_list.knowledge.title:
  source: Knowledge
  text: |-
    ความรู้

#: On: needs (knowledge-a, knowledge-b), rulebook
need_list.knowledge.text:
  source: Answers, and the chance to learn.
  text: |-
    ได้คำตอบ และมีโอกาสเรียนรู้

#: On: how-to-play, needs (participation-a, participation-b), notebook, rulebook
need_list.participation.title:
  source: Participation
  text: |-
    การมีส่วนร่วม

#: On: needs (participation-a, participation-b), rulebook
need_list.participation.text:
  source: A voice in what the group decides.
  text: |-
    มีเสียงในการตัดสินใจของ⁠กลุ่ม

#: On: how-to-play, needs (belonging-a, belonging-b), notebook, rulebook
need_list.belonging.title:
  source: Belonging
  text: |-
    การเป็นส่วนหนึ่ง

#: On: needs (belonging-a, belonging-b), rulebook
need_list.belonging.text:
  source: A place among people who call you one of them.
  text: |-
    ได้อยู่กับคนที่นับคุณเป็น⁠พวก⁠เดียวกัน

#: On: how-to-play, needs (identity-a, identity-b), notebook, rulebook
need_list.identity.title:
  source: Identity
  text: |-
    อัตลักษณ์

#: On: needs (identity-a, identity-b), rulebook
need_list.identity.text:
  source: The customs that make you who you are.
  text: |-
    ประเพณีที่ทำให้คุณเป็นคุณ

#: On: how-to-play, needs (rest-a, rest-b), notebook, rulebook
need_list.rest.title:
  source: Rest
  text: |-
    การพักผ่อน

#: On: needs (rest-a, rest-b), rulebook
need_list.rest.text:
  source: Sleep, quiet and time off.
  text: |-
    ได้นอน ได้อยู่เงียบ ๆ ได้⁠หยุด⁠งาน

#: On: how-to-play, needs (play-a, play-b), notebook, rulebook
need_list.play.title:
  source: Play
  text: |-
    การเล่นสนุก

#: On: needs (play-a, play-b), rulebook
need_list.play.text:
  source: Fun and laughter, for no reason.
  text: |-
    สนุกและหัวเราะ โดย⁠ไม่⁠ต้อง⁠มี⁠เหตุผล

#: On: how-to-play, needs (creativity-a, creativity-b), notebook, rulebook
need_list.creativity.title:
  source: Creativity
  text: |-
    การสร้างสรรค์

#: On: needs (creativity-a, creativity-b), rulebook
need_list.creativity.text:
  source: Room to make something new.
  text: |-
    มีพื้นที่ให้สร้างสิ่งใหม่

#: On: how-to-play, needs (autonomy-a, autonomy-b), notebook, rulebook
need_list.autonomy.title:
  source: Autonomy
  text: |-
    อิสระ

#: On: needs (autonomy-a, autonomy-b), rulebook
need_list.autonomy.text:
  source: Making your own choices.
  text: |-
    ได้เลือกด้วยตัวเอง

#: On: how-to-play, needs (fairness-a, fairness-b), notebook, rulebook
need_list.fairness.title:
  source: Fairness
  text: |-
    ความเป็นธรรม

#: On: needs (fairness-a, fairness-b), rulebook
need_list.fairness.text:
  source: The same rules and a just share for all.
  text: |-
    ทุกคนใช้กฎเดียวกัน และได้ส่วนแบ่งที่สมควร

#: On: how-to-play, needs (privacy-a, privacy-b), notebook, rulebook
need_list.privacy.title:
  source: Privacy
  text: |-
    ความเป็นส่วนตัว

#: On: needs (privacy-a, privacy-b), rulebook
need_list.privacy.text:
  source: A part of life that others do not see.
  text: |-
    มีมุมชีวิตที่คนอื่นไม่เห็น

#: On: rulebook, printing guide
game.components.heart-scorecards.title:
  source: Heart scorecards
  text: |-
    แผ่นคะแนนใจ

#: On: rulebook
game.components.heart-scorecards.note:
  source: One for each party. The top half folds up as a screen.
  text: |-
    ฝ่ายละแผ่น ครึ่งบนพับขึ้นเป็นฉากกั้น

#: On: narratives (15 pieces), heart-scorecards (a), peace-board, notebook, rulebook
parties.a.title:
  source: Party A
  text: |-
    ฝ่าย A

#: On: narratives (30 pieces), characters (party-a), needs (22 pieces), heart-scorecards (a), peace-board, pawns (14 pieces), notebook, rulebook
parties.a.letter:
  source: A
  same: yes
  text: |-
    A

#: On: narratives (15 pieces), heart-scorecards (b), peace-board, notebook, rulebook
parties.b.title:
  source: Party B
  text: |-
    ฝ่าย B

#: On: narratives (30 pieces), characters (party-b), needs (22 pieces), heart-scorecards (b), peace-board, pawns (14 pieces), notebook, rulebook
parties.b.letter:
  source: B
  same: yes
  text: |-
    B

#: On: rulebook, printing guide
game.components.peace-board.title:
  source: Peace board
  text: |-
    กระดานสันติภาพ

#: On: rulebook
game.components.peace-board.note:
  source: Card spaces and the score grid.
  text: |-
    ช่องวางการ์ดและตารางคะแนน

#: On: rulebook, printing guide
game.components.pawns.title:
  source: Pawns
  text: |-
    ตัวหมาก

#: On: rulebook
game.components.pawns.note:
  source: A set for A, a set for B, and a set with a dove for the board.
  text: |-
    ชุดของ A ชุดของ B และชุดรูปนก⁠พิราบสำหรับกระดาน

#: Not printed with today's settings
game.components.pawns.replace_with:
  source: Buttons or small toys, three alike for each role
  text: |-
    กระดุมหรือของเล่นชิ้นเล็ก บทบาทละสามชิ้นที่เหมือนกัน

#: On: pawns (spare-a, spare-b, spare-board)
labels.spare:
  source: Spare
  text: |-
    สำรอง

#: On: rulebook, printing guide
game.components.hearts.title:
  source: Hearts
  text: |-
    หัวใจ

#: On: rulebook
game.components.hearts.note:
  source: Each is worth a point.
  text: |-
    ดวงละหนึ่งคะแนน

#: Not printed with today's settings
game.components.hearts.replace_with:
  source: Beans, buttons or coins
  text: |-
    เมล็ดถั่ว กระดุม หรือเหรียญ

#: On: notebook, rulebook, printing guide
game.components.notebook.title:
  source: Notebook
  text: |-
    ใบบันทึก

#: On: rulebook
game.components.notebook.note:
  source: For clues and scores. Print one for each narrative you play.
  text: |-
    ใช้จดเบาะแสและคะแนน พิมพ์หนึ่งแผ่นต่อหนึ่งเรื่องที่เล่น

#: On: narratives (15 pieces), rulebook
levels.family.title:
  source: Family
  text: |-
    ครอบครัว

#: On: narratives (15 pieces), rulebook
levels.community.title:
  source: Community
  text: |-
    ชุมชน

#: On: narratives (15 pieces), rulebook
levels.international.title:
  source: International
  text: |-
    ระหว่างประเทศ

#: On: narratives (story-3-main, story-9-main, story-11-main)
topics.environment.title:
  source: Environment
  text: |-
    สิ่งแวดล้อม

#: On: narratives (story-2-main), rulebook
topics.society.title:
  source: Society
  text: |-
    สังคม

#: On: narratives (story-4-main, story-8-main, story-12-main)
topics.culture.title:
  source: Culture
  text: |-
    วัฒนธรรม

#: On: narratives (story-5-main, story-6-main, story-15-main)
topics.economics.title:
  source: Economics
  text: |-
    เศรษฐกิจ

#: On: narratives (story-1-main, story-7-main, story-13-main)
topics.health.title:
  source: Public health
  text: |-
    สาธารณสุข

#: On: narratives (story-10-main, story-14-main)
topics.security.title:
  source: Security
  text: |-
    ความมั่นคง

#: On: powers (private-word, warm-or-cold, fresh-air)
timings.turn.title:
  source: On your turn
  text: |-
    ในตาของคุณ

#: On: powers (one-more-thing, second-thoughts, better-together)
timings.any.title:
  source: At any time
  text: |-
    เมื่อไรก็ได้

#: On: how-to-play, rulebook
stages.explore.title:
  source: Explore
  text: |-
    สำรวจ

#: On: how-to-play, rulebook
#: Plural forms in th: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
stages.explore.text:
  source: Take up to {turns, plural, one {# turn} other {# turns}} each. Use an exploration card, and take its [heart]. Then make one guess at A’s need, and one at B’s. Each time, the first right guess wins **{guess_hearts}** [heart].
  text: |-
    เล่นคนละไม่เกิน {turns} ตา ใช้การ์ดสำรวจแล้วรับ [heart] ตามการ์ด จากนั้นทายความต้องการของ A และ B ฝ่ายละครั้ง คน⁠แรกที่ทายของแต่ละฝ่ายถูกได้ **{guess_hearts}** [heart]

#: On: how-to-play, rulebook
stages.propose.title:
  source: Propose
  text: |-
    เสนอ

#: On: how-to-play, rulebook
stages.propose.text:
  source: Offer a solution. The first wins **{first_hearts}** [heart] and the second **{second_hearts}** [heart]. Does it fit your role? **+{role_hearts}** [heart]. A and B secretly score it from 1 to {top_score}.
  text: |-
    เสนอทางออก คนแรกได้ **{first_hearts}** [heart] คนที่สองได้ **{second_hearts}** [heart] ถ้าตรงกับบทบาท **+{role_hearts}** [heart] แล้ว A และ B ให้คะแนนลับ 1 ถึง {top_score}

#: On: how-to-play, rulebook
stages.discover.title:
  source: Discover
  text: |-
    ค้นพบ

#: On: how-to-play, rulebook
stages.discover.text:
  source: A and B read out their cards, then show and explain their scores. Read the Facts.
  text: |-
    A และ B อ่านการ์ดของตนให้ฟัง แล้วเปิดคะแนนพร้อมบอกเหตุผล อ่านเกร็ดความรู้

#: On: how-to-play, rulebook
stages.count.title:
  source: Count
  text: |-
    นับคะแนน

#: On: how-to-play, rulebook
stages.count.text:
  source: Put your pawn where your two scores meet on the peace board. Add that number to your [heart]. The highest total wins.
  text: |-
    วางตัวหมากตรงช่องที่คะแนนทั้งสองตัดกันบนกระดานสันติภาพ บวกเลขนั้นกับ [heart] ของคุณ ใครได้มากที่สุดชนะ

#: On: rulebook
example.bench.title:
  source: The Bench
  text: |-
    ม้านั่ง

#: On: rulebook
example.bench.text:
  source: A bench stands outside Vera’s bakery, halfway up Hill Street. She says that it blocks her deliveries, and has asked the town to take it away. Osk, who sits there every morning, has chained it to a lamp post.
  text: |-
    หน้าร้านขนมปังของเว⁠รา กลางทางขึ้นถนนเนินเขา มีม้านั่งตัวหนึ่ง เธอบอกว่ามันขวางการส่งของ จึงขอให้เทศบาลยกออกไป ออ⁠สก์ซึ่งมานั่งทุกเช้าเอาโซ่ล่ามม้า⁠นั่งไว้กับเสาไฟ

#: On: rulebook
example.bench.facts:
  source: Guides to age-friendly cities recommend public seats at short, regular distances.
  text: |-
    คู่มือเมืองที่เป็นมิตรกับผู้สูงอายุแนะนำให้มีที่นั่งสาธารณะเป็นระยะ ไม่ห่างกันมาก

#: On: rulebook
example.bench.a_name:
  source: Vera, the baker
  text: |-
    เว⁠รา (คนทำขนมปัง)

#: On: rulebook
example.bench.a_demand:
  source: That bench has to go.
  text: |-
    ต้องเอาม้านั่งตัวนั้นออกไป

#: On: rulebook
example.bench.a_secret:
  source: The deliveries are no problem. You live behind the shop, and the bench faces your only window. Whoever sits there looks straight at your breakfast table.
  text: |-
    การส่งของไม่มีปัญหาเลย คุณพักอยู่หลังร้าน และม้านั่งหันเข้าหาหน้าต่างบานเดียวของคุณ ใครมานั่งก็มองตรงมาที่โต๊ะอาหารเช้าพอดี

#: On: rulebook
example.bench.a_heart:
  source: You smile at customers all day. At home, you want nobody’s eyes on you.
  text: |-
    คุณยิ้มให้ลูกค้าทั้งวัน พออยู่บ้านก็ไม่อยากให้ใครมอง

#: On: rulebook
example.bench.a_manner:
  source: Talk about vans and boxes. Blush easily.
  text: |-
    พูดเรื่องรถส่งของและลัง เขินง่าย

#: On: rulebook
example.bench.b_name:
  source: Osk, a neighbour
  text: |-
    ออ⁠สก์ (เพื่อนบ้าน)

#: On: rulebook
example.bench.b_demand:
  source: The bench stays where it is.
  text: |-
    ม้านั่งต้องอยู่ที่เดิม

#: Not printed with today's settings
example.bench.b_secret:
  source: Since your heart operation, you must climb the hill daily. You cannot do it without sitting down halfway.
  text: |-
    ตั้งแต่ผ่าตัดหัวใจ คุณต้องเดินขึ้นเนินทุกวัน และจะไปไม่ถึงถ้าไม่ได้นั่งพักกลางทาง

#: Not printed with today's settings
example.bench.b_heart:
  source: Each week you feel a little stronger. You do not want to be ill again.
  text: |-
    คุณแข็งแรงขึ้นทีละนิดทุกสัปดาห์ และไม่อยากป่วยอีก

#: Not printed with today's settings
example.bench.b_manner:
  source: Talk about public property.
  text: |-
    พูดเรื่องสมบัติส่วนรวม

#: On: narratives (15 pieces)
labels.main_card:
  source: Main card
  text: |-
    การ์ดหลัก

#: On: narratives (30 pieces)
labels.only_for:
  source: Only for {party}
  text: |-
    เฉพาะ{party}

#: On: narratives (15 pieces), rulebook
labels.roles_that_fit:
  source: Roles that fit
  text: |-
    บทบาทที่เหมาะ

#: On: narratives (15 pieces), rulebook
labels.facts:
  source: Facts, to read last
  text: |-
    เกร็ดความรู้ อ่านตอนท้าย

#: On: narratives (30 pieces), rulebook
labels.you_say:
  source: What you say
  text: |-
    สิ่งที่คุณพูด

#: On: narratives (30 pieces), rulebook
labels.your_secret:
  source: What only you know
  text: |-
    สิ่งที่คุณรู้คนเดียว

#: On: narratives (30 pieces), rulebook
labels.your_heart:
  source: Deep down
  text: |-
    ลึก ๆ ในใจ

#: On: narratives (30 pieces), rulebook
labels.your_manner:
  source: How to act
  text: |-
    วิธีแสดง

#: On: narratives (30 pieces), rulebook
labels.party_foot:
  source: Choose the need card that fits best. Give a true clue for each exploration card.
  text: |-
    เลือกการ์ดความต้องการที่ตรงที่สุด
    ให้เบาะแสจริงทุกครั้งที่มีคนใช้การ์ดสำรวจ

#: On: characters (15 pieces)
labels.character:
  source: Character
  text: |-
    ตัวละคร

#: On: characters (5 pieces)
labels.your_own:
  source: Your own role
  text: |-
    บทบาทที่คิดเอง

#: On: characters (5 pieces)
labels.who_are_you:
  source: Who are you?
  text: |-
    คุณเป็นใคร

#: On: characters (13 pieces)
#: each role's `solution` completes this sentence.
labels.extra_heart:
  source: "+{role_hearts} [heart] if your solution…"
  text: |-
    +{role_hearts} [heart] ถ้าทางออกของคุณ…

#: On: characters (party-a, party-b)
labels.you_judge:
  source: You judge
  text: |-
    คุณเป็นผู้ตัดสิน

#: On: characters (party-a, party-b)
labels.you_judge_text:
  source: Score each proposal from 1 to {top_score}, by how well it meets your need.
  text: |-
    ให้คะแนนแต่ละข้อเสนอ 1 ถึง {top_score} ตามที่ตอบสนองความต้องการของคุณ

#: On: needs (44 pieces)
labels.need:
  source: Need
  text: |-
    ความต้องการ

#: On: powers (6 pieces)
labels.power:
  source: Power
  text: |-
    พลัง

#: On: powers (6 pieces)
labels.use_once:
  source: Use once, then discard
  text: |-
    ใช้ครั้งเดียวแล้วทิ้ง

#: On: exploration (12 pieces)
labels.exploration:
  source: Exploration
  text: |-
    สำรวจ

#: On: exploration (12 pieces)
labels.try_saying:
  source: Try saying
  text: |-
    ลองพูดว่า

#: On: how-to-play
labels.how_to_play:
  source: How to play
  text: |-
    วิธีเล่น

#: On: how-to-play
labels.character_here:
  source: Character, face up
  text: |-
    ตัวละคร วางหงาย

#: On: how-to-play
labels.powers_here:
  source: Powers, face down
  text: |-
    การ์ดพลัง วางคว่ำ

#: On: how-to-play
labels.need_here:
  source: A and B put their need card here, face down
  text: |-
    A และ B คว่ำการ์ดความต้องการไว้ตรงนี้

#: On: how-to-play, rulebook
labels.all_needs:
  source: The {need_count} needs
  text: |-
    ความต้องการ {need_count} อย่าง

#: On: how-to-play
labels.all_needs_note:
  source: A hides one of these, and so does B.
  text: |-
    A และ B ซ่อนไว้ฝ่ายละหนึ่งอย่าง

#: On: heart-scorecards (a, b)
labels.scorecard:
  source: Heart scorecard
  text: |-
    แผ่นคะแนนใจ

#: On: heart-scorecards (a, b)
labels.scorecard_question:
  source: How well does this proposal meet your need?
  text: |-
    ข้อเสนอนี้ตอบสนองความต้องการของคุณแค่ไหน

#: On: heart-scorecards (a, b)
labels.scorecard_rule:
  source: Put the proposer’s pawn on a number. Judge by your need, not by your demand. Show nobody until everyone has proposed.
  text: |-
    วางตัวหมากของผู้เสนอบนตัวเลข ตัดสินจากความต้องการ ไม่ใช่จากข้อเรียกร้อง อย่าให้ใครเห็นจนกว่าทุกคนจะเสนอครบ

#: On: heart-scorecards (a, b)
labels.fold:
  source: Fold up here, to make a screen
  text: |-
    พับขึ้นตรงนี้เพื่อทำฉากกั้น

#: On: heart-scorecards (a, b)
labels.least:
  source: Hardly at all
  text: |-
    แทบไม่เลย

#: On: heart-scorecards (a, b)
labels.most:
  source: Completely
  text: |-
    เต็มที่

#: On: heart-scorecards (a, b)
labels.no_looking:
  source: Please do not look behind this screen.
  text: |-
    กรุณาอย่าแอบดูหลังฉากนี้

#: On: peace-board
labels.board_motto:
  source: Demands are on the surface. Needs lie below.
  text: |-
    ข้อเรียกร้องอยู่บนผิวน้ำ ความต้องการอยู่ลึกลงไป

#: On: peace-board
labels.exploration_row:
  source: Face-up exploration cards
  text: |-
    การ์ดสำรวจที่หงายอยู่

#: On: peace-board, rulebook
labels.same_in_row:
  source: "{same_in_row} identical cards side by side? Shuffle, and lay out {face_up} new ones."
  text: |-
    ถ้าการ์ดเหมือนกันเรียงติดกัน {same_in_row} ใบ ให้สับแล้วเปิดใหม่ {face_up} ใบ

#: On: peace-board
labels.need_of:
  source: Need of {party}
  text: |-
    ความต้องการของ{party}

#: On: peace-board, notebook, rulebook
labels.score_from:
  source: Score from {party}
  text: |-
    คะแนนจาก{party}

#: On: peace-board
labels.grid_rule:
  source: Put your pawn where your two scores meet. It is worth **A × B ÷ {divisor}**, rounded down.
  text: |-
    วางตัวหมากตรงช่องที่คะแนนทั้งสองตัดกัน ช่องนั้นมีค่า **A × B ÷ {divisor}** ปัดเศษลง

#: On: notebook
labels.narrative:
  source: Narrative
  text: |-
    เรื่องราว

#: On: notebook
labels.clues_about:
  source: Clues about {party}
  text: |-
    เบาะแสของ{party}

#: On: notebook
labels.cross_out:
  source: Cross out the needs that do not fit
  text: |-
    ขีดฆ่าความต้องการที่ไม่ใช่

#: On: notebook
labels.player:
  source: Player and role
  text: |-
    ผู้เล่นและบทบาท

#: On: notebook
labels.hearts_held:
  source: Hearts held
  text: |-
    หัวใจที่ถือ

#: On: notebook
labels.hearts_noted:
  source: Extra hearts
  text: |-
    หัวใจที่จดเพิ่ม

#: On: notebook, rulebook
labels.board_points:
  source: Peace board
  text: |-
    กระดานสันติภาพ

#: On: notebook
labels.total:
  source: Total
  text: |-
    รวม

#: On: rulebook
labels.deck:
  source: Deck
  text: |-
    กองจั่ว

#: On: rulebook
labels.hearts_for:
  source: Hearts
  text: |-
    หัวใจ

#: On: rulebook
labels.for_exploring:
  source: Using an exploration card
  text: |-
    ใช้การ์ดสำรวจ

#: On: rulebook
labels.for_guessing:
  source: First right guess at a need
  text: |-
    ทายความต้องการถูกเป็นคนแรก

#: On: rulebook
labels.for_first:
  source: First proposal
  text: |-
    เสนอคนแรก

#: On: rulebook
labels.for_second:
  source: Second proposal
  text: |-
    เสนอคนที่สอง

#: On: rulebook
labels.for_role:
  source: A proposal that fits your role
  text: |-
    ข้อเสนอตรงกับบทบาท

#: On: rulebook
labels.span:
  source: "{low}–{high}"
  same: yes
  text: |-
    {low}–{high}

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    แนวคิดของเกม

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.idea.text:
  source: |-
    People in a conflict tell you what they demand. They seldom tell you why. Two demands may be impossible to meet
    together, while the two **needs** beneath them fit side by side. A democracy will always have conflicts, so it needs
    people who can find those needs. The game’s name is short for “peaceful society in democracy”.

    Two of you act out a quarrel, as **Party A** and **Party B**. Each has a secret story and a hidden need. Everyone
    else takes a **role**, such as a doctor or a journalist. The roles ask questions, guess the needs and propose
    solutions. A and B judge the proposals, and the role with the most points wins.

    The game is for **{min_players} to {max_players} players**, and one conflict takes 20 to 45 minutes. Players learn to:

    - tell a demand from the need behind it;
    - use {technique_count} techniques of listening and mediation;
    - look for solutions that serve both sides.

    ![](opening-hand)

    > [stopwatch] **In a hurry?** Set up from page {page.setup}, and keep page {page.reference} open while you play.
    > While you cut out the narrative cards, do not read them: each holds a secret.
  text: |-
    คนที่ขัดแย้งกันจะบอกว่าเขาเรียกร้องอะไร แต่ไม่ค่อยบอกว่าเพราะอะไร ข้อเรียกร้องสองข้ออาจไปด้วยกันไม่ได้เลย ขณะที่**ความต้องการ**ซึ่งอยู่ข้างใต้กลับอยู่ร่วมกันได้ สังคมประชาธิปไตยย่อมมีความขัดแย้งเสมอ จึงต้องมีคนที่ค้นหาความต้องการเหล่านั้นเป็น ชื่อเกมย่อมาจาก “peaceful society in democracy” หรือสังคมสันติสุขในระบอบประชาธิปไตย

    ผู้เล่นสองคนแสดงเป็นคู่ขัดแย้ง คือ**ฝ่าย A** และ**ฝ่าย B** แต่ละฝ่ายมีเรื่องลับและความต้องการที่ซ่อนไว้ คนที่เหลือเป็น**คนกลาง** และสวม**บทบาท**คนละอย่าง เช่น หมอหรือนักข่าว คนกลางจะตั้งคำถาม ทายความต้องการ และเสนอทางออก โดยมี A และ B เป็นผู้ตัดสินข้อเสนอ คนกลางที่ได้คะแนนมากที่สุดชนะ

    เกมนี้เล่นได้ **{min_players} ถึง {max_players} คน** ใช้เวลาเรื่องละ 20 ถึง 45 นาที ผู้เล่นจะได้ฝึก

    - แยกข้อเรียกร้องออกจากความต้องการที่อยู่เบื้องหลัง
    - ใช้เทคนิคการฟังและการไกล่เกลี่ย {technique_count} แบบ
    - มองหาทางออกที่ดีต่อทั้งสองฝ่าย

    ![](opening-hand)

    > [stopwatch] **ถ้ามีเวลาน้อย** เตรียมเกมตามหน้า {page.setup} แล้วเปิดหน้า {page.reference} ไว้ระหว่างเล่น ตอนตัดการ์ดเรื่องราว อย่าเพิ่งอ่าน เพราะทุกใบมีความลับ

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    อุปกรณ์ในกล่อง

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in th: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
rulebook.box.text:
  source: |-
    ![](parts-list)

    You also need a pencil, and an hourglass or a timer for {timer_minutes, plural, one {# minute} other {# minutes}}.
  text: |-
    ![](parts-list)

    ต้องเตรียมดินสอ และนาฬิกาทรายหรือนาฬิกาจับเวลา {timer_minutes} นาทีด้วย

#: On: rulebook
rulebook.narratives.title:
  source: The narratives
  text: |-
    เรื่องราว

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.narratives.text:
  source: |-
    A **narrative** is one conflict, told on three cards with the same number. The **main card** is for everyone, except
    for the upside-down Facts, which wait until the end. Each **party card** is for one player’s eyes only. That player says
    the top part openly, gives clues from the middle part, and keeps the bottom part for the best questions.

    ![A main card and a party card. This narrative is only in the rulebook, so it spoils nothing.](sample-cards)

    ![There {story_count, plural, one {is #} other {are #}} to choose from, at three levels.](story-list)
  text: |-
    **เรื่องราว**หนึ่งเรื่องคือความขัดแย้งหนึ่งกรณี เล่าผ่านการ์ดสามใบที่มีหมายเลขเดียวกัน **การ์ดหลัก**อ่านได้ทุกคน ยกเว้นเกร็ดความรู้ที่พิมพ์กลับหัว ซึ่งเก็บไว้อ่านตอนท้าย **การ์ดประจำฝ่าย**แต่ละใบมีผู้เล่นดูได้คนเดียว ผู้เล่นคนนั้นพูดส่วนบนได้อย่างเปิดเผย ให้เบาะแสจากส่วนกลาง และเก็บส่วนล่างไว้ตอบคำถามที่ดีที่สุด

    ![การ์ดหลักและการ์ดประจำฝ่าย เรื่องนี้มีเฉพาะในคู่มือ จึงอ่านได้โดยไม่เสียความลับ](sample-cards)

    ![มีให้เลือก {story_count} เรื่อง ในสามระดับ](story-list)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    เตรียมเกม

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in th: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
rulebook.setup.text:
  source: |-
    1. Choose a **narrative** together, by the backs of the cards. Family conflicts are the easiest start. Read the main
       card aloud, but not its Facts.
    2. Take the **character cards** of Party A and Party B, and one role for each other player. Start with the roles
       that the main card names. If you need more, take others, or invent one on a blank card: say who it is and what kind
       of solution it likes. Everyone must agree to it.
    3. Choose your characters, or shuffle and deal them. Everyone takes a **how-to-play card**. Its arrows show where
       your other cards lie.
    4. **A and B** each take their party card, their {need_count} **need cards** and their **heart scorecard**, with its
       screen folded up. From the pawns with their letter, they take one for each role in play. A blank card uses the
       pawns with its number.
    5. A and B read their cards in silence. Each picks the one need that fits the story best, and lays it face down.
       **That card is the answer.** They keep their other need cards out of sight.
    6. **Each role** takes its pawn with the dove, and draws {powers_each, plural, one {# **power card**} other {# **power cards**}}.
       Look at your powers, and lay them face down.
    7. Put the **peace board** in the middle. Shuffle the **exploration cards**, and lay {face_up} face up on it. Put
       the deck, the hearts, the notebook and the timer beside it. One player takes notes for all.

    ![A table set for four, with two parties and two roles.](table-setup)

    > [drama-masks] **If you are A or B,** act as your card says, and invent small details that fit it. You may hide
    > behind excuses at first, but each exploration card must get **at least one true clue** from you. Go deeper when you
    > feel heard, and never name your need.
  text: |-
    1. ช่วยกันเลือก**เรื่องราว**โดยดูจากหลังการ์ด เรื่องในครอบครัวเหมาะที่สุดสำหรับเริ่มต้น อ่านการ์ดหลักให้ทุกคนฟัง แต่เว้นเกร็ดความรู้ไว้
    2. หยิบ**การ์ดตัวละคร**ฝ่าย A ฝ่าย B และการ์ดบทบาทสำหรับผู้เล่นที่เหลือคนละใบ เริ่มจากบทบาทที่ระบุบนการ์ดหลัก ถ้าไม่พอ ให้ใช้บทบาทอื่น หรือคิดขึ้นเองบนการ์ดเปล่า โดยบอกว่าเป็นใครและชอบทางออกแบบไหน ทุกคนต้องเห็น⁠ชอบกับบทบาทนั้น
    3. เลือกตัวละครกันเอง หรือสับแล้วแจก ทุกคนรับ**การ์ดวิธีเล่น**คนละใบ ลูกศรบนการ์ดบอกตำแหน่งวางการ์ดใบอื่นของคุณ
    4. **A และ B** ต่างรับการ์ดประจำฝ่าย **การ์ดความต้องการ** {need_count} ใบ และ**แผ่นคะแนนใจ**ที่พับฉากกั้นขึ้นแล้ว จากชุดตัว⁠หมากที่มีอักษรของฝ่ายตน ให้หยิบมาบทบาทละตัวตามที่มีคนเล่น การ์ดเปล่าใช้ตัวหมากที่หมายเลขตรงกัน
    5. A และ B อ่านการ์ดของตนในใจ แต่ละฝ่ายเลือกความต้องการที่ตรงกับเรื่องที่สุดหนึ่งใบ แล้ววางคว่ำไว้ **การ์ดใบนั้นคือคำตอบ** การ์ดความต้องการที่เหลือให้เก็บให้พ้นสายตา
    6. **คนกลางแต่ละคน**รับตัวหมากรูปนกพิราบของบทบาทตน และจั่ว**การ์ดพลัง** {powers_each} ใบ ดูแล้ววางคว่ำไว้
    7. วาง**กระดานสันติภาพ**ไว้ตรงกลาง สับ**การ์ดสำรวจ** แล้วหงาย {face_up} ใบบนกระดาน วางกองจั่ว หัวใจ ใบบันทึก และนาฬิกาไว้ข้าง ๆ ให้ผู้เล่นคนหนึ่งจดบันทึกแทนทุกคน

    ![โต๊ะสำหรับสี่คน มีคู่ขัดแย้งสองฝ่ายและคนกลางสองคน](table-setup)

    > [drama-masks] **ถ้าคุณเป็น A หรือ B** ให้แสดงตามการ์ด และแต่งรายละเอียดเล็ก ๆ ที่เข้ากับเรื่อง ช่วงแรกจะอ้างโน่นอ้างนี่ก็ได้ แต่ต้องให้**เบาะแสจริงอย่างน้อยหนึ่งข้อ**ต่อการ์ดสำรวจทุกใบ เปิดใจมากขึ้นเมื่อรู้สึกว่ามีคนฟัง และห้ามเอ่ยชื่อความต้องการของคุณ

#: On: rulebook
rulebook.explore.title:
  source: "Stage 1: Explore"
  text: |-
    ช่วงที่ 1: สำรวจ

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in th: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
rulebook.explore.text:
  source: |-
    A and B begin by saying their demands aloud. Then the roles take turns, clockwise, starting with the first role on
    A’s left. A
    and B take no turns. On your turn:

    1. **Take an exploration card**: a face-up one, or the top card of the deck.
    2. **Do what it says.** The party has {timer_minutes, plural, one {# minute} other {# minutes}} to answer.
    3. **Take the hearts** shown on the card, and discard it. Fill any empty space on the board from the deck.

    Do not ask about a need by its name yet (“Is it Trust?”), unless a power lets you.

    Whenever {same_in_row} identical cards lie side by side on the board, shuffle all the face-up cards into the deck and lay
    out {face_up} new ones.

    Hearts always come from the common pile. When it is empty, as it may be in a large group, write the extra hearts in
    the notebook.

    ## Powers

    Each power card says when you may play it: **on your turn**, as well as your exploration card, or **at any time**.
    Show it, do what it says and discard it. A question asked with a power also gets a true clue, but wins no
    hearts. Unused powers score nothing.

    ![](some-powers)

    ## Guess the needs

    The questions end when every role has had {turns, plural, one {# turn} other {# turns}}. They end sooner if one of
    you wants to guess and all the others agree. The back of your how-to-play card lists every need, and page
    {page.meanings} explains them.

    Start with A’s need. In any order, each role may name **one** need, or pass. If two speak at once, A chooses who goes first.
    A answers yes or no. The first to name the need on A’s card wins **{guess_hearts}** [heart], and a wrong guess costs
    nothing. When it is found, or nobody has a guess left, A lays that card face up on the peace board.
    Do the same for B.
  text: |-
    A และ B เริ่มด้วยการประกาศข้อเรียกร้องของตน จากนั้นคนกลางผลัดกันเล่นตามเข็มนาฬิกา เริ่มจากคนกลางคนแรกทางซ้ายมือของ A ส่วน A และ B ไม่มีตาเล่น เมื่อถึงตาของคุณ ให้ทำดังนี้

    1. **หยิบการ์ดสำรวจหนึ่งใบ** จากใบที่หงายอยู่ หรือใบบนสุดของกองจั่ว
    2. **ทำตามการ์ด** ฝ่ายที่ถูกถามมีเวลาตอบ {timer_minutes} นาที
    3. **รับหัวใจ**ตามจำนวนบนการ์ด แล้วทิ้งการ์ดใบนั้น ถ้ากระดานมีช่องว่าง ให้เติมจากกองจั่ว

    ตอนนี้ยังห้ามถามโดยเอ่ยชื่อความต้องการ (“ใช่ความไว้วางใจไหม”) เว้นแต่การ์ดพลังอนุญาต

    เมื่อใดที่มีการ์ดเหมือนกัน {same_in_row} ใบเรียงติดกันบนกระดาน ให้สับการ์ดที่หงายอยู่ทั้งหมดกลับเข้ากองจั่ว แล้วเปิดใหม่ {face_up} ใบ

    หยิบหัวใจจากกองกลางเสมอ ถ้าหมดกอง ซึ่งเกิดได้เมื่อเล่นหลายคน ให้จดหัวใจที่ได้เพิ่มลงในใบบันทึก

    ## การ์ดพลัง

    การ์ดพลังแต่ละใบบอกว่าใช้ได้ตอนไหน คือ**ในตาของคุณ** โดยใช้เพิ่มจากการ์ดสำรวจ หรือ**เมื่อไรก็ได้** ให้เปิดการ์ด ทำตามนั้น แล้วทิ้ง คำถามที่ถามด้วยการ์ดพลังต้องได้เบาะแสจริงเช่นกัน แต่ไม่ได้หัวใจ การ์ดพลังที่ไม่ได้ใช้ไม่มีคะแนน

    ![](some-powers)

    ## ทายความต้องการ

    การถามจบลงเมื่อคนกลางทุกคนเล่นครบ {turns} ตา หรือจบก่อนนั้นถ้ามีคนขอทายและคนอื่นเห็นด้วยทุกคน ด้านหลังการ์ดวิธีเล่นมีรายการความต้องการทั้งหมด และมีคำอธิบายที่หน้า {page.meanings}

    เริ่มจากความต้องการของ A คนกลางทายได้คนละ**หนึ่ง**อย่าง หรือจะผ่านก็ได้ โดยไม่ต้องเรียงลำดับ ถ้าสองคนพูดพร้อมกัน ให้ A เลือกว่าใครได้ทายก่อน เมื่อมีคนทาย A จะตอบว่าใช่หรือไม่ใช่ คนแรกที่ทายตรงกับการ์ดของ A ได้ **{guess_hearts}** [heart] ทายผิดไม่เสียอะไร เมื่อมีคนทายถูก หรือไม่มีใครเหลือสิทธิ์ทาย ให้ A หงายการ์ดใบนั้นบนกระดานสันติภาพ แล้วทำแบบเดียวกันกับ B

#: On: rulebook
rulebook.propose.title:
  source: "Stage 2: Propose"
  text: |-
    ช่วงที่ 2: เสนอ

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in th: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
rulebook.propose.text:
  source: |-
    Every role now proposes a solution, in {timer_minutes, plural, one {# minute} other {# minutes}} at most. Say who
    does what. Speak as soon as you are ready, but do not just repeat an earlier proposal.

    ![Each role has its own kind of solution.](some-roles)

    - The first to propose takes **{first_hearts}** [heart], and the second takes **{second_hearts}** [heart].
    - After each proposal, read out the box at the bottom of that player’s character card. Is it that kind of
      solution? All the others vote, including A and B. If more than half say yes, it earns **{role_hearts}** [heart] more.
    - Behind their screens, A and B each put that role’s pawn on a number: **1** if the proposal hardly meets their need,
      up to **{top_score}** if it meets it completely. Pawns may share a number. No score is shown until everyone has proposed.
  text: |-
    คนกลางทุกคนเสนอทางออก ใช้เวลาคนละไม่เกิน {timer_minutes} นาที บอกให้ชัดว่าใครทำอะไร พร้อมเมื่อไรก็พูดได้เลย แต่ห้ามเสนอซ้ำกับคนก่อนหน้า

    ![แต่ละบทบาทมีทางออกในแบบของตน](some-roles)

    - คนที่เสนอคนแรกได้ **{first_hearts}** [heart] คนที่สองได้ **{second_hearts}** [heart]
    - หลังแต่ละข้อเสนอ ให้อ่านกรอบด้านล่างบนการ์ดตัวละครของผู้เสนอให้ทุกคนฟัง แล้วให้คนอื่นทุกคน รวมทั้ง A และ B ลงมติว่าเป็นทางออกแบบนั้นหรือไม่ ถ้าเกินครึ่งตอบว่าใช่ ผู้เสนอได้เพิ่ม **{role_hearts}** [heart]
    - A และ B ต่างวางตัวหมากของบทบาทนั้นบนตัวเลขหลังฉากกั้นของตน ตั้งแต่ **1** ถ้าข้อเสนอแทบไม่ตอบสนองความต้องการ ไปจนถึง **{top_score}** ถ้าตอบสนองเต็มที่ วางหลายตัวบนเลขเดียวกันได้ ห้ามเปิดคะแนนจนกว่าทุกคนจะเสนอครบ

#: On: rulebook
rulebook.discover.title:
  source: "Stage 3: Discover"
  text: |-
    ช่วงที่ 3: ค้นพบ

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.discover.text:
  source: |-
    1. A and B read their party cards aloud.
    2. They lower their screens, give reasons for their scores, and say what they would have liked best.
    3. The others look back. Which clues did you miss? Did A and B speak as their stories would suggest?
    4. Turn the main card upside down, and read the **Facts** together.
  text: |-
    1. A และ B อ่านการ์ดประจำฝ่ายให้ทุกคนฟัง
    2. ทั้งสองลดฉากกั้นลง อธิบายเหตุผลของคะแนน และบอกว่าอยากได้ทางออกแบบไหนที่สุด
    3. คนอื่นช่วยกันทบทวนว่าพลาดเบาะแสใดไป และ A กับ B พูดสอดคล้องกับเรื่องของตนหรือไม่
    4. หมุนการ์ดหลักกลับหัว แล้วอ่าน**เกร็ดความรู้**ด้วยกัน

#: On: rulebook
rulebook.count.title:
  source: "Stage 4: Count"
  text: |-
    ช่วงที่ 4: นับคะแนน

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.count.text:
  source: |-
    Put your pawn on the peace board, where the row of A’s score meets the column of B’s. The number there is the two
    scores multiplied, then divided by {divisor} and rounded down. So try to please both. Pawns may share a square.

    Add a point for each of your hearts, with any in the notebook. **The highest total wins**, and tied players share
    the win. A and B are judges, and get no points. To play again, return all cards and hearts, and choose a new A and B.
  text: |-
    วางตัวหมากของคุณบนกระดานสันติภาพ ตรงช่องที่แถวคะแนนของ A ตัดกับคอลัมน์คะแนนของ B เลขในช่องนั้นคือคะแนนทั้งสองคูณกัน หารด้วย {divisor} แล้วปัดเศษลง จึงควรทำให้พอใจทั้งสองฝ่าย วางหลายตัวในช่องเดียวกันได้

    บวกหัวใจของคุณดวงละหนึ่งคะแนน รวมที่จดไว้ในใบบันทึกด้วย **ใครได้คะแนนรวมสูงสุดชนะ** ถ้าเสมอกันให้ชนะร่วมกัน ส่วน A และ B เป็นผู้ตัดสิน จึงไม่มีคะแนน ถ้าจะเล่นอีก ให้คืนการ์ดและหัวใจทั้งหมด แล้วเลือก A และ B คนใหม่

#: On: rulebook
rulebook.example.title:
  source: An example
  text: |-
    ตัวอย่างการเล่น

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.example.text:
  source: |-
    Four friends play *The Bench*, from page {page.narratives}. Party A is Vera, who has picked the need **Privacy**.
    Party B is Osk, who must walk uphill daily after an operation, and has picked **Health**. Ravi is the trader, and Lin is the doctor.

    ![](example-cards)

    **Explore.** Ravi takes *Open the Door*, and asks Vera when the bench bothers her most. “At breakfast,” she says.
    Lin uses *Echo*: “At breakfast?” Vera admits that she eats with the curtain shut. Ravi goes *Down the Ladder* with Osk,
    who says that he has to get up that hill. With *If Nothing Changes*, Lin learns that he fears going back to hospital.

    They agree to guess early. For Vera, Lin tries Rest, which is wrong. Ravi says Privacy, and is right. For Osk, Lin is
    first with Health.

    **Propose.** Ravi is quickest: “Vera buys the bench from the town, and pays for Osk’s bus ticket.” That is a deal, as
    a trader’s solution should be. Lin says, “Turn the bench to face the street.” It is clever, but the others
    vote that it is not a doctor’s kind of solution.

    **Discover and count.** Vera likes both plans, though with Lin’s she would still hear people talking. Osk does not
    want a bus. He has to walk!

    | Points for | Ravi | Lin |
    |---|--:|--:|
    | Exploration cards | {ravi_explored} | {lin_explored} |
    | A right guess | {guess_hearts} | {guess_hearts} |
    | First and second proposal | {first_hearts} | {second_hearts} |
    | A proposal that fits the role | {role_hearts} | 0 |
    | Peace board: Ravi got {top_score} and 1, Lin got {high_score} and {top_score} | {ravi_board} | {lin_board} |
    | **Total** | **{ravi_total}** | **{lin_total}** |
  text: |-
    เพื่อนสี่คนเล่นเรื่อง “ม้านั่ง” จากหน้า {page.narratives} ฝ่าย A คือ เว⁠รา ซึ่งเลือก**ความเป็นส่วนตัว** ฝ่าย B คือ ออ⁠สก์ ซึ่งต้องเดินขึ้นเนินทุกวันหลังผ่าตัด และเลือก**สุขภาพ** รวีเป็นผู้ค้า ส่วนหลินเป็นหมอ

    ![](example-cards)

    **สำรวจ** รวีหยิบ “เปิดประตู” แล้วถามเว⁠ราว่าม้านั่งกวนใจที่สุดตอน⁠ไหน เธอตอบว่า “ตอนกินข้าวเช้า” หลินใช้ “เสียง⁠สะท้อน” ถามว่า “ตอนกินข้าวเช้าเหรอ” เว⁠รายอมรับว่าต้องปิดม่านกินข้าว รวีใช้ “ลงบันได” กับออ⁠สก์ ซึ่งบอกว่าเขาต้องขึ้นเนินนั้นให้ได้ หลินใช้ “ถ้าไม่มีอะไรเปลี่ยน” จึงรู้ว่าเขากลัวต้องกลับไปนอนโรงพยาบาล

    ทุกคนตกลงทายก่อนครบตา สำหรับเว⁠รา หลินทายว่าการพักผ่อน ซึ่งผิด รวีทายว่าความเป็นส่วนตัว ซึ่งถูก สำหรับออ⁠สก์ หลินทายถูกก่อนว่าสุขภาพ

    **เสนอ** รวีไวที่สุด “ให้เว⁠ราซื้อม้านั่งจากเทศบาล แล้วออกค่ารถเมล์ให้ออ⁠สก์” นี่เป็นการแลกเปลี่ยน ตรงกับทางออกแบบผู้ค้า หลินเสนอว่า “หันม้านั่งออกไปทางถนน” เป็นความคิดที่ฉลาด แต่คนอื่นลงมติว่าไม่ใช่ทางออกแบบหมอ

    **ค้นพบและนับคะแนน** เว⁠ราชอบทั้งสองแผน แม้แผนของหลินจะยังทำให้ได้ยินเสียงคนคุยกัน ส่วนออ⁠สก์ไม่อยากขึ้นรถเมล์ ก็เขาต้องเดินนี่นา!

    | ที่มาของคะแนน | รวี | หลิน |
    |---|--:|--:|
    | การ์ดสำรวจ | {ravi_explored} | {lin_explored} |
    | ทายถูก | {guess_hearts} | {guess_hearts} |
    | เสนอคนแรกและคนที่สอง | {first_hearts} | {second_hearts} |
    | ข้อเสนอตรงกับบทบาท | {role_hearts} | 0 |
    | กระดานสันติภาพ: รวีได้ {top_score} กับ 1 หลินได้ {high_score} กับ {top_score} | {ravi_board} | {lin_board} |
    | **รวม** | **{ravi_total}** | **{lin_total}** |

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    สรุปกติกา

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
#: Plural forms in th: other (the rest). # prints the number, and may be left out. If 1 needs other words, add =1 {…}.
rulebook.reference.text:
  source: |-
    **Set up.** Read a main card aloud. A and B read their party cards in silence, and each lays one need face down. The others take a
    role, a pawn and {powers_each, plural, one {# power} other {# powers}}. Lay {face_up} exploration cards on the board.

    ![](quick-reference)
  text: |-
    **เตรียมเกม** อ่านการ์ดหลักให้ทุกคนฟัง จากนั้น A และ B อ่านการ์ดประจำฝ่ายในใจ แล้วคว่ำการ์ดความต้องการฝ่ายละใบ คนอื่นรับบทบาท ตัวหมาก และการ์ดพลัง {powers_each} ใบ หงายการ์ดสำรวจ {face_up} ใบบนกระดาน

    ![](quick-reference)

#: On: rulebook
rulebook.meanings.title:
  source: What the needs mean
  text: |-
    ความหมายของความต้องการ

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.meanings.text:
  source: |-
    Only A and B hold need cards, so read this page together before your first game. Anyone may look at it while you play.

    ![](need-meanings)
  text: |-
    มีเพียง A และ B ที่ถือการ์ดความต้องการ จึงควรอ่านหน้านี้ด้วยกันก่อนเล่นครั้งแรก ระหว่างเล่นใครจะเปิดดูก็ได้

    ![](need-meanings)

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    สำหรับกระบวนกร

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.facilitator.text:
  source: |-
    ## Before and during the game

    - Print one kit for each table of up to {max_players}. A full table takes longest, so allow time to talk afterwards.
    - A small table has few questions to spend. Remind the roles to ask both parties.
    - Give A and B to confident readers first, and swap for the next narrative. Offer to help them choose their need.
    - There is no answer key. If a party picks a need that surprises you, ask about it in stage 3.
    - Read the narratives beforehand. Some touch on grief, homelessness, a sick child, a robbery, cruelty at school,
      hunger or separated families. Let anyone refuse a story or a part, with no reason given.
    - An invented story may be close to a real conflict where your players live. If it is too close, choose another.
    - If the questions turn into advice, say “Not yet. What do you still not know?”
    - At the end, ask A and B to say their real names and leave their parts behind.
    - The game is about conflicts that talking can solve. Say that where there is violence or abuse, protection comes first.

    ## Questions for afterwards

    1. For A and B: which question made you want to say more? Which made you say less?
    2. What did you believe about each side after the main card? What changed your mind?
    3. Why do people state a demand and hide the need? What would it cost them to say it?
    4. Did the best proposal give each side half of its demand, or did it find something new?
    5. How did your role help you? What did it stop you from seeing?
    6. Who was touched by this conflict, but had no place at the table?
    7. Think of a conflict near you. What might the other side need, and how could you ask?
  text: |-
    ## ก่อนเล่นและระหว่างเล่น

    - พิมพ์เกมโต๊ะละหนึ่งชุด โต๊ะหนึ่งเล่นได้ไม่เกิน {max_players} คน ยิ่งเต็มโต๊ะยิ่งใช้เวลานาน จึงควรเผื่อเวลาคุยหลังเล่น
    - โต๊ะที่คนน้อยจะถามได้ไม่กี่ข้อ เตือนคนกลางให้ถามทั้งสองฝ่าย
    - ให้คนที่อ่านคล่องเป็น A และ B ก่อน แล้วสลับในเรื่องถัดไป อาสาช่วยพวกเขาเลือกความต้องการ
    - เกมนี้ไม่มีเฉลย ถ้าฝ่ายใดเลือกความต้องการที่คุณคาดไม่ถึง ให้ถามถึงในช่วงที่ 3
    - อ่านเรื่องราวล่วงหน้า บางเรื่องพูดถึงการสูญเสีย การไร้บ้าน เด็กป่วย การปล้น ความโหดร้ายในโรงเรียน ความ⁠อดอยาก หรือครอบครัวที่พลัดพราก ทุกคนปฏิเสธเรื่องหรือบทใดก็ได้โดยไม่ต้องบอกเหตุผล
    - เรื่องแต่งอาจคล้ายความขัดแย้งจริงในพื้นที่ของผู้เล่น ถ้าใกล้ตัวเกินไป ให้เลือกเรื่องอื่น
    - ถ้าคำถามเริ่มกลายเป็นคำแนะนำ ให้บอกว่า “เดี๋ยวก่อน มีอะไรที่เรายังไม่รู้อีกบ้าง”
    - เมื่อจบเกม ให้ A และ B บอกชื่อจริงของตน และถอดบทที่สวมอยู่ออก
    - เกมนี้ว่าด้วยความขัดแย้งที่แก้ได้ด้วยการพูดคุย ควรย้ำว่าหากมีความรุนแรงหรือการล่วงละเมิด การคุ้มครองต้องมาก่อน

    ## คำถามถอดบทเรียน

    1. สำหรับ A และ B คำถามไหนทำให้อยากเล่ามากขึ้น และคำถามไหนทำให้เล่าน้อยลง
    2. หลังฟังการ์ดหลัก คุณมองแต่ละฝ่ายอย่างไร อะไรทำให้คุณเปลี่ยนความคิด
    3. ทำไมคนเราจึงบอกข้อเรียกร้อง แต่ซ่อนความต้องการ ถ้าพูดออกมา เขาต้องเสียอะไร
    4. ข้อเสนอที่ดีที่สุดให้แต่ละฝ่ายได้ครึ่งหนึ่งของที่เรียกร้อง หรือค้นพบทางใหม่
    5. บทบาทช่วยคุณอย่างไร และทำให้คุณมองไม่เห็นอะไร
    6. ใครได้รับผลจากความขัดแย้งนี้ แต่ไม่มีที่นั่งในวงเจรจา
    7. ลองนึกถึงความขัดแย้งใกล้ตัว อีกฝ่ายอาจต้องการอะไร และคุณจะถามเขาอย่างไร

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    ผู้จัดทำและสิ่งที่ปรับเปลี่ยน

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.credits.text:
  source: |-
    *Peace-so-cracy* was designed by **Sukumal Surichamorn, Suttida Jariyasuwan and Panida Tancharoen**. Panida Tancharoen also drew
    its graphics. It was made in Thailand by the Friedrich Naumann Foundation, together with King Prajadhipok’s Institute
    (Office of Peace and Governance).

    This is an **independent edition**, and the designers and publishers have not endorsed it. **The original states no
    licence.** Only our own wording and design are offered under **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    A language model wrote this edition. It has not been playtested or reviewed by people. Every person and place in the
    narratives is invented, and the Facts are general background. The needs draw on the work of Manfred Max-Neef, and on
    nonviolent communication.

    ## Where it departs from the original

    - The original’s rules give no card text. All narratives, roles, needs, powers and exploration cards here are ours.
    - We count Party A and Party B among the character cards. Each set of pawns has the roles, the blanks and a spare.
    - The original’s rules give one square of the peace board. We made a formula that agrees with it.
    - A and B judge and do not compete. They state their demands first, owe a true clue for each exploration card or
      power, and never
      name a need.
    - We say what the timer is for, who starts, when the board is refilled, and how ties are settled. Players do not vote
      on their own proposal, or repeat another.
    - Any printed role may join a narrative. The scorecards have screens, and the Facts are upside down.
    - Nobody tries out the names of needs before the guessing, except with a power.
    - The notebook is one sheet, which also records extra hearts. You bring your own hourglass.
  text: |-
    *Peace-so-cracy* ออกแบบโดย **Sukumal Surichamorn, Suttida Jariyasuwan และ Panida Tancharoen** โดย Panida Tancharoen เป็นผู้วาดภาพประกอบด้วย เกมนี้จัดทำขึ้นในประเทศไทยโดยมูลนิธิฟรี⁠ดริช เนา⁠มัน ร่วมกับสถาบันพระปกเกล้า (สำนักสันติวิธีและธรรมาภิบาล)

    นี่เป็น**ฉบับจัดทำอิสระ** ซึ่งผู้ออกแบบและผู้จัดพิมพ์ไม่ได้ให้การรับรอง **ต้นฉบับไม่ได้ระบุสัญญาอนุญาต** เฉพาะถ้อยคำและงานออกแบบของเราเองเท่านั้นที่เผยแพร่ภายใต้ **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0)

    ฉบับนี้เขียนโดยโมเดลภาษา ยังไม่มีคนทดลองเล่นหรือตรวจทาน บุคคลและสถานที่ในเรื่องราวล้วนสมมติขึ้น ส่วนเกร็ด⁠ความรู้เป็นข้อมูลพื้นฐานทั่วไป รายการความต้องการอาศัยแนวคิดของ Manfred Max-Neef และการสื่อสารอย่างสันติ

    ## จุดที่ต่างจากต้นฉบับ

    - กติกาต้นฉบับไม่ได้ระบุข้อความบนการ์ด เราจึงเขียนเรื่องราว บทบาท ความต้องการ การ์ดพลัง และการ์ดสำรวจทั้งหมดขึ้นเอง
    - เรานับฝ่าย A และฝ่าย B รวมในการ์ดตัวละคร ตัวหมากแต่ละชุดมีตัวของบทบาท ตัวของการ์ดเปล่า และตัวสำรองหนึ่งตัว
    - กติกาต้นฉบับบอกค่าบนกระดานสันติภาพไว้ช่องเดียว เราจึงคิดสูตรที่ให้ผลตรงกับช่องนั้น
    - A และ B เป็นผู้ตัดสินและไม่ร่วมแข่ง ทั้งสองบอกข้อเรียกร้องก่อน ต้องให้เบาะแสจริงต่อการ์ดสำรวจหรือการ์ดพลังทุกใบ และห้ามเอ่ยชื่อความต้องการ
    - เรากำหนดว่านาฬิกาใช้ทำอะไร ใครเริ่มก่อน เติมการ์ดบนกระดานเมื่อไร และทำอย่างไรเมื่อเสมอกัน ผู้เล่นไม่ลงมติให้ข้อเสนอของตนเอง และไม่เสนอซ้ำคนอื่น
    - บทบาทที่พิมพ์ไว้ใช้ได้กับทุกเรื่อง แผ่นคะแนนมีฉากกั้น และเกร็ดความรู้พิมพ์กลับหัว
    - ห้ามลองเอ่ยชื่อความต้องการก่อนถึงเวลาทาย เว้นแต่ใช้การ์ดพลัง
    - ใบบันทึกเป็นกระดาษแผ่นเดียว ซึ่งใช้จดหัวใจที่ได้เพิ่มด้วย ส่วนนาฬิกาทรายต้องเตรียมมาเอง
