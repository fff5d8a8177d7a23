error-no-such-level = Такой остановки на карте нет.

## The map

voyage-title = Путешествие
voyage-welcome = Поплыли! Нажми жёлтую кнопку.
voyage-on = Куда плывём дальше?
voyage-all-done = Все острова позади! В открытом море всегда есть новые загадки.
voyage-sail-to = Плыть дальше: { $stop }
voyage-open-sea = Открытое море
voyage-fresh = Новые загадки
voyage-more = Ещё загадки
voyage-guided = Научи: { $game }, { $edition }
voyage-stars = Звёзд: { $count } из { $most }

## The islands

voyage-idea-games = Гавань
voyage-idea-walking = К лунке
voyage-idea-counting = Считаем точки
voyage-idea-jumping = Прыжки
voyage-idea-weather = Погода
voyage-idea-adding = Хватит ли точек?
voyage-idea-sure = Наверняка, возможно, никогда
voyage-idea-likelier = Что вероятнее?
voyage-idea-nets = Сколько сачков?
voyage-idea-splitting = Состав числа
voyage-idea-torn = Рваные сачки
voyage-idea-due = Помнит ли кубик?
voyage-idea-turns = Целый ход

## Each level's name, and its opening tip. Neither may give an answer away.

voyage-level-ice-walk = Где встать?
voyage-tip-ice-walk = Идём на рыбалку! Сначала оглядись: удочка у тебя короткая.
voyage-level-ice-fresh = Какая лунка?
voyage-tip-ice-fresh = Здесь уже кто-то рыбачил. Присмотрись к лункам!
voyage-level-ice-many = Лучшее место
voyage-tip-ice-many = Сегодня лунок много. Оглядись, прежде чем идти!
voyage-level-ice-steps = Точка — шаг
voyage-tip-ice-steps = Посмотри на кубик. Каждая точка — один шаг!
voyage-level-ice-two-dice = Два кубика
voyage-tip-ice-two-dice = Сосчитай точки на обоих кубиках вместе.
voyage-level-ice-rod = Точка для удочки
voyage-tip-ice-rod = На каждый шаг уходит точка, и на каждый заброс удочки тоже.
voyage-level-ice-friend = Друг на пути
voyage-tip-ice-friend = Ой, на пути стоит друг! Как добраться до лунки?
voyage-level-ice-water = Вода на пути
voyage-tip-ice-water = Ой, лёд растаял! Как добраться до лунки?
voyage-level-ice-frozen = Замёрзшие лунки
voyage-tip-ice-frozen = Брр! Здесь побывал мороз. Присмотрись к лункам!
voyage-level-ice-thaw = Разморозь лунку
voyage-tip-ice-thaw = Одну снежинку можно убрать. А потом твоя очередь ловить.
voyage-level-ice-mend = Верни льдину
voyage-tip-ice-mend = Убери каплю, и льдина вернётся. Тогда на неё можно встать!
voyage-level-jelly-enough = Точек хватает
voyage-tip-jelly-enough = У медузы тоже есть точки. На кубике нужно столько же или больше!
voyage-level-jelly-add = Сложи вместе
voyage-tip-jelly-add = Если кубиков несколько, считай все точки вместе.
voyage-level-jelly-never = Никогда
voyage-tip-jelly-never = Вспомни все стороны кубика. Что на нём может выпасть?
voyage-level-jelly-sure = Наверняка
voyage-tip-jelly-sure = А что, если кубики упадут хуже некуда?
voyage-level-jelly-often = Наверняка, возможно или никогда?
voyage-tip-jelly-often = Представь самый маленький бросок и самый большой. Они ловят?
voyage-level-jelly-small = Большая или маленькая?
voyage-tip-jelly-small = Кубики одинаковые, а медузы разные. Есть ли разница?
voyage-level-jelly-more = Мало кубиков или много?
voyage-tip-jelly-more = Медуза та же, а кубиков по-разному. Есть ли разница?
voyage-level-jelly-luck = Хороший выбор
voyage-tip-jelly-luck = Даже лучший выбор может подвести. Звёзды — за выбор, а не за везение!
voyage-level-jelly-mixed = Взвесь всё
voyage-tip-jelly-mixed = Смотри на оба: какое число и сколько кубиков?
voyage-level-jelly-can = Хватит, чтобы попробовать
voyage-tip-jelly-can = Один сачок — один кубик. Представь на каждом шестёрку: хватит?
voyage-level-jelly-certain = Хватит, чтобы наверняка
voyage-tip-jelly-certain = Представь на каждом кубике единицу. Если этого хватит, промаха не будет!
voyage-level-jelly-parts = Две части
voyage-tip-jelly-parts = Этим медузам нужно ровно их число. Ни больше, ни меньше!
voyage-level-jelly-spare = Один лишний
voyage-tip-jelly-spare = Кубик можно отложить. Остальные должны дать ровно это число.
voyage-level-jelly-ways = Какое число?
voyage-tip-jelly-ways = Им нужно ровно их число. Из каких бросков складывается каждое?
voyage-level-jelly-tear = Осторожно, единица
voyage-tip-jelly-tear = Здесь кубик с одной точкой рвёт сачок!
voyage-level-jelly-fewer = Сколько лучше всего?
voyage-tip-jelly-fewer = Здесь единица тоже рвёт сачок. Сколько кубиков возьмёшь?
voyage-level-jelly-due = После промаха
voyage-tip-jelly-due = Банки показывают прошлые броски. А каким будет следующий?
voyage-level-jelly-streak = После удачи
voyage-tip-jelly-streak = Смотри, улов за уловом! А каким будет следующий бросок?

