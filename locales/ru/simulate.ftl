## `ulov simulate`

cli-help-simulate = Дать роботам сыграть между собой и увидеть, кто как часто выигрывает.
cli-help-simulate-bots = Уровень каждого игрока: random, easy, medium, hard, buddy, имя соперника или child (модель маленького ребёнка). Начинают по очереди.
cli-help-simulate-games = Сколько игр сыграть.
cli-help-simulate-seed = То же число даёт те же игры.
cli-help-simulate-jobs = Сколько ядер задействовать. По умолчанию — все.
cli-simulate-playing = Роботы играют
cli-simulate-title =
    «{ $name }»: { $games } { $games ->
        [one] игра
        [few] игры
        [many] игр
       *[other] игры
    }, начальное число { $seed }.
cli-simulate-bot = Робот
cli-simulate-seat = Место
cli-simulate-wins = Победы
cli-simulate-interval = Интервал 95%
cli-simulate-score = Средний счёт
cli-simulate-mean = { NUMBER($value, minimumFractionDigits: 1) }
cli-simulate-turns = Ходов в игре: в среднем { $mean }, от { $least } до { $most }.
cli-simulate-decisions = Решений в игре: в среднем { $mean }, от { $least } до { $most }.
