## The game and its editions

game-name-jelly = Полювання на медуз
game-story-jelly = У бухту припливли веселі медузи. Вибирай сачки й кидай кубики. У кого буде повна банка?
game-starts-jelly = Хто починає? Кому найменше років, або в кого остання перемога.
game-little-jelly = Картки беруться, а фішки рухаються самі.
game-help-jelly = Додаткових карток щоходу: { $draws }.{ $plays ->
        [0] {""}
       *[other] {" "}Зіграти можна ще { $plays }.
    }{ $again ->
        [0] {""}
       *[other] {" "}Щоходу перший кидок, який може зловити, має другу спробу.
    }
game-rival-jelly = Команда або одна дитина проти припливу.
game-together-jelly = Медузи всіх гравців рахуються разом. Після кожного кола хвиля підходить на крок. Наловіть досить медуз, доки вона не дісталася піщаного замку, і виграють усі. Порожнє море гру не закінчує. Наодинці картку не передають.
game-race-jelly = Наші медузи: { $caught } з { $goal }. Кіл до припливу: { $left }.
game-score-jelly =
    { $count ->
        [one] { $count } медуза
        [few] { $count } медузи
       *[many] { $count } медуз
    }
edition-name-jelly-quick = Швидкі лови
edition-name-jelly-classic = Класика
edition-name-jelly-exact = Якраз
edition-name-jelly-torn = Дірявий сачок
edition-about-jelly-quick = Для найменших: три кольори, невеликі медузи й веселкові сачки.
edition-about-jelly-classic = Треба викинути розмір медузи або більше. Чотири кольори й усі картки дій.
edition-about-jelly-exact = З кубиків треба скласти точнісінько розмір медузи.
edition-about-jelly-torn = Одиниця рве сачок, тож більше кубиків — не завжди краще!

## Refused moves and editions

error-card-not-in-deck = У колоді зараз немає картки «{ $card }».
error-jellyfish-not-in-sea = У морі зараз немає медузи «{ $jellyfish }».
error-jellyfish-not-on-table = Такої медузи тут немає. Обери ту, яку бачиш.
error-draw-too-many =
    { $most ->
        [0] Цього разу карток брати не можна.
       *[other] Це забагато. Можна взяти щонайбільше { $most }.
    }
error-cast-needs-net = Щоб упіймати медузу, потрібен сачок.
error-card-not-in-hand =
    { $held ->
        [0] У тебе немає такої картки.
       *[other] У тебе немає стільки таких карток.
    }
error-play-limit-reached =
    { $left ->
        [0] { $counted ->
            [nets] На цей хід сачків досить.
           *[cards] На цей хід карток досить. Тепер закінчи хід.
        }
       *[other] { $counted ->
            [cast] Це забагато сачків. За один раз можна щонайбільше { $left }.
           *[cards] Це забагато карток. Можна зіграти ще { $left }.
        }
    }
error-keep-one-card = Останню картку треба залишити до кінця ходу.
error-not-an-action = Цю картку саму не грають. Сачками ловлять медуз.
error-retry-needs-miss = Ця картка знадобиться одразу після промаху.
error-sea-empty = У морі більше немає медуз.
error-stock-empty = Карток у колоді більше немає.
error-marker-move-barred =
    { $outcome ->
        [hit] Після влучання одна фішка вертається на старт.
        [mixed] Обери, яка фішка піде вперед. Друга вернеться на старт.
       *[miss] Після промаху одна фішка може піти вперед.
    }
error-too-few-cards = { $key }: карток замало, щоб роздати кожному по { $hand }. Гравців — { $players }, а карток — { $count }.
error-jellyfish-count-out-of-range = { $key }: усього медуз має бути від 1 до { $most }, а не { $count }.
error-colours-differ = { $key }: цього кольору бракує. У медуз і сачків мають бути ті самі кольори.
error-colour-has-no-nets = { $key }: немає ні сачків цього кольору, ні райдужних, тож цих медуз ніхто не спіймає.
error-size-out-of-reach = { $key }: розмір { $size } ніхто не спіймає, бо кубиків в одному кидку щонайбільше { $dice }.
error-track-draws-nothing = { $key }: жодне поле не дає брати карти, тож сачки скоро скінчаться.
error-nothing-to-steal = У сусіда немає картки, яку можна взяти.
error-card-not-there-to-steal = У гравця праворуч немає картки «{ $card }».
error-too-many-own-cards = { $key }: у наборі може бути щонайбільше { $most } видів власних карток, а не { $count }.
error-card-key-taken = { $key }: власній картці потрібен інший ключ. Ці вже зайняті: { $taken }.
error-bad-card-key = { $key }: ключ картки — це від 1 до 12 латинських літер a–z, як у [cards.whale]. Назва може бути будь-якою мовою.

