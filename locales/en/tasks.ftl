task-what-stones-are = Two players take turns to play a card towards a target. A stone is a total that you can land on to be sure of winning.
task-race =
    { $start ->
        [0] Cards { $cards }. Race to { $target }.
       *[other] Cards { $cards }. Race from { $start } to { $target }.
    }
task-on-offer = This try can earn { $share }%.
task-show-me = Show me the answer
task-give-up = Give up? Press again
task-here-is-one = Here is one that works
task-have-a-look = See if you can say why it always wins.
task-prove-how = Every reply is tried against your plan. If one beats it, you see that game, and can try again.
task-hint-stones = The last stones are { $stones }. Keep working back, as far as the start.

## First or second?

task-first-goal = To be sure of winning, would you go first or second? If first, with which card?
task-first-how = You have one answer for each race. It is then played out, with perfect play on both sides.
task-go-first = Go first with
task-or = or
task-go-second = Go second
task-next-race = Next race
task-progress = Race { $number } of { $races }, with { $right } right so far
task-verdict =
    { $right ->
        [yes] Right!
       *[no] Not this time.
    }
task-first-wins = Going first with { $card } wins: it lands on the stone at { $stone }.
task-second-wins = Going second wins: no first card can reach a stone.
task-score = { $right } out of { $races }

## Find the rule

task-rule-goal = The cards go from 1 to n. How far apart are the stones? Write the gap using n.
task-rule-how = Type or tap your rule, in signs or in words. It is tried on every race with cards 1 to n.
task-highest = Highest card
task-stones = Stones
task-gap = Gap
task-n-is = n = { $highest }
task-you-proved = You proved it
task-gap-is = Gap =
task-gap-entry = The gap, using n
task-gap-example = Use n
task-open-bracket = Open bracket
task-close-bracket = Close bracket
task-test-rule = Test it
task-hint-compare = In each row, how far is it from one stone to the next? Compare that with n.
task-hint-gaps = The table now shows each gap. What do you do to n to get it?
task-hint-pairs = If Red plays 1, you answer with n. If Red plays n, you answer with 1. What does each pair add up to?
task-rule-holds = Your rule holds!
task-rule-why = A gap of { $words } gives the stones in every race with cards 1 to n. Whatever Red plays, you have the card that makes the pair add up to it.
task-rule-fails = This rule can be beaten.
task-rule-gives = When n is { $highest }, { $words } makes a gap of { $gap }.
task-no-gap = When n is { $highest }, { $words } is not a whole number above 0, so it gives no stones.
task-general-rule = stone = end { $sign } i × ({ $words })
task-gap-blank = Write the gap first, using n.
task-gap-too-long = A rule can have up to { $most } characters.
task-gap-not-n = Use n for the highest card, with numbers and signs. There is a letter or word here that is not one of those.
task-gap-whole-rule = Give only the gap from one stone to the next, using n. The rest is built from it.
task-gap-add-to-what = Add it to what? Use n for the highest card.
task-gap-brackets = A bracket has no partner.
task-gap-incomplete = A sign is missing a number, or two numbers are missing a sign.
task-gap-character = “{ $character }” cannot be part of a rule.

## The map

map = Race challenges
map-find-stones = Find the way to win
map-any-race = From one race to every race
map-new-rules = New rules, missing cards
map-memory = When earlier cards matter
map-win = Win
map-beat-perfect = Beat perfect, no hints
map-all-right = All five right, no hints
map-rules =
    { $start ->
        [0] { $cards }, to { $target }
       *[other] { $cards }, { $start } to { $target }
    }
map-last-loses = Last loses
map-no-repeats = No repeats
map-deck = A deck, to { $target }
map-five-races = Five races
map-stop = { $name }, { $rules }. { $stars }
map-earned = Stars earned: { $stars }.
map-none-earned = No stars yet.
map-next = You are here.
