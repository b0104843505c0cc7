## Options

heading-usage = Usage:
heading-options = Options
heading-commands = Commands
option-help = Show this help
option-version = Show the version
option-lang = en or zh; the default follows the system
option-game = tictactoe, gomoku9, gomoku, standard, renju or caro
option-size = The board's size; each side is 3 to 26
option-k = How many in a row win
option-rule = freestyle, standard, renju, caro or caro-overline
option-x = Who plays X: human, random, win-block, minimax, minimax:1 to minimax:8, pbrain:PATH
option-o = Who plays O; the same values
option-time = The computer's time for a move, such as 500ms; 1s by default
option-moves = Start after these moves, such as h8i9j10
option-load = Open a game file (.json, .sgf, .lib, .psq, .txt, .pos, .sav, .rec)
option-encoding = The encoding of a file's text, such as gbk, big5 or latin1; UTF-8 by default
option-index = Which game of a file of several, from 1
option-resume = Continue the latest unfinished game
option-no-save = Store nothing
option-seed = Repeat the computer's play (unless time limits it)
option-rows = Row 1 at the top (down) or at the bottom (up)
option-marks = Two characters to draw X and O with, such as "*#"
option-clock = Each player's time and increment, such as 5m+3s, or none
option-opening = free, swap2, swap, swap-first, pro, long-pro, rif, yamaguchi, soosyrv-8 or taraguchi-10; --x names the opener
option-host = Invite a player; this machine only, unless ADDR is one such as 0.0.0.0:7777
option-join = Take the seat of an invitation, or watch by a spectator's link
option-name = Your name at a network table
option-listen = Where to listen, such as 0.0.0.0:8080; this machine only by default
option-no-open = Do not open the browser
option-public-url = The URL of a proxy in front, such as https://games.example
option-again = Start the last server again, and listen where it did
option-fresh = Start clean: close the last server's tables, and make new links
option-file = A game file, or - for standard input
option-files = The input, unless --moves is given, then the output (.json, .sgf, .lib, .psq, .txt, .svg)
option-json = One JSON object a line, for each game
option-json-result = Give the result as one JSON object
option-force = Replace the output file if it exists
option-output-encoding = The encoding to write .lib or .psq in; that of --encoding by default
option-after = Use the position after this many moves; the last by default
option-lines = How many of the best moves to show; 3 by default
option-threads = How many threads to think on; all cores by default
option-time-limit = Stop after this time, such as 10s; by default only Ctrl-C does
option-move-time = The time for each move; 80ms by default
option-memory = The most memory to use, such as 512MB; 256MB by default
option-study = Open the study board on the file, the moves or the empty board
option-puzzle = Solve puzzles, from the one that fits your progress or from number N
option-coach = Have a coach in games against the computer
option-plain = Draw the board plainly: dots in cli-text, and ASCII in cli-console
option-paths = Game files, and folders of them; the stored games by default
option-position = The position, as moves such as h8i9; the empty board by default
option-one-json = Print one JSON object
option-out = Also write the game with the review as comments and variations (.sgf, .lib, .json)
expects-after = use a whole number
expects-lines = use a number from 1 to 100
expects-threads = use a number from 1 to 256
expects-memory = use 8MB to 1024GB, such as 512MB or 2GB
expects-lang = use en or zh
expects-game = use { option-game }
expects-size = use a number from 3 to 26, or two such as 7x6
expects-k = use a number from 2 to the board's longer side
expects-rule = use { option-rule }
expects-x = use human, random, win-block, minimax, minimax:1 to minimax:8, or pbrain:PATH
expects-time = use a time with its unit, such as 500ms or 2s
expects-moves = write each move as a letter and a number, such as h8i9j10
expects-index = use a whole number from 1
expects-encoding = use the name of an encoding, such as utf-8, gbk, big5, shift_jis or latin1
expects-seed = use a whole number
expects-rows = use down or up
expects-marks = use two different visible characters other than a dot, such as "*#"
expects-clock = use a time of up to 24h and an increment, such as 5m+3s, or none
expects-opening = use free, swap2, swap, swap-first, pro, long-pro, rif, yamaguchi, soosyrv-8 or taraguchi-10
expects-host = use an address, a port or both, such as 0.0.0.0:7777
expects-public-url = use a scheme and a host with no path, such as https://games.example
bad-value = { $option } cannot be "{ $value }": { $expected }
needs-value = { $option } needs a value
unknown-argument = unknown argument "{ $argument }"
missing-argument = missing { $argument }
conflict = { $option } cannot be used with { $second }
wrong-call = the arguments make no sense together
see-help = Try --help.
limit-size = each side of the board must be { $min } to { $max }
limit-k = K must be { $min } to { $max } on this board
limit-renju = renju needs K = 5

## Names

side-x = X
side-o = O
rule-freestyle = freestyle
rule-standard = standard
rule-renju = renju
rule-caro = caro
rule-caro-overline = caro-overline
rules = { $width }x{ $height }, { $k } in a row, { $rule }
game-tictactoe = tic-tac-toe
game-gomoku9 = gomoku 9x9
game-gomoku = gomoku
game-standard = standard
game-renju = renju
game-caro = caro
level-1 = very easy
level-2 = easy
level-3 = casual
level-4 = medium
level-5 = hard
level-6 = very hard
level-7 = expert
level-8 = master
level-full = hardest
seat-human = human
seat-remote = remote player
seat-random = computer (random)
seat-win-block = computer (win-block)
seat-minimax = computer ({ $level })
name-you = You
name-opponent = Your opponent
name-first = First player
name-second = Second player
side-player = { $side }: { $player }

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
you-win = You win!
you-lose = You lose.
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
engine-illegal = illegal move, { $cause }

## Club and network play

opening-needs-k = { $rule } needs K of at least { $min }
opening-needs-centre = { $rule } needs a board with a centre: each side must be odd, and at least { $min }
opening-needs-empty-board = { $rule } starts from the empty board
opening-too-late = { $rule } starts from the empty board, or after at most { $count ->
        [one] one move
       *[other] { $count } moves
    }
opening-choice-passed = the moves go past a choice in the game's { $rule } opening; add --opening free to play on without it
    .page = the moves go past a choice in the game's { $rule } opening; play on from an earlier move
opening-broken = under { $rule }, { $cause }
opening-out-of-zone = { $point } is not allowed: this stone must go { $zone }
opening-offered-twice = { $point } is offered already
opening-same-shape = { $point } is a mirror image of { $offer }, which is offered already; each fifth move must make a different shape
opening-not-offered = { $point } is not one of the offered fifth moves
zone-point = on { $point }
zone-within = within { $from }-{ $to }
zone-outside = outside { $from }-{ $to }
named-opening = Opening: { $code } { $name }
opening-opener = The opener
opening-second = The second player
opening-took = { $who } takes { $side }.
opening-adds = { $who } adds two stones.
opening-declared = { $who } names { fifth-count }.
fifth-count = { $count ->
        [one] 1 fifth move
       *[other] { $count } fifth moves
    }
