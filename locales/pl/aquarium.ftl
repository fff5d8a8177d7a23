aquarium-title = Akwarium
aquarium-dwellers = Kto tu mieszka
aquarium-feed = Nakarm
aquarium-album = Album
aquarium-arrange = Ustaw ozdoby
aquarium-arranged = Gotowe
aquarium-tray = Ozdoby w akwarium
aquarium-move-left = Przesuń w lewo
aquarium-move-right = Przesuń w prawo
aquarium-piece-moved = { $piece }: { $across }% od lewej, { $forward }% od tylnej szyby.
aquarium-play = Zagraj: { $game }
aquarium-new-kind = { $kind }, nowy gatunek

aquarium-say-empty = Zagraj, a cały twój połów tu zamieszka!
aquarium-say-touch = Dotknij ich. Bardzo to lubią!
aquarium-say-new = Ktoś nowy: { $kind }!
aquarium-say-kind = { $kind }! W twoim akwarium: { $count }.
aquarium-say-snail = To ja! Sprzątam tu piasek.
aquarium-say-fed = Mniam! Ale pycha!
aquarium-say-choose = Dotknij tego, co chcesz przestawić.
aquarium-say-put = Teraz pokaż, gdzie to postawić.
aquarium-say-album = Jedne trafiają się często, inne rzadko. Wybierz kogoś!

aquarium-family-small-fish = Małe ryby
aquarium-family-big-fish = Duże ryby
aquarium-family-jellyfish = Meduzy
aquarium-one-in = około 1 na { $count }
aquarium-chance =
    Mniej więcej jedna na { $family ->
        [small-fish]
            { $count ->
                [one] { $count } małą rybę
                [few] { $count } małe ryby
               *[other] { $count } małych ryb
            }
        [big-fish]
            { $count ->
                [one] { $count } dużą rybę
                [few] { $count } duże ryby
               *[other] { $count } dużych ryb
            }
       *[jellyfish]
            { $count ->
                [one] { $count } meduzę
                [few] { $count } meduzy
               *[other] { $count } meduz
            }
    }.
aquarium-met = masz { $met } z { $among }
aquarium-unmet = jeszcze się nie znacie
aquarium-told = { $kind }. { $fact } { $chance }
aquarium-never-due = Za każdym razem szanse są takie same, nawet po długim czekaniu. To szanse z naszej gry, a nie z prawdziwego morza.

aquarium-piece-castle = Zamek
aquarium-piece-wreck = Stary statek
aquarium-piece-arch = Kamienny łuk
aquarium-piece-chest = Skrzynia skarbów
aquarium-piece-kelp = Wodorosty
aquarium-piece-coral = Koralowiec
aquarium-piece-sponges = Gąbki
aquarium-piece-anemone = Ukwiał
aquarium-piece-clam = Muszla z perłą
aquarium-piece-jug = Dzbanek
aquarium-piece-snowman = Bałwanek nurek
aquarium-piece-volcano = Bąbelkowy wulkan

