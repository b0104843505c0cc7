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
changed = { $file } has changed since you opened or saved it. Nothing has been written yet.
changed-among = Your game has changed in { $file } since you opened or saved it; it is game { $number } there. Nothing has been written yet.
changed-lost = { $file } has changed, and your game is no longer found in it. Nothing has been written yet; the save would add the game at its end.
list = { $list }, { $next }
either = { $list } or { $next }
part-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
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
file-formats = SGF, RenLib's .lib and .pos, .psq, .rec, .sav, inarow's .json, RenjuNet's .rif, PlayOK's text, the computer games contest's record, text diagrams, problem sets, links, and moves such as h8 i9
file-no-game = no game found: this is not a game file. The formats that are read are { file-formats }
file-not-text = this is not a game file, or else it is text that needs --encoding. The formats that are read are { file-formats }
    .page = this is not a game file, or else its text encoding must be chosen. The formats that are read are { file-formats }
file-empty = the file is empty
file-cut-off = the file is cut off before the end of its game
file-damaged = the file is damaged, or has been edited wrongly
file-damaged-at = the file is damaged at byte { $byte }
file-go = this is a game of Go; if it is five in a row after all, give its rule with --rule
    .page = this is a game of Go; if it is five in a row after all, choose its rule
file-chess = this is a game of chess, not five in a row
file-other-game = this is another game ({ $name }), not five in a row
file-link-without-game = this link holds only the game's number, and nothing is fetched from the network; open it, and copy the game's text (on PlayOK, the "txt" version) or its moves instead
file-stones-alike = the stones of both sides look alike here, because a copy loses their colours; copy the position with = on the study board, or start cli-console with --plain
    .page = the stones of both sides look alike here, because a copy loses their colours; copy the position with = on cli-console's study board
file-newer = the file has format version { $version }, which needs a newer inarow
file-json = invalid JSON: { $detail }
file-unreadable = cannot read "{ $text }"
file-unclosed = a bracket is never closed; the file may be cut off
file-set-up-won = the set-up stones hold a win that would have ended the game earlier
file-needs-rule = play goes on after a win under freestyle, and the file names no other rule; give one with --rule
    .page = play goes on after a win under freestyle, and the file names no other rule; choose one
file-not-renju = play goes on after a win or a forbidden move under renju, and the file names no other rule; give one with --rule
    .page = play goes on after a win or a forbidden move under renju, and the file names no other rule; choose one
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
write-garbled = { $text } was not decoded, so the file is not replaced; read the game with the right --encoding, or save under a new name
garbled-first-note = the comment or a label before the first move
garbled-note = the comment or a label at move { $number } ({ $line })
garbled-header = a name, the date or another detail
write-other-games = the game cannot be written here without changing the file's other games; save under a new name
write-unreadable = the file has changed, and can no longer be read, so it is not replaced; save under a new name
write-raced = another program has just changed the file, so nothing was written; save again
written-beside = the game is added after the others, which are unchanged
written-as-utf-8 = the text is written as UTF-8; for RenLib itself, name your Windows code page with cli-study convert's --output-encoding, such as gbk
    .page = the text is written as UTF-8, which RenLib itself may show garbled; for RenLib, choose the encoding of your language beside the format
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
dropped-garbled = characters that are damaged or were not decoded are not kept; if much is garbled, read the game with the right --encoding
    .page = characters that are damaged or were not decoded are not kept; if much is garbled, open the file again in another encoding
dropped-orientation = which way up the board is drawn is not kept
dropped-games = only game { $number } of the { $count } in the opened file is written
    .page = only game { $number } of the opened file is written
dropped-origin = this is a new game, without the variations and notes of the file that it began from
note-rule-assumed = no rule is named, so { $rule } is assumed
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
note-damaged = { $count ->
    [one] one character of the text is damaged, and shows as �
   *[other] { $count } characters of the text are damaged, and show as �
}
note-rule-unknown = the rule "{ $text }" is not known, so { $rule } is assumed; give another with --rule
    .page = the rule "{ $text }" is not known, so { $rule } is assumed; choose another when you open the file
note-result-unknown = the result "{ $text }" is not understood
note-line-skipped = line { $number }, "{ $text }", is skipped as a title; if it holds moves, write them as in h8
note-line-as-move = line { $number }, "{ $text }", is taken as a move; if it is a title, remove it
note-lines-joined = { $count } lines are joined as one game; to read them apart, put a line of --- between the games
note-lines-split = each line is read as a game of its own, because together they break the rules
note-may-be-cut-off = the file does not end as its format should, so it may be cut off
note-word-skipped = line { $number }: "{ $text }" is skipped; check that the game is the one you mean
note-line-starts-game = line { $number }, "{ $text }", is taken as the start of a new game, though the game above could go on there
note-line-as-stones = line { $number }, "{ $text }", is taken as more set-up stones; if it holds moves, write Moves: before them
note-numbering-late = the numbering starts at { $number }, so earlier moves may be missing
note-sign-assumed = "{ $text }" is taken for the stones of { $side }
goal = Problem: { $goal }
goal-fours = win by fours alone (VCF)
goal-threats = win by threats (VCT)
goal-win-in-threats = win in at most { $count ->
    [one] 1 threat
   *[other] { $count } threats
}
goal-win-with-stones = win with at most { $count ->
    [one] 1 stone
   *[other] { $count } stones
}
goal-win = win
goal-quiz = answer the question
io-not-found = no such file or folder
io-denied = read-only, or permission denied
io-full = the disk is full
io-port-taken = the port is in use
io-no-answer = nothing answers there
io-is-folder = it is a folder
io-not-folder = a file stands where a folder should be
