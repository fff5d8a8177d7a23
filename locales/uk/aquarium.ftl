aquarium-title = Акваріум
aquarium-dwellers = Хто тут живе
aquarium-feed = Погодувати
aquarium-album = Альбом
aquarium-arrange = Розставити прикраси
aquarium-arranged = Готово
aquarium-tray = Прикраси в акваріумі
aquarium-move-left = Посунути ліворуч
aquarium-move-right = Посунути праворуч
aquarium-piece-moved = { $piece }: { $across }% від лівого краю, { $forward }% від задньої стінки.
aquarium-play = Грати: { $game }
aquarium-new-kind = { $kind }, новий вид

aquarium-say-empty = Грай — і весь твій улов житиме тут!
aquarium-say-touch = Торкнись їх. Їм подобається!
aquarium-say-new = У нас новенькі: { $kind }!
aquarium-say-kind = { $kind }! У тебе їх: { $count }.
aquarium-say-snail = Це я! Я прибираю пісочок.
aquarium-say-fed = Ням! Оце смакота!
aquarium-say-choose = Торкнись того, що хочеш пересунути.
aquarium-say-put = А тепер торкнись нового місця.
aquarium-say-album = Хтось трапляється часто, а хтось рідко. Обирай!

aquarium-family-small-fish = Малі риби
aquarium-family-big-fish = Великі риби
aquarium-family-jellyfish = Медузи
aquarium-one-in = приблизно 1 з { $count }
aquarium-chance = Приблизно 1 з { $count } { $family ->
        [small-fish] малих риб
        [big-fish] великих риб
       *[jellyfish] медуз
    }.
aquarium-met = у тебе: { $met } з { $among }
aquarium-unmet = ще не зустрілися
aquarium-told = { $kind }. { $fact } { $chance }
aquarium-never-due = У кожного улову ті самі шанси, хоч скільки чекай. Це шанси нашої гри, а не справжнього моря.

aquarium-piece-castle = Замок
aquarium-piece-wreck = Старий корабель
aquarium-piece-arch = Кам’яна арка
aquarium-piece-chest = Скриня зі скарбами
aquarium-piece-kelp = Водорості
aquarium-piece-coral = Корал
aquarium-piece-sponges = Губки
aquarium-piece-anemone = Актинія
aquarium-piece-clam = Мушля з перлиною
aquarium-piece-jug = Глечик
aquarium-piece-snowman = Сніговик-водолаз
aquarium-piece-volcano = Вулкан із бульбашками

aquarium-kind-snail = Равлик
aquarium-kind-perch = Окунь
aquarium-fact-perch = Смужки ховають його в очереті.
aquarium-kind-clownfish = Риба-клоун
aquarium-fact-clownfish = Її домівка — актинія.
aquarium-kind-goldfish = Золота рибка
aquarium-fact-goldfish = Вона запам’ятовує, хто її годує.
aquarium-kind-angelfish = Скалярія
aquarium-fact-angelfish = Така пласка, що прослизає між стеблами.
aquarium-kind-pufferfish = Риба-їжак
aquarium-fact-pufferfish = Ковтає воду й стає кулькою.
aquarium-kind-boxfish = Кузовок
aquarium-fact-boxfish = Квадратний і в цятках, наче гральний кубик.
aquarium-kind-flyingfish = Летюча риба
aquarium-fact-flyingfish = Вистрибує з води й ширяє над хвилями.
aquarium-kind-seahorse = Морський коник
aquarium-fact-seahorse = Малят носить у сумці тато.
aquarium-kind-lionfish = Крилатка
aquarium-fact-lionfish = Розкриває плавці, наче віяло.
aquarium-kind-seadragon = Морський дракон
aquarium-fact-seadragon = Він прикидається водоростями.
aquarium-kind-pike = Щука
aquarium-fact-pike = Стоїть нерухомо, а тоді мчить стрілою.
aquarium-kind-catfish = Сом
aquarium-fact-catfish = Він відчуває смак вусами.
aquarium-kind-ray = Скат манта
aquarium-fact-ray = Літає під водою, наче птах.
aquarium-kind-eel = Вугор
aquarium-fact-eel = Уміє плавати й хвостом уперед.
aquarium-kind-sailfish = Вітрильник
aquarium-fact-sailfish = Складає вітрило, щоб пливти швидше.
aquarium-kind-sunfish = Риба-місяць
aquarium-fact-sunfish = Лягає на бік і гріється на сонці.
aquarium-kind-anglerfish = Вудильник
aquarium-fact-anglerfish = У темній глибині має власний ліхтарик.
aquarium-kind-whaleshark = Китова акула
aquarium-fact-whaleshark = Найбільша з риб їсть найменші крихти.
aquarium-kind-moon = Вухата медуза
aquarium-fact-moon = На її куполі — чотири кільця. Полічи!
aquarium-kind-nettle = Морська кропива
aquarium-fact-nettle = Її стрічки бувають довші за ліжко.
aquarium-kind-egg = Медуза-яєчня
aquarium-fact-egg = Під нею ховаються мальки.
aquarium-kind-cauliflower = Цвітна капуста
aquarium-fact-cauliflower = Ця медуза кучерява, як цвітна капуста.
aquarium-kind-lantern = Медуза-ліхтарик
aquarium-fact-lantern = Складається, наче паперовий ліхтарик.
aquarium-kind-mane = Лев’яча грива
aquarium-fact-mane = Її грива буває довша за автобус.
aquarium-kind-comb = Реброплав
aquarium-fact-comb = Його гребінцями біжить веселка.
aquarium-kind-crown = Медуза-корона
aquarium-fact-crown = У глибині вона спалахує блакитним.

aquarium-gifts-rivals = Дарунки суперників
aquarium-gifts-ideas = Дарунки з подорожі
aquarium-from-rival = { $has ->
        [yes] { $name }: є перемога!
       *[no] Переможи робота: { $name }
    }
aquarium-from-idea = { $has ->
        [yes] За острів «{ $name }»
       *[no] Збери всі зірки: «{ $name }»
    }
aquarium-let-in = Впустити дарунки: { $count }
aquarium-say-parcel = Це твоя нагорода! Лусни бульбашку!
aquarium-say-gift = { $gift }! Тепер це твоє.

aquarium-piece-gift-muddle = Хатка-відерце
aquarium-piece-gift-dozy = Ліжечко-мушля
aquarium-piece-gift-chipper = Крижана рибка
aquarium-piece-gift-fidget = Вітрячок
aquarium-piece-gift-tagalong = Підводний човен
aquarium-piece-gift-jumbo = Слоник із бульбашками
aquarium-piece-gift-pinch = Краб із монеткою
aquarium-piece-gift-solo = Маяк
aquarium-piece-gift-splurge = Карусель
aquarium-piece-gift-ribbon = Веселка в коробці
aquarium-piece-gift-walking = Чобіток із квітами
aquarium-piece-gift-counting = Рахівниця
aquarium-piece-gift-jumping = Дельфін в обручі
aquarium-piece-gift-weather = Хмаринка
aquarium-piece-gift-adding = Доміно
aquarium-piece-gift-sure = Сонце й місяць
aquarium-piece-gift-likelier = Терези
aquarium-piece-gift-nets = Скляні поплавці
aquarium-piece-gift-splitting = Часточки апельсина
aquarium-piece-gift-torn = Латаний змій
aquarium-piece-gift-due = Ліхтарик-кубик
aquarium-piece-gift-turns = Штурвал
