## Opening a record

review-open = Wybierz zapisaną grę, a obejrzymy ją jeszcze raz.
review-open-pick = Wybierz plik
review-open-reading = Wczytuję grę…
review-open-refused = Ten plik się nie otwiera.

## Luck and choice

review-title = Jak nam poszło
review-intro = Co było szczęściem, a co wyborem?
review-read = Przeczytaj mi
review-luck = Ile łowi się zwykle, a ile tym razem
review-usual =
    { $count ->
        [one] { $count } taka próba daje zwykle
        [few] { $count } takie próby dają zwykle
       *[other] { $count } takich prób daje zwykle
    }
review-made = Tym razem:
review-figures =
    { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[other] { $count } prób
    }. Zwykle daje to mniej więcej { $usual }. Tym razem: { $made }.
review-fortune-untried = Nie było prób połowu.
review-fortune-unlucky = Mniej niż zwykle. To tylko pech!
review-fortune-usual = Mniej więcej tyle co zwykle.
review-fortune-lucky = Więcej niż zwykle. Ale szczęście!
review-luckiest = Największe szczęście
review-luck-coming = Zaraz dopisze szczęście! Naciśnij żółtą strzałkę.
review-looks = Pomysły na następny raz
review-looks-thinking = Niech pomyślę…
review-looks-more = Szukam dalej…
review-looks-none = Nie widzę żadnego wyraźnie lepszego ruchu.
review-chance-made = W grze
review-chance-better = Mój pomysł
review-method = Gdzie i jak próbować – to wybór: z niego powstaje szary rząd. Co te próby przyniosą – to już szczęście. Każdy pomysł jest sprawdzony na podstawie tego, co wiedział gracz: wygrywa wyraźnie częściej niż wykonany ruch.
review-sampled = Ta gra jest tak długa, że sprawdzono tylko część ruchów.
review-save = Zapisz
review-watch = Obejrzyj

## The replay

replay-controls = Powtórka
replay-first = Na początek
replay-back = Krok wstecz
replay-play = Odtwórz
replay-pause = Zatrzymaj
replay-next = Krok dalej
replay-last = Na koniec
replay-jump = Przejdź do kroku
replay-step = Krok { $step } z { $last }
