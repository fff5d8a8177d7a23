app-name = Ulov

## Controls

common-back = Wstecz
common-close = Zamknij
common-hear-again = Posłuchaj jeszcze raz
common-mute = Wyłącz dźwięk
common-unmute = Włącz dźwięk
common-less = { $what }: mniej
common-more = { $what }: więcej
common-unknown-error = Coś poszło nie tak ({ $code }). Spróbuj jeszcze raz.

# An online voice says this in place of a player's name.
speech-someone = Gracz

## The browser's storage

storage-forbidden = Ta przeglądarka nie pozwala niczego zapisać. Nie zamykaj strony do końca gry.
storage-full = W przeglądarce zabrakło miejsca na zapis. Nie zamykaj strony do końca gry.
storage-corrupt = Część danych na tym urządzeniu jest uszkodzona i nie udało się jej otworzyć.
storage-newer = Są tu dane z nowszej wersji Ulova. Odśwież stronę, aby je otworzyć.

## Settings

settings-title = Ustawienia
settings-language = Język
settings-language-device = Jak w urządzeniu
settings-language-failed = Nie udało się wczytać języka. Sprawdź połączenie i odśwież stronę.
settings-sound = Dźwięk
settings-speech = Czytaj na głos
settings-speed = Tempo
settings-speed-slow = Wolno
settings-speed-normal = Normalnie
settings-speed-fast = Szybko
settings-speed-instant = Od razu
settings-voice = Głos
settings-voice-sample = Cześć! Zagramy?
settings-voice-remote = przez internet
settings-voice-remote-note = Głos internetowy wysyła każde zdanie do swojego producenta. Czyta tylko wtedy, gdy go wybierzesz, i nigdy nie dostaje imion graczy.
settings-voice-missing = To urządzenie nie ma polskiego głosu
settings-voice-unsure = Ten głos może wymagać internetu
settings-voice-unsure-note = Android nie podaje, czy głos jest zainstalowany. Jeśli nie jest, milczy albo wysyła każde zdanie do producenta, dlatego nigdy nie dostaje imion graczy. Zainstaluj go albo wyłącz czytanie na głos:
settings-voice-add = Można grać, patrząc na obrazki. Aby słyszeć też słowa, dodaj głos i otwórz Ulov ponownie:
settings-voice-add-apple = iPad, iPhone, Mac: Safari używa tylko głosów wbudowanych w system, a nie pobranych. Nowszy system może mieć ich więcej.
settings-voice-add-android = Android: Ustawienia › Ułatwienia dostępu › Zamiana tekstu na mowę › Zainstaluj dane głosowe.
settings-voice-add-windows = Windows: Ustawienia › Czas i język › Mowa › Dodaj głosy.

## On any screen

common-done = Gotowe
common-home = Strona główna
common-try-again = Spróbuj znowu
common-waiting = Chwileczkę…
error-no-connection = Nie mogę połączyć się ze stołem. Czy sieć działa?
browser-too-old = Ulov nie działa w tej przeglądarce. Wymaga JavaScriptu oraz co najmniej Chrome 87, Firefoksa 91 lub iOS 15. Zaktualizuj przeglądarkę albo użyj innego urządzenia.
