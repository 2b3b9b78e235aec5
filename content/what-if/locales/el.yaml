#: Type each translation on the line below "text: |-". A new line there is a new line in print.
#: Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
#: **Bold** and *italic* go round your own words.
#: If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
#: To see what is left, and any mistakes: kitpress check GAME --lang TAG
#: Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept.
# This file is model-translated. A native speaker can review it by following docs/translating.md.
# Address: the rulebook speaks to the table in the plural (εσείς); cards and scoring lines speak to one player (εσύ).
# Roles take the generic masculine. Names of people and organisations, and the original's title in the credits, stay.
language: el
#: draft, model-translated or reviewed
status: model-translated
#: Your name, for the credits
translators:
#: Each term has its translations, between commas. What is in (round brackets) is shown, and not checked.
glossary:
  What If?: "(Κι αν…)"
  plan: "(πρόταση)"
  topic: "(θέμα)"
  category: κατηγορία
  pile: στοίβα
  outcome: "(έκβαση)"
  gain: όφελος
  price: "(τίμημα)"
  Voted for: "(Ψηφίστηκε)"
  Not voted for: Δεν ψηφίστηκε
  speaker: ομιλητής
  speech: ομιλία
  voter: "(ψηφοφόρος)"
  first player: πρώτος παίκτης
  marker: δείκτης
  token: μάρκα
  voting token: μάρκα ψήφου (Ψήφος)
  prediction token: μάρκα πρόβλεψης (Πρόβλεψη)
  voting box: κάλπη
  die: "(ζάρι)"
  round: γύρος
  tie: ισοψηφία
  clear win: καθαρή νίκη
  point: πόντος
  score sheet: φύλλο βαθμολογίας
  scorekeeper: γραμματέας
  facilitator: συντονιστής
  kit: σετ
  EU: ΕΕ

#: On: plans (36 pieces), voting-box, score-sheet, rulebook, printing guide
game.title:
  source: What If?
  text: |-
    Κι αν…;

#: On: rulebook
game.subtitle:
  source: Two plans for Europe. Predict, persuade, vote, and hear what happens next.
  text: |-
    Δύο προτάσεις για την Ευρώπη. Προβλέψτε, πείστε, ψηφίστε και ακούστε τη συνέχεια.

#: On: rulebook
game.players:
  source: "{min_players} or more"
  text: |-
    {min_players} και άνω

#: On: rulebook
game.duration:
  source: About {game_minutes} min
  text: |-
    Περίπου {game_minutes} λεπτά

#: On: rulebook
game.credit:
  source: An independent edition of the game by Senfineco Association, Dracon Rules Design Studio and Share Education (iEUElect). CC BY-SA 4.0.
  text: |-
    Ανεξάρτητη έκδοση του παιχνιδιού των Senfineco Association, Dracon Rules Design Studio και Share Education (iEUElect). CC BY-SA 4.0.

#: On: printing guide
game.bring.pencil:
  source: A pencil for the score sheet
  text: |-
    Μολύβι για το φύλλο βαθμολογίας

#: On: printing guide
game.bring.timer:
  source: A timer for the speeches
  text: |-
    Χρονόμετρο για τις ομιλίες

#: On: rulebook, printing guide
game.components.plans.title:
  source: Plans
  text: |-
    Προτάσεις

