#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# This file is model-translated. A native speaker can review it by following docs/translating.md.
# Address: the rulebook speaks to the table in the plural (wy); cards and the facilitator's notes speak to one person (ty),
# in forms that show no gender. Roles take the generic masculine. A no-break space follows each one-letter word.
# Names of people and organisations, and the original's title in the credits, stay.
language: pl
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  What If?: "(A gdyby tak?)"
  plan: "(plan)"
  topic: temat
  category: kategoria
  pile: stos
  outcome: skutek
  gain: korzyść
  price: "(koszt)"
  Voted for: "(Przyjęty)"
  Not voted for: Odrzucony
  speaker: mówca
  speech: "(przemowa)"
  voter: wyborca
  first player: pierwszy gracz
  marker: znacznik
  token: żeton
  voting token: żeton głosu (Głos)
  prediction token: żeton prognozy (Prognoza)
  voting box: urna
  die: kostka
  round: runda
  tie: remis
  clear win: wyraźna wygrana
  point: punkt
  score sheet: "(arkusz punktacji)"
  scorekeeper: sekretarz
  facilitator: osoba prowadząca
  kit: zestaw
  EU: UE

#: On: plans (36 pieces), voting-box, score-sheet, rulebook, printing guide
game.title:
  source: What If?
  text: |-
    A gdyby tak?

#: On: rulebook
game.subtitle:
  source: Two plans for Europe. Predict, persuade, vote, and hear what happens next.
  text: |-
    Dwa plany dla Europy. Przewiduj, przekonuj, głosuj i posłuchaj, co z tego wyniknie.

#: On: rulebook
game.players:
  source: "{min_players} or more"
  text: |-
    {min_players} lub więcej

#: On: rulebook
game.duration:
  source: About {game_minutes} min
  text: |-
    Około {game_minutes} min

#: On: rulebook
game.credit:
  source: An independent edition of the game by Senfineco Association, Dracon Rules Design Studio and Share Education (iEUElect). CC BY-SA 4.0.
  text: |-
    Niezależne wydanie gry autorstwa Senfineco Association, Dracon Rules Design Studio i Share Education (iEUElect). CC BY-SA 4.0.

#: On: printing guide
game.bring.pencil:
  source: A pencil for the score sheet
  text: |-
    Ołówek do zapisywania punktów

#: On: printing guide
game.bring.timer:
  source: A timer for the speeches
  text: |-
    Stoper do mierzenia czasu przemów

#: On: rulebook, printing guide
game.components.plans.title:
  source: Plans
  text: |-
    Plany

#: On: rulebook
game.components.plans.note:
  source: "{plans_each} in each of {category_count} categories. The back shows the category."
  text: |-
    Po {plans_each} w każdej z {category_count} kategorii. Rewers pokazuje kategorię.

#: On: plans (open-pay)
plans.open-pay.title:
  source: Open Pay
  text: |-
    Jawne płace

#: On: plans (open-pay)
plans.open-pay.text:
  source: Every job advert shows the pay, and staff can see what their workmates earn.
  text: |-
    Każda oferta pracy podaje płacę, a pracownicy widzą, ile zarabiają inni w firmie.

#: On: plans (open-pay)
plans.open-pay.voted_gain:
  source: A cook learns that she is underpaid, and asks for more.
  text: |-
    Kucharka odkrywa, że zarabia za mało, i prosi o podwyżkę.

#: On: plans (open-pay)
plans.open-pay.voted_price:
  source: Jealous talk spoils the mood in many teams.
  text: |-
    Zawistne plotki psują atmosferę w wielu zespołach.

#: On: plans (open-pay)
plans.open-pay.not_voted_gain:
  source: What you earn is kept private.
  text: |-
    Twoje zarobki pozostają twoją sprawą.

#: On: plans (open-pay)
plans.open-pay.not_voted_price:
  source: Unfair pay stays hidden for years.
  text: |-
    Niesprawiedliwych płac latami nikt nie widzi.

#: On: plans (top-seats)
plans.top-seats.title:
  source: Half the Top Jobs
  text: |-
    Pół na pół u steru

#: On: plans (top-seats)
plans.top-seats.text:
  source: Large companies must choose women for half of their top jobs.
  text: |-
    Duże firmy muszą powierzać kobietom połowę najwyższych stanowisk.

#: On: plans (top-seats)
plans.top-seats.voted_gain:
  source: Girls see more women in charge, and aim higher.
  text: |-
    Dziewczyny widzą więcej szefowych i mierzą wyżej.

#: On: plans (top-seats)
plans.top-seats.voted_price:
  source: "New directors hear: “You are only here for the quota.”"
  text: |-
    Nowe dyrektorki słyszą: „Jesteś tu tylko przez parytet”.

#: On: plans (top-seats)
plans.top-seats.not_voted_gain:
  source: Firms stay free to choose their own leaders.
  text: |-
    Firmy nadal same wybierają swoich szefów.

#: On: plans (top-seats)
plans.top-seats.not_voted_price:
  source: Skilled women wait years for a chance to lead.
  text: |-
    Zdolne kobiety latami czekają na kierownicze stanowiska.

#: On: plans (baby-leave)
plans.baby-leave.title:
  source: Time for Both Parents
  text: |-
    Czas dla obojga rodziców

#: On: plans (baby-leave)
plans.baby-leave.text:
  source: Each parent gets six months of paid baby leave, which only they can use.
  text: |-
    Każdy rodzic dostaje pół roku płatnego urlopu na dziecko i nie może go nikomu oddać.

#: On: plans (baby-leave)
plans.baby-leave.voted_gain:
  source: Fathers and mothers share the care from day one.
  text: |-
    Ojcowie i matki dzielą się opieką od pierwszego dnia.

#: On: plans (baby-leave)
plans.baby-leave.voted_price:
  source: A small bakery is short of staff for months.
  text: |-
    W małej piekarni miesiącami brakuje rąk do pracy.

#: On: plans (baby-leave)
plans.baby-leave.not_voted_gain:
  source: Couples divide their time as it suits them.
  text: |-
    Pary dzielą czas tak, jak im wygodnie.

#: On: plans (baby-leave)
plans.baby-leave.not_voted_price:
  source: Many mothers fall behind at work.
  text: |-
    Wiele matek zostaje w tyle w pracy.

#: On: plans (no-steps)
plans.no-steps.title:
  source: No More Steps
  text: |-
    Koniec ze schodami

#: On: plans (no-steps)
plans.no-steps.text:
  source: All shops, cafés and stations have five years to become easy to use in a wheelchair.
  text: |-
    Wszystkie sklepy, kawiarnie i dworce mają pięć lat, by stać się dostępne dla osób na wózkach.

#: On: plans (no-steps)
plans.no-steps.voted_gain:
  source: Disabled people can go wherever their friends go.
  text: |-
    Osoby z niepełno­sprawnością bywają tam, gdzie ich znajomi.

#: On: plans (no-steps)
plans.no-steps.voted_price:
  source: Some old cafés cannot afford a lift, and close.
  text: |-
    Część starych kawiarni znika, bo nie stać ich na windę.

#: On: plans (no-steps)
plans.no-steps.not_voted_gain:
  source: Owners rebuild when they have the money.
  text: |-
    Właściciele robią remont, gdy mają pieniądze.

#: On: plans (no-steps)
plans.no-steps.not_voted_price:
  source: Three steps can leave a customer out in the rain.
  text: |-
    Przez trzy stopnie klient może zostać na deszczu.

#: On: plans (family-borders)
plans.family-borders.title:
  source: Family Across Borders
  text: |-
    Rodzina ponad granicami

#: On: plans (family-borders)
plans.family-borders.text:
  source: A parent in one EU country is a parent in all of them. This includes same-sex couples.
  text: |-
    Rodzic w jednym kraju UE jest rodzicem we wszystkich. Dotyczy to też par tej samej płci.

#: On: plans (family-borders)
plans.family-borders.voted_gain:
  source: No child loses a legal parent by moving abroad.
  text: |-
    Dziecko nie traci prawnego rodzica, gdy zmienia kraj.

#: On: plans (family-borders)
plans.family-borders.voted_price:
  source: Some voters feel that their values were ignored.
  text: |-
    Część wyborców czuje, że zlekceważono ich wartości.

#: On: plans (family-borders)
plans.family-borders.not_voted_gain:
  source: Each country decides its own family law.
  text: |-
    Każdy kraj sam ustala swoje prawo rodzinne.

#: On: plans (family-borders)
plans.family-borders.not_voted_price:
  source: Abroad, a hospital may not accept you as the parent.
  text: |-
    Szpital za granicą może nie uznać cię za rodzica.

#: On: plans (asylum)
plans.asylum.title:
  source: Sharing Asylum
  text: |-
    Azyl to wspólna sprawa

#: On: plans (asylum)
plans.asylum.text:
  source: All EU countries host people who ask for asylum. Larger and richer ones host more.
  text: |-
    Wszystkie kraje UE przyjmują osoby proszące o azyl. Większe i bogatsze przyjmują ich więcej.

#: On: plans (asylum)
plans.asylum.voted_gain:
  source: Crowded border camps begin to empty.
  text: |-
    Zatłoczone obozy na granicach zaczynają pustoszeć.

#: On: plans (asylum)
plans.asylum.voted_price:
  source: People are sent to places they never chose.
  text: |-
    Ludzie trafiają do miejsc, których nie wybrali.

#: On: plans (asylum)
plans.asylum.not_voted_gain:
  source: Governments keep more control over who comes.
  text: |-
    Rządy mają większy wpływ na to, kto przyjeżdża.

#: On: plans (asylum)
plans.asylum.not_voted_price:
  source: Families wait for years in a few border towns.
  text: |-
    Rodziny latami czekają w kilku miastach przy granicy.

#: On: plans (petrol-cars)
plans.petrol-cars.title:
  source: The Last Petrol Car
  text: |-
    Ostatnie auto spalinowe

#: On: plans (petrol-cars)
plans.petrol-cars.text:
  source: Five years from now, new petrol and diesel cars may no longer be sold.
  text: |-
    Za pięć lat nie będzie już wolno sprzedawać nowych aut na benzynę i olej napędowy.

