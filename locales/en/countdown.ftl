countdown-refuse-word = Don't allow it
countdown-allow-word = We agree to allow it
countdown-final-scores = Final scores
countdown-appeal = Ask to allow
countdown-buzz = Buzz
countdown-your-word = Your word
countdown-word-example = Tap or type a word
countdown-submit = Submit
countdown-junior-example = Or type, like 4 + 3
countdown-method-example = Or type, like (3 + 7) × 25
countdown-answer-value = Answer { $value }
countdown-declare-value = Declare { $value }
countdown-answer = Answer
countdown-declare = Declare
countdown-your-method = Your method
countdown-buzzer = { $name }: buzz ({ $key })
countdown-your-declaration = Your declaration
countdown-length =
    { $length ->
        [one] { $length } letter
       *[other] { $length } letters
    }
countdown-number-made = The number you made
countdown-put-back = Put back { $letter }
countdown-shuffle = Shuffle
countdown-clear = Clear
countdown-back = Back to Countdown
countdown-you = You
countdown-paused = Paused
countdown-to-answer = { $name } to answer
countdown-number-first = Tap a number first, then a sign.
countdown-add = Add
countdown-subtract = Subtract
countdown-multiply = Multiply
countdown-divide = Divide
countdown-choose-sign = Now choose a sign.
countdown-another-conundrum = Play another conundrum
countdown-large = { $large } large
countdown-large-are = The large numbers are 25, 50, 75 and 100.
countdown-vowels =
    { $vowels ->
        [one] { $vowels } vowel
       *[other] { $vowels } vowels
    }
countdown-at-once = Or all at once:
countdown-vowel = Vowel
countdown-consonant = Consonant
countdown-to-player = { $name }: { $request }
countdown-computer-picks = The computer is picking…
countdown-how-many-large = How many large numbers?
countdown-pick-letters = Pick nine letters.
countdown-buzz-when = Buzz when you see the nine-letter word. You have one guess each.
countdown-computer-buzzed = The computer has buzzed…
countdown-computer-thinks = The computer is thinking…
countdown-your-turn = Your turn. { $other }'s answer stays hidden until you finish.
countdown-both-think = Both of you think now. { $name } answers first: { $other }, look away while they enter it.
countdown-junior-aim = Make { $target }. Tap a number, a sign, then another number.
countdown-buzz-stops-clock = Buzz stops the clock while you type it.
countdown-which-number = Which number did you make?
countdown-how-long = How long is your word?
countdown-time-up = Time is up.
countdown-show-how = Show how you made { $value }. Take your time.
countdown-enter-declared = Enter your { $length }-letter word. Take your time.
countdown-enter-word = Enter the word.
countdown-ruling = { $name }'s word, { $word }, is not in the word list. Do you both allow it?
countdown-letters-are = The letters are { $letters }.
countdown-numbers-are = The numbers are { $tiles }. The target is { $target }.
countdown-undone = Step undone.
countdown-best-method = One best method is { $method }.
countdown-answer-in-panel = The answer is in the result panel.
countdown-round-begins = Round { $number }: { $kind }.
countdown-still-loading = The words are still loading. Try again in a moment.
countdown-here-is-how = Here is how.
countdown-nothing-scored = Nothing scored this time.
countdown-well-done = Well done!
countdown-round-over = Round over.
countdown-points =
    { $points ->
        [0] { $points } points.
        [one] { $points } point!
       *[other] { $points } points!
    }
countdown-nobody-scores = Nobody scores.
countdown-scores =
    { $you ->
        [yes] You score { $points }.
       *[no] { $name } scores { $points }.
    }
countdown-both-score = { $first } and { $second } score { $points }.
countdown-wrong-guess = A wrong guess
countdown-not-allowed = Not allowed
countdown-no-answer = No answer
countdown-exactly-right = Exactly right: { $method } = { $value }.
countdown-nearest = You made { $value }, which is { $away } away. Nobody could get nearer.
countdown-away = You made { $value }, which is { $away } away.
countdown-word-length = { $word } is a word of { $length } letters.
countdown-word-right = { $word } is right.
countdown-time-ran-out = Time ran out.
countdown-tie-break = Tie-break
countdown-tie-break-short = Tie
countdown-round-by-round = Round by round
countdown-scoreboard = { $scores }. Scoreboard
countdown-best =
    { $best ->
        [one] Best on this device: { $best } point.
       *[other] Best on this device: { $best } points.
    }
countdown-match-summary = Match summary
countdown-you-scored =
    { $points ->
        [0] No points this time.
        [one] You scored { $points } point!
       *[other] You scored { $points } points!
    }
countdown-wins-match =
    { $you ->
        [yes] You win the match.
       *[no] { $name } wins the match.
    }
