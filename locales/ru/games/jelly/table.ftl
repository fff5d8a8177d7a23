## Things on the table

jelly-card-pink = розовый сачок
jelly-card-blue = синий сачок
jelly-card-green = зелёный сачок
jelly-card-yellow = жёлтый сачок
jelly-card-purple = фиолетовый сачок
jelly-card-orange = оранжевый сачок
jelly-card-rainbow = радужный сачок
jelly-card-retry = карточка «Ещё раз»
jelly-card-swarm = карточка «Стайка»
jelly-card-supply = карточка «Сундук»
jelly-fish-pink = розовая медуза, размер { $size }
jelly-fish-blue = синяя медуза, размер { $size }
jelly-fish-green = зелёная медуза, размер { $size }
jelly-fish-yellow = жёлтая медуза, размер { $size }
jelly-fish-purple = фиолетовая медуза, размер { $size }
jelly-fish-orange = оранжевая медуза, размер { $size }
jelly-divers = Игроки
jelly-diver = { $name }. Медуз: { $caught }. Карточек: { $cards }.
jelly-shoal = Медуз в воде: { $count }
jelly-page-back = Предыдущие медузы (страница { $page } из { $pages })
jelly-page-next = Следующие медузы (страница { $page } из { $pages })
jelly-hand = Карточки в руке
jelly-held = { $card }: { $count }
jelly-held-gift = { $card }: { $count }, вместе с подарком соседа
jelly-pile-sea = Медуз ещё в море: { $count }
jelly-rounds-left = Море пусто. Осталось кругов, вместе с этим: { $count }
jelly-pile-deck = Карточек в колоде: { $count }
jelly-pile-discards = Сыгранных карточек: { $count }
jelly-tray = Твой выбор
jelly-markers = Фишки
jelly-dice = Кубиков для броска: { $count }

## Buttons

jelly-take =
    { $count ->
        [one] Взять { $count } карточку
        [few] Взять { $count } карточки
       *[many] Взять { $count } карточек
    }
jelly-take-back = Забрать назад: { $card }
jelly-main-throw = Бросить кубики
jelly-main-dice =
    { $count ->
        [one] Бросить { $count } кубик
        [few] Бросить { $count } кубика
       *[many] Бросить { $count } кубиков
    }
jelly-main-stop = Закончить охоту
jelly-main-pass = Передать эту карточку
jelly-main-stay = Оставить фишки на месте
jelly-main-wait = Подожди своего хода
jelly-main-skip = Быстрее
jelly-main-count = Посчитаем вместе
jelly-side-back = Вернуться
jelly-side-fewer = Взять меньше карточек
jelly-move-advance-draw = Фишку «брать» вперёд: брать { $draw }, играть { $play }
jelly-move-advance-play = Фишку «играть» вперёд: брать { $draw }, играть { $play }
jelly-move-reset-draw = Фишку «брать» на старт: брать { $draw }, играть { $play }
jelly-move-reset-play = Фишку «играть» на старт: брать { $draw }, играть { $play }

## The guide asks. All this is read aloud to the room, so none of it may name a card in a hand.

jelly-draw =
    { $count ->
        [one] Твой ход! Возьми { $count } карточку.
        [few] Твой ход! Возьми { $count } карточки.
       *[many] Твой ход! Возьми { $count } карточек.
    }
jelly-draw-gift =
    { $count ->
        [one] Тебе подарок! Теперь возьми { $count } карточку.
        [few] Тебе подарок! Теперь возьми { $count } карточки.
       *[many] Тебе подарок! Теперь возьми { $count } карточек.
    }
jelly-draw-how-many = Сколько карточек возьмёшь?
jelly-draw-none = В этот раз карточек не берём.
jelly-draw-for-you = Твой ход! Вот твои карточки.
jelly-gift-for-you = Тебе подарок! А вот и твои карточки.
jelly-hunt = Выбери медузу и лови!
jelly-hunt-more = Лови ещё или передай карточку.
jelly-hunt-or-pass = Лови или передай карточку. Решай!
jelly-lit-card = Сыграй карточку или передай.
jelly-time-to-pass = Пора передать карточку.
jelly-alone-hunt-more = Лови ещё или закончи ход.
jelly-alone-lit-card = Сыграй карточку или закончи ход.
jelly-alone-stop = На этот ход всё.
jelly-add-nets = Теперь выбери сачки.
jelly-one-more-net = Добавь ещё сачок.
jelly-nets-or-throw = Добавь сачок или бросай. Решай!
jelly-hopeless = Пока великовата. Выбери другую!
jelly-ready-sum = Бросай! Нужно { $size } или больше.
jelly-ready-exact = Бросай! Нужно ровно { $size }.
jelly-ready-torn = Нужно { $size } или больше, без единиц!
jelly-throw = Нажми на кубики и бросай!
jelly-pass = Выбери карточку для соседа.
jelly-pass-confirm = Эту? Жми большую кнопку!
jelly-pass-going = Эта карточка идёт соседу.
jelly-choose-miss = Не вышло? Подвинь фишку вперёд!
jelly-choose-hit = Есть улов! Выбери фишку на старт.
jelly-choose-mixed = Одна фишка вперёд, другая на старт.
jelly-marker-for-you = Я подвину твои фишки.
jelly-add-ask = Сколько тут точек?
jelly-add-ask-exact = Можно ли из каких-то кубиков сложить ровно { $size }?
jelly-add-no-way = Нельзя
jelly-add-again = Почти! Посчитай ещё раз.
jelly-add-together = Посчитаем вместе.
jelly-add-shown = Всего { $total }. Нажми на число!
jelly-add-shown-none = Ровно { $size } не складывается. Нажми на крестик!
jelly-add-right = Да, { $total }!
jelly-add-right-none = Верно, ровно { $size } не складывается.

