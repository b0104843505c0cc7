## Options

heading-usage = 用法：
heading-options = 选项
heading-commands = 命令
option-help = 显示本帮助
option-version = 显示版本
option-lang = en 或 zh，默认跟随系统
option-game = tictactoe、gomoku9、gomoku、standard、renju 或 caro
option-size = 棋盘大小，每边 3 到 26
option-k = 连成几子获胜
option-rule = freestyle（无禁手）、standard（标准）、renju（连珠）、caro 或 caro-overline
option-x = 谁执 X（黑，先手）：human、random、win-block、minimax、minimax:1 到 minimax:8、pbrain:路径
option-o = 谁执 O（白，后手），取值同上
option-time = 电脑每步用时，如 500ms，默认 1s
option-moves = 从这些着法之后开始，如 h8i9j10
option-load = 打开棋谱文件（.json、.sgf、.lib、.psq、.txt、.pos、.sav、.rec）
option-encoding = 文件中文字的编码，如 gbk、big5 或 latin1；默认为 UTF-8
option-index = 多局文件中的第几局，从 1 起
option-resume = 继续最近未下完的一局
option-no-save = 不保存对局
option-seed = 随机种子，使电脑的着法可重现（受时间限制时除外）
option-rows = 第 1 行在上（down）或在下（up）
option-marks = 用来画双方棋子的两个字符，如 "*#"
option-clock = 每方的用时和加秒，如 5m+3s；不计时用 none
option-opening = free（自由开局）、swap2、swap、swap-first、pro、long-pro、rif、yamaguchi、soosyrv-8 或 taraguchi-10；--x 是开局方
option-host = 邀请对手；默认仅限本机，可指定地址，如 0.0.0.0:7777
option-join = 按邀请链接入座，或按观战链接观战
option-name = 你在网络对局中的名字
option-listen = 监听地址，如 0.0.0.0:8080；默认仅限本机
option-no-open = 不打开浏览器
option-public-url = 前置代理的网址，如 https://games.example
option-again = 重启上次的服务器，并沿用其监听地址
option-fresh = 全新启动：关闭上次的所有对局桌，并生成新链接
option-file = 棋谱文件，- 表示标准输入
option-files = 输入文件（用 --moves 时省略）和输出文件（.json、.sgf、.lib、.psq、.txt、.svg）
option-json = 每局输出一行 JSON
option-json-result = 把结果输出为一个 JSON 对象
option-force = 输出文件已存在时覆盖
option-output-encoding = 写出 .lib 或 .psq 时使用的编码；默认与 --encoding 相同
option-after = 使用第几手之后的局面；默认是最后的局面
option-lines = 显示几个最佳着法；默认 3 个
option-threads = 思考的线程数；默认使用全部核心
option-time-limit = 到时停止，如 10s；默认只在按 Ctrl-C 时停止
option-move-time = 每一手的分析时间；默认 80ms
option-memory = 最多使用的内存，如 512MB；默认 256MB
option-study = 在研究棋盘上打开文件、着法或空棋盘
option-puzzle = 做习题：从适合你进度的一题开始，或从第 N 题开始
option-coach = 与电脑对弈时开启教练
option-plain = 画简易棋盘：cli-text 不画格线，cli-console 不用图形字符
option-paths = 棋谱文件或其所在的文件夹；默认为历史对局
option-position = 用着法给出局面，如 h8i9；默认为空棋盘
option-one-json = 输出一个 JSON 对象
option-out = 同时写出棋谱，点评成为注释和变化图（.sgf、.lib、.json）
expects-after = 请用整数
expects-lines = 请用 1 到 100 的数
expects-threads = 请用 1 到 256 的数
expects-memory = 请用 8MB 到 1024GB，如 512MB 或 2GB
expects-lang = 请用 en 或 zh
expects-game = 请用 { option-game }
expects-size = 请用 3 到 26 的整数，或 7x6 这样的宽x高
expects-k = 请用 2 到棋盘长边之间的整数
expects-rule = 请用 { option-rule }
expects-x = 请用 human、random、win-block、minimax、minimax:1 到 minimax:8，或 pbrain:路径
expects-time = 请写上单位，如 500ms 或 2s
expects-moves = 每步写成字母加数字，如 h8i9j10
expects-index = 请用从 1 起的整数
expects-encoding = 请使用编码的名称，如 utf-8、gbk、big5、shift_jis 或 latin1
expects-seed = 请用非负整数
expects-rows = 请用 down 或 up
expects-marks = 请用两个不同的可见字符（点除外），如 "*#"
expects-clock = 请用不超过 24h 的用时和加秒，如 5m+3s；不计时用 none
expects-opening = 请用 free、swap2、swap、swap-first、pro、long-pro、rif、yamaguchi、soosyrv-8 或 taraguchi-10
expects-host = 请用地址、端口或两者，如 0.0.0.0:7777
expects-public-url = 请用不带路径的网址，如 https://games.example
bad-value = { $option } 不能是“{ $value }”：{ $expected }
needs-value = { $option } 需要一个值
unknown-argument = 无法识别参数“{ $argument }”
missing-argument = 缺少 { $argument }
conflict = { $option } 不能与 { $second } 同时使用
wrong-call = 参数有误
see-help = 可用 --help 查看用法。
limit-size = 棋盘每边必须在 { $min } 到 { $max } 之间
limit-k = 在这个棋盘上，K 必须在 { $min } 到 { $max } 之间
limit-renju = 连珠规则要求 K = 5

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
name-first = 先手方
name-second = 后手方
side-player = { $side }：{ $player }

## Play

sentence = { $text }。
move-count = { $count } 手
moved = { $side } 下在 { $point }（第 { $row } 行，第 { $column } 列）。
hint = 提示：{ $point }（第 { $row } 行，第 { $column } 列）。
hint-because = 提示：{ $point }（第 { $row } 行，第 { $column } 列），{ $motive }。
undone = 已悔 { move-count }。
redone = 已重做 { move-count }。
result-withdrawn = 已撤销结果，对局继续。
you-win = 你赢了！
you-lose = 你输了。
result-win = { $side } 获胜，共 { move-count }。
result-draw = 和棋，共 { move-count }。
result-none = 未分胜负，共 { move-count }。
because = { $result }{ $cause }。
because-resigned = { $result }{ $side } 认输。
because-time = { $result }{ $side } 超时。
because-agreed = { $result }双方同意和棋。
because-forfeit = { $result }{ $side } 被判负。
short-win = { $side } 胜
short-draw = 和棋
short-none = 未下完
move-off-board = { $point } 在棋盘之外
move-occupied = { $point } 已经有棋子了
move-after-end = { $point } 下在对局结束之后
move-out-of-turn = { $side } 未轮到就落子
move-unreadable = 下一手无法识别
move-overline = { $point } 是 { side-x } 的禁手：长连
move-double-four = { $point } 是 { side-x } 的禁手：四四
move-double-three = { $point } 是 { side-x } 的禁手：三三
refused-off-board = 该点在棋盘之外：行是 1 到 { $height }，列是 1 到 { $width }（a 到 { $letter }）。
refused-forbidden = { $text }（{ $lines }）。
refused-not-your-turn = 现在轮到电脑。
refused-game-over = 对局已结束。
refused-undo = 没有可以悔的棋。
refused-redo = 没有可以重做的棋。
refused-retry = 没有需要重试的操作。
engine-needs-five = 外部引擎只下五子棋，可加上 --game gomoku
engine-cannot-start = 无法启动引擎 { $path }：{ $cause }
engine-failed = 执 { $side } 的引擎出错：{ $cause }。
engine-timeout = 没有按时应答
engine-exited = 程序已退出
engine-died = 程序已退出（{ $status }）
engine-died-saying = 程序已退出（{ $status }），最后的输出是：{ $line }
engine-slow-start = 程序在 { $seconds } 秒内没有准备好
engine-crashed = 程序崩溃（{ $message }）
engine-illegal = 着法不合规则，{ $cause }

