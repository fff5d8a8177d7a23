## The shelf

workshop-prompt = Выбери игру и сделай её по-своему!
workshop-ours = Наши наборы
workshop-start-from = Новый набор: { $game }
workshop-new-name = Моя игра { $number }
workshop-nameless = Без названия
workshop-draft = черновик
workshop-changed = изменения не сохранены
workshop-play-named = Играть: { $name }
workshop-copy-named = Сделать копию: { $name }
workshop-delete-named = Выбросить: { $name }
workshop-delete = Выбросить набор?
workshop-delete-warning = Этот набор навсегда исчезнет с этого устройства. Уже начатые с ним игры останутся.
workshop-deleted = Набор выброшен.
workshop-import = Открыть файл набора
workshop-import-refused = Файл не открывается

## Any edition

workshop-name = Название
workshop-parts = Части игры
workshop-has-fault = Нужно исправить
workshop-mend-first = Сначала исправь то, что отмечено красным.
workshop-undo = Отменить
workshop-revert = Вернуть сохранённый набор
workshop-save = Сохранить
workshop-saved = Сохранено
workshop-saved-note = Сохранено на этом устройстве.
workshop-not-saved = Браузер не смог сохранить набор. Сохрани его как файл.
workshop-forked = Этот набор изменили в другой вкладке. Сохранены оба: ваш теперь называется «{ $name }».
workshop-share = Печать и приглашение
workshop-invite = Пригласить в игру
workshop-export = Сохранить как файл
workshop-print-own = Вашу собственную игру печатает программа Улов на компьютере. Сохраните файл и откройте его в мастерской там.
workshop-print-shipped = А эти можно напечатать отсюда

## On the set-up screen

workshop-own-seats = Игроков: до { $most }
workshop-own-about = Сделано в нашей мастерской.
workshop-own-crowded = Этот набор мал для такой компании. Игроков: до { $most }.

## Printing

workshop-print = Напечатать
workshop-print-what = Что печатаем
workshop-print-worksheet = Лист с заданиями
workshop-print-ink = Рисунки
workshop-print-colour = Цветные
workshop-print-outline = Раскраска
workshop-print-paper = Бумага
workshop-print-make = Сделать PDF
workshop-print-ready = Готово! Ищи в загрузках.

## Trying an edition

workshop-try = Проверить
workshop-try-title = Роботы проверяют
workshop-try-again = Проверить ещё раз
workshop-players = Игроки
workshop-trying = Играем… Игр: { $games }
workshop-tried = Готово! Игр: { $games }
workshop-abandoned = Слишком длинных игр, которые роботы не доиграли: { $games }. На рисунках их нет, так что настоящие игры могут быть длиннее.
workshop-timed-out = Игр, которые закончил только предел ходов: { $games }.
workshop-stalled = Игр, которые застряли и во второй половине не дали улова: { $games }.
workshop-counting = Ещё считаем…
workshop-too-few-games = Слишком мало живых игр, чтобы сказать.
workshop-length = Долго ли играть?
workshop-length-range = От { $least } до { $most } мин.
workshop-length-note = Ходы посчитаны, а минуты — лишь догадка о детском темпе.
workshop-lengths = Ходов в игре: от { $least } до { $most }.
workshop-turns =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } ходов
    }
workshop-seats = Честно ли это?
workshop-seats-even = Явного перевеса нет ни у кого.
workshop-seats-uneven = Похоже, места неравны. Чаще всех выигрывает № { $seat }.
workshop-seats-note = Играют одинаковые роботы, начинает № 1. Игр: { $games }.
workshop-seat = Место { $seat }
workshop-skill = Важно ли умение?
workshop-skill-is-unclear = Возможно, всё решает удача.
workshop-skill-is-outweighed = Против руки помощи умение явного перевеса не даёт.
workshop-skill-is-some = Помогают и умение, и удача.
workshop-skill-is-much = Умение очень важно!
workshop-skill-note = Один робот играет хорошо, остальные ещё учатся. Игр: { $games }.
workshop-wins = { $who }: выигрывает { $share }%, скорее всего от { $low }% до { $high }%.
workshop-try-key = Полоска — доля побед, пунктир — равная доля. Настоящая доля, скорее всего, лежит внутри тёмной скобки (с уверенностью от 95%). Дети играют не так, как роботы.
workshop-house-wins = Выигрывает { $percent } игр
