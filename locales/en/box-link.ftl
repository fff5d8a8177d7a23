## An edition in a link

box-link-send = Send as a link
box-link-title = A home-made game
box-link-new = Look, somebody has made a game for you!
box-link-known = You have this game already. Let's play!
error-box-link-refused = This game will not open. Show it to a grown-up.
box-link-keep = Keep for later
box-link-play = Play