## Club and network play

opening-needs-k = “{ $rule }”要求 K 至少为 { $min }
opening-needs-centre = “{ $rule }”要求棋盘有天元：每边的路数须为奇数，且至少为 { $min }
opening-needs-empty-board = “{ $rule }”只能从空棋盘开始
opening-too-late = “{ $rule }”只能从空棋盘或至多 { $count } 手之后开始
opening-choice-passed = 这些着法越过了本局“{ $rule }”开局中的一次选择；加上 --opening free 可不按该规则继续
    .page = 这些着法越过了本局“{ $rule }”开局中的一次选择；请从更早的一手接着下
opening-broken = 按“{ $rule }”，{ $cause }
opening-out-of-zone = 不能下在 { $point }：这一子必须下在 { $zone }
opening-offered-twice = { $point } 已经是打点
opening-same-shape = { $point } 与已有的打点 { $offer } 互为对称；各打点的棋形必须不同
opening-not-offered = { $point } 不是打点之一
zone-point = { $point }
zone-within = { $from }-{ $to } 之内
zone-outside = { $from }-{ $to } 之外
named-opening = 开局：{ $code } { $name }
opening-opener = 开局方
opening-second = 应战方
opening-took = { $who }选择执 { $side }。
opening-adds = { $who }选择再下两子。
opening-declared = { $who }指定{ fifth-count }。
fifth-count = 五手 { $count } 打
fifth-offered = { side-x } 方给出打点 { $point }。
fifth-withdrawn = 已收回打点 { $point }。
fifth-kept = { side-o } 方留下 { $point } 作为第五手。
step = { $rule }：{ $task }
step-with-count = { $step }（{ fifth-count }）
step-stone = 第 { $number } 子（{ $side }）
step-stone-of = 第 { $number } 子（{ $side }），共 { $total } 子
step-stone-in-zone = { $stone }，下在 { $zone }
step-places = { $player }摆{ $stone }
step-chooses = { $player }选择执哪一方
step-chooses-or = { $player }选择执哪一方，或选择{ fifth-count }
step-declares = { $player }指定第五手的打点数，1 到 { $most }
step-offers = { $player }给出第 { $number } 个打点，共 { $total } 个
step-picks = { $player }从打点中留下一个
step-you-place = 请下{ $stone }
step-you-choose = 请选择执哪一方
step-you-choose-or = 请选择执哪一方，或继续执 { side-x } 并选择{ fifth-count }
step-you-declare = 请指定 { side-x } 方第五手的打点数，1 到 { $most }
step-you-offer = 请给出第 { $number } 个打点，共 { $total } 个
step-you-pick = 请从打点中留下一个，然后下第六手
key-offer-ten = 五手十打
key-declare = 确定打点数
key-take-x = 执 { side-x }
key-take-o = 执 { side-o }
key-add-two = 再下两子
key-draw = 提和
key-accept = 同意
key-decline = 拒绝
key-withdraw = 撤回
key-invite = 重新邀请
key-rematch = 再来一局
key-links = 链接
offer-undo = { $side } 请求悔棋，撤回 { move-count }：{ $points }。
offer-play-on = { $side } 请求撤销结果，继续对局。
offer-draw = { $side } 提议和棋。
offer-rematch = { $side } 提议再来一局，交换先后手。
offer-declined = 提议被拒绝。
offer-withdrawn = 提议已撤回。
joined = { $side } 已入座：{ $player }。
joined-unnamed = { $side } 已加入。
invited-again = 已生成新的邀请链接，原来的链接已失效。
left = { $side } 已断线，可以重新连接。
disconnected = 连接已断开，正在重连...
reconnected = 已重新连接。
table-closed = 对局桌已关闭。
you-play = 你执 { $side }。
you-open = 本局由你开局。
opponent-opens = 本局由对手开局。
you-watch = 你正在观战。
refused-opponents-turn = 现在轮到对手。
refused-no-offer = 对方没有这样的提议。
refused-offer-pending = 有一个提议还在等待答复。
refused-draw = 电脑不同意和棋。
refused-advice = 两人网络对局进行中，提示和分析不可用。
refused-must-choose = 请先选择执哪一方。
refused-must-declare = 请先指定第五手的打点数，1 到 { $most }。
refused-choice = 现在不能这样选择。
refused-invite = 只有邀请方可以重新邀请，而且要在对方落子之前。
refused-spectating = 观战者不能操作。
refused-other = 主机现在不允许这样做。
link-invitation = 邀请链接：{ $link }
link-spectators = 观战链接：{ $link }
link-only-here = 这些链接只能在本机使用。要让别人加入，请用 --host 0.0.0.0。
cannot-listen = 无法监听 { $address }：{ $cause }
join-unreadable = --join 需要完整的邀请链接：从 http:// 到 # 后面的 32 个字符
join-encrypted = https 链接只能在浏览器中打开；终端请使用 http 链接或隧道
join-failed = 无法加入 { $address }：{ $cause }
join-stranger = 应答的不是 inarow 主机，或它不接受这个名称
fault-version = 主机的 inarow 版本不同，本程序不支持它的协议或对局规则
fault-unknown-token = 这个链接对应的对局桌不存在或已关闭
fault-seat-taken = 这个邀请已被使用；可以索取观战链接
fault-too-many-connections = 连接数过多
fault-too-many-tables = 开着的对局桌太多，请稍后再试
    .page = 打开的对局桌太多；请在首页下完或关闭你的一局，或稍后再试

## Analysis and review

motive-wins = 直接获胜
motive-blocks-four = { $k ->
    [five] 挡住 { $other } 的四
   *[other] 挡住 { $other } 的获胜点
}
motive-open-four = { $k ->
    [five] 形成活四
   *[other] 同时形成两个威胁
}
motive-double-four = { $k ->
    [five] 形成双四
   *[other] 同时形成两个威胁
}
motive-four-three = { $k ->
    [five] 形成四三
   *[other] 形成威胁，对方不挡就会输
}
motive-blocks-three = { $k ->
    [five] 挡住 { $other } 的活三
   *[other] 不让 { $other } 形成双重威胁
}
motive-double-three = { $k ->
    [five] 形成双活三
   *[other] 为双重威胁做准备
}
motive-four = { $k ->
    [five] 形成冲四
   *[other] 形成威胁，对方不挡就会输
}
motive-three = { $k ->
    [five] 形成活三
   *[other] 为双重威胁做准备
}
score-win = { $count } 步胜
score-loss = { $count } 步负
analysis-heading = 轮到 { $side }。最佳着法、{ $side } 的胜率和预计的后续：
analysis-best = 最佳着法是 { $point }。
analysis-best-because = 最佳着法是 { $point }，{ $motive }。
analysis-forced = { $side } 必胜。
analysis-finished = 对局已结束；可用 --after N 选择之前的局面
analysis-progress = 深度 { $depth }：{ $line }
review-chart = 每一手之后 { side-x } 的胜率，? 表示失误：
review-progress = 已点评 { $done } 手，共 { $total } 手
review-misses-five = { $point } 错过了机会：下在 { $line } 就赢了。
review-misses-win = { $point } 错过了必胜的下法：{ $line }。
review-leaves-four = { $k ->
    [five] { $point } 没有挡住 { $other } 的四。
   *[other] { $point } 没有挡住 { $other } 的获胜点。
}
review-leaves-three = { $k ->
    [five] { $point } 没有防住 { $other } 的活三。
   *[other] { $point } 让 { $other } 同时形成两个威胁。
}
review-allows-double-four = { $k ->
    [five] { $point } 让 { $other } 做成双四。
   *[other] { $point } 让 { $other } 同时形成两个威胁。
}
review-allows-four-three = { $k ->
    [five] { $point } 让 { $other } 做成四三。
   *[other] { $point } 之后 { $other } 必胜。
}
review-allows-double-three = { $k ->
    [five] { $point } 让 { $other } 做成双活三。
   *[other] { $point } 之后 { $other } 必胜。
}
review-allows-win = { $point } 之后 { $other } 必胜。
review-winning-line = { $other } 的取胜次序：{ $line }。
review-better = 下在 { $point } 更好。
review-instead = 比 { $point } 好。
review-wins-instead = 这样可以取胜，{ $point } 错过了。
review-punishes = 这是 { $point } 之后 { $other } 的取胜次序。
review-lost-at = { $side } 的败着是第 { $number } 手 { $point }。
review-won-throughout = { $side } 自始至终都有必胜的下法。
review-not-lost = 没有发现导致必败的着法。
review-stopped = 已中止：前 { move-count }未能点评。
solve-progress = 正在求解：{ $nodes } 个节点
solve-win = 轮到 { $side }：下 { $point } 必胜。
solve-draw = 轮到 { $side }：和棋，下 { $point } 可保和。
solve-loss = 轮到 { $side }：无论怎么下都必败。
solve-unknown = 轮到 { $side }：结果未知。目前的最佳着法是 { $point }。
solve-cannot-win = { $side } 没有必胜的下法。
solve-effort = { $count } 个节点，用时 { $seconds } 秒。

