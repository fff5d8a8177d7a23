error-no-such-level = Na mapie nie ma takiego przystanku.

## The map

voyage-title = Rejs
voyage-welcome = Płyniemy! Naciśnij żółty przycisk.
voyage-on = Dokąd teraz popłyniemy?
voyage-all-done = Znasz już wszystkie wyspy! Na pełnym morzu zawsze czekają nowe zagadki.
voyage-sail-to = Płyń dalej: { $stop }
voyage-open-sea = Pełne morze
voyage-fresh = Nowe zagadki
voyage-more = Więcej zagadek
voyage-guided = Pokaż mi: { $game }, { $edition }
voyage-stars = Gwiazdki: { $count } z { $most }

## The islands

voyage-idea-games = Port
voyage-idea-walking = Do przerębla
voyage-idea-counting = Liczymy oczka
voyage-idea-jumping = Skoki
voyage-idea-weather = Pogoda
voyage-idea-adding = Starczy oczek?
voyage-idea-sure = Zawsze, czasem, nigdy
voyage-idea-likelier = Większa szansa
voyage-idea-nets = Ile siatek?
voyage-idea-splitting = Rozkład liczby
voyage-idea-torn = Dziurawe siatki
voyage-idea-due = Czy kostki pamiętają?
voyage-idea-turns = Cała tura

## Each level's name, and its opening tip. Neither may give an answer away.

voyage-level-ice-walk = Gdzie stanąć?
voyage-tip-ice-walk = Idziemy na ryby! Najpierw się rozejrzyj: masz krótką wędkę.
voyage-level-ice-fresh = Który przerębel?
voyage-tip-ice-fresh = Ktoś już tu łowił. Przyjrzyj się przeręblom!
voyage-level-ice-many = Najlepsze miejsce
voyage-tip-ice-many = Dziś jest dużo przerębli. Rozejrzyj się, zanim ruszysz!
voyage-level-ice-steps = Oczko to krok
voyage-tip-ice-steps = Spójrz na kostkę. Każde oczko to jeden krok!
voyage-level-ice-two-dice = Dwie kostki
voyage-tip-ice-two-dice = Policz razem oczka z obu kostek.
voyage-level-ice-rod = Oczko na wędkę
voyage-tip-ice-rod = Każdy krok kosztuje oczko. Zarzucenie wędki też.
voyage-level-ice-friend = Ktoś na drodze
voyage-tip-ice-friend = Ojej, ktoś stoi ci na drodze! Jak dojdziesz do przerębla?
voyage-level-ice-water = Woda na drodze
voyage-tip-ice-water = Ojej, lód się stopił! Jak dojdziesz do przerębla?
voyage-level-ice-frozen = Zamarznięte przeręble
voyage-tip-ice-frozen = Brr! Był tu mróz. Przyjrzyj się przeręblom!
voyage-level-ice-thaw = Odmroź przerębel
voyage-tip-ice-thaw = Możesz zabrać jedną śnieżynkę. Potem będziesz łowić.
voyage-level-ice-mend = Przywróć krę
voyage-tip-ice-mend = Zabierz kroplę, a kra wróci. Wtedy można na niej stanąć!
voyage-level-jelly-enough = Tyle albo więcej
voyage-tip-jelly-enough = Meduza też ma oczka. Na kostce musi być tyle samo albo więcej!
voyage-level-jelly-add = Dodaj oczka
voyage-tip-jelly-add = Gdy kostek jest kilka, policz razem wszystkie oczka.
voyage-level-jelly-never = Nigdy
voyage-tip-jelly-never = Pomyśl o wszystkich ściankach kostki. Co może wypaść?
voyage-level-jelly-sure = Na pewno
voyage-tip-jelly-sure = A co, jeśli wypadnie najmniej, jak się da?
voyage-level-jelly-often = Zawsze, czasem czy nigdy?
voyage-tip-jelly-often = Pomyśl o najmniejszym rzucie i o największym. Czy złapią meduzę?
voyage-level-jelly-small = Duża czy mała?
voyage-tip-jelly-small = Kostki są takie same, a meduzy różne. Czy to ważne?
voyage-level-jelly-more = Mało kostek czy dużo?
voyage-tip-jelly-more = Meduza jest taka sama, a kostki różne. Czy to ważne?
voyage-level-jelly-luck = Dobry wybór
voyage-tip-jelly-luck = Nawet przy najlepszym wyborze zdarza się pudło. Gwiazdki są za wybór, a nie za szczęście!
voyage-level-jelly-mixed = Pomyśl dobrze
voyage-tip-jelly-mixed = Sprawdź dwie rzeczy: jak duża jest liczba i ile jest kostek.
voyage-level-jelly-can = Może wystarczy
voyage-tip-jelly-can = Jedna siatka to jedna kostka. Wyobraź sobie same szóstki. Wystarczy?
voyage-level-jelly-certain = Na pewno wystarczy
voyage-tip-jelly-certain = Wyobraź sobie same jedynki. Jeśli wystarczą, złapiesz na pewno!
voyage-level-jelly-parts = Dwie części
voyage-tip-jelly-parts = Te meduzy chcą dokładnie swojej liczby. Ani więcej, ani mniej!
voyage-level-jelly-spare = Odłóż jedną
voyage-tip-jelly-spare = Możesz odłożyć kostkę. Pozostałe muszą dać dokładnie tę liczbę.
voyage-level-jelly-ways = Która liczba?
voyage-tip-jelly-ways = Każda chce dokładnie swojej liczby. Które rzuty ją dają?
voyage-level-jelly-tear = Uwaga na jedynkę
voyage-tip-jelly-tear = Tutaj kostka z jednym oczkiem rwie siatkę!
voyage-level-jelly-fewer = Ile najlepiej?
voyage-tip-jelly-fewer = Tu też jedynka rwie siatkę. Ile kostek weźmiesz?
voyage-level-jelly-due = Po pudle
voyage-tip-jelly-due = Słoiki pokazują poprzednie rzuty. A co z następnym?
voyage-level-jelly-streak = Po trafieniu
voyage-tip-jelly-streak = Zobacz, meduza za meduzą! A co z następnym rzutem?

