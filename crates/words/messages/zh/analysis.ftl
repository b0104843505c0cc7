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
review-lost-by = 第 { $number } 手 { $point } 之后 { $side } 必败，败着也可能更早。
review-won-throughout = { $side } 自始至终都有必胜的下法。
review-not-lost = 没有发现导致必败的着法。
review-provisional = 初步结论：{ $text }
review-checking = 正在核对失误；按 { $key } 停止点评。
review-stopped = 已中止：前 { move-count }未能点评。
solve-progress = 正在求解：{ $nodes } 个节点
solve-win = 轮到 { $side }：下 { $point } 必胜。
solve-draw = 轮到 { $side }：和棋，下 { $point } 可保和。
solve-loss = 轮到 { $side }：无论怎么下都必败。
solve-unknown = 轮到 { $side }：结果未知。目前的最佳着法是 { $point }。
solve-cannot-win = { $side } 没有必胜的下法。
solve-effort = { $count } 个节点，用时 { $seconds } 秒。
board-proven-win = 已证明：{ $side } 必胜。
board-proven-draw = 已证明：和棋。
board-not-proven = 求解器在限定时间内没有得出证明。
board-mapping = 正在寻找防点...
board-no-defence = 无论下在哪里都必败。
board-none-lose = 没有发现会导致必败的着法。
board-defences = { $count } 个点未发现必败，{ $losing } 个点下了必败。
board-unsure = 未确定（?）：{ $count } 个。
board-deepening = 正在深入搜索...
web-unrefuted = 未发现必败