fifth-offered = { side-x } offers { $point } as a fifth move.
fifth-withdrawn = { $point } is no longer offered.
fifth-kept = { side-o } keeps { $point } as the fifth move.
step = { $rule }: { $task }
step-with-count = { $step } ({ fifth-count })
step-stone = { $side }, stone { $number }
step-stone-of = { $side }, stone { $number } of { $total }
step-stone-in-zone = { $stone }, { $zone }
step-places = { $player } places { $stone }
step-chooses = { $player } chooses a side
step-chooses-or = { $player } chooses a side, or to offer { fifth-count }
step-declares = { $player } names the number of fifth moves, 1 to { $most }
step-offers = { $player } offers fifth move { $number } of { $total }
step-picks = { $player } keeps one of the offered fifth moves
step-you-place = place { $stone }
step-you-choose = choose a side
step-you-choose-or = choose a side, or stay { side-x } and offer { fifth-count }
step-you-declare = name how many fifth moves { side-x } must offer, 1 to { $most }
step-you-offer = offer fifth move { $number } of { $total }
step-you-pick = keep one of the offered fifth moves
key-offer-ten = offer ten fifth moves
key-declare = name this number
key-take-x = take X
key-take-o = take O
key-add-two = add two stones
key-draw = draw
key-accept = accept
key-decline = decline
key-withdraw = withdraw
key-invite = new invitation
key-rematch = rematch
key-links = links
offer-undo = { $side } asks to take back { move-count }: { $points }.
offer-play-on = { $side } asks to withdraw the result and play on.
offer-draw = { $side } offers a draw.
offer-rematch = { $side } offers a rematch. The player who did not open this game opens it.
offer-declined = The offer is declined.
offer-withdrawn = The offer is withdrawn.
joined = { $side } has joined: { $player }.
joined-unnamed = { $side } has joined.
invited-again = Here is a new invitation. The earlier one no longer works.
left = { $side } is disconnected, and may come back.
disconnected = The connection is lost; trying again...
reconnected = Connected again.
table-closed = The table is closed.
you-play = You play { $side }.
you-open = You open this game.
opponent-opens = Your opponent opens this game.
you-watch = You are watching.
refused-opponents-turn = It is your opponent's turn.
refused-no-offer = There is no such offer.
refused-offer-pending = An offer is waiting for its answer.
refused-draw = The computer plays on.
refused-advice = Hints and analysis are off while two people play over the network.
refused-must-choose = A side must be chosen first.
refused-must-declare = Name the number of fifth moves first, from 1 to { $most }.
refused-choice = That choice is not open now.
refused-invite = Only the inviter can make a new invitation, and only until the guest has moved.
refused-spectating = Spectators only watch.
refused-other = The host does not allow that now.
link-invitation = Invitation: { $link }
link-spectators = Spectators: { $link }
link-only-here = These links work only on this machine. To let others in, use --host 0.0.0.0.
cannot-listen = cannot listen on { $address }: { $cause }
join-unreadable = --join needs the whole invitation, from http:// to the 32 characters after #
join-encrypted = an https link opens only in a browser; a terminal needs the http link, or a tunnel
join-failed = cannot join at { $address }: { $cause }
join-stranger = what answers is no inarow host, or does not go by that name
fault-version = the host runs another version of inarow, whose protocol or game this one does not know
fault-unknown-token = this link leads to no open table
fault-seat-taken = this invitation has been used; ask for the spectators' link
fault-too-many-connections = there are too many connections
fault-too-many-tables = too many tables are open; try again later
    .page = too many tables are open; finish or close one of yours on the home page, or try again later

## Analysis and review

motive-wins = wins
motive-blocks-four = { $k ->
    [five] blocks { $other }'s four
   *[other] blocks { $other }'s win
}
motive-open-four = { $k ->
    [five] makes an open four
   *[other] makes two threats at once
}
motive-double-four = { $k ->
    [five] makes two fours
   *[other] makes two threats at once
}
motive-four-three = { $k ->
    [five] makes a four and a three
   *[other] threatens to win
}
motive-blocks-three = { $k ->
    [five] blocks { $other }'s open three
   *[other] prevents { $other }'s double threat
}
motive-double-three = { $k ->
    [five] makes two open threes
   *[other] prepares a double threat
}
motive-four = { $k ->
    [five] makes a four
   *[other] threatens to win
}
motive-three = { $k ->
    [five] makes an open three
   *[other] prepares a double threat
}
score-win = wins in { $count }
score-loss = loses in { $count }
analysis-heading = { $side } to move. The best moves, with { $side }'s winning chance and the expected play:
analysis-best = The best move is { $point }.
analysis-best-because = The best move is { $point }, which { $motive }.
analysis-forced = { $side } wins by force.
analysis-finished = the game is over; pick an earlier position with --after N
analysis-progress = depth { $depth }: { $line }
review-chart = X's winning chance after each move; ? marks a mistake:
review-progress = reviewed { $done } of { $total } moves
review-misses-five = { $point } misses the win at { $line }.
review-misses-win = { $point } misses a forced win: { $line }.
review-leaves-four = { $k ->
    [five] { $point } leaves { $other }'s four unanswered.
   *[other] { $point } leaves { $other }'s threat to win unanswered.
}
review-leaves-three = { $k ->
    [five] { $point } leaves { $other }'s open three unanswered.
   *[other] { $point } lets { $other } make two threats at once.
}
review-allows-double-four = { $k ->
    [five] { $point } lets { $other } make two fours.
   *[other] { $point } lets { $other } make two threats at once.
}
review-allows-four-three = { $k ->
    [five] { $point } lets { $other } make a four and a three.
   *[other] { $point } lets { $other } force a win.
}
review-allows-double-three = { $k ->
    [five] { $point } lets { $other } make two open threes.
   *[other] { $point } lets { $other } force a win.
}
review-allows-win = { $point } lets { $other } force a win.
review-winning-line = { $other } wins by { $line }.
review-better = { $point } was better.
review-instead = Better than { $point }.
review-wins-instead = This wins, which { $point } missed.
review-punishes = This is the line by which { $other } wins after { $point }.
review-lost-at = { $side } lost the game at move { $number }, { $point }.
review-won-throughout = { $side } had a forced win from start to end.
review-not-lost = No move was found that lost the game by force.
review-stopped = Stopped: the first { move-count } could not be judged.
solve-progress = solving: { $nodes } nodes
solve-win = { $side } to move wins with { $point }.
solve-draw = { $side } to move: a draw, which { $point } holds.
solve-loss = { $side } to move loses whatever it plays.
solve-unknown = { $side } to move: unknown. The best move so far is { $point }.
solve-cannot-win = { $side } cannot force a win.
solve-effort = { $count ->
        [one] 1 node
       *[other] { $count } nodes
    } in { $seconds } s.

