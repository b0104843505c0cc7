## The coach

coach-four = { $k ->
    [five] { $other } has a four ({ $stones }), and wins at { $points } unless you block it.
   *[other] { $other } threatens to win at { $points }.
}
coach-open-four = { $k ->
    [five] { $other } has an open four ({ $stones }), and wins at { $points }.
   *[other] { $other } threatens to win at { $points }.
}
coach-open-three = { $k ->
    [five] { $other } has an open three ({ $stones }), and threatens an open four at { $points }.
   *[other] { $other } can make two threats at once at { $points }.
}
coach-fork = { $k ->
    [five] { $other } can make two fours at once at { $points }.
   *[other] { $other } can make two threats at once at { $points }.
}
coach-says = Coach: { $text }
coach-on = The coach is on. It names the computer's threats, and speaks up after a mistake.
coach-off = The coach is off.
coach-quiet = No threat to answer.
coach-refused = The coach is only for games against the computer.
coach-no-line = The coach has no line to show.
retry-seeking = Looking for the losing move...
retry-losing-move = The game was lost at move { $number }.
retry-another = Try another move.
retry-last-move = No move was found that lost by force, so you are back before your last one, { $point }.
