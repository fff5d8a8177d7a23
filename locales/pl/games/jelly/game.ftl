## The game and its editions

game-name-jelly = Łowy na meduzy
game-story-jelly = Do zatoki przypłynęły rozchichotane meduzy. Wybierz siatki i rzuć kostkami. Kto napełni słoik?
game-starts-jelly = Kto zaczyna? Najmłodsza osoba albo ta, która ostatnio wygrała.
game-little-jelly = Karty dobierają się same, a znaczniki same się przesuwają.
game-help-jelly =
    Dodatkowe karty do dobrania w turze: { $draws }.{ $plays ->
        [0] { "" }
       *[other] { " " }Dodatkowe karty do zagrania: { $plays }.
    }{ $again ->
        [0] { "" }
       *[other] { " " }W każdej turze pierwszy rzut, który może złapać meduzę, ma drugą próbę.
    }
game-rival-jelly = Drużyna albo jedno dziecko kontra przypływ.
game-together-jelly = Meduzy wszystkich liczą się razem. Po każdej rundzie fala jest o krok bliżej. Złapcie dość meduz, zanim dojdzie do zamku z piasku, a wygracie wszyscy. Puste morze nie kończy gry. W pojedynkę nie oddajesz karty.
game-race-jelly = Nasze meduzy: { $caught } z { $goal }. Rundy do przypływu: { $left }.
game-score-jelly =
    { $count ->
        [one] { $count } meduza
        [few] { $count } meduzy
       *[other] { $count } meduz
    }
edition-name-jelly-quick = Szybkie łowy
edition-name-jelly-classic = Klasyczny
edition-name-jelly-exact = W sam raz
edition-name-jelly-torn = Dziurawa siatka
edition-about-jelly-quick = Dla najmłodszych: trzy kolory, małe meduzy i tęczowe siatki.
edition-about-jelly-classic = Wyrzuć tyle, ile ma meduza, lub więcej. Cztery kolory i wszystkie karty specjalne.
edition-about-jelly-exact = Wybrane kostki muszą dać dokładnie tyle, ile ma meduza.
edition-about-jelly-torn = Jedynka rwie siatkę, więc więcej kostek nie zawsze pomaga!

## Refused moves and editions

error-card-not-in-deck = W talii nie ma teraz karty „{ $card }”.
error-jellyfish-not-in-sea = W morzu nie ma teraz meduzy „{ $jellyfish }”.
error-jellyfish-not-on-table = Takiej meduzy tu nie ma. Wybierz jedną z tych, które widzisz.
error-draw-too-many =
    { $most ->
        [0] Tym razem nie możesz dobrać karty.
       *[other] To za dużo. Możesz dobrać najwyżej { $most }.
    }
error-cast-needs-net = Żeby złapać meduzę, potrzebujesz siatki.
error-card-not-in-hand =
    { $held ->
        [0] Nie masz takiej karty.
       *[other] Nie masz tylu takich kart.
    }
error-play-limit-reached =
    { $left ->
        [0]
            { $counted ->
                [nets] W tej turze to już wszystkie siatki.
               *[cards] Więcej kart teraz nie zagrasz. Zakończ turę.
            }
       *[other]
            { $counted ->
                [cast] To za dużo siatek. Naraz możesz zarzucić najwyżej { $left }.
               *[cards] To za dużo kart. Możesz zagrać jeszcze { $left }.
            }
    }
error-keep-one-card = Ostatnią kartę trzeba zostawić na koniec tury.
error-not-an-action = Tej karty nie zagrywa się samej. Siatkami łapie się meduzy.
error-retry-needs-miss = Ta karta przyda się zaraz po pudle.
error-sea-empty = W morzu nie ma już meduz.
error-stock-empty = Nie ma już kart do dobrania.
error-marker-move-barred =
    { $outcome ->
        [hit] Po trafieniu jeden znacznik wraca na start.
        [mixed] Wybierz znacznik, który pójdzie naprzód. Drugi wróci na start.
       *[miss] Po pudle jeden znacznik może iść naprzód.
    }
