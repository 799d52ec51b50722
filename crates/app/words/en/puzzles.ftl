## The front page.

puzzles-today = Today’s three
puzzles-daily = Today’s puzzle { $number } of { $count }
puzzles-solved = { $solved } of { $count } solved
puzzles-tomorrow = All solved. Three more come tomorrow.
puzzles-streak = { $days ->
    [0] Solve one to start a streak
   *[other] { $days }-day streak
}
do-rated = Puzzles for you
do-rush = Three-minute rush
do-themes = Practise a theme
puzzles-themes-detail = One idea at a time
puzzle-unknown = { game } has no puzzle { $id }, so the link may have been cut short. Here are others to try.

## On the board.

puzzle-place = Puzzle { $number } of { $count }
puzzle-rating = Rating { $rating }
puzzle-rating-up = Rating { $rating } (+{ $points })
puzzle-rating-down = Rating { $rating } (−{ $points })
puzzles-set-done = All three solved!
puzzles-set-done-text = { $days ->
    [one] Your streak has begun.
   *[other] That is a { $days }-day streak.
}

## Themes.

puzzle-theme = { $theme ->
    [long-chain] Long chains
    [hidden-offer] Hidden offers
    [crowning] Get a king
    [king-trap] King traps
    [big-sacrifice] Big sacrifices
    [backward-jump] Backward jumps
   *[two-for-one] Two for one
}
# Each is true of every accepted solution of every puzzle in its theme.
puzzle-theme-claim = { $theme ->
    [long-chain] Take three or more in one move.
    [hidden-offer] Move one piece to give away another.
    [crowning] Break through and crown a new king.
    [king-trap] Lure a king, old or new, and take it.
    [big-sacrifice] Give three or more, and take more still.
    [backward-jump] Capture backwards with a man.
   *[two-for-one] Give one and take two.
}

## The rush.

rush-title = Rush
rush-best = { $best ->
    [0] How many can you solve?
   *[other] Your best: { $best }
}
rush-ready = Move to start the clock.
rush-rules = A wrong move or a skip costs { $seconds } seconds.
rush-score = Solved: { $score }
rush-hit = That’s { $score }!
rush-miss = { $seconds } seconds lost.
# $grade is coach-grade.
rush-next = Next: { $grade }.
rush-hurry = { $seconds ->
    [one] { $seconds } second left.
   *[other] { $seconds } seconds left.
}
rush-new-best = A new best!
rush-time-up = Time is up.
rush-solved = You solved { $score } in three minutes.
rush-short = { $best ->
    [0] None this time. Look for a move that forces a capture.
   *[other] You solved { $score }. Your best is { $best }.
}
do-rush-again = Rush again
closed-rush = This rush is over.
