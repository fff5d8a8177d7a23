## A teacher's own step

own-ask = Мой вопрос
own-ask-now = Спросить класс сейчас
own-throw-cast = Бросить: { $cast }
own-keep = Сохранить как мой урок
own-kind = Вид шага
own-kind-cast = Бросок
own-kind-typed = Своими словами
own-kind-throw = Серия бросков
own-kind-watch = Опыт
own-kind-tables = Столы
own-kind-ours = Готовый шаг
own-what-to-ask = Что спросить
own-about-how-sure = Наверняка или возможно?
own-about-easier = Что легче?
own-about-how-many = Сколько из десяти?
own-about-chance = Какая дробь?
own-about-after-misses = После пяти неудач
own-about-after-catches = После пяти удач
own-other-cast = Второй бросок
own-answer-is = Ответ: { $answer }
own-likeliest = Вероятнее всего: { $answer } из 10. Это догадка, поэтому ни один ответ не считается ошибкой.
own-guess = Это догадка
own-guess-about = Решат кубики, поэтому ни один ответ не считается ошибкой.
own-question = Вопрос
own-question-needed = Напишите свой вопрос.
own-answers = Ответы
own-set-yes = Да, нет
own-set-sure = Наверняка, возможно, невозможно
own-set-bigger = Больше, такой же, меньше
own-set-face = Грани кубика
own-set-own = Свои
own-answer-number = Ответ { $number }
own-add-answer = Ещё ответ
own-is-right = Правильный ответ
own-mark-about = Отметьте правильный ответ. Без отметки это опрос мнений.
own-marked-about = Нажмите на отметку ещё раз, чтобы только собрать мнения.
own-stands-for = О чём говорит эта ошибка
own-no-myth = Просто ошибка
own-what-to-count = Что считаем
own-chart-catches = Улов
own-chart-totals = Суммы
own-chart-faces = Грани одного кубика
own-times = Бросков на каждом устройстве
own-any-game = Выбрать на уроке
own-after-tables = После игры за столами
own-choose-step = Выберите шаг из наших уроков

## Her own lessons

own-yours = Ваши собственные уроки
own-yours-about = Измените один из наших уроков, начните с чистого листа или откройте файл коллеги.
own-new = Новый урок
own-open = Открыть файл урока
own-from-nothing = С чистого листа
own-from-another = Или начните с копии урока:
own-copy-title = { $title } (мой)
own-edit = Изменить урок
own-make-mine = Сделать свой вариант
own-delete-about = Урок исчезнет навсегда. Результаты, которые классы уже получили на нём, останутся.
own-changed = Вы изменили этот урок, а у класса всё ещё прежняя версия.
own-take-changes = Продолжить с новой версией
own-changes-taken = Класс получил новую версию вашего урока.
error-lesson-not-here = В этом браузере такого урока нет. Там, где он создан, нажмите «{ workshop-export }», а здесь — «{ own-open }».
own-too-large = В уроке слишком много текста, чтобы сохранить его здесь. Сократите заметки или разделите его на два.

## The editor

own-editor = Мой урок
own-title = Название урока
own-kept-about = Всего: { $count } мин. Каждое изменение сразу сохраняется.
own-for-little = Для детей, которые ещё не читают
own-add-step = Добавить шаг
own-change-step = Изменить шаг
own-add-part = Добавить часть
own-new-part = Новая часть
own-part-fields = Название, минуты и заметки
own-part-title = Название части
own-minutes = Минуты
own-notes = Мои заметки
own-our-notes = Наши заметки к этой части тоже будут видны, пока вы не замените наши кубики или вопросы другими.
own-earlier = Выше: { $what }
own-later = Ниже: { $what }
own-remove = Убрать: { $what }
own-moved = { $what }: теперь шаг { $number }