## Stored games and files

storage-failed = Warning: this game cannot be saved ({ $cause }). Play goes on.
nothing-to-resume = There is no unfinished game to resume.
resume-needs-engine = In this game { $side } is played by { $engine }. A stored game never starts a program: give { $option } pbrain:PATH again.
history-unreadable = cannot read the stored games: { $cause }
history-empty = No games are stored yet.
saved = Saved { $file }.
exists = { $file } exists; add --force to replace it
holds-more = { $file } holds more than this save, and replacing it would lose: { $parts }
held-more = { $file } is replaced, and has lost: { $parts }
list = { $list }, { $next }
either = { $list } or { $next }
part-games = other games
part-variations = variations
part-comments = comments
part-marks = labels and marks
part-details = other details
in-file = { $file }: { $cause }
in-game = game { $number }: { $cause }
in-line = { $line }: { $cause }
line-pass = pass
line-set-up = set-up
at-line = line { $number }: { $cause }
at-move = move { $number }: { $cause }
file-skipped = skipped { $file }: { $cause }
file-formats = SGF, RenLib's .lib and .pos, .psq, .rec, .sav, inarow's .json, the computer games contest's record, and moves such as h8 i9
file-no-game = no game found: this is not a game file. The formats that are read are { file-formats }
file-not-text = this is not a game file, or else it is text that needs --encoding. The formats that are read are { file-formats }
    .page = this is not a game file, or else its text encoding must be chosen. The formats that are read are { file-formats }
file-empty = the file is empty
file-cut-off = the file is cut off before the end of its game
file-damaged = the file is damaged, or has been edited wrongly
file-damaged-at = the file is damaged at byte { $byte }
file-go = this is a game of Go; if it is five in a row after all, give its rule with --rule
    .page = this is a game of Go; if it is five in a row after all, choose its rule
file-other-game = this is another game ({ $name }), not five in a row
file-newer = the file has format version { $version }, which needs a newer inarow
file-json = invalid JSON: { $detail }
file-unreadable = cannot read "{ $text }"
file-unclosed = a bracket is never closed; the file may be cut off
file-set-up-won = the set-up stones hold a win that would have ended the game earlier
file-needs-rule = play goes on after a win under freestyle, and the file names no other rule; give one with --rule
    .page = play goes on after a win under freestyle, and the file names no other rule; choose one
file-wrong-result = the result does not match the moves
file-wrong-opening = the opening's choices do not match the moves
file-too-large = the file is over the limit of { $limit } MiB
file-too-many-games = the file is over the limit of { $limit } games
file-too-deep = variations are nested over the limit of { $limit }
file-too-many-nodes = a game is over the limit of { $limit } nodes
file-trees-too-large = the file is over the limit of { $limit } nodes
file-too-many-values = the file is over the limit of { $limit } values
size-conflict = { $file } is played on { $width }x{ $height }, not on the size that the options give
    .page = { $file } is played on { $width }x{ $height }; leave the size empty
no-such-game = { $file } has no game { $number }: it holds { $count }
several-games = { $file } holds { $count } games; pick one with --index
    .page = { $file } holds several games; pick one
unknown-extension = the name must end in .json, .sgf, .lib, .psq, .txt or .svg
write-one-game = this format holds one game; pick one with --index, or write .sgf
    .page = this format holds one game; use .sgf
write-only-five = this format holds only five in a row; use .sgf or .json
write-no-set-up = this format cannot hold set-up stones; use .sgf or .json
write-only-fifteen = this format holds only a 15x15 board; use .sgf or .json
write-no-moves = this format cannot hold a game without moves; use .sgf or .json
write-too-large = in this format the file would be too large to read again
write-garbled = some text was not decoded, so the file is not replaced; read the game with the right --encoding, or save under a new name
written-as-utf-8 = the text is written as UTF-8; for RenLib itself, name your Windows code page with cli-study convert's --output-encoding, such as gbk
    .page = the text is written as UTF-8, which RenLib itself may show garbled
dropped-rules = the rules ({ $rules }) are not kept; give them as options when reading it
    .page = the rules ({ $rules }) are not kept; choose them when you open the file
dropped-players = the players' names are not kept
dropped-clocks = the clocks are not kept
dropped-opening = the opening's choices are not kept
dropped-date = the date is not kept
dropped-result = the result is not kept, as the moves do not show it
dropped-reason = the result is kept, but not how it came about (resignation, time, forfeit or agreement)
dropped-variations = the variations are not kept, only the main line
dropped-comments = the comments are not kept
dropped-marks = some labels or marks are not kept
dropped-details = other details, such as a title, the event or thinking times, are not kept
dropped-moves = the moves from move { $number } on are not kept: the format holds no pass, set-up or illegal move
dropped-lines = lines that add or remove stones, leave the board or go out of turn are not kept
dropped-characters = some characters cannot be written in this encoding or format, and are replaced
dropped-garbled = text that was not decoded is not kept whole; read the game with the right --encoding
    .page = text that was not decoded is not kept whole; open the file again, and choose its encoding
dropped-orientation = which way up the board is drawn is not kept
dropped-games = only game { $number } of the { $count } in the opened file is written
    .page = only game { $number } of the opened file is written
dropped-origin = this is a new game, without the variations and notes of the file that it began from
note-rule-assumed = no rule is named, so freestyle is assumed
note-overridden = your choice overrides the file's own rules, which are { $rules }
note-variations = there are variations; the main line is shown
note-pass = the game is read up to move { $number }, which is a pass
note-out-of-turn = the game is read up to move { $number }, which is out of turn
note-set-up = the game is read up to move { $number }, where stones are added or removed
note-result-overruled = the file records another result than the moves give
note-winner-unknown = the file records a win, but not for which side
note-illegal = the game is read up to move { $number }, which breaks the rules
note-breaches = lines that break the rules: { $count }; the first is { $first }
note-undecoded = some text is not valid { $encoding }, and is garbled; name another encoding with --encoding, such as gbk, big5 or latin1
    .page = some text is not valid { $encoding }, and is garbled; choose another encoding when you open the file
note-rule-unknown = the rule "{ $text }" is not known, so freestyle is assumed; give another with --rule
    .page = the rule "{ $text }" is not known, so freestyle is assumed; choose another when you open the file