## What a puzzle asks

voyage-ask-hole = Gdzie stanąć, żeby łowić?
voyage-ask-holes = Skąd sięgniesz wędką do największej liczby przerębli?
voyage-ask-fish = W którym przeręblu mogą być ryby?
voyage-ask-steps = Zrób tyle kroków, ile jest oczek. Gdzie staniesz?
voyage-ask-thaw = Który przerębel odmrozisz, żeby w nim łowić?
voyage-ask-mend = Której kry potrzebujesz, żeby dojść do przerębli?
voyage-ask-catches = Który rzut łapie swoją meduzę?
voyage-ask-makes = Które kostki dają dokładnie { $size }?
voyage-ask-never = Której nigdy nie da się złapać?
voyage-ask-sure = Którą złapiesz na pewno?
voyage-ask-often = Czy te kostki złapią ją zawsze, czasem czy nigdy?
voyage-ask-likeliest = Gdzie jest największa szansa na złapanie?
voyage-ask-can = Weź jak najmniej kostek, ale tyle, żeby dało się ją złapać.
voyage-ask-certain = Weź jak najmniej kostek, ale tyle, żeby złapać ją na pewno.
voyage-ask-compare = Gdzie teraz łatwiej złapać? A może tak samo?

## While she chooses

voyage-options = Twój wybór
voyage-tap-lit = Dotknij tego, co świeci na żółto.
voyage-tap-on = Naciśnij żółty przycisk i płyniemy dalej.
voyage-hint-working = Policzmy razem. Patrz!
voyage-hint-answer = Spróbuj tutaj!
voyage-watch = Zobaczmy…
voyage-mark-yes = Najlepszy wybór
voyage-mark-no = Nie to
voyage-star-earned = Gwiazdka!
voyage-sum = Oczka: { $total }. Potrzeba: { $size }.
voyage-throw =
    { $hit ->
        [yes] { $dice }: złapana.
       *[no] { $dice }: pudło.
    }
