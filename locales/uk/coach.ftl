## Chances

chance-impossible = Неможливо
chance-rarely = Рідше ніж 1 раз із 10
chance-about =
    { $count ->
        [one] Приблизно { $count } раз із 10
        [few] Приблизно { $count } рази із 10
       *[many] Приблизно { $count } разів із 10
    }
chance-exactly =
    { $count ->
        [one] { $count } раз із 10
        [few] { $count } рази із 10
       *[many] { $count } разів із 10
    }
chance-nearly = Майже завжди
chance-sure = Щоразу!
coach-percent = Шанс: { $percent }
coach-hole = Що буває в новій лунці
coach-hole-none = Жодної риби
coach-hole-some =
    { $count ->
        [one] { $count } риба
        [few] { $count } риби
       *[many] { $count } риб
    }
coach-hole-many =
    { $count ->
        [one] { $count } риба чи більше
        [few] { $count } риби чи більше
       *[many] { $count } риб чи більше
    }

## The bulb

coach-bulb = Підкажи мені
coach-wait = Спитай мене у свій хід.
coach-thinking = Дай подумати…
coach-silent = Зараз не можу підказати. Спитай ще!
coach-whisper = Тс-с, це секрет. Дивись, куди я показую!
hint-plain = Моя порада — ось так.
hint-throw = Кидай кубики!

## Hints on the ice

hint-ice-place =
    { $count ->
        [one] Почни тут: поруч { $count } лунка!
        [few] Почни тут: поруч { $count } лунки!
       *[many] Почни тут: поруч { $count } лунок!
    }
hint-ice-fish = Лови тут: тут ще ніхто не ловив!
hint-ice-hack = Рубай тут: унизу може бути риба.
hint-ice-hack-and-fish = Рубай тут — і одразу лови!
hint-ice-hack-last = Рубай останню крижину — і перемога твоя!
hint-ice-walk-open =
    { $count ->
        [one] Іди сюди: поруч { $count } відкрита лунка!
        [few] Іди сюди: поруч { $count } відкриті лунки!
       *[many] Іди сюди: поруч { $count } відкритих лунок!
    }
hint-ice-walk-closed =
    { $count ->
        [one] Іди сюди: поруч { $count } закрита лунка!
        [few] Іди сюди: поруч { $count } закриті лунки!
       *[many] Іди сюди: поруч { $count } закритих лунок!
    }
hint-ice-walk-nearer = Іди сюди: так ближче до нових лунок.
hint-ice-done-no-fish = Тут нічого не зловиш. Завершуй хід.
hint-ice-done-no-ice = Тут нічого рубати. Завершуй хід.
hint-ice-done-not-last = Зачекай! Остання крижина закінчить гру.
hint-ice-stay-open =
    { $count ->
        [one] Залишайся: поруч { $count } відкрита лунка.
        [few] Залишайся: поруч { $count } відкриті лунки.
       *[many] Залишайся: поруч { $count } відкритих лунок.
    }
hint-ice-stay-closed =
    { $count ->
        [one] Залишайся: поруч { $count } закрита лунка.
        [few] Залишайся: поруч { $count } закриті лунки.
       *[many] Залишайся: поруч { $count } закритих лунок.
    }
hint-ice-melt-rival = Розтопи цю крижину: вона біля суперника.
hint-ice-melt-far = Розтопи цю крижину: вона не біля тебе.
hint-ice-mend = Поверни цю крижину, щоб знову нею ходити.
hint-ice-freeze-empty = Заморозь цю лунку: вона й так порожня.
hint-ice-freeze-rival = Заморозь цю лунку: біля неї суперник.
hint-ice-freeze-far = Заморозь цю лунку: вона не біля тебе.
hint-ice-thaw-empty = Розморозь порожню лунку: нікому не допоможе.
hint-ice-thaw-own = Розморозь лунку поруч: там може бути риба!
hint-ice-thaw = Розморозь цю лунку: там може бути риба.

## Hints in the hunt

hint-jelly-draw =
    { $count ->
        [one] Візьми { $count } картку: нічого не втратиш!
        [few] Візьми { $count } картки: нічого не втратиш!
       *[many] Візьми { $count } карток: нічого не втратиш!
    }
hint-jelly-draw-none = Цього разу карток не беремо.
hint-jelly-cast-sure =
    { $count ->
        [one] Кинь на цю { $count } сачок: точно зловиш!
        [few] Кинь на цю { $count } сачки: точно зловиш!
       *[many] Кинь на цю { $count } сачків: точно зловиш!
    }
hint-jelly-cast-torn =
    { $count ->
        [one] Кинь лише { $count } сачок: більше — частіше рвуться.
        [few] Кинь лише { $count } сачки: більше — частіше рвуться.
       *[many] Кинь лише { $count } сачків: більше — частіше рвуться.
    }
hint-jelly-cast-best =
    { $count ->
        [one] Кинь на цю { $count } сачок: це найкращий шанс!
        [few] Кинь на цю { $count } сачки: це найкращий шанс!
       *[many] Кинь на цю { $count } сачків: це найкращий шанс!
    }
hint-jelly-cast-likely =
    { $count ->
        [one] Кинь на цю { $count } сачок: найімовірніше, зловиш.
        [few] Кинь на цю { $count } сачки: найімовірніше, зловиш.
       *[many] Кинь на цю { $count } сачків: найімовірніше, зловиш.
    }
hint-jelly-cast-last =
    { $count ->
        [one] Це твій останній хід: кинь { $count } сачок!
        [few] Це твій останній хід: кинь { $count } сачки!
       *[many] Це твій останній хід: кинь { $count } сачків!
    }
hint-jelly-cast-lucky =
    { $count ->
        [one] Кинь на цю { $count } сачок: може, пощастить!
        [few] Кинь на цю { $count } сачки: може, пощастить!
       *[many] Кинь на цю { $count } сачків: може, пощастить!
    }
hint-jelly-retry = Кинь ще раз: промах не рахуватиметься!
hint-jelly-swarm = Зіграй цю картку: припливе ще медуза!
hint-jelly-supply =
    { $count ->
        [one] Зіграй цю — і візьмеш ще { $count } картку!
        [few] Зіграй цю — і візьмеш ще { $count } картки!
       *[many] Зіграй цю — і візьмеш ще { $count } карток!
    }
hint-jelly-pass-rest = Передай цю й відпочинь: обидві фішки підуть уперед!
hint-jelly-pass-hard = Найімовірніше, буде промах. Передай цю картку.
hint-jelly-pass-save = Передай цю, а решту збережи на потім.
hint-jelly-pass-spare = Передай цей сачок: медуз такого кольору немає.
hint-jelly-pass-no-catch = Зараз нікого не зловиш. Передай цю картку.
hint-jelly-pass = Передай цю картку, щоб завершити хід.
hint-jelly-reset-free = Поверни цю фішку: карток не поменшає.
hint-jelly-may-draw =
    { $count ->
        [one] Так можна буде брати { $count } картку за хід.
        [few] Так можна буде брати { $count } картки за хід.
       *[many] Так можна буде брати { $count } карток за хід.
    }
hint-jelly-may-play =
    { $count ->
        [one] Так можна буде грати { $count } картку за хід.
        [few] Так можна буде грати { $count } картки за хід.
       *[many] Так можна буде грати { $count } карток за хід.
    }
