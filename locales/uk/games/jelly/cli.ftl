cli-how-jelly = Введи номер варіанта. Кожен сачок дає один кубик. Можна ввести й «рожева 7 2», щоб ловити рожеву сімку двома сачками. Хід закінчується, коли передаєш картку.
cli-jelly-say-pink = рожева, рожевий
cli-jelly-say-blue = синя, синій
cli-jelly-say-green = зелена, зелений
cli-jelly-say-yellow = жовта, жовтий
cli-jelly-say-purple = фіолетова, фіолетовий
cli-jelly-say-orange = оранжева, оранжевий
cli-jelly-say-rainbow = веселковий
cli-jelly-say-retry = ще
cli-jelly-say-swarm = зграйка
cli-jelly-say-supply = скриня
cli-jelly-say-pass = передай, передати
cli-jelly-colour-pink = рожева
cli-jelly-colour-blue = синя
cli-jelly-colour-green = зелена
cli-jelly-colour-yellow = жовта
cli-jelly-colour-purple = фіолетова
cli-jelly-colour-orange = оранжева
cli-jelly-card-pink = рожевий сачок
cli-jelly-card-blue = синій сачок
cli-jelly-card-green = зелений сачок
cli-jelly-card-yellow = жовтий сачок
cli-jelly-card-purple = фіолетовий сачок
cli-jelly-card-orange = оранжевий сачок
cli-jelly-card-rainbow = веселковий сачок
cli-jelly-card-retry = ще раз
cli-jelly-card-swarm = зграйка
cli-jelly-card-supply = скриня
cli-jelly-effect-retry = кинути ті самі кубики знову
cli-jelly-effect-swarm = відкрити ще одну медузу
cli-jelly-effect-supply = узяти дві картки
cli-jelly-about = Медуз: { $jellyfish }. Карток: { $cards }.
cli-jelly-column-caught = медуз
cli-jelly-column-cards = карток
cli-jelly-column-draw = брати
cli-jelly-column-play = грати
cli-jelly-piles = Медуз у морі: { $sea }. Карток у колоді: { $deck }.
cli-jelly-hand = Твої картки:
cli-jelly-ask-draw = Скільки карток візьмеш, від 0 до { $most }? Enter — узяти { $most }.
cli-jelly-ask-hunt = Полюй або передай картку, щоб закінчити хід.
cli-jelly-ask-hunt-alone = Полюй або закінчи хід.
cli-jelly-ask-pass = Яку картку передаси сусідові?
cli-jelly-pass-on = Передати:
cli-jelly-stop = закінчити хід
cli-jelly-nets =
    { $count ->
        [one] { $count } сачок
        [few] { $count } сачки
        [many] { $count } сачків
       *[other] { $count } сачка
    }{ $rainbows ->
        [0] { "" }
       *[other] { " " }(веселкових { $rainbows })
    }
cli-jelly-ask-miss = Після промаху одна фішка може піти вперед. Яка?
cli-jelly-ask-hit = Після влучання одна фішка вертається на старт. Яка?
cli-jelly-ask-mixed = Одна фішка йде вперед, а друга вертається на старт. Яка йде вперед?
cli-jelly-marker-advance-draw = «брати» — вперед
cli-jelly-marker-advance-play = «грати» — вперед
cli-jelly-marker-reset-draw = «брати» — на старт
cli-jelly-marker-reset-play = «грати» — на старт
cli-jelly-marker-stay = жодна
cli-jelly-dealt = { $name } отримує картку: { $card }.
cli-jelly-reshuffled = Зіграні картки перетасовано в нову колоду.
cli-jelly-revealed = Випливає медуза: { $jellyfish }.
cli-jelly-drew =
    { $name } бере { $count ->
        [one] { $count } картку
        [few] { $count } картки
        [many] { $count } карток
       *[other] { $count } картки
    }.
cli-jelly-cast =
    { $name } закидає { $count ->
        [one] { $count } сачок
        [few] { $count } сачки
        [many] { $count } сачків
       *[other] { $count } сачка
    }. Ціль: { $jellyfish }.
cli-jelly-played = { $name } грає картку: { $card }.
cli-jelly-hit = Упіймано!
cli-jelly-miss = Медуза вислизає.
cli-jelly-torn = Одиниця рве сачок.
cli-jelly-passed = { $name } передає картку далі.
cli-jelly-passed-card = { $name } передає картку, а { $to } отримує: { $card }.
cli-jelly-both-advance = Жодної картки не зіграно, тож обидві фішки йдуть уперед.
cli-jelly-both-reset = Після такого улову обидві фішки вертаються на старт.
cli-jelly-tie-break = Медуз порівну, тож вирішують їхні розміри: { $sizes }.
cli-jelly-left-cards = Можна зіграти ще { $left }.
cli-jelly-left-nets = Сачків можна закинути ще { $left }. Картки дій не рахуються.
cli-jelly-left-in-a-cast = Найбільше сачків за один кидок: { $left }.
cli-jelly-about-own = { $name } ×{ $count }: { $effect }. Щоб зіграти, введи назву або «play { $key }».
cli-jelly-own-take =
    узяти { $count ->
        [one] { $count } картку
        [few] { $count } картки
       *[many] { $count } карток
    }
cli-jelly-own-reveal =
    відкрити ще { $count ->
        [one] { $count } медузу
        [few] { $count } медузи
       *[many] { $count } медуз
    }
cli-jelly-own-dice =
    ще { $count ->
        [one] { $count } кубик
        [few] { $count } кубики
       *[many] { $count } кубиків
    }
cli-jelly-own-shrink = медуза менша на { $count }
cli-jelly-own-steal = витягти картку в сусіда праворуч
cli-jelly-in-force-dice =
    У наступному кидку цього ходу буде на { $count ->
        [one] { $count } кубик
        [few] { $count } кубики
       *[many] { $count } кубиків
    } більше, але разом не більше ніж 8.
cli-jelly-in-force-shrink = Для наступного кидка цього ходу медуза менша на { $count }.
cli-jelly-boosted =
    З картками це { $count ->
        [one] { $count } кубик
        [few] { $count } кубики
       *[many] { $count } кубиків
    } і розмір { $needs }.
cli-jelly-surely-holds = { $name } точно має:
cli-jelly-stole = { $name } витягує картку, а { $victim } її віддає.
cli-jelly-stole-card = { $name } витягує картку, а { $victim } її віддає: { $card }.
