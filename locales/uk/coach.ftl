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

## The bulb

coach-bulb = Підкажи мені
coach-wait = Спитай мене у свій хід.
coach-thinking = Дай подумати…
coach-silent = Зараз не можу підказати. Спитай ще!
coach-whisper = Тс-с, це секрет. Дивись, куди я показую!
hint-plain = Моя порада — ось так.
hint-throw = Кидай кубики!

## By myself

habit-alone = Граю самостійно
habit-alone-note = Підказує лише лампочка.
unaided-badge = Без підказок!
unaided-praise = { $names }: ціла гра без підказок. Чудово!
