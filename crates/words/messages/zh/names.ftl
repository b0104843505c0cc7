## Names

# On a board under 9x9 these two are replaced by X and O.
side-x = 黑
side-o = 白
rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 连珠
rule-caro = Caro
rule-caro-overline = Caro（长连胜）
rules = { $width }x{ $height }，连 { $k } 子，{ $rule }
heading-tictactoe = 井字棋，3x3，连 3 子
game-tictactoe = 井字棋
game-gomoku9 = 九路五子棋
game-gomoku = 五子棋
game-standard = 标准五子棋
game-renju = 连珠
game-caro = Caro
level-1 = 入门
level-2 = 简单
level-3 = 休闲
level-4 = 中等
level-5 = 困难
level-6 = 很难
level-7 = 高手
level-8 = 大师
level-full = 最难
seat-human = 玩家
seat-remote = 网络玩家
seat-random = 电脑（随机）
seat-win-block = 电脑（只看一步）
seat-minimax = 电脑（{ $level }）
name-you = 你
name-opponent = 对手
name-computer = 电脑
name-first = 先手方
name-second = 后手方
side-player = { $side }：{ $player }
