### The players’ bars, and what is called out over the board.

shout-chain = { $jumps ->
    [2] Double!
    [3] Triple!
    [4] Quadruple!
    [5] Quintuple!
   *[other] { $jumps } in a row!
}
shout-crowned = Crowned!

## What only a screen reader hears.

seat-taken = { $game ->
    [english] { $count ->
        [one] { $count } coin taken
       *[other] { $count } coins taken
    }
   *[international] { $count ->
        [one] { $count } piece taken
       *[other] { $count } pieces taken
    }
}
seat-time-left = Time left
crest-stars = { $count } of 3 stars
