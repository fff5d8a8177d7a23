## Real dice

real-dice = Mamy prawdziwe kostki
real-dice-note = Rzucamy też za robota. Zaznaczaj, co wypadło.
real-dice-rule = Rzucaj własnymi kostkami i zaznaczaj, co wypadło na każdej. Za robota może rzucić każdy. Jeśli zaznaczysz złą ściankę, cofnij ruch.
real-dice-ruling = Karty i ryby nadal losuje komputer.
real-dice-throw =
    Rzuć { $count ->
        [1] jedną kostką
        [2] dwiema kostkami
        [3] trzema kostkami
        [4] czterema kostkami
        [5] pięcioma kostkami
        [6] sześcioma kostkami
        [7] siedmioma kostkami
        [8] ośmioma kostkami
       *[other] { $count } kostkami
    } i zaznacz, co wypadło!
real-dice-throw-for =
    { $name } nie umie rzucać. Rzuć za robota { $count ->
        [1] jedną kostką
        [2] dwiema kostkami
        [3] trzema kostkami
        [4] czterema kostkami
        [5] pięcioma kostkami
        [6] sześcioma kostkami
        [7] siedmioma kostkami
        [8] ośmioma kostkami
       *[other] { $count } kostkami
    }!
real-dice-next = A na następnej kostce?
real-dice-faces = Co wypadło na kostce
real-dice-ordinary = Nasze kostki mają same oczka
real-dice-pictured = Nasze kostki mają obrazki
real-dice-face = { $die }: { $symbol }, oczka: { $dots }
error-real-dice-due = Rzuć prawdziwymi kostkami i pokaż, co wypadło.
error-lesson-has-own-dice = W grze z przewodnikiem rzuty są ustalone z góry, więc nie da się w nią grać prawdziwymi kostkami.

## Are the dice fair?

fair-title = Czy kostki są uczciwe?
fair-which = Które gry
fair-this-game = Ta gra
fair-all-games = Wszystkie moje gry
fair-all-games-of = { $name }: wszystkie gry
fair-robots = Roboty
fair-others = Inni gracze
fair-throws =
    { $count ->
        [one] { $count } rzut
        [few] { $count } rzuty
       *[other] { $count } rzutów
    }
fair-band = Uczciwe kostki
fair-band-from-to = od { $least } do { $most }
fair-real = Tu liczymy tylko prawdziwe kostki.
fair-computer = Tu liczymy tylko kostki komputera.
fair-promise = Uczciwe kostki wychodzą poza zielony pas najwyżej w 1 grze na 20.
fair-sides = To samo jest na { $count } ściankach kostki, więc wypada częściej.
fair-none = Nikt tu jeszcze nie rzucał, więc nie ma czego liczyć.
fair-guided = Te rzuty były ustawione do nauki. Zagraj naprawdę, a wtedy policzymy!
fair-few = Rzutów jest mało, więc zielony pas jest szeroki. Dotknij kostek, a rzucę mnóstwo razy!
fair-trial = Gdy rzutów jest dużo, zielony pas jest wąski. Nieuczciwa kostka już się nie ukryje!
fair-trial-outside = Któraś wieża kończy się poza zielonym! To rzadkie, ale zdarza się nawet uczciwym kostkom. Rzuć jeszcze raz!
fair-handful = Mało
fair-many = Dużo
fair-throw-many =
    Rzuć kostkami { $count ->
        [one] { $count } raz
        [few] { $count } razy
       *[other] { $count } razy
    }
fair-inside = Każda wieża kończy się na zielonym. Właśnie tak jest z uczciwymi kostkami!
fair-outside = Któraś wieża kończy się poza zielonym! To rzadkie, ale zdarza się nawet uczciwym kostkom. Graj dalej!
fair-far = Któraś wieża jest daleko od zielonego! Uczciwym kostkom prawie się to nie zdarza. Pokaż to komuś dorosłemu.
fair-far-real = Któraś wieża jest daleko od zielonego! Uczciwym kostkom prawie się to nie zdarza. Weź inną kostkę i zaznaczaj dokładnie to, co wypada.