#: On: plans (petrol-cars)
plans.petrol-cars.voted_gain:
  source: Busy streets get cleaner air and quieter nights.
  text: |-
    Na ruchliwych ulicach jest mniej spalin, a nocą ciszej.

#: On: plans (petrol-cars)
plans.petrol-cars.voted_price:
  source: Engine factories cut thousands of jobs.
  text: |-
    Fabryki silników zwalniają tysiące osób.

#: On: plans (petrol-cars)
plans.petrol-cars.not_voted_gain:
  source: Drivers switch when the price is right for them.
  text: |-
    Kierowcy zmieniają auto, gdy cena im odpowiada.

#: On: plans (petrol-cars)
plans.petrol-cars.not_voted_price:
  source: Traffic goes on heating the planet for longer.
  text: |-
    Samochody dłużej podgrzewają planetę.

#: On: plans (wild-land)
plans.wild-land.title:
  source: Room for the Wild
  text: |-
    Miejsce dla przyrody

#: On: plans (wild-land)
plans.wild-land.text:
  source: A fifth of all land goes back to nature, as forest, wetland or wild grass.
  text: |-
    Jedna piąta wszystkich gruntów wraca do natury jako lasy, mokradła lub dzikie łąki.

#: On: plans (wild-land)
plans.wild-land.voted_gain:
  source: Birds return, and wetlands hold back floods.
  text: |-
    Wracają ptaki, a mokradła hamują powodzie.

#: On: plans (wild-land)
plans.wild-land.voted_price:
  source: Farming families lose their old fields.
  text: |-
    Rodziny rolników tracą ojcowiznę.

#: On: plans (wild-land)
plans.wild-land.not_voted_gain:
  source: Good soil keeps growing our food.
  text: |-
    Żyzna ziemia nadal nas karmi.

#: On: plans (wild-land)
plans.wild-land.not_voted_price:
  source: There are fewer bees each summer.
  text: |-
    Każdego lata jest mniej pszczół.

#: On: plans (own-cup)
plans.own-cup.title:
  source: Return Your Cup
  text: |-
    Oddaj kubek

#: On: plans (own-cup)
plans.own-cup.text:
  source: Throwaway cups and boxes are banned. Takeaway food comes in dishes that you return.
  text: |-
    Jednorazowe kubki i pudełka są zakazane. Jedzenie na wynos dostajesz w zwrotnych naczyniach.

#: On: plans (own-cup)
plans.own-cup.voted_gain:
  source: Parks and beaches have far less litter.
  text: |-
    W parkach i na plażach jest dużo mniej śmieci.

#: On: plans (own-cup)
plans.own-cup.voted_price:
  source: Snack bars pay for washing up, so lunch costs more.
  text: |-
    Bary płacą za zmywanie, więc obiad drożeje.

#: On: plans (own-cup)
plans.own-cup.not_voted_gain:
  source: Takeaway meals stay quick and simple.
  text: |-
    Jedzenie na wynos to wciąż szybka i prosta sprawa.

#: On: plans (own-cup)
plans.own-cup.not_voted_price:
  source: Bins overflow every weekend.
  text: |-
    Co weekend śmieci wysypują się z koszy.

#: On: plans (cages)
plans.cages.title:
  source: Open the Cages
  text: |-
    Otwórzmy klatki

#: On: plans (cages)
plans.cages.text:
  source: Farms may no longer keep hens, pigs or rabbits in cages.
  text: |-
    Na fermach nie wolno już trzymać kur, świń ani królików w klatkach.

#: On: plans (cages)
plans.cages.voted_gain:
  source: Millions of animals can walk, dig and stretch.
  text: |-
    Miliony zwierząt mogą chodzić, ryć i się przeciągać.

#: On: plans (cages)
plans.cages.voted_price:
  source: Eggs and meat get too expensive for some families.
  text: |-
    Części rodzin nie stać już na jajka i mięso.

#: On: plans (cages)
plans.cages.not_voted_gain:
  source: Farmers avoid big loans for new barns.
  text: |-
    Rolnicy unikają dużych kredytów na nowe budynki.

#: On: plans (cages)
plans.cages.not_voted_price:
  source: A hen may spend her whole life behind wire.
  text: |-
    Kura może spędzić całe życie w drucianej klatce.

#: On: plans (short-flights)
plans.short-flights.title:
  source: Trains Before Planes
  text: |-
    Najpierw pociąg

#: On: plans (short-flights)
plans.short-flights.text:
  source: If a train can make the trip in four hours, planes may not fly that route.
  text: |-
    Jeśli pociąg pokonuje trasę w cztery godziny, samolotom nie wolno na niej latać.

#: On: plans (short-flights)
plans.short-flights.voted_gain:
  source: Less fuel is burned, and railways win new customers.
  text: |-
    Spalamy mniej paliwa, a kolej zyskuje pasażerów.

#: On: plans (short-flights)
plans.short-flights.voted_price:
  source: Small airports shut, and their staff need other work.
  text: |-
    Małe lotniska znikają, a ich personel szuka pracy.

#: On: plans (short-flights)
plans.short-flights.not_voted_gain:
  source: Competition holds ticket prices down.
  text: |-
    Konkurencja trzyma ceny biletów w ryzach.

#: On: plans (short-flights)
plans.short-flights.not_voted_price:
  source: Homes near runways get no rest from the noise.
  text: |-
    W domach przy lotniskach hałas nie ustaje.

#: On: plans (repair)
plans.repair.title:
  source: Built to Last
  text: |-
    Sprzęt na lata

#: On: plans (repair)
plans.repair.text:
  source: Makers must repair phones, fridges and washing machines free of charge for ten years.
  text: |-
    Producenci muszą przez dziesięć lat bezpłatnie naprawiać telefony, lodówki i pralki.

#: On: plans (repair)
plans.repair.voted_gain:
  source: Repair shops open, and less is thrown away.
  text: |-
    Powstają warsztaty i mniej wyrzucamy.

#: On: plans (repair)
plans.repair.voted_price:
  source: The cheapest models are no longer sold.
  text: |-
    Najtańsze modele znikają ze sklepów.

#: On: plans (repair)
plans.repair.not_voted_gain:
  source: New machines stay cheap to buy.
  text: |-
    Nowy sprzęt nadal jest tani.

#: On: plans (repair)
plans.repair.not_voted_price:
  source: One broken part sends a whole machine to the dump.
  text: |-
    Psuje się jedna część, a wyrzucasz całe urządzenie.

#: On: plans (ai-licence)
plans.ai-licence.title:
  source: A Licence for AI
  text: |-
    Licencja dla AI

#: On: plans (ai-licence)
plans.ai-licence.text:
  source: Any artificial intelligence tool has to pass a public safety test before it goes on sale.
  text: |-
    Każde narzędzie sztucznej inteligencji musi przed sprzedażą przejść publiczny test bezpieczeństwa.

#: On: plans (ai-licence)
plans.ai-licence.voted_gain:
  source: Unfair hiring software is stopped in time.
  text: |-
    Stronniczy program do rekrutacji zostaje w porę wstrzymany.

#: On: plans (ai-licence)
plans.ai-licence.voted_price:
  source: Tired of waiting, young inventors move abroad.
  text: |-
    Młodzi wynalazcy mają dość czekania i wyjeżdżają.

#: On: plans (ai-licence)
plans.ai-licence.not_voted_gain:
  source: Useful tools reach doctors and teachers fast.
  text: |-
    Przydatne narzędzia szybko trafiają do lekarzy i szkół.

#: On: plans (ai-licence)
plans.ai-licence.not_voted_price:
  source: We find the faults only after someone is hurt.
  text: |-
    Błędy widać dopiero, gdy ktoś ucierpi.

#: On: plans (social-media)
plans.social-media.title:
  source: Social Media from 16
  text: |-
    Społecznościówki od 16 lat

#: On: plans (social-media)
plans.social-media.text:
  source: Nobody under 16 may have a social media account. Apps check the age of all users.
  text: |-
    Przed 16. urodzinami nie wolno mieć konta w mediach społecznościowych. Aplikacje sprawdzają wiek każdego.

#: On: plans (social-media)
plans.social-media.voted_gain:
  source: Children sleep longer and meet up more.
  text: |-
    Dzieci dłużej śpią i częściej się spotykają.

#: On: plans (social-media)
plans.social-media.voted_price:
  source: Lonely teenagers lose their online friends.
  text: |-
    Samotni nastolatkowie tracą przyjaciół z sieci.

#: On: plans (social-media)
plans.social-media.not_voted_gain:
  source: You can join a chat without showing your ID.
  text: |-
    Wchodzisz na czat bez pokazywania dokumentu.

#: On: plans (social-media)
plans.social-media.not_voted_price:
  source: Endless videos take the place of homework.
  text: |-
    Zamiast odrabiania lekcji są filmiki bez końca.

#: On: plans (messages)
plans.messages.title:
  source: Scanning Your Chats
  text: |-
    Skanowanie czatów

#: On: plans (messages)
plans.messages.text:
  source: Software searches all private messages for signs of child abuse, and alerts the police.
  text: |-
    Program szuka we wszystkich prywatnych wiadomościach śladów krzywdzenia dzieci i alarmuje policję.

#: On: plans (messages)
plans.messages.voted_gain:
  source: Some children in danger are found sooner.
  text: |-
    Część zagrożonych dzieci udaje się znaleźć szybciej.

#: On: plans (messages)
plans.messages.voted_price:
  source: Strangers see innocent family photos by mistake.
  text: |-
    Obcy przez pomyłkę oglądają niewinne rodzinne zdjęcia.

#: On: plans (messages)
plans.messages.not_voted_gain:
  source: What you tell a friend stays between you.
  text: |-
    To, co piszesz do przyjaciela, zostaje między wami.

#: On: plans (messages)
plans.messages.not_voted_price:
  source: More abuse stays hidden from the police.
  text: |-
    Policja rzadziej dowiaduje się o krzywdzie dzieci.