## Stored games and files

storage-failed = 警告：本局无法保存（{ $cause }）。对局继续。
nothing-to-resume = 没有可以继续的对局。
resume-needs-engine = 本局由 { $engine } 执 { $side }。保存的对局不会启动任何程序，请再次指定 { $option } pbrain:路径。
history-unreadable = 无法读取已保存的对局：{ $cause }
history-empty = 还没有保存的对局。
saved = 已保存 { $file }。
exists = { $file } 已存在；加上 --force 可覆盖
holds-more = { $file } 中还有本次保存不包含的内容，覆盖会丢失：{ $parts }
held-more = { $file } 已被覆盖，原有的以下内容已丢失：{ $parts }
list = { $list }、{ $next }
either = { $list } 或 { $next }
part-games = 其他对局
part-variations = 变化图
part-comments = 注释
part-marks = 标注和标记
part-details = 其他信息
in-file = { $file }：{ $cause }
in-game = 第 { $number } 局：{ $cause }
in-line = { $line }：{ $cause }
line-pass = 停着
line-set-up = 摆子
at-line = 第 { $number } 行：{ $cause }
at-move = 第 { $number } 手：{ $cause }
file-skipped = 已跳过 { $file }：{ $cause }
file-formats = SGF、RenLib 的 .lib 和 .pos、.psq、.rec、.sav、inarow 的 .json、计算机博弈大赛棋谱，以及 h8 i9 这样的着法
file-no-game = 没有找到棋谱，这不是棋谱文件。可以读取的格式有：{ file-formats }
file-not-text = 这不是棋谱文件，或者是需要用 --encoding 指定编码的文本。可以读取的格式有：{ file-formats }
    .page = 这不是棋谱文件，或者需要先选择文字编码。可以读取的格式有：{ file-formats }
file-empty = 文件是空的
file-cut-off = 文件不完整，棋谱没有写完
file-damaged = 文件已损坏，或修改有误
file-damaged-at = 文件在第 { $byte } 字节处已损坏
file-go = 这是围棋棋谱；如果确实是五子棋，请用 --rule 指定规则
    .page = 这是围棋棋谱；如果确实是五子棋，请选择规则
file-other-game = 这是另一种棋的棋谱（{ $name }），不是五子棋
file-newer = 文件的格式版本为 { $version }，需要更新的 inarow
file-json = JSON 有误：{ $detail }
file-unreadable = 无法识别“{ $text }”
file-unclosed = 有括号没有闭合，文件可能不完整
file-set-up-won = 摆出的局面中早已有一方获胜
file-needs-rule = 按无禁手规则胜负已分，棋谱却还在继续，而文件没有写明规则；请用 --rule 指定
    .page = 按无禁手规则胜负已分，棋谱却还在继续，而文件没有写明规则；请选择规则
file-wrong-result = 结果与着法不符
file-wrong-opening = 开局的选择与着法不符
file-too-large = 文件超过 { $limit } MiB 的上限
file-too-many-games = 文件超过 { $limit } 局的上限
file-too-deep = 变化图嵌套超过 { $limit } 层的上限
file-too-many-nodes = 一局棋超过 { $limit } 个节点的上限
file-trees-too-large = 文件超过 { $limit } 个节点的上限
file-too-many-values = 文件超过 { $limit } 个属性值的上限
size-conflict = { $file } 的棋盘是 { $width }x{ $height }，与选项指定的大小不符
    .page = { $file } 的棋盘是 { $width }x{ $height }；请把大小留空
no-such-game = { $file } 没有第 { $number } 局：共 { $count } 局
several-games = { $file } 共有 { $count } 局，请用 --index 选择一局
    .page = { $file } 里有多局棋，请选择一局
unknown-extension = 文件名必须以 .json、.sgf、.lib、.psq、.txt 或 .svg 结尾
write-one-game = 这种格式只能存一局；请用 --index 选择，或存为 .sgf
    .page = 这种格式只能存一局；请使用 .sgf
write-only-five = 这种格式只能存五子棋，请用 .sgf 或 .json
write-no-set-up = 这种格式不能存摆出的局面，请用 .sgf 或 .json
write-only-fifteen = 这种格式只能存 15x15 的棋盘，请用 .sgf 或 .json
write-no-moves = 这种格式不能存没有着法的对局，请用 .sgf 或 .json
write-too-large = 存成这种格式后文件过大，将无法再读取
write-garbled = 有些文字未能解码，因此不覆盖这个文件；请用正确的 --encoding 读取棋谱，或另存为新文件
written-as-utf-8 = 文字以 UTF-8 写出；若要在 RenLib 中查看，请用 cli-study convert 的 --output-encoding 指定编码，如 gbk
    .page = 文字以 UTF-8 写出，在 RenLib 中可能显示为乱码
dropped-rules = 未保存规则（{ $rules }），读取时请用选项指定
    .page = 规则（{ $rules }）不会保存；打开文件时请重新选择
dropped-players = 未保存对局者姓名
dropped-clocks = 未保存棋钟
dropped-opening = 未保存开局中的选择
dropped-date = 未保存日期
dropped-result = 未保存结果，因为从着法看不出胜负
dropped-reason = 保存了结果，但未保存原因（认输、超时、判负或议和）
dropped-variations = 未保存变化图，只保存了主线
dropped-comments = 未保存注释
dropped-marks = 有些标注或标记未保存
dropped-details = 未保存标题、赛事、用时等其他信息
dropped-moves = 未保存第 { $number } 手及以后的着法：这种格式不能存停着、摆子或违规的着法
dropped-lines = 未保存增删棋子、超出棋盘或不按顺序落子的变化
dropped-characters = 有些字符无法以这种编码或格式写出，已被替换
dropped-garbled = 未能解码的文字没有完整保存；请用正确的 --encoding 读取棋谱
    .page = 未能解码的文字不会完整保存；请重新打开文件并选择编码
dropped-orientation = 未保存棋盘的上下方向
dropped-games = 只保存了所打开文件的 { $count } 局中的第 { $number } 局
    .page = 只写出所打开文件中的第 { $number } 局