#: On: rulebook
game.components.plans.note:
  source: "{plans_each} in each of {category_count} categories. The back shows the category."
  text: |-
    {category_count, plural, one {# κατηγορία} other {# κατηγορίες}}, με {plans_each} στην καθεμία. Η πίσω όψη δείχνει την κατηγορία.

#: On: plans (open-pay)
plans.open-pay.title:
  source: Open Pay
  text: |-
    Φανεροί μισθοί

#: On: plans (open-pay)
plans.open-pay.text:
  source: Every job advert shows the pay, and staff can see what their workmates earn.
  text: |-
    Κάθε αγγελία εργασίας γράφει τον μισθό, και όλοι βλέπουν πόσα παίρνουν οι συνάδελφοί τους.

#: On: plans (open-pay)
plans.open-pay.voted_gain:
  source: A cook learns that she is underpaid, and asks for more.
  text: |-
    Μια μαγείρισσα μαθαίνει ότι αδικείται και ζητά αύξηση.

#: On: plans (open-pay)
plans.open-pay.voted_price:
  source: Jealous talk spoils the mood in many teams.
  text: |-
    Οι ζήλιες χαλάνε το κλίμα σε πολλές ομάδες.

#: On: plans (open-pay)
plans.open-pay.not_voted_gain:
  source: What you earn is kept private.
  text: |-
    Το πόσα βγάζεις μένει δική σου υπόθεση.

#: On: plans (open-pay)
plans.open-pay.not_voted_price:
  source: Unfair pay stays hidden for years.
  text: |-
    Οι άδικοι μισθοί μένουν κρυφοί για χρόνια.

#: On: plans (top-seats)
plans.top-seats.title:
  source: Half the Top Jobs
  text: |-
    Μισά μισά στην κορυφή

#: On: plans (top-seats)
plans.top-seats.text:
  source: Large companies must choose women for half of their top jobs.
  text: |-
    Οι μεγάλες εταιρείες πρέπει να δίνουν τις μισές ανώτατες θέσεις σε γυναίκες.

#: On: plans (top-seats)
plans.top-seats.voted_gain:
  source: Girls see more women in charge, and aim higher.
  text: |-
    Τα κορίτσια βλέπουν γυναίκες στο τιμόνι και στοχεύουν πιο ψηλά.

#: On: plans (top-seats)
plans.top-seats.voted_price:
  source: "New directors hear: “You are only here for the quota.”"
  text: |-
    Οι νέες διευθύντριες ακούν: «Είσαι εδώ μόνο λόγω ποσόστωσης».

#: On: plans (top-seats)
plans.top-seats.not_voted_gain:
  source: Firms stay free to choose their own leaders.
  text: |-
    Οι εταιρείες διαλέγουν ελεύθερα την ηγεσία τους.

#: On: plans (top-seats)
plans.top-seats.not_voted_price:
  source: Skilled women wait years for a chance to lead.
  text: |-
    Ικανές γυναίκες περιμένουν χρόνια μια ευκαιρία να ηγηθούν.

#: On: plans (baby-leave)
plans.baby-leave.title:
  source: Time for Both Parents
  text: |-
    Χρόνος και για τους δύο γονείς

#: On: plans (baby-leave)
plans.baby-leave.text:
  source: Each parent gets six months of paid baby leave, which only they can use.
  text: |-
    Κάθε γονιός παίρνει έξι μήνες γονική άδεια με αποδοχές, που δεν μεταβιβάζεται στον άλλο.

#: On: plans (baby-leave)
plans.baby-leave.voted_gain:
  source: Fathers and mothers share the care from day one.
  text: |-
    Μπαμπάδες και μαμάδες μοιράζονται τη φροντίδα από την αρχή.

#: On: plans (baby-leave)
plans.baby-leave.voted_price:
  source: A small bakery is short of staff for months.
  text: |-
    Από έναν μικρό φούρνο λείπουν χέρια για μήνες.

#: On: plans (baby-leave)
plans.baby-leave.not_voted_gain:
  source: Couples divide their time as it suits them.
  text: |-
    Τα ζευγάρια μοιράζουν τον χρόνο τους όπως τα βολεύει.

#: On: plans (baby-leave)
plans.baby-leave.not_voted_price:
  source: Many mothers fall behind at work.
  text: |-
    Πολλές μητέρες μένουν πίσω στη δουλειά.

#: On: plans (no-steps)
plans.no-steps.title:
  source: No More Steps
  text: |-
    Τέρμα τα σκαλιά

#: On: plans (no-steps)
plans.no-steps.text:
  source: All shops, cafés and stations have five years to become easy to use in a wheelchair.
  text: |-
    Όλα τα μαγαζιά, τα καφέ και οι σταθμοί έχουν πέντε χρόνια για να γίνουν προσβάσιμα με αμαξίδιο.

#: On: plans (no-steps)
plans.no-steps.voted_gain:
  source: Disabled people can go wherever their friends go.
  text: |-
    Τα άτομα με αναπηρία πάνε όπου και η παρέα τους.

#: On: plans (no-steps)
plans.no-steps.voted_price:
  source: Some old cafés cannot afford a lift, and close.
  text: |-
    Κάποια παλιά καφέ δεν έχουν λεφτά για ασανσέρ και κλείνουν.

#: On: plans (no-steps)
plans.no-steps.not_voted_gain:
  source: Owners rebuild when they have the money.
  text: |-
    Οι ιδιοκτήτες κάνουν έργα όταν έχουν τα χρήματα.

#: On: plans (no-steps)
plans.no-steps.not_voted_price:
  source: Three steps can leave a customer out in the rain.
  text: |-
    Τρία σκαλιά αρκούν για να μείνει ένας πελάτης στη βροχή.

#: On: plans (family-borders)
plans.family-borders.title:
  source: Family Across Borders
  text: |-
    Οικογένεια χωρίς σύνορα

#: On: plans (family-borders)
plans.family-borders.text:
  source: A parent in one EU country is a parent in all of them. This includes same-sex couples.
  text: |-
    Όποιος είναι γονιός σε μία χώρα της ΕΕ είναι γονιός σε όλες. Ισχύει και για τα ομόφυλα ζευγάρια.

#: On: plans (family-borders)
plans.family-borders.voted_gain:
  source: No child loses a legal parent by moving abroad.
  text: |-
    Κανένα παιδί δεν χάνει νόμιμο γονιό επειδή άλλαξε χώρα.

#: On: plans (family-borders)
plans.family-borders.voted_price:
  source: Some voters feel that their values were ignored.
  text: |-
    Κάποιοι ψηφοφόροι νιώθουν ότι οι αξίες τους αγνοήθηκαν.

#: On: plans (family-borders)
plans.family-borders.not_voted_gain:
  source: Each country decides its own family law.
  text: |-
    Κάθε χώρα ορίζει το οικογενειακό της δίκαιο.

#: On: plans (family-borders)
plans.family-borders.not_voted_price:
  source: Abroad, a hospital may not accept you as the parent.
  text: |-
    Στο εξωτερικό, το νοσοκομείο ίσως δεν σε δεχτεί ως γονιό.

#: On: plans (asylum)
plans.asylum.title:
  source: Sharing Asylum
  text: |-
    Άσυλο από κοινού

#: On: plans (asylum)
plans.asylum.text:
  source: All EU countries host people who ask for asylum. Larger and richer ones host more.
  text: |-
    Όλες οι χώρες της ΕΕ φιλοξενούν αιτούντες άσυλο. Οι μεγαλύτερες και πλουσιότερες δέχονται περισσότερους.

#: On: plans (asylum)
plans.asylum.voted_gain:
  source: Crowded border camps begin to empty.
  text: |-
    Οι γεμάτοι καταυλισμοί στα σύνορα αρχίζουν να αδειάζουν.

#: On: plans (asylum)
plans.asylum.voted_price:
  source: People are sent to places they never chose.
  text: |-
    Άνθρωποι στέλνονται σε μέρη που δεν διάλεξαν.

#: On: plans (asylum)
plans.asylum.not_voted_gain:
  source: Governments keep more control over who comes.
  text: |-
    Οι κυβερνήσεις ελέγχουν περισσότερο ποιος έρχεται.

#: On: plans (asylum)
plans.asylum.not_voted_price:
  source: Families wait for years in a few border towns.
  text: |-
    Οικογένειες περιμένουν χρόνια σε λίγες ακριτικές πόλεις.

#: On: plans (petrol-cars)
plans.petrol-cars.title:
  source: The Last Petrol Car
  text: |-
    Το τελευταίο βενζινοκίνητο

#: On: plans (petrol-cars)
plans.petrol-cars.text:
  source: Five years from now, new petrol and diesel cars may no longer be sold.
  text: |-
    Σε πέντε χρόνια απαγορεύεται η πώληση καινούργιων αυτοκινήτων βενζίνης και ντίζελ.

#: On: plans (petrol-cars)
plans.petrol-cars.voted_gain:
  source: Busy streets get cleaner air and quieter nights.
  text: |-
    Οι λεωφόροι έχουν πιο καθαρό αέρα και πιο ήσυχες νύχτες.

#: On: plans (petrol-cars)
plans.petrol-cars.voted_price:
  source: Engine factories cut thousands of jobs.
  text: |-
    Τα εργοστάσια κινητήρων απολύουν χιλιάδες εργάτες.

#: On: plans (petrol-cars)
plans.petrol-cars.not_voted_gain:
  source: Drivers switch when the price is right for them.
  text: |-
    Οι οδηγοί αλλάζουν αμάξι όταν τους συμφέρει η τιμή.

#: On: plans (petrol-cars)
plans.petrol-cars.not_voted_price:
  source: Traffic goes on heating the planet for longer.
  text: |-
    Τα αυτοκίνητα ζεσταίνουν τον πλανήτη για πιο πολύ καιρό.

#: On: plans (wild-land)
plans.wild-land.title:
  source: Room for the Wild
  text: |-
    Χώρος για τη φύση

#: On: plans (wild-land)
plans.wild-land.text:
  source: A fifth of all land goes back to nature, as forest, wetland or wild grass.
  text: |-
    Το ένα πέμπτο της γης επιστρέφει στη φύση και γίνεται δάσος, υγρότοπος ή άγριο λιβάδι.

#: On: plans (wild-land)
plans.wild-land.voted_gain:
  source: Birds return, and wetlands hold back floods.
  text: |-
    Τα πουλιά γυρίζουν και οι υγρότοποι συγκρατούν τις πλημμύρες.

#: On: plans (wild-land)
plans.wild-land.voted_price:
  source: Farming families lose their old fields.
  text: |-
    Αγροτικές οικογένειες χάνουν τα πατρικά τους χωράφια.

#: On: plans (wild-land)
plans.wild-land.not_voted_gain:
  source: Good soil keeps growing our food.
  text: |-
    Η εύφορη γη συνεχίζει να μας τρέφει.

#: On: plans (wild-land)
plans.wild-land.not_voted_price:
  source: There are fewer bees each summer.
  text: |-
    Κάθε καλοκαίρι οι μέλισσες λιγοστεύουν.

#: On: plans (own-cup)
plans.own-cup.title:
  source: Return Your Cup
  text: |-
    Φέρε πίσω το ποτήρι

#: On: plans (own-cup)
plans.own-cup.text:
  source: Throwaway cups and boxes are banned. Takeaway food comes in dishes that you return.
  text: |-
    Τα ποτήρια και τα κουτιά μίας χρήσης απαγορεύονται. Το φαγητό σε πακέτο μπαίνει σε σκεύη που επιστρέφεις.

#: On: plans (own-cup)
plans.own-cup.voted_gain:
  source: Parks and beaches have far less litter.
  text: |-
    Πάρκα και παραλίες έχουν πολύ λιγότερα σκουπίδια.

#: On: plans (own-cup)
plans.own-cup.voted_price:
  source: Snack bars pay for washing up, so lunch costs more.
  text: |-
    Οι καντίνες πληρώνουν για πλύσιμο και το φαγητό ακριβαίνει.

#: On: plans (own-cup)
plans.own-cup.not_voted_gain:
  source: Takeaway meals stay quick and simple.
  text: |-
    Το πακέτο παραμένει μια γρήγορη και εύκολη λύση.

#: On: plans (own-cup)
plans.own-cup.not_voted_price:
  source: Bins overflow every weekend.
  text: |-
    Οι κάδοι ξεχειλίζουν κάθε Σαββατοκύριακο.

#: On: plans (cages)
plans.cages.title:
  source: Open the Cages
  text: |-
    Ανοίξτε τα κλουβιά

#: On: plans (cages)
plans.cages.text:
  source: Farms may no longer keep hens, pigs or rabbits in cages.
  text: |-
    Απαγορεύεται πια στις φάρμες να έχουν κότες, γουρούνια ή κουνέλια σε κλουβιά.

#: On: plans (cages)
plans.cages.voted_gain:
  source: Millions of animals can walk, dig and stretch.
  text: |-
    Εκατομμύρια ζώα περπατούν, σκαλίζουν και τεντώνονται.

#: On: plans (cages)
plans.cages.voted_price:
  source: Eggs and meat get too expensive for some families.
  text: |-
    Αυγά και κρέας γίνονται απλησίαστα για κάποιες οικογένειες.

#: On: plans (cages)
plans.cages.not_voted_gain:
  source: Farmers avoid big loans for new barns.
  text: |-
    Οι κτηνοτρόφοι γλιτώνουν μεγάλα δάνεια για νέους στάβλους.

#: On: plans (cages)
plans.cages.not_voted_price:
  source: A hen may spend her whole life behind wire.
  text: |-
    Μια κότα μπορεί να ζήσει όλη της τη ζωή πίσω από σύρματα.

#: On: plans (short-flights)
plans.short-flights.title:
  source: Trains Before Planes
  text: |-
    Πρώτα το τρένο

#: On: plans (short-flights)
plans.short-flights.text:
  source: If a train can make the trip in four hours, planes may not fly that route.
  text: |-
    Αν το τρένο κάνει μια διαδρομή μέσα σε τέσσερις ώρες, οι πτήσεις σε αυτήν απαγορεύονται.

#: On: plans (short-flights)
plans.short-flights.voted_gain:
  source: Less fuel is burned, and railways win new customers.
  text: |-
    Καίμε λιγότερα καύσιμα και τα τρένα κερδίζουν επιβάτες.

#: On: plans (short-flights)
plans.short-flights.voted_price:
  source: Small airports shut, and their staff need other work.
  text: |-
    Μικρά αεροδρόμια κλείνουν και το προσωπικό ψάχνει δουλειά.

#: On: plans (short-flights)
plans.short-flights.not_voted_gain:
  source: Competition holds ticket prices down.
  text: |-
    Ο ανταγωνισμός κρατά φθηνά τα εισιτήρια.

#: On: plans (short-flights)
plans.short-flights.not_voted_price:
  source: Homes near runways get no rest from the noise.
  text: |-
    Στα σπίτια δίπλα στα αεροδρόμια ο θόρυβος δεν σταματά.

#: On: plans (repair)
plans.repair.title:
  source: Built to Last
  text: |-
    Φτιαγμένα να αντέχουν

#: On: plans (repair)
plans.repair.text:
  source: Makers must repair phones, fridges and washing machines free of charge for ten years.
  text: |-
    Οι κατασκευαστές πρέπει να επισκευάζουν δωρεάν κινητά, ψυγεία και πλυντήρια για δέκα χρόνια.

#: On: plans (repair)
plans.repair.voted_gain:
  source: Repair shops open, and less is thrown away.
  text: |-
    Ανοίγουν μαγαζιά επισκευών και πετάμε λιγότερα.

#: On: plans (repair)
plans.repair.voted_price:
  source: The cheapest models are no longer sold.
  text: |-
    Τα πιο φθηνά μοντέλα δεν πωλούνται πια.

#: On: plans (repair)
plans.repair.not_voted_gain:
  source: New machines stay cheap to buy.
  text: |-
    Οι καινούργιες συσκευές μένουν φθηνές.

#: On: plans (repair)
plans.repair.not_voted_price:
  source: One broken part sends a whole machine to the dump.
  text: |-
    Για ένα χαλασμένο εξάρτημα πετιέται όλη η συσκευή.

#: On: plans (ai-licence)
plans.ai-licence.title:
  source: A Licence for AI
  text: |-
    Άδεια για την ΤΝ

#: On: plans (ai-licence)
plans.ai-licence.text:
  source: Any artificial intelligence tool has to pass a public safety test before it goes on sale.
  text: |-
    Κάθε εργαλείο τεχνητής νοημοσύνης πρέπει να περνά δημόσιο έλεγχο ασφάλειας πριν βγει στην αγορά.

#: On: plans (ai-licence)
plans.ai-licence.voted_gain:
  source: Unfair hiring software is stopped in time.
  text: |-
    Λογισμικό που αδικεί στις προσλήψεις κόβεται εγκαίρως.

#: On: plans (ai-licence)
plans.ai-licence.voted_price:
  source: Tired of waiting, young inventors move abroad.
  text: |-
    Νέοι εφευρέτες κουράζονται να περιμένουν και μεταναστεύουν.

#: On: plans (ai-licence)
plans.ai-licence.not_voted_gain:
  source: Useful tools reach doctors and teachers fast.
  text: |-
    Χρήσιμα εργαλεία φτάνουν γρήγορα σε γιατρούς και δασκάλους.

#: On: plans (ai-licence)
plans.ai-licence.not_voted_price:
  source: We find the faults only after someone is hurt.
  text: |-
    Βρίσκουμε τα λάθη μόνο αφού κάποιος πάθει κακό.

#: On: plans (social-media)
plans.social-media.title:
  source: Social Media from 16
  text: |-
    Κοινωνικά δίκτυα από τα 16

#: On: plans (social-media)
plans.social-media.text:
  source: Nobody under 16 may have a social media account. Apps check the age of all users.
  text: |-
    Κανείς κάτω των 16 δεν έχει λογαριασμό σε κοινωνικά δίκτυα. Οι εφαρμογές ελέγχουν την ηλικία όλων.

#: On: plans (social-media)
plans.social-media.voted_gain:
  source: Children sleep longer and meet up more.
  text: |-
    Τα παιδιά κοιμούνται περισσότερο και βρίσκονται πιο συχνά.

#: On: plans (social-media)
plans.social-media.voted_price:
  source: Lonely teenagers lose their online friends.
  text: |-
    Μοναχικοί έφηβοι χάνουν τις διαδικτυακές τους παρέες.

#: On: plans (social-media)
plans.social-media.not_voted_gain:
  source: You can join a chat without showing your ID.
  text: |-
    Μπαίνεις σε μια συνομιλία χωρίς να δείξεις ταυτότητα.

#: On: plans (social-media)
plans.social-media.not_voted_price:
  source: Endless videos take the place of homework.
  text: |-
    Ατέλειωτα βίντεο παίρνουν τη θέση του διαβάσματος.

#: On: plans (messages)
plans.messages.title:
  source: Scanning Your Chats
  text: |-
    Σάρωση μηνυμάτων

#: On: plans (messages)
plans.messages.text:
  source: Software searches all private messages for signs of child abuse, and alerts the police.
  text: |-
    Λογισμικό ψάχνει σε όλα τα προσωπικά μηνύματα για ενδείξεις παιδικής κακοποίησης και ειδοποιεί την αστυνομία.

#: On: plans (messages)
plans.messages.voted_gain:
  source: Some children in danger are found sooner.
  text: |-
    Κάποια παιδιά που κινδυνεύουν εντοπίζονται νωρίτερα.

#: On: plans (messages)
plans.messages.voted_price:
  source: Strangers see innocent family photos by mistake.
  text: |-
    Άγνωστοι βλέπουν κατά λάθος αθώες οικογενειακές φωτογραφίες.

#: On: plans (messages)
plans.messages.not_voted_gain:
  source: What you tell a friend stays between you.
  text: |-
    Ό,τι λες σε έναν φίλο μένει μεταξύ σας.

#: On: plans (messages)
plans.messages.not_voted_price:
  source: More abuse stays hidden from the police.
  text: |-
    Περισσότερες κακοποιήσεις ξεφεύγουν από την αστυνομία.

#: On: plans (digital-euro)
plans.digital-euro.title:
  source: A Public Payment App
  text: |-
    Δημόσια εφαρμογή πληρωμών

#: On: plans (digital-euro)
plans.digital-euro.text:
  source: Everyone can pay with digital money from the central bank, with no card company in between.
  text: |-
    Όλοι μπορούν να πληρώνουν με ψηφιακό χρήμα της κεντρικής τράπεζας, χωρίς εταιρεία καρτών στη μέση.

#: On: plans (digital-euro)
plans.digital-euro.voted_gain:
  source: Market stalls save on fees with every sale.
  text: |-
    Οι πάγκοι της λαϊκής γλιτώνουν προμήθεια σε κάθε πώληση.

#: On: plans (digital-euro)
plans.digital-euro.voted_price:
  source: People worry that the state can watch their shopping.
  text: |-
    Ο κόσμος φοβάται ότι το κράτος βλέπει τι ψωνίζει.

#: On: plans (digital-euro)
plans.digital-euro.not_voted_gain:
  source: No tax money goes on a huge computer project.
  text: |-
    Δεν ξοδεύονται φόροι σε ένα τεράστιο έργο πληροφορικής.

#: On: plans (digital-euro)
plans.digital-euro.not_voted_price:
  source: A few firms decide the fees for us all.
  text: |-
    Λίγες εταιρείες ορίζουν τις προμήθειες για όλους μας.

#: On: plans (platforms)
plans.platforms.title:
  source: Gone in an Hour
  text: |-
    Σβήσιμο σε μία ώρα

#: On: plans (platforms)
plans.platforms.text:
  source: Websites are fined if an illegal post is still online one hour after it is reported.
  text: |-
    Οι ιστότοποι πληρώνουν πρόστιμο αν δεν σβήσουν μια παράνομη ανάρτηση μέσα σε μία ώρα από την αναφορά της.

#: On: plans (platforms)
plans.platforms.voted_gain:
  source: Threats and scams disappear before they spread.
  text: |-
    Απειλές και απάτες σβήνονται πριν διαδοθούν.

#: On: plans (platforms)
plans.platforms.voted_price:
  source: To avoid fines, sites delete harmless posts too.
  text: |-
    Από φόβο για πρόστιμα σβήνονται και αθώες αναρτήσεις.

#: On: plans (platforms)
plans.platforms.not_voted_gain:
  source: Small forums survive without a team of lawyers.
  text: |-
    Τα μικρά φόρουμ επιβιώνουν χωρίς στρατιά δικηγόρων.

#: On: plans (platforms)
plans.platforms.not_voted_price:
  source: Victims wait weeks for an answer.
  text: |-
    Τα θύματα περιμένουν εβδομάδες για μια απάντηση.

#: On: plans (news-labels)
plans.news-labels.title:
  source: Warnings on the News
  text: |-
    Σήμανση στις ειδήσεις

#: On: plans (news-labels)
plans.news-labels.text:
  source: Independent fact checkers put a red label on news sites that often print false stories.
  text: |-
    Ανεξάρτητοι ελεγκτές ειδήσεων βάζουν κόκκινο σήμα στα ενημερωτικά σάιτ που συχνά δημοσιεύουν ψέματα.

#: On: plans (news-labels)
plans.news-labels.voted_gain:
  source: Readers think twice before sharing a rumour.
  text: |-
    Το κοινό το ξανασκέφτεται πριν διαδώσει μια φήμη.

#: On: plans (news-labels)
plans.news-labels.voted_price:
  source: One wrong label ruins an honest local paper.
  text: |-
    Ένα λάθος σήμα καταστρέφει μια τίμια τοπική εφημερίδα.

#: On: plans (news-labels)
plans.news-labels.not_voted_gain:
  source: No office gets to say which news is true.
  text: |-
    Καμία υπηρεσία δεν ορίζει ποια είδηση είναι αληθινή.

#: On: plans (news-labels)
plans.news-labels.not_voted_price:
  source: A lie reaches millions the night before an election.
  text: |-
    Ένα ψέμα φτάνει σε εκατομμύρια την παραμονή των εκλογών.

#: On: plans (minimum-wage)
plans.minimum-wage.title:
  source: A Wage to Live On
  text: |-
    Μισθός για να ζεις

#: On: plans (minimum-wage)
plans.minimum-wage.text:
  source: The EU sets a minimum wage for each country, high enough to cover rent, food and heating.
  text: |-
    Η ΕΕ ορίζει για κάθε χώρα κατώτατο μισθό που φτάνει για νοίκι, φαγητό και θέρμανση.

#: On: plans (minimum-wage)
plans.minimum-wage.voted_gain:
  source: Cleaners can give up their second job.
  text: |-
    Στην καθαριότητα δεν χρειάζεσαι πια δεύτερη δουλειά.

#: On: plans (minimum-wage)
plans.minimum-wage.voted_price:
  source: Shops raise prices and hire fewer people.
  text: |-
    Τα μαγαζιά ανεβάζουν τις τιμές και κάνουν λιγότερες προσλήψεις.

#: On: plans (minimum-wage)
plans.minimum-wage.not_voted_gain:
  source: Unions and employers agree on pay themselves.
  text: |-
    Συνδικάτα και εργοδότες συμφωνούν τους μισθούς μεταξύ τους.

#: On: plans (minimum-wage)
plans.minimum-wage.not_voted_price:
  source: Some people work all week and are still poor.
  text: |-
    Κάποιοι δουλεύουν όλη την εβδομάδα και μένουν φτωχοί.

#: On: plans (interns)
plans.interns.title:
  source: Pay the Interns
  text: |-
    Πρακτική με αμοιβή

#: On: plans (interns)
plans.interns.text:
  source: Unpaid internships end. A trainee earns money from the first day.
  text: |-
    Τέλος στην απλήρωτη πρακτική άσκηση. Οι ασκούμενοι πληρώνονται από την πρώτη μέρα.

#: On: plans (interns)
plans.interns.voted_gain:
  source: You no longer need rich parents to get a start.
  text: |-
    Δεν χρειάζεσαι πια πλούσιους γονείς για να ξεκινήσεις.

#: On: plans (interns)
plans.interns.voted_price:
  source: Charities and theatres take on fewer beginners.
  text: |-
    Φιλανθρωπικοί φορείς και θέατρα παίρνουν λιγότερους αρχάριους.

#: On: plans (interns)
plans.interns.not_voted_gain:
  source: There are plenty of places to try out a career.
  text: |-
    Υπάρχουν πολλές θέσεις για να δοκιμάσεις ένα επάγγελμα.

#: On: plans (interns)
plans.interns.not_voted_price:
  source: Unpaid trainees replace paid staff.
  text: |-
    Απλήρωτοι ασκούμενοι αντικαθιστούν μισθωτούς.

#: On: plans (riders)
plans.riders.title:
  source: Contracts for Riders
  text: |-
    Συμβάσεις για τους διανομείς

#: On: plans (riders)
plans.riders.text:
  source: Delivery and taxi apps must employ their workers, with sick pay and holidays.
  text: |-
    Οι εφαρμογές διανομής και ταξί πρέπει να έχουν μισθωτούς, με πληρωμένη κανονική και αναρρωτική άδεια.

#: On: plans (riders)
plans.riders.voted_gain:
  source: A broken leg no longer means an empty fridge.
  text: |-
    Σπασμένο πόδι δεν σημαίνει πια άδειο ψυγείο.

#: On: plans (riders)
plans.riders.voted_price:
  source: Fixed hours make the job hard for students.
  text: |-
    Το σταθερό ωράριο δυσκολεύει τους φοιτητές.

#: On: plans (riders)
plans.riders.not_voted_gain:
  source: Anyone can log on and earn when they like.
  text: |-
    Ο καθένας συνδέεται και βγάζει χρήματα όποτε θέλει.

#: On: plans (riders)
plans.riders.not_voted_price:
  source: Riders earn nothing while they wait for orders.
  text: |-
    Οι διανομείς δεν πληρώνονται όσο περιμένουν παραγγελία.

#: On: plans (four-days)
plans.four-days.title:
  source: The Four-Day Week
  text: |-
    Τετραήμερη εργασία

#: On: plans (four-days)
plans.four-days.text:
  source: Full-time work becomes four days a week, with no cut in pay.
  text: |-
    Η πλήρης απασχόληση γίνεται τέσσερις μέρες την εβδομάδα, χωρίς μείωση μισθού.

#: On: plans (four-days)
plans.four-days.voted_gain:
  source: There is time for family, sport and rest.
  text: |-
    Μένει χρόνος για οικογένεια, άθληση και ξεκούραση.

#: On: plans (four-days)
plans.four-days.voted_price:
  source: Clinics run short of nurses, and queues grow.
  text: |-
    Από τις κλινικές λείπουν νοσηλευτές και οι ουρές μεγαλώνουν.

#: On: plans (four-days)
plans.four-days.not_voted_gain:
  source: Businesses can serve their customers all week.
  text: |-
    Οι επιχειρήσεις εξυπηρετούν όλη την εβδομάδα.

#: On: plans (four-days)
plans.four-days.not_voted_price:
  source: Tired staff get ill more often.
  text: |-
    Το κουρασμένο προσωπικό αρρωσταίνει πιο συχνά.

#: On: plans (basic-income)
plans.basic-income.title:
  source: Money for Everyone
  text: |-
    Χρήματα για όλους

#: On: plans (basic-income)
plans.basic-income.text:
  source: Every adult receives a basic monthly income, with or without a job.
  text: |-
    Κάθε ενήλικος παίρνει ένα βασικό μηνιαίο εισόδημα, είτε δουλεύει είτε όχι.

#: On: plans (basic-income)
plans.basic-income.voted_gain:
  source: People dare to study again or start a business.
  text: |-
    Ο κόσμος τολμά νέες σπουδές ή μια δική του επιχείρηση.

#: On: plans (basic-income)
plans.basic-income.voted_price:
  source: Taxes rise a lot to pay for it.
  text: |-
    Οι φόροι ανεβαίνουν πολύ για να βγει το κόστος.

#: On: plans (basic-income)
plans.basic-income.not_voted_gain:
  source: Public help is saved for those in most need.
  text: |-
    Η κρατική βοήθεια πάει σε όσους την έχουν πιο πολύ ανάγκη.

#: On: plans (basic-income)
plans.basic-income.not_voted_price:
  source: Confusing forms stop many from asking for support.
  text: |-
    Οι δυσνόητες αιτήσεις αποθαρρύνουν πολλούς δικαιούχους.

#: On: plans (joint-loan)
plans.joint-loan.title:
  source: Borrowing Together
  text: |-
    Δανειζόμαστε μαζί

#: On: plans (joint-loan)
plans.joint-loan.text:
  source: EU countries take out one giant loan to build railways, power lines and laboratories.
  text: |-
    Οι χώρες της ΕΕ παίρνουν ένα τεράστιο κοινό δάνειο για σιδηροδρόμους, δίκτυα ρεύματος και εργαστήρια.

#: On: plans (joint-loan)
plans.joint-loan.voted_gain:
  source: Poorer regions get projects they could never fund alone.
  text: |-
    Φτωχότερες περιοχές κάνουν έργα που αλλιώς δεν θα μπορούσαν.

#: On: plans (joint-loan)
plans.joint-loan.voted_price:
  source: Today’s children will be paying it back for decades.
  text: |-
    Τα σημερινά παιδιά θα το ξεπληρώνουν για δεκαετίες.

#: On: plans (joint-loan)
plans.joint-loan.not_voted_gain:
  source: No country has to pay a neighbour’s debts.
  text: |-
    Καμία χώρα δεν πληρώνει τα χρέη του γείτονα.

#: On: plans (joint-loan)
plans.joint-loan.not_voted_price:
  source: Old bridges and cables wait another ten years.
  text: |-
    Παλιές γέφυρες και καλώδια περιμένουν άλλα δέκα χρόνια.

#: On: plans (rail-pass)
plans.rail-pass.title:
  source: A Ticket at 18
  text: |-
    Εισιτήριο στα 18

#: On: plans (rail-pass)
plans.rail-pass.text:
  source: On your 18th birthday, you get a month of free train travel across Europe.
  text: |-
    Μόλις κλείσεις τα 18, ταξιδεύεις έναν μήνα δωρεάν με τρένο σε όλη την Ευρώπη.

#: On: plans (rail-pass)
plans.rail-pass.voted_gain:
  source: Teenagers who never left home make friends abroad.
  text: |-
    Νέοι που δεν είχαν ταξιδέψει ποτέ κάνουν φίλους στο εξωτερικό.

#: On: plans (rail-pass)
plans.rail-pass.voted_price:
  source: Summer trains are too full for daily travellers.
  text: |-
    Το καλοκαίρι οι τακτικοί επιβάτες δεν χωρούν στα τρένα.

#: On: plans (rail-pass)
plans.rail-pass.not_voted_gain:
  source: The money can go to local buses instead.
  text: |-
    Τα χρήματα μπορούν να πάνε στα τοπικά λεωφορεία.

#: On: plans (rail-pass)
plans.rail-pass.not_voted_price:
  source: Seeing Europe depends on what your family earns.
  text: |-
    Το αν θα δεις την Ευρώπη εξαρτάται από το εισόδημα των δικών σου.

#: On: plans (eu-lessons)
plans.eu-lessons.title:
  source: Europe at School
  text: |-
    Η Ευρώπη στο σχολείο

#: On: plans (eu-lessons)
plans.eu-lessons.text:
  source: All schools teach one hour a week about how the EU works.
  text: |-
    Όλα τα σχολεία διδάσκουν μία ώρα την εβδομάδα πώς λειτουργεί η ΕΕ.

#: On: plans (eu-lessons)
plans.eu-lessons.voted_gain:
  source: First-time voters know who decides what.
  text: |-
    Οι νέοι ψηφοφόροι ξέρουν ποιος αποφασίζει τι.

#: On: plans (eu-lessons)
plans.eu-lessons.voted_price:
  source: Critics call the lessons advertising for the EU.
  text: |-
    Οι επικριτές λένε ότι το μάθημα διαφημίζει την ΕΕ.

#: On: plans (eu-lessons)
plans.eu-lessons.not_voted_gain:
  source: Teachers have more freedom to plan the week.
  text: |-
    Οι εκπαιδευτικοί οργανώνουν πιο ελεύθερα την εβδομάδα.

#: On: plans (eu-lessons)
plans.eu-lessons.not_voted_price:
  source: Myths about the EU are easy to believe.
  text: |-
    Οι μύθοι για την ΕΕ γίνονται εύκολα πιστευτοί.

#: On: plans (exchange)
plans.exchange.title:
  source: Study Anywhere
  text: |-
    Σπουδές παντού

#: On: plans (exchange)
plans.exchange.text:
  source: The EU pays for student exchanges with any country in the world.
  text: |-
    Η ΕΕ πληρώνει ανταλλαγές φοιτητών με οποιαδήποτε χώρα του κόσμου.

#: On: plans (exchange)
plans.exchange.voted_gain:
  source: Graduates bring home new languages and ideas.
  text: |-
    Οι απόφοιτοι φέρνουν πίσω νέες γλώσσες και ιδέες.

#: On: plans (exchange)
plans.exchange.voted_price:
  source: Long trips cost more, so fewer students can go.
  text: |-
    Τα μακρινά ταξίδια είναι ακριβά, άρα πάνε λιγότεροι φοιτητές.

#: On: plans (exchange)
plans.exchange.not_voted_gain:
  source: More students can study in a nearby country.
  text: |-
    Περισσότεροι μπορούν να σπουδάσουν σε κοντινή χώρα.

#: On: plans (exchange)
plans.exchange.not_voted_price:
  source: Talented students from far away do not come.
  text: |-
    Ταλαντούχοι φοιτητές από μακριά δεν έρχονται.

#: On: plans (youth-test)
plans.youth-test.title:
  source: The Youth Test
  text: |-
    Το τεστ της νεολαίας

#: On: plans (youth-test)
plans.youth-test.text:
  source: Before any law is passed, a panel of people under 25 checks what it means for their future.
  text: |-
    Πριν ψηφιστεί κάθε νόμος, μια επιτροπή νέων κάτω των 25 εξετάζει τι σημαίνει για το μέλλον τους.

#: On: plans (youth-test)
plans.youth-test.voted_gain:
  source: Ministers have to think thirty years ahead.
  text: |-
    Οι υπουργοί πρέπει να σκέφτονται τριάντα χρόνια μπροστά.

#: On: plans (youth-test)
plans.youth-test.voted_price:
  source: Urgent laws arrive months late.
  text: |-
    Επείγοντες νόμοι καθυστερούν μήνες.

#: On: plans (youth-test)
plans.youth-test.not_voted_gain:
  source: No age group gets special power.
  text: |-
    Καμία ηλικιακή ομάδα δεν έχει ειδική εξουσία.

#: On: plans (youth-test)
plans.youth-test.not_voted_price:
  source: Young people live with laws they did not choose.
  text: |-
    Οι νέοι ζουν με νόμους που δεν διάλεξαν.

#: On: plans (sex-education)
plans.sex-education.title:
  source: Sex Education
  text: |-
    Σεξουαλική αγωγή

#: On: plans (sex-education)
plans.sex-education.text:
  source: Classes on sex, consent and relationships are required in every secondary school.
  text: |-
    Τα μαθήματα για το σεξ, τη συναίνεση και τις σχέσεις γίνονται υποχρεωτικά σε κάθε γυμνάσιο και λύκειο.

#: On: plans (sex-education)
plans.sex-education.voted_gain:
  source: Pupils learn how to stay safe and how to say no.
  text: |-
    Τα παιδιά μαθαίνουν να προστατεύονται και να λένε όχι.

#: On: plans (sex-education)
plans.sex-education.voted_price:
  source: Some parents feel pushed aside, and protest.
  text: |-
    Κάποιοι γονείς νιώθουν ότι τους αγνοούν και αντιδρούν.

#: On: plans (sex-education)
plans.sex-education.not_voted_gain:
  source: Families choose when and how to have that talk.
  text: |-
    Η οικογένεια διαλέγει πότε και πώς θα κάνει αυτή την κουβέντα.

#: On: plans (sex-education)
plans.sex-education.not_voted_price:
  source: Many teenagers get their answers from the internet.
  text: |-
    Πολλοί έφηβοι παίρνουν απαντήσεις από το διαδίκτυο.

#: On: plans (any-doctor)
plans.any-doctor.title:
  source: Any Doctor, Anywhere
  text: |-
    Γιατρός όπου θέλεις

#: On: plans (any-doctor)
plans.any-doctor.text:
  source: Patients may choose a hospital in any EU country, and pay nothing there.
  text: |-
    Οι ασθενείς διαλέγουν νοσοκομείο σε όποια χώρα της ΕΕ θέλουν και δεν πληρώνουν τίποτα εκεί.

#: On: plans (any-doctor)
plans.any-doctor.voted_gain:
  source: A child with a rare illness sees the best expert.
  text: |-
    Ένα παιδί με σπάνια νόσο πάει στον καλύτερο ειδικό.

#: On: plans (any-doctor)
plans.any-doctor.voted_price:
  source: Local people wait longer at the famous clinics.
  text: |-
    Οι ντόπιοι περιμένουν περισσότερο στις φημισμένες κλινικές.

#: On: plans (any-doctor)
plans.any-doctor.not_voted_gain:
  source: Health budgets are spent on hospitals at home.
  text: |-
    Τα κονδύλια της υγείας μένουν στα νοσοκομεία της χώρας.

#: On: plans (any-doctor)
plans.any-doctor.not_voted_price:
  source: Where you live decides how good your care is.
  text: |-
    Το πού ζεις κρίνει πόσο καλή περίθαλψη έχεις.

#: On: plans (vote-16)
plans.vote-16.title:
  source: Voting at 16
  text: |-
    Ψήφος στα 16

#: On: plans (vote-16)
plans.vote-16.text:
  source: From their 16th birthday, citizens may vote in every election in the EU.
  text: |-
    Μόλις κλείσουν τα 16, οι πολίτες μπορούν να ψηφίζουν σε όλες τις εκλογές στην ΕΕ.

#: On: plans (vote-16)
plans.vote-16.voted_gain:
  source: Politicians start to listen to school pupils.
  text: |-
    Οι πολιτικοί αρχίζουν να ακούν τους μαθητές.

#: On: plans (vote-16)
plans.vote-16.voted_price:
  source: Party campaigns move into the classroom.
  text: |-
    Οι κομματικές εκστρατείες μπαίνουν στην τάξη.

#: On: plans (vote-16)
plans.vote-16.not_voted_gain:
  source: Teenagers have longer to form their own views.
  text: |-
    Οι έφηβοι έχουν πιο πολύ χρόνο να σχηματίσουν άποψη.

#: On: plans (vote-16)
plans.vote-16.not_voted_price:
  source: A worker of 16 may pay tax but have no vote.
  text: |-
    Στα 16 ίσως δουλεύεις και φορολογείσαι, μα δεν ψηφίζεις.

#: On: plans (eu-lists)
plans.eu-lists.title:
  source: One List for Europe
  text: |-
    Μία λίστα για την Ευρώπη

#: On: plans (eu-lists)
plans.eu-lists.text:
  source: Voters get a second vote, for candidates who run in all EU countries at once.
  text: |-
    Οι πολίτες έχουν και δεύτερη ψήφο, για υποψηφίους που κατεβαίνουν ταυτόχρονα σε όλες τις χώρες της ΕΕ.

#: On: plans (eu-lists)
plans.eu-lists.voted_gain:
  source: Lisbon and Tallinn follow the same debate.
  text: |-
    Λισαβόνα και Ταλίν παρακολουθούν την ίδια συζήτηση.

#: On: plans (eu-lists)
plans.eu-lists.voted_price:
  source: Winners live far away and may not speak your language.
  text: |-
    Οι νικητές ζουν μακριά και ίσως δεν μιλούν τη γλώσσα σου.

#: On: plans (eu-lists)
plans.eu-lists.not_voted_gain:
  source: Your representative knows your region well.
  text: |-
    Ο εκπρόσωπός σου ξέρει καλά τον τόπο σου.

#: On: plans (eu-lists)
plans.eu-lists.not_voted_price:
  source: European elections are mostly about national politics.
  text: |-
    Οι ευρωεκλογές αφορούν κυρίως την εθνική πολιτική.

#: On: plans (veto)
plans.veto.title:
  source: No More Vetoes
  text: |-
    Τέρμα τα βέτο

#: On: plans (veto)
plans.veto.text:
  source: A single country can no longer block an EU decision. A large majority is enough.
  text: |-
    Μία χώρα μόνη της δεν μπορεί πια να μπλοκάρει απόφαση της ΕΕ. Αρκεί μια μεγάλη πλειοψηφία.

#: On: plans (veto)
plans.veto.voted_gain:
  source: In a crisis, Europe acts within days.
  text: |-
    Σε μια κρίση, η Ευρώπη δρα μέσα σε λίγες μέρες.

#: On: plans (veto)
plans.veto.voted_price:
  source: Your country must follow rules that it voted against.
  text: |-
    Η χώρα σου πρέπει να τηρεί κανόνες που καταψήφισε.

#: On: plans (veto)
plans.veto.not_voted_gain:
  source: Even the smallest state has to be heard.
  text: |-
    Ακόμη και το μικρότερο κράτος πρέπει να ακουστεί.

#: On: plans (veto)
plans.veto.not_voted_price:
  source: One leader can make all the others wait.
  text: |-
    Ένας ηγέτης μπορεί να καθυστερεί όλους τους άλλους.

#: On: plans (referendum)
plans.referendum.title:
  source: Ask the People
  text: |-
    Ρωτήστε τον λαό

#: On: plans (referendum)
plans.referendum.text:
  source: Five million signatures start an EU-wide referendum, and its result becomes law.
  text: |-
    Με πέντε εκατομμύρια υπογραφές γίνεται δημοψήφισμα σε όλη την ΕΕ, και το αποτέλεσμα γίνεται νόμος.

#: On: plans (referendum)
plans.referendum.voted_gain:
  source: Citizens force action on a problem that leaders ignored.
  text: |-
    Οι πολίτες επιβάλλουν δράση εκεί που οι ηγέτες αδιαφόρησαν.

#: On: plans (referendum)
plans.referendum.voted_price:
  source: Angry campaigns divide friends and families.
  text: |-
    Οργισμένες εκστρατείες διχάζουν φίλους και οικογένειες.

#: On: plans (referendum)
plans.referendum.not_voted_gain:
  source: Hard questions get time for compromise.
  text: |-
    Στα δύσκολα θέματα μένει χρόνος για συμβιβασμό.

#: On: plans (referendum)
plans.referendum.not_voted_price:
  source: Leaders can ignore millions of signatures.
  text: |-
    Οι ηγέτες μπορούν να αγνοούν εκατομμύρια υπογραφές.

#: On: plans (army)
plans.army.title:
  source: One Army
  text: |-
    Ένας στρατός

#: On: plans (army)
plans.army.text:
  source: National armies join into a single European force, under one command.
  text: |-
    Οι εθνικοί στρατοί ενώνονται σε μία ευρωπαϊκή δύναμη, με ενιαία διοίκηση.

#: On: plans (army)
plans.army.voted_gain:
  source: Shared equipment buys more defence for the money.
  text: |-
    Ο κοινός εξοπλισμός δίνει καλύτερη άμυνα με τα ίδια λεφτά.

#: On: plans (army)
plans.army.voted_price:
  source: Neutral countries may be drawn into a war.
  text: |-
    Ουδέτερες χώρες ίσως συρθούν σε πόλεμο.

#: On: plans (army)
plans.army.not_voted_gain:
  source: Each nation decides where its soldiers go.
  text: |-
    Κάθε κράτος αποφασίζει πού πάνε οι στρατιώτες του.

#: On: plans (army)
plans.army.not_voted_price:
  source: Radios and spare parts do not match in an emergency.
  text: |-
    Ασύρματοι και ανταλλακτικά δεν ταιριάζουν την κρίσιμη ώρα.

#: On: plans (president)
plans.president.title:
  source: Elect the President
  text: |-
    Εκλέγουμε πρόεδρο

#: On: plans (president)
plans.president.text:
  source: Citizens choose the head of the European Commission in a direct election.
  text: |-
    Οι πολίτες εκλέγουν άμεσα τον ή την πρόεδρο της Ευρωπαϊκής Επιτροπής.

#: On: plans (president)
plans.president.voted_gain:
  source: If you dislike the leader, you can vote for change.
  text: |-
    Αν δεν σου αρέσει η ηγεσία, ψηφίζεις για αλλαγή.

#: On: plans (president)
plans.president.voted_price:
  source: Candidates care only about the big countries.
  text: |-
    Οι υποψήφιοι νοιάζονται μόνο για τις μεγάλες χώρες.

#: On: plans (president)
plans.president.not_voted_gain:
  source: Governments pick someone they can work with.
  text: |-
    Οι κυβερνήσεις διαλέγουν πρόσωπο με το οποίο συνεννοούνται.

#: On: plans (president)
plans.president.not_voted_price:
  source: The choice is made in private talks.
  text: |-
    Η επιλογή γίνεται πίσω από κλειστές πόρτες.

#: On: rulebook, printing guide
game.components.voting-tokens.title:
  source: Voting tokens
  text: |-
    Μάρκες ψήφου

#: On: rulebook
game.components.voting-tokens.note:
  source: A green, a blue and a black one for each player.
  text: |-
    Μία πράσινη, μία μπλε και μία μαύρη για κάθε παίκτη.

#: On: rulebook
choices.green.title:
  source: Green
  text: |-
    Πράσινο

#: On: voting-box, rulebook
choices.green.text:
  source: The first player’s plan
  text: |-
    Η πρόταση του πρώτου παίκτη

#: On: rulebook
choices.blue.title:
  source: Blue
  text: |-
    Μπλε

#: On: voting-box, rulebook
choices.blue.text:
  source: The other speaker’s plan
  text: |-
    Η πρόταση του άλλου ομιλητή

#: On: rulebook
choices.black.title:
  source: Black
  text: |-
    Μαύρο

#: On: voting-box, rulebook
choices.black.text:
  source: No preference
  text: |-
    Καμία προτίμηση

#: On: rulebook, printing guide
game.components.prediction-tokens.title:
  source: Prediction tokens
  text: |-
    Μάρκες πρόβλεψης

#: On: rulebook
game.components.prediction-tokens.note:
  source: A green and a blue one for each player. The back is black, with a question mark.
  text: |-
    Μία πράσινη και μία μπλε για κάθε παίκτη. Η πίσω όψη είναι μαύρη, με το σύμβολο «?».

#: On: rulebook, printing guide
game.components.first-player.title:
  source: First player marker
  text: |-
    Δείκτης πρώτου παίκτη

#: On: rulebook
game.components.first-player.note:
  source: Its back lists the steps of a round.
  text: |-
    Στην πίσω όψη έχει τα βήματα του γύρου.

#: Not printed with today's settings
game.components.first-player.replace_with:
  source: Any object that is easy to pass on
  text: |-
    Οποιοδήποτε αντικείμενο περνά εύκολα από χέρι σε χέρι

#: On: rulebook, printing guide
game.components.voting-box.title:
  source: Voting box
  text: |-
    Κάλπη

#: On: rulebook
game.components.voting-box.note:
  source: Leave the lid unglued. It opens for the count.
  text: |-
    Μην κολλήσετε το καπάκι. Ανοίγει για την καταμέτρηση.

#: On: rulebook, printing guide
game.components.die.title:
  source: Category die
  text: |-
    Ζάρι κατηγοριών

#: On: rulebook
game.components.die.note:
  source: Any ordinary die works too.
  text: |-
    Κάνει και ένα κοινό ζάρι.

#: Not printed with today's settings
game.components.die.replace_with:
  source: An ordinary die
  text: |-
    Ένα συνηθισμένο ζάρι

#: On: plans (6 pieces)
categories.equality.title:
  source: Equality and Inclusion
  text: |-
    Ισότητα και συμπερίληψη

#: On: plans (6 pieces)
categories.climate.title:
  source: Climate and Nature
  text: |-
    Κλίμα και φύση

#: On: plans (6 pieces)
categories.digital.title:
  source: Digital Life
  text: |-
    Ψηφιακή ζωή

#: On: plans (6 pieces)
categories.work.title:
  source: Work and Money
  text: |-
    Εργασία και χρήμα

#: On: plans (6 pieces)
categories.youth.title:
  source: Youth and Health
  text: |-
    Νεολαία και υγεία

#: On: plans (6 pieces)
categories.democracy.title:
  source: Democracy and Security
  text: |-
    Δημοκρατία και ασφάλεια

#: On: score-sheet, rulebook, printing guide
game.components.score-sheet.title:
  source: Score sheet
  text: |-
    Φύλλο βαθμολογίας

#: On: rulebook
game.components.score-sheet.note:
  source: For {players} players and {players} rounds. Print it again for each game.
  text: |-
    Για {players} παίκτες και {players} γύρους. Τυπώστε καινούργιο για κάθε παρτίδα.

#: On: first-player, rulebook
steps.roll.title:
  source: Roll and draw
  text: |-
    Ζάρι και κάρτες

#: On: rulebook
steps.roll.text:
  source: The first player draws two plans of the category rolled. Their left neighbour picks one.
  text: |-
    Ο πρώτος παίκτης τραβά δύο προτάσεις από την κατηγορία του ζαριού. Ο παίκτης στα αριστερά του διαλέγει τη μία.

#: On: first-player, rulebook
steps.announce.title:
  source: Read the topics
  text: |-
    Ανάγνωση θεμάτων

#: On: rulebook
steps.announce.text:
  source: "[green] Green reads first, then [blue] blue. The outcomes stay secret."
  text: |-
    Διαβάζει πρώτα ο [green] πράσινος και μετά ο [blue] μπλε. Οι εκβάσεις μένουν κρυφές.

#: On: first-player, rulebook
steps.predict.title:
  source: Predict
  text: |-
    Πρόβλεψη

#: On: rulebook
steps.predict.text:
  source: Which plan will win? Each voter lays a prediction token face down.
  text: |-
    Ποια πρόταση θα νικήσει; Κάθε ψηφοφόρος αφήνει κλειστή μία μάρκα πρόβλεψης.

#: On: first-player, rulebook
steps.speak.title:
  source: Speak
  text: |-
    Ομιλίες

#: On: rulebook
steps.speak.text:
  source: "[green] Green argues, then [blue] blue, for up to {speech_seconds} seconds each."
  text: |-
    Μιλά ο [green] πράσινος και μετά ο [blue] μπλε, έως {speech_seconds} δευτερόλεπτα ο καθένας.

#: On: first-player, rulebook
steps.vote.title:
  source: Vote
  text: |-
    Ψηφοφορία

#: On: rulebook
steps.vote.text:
  source: Each voter drops one voting token into the box. Speakers do not vote.
  text: |-
    Κάθε ψηφοφόρος ρίχνει μία μάρκα ψήφου στην κάλπη. Οι ομιλητές δεν ψηφίζουν.

#: On: first-player, rulebook
steps.count.title:
  source: Count and score
  text: |-
    Μέτρημα και πόντοι

#: On: rulebook
steps.count.text:
  source: The winner reads [voted] **Voted for**, the loser [not-voted] **Not voted for**. Pass the marker left.
  text: |-
    Ο νικητής διαβάζει το [voted] **Ψηφίστηκε**, ο ηττημένος το [not-voted] **Δεν ψηφίστηκε**. Ο δείκτης πάει αριστερά.

#: On: plans (36 pieces), rulebook
labels.voted:
  source: Voted for
  text: |-
    Ψηφίστηκε

#: On: plans (36 pieces), rulebook
labels.not_voted:
  source: Not voted for
  text: |-
    Δεν ψηφίστηκε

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
    Ψήφος

#: On: prediction-tokens (green, blue)
labels.predict:
  source: Predict
  text: |-
    Πρόβλεψη

#: On: first-player
labels.first_player:
  source: First player
  text: |-
    Πρώτος παίκτης

#: On: first-player
labels.speaks_green:
  source: Speaks for green
  text: |-
    Πράσινος ομιλητής

#: On: voting-box
labels.box_rule:
  source: One token each, in secret
  text: |-
    Μία μάρκα ο καθένας, μυστικά

#: On: voting-box
labels.box_open:
  source: Open to count
  text: |-
    Ανοίξτε για καταμέτρηση

#: On: score-sheet
labels.name:
  source: Name
  text: |-
    Όνομα

#: On: score-sheet
labels.round:
  source: Round
  text: |-
    Γύρος

#: On: score-sheet
labels.total:
  source: Total
  text: |-
    Σύνολο

#: Not printed with today's settings
labels.notes:
  source: Notes
  text: |-
    Σημειώσεις

#: On: score-sheet
labels.sheet_note:
  source: List the players in seat order, going left from the first player. The symbols show who speaks in each round.
  text: |-
    Γράψτε τους παίκτες όπως κάθονται, από τον πρώτο παίκτη και προς τα αριστερά. Τα σύμβολα δείχνουν ποιοι μιλούν σε κάθε γύρο.

#: On: score-sheet, rulebook
labels.voters:
  source: Voters
  text: |-
    Ψηφοφόροι

#: On: score-sheet, rulebook
labels.speakers:
  source: Speakers
  text: |-
    Ομιλητές

#: On: score-sheet, rulebook
labels.score_vote:
  source: You voted for the winner
  text: |-
    Ψήφισες τον νικητή

#: On: score-sheet, rulebook
labels.score_prediction:
  source: You predicted the winner
  text: |-
    Προέβλεψες τον νικητή

#: On: score-sheet, rulebook
labels.score_surprise:
  source: You predicted wrongly, but black tokens broke a tie
  text: |-
    Προέβλεψες λάθος, αλλά οι μαύρες μάρκες έλυσαν ισοψηφία

#: On: score-sheet, rulebook
labels.own_tokens:
  source: Tokens of your colour
  text: |-
    Μάρκες στο χρώμα σου

#: On: score-sheet, rulebook
labels.points:
  source: Points
  text: |-
    Πόντοι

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
    Ισοψηφία;

#: On: rulebook
labels.tie_text:
  source: Every {black_per_vote} [black] black tokens add one vote to [green] green. If it is still a tie, mix a green and a blue token and draw one.
  text: |-
    Κάθε {black_per_vote} [black] μαύρες μάρκες δίνουν μία ψήφο στο [green] πράσινο. Αν έχετε πάλι ισοψηφία, ανακατέψτε μία πράσινη και μία μπλε μάρκα και τραβήξτε τη μία.

#: On: rulebook
labels.end:
  source: The end
  text: |-
    Το τέλος

#: On: rulebook
labels.end_text:
  source: Stop when everyone has been first player once. The highest total wins, and tied players share the win.
  text: |-
    Σταματήστε όταν ο καθένας έχει γίνει μία φορά πρώτος παίκτης. Νικά όποιος έχει τους περισσότερους πόντους. Όσοι ισοβαθμούν μοιράζονται τη νίκη.

#: On: rulebook
labels.category:
  source: Category
  text: |-
    Κατηγορία

#: On: rulebook
labels.category_note:
  source: Its die number, name and symbol.
  text: |-
    Αριθμός ζαριού, όνομα και σύμβολο.

#: On: rulebook
labels.topic:
  source: Topic
  text: |-
    Θέμα

#: On: rulebook
labels.topic_note:
  source: The title and the plan. Read both aloud.
  text: |-
    Ο τίτλος και η πρόταση. Διαβάστε τα δυνατά.

#: On: rulebook
labels.voted_note:
  source: Read this if the plan wins.
  text: |-
    Διαβάστε το αν η πρόταση νικήσει.

#: On: rulebook
labels.not_voted_note:
  source: Read this if it loses.
  text: |-
    Διαβάστε το αν χάσει.

#: On: rulebook
labels.green_speaker:
  source: First player and green speaker
  text: |-
    Πρώτος παίκτης και πράσινος ομιλητής

#: On: rulebook
labels.blue_speaker:
  source: Blue speaker
  text: |-
    Μπλε ομιλητής

#: On: rulebook
labels.voted_green:
  source: Voted green
  text: |-
    Ψήφισε πράσινο

#: On: rulebook
labels.voted_green_note:
  source: That token is in the box.
  text: |-
    Αυτή η μάρκα είναι στην κάλπη.

#: On: rulebook
labels.predicted_blue:
  source: Predicted blue
  text: |-
    Προέβλεψε μπλε

#: On: rulebook
labels.predicted_blue_note:
  source: This token was face down.
  text: |-
    Αυτή η μάρκα ήταν κλειστή.

#: On: rulebook
rulebook.idea.title:
  source: The idea
  text: |-
    Η ιδέα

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
    Κι αν ψήφιζες στα 16; Κι αν η εβδομάδα είχε τέσσερις εργάσιμες; Σε αυτό το παιχνίδι το τραπέζι σας γίνεται ένα μικρό ευρωπαϊκό κοινοβούλιο, και ο καθένας σας εκπροσωπεί μια χώρα που επινοεί.

    Σε κάθε γύρο, δύο **ομιλητές** υπερασπίζονται ο καθένας μία πρόταση. Όλοι οι άλλοι είναι **ψηφοφόροι**: προβλέπουν (μαντεύουν) ποια πρόταση θα νικήσει, ακούν τις δύο ομιλίες και ψηφίζουν μυστικά. Έπειτα ακούτε όλοι τι έφερε η επιλογή σας. Κερδίστε ψήφους, προβλέψτε σωστά και μαζέψτε τους περισσότερους πόντους.

    Το παιχνίδι θέλει **τουλάχιστον {min_players} παίκτες** και έχει τόσους γύρους όσοι και οι παίκτες. Αυτό το σετ έχει μάρκες για **{players}**. Υπολογίστε περίπου {round_minutes} λεπτά τον γύρο, και χρόνο για συζήτηση στο τέλος. Οι παίκτες:

    - βλέπουν πώς οι αποφάσεις της Ευρωπαϊκής Ένωσης (ΕΕ) μπορούν να αγγίξουν την καθημερινή ζωή·
    - υποστηρίζουν με λίγα λόγια μια ιδέα, ακόμη κι αν δεν είναι δική τους·
    - ανακαλύπτουν ότι και η δράση και η αδράνεια έχουν τίμημα·
    - παρατηρούν τι συμβαίνει όταν οι ψηφοφόροι δεν παίρνουν θέση.

    ![Οι δύο προτάσεις του γύρου είναι από την ίδια κατηγορία. Μόνο η μία μπορεί να νικήσει.](two-plans)

    > [stopwatch] **Βιάζεστε;** Στήστε το παιχνίδι όπως στη σελίδα {page.setup}, διαβάστε δυνατά από τη σελίδα {page.round} και παίξτε με τη σελίδα {page.reference} ανοιχτή. Αν συντονίζετε ομάδα, δείτε και τη σελίδα {page.facilitator}.

#: On: rulebook
rulebook.box.title:
  source: What is in the box
  text: |-
    Τι έχει το κουτί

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

    Θα χρειαστείτε επίσης μολύβι και χρονόμετρο. Ο οδηγός εκτύπωσης εξηγεί το δίπλωμα και το κόλλημα.

    Κάθε πρόταση έχει ένα θέμα και δύο **εκβάσεις**, την καθεμία με ένα όφελος [gain] και ένα τίμημα [price]. Είναι φανταστικές ιστορίες, όχι προγνώσεις, και καμία κάρτα δεν λέει τι ορίζει σήμερα ο νόμος.

    ![](anatomy)

#: On: rulebook
rulebook.setup.title:
  source: Setting up
  text: |-
    Προετοιμασία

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
    1. Καθίστε σε κύκλο. Κάθε παίκτης επινοεί μια χώρα και λέει το όνομά της. Αυτό είναι μόνο για πλάκα.
    2. Χωρίστε τις **προτάσεις** με βάση την πίσω όψη. Ανακατέψτε κάθε κατηγορία και βάλτε τις {category_count} στοίβες κλειστές στη μέση, με τη σειρά των αριθμών του ζαριού. Βάλτε δίπλα την **κάλπη** και το **ζάρι**.
    3. Κάθε παίκτης παίρνει τρεις μάρκες που γράφουν **Ψήφος** (πράσινη, μπλε και μαύρη) και δύο που γράφουν **Πρόβλεψη** (πράσινη και μπλε). Κρατήστε τες κρυμμένες στο χέρι σας.
    4. Συμφωνήστε ποιος ξεκινά και δώστε του τον **δείκτη πρώτου παίκτη**.
    5. Ορίστε γραμματέα, που θα κρατά τους πόντους και τον χρόνο των ομιλιών. Στο **φύλλο βαθμολογίας** γράφει στη γραμμή 1 τον πρώτο παίκτη, μετά τον επόμενο προς τα αριστερά και ούτω καθεξής.

    ![Οι πίσω όψεις των προτάσεων: μία κατηγορία για κάθε αριθμό του ζαριού.](six-piles)

    ![Τραπέζι για οκτώ, πριν κρύψουν οι παίκτες τις μάρκες τους. Ο δείκτης ακολουθεί το βέλος.](table-setup)

    > [three-friends] **Λιγότεροι παίκτες από τις γραμμές;** Μαζέψτε τις μάρκες που περισσεύουν και διαγράψτε τις περιττές γραμμές και τους περιττούς γύρους. Στον τελευταίο γύρο, μπλε ομιλητής είναι ο παίκτης της γραμμής 1.

#: On: rulebook
rulebook.round.title:
  source: Playing a round
  text: |-
    Πώς παίζεται ο γύρος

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
    Ο πρώτος παίκτης είναι ο **[green] πράσινος ομιλητής** και ο παίκτης στα αριστερά του ο **[blue] μπλε ομιλητής**. Οι δυο τους ούτε προβλέπουν ούτε ψηφίζουν σε αυτόν τον γύρο. Το χρώμα της ίδιας της κάρτας δείχνει μόνο την κατηγορία της.

    ## 1. Ζάρι και κάρτες

    Ο πρώτος παίκτης ρίχνει το ζάρι και παίρνει τις δύο πάνω προτάσεις της αντίστοιχης στοίβας. Ο μπλε ομιλητής τις κοιτάζει και **διαλέγει τη μία**. Ο πρώτος παίκτης παίρνει την άλλη.

    Αν η στοίβα έχει λιγότερες από δύο προτάσεις, ο πρώτος παίκτης διαλέγει άλλη κατηγορία. Αν καμία στοίβα δεν έχει δύο, ανακατέψτε όλες τις παιγμένες προτάσεις ξανά στις στοίβες τους. Όλες μαζί φτάνουν για {fresh_rounds, plural, one {# γύρο} other {# γύρους}}.

    ## 2. Ανάγνωση θεμάτων

    Ο πράσινος ομιλητής διαβάζει δυνατά τον τίτλο και την πρόταση στο πάνω μέρος της κάρτας του. Ακολουθεί ο μπλε. Κανείς δεν επιχειρηματολογεί ακόμη, και οι εκβάσεις μένουν κρυφές.

    ## 3. Πρόβλεψη

    Ποια πρόταση θα πάρει περισσότερες ψήφους; Κάθε ψηφοφόρος διαλέγει κρυφά την πράσινη ή την μπλε **μάρκα πρόβλεψης** και την αφήνει στο τραπέζι με το «?» προς τα πάνω. Δεν μπορεί να την αλλάξει μετά.

    ## 4. Ομιλίες

    Ο πράσινος ομιλητής έχει έως **{speech_seconds} δευτερόλεπτα** για να πει γιατί η Ευρώπη χρειάζεται την πρότασή του. Ακολουθεί ο μπλε. Κανείς δεν διακόπτει. Οι ομιλητές μπορούν να πάρουν ιδέες από τις εκβάσεις τους.

    ## 5. Ψηφοφορία

    Κάθε ψηφοφόρος ρίχνει **μία μάρκα ψήφου** στην κάλπη, χωρίς να τη δείξει. Μπορείτε να ψηφίσετε αντίθετα από την πρόβλεψή σας. Κρύψτε τις άλλες μάρκες σας ως τη βαθμολόγηση, οπότε όλοι θα δουν τι ψηφίσατε.

    ![](votes)

    ## 6. Μέτρημα και πόντοι

    Ανοίξτε την κάλπη και χωρίστε τις μάρκες. Νικά ο ομιλητής με τις **περισσότερες μάρκες στο χρώμα του**. Οι μαύρες μετρούν μόνο αν οι πράσινες είναι όσες και οι μπλε, δηλαδή σε **ισοψηφία**:

    - Σε ισοψηφία, κάθε **{black_per_vote} μαύρες μάρκες** δίνουν μία ψήφο στην πράσινη πρόταση.
    - Αν έχετε πάλι ισοψηφία, βάλτε μία πράσινη και μία μπλε μάρκα στην άδεια κάλπη. Κουνήστε την και τραβήξτε μία χωρίς να κοιτάτε. Το χρώμα της νικά.

    Ο νικητής διαβάζει δυνατά την έκβαση [voted] **Ψηφίστηκε** της κάρτας του, με το όφελος και το τίμημά της. Ο ηττημένος διαβάζει την έκβαση [not-voted] **Δεν ψηφίστηκε** της δικής του. Μετά όλοι μετρούν πόντους.

#: On: rulebook
rulebook.scoring.title:
  source: Scoring
  text: |-
    Βαθμολόγηση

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
    Οι ψηφοφόροι ανοίγουν τις προβλέψεις τους και δείχνουν τις δύο μάρκες ψήφου που τους έμειναν. Αυτή που λείπει είναι η ψήφος τους. Ο γραμματέας γράφει τους πόντους κάθε παίκτη κάτω από τον αριθμό του γύρου.

    ![Τι δείχνει ένας ψηφοφόρος.](reveal)

    ![](scoring)

    Οι **ψηφοφόροι** αθροίζουν όσες γραμμές ισχύουν για αυτούς. Η λάθος πρόβλεψη δίνει πόντους μόνο όταν οι μαύρες μάρκες πρόσθεσαν ψήφο στην πρόταση που νίκησε. Δεν δίνει τίποτα σε καθαρή νίκη ή όταν τον νικητή τον έβγαλε η τύχη.

    Οι **ομιλητές** παίρνουν πόντους είτε νίκησαν είτε έχασαν. Μετρούν μόνο τις πραγματικές μάρκες στο χρώμα τους, όχι τις ψήφους που προστέθηκαν σε ισοψηφία.

    ## Ο επόμενος γύρος και το τέλος

    Όλοι παίρνουν πίσω τις μάρκες τους. Βάλτε στην άκρη τις δύο παιγμένες προτάσεις και δώστε τον δείκτη **προς τα αριστερά**: ο μπλε ομιλητής είναι ο νέος πρώτος παίκτης.

    Το παιχνίδι τελειώνει όταν ο καθένας έχει γίνει μία φορά πρώτος παίκτης. Αθροίστε κάθε γραμμή. **Νικά όποιος έχει τους περισσότερους πόντους**, και όσοι ισοβαθμούν μοιράζονται τη νίκη.

#: On: rulebook
rulebook.examples.title:
  source: Two examples
  text: |-
    Δύο παραδείγματα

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
    ## Καθαρή νίκη

    Παίζουν {clear_players} άτομα. Η Άννα μιλά για το πράσινο και ο Μπρούνο για το μπλε. Η κάλπη έχει {clear_green, plural, one {# πράσινη μάρκα} other {# πράσινες μάρκες}}, {clear_blue} μπλε και {clear_black, plural, one {# μαύρη} other {# μαύρες}}.

    ![](clear-tally)

    Νικά το πράσινο, και το μαύρο δεν παίζει ρόλο. Η Άννα παίρνει **{clear_green_points, plural, one {# πόντο} other {# πόντους}}** και ο Μπρούνο **{clear_blue_points}**. Οι ψηφοφόροι παίρνουν:

    | | Πρόβλεψη: [green] πράσινο | Πρόβλεψη: [blue] μπλε |
    |---|:-:|:-:|
    | Ψήφος: [green] πράσινο | {vote_points} + {prediction_points} = **{vote_and_prediction}** | **{vote_points}** |
    | Ψήφος: [blue] μπλε ή [black] μαύρο | **{prediction_points}** | **0** |

    ## Ισοψηφία

    Σε έναν άλλο γύρο, με {tied_players} παίκτες, ο Μπρούνο μιλά για το πράσινο και η Κιάρα για το μπλε. Παίρνουν από {tied_votes} μάρκες, ενώ υπάρχουν και {black_per_vote} μαύρες.

    ![](tied-tally)

    Οι μαύρες μάρκες δίνουν μία ψήφο στο πράσινο, που νικά με {tied_result} προς {tied_votes}. Κάθε ομιλητής παίρνει **{tied_points, plural, one {# πόντο} other {# πόντους}}**, για τις {tied_votes} πραγματικές μάρκες του. Το μαύρο έλυσε την ισοψηφία, άρα πόντους δίνουν και οι λάθος προβλέψεις:

    | | Πρόβλεψη: [green] πράσινο | Πρόβλεψη: [blue] μπλε |
    |---|:-:|:-:|
    | Ψήφος: [green] πράσινο | {vote_points} + {prediction_points} = **{vote_and_prediction}** | {vote_points} + {surprise_points} = **{vote_and_surprise}** |
    | Ψήφος: [blue] μπλε ή [black] μαύρο | **{prediction_points}** | **{surprise_points}** |

#: On: rulebook
rulebook.reference.title:
  source: Quick reference
  text: |-
    Με μια ματιά

#: On: rulebook
rulebook.facilitator.title:
  source: For the facilitator
  text: |-
    Για τον συντονιστή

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
    ## Πριν από το παιχνίδι

    - Διπλώστε και κολλήστε από νωρίς την κάλπη, το ζάρι και τον δείκτη, για να στεγνώσουν.
    - Μια παρτίδα με {players} παίκτες κρατά περίπου {game_minutes} λεπτά. Αν ο χρόνος είναι λίγος, χωρίστε μια μεγάλη ομάδα σε τραπέζια με τουλάχιστον {min_players} άτομα, το καθένα με δικό του σετ. Ένα σετ μπορεί να φτιαχτεί για έως {max_players} παίκτες.
    - Αν οι μάρκες δεν φτάνουν για όλους, δύο άτομα παίζουν σαν ένα, με κοινή ψήφο, ομιλία και βαθμολογία.
    - Διαβάστε τις προτάσεις. Κάποιες αφορούν τους ομόφυλους γονείς (1.5), το άσυλο (1.6), την παιδική κακοποίηση (3.3), τη σεξουαλική αγωγή (5.5) και τον πόλεμο (6.5). Αν αφαιρέσετε κάποιες, η στοίβα που μένει με μία πρόταση θεωρείται άδεια.
    - Κάποιες προτάσεις μοιάζουν με πραγματικούς νόμους ή σχέδια νόμων της ΕΕ. Άλλες ξεπερνούν κατά πολύ τις αρμοδιότητές της. Οι νόμοι αλλάζουν, γι’ αυτό ψάξτε όσους ενδιαφέρουν την ομάδα σας.

    ## Στη διάρκεια του παιχνιδιού

    - Πείτε ότι η ομιλία είναι ρόλος. Ο ομιλητής δεν χρειάζεται να πιστεύει στην πρόταση, και οι ψηφοφόροι κρίνουν προτάσεις, όχι ανθρώπους.
    - Εξηγήστε τις άγνωστες λέξεις πριν από την πρόβλεψη. Οι ομιλίες γίνονται σε όποια γλώσσα καταλαβαίνει όλο το τραπέζι.
    - Σε όποιον έχει τρακ δώστε λίγο χρόνο να σκεφτεί, και τρεις ερωτήσεις: Τι δεν πάει καλά σήμερα; Ποιον θα βοηθούσε η πρόταση; Γιατί επείγει περισσότερο από την άλλη;
    - Κρατήστε εσείς τον χρόνο και τη βαθμολογία, και μη λέτε τη γνώμη σας.
    - Οι ψήφοι φανερώνονται στη βαθμολόγηση. Αν η ομάδα σας δεν νιώθει ασφαλής με αυτό, οι ψηφοφόροι μπορούν να μετρούν κρυφά τους πόντους τους και να σας πουν μόνο το σύνολο στο τέλος.
    - Μετά τις εκβάσεις, ζητήστε ένα ακόμη όφελος ή τίμημα που λείπει από την κάρτα.

    ## Ερωτήσεις για μετά

    1. Σας άλλαξε τη γνώμη κάποια ομιλία; Σας έπεισε ένα στοιχείο, μια ιστορία ή το πρόσωπο που μιλούσε;
    2. Πώς νιώσατε όταν υπερασπιστήκατε μια πρόταση που δεν σας αρέσει;
    3. Ψηφίσατε την καλύτερη πρόταση ή το φαβορί; Επηρεάζουν έτσι και οι δημοσκοπήσεις τους πραγματικούς ψηφοφόρους;
    4. Σε ισοψηφία, οι μαύρες μάρκες βοηθούν τον πρώτο παίκτη. Ποιος κερδίζει από την αποχή στις πραγματικές εκλογές;
    5. Ποιο τίμημα θα αρνιόσασταν να πληρώσετε; Ποιος θα αναγκαζόταν να το πληρώσει;
    6. Για ποιες προτάσεις πρέπει να αποφασίζει η ΕΕ και για ποιες μια χώρα ή ένας δήμος;
    7. Εδώ μία ψηφοφορία τα κρίνει όλα. Ποιος άλλος πρέπει να ακουστεί πριν γίνει νόμος μια πρόταση;
    8. Διαλέξτε μια πρόταση που σας νοιάζει. Τι θα μπορούσατε να κάνετε γι’ αυτήν μέσα στον μήνα;

#: On: rulebook
rulebook.credits.title:
  source: Credits and changes
  text: |-
    Συντελεστές και αλλαγές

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
    Το *What If?* (2024) προέρχεται από το έργο Erasmus+ iEUElect (2023-1-PL01-KA210-YOU-000165973, euelect.com), που συντόνισε η Senfineco Association μαζί με το Dracon Rules Design Studio και τη Share Education. Το σχεδίασαν τρεις ομάδες:

    - **Πολωνία:** Kamila Birus, Michał Olewicz και Karolina Pyzik.
    - **Ελλάδα:** Konstantinos Lekkas, Stefania Mavrogianni, Cristina Morar, Christos Papageorgopoulos και Panagiotis Zoulianitis.
    - **Ρουμανία:** Lucia Matei, Mădălina Popa, Alina Raţiu και Sorin Stoiadin.

    Αυτή είναι μια **ανεξάρτητη έκδοση**, με δικά της κείμενα, κάρτες και εικόνες. Οι δημιουργοί, οι οργανώσεις τους και η Ευρωπαϊκή Ένωση δεν την έχουν εγκρίνει. Όπως και το πρωτότυπο, διατίθεται με άδεια **CC BY-SA 4.0** (creativecommons.org/licenses/by-sa/4.0).

    Τις προτάσεις και αυτούς τους κανόνες έγραψε γλωσσικό μοντέλο. Από μοντέλο έγινε και η κατάταξη σε κατηγορίες. Οι εκβάσεις και οι παίκτες των παραδειγμάτων είναι επινοήσεις. Η έκδοση δεν έχει δοκιμαστεί σε παιχνίδι από ανθρώπους.

    ## Σε τι διαφέρει από το πρωτότυπο

    - Και οι {plan_count} προτάσεις είναι δικές μας, όπως και όλες οι κατηγορίες εκτός από την «Ισότητα και συμπερίληψη». Κάθε έκβαση έχει όφελος και τίμημα, ενώ το πρωτότυπο ονομάζει τη μία θετική και την άλλη αρνητική.
    - Οι προτάσεις τραβιούνται από την κορυφή κλειστής στοίβας, και οι παιγμένες επιστρέφουν όταν τελειώσουν οι στοίβες.
    - Το παράδειγμα του πρωτοτύπου δεν συμφωνεί με τους κανόνες του. Ακολουθούμε τους κανόνες και δίνουμε δύο νέα παραδείγματα: η λάθος πρόβλεψη δίνει πόντους μόνο όταν οι μαύρες μάρκες πρόσθεσαν ψήφο στον νικητή.
    - Οι ομιλητές παίρνουν πόντους μόνο από τις μάρκες στο χρώμα τους.
    - Στη βαθμολόγηση οι ψηφοφόροι δείχνουν τις μάρκες που τους έμειναν. Το πρωτότυπο δεν λέει πώς ελέγχεται μια μυστική ψήφος.
    - Χωρίζουμε τις τρεις φάσεις του σε έξι βήματα και προσθέτουμε τα σύμβολα στις μάρκες, το φύλλο βαθμολογίας, το χάρτινο ζάρι, τα ονόματα των χωρών, τη διάρκεια και τις σημειώσεις για τον συντονιστή.
