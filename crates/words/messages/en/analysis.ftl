## Analysis and review

motive-wins = wins
motive-blocks-four = { $k ->
    [five] blocks { $other }'s four
   *[other] blocks { $other }'s win
}
motive-open-four = { $k ->
    [five] makes an open four
   *[other] makes two threats at once
}
motive-double-four = { $k ->
    [five] makes two fours
   *[other] makes two threats at once
}
motive-four-three = { $k ->
    [five] makes a four and a three
   *[other] threatens to win
}
motive-blocks-three = { $k ->
    [five] blocks { $other }'s open three
   *[other] prevents { $other }'s double threat
}
motive-double-three = { $k ->
    [five] makes two open threes
   *[other] prepares a double threat
}
motive-four = { $k ->
    [five] makes a four
   *[other] threatens to win
}
motive-three = { $k ->
    [five] makes an open three
   *[other] prepares a double threat
}
score-win = wins in { $count }
score-loss = loses in { $count }
analysis-heading = { $side } to move. The best moves, with { $side }'s winning chance and the expected play:
analysis-best = The best move is { $point }.
analysis-best-because = The best move is { $point }, which { $motive }.
analysis-forced = { $side } wins by force.
analysis-finished = the game is over; pick an earlier position with --after N
analysis-progress = depth { $depth }: { $line }
review-chart = X's winning chance after each move; ? marks a mistake:
review-progress = reviewed { $done } of { $total } moves
review-misses-five = { $point } misses the win at { $line }.
review-misses-win = { $point } misses a forced win: { $line }.
review-leaves-four = { $k ->
    [five] { $point } leaves { $other }'s four unanswered.
   *[other] { $point } leaves { $other }'s threat to win unanswered.
}
review-leaves-three = { $k ->
    [five] { $point } leaves { $other }'s open three unanswered.
   *[other] { $point } lets { $other } make two threats at once.
}
review-allows-double-four = { $k ->
    [five] { $point } lets { $other } make two fours.
   *[other] { $point } lets { $other } make two threats at once.
}
review-allows-four-three = { $k ->
    [five] { $point } lets { $other } make a four and a three.
   *[other] { $point } lets { $other } force a win.
}
review-allows-double-three = { $k ->
    [five] { $point } lets { $other } make two open threes.
   *[other] { $point } lets { $other } force a win.
}
review-allows-win = { $point } lets { $other } force a win.
review-winning-line = { $other } wins by { $line }.
review-better = { $point } was better.
review-instead = Better than { $point }.
review-wins-instead = This wins, which { $point } missed.
review-punishes = This is the line by which { $other } wins after { $point }.
review-lost-at = { $side } lost the game at move { $number }, { $point }.
review-lost-by = { $side } was lost after move { $number }, { $point }, and perhaps earlier.
review-won-throughout = { $side } had a forced win from start to end.
review-not-lost = No move was found that lost the game by force.
review-provisional = Provisional: { $text }
review-checking = Checking the mistakes; { $key } stops the review.
review-stopped = Stopped: the first { move-count } could not be judged.
solve-progress = solving: { $nodes } nodes
solve-win = { $side } to move wins with { $point }.
solve-draw = { $side } to move: a draw, which { $point } holds.
solve-loss = { $side } to move loses whatever it plays.
solve-unknown = { $side } to move: unknown. The best move so far is { $point }.
solve-cannot-win = { $side } cannot force a win.
solve-effort = { $count ->
        [one] 1 node
       *[other] { $count } nodes
    } in { $seconds } s.
board-proven-win = Proven: { $side } wins by force.
board-proven-draw = Proven: a draw.
board-not-proven = The solver has proven nothing in its time.
board-mapping = Looking for defences...
board-no-defence = Every move loses by force.
board-none-lose = No move was found to lose by force.
board-defences = No forced loss found: { $count }; losing by force: { $losing }.
board-unsure = Not settled (?): { $count }.
board-deepening = Searching deeper...
web-unrefuted = no forced loss found