note-result-unknown = the result "{ $text }" is not understood
note-line-skipped = line { $number }, "{ $text }", is skipped as a title; if it holds moves, write them as in h8
note-line-as-move = line { $number }, "{ $text }", is taken as a move; if it is a title, remove it
note-lines-joined = { $count } lines are joined as one game; to read them apart, put a line of --- between the games
note-lines-split = each line is read as a game of its own, because together they break the rules
note-may-be-cut-off = the file does not end as its format should, so it may be cut off
io-not-found = no such file or folder
io-denied = read-only, or permission denied
io-full = the disk is full
io-port-taken = the port is in use
io-no-answer = nothing answers there
io-is-folder = it is a folder
io-not-folder = a file stands where a folder should be

## The study board

board-study = study
board-title-blank = New study
board-title-file = { $file }
board-title-game = { $file }, game { $number } of { $count }
board-position = Move { $number } of { $count }
board-variation = Move { $number } of { $count }, in a variation
board-to-move = { $side } to move
board-note = note
board-earlier-edits = This is your stored study of the game, with your edits. The original is unchanged.
board-finished = The game is over here; step back to go on.
board-no-moves = That is no move string. Write the moves as in h8i9j10.
board-several-games = That holds several games; paste one.
board-shifted-off = That would push a stone off the board.
board-already-main = This is the main line already.
board-at-start = There is no move here to delete.
board-nothing-to-undo = There is no edit to undo.
board-no-mistake = There is no mistake that way.
board-nothing-to-review = This line has no moves to review.
board-gone = That move has been deleted, perhaps in another window.
board-full = The study has reached its limit, and takes no more edits. It can still be saved.
board-winner-to-move = This position is impossible: { $side } is to move, but has a winning line already.
board-won-earlier = This position is impossible: no single last move could have made all of { $side }'s winning lines.
board-breach = This line breaks the rules: { $cause }.
board-uneven = With { $x } of X and { $o } of O, moves in turn cannot lead here with this side to move. It can still be played.
board-proven-win = Proven: { $side } wins by force.
board-proven-draw = Proven: a draw.
board-not-proven = The solver has proven nothing in its time.
board-mapping = Looking for defences...
board-no-defence = Every move loses by force.
board-all-hold = No move was found to lose by force.
board-defences = { $count ->
    [one] 1 move holds
   *[other] { $count } moves hold
}; losing by force: { $losing }.
board-unsure = Not settled (?): { $count }.
board-deepening = Searching deeper...
board-unstored = Warning: this study cannot be stored ({ $cause }). Save it to a file.
board-set-aside = The stored file did not fit this study, and is kept as { $file }.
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

## Menus

menu-play = Play
menu-exit = Exit
menu-game = Game
menu-size = Size
menu-k = In a row
menu-rule = Rule
menu-opponent = Opponent
menu-level = Level
menu-starter = Who starts
menu-clock = Clock
menu-opening = Opening
clock-none = none
opening-free = free
opening-swap2 = Swap2
opening-swap = Swap
opening-swap-first = Swap first
opening-pro = Pro
opening-long-pro = Long Pro
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv = Soosyrv-8
opening-taraguchi = Taraguchi-10
menu-resume = Resume a game
menu-history = Stored games
menu-review = Review the last game
menu-puzzles = Puzzles
menu-rules = Rules
menu-coach = Coach
menu-language = Language 语言
menu-undo = Undo your last move
menu-retry = Try again from the losing move
menu-on = on
menu-off = off
language-name = English
menu-setting = { $name }: { $value }
opponent-human = two humans
opponent-computer = computer
starter-person = you
starter-computer = computer
settings-damaged = Some settings in { $file } cannot be read, so those start afresh.
settings-unstored = Warning: the menu's settings cannot be stored ({ $cause }).
suggest-harder = You have won { $count } games running. Try the next level, { $level }.
suggest-easier = You have lost { $count } games running. Try the level below, { $level }.
suggest-play = Play at { $level }
means-play = Start a game with the settings below
means-resume = Go on with the last unfinished one
means-history = Play on from an earlier game
means-review = See its mistakes, and where it was lost
means-puzzles = Learn the shapes, and find forced wins
means-rules = How to win this game, with diagrams
means-coach = Names the computer's threats and your mistakes
means-language = English or 中文
means-undo = Or type undo; the game goes on
means-retry = Or type retry; the lost game stays stored
means-other-game = Any board from 3x3 to 26x26
means-size = The board has { $width } columns and { $height } rows
means-k = A line of { $k } stones wins
means-game = { $k } in a row win, on { $width }x{ $height }
means-game-freestyle = { $k } or more in a row win, on { $width }x{ $height }
means-game-standard = Exactly { $k } in a row win, on { $width }x{ $height }
means-game-renju = 5 in a row on { $width }x{ $height }; X has forbidden moves
means-game-caro = Exactly { $k }, not closed at both ends, on { $width }x{ $height }
means-game-caro-overline = { $k } not closed at both ends, or more, on { $width }x{ $height }
means-freestyle = A longer line wins too; no move is forbidden
means-standard = A longer line does not win
means-renju = X may not make two threes, two fours or six in a row
means-caro = A line that is longer, or closed at both ends, does not win
means-caro-overline = A line closed at both ends does not win, unless it is longer
means-human = Two people take turns at this screen
means-remote = You get a link to send to your opponent
means-computer = It plays at the level that you choose
means-win-block = It wins or blocks if it can, and plans nothing
means-random = It plays anywhere at all
means-level-1 = It often overlooks even a threat to win
means-level-2 = An attentive beginner wins about half
means-level-3 = It overlooks a threat now and then
means-level-4 = It seldom slips; you need a plan
means-level-5 = It overlooks nothing, and sees short attacks
means-level-6 = It sees attacks of several moves
means-level-7 = For strong players
means-level-8 = Close to the engine's best
means-level-full = The engine at full strength
means-you-start = You move first, which is an advantage
means-opponent-starts = You move second, which is harder
means-no-clock = Think for as long as you like
means-clock = { $minutes } min each, and { $seconds } s more for every move
means-free-opening = Each side plays its own stones from the start
means-swap2 = One places three stones; the other picks a side or adds two
means-swap = One places three stones; the other picks a side
means-swap-first = One places the first stone; the other picks a side
means-pro = Start in the centre; the third stone goes outside the central 5x5
means-long-pro = Start in the centre; the third stone goes outside the central 7x7
means-rif = For renju: three stones, a swap, and two fifth moves to pick from
means-yamaguchi = For renju: as RIF, but the opener names the number of fifth moves
means-soosyrv = For renju: two swaps, and up to eight fifth moves to pick from
means-taraguchi = For renju: a swap after each of five stones, or ten fifth moves

## The rules

