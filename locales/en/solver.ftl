solver-tiles-example = 2 to 6 numbers
solver-target-example = 1 to 9,999
solver-example = Try an example
solver-shortest = These are the { $most } shortest.
solver-play = Play this puzzle
solver-solutions =
    { $count ->
        [one] { $count } different solution
       *[other] { $count } different solutions
    }
solver-ways =
    { $count ->
        [one] { $count } way to get that near
       *[other] { $count } ways to get that near
    }
solver-type-letters = Type the letters to see every word.
solver-key =
    { $needs ->
        [0] impossible: { $targets }
        [one] { $needs } tile: { $targets }
       *[other] { $needs } tiles: { $targets }
    }
solver-reach = These tiles make { $count } of the 900 targets from 100 to 999.
solver-every-target = Every target
solver-tap = Tap one to solve it.
solver-above = The solution above
solver-more = { $count } more
