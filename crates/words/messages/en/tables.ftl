## Club and network play

opening-needs-k = { $rule } needs K of at least { $min }
    .page = the opening { $rule } needs { field-k } to be at least { $min }
opening-needs-centre = { $rule } needs a board with a centre: each side must be odd, and at least { $min }
    .page = the opening { $rule } needs a board with a centre: { field-size } must be odd, and at least { $min }
opening-needs-empty-board = { $rule } starts from the empty board
opening-too-late = { $rule } starts from the empty board, or after at most { $count ->
        [one] one move
       *[other] { $count } moves
    }
opening-choice-passed = the moves go past a choice in the game's { $rule } opening; add --opening free to play on without it
    .page = the moves go past a choice in the game's { $rule } opening; play on from an earlier move
opening-broken = under { $rule }, { $cause }
opening-out-of-zone = { $point } is not allowed: this stone must go { $zone }
opening-offered-twice = { $point } is offered already
opening-same-shape = { $point } is a mirror image of { $offer }, which is offered already; each fifth move must make a different shape
opening-not-offered = { $point } is not one of the offered fifth moves
zone-point = on { $point }
zone-within = within { $from }-{ $to }
zone-outside = outside { $from }-{ $to }
named-opening = Opening: { $code } { $name }
opening-took = { $who ->
    [You] You take { $side }.
   *[other] { $who } takes { $side }.
}
opening-adds = { $who ->
    [You] You add two stones.
   *[other] { $who } adds two stones.
}
opening-declared = { $who ->
    [You] You name { fifth-count }.
   *[other] { $who } names { fifth-count }.
}
fifth-count = { $count ->
        [one] 1 fifth move
       *[other] { $count } fifth moves
    }
fifth-offered = { $who ->
    [You] You offer { $point } for the fifth move.
   *[other] { $who } offers { $point } for the fifth move.
}
fifth-withdrawn = { $point } is no longer offered.
fifth-kept = Offered for the fifth move: { $points }. { $who } kept { $point }.
step = { $rule }: { $task }
step-with-count = { $step } ({ fifth-count })
step-stone = { $side }, stone { $number }
step-stone-of = { $side }, stone { $number } of { $total }
step-stone-in-zone = { $stone }, { $zone }
step-places = { $player } places { $stone }
step-chooses = { $player } chooses a side
step-chooses-or = { $player } chooses a side, or to offer { fifth-count }
step-declares = { $player } names the number of fifth moves, 1 to { $most }
step-offers = { $player } offers fifth move { $number } of { $total }
step-picks = { $player } keeps one of the offered fifth moves
step-you-place = place { $stone }
step-you-choose = choose a side
step-you-choose-or = choose a side, or stay { side-x } and offer { fifth-count }
step-you-declare = name how many fifth moves { side-x } must offer, 1 to { $most }
step-you-offer = offer fifth move { $number } of { $total }
step-you-pick = keep one of the offered fifth moves
key-offer-ten = offer ten fifth moves
key-declare = name this number
key-take-x = take X
key-take-o = take O
key-add-two = add two stones
key-draw = draw
key-accept = accept
key-decline = decline
key-withdraw = withdraw
key-invite = new invitation
key-rematch = rematch
key-links = links
offer-undo = { $who ->
    [You] You ask to take back { move-count }: { $points }.
   *[other] { $who } asks to take back { move-count }: { $points }.
}
offer-play-on = { $who ->
    [You] You ask to withdraw the result and play on.
   *[other] { $who } asks to withdraw the result and play on.
}
offer-draw = { $who ->
    [You] You offer a draw.
   *[other] { $who } offers a draw.
}
offer-rematch = { $who ->
    [You] You offer a rematch, swapping who opens.
   *[other] { $who } offers a rematch, swapping who opens.
}
offer-declined = The offer is declined.
offer-withdrawn = The offer is withdrawn.
proposal-undo = the request to undo
proposal-draw = the offer of a draw
proposal-rematch = the offer of a rematch
fate-accepted = { $who } accepted { $offer }.
fate-declined = { $who } declined { $offer }.
fate-withdrawn = { $who } withdrew { $offer }.
fate-lapsed = The game has moved on, so { $offer } has lapsed.
clocks-wait-for = The clocks wait for { $who }.
clocks-wait-for-opponent = The clocks wait for your opponent.
clocks-wait-for-other = The clocks wait for the other player.
clocks-wait-for-both = The clocks wait for both players.
time-is-low = Your time is running out.
seat-needs-invitation = A seat is open, but this link is only for watching. To play, ask for the invitation.
joined = { $who } has joined.
invited-again = Here is a new invitation. The earlier one no longer works.
left = { $who } is disconnected, and may come back.
disconnected = The connection is lost; trying again...
reconnected = Connected again.
table-closed = The table is closed.
you-play = You play { $side }.
you-open = You open this game.
opponent-opens = Your opponent opens this game.
you-watch = You are watching.
refused-opponents-turn = It is your opponent's turn.
refused-no-offer = There is no such offer.
refused-offer-pending = An offer is waiting for its answer.
refused-draw = The computer plays on.
refused-advice = Hints and analysis are off while two people play over the network.
refused-must-choose = A side must be chosen first.
refused-must-declare = Name the number of fifth moves first, from 1 to { $most }.
refused-choice = That choice is not open now.
refused-invite = Only the inviter can make a new invitation, and only until the guest has moved.
refused-no-opponent = Your opponent has not come yet.
refused-spectating = Spectators only watch.
refused-other = The host does not allow that now.
link-invitation = Invitation: { $link }
link-spectators = Spectators: { $link }
link-only-here = These links work only on this machine. To let others in, use --host 0.0.0.0.
cannot-listen = cannot listen on { $address }: { $cause }
join-unreadable = --join needs the whole invitation, from http:// to the 32 characters after #
join-encrypted = an https link opens only in a browser; a terminal needs the http link, or a tunnel
join-failed = cannot join at { $address }: { $cause }
join-stranger = what answers is no inarow host, or does not go by that name
fault-version = the host runs another version of inarow, whose protocol or game this one does not know
fault-unknown-token = this link leads to no open table
fault-seat-taken = this invitation has been used; ask for the spectators' link
    .page = this link has been used, or is too old. If the seat is yours, open the game where you played it, such as in your chat app, and choose “Carry on in another browser”. To watch, ask for the spectators' link
fault-too-many-connections = there are too many connections
fault-too-many-tables = too many tables are open; try again later
    .page = too many tables are open; finish or close one of yours on the home page, or try again later
server-may-run = The server at { $address } may still be running, since its lock cannot be tried ({ $cause }). It and its tables are left alone.
server-search-failed = The computer failed at this. Try again.