aquarium-kind-snail = Ślimak
aquarium-kind-perch = Okoń
aquarium-fact-perch = Dzięki paskom nie widać go w trzcinach.
aquarium-kind-clownfish = Błazenek
aquarium-fact-clownfish = Jego domem jest ukwiał.
aquarium-kind-goldfish = Złota rybka
aquarium-fact-goldfish = Potrafi zapamiętać, kto ją karmi.
aquarium-kind-angelfish = Skalar
aquarium-fact-angelfish = Jest tak płaski, że przemyka między łodygami.
aquarium-kind-pufferfish = Rozdymka
aquarium-fact-pufferfish = Łyka wodę i zmienia się w piłkę.
aquarium-kind-boxfish = Kostera
aquarium-fact-boxfish = Jest kanciasta i w kropki, jak kostka do gry.
aquarium-kind-flyingfish = Latająca ryba
aquarium-fact-flyingfish = Wyskakuje z wody i szybuje nad falami.
aquarium-kind-seahorse = Konik morski
aquarium-fact-seahorse = To tata nosi maluchy w torbie na brzuchu.
aquarium-kind-lionfish = Skrzydlica
aquarium-fact-lionfish = Rozkłada płetwy jak wachlarz.
aquarium-kind-seadragon = Smok morski
aquarium-fact-seadragon = Udaje, że jest wodorostem.
aquarium-kind-pike = Szczupak
aquarium-fact-pike = Czeka bez ruchu, a potem mknie jak strzała.
aquarium-kind-catfish = Sum
aquarium-fact-catfish = Czuje smak wąsami.
aquarium-kind-ray = Manta
aquarium-fact-ray = Fruwa pod wodą, machając płetwami jak ptak.
aquarium-kind-eel = Węgorz
aquarium-fact-eel = Umie pływać także do tyłu.
aquarium-kind-sailfish = Żaglica
aquarium-fact-sailfish = Składa żagiel, żeby płynąć szybciej.
aquarium-kind-sunfish = Samogłów
aquarium-fact-sunfish = Kładzie się na boku i grzeje w słońcu.
aquarium-kind-anglerfish = Żabnica
aquarium-fact-anglerfish = W ciemnej głębinie ma własną latarkę.
aquarium-kind-whaleshark = Rekin wielorybi
aquarium-fact-whaleshark = To największa z ryb, a je same drobinki.
aquarium-kind-moon = Chełbia
aquarium-fact-moon = Ma na parasolu cztery kółka. Policz!
aquarium-kind-nettle = Morska pokrzywa
aquarium-fact-nettle = Jej wstążki bywają dłuższe niż łóżko.
aquarium-kind-egg = Jajko sadzone
aquarium-fact-egg = Pod tą meduzą chowają się małe rybki.
aquarium-kind-cauliflower = Kalafiorek
aquarium-fact-cauliflower = Ta meduza jest kędzierzawa jak kalafior.
aquarium-kind-lantern = Lampionik
aquarium-fact-lantern = Ta meduza składa się jak papierowy lampion.
aquarium-kind-mane = Lwia grzywa
aquarium-fact-mane = Jej grzywa bywa dłuższa niż autobus.
aquarium-kind-comb = Żebropław
aquarium-fact-comb = Po jego grzebykach biegają tęcze.
aquarium-kind-crown = Meduza w koronie
aquarium-fact-crown = W głębinie błyska na niebiesko.

aquarium-gifts-rivals = Prezenty od rywali
aquarium-gifts-ideas = Prezenty z rejsu
aquarium-from-rival =
    { $has ->
        [yes] Pokonany robot: { $name }
       *[no] Pokonaj robota: { $name }
    }
aquarium-from-idea =
    { $has ->
        [yes] Za wyspę „{ $name }”
       *[no] Zbierz wszystkie gwiazdki: „{ $name }”
    }
aquarium-let-in = Odbierz prezenty: { $count }
aquarium-say-parcel = To twoja nagroda! Przebij bańkę!
aquarium-say-gift = { $gift }! To dla ciebie, na zawsze.

aquarium-piece-gift-muddle = Domek z wiaderka
aquarium-piece-gift-dozy = Łóżeczko z muszli
aquarium-piece-gift-chipper = Lodowa rybka
aquarium-piece-gift-fidget = Wiatraczek
aquarium-piece-gift-tagalong = Łódź podwodna
aquarium-piece-gift-jumbo = Bąbelkowy słonik
aquarium-piece-gift-pinch = Krab z monetą
aquarium-piece-gift-solo = Latarnia morska
aquarium-piece-gift-splurge = Karuzela
aquarium-piece-gift-ribbon = Tęcza w pudełku
aquarium-piece-gift-walking = But z kwiatami
aquarium-piece-gift-counting = Liczydło
aquarium-piece-gift-jumping = Obręcz delfina
aquarium-piece-gift-weather = Chmurka
aquarium-piece-gift-adding = Domino
aquarium-piece-gift-sure = Słońce i księżyc
aquarium-piece-gift-likelier = Waga
aquarium-piece-gift-nets = Szklane pływaki
aquarium-piece-gift-splitting = Cząstki pomarańczy
aquarium-piece-gift-torn = Łatany latawiec
aquarium-piece-gift-due = Lampion z kostki
aquarium-piece-gift-turns = Koło sterowe
