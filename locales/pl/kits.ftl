kit-small = Zestaw na dziś
kit-small-note = Kilka stron i zwykłe kostki
kit-full = Pełny zestaw
kit-full-note = Duże elementy, na dłużej
kit-one-part = Jedna część pełnego zestawu
kit-which-part = Która część?
kit-pages =
    { $count ->
        [one] { $count } strona
        [few] { $count } strony
       *[other] { $count } stron
    }
kit-pages-two-sided = { kit-pages }, dwustronnie
kit-two-sided = Ta część ma rewersy. Wydrukuj ją dwustronnie, z obracaniem wzdłuż długiej krawędzi.
kit-part-offline = Potrzebujesz tylko jednej części? Na pierwszej stronie pełnego zestawu są numery jej stron. Wydrukuj tylko te.
kit-part-cover = Okładka
kit-part-rules = Zasady
kit-part-youngest = Dla najmłodszych
kit-part-catches = Żetony połowu
kit-part-board = Plansza
kit-part-weather = Krople i śnieżynki
kit-part-holes = Puste przeręble
kit-part-pieces = Kostki, pionki i wiaderka
kit-part-jellyfish = Meduzy
kit-part-nets = Siatki
kit-part-actions = Karty specjalne
kit-part-reminders = Karty pomocy
kit-part-tracks = Tory i znaczniki
kit-part-dice = Kostki
kit-part-odds = Tabela szans
error-kit-lacks-part = Zestaw tego wariantu nie ma części „{ $value }”. Jego części to: { $allowed }.
error-one-printout-at-a-time = Wybierz jedną rzecz naraz: mały zestaw, kartę pracy albo część pełnego zestawu.