guide-goal = Take turns to place a stone on an empty point; X begins. The first to get { $k } in a line wins: along a row, a column or a diagonal. A full board is a draw.
guide-freestyle = Freestyle: a longer line wins too, and no move is forbidden.
guide-nothing-forbidden = Freestyle: no move is forbidden.
guide-standard = Standard: the line must have exactly { $k } stones. A longer one is allowed, but does not win.
guide-caro = Caro: the line must have exactly { $k } stones, and does not win if the opponent's stones close both ends.
guide-caro-overline = Caro with overlines: a line of exactly { $k } does not win if the opponent's stones close both ends. A longer line always wins.
guide-renju = Renju: because X begins, X needs exactly five, and may not play a point (*) that makes two open threes, two fours, or six or more. A five wins all the same. O may play anywhere, and wins with five or more.
guide-swap2 = Swap2 makes the start fair. The opener places three stones: X, O and X. The other player then takes X or O, or adds an O and an X and leaves the choice to the opener. O moves next.
guide-swap = Swap makes the start fair. The opener places three stones: X, O and X. The other player then takes X or O, and O moves next.
guide-swap-first = Swap first makes the start fair. The opener places one X. The other player then takes X or O, and O moves next.
guide-pro = Pro holds X back. The first stone goes in the centre, and the second anywhere. X's next stone must go outside the central 5x5 square.
guide-long-pro = Long Pro holds X back. The first stone goes in the centre, and the second anywhere. X's next stone must go outside the central 7x7 square.
guide-rif = RIF: the opener places three stones, in the centre, the central 3x3 and the central 5x5. The other player takes X or O. O places the fourth stone anywhere, and X offers two fifth moves.
guide-yamaguchi = Yamaguchi: the opener places three stones, in the centre, the central 3x3 and the central 5x5, and names a number from 1 to 12. The other player takes X or O. O places the fourth stone anywhere, and X offers that number of fifth moves.
guide-soosyrv = Soosyrv-8: the opener places three stones, in the centre, the central 3x3 and the central 5x5. The other player takes X or O. O places the fourth stone anywhere, and names a number from 1 to 8. Whoever has X may then swap. X offers that number of fifth moves.
guide-taraguchi = Taraguchi-10: the first five stones go in the centre and the central 3x3, 5x5, 7x7 and 9x9. After each, the player who did not place it takes X or O. After the fourth, whoever has X may instead keep X and offer ten fifth moves anywhere, and then no swap follows.
guide-fifth-moves = O keeps one of the offered fifth moves, and plays the sixth. No two offers may make the same shape when turned or mirrored. More offers are worse for X, because O keeps the weakest.
guide-threats = A four wins next move, so block it at once. Block an open three too, or it becomes a four that is open at both ends. To win, make two such threats with one stone.
guide-two-threats = Block a line that lacks only one stone. To win, make two such lines at once: only one can be blocked.
guide-row = row
guide-column = column
guide-diagonal = diagonal
guide-wins = wins
guide-no-win = does not win
guide-double-three = two threes
guide-double-four = two fours
guide-overline = six in a row
guide-four = a four: block *
guide-open-three = an open three: block a *
guide-fork = X wins at either *

## The coach

coach-four = { $k ->
    [five] { $other } has a four ({ $stones }), and wins at { $points } unless you block it.
   *[other] { $other } threatens to win at { $points }.
}
coach-open-four = { $k ->
    [five] { $other } has an open four ({ $stones }), and wins at { $points }.
   *[other] { $other } threatens to win at { $points }.
}
coach-open-three = { $k ->
    [five] { $other } has an open three ({ $stones }), and threatens an open four at { $points }.
   *[other] { $other } can make two threats at once at { $points }.
}
coach-fork = { $k ->
    [five] { $other } can make two fours at once at { $points }.
   *[other] { $other } can make two threats at once at { $points }.
}
coach-says = Coach: { $text }
coach-on = The coach is on. It names the computer's threats, and speaks up after a mistake.
coach-off = The coach is off.
coach-quiet = No threat to answer.
coach-refused = The coach is only for games against the computer.
coach-no-line = The coach has no line to show.
retry-seeking = Looking for the losing move...
retry-losing-move = The game was lost at move { $number }.
retry-another = Try another move.
retry-last-move = No move was found that lost by force, so you are back before your last one, { $point }.

## Puzzles

puzzle-lesson = Lesson { $number } of { $total }: { $name }
puzzle-title = Puzzle { $number }, grade { $grade } of { $total }
puzzle-task = { $side } to play and win in { $count }.
puzzle-task-unbounded = { $side } to play and win.
puzzle-solved = Solved!
puzzle-solved-with-help = Solved, with some help.
puzzle-checking = Checking...
puzzle-right = Right. { $other } answers at { $point }.
puzzle-right-but-slower = That wins too, though there was a quicker way. { $other } answers at { $point }.
puzzle-wrong = { $point } lets the win slip: { $other } defends with { $line }, and no forced win is found.
puzzle-loses = { $point } even loses: { $other } wins by { $line }.
puzzle-hint-idea = Hint: the move { $motive }.
puzzle-hint-quiet = Hint: the move is a quiet one, which makes neither a three nor a four.
puzzle-hint-row = Hint: the move is in row { $row }.
puzzle-hint-move = Hint: play { $point }.
puzzle-hint-line = The solution is { $line }.
puzzle-progress = { $solved } of { $total } solved; your grade is { $grade }.
puzzle-unknown = The puzzles are numbered from 1 to { $total }.
puzzle-unstored = Warning: your progress cannot be stored ({ $cause }).
lesson-five = five in a row
lesson-five-text = Five stones in an unbroken line win. Four that lack only the fifth are called a four. Find yours, and complete it.
lesson-diagonal = the diagonal
lesson-diagonal-text = A diagonal wins just as a row or a column does, and is easier to overlook. Complete your four.
lesson-broken-four = the broken four
lesson-broken-four-text = A four may have a gap in it. Fill the gap, and you have five.
lesson-open-three = the open three
lesson-open-three-text = Three in a line with room at both ends are an open three. One more stone makes an open four, and only one of its ends can be blocked.
lesson-broken-three = the broken three
lesson-broken-three-text = An open three may have a gap too. Filling it makes an open four.
lesson-double-four = the double four
lesson-double-four-text = A single four can be blocked. Find the point where two lines cross, and make two fours with one stone.
lesson-four-three = four and three
lesson-four-three-text = Make a four and an open three with one stone. The four must be blocked, and then the three becomes an open four.
lesson-double-three = the double three
lesson-double-three-text = Make two open threes with one stone. Only one of them can be blocked.
lesson-fours = a chain of fours
lesson-fours-text = A four leaves your opponent no choice. Play one four after another, until a stone makes two threats. Players call this VCF.
lesson-threats = a chain of threats
lesson-threats-text = An open three must be answered too. Begin with one, and keep threatening until a stone makes two threats. Players call this VCT.
lesson-forbidden = the forbidden point
lesson-forbidden-text = In renju X may not make two open threes, two fours or six in a row. Make a four that X could block only on such a point.
lesson-quiet = the quiet move
lesson-quiet-text = Some wins begin with a move that makes neither a three nor a four. It prepares more attacks than one stone can stop.

