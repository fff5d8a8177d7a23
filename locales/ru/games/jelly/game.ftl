## The game and its editions

game-name-jelly = Охота на медуз
game-story-jelly = В бухту приплыли весёлые медузы. Выбирай сачки и бросай кубики. У кого будет полная банка?
game-starts-jelly = Кто начинает? Кому меньше всех лет, или у кого последняя победа.
game-little-jelly = Карточки берутся, а фишки двигаются сами.
game-help-jelly = Дополнительных карточек каждый ход: { $draws }.{ $plays ->
        [0] {""}
       *[other] {" "}Сыграть можно ещё { $plays }.
    }{ $again ->
        [0] {""}
       *[other] {" "}Каждый ход у первого броска, который может поймать, есть вторая попытка.
    }
game-rival-jelly = Команда или один ребёнок против прилива.
game-together-jelly = Медузы всех игроков считаются вместе. После каждого круга волна подходит на шаг. Наловите достаточно медуз, пока она не добралась до песочного замка, и выиграют все. Пустое море игру не заканчивает. В одиночку карточку не передают.
game-race-jelly = Наши медузы: { $caught } из { $goal }. Кругов до прилива: { $left }.
game-score-jelly =
    { $count ->
        [one] { $count } медуза
        [few] { $count } медузы
       *[many] { $count } медуз
    }
edition-name-jelly-quick = Быстрая охота
edition-name-jelly-classic = Классика
edition-name-jelly-exact = В самый раз
edition-name-jelly-torn = Дырявый сачок
edition-about-jelly-quick = Для самых маленьких: три цвета, небольшие медузы и радужные сачки.
edition-about-jelly-classic = Нужно выбросить размер медузы или больше. Четыре цвета и все карточки действий.
edition-about-jelly-exact = Из кубиков нужно сложить ровно размер медузы.
edition-about-jelly-torn = Единица рвёт сачок, так что больше кубиков — не всегда лучше!

## Refused moves and editions

error-card-not-in-deck = В колоде сейчас нет карточки «{ $card }».
error-jellyfish-not-in-sea = В море сейчас нет медузы «{ $jellyfish }».
error-jellyfish-not-on-table = Такой медузы здесь нет. Выбери ту, которую видишь.
error-draw-too-many =
    { $most ->
        [0] В этот раз карточки брать нельзя.
       *[other] Это слишком много. Можно взять самое большее { $most }.
    }
error-cast-needs-net = Чтобы поймать медузу, нужен сачок.
error-card-not-in-hand =
    { $held ->
        [0] У тебя нет такой карточки.
       *[other] У тебя нет столько таких карточек.
    }
error-play-limit-reached =
    { $left ->
        [0] На этот ход карточек хватит. Теперь закончи ход.
       *[other] Это слишком много карточек. Можно сыграть ещё { $left }.
    }
error-keep-one-card = Последнюю карточку нужно оставить до конца хода.
error-not-an-action = Эту карточку саму по себе не играют. Сачками ловят медуз.
error-retry-needs-miss = Эта карточка пригодится сразу после промаха.
error-sea-empty = В море больше нет медуз.
error-stock-empty = Карточек в колоде больше нет.
error-marker-move-barred =
    { $outcome ->
        [hit] После попадания одна фишка возвращается на старт.
        [mixed] Выбери, какая фишка пойдёт вперёд. Другая вернётся на старт.
       *[miss] После промаха одна фишка может пойти вперёд.
    }
error-too-few-cards = { $key }: карточек слишком мало, чтобы раздать каждому по { $hand }. Игроков — { $players }, а карточек — { $count }.
error-jellyfish-count-out-of-range = { $key }: всего медуз должно быть от 1 до { $most }, а не { $count }.
error-colours-differ = { $key }: этого цвета не хватает. У медуз и сачков должны быть одни и те же цвета.
error-colour-has-no-nets = { $key }: нет ни сачков этого цвета, ни радужных, поэтому этих медуз никто не поймает.
error-size-out-of-reach = { $key }: размер { $size } никто не поймает, потому что кубиков в одном броске не больше { $dice }.
error-track-draws-nothing = { $key }: ни одно поле не даёт брать карты, поэтому сачки скоро закончатся.
error-nothing-to-steal = У соседа нет карточки, которую можно взять.
error-card-not-there-to-steal = У игрока справа нет карточки «{ $card }».
error-too-many-own-cards = { $key }: в наборе может быть не больше { $most } видов своих карточек, а не { $count }.
error-card-key-taken = { $key }: своей карточке нужен другой ключ. Эти уже заняты: { $taken }.
error-bad-card-key = { $key }: ключ карточки — это от 1 до 12 латинских букв a–z, как в [cards.whale]. Название может быть на любом языке.