voyage-before =
    { $hit ->
        [yes] Wcześniej trafienie.
       *[no] Wcześniej pudło.
    }

## Why a choice is good, or is not

voyage-luck-unlucky = Tym razem pech, ale twój wybór był najlepszy!
voyage-luck-lucky = Ale szczęście! Był jednak lepszy wybór.
voyage-verdict =
    { $right ->
        [yes] Tak!
       *[no] Niezupełnie.
    }
voyage-why-ice-steps = Tak! Oczka: { $dots }. Kroki: { $count }.
voyage-why-ice-near = Za blisko: zostały ci oczka. Policz jeszcze raz!
voyage-why-ice-far = Za daleko: zabrakło oczek. Policz jeszcze raz!
voyage-why-ice-too-far = { voyage-why-ice-far }
voyage-why-ice-friend = Tam ktoś stoi. Przeskocz!
voyage-why-ice-water = To woda! Przeskocz nad nią na lód.
voyage-why-ice-no-dot = Wszystkie oczka poszły na kroki. Nic nie zostało na wędkę!
voyage-why-ice-over-friend = { voyage-verdict } Jeden skok i już jesteś przy przeręblu.
voyage-why-ice-over-water = { voyage-verdict } Skok nad wodą i już jesteś przy przeręblu.
voyage-why-ice-holes =
    { $count ->
        [1] Tak! Stąd wędka sięga do przerębla.
       *[other] Tak! Przeręble w zasięgu wędki: { $count }. Więcej się nie da.
    }
voyage-why-ice-fewer = Przeręble w zasięgu wędki: tylko { $count }. Gdzie indziej jest więcej!
voyage-why-ice-frozen = Przerębel obok ciebie zamarzł. Nie da się w nim łowić!
voyage-why-ice-emptied = Ktoś już tam łowił, więc jest pusto.
voyage-why-ice-no-hole = Obok ciebie nie ma tu otwartego przerębla.
voyage-why-ice-fresh = Tak! Nikt tam nie łowił, więc tylko tam mogła być ryba.
voyage-why-ice-thaw = Tak! Ten przerębel jest obok ciebie, więc wędka do niego sięga.
voyage-why-ice-thaw-idle = Do tego przerębla wędka nie sięgnie.
voyage-why-ice-mend = Tak! Teraz możesz stanąć na lodzie obok przerębli.
voyage-why-ice-mend-idle = Po tej krze nie dojdziesz do przerębli.
voyage-why-jelly-enough = Tak! { $total } wystarczy na { $size }.
voyage-why-jelly-short = Tylko { $total }, a trzeba { $size }. Za mało!
voyage-why-jelly-makes = Tak! Razem dają dokładnie { $size }.
voyage-why-jelly-makes-spare = Tak! Odłóż to, czego jest za dużo, i masz dokładnie { $size }.
voyage-why-jelly-makes-not = Z tych kostek nie wyjdzie dokładnie { $size }.
voyage-why-jelly-whole = Tak! Oczek wystarczy i nie ma żadnej jedynki.
voyage-why-jelly-tears = Jedynka rwie siatkę, nawet gdy oczek jest dużo!
voyage-why-jelly-likeliest = Tak! Zobacz: tutaj łapie się najczęściej.
voyage-why-jelly-less-likely = Tu można złapać, ale gdzie indziej łapie się częściej.
voyage-why-jelly-close = { voyage-why-jelly-less-likely }
voyage-why-jelly-too-many = Za dużo kostek: jedynka wypada zbyt często i rwie siatkę.
voyage-why-jelly-never = { voyage-verdict } Nawet największy rzut, { $most }, to za mało. Nigdy jej nie złapiesz.
voyage-why-jelly-sure = { voyage-verdict } Wystarczy nawet najmniejszy rzut. Złapiesz ją zawsze.
voyage-why-jelly-maybe = { voyage-verdict } Duży rzut ją łapie, a mały nie. Złapiesz ją czasem.
voyage-why-jelly-just-can = Tak! Dobry rzut ją złapie i żadna kostka nie jest zbędna.
voyage-why-jelly-just-sure = Tak! Wystarczą nawet same jedynki i żadna kostka nie jest zbędna.
voyage-why-jelly-spare-net = Tak też można, ale wystarczy mniej kostek. Oszczędź siatkę!
voyage-why-jelly-same = Tak! Ta sama liczba i te same kostki to ta sama szansa. Nieważne, co było wcześniej.
voyage-why-jelly-not-same = Spójrz jeszcze raz: liczby nie są takie same.
voyage-why-jelly-no-memory = Kostki nie pamiętają. Ta szansa nie jest większa od tamtej!

