## At the table

jelly-own-card = karta „{ $cardName }”
jelly-own-shrunk = { $jellyfish }, zmniejszona do { $needs }
jelly-own-extra-die = Dodatkowa kostka
jelly-own-lost = { $name } zabiera ci kartę: { $card }.
jelly-own-told-steal = { $name } zabiera kartę na ślepo. { $other } ją traci.

## The guide. All this is read aloud to the room, so none of it may tell of a card in a hand.

jelly-own-named = { $cardName }! { $does }
jelly-own-plays-take =
    { $amount ->
        [1] Jeszcze jedna karta!
       *[other] Więcej kart!
    }
jelly-own-plays-reveal =
    { $amount ->
        [1] Płynie jeszcze jedna meduza!
       *[other] Płyną nowe meduzy!
    }
jelly-own-plays-dice =
    O { $amount ->
        [one] jedną kostkę
        [2] dwie kostki
        [few] { $amount } kostki
       *[other] { $amount } kostek
    } więcej w następnym rzucie!
jelly-own-plays-shrink = Meduzy maleją o { $amount }!
jelly-own-plays-steal = Karta od sąsiada!
jelly-own-steals = { $name } zabiera kartę sąsiadowi.
jelly-own-may-help = Na razie za duża. Może pomoże jakaś karta?

## What each effect does, for the rulebook and the workshop

jelly-own-title-take = Więcej kart
jelly-own-title-reveal = Więcej meduz
jelly-own-title-dice = Więcej kostek
jelly-own-title-shrink = Mniejsza meduza
jelly-own-title-steal = Karta sąsiada
jelly-own-does-take =
    Dobierz jeszcze { $amount ->
        [one] jedną kartę
        [2] dwie karty
        [few] { $amount } karty
       *[other] { $amount } kart
    }.
jelly-own-does-reveal =
    Z morza { $amount ->
        [one] wypływa jeszcze jedna meduza
        [2] wypływają jeszcze dwie meduzy
        [few] wypływają jeszcze { $amount } meduzy
       *[other] wypływa jeszcze { $amount } meduz
    }.
jelly-own-does-dice =
    W następnym rzucie masz o { $amount ->
        [one] jedną kostkę
        [2] dwie kostki
        [few] { $amount } kostki
       *[other] { $amount } kostek
    } więcej.
jelly-own-does-shrink = W następnym rzucie meduza jest mniejsza o { $amount }.
jelly-own-does-steal = Nie patrząc, weź kartę od sąsiada z prawej.
jelly-own-rule-take = Jeśli zostało mniej, weź wszystkie.
jelly-own-rule-reveal = Jeśli w morzu jest mniej, wypływają wszystkie.
jelly-own-rule-dice = Działa tylko w tej turze. Takie karty się sumują, najwyżej do ośmiu kostek.
jelly-own-rule-shrink = Działa tylko w tej turze. Takie karty się sumują, aż do wielkości jeden. W słoiku meduza znów rośnie.
jelly-own-rule-steal = Ta karta zostaje u ciebie.
jelly-own-rule-alone = Gdy grasz w pojedynkę, ta karta nic nie robi.

## The workshop

workshop-own-cards = Własne
guide-workshop-own-cards = Wymyśl własną kartę!
workshop-own-add = Nowa karta
workshop-own-remove = Usuń tę kartę
workshop-own-name = Nazwa karty
workshop-own-picture = Obrazek
workshop-own-effect = Co robi?
workshop-own-count = Ile w talii
workshop-own-amount-take = Karty do dobrania
workshop-own-amount-reveal = Nowe meduzy
workshop-own-amount-dice = Dodatkowe kostki
workshop-own-amount-shrink = Mniejsza o
workshop-own-picture-whaleshark = Rekin wielorybi
workshop-own-picture-seahorse = Konik morski
workshop-own-picture-pufferfish = Rozdymka
workshop-own-picture-ray = Manta
workshop-own-picture-anglerfish = Żabnica
workshop-own-picture-clownfish = Błazenek
workshop-own-picture-sailfish = Żaglica
workshop-own-picture-eel = Węgorz
workshop-own-picture-snail = Ślimak
workshop-own-picture-chest = Skarb
workshop-own-picture-castle = Zamek
workshop-own-picture-volcano = Wulkan