countdown-margin = { $winner } to { $loser }.
countdown-no-round = No round has finished yet.
countdown-player-picks = Player picks
countdown-vowels-setting = Vowels
countdown-own-letters = Or your own letters
countdown-letters-example = 3 to 9 letters
countdown-own-word = Your own word or scramble
countdown-scramble-example = Optional: 9 letters
countdown-format = Format
countdown-quick = Quick: 5 rounds
countdown-australian = Australian: 9 rounds
countdown-junior-to = Junior to { $highest }
countdown-any = Any
countdown-show-rules = TV rules: may be impossible
countdown-tiles = Tiles
countdown-fewest-tiles = Fewest tiles needed
countdown-your-tiles = Your tiles
countdown-tiles-example = Such as 25 50 75 100 3 6
countdown-target-example = Such as 952
countdown-signs = Signs
countdown-add-subtract = + − only
countdown-own-puzzle = Enter your own puzzle
countdown-also-spell = These letters also spell { $word }. Both score, but hints lead to that one. Press again to keep them.
countdown-spell-nothing = Those letters spell no nine-letter word in the list.
countdown-nobody = Nobody
countdown-this-round = This round
countdown-pass = Pass
countdown-passes = { $name } passes
countdown-show-solution = Show a solution
countdown-show-words = Show best words
countdown-show-meaning = Show its meaning
countdown-show-answer = Show the answer
countdown-for-no-marks = { $label } (0%)
countdown-give-up = Give up? Press again
countdown-declare-now = Declare it now. Then you get the tiles back, and time to enter it.
countdown-closest = Closest so far: { $closest }, which is { $away } away
countdown-your-working = Your working
countdown-the-answer = The answer
countdown-solution-with =
    { $tiles ->
        [one] A solution with { $tiles } tile
       *[other] A solution with { $tiles } tiles
    }
countdown-nearest-is = The nearest is { $value }, { $away } away
countdown-no-word = These letters make no word.
countdown-all-words = All words
countdown-best-words = Best words
countdown-rare-words = Rare: { $words }
countdown-no-meaning = The meanings did not load. Check the connection.
countdown-rare = rare
countdown-model-written = Most meanings were written by an AI model.
countdown-masked = Hidden, as it looks like a word that is not for class.
countdown-reordered = Shuffled, as the letters showed a word that is not for class.
countdown-spelling = Spelling
countdown-spelling-british = British
countdown-spelling-any = British or American
countdown-cannot-be-made = { $target } cannot be made. The nearest is { $goal }.
countdown-you-have-it = You have it: declare { $goal }.
countdown-can-reach =
    { $begun ->
        [yes] You can still reach { $goal }.
       *[no] You can reach { $goal }.
    }
countdown-steps-after =
    { $steps ->
        [one] One more step then makes { $goal }.
       *[other] { $steps } more steps then make { $goal }.
    }
countdown-try-step = Next, try { $step }.
countdown-cannot-reach = You cannot reach { $goal } from here.
countdown-step-lost-it =
    { $typed ->
        [yes] It was lost at { $step }. Take that out, and try another way.
       *[no] Step { $number }, { $step }, lost it. Undo until that step is gone.
    }
countdown-word-with = There is a word with { $length } letters.
countdown-starts = It starts with { $start }.
countdown-starts-and-ends = It starts with { $start } and ends with { $end }, with { $missing } more between.
countdown-letters-aim = Make the longest word you can, using each tile once at most.
countdown-numbers-aim = Get as close to the target as you can, using each tile once at most.
countdown-conundrum-aim = Find the word that uses all nine letters.
countdown-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
countdown-set-tiles = Set tiles
countdown-junior-up-to = Junior, up to { $highest }
countdown-needs = needs { $needs } tiles
countdown-chip-add-subtract = + and − only
countdown-chip-show-rules = TV rules
countdown-set-letters = Set letters
countdown-how-numbers = Tap a number, a sign and another number, or type your method. Every step must give a positive whole number.
countdown-how-numbers-score = Exactly right scores 10, within 5 scores 7, and within 10 scores 5.
countdown-how-junior-score = Exactly right scores 10. A sum that is 1 away scores 7, and 2 away scores 5.
countdown-how-letters = Tap the tiles or type. A word needs three letters or more. Names and abbreviations do not count.
countdown-how-letters-score = Each letter scores 1, and using all nine scores 18.
countdown-how-conundrum = It scores 10. Against someone else, you get one guess each.
countdown-how-pick = Take turns to pick the tiles for rounds of Letters and Numbers.
countdown-how-match-score = Only the longer word or the closer number scores. On a tie you both do.
countdown-how-declare = When the clock ends, declare your word's length or your number. Then enter it in your own time.
countdown-how-last-round = The last round is a conundrum, worth 10 to whoever finds it first. A tied match plays another.
countdown-new-numbers = New numbers
countdown-new-letters = New letters
countdown-new-conundrum = New conundrum
countdown-new-match = New match
countdown-answer-setting = Answer
countdown-answer-any = Any way
countdown-not-right =
    { $you ->
        [yes] Not right.
       *[no] Not right, { $name }.
    }
countdown-too-slow =
    { $you ->
        [yes] Your time to answer ran out.
       *[no] { $name } did not answer in time.
    }
countdown-has-passed =
    { $you ->
        [yes] You passed.
       *[no] { $name } passed.
    }
countdown-may-still =
    { $you ->
        [yes] You can still answer.
       *[no] { $name } can still buzz.
    }
countdown-built-on =
    { $you ->
        [yes] Building on your { $start }:
       *[no] Building on { $name }'s { $start }:
    }
countdown-numbers-only = Numbers only: 5 rounds
countdown-how-numbers-match = Take turns to pick the tiles. Only the closer number scores, or both on a tie. A tied match plays another round.