## What a puzzle asks

voyage-ask-hole = Где встать, чтобы ловить рыбу?
voyage-ask-holes = Где получится половить в самом большом числе лунок?
voyage-ask-fish = В какой лунке может быть рыба?
voyage-ask-steps = Сделай по шагу на каждую точку. Где остановишься?
voyage-ask-thaw = Какую лунку разморозишь, чтобы в ней ловить?
voyage-ask-mend = Какая льдина нужна, чтобы добраться до лунок?
voyage-ask-catches = Какой бросок ловит свою медузу?
voyage-ask-makes = Из каких кубиков получится ровно { $size }?
voyage-ask-never = Какую никогда не поймать?
voyage-ask-sure = Какую поймаем наверняка?
voyage-ask-often = Такой бросок будет ловить её всегда, иногда или никогда?
voyage-ask-likeliest = Где лучший шанс поймать?
voyage-ask-can = Возьми как можно меньше кубиков, но так, чтобы поймать было возможно.
voyage-ask-certain = Возьми как можно меньше кубиков, но так, чтобы поймать наверняка.
voyage-ask-compare = Где следующий бросок вероятнее поймает? Или одинаково?

## While she chooses

voyage-options = Твой выбор
voyage-tap-lit = Нажми то, что светится жёлтым.
voyage-tap-on = Нажми жёлтую кнопку, чтобы идти дальше.
voyage-hint-working = Посчитаем вместе. Смотри!
voyage-hint-answer = Попробуй вот это!
voyage-watch = Сейчас увидим…
voyage-mark-yes = Лучший выбор
voyage-mark-no = Не этот
voyage-star-earned = Звезда!
voyage-sum = Точек: { $total }. Нужно: { $size }.
voyage-throw =
    { $hit ->
        [yes] { $dice }: поймано.
       *[no] { $dice }: мимо.
    }
voyage-before =
    { $hit ->
        [yes] Раньше — поймано.
       *[no] Раньше — мимо.
    }

## Why a choice is good, or is not

voyage-luck-unlucky = В этот раз не повезло, но твой выбор самый лучший!
voyage-luck-lucky = Вот повезло! Но был выбор и получше.
voyage-verdict =
    { $right ->
        [yes] Да!
       *[no] Не совсем.
    }