## The guide answers a tap

jelly-needs-its-net = Ей нужен сачок её цвета.
jelly-keep-for-later = Прибереги эту карточку на потом.
jelly-hopeless-warning = Так её не поймать. Всё равно бросишь?
jelly-draw-first = Сначала возьми карточки.
jelly-marker-first = Теперь выбери фишку.
jelly-pick-first = Сначала выбери свою карточку.
jelly-about-deck =
    { $count ->
        [one] В колоде { $count } карточка.
        [few] В колоде { $count } карточки.
       *[many] В колоде { $count } карточек.
    }

## The guide tells what happens

jelly-turn-of = Ходит { $name }.
jelly-casts = { $name } ловит вот эту!
jelly-need-sum = Нужно { $size } или больше…
jelly-need-exact = Нужно ровно { $size }…
jelly-need-torn = Нужно { $size } или больше, без единиц…
jelly-passes = { $name } передаёт карточку.
jelly-hit = { $total }! Поймана!
jelly-hit-exact = Ровно { $total }! Поймана!
jelly-miss = Только { $total }, а нужно { $size }. Уплыла!
jelly-miss-exact = Ровно { $size } не складывается.
jelly-miss-torn = Единица! Сачок порвался.
jelly-action-retry = Ещё один бросок!
jelly-more-throw = Рука помощи даёт ещё один бросок!
jelly-action-swarm = Плывёт ещё одна медуза!
jelly-action-supply = Новые карточки из сундука!
jelly-reshuffle = Перемешаем сыгранные карточки.
jelly-moved-rest = После отдыха фишки идут вперёд.
jelly-moved-miss = После промаха фишка идёт вперёд.
jelly-moved-hit = После улова фишка идёт на старт.
jelly-moved-mixed = Улов и промах: одна назад, одна вперёд.
jelly-moved-hits = Большой улов! Обе фишки на старт.
jelly-markers-still = Фишки стоят на месте.
jelly-none-left = Все медузы пойманы!
jelly-ending = Море опустело. Охота окончена!
jelly-ending-rounds = Это был последний круг. Охота окончена!
jelly-verdict-most = Побеждает тот, у кого больше всех медуз!
jelly-verdict-size = Медуз поровну, поэтому побеждают те, что крупнее!
jelly-verdict-shared = Медуз поровну, и размер одинаковый. Общая победа!
jelly-verdict-level = Медуз поровну. Общая победа!

## For a screen reader only

jelly-told-reveal = Выплывает { $jellyfish }.
jelly-told-draw =
    { $count ->
        [one] { $name } берёт { $count } карточку.
        [few] { $name } берёт { $count } карточки.
       *[many] { $name } берёт { $count } карточек.
    }
jelly-told-deal = Твоя новая карточка: { $card }.
jelly-told-cast =
    { $count ->
        [one] { $name } забрасывает { $count } сачок. Цель: { $jellyfish }.
        [few] { $name } забрасывает { $count } сачка. Цель: { $jellyfish }.
       *[many] { $name } забрасывает { $count } сачков. Цель: { $jellyfish }.
    }
jelly-told-dice = На кубиках { $dice }.
jelly-told-hit = { $name } получает улов: { $jellyfish }.
jelly-told-play = { $name } играет: { $card }.
jelly-told-pass = { $name } передаёт карточку. Её получает { $other }.
jelly-told-pass-shown = { $name } передаёт: { $card }. Получает { $other }.
jelly-told-markers = { $name } может за ход взять { $draw } и сыграть { $play }.
jelly-told-markers-nets = { $name } может за ход взять { $draw }. Сачков за ход: { $play }.
jelly-told-markers-cast = { $name } может за ход взять { $draw }. Сачков на каждый бросок: { $play }.
jelly-told-undo = { $name } отменяет ход.

## The guided game, in which nobody else is listening

jelly-guided-draw = Ловим медуз! Сначала возьми две карточки.
jelly-guided-cast = Розовую медузу ловит розовый сачок. Нажми на неё!
jelly-guided-pass = В конце хода подари одну карточку.
jelly-guided-more = Большая! Одного кубика мало. Нажми на неё!
jelly-guided-miss = Ничего, она подождёт. Передай карточку.
jelly-guided-advance = Промах тоже помогает: подвинь фишку вперёд!
jelly-guided-draw-more = Твоя фишка на тройке. Возьми три карточки!
jelly-guided-rainbow = Больше сачков — больше шанс. Лови синюю снова!
jelly-guided-back = Есть улов! Теперь фишка идёт на старт.
jelly-guided-last = Твой последний ход. Лови жёлтую!
jelly-guided-retry = Карточка со стрелкой даёт ещё бросок. Нажми!
jelly-net-is-die = Выбери сачок. Каждый сачок — это кубик.
jelly-rainbow-fits = Радужный сачок ловит всех. Добавь его!

