## cli-study

about-cli-study = 查看、转换、列出、分析、点评、统计和求解连子棋对局。
examples-cli-study =
    示例：
      cli-study show game.sgf
      cli-study convert game.psq game.svg
      cli-study history
      cli-study review game.sgf
      cli-study explore games/ --moves h8h9
      cli-study solve --size 5 --k 4
about-show = 显示对局的棋盘和信息
examples-show =
    示例：
      cli-study show game.psq --rule renju
      cli-study show game.sgf --after 20
      cli-study show --moves h8i9j10 --json
about-convert = 把对局转换成另一种格式
examples-convert =
    示例：
      cli-study convert games.sgf third.json --index 3
      cli-study convert openings.lib openings.sgf --encoding gbk
      cli-study convert game.sgf moment.svg --after 20
      cli-study convert --moves h8i9j10 opening.svg
about-history = 列出已保存的对局，以及对每个对手的战绩
examples-history =
    示例：
      cli-study history
about-analyse = 显示局面的最佳着法、胜率和后续
examples-analyse =
    示例：
      cli-study analyse --moves h8i9j8 --time 5s
      cli-study analyse game.sgf --after 20 --lines 5
about-review = 点评对局，指出错过的胜机和败着
examples-review =
    示例：
      cli-study review game.psq --out reviewed.sgf
      cli-study review games.sgf --index 3 --time 1s --json
about-explore = 统计许多对局在某个局面之后的着法
examples-explore =
    示例：
      cli-study explore
      cli-study explore club/ match.sgf --game renju --moves h8h9 --json
about-solve = 求出局面或空棋盘的确切结果
examples-solve =
    示例：
      cli-study solve --size 6x5 --k 4
      cli-study solve --game tictactoe --moves b2b1 --json
about-puzzles = 把全部习题输出为一个 SGF 棋谱集
examples-puzzles =
    示例：
      cli-study puzzles > puzzles.sgf
study-too-few-moves = --after 不能是 { $number }：这局棋只有 { move-count }
study-needs-input = 请指定一个输入：文件、表示标准输入的 -，或 --moves
study-broken-games = { $total } 局中有 { $count } 局无法读取
study-note-repeats = { $note }（另有 { $count } 局也是如此）
study-game = 第 { $number } 局，共 { $count } 局
study-date = 日期：{ $date }
study-set-up = 预先摆放 { $count } 子，{ $side } 先行
study-moves = 着法：{ $moves }
study-variations = 变化图：{ $count } 个；共 { $nodes } 个节点
study-breaches = 违反规则的变化：{ $count } 个
study-marks = 标注和标记：{ $count } 个
study-comments = 注释：
study-more = 另有 { $count } 条
study-folder = 保存位置：{ $folder }
study-against = 对 { $opponent }：{ $wins } 胜，{ $draws } 和，{ $losses } 负，{ $open } 局未下完
study-two-humans = 双人对弈：先手 { $wins } 胜，{ $draws } 和，后手 { $losses } 胜，{ $open } 局未下完