dropped-origin = 这是新的一局，不包含原文件中的变化图和注释
note-rule-assumed = 文件没有写明规则，按无禁手读取
note-overridden = 你的选择覆盖了文件本身的规则（{ $rules }）
note-variations = 棋谱含有变化图，这里显示的是主线
note-pass = 第 { $number } 手是停着，只读到这里
note-out-of-turn = 第 { $number } 手不是轮到的一方所下，只读到这里
note-set-up = 第 { $number } 手之前增删了棋子，只读到这里
note-result-overruled = 文件记录的结果与着法不符，以着法为准
note-winner-unknown = 文件记录有一方获胜，但没有写明是哪一方
note-illegal = 第 { $number } 手违反规则，只读到这里
note-breaches = 有 { $count } 个变化违反规则，第一个是 { $first }
note-undecoded = 有些文字不是有效的 { $encoding }，已成乱码；可用 --encoding 指定其他编码，如 gbk、big5 或 latin1
    .page = 有些文字不是有效的 { $encoding }，已成乱码；打开文件时可选择其他编码
note-rule-unknown = 无法识别规则“{ $text }”，按无禁手读取；可用 --rule 另行指定
    .page = 无法识别规则“{ $text }”，按无禁手读取；打开文件时可另行选择
note-result-unknown = 无法识别结果“{ $text }”
note-line-skipped = 第 { $number } 行“{ $text }”被当作标题跳过；如果是着法，请写成 h8 的形式
note-line-as-move = 第 { $number } 行“{ $text }”被当作一手棋；如果是标题，请删去
note-lines-joined = { $count } 行着法被合并为一局；若要分开读取，请在各局之间加一行 ---
note-lines-split = 各行连起来违反规则，因此每行被当作一局
note-may-be-cut-off = 文件没有按其格式正常结束，可能不完整
io-not-found = 文件或文件夹不存在
io-denied = 只读或没有权限
io-full = 磁盘已满
io-port-taken = 端口已被占用
io-no-answer = 该地址没有应答
io-is-folder = 这是一个文件夹
io-not-folder = 应是文件夹的位置被文件占用

## The study board

board-study = 研究
board-title-blank = 新研究
board-title-file = { $file }
board-title-game = { $file }，第 { $number } 局（共 { $count } 局）
board-position = 第 { $number } 手，共 { $count } 手
board-variation = 变化图第 { $number } 手，共 { $count } 手
board-to-move = 轮到 { $side }
board-note = 注释
board-earlier-edits = 这是你保存的对本局的研究，包含你的修改。原棋谱没有改动。
board-finished = 对局到此已结束，请先后退。
board-no-moves = 这不是着法串。请写成 h8i9j10 这样。
board-several-games = 其中有多局棋，请只粘贴一局。
board-shifted-off = 这样会把棋子移出棋盘。
board-already-main = 这已经是主线了。
board-at-start = 这里没有可删除的着法。
board-nothing-to-undo = 没有可撤销的修改。
board-no-mistake = 那个方向没有失误了。
board-nothing-to-review = 这个变化里没有可点评的着法。
board-gone = 这一手已被删除，可能是在另一个窗口里。
board-full = 研究已达到上限，不能再修改，但仍可保存。
board-winner-to-move = 局面不成立：轮到 { $side } 走，但 { $side } 已经连成获胜的一线。
board-won-earlier = 局面不成立：{ $side } 的获胜连线不可能由最后一手同时形成。
board-breach = 这个变化不合规则：{ $cause }。
board-uneven = { side-x } 有 { $x } 子，{ side-o } 有 { $o } 子：轮流落子走不成这个局面，但仍可接着下。
board-proven-win = 已证明：{ $side } 必胜。
board-proven-draw = 已证明：和棋。
board-not-proven = 求解器在限定时间内没有得出证明。
board-mapping = 正在寻找防点...
board-no-defence = 无论下在哪里都必败。
board-all-hold = 没有发现会导致必败的着法。
board-defences = { $count } 个点守得住，{ $losing } 个点下了必败。
board-unsure = 未确定（?）：{ $count } 个。
board-deepening = 正在深入搜索...
board-unstored = 警告：无法存储这份研究（{ $cause }）。请另存为文件。
board-set-aside = 已存的文件与这份研究不符，现保留为 { $file }。
board-undeletable = 无法删除这份研究：{ $cause }。
board-unreadable = 无法打开这份研究：{ $cause }。
shape-circle = 圆圈
shape-cross = 叉
shape-square = 方框
shape-triangle = 三角
explore-none = 没有对局走到这个局面。
explore-games = { $count } 局走到这个局面：{ side-x } 胜 { $x } 局，{ side-o } 胜 { $o } 局，和 { $draws } 局。
explore-left-out = 棋盘或规则不同而未计入：{ $count } 局。
explore-other-rules = 可用 --game、--size、--k 或 --rule 选择棋盘和规则。
explore-unruled = { $count } 局没有注明规则，按{ $rule }计入
explore-head-move = 着法
explore-head-games = 局数
explore-head-draws = 和

## Menus

menu-play = 开始
menu-exit = 退出
menu-game = 游戏
menu-size = 大小
menu-k = 连子数
menu-rule = 规则
menu-opponent = 对手
menu-level = 难度
menu-starter = 先手
menu-clock = 棋钟
menu-opening = 开局
clock-none = 不计时
opening-free = 自由
opening-swap2 = Swap2
opening-swap = 三手交换
opening-swap-first = 一手交换
opening-pro = Pro
opening-long-pro = Long Pro
opening-rif = 五手两打
opening-yamaguchi = 山口规则
opening-soosyrv = 索索夫-8
opening-taraguchi = 塔拉山口-10
menu-resume = 继续未下完的对局
menu-history = 历史对局
menu-review = 点评上一局
menu-puzzles = 习题
menu-rules = 玩法说明
menu-coach = 教练
menu-language = 语言 Language
menu-undo = 悔一步棋
menu-retry = 从败着处重下
menu-on = 开
menu-off = 关
language-name = 中文
menu-setting = { $name }：{ $value }
opponent-human = 双人对弈
opponent-computer = 电脑
starter-person = 你
starter-computer = 电脑
settings-damaged = { $file } 中有设置无法读取，已恢复为默认值。
settings-unstored = 警告：无法保存菜单的设置（{ $cause }）。
suggest-harder = 你已连胜 { $count } 局，试试高一级的“{ $level }”吧。
suggest-easier = 你已连输 { $count } 局，试试低一级的“{ $level }”吧。
suggest-play = 改下“{ $level }”难度
means-play = 按下面的设置开始一局
means-resume = 从上次停下的地方接着下
means-history = 从以前的一局接着下
means-review = 看看哪里有失误，输在哪一手
means-puzzles = 认识棋形，练习找出必胜的下法
means-rules = 图解这种棋怎样获胜
means-coach = 指出电脑的威胁和你的失误
means-language = 中文或 English
means-undo = 也可输入 undo；对局继续
means-retry = 也可输入 retry；原来的对局会保留
means-other-game = 3x3 到 26x26 的任意棋盘
means-size = 棋盘有 { $width } 列、{ $height } 行
means-k = { $k } 个棋子连成一线即获胜
means-game = { $width }x{ $height }，连成 { $k } 子获胜
means-game-freestyle = { $width }x{ $height }，连成 { $k } 子或更多即获胜
means-game-standard = { $width }x{ $height }，恰好连成 { $k } 子才算赢
means-game-renju = { $width }x{ $height }，连成 5 子获胜；{ side-x } 有禁手
means-game-caro = { $width }x{ $height }，恰好 { $k } 子，且两端没有都被堵住
means-game-caro-overline = { $width }x{ $height }，{ $k } 子且两端没有都被堵住，或连得更长
means-freestyle = 哪里都可以下，连得更长也算赢
means-standard = 连得更长不算赢
means-renju = 先手不能下出三三、四四或长连（禁手）
means-caro = 连得更长，或两端都被堵住，都不算赢
means-caro-overline = 两端都被堵住不算赢，但连得更长总是算赢
means-human = 两人在这个屏幕上轮流落子
means-remote = 生成一个链接，发给对手
means-computer = 按你选的难度下棋
means-win-block = 能赢就赢，该堵就堵，此外没有计划
means-random = 随便乱下
means-level-1 = 常常连你马上要赢都看不见
means-level-2 = 认真的初学者大约能赢一半
means-level-3 = 偶尔会漏看你的威胁
means-level-4 = 很少失误，要有计划才能赢
means-level-5 = 不会漏看，能算出较短的进攻
means-level-6 = 能算出连续多步的进攻
means-level-7 = 适合高水平的棋手
means-level-8 = 接近引擎的最高水平
means-level-full = 引擎全力以赴
means-you-start = 你先走，比较有利
means-opponent-starts = 你后走，难一些
means-no-clock = 想多久都可以
means-clock = 每方 { $minutes } 分钟，每走一步加 { $seconds } 秒
means-free-opening = 双方从第一手起各下各的棋子
means-swap2 = 一方先摆三子，另一方选执哪一方，或再下两子
means-swap = 一方先摆三子，另一方再选执哪一方
means-swap-first = 一方先下第一子，另一方再选执哪一方
means-pro = 第一手下天元，第三手须在中央 5x5 之外
means-long-pro = 第一手下天元，第三手须在中央 7x7 之外
means-rif = 用于连珠：摆三子后可交换，第五手给出两个打点
means-yamaguchi = 用于连珠：同五手两打，但打点数由开局方指定
means-soosyrv = 用于连珠：可交换两次，第五手至多八个打点
means-taraguchi = 用于连珠：前五手每手之后都可交换，或选择五手十打