## What a level has shown. It is said once she has solved its last puzzle.

voyage-moral-ice-many = Tak! Więcej przerębli obok ciebie to zwykle więcej ryb.
voyage-moral-ice-frozen = Tak! Śnieżynka zamraża przerębel. Nikt nie może w nim łowić.
voyage-moral-jelly-small = Tak! Tymi samymi kostkami łatwiej złapać mniejszą meduzę.
voyage-moral-jelly-more = Tak! Więcej kostek to więcej oczek, więc łapie się częściej.
voyage-moral-jelly-ways = Tak! Niektóre liczby można złożyć na wiele sposobów. Takie wypadają częściej!
voyage-moral-jelly-fewer = Tak! Na każdej kostce może wypaść jedynka i rozerwać siatkę. Bierz dość kostek, ale nie za dużo!
voyage-moral-jelly-due = Tak! Kostki nie pamiętają, że było pudło.
voyage-moral-jelly-streak = Tak! Trafień kostki też nie pamiętają.

## Whole turns. Their counts are of jellyfish in ten tries, or of holes.

voyage-level-ice-turn = Tura na lodzie
voyage-level-jelly-casts = Rzut za rzutem
voyage-level-jelly-pass = Którą kartę oddać?
voyage-level-jelly-markers = Znaczniki
voyage-tip-ice-turn = Krok, kilof i wędka kosztują po jednym oczku. Najpierw wszystko zaplanuj!
voyage-tip-jelly-casts = Zobacz, jakie masz siatki i ile możesz zagrać. Najpierw zaplanuj każdy rzut!
voyage-tip-jelly-pass = Wyobraź sobie każdą kartę w ręce drugiej osoby. Co nią złapie?
voyage-tip-jelly-markers = Wyobraź sobie następną turę. Ile będziesz mieć kart, a ile możesz zagrać?
voyage-ask-turn = Łów w tylu nowych przeręblach, w ilu się da!
voyage-ask-casts =
    Twoja ostatnia tura! Złap jak najwięcej.{ $rule ->
        [exact] { " " }Każda liczba musi wyjść dokładnie.
        [torn] { " " }Jedynka rwie siatkę.
       *[sum] { "" }
    }
voyage-ask-pass =
    Druga osoba ma ostatnią turę. Oddaj kartę, która najmniej jej pomoże!{ $rule ->
        [exact] { " " }Każda liczba musi wyjść dokładnie.
        [torn] { " " }Jedynka rwie siatkę.
       *[sum] { "" }
    }
voyage-ask-markers =
    Masz jeszcze jedną turę. Ustaw znaczniki tak, żeby złapać najwięcej!{ $rule ->
        [exact] { " " }Każda liczba musi wyjść dokładnie.
        [torn] { " " }Jedynka rwie siatkę.
       *[sum] { "" }
    }