## cli-text

about-cli-text = Play K-in-a-row by typed lines. With no game options it shows a menu.
examples-cli-text =
    Examples:
      cli-text
      cli-text --game renju --o minimax:6
      cli-text --size 7x6 --k 4 --x minimax --o random
      cli-text --opening swap2 --clock 5m+3s --host 0.0.0.0:7777
      cli-text --puzzle
      cli-text --resume
      cli-text --study --load openings.lib
title = inarow: K-in-a-row
text-other-game = another size, K or rule
text-choose = Choose:
text-wrong-choice = Please type a number from { $min } to { $max }.
text-ask-size = Size (such as 9 or 7x6):
text-ask-k = How many in a row:
text-intro = Type a move as row and column (2 3) or as letter and row (c2), or rules or help.
text-prompt = { $side } to move:
text-prompt-over = Type review, undo, new or quit:
text-prompt-lost = Type retry (from the losing move), review, undo, new or quit:
text-prompt-stalled = Type retry, undo, save FILE or quit:
text-prompt-waiting = Waiting for { $side }...
text-prompt-offer = Type accept or decline:
text-prompt-rematch = Type rematch, review or quit:
text-prompt-side = Type x or o to take that side ({ $side } moves next):
text-prompt-side-or-add = Type x or o to take that side (O moves next), or add for two more stones:
text-prompt-side-or-ten = Type x or o to take that side (X moves next), or ten to offer ten fifth moves as X:
text-prompt-step = { $step }:
text-fifth-moves = Fifth moves (5): { $points }
text-too-many-offers = That is too many: only { $count } more can be offered.
text-stay-at-table = Another game cannot be opened at a network table.
text-unreadable = Cannot read "{ $text }". Type a move such as 2 3 or c2, or help.
text-missing-file = Name the file too, such as game.sgf.
text-pick-game = Type load FILE N to open game N of { $count }.
text-first-comment = Comment: { $comment }
text-comment = Comment on move { $number }: { $comment }
text-many-comments = The game has { $count } comments; type study to read them.
text-has-variations = Type study to step through the variations and their notes.
text-pick-to-study = Type study FILE N to step through game N of { $count }.
text-pick-study = Type study s1 to open the first study, and so on.
text-study-intro = Type next, back, the number of a next move, tree, help or quit.
text-prompt-study = Study:
text-line-ends = The line ends here.
text-no-branch = There is no next move { $number }.
text-labels = Labels: { $list }
text-marks = Marks: { $list }
text-next = Next: { $list }
text-study-help =
    The board is followed by its comment, its labels and marks, and the next moves.
      next, back     step on or back; n and b do the same
      first, last    go to the start, or to the end of the line
      1, 2, ...      follow the next move with that number
      h8             follow that move, or try it as a new variation
      tree           list the moves; * marks a comment, and ? a mistake
      board          show the board again
      comment TEXT   replace the comment
      promote        make this line the main line
      delete         delete this move, and all that follows it
      undo, redo     take back an edit, or make it again
      analyse        show the best moves, with their chances
      review         add a review of this line, as comments and variations
      save FILE      write .sgf, .lib or .json; --force replaces a file
      quit           leave the study; your edits are stored
text-pick-stored = Type history N to play on from game N, as a new game.
text-no-stored = There is no stored game { $number }.
text-reviewing = Reviewing the game...
text-back = back
text-unfinished = The game is unfinished.
text-no-last-game = There is no game to review yet.
text-take-back = Type undo to take it back, or line to see those moves on the board.
text-prompt-puzzle = Your move, or hint, next, restart, help or quit:
text-prompt-solved = Press Enter for the next puzzle, or type quit:
text-try-again = Here is the position again.
text-puzzle-help =
    Find the win. Any move that keeps a proven win counts, and the computer defends as long as it can.
      h8             play that move
      hint           get a hint; each one gives more away, and the fourth is the solution
      restart        go back to the puzzle's position
      next           go on to the puzzle that fits your progress
      puzzle N       go to puzzle N; 1 to 12 are the course
      rules, board   explain the rules, or show the board again
      quit           leave the puzzles; your progress is stored
text-help =
    A move is its row and column (2 3 or 2,3), or its column's letter and its row (c2).
    Brackets mark the last move; ! is a forbidden point. Under an opening rule,
    + is where the next stone may go, and 5 is an offered fifth move.
      undo, redo     take back your last move, or play it again
      x, o           take that side in an opening; swap and keep work too
      rules          explain this game, with diagrams
      hint           suggest a move
      coach          switch the coach on or off; line shows what it has warned of
      retry          after a loss, try again from the losing move
      puzzle [N]     solve puzzles, and then come back
      analyse        show the best moves, with their chances
      review         go through the game, and name its mistakes
      resign         give up
      draw           offer a draw; accept or decline answers an offer
      withdraw       take your own offer back
      invite         make a new invitation, until your guest has moved
      new            start again
      board          show the board
      save FILE      write .json, .sgf, .lib, .psq, .txt or .svg; --force replaces a file
      load FILE [N]  play on from a file, or from its game N
      study [FILE]   step through the variations and notes of this game, or of a file
      history [N]    list the stored games, or play on from game N
      help           show this
      quit           leave; --resume continues the game later

## cli-study

about-cli-study = Show, convert, list, analyse, review, explore and solve K-in-a-row games.
examples-cli-study =
    Examples:
      cli-study show game.sgf
      cli-study convert game.psq game.svg
      cli-study history
      cli-study review game.sgf
      cli-study explore games/ --moves h8h9
      cli-study solve --size 5 --k 4
about-show = Show a game's board and facts
examples-show =
    Examples:
      cli-study show game.psq --rule renju
      cli-study show game.sgf --after 20
      cli-study show --moves h8i9j10 --json
about-convert = Write a game in another format
examples-convert =
    Examples:
      cli-study convert games.sgf third.json --index 3
      cli-study convert openings.lib openings.sgf --encoding gbk
      cli-study convert game.sgf moment.svg --after 20
      cli-study convert --moves h8i9j10 opening.svg
about-history = List the stored games, with the score against each opponent
examples-history =
    Example:
      cli-study history
about-analyse = Show a position's best moves, with winning chances and lines
examples-analyse =
    Examples:
      cli-study analyse --moves h8i9j8 --time 5s
      cli-study analyse game.sgf --after 20 --lines 5
about-review = Go through a game, and name the missed wins and the losing move
examples-review =
    Examples:
      cli-study review game.psq --out reviewed.sgf
      cli-study review games.sgf --index 3 --time 1s --json
