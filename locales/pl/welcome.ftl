## Behind the door for grown-ups

grown-ups-company = W towarzystwie
grown-ups-ours = W domu
grown-ups-device = To urządzenie
way-party = Do sześciorga dzieci, jednym dotknięciem
way-join = Z kodem lub linkiem od znajomych
way-computer = Wpuść telefony albo zamknij Ulov
way-several = Jak grać, gdy każdy ma telefon
way-class = Lekcje o szansach dla klasy
way-family = Wiek, pomoc i postępy każdego dziecka
way-games = Te, które czekają, i te rozegrane
way-workshop = Wymyśl grę i ją wydrukuj
way-settings = Język, dźwięk, głos i tempo
way-road = Aplikacja, która działa bez sieci
way-file = Na własny komputer albo dla znajomych
way-far = Z babcią na odległość, tura po turze

## A party

party-title = Przyjęcie
party-how-many = Ile dzieci gra?
party-about = { $game }: karty są odkryte, a każdy ma co najmniej pięć tur. Goście nie mają tu profili i po grze zabierają połów do domu.
party-phones = Goście mają swoje telefony
party-phones-on = Na następnym ekranie będzie kod do zeskanowania.
party-phones-off = Na razie wszyscy grają przy tym ekranie.
party-hosts = Kto z naszych gra?
party-too-few = Policz też swoje dzieci. Wybrano ich: { $count }.

## A child's age

age-ask = { $name }, ile masz lat? Dotknij swojego tortu!
age-title = Wiek
age-about = Wiek rośnie sam i decyduje o pomocy, ułatwieniach i grze proponowanej na początek. To, co ustawisz ręcznie, się nie zmieni.
age-years =
    { $age ->
        [11] 11 lat i więcej
        [one] { $age } rok
        [few] { $age } lata
       *[other] { $age } lat
    }

## The first page of the rules

story-title = Opowieść