## The rulebook

jelly-rules-goal-title = Наполни банку
jelly-rules-goal = Медузы выплывают одна за другой. Лови их сачками и кубиками. Побеждает тот, кто поймает больше всех.
jelly-rules-goal-house = Число игроков, карточки, цвета и размеры.
rulebook-team-jelly = Нужно поймать медуз: { $goal }. Кругов: { $rounds }.
jelly-rules-reveal-title = Выплывает медуза
jelly-rules-reveal = Каждый ход начинается с новой медузы. Число — это её размер. Она плавает, пока её не поймают.
jelly-rules-draw-title = Возьми карточки
jelly-rules-draw = Твоя фишка на верхней дорожке показывает, сколько карточек можно взять.
jelly-rules-hand-secret = Никому их не показывай!
jelly-rules-hand-open = В этой игре они лежат открыто, чтобы все могли помочь.
jelly-rules-draw-ruling = Когда колода кончается, сыгранные карточки перемешивают в новую.
jelly-rules-cast-title = Выбери сачки
jelly-rules-cast = Выбери медузу и сачки её цвета. Каждый сачок даёт один кубик. Фишка на нижней дорожке показывает, сколько карточек можно сыграть.
jelly-rules-limit-turn = Это число — на весь ход, и считается каждая карточка.
jelly-rules-limit-nets = Это число — на весь ход, и считаются только сачки, радужные тоже. Особые карточки не считаются.
jelly-rules-limit-cast = Это число — для сачков одного броска. Играть можно, пока не останется одна карточка.
jelly-rules-throw-title = Бросай кубики
jelly-rules-catch-sum = Сосчитай все точки. Если их столько же, сколько размер, или больше, медуза твоя! Если нет, она плавает дальше.
jelly-rules-catch-exact = Найди кубики, которые вместе дают ровно размер: один, несколько или все. Тогда медуза твоя! Если нет, она плавает дальше.
jelly-rules-catch-torn = Сосчитай все точки. Если их столько же, сколько размер, или больше, медуза твоя. Но если выпадет единица, сачок порвётся!
jelly-rules-throw-ruling = Можно ловить ту же медузу ещё раз, и даже когда сачков слишком мало.
jelly-rules-throw-house = Этот способ ловить.
jelly-rules-pass-title = Передай карточку
jelly-rules-pass = Всегда оставляй одну карточку. В конце хода отдай любую карточку соседу слева.
jelly-rules-pass-hidden = Её передают закрытой: видите её только вы двое.
jelly-rules-pass-shown = { ruling-jelly-pass-shown }
jelly-rules-keep-title = Оставь карточку
jelly-rules-keep = Всегда оставляй одну карточку. Чтобы закончить ход, жми большую кнопку.
jelly-rules-on-title = Фишки идут вперёд
jelly-rules-on = Если были одни промахи, одну фишку можно подвинуть вперёд. Если не сыграно ни одной карточки, вперёд идут обе.
jelly-rules-on-ruling = Фишка на последнем поле там и остаётся. Если карточки сыграны, а броска не было, фишки стоят.
jelly-rules-on-house = Числа на дорожках.
jelly-rules-back-title = Фишки возвращаются
jelly-rules-back = Одна медуза возвращает на старт одну фишку, две медузы — обе. После улова и промаха одна фишка возвращается, а другая идёт вперёд.
jelly-rules-back-ruling = Несколько промахов считаются за один.
jelly-rules-rainbow-title = Радужный сачок
jelly-rules-rainbow = Он ловит медузу любого цвета.
jelly-rules-retry-title = Ещё раз
jelly-rules-retry = Сыграй её сразу после промаха и брось те же кубики ещё раз. Тот промах уже не считается.
jelly-rules-swarm-title = Стайка
jelly-rules-swarm = Из моря выплывает ещё одна медуза.
jelly-rules-supply-title = Сундук
jelly-rules-supply = Возьми ещё две карточки.
jelly-rules-card-house = Эта карточка.
jelly-rules-end-title = Кто победил?
jelly-rules-end = Когда море опустеет, сосчитайте медуз в банках. У кого больше, тот и победил!
jelly-rules-end-cleared = Когда медуз не останется ни в море, ни на столе, сосчитайте их в банках. У кого больше, тот и победил!
jelly-rules-last-round = У всех поровну ходов.
jelly-rules-last-turn = { ruling-jelly-end-turn }
jelly-rules-last-clear = Когда море опустеет, доиграйте круг и сыграйте ещё самое большее три. Их считают часы.
jelly-rules-tie-size = Если медуз поровну, сложите размеры. Если и они равны, победа общая.
jelly-rules-tie-shared = { ruling-jelly-tie-shared }
