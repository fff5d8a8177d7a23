cli-how-jelly = Введи номер варианта. Каждый сачок даёт один кубик. Можно ввести и «розовая 7 2», чтобы ловить розовую семёрку двумя сачками. Ход заканчивается, когда передаёшь карточку.
cli-jelly-say-pink = розовая, розовый
cli-jelly-say-blue = синяя, синий
cli-jelly-say-green = зелёная, зелёный, зеленая, зеленый
cli-jelly-say-yellow = жёлтая, жёлтый, желтая, желтый
cli-jelly-say-purple = фиолетовая, фиолетовый
cli-jelly-say-orange = оранжевая, оранжевый
cli-jelly-say-rainbow = радужный
cli-jelly-say-retry = ещё, еще
cli-jelly-say-swarm = стайка
cli-jelly-say-supply = сундук
cli-jelly-say-pass = передай, передать
cli-jelly-colour-pink = розовая
cli-jelly-colour-blue = синяя
cli-jelly-colour-green = зелёная
cli-jelly-colour-yellow = жёлтая
cli-jelly-colour-purple = фиолетовая
cli-jelly-colour-orange = оранжевая
cli-jelly-card-pink = розовый сачок
cli-jelly-card-blue = синий сачок
cli-jelly-card-green = зелёный сачок
cli-jelly-card-yellow = жёлтый сачок
cli-jelly-card-purple = фиолетовый сачок
cli-jelly-card-orange = оранжевый сачок
cli-jelly-card-rainbow = радужный сачок
cli-jelly-card-retry = ещё раз
cli-jelly-card-swarm = стайка
cli-jelly-card-supply = сундук
cli-jelly-effect-retry = бросить те же кубики снова
cli-jelly-effect-swarm = открыть ещё одну медузу
cli-jelly-effect-supply = взять две карточки
cli-jelly-about = Медуз: { $jellyfish }. Карточек: { $cards }.
cli-jelly-column-caught = медуз
cli-jelly-column-cards = карточек
cli-jelly-column-draw = брать
cli-jelly-column-play = играть
cli-jelly-piles = Медуз в море: { $sea }. Карточек в колоде: { $deck }.
cli-jelly-hand = Твои карточки:
cli-jelly-ask-draw = Сколько карточек возьмёшь, от 0 до { $most }? Enter — взять { $most }.
cli-jelly-ask-hunt = Охоться или передай карточку, чтобы закончить ход.
cli-jelly-ask-hunt-alone = Охоться или закончи ход.
cli-jelly-ask-pass = Какую карточку передашь соседу?
cli-jelly-pass-on = Передать:
cli-jelly-stop = закончить ход
cli-jelly-nets =
    { $count ->
        [one] { $count } сачок
        [few] { $count } сачка
        [many] { $count } сачков
       *[other] { $count } сачка
    }{ $rainbows ->
        [0] { "" }
       *[other] { " " }(радужных { $rainbows })
    }
cli-jelly-ask-miss = После промаха одна фишка может пойти вперёд. Какая?
cli-jelly-ask-hit = После попадания одна фишка возвращается на старт. Какая?
cli-jelly-ask-mixed = Одна фишка идёт вперёд, а другая возвращается на старт. Какая идёт вперёд?
cli-jelly-marker-advance-draw = «брать» — вперёд
cli-jelly-marker-advance-play = «играть» — вперёд
cli-jelly-marker-reset-draw = «брать» — на старт
cli-jelly-marker-reset-play = «играть» — на старт
cli-jelly-marker-stay = никакая
cli-jelly-dealt = { $name } получает карточку: { $card }.
cli-jelly-reshuffled = Сыгранные карточки перетасованы в новую колоду.
cli-jelly-revealed = Выплывает медуза: { $jellyfish }.
cli-jelly-drew =
    { $name } берёт { $count ->
        [one] { $count } карточку
        [few] { $count } карточки
        [many] { $count } карточек
       *[other] { $count } карточки
    }.
cli-jelly-cast =
    { $name } закидывает { $count ->
        [one] { $count } сачок
        [few] { $count } сачка
        [many] { $count } сачков
       *[other] { $count } сачка
    }. Цель: { $jellyfish }.
cli-jelly-played = { $name } играет карточку: { $card }.
cli-jelly-hit = Поймана!
cli-jelly-miss = Медуза ускользает.
cli-jelly-torn = Единица рвёт сачок.
cli-jelly-passed = { $name } передаёт карточку дальше.
cli-jelly-passed-card = { $name } передаёт карточку, а { $to } получает: { $card }.
cli-jelly-both-advance = Ни одной карточки не сыграно, поэтому обе фишки идут вперёд.
cli-jelly-both-reset = После такого улова обе фишки возвращаются на старт.
cli-jelly-tie-break = Медуз поровну, поэтому решают их размеры: { $sizes }.
cli-jelly-left-cards = Можно сыграть ещё { $left }.
cli-jelly-left-nets = Сачков можно закинуть ещё { $left }. Карточки действий не считаются.
cli-jelly-left-in-a-cast = Сачков за один бросок — не больше { $left }.
cli-jelly-about-own = { $name } ×{ $count }: { $effect }. Чтобы сыграть, введи название или «play { $key }».
cli-jelly-own-take =
    взять { $count ->
        [one] { $count } карточку
        [few] { $count } карточки
       *[many] { $count } карточек
    }
cli-jelly-own-reveal =
    открыть ещё { $count ->
        [one] { $count } медузу
        [few] { $count } медузы
       *[many] { $count } медуз
    }
cli-jelly-own-dice =
    ещё { $count ->
        [one] { $count } кубик
        [few] { $count } кубика
       *[many] { $count } кубиков
    }
cli-jelly-own-shrink = медуза меньше на { $count }
cli-jelly-own-steal = вытянуть карточку у соседа справа
cli-jelly-in-force-dice =
    В следующем броске этого хода будет на { $count ->
        [one] { $count } кубик
        [few] { $count } кубика
       *[many] { $count } кубиков
    } больше, но всего не больше 8.
cli-jelly-in-force-shrink = Для следующего броска этого хода медуза меньше на { $count }.
cli-jelly-boosted =
    С карточками это { $count ->
        [one] { $count } кубик
        [few] { $count } кубика
       *[many] { $count } кубиков
    } и размер { $needs }.
cli-jelly-surely-holds = { $name } точно держит:
cli-jelly-stole = { $name } вытягивает карточку, а { $victim } её отдаёт.
cli-jelly-stole-card = { $name } вытягивает карточку, а { $victim } её отдаёт: { $card }.
