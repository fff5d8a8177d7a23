## The lessons and checks

unit-ages-little = 5–7 лет
unit-ages-older = 8–10 лет
lab-lesson-title-5-7 = Наверняка, возможно, невозможно
lab-lesson-title-8-10 = Посчитай способы
lab-lesson-title-pictures = Легко или трудно поймать?
lab-lesson-title-sleepy = Помнит ли кубик?
lab-lesson-title-promise = Шанс — не обещание
lab-lesson-title-choices = Хороший выбор или везение?
lab-lesson-title-before-5-7 = Проверка в начале, 5–7 лет
lab-lesson-title-after-5-7 = Проверка в конце, 5–7 лет
lab-lesson-title-before-8-10 = Проверка в начале, 8–10 лет
lab-lesson-title-after-8-10 = Проверка в конце, 8–10 лет
class-step-before-8-10-promise = Ровно 3 из шести бросков
class-step-exactly-two = Ровно 2 из шести бросков
class-step-after-8-10-promise = Ровно 4 из шести бросков
class-ask-before-8-10-promise = Ловят 3 грани из 6. Попадут ли ровно 3 из шести бросков?
class-ask-exactly-two = Ловят 2 грани из 6. Попадут ли ровно 2 из шести бросков?
class-ask-after-8-10-promise = Ловят 4 грани из 6. Попадут ли ровно 4 из шести бросков?