## The rules

guide-goal = 双方轮流在空位上落子，{ side-x } 先走。谁先把 { $k } 个棋子连成一线就获胜，横、竖、斜都可以。棋盘下满则为和棋。
guide-freestyle = 无禁手：哪里都可以下，连得更长也算赢。
guide-nothing-forbidden = 无禁手：只要是空位，哪里都可以下。
guide-standard = 标准：必须恰好连成 { $k } 子。连得更长不犯规，但也不算赢。
guide-caro = Caro：必须恰好连成 { $k } 子；两端都被对方的棋子堵住时不算赢。
guide-caro-overline = 长连算赢的 Caro：恰好 { $k } 子而两端都被对方的棋子堵住时不算赢；连得更长则总是算赢。
guide-renju = 连珠：{ side-x } 先走占优，所以必须恰好连成五子，而且不能下在会同时形成两个活三、两个四，或连成六子以上的点（*），这叫禁手。同时连成五子则照样获胜。{ side-o } 没有禁手，连成五子或更多即获胜。
guide-swap2 = Swap2 让开局更公平。开局方先摆三子：{ side-x }、{ side-o }、{ side-x }。应战方可以选择执 { side-x } 或执 { side-o }，也可以给双方各加一子，改由开局方来选。之后轮到 { side-o } 走。
guide-swap = 三手交换让开局更公平。开局方先摆三子：{ side-x }、{ side-o }、{ side-x }。应战方选择执 { side-x } 或执 { side-o }，之后轮到 { side-o } 走。
guide-swap-first = 一手交换让开局更公平。开局方先下一子。应战方选择执 { side-x } 或执 { side-o }，之后轮到 { side-o } 走。
guide-pro = Pro 限制先手：第一手下在天元，第二手不限，第三手必须下在中央 5x5 之外。
guide-long-pro = Long Pro 限制先手：第一手下在天元，第二手不限，第三手必须下在中央 7x7 之外。
guide-rif = 五手两打：开局方摆三子，依次下在天元、中央 3x3 和中央 5x5 之内。应战方选择执哪一方。{ side-o } 方任意下第四手，{ side-x } 方再给出第五手的两个打点。
guide-yamaguchi = 山口规则：开局方摆三子，依次下在天元、中央 3x3 和中央 5x5 之内，并指定打点数（1 到 12）。应战方选择执哪一方。{ side-o } 方任意下第四手，{ side-x } 方再按指定的数目给出第五手的打点。
guide-soosyrv = 索索夫-8：开局方摆三子，依次下在天元、中央 3x3 和中央 5x5 之内。应战方选择执哪一方。{ side-o } 方任意下第四手，并指定打点数（1 到 8）。此时执 { side-x } 的一方可以交换。{ side-x } 方再按指定的数目给出第五手的打点。
guide-taraguchi = 塔拉山口-10：前五手依次下在天元和中央 3x3、5x5、7x7、9x9 之内。每一手之后，另一位棋手选择执哪一方。第四手之后，执 { side-x } 的一方也可以不交换，改为在任意位置给出十个打点，此后不再交换。
guide-fifth-moves = { side-o } 方从打点中留下一个作为第五手，然后下第六手。任何两个打点经旋转或翻转后都不能是同一棋形。打点越多对 { side-x } 方越不利，因为对手会留下最弱的一个。
guide-threats = 对方有四，下一手就能连五，必须马上挡住。活三也要挡，否则会变成两端都能连五的活四。想要获胜，就用一手棋同时做出两个这样的威胁。
guide-two-threats = 对方只差一子就连成时，要马上挡住。想要获胜，就同时做出两条这样的线，对方只能挡住一条。
guide-row = 横
guide-column = 竖
guide-diagonal = 斜
guide-wins = 获胜
guide-no-win = 不算赢
guide-double-three = 三三
guide-double-four = 四四
guide-overline = 长连
guide-four = 冲四：挡在 *
guide-open-three = 活三：挡住一个 *
guide-fork = { side-x } 下任一个 * 都能赢

## The coach

coach-four = { $k ->
    [five] { $other } 有冲四（{ $stones }），不挡的话，它下在 { $points } 就赢了。
   *[other] 不挡的话，{ $other } 下在 { $points } 就赢了。
}
coach-open-four = { $k ->
    [five] { $other } 有活四（{ $stones }），下在 { $points } 都能赢。
   *[other] { $other } 下在 { $points } 都能赢。
}
coach-open-three = { $k ->
    [five] { $other } 有活三（{ $stones }），下在 { $points } 就成活四。
   *[other] { $other } 下在 { $points } 就能同时形成两个威胁。
}
coach-fork = { $k ->
    [five] { $other } 下在 { $points } 就能形成双四。
   *[other] { $other } 下在 { $points } 就能同时形成两个威胁。
}
coach-says = 教练：{ $text }
coach-on = 教练已开启：它会指出电脑的威胁，并在你失误时提醒你。
coach-off = 教练已关闭。
coach-quiet = 眼下没有需要应对的威胁。
coach-refused = 只有与电脑对弈时才能使用教练。
coach-no-line = 教练现在没有要演示的变化。
retry-seeking = 正在寻找败着...
retry-losing-move = 败着是第 { $number } 手。
retry-another = 换一手试试。
retry-last-move = 没有发现导致必败的着法，已回到你的最后一手 { $point } 之前。

## Puzzles

