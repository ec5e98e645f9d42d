guess-bars = Bars that shrink with each guess. { $replies }
guess-lower = Lower
guess-correct = Correct
guess-higher = Higher
guess-reasoning = My reasoning
guess-i-guess = I guess
guess-take-back = Take back my answer
guess-how-think = Think of a whole number from { $from } to { $to }.
guess-how-answer = I guess. Tell me whether your number is lower or higher, or that I am correct.
guess-how-watch =
    { $par ->
        [one] Watch how I choose. I never need more than { $par } guess.
       *[other] Watch how I choose. I never need more than { $par } guesses.
    }
guess-your-answers = Your answers
guess-conflict =
    { $reply ->
        [higher] In answer { $number } you said lower than { $earlier }. No whole number is also higher than { $guess }.
       *[lower] In answer { $number } you said higher than { $earlier }. No whole number is also lower than { $guess }.
    }
guess-past-end =
    { $reply ->
        [higher] No number from { $from } to { $to } is higher than { $guess }.
       *[lower] No number from { $from } to { $to } is lower than { $guess }.
    }
guess-take-back-answer = Take back answer { $number }
guess-i-found =
    { $made ->
        [one] I found it in { $made } guess.
       *[other] I found it in { $made } guesses.
    }
guess-halving-needs = Whatever you chose, halving needs at most { $par }.
guess-keep-in-head =
    { $par ->
        [one] Keep your number in your head. I will find it in { $par } guess or fewer.
       *[other] Keep your number in your head. I will find it in { $par } guesses or fewer.
    }
guess-first-question = Think of a number from { $from } to { $to }. Is it { $guess }?
guess-your-number = Your number is { $guess }!
guess-question = Is it { $guess }?
guess-i-halved = I chose the middle of what was left, every time.
guess-i-pick = It is from { $from } to { $to }: { $count } numbers. I pick the middle, so at most { $most } will be left.
guess-easier = Easier:
guess-next-level = Next level
guess-time = Time to guess!
guess-known = What you know
guess-reply-spoken = { $reply }.
guess-entry = Your guess
guess-submit = Guess
guess-number = Guess { $number }
guess-par = par { $par }
guess-confession = I own up: I never chose a number. After each guess I kept the bigger side, so luck could not help you.
guess-best =
    { $best ->
        [one] Best on this device: { $best } guess.
       *[other] Best on this device: { $best } guesses.
    }
guess-result-panel = Result and review
guess-at-par = That is par: the fewest that always works.
guess-under-par = That is { $under } under par.
guess-over-par = That is { $over } over par. Halving never needs more than { $par }.
guess-lucky-finish = A lucky finish: it was a 1 in { $chances } chance.
guess-risk-paid = You were lucky: a risky guess paid off.
guess-found =
    { $made ->
        [one]
            { $well ->
                [yes] Found in { $made } guess!
               *[no] Found in { $made } guess.
            }
       *[other]
            { $well ->
                [yes] Found in { $made } guesses!
               *[no] Found in { $made } guesses.
            }
    }
guess-kept-par = kept par
guess-good = good
guess-uneven = far from the middle
guess-risky = risky
guess-wasted = already ruled out
guess-sides = { $lower } below it and { $higher } above.
guess-left-as-before =
    { $left ->
        [one] It left { $left } number, as before.
       *[other] It left { $left } numbers, as before.
    }
guess-only-number = The only number left.
guess-was-right = It was right.
guess-it-left =
    { $left ->
        [one] It left { $left } number.
       *[other] It left { $left } numbers.
    }
guess-middle-was = The middle was { $middle }.
guess-span = { $from } to { $to }
guess-hundred-square = Hundred square
guess-numbers = Numbers
guess-from = From
guess-to = To
guess-you-guess = You guess
guess-devious = Devious host
guess-computer-guesses = The computer guesses
guess-tracking = What is still possible
guess-own-range = Your own range
guess-game = Game
guess-square = Tap a number to guess it
guess-difficult = Difficult
guess-challenge = Challenge
guess-chip-computer = the computer guesses
guess-chip-devious = devious host
guess-chip-hidden = range hidden
guess-how-ruled-out = A number that is already ruled out costs nothing.
guess-how-keep-track = Keep track of what is still possible: a number that is ruled out still counts.
guess-how-find = Find the whole number from { $from } to { $to }.
guess-how-replies = After each guess I tell you whether it is higher or lower.
guess-how-par =
    { $par ->
        [one] Par is { $par } guess. With the right plan, that is always enough.
       *[other] Par is { $par } guesses. With the right plan, that is always enough.
    }
guess-said =
    { $reply ->
        [higher] Higher than { $guess }
        [lower] Lower than { $guess }
       *[correct] It is { $guess }
    }
guess-can-you = Can you find my number?
guess-reply =
    { $reply ->
        [higher] My number is higher than { $guess }
        [lower] My number is lower than { $guess }
       *[correct] Yes! It is { $guess }
    }
guess-found-among =
    { $count ->
        [one] You found it among { $count } number.
       *[other] You found it among { $count } numbers.
    }
guess-keep-track = We started from { $from } to { $to }. Keep track yourself.
guess-one-left = Only one number is left.
guess-opening =
    { $par ->
        [one] It is one of the { $count } numbers from { $from } to { $to }. Aim for { $par } guess or fewer.
       *[other] It is one of the { $count } numbers from { $from } to { $to }. Aim for { $par } guesses or fewer.
    }
guess-left = It is from { $from } to { $to }. That leaves { $count } numbers.
guess-found-already = You have found it already.
guess-outside = { $guess } is not from { $from } to { $to }. That one is free.
guess-repeat = You have tried { $guess } already. That one is free.
guess-ruled-out =
    { $reply ->
        [higher] It can't be { $guess }: my number is higher than { $earlier }. That one is free.
       *[lower] It can't be { $guess }: my number is lower than { $earlier }. That one is free.
    }
guess-hint-think = Which guess would rule out lots of numbers, whichever reply you get?
guess-hint-only = Only { $number } is left.
guess-hint-middle = { $count } numbers are still possible. A guess near their middle rules out about half.
guess-hint-one-good =
    { $certain ->
        [yes] Only { $number } keeps par certain.
       *[no] Only { $number } needs the fewest guesses from here.
    }
guess-hint-good =
    { $certain ->
        [yes] Any guess from { $from } to { $to } keeps par certain.
       *[no] Any guess from { $from } to { $to } needs the fewest guesses from here.
    }
guess-hint-try = The middle of { $from } to { $to } is about { $middle }. Try that.
