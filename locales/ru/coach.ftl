## Chances

chance-impossible = Невозможно
chance-rarely = Реже, чем 1 раз из 10
chance-about =
    { $count ->
        [one] Примерно { $count } раз из 10
        [few] Примерно { $count } раза из 10
       *[many] Примерно { $count } раз из 10
    }
chance-exactly =
    { $count ->
        [one] { $count } раз из 10
        [few] { $count } раза из 10
       *[many] { $count } раз из 10
    }
chance-nearly = Почти всегда
chance-sure = Каждый раз!
coach-percent = Шанс: { $percent }
coach-hole = Что бывает в новой лунке
coach-hole-none = Ни одной рыбы
coach-hole-some =
    { $count ->
        [one] { $count } рыба
        [few] { $count } рыбы
       *[many] { $count } рыб
    }
coach-hole-many =
    { $count ->
        [one] { $count } рыба или больше
        [few] { $count } рыбы или больше
       *[many] { $count } рыб или больше
    }

## The bulb

coach-bulb = Подскажи мне
coach-wait = Спроси меня в свой ход.
coach-thinking = Дай подумать…
coach-silent = Сейчас не могу подсказать. Спроси ещё!
coach-whisper = Тс-с, это секрет. Смотри, куда я показываю!
hint-plain = Мой совет — вот так.
hint-throw = Бросай кубики!

## Hints on the ice

hint-ice-place =
    { $count ->
        [one] Начни здесь: рядом { $count } лунка!
        [few] Начни здесь: рядом { $count } лунки!
       *[many] Начни здесь: рядом { $count } лунок!
    }
hint-ice-fish = Лови здесь: тут ещё никто не ловил!
hint-ice-hack = Руби здесь: внизу может быть рыба.
hint-ice-hack-and-fish = Руби здесь — и сразу лови!
hint-ice-hack-last = Руби последнюю льдину — и победа твоя!
hint-ice-walk-open =
    { $count ->
        [one] Иди сюда: рядом { $count } открытая лунка!
        [few] Иди сюда: рядом { $count } открытые лунки!
       *[many] Иди сюда: рядом { $count } открытых лунок!
    }
hint-ice-walk-closed =
    { $count ->
        [one] Иди сюда: рядом { $count } закрытая лунка!
        [few] Иди сюда: рядом { $count } закрытые лунки!
       *[many] Иди сюда: рядом { $count } закрытых лунок!
    }
hint-ice-walk-nearer = Иди сюда: так ближе к новым лункам.
hint-ice-done-no-fish = Тут ничего не поймать. Заканчивай ход.
hint-ice-done-no-ice = Тут нечего рубить. Заканчивай ход.
hint-ice-done-not-last = Подожди! Последняя льдина закончит игру.
hint-ice-stay-open =
    { $count ->
        [one] Оставайся: рядом { $count } открытая лунка.
        [few] Оставайся: рядом { $count } открытые лунки.
       *[many] Оставайся: рядом { $count } открытых лунок.
    }
hint-ice-stay-closed =
    { $count ->
        [one] Оставайся: рядом { $count } закрытая лунка.
        [few] Оставайся: рядом { $count } закрытые лунки.
       *[many] Оставайся: рядом { $count } закрытых лунок.
    }
hint-ice-melt-rival = Растопи эту льдину: она рядом с соперником.
hint-ice-melt-far = Растопи эту льдину: она не рядом с тобой.
hint-ice-mend = Верни эту льдину, чтобы снова по ней ходить.
hint-ice-freeze-empty = Заморозь эту лунку: она и так пустая.
hint-ice-freeze-rival = Заморозь эту лунку: возле неё соперник.
hint-ice-freeze-far = Заморозь эту лунку: она не рядом с тобой.
hint-ice-thaw-empty = Разморозь пустую лунку: никому не поможет.
hint-ice-thaw-own = Разморозь лунку рядом: там может быть рыба!
hint-ice-thaw = Разморозь эту лунку: там может быть рыба.

## Hints in the hunt

hint-jelly-draw =
    { $count ->
        [one] Возьми { $count } карточку: ничего не потеряешь!
        [few] Возьми { $count } карточки: ничего не потеряешь!
       *[many] Возьми { $count } карточек: ничего не потеряешь!
    }
hint-jelly-draw-none = В этот раз карточек не берём.
hint-jelly-cast-sure =
    { $count ->
        [one] Брось на эту { $count } сачок: точно поймаешь!
        [few] Брось на эту { $count } сачка: точно поймаешь!
       *[many] Брось на эту { $count } сачков: точно поймаешь!
    }
hint-jelly-cast-torn =
    { $count ->
        [one] Брось только { $count } сачок: больше — чаще рвутся.
        [few] Брось только { $count } сачка: больше — чаще рвутся.
       *[many] Брось только { $count } сачков: больше — чаще рвутся.
    }
hint-jelly-cast-best =
    { $count ->
        [one] Брось на эту { $count } сачок: это лучший шанс!
        [few] Брось на эту { $count } сачка: это лучший шанс!
       *[many] Брось на эту { $count } сачков: это лучший шанс!
    }
hint-jelly-cast-likely =
    { $count ->
        [one] Брось на эту { $count } сачок: скорее всего, поймаешь.
        [few] Брось на эту { $count } сачка: скорее всего, поймаешь.
       *[many] Брось на эту { $count } сачков: скорее всего, поймаешь.
    }
hint-jelly-cast-last =
    { $count ->
        [one] Это твой последний ход: брось { $count } сачок!
        [few] Это твой последний ход: брось { $count } сачка!
       *[many] Это твой последний ход: брось { $count } сачков!
    }
hint-jelly-cast-lucky =
    { $count ->
        [one] Брось на эту { $count } сачок: вдруг повезёт!
        [few] Брось на эту { $count } сачка: вдруг повезёт!
       *[many] Брось на эту { $count } сачков: вдруг повезёт!
    }
hint-jelly-retry = Брось ещё раз: промах не будет считаться!
hint-jelly-swarm = Сыграй эту карточку: приплывёт ещё медуза!
hint-jelly-supply =
    { $count ->
        [one] Сыграй эту — и возьмёшь ещё { $count } карточку!
        [few] Сыграй эту — и возьмёшь ещё { $count } карточки!
       *[many] Сыграй эту — и возьмёшь ещё { $count } карточек!
    }
hint-jelly-pass-rest = Передай эту и отдохни: обе фишки пойдут вперёд!
hint-jelly-pass-hard = Скорее всего, будет промах. Передай эту карточку.
hint-jelly-pass-save = Передай эту, а остальные сбереги на потом.
hint-jelly-pass-spare = Передай этот сачок: медуз такого цвета нет.
hint-jelly-pass-no-catch = Сейчас никого не поймать. Передай эту карточку.
hint-jelly-pass = Передай эту карточку, чтобы закончить ход.
hint-jelly-reset-free = Верни эту фишку: карточек меньше не станет.
hint-jelly-may-draw =
    { $count ->
        [one] Так можно будет брать { $count } карточку за ход.
        [few] Так можно будет брать { $count } карточки за ход.
       *[many] Так можно будет брать { $count } карточек за ход.
    }
hint-jelly-may-play =
    { $count ->
        [one] Так можно будет играть { $count } карточку за ход.
        [few] Так можно будет играть { $count } карточки за ход.
       *[many] Так можно будет играть { $count } карточек за ход.
    }
