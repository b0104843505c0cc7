## The study board

board-study = study
board-title-blank = New study
board-title-set-up = Position of { $count ->
    [one] 1 stone
   *[other] { $count } stones
}
board-title-file = { $file }
board-title-game = { $file }, game { $number } of { $count }
board-position = Move { $number } of { $count }
board-variation = Move { $number } of { $count }, in a variation
board-to-move = { $side } to move
board-note = note
board-earlier-edits = Your stored study is back, with your edits and earlier notes.
board-earlier-study = You have another study of this game, from { $date }, with other moves or notes.
    .page = You have another study of this game, with other moves or notes.
board-afresh = This is a new study. The earlier one is kept.
board-nothing-to-leave = There are no stored notes on an opened game to leave behind.
board-no-earlier = There is no other study of this game.
board-keeps-rules = the study keeps its own rules, which are { $rules }
board-keeps-text = the study keeps the text that it has; start afresh to read the game in this encoding
board-finished = The game is over here; step back to go on.
board-no-moves = No game was found in that. Paste moves such as h8i9j10, a link, a diagram or a game's text.
board-more-than-position = That is more than a position for this board. Paste it where you open files.
pasted-text = Pasted text
board-shifted-off = That would push a stone off the board.
board-already-main = This is the main line already.
board-at-start = There is no move here to delete.
board-nothing-to-undo = There is no edit to undo.
board-no-mistake = There is no mistake that way.
board-nothing-to-review = This line has no moves to review.
board-gone = That move has been deleted, perhaps in another window.
board-built-on = That edit stays, because another window has since worked on the same place.
board-shared-line = Another window has worked on this line. Delete it again if that work should go too.
board-full = The study has reached its limit, and takes no more edits. It can still be saved.
board-winner-to-move = This position is impossible: { $side } is to move, but has a winning line already.
board-won-earlier = This position is impossible: no single last move could have made all of { $side }'s winning lines.
board-breach = This line breaks the rules: { $cause }.
board-uneven = With { $x } of X and { $o } of O, moves in turn cannot lead here with this side to move. It can still be played.
board-unstored = Warning: this study cannot be stored ({ $cause }). Save it to a file.
board-set-aside = The stored file was damaged, and is kept as { $file }.
board-parted = The stored study has other edits than this one, so this one is stored apart, as { $file }.
board-undeletable = The study cannot be deleted: { $cause }.
board-unreadable = The study cannot be opened: { $cause }.
shape-circle = circle
shape-cross = cross
shape-square = square
shape-triangle = triangle
explore-none = No game reaches this position.
explore-games = { $count ->
    [one] 1 game reaches
   *[other] { $count } games reach
} this position: X won { $x }, O won { $o }, { $draws } drawn.
explore-left-out = Left out, for another board or rule: { $count }.
explore-other-rules = Choose the board and the rule with --game, --size, --k or --rule.
explore-unruled = games that name no rule are counted as { $rule }: { $count }
explore-head-move = Move
explore-head-games = Games
explore-head-draws = Draws
explore-in-file = This file's games
explore-in-stored = Your stored games
board-read-as = Read as { $rule }.
board-rule-fixed = The rule can be changed only where the file names none, and before any edit.
board-no-game-that-way = There is no other game that way.
