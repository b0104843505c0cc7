## Play

sentence = { $text }.
move-count = { $count } { $count ->
    [one] move
   *[other] moves
}
moved = { $side } plays { $point } (row { $row }, column { $column }).
hint = Hint: { $point } (row { $row }, column { $column }).
hint-because = Hint: { $point } (row { $row }, column { $column }) { $motive }.
undone = Took back { move-count }.
redone = Played { move-count } again.
result-withdrawn = The result is withdrawn; play goes on.
person-wins = { $who ->
    [You] You win after { move-count }!
   *[other] { $who } wins after { move-count }.
}
person-resigned = { $who } resigned.
person-out-of-time = { $who } ran out of time.
person-forfeited = { $who } forfeited.
result-win = { $side } wins after { move-count }.
result-draw = Draw after { move-count }.
result-none = No result after { move-count }.
because = { $result } { $cause }.
because-resigned = { $result } { $side } resigned.
because-time = { $result } { $side } ran out of time.
because-agreed = { $result } The players agreed.
because-forfeit = { $result } { $side } forfeited.
short-win = { $side } won
short-draw = drawn
short-none = unfinished
move-off-board = { $point } is off the board
move-occupied = { $point } is already occupied
move-after-end = { $point } comes after the end of the game
move-out-of-turn = { $side } moves out of turn
move-unreadable = the next move cannot be read
move-overline = { $point } is forbidden to X: it makes an overline (six or more)
move-double-four = { $point } is forbidden to X: it makes a double four
move-double-three = { $point } is forbidden to X: it makes a double three
refused-off-board = That point is off the board: rows are 1 to { $height }, columns 1 to { $width } (a to { $letter }).
refused-forbidden = { $text }: { $lines }.
refused-not-your-turn = It is the computer's turn.
refused-game-over = The game is over.
refused-undo = There is nothing to undo.
refused-redo = There is nothing to redo.
refused-retry = There is nothing to retry.
engine-needs-five = outside engines play only five in a row; try --game gomoku
engine-cannot-start = cannot start the engine { $path }: { $cause }
engine-failed = The engine playing { $side } failed: { $cause }.
engine-timeout = it did not answer in time
engine-exited = it has exited
engine-died = it has exited ({ $status })
engine-died-saying = it has exited ({ $status }), and its last message was: { $line }
engine-slow-start = it was not ready within { $seconds } s
engine-crashed = it crashed ({ $message })
engine-not-loaded = it could not be loaded, for want of a network or of memory
engine-illegal = illegal move, { $cause }