#: On: plans (digital-euro)
plans.digital-euro.title:
  source: A Public Payment App
  text: |-
    Publiczna aplikacja płatnicza

#: On: plans (digital-euro)
plans.digital-euro.text:
  source: Everyone can pay with digital money from the central bank, with no card company in between.
  text: |-
    Każdy może płacić cyfrowym pieniądzem banku centralnego, bez pośrednictwa operatorów kart.

#: On: plans (digital-euro)
plans.digital-euro.voted_gain:
  source: Market stalls save on fees with every sale.
  text: |-
    Na bazarze oszczędza się na prowizji przy każdej sprzedaży.

#: On: plans (digital-euro)
plans.digital-euro.voted_price:
  source: People worry that the state can watch their shopping.
  text: |-
    Ludzie boją się, że państwo śledzi ich zakupy.

#: On: plans (digital-euro)
plans.digital-euro.not_voted_gain:
  source: No tax money goes on a huge computer project.
  text: |-
    Podatki nie idą na ogromny projekt informatyczny.

#: On: plans (digital-euro)
plans.digital-euro.not_voted_price:
  source: A few firms decide the fees for us all.
  text: |-
    Kilka firm ustala opłaty dla nas wszystkich.

#: On: plans (platforms)
plans.platforms.title:
  source: Gone in an Hour
  text: |-
    Znika w godzinę

#: On: plans (platforms)
plans.platforms.text:
  source: Websites are fined if an illegal post is still online one hour after it is reported.
  text: |-
    Serwis płaci karę, jeśli nielegalny wpis jest nadal widoczny godzinę po zgłoszeniu.

#: On: plans (platforms)
plans.platforms.voted_gain:
  source: Threats and scams disappear before they spread.
  text: |-
    Groźby i oszustwa znikają, zanim się rozejdą.

#: On: plans (platforms)
plans.platforms.voted_price:
  source: To avoid fines, sites delete harmless posts too.
  text: |-
    Bojąc się kar, serwisy usuwają też niewinne wpisy.

#: On: plans (platforms)
plans.platforms.not_voted_gain:
  source: Small forums survive without a team of lawyers.
  text: |-
    Małe fora radzą sobie bez sztabu prawników.

#: On: plans (platforms)
plans.platforms.not_voted_price:
  source: Victims wait weeks for an answer.
  text: |-
    Ofiary tygodniami czekają na odpowiedź.

#: On: plans (news-labels)
plans.news-labels.title:
  source: Warnings on the News
  text: |-
    Ostrzeżenia na portalach

#: On: plans (news-labels)
plans.news-labels.text:
  source: Independent fact checkers put a red label on news sites that often print false stories.
  text: |-
    Niezależni weryfikatorzy faktów oznaczają na czerwono portale, które często podają nieprawdę.

#: On: plans (news-labels)
plans.news-labels.voted_gain:
  source: Readers think twice before sharing a rumour.
  text: |-
    Czytelnicy pomyślą, zanim podadzą plotkę dalej.

#: On: plans (news-labels)
plans.news-labels.voted_price:
  source: One wrong label ruins an honest local paper.
  text: |-
    Jedno błędne oznaczenie niszczy uczciwą lokalną gazetę.

#: On: plans (news-labels)
plans.news-labels.not_voted_gain:
  source: No office gets to say which news is true.
  text: |-
    Żaden urząd nie orzeka, co jest prawdą.

#: On: plans (news-labels)
plans.news-labels.not_voted_price:
  source: A lie reaches millions the night before an election.
  text: |-
    Kłamstwo dociera do milionów w noc przed wyborami.

#: On: plans (minimum-wage)
plans.minimum-wage.title:
  source: A Wage to Live On
  text: |-
    Płaca, z której da się żyć

#: On: plans (minimum-wage)
plans.minimum-wage.text:
  source: The EU sets a minimum wage for each country, high enough to cover rent, food and heating.
  text: |-
    UE ustala dla każdego kraju płacę minimalną, która wystarcza na czynsz, jedzenie i ogrzewanie.

#: On: plans (minimum-wage)
plans.minimum-wage.voted_gain:
  source: Cleaners can give up their second job.
  text: |-
    Osoby sprzątające mogą rzucić drugą pracę.

#: On: plans (minimum-wage)
plans.minimum-wage.voted_price:
  source: Shops raise prices and hire fewer people.
  text: |-
    Sklepy podnoszą ceny i zatrudniają mniej ludzi.

#: On: plans (minimum-wage)
plans.minimum-wage.not_voted_gain:
  source: Unions and employers agree on pay themselves.
  text: |-
    Związki i pracodawcy sami uzgadniają płace.

#: On: plans (minimum-wage)
plans.minimum-wage.not_voted_price:
  source: Some people work all week and are still poor.
  text: |-
    Niektórzy pracują cały tydzień i wciąż są biedni.

#: On: plans (interns)
plans.interns.title:
  source: Pay the Interns
  text: |-
    Płatne staże

#: On: plans (interns)
plans.interns.text:
  source: Unpaid internships end. A trainee earns money from the first day.
  text: |-
    Koniec z bezpłatnymi stażami. Stażyści zarabiają od pierwszego dnia.

#: On: plans (interns)
plans.interns.voted_gain:
  source: You no longer need rich parents to get a start.
  text: |-
    Na start nie potrzebujesz już bogatych rodziców.

#: On: plans (interns)
plans.interns.voted_price:
  source: Charities and theatres take on fewer beginners.
  text: |-
    Fundacje i teatry przyjmują mniej początkujących.

#: On: plans (interns)
plans.interns.not_voted_gain:
  source: There are plenty of places to try out a career.
  text: |-
    Jest wiele miejsc, by spróbować sił w zawodzie.

#: On: plans (interns)
plans.interns.not_voted_price:
  source: Unpaid trainees replace paid staff.
  text: |-
    Stażyści bez pensji zastępują płatnych pracowników.

#: On: plans (riders)
plans.riders.title:
  source: Contracts for Riders
  text: |-
    Umowy dla kurierów

#: On: plans (riders)
plans.riders.text:
  source: Delivery and taxi apps must employ their workers, with sick pay and holidays.
  text: |-
    Aplikacje do dostaw i przejazdów muszą zatrudniać ludzi na etat, z płatnym chorobowym i urlopem.

#: On: plans (riders)
plans.riders.voted_gain:
  source: A broken leg no longer means an empty fridge.
  text: |-
    Złamana noga nie oznacza już pustej lodówki.

#: On: plans (riders)
plans.riders.voted_price:
  source: Fixed hours make the job hard for students.
  text: |-
    Stałe godziny utrudniają pracę studentom.

#: On: plans (riders)
plans.riders.not_voted_gain:
  source: Anyone can log on and earn when they like.
  text: |-
    Każdy może się zalogować i zarabiać, kiedy chce.

#: On: plans (riders)
plans.riders.not_voted_price:
  source: Riders earn nothing while they wait for orders.
  text: |-
    Czekając na zamówienia, kurierzy nic nie zarabiają.

#: On: plans (four-days)
plans.four-days.title:
  source: The Four-Day Week
  text: |-
    Cztery dni pracy

#: On: plans (four-days)
plans.four-days.text:
  source: Full-time work becomes four days a week, with no cut in pay.
  text: |-
    Pełny etat to odtąd cztery dni w tygodniu, bez obniżki pensji.

#: On: plans (four-days)
plans.four-days.voted_gain:
  source: There is time for family, sport and rest.
  text: |-
    Jest czas na rodzinę, sport i odpoczynek.

#: On: plans (four-days)
plans.four-days.voted_price:
  source: Clinics run short of nurses, and queues grow.
  text: |-
    W przychodniach brakuje pielęgniarek i rosną kolejki.

#: On: plans (four-days)
plans.four-days.not_voted_gain:
  source: Businesses can serve their customers all week.
  text: |-
    Firmy obsługują klientów przez cały tydzień.

#: On: plans (four-days)
plans.four-days.not_voted_price:
  source: Tired staff get ill more often.
  text: |-
    Zmęczeni pracownicy częściej chorują.

#: On: plans (basic-income)
plans.basic-income.title:
  source: Money for Everyone
  text: |-
    Pieniądze dla każdego

#: On: plans (basic-income)
plans.basic-income.text:
  source: Every adult receives a basic monthly income, with or without a job.
  text: |-
    Każda dorosła osoba dostaje co miesiąc dochód podstawowy, czy pracuje, czy nie.

#: On: plans (basic-income)
plans.basic-income.voted_gain:
  source: People dare to study again or start a business.
  text: |-
    Ludzie mają odwagę wrócić do nauki lub założyć firmę.

#: On: plans (basic-income)
plans.basic-income.voted_price:
  source: Taxes rise a lot to pay for it.
  text: |-
    Podatki mocno rosną, bo trzeba za to zapłacić.

#: On: plans (basic-income)
plans.basic-income.not_voted_gain:
  source: Public help is saved for those in most need.
  text: |-
    Pomoc państwa trafia do najbardziej potrzebujących.

#: On: plans (basic-income)
plans.basic-income.not_voted_price:
  source: Confusing forms stop many from asking for support.
  text: |-
    Zawiłe formularze zniechęcają wielu do proszenia o pomoc.

#: On: plans (joint-loan)
plans.joint-loan.title:
  source: Borrowing Together
  text: |-
    Wspólna pożyczka

#: On: plans (joint-loan)
plans.joint-loan.text:
  source: EU countries take out one giant loan to build railways, power lines and laboratories.
  text: |-
    Kraje UE biorą jedną ogromną pożyczkę na budowę kolei, sieci energetycznych i laboratoriów.

#: On: plans (joint-loan)
plans.joint-loan.voted_gain:
  source: Poorer regions get projects they could never fund alone.
  text: |-
    Biedniejsze regiony budują to, na co same nie miałyby środków.

#: On: plans (joint-loan)
plans.joint-loan.voted_price:
  source: Today’s children will be paying it back for decades.
  text: |-
    Dzisiejsze dzieci będą ją spłacać przez dekady.

