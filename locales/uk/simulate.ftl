## `ulov simulate`

cli-help-simulate = Дати роботам зіграти між собою й побачити, хто як часто виграє.
cli-help-simulate-bots = Рівень кожного гравця: random, easy, medium, hard, buddy, ім’я суперника або child (модель малої дитини). Починають по черзі.
cli-help-simulate-games = Скільки ігор зіграти.
cli-help-simulate-seed = Те саме число дає ті самі ігри.
cli-help-simulate-jobs = Скільки ядер задіяти. Типово — усі.
cli-simulate-playing = Роботи грають
cli-simulate-title =
    «{ $name }»: { $games } { $games ->
        [one] гра
        [few] гри
        [many] ігор
       *[other] гри
    }, початкове число { $seed }.
cli-simulate-bot = Робот
cli-simulate-seat = Місце
cli-simulate-wins = Перемоги
cli-simulate-interval = Інтервал 95%
cli-simulate-score = Середній рахунок
cli-simulate-mean = { NUMBER($value, minimumFractionDigits: 1) }
cli-simulate-turns = Ходів у грі: у середньому { $mean }, від { $least } до { $most }.
cli-simulate-decisions = Рішень у грі: у середньому { $mean }, від { $least } до { $most }.