about-explore = List what was played next from a position, over many games
examples-explore =
    Examples:
      cli-study explore
      cli-study explore club/ match.sgf --game renju --moves h8h9 --json
about-solve = Prove the exact value of a position or an empty board
examples-solve =
    Examples:
      cli-study solve --size 6x5 --k 4
      cli-study solve --game tictactoe --moves b2b1 --json
about-puzzles = Print all the puzzles as an SGF collection
examples-puzzles =
    Example:
      cli-study puzzles > puzzles.sgf
study-too-few-moves = --after cannot be { $number }: the game has { move-count }
study-needs-input = name one input: a file, - for standard input, or --moves
study-broken-games = { $count } of { $total } games could not be read
study-note-repeats = { $note } (also in { $count } more)
study-game = Game { $number } of { $count }
study-date = Date: { $date }
study-set-up = Set-up stones: { $count }; { $side } moves first
study-moves = Moves: { $moves }
study-variations = Variations: { $count }; { $nodes } nodes in all
study-breaches = Lines that break the rules: { $count }
study-marks = Labels and marks: { $count }
study-comments = Comments:
study-more = and { $count } more
study-folder = Stored in { $folder }
study-against = Against { $opponent }: { $wins } won, { $draws } drawn, { $losses } lost, { $open } unfinished
study-two-humans = Two humans: X won { $wins }, { $draws } drawn, O won { $losses }, { $open } unfinished

## cli-console

about-cli-console = Play K-in-a-row full-screen, by mouse or keys. With no game options it shows a start screen.
examples-cli-console =
    Examples:
      cli-console
      cli-console --game gomoku --o minimax:5
      cli-console --load game.sgf
      cli-console --study --game renju
      cli-console --opening swap2 --clock 5m+3s --host 0.0.0.0:7777
      cli-console --puzzle
      cli-console --resume
console-needs-terminal = cli-console needs a terminal. For pipes and screen readers, use cli-text.
console-gets-no-keys = This terminal cannot pass keys to cli-console, as happens in Git Bash without ConPTY. Use cli-text here, or run cli-console in Windows Terminal or PowerShell.
console-too-small = The window is too small: it needs { $width }x{ $height }.
console-start = Start
console-start-hint = Arrows or clicks change a setting; Enter starts.
status-turn = { $side } to move ({ $player })
status-your-move = Your move ({ $side })
status-thinking = { $side } is thinking...
status-hinting = Looking for a hint...
status-stalled = { $side } cannot move
console-move-count = Moves: { $count }
console-game-over = The game is over. Play again, review it, or leave.
console-ask-resign = Resign this game? (y/n)
console-ask-new = Leave this game unfinished, and start a new one? (y/n)
console-ask-leave = Leave this game unfinished, and go to the start screen? (y/n)
console-ask-quit = This game is not stored. Quit, and lose it? (y/n)
console-line-shown = The numbers show the line; any key goes back.
console-puzzle-solved = Enter brings the next puzzle.
console-no-files = No folder or game file here has such a name.
console-page-ends = Press any key.
console-page-goes-on = Down shows more, and any other key goes back.
console-ask-save = Save as (.json .sgf .lib .psq .txt .svg):
console-ask-open = Open file:
console-ask-replace = { $file } exists. Replace it? (y/n)
console-read-as = Read as { $rule }.
console-analysis = Analysis, depth { $depth }
console-study = Study
console-no-game-that-way = There is no other game that way.
console-too-narrow = The explorer needs a wider window.
console-no-line = Switch the analysis on with a, and then + adds its line.
console-previewing = A preview: + adds this line, f shows the next, and Esc goes back.
console-proving = The solver is at work; Esc stops it.
console-copied = { $moves } (copied, if the terminal allows it)
console-ask-comment = Type the comment. Enter begins a line, and Esc ends the comment.
console-ask-label = Label on { $point }:
console-ask-moves = Moves:
console-ask-delete = Delete this study? (y/n)
console-tool-label = Choose the point to label; Esc cancels.
console-tool-mark = Choose a point, and again for its next shape; Esc ends.
console-tool-stone = Editor: choose a point to place or remove { $side }.
console-explorer-file = This file's games
console-explorer-stored = Your stored games
console-explored-games = Games with this position
key-place = play
key-undo = undo
key-redo = redo
key-hint = hint
key-resign = resign
key-new = new
key-retry = retry
key-save = save
key-open = open file
key-history = stored games
key-resume = resume
key-replay = study
key-review = why
key-analyse = analyse
key-next-mistake = next mistake
key-last-mistake = previous
key-numbers = numbers
key-rule = rule
key-as-x = play X
key-as-o = play O
key-as-both = both
key-earlier = back
key-later = on
key-choose = open
key-back = leave
key-study-board = study board
key-undo-edit = undo
key-more = more
key-done = done
key-cancel = cancel
key-copy = copy
key-paste = paste
key-comment = comment
key-label = label
key-mark = mark
key-editor = editor
key-promote = promote
key-delete = delete
key-pass = pass
key-prove = prove
key-defences = defences
key-explorer = explorer
key-games = games
key-pointer = pointer
key-better = better move
key-play-on = play on
key-preview = preview
key-add-line = add line
key-last-game = previous game
key-next-game = next game
key-stone-x = { side-x } stones
key-stone-o = { side-o } stones
key-turn = who moves
key-clear = clear
key-rotate = rotate
key-mirror-columns = mirror
key-mirror-rows = flip
key-shift-up = up
key-shift-down = down
key-shift-left = left
key-shift-right = right
key-help = help
key-yes = yes
key-no = no
key-again = again
key-review-game = review
key-losing-move = losing move
key-change-level = that level
key-rules = rules
key-coach = coach
key-take-back = take back
key-show-line = show the line
key-puzzles = puzzles
key-next-puzzle = next puzzle
key-restart = restart
key-complete = complete
key-select = choose
key-quit = quit
console-help-game =
    Playing

    Click a cell, or move with the arrows or h j k l
    and press Enter or Space.

    u  undo (back to your turn)   r  redo
    t  hint, shown as ?           g  resign
    n  new game                   m  move numbers
    s  save to a file             o  open a file
    v  study this game            y  stored games
    w  why: review the game       a  live analysis
    d  offer a draw               i  the table's links
    c  withdraw your offer        e  new invitation
    b  the rules                  p  puzzles
    Esc  start screen             q  quit

    Against the computer, c switches the coach, and f shows its line.
    After a loss, t goes back to the losing move.

    The last move is in brackets, or underlined on yellow, and a
    winning line is green. ! is a forbidden point. In an opening,
    the next stone goes on a light point or a +, and 5 is an offer.
    Games are stored after every move.
