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
retry-in-opening = 败着在开局阶段，是第 { $number } 手，已回到这一手之前。
retry-was-losing = 已回到第 { $number } 手之前，这一手本会导致输棋。
retry-lost-already = 已回到你的第一手之前，但 { $side } 在这里已经必败，除非电脑失误。
retry-last-move = 没有发现你的最后一手 { $point } 会导致必败，已回到这一手之前。
retry-maybe-earlier = 未能确认更好的着法，这个局面也可能已经必败。