puzzle-lesson = 第 { $number } 课（共 { $total } 课）：{ $name }
puzzle-title = 第 { $number } 题，{ $grade } 级（共 { $total } 级）
puzzle-task = { $side } 先，{ $count } 步胜。
puzzle-task-unbounded = { $side } 先胜。
puzzle-solved = 做对了！
puzzle-solved-with-help = 做出来了，下次争取一次做对。
puzzle-checking = 正在验证...
puzzle-right = 正确。{ $other } 应在 { $point }。
puzzle-right-but-slower = 这样也能赢，不过还有更快的下法。{ $other } 应在 { $point }。
puzzle-wrong = { $point } 错过了胜机：{ $other } 按 { $line } 防守，就找不到必胜的下法了。
puzzle-loses = { $point } 反而会输：{ $other } 按 { $line } 获胜。
puzzle-hint-idea = 提示：这一手会{ $motive }。
puzzle-hint-quiet = 提示：这一手是做棋，既不是活三，也不是冲四。
puzzle-hint-row = 提示：这一手在第 { $row } 行。
puzzle-hint-move = 提示：下在 { $point }。
puzzle-hint-line = 答案是 { $line }。
puzzle-progress = 共 { $total } 题，已做出 { $solved } 题；你现在是 { $grade } 级。
puzzle-unknown = 题号是 1 到 { $total }。
puzzle-unstored = 警告：无法保存做题进度（{ $cause }）。
lesson-five = 连五
lesson-five-text = 五个棋子连成一线就获胜。再下一子就能连五的棋形叫做“四”。找到你的四，把它连成五。
lesson-diagonal = 斜线
lesson-diagonal-text = 斜着连五和横着、竖着一样算赢，却更容易看漏。把你的四连成五。
lesson-broken-four = 跳四
lesson-broken-four-text = 四的中间可以有一个空位。补上它就是连五。
lesson-open-three = 活三
lesson-open-three-text = 三子相连、两端都有空位，叫做活三。再下一子就成活四，对方只能挡住其中一端。
lesson-broken-three = 跳活三
lesson-broken-three-text = 活三的中间也可以有一个空位。补上它就成活四。
lesson-double-four = 双四
lesson-double-four-text = 一个冲四是挡得住的。找到两条线的交点，用一手棋同时做出两个四。
lesson-four-three = 四三
lesson-four-three-text = 用一手棋同时做出冲四和活三。对方必须挡冲四，你的活三就能变成活四。
lesson-double-three = 双活三
lesson-double-three-text = 用一手棋同时做出两个活三，对方只能挡住一个。
lesson-fours = 连续冲四
lesson-fours-text = 冲四之后对方别无选择。一个接一个地冲四，直到一手棋形成两个威胁。棋手称之为 VCF。
lesson-threats = 连续进攻
lesson-threats-text = 活三也是对方非应不可的。从活三开始不停地进攻，直到一手棋形成两个威胁。棋手称之为 VCT。
lesson-forbidden = 抓禁手
lesson-forbidden-text = 连珠规则下，黑不能下出三三、四四或长连。做一个冲四，让黑要挡的点恰好是禁手。
lesson-quiet = 做棋
lesson-quiet-text = 有时取胜的第一手既不是活三，也不是冲四。它同时准备好几路进攻，对方一手棋防不过来。

## cli-text

about-cli-text = 输入文字来下连子棋。不带对局选项时显示菜单。
examples-cli-text =
    示例：
      cli-text
      cli-text --game renju --o minimax:6
      cli-text --size 7x6 --k 4 --x minimax --o random
      cli-text --opening swap2 --clock 5m+3s --host 0.0.0.0:7777
      cli-text --puzzle
      cli-text --resume
      cli-text --study --load openings.lib
title = inarow：连子棋
text-other-game = 其他大小、连子数或规则
text-choose = 请选择：
text-wrong-choice = 请输入 { $min } 到 { $max } 之间的数字。
text-ask-size = 棋盘大小（如 9 或 7x6）：
text-ask-k = 连成几子获胜：
text-intro = 输入行和列（2 3）或字母加行号（c2）落子；rules 查看玩法，help 查看帮助。
text-prompt = 轮到 { $side }：
text-prompt-over = 请输入 review（点评）、undo（悔棋）、new（新局）或 quit（退出）：
text-prompt-lost = 请输入 retry（从败着处重下）、review（点评）、undo（悔棋）、new 或 quit：
text-prompt-stalled = 请输入 retry（重试）、undo（悔棋）、save 文件名（保存）或 quit（退出）：
text-prompt-waiting = 等待 { $side }...
text-prompt-offer = 请输入 accept（同意）或 decline（拒绝）：
text-prompt-rematch = 请输入 rematch（再来一局）、review（点评）或 quit（退出）：
text-prompt-side = 输入 x 执 { side-x }，输入 o 执 { side-o }（接下来轮到 { $side }）：
text-prompt-side-or-ten = 输入 x 执 { side-x }，输入 o 执 { side-o }（接下来轮到 { side-x }），或输入 ten（十打）执 { side-x } 并给出十个打点：
text-prompt-step = { $step }：
text-fifth-moves = 打点（5）：{ $points }
text-too-many-offers = 太多了：只能再给出 { $count } 个打点。
text-prompt-side-or-add = 输入 x 执 { side-x }，输入 o 执 { side-o }（接下来轮到 { side-o }），或输入 add 再下两子：
text-stay-at-table = 网络对局中不能打开其他对局。
text-unreadable = 无法识别“{ $text }”。请输入 2 3 或 c2 这样的着法，或输入 help。
text-missing-file = 请同时写上文件名，如 game.sgf。
text-pick-game = 共 { $count } 局。输入 load 文件名 N 打开第 N 局。
text-first-comment = 注释：{ $comment }
text-comment = 第 { $number } 手的注释：{ $comment }
text-many-comments = 这局棋有 { $count } 条注释，输入 study 可以查看。
text-has-variations = 输入 study 可逐步查看变化图和注释。
text-pick-to-study = 输入 study 文件名 N，可查看第 N 局（共 { $count } 局）。
text-pick-study = 输入 study s1 可打开第一份研究，以此类推。
text-study-intro = 请输入 next（前进）、back（后退）、下一手的编号、tree（变化）、help 或 quit。
text-prompt-study = 研究：
text-line-ends = 这个变化到此结束。
text-no-branch = 没有编号为 { $number } 的下一手。
text-labels = 标注：{ $list }
text-marks = 标记：{ $list }
text-next = 下一手：{ $list }
text-study-help =
    棋盘下面依次是注释、标注和标记，以及下一手。
      next（前进）、back（后退）   也可只输入 n 或 b
      first（开头）、last（末尾）
      1、2、...            走该编号的下一手
      h8                   走这一手；若棋谱里没有，则成为新的变化
      tree（变化）         列出着法；* 表示有注释，? 表示失误
      board（棋盘）        再显示一次棋盘
      comment（注释）文字  替换注释
      promote（主线）      把这个变化设为主线
      delete（删除）       删除这一手及其后的全部着法
      undo、redo           撤销或重做修改
      analyse（分析）      显示最佳着法和胜率
      review（点评）       点评这个变化，写成注释和变化图
      save（保存）文件名   存为 .sgf、.lib 或 .json；加 --force 可覆盖
      quit（退出）         离开研究；修改已自动存储
text-pick-stored = 输入 history N 可从第 N 局接着下，原对局不变。
text-no-stored = 没有第 { $number } 局。
text-reviewing = 正在点评...
text-back = 返回
text-unfinished = 对局没有下完。
text-no-last-game = 还没有可以点评的对局。
text-take-back = 输入 undo（悔棋）收回这一手，或输入 line（演示）在棋盘上查看这个变化。
text-prompt-puzzle = 请落子，或输入 hint（提示）、next（下一题）、restart（重来）、help、quit：
text-prompt-solved = 按回车做下一题，或输入 quit（退出）：
text-try-again = 回到刚才的局面，再试一次。
text-puzzle-help =
    请找出取胜的下法。只要能证明仍然必胜，哪一手都算对；电脑会尽量顽强地防守。
      h8                   下这一手
      hint（提示）         每次多给一点提示，第四次给出答案
      restart（重来）      回到本题的初始局面
      next（下一题）       做适合你进度的下一题
      puzzle（习题）N      做第 N 题；第 1 到 12 题是入门课
      rules（规则）、board（棋盘）
      quit（退出）         离开习题；进度已自动保存
