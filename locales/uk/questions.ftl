## Questions and throws that a teacher has set up

class-answer-yes = Так
class-answer-no = Ні
class-a-question = Запитання
class-listen = Послухай запитання вчителя і торкнися своєї відповіді.
class-about-totals = Суми: { lab-dice-count }
class-throw-dice = Кинь кубики й додай крапки. Кидків: { $count }.
error-lesson-too-many-ways = { $key }: клас може перелічити кидки щонайбільше { $most } кубиків. Візьміть менше або запитайте про інше.

## Faults in a lesson

error-lesson-fault-in-step = У частині { $part }, у кроці { $number } («{ $words }») є помилка.
error-lesson-fault-in-part = У частині { $part } є помилка.
error-lesson-steps-out-of-range = В уроці може бути від 1 до { $most } кроків, а тут було б { $count }.
error-lesson-file-is-edition = Це набір для гри, а не урок. Відкрийте його в майстерні.
