board-round = Round { $number }
board-scores = { $answer } scores { $points }.
board-beaten = { $answer } is right, but another team did better.
board-entry = A pupil's method or word
board-method-example = Check a method
board-word-example = Check a word
board-check = Check
board-blank =
    { $numbers ->
        [yes] There is nothing to check. Type a pupil's method, or let them show it on the tiles.
       *[no] There is nothing to check. Type a pupil's word, or let them spell it on the tiles.
    }
board-another = Another puzzle for this round
board-stop = Stop
board-start = Start
board-answers = Answers
board-keys = Keys: S for the clock, T for the teams, C to check, R to reveal, D for the next round.
board-reveal = Reveal
board-next-step = Next step
board-other-ways = Other ways
board-way = { $name }: way { $number } of { $ways }
board-dealt = A new puzzle is on the board.
board-whose =
    { $numbers ->
        [yes] { $name }’s method
       *[no] { $name }’s word
    }
board-checked = { $answer } · scores { $points }
board-checked-by = { $name }: { $answer } · scores { $points }
board-team = Team { $number }
board-team-has = { $name } has { $score }
board-says = says { $value }
board-impossible = { $value } is not possible
board-has-it = has it
board-declare = Declare
board-declaration = { $name } declares
board-ask-numbers = Enter the number that each team made. If a method then fails, come back and clear it.
board-ask-letters = Enter the length of each team's word. If a word then fails, come back and clear it.
board-ask-conundrum = Tick each team that found the word.
board-score-round = Score the round
board-finish = Score and finish
board-points-for = { $points } for { $team }
board-podium = Podium
board-place = No. { $place }
board-winners =
    { $count ->
        [0] That was the last round.
        [1] { $names } wins!
       *[other] { $names } share first place!
    }
board-again = New tournament
board-team-count = { $count } teams
board-name-example = Its name
board-title-example = Such as House cup
board-zero = Start again from 0
board-teams = Teams
board-rounds = Rounds
board-any-rounds = No limit
board-who-scores = Who scores
board-best-scores = The best answer
board-all-score = Every team
board-not-changed = The settings have not changed. { $why }