error-too-few-cards = { $key }: za mało kart, by rozdać każdemu po { $hand }. Gracze: { $players }; karty: { $count }.
error-jellyfish-count-out-of-range = { $key }: meduz musi być łącznie od 1 do { $most }, a nie { $count }.
error-colours-differ = { $key }: brakuje tego koloru. Meduzy i siatki muszą mieć te same kolory.
error-colour-has-no-nets = { $key }: nie ma siatek w tym kolorze ani tęczowych, więc nikt nie złapie tych meduz.
error-size-out-of-reach = { $key }: nikt nie złapie meduzy wielkości { $size }, bo największa liczba kostek w rzucie to { $dice }.
error-track-draws-nothing = { $key }: żadne pole nie pozwala dobrać karty, więc siatki szybko się skończą.
error-nothing-to-steal = Sąsiad nie ma karty, którą można zabrać.
error-card-not-there-to-steal = Gracz po prawej nie ma karty „{ $card }”.
error-too-many-own-cards =
    { $key }: wariant może mieć najwyżej { $most ->
        [one] { $most } rodzaj
        [few] { $most } rodzaje
       *[other] { $most } rodzajów
    } własnych kart, a nie { $count }.
error-card-key-taken = { $key }: własna karta potrzebuje innego klucza. Te są zajęte: { $taken }.
error-bad-card-key = { $key }: klucz karty to od 1 do 12 łacińskich liter a–z, jak w [cards.whale]. Nazwa może być w dowolnym języku.

## Hints

hint-jelly-draw =
    Dobierz { $count ->
        [one] jedną kartę
        [2] dwie karty
        [few] { $count } karty
       *[other] { $count } kart
    }: to nic nie kosztuje!
hint-jelly-draw-none = Tym razem nie dobierasz kart.
hint-jelly-cast-sure =
    Zarzuć na nią { $count ->
        [one] jedną siatkę
        [2] dwie siatki
        [few] { $count } siatki
       *[other] { $count } siatek
    }: złapiesz na pewno!
hint-jelly-cast-torn =
    Zarzuć tylko { $count ->
        [one] jedną siatkę
        [2] dwie siatki
        [few] { $count } siatki
       *[other] { $count } siatek
    }: im więcej, tym częściej się rwą.
hint-jelly-cast-best =
    Zarzuć na nią { $count ->
        [one] jedną siatkę
        [2] dwie siatki
        [few] { $count } siatki
       *[other] { $count } siatek
    }: to twoja największa szansa!
hint-jelly-cast-likely =
    Zarzuć na nią { $count ->
        [one] jedną siatkę
        [2] dwie siatki
        [few] { $count } siatki
       *[other] { $count } siatek
    }: to się zwykle udaje.
hint-jelly-cast-last =
    To twoja ostatnia tura: zarzuć { $count ->
        [one] jedną siatkę
        [2] dwie siatki
        [few] { $count } siatki
       *[other] { $count } siatek
    }!
hint-jelly-cast-lucky =
    Zarzuć na nią { $count ->
        [one] jedną siatkę
        [2] dwie siatki
        [few] { $count } siatki
       *[other] { $count } siatek
    }: może się poszczęści!
hint-jelly-retry = Rzuć jeszcze raz: to pudło nie będzie się liczyć!
hint-jelly-swarm = Zagraj tę kartę: wypłynie jeszcze jedna meduza!
hint-jelly-supply =
    Zagraj tę kartę, a dostaniesz { $count ->
        [one] jedną nową kartę
        [2] dwie nowe karty
        [few] { $count } nowe karty
       *[other] { $count } nowych kart
    }!
hint-jelly-pass-rest = Rzut może się nie udać. Odpocznij, a oba znaczniki na pewno pójdą naprzód!
hint-jelly-pass-hard = Raczej byłoby pudło. Oddaj tę kartę.
hint-jelly-pass-save = Oddaj tę kartę, a siatki zachowaj: więcej kart to większy wybór.
hint-jelly-pass-spare = Oddaj tę siatkę: nie ma meduzy w jej kolorze.
hint-jelly-pass-no-catch = Teraz nic nie złapiesz. Oddaj tę kartę.
hint-jelly-pass = Oddaj tę kartę, żeby zakończyć turę.
hint-jelly-stop = Zachowaj karty i zakończ turę.
hint-jelly-reset-free = Cofnij ten znacznik: nie stracisz żadnej karty.
hint-jelly-may-draw =
    Wtedy możesz dobierać { $count ->
        [one] jedną kartę
        [2] dwie karty
        [few] { $count } karty
       *[other] { $count } kart
    } na turę.
hint-jelly-may-play =
    Wtedy możesz zagrywać { $count ->
        [one] jedną kartę
        [2] dwie karty
        [few] { $count } karty
       *[other] { $count } kart
    } na turę.

## Looking back

review-story-jelly-catch =
    Meduza wielkości { $size } złapana { $count ->
        [one] jedną siatką
        [few] { $count } siatkami
       *[other] { $count } siatkami
    }!

bot-name-jumbo = Wielgus
bot-name-pinch = Skąpik
bot-name-solo = Razik
bot-name-splurge = Hojniś
bot-name-ribbon = Kokardek
