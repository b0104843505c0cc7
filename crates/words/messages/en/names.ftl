## Names

side-x = X
side-o = O
rule-freestyle = freestyle
rule-standard = standard
rule-renju = renju
rule-caro = caro
rule-caro-overline = caro-overline
rules = { $width }x{ $height }, { $k } in a row, { $rule }
heading-tictactoe = tic-tac-toe, 3x3, 3 in a row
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
# A message whose verb follows its subject selects on this very word.
name-you = You
name-opponent = Your opponent
name-computer = The computer
name-first = First player
name-second = Second player
side-player = { $side }: { $player }
