aquarium-title = Аквариум
aquarium-dwellers = Кто здесь живёт
aquarium-feed = Покормить
aquarium-album = Альбом
aquarium-arrange = Расставить украшения
aquarium-arranged = Готово
aquarium-tray = Украшения в аквариуме
aquarium-move-left = Сдвинуть влево
aquarium-move-right = Сдвинуть вправо
aquarium-piece-moved = { $piece }: { $across }% от левого края, { $forward }% от задней стенки.
aquarium-play = Играть: { $game }
aquarium-new-kind = { $kind }, новый вид

aquarium-say-empty = Играй — и весь твой улов будет жить здесь!
aquarium-say-touch = Потрогай их. Им нравится!
aquarium-say-new = У нас новенькие: { $kind }!
aquarium-say-kind = { $kind }! У тебя их: { $count }.
aquarium-say-snail = Это я! Я убираю песочек.
aquarium-say-fed = Ням! Вот так угощение!
aquarium-say-choose = Нажми на то, что хочешь передвинуть.
aquarium-say-put = А теперь нажми на новое место.
aquarium-say-album = Кто-то попадается часто, а кто-то редко. Выбирай!

aquarium-family-small-fish = Маленькие рыбы
aquarium-family-big-fish = Большие рыбы
aquarium-family-jellyfish = Медузы
aquarium-one-in = примерно 1 из { $count }
aquarium-chance = Примерно 1 из { $count } { $family ->
        [small-fish] маленьких рыб
        [big-fish] больших рыб
       *[jellyfish] медуз
    }.
aquarium-met = у тебя: { $met } из { $among }
aquarium-unmet = ещё не встретились
aquarium-told = { $kind }. { $fact } { $chance }
aquarium-never-due = У каждого улова одни и те же шансы, сколько ни жди. Это шансы нашей игры, а не настоящего моря.

aquarium-piece-castle = Замок
aquarium-piece-wreck = Старый корабль
aquarium-piece-arch = Каменная арка
aquarium-piece-chest = Сундук с сокровищами
aquarium-piece-kelp = Водоросли
aquarium-piece-coral = Коралл
aquarium-piece-sponges = Губки
aquarium-piece-anemone = Актиния
aquarium-piece-clam = Ракушка с жемчужиной
aquarium-piece-jug = Кувшин
aquarium-piece-snowman = Снеговик-водолаз
aquarium-piece-volcano = Вулкан с пузырьками

aquarium-kind-snail = Улитка
aquarium-kind-perch = Окунь
aquarium-fact-perch = Полоски прячут его в камышах.
aquarium-kind-clownfish = Рыба-клоун
aquarium-fact-clownfish = Её дом — актиния.
aquarium-kind-goldfish = Золотая рыбка
aquarium-fact-goldfish = Она запоминает, кто её кормит.
aquarium-kind-angelfish = Скалярия
aquarium-fact-angelfish = Такая плоская, что проскальзывает между стеблями.
aquarium-kind-pufferfish = Рыба-ёж
aquarium-fact-pufferfish = Глотает воду и становится шариком.
aquarium-kind-boxfish = Кузовок
aquarium-fact-boxfish = Квадратный и в точках, как игральный кубик.
aquarium-kind-flyingfish = Летучая рыба
aquarium-fact-flyingfish = Выпрыгивает из воды и парит над волнами.
aquarium-kind-seahorse = Морской конёк
aquarium-fact-seahorse = Малышей носит в сумке папа.
aquarium-kind-lionfish = Крылатка
aquarium-fact-lionfish = Раскрывает плавники, как веер.
aquarium-kind-seadragon = Морской дракон
aquarium-fact-seadragon = Он притворяется водорослями.
aquarium-kind-pike = Щука
aquarium-fact-pike = Стоит неподвижно, а потом мчится стрелой.
aquarium-kind-catfish = Сом
aquarium-fact-catfish = Он чувствует вкус усами.
aquarium-kind-ray = Скат манта
aquarium-fact-ray = Летает под водой, как птица.
aquarium-kind-eel = Угорь
aquarium-fact-eel = Умеет плавать и хвостом вперёд.
aquarium-kind-sailfish = Парусник
aquarium-fact-sailfish = Складывает парус, чтобы плыть быстрее.
aquarium-kind-sunfish = Рыба-луна
aquarium-fact-sunfish = Ложится на бок и греется на солнце.
aquarium-kind-anglerfish = Удильщик
aquarium-fact-anglerfish = В тёмной глубине у него свой фонарик.
aquarium-kind-whaleshark = Китовая акула
aquarium-fact-whaleshark = Самая большая из рыб ест самые мелкие крошки.
aquarium-kind-moon = Ушастая медуза
aquarium-fact-moon = На её куполе — четыре кольца. Сосчитай!
aquarium-kind-nettle = Морская крапива
aquarium-fact-nettle = Её ленты бывают длиннее кровати.
aquarium-kind-egg = Медуза-яичница
aquarium-fact-egg = Под ней прячутся мальки.
aquarium-kind-cauliflower = Цветная капуста
aquarium-fact-cauliflower = Эта медуза кудрявая, как цветная капуста.
aquarium-kind-lantern = Медуза-фонарик
aquarium-fact-lantern = Складывается, как бумажный фонарик.
aquarium-kind-mane = Львиная грива
aquarium-fact-mane = Её грива бывает длиннее автобуса.
aquarium-kind-comb = Гребневик
aquarium-fact-comb = По его гребешкам бежит радуга.
aquarium-kind-crown = Медуза-корона
aquarium-fact-crown = В глубине она вспыхивает голубым.

aquarium-gifts-rivals = Подарки соперников
aquarium-gifts-ideas = Подарки из путешествия
aquarium-from-rival = { $has ->
        [yes] { $name }: есть победа!
       *[no] Победи робота: { $name }
    }
aquarium-from-idea = { $has ->
        [yes] За остров «{ $name }»
       *[no] Собери все звёзды: «{ $name }»
    }
aquarium-let-in = Впустить подарки: { $count }
aquarium-say-parcel = Это твоя награда! Лопни пузырь!
aquarium-say-gift = { $gift }! Теперь это твоё.

aquarium-piece-gift-muddle = Домик-ведёрко
aquarium-piece-gift-dozy = Кроватка-ракушка
aquarium-piece-gift-chipper = Ледяная рыбка
aquarium-piece-gift-fidget = Вертушка
aquarium-piece-gift-tagalong = Подводная лодка
aquarium-piece-gift-jumbo = Слоник с пузырями
aquarium-piece-gift-pinch = Краб с монеткой
aquarium-piece-gift-solo = Маяк
aquarium-piece-gift-splurge = Карусель
aquarium-piece-gift-ribbon = Радуга в коробке
aquarium-piece-gift-walking = Сапожок с цветами
aquarium-piece-gift-counting = Счёты
aquarium-piece-gift-jumping = Дельфин в обруче
aquarium-piece-gift-weather = Тучка
aquarium-piece-gift-adding = Домино
aquarium-piece-gift-sure = Солнце и луна
aquarium-piece-gift-likelier = Весы
aquarium-piece-gift-nets = Стеклянные поплавки
aquarium-piece-gift-splitting = Дольки апельсина
aquarium-piece-gift-torn = Змей с заплаткой
aquarium-piece-gift-due = Фонарик-кубик
aquarium-piece-gift-turns = Штурвал
