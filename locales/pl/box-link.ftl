## An edition in a link

box-link-send = Wyślij jako link
box-link-title = Gra własnej roboty
box-link-new = Zobacz, ktoś zrobił dla ciebie grę!
box-link-known = Masz już tę grę. Zagrajmy!
error-box-link-refused = Ta gra się nie otwiera. Pokaż to komuś dorosłemu.
box-link-keep = Zostaw na później
box-link-play = Graj
