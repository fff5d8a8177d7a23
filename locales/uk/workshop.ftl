## The shelf

workshop-prompt = Обери гру й зроби її по-своєму!
workshop-ours = Наші набори
workshop-start-from = Новий набір: { $game }
workshop-new-name = Моя гра { $number }
workshop-nameless = Без назви
workshop-draft = чернетка
workshop-changed = зміни не збережено
workshop-play-named = Грати: { $name }
workshop-copy-named = Зробити копію: { $name }
workshop-delete-named = Викинути: { $name }
workshop-delete = Викинути набір?
workshop-delete-warning = Цей набір назавжди зникне з цього пристрою. Уже початі з ним ігри залишаться.
workshop-deleted = Набір викинуто.
workshop-import = Відкрити файл набору
workshop-import-refused = Файл не відкривається

## Any edition

workshop-name = Назва
workshop-parts = Частини гри
workshop-has-fault = Треба виправити
workshop-mend-first = Спочатку виправ те, що позначено червоним.
workshop-undo = Скасувати
workshop-revert = Повернути збережений набір
workshop-save = Зберегти
workshop-saved = Збережено
workshop-saved-note = Збережено на цьому пристрої.
workshop-not-saved = Браузер не зміг зберегти набір. Збережи його як файл.
workshop-forked = Цей набір змінили в іншій вкладці. Збережено обидва: ваш тепер зветься «{ $name }».
workshop-share = Друк і запрошення
workshop-invite = Запросити до гри
workshop-export = Зберегти як файл
workshop-print-own = Вашу власну гру друкує програма Улов на комп’ютері. Збережіть файл і відкрийте його в майстерні там.
workshop-print-shipped = А ці можна надрукувати звідси

## On the set-up screen

workshop-own-seats = Гравців: до { $most }
workshop-own-about = Зроблено в нашій майстерні.
workshop-own-crowded = Цей набір замалий для такої компанії. Гравців: до { $most }.

## Printing

workshop-print = Надрукувати
workshop-print-what = Що друкуємо
workshop-print-worksheet = Аркуш із завданнями
workshop-print-ink = Малюнки
workshop-print-colour = Кольорові
workshop-print-outline = Розмальовка
workshop-print-paper = Папір
workshop-print-make = Зробити PDF
workshop-print-ready = Готово! Шукай у завантаженнях.

## Trying an edition

workshop-try = Перевірити
workshop-try-title = Роботи перевіряють
workshop-try-again = Перевірити ще раз
workshop-players = Гравці
workshop-trying = Граємо… Ігор: { $games }
workshop-tried = Готово! Ігор: { $games }
workshop-abandoned = Надто довгих ігор, яких роботи не дограли: { $games }. На малюнках їх немає, тож справжні ігри можуть бути довшими.
workshop-timed-out = Ігор, які закінчив лише ліміт ходів: { $games }.
workshop-stalled = Ігор, які застрягли й у другій половині не дали улову: { $games }.
workshop-counting = Ще рахуємо…
workshop-too-few-games = Замало жвавих ігор, щоб сказати.
workshop-length = Чи довго грати?
workshop-length-range = Від { $least } до { $most } хв.
workshop-length-note = Ходи пораховано, а хвилини — лише здогад про дитячий темп.
workshop-lengths = Ходів у грі: від { $least } до { $most }.
workshop-turns =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
        [many] { $count } ходів
       *[other] { $count } ходів
    }
workshop-seats = Чи це чесно?
workshop-seats-even = Явної переваги немає ні в кого.
workshop-seats-uneven = Схоже, місця нерівні. Найчастіше виграє № { $seat }.
workshop-seats-note = Грають однакові роботи, починає № 1. Ігор: { $games }.
workshop-seat = Місце { $seat }
workshop-skill = Чи важить уміння?
workshop-skill-is-unclear = Можливо, усе вирішує удача.
workshop-skill-is-outweighed = Проти руки допомоги вміння явної переваги не дає.
workshop-skill-is-some = Допомагають і вміння, і удача.
workshop-skill-is-much = Уміння дуже важить!
workshop-skill-note = Один робот грає добре, решта ще вчиться. Ігор: { $games }.
workshop-wins = { $who }: виграє { $share }%, найімовірніше від { $low }% до { $high }%.
workshop-try-key = Смужка — частка перемог, пунктир — рівна частка. Справжня частка, найімовірніше, лежить у межах темної дужки (з певністю від 95%). Діти грають не так, як роботи.
workshop-house-wins = Виграє { $percent } ігор