#: On: plans (joint-loan)
plans.joint-loan.not_voted_gain:
  source: No country has to pay a neighbour’s debts.
  text: |-
    Żaden kraj nie musi spłacać długów sąsiada.

#: On: plans (joint-loan)
plans.joint-loan.not_voted_price:
  source: Old bridges and cables wait another ten years.
  text: |-
    Stare mosty i kable czekają kolejne dziesięć lat.

#: On: plans (rail-pass)
plans.rail-pass.title:
  source: A Ticket at 18
  text: |-
    Bilet na osiemnastkę

#: On: plans (rail-pass)
plans.rail-pass.text:
  source: On your 18th birthday, you get a month of free train travel across Europe.
  text: |-
    Na 18. urodziny dostajesz miesiąc darmowych podróży koleją po Europie.

#: On: plans (rail-pass)
plans.rail-pass.voted_gain:
  source: Teenagers who never left home make friends abroad.
  text: |-
    Młodzi, którzy nigdy nie wyjeżdżali, mają przyjaciół za granicą.

#: On: plans (rail-pass)
plans.rail-pass.voted_price:
  source: Summer trains are too full for daily travellers.
  text: |-
    Latem w pociągach brak miejsc dla dojeżdżających.

#: On: plans (rail-pass)
plans.rail-pass.not_voted_gain:
  source: The money can go to local buses instead.
  text: |-
    Pieniądze mogą pójść na lokalne autobusy.

#: On: plans (rail-pass)
plans.rail-pass.not_voted_price:
  source: Seeing Europe depends on what your family earns.
  text: |-
    To, czy zobaczysz Europę, zależy od zarobków rodziny.

#: On: plans (eu-lessons)
plans.eu-lessons.title:
  source: Europe at School
  text: |-
    Europa w szkole

#: On: plans (eu-lessons)
plans.eu-lessons.text:
  source: All schools teach one hour a week about how the EU works.
  text: |-
    Wszystkie szkoły przez godzinę w tygodniu uczą, jak działa UE.

#: On: plans (eu-lessons)
plans.eu-lessons.voted_gain:
  source: First-time voters know who decides what.
  text: |-
    Nowi wyborcy wiedzą, kto o czym decyduje.

#: On: plans (eu-lessons)
plans.eu-lessons.voted_price:
  source: Critics call the lessons advertising for the EU.
  text: |-
    Krytycy nazywają te lekcje reklamą UE.

#: On: plans (eu-lessons)
plans.eu-lessons.not_voted_gain:
  source: Teachers have more freedom to plan the week.
  text: |-
    Nauczyciele swobodniej planują tydzień.

#: On: plans (eu-lessons)
plans.eu-lessons.not_voted_price:
  source: Myths about the EU are easy to believe.
  text: |-
    Łatwo uwierzyć w mity o UE.

#: On: plans (exchange)
plans.exchange.title:
  source: Study Anywhere
  text: |-
    Studiuj, gdzie chcesz

#: On: plans (exchange)
plans.exchange.text:
  source: The EU pays for student exchanges with any country in the world.
  text: |-
    UE opłaca wymiany studenckie z każdym krajem świata.

#: On: plans (exchange)
plans.exchange.voted_gain:
  source: Graduates bring home new languages and ideas.
  text: |-
    Absolwenci wracają z nowymi językami i pomysłami.

#: On: plans (exchange)
plans.exchange.voted_price:
  source: Long trips cost more, so fewer students can go.
  text: |-
    Dalekie wyjazdy są droższe, więc jedzie mniej osób.

#: On: plans (exchange)
plans.exchange.not_voted_gain:
  source: More students can study in a nearby country.
  text: |-
    Więcej osób może studiować w pobliskim kraju.

#: On: plans (exchange)
plans.exchange.not_voted_price:
  source: Talented students from far away do not come.
  text: |-
    Zdolni studenci z daleka nie przyjeżdżają.

#: On: plans (youth-test)
plans.youth-test.title:
  source: The Youth Test
  text: |-
    Test młodych

#: On: plans (youth-test)
plans.youth-test.text:
  source: Before any law is passed, a panel of people under 25 checks what it means for their future.
  text: |-
    Przed przyjęciem każdej ustawy panel osób poniżej 25 lat sprawdza, jak wpłynie ona na ich przyszłość.

#: On: plans (youth-test)
plans.youth-test.voted_gain:
  source: Ministers have to think thirty years ahead.
  text: |-
    Ministrowie muszą myśleć trzydzieści lat naprzód.

#: On: plans (youth-test)
plans.youth-test.voted_price:
  source: Urgent laws arrive months late.
  text: |-
    Pilne ustawy spóźniają się o całe miesiące.

#: On: plans (youth-test)
plans.youth-test.not_voted_gain:
  source: No age group gets special power.
  text: |-
    Żadna grupa wiekowa nie ma szczególnej władzy.

#: On: plans (youth-test)
plans.youth-test.not_voted_price:
  source: Young people live with laws they did not choose.
  text: |-
    Młodych obowiązuje prawo, na które nie mieli wpływu.

#: On: plans (sex-education)
plans.sex-education.title:
  source: Sex Education
  text: |-
    Edukacja seksualna

#: On: plans (sex-education)
plans.sex-education.text:
  source: Classes on sex, consent and relationships are required in every secondary school.
  text: |-
    Lekcje o seksie, świadomej zgodzie i związkach są obowiązkowe w każdej szkole średniej.

#: On: plans (sex-education)
plans.sex-education.voted_gain:
  source: Pupils learn how to stay safe and how to say no.
  text: |-
    Młodzież uczy się dbać o bezpieczeństwo i mówić „nie”.

#: On: plans (sex-education)
plans.sex-education.voted_price:
  source: Some parents feel pushed aside, and protest.
  text: |-
    Część rodziców czuje się pominięta i protestuje.

#: On: plans (sex-education)
plans.sex-education.not_voted_gain:
  source: Families choose when and how to have that talk.
  text: |-
    Rodziny decydują, kiedy i jak o tym rozmawiać.

#: On: plans (sex-education)
plans.sex-education.not_voted_price:
  source: Many teenagers get their answers from the internet.
  text: |-
    Wielu nastolatków szuka odpowiedzi w internecie.

#: On: plans (any-doctor)
plans.any-doctor.title:
  source: Any Doctor, Anywhere
  text: |-
    Leczenie bez granic

#: On: plans (any-doctor)
plans.any-doctor.text:
  source: Patients may choose a hospital in any EU country, and pay nothing there.
  text: |-
    Pacjenci mogą wybrać szpital w dowolnym kraju UE i nic tam nie płacą.

#: On: plans (any-doctor)
plans.any-doctor.voted_gain:
  source: A child with a rare illness sees the best expert.
  text: |-
    Dziecko z rzadką chorobą trafia do najlepszego lekarza.

#: On: plans (any-doctor)
plans.any-doctor.voted_price:
  source: Local people wait longer at the famous clinics.
  text: |-
    W słynnych klinikach miejscowi czekają dłużej.

#: On: plans (any-doctor)
plans.any-doctor.not_voted_gain:
  source: Health budgets are spent on hospitals at home.
  text: |-
    Pieniądze na zdrowie idą na szpitale w kraju.

#: On: plans (any-doctor)
plans.any-doctor.not_voted_price:
  source: Where you live decides how good your care is.
  text: |-
    Jakość leczenia zależy od tego, gdzie mieszkasz.

#: On: plans (vote-16)
plans.vote-16.title:
  source: Voting at 16
  text: |-
    Głosowanie od 16 lat

#: On: plans (vote-16)
plans.vote-16.text:
  source: From their 16th birthday, citizens may vote in every election in the EU.
  text: |-
    Od 16. urodzin obywatele mogą głosować we wszystkich wyborach w UE.

#: On: plans (vote-16)
plans.vote-16.voted_gain:
  source: Politicians start to listen to school pupils.
  text: |-
    Politycy zaczynają słuchać uczniów.

#: On: plans (vote-16)
plans.vote-16.voted_price:
  source: Party campaigns move into the classroom.
  text: |-
    Kampanie partyjne wchodzą do szkół.

#: On: plans (vote-16)
plans.vote-16.not_voted_gain:
  source: Teenagers have longer to form their own views.
  text: |-
    Młodzież ma więcej czasu, by wyrobić sobie poglądy.

#: On: plans (vote-16)
plans.vote-16.not_voted_price:
  source: A worker of 16 may pay tax but have no vote.
  text: |-
    Bywa, że 16-latek pracuje i płaci podatki, a nie ma głosu.

#: On: plans (eu-lists)
plans.eu-lists.title:
  source: One List for Europe
  text: |-
    Jedna lista dla Europy

#: On: plans (eu-lists)
plans.eu-lists.text:
  source: Voters get a second vote, for candidates who run in all EU countries at once.
  text: |-
    Wyborcy dostają drugi głos: na kandydatów, którzy startują we wszystkich krajach UE naraz.

#: On: plans (eu-lists)
plans.eu-lists.voted_gain:
  source: Lisbon and Tallinn follow the same debate.
  text: |-
    Lizbona i Tallinn śledzą tę samą debatę.

#: On: plans (eu-lists)
plans.eu-lists.voted_price:
  source: Winners live far away and may not speak your language.
  text: |-
    Wybrani mieszkają daleko i mogą nie znać twojego języka.

#: On: plans (eu-lists)
plans.eu-lists.not_voted_gain:
  source: Your representative knows your region well.
  text: |-
    Twój europoseł dobrze zna twój region.

#: On: plans (eu-lists)
plans.eu-lists.not_voted_price:
  source: European elections are mostly about national politics.
  text: |-
    W eurowyborach chodzi głównie o politykę krajową.

#: On: plans (veto)
plans.veto.title:
  source: No More Vetoes
  text: |-
    Koniec z wetem

#: On: plans (veto)
plans.veto.text:
  source: A single country can no longer block an EU decision. A large majority is enough.
  text: |-
    Jeden kraj nie może już zablokować decyzji UE. Wystarczy znaczna większość.

#: On: plans (veto)
plans.veto.voted_gain:
  source: In a crisis, Europe acts within days.
  text: |-
    W kryzysie Europa reaguje w kilka dni.

