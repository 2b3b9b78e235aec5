# Words that layouts print. A {name} is a param, a value, or filled in by the layout.

# Cards
sum_n: Sum {n}
cause: Cause
secret: Keep it secret
at_least: At least
at_most: At most
# Translators: a lot is a group of cards that is sold at an auction.
lot: Lot
deal_n: "{n, plural, =0 {Deal no cards} one {Deal # card} other {Deal # cards}}"
bids_move: Cards bid here join lot {n}.
bids_last: Cards bid here go to the players who won nothing.

# Auction cards
# Translators: the lot's number stands below these words, and ends the sentence.
bid_for: My bid for lot
fold: Do not cut the dashed lines. Fold both wings back, and hide your bid inside.
who_wins: Who wins the lot?
most_cards: Most cards
highest_sum: Highest sum
highest_number: Highest single number
share: "Still tied: share"

# Pictures in the rulebook
corner: Two values
corner_note: Each has a number of points. Both count for your cause.
sum_note: Both numbers added. It decides between bids with the same number of cards.
picture: Picture and name
picture_note: Something that could help a cause. It does not change the rules.
fold_1: Fold
fold_1_note: Cut out the card. Fold both wings back, with the print outside.
fold_2: Fill
fold_2_note: Under the table, put your bid inside. It may also stay empty.
fold_3: Close and lay down
fold_3_note: Lay it number up, on its wings. Full or empty, it looks the same.
draw_pile: Draw pile
your_hand: Your hand
your_cause: Your cause
your_screens: Your auction cards
noor: Noor
leo: Leo
bid_facts: "{n, plural, one {# card} other {# cards}} · sum {sum} · highest number **{best}**"
last_bids: To those who won nothing
