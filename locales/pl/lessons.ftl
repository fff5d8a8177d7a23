## Refusals

error-meeting-is-over = Lekcja się skończyła. Poczekaj, aż zacznie się następna.
error-pupil-has-come = Ktoś już wszedł pod tym imieniem. Zapytaj nauczyciela.
error-pupil-has-begun = Pod tym imieniem ktoś już pracował, więc przekazać je może tylko nauczyciel.
error-roster-too-long = W klasie mieści się najwyżej { $most } uczniów, a z tą listą byłoby ich więcej. Nikogo nie dodano.
error-too-many-deals = Na jednym spotkaniu można rozsadzić klasę do { $most } razy. Zacznij nowe spotkanie.
error-lesson-text-too-long = { $key }: tekst zaczynający się od „{ $start }” jest za długi. Znaki: { $count }, a limit to { $most }.
error-lesson-dice-disagree = { $key }: z kostek wynika „{ $right }”, a nie „{ $value }”. Usuń ten klucz, a Ulov sam to obliczy.
error-lesson-answers-must-differ = { $key }: pytanie potrzebuje co najmniej dwóch odpowiedzi, różnych i niepustych. Teraz są: „{ $value }”.
error-lesson-question-needed = { $key }: pytanie z odpowiedziami „{ $answers }” jest nowe lub zmienione, więc potrzebuje twojej treści. Dopisz ją.
error-lesson-cast-is-certain = { $key }: te kostki łapią zawsze albo nigdy, więc nie da się zapytać o serię. Wybierz inną wielkość.

## Steps that have no words of their own

lab-lesson-title-own = Moja własna lekcja
class-own-text = { $text }
class-about-how-sure = Czy na pewno: { $casts }
class-about-how-many = Przewidywanie: { $casts }
class-about-chance = Szansa: { $casts }
class-about-easier = Łatwiej: { $casts }
class-about-after-misses = Po pudłach: { $casts }
class-about-after-catches = Po trafieniach: { $casts }
class-question-how-sure = { class-needs } Czy ją złapiemy? To pewne, możliwe czy niemożliwe?
class-question-how-many = { class-needs } Ile razy na dziesięć ją złapiesz?
class-question-chance = { class-needs } Jaka jest szansa, że ją złapiemy?
class-question-easier = Spójrz na kostki i wielkości. Którą meduzę łatwiej złapać?
class-question-after-misses = Pięć pudeł z rzędu. Jaka jest teraz szansa na trafienie?
class-question-after-catches = Pięć trafień z rzędu. Jaka jest teraz szansa na następne?
class-throw-cast = { class-needs } Rzuty: { $count }.
class-cast =
    { $rule ->
        [exact] { lab-dice-count }, wielkość { $size } (dokładnie)
        [torn] { lab-dice-count }, wielkość { $size } (dziurawa siatka)
       *[sum] { lab-dice-count }, wielkość { $size }
    }
class-needs-exact = Musi wyjść dokładnie { $size }: z jednej kostki lub z kilku.
class-needs-torn = Trzeba wyrzucić { $size } lub więcej, bez jedynki.
class-needs =
    { $rule ->
        [exact] { class-needs-exact }
        [torn] { class-needs-torn }
       *[sum] Trzeba wyrzucić { $size } lub więcej.
    }