#: On: plans (veto)
plans.veto.voted_price:
  source: Your country must follow rules that it voted against.
  text: |-
    Twój kraj musi stosować przepisy, którym był przeciwny.

#: On: plans (veto)
plans.veto.not_voted_gain:
  source: Even the smallest state has to be heard.
  text: |-
    Trzeba wysłuchać nawet najmniejszego państwa.

#: On: plans (veto)
plans.veto.not_voted_price:
  source: One leader can make all the others wait.
  text: |-
    Jeden przywódca może wstrzymać całą resztę.

#: On: plans (referendum)
plans.referendum.title:
  source: Ask the People
  text: |-
    Zapytajmy ludzi

#: On: plans (referendum)
plans.referendum.text:
  source: Five million signatures start an EU-wide referendum, and its result becomes law.
  text: |-
    Pięć milionów podpisów oznacza referendum w całej UE, a jego wynik staje się prawem.

#: On: plans (referendum)
plans.referendum.voted_gain:
  source: Citizens force action on a problem that leaders ignored.
  text: |-
    Obywatele wymuszają działanie tam, gdzie władza zwlekała.

#: On: plans (referendum)
plans.referendum.voted_price:
  source: Angry campaigns divide friends and families.
  text: |-
    Ostre kampanie dzielą przyjaciół i rodziny.

#: On: plans (referendum)
plans.referendum.not_voted_gain:
  source: Hard questions get time for compromise.
  text: |-
    W trudnych sprawach jest czas na kompromis.

#: On: plans (referendum)
plans.referendum.not_voted_price:
  source: Leaders can ignore millions of signatures.
  text: |-
    Przywódcy mogą zlekceważyć miliony podpisów.

#: On: plans (army)
plans.army.title:
  source: One Army
  text: |-
    Jedna armia

#: On: plans (army)
plans.army.text:
  source: National armies join into a single European force, under one command.
  text: |-
    Armie narodowe łączą się w jedne siły europejskie pod wspólnym dowództwem.

#: On: plans (army)
plans.army.voted_gain:
  source: Shared equipment buys more defence for the money.
  text: |-
    Wspólny sprzęt to lepsza obrona za te same pieniądze.

#: On: plans (army)
plans.army.voted_price:
  source: Neutral countries may be drawn into a war.
  text: |-
    Kraje neutralne mogą zostać wciągnięte w wojnę.

#: On: plans (army)
plans.army.not_voted_gain:
  source: Each nation decides where its soldiers go.
  text: |-
    Każdy kraj decyduje, dokąd wysyła żołnierzy.

#: On: plans (army)
plans.army.not_voted_price:
  source: Radios and spare parts do not match in an emergency.
  text: |-
    W kryzysie radiostacje i części zamienne do siebie nie pasują.

#: On: plans (president)
plans.president.title:
  source: Elect the President
  text: |-
    Wybierz szefa Komisji

#: On: plans (president)
plans.president.text:
  source: Citizens choose the head of the European Commission in a direct election.
  text: |-
    Obywatele decydują w wyborach bezpośrednich, kto stanie na czele Komisji Europejskiej.

#: On: plans (president)
plans.president.voted_gain:
  source: If you dislike the leader, you can vote for change.
  text: |-
    Nie podoba ci się przywódca? Głosujesz za zmianą.

#: On: plans (president)
plans.president.voted_price:
  source: Candidates care only about the big countries.
  text: |-
    Kandydaci dbają tylko o duże kraje.

#: On: plans (president)
plans.president.not_voted_gain:
  source: Governments pick someone they can work with.
  text: |-
    Rządy wybierają kogoś, z kim umieją współpracować.

#: On: plans (president)
plans.president.not_voted_price:
  source: The choice is made in private talks.
  text: |-
    Wybór zapada za zamkniętymi drzwiami.

#: On: rulebook, printing guide
game.components.voting-tokens.title:
  source: Voting tokens
  text: |-
    Żetony głosu

#: On: rulebook
game.components.voting-tokens.note:
  source: A green, a blue and a black one for each player.
  text: |-
    Zielony, niebieski i czarny dla każdego gracza.

#: On: rulebook
choices.green.title:
  source: Green
  text: |-
    Zielony

#: On: voting-box, rulebook
choices.green.text:
  source: The first player’s plan
  text: |-
    Plan pierwszego gracza

#: On: rulebook
choices.blue.title:
  source: Blue
  text: |-
    Niebieski

#: On: voting-box, rulebook
choices.blue.text:
  source: The other speaker’s plan
  text: |-
    Plan drugiego mówcy

#: On: rulebook
choices.black.title:
  source: Black
  text: |-
    Czarny

#: On: voting-box, rulebook
choices.black.text:
  source: No preference
  text: |-
    Bez preferencji

#: On: rulebook, printing guide
game.components.prediction-tokens.title:
  source: Prediction tokens
  text: |-
    Żetony prognozy

#: On: rulebook
game.components.prediction-tokens.note:
  source: A green and a blue one for each player. The back is black, with a question mark.
  text: |-
    Zielony i niebieski dla każdego gracza. Rewers jest czarny, ze znakiem zapytania.

#: On: rulebook, printing guide
game.components.first-player.title:
  source: First player marker
  text: |-
    Znacznik pierwszego gracza

#: On: rulebook
game.components.first-player.note:
  source: Its back lists the steps of a round.
  text: |-
    Z tyłu ma listę kroków rundy.

#: Not printed with today's settings
game.components.first-player.replace_with:
  source: Any object that is easy to pass on
  text: |-
    Dowolny przedmiot, który łatwo podać dalej

#: On: rulebook, printing guide
game.components.voting-box.title:
  source: Voting box
  text: |-
    Urna

#: On: rulebook
game.components.voting-box.note:
  source: Leave the lid unglued. It opens for the count.
  text: |-
    Nie przyklejaj wieczka. Otwiera się je do liczenia głosów.

#: On: rulebook, printing guide
game.components.die.title:
  source: Category die
  text: |-
    Kostka kategorii

#: On: rulebook
game.components.die.note:
  source: Any ordinary die works too.
  text: |-
    Może też być zwykła kostka.

#: Not printed with today's settings
game.components.die.replace_with:
  source: An ordinary die
  text: |-
    Zwykła kostka

#: On: plans (6 pieces)
categories.equality.title:
  source: Equality and Inclusion
  text: |-
    Równość i włączenie

#: On: plans (6 pieces)
categories.climate.title:
  source: Climate and Nature
  text: |-
    Klimat i przyroda

#: On: plans (6 pieces)
categories.digital.title:
  source: Digital Life
  text: |-
    Życie cyfrowe

#: On: plans (6 pieces)
categories.work.title:
  source: Work and Money
  text: |-
    Praca i pieniądze

#: On: plans (6 pieces)
categories.youth.title:
  source: Youth and Health
  text: |-
    Młodzież i zdrowie

#: On: plans (6 pieces)
categories.democracy.title:
  source: Democracy and Security
  text: |-
    Demokracja i bezpieczeństwo

#: On: score-sheet, rulebook, printing guide
game.components.score-sheet.title:
  source: Score sheet
  text: |-
    Arkusz punktacji

