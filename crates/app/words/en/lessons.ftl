### Each lesson in web/data has a title, a task, a nudge for a wrong move, and praise.

lesson-step =
    .title = Moving
    .task = { $game ->
        [english] You are the Fives. Move your coin one square diagonally forwards.
       *[international] You are White. Move your piece one square diagonally forwards.
    }
    .nudge = { $game ->
        [english] Choose your coin, then one of the lit squares.
       *[international] Choose your piece, then one of the lit squares.
    }
    .praise = Good. Every move stays on the dark squares.

lesson-capture =
    .title = Capturing
    .task = { $game ->
        [english] Jump over the Ten to the empty square behind it.
       *[international] Jump over the black piece to the empty square behind it.
    }
    .nudge = { $game ->
        [english] Choose your coin, then the empty square just beyond the Ten.
       *[international] Choose your piece, then the empty square just beyond the black one.
    }
    .praise = Taken! You win when your opponent has nothing left that can move.

lesson-compulsory =
    .title = Capturing is compulsory
    .task = { $game ->
        [english] When you can capture, you have to. Find the coin that can.
       *[international] When you can capture, you have to. Find the piece that can.
    }
    .nudge = { $game ->
        [english] Look for your coin that touches a Ten.
       *[international] Look for your piece that touches a black one.
    }
    .praise = Right. Your opponent has to capture too, and you can use that.

lesson-chain =
    .title = Keep jumping
    .task = If you can jump again after a jump, you go on. Take two in one move.
    .nudge = Make the first jump, then jump again from where you land.
    .praise = Two at once! A chain of jumps can turn corners.

lesson-forwards =
    .title = Forwards only
    .task = Two Tens touch your coin, but it only captures forwards. Take the one ahead.
    .nudge = The Ten behind you is safe. Jump the other one.
    .praise = Yes. Only a king can capture backwards.

lesson-choice =
    .title = Your choice
    .task = One of your coins can take two, and the other can take one. Play either capture.
    .nudge = Jump with either coin, and finish its jumps.
    .praise = Both were allowed: you never have to pick the bigger capture.

lesson-backwards =
    .title = Capturing backwards
    .task = A piece only steps forwards, but it captures backwards too. Take the one behind you.
    .nudge = Jump back over the black piece, towards your own side.
    .praise = Yes. So watch your back: Black can do the same.

lesson-majority =
    .title = Take the most
    .task = With a choice of captures, you have to take the most pieces. Find the bigger one.
    .nudge = One of your pieces can take two. Use that one.
    .praise = Right. A king counts as one piece, and between equal captures you choose.

lesson-crown =
    .title = Getting a king
    .task = { $game ->
        [english] A coin that reaches the far row becomes a king. Step onto it.
       *[international] A piece that stops on the far row becomes a king. Step onto it.
    }
    .nudge = Move one square forwards, onto the last row.
    .praise = Crowned! A king moves backwards as well as forwards.

lesson-crown-stops =
    .title = A crown ends the move
    .task = Jump onto the far row, and see what happens to the second Ten.
    .nudge = Jump the Ten that touches your coin.
    .praise = It got away: being crowned ends your move, even with another jump in sight.

lesson-passing =
    .title = Passing through
    .task = Take both pieces, by way of the far row.
    .nudge = Jump onto the far row, then straight on over the second piece.
    .praise = No crown this time: a piece is crowned only if its move ends on the far row.

lesson-king =
    .title = The king
    .task = A king goes one square at a time, in any diagonal direction. Capture backwards.
    .nudge = Jump back over the Ten, towards your own side.
    .praise = Good. A king can still be captured, even by a plain coin.

lesson-flying =
    .title = The flying king
    .task = A king slides any distance and captures from afar. Take the piece on its diagonal.
    .nudge = Choose your king, then any empty square beyond the black piece.
    .praise = Good. A king may land on any empty square beyond the piece it takes.

lesson-shot =
    .title = Your first two-for-one
    .task = { $game ->
        [english] The Tens have to capture too. Offer your front coin to the left, then take two back.
       *[international] Black has to capture too. Offer your front piece to the left, then take two back.
    }
    .nudge = { $game ->
        [english] Step your front coin forwards and left, next to the Ten.
       *[international] Step your front piece forwards and left, next to the black one.
    }
    .praise = You gave one and took two. That trick is the heart of the game.
