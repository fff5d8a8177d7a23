lab-name = Лаборатория кубиков
lab-welcome = Разгадаем секреты кубиков! Выбери картинку.
lab-welcome-back = Шесть звёзд! Теперь придумай свой опыт.
lab-finished = Пройдено
lab-free = Свой опыт
lab-teacher = Для учителей
lab-title-sure = Всегда или никогда?
lab-title-seven = 7 против 12
lab-title-more = Ещё один кубик
lab-title-due = Сонная шестёрка
lab-title-exact = Собери число
lab-title-torn = Дырявый сачок

## What all experiments share

lab-getting-ready = Сейчас посмотрим…
lab-skip = Пропустить
lab-action-next = Дальше
lab-action-throw = Бросить
lab-action-look = Посмотреть
lab-action-retry = Ещё раз
lab-action-finish = Закончить
lab-your-guess = Твоя догадка
lab-best-chance = Лучший шанс
lab-exact-chance = Точный шанс
lab-caught = Поймано
lab-missed = Мимо
lab-expected = Ожидаем
lab-number = { $number }
lab-score = { $hits } из { $count }
lab-jellyfish = Медуза размера { $size }
lab-die = Кубик: { $face }
lab-dice-show = На кубиках: { $dice }
lab-dice-count =
    { $count ->
        [one] { $count } кубик
        [few] { $count } кубика
       *[many] { $count } кубиков
    }
lab-try =
    { $hit ->
        [yes] { $face }: поймано
       *[no] { $face }: мимо
    }
lab-chart = Как часто выпадало каждое число. Бросков: { $count }
lab-chart-total = Число
lab-chart-seen = Раз
lab-ten-throws = Десять бросков. Следи за банками!
lab-verdict =
    { $right ->
        [yes] Верная догадка!
       *[no] Вот это да!
    }

## Sure, possible and impossible

lab-sure-meet = Выбрось { $size } или больше — и эта медуза твоя!
lab-sure-ask = Нужно { $size } или больше. Один кубик поймает её всегда, иногда или никогда?
lab-how-often-always = Всегда
lab-how-often-sometimes = Иногда
lab-how-often-never = Никогда
lab-sure-count = Полных банок: { $count } из 10. Теперь осмотрим кубик со всех сторон.
lab-sure-finding-always = { lab-verdict } Годится любая сторона. Поймаем наверняка!
lab-sure-finding-sometimes = { lab-verdict } Одни стороны ловят, другие — нет. Поймать возможно.
lab-sure-finding-never = { lab-verdict } Точек везде слишком мало. Поймать невозможно.
lab-sure-word-always = Наверняка
lab-sure-word-sometimes = Возможно
lab-sure-word-never = Невозможно
lab-sure-moral = Что-то случится наверняка, что-то возможно, а что-то невозможно!

## Why 7 beats 12

lab-seven-meet = Гонка! Выпадет 7 — вверх идёт зелёная. Выпадет 12 — оранжевая.
lab-seven-ask = Кто поднимется выше: 12, 7 или обе одинаково?
lab-the-same = Одинаково
lab-seven-watch = Каждый бросок добавляет кирпичик своему числу.
lab-seven-faster = Слишком медленно! Пусть бросков будет { $count }.
lab-seven-result =
    { $usual ->
        [yes] Семь: { $seven }. Двенадцать: { $twelve }. Семёрке просто везёт? Посмотрим!
       *[no] Семь: { $seven }. Двенадцать: { $twelve }. Редкий случай! Посмотрим поближе.
    }
lab-seven-all = Все 36 бросков двух кубиков
lab-seven-pair = Белый { $white }, синий { $blue }
lab-seven-pile = Способов собрать { $total }: { $count }
lab-seven-find-twelve = Вот всё, что может выпасть на двух кубиках. Найди 12 точек!
lab-seven-find-seven = Для 12 есть только один способ! Теперь найди все способы собрать 7.
lab-seven-other = { $white } и { $blue } — это { $total }. Ищи { $wanted }.
lab-seven-left = Да! Найди ещё { $left }.
lab-seven-found = Все нашлись! Разложим броски по столбикам.
lab-seven-moral = { lab-verdict } У 7 шесть способов, а у 12 — один. Поэтому 7 обычно побеждает.

## Handfuls of dice, side by side

lab-contest-ask = Сколько взять кубиков, чтобы наполнить больше всего банок?
lab-contest-ten = Твой улов: { $count } из 10. Десять бросков — это мало. Бросим тысячу!
lab-contest-many = Тысяча бросков! Чем длиннее розовая полоска, тем больше улов.
lab-contest-best = { lab-verdict } Лучший шанс здесь — взять { lab-dice-count }.