voyage-why-ice-steps = Да! Точек: { $dots }. Шагов: { $count }.
voyage-why-ice-near = Слишком близко: остались точки. Посчитай ещё раз!
voyage-why-ice-far = Слишком далеко: точки кончились. Посчитай ещё раз!
voyage-why-ice-too-far = { voyage-why-ice-far }
voyage-why-ice-friend = Там стоит друг. Перепрыгни!
voyage-why-ice-water = Там вода! Перепрыгни её на лёд.
voyage-why-ice-no-dot = Все точки ушли на шаги. Для удочки ничего не осталось!
voyage-why-ice-over-friend = { voyage-verdict } Прыжок через друга — и ты у лунки.
voyage-why-ice-over-water = { voyage-verdict } Прыжок через воду — и ты у лунки.
voyage-why-ice-holes =
    { $count ->
        [1] Да! Отсюда удочка достаёт до лунки.
       *[other] Да! Лунок для удочки: { $count }. Это больше всего.
    }
voyage-why-ice-fewer = Лунок для удочки: только { $count }. В другом месте их больше!
voyage-why-ice-frozen = Лунка рядом замёрзла. Удочка не пролезет!
voyage-why-ice-emptied = Там уже ловили, поэтому лунка пустая.
voyage-why-ice-no-hole = Здесь рядом нет открытой лунки.
voyage-why-ice-fresh = Да! Там ещё никто не ловил, так что только там и могла быть рыба.
voyage-why-ice-thaw = Да! Эта лунка рядом, и удочка до неё достаёт.
voyage-why-ice-thaw-idle = Эта лунка слишком далеко для удочки.
voyage-why-ice-mend = Да! Теперь у лунок есть где встать.
voyage-why-ice-mend-idle = Эта льдина не поможет добраться до лунок.
voyage-why-jelly-enough = Да! Нужно { $size }, а есть { $total }. Хватает.
voyage-why-jelly-short = Есть только { $total }, а нужно { $size }. Мало!
voyage-why-jelly-makes = Да! Вместе получается ровно { $size }.
voyage-why-jelly-makes-spare = Да! Отложи лишнее, и получится ровно { $size }.
voyage-why-jelly-makes-not = Из этих кубиков ровно { $size } не составить.
voyage-why-jelly-whole = Да! Точек хватает, и ни одной единицы.
voyage-why-jelly-tears = Единица рвёт сачок, сколько бы ни было точек!
voyage-why-jelly-likeliest = Да! Смотри: здесь ловится чаще всего.
voyage-why-jelly-less-likely = Здесь поймать можно, но в другом месте ловится чаще.
voyage-why-jelly-close = { voyage-why-jelly-less-likely }
voyage-why-jelly-too-many = Слишком много кубиков: единица выпадает чересчур часто и рвёт сачок.
voyage-why-jelly-never = { voyage-verdict } Даже самого большого броска, { $most }, мало. Не поймать никогда.
voyage-why-jelly-sure = { voyage-verdict } Хватает даже самого маленького броска. Ловится всегда.
voyage-why-jelly-maybe = { voyage-verdict } Большой бросок ловит, а маленький — нет. Может, поймаем, а может, и нет.
voyage-why-jelly-just-can = Да! Удачный бросок её поймает, и ни один кубик не лишний.
voyage-why-jelly-just-sure = Да! Хватит даже одних единиц, и ни один кубик не лишний.
voyage-why-jelly-spare-net = Так тоже можно, но хватит и меньшего числа кубиков. Сбереги сачок!
voyage-why-jelly-same = Да! То же число и те же кубики — тот же шанс, что бы ни было раньше.
voyage-why-jelly-not-same = Посмотри ещё раз: числа разные.
voyage-why-jelly-no-memory = Кубики ничего не помнят. Этот шанс не лучше другого!

## What a level has shown. It is said once she has solved its last puzzle.

voyage-moral-ice-many = Да! Чем больше лунок рядом, тем обычно больше рыбы.
voyage-moral-ice-frozen = Да! Снежинка замораживает лунку. Там ловить не получится.
voyage-moral-jelly-small = Да! С теми же кубиками меньшее число набрать легче.
voyage-moral-jelly-more = Да! Больше кубиков — больше точек, поэтому и ловят они чаще.
voyage-moral-jelly-ways = Да! Некоторые числа можно составить многими способами. Они и выпадают чаще!
voyage-moral-jelly-fewer = Да! На каждом кубике может выпасть единица. Бери сколько нужно, но не больше!
voyage-moral-jelly-due = Да! Кубики не помнят промахов.
voyage-moral-jelly-streak = Да! Удач кубики тоже не помнят.

