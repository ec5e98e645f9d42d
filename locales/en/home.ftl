home = Home
home-carry-on-with = Carry on: { $game }
home-carry-on = Carry on
home-race = Race to 20
home-race-line = Take turns adding cards. Can you find the way to win every time?
home-guess-line = Higher or lower? Corner the secret in as few guesses as you can.
home-countdown-line = Six numbers, nine letters and a conundrum. Play a round or a match.
home-tagline = Number and word games with a strategy to discover
menu-numbers = Reach the target with six tiles.
menu-junior = Small tiles and targets up to 20.
menu-letters = Find the longest word in nine.
menu-conundrum = Unscramble one long word.
menu-alone = Alone
menu-match = Play a match
home-daily-done = { $game }, done
home-result = Result
home-copy-result = Copy result
home-results = Today's results
home-copy-results = Copy today's results
home-today = Today's puzzles
home-same = The same for everyone
home-results-title = On Target, { $date }
home-won = won
home-lost = lost
home-guessed =
    { $guesses ->
        [one] { $guesses } guess (par { $par })
       *[other] { $guesses } guesses (par { $par })
    }
home-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
home-revealed = looked at the answer
home-abandoned = not finished at the first try
home-result-line =
    { $hints ->
        [0] { $game }: { $result }
        [one] { $game }: { $result }, { $hints } hint
       *[other] { $game }: { $result }, { $hints } hints
    }
home-young-race = Hop to 10
home-young-guess = Find the hidden number
home-young-numbers = Make the number
menu-coach = Coach

board = Class board
solver = Solver
teach = For teachers
countdown = Countdown
countdown-conundrum = Conundrum
countdown-match = Match
countdown-numbers = Numbers
countdown-junior = Junior numbers
countdown-letters = Letters
countdown-computer = Computer
guess = Guess the Number
guess-short = Guess