## What one more die buys

lab-more-meet = Для этой медузы нужно { $size } или больше. Каждый сачок даёт один кубик.
lab-more-ask = Какой новый кубик помогает больше всех: второй, третий или четвёртый?
lab-more-die-2 = Второй
lab-more-die-3 = Третий
lab-more-die-4 = Четвёртый
lab-more-gains = { lab-verdict } Больше всего звёздочек добавляет второй кубик!
lab-more-moral = Четвёртый кубик добавляет совсем чуть-чуть. Этот сачок можно и приберечь!

## "A six is due"

lab-due-meet = Шестёрка уснула! У меня пять бросков подряд без неё. Смотри!
lab-due-ask = Теперь у шестёрки шанс больше, чем у двойки, такой же или меньше?
lab-due-chance-more = Больше
lab-due-chance-same = Такой же
lab-due-chance-less = Меньше
lab-due-once = Выпало { $face }! Одна попытка ничего не доказывает. Пусть их будет { $count }.
lab-due-result = Шестёрок после долгого ожидания: { $count }. Если поровну, то каждому числу — по { $share }.
lab-due-moral = { lab-verdict } Кубик ничего не помнит. Шанс у всех чисел всегда одинаковый.

## Making a number

lab-exact-meet = Эта медуза — привереда. Ей нужно ровно { $size }: не больше и не меньше!
lab-exact-pick = Нажми на кубики, которые вместе дают { $size }.
lab-exact-again = Новые кубики! Сможешь снова собрать { $size }?
lab-exact-under = Это { $total }. А нужно { $size }.
lab-exact-over = { $total } — слишком много. Нажми на кубик ещё раз, чтобы вернуть его.
lab-exact-made = Ровно { $size }! Лишние кубики не мешают.
lab-exact-moral = Больше кубиков — больше способов собрать { $size }!

## When more is worse

lab-torn-meet = Тут нужно { $size } или больше. Но наш сачок старый и тоненький…
lab-torn-tears = Хрусть! Кубик с одной точкой рвёт сачок, и медуза уплывает.
lab-torn-moral = Каждый лишний кубик может порвать сачок. Больше — не всегда лучше!

## The free lab

lab-rule = Правило ловли
lab-rule-name-sum = Или больше
lab-rule-name-exact = В самый раз
lab-rule-name-torn = Дырявый сачок
lab-rule-about-sum = Нужно выбросить размер медузы или больше.
lab-rule-about-exact = Из кубиков нужно сложить ровно её размер.
lab-rule-about-torn = Нужен её размер или больше, но единица рвёт сачок.
lab-dice = Кубики
lab-size = Размер
lab-free-choose = Выбери правило, кубики и медузу.
lab-free-guess = Сначала угадай! Сколько банок наполнят десять бросков?
lab-free-guessed = Твоя догадка: { $count } из 10. Проверим?
lab-free-throw = Бросай! Заполнят ли кирпичики контур?
lab-throw-times =
    { $count ->
        [one] Бросить { $count } раз
        [few] Бросить { $count } раза
       *[many] Бросить { $count } раз
    }
lab-free-one-caught = { $dice }. Поймана!
lab-free-one-missed = { $dice }. Медуза уплывает!
lab-free-one-torn = { $dice }. Сачок порвался!
lab-free-tally = Поймано { $hits } из { $count }. Бросай ещё или проверь свою догадку!
lab-free-verdict-good = Отличная догадка! { $chance }
lab-free-verdict-close = Совсем близко! { $chance }
lab-free-verdict-far = Вот это да! Для того и нужны опыты. { $chance }

## The teacher's page. A text that is a list has one item to a line.

lab-teacher-untried = Эти уроки написала языковая модель, и в классе их не проверяли. Время примерное: меняйте то, что не подходит вашим детям.
lab-teacher-aims = К концу урока дети умеют
lab-teacher-needs = Понадобится
lab-teacher-plan = План: { $count } мин
lab-teacher-minutes = { $from }–{ $to } мин
lab-teacher-ask = Спросите
lab-teacher-answers = Показать ответы
lab-teacher-worksheet = Задания с ответами (PDF)
lab-teacher-worksheet-wait = Готовим PDF…
lab-teacher-read = Прочитать вслух: { $title }
lab-teacher-myths = Что вы можете услышать
lab-teacher-further = На следующий раз или для самых быстрых
lab-teacher-on-screen = Показать на экране
