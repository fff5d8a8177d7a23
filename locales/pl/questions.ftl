## Questions and throws that a teacher has set up

class-answer-yes = Tak
class-answer-no = Nie
class-a-question = Pytanie
class-listen = Posłuchaj pytania nauczyciela i dotknij swojej odpowiedzi.
class-about-totals = Sumy: { lab-dice-count }
class-throw-dice = Rzuć kostkami i dodaj oczka. Rzuty: { $count }.
error-lesson-too-many-ways = { $key }: klasa policzy wyniki najwyżej { $most } kostek. Weź ich mniej albo zapytaj o coś innego.

## Faults in a lesson

error-lesson-fault-in-step = W części { $part }, w kroku { $number } („{ $words }”) jest błąd.
error-lesson-fault-in-part = W części { $part } jest błąd.
error-lesson-steps-out-of-range = Lekcja ma od 1 do { $most } kroków, a ta miałaby { $count }.
error-lesson-file-is-edition = To wariant gry, a nie lekcja. Otwórz go w Warsztacie.