## Hints

hint-jelly-draw =
    { $count ->
        [one] Візьми { $count } картку: нічого не втратиш!
        [few] Візьми { $count } картки: нічого не втратиш!
       *[many] Візьми { $count } карток: нічого не втратиш!
    }
hint-jelly-draw-none = Цього разу карток не беремо.
hint-jelly-cast-sure =
    { $count ->
        [one] Кинь на цю { $count } сачок: точно зловиш!
        [few] Кинь на цю { $count } сачки: точно зловиш!
       *[many] Кинь на цю { $count } сачків: точно зловиш!
    }
hint-jelly-cast-torn =
    { $count ->
        [one] Кинь лише { $count } сачок: більше — частіше рвуться.
        [few] Кинь лише { $count } сачки: більше — частіше рвуться.
       *[many] Кинь лише { $count } сачків: більше — частіше рвуться.
    }
hint-jelly-cast-best =
    { $count ->
        [one] Кинь на цю { $count } сачок: це найкращий шанс!
        [few] Кинь на цю { $count } сачки: це найкращий шанс!
       *[many] Кинь на цю { $count } сачків: це найкращий шанс!
    }
hint-jelly-cast-likely =
    { $count ->
        [one] Кинь на цю { $count } сачок: найімовірніше, зловиш.
        [few] Кинь на цю { $count } сачки: найімовірніше, зловиш.
       *[many] Кинь на цю { $count } сачків: найімовірніше, зловиш.
    }
hint-jelly-cast-last =
    { $count ->
        [one] Це твій останній хід: кинь { $count } сачок!
        [few] Це твій останній хід: кинь { $count } сачки!
       *[many] Це твій останній хід: кинь { $count } сачків!
    }
hint-jelly-cast-lucky =
    { $count ->
        [one] Кинь на цю { $count } сачок: може, пощастить!
        [few] Кинь на цю { $count } сачки: може, пощастить!
       *[many] Кинь на цю { $count } сачків: може, пощастить!
    }
hint-jelly-retry = Кинь ще раз: промах не рахуватиметься!
hint-jelly-swarm = Зіграй цю картку: припливе ще медуза!
hint-jelly-supply =
    { $count ->
        [one] Зіграй цю — і візьмеш ще { $count } картку!
        [few] Зіграй цю — і візьмеш ще { $count } картки!
       *[many] Зіграй цю — і візьмеш ще { $count } карток!
    }
hint-jelly-pass-rest = Кидок може схибити. Відпочинь — і обидві фішки напевно посунуться!
hint-jelly-pass-hard = Найімовірніше, буде промах. Передай цю картку.
hint-jelly-pass-save = Передай цю, а сачки збережи: що їх більше, то більше можливостей.
hint-jelly-pass-spare = Передай цей сачок: медуз такого кольору немає.
hint-jelly-pass-no-catch = Зараз нікого не зловиш. Передай цю картку.
hint-jelly-pass = Передай цю картку, щоб завершити хід.
hint-jelly-stop = Збережи картки й закінчи хід.
hint-jelly-reset-free = Поверни цю фішку: карток не поменшає.
hint-jelly-may-draw =
    { $count ->
        [one] Так можна буде брати { $count } картку за хід.
        [few] Так можна буде брати { $count } картки за хід.
       *[many] Так можна буде брати { $count } карток за хід.
    }
hint-jelly-may-play =
    { $count ->
        [one] Так можна буде грати { $count } картку за хід.
        [few] Так можна буде грати { $count } картки за хід.
       *[many] Так можна буде грати { $count } карток за хід.
    }

## Looking back

review-story-jelly-catch =
    { $count ->
        [one] { $count } сачок — і медузу розміру { $size } спіймано!
        [few] { $count } сачки — і медузу розміру { $size } спіймано!
       *[many] { $count } сачків — і медузу розміру { $size } спіймано!
    }

bot-name-jumbo = Велет
bot-name-pinch = Скупко
bot-name-solo = Разок
bot-name-splurge = Щедрик
bot-name-ribbon = Бантик