## Hints

hint-jelly-draw =
    { $count ->
        [one] Возьми { $count } карточку: ничего не потеряешь!
        [few] Возьми { $count } карточки: ничего не потеряешь!
       *[many] Возьми { $count } карточек: ничего не потеряешь!
    }
hint-jelly-draw-none = В этот раз карточек не берём.
hint-jelly-cast-sure =
    { $count ->
        [one] Брось на эту { $count } сачок: точно поймаешь!
        [few] Брось на эту { $count } сачка: точно поймаешь!
       *[many] Брось на эту { $count } сачков: точно поймаешь!
    }
hint-jelly-cast-torn =
    { $count ->
        [one] Брось только { $count } сачок: больше — чаще рвутся.
        [few] Брось только { $count } сачка: больше — чаще рвутся.
       *[many] Брось только { $count } сачков: больше — чаще рвутся.
    }
hint-jelly-cast-best =
    { $count ->
        [one] Брось на эту { $count } сачок: это лучший шанс!
        [few] Брось на эту { $count } сачка: это лучший шанс!
       *[many] Брось на эту { $count } сачков: это лучший шанс!
    }
hint-jelly-cast-likely =
    { $count ->
        [one] Брось на эту { $count } сачок: скорее всего, поймаешь.
        [few] Брось на эту { $count } сачка: скорее всего, поймаешь.
       *[many] Брось на эту { $count } сачков: скорее всего, поймаешь.
    }
hint-jelly-cast-last =
    { $count ->
        [one] Это твой последний ход: брось { $count } сачок!
        [few] Это твой последний ход: брось { $count } сачка!
       *[many] Это твой последний ход: брось { $count } сачков!
    }
hint-jelly-cast-lucky =
    { $count ->
        [one] Брось на эту { $count } сачок: вдруг повезёт!
        [few] Брось на эту { $count } сачка: вдруг повезёт!
       *[many] Брось на эту { $count } сачков: вдруг повезёт!
    }
hint-jelly-retry = Брось ещё раз: промах не будет считаться!
hint-jelly-swarm = Сыграй эту карточку: приплывёт ещё медуза!
hint-jelly-supply =
    { $count ->
        [one] Сыграй эту — и возьмёшь ещё { $count } карточку!
        [few] Сыграй эту — и возьмёшь ещё { $count } карточки!
       *[many] Сыграй эту — и возьмёшь ещё { $count } карточек!
    }
hint-jelly-pass-rest = Бросок может не удаться. Отдохни — и обе фишки точно продвинутся!
hint-jelly-pass-hard = Скорее всего, будет промах. Передай эту карточку.
hint-jelly-pass-save = Передай эту, а сачки сбереги: чем их больше, тем больше возможностей.
hint-jelly-pass-spare = Передай этот сачок: медуз такого цвета нет.
hint-jelly-pass-no-catch = Сейчас никого не поймать. Передай эту карточку.
hint-jelly-pass = Передай эту карточку, чтобы закончить ход.
hint-jelly-stop = Сбереги карточки и закончи ход.
hint-jelly-reset-free = Верни эту фишку: карточек меньше не станет.
hint-jelly-may-draw =
    { $count ->
        [one] Так можно будет брать { $count } карточку за ход.
        [few] Так можно будет брать { $count } карточки за ход.
       *[many] Так можно будет брать { $count } карточек за ход.
    }
hint-jelly-may-play =
    { $count ->
        [one] Так можно будет играть { $count } карточку за ход.
        [few] Так можно будет играть { $count } карточки за ход.
       *[many] Так можно будет играть { $count } карточек за ход.
    }

## Looking back

review-story-jelly-catch =
    { $count ->
        [one] { $count } сачок — и медуза размера { $size } поймана!
        [few] { $count } сачка — и медуза размера { $size } поймана!
       *[many] { $count } сачков — и медуза размера { $size } поймана!
    }

bot-name-jumbo = Великан
bot-name-pinch = Скупик
bot-name-solo = Разок
bot-name-splurge = Бабах
bot-name-ribbon = Бантик
