## From the end of a game, on to her own places

ending-to-map = Do mapy
ending-whose = Czyje akwarium?
ending-arrivals =
    Do akwarium! Złowione: { $count }.{ $new ->
        [yes] { " " }Jest nowy gatunek!
       *[no] { "" }
    }

take-title = Zabierz połów do domu
take-scan = Skieruj swój telefon na kod, a twój połów popłynie do domu!
take-tap = Dotknij domku, a twój połów popłynie do domu!
take-go = Do domu!
take-about = Możesz też wysłać ten link rodzicowi. Wystarczy wkleić go we własnym Ulovie: „Dla dorosłych”, potem „Dołącz do gry”.
take-ours = { $name } należy do naszej rodziny
take-count = Złowione: { $count }
take-whose = Czyj to połów? Dotknij swojej buźki!
take-release = Wpuść je do swojego akwarium!
take-accept = Do akwarium!
take-keep-here = Zostaw pod tym adresem
take-not-home = To wciąż Ulov z przyjęcia. Aby zabrać połów do domu, skopiuj ten link i wklej go we własnym Ulovie: „Dla dorosłych”, potem „Dołącz do gry”.
take-copy = W tym kodzie jest twój połów. Odczytaj go swoim telefonem i wklej w swoim Ulovie!
