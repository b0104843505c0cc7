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
text-menu-paste = To open a link, PlayOK's text or a diagram, type paste.
text-ask-paste = Paste the text. To end it, type a full stop (.) on a line of its own.
text-pick-pasted = Type load - N to play on from game N of { $count }, or study - N to step through it.
text-nothing-pasted = - stands for the text that you pasted last, and there is none. Type paste first.
text-paste-in-puzzle = Type quit to leave the puzzles, and then paste the text again.
text-first-comment = Comment: { $comment }
text-comment = Comment on move { $number }: { $comment }
text-many-comments = The game has { $count } comments; type study to read them.
text-has-variations = Type study to step through the variations and their notes.
text-pick-to-study = Type study FILE N to step through game N of { $count }.
text-pick-study = Type study s1 to open the first study, and so on.
text-study-intro = Type next, back, the number of a next move, tree, help or quit.
text-to-start-afresh = Type afresh to start afresh, which keeps this study too.
text-study-titled = The study is called “{ $title }”.
text-to-open-earlier = Type earlier to open that study.
text-comment-too-long = A typed comment may have at most { $limit } bytes, so this one is not stored.
text-save-again = To write { $file } all the same, save again with --force.
text-prompt-study = Study:
text-line-ends = The line ends here.
text-no-branch = There is no next move { $number }.
text-labels = Labels: { $list }
text-marks = Marks: { $list }
text-next = Next: { $list }
text-no-line = Type analyse first, and then line N shows its line N, and add N adds it.
text-proving = The solver is at work; Ctrl-C stops it.
text-mapping = Looking for defences; Ctrl-C stops that.
text-unrefuted = No forced loss found: { $list }
text-unsettled = Not settled: { $list }
text-pick-explored = Type explore N to open game N at this position.
text-no-explored = The explorer lists no game { $number } here.
text-ask-delete = Type yes to delete this study:
text-deleted = The study is deleted.
text-not-deleted = The study is kept.
text-no-links = Only a network table has links.
text-study-help =
    The board is followed by its comment, its labels and marks, and the next moves.
      next, back     step on or back; n and b do the same
      first, last    go to the start, or to the end of the line
      1, 2, ...      follow the next move with that number
      h8             follow that move, or try it as a new variation
      tree           list the moves; * marks a comment, and ? a mistake
      board          show the board again; numbers shows it with move numbers
      moves          give the position as a move string
      comment TEXT   replace the comment; uncomment removes it
      label h8 TEXT  label a point; with no text, remove its label
      mark h8 SHAPE  put or remove a circle, cross, square or triangle
      pass           pass the turn
      promote        make this line the main line
      delete         delete this move, and all that follows it
      undo, redo     take back an edit of yours, or make it again
      put x h8       set up a stone, or take it off; remove h8 empties a point
      turn o         give that side the move
      clear, rotate, mirror, flip, shift up|down|left|right
                     rearrange the stones
      analyse        show the best moves; line N shows a line, and add N adds it
      prove          solve the position, and add the winning line
      defences       list the moves for which no forced loss is found
      review         add a review of this line, as comments and variations
      mistake        go to its next mistake; mistake back, and better
      explore        show what this file's games played here; explore stored
      play [x|o]     play on from here; play both is for two people
      game next      go to the file's next game; game back to the one before
      rule next      read the game under the next rule, if its file names none
      save FILE      write .sgf, .lib or .json; --force replaces a file
      paste          add a pasted position, or open a pasted game
      study FILE [N] go to a file's game, or to a link's
      name TEXT      give the study a name
      afresh         begin a new study of the game; this one is kept
      earlier        open the other study of the game, if there is one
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
      links          show the table's links again
      new            start again
      board          show the board; numbers shows it with move numbers
      save FILE      write .json, .sgf, .lib, .psq, .txt or .svg; --force replaces a file
      load FILE [N]  play on from a file, or from its game N
      paste          play on from a pasted text; a link needs no command
      study [FILE]   step through the variations and notes of this game, or of a file
      history [N]    list the stored games, or play on from game N
      delete s1      delete the first stored study, and so on
      help           show this
      quit           leave; --resume continues the game later
