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
console-ask-invite = End the invitation, and any guest's seat, for a new one? (y/n)
console-ask-new = Leave this game unfinished, and start a new one? (y/n)
console-ask-leave = Leave this game unfinished, and go to the start screen? (y/n)
console-ask-leave-table = Leave the network table, and play on from this position? (y/n)
console-ask-quit = This game is not stored. Quit, and lose it? (y/n)
console-line-shown = The numbers show the line; any key goes back.
console-puzzle-solved = Enter brings the next puzzle.
console-no-files = No folder or game file here has such a name.
console-page-ends = Press any key.
console-page-goes-on = Down shows more, and any other key goes back.
console-ask-save = Save as (.json .sgf .lib .psq .txt .svg):
console-ask-open = Open file:
console-ask-paste = Paste a link, PlayOK's text, a diagram or the text of a game file.
    If it does not open by itself, press F2 or Ctrl-D.
console-ask-replace = { $file } exists. Replace it? (y/n)
console-ask-write = Write { $file } all the same? (y/n)
console-to-start-afresh = Press 0 to start afresh.
console-to-open-earlier = Press 1 to open it.
console-analysis = Analysis, depth { $depth }
console-study = Study
console-too-narrow = The explorer needs a wider window.
console-no-line = Switch the analysis on with a, and then + adds its line.
console-previewing = A preview: + adds this line, f shows the next, and Esc goes back.
console-proving = The solver is at work; Esc stops it.
console-copied = { $moves } (copied, if the terminal allows it)
console-ask-comment = Type the comment. Enter begins a line, and Esc ends the comment.
console-ask-label = Label on { $point }:
console-ask-moves = Moves:
console-ask-title = Name of the study:
console-ask-delete = Delete this study? (y/n)
console-tool-label = Choose the point to label; Esc cancels.
console-tool-mark = Choose a point, and again for its next shape; Esc ends.
console-tool-stone = Editor: choose a point to place or remove { $side }.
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
key-afresh = start afresh
key-title = name
key-earlier-study = other study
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
key-paste-text = paste a text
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
    s  save to a file             o  open a file or a text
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
    d  defence map: + marks each move for which no forced loss was found
    w  review; n and p go to the mistakes, and i plays the better move
    y  opening explorer; * lists its games

    x, o   play on as X or O against the computer; 2 with two humans
    Enter  play on with the game's players, or as the side that erred
    { "[" }, ]   the file's other games        r  next rule, if the file names none
    s      save to a file                #  name the study    Esc  leave
    0      start afresh, keep this one   1  the game's other study

    Edits are stored at once. A file changes only when you save over it.
