## The lessons and checks

unit-ages-little = 5–7 років
unit-ages-older = 8–10 років
lab-lesson-title-5-7 = Напевно, можливо, неможливо
lab-lesson-title-8-10 = Порахуй способи
lab-lesson-title-pictures = Легко чи важко впіймати?
lab-lesson-title-sleepy = Чи пам’ятає кубик?
lab-lesson-title-promise = Шанс — не обіцянка
lab-lesson-title-choices = Добрий вибір чи везіння?
lab-lesson-title-before-5-7 = Перевірка на початку, 5–7 років
lab-lesson-title-after-5-7 = Перевірка наприкінці, 5–7 років
lab-lesson-title-before-8-10 = Перевірка на початку, 8–10 років
lab-lesson-title-after-8-10 = Перевірка наприкінці, 8–10 років
class-step-before-8-10-promise = Рівно 3 із шести кидків
class-step-exactly-two = Рівно 2 із шести кидків
class-step-after-8-10-promise = Рівно 4 із шести кидків
class-ask-before-8-10-promise = Ловлять 3 грані з 6. Чи влучать рівно 3 із шести кидків?
class-ask-exactly-two = Ловлять 2 грані з 6. Чи влучать рівно 2 із шести кидків?
class-ask-after-8-10-promise = Ловлять 4 грані з 6. Чи влучать рівно 4 із шести кидків?
