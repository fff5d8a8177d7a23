## Opening a record

review-open = Выбери сохранённую игру — посмотрим, как это было.
review-open-pick = Выбрать файл
review-open-reading = Читаю игру…
review-open-refused = Этот файл не открывается.

## Luck and choice

review-title = Как это было
review-intro = Где была удача, а где — твой выбор?
review-read = Прочитай мне
review-luck = Обычный улов и сегодняшний
review-usual =
    { $count ->
        [one] { $count } такая попытка обычно даёт
        [few] { $count } такие попытки обычно дают
       *[many] { $count } таких попыток обычно дают
    }
review-made = В этот раз:
review-figures =
    { $count ->
        [one] { $count } попытка. Обычно это даёт примерно { $usual }. В этот раз — { $made }.
        [few] { $count } попытки. Обычно это даёт примерно { $usual }. В этот раз — { $made }.
       *[many] { $count } попыток. Обычно это даёт примерно { $usual }. В этот раз — { $made }.
    }
review-fortune-untried = Попыток ловить не было.
review-fortune-unlucky = Меньше, чем обычно. Просто не везло!
review-fortune-usual = Примерно столько, сколько обычно.
review-fortune-lucky = Больше, чем обычно. Вот повезло!
review-luckiest = Самый удачный момент
review-luck-coming = Сейчас повезёт! Нажми жёлтую стрелку.
review-looks = Советы на следующий раз
review-looks-thinking = Дай-ка подумать…
review-looks-more = Поищу ещё…
review-looks-none = Явно лучшего хода не нашлось.
review-chance-made = В игре
review-chance-better = Мой совет
review-method = Где и как ловить — это выбор: от него зависит серый ряд. А что принесут попытки — это удача. Каждый совет проверен по тому, что было известно игроку: с ним выигрывают явно чаще, чем со сделанным ходом.
review-sampled = Игра такая длинная, что просмотрена только часть ходов.
review-save = Сохранить
review-watch = Смотреть

## The replay

replay-controls = Повтор игры
replay-first = В начало
replay-back = Шаг назад
replay-play = Воспроизвести
replay-pause = Пауза
replay-next = Шаг вперёд
replay-last = В конец
replay-jump = Перейти к шагу
replay-step = Шаг { $step } из { $last }