## Whole turns. Their counts are of jellyfish in ten tries, or of holes.

voyage-level-ice-turn = Ход на льду
voyage-level-jelly-casts = Бросок за броском
voyage-level-jelly-pass = Какую карточку передать?
voyage-level-jelly-markers = Фишки
voyage-tip-ice-turn = Шаг, кирка и удочка забирают по точке. Сначала всё продумай!
voyage-tip-jelly-casts = Посмотри на свои сачки и на то, сколько можно сыграть. Продумай все броски!
voyage-tip-jelly-pass = Представь каждую карточку в руке у друга. Что ею можно поймать?
voyage-tip-jelly-markers = Представь следующий ход. Сколько у тебя будет карточек и сколько можно сыграть?
voyage-ask-turn = Облови как можно больше новых лунок!
voyage-ask-casts =
    { $rule ->
        [exact] Последний ход! Поймай как можно больше. Нужно ровно число медузы.
        [torn] Последний ход! Поймай как можно больше. Единица рвёт сачок.
       *[sum] Последний ход! Поймай как можно больше.
    }
voyage-ask-pass =
    { $rule ->
        [exact] Последний ход у друга. Передай карточку, которая поможет меньше всего! Нужно ровно число медузы.
        [torn] Последний ход у друга. Передай карточку, которая поможет меньше всего! Единица рвёт сачок.
       *[sum] Последний ход у друга. Передай карточку, которая поможет меньше всего!
    }
voyage-ask-markers =
    { $rule ->
        [exact] У тебя будет ещё один ход. Поставь фишки так, чтобы поймать больше всего! Нужно ровно число медузы.
        [torn] У тебя будет ещё один ход. Поставь фишки так, чтобы поймать больше всего! Единица рвёт сачок.
       *[sum] У тебя будет ещё один ход. Поставь фишки так, чтобы поймать больше всего!
    }
voyage-own = Эта загадка — из твоей игры! У тебя и правда был такой выбор.
voyage-go-on = Дальше!
voyage-hint-example = Посчитаем вместе один способ. Есть ли лучше?
error-not-in-puzzle = Не в этой загадке! Нажми то, что светится жёлтым.
error-no-such-puzzle = Такой загадки нет. Загадки даёт только игра, сыгранная здесь от начала до конца.
voyage-way-own = Твой способ
voyage-way-other = Другой способ
voyage-way-example = Один из способов
voyage-way-tries = за 10 попыток
voyage-way-holes =
    { $count ->
        [one] лунка
        [few] лунки
       *[many] лунок
    }
voyage-way-nets = Сачков: { $count }
voyage-way-again = и ещё раз после промаха
voyage-why-turn-fine = Да! Заметно лучшего способа нет.
voyage-why-turn-good = Да! Твоих лунок: { $own }. Больше не успел бы никто!
voyage-why-turn-hack = На закрытую лунку уходят две точки, а на открытую — одна. Можно успеть { $other }!
voyage-why-turn-step = Слишком много точек ушло на шаги. Можно успеть { $other }!
voyage-why-turn-fewer = Твоих лунок: { $own }. А этих точек хватит на { $other }!
voyage-why-casts-good = Да! За десять попыток твой способ ловит примерно { $own }, а другой — только { $other }.
voyage-why-casts-few = В одном броске мало сачков, и он часто промахивается. Другой способ ловит больше!
voyage-why-casts-many = На один бросок ушло слишком много сачков. Другой способ ловит больше!
voyage-why-casts-rainbow = Там хватило бы обычного сачка. Сбереги радужный для другого броска!
voyage-why-casts-other = Лучше было сделать другой бросок. Так ловится больше!
voyage-why-pass-good = Да! С ней друг за десять попыток поймает примерно { $own }, а с другой карточкой — { $other }.
voyage-why-pass-helps = Эта карточка поможет другу: примерно { $own } за десять попыток. А другая даст только { $other }.
voyage-why-markers-draw = { voyage-verdict } Здесь тебе не хватит карточек, поэтому важнее взять побольше.
voyage-why-markers-play = { voyage-verdict } Здесь карточек хватит, поэтому важнее сыграть побольше.

