## Questions and throws that a teacher has set up

class-answer-yes = Так
class-answer-no = Ні
class-a-question = Запитання
class-listen = Послухай запитання вчителя і торкнися своєї відповіді.
class-about-totals = Суми: { lab-dice-count }
class-throw-dice = Кинь кубики й додай крапки. Кидків: { $count }.
error-lesson-too-many-ways = { $key }: клас може перелічити кидки щонайбільше { $most } кубиків. Візьміть менше або запитайте про інше.
