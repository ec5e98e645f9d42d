race-thinking = Thinking…
race-computer =
    { $strength ->
        [easy] Computer, easy
        [medium] Computer, medium
       *[perfect] Computer, perfect
    }
race-time-to-play = Time to play!
race-your-turn = Your turn
race-total-across = Total { $total }
race-card-in-deck = { $colour } { $card } { $word }, { $left } left
race-card = { $colour } { $card } { $word }
race-show-last-stone = Show the last stone
race-show-stones = Show all the stones
race-last-hint = Last hint
race-show-card = Show me the card
race-play = Play
race-play-card = Play { $card }.
race-first-would-win = Going first would win.
race-second-would-win = Going second would win.
race-watch-for-slip = Play on, and watch for a slip.
race-lost = No card is sure to win from here: { $other } can force a win.
race-think-of-cards = Think about the end first. Which cards will you still be allowed to play near { $target }?
race-think-of-safety = Think about the end first. Which total would leave { $other } with no safe card?
race-think-backwards = Think backwards from { $target }. Where would you like to land just before it, so that { $other } cannot stop you?
race-winning-cards = You can force a win now by playing { $cards }.
race-total-does-not-decide = The total alone does not decide this game.
race-last-stone-passed = The last stepping stone is { $stone }. The race has reached or passed it now.
race-last-stone = The last stepping stone is { $stone }. If you land on it you can win, whatever { $other } plays.
race-no-stone = There is no stepping stone before { $target }.
race-stones-repeat = Land on any stone and you can force a win. Here they repeat every { $every }.
race-land-on-stones = Land on any of these stones and you can force a win.
race-work-back = Work back from { $end } in { $sum }s. From a stone, make { $other }'s card and yours add up to { $sum }.
race-formula-key = n is the highest card, { $highest }, and i counts the jumps back.
race-formula-end = The end is { $end }, the last safe total.
race-formula = end { $sign } i × (n + 1)
race-no-partner = The usual stones need each pair of cards to make { $sum }. But when { $other } plays { $card }, you have no { $partner }.
race-own-partner = The usual stones need each pair of cards to make { $sum }. But when { $other } plays { $card }, you may not play { $card } again.
race-cards-run-out = The usual stones can fail here: the card you need to reach the next one may have run out.
race-other-ways = Totals { $sum } apart, counted back from { $end }, still win. With these rules there may be other ways too.
race-plays = { $name } plays { $card }.
race-you-go = You go
race-first = First
race-second = Second
race-tap-stones = Tap your stepping stones: the totals you would land on to be sure of winning.
race-plan-rules = You have cards { $cards }, and land only on your stones. The test tries every card that { $other } could play.
race-test-plan = Test my plan
race-change-plan = Change my plan
race-back-to-game = Back to the game
race-totals = Totals to land on
race-proved = Proved!
race-plan-wins = Your plan always wins. Whatever { $other } plays, you have an answer.
race-strays =
    { $count ->
        [one] But { $totals } is not a stone: your plan never needs it, and landing there could lose.
       *[other] But { $totals } are not stones: your plan never needs them, and landing there could lose.
    }
race-other-wins = From { $from }, { $other } plays { $card } and wins.
race-leads-to-loss = It leads to { $total }, and { $other } wins.
race-no-stone-in-reach = { $other } plays { $card } to make { $total }. No card of yours reaches one of your stones.
race-no-first-card = No first card reaches one of your stones.
race-think-who-starts = Your stones are good, though. Think again about who starts.
race-refuted = This plan can be beaten.
race-proof-loses = loses
race-other-starts = { $other } starts.
race-you-start = You start with { $cards }.
race-proof-key = Each line is a total, { $other }'s card, then your answer.
race-why-it-works = Why it works
race-moment = Total { $total }: { $name } can force a win
race-timeline = Who could force a win
race-move-before = Move before
race-move-after = Move after
race-play-on = Play on from here
race-turning-point = Turning point
race-review-key = { $blue } could win from each circle, and { $red } from each square.
race-favourite =
    { $over ->
        [yes] At { $total }, { $name } has won.
       *[no] At { $total }, { $name } can force a win.
    }
race-better-card =
    { $card ->
        [8] At { $from }, an { $card } would have landed on { $to }, and { $other } could not have stopped { $name }.
        [11] At { $from }, an { $card } would have landed on { $to }, and { $other } could not have stopped { $name }.
       *[other] At { $from }, a { $card } would have landed on { $to }, and { $other } could not have stopped { $name }.
    }
race-gave-away =
    { $last ->
        [yes] Playing { $card } gave the last chance away.
       *[no] Playing { $card } gave the chance away.
    }
