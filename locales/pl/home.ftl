## Their editions

edition-minutes = ~{ $minutes } min

## The start page

home-go-on = Graj dalej
home-aquarium = Moje akwarium
home-voyage = Rejs
home-class = Dla nauczycieli
family-title = Rodzina
games-title = Nasze gry
games-none = Nie ma jeszcze gier. Każda, w którą zagrasz, trafi tutaj.
games-unfinished = Czekają na ciebie
games-finished = Zakończone
games-damaged = Uszkodzone
games-damaged-one = Nie można odczytać gry { $code }.
games-older = Starsze gry
games-open-record = Otwórz zapis gry
games-delete = Usuń tę grę
games-delete-for-all = Gra zniknie u wszystkich, na zawsze.
games-delete-here = To urządzenie zapomni grę i swoje miejsce w niej. U innych gra zostanie.
games-delete-yes = Usuń
games-keep = Zostaw

## Setting up

setup-prompt-learn = Pierwszy raz? Naciśnij żółty przycisk, a wszystko ci pokażę!
setup-prompt-play = Są wszyscy? Naciśnij żółty przycisk!
setup-learn = Pokaż mi
setup-play = Graj
setup-edition = Która gra?
setup-players = Kto gra?
setup-add = Dodaj gracza
setup-change = Zmień
setup-remove = Usuń
setup-who = Kto tu siedzi?
setup-kind-here = Przy tym ekranie
setup-kind-bot = Robot
setup-kind-away = Na innym urządzeniu
setup-guest = Gość
setup-away-note = Miejsce zostanie wolne. Na następnym ekranie będzie kod QR i link, którymi kogoś zaprosisz.
setup-name = Imię
setup-level = Który robot?
setup-colour = Kolor
setup-kind-far = Daleko, przez link
seat-colour-red = Czerwony
seat-colour-teal = Turkusowy
seat-colour-violet = Fioletowy
seat-colour-orange = Pomarańczowy
seat-colour-lime = Zielony
seat-colour-rose = Różowy

## For a child who has typed no name

nickname-red = Wisienka
nickname-teal = Miętka
nickname-violet = Śliwka
nickname-orange = Morelka
nickname-lime = Groszek
nickname-rose = Malinka

## The robots

bot-name-random = Chybotek
bot-name-easy = Kiełek
bot-name-medium = Trybik
bot-name-hard = Profesor
bot-name-buddy = Kumpel
bot-skill-random = tylko zgaduje
bot-skill-easy = dopiero się uczy
bot-skill-medium = dobrze gra
bot-skill-hard = rzadko przegrywa
bot-skill-buddy = dotrzymuje ci kroku

## How a player is helped

habit-little = Maluch
habit-adds = To ja dodaję oczka
habit-coach = Pokazuj szanse
habit-coach-off = Nie
habit-coach-pictures = Obrazkami
habit-coach-numbers = Liczbami
homework-title = Zadanie domowe
home-for-grown-ups = Dla dorosłych
home-turn = Teraz: { $name }
workshop-title = Warsztat
together-title = Wszyscy razem

## Whose place it is

profile-title = Kim jesteś?
profile-pick = Gdzie jesteś? Dotknij swojej buźki!
profile-pick-new = Wybierz buźkę. Będzie twoja!
profile-new = Ktoś nowy
profile-switch = { $name }. Zmień gracza
profile-too-many = Na tym urządzeniu jest miejsce dla { $most } graczy. Ktoś dorosły może usunąć profil w części „Rodzina”.
profile-which = Kto to?
profile-whose = Czyje to miejsce?
profile-another = Inne imię to inna osoba, a { $name } niczego nie traci. Aby zmienić imię, otwórz część „Rodzina”.
profile-newcomer-child = Ktoś z rodziny
profile-newcomer-guest = Gość
profile-about-child = Dostanie tu akwarium i rejs.
profile-about-guest = Gość nie ma tu profilu, a po grze zabiera połów do domu.