console-help-study =
    The study board

    Left, Right, Home, End and the wheel step; Up and Down change the variation.
    Click a point to play it, or press Tab to point with the arrows and Enter.
    On the board [ ] is the next move, ( ) another; * in the list is a comment.

    c  comment       b  label a point   t  mark a point    z  pass
    g  promote line  -  delete line     u  undo            r  redo
    e  editor        =  copy position   /  paste position  m  move numbers

    a  live analysis; f previews its lines, and + adds one
    v  prove the position, and add the winning line
    d  defence map: + marks each move that does not lose by force
    w  review; n and p go to the mistakes, and i plays the better move
    y  opening explorer; * lists its games

    x, o   play on as X or O against the computer; 2 with two humans
    Enter  play on with the game's players, or as the side that erred
    { "[" }, ]   the file's other games        r  next rule, if the file names none
    s      save to a file                Esc  leave

    Edits are stored at once. A file changes only when you save over it.

## inarow-web

about-inarow-web = Play K-in-a-row in a browser, alone or with people elsewhere.
examples-inarow-web =
    Examples:
      inarow-web
      inarow-web --listen 0.0.0.0:8080 --no-open
      inarow-web --fresh
server-owner = Your page (keep this link to yourself): { $link }
server-visitors = For others: { $link }
server-no-browser = No browser could be opened; open the link yourself.
server-nothing-to-resume = There is no earlier server to resume.
server-left-alone = The earlier server cannot have { $address } again ({ $cause }). Its tables are kept for a later start.
server-not-restored = The table of { $file } stays closed: its game is gone, or in use.
server-wrong-seats = one side must be human, and the other human, remote or a built-in computer
server-too-long = the computer may think for at most { $limit } s a move
server-not-owner = Only the person who started the server can see its history.
server-busy = Another review is running; try again in a moment.
server-list-cut = Only the first { $limit } games are listed.
server-too-many = At most { $limit } can be asked for at once.
server-cannot-close = This table cannot be closed, since an opponent has joined it.
server-study-not-held = This study is not here. It may have been deleted, or be kept by another browser.
server-study-too-large = A visitor's study may have at most { $nodes } nodes and { $limit } MiB.
web-new-game = New game
web-open = Open
web-history = All stored games
web-other-language = 中文
web-theme = Light or dark
web-same-screen = a friend at this screen
web-invite = a friend, by invitation
web-opponent-starts = the opponent
web-other-game = other
web-clock-kept = as in the game
web-start = Start
web-cancel = Cancel
web-close = Close
web-play-on = Play on from here
web-back-to-game = Back to the game
web-review = Review
web-reviewing = Reviewing the game...
web-chart = X's winning chance after each move
web-download = Download
web-format = File format
web-numbers = Move numbers
web-moves = Moves
web-first = First position
web-earlier = Previous move
web-later = Next move
web-last = Last position
web-position = Move { $number } of { $total }
web-board = Board. The arrow keys move, and Enter plays.
web-empty = empty
web-stone = { $side }, move { $number }
web-confirm = Play { $point }
web-invitation = Send this link to your opponent
web-spectators = This table's address, for spectators
web-copy = Copy
web-name = Your name
web-you = you
web-away = away
web-file = Game file
web-file-rule = as the file says
web-encoding = Text encoding
web-needs-encoding = Some text could not be decoded. Choose its encoding above, or open the game as it is.
web-unreachable = The server does not answer.
web-resign-again = Really resign?
web-home = Home
web-loading = Loading...
web-quick-start = Quick start
web-quick-computer = Play the computer
web-quick-invite = Invite a friend
web-quick-link = You get a link to send
web-quick-shared = Two at this screen
web-quick-turns = Take turns
web-in-play = In play
web-none-in-play = You have no game in play.
web-finished = Finished
web-none-finished = Your finished games will be listed here.
web-more = Show more
web-close-table = Close this table
web-invitation-open = The invitation is open.
web-send-invitation = Send the invitation below to your opponent.
web-invited = invited
web-your-move = Your move
web-offer-waits = An offer waits
web-clock-runs-on = The clock runs on in the game that you left ({ $game }).
web-clock-would-run = The game that you are in stays open, and its clock runs on.
web-starting = Starting...
web-your-side = You play
web-side-to-move = { $side }, to move
web-offered = offered as the fifth move
web-barred = closed to this stone
web-pending = your move, on its way
web-sending = Sending { $point }...
web-not-played = Your move { $point } did not arrive in time, and was not played.
web-may-be-lost = Connected again. What you pressed last may not have arrived.
web-seat-lost = Your opponent has made a new invitation, so your seat is free again.
web-copied = Copied
web-not-copied = Copy by hand
web-only-here = This link works only on this machine.
web-letting-in = How to let others in
web-letting-in-steps = Stop the server with Ctrl-C, and start it with the command below. Your games come back, with links that work on your local network.
web-key = Key: { $key }
web-sound = Sound
web-lacks = This format does not store { $missing }. Correct what is assumed above, and then open the game.
web-losses = This format does not hold all of the game:
web-download-anyway = Download anyway
web-game-not-kept = This browser does not have that game.
web-file-not-kept = This browser does not have that file. Open it again.
web-broken-link = This link is incomplete. Copy all of it, and try again.
web-study = Study
web-studies = Studies
web-quick-study = Study board
web-quick-try = Try moves, or set up a position
web-quick-learn = Learn the shapes, and find wins
web-puzzle-number = Puzzle number
web-try-again = Try again
web-board-stepping = Board. The arrow keys step through the game. With Shift they choose a point, and Enter takes it.
web-comment = Comment on this position
web-delete-line = Delete line
web-tools = What a click on the board does
web-tool-move = Move
web-tool-remove = Remove
web-turn-x = X to move
web-turn-o = O to move
web-shift-left = Shift the stones left
web-shift-right = Shift the stones right
web-shift-up = Shift the stones up
web-shift-down = Shift the stones down
web-label-on = Label on { $point }
web-label-text = Its text, or nothing to remove it
web-move-string = Moves, such as h8i9j10
web-set-position = Go
web-analysing = Analysis
web-mapping = Defence map
web-thinking = Thinking...
web-analysis = { $side }'s winning chance, at depth { $depth }
web-preview = Show this line on the board
web-add-line = Add this line to the study
web-proving = The solver is at work...
web-stop = Stop
web-play-better = Play { $point } instead
web-next-move = a next move
web-holds = does not lose by force
web-unsure = not settled
web-all-games = All games
web-explorer = Opening explorer
web-explorer-off = off
web-explorer-file = This file's games
web-explored = { $point }: { $games } in all; X won { $x }, O won { $o }, { $draws } drawn
web-explored-games = Games with this position
web-delete-study = Delete this study
web-delete-again = Delete this study, with all of its edits? This cannot be undone.
web-study-not-kept = Warning: this browser cannot store the study. Download it to keep it.
