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