race-never-slipped = { $name } never slipped, so no card could have saved { $other }.
race-starter-decided = The choice of who starts decided it.
race-choose-challenge = Choose a challenge.
race-face-to-face = Sit face to face
race-perfect = Perfect
race-challenges = Challenges
race-set-your-own = Set your own
race-all = All
race-odd = Odd
race-even = Even
race-choose = Choose
race-start = Start
race-highest-card = Highest card
race-who-goes-first = Who goes first
race-person = A person
race-reaching = Reaching the target
race-reaching-wins = Wins
race-reaching-loses = Loses
race-repeat = Same card twice running
race-allowed = Allowed
race-not-allowed = Not allowed
race-direction = Direction
race-count-up = Count up
race-count-down = Count down
race-copies = Copies of each card
race-no-limit = No limit
race-cards-in-play = Cards in play
race-cards-example = 1-5 or 1,3,4
race-blue-own-cards = Blue's own cards
race-red-own-cards = Red's own cards
race-blue-is = Blue is
race-more-rules = More rules
race-rung =
    { $start ->
        [0] Cards { $cards }, to { $target }
       *[other] Cards { $cards }, from { $start } to { $target }
    }
race-rung-name =
    { $beaten ->
        [perfect] { $name } { $rules }, beaten against perfect play
        [yes] { $name } { $rules }, beaten
       *[no] { $name } { $rules }
    }
race-goal-panel = Goal
race-help-panel = Help
race-your-goal = Your goal
race-drag-or-tap = Drag a card onto the table, or tap it.
race-let-start = Let { $name } start
race-prove = Prove it
race-look-back = Look back
race-look-back-how = Review steps through the game, and shows where it was won.
race-rematch = Rematch
race-next-challenge = Next challenge
race-sum = The sum so far
race-total = Total
race-clear-tally = Clear the tally
race-restore-tally = Bring back the tally
race-fresh-tally = Start a fresh tally
race-keep-tally = Keep it
race-line = Number line from { $start } to { $target }.
race-hopped = { $colour } hopped from { $from } to { $to }.
race-stones-on = Stones on { $stones }.
race-first-steps = First steps
race-first-steps-idea = Can you be the one to reach 10?
race-ones-and-twos = Ones and twos
race-ones-and-twos-idea = The same cards on a longer track. What changes?
race-challenge-1 = Challenge 1
race-challenge-1-idea = Is there a way to win every time?
race-challenge-2 = Challenge 2
race-challenge-2-idea = More cards. Does your plan still work?
race-challenge-3 = Challenge 3
race-challenge-3-idea = Move the target. What moves with it?
race-blue-wins = Challenge 4
race-blue-wins-idea = Bigger cards. Who can be sure of winning, and why?
race-red-wins = Challenge 5
race-red-wins-idea = Take two cards away. Who can be sure now?
race-got-it = Got It
race-got-it-idea = Can you be sure before the first card?
race-nim-7 = Nim-7
race-nim-7-idea = Count down instead of up.
race-twenty-one = Twenty-One
race-twenty-one-idea = Now reaching the target loses.
race-thirty-seven = Thirty-Seven
race-thirty-seven-idea = You may not copy the last card.
race-twenty-two = Twenty-Two
race-twenty-two-idea = Cards can run out.
race-thirty-one = Thirty-One
race-thirty-one-idea = A bigger deck. Can you still be sure?
race-no-two = No two
race-no-two-idea = One card is missing. What happens to the pattern?
race-no-small-cards = No small cards
race-no-small-cards-idea = Can you still land where you want?
race-mind-the-gap = Mind the gap
race-mind-the-gap-idea = Two cards are missing. Is there a pattern?
race-title-avoid = Don't reach { $target }
race-title-up = Race to { $target }
race-title-down = Race down to { $target }
race-own-rules = Your own rules
race-chip-cards = cards { $cards }
race-opponent =
    { $strength ->
        [easy] easy computer
        [medium] medium computer
       *[perfect] perfect computer
    }
race-asks =
    { $total ->
        [yes] asks the total
       *[no] asks how many more
    }
race-opening =
    { $second ->
        [yes] second
       *[no] first with { $card }
    }
race-task = Task
race-ask = Ask each turn
race-ask-none = Nothing
race-ask-total = The new total
race-ask-left = How many more
race-map = Challenges
race-blue-cards = Blue's cards
race-red-cards = Red's cards
race-goal-add = Take turns to add a card.
race-goal-take-away = Take turns to take away a card.
race-goal-land = Land exactly on { $target } to win.
race-goal-avoid = Reach or pass { $target } and you lose.
race-goal-start = The total starts at { $start }.
race-goal-hidden = The total is hidden, so keep count.
race-goal-hands = Blue has { $blue }, and Red has { $red }.
race-goal-no-repeat = You may not play the number just played.
race-goal-copies = You share { $copies } of each card.
race-goal-no-card = With no card to play, you lose.
race-how-total = You share one total, which starts at { $start }. Going past { $target } loses.
race-how-to-move = Drag your card onto the table, tap it, or type its number.
race-how-to-review = There is a way to play perfectly. After a game, Review shows where it was won.
race-total-is = Total { $total }.
race-turn = { $name }'s turn.
race-landed = { $winner } landed exactly on { $target }.
race-reached = { $loser } reached { $target }.
race-bust = Bust! { $loser } went past { $target }, to { $total }.
race-no-card = { $loser } has no card to play.
race-wins =
    { $person ->
        [yes] { $winner } wins!
       *[no] { $winner } wins.
    }
race = Race

task-first = First or second?
task-rule = Find the rule
task-any-race = Any race
task-prove = Prove it: { $race }
