## Chances

chance-impossible = Niemożliwe
chance-rarely = Rzadziej niż raz na 10
chance-about =
    { $count ->
        [one] Mniej więcej { $count } raz na 10
        [few] Mniej więcej { $count } razy na 10
       *[other] Mniej więcej { $count } razy na 10
    }
chance-exactly =
    { $count ->
        [one] { $count } raz na 10
        [few] { $count } razy na 10
       *[other] { $count } razy na 10
    }
chance-nearly = Prawie zawsze
chance-sure = Za każdym razem!
coach-percent = Szansa: { $percent }

## The bulb

coach-bulb = Podpowiedz mi
coach-wait = Zapytaj mnie w swojej turze.
coach-thinking = Niech pomyślę…
coach-silent = Nic mi nie przychodzi do głowy. Zapytaj jeszcze raz!
coach-whisper = Ciii, to sekret. Zobacz, co pokazuję!
hint-plain = Spróbuj tak.
hint-throw = Rzuć kostkami!

## By myself

habit-alone = Samodzielnie
habit-alone-note = Podpowiada tylko żarówka.
unaided-badge = Bez podpowiedzi!
unaided-praise = { $names }: cała gra bez podpowiedzi. Brawo!
