## What only a screen reader hears.

board = Board
square = { $holds ->
    [man] { $number }, { man }
    [king] { $number }, { king }
   *[nothing] { $number }, empty
}
square-movable = { square }, can move
square-target = { square }, can move here
square-jumped = { square }, jumped
heard-selected = Selected { $square }. It can go to { $targets }.
heard-hopped = Jumped to { $square }. Go on to { $targets }.
heard-let-go = Selection cleared.
heard-step = { side }: { $from } to { $to }.
heard-step-crowned = { side }: { $from } to { $to }, and crowned.
heard-capture = { side }: { $from } to { $to }, capturing { $taken }.
heard-capture-crowned = { side }: { $from } to { $to }, capturing { $taken }, and crowned.
heard-undone = Move taken back.
heard-suggested-piece = Look at square { $square }.
heard-suggested-move = The move is { $played }.
