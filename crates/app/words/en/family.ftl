### Two players at one device, and clocks. $name, $first and $second are what the players typed.

player-unnamed = Player { $number }
player-to-move = { $name } to move
player-wins = { $name } wins!
player-won = { $name } won
player-resigns = Does { $name } resign?
player-resigns-instead = { $name } gives up instead
player-offers-draw = { $name } offers a draw
player-offers-instead = { $name } offers it instead
player-no-hints = Hints are off for { $name }.
player-starts = { $name } starts
players-both = { $first } and { $second }
players-score = { $draws ->
    [0] { $first } { $wins }–{ $losses } { $second }
   *[other] { $first } { $wins }–{ $losses } { $second }, { $draws } drawn
}
players-invitation = Add your names to keep the score.
players-no-games = No games yet. You take turns to start.
do-players = Who is playing?
players-name = Name
players-hints = Hints
players-warnings = Trap warnings
players-handicap = Starts with fewer pieces
players-handicap-of = { $count ->
    [0] No
   *[other] −{ $count }
}
players-long-name = A name can have up to { $most } characters, and this one has { $count }.
players-same-name = Both players are called { $name }. Choose two names, so that the score can tell them apart.

do-clock = Clock
clock-heard = Clock: { $times }
clock-off = Off
clock-own = Your own
clock-allowance = { $minutes }+{ $increment }
clock-unequal = { $first } / { $second }
clock-explained = 3+2 is three minutes each, and two more seconds for every move. Running out of time loses.
clock-minutes = Minutes
clock-increment = Seconds a move
clock-bad-minutes = “{ $typed }” will not do for the minutes. Give up to { $most }, such as 5, 2.5 or 1:30.
clock-bad-increment = “{ $typed }” will not do for the seconds a move. Give a whole number from 0 to { $most }.
clock-running-low = { $seconds } seconds left.
why-time = { $game ->
    [english] { $loser ->
        [you] You ran out of time.
        [white] The Tens ran out of time.
       *[black] The Fives ran out of time.
    }
   *[international] { $loser ->
        [you] You ran out of time.
        [white] White ran out of time.
       *[black] Black ran out of time.
    }
}