voyage-own = Ta zagadka jest z twojej gry! Taki wybór naprawdę ci się trafił.
voyage-go-on = Graj dalej!
voyage-hint-example = Policzmy razem jeden sposób. Czy jest lepszy?
error-not-in-puzzle = Nie w tej zagadce! Dotknij tego, co świeci na żółto.
error-no-such-puzzle = Nie ma takiej zagadki. Zagadki powstają tylko z gier rozegranych tutaj od początku do końca.
voyage-way-own = Twój sposób
voyage-way-other = Inny sposób
voyage-way-example = Jeden sposób
voyage-way-tries = w 10 próbach
voyage-way-holes =
    { $count ->
        [one] przerębel
        [few] przeręble
       *[other] przerębli
    }
voyage-way-nets = Siatki: { $count }
voyage-way-again = i jeszcze raz po pudle
voyage-why-turn-fine = Tak! Nie ma wyraźnie lepszego sposobu.
voyage-why-turn-good = Tak! Twoje przeręble: { $own }. Więcej się nie dało!
voyage-why-turn-hack = Pole z lodem kosztuje dwa oczka, a gotowy przerębel tylko jedno. Starczy ci na { $other }!
voyage-why-turn-step =
    Za dużo oczek poszło na kroki. Możesz mieć { $other ->
        [one] { $other } przerębel
        [few] { $other } przeręble
       *[other] { $other } przerębli
    }!
voyage-why-turn-fewer = Twoje przeręble: { $own }. Tych samych oczek starczy na { $other }!
voyage-why-casts-good = Tak! W dziesięciu próbach twój sposób daje mniej więcej { $own }, a inny tylko { $other }.
voyage-why-casts-few = W jednym rzucie było za mało siatek, więc zbyt często jest pudło. Inaczej złapiesz więcej!
voyage-why-casts-many = Na jeden rzut poszło za dużo siatek. Inaczej złapiesz więcej!
voyage-why-casts-rainbow = Tam wystarczyła zwykła siatka. Tęczową zostaw na inny rzut!
voyage-why-casts-other = Lepszy byłby inny rzut. Tak złapiesz więcej!
voyage-why-pass-good = Tak! Z tą kartą druga osoba złapie w dziesięciu próbach mniej więcej { $own }, a z tamtą { $other }.
voyage-why-pass-helps = Ta karta pomoże drugiej osobie: mniej więcej { $own } w dziesięciu próbach. Inna da jej tylko { $other }.
voyage-why-markers-draw = { voyage-verdict } Tu zabraknie ci kart, więc najlepiej więcej dobierać.
voyage-why-markers-play = { voyage-verdict } Tu kart ci wystarczy, więc najlepiej więcej zagrywać.

## The end of a level

voyage-done-all = Wszystkie gwiazdki! Każdy twój wybór był dobry.
voyage-done-some = Wszystko rozwiązane! Gwiazdki: { $count }.
voyage-done-none = Wszystko rozwiązane! Teraz już wiesz, o co chodzi.

## For the grown-up

