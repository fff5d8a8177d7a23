## The shelf

workshop-title = Мастерская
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
workshop-share = Печать и приглашение
workshop-invite = Пригласить в игру
workshop-export = Сохранить как файл
workshop-needs-server = Чтобы печатать и приглашать, нужен «Улов», запущенный на компьютере. Сохрани файл и открой его там в мастерской.

## On the set-up screen

workshop-own-seats = Игроков: до { $most }
workshop-own-about = Сделано в нашей мастерской.
workshop-own-crowded = Этот набор мал для такой компании. Игроков: до { $most }.

## Printing

workshop-print = Напечатать
workshop-print-what = Что печатаем
workshop-print-kit = Игра для вырезания
workshop-print-worksheet = Лист с заданиями
workshop-print-ink = Рисунки
workshop-print-colour = Цветные
workshop-print-outline = Раскраска
workshop-print-paper = Бумага
workshop-print-make = Сделать PDF
workshop-print-ready = Готово! Ищи в загрузках.

## Ice Fishing

workshop-board = Поле
workshop-board-prompt = Касайся моря и рисуй льдины!
workshop-board-count = Льдин: { $floes } · Лунок: { $holes }
workshop-tools = Инструменты
workshop-tool-new = Новая льдина
workshop-tool-paint = Рисовать { $floe }
workshop-tool-pick = Выбрать льдину
workshop-tool-water = Стереть
workshop-water = вода
workshop-floe = льдина { $floe }
workshop-pick-a-floe = Это вода. Коснись льдины.
workshop-no-letters = У всех букв уже есть льдины. Увеличь какую-нибудь или сотри.
workshop-size = Размер поля
workshop-columns = Ширина
workshop-rows = Высота
workshop-zoom-out = Показать всё поле
workshop-zoom-in = Ближе
workshop-clear = Очистить
workshop-fish = Рыбки
workshop-fish-prompt = Сколько рыбок прячется подо льдом?
workshop-small = Маленькие рыбки
workshop-big = Большие рыбки
workshop-big-points = Очки за большую рыбку
workshop-goal = Полное ведёрко
workshop-goal-note = Столько рыбок в одном ведёрке — и игре конец.
workshop-turn-limit = Предел ходов
workshop-turn-limit-note = Считаются ходы всех игроков. Потом игре конец.
workshop-dice = Кубики
workshop-dice-prompt = Коснись грани, чтобы изменить её!
workshop-die-white = Белый кубик
workshop-die-blue = Синий кубик
workshop-about-die-white = говорит, что делать
workshop-about-die-blue = добавляет точки и меняет погоду
workshop-face = Грань { $number }: { $symbol }, точек: { $dots }
workshop-picture = Рисунок
workshop-dots = Точки
workshop-symbol-walk = Идти
workshop-symbol-hack = Рубить
workshop-symbol-fish = Ловить
workshop-symbol-any = Любое
workshop-symbol-drop = Капля
workshop-symbol-crystal = Снежинка
workshop-no-symbol = Только точки
workshop-weather = Погода
workshop-weather-prompt = Сколько может растаять и замёрзнуть?
workshop-drops = Капли
workshop-drops-note = Каждая растапливает льдину.
workshop-crystals = Снежинки
workshop-crystals-note = Каждая замораживает лунку.

## Jellyfish Hunt

workshop-jellyfish = Медузы
workshop-jellyfish-prompt = Коснись числа — приплывёт такая медуза!
workshop-jelly-count = Всего медуз: { $jellyfish } · карточек: { $cards }
workshop-colour-pink = Розовые
workshop-colour-blue = Синие
workshop-colour-green = Зелёные
workshop-colour-yellow = Жёлтые
workshop-colour-purple = Фиолетовые
workshop-colour-orange = Оранжевые
workshop-pool-empty = Медуз этого цвета ещё нет.
workshop-add = Добавить медузу
workshop-add-size = Добавить размер { $size }
workshop-added = Добавлено: { $what }
workshop-remove = Отпустить: { $what }
workshop-removed = Отпущено: { $what }
workshop-more-sizes = Крупнее
workshop-fewer-sizes = Скрыть
workshop-nets = Сачки
workshop-remove-colour = Убрать этот цвет
workshop-cards = Карточки
workshop-cards-prompt = Какие особые карточки есть в колоде?
workshop-card-rainbow = Радужный сачок
workshop-card-retry = Ещё раз
workshop-card-swarm = Стайка
workshop-card-supply = Сундук
workshop-effect-rainbow = Сачок любого цвета.
workshop-effect-retry = Ещё бросок после промаха.
workshop-effect-swarm = Приплывает ещё одна медуза.
workshop-effect-supply = Возьми две карточки.
workshop-hand = На руки
workshop-hand-note = Сколько карточек у каждого в начале.
workshop-tracks = Дорожки
workshop-tracks-prompt = Коснись клетки и измени её число!
workshop-track-draw = Сколько карточек можно брать
workshop-track-play = Сколько карточек можно играть
workshop-space = Клетка { $number }
workshop-spaces = Длина дорожки
workshop-rule = Как ловить
workshop-rule-prompt = Как поймать медузу?
workshop-catch-sum = Сложи всё
workshop-catch-exact = В самый раз
workshop-catch-torn = Дырявый сачок
workshop-about-catch-sum = Сумма на кубиках не меньше её размера.
workshop-about-catch-exact = Один, несколько или все кубики дают ровно её размер.
workshop-about-catch-torn = Сумма не меньше её размера, но единица рвёт сачок.

## Trying an edition

workshop-try = Проверить
workshop-try-title = Роботы проверяют
workshop-try-again = Проверить ещё раз
workshop-players = Игроки
workshop-trying = Играем… Игр: { $games }
workshop-tried = Готово! Игр: { $games }
workshop-abandoned = Слишком длинных игр, которые роботы не доиграли: { $games }. На рисунках их нет, так что настоящие игры могут быть длиннее.
workshop-counting = Ещё считаем…
workshop-too-few-games = Слишком мало игр для вывода.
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
workshop-skill-is-some = Помогают и умение, и удача.
workshop-skill-is-much = Умение очень важно!
workshop-skill-note = Один робот играет хорошо, остальные ещё учатся. Игр: { $games }.
workshop-wins = { $who }: выигрывает { $share }%, скорее всего от { $low }% до { $high }%.
workshop-try-key = Полоска — доля побед, пунктир — равная доля. Настоящая доля, скорее всего, лежит внутри тёмной скобки (95% интервал). Дети играют не так, как роботы.
