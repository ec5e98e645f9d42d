activity = Activity
activity-mark = Mark: { $percent }%.
activity-my-summary = My summary
activity-back-to-editor = Back to the editor
activity-carry-on = Carry on
activity-who = Carry on, or new pupil?
activity-left-here = Someone has already begun this activity on this device. If that was you, carry on from where you were.
activity-bring-back = Bring back the cleared marks
activity-cleared = The marks are cleared. If that was a slip, bring them back from My marks.
activity-new-pupil = Start as a new pupil
activity-finished = You have finished. Your mark is { $percent }%.
activity-finished-stars =
    { $stars ->
        [one] You have finished, with { $stars } star. Well done!
       *[other] You have finished, with { $stars } stars. Well done!
    }
activity-your-stars = Your stars
activity-star-total = { $stars } of { $most }
activity-how-stars = How stars work
activity-stars-earned = Every round that you finish earns a star. Good play earns two, and the best play with little help earns three.
activity-earlier-stars = Your teacher has your earlier try, which earned more.
activity-summary = Summary
activity-name-line = Name: ______________________________
activity-name = Name: { $name }
activity-your-mark = Your mark
activity-sent-nowhere = Your mark is not sent anywhere until you hand it in.
activity-won = You won.
activity-won-with-slips = You won. Half of the mark is for sums that were right first time.
activity-lost-with-sums = There was a way to win. These marks are for your sums.
activity-proved = Proved at the first try.
activity-proved-later = Proved, though not at the first try.
activity-openings = Each right answer earns the same share.
activity-unwinnable = Nobody could have won this one.
activity-lost = There was a way to win.
activity-within-par = Par or better.
activity-over-par = Over par.
activity-hosted = You answered every guess.
activity-nearest = As near as possible.
activity-not-nearest = A nearer answer was possible.
activity-longest-word = That is long enough for full marks.
activity-shorter-word = There was a longer word.
activity-solved = Solved.
activity-no-answer = No answer.
activity-revealed = The answer was revealed.
activity-hints-cost =
    { $hints ->
        [one] { $hints } hint cost { $share }%.
       *[other] { $hints } hints cost { $share }%.
    }
activity-hints-cost-of =
    { $hints ->
        [one] That earns { $earned }%, and { $hints } hint cost { $share }% of it.
       *[other] That earns { $earned }%, and { $hints } hints cost { $share }% of it.
    }
activity-how-rounds = Every round counts the same, and best play always earns 100%.
activity-how-race = Race: win it. You choose who starts, and there is no undo.
activity-how-sums = Where a race asks sums, half of its mark is for those that are right first time.
activity-how-first = First or second: each right answer earns the same share.
activity-how-tries = A proof or a rule: full marks at the first try, then { $second }%, { $third }%, and { $later }% after that.
activity-how-guess = Guess: par is enough. Each guess over par costs { $cost }%.
activity-how-numbers = Numbers: the nearest possible value. Within 5 of that earns 70%, and within 10 earns 50%.
activity-how-small-target = With a target up to { $target }, a sum must be within 1 or 2 to earn those.
activity-how-letters = Letters: the longest common word. A shorter word earns its share of the length.
activity-how-conundrum = Conundrum: solve it.
activity-how-hints = Each hint costs { $cost }% of the round's mark. A revealed answer earns nothing.
activity-how = How marks work
activity-my-marks = My marks

hand-in = Hand in
hand-in-unfinished = Hand in what I have done so far
hand-in-name = Your name
hand-in-holds = What you hand in holds your name, the date, and all your moves, hints and times.
hand-in-no-name = Type your name first, so that your teacher knows whose work this is.
hand-in-long-name = A name can have up to { $most } characters.
hand-in-ready = One more step: send this to your teacher.
hand-in-text = Your work
hand-in-save = Save as a file
hand-in-file = { $title } - { $name }
hand-in-scan = Or hold the code up to your teacher's camera.
hand-in-no-code = There is too much in it for a QR code.
hand-in-too-large = There are too many moves in this round to hand in. Finish it, then try again.

recap-round = { $number }. { $name }
recap-puzzle = Puzzle
recap-answer = Answer
recap-better = Better
recap-review = Review round { $number }
recap-share = Share this game with its moves
recap-not-played = Not played.
recap-unfinished = Begun, but not finished.
recap-mark-alone = This is a mark alone: its moves were not kept, so it cannot be checked.