text-help =
    着法可写成行和列（2 3 或 2,3），也可写成列的字母加行号（c2）。
    方括号标出最后一手；! 是不能下的点。
    按开局规则，+ 是下一子可以下的点，5 是第五手的打点。
      undo（悔棋）、redo（重做）
      x、o、swap（交换）、keep（不交换）  在开局中选择执哪一方
      rules（规则）        图解本局的玩法
      hint（提示）         请电脑建议一步
      coach（教练）        开启或关闭教练；line（演示）在棋盘上显示它说的变化
      retry（重下）        输棋之后，从败着处重下
      puzzle（习题）       做习题，之后回到本局；后面可加题号
      analyse（分析）      显示最佳着法和胜率
      review（点评）       回顾本局，指出失误
      resign（认输）
      draw（提和）         用 accept（同意）或 decline（拒绝）答复提议
      withdraw（撤回）     收回自己的提议
      invite（邀请）       在对方落子之前，生成新的邀请链接
      new（新局）          重新开始
      board（棋盘）        再显示一次棋盘
      save（保存）文件名   存为 .json、.sgf、.lib、.psq、.txt 或 .svg；加 --force 可覆盖
      load（打开）文件名   从棋谱接着下；多局文件后面再加局号
      study（研究）        逐步查看本局的变化图和注释；后面可加文件名
      history（历史）      列出历史对局；加上编号可接着下
      help（帮助）
      quit（退出）         以后可用 --resume 继续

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

## cli-console

about-cli-console = 全屏下连子棋，可用鼠标或键盘。不带对局选项时显示开始画面。
examples-cli-console =
    示例：
      cli-console
      cli-console --game gomoku --o minimax:5
      cli-console --load game.sgf
      cli-console --study --game renju
      cli-console --opening swap2 --clock 5m+3s --host 0.0.0.0:7777
      cli-console --puzzle
      cli-console --resume
console-needs-terminal = cli-console 需要在终端中运行。使用管道或屏幕阅读器时，请改用 cli-text。
console-gets-no-keys = 这个终端无法把按键传给 cli-console（未启用 ConPTY 的 Git Bash 就是如此）。请在这里改用 cli-text，或在 Windows 终端、PowerShell 中运行 cli-console。
console-too-small = 窗口太小：至少需要 { $width }x{ $height }。
console-start = 开始
console-start-hint = 用方向键或鼠标修改设置，按回车开始。
status-turn = 轮到 { $side }（{ $player }）
status-your-move = 轮到你了（{ $side }）
status-thinking = { $side } 正在思考...
status-hinting = 正在寻找提示...
status-stalled = { $side } 无法行棋
console-move-count = 手数：{ $count }
console-game-over = 对局结束。可以再来一局、查看点评或离开。
console-ask-resign = 确定认输吗？(y/n)
console-ask-new = 这局还没下完，确定另开一局吗？(y/n)
console-ask-leave = 这局还没下完，确定回到开始画面吗？(y/n)
console-ask-quit = 这局没有保存，退出就会丢失。确定退出吗？(y/n)
console-line-shown = 数字是这个变化的次序；按任意键返回。
console-puzzle-solved = 按回车做下一题。
console-no-files = 这里没有以此开头的文件夹或棋谱文件。
console-page-ends = 按任意键返回。
console-page-goes-on = 按向下键继续看，按其他键返回。
console-ask-save = 保存为（.json .sgf .lib .psq .txt .svg）：
console-ask-open = 打开文件：
console-ask-replace = { $file } 已存在，要覆盖吗？(y/n)
console-read-as = 已按{ $rule }规则读取。
console-analysis = 分析，深度 { $depth }
console-study = 研究
console-no-game-that-way = 那个方向没有别的对局了。
console-too-narrow = 开局库需要更宽的窗口。
console-no-line = 先按 a 打开分析，再按 + 加入它的变化。
console-previewing = 预览：+ 加入这条变化，f 看下一条，Esc 返回。
console-proving = 求解器正在计算；按 Esc 停止。
console-copied = { $moves }（如果终端允许，已复制）
console-ask-comment = 请输入注释。回车换行，Esc 结束。
console-ask-label = { $point } 的标注：
console-ask-moves = 着法：
console-ask-delete = 删除这份研究？(y/n)
console-tool-label = 请选择要标注的点；Esc 取消。
console-tool-mark = 选择一个点加标记，再选则换形状；Esc 结束。
console-tool-stone = 摆子：选择一个点，放上或拿走 { $side }。
console-explorer-file = 本文件中的对局
console-explorer-stored = 你的历史对局
console-explored-games = 走到这个局面的对局
key-place = 落子
key-undo = 悔棋
key-redo = 重做
key-hint = 提示
key-resign = 认输
key-new = 新局
key-retry = 重试
key-save = 保存
key-open = 打开文件
key-history = 历史对局
key-resume = 继续上局
key-replay = 研究
key-review = 点评
key-analyse = 分析
key-next-mistake = 下个失误
key-last-mistake = 上个失误
key-numbers = 手数
key-rule = 规则
key-as-x = 执{ side-x }
key-as-o = 执{ side-o }
key-as-both = 双人
key-earlier = 后退
key-later = 前进
key-choose = 打开
key-back = 返回
key-study-board = 研究棋盘
key-undo-edit = 撤销
key-more = 更多
key-done = 完成
key-cancel = 取消
key-copy = 复制
key-paste = 粘贴
key-comment = 注释
key-label = 标注
key-mark = 标记
key-editor = 摆子
key-promote = 设为主线
key-delete = 删除
key-pass = 停一手
key-prove = 求证
key-defences = 防点
key-explorer = 开局库
key-games = 对局
key-pointer = 光标
key-better = 改走
key-play-on = 接着下
key-preview = 预览
key-add-line = 加入变化
key-last-game = 上一局
key-next-game = 下一局
key-stone-x = { side-x } 子
key-stone-o = { side-o } 子
key-turn = 轮到谁
key-clear = 清空
key-rotate = 旋转
key-mirror-columns = 左右翻转
key-mirror-rows = 上下翻转
key-shift-up = 上移
key-shift-down = 下移
key-shift-left = 左移
key-shift-right = 右移
key-help = 帮助
key-yes = 确定
key-no = 取消
key-again = 再来一局
key-review-game = 点评
key-losing-move = 从败着重下
key-change-level = 换难度
key-rules = 玩法
key-coach = 教练
key-take-back = 悔棋
key-show-line = 演示变化
key-puzzles = 习题
key-next-puzzle = 下一题
key-restart = 重来
key-complete = 补全
key-select = 选定
key-quit = 退出
console-help-game =
    对局

    点击格子落子，或用方向键、h j k l 移动，
    再按回车或空格。

    u  悔棋（回到你的回合）   r  重做
    t  提示，显示为 ?         g  认输
    n  新局                   m  显示手数
    s  保存到文件             o  打开文件
    v  研究本局               y  历史对局
    w  点评本局               a  实时分析
    d  提和                   i  对局链接
    c  撤回自己的提议         e  重新邀请
    b  玩法说明               p  习题
    Esc  开始画面             q  退出

    与电脑对弈时，c 开启或关闭教练，f 演示它说的变化。
    输棋之后，按 t 从败着处重下。

    最后一手带括号，或为黄底加下划线；获胜的连线为绿色。
    ! 是不能下的点。开局时，浅色区域或 + 是下一子可以下的点，
    5 是第五手的打点。
    每走一步都会自动保存。
