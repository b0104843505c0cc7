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
retry-in-opening = The game was lost in the opening, at move { $number }, so you are back before that stone.
retry-was-losing = You are back before move { $number }, which could have lost the game.
retry-lost-already = You are back before your first move, but { $side } is lost by force here already. Only a mistake by the computer can save the game.
retry-last-move = Your last move, { $point }, was not found to lose by force. You are back before it.
retry-maybe-earlier = No better move was confirmed, so the game may be lost here already.