## The end of a level

voyage-done-all = Все звёзды! Каждый раз отличный выбор.
voyage-done-some = Всё разгадано! Звёзд: { $count }.
voyage-done-none = Всё разгадано! Теперь ты знаешь, как это делается.

## For the grown-up

voyage-grown-ups = Для взрослого
voyage-no-test = Это не экзамен, и спешить некуда. Все остановки открыты, а за перерыв ничего не отнимают.
voyage-standing-got = Уже получается
voyage-standing-met = Уже знакомо
voyage-standing-ahead = Ещё впереди
voyage-method = Звезду дают за лучший выбор с первой попытки, без показанного ответа. «Уже получается» означает все звёзды во всех уровнях этой темы или в { $count } кругах новых загадок по ней. Броски в уровнях заданы заранее, чтобы хороший выбор иногда подводил. В новых загадках они случайны. Новые загадки и целые ходы становятся труднее или легче, чтобы получалось примерно три из четырёх.
voyage-about-walking = Выбрать место, где больше шансов.
voyage-about-counting = Отсчитать шаги по точкам и оставить одну про запас.
voyage-about-jumping = Спланировать путь мимо препятствия.
voyage-about-weather = Подумать на ход вперёд.
voyage-about-adding = Сложить точки и сравнить сумму с числом.
voyage-about-sure = Различать неизбежное, возможное и невозможное.
voyage-about-likelier = Сравнивать шансы и понимать, что лучший тоже может подвести.
voyage-about-nets = Рассуждать от самого маленького и самого большого броска.
voyage-about-splitting = Составлять число из частей, и не одним способом.
voyage-about-torn = Видеть, что больше попыток — это и больше риска.
voyage-about-due = Понимать, что прошлые броски не меняют следующего.
voyage-about-turns = Планировать целый ход и думать о следующем.
voyage-try-title = Попробуйте с настоящими кубиками
voyage-try-walking = Ребёнок выбирает одно число, а вы — три. Бросьте кубик десять раз: чьё число выпало, тому пуговица. Потом спросите, сколько чисел он хочет в следующий раз и почему.
voyage-try-counting = Выложите дорожку из носков. Бросьте два кубика, и пусть ребёнок покажет, где остановится игрушка, прежде чем её вести.
voyage-try-jumping = Выложите дорожку из десяти листов, и пусть два будут водой. Перед каждым броском спрашивайте, какие числа приведут в воду.
voyage-try-weather = Положите на шесть пронумерованных блюдец от нуля до трёх изюминок. Перед вашим броском ребёнок может накрыть два блюдца. Какие стоит накрыть?
voyage-try-adding = Выложите семь пуговиц. Бросьте два кубика и забирайте по пуговице за каждую точку. Хватило ли точек на все?
voyage-try-sure = По очереди хвастайтесь перед броском: «Выброшу меньше семи!», «Выброшу девять!» Другой отвечает: наверняка, возможно или никогда.
voyage-try-likelier = Одному очко за пятёрку или шестёрку, другому — за всё остальное. Пусть ребёнок выберет сторону, и бросьте двадцать раз. После неудачного броска спросите: плохой ли был выбор?
voyage-try-nets = Назовите число до двадцати. Ребёнок берёт как можно меньше кубиков, которыми его можно набрать, и поворачивает их рукой, чтобы показать как.
voyage-try-splitting = Поворачивайте два кубика рукой и найдите все способы составить 7, а потом 12. Бросьте их тридцать раз: какая сумма выпадает чаще?
voyage-try-torn = Каждый берёт сколько хочет кубиков и выигрывает пуговицу за 5 или больше, если нигде нет единицы. Сыграйте десять раз: сколько кубиков брать лучше всего?
voyage-try-due = Бросайте кубик, пока дважды подряд не выпадет нечётное. Спросите, «пора» ли теперь чётному, и бросьте ещё. Повторите двадцать раз и посчитайте: выйдет примерно поровну.
voyage-try-turns = Положите карточки с числами 3 и 7. Ребёнок делит между ними четыре кубика и получает пуговицу за каждое число, которое набрали его кубики. Попробуйте каждый делёж по десять раз: какой даёт больше всего?