console-help-study =
    研究棋盘

    左右键、Home、End 和滚轮逐手查看；上下键切换变化。
    点击一个点即可落子；或按 Tab，再用方向键和回车选点。
    棋盘上 [ ] 是下一手，( ) 是其他变化；列表中的 * 表示有注释。

    c  注释        b  标注        t  标记        z  停一手
    g  设为主线    -  删除变化    u  撤销        r  重做
    e  摆子        =  复制局面    /  粘贴局面    m  显示手数

    a  实时分析；f 预览它的变化，+ 加入棋谱
    v  求证当前局面，并加入取胜的变化
    d  防点图：+ 标出所有守得住的点
    w  点评；n 和 p 跳到失误，i 改走更好的着法
    y  开局库；* 列出相应的对局

    x、o   执 { side-x } 或 { side-o } 与电脑接着下；2 为双人对下
    回车   由原来的双方接着下，或执失误的一方重下
    { "[" }、]   文件中的其他对局        r  文件未注明规则时，换一种规则
    s      保存到文件              Esc  离开

    修改会立即存储。只有覆盖保存时，原文件才会改变。

## inarow-web

about-inarow-web = 在浏览器里下连子棋，可与电脑或网络上的对手对弈。
examples-inarow-web =
    示例：
      inarow-web
      inarow-web --listen 0.0.0.0:8080 --no-open
      inarow-web --fresh
server-owner = 你的页面（请勿把此链接给别人）：{ $link }
server-visitors = 其他人请访问：{ $link }
server-no-browser = 无法打开浏览器，请自行打开链接。
server-nothing-to-resume = 没有可以重启的服务器。
server-left-alone = 上次的服务器无法再使用 { $address }（{ $cause }）。它的对局桌会保留到以后启动时。
server-not-restored = { $file } 的对局桌未能恢复：对局文件已丢失或正在使用。
server-wrong-seats = 一方必须是 human，另一方是 human、remote 或内置电脑
server-too-long = 电脑每步最多思考 { $limit } 秒
server-not-owner = 只有启动服务器的人才能查看历史对局。
server-busy = 正在点评另一局棋，请稍后再试。
server-list-cut = 只列出前 { $limit } 局。
server-too-many = 一次最多只能请求 { $limit } 个。
server-cannot-close = 对手已经加入，不能关闭这张对局桌。
server-study-not-held = 这里没有这份研究。它可能已被删除，或保存在另一个浏览器里。
server-study-too-large = 访客的研究最多只能有 { $nodes } 个节点、{ $limit } MiB。
web-new-game = 新对局
web-open = 打开
web-history = 全部历史对局
web-other-language = English
web-theme = 浅色或深色
web-same-screen = 同屏双人
web-invite = 邀请网络对手
web-opponent-starts = 对手
web-other-game = 自定义
web-clock-kept = 沿用本局
web-start = 开始
web-cancel = 取消
web-close = 关闭
web-play-on = 从这里接着下
web-back-to-game = 回到对局
web-review = 点评
web-reviewing = 正在点评...
web-chart = 每一手之后 { side-x } 的胜率
web-download = 下载
web-format = 文件格式
web-numbers = 显示手数
web-moves = 着法
web-first = 回到开头
web-earlier = 上一手
web-later = 下一手
web-last = 跳到最后
web-position = 第 { $number } 手，共 { $total } 手
web-board = 棋盘。用方向键移动，按回车落子。
web-empty = 空
web-stone = { $side }，第 { $number } 手
web-confirm = 下在 { $point }
web-invitation = 把这个链接发给对手
web-spectators = 本桌地址（观战链接）
web-copy = 复制
web-name = 你的名字
web-you = 你
web-away = 离线
web-file = 棋谱文件
web-file-rule = 按文件
web-encoding = 文字编码
web-needs-encoding = 有些文字无法解码。请在上面选择编码，或者直接打开棋谱。
web-unreachable = 服务器没有应答。
web-resign-again = 确定认输？
web-home = 首页
web-loading = 正在加载...
web-quick-start = 快速开始
web-quick-computer = 与电脑对弈
web-quick-invite = 邀请朋友
web-quick-link = 生成链接，发给对方
web-quick-shared = 同屏双人
web-quick-turns = 轮流落子
web-in-play = 进行中的对局
web-none-in-play = 目前没有进行中的对局。
web-finished = 已结束的对局
web-none-finished = 下完的对局会列在这里。
web-more = 显示更多
web-close-table = 关闭这张桌
web-invitation-open = 等待对手接受邀请。
web-send-invitation = 请把下面的邀请链接发给对手。
web-invited = 已邀请
web-your-move = 轮到你了
web-offer-waits = 有提议等你答复
web-clock-runs-on = 你离开的那局棋（{ $game }）仍在计时。
web-clock-would-run = 当前对局会保留，并且继续计时。
web-starting = 正在开始...
web-your-side = 你执
web-side-to-move = { $side }（先走）
web-offered = 第五手的打点
web-barred = 这一子不能下在这里
web-pending = 你的着法，正在发送
web-sending = 正在发送 { $point }...
web-not-played = 你的着法 { $point } 未能及时送达，没有生效。
web-may-be-lost = 已重新连接。你刚才的操作可能没有送达。
web-seat-lost = 对方已重新邀请，你的座位已被收回。
web-copied = 已复制
web-not-copied = 请手动复制
web-only-here = 这个链接只能在本机使用。
web-letting-in = 怎样让别人加入
web-letting-in-steps = 按 Ctrl-C 停止服务器，再用下面的命令启动。对局都会恢复，链接也能在局域网内使用。
web-key = 快捷键：{ $key }
web-sound = 落子声
web-lacks = 这种格式不记录{ $missing }。请核对并修改上面的默认值，再打开。
web-losses = 这种格式不能保存对局的全部内容：
web-download-anyway = 仍然下载
web-game-not-kept = 这个浏览器里没有那局棋。
web-file-not-kept = 这个浏览器里没有那个文件，请重新打开。
web-broken-link = 这个链接不完整，请完整复制后再试。
web-study = 研究
web-studies = 研究
web-quick-study = 研究棋盘
web-quick-try = 试下变化，或摆出局面
web-quick-learn = 认识棋形，寻找胜法
web-puzzle-number = 题号
web-try-again = 再试一次
web-board-stepping = 棋盘。方向键逐手查看；按住 Shift 再按方向键可选点，回车确定。
web-comment = 给这个局面写注释
web-delete-line = 删除变化
web-tools = 点击棋盘的作用
web-tool-move = 落子
web-tool-remove = 拿走
web-turn-x = 轮到 { side-x }
web-turn-o = 轮到 { side-o }
web-shift-left = 全部左移
web-shift-right = 全部右移
web-shift-up = 全部上移
web-shift-down = 全部下移
web-label-on = { $point } 的标注
web-label-text = 标注文字；留空则删除
web-move-string = 着法，如 h8i9j10
web-set-position = 摆出
web-analysing = 实时分析
web-mapping = 防点图
web-thinking = 正在思考...
web-analysis = { $side } 的胜率，深度 { $depth }
web-preview = 在棋盘上预览这条变化
web-add-line = 把这条变化加入研究
web-proving = 求解器正在计算...
web-stop = 停止
web-play-better = 改走 { $point }
web-next-move = 下一手
web-holds = 守得住
web-unsure = 未确定
web-all-games = 全部对局
web-explorer = 开局库
web-explorer-off = 关闭
web-explorer-file = 本文件中的对局
web-explored = { $point }：共 { $games } 局，{ side-x } 胜 { $x } 局，{ side-o } 胜 { $o } 局，和 { $draws } 局
web-explored-games = 走到这个局面的对局
web-delete-study = 删除这份研究
web-delete-again = 删除这份研究和其中的全部修改？此操作无法撤销。
web-study-not-kept = 警告：浏览器无法存储这份研究。请下载保存。
