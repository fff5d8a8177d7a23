## Marks

thinking-mark-right = Верно
thinking-mark-wrong = Ошибка
thinking-mark-guess = Догадка
thinking-mark-opinion = Мнение
thinking-mark-unanswered = Без ответа
thinking-mark-absent = Отсутствие
thinking-is-guess = Это догадка, поэтому ни один ответ не считается ошибкой.

## What a pupil is told

thinking-guessed = Спасибо за догадку! Вот что выйдет, если посчитать.
thinking-counted = Если посчитать
thinking-your-answer = Твой ответ

## The teacher's desk

thinking-title = Кто как думает
thinking-came = Присутствуют: { $done } из { $count }
thinking-not-here = Отсутствует
thinking-wrong-answers = Ошибочные ответы
thinking-suggests = За этим может стоять мысль, что { $that }.
thinking-still-think =
    { $count ->
        [1] Один ребёнок всё ещё считает, что { $that }.
        [one] { $count } ребёнок всё ещё считает, что { $that }.
        [few] { $count } ребёнка всё ещё считают, что { $that }.
       *[other] { $count } детей всё ещё считают, что { $that }.
    }
thinking-helps = Поможет уровень «{ $level }»
thinking-try = Попробовать
thinking-more = Показать ещё: { $count }
thinking-caution = Каждое имя здесь опирается лишь на несколько последних ответов, а палец мог и промахнуться. Прежде чем делать вывод, расспросите ребёнка.
thinking-course = Урок за уроком
thinking-pupil-still = Всё ещё считает, что { $that }.
thinking-pupil-no-longer = Уже не считает, что { $that }.

## The summary

thinking-which = Что показать
thinking-term = Весь курс
thinking-meeting = Встреча { $number }
thinking-nothing = Здесь ничего не записано.
thinking-meetings = Посещено встреч
thinking-right-answers = Верные ответы
thinking-experiments = Законченные опыты
thinking-each-pupil = Каждый ребёнок
thinking-lessons = Верные ответы, урок за уроком
thinking-score-about = «3 из 4» значит три верных ответа из четырёх, которые дал ребёнок. Догадки и мнения не считаются.
thinking-idea = Мысль, что { $that }
thinking-trend-about = Каждый столбик показывает, сколько детей так думали на одном уроке, из тех, кого спросили.
thinking-still = Всё ещё
thinking-no-longer = Уже нет
thinking-not-asked = Без ответа на последние вопросы об этом: { $names }.
thinking-checks = До и после
thinking-age =
    { $little ->
        [yes] 5–7 лет
       *[no] 8–10 лет
    }
thinking-before = До
thinking-after = После
thinking-took-both = Детей, которые прошли обе проверки: { $count }.
thinking-changes = Результат выше: { $higher }. Такой же: { $same }. Ниже: { $lower }.
thinking-left-out = Пройдена только одна, поэтому без сравнения: { $names }.
thinking-checks-caution = В проверке всего несколько вопросов, и кое-что можно угадать. Разница в один-два ответа мало что говорит о ребёнке, а итоги не показывают, чем вызвана перемена.

## The spreadsheets

sheet-term = Курс
sheet-class = Класс
sheet-present = Присутствие
sheet-marked = Проверенные ответы
sheet-mark = пометка
sheet-myth = заблуждение
sheet-finished = Закончено: { $title }
sheet-thinks = Считает, что { $that }
sheet-not-seen = Не замечено
