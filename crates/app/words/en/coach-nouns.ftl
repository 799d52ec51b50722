### The noun phrases of the coach’s sentences. The game never asks for these, so a language may have
### others, such as one attribute for each case.

## $mover is who a sentence is about, and $opponent the other player. Each is you, white or black.

coach-mover = { $mover ->
    [you] you
    [white] { $game ->
        [english] the Tens
       *[international] White
    }
   *[black] { $game ->
        [english] the Fives
       *[international] Black
    }
}
    .capital = { $mover ->
        [you] You
        [white] { $game ->
            [english] The Tens
           *[international] White
        }
       *[black] { $game ->
            [english] The Fives
           *[international] Black
        }
    }
coach-opponent = { $opponent ->
    [you] you
    [white] { $game ->
        [english] the Tens
       *[international] White
    }
   *[black] { $game ->
        [english] the Fives
       *[international] Black
    }
}
    .capital = { $opponent ->
        [you] You
        [white] { $game ->
            [english] The Tens
           *[international] White
        }
       *[black] { $game ->
            [english] The Fives
           *[international] Black
        }
    }

## Pieces and moves, counted in words.

coach-piece = { $game ->
    [english] coin
   *[international] piece
}
coach-pieces = { $game ->
    [english] coins
   *[international] pieces
}
coach-given = { $give ->
    [one] { coach-give } { coach-piece }
   *[other] { coach-give } { coach-pieces }
}
coach-taken = { $take ->
    [one] { coach-take } { coach-piece }
   *[other] { coach-take } { coach-pieces }
}
coach-net = { $net ->
    [one] { coach-net-number } { coach-piece }
   *[other] { coach-net-number } { coach-pieces }
}
coach-moves = { $moves ->
    [one] { coach-moves-number } move
   *[other] { coach-moves-number } moves
}

## A term’s argument cannot be a variable, so each count is spelled out separately.

coach-give = { $give ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $give }
}
coach-take = { $take ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $take }
}
coach-net-number = { $net ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $net }
}
coach-moves-number = { $moves ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $moves }
}
