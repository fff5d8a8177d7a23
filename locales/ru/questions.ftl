## Questions and throws that a teacher has set up

class-answer-yes = Да
class-answer-no = Нет
class-a-question = Вопрос
class-listen = Послушай вопрос учителя и нажми на свой ответ.
class-about-totals = Суммы: { lab-dice-count }
class-throw-dice = Брось кубики и сложи точки. Бросков: { $count }.
error-lesson-too-many-ways = { $key }: класс может перебрать броски не более чем { $most } кубиков. Возьмите меньше или спросите о другом.
