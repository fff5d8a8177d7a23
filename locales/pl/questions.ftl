## Questions and throws that a teacher has set up

class-answer-yes = Tak
class-answer-no = Nie
class-a-question = Pytanie
class-listen = Posłuchaj pytania nauczyciela i dotknij swojej odpowiedzi.
class-about-totals = Sumy: { lab-dice-count }
class-throw-dice = Rzuć kostkami i dodaj oczka. Rzuty: { $count }.
error-lesson-too-many-ways = { $key }: klasa policzy wyniki najwyżej { $most } kostek. Weź ich mniej albo zapytaj o coś innego.