#: On: rulebook
game.components.score-sheet.note:
  source: For {players} players and {players} rounds. Print it again for each game.
  text: |-
    Dla {players} graczy, na {players, plural, one {# rundę} few {# rundy} many {# rund} other {# rundy}}. Na każdą grę wydrukuj nowy.

#: On: first-player, rulebook
steps.roll.title:
  source: Roll and draw
  text: |-
    Losowanie planów

#: On: rulebook
steps.roll.text:
  source: The first player draws two plans of the category rolled. Their left neighbour picks one.
  text: |-
    Pierwszy gracz dobiera dwa plany z wyrzuconej kategorii. Sąsiad po lewej wybiera jeden z nich.

#: On: first-player, rulebook
steps.announce.title:
  source: Read the topics
  text: |-
    Odczytanie tematów

#: On: rulebook
steps.announce.text:
  source: "[green] Green reads first, then [blue] blue. The outcomes stay secret."
  text: |-
    Najpierw czyta [green] zielony, potem [blue] niebieski. Skutki pozostają tajne.

#: On: first-player, rulebook
steps.predict.title:
  source: Predict
  text: |-
    Prognoza

#: On: rulebook
steps.predict.text:
  source: Which plan will win? Each voter lays a prediction token face down.
  text: |-
    Który plan wygra? Każdy wyborca kładzie zakryty żeton prognozy.

#: On: first-player, rulebook
steps.speak.title:
  source: Speak
  text: |-
    Przemowy

#: On: rulebook
steps.speak.text:
  source: "[green] Green argues, then [blue] blue, for up to {speech_seconds} seconds each."
  text: |-
    Przemawia [green] zielony, potem [blue] niebieski, każdy najwyżej {speech_seconds, plural, one {# sekundę} few {# sekundy} many {# sekund} other {# sekundy}}.

#: On: first-player, rulebook
steps.vote.title:
  source: Vote
  text: |-
    Głosowanie

#: On: rulebook
steps.vote.text:
  source: Each voter drops one voting token into the box. Speakers do not vote.
  text: |-
    Każdy wyborca wrzuca do urny jeden żeton głosu. Mówcy nie głosują.

#: On: first-player, rulebook
steps.count.title:
  source: Count and score
  text: |-
    Wynik i punkty

#: On: rulebook
steps.count.text:
  source: The winner reads [voted] **Voted for**, the loser [not-voted] **Not voted for**. Pass the marker left.
  text: |-
    Zwycięzca czyta pole [voted] **Przyjęty**, przegrany pole [not-voted] **Odrzucony**. Przekażcie znacznik w lewo.

#: On: plans (36 pieces), rulebook
labels.voted:
  source: Voted for
  text: |-
    Przyjęty

#: On: plans (36 pieces), rulebook
labels.not_voted:
  source: Not voted for
  text: |-
    Odrzucony

#: On: plans (36 pieces)
labels.plan_number:
  source: "{category}.{number}"
  same: yes
  text: |-
    {category}.{number}

#: On: voting-tokens (green, blue, black)
labels.vote:
  source: Vote
  text: |-
    Głos

#: On: prediction-tokens (green, blue)
labels.predict:
  source: Predict
  text: |-
    Prognoza

#: On: first-player
labels.first_player:
  source: First player
  text: |-
    Pierwszy gracz

#: On: first-player
labels.speaks_green:
  source: Speaks for green
  text: |-
    Zielony mówca

#: On: voting-box
labels.box_rule:
  source: One token each, in secret
  text: |-
    Po jednym żetonie, w tajemnicy

#: On: voting-box
labels.box_open:
  source: Open to count
  text: |-
    Otwórz, by policzyć

#: On: score-sheet
labels.name:
  source: Name
  text: |-
    Imię

#: On: score-sheet
labels.round:
  source: Round
  text: |-
    Runda

#: On: score-sheet
labels.total:
  source: Total
  text: |-
    Suma

#: Not printed with today's settings
labels.notes:
  source: Notes
  text: |-
    Notatki

#: On: score-sheet
labels.sheet_note:
  source: List the players in seat order, going left from the first player. The symbols show who speaks in each round.
  text: |-
    Wpisz graczy w kolejności miejsc, od pierwszego gracza w lewo. Symbole pokazują, kto przemawia w danej rundzie.

#: On: score-sheet, rulebook
labels.voters:
  source: Voters
  text: |-
    Wyborcy

#: On: score-sheet, rulebook
labels.speakers:
  source: Speakers
  text: |-
    Mówcy

#: On: score-sheet, rulebook
labels.score_vote:
  source: You voted for the winner
  text: |-
    Twój głos padł na zwycięzcę

#: On: score-sheet, rulebook
labels.score_prediction:
  source: You predicted the winner
  text: |-
    Twoja prognoza była trafna

#: On: score-sheet, rulebook
labels.score_surprise:
  source: You predicted wrongly, but black tokens broke a tie
  text: |-
    Prognoza była błędna, ale czarne żetony rozstrzygnęły remis

#: On: score-sheet, rulebook
labels.own_tokens:
  source: Tokens of your colour
  text: |-
    Żetony twojego koloru

#: On: score-sheet, rulebook
labels.points:
  source: Points
  text: |-
    Punkty

#: On: score-sheet, rulebook
labels.from_to:
  source: "{least}–{most}"
  same: yes
  text: |-
    {least}–{most}

#: On: score-sheet, rulebook
labels.or_more:
  source: "{n}+"
  same: yes
  text: |-
    {n}+

#: On: rulebook
labels.tie:
  source: A tie?
  text: |-
    Remis?

#: On: rulebook
labels.tie_text:
  source: Every {black_per_vote} [black] black tokens add one vote to [green] green. If it is still a tie, mix a green and a blue token and draw one.
  text: |-
    Każde {black_per_vote} [black] czarne żetony dodają jeden głos planowi [green] zielonemu. Jeśli nadal jest remis, wymieszajcie zielony i niebieski żeton i wylosujcie jeden.

#: On: rulebook
labels.end:
  source: The end
  text: |-
    Koniec gry

#: On: rulebook
labels.end_text:
  source: Stop when everyone has been first player once. The highest total wins, and tied players share the win.
  text: |-
    Gra kończy się, gdy każdy był już raz pierwszym graczem. Wygrywa najwyższa suma, a przy równych sumach zwycięstwo jest wspólne.

#: On: rulebook
labels.category:
  source: Category
  text: |-
    Kategoria

#: On: rulebook
labels.category_note:
  source: Its die number, name and symbol.
  text: |-
    Numer na kostce, nazwa i symbol.

#: On: rulebook
labels.topic:
  source: Topic
  text: |-
    Temat

#: On: rulebook
labels.topic_note:
  source: The title and the plan. Read both aloud.
  text: |-
    Tytuł i treść planu. Przeczytaj je na głos.

#: On: rulebook
labels.voted_note:
  source: Read this if the plan wins.
  text: |-
    Przeczytaj, jeśli plan wygra.

#: On: rulebook
labels.not_voted_note:
  source: Read this if it loses.
  text: |-
    Przeczytaj, jeśli przegra.

#: On: rulebook
labels.green_speaker:
  source: First player and green speaker
  text: |-
    Pierwszy gracz i zielony mówca

#: On: rulebook
labels.blue_speaker:
  source: Blue speaker
  text: |-
    Niebieski mówca

#: On: rulebook
labels.voted_green:
  source: Voted green
  text: |-
    Głos: zielony

#: On: rulebook
labels.voted_green_note:
  source: That token is in the box.
  text: |-
    Ten żeton jest w urnie.

#: On: rulebook
labels.predicted_blue:
  source: Predicted blue
  text: |-
    Prognoza: niebieski

#: On: rulebook
labels.predicted_blue_note:
  source: This token was face down.
  text: |-
    Ten żeton był zakryty.

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    O co chodzi

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.idea.text:
  source: |-
    What if you could vote at 16? What if the week had four working days? In this game your table is a small European
    parliament, and each of you speaks for a country that you invent.

    In every round, two **speakers** each defend a plan. Everyone else is a **voter**. Voters predict (guess) which plan will win,
    listen to both speeches, and vote in secret. Then you all hear what your choice has done. Win votes, predict
    well, and finish with the most points.

    The game needs **{min_players} or more players**, and has as many rounds as players. This kit has tokens for
    **{players}**. Allow about {round_minutes} minutes a round, and time to talk afterwards. Players will:

    - see how decisions in the European Union (EU) can reach into daily life;
    - argue briefly for an idea, even one that is not their own;
    - find that acting and not acting both have a price;
    - notice what happens when voters do not pick a side.

    ![Both plans of a round come from one category. Only one of them can win.](two-plans)

    > [stopwatch] **In a hurry?** Set up as on page {page.setup}, read aloud from page {page.round}, and keep
    > page {page.reference} open while you play. If you are leading a group, see page {page.facilitator} too.
  text: |-
    A gdyby tak głosować od 16. roku życia? A gdyby tydzień miał cztery dni robocze? W tej grze wasz stół to mały europejski parlament, a każde z was reprezentuje wymyślony przez siebie kraj.

    W każdej rundzie dwóch **mówców** broni swoich planów. Pozostali są **wyborcami**: prognozują (zgadują), który plan wygra, słuchają obu przemów i tajnie głosują. Potem wszyscy dowiadujecie się, co przyniósł wasz wybór. Zdobywajcie głosy, trafnie przewidujcie i zbierzcie jak najwięcej punktów.

    Do gry potrzeba **co najmniej {min_players} graczy**, a rund jest tyle, ilu grających. W tym zestawie są żetony dla **{players}** osób. Zaplanujcie około {round_minutes} min na rundę oraz czas na rozmowę po grze. Gracze:

    - zobaczą, jak decyzje Unii Europejskiej (UE) mogą wpływać na codzienne życie;
    - krótko uzasadnią pomysł, nawet cudzy;
    - odkryją, że kosztuje zarówno działanie, jak i jego brak;
    - zauważą, co się dzieje, gdy wyborcy nie stają po żadnej stronie.

    ![Oba plany w rundzie pochodzą z jednej kategorii. Wygrać może tylko jeden.](two-plans)

    > [stopwatch] **Mało czasu?** Przygotujcie grę według strony {page.setup}, czytajcie na głos od strony {page.round} i grajcie z otwartą stroną {page.reference}. Jeśli prowadzisz grupę, zajrzyj też na stronę {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Zawartość pudełka

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.box.text:
  source: |-
    ![](parts-list)

    You also need a pencil and a timer. The printing guide says how to fold and glue.

    A plan has a topic and two **outcomes**, each with a gain [gain] and a price [price]. These are invented stories. They
    are not forecasts, and no card tells you what the law is today.

    ![](anatomy)
  text: |-
    ![](parts-list)

    Potrzebne będą też ołówek i stoper. Składanie i klejenie opisuje poradnik drukowania.

    Plan ma temat i dwa **skutki**, a każdy z nich to korzyść [gain] i koszt [price]. Są to zmyślone historie. Nie przepowiadają przyszłości i żadna karta nie mówi, jakie prawo obowiązuje dziś.

    ![](anatomy)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Przygotowanie

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.setup.text:
  source: |-
    1. Sit in a circle. Each player invents a country and says its name. This is only for fun.
    2. Sort the **plans** by their backs. Shuffle each category, and lay the {category_count} piles face down in the
       middle, in the order of their die numbers. Put the **voting box** and the **die** beside them.
    3. Each player takes three tokens marked **Vote** (green, blue and black) and two marked **Predict** (green and
       blue). Keep these voting and prediction tokens hidden in your hand.
    4. Agree who starts, and give them the **first player marker**.
    5. Choose a scorekeeper, who also times the speeches. On the **score sheet**, they write the first player’s name in
       row 1, then the next player to the left, and so on.

    ![The backs of the plans: one category for each number on the die.](six-piles)

    ![A table for eight, before the players hide their tokens. The marker moves along the arrow.](table-setup)

    > [three-friends] **Fewer players than rows?** Put the spare tokens away, and cross out the spare rows and rounds.
    > In the last round, the blue speaker is the player in row 1.
  text: |-
    1. Usiądźcie w kręgu. Każdy wymyśla kraj i podaje jego nazwę. To tylko dla zabawy.
    2. Podzielcie **plany** według rewersów. Potasujcie każdą kategorię i połóżcie na środku {category_count, plural, one {# zakryty stos} few {# zakryte stosy} many {# zakrytych stosów} other {# zakrytego stosu}}, w kolejności oczek na kostce. Obok postawcie **urnę** i **kostkę**.
    3. Każdy bierze trzy żetony z napisem **Głos** (zielony, niebieski i czarny) oraz dwa z napisem **Prognoza** (zielony i niebieski). Trzymajcie je ukryte w dłoni.
    4. Ustalcie, kto zaczyna, i dajcie tej osobie **znacznik pierwszego gracza**.
    5. Wybierzcie sekretarza, który zapisuje punkty i mierzy czas przemów. W wierszu 1 **arkusza punktacji** wpisuje on imię pierwszego gracza, potem kolejnej osoby po lewej i tak dalej.

    ![Rewersy planów: po jednej kategorii na każdą ściankę kostki.](six-piles)

    ![Stół dla ośmiu osób, zanim gracze ukryją żetony. Znacznik wędruje zgodnie ze strzałką.](table-setup)

    > [three-friends] **Mniej graczy niż wierszy?** Odłóżcie zbędne żetony i wykreślcie zbędne wiersze oraz rundy. W ostatniej rundzie niebieskim mówcą jest gracz z wiersza 1.

#: On: rulebook
rulebook.round.title:
  source: Playing a round
  text: |-
    Przebieg rundy

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.round.text:
  source: |-
    The first player is the **[green] green speaker**, and their left neighbour is the **[blue] blue speaker**. These two
    do not predict or vote in this round. A plan’s own colour only shows its category.

    ## 1. Roll and draw

    The first player rolls the die and takes the top two plans from that pile. The blue speaker looks at both and
    **chooses one**. The first player gets the other.

    If the pile has fewer than two plans, the first player picks a different category. If no pile has two, shuffle all
    the used plans back into their piles. Together, the plans last for {fresh_rounds} rounds.

    ## 2. Read the topics

    The green speaker reads out the title and the plan at the top of their card. Then the blue speaker does. Nobody
    argues yet, and the outcomes are not read or shown.

    ## 3. Predict

    Which plan will get more votes? Each voter secretly picks their green or blue **prediction token**, and lays it on
    the table with the question mark up. It cannot be changed later.

    ## 4. Speak

    The green speaker has up to **{speech_seconds} seconds** to say why Europe needs their plan. Then the blue speaker
    does. Nobody interrupts. Speakers may use ideas from their outcomes.

    ## 5. Vote

    Each voter drops **one voting token** into the box, without showing it. You may vote against your own prediction.
    Hide your other tokens until scoring, when everyone sees how you voted.

    ![](votes)

    ## 6. Count and score

    Open the box and sort the tokens. The speaker with **more tokens of their colour** wins. Black tokens count only if
    green and blue are equal, which is a **tie**:

    - In a tie, every **{black_per_vote} black tokens** add one vote to the green plan.
    - If it is still a tie, put one green and one blue token in the empty box. Shake it, and take one without
      looking. That plan wins.

    The winning speaker reads their [voted] **Voted for** outcome aloud, both the gain and the price. The losing
    speaker reads their [not-voted] **Not voted for** outcome. Then everyone scores.
  text: |-
    Pierwszy gracz jest **[green] zielonym mówcą**, a jego sąsiad po lewej **[blue] niebieskim mówcą**. Te dwie osoby w tej rundzie nie prognozują ani nie głosują. Kolor samej karty planu oznacza tylko jej kategorię.

    ## 1. Losowanie planów

    Pierwszy gracz rzuca kostką i bierze dwa wierzchnie plany ze wskazanego stosu. Niebieski mówca ogląda oba i **wybiera jeden**. Drugi trafia do pierwszego gracza.

    Jeśli w stosie są mniej niż dwa plany, pierwszy gracz wybiera inną kategorię. Jeśli w żadnym stosie nie ma dwóch, wtasujcie wszystkie użyte plany do ich stosów. Komplet wystarcza na {fresh_rounds, plural, one {# rundę} few {# rundy} many {# rund} other {# rundy}}.

    ## 2. Odczytanie tematów

    Zielony mówca czyta na głos tytuł i treść planu z góry swojej karty. Potem robi to niebieski. Nikt jeszcze nie przekonuje, a skutków się nie czyta ani nie pokazuje.

    ## 3. Prognoza

    Który plan zdobędzie więcej głosów? Każdy wyborca w tajemnicy wybiera zielony lub niebieski **żeton prognozy** i kładzie go na stole znakiem zapytania do góry. Później nie wolno go zmienić.

    ## 4. Przemowy

    Zielony mówca ma najwyżej **{speech_seconds, plural, one {# sekundę} few {# sekundy} many {# sekund} other {# sekundy}}**, by powiedzieć, dlaczego Europa potrzebuje jego planu. Potem mówi niebieski. Nikt nie przerywa. Mówcy mogą czerpać pomysły ze skutków na swoich kartach.

    ## 5. Głosowanie

    Każdy wyborca wrzuca do urny **jeden żeton głosu**, nie pokazując go. Wolno głosować wbrew własnej prognozie. Pozostałe żetony ukryjcie aż do punktacji: wtedy wszyscy zobaczą, kto jak głosował.

    ![](votes)

    ## 6. Wynik i punkty

    Otwórzcie urnę i posortujcie żetony. Wygrywa mówca, który ma **więcej żetonów swojego koloru**. Czarne liczą się tylko wtedy, gdy zielonych i niebieskich jest tyle samo, czyli przy **remisie**:

    - Przy remisie każde **{black_per_vote} czarne żetony** dodają jeden głos zielonemu planowi.
    - Jeśli nadal jest remis, włóżcie do pustej urny jeden zielony i jeden niebieski żeton. Potrząśnijcie nią i bez patrzenia wyjmijcie jeden. Wygrywa plan tego koloru.

    Zwycięski mówca czyta na głos swój skutek z pola [voted] **Przyjęty**: korzyść i koszt. Przegrany czyta swój z pola [not-voted] **Odrzucony**. Potem wszyscy liczą punkty.

#: On: rulebook
rulebook.scoring.title:
  source: Scoring
  text: |-
    Punktacja

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.scoring.text:
  source: |-
    Voters turn their predictions over and show the two voting tokens that they still hold. The missing one is their
    vote. The scorekeeper writes each player’s points under the number of the round.

    ![What one voter shows.](reveal)

    ![](scoring)

    **Voters** add up every line that is true for them. A wrong prediction scores only when black tokens added a vote to
    the winning plan. It scores nothing after a clear win, or when luck decided the winner.

    **Speakers** score whether they won or lost. They count only real tokens of their own colour, and no votes added in
    a tie.

    ## The next round, and the end

    Everyone takes their tokens back. Put the two used plans aside, and pass the marker **to the left**: the blue speaker
    is the new first player.

    The game ends when everyone has been first player once. Add up each row. **The highest total wins**, and players
    with the same total share the win.
  text: |-
    Wyborcy odkrywają prognozy i pokazują dwa żetony głosu, które im zostały. Brakujący żeton to ich głos. Sekretarz wpisuje punkty każdego gracza pod numerem rundy.

    ![Co pokazuje jeden wyborca.](reveal)

    ![](scoring)

    **Wyborcy** sumują punkty ze wszystkich wierszy, które ich dotyczą. Błędna prognoza punktuje tylko wtedy, gdy czarne żetony dodały głos zwycięskiemu planowi. Nie daje nic po wyraźnej wygranej ani wtedy, gdy zwycięzcę wskazał los.

    **Mówcy** punktują bez względu na to, czy wygrali. Liczą tylko prawdziwe żetony swojego koloru, bez głosów dodanych przy remisie.

    ## Kolejna runda i koniec gry

    Wszyscy zabierają swoje żetony. Odłóżcie oba użyte plany i przekażcie znacznik **w lewo**: niebieski mówca zostaje nowym pierwszym graczem.

    Gra kończy się, gdy każdy był już raz pierwszym graczem. Zsumujcie punkty w każdym wierszu. **Wygrywa najwyższa suma**, a gracze z taką samą sumą dzielą się zwycięstwem.

#: On: rulebook
rulebook.examples.title:
  source: Two examples
  text: |-
    Dwa przykłady

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.examples.text:
  source: |-
    ## A clear win

    There are {clear_players} players. Ana speaks for green and Bruno for blue. The box holds {clear_green} green tokens,
    {clear_blue} blue and {clear_black} black.

    ![](clear-tally)

    Green wins, and black plays no part. Ana scores **{clear_green_points}** and Bruno scores **{clear_blue_points}**. The
    voters score:

    | | Predicted [green] green | Predicted [blue] blue |
    |---|:-:|:-:|
    | Voted [green] green | {vote_points} + {prediction_points} = **{vote_and_prediction}** | **{vote_points}** |
    | Voted [blue] blue or [black] black | **{prediction_points}** | **0** |

    ## A tie

    In another round with {tied_players} players, Bruno speaks for green and Chiara for blue. They get {tied_votes} tokens
    each, and {black_per_vote} are black.

    ![](tied-tally)

    The black tokens add a vote to green, which wins by {tied_result} to {tied_votes}. Both speakers score
    **{tied_points}**, for their {tied_votes} real tokens. Black broke the tie, so wrong predictions score too:

    | | Predicted [green] green | Predicted [blue] blue |
    |---|:-:|:-:|
    | Voted [green] green | {vote_points} + {prediction_points} = **{vote_and_prediction}** | {vote_points} + {surprise_points} = **{vote_and_surprise}** |
    | Voted [blue] blue or [black] black | **{prediction_points}** | **{surprise_points}** |
  text: |-
    ## Wyraźna wygrana

    {clear_players, plural, one {Gra # osoba} few {Grają # osoby} many {Gra # osób} other {Gra # osoby}}. Anna broni planu zielonego, a Bruno niebieskiego. Z urny wyjęto {clear_green, plural, one {# zielony żeton} few {# zielone żetony} many {# zielonych żetonów} other {# zielonego żetonu}}, {clear_blue, plural, one {# niebieski} few {# niebieskie} many {# niebieskich} other {# niebieskiego}} i {clear_black, plural, one {# czarny} few {# czarne} many {# czarnych} other {# czarnego}}.

    ![](clear-tally)

    Wygrywa zielony, a czarny nie ma znaczenia. Anna zdobywa **{clear_green_points}** pkt, a Bruno **{clear_blue_points}** pkt. Wyborcy zdobywają:

    | | Prognoza: [green] zielony | Prognoza: [blue] niebieski |
    |---|:-:|:-:|
    | Głos: [green] zielony | {vote_points} + {prediction_points} = **{vote_and_prediction}** | **{vote_points}** |
    | Głos: [blue] niebieski lub [black] czarny | **{prediction_points}** | **0** |

    ## Remis

    W innej rundzie, przy {tied_players} graczach, Bruno broni planu zielonego, a Chiara niebieskiego. Dostają po {tied_votes, plural, one {# żetonie} few {# żetony} many {# żetonów} other {# żetonu}}, a w urnie są jeszcze {black_per_vote} czarne.

    ![](tied-tally)

    Czarne żetony dodają głos zielonemu, który wygrywa {tied_result} do {tied_votes}. Każdy z mówców zdobywa **{tied_points}** pkt za {tied_votes, plural, one {# prawdziwy żeton} few {# prawdziwe żetony} many {# prawdziwych żetonów} other {# prawdziwego żetonu}}. Remis rozstrzygnęły czarne żetony, więc punktują też błędne prognozy:

    | | Prognoza: [green] zielony | Prognoza: [blue] niebieski |
    |---|:-:|:-:|
    | Głos: [green] zielony | {vote_points} + {prediction_points} = **{vote_and_prediction}** | {vote_points} + {surprise_points} = **{vote_and_surprise}** |
    | Głos: [blue] niebieski lub [black] czarny | **{prediction_points}** | **{surprise_points}** |

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Skrót zasad

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Dla osoby prowadzącej

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.facilitator.text:
  source: |-
    ## Before the game

    - Fold and glue the box, the die and the marker early, so that they can dry.
    - A game of {players} takes about {game_minutes} minutes. If time is short, split a large group into tables of
      {min_players} or more, each with a kit. A kit can be made for up to {max_players} players.
    - With more people than sets of tokens, let two play as one. They share a vote, a speech and a score.
    - Read the plans. Some are about same-sex parents (1.5), asylum (1.6), child abuse (3.3), sex education (5.5) and war
      (6.5). If you leave any out, a pile with one plan left counts as empty.
    - Some plans are close to real EU laws or proposals. Others go far beyond what the EU may decide. Laws change, so
      look up the ones that your group cares about.

    ## During the game

    - Say that speaking is a role. A speaker does not have to believe in the plan, and voters judge plans, not people.
    - Explain any new words before voters predict. Speakers may use any language that the table shares.
    - Offer a nervous speaker a moment to think, and three questions: What is wrong today? Who would the plan help? Why
      is it more urgent than the other one?
    - Keep the time and the score yourself, and keep your own opinion out of it.
    - Votes are shown at scoring. If that feels unsafe in your group, let voters work out their points in private and
      tell you only their total at the end.
    - After the outcomes, ask for one more gain or price that the card left out.

    ## Questions for afterwards

    1. Did a speech change your mind? Was it a fact, a story or the speaker?
    2. How did it feel to defend a plan that you dislike?
    3. Did you vote for the better plan, or for the likely winner? Do opinion polls do the same to real voters?
    4. In a tie, black tokens help the first player. Who gains when people stay at home in a real election?
    5. Which price would you refuse to pay? Who would have to pay it?
    6. Which plans should the EU decide, and which belong to a country or a town?
    7. Here one vote settles everything. Who else should be heard before a plan becomes law?
    8. Pick a plan that matters to you. What could you do about it this month?
  text: |-
    ## Przed grą

    - Złóż i sklej urnę, kostkę oraz znacznik wcześniej, żeby zdążyły wyschnąć.
    - Gra dla {players} osób trwa około {game_minutes} min. Jeśli czasu jest mało, podziel dużą grupę na stoły dla co najmniej {min_players} osób, każdy z własnym zestawem. Zestaw można przygotować najwyżej dla {max_players} graczy.
    - Gdy osób jest więcej niż kompletów żetonów, dwie mogą grać jako jedna. Mają wspólny głos, przemowę i punkty.
    - Przeczytaj plany. Niektóre dotyczą rodziców tej samej płci (1.5), azylu (1.6), krzywdzenia dzieci (3.3), edukacji seksualnej (5.5) i wojny (6.5). Jeśli jakieś usuniesz, stos z jednym planem traktuj jak pusty.
    - Część planów przypomina prawdziwe przepisy lub projekty UE. Inne daleko wykraczają poza jej uprawnienia. Prawo się zmienia, więc sprawdź te, które są ważne dla twojej grupy.

    ## W trakcie gry

    - Powiedz, że mówca gra rolę. Nie musi wierzyć w swój plan, a wyborcy oceniają plany, nie ludzi.
    - Wyjaśnij nowe słowa przed prognozą. Przemawiać można w każdym języku, który rozumie cały stół.
    - Stremowanej osobie daj chwilę do namysłu i trzy pytania: Co dziś nie działa? Komu ten plan by pomógł? Dlaczego jest pilniejszy od drugiego?
    - Osobiście pilnuj czasu i punktów, a własne zdanie zachowaj dla siebie.
    - Głosy ujawnia się przy punktacji. Jeśli grupa nie czuje się z tym bezpiecznie, niech wyborcy liczą punkty po cichu i na koniec podadzą ci tylko sumę.
    - Po odczytaniu skutków poproś o jeszcze jedną korzyść lub koszt, których nie ma na karcie.

    ## Pytania po grze

    1. Czy któraś przemowa zmieniła wasze zdanie? Przekonał was fakt, historia czy osoba?
    2. Jak to jest bronić planu, który wam się nie podoba?
    3. Wasz głos padał na lepszy plan czy na faworyta? Czy sondaże tak samo działają na prawdziwych wyborców?
    4. Przy remisie czarne żetony pomagają pierwszemu graczowi. Kto zyskuje, gdy w prawdziwych wyborach ludzie zostają w domu?
    5. Który koszt jest dla was nie do przyjęcia? Kto musiałby go ponieść?
    6. O których planach powinna decydować UE, a o których kraj lub gmina?
    7. Tutaj o wszystkim rozstrzyga jedno głosowanie. Kogo jeszcze należy wysłuchać, zanim plan stanie się prawem?
    8. Wybierzcie ważny dla siebie plan. Co możecie zrobić w tej sprawie jeszcze w tym miesiącu?

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Autorzy i zmiany

#: In the rulebook. Here lines run on, and an empty line starts a paragraph. Keep ##, -, 1., > and |.
rulebook.credits.text:
  source: |-
    *What If?* (2024) comes from the Erasmus+ project iEUElect (2023-1-PL01-KA210-YOU-000165973, euelect.com), which
    Senfineco Association led together with Dracon Rules Design Studio and Share Education. Three teams designed it:

    - **Poland:** Kamila Birus, Michał Olewicz and Karolina Pyzik.
    - **Greece:** Konstantinos Lekkas, Stefania Mavrogianni, Cristina Morar, Christos
      Papageorgopoulos and Panagiotis Zoulianitis.
    - **Romania:** Lucia Matei, Mădălina Popa, Alina Raţiu and Sorin Stoiadin.

    This is an **independent edition** with its own wording, cards and pictures. The authors, their organisations and
    the European Union have not endorsed it. Like the original, it is licensed under **CC BY-SA 4.0**
    (creativecommons.org/licenses/by-sa/4.0).

    A language model wrote the plans and this rulebook, and the categories are model-labelled. The outcomes, and the
    players in the examples, are invented. This edition has not been playtested by people.

    ## Where it departs from the original

    - All {plan_count} plans are ours, and so is every category but Equality and Inclusion. Each outcome has a gain and
      a price, where the original calls one outcome positive and the other negative.
    - Plans are drawn from the top of a face-down pile, and used ones come back when the piles run out.
    - The original’s example does not agree with its rules. We follow the rules, and give two new examples: a wrong
      prediction scores only when black tokens added a vote to the winner.
    - Speakers score on tokens of their own colour alone.
    - Voters show their remaining tokens to score. The original does not say how a secret vote is checked.
    - We split its three phases into six steps, and add the symbols on the tokens, the score sheet, the paper die, the
      naming of countries, the playing time and the notes for the facilitator.
  text: |-
    Gra *What If?* (2024) powstała w projekcie Erasmus+ iEUElect (2023-1-PL01-KA210-YOU-000165973, euelect.com), prowadzonym przez Senfineco Association wraz z Dracon Rules Design Studio i Share Education. Zaprojektowały ją trzy zespoły:

    - **Polska:** Kamila Birus, Michał Olewicz i Karolina Pyzik.
    - **Grecja:** Konstantinos Lekkas, Stefania Mavrogianni, Cristina Morar, Christos Papageorgopoulos i Panagiotis Zoulianitis.
    - **Rumunia:** Lucia Matei, Mădălina Popa, Alina Raţiu i Sorin Stoiadin.

    To **niezależne wydanie** z własnymi tekstami, kartami i ilustracjami. Nie zatwierdzili go ani autorzy, ani ich organizacje, ani Unia Europejska. Tak jak oryginał, jest dostępne na licencji **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Plany i tę instrukcję napisał model językowy; model przypisał też kategorie. Skutki oraz postacie z przykładów są zmyślone. Tego wydania nie testowali w grze ludzie.

    ## Różnice wobec oryginału

    - Wszystkie plany (jest ich {plan_count}) są nasze, podobnie jak wszystkie kategorie poza „Równością i włączeniem”. Każdy skutek ma korzyść i koszt, podczas gdy oryginał nazywa jeden skutek pozytywnym, a drugi negatywnym.
    - Plany dobiera się z wierzchu zakrytego stosu, a użyte wracają, gdy stosy się wyczerpią.
    - Przykład w oryginale nie zgadza się z jego zasadami. Trzymamy się zasad i podajemy dwa nowe przykłady: błędna prognoza punktuje tylko wtedy, gdy czarne żetony dodały głos zwycięzcy.
    - Mówcy punktują wyłącznie za żetony swojego koloru.
    - Przy punktacji wyborcy pokazują pozostałe żetony. Oryginał nie mówi, jak sprawdzić tajny głos.
    - Trzy fazy oryginału dzielimy na sześć kroków. Dodajemy symbole na żetonach, arkusz punktacji, papierową kostkę, nazywanie krajów, czas gry i wskazówki dla osoby prowadzącej.
