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

## The bulb

coach-bulb = Подскажи мне
coach-wait = Спроси меня в свой ход.
coach-thinking = Дай подумать…
coach-silent = Сейчас не могу подсказать. Спроси ещё!
coach-whisper = Тс-с, это секрет. Смотри, куда я показываю!
hint-plain = Мой совет — вот так.
hint-throw = Бросай кубики!

## By myself

habit-alone = Играю самостоятельно
habit-alone-note = Подсказывает только лампочка.
unaided-badge = Без подсказок!
unaided-praise = { $names }: целая игра без подсказок. Здорово!