voyage-grown-ups = Dla dorosłych
voyage-no-test = To nie sprawdzian i nie ma pośpiechu. Każdy przystanek jest otwarty, a po przerwie nic nie przepada.
voyage-standing-got = Rozumie
voyage-standing-met = Poznaje
voyage-standing-ahead = Jeszcze nie
voyage-method = Gwiazdka jest za najlepszy wybór w pierwszej próbie, bez pokazanej odpowiedzi. Dziecko „rozumie” temat, gdy ma komplet gwiazdek na wszystkich jego poziomach albo w { $count } seriach nowych zagadek. Rzuty na poziomach są ustalone z góry, żeby dobry wybór czasem kończył się pudłem. W nowych zagadkach są losowe. Trudność nowych zagadek i całych tur zmienia się tak, by udawały się mniej więcej trzy na cztery.
voyage-about-walking = Wybieranie miejsca, które daje więcej szans.
voyage-about-counting = Przeliczanie oczek na kroki i zostawianie jednego w zapasie.
voyage-about-jumping = Planowanie drogi przez przeszkodę.
voyage-about-weather = Myślenie o jedną turę naprzód.
voyage-about-adding = Dodawanie oczek i porównywanie sumy z liczbą.
voyage-about-sure = Odróżnianie tego, co pewne, możliwe i niemożliwe.
voyage-about-likelier = Porównywanie szans i rozumienie, że większa szansa też może zawieść.
voyage-about-nets = Wnioskowanie z najmniejszego i największego rzutu.
voyage-about-splitting = Rozkładanie liczby na składniki na różne sposoby.
voyage-about-torn = Dostrzeganie, że więcej prób to także większe ryzyko.
voyage-about-due = Rozumienie, że poprzednie rzuty nie wpływają na następny.
voyage-about-turns = Planowanie całej tury z myślą o kolejnej.
voyage-try-title = Spróbujcie z prawdziwymi kostkami
voyage-try-walking = Dziecko wybiera jedną liczbę, a ty trzy. Rzućcie kostką dziesięć razy; czyja liczba wypadnie, ten dostaje guzik. Potem zapytaj, kto następnym razem powinien mieć trzy liczby i dlaczego.
voyage-try-counting = Ułóżcie ścieżkę ze skarpetek. Rzućcie dwiema kostkami i niech dziecko pokaże, gdzie stanie zabawka, zanim ją tam zaprowadzi.
voyage-try-jumping = Ułóżcie ścieżkę z dziesięciu kartek i umówcie się, że dwie to woda. Przed każdym rzutem pytaj, przy których liczbach będzie plusk.
voyage-try-weather = Na sześciu ponumerowanych spodkach połóż od zera do trzech rodzynek. Dziecko może zakryć dwa spodki, zanim wylosujesz kostką jeden dla siebie. Które warto zakryć?
voyage-try-adding = Połóżcie siedem guzików. Rzućcie dwiema kostkami i za każde oczko zabierzcie guzik. Czy starczyło oczek na wszystkie?
voyage-try-sure = Przechwalajcie się na zmianę przed rzutem: „Wyrzucę mniej niż siedem!”, „Wyrzucę dziewięć!”. Druga osoba mówi: pewne, możliwe czy niemożliwe.
voyage-try-likelier = Jedna osoba ma punkt za piątkę lub szóstkę, a druga za każdy inny wynik. Niech dziecko wybierze, co woli, i rzućcie dwadzieścia razy. Po przegranym rzucie zapytaj: czy to był zły wybór?
voyage-try-nets = Podaj liczbę do dwudziestu. Dziecko bierze jak najmniej kostek, którymi da się ją osiągnąć, i układa je tak, by to pokazać.
voyage-try-splitting = Obracajcie dwie kostki i znajdźcie wszystkie sposoby na 7, a potem na 12. Rzućcie nimi trzydzieści razy: która suma wypada częściej?
voyage-try-torn = Każdy bierze tyle kostek, ile chce, i wygrywa guzik za 5 lub więcej, o ile nie wypadnie żadna jedynka. Zagrajcie dziesięć rund: ile kostek najlepiej brać?
voyage-try-due = Rzucajcie kostką, aż dwa razy z rzędu wypadnie liczba nieparzysta. Zapytaj, czy teraz pora na parzystą, i rzućcie znowu. Powtórzcie to dwadzieścia razy i policzcie: wyjdzie mniej więcej pół na pół.
voyage-try-turns = Połóż kartki z liczbami 3 i 7. Dziecko rozdziela między nie cztery kostki i wygrywa guzik za każdą liczbę, którą jej kostki osiągną. Sprawdźcie każdy podział dziesięć razy: który daje najwięcej?
