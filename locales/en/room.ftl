## At any table

table-open-seat = Open seat
table-away = Not connected
table-rules = Rules
table-undo = Take back
table-reconnecting = Looking for the table… The game is safe.
table-from-record = This game goes on from a record, so somebody may have seen all of it.
cover-prompt = { $name }, your turn! Nobody else peeks.
cover-lift = It's me!

## Stopping

pause-title = Pause
pause-ahead = { $name } is ahead. The game will wait for you!
pause-several-ahead = { $name } share the lead. The game will wait for you!
pause-level = Nobody is ahead yet. The game will wait for you!
pause-save = Save as a file
pause-save-secret = A file would show everybody's cards. You can save it when the game ends.
pause-stop = Stop for tonight
pause-go-on = Keep playing

## The end

ending-title = The catch
ending-counting = { $name }, let's count yours!
ending-one-winner = { $names } wins!
ending-winners = A shared win: { $names }!
ending-winner = Winner
ending-well-played = Well played, everybody! Shall we play again?
ending-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
ending-total-size = sizes add up to { $size }
ending-review = Look back
ending-again = Again!
ending-skip = Skip
again-offer = The others are playing again. Your seat is waiting!

## Playing together

join-title = Join a game
join-prompt = Type the code from your friend's screen.
join-prompt-link = Paste the link from your friend. Your name and face will come with you!
join-link = The invitation's link
join-needs-link = This app needs the whole link, from http on. Or point the camera at the QR code on your friend's screen.
join-code = Code
join-go = Join
join-big-screen = Be the big screen
lobby-welcome = There is a seat for you!
lobby-waiting =
    { $count ->
        [one] Waiting for one more player.
       *[other] Waiting for { $count } more players.
    }
lobby-removed = You have no seat here now. You can watch. If that was a mistake, sit down again!
lobby-sit = Sit down
lobby-sit-again = Sit down again
lobby-sit-here = A player at this screen
invite-qr = QR code of the link
invite-scan = Point a camera here.
invite-start-page = It opens Ulov on a phone or a tablet.
invite-type = To join by code, open { $address }, tap "For grown-ups", then "Join a game", and type:
invite-move-seat = Open this on the other device. Whoever opens it first gets the seat and its cards.
invite-spent = This link no longer gives a seat. Ask whoever started the game for a new one.
invite-copy = Copy the link
invite-copied = The link is copied.
invite-not-copied = This browser will not copy. Select the link under the button instead.
invite-other-address = Phones cannot get in? Try another address.
invite-loopback = Only this computer can reach the table now. To let phones in, open Ulov the way you first started it, and tap "Let other devices join" in the window that appears.
invite-no-network = This computer is on no network. Connect it to the same Wi-Fi as the phones.
players-title = Players
players-awaited = Waiting…
players-connected = Connected
players-stand-in = A robot is standing in
players-play-myself = Play myself
players-play-again-named = { $name }: play myself
players-who-plays = Who plays this seat?
players-move = Move to another device
players-move-warning = The device that has this seat loses it at once. You get a link that hands it to another.
players-move-yes = Move it
players-moved = The other device has the seat now.
players-lost = Your seat has left this device. You can watch.
players-lost-one = One player's seat has left this device. The rest of you play on.
players-lost-host = To get it back, open Pause, then Players, and move the seat to this screen.
players-lost-guest = To get it back, ask whoever started the game for its link.
players-play-here = Play this seat at this screen
players-free = Free the seat
players-free-warning = Whoever sits here leaves the game. It waits until a guest or a robot takes the seat, with its catch and cards.
players-watch = Watch, or add a big screen
players-onlookers = Watching now: { $count }
cheers-title = Cheer
cheer-clap = Bravo!
cheer-wow = Wow!
cheer-heart = Hugs!
cheer-laugh = Ha-ha!
cheer-luck = Good luck!
cheer-oops = Oops!
