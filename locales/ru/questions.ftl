## Questions and throws that a teacher has set up

class-answer-yes = Да
class-answer-no = Нет
class-a-question = Вопрос
class-listen = Послушай вопрос учителя и нажми на свой ответ.
class-about-totals = Суммы: { lab-dice-count }
class-throw-dice = Брось кубики и сложи точки. Бросков: { $count }.
error-lesson-too-many-ways = { $key }: класс может перебрать броски не более чем { $most } кубиков. Возьмите меньше или спросите о другом.

## Faults in a lesson

error-lesson-fault-in-step = В части { $part }, в шаге { $number } («{ $words }») есть ошибка.
error-lesson-fault-in-part = В части { $part } есть ошибка.
error-lesson-steps-out-of-range = В уроке может быть от 1 до { $most } шагов, а здесь было бы { $count }.
error-lesson-file-is-edition = Это набор для игры, а не урок. Откройте его в мастерской.
