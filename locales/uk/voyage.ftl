error-no-such-level = Такої зупинки на мапі немає.

## The map

voyage-title = Подорож
voyage-welcome = Пливімо! Натисни жовту кнопку.
voyage-on = Куди пливемо далі?
voyage-all-done = Усі острови позаду! У відкритому морі завжди є нові загадки.
voyage-sail-to = Пливти далі: { $stop }
voyage-open-sea = Відкрите море
voyage-fresh = Нові загадки
voyage-more = Ще загадки
voyage-guided = Навчи: { $game }, { $edition }
voyage-stars = Зірок: { $count } з { $most }

## The islands

voyage-idea-games = Гавань
voyage-idea-walking = До лунки
voyage-idea-counting = Лічимо крапки
voyage-idea-jumping = Стрибки
voyage-idea-weather = Погода
voyage-idea-adding = Чи вистачить крапок?
voyage-idea-sure = Напевно, можливо, ніколи
voyage-idea-likelier = Що ймовірніше?
voyage-idea-nets = Скільки сачків?
voyage-idea-splitting = Склад числа
voyage-idea-torn = Порвані сачки
voyage-idea-due = Чи кубик пам’ятає?
voyage-idea-turns = Цілий хід

## Each level's name, and its opening tip. Neither may give an answer away.

voyage-level-ice-walk = Де стати?
voyage-tip-ice-walk = Ходімо рибалити! Спершу роздивись: вудка в тебе коротка.
voyage-level-ice-fresh = Яка лунка?
voyage-tip-ice-fresh = Тут уже хтось рибалив. Придивись до лунок!
voyage-level-ice-many = Найкраще місце
voyage-tip-ice-many = Сьогодні лунок багато. Роздивись, перш ніж іти!
voyage-level-ice-steps = Крапка — крок
voyage-tip-ice-steps = Поглянь на кубик. Кожна крапка — один крок!
voyage-level-ice-two-dice = Два кубики
voyage-tip-ice-two-dice = Полічи крапки на обох кубиках разом.
voyage-level-ice-rod = Крапка для вудки
voyage-tip-ice-rod = На кожен крок іде крапка, і на кожне закидання вудки теж.
voyage-level-ice-friend = Друг на шляху
voyage-tip-ice-friend = Ой, на шляху стоїть друг! Як дістатися до лунки?
voyage-level-ice-water = Вода на шляху
voyage-tip-ice-water = Ой, крига розтанула! Як дістатися до лунки?
voyage-level-ice-frozen = Замерзлі лунки
voyage-tip-ice-frozen = Брр! Тут побував мороз. Придивись до лунок!
voyage-level-ice-thaw = Розморозь лунку
voyage-tip-ice-thaw = Одну сніжинку можна забрати. А потім твоя черга ловити.
voyage-level-ice-mend = Поверни крижину
voyage-tip-ice-mend = Забери краплю, і крижина повернеться. Тоді на неї можна стати!
voyage-level-jelly-enough = Крапок досить
voyage-tip-jelly-enough = У медузи теж є крапки. На кубику треба стільки ж або більше!
voyage-level-jelly-add = Додай разом
voyage-tip-jelly-add = Якщо кубиків кілька, лічи всі крапки разом.
voyage-level-jelly-never = Ніколи
voyage-tip-jelly-never = Згадай усі боки кубика. Що на ньому може випасти?
voyage-level-jelly-sure = Напевно
voyage-tip-jelly-sure = А що, як кубики впадуть якнайгірше?
voyage-level-jelly-often = Напевно, можливо чи ніколи?
voyage-tip-jelly-often = Уяви найменший кидок і найбільший. Чи вони ловлять?
voyage-level-jelly-small = Велика чи мала?
voyage-tip-jelly-small = Кубики однакові, а медузи різні. Чи є різниця?
voyage-level-jelly-more = Мало кубиків чи багато?
voyage-tip-jelly-more = Медуза та сама, а кубиків по-різному. Чи є різниця?
voyage-level-jelly-luck = Добрий вибір
voyage-tip-jelly-luck = Навіть найкращий вибір може схибити. Зірки — за вибір, а не за везіння!
voyage-level-jelly-mixed = Зваж усе
voyage-tip-jelly-mixed = Дивись на обидва: яке число і скільки кубиків?
voyage-level-jelly-can = Досить, щоб спробувати
voyage-tip-jelly-can = Один сачок — один кубик. Уяви на кожному шістку: чи вистачить?
voyage-level-jelly-certain = Досить, щоб напевно
voyage-tip-jelly-certain = Уяви на кожному кубику одиницю. Якщо цього досить, промаху не буде!
voyage-level-jelly-parts = Дві частини
voyage-tip-jelly-parts = Цим медузам треба рівно їхнє число. Ні більше, ні менше!
voyage-level-jelly-spare = Один зайвий
voyage-tip-jelly-spare = Кубик можна відкласти. Решта мають дати рівно це число.
voyage-level-jelly-ways = Яке число?
voyage-tip-jelly-ways = Їм треба рівно їхнє число. З яких кидків складається кожне?
voyage-level-jelly-tear = Обережно, одиниця
voyage-tip-jelly-tear = Тут кубик з однією крапкою рве сачок!
voyage-level-jelly-fewer = Скільки найкраще?
voyage-tip-jelly-fewer = Тут одиниця теж рве сачок. Скільки кубиків візьмеш?
voyage-level-jelly-due = Після промаху
voyage-tip-jelly-due = Банки показують попередні кидки. А яким буде наступний?
voyage-level-jelly-streak = Після влучання
voyage-tip-jelly-streak = Дивись, улов за уловом! А яким буде наступний кидок?

## What a puzzle asks

voyage-ask-hole = Де стати, щоб ловити рибу?
voyage-ask-holes = Де вдасться половити в найбільшій кількості лунок?
voyage-ask-fish = У якій лунці може бути риба?
voyage-ask-steps = Зроби по кроку на кожну крапку. Де зупинишся?
voyage-ask-thaw = Яку лунку розморозиш, щоб у ній ловити?
voyage-ask-mend = Яка крижина потрібна, щоб дістатися до лунок?
voyage-ask-catches = Який кидок ловить свою медузу?
voyage-ask-makes = З яких кубиків вийде рівно { $size }?
voyage-ask-never = Яку ніколи не впіймати?
voyage-ask-sure = Яку впіймаємо напевно?
voyage-ask-often = Такий кидок ловитиме її завжди, іноді чи ніколи?
voyage-ask-likeliest = Де найкращий шанс упіймати?
voyage-ask-can = Візьми якнайменше кубиків, але так, щоб упіймати було можливо.
voyage-ask-certain = Візьми якнайменше кубиків, але так, щоб упіймати напевно.
voyage-ask-compare = Де наступний кидок імовірніше влучить? Чи однаково?

## While she chooses

voyage-options = Твій вибір
voyage-tap-lit = Натисни те, що світиться жовтим.
voyage-tap-on = Натисни жовту кнопку, щоб іти далі.
voyage-hint-working = Полічімо разом. Дивись!
voyage-hint-answer = Спробуй ось це!
voyage-watch = Зараз побачимо…
voyage-mark-yes = Найкращий вибір
voyage-mark-no = Не цей
voyage-star-earned = Зірка!
voyage-sum = Крапок: { $total }. Треба: { $size }.
voyage-throw =
    { $hit ->
        [yes] { $dice }: упіймано.
       *[no] { $dice }: повз.
    }
voyage-before =
    { $hit ->
        [yes] Раніше — упіймано.
       *[no] Раніше — повз.
    }

## Why a choice is good, or is not

voyage-luck-unlucky = Цього разу не пощастило, але твій вибір найкращий!
voyage-luck-lucky = Оце пощастило! Але був і кращий вибір.
voyage-verdict =
    { $right ->
        [yes] Так!
       *[no] Не зовсім.
    }
voyage-why-ice-steps = Так! Крапок: { $dots }. Кроків: { $count }.
voyage-why-ice-near = Заблизько: лишилися крапки. Полічи ще раз!
voyage-why-ice-far = Задалеко: крапки скінчилися. Полічи ще раз!
voyage-why-ice-too-far = { voyage-why-ice-far }
voyage-why-ice-friend = Там стоїть друг. Перестрибни!
voyage-why-ice-water = Там вода! Перестрибни її на кригу.
voyage-why-ice-no-dot = Усі крапки пішли на кроки. Для вудки нічого не лишилося!
voyage-why-ice-over-friend = { voyage-verdict } Стрибок через друга — і ти біля лунки.
voyage-why-ice-over-water = { voyage-verdict } Стрибок через воду — і ти біля лунки.
voyage-why-ice-holes =
    { $count ->
        [1] Так! Звідси вудка дістає до лунки.
       *[other] Так! Лунок для вудки: { $count }. Це найбільше.
    }
voyage-why-ice-fewer = Лунок для вудки: лише { $count }. В іншому місці їх більше!
voyage-why-ice-frozen = Лунка поруч замерзла. Вудка не пролізе!
voyage-why-ice-emptied = Там уже ловили, тож лунка порожня.
voyage-why-ice-no-hole = Тут поруч немає відкритої лунки.
voyage-why-ice-fresh = Так! Там ще ніхто не ловив, тож лише там і могла бути риба.
voyage-why-ice-thaw = Так! Ця лунка поруч, і вудка до неї дістає.
voyage-why-ice-thaw-idle = Ця лунка задалеко для вудки.
voyage-why-ice-mend = Так! Тепер біля лунок є де стати.
voyage-why-ice-mend-idle = Ця крижина не допоможе дістатися до лунок.
voyage-why-jelly-enough = Так! Треба { $size }, а є { $total }. Вистачає.
voyage-why-jelly-short = Є лише { $total }, а треба { $size }. Замало!
voyage-why-jelly-makes = Так! Разом виходить рівно { $size }.
voyage-why-jelly-makes-spare = Так! Відклади зайве, і вийде рівно { $size }.
voyage-why-jelly-makes-not = З цих кубиків рівно { $size } не скласти.
voyage-why-jelly-whole = Так! Крапок досить, і жодної одиниці.
voyage-why-jelly-tears = Одиниця рве сачок, хоч скільки там крапок!
voyage-why-jelly-likeliest = Так! Дивись: тут ловиться найчастіше.
voyage-why-jelly-less-likely = Тут упіймати можна, але в іншому місці ловиться частіше.
voyage-why-jelly-close = { voyage-why-jelly-less-likely }
voyage-why-jelly-too-many = Забагато кубиків: одиниця випадає надто часто й рве сачок.
voyage-why-jelly-never = { voyage-verdict } Навіть найбільшого кидка, { $most }, замало. Не впіймати ніколи.
voyage-why-jelly-sure = { voyage-verdict } Вистачає навіть найменшого кидка. Ловиться завжди.
voyage-why-jelly-maybe = { voyage-verdict } Великий кидок ловить, а малий — ні. Може, впіймаємо, а може, й ні.
voyage-why-jelly-just-can = Так! Вдалий кидок її впіймає, і жоден кубик не зайвий.
voyage-why-jelly-just-sure = Так! Вистачить навіть самих одиниць, і жоден кубик не зайвий.
voyage-why-jelly-spare-net = Так теж можна, але вистачить і менше кубиків. Збережи сачок!
voyage-why-jelly-same = Так! Те саме число й ті самі кубики — той самий шанс, хай що було раніше.
voyage-why-jelly-not-same = Поглянь ще раз: числа різні.
voyage-why-jelly-no-memory = Кубики нічого не пам’ятають. Цей шанс не кращий за інший!

## What a level has shown. It is said once she has solved its last puzzle.

voyage-moral-ice-many = Так! Що більше лунок поруч, то зазвичай більше риби.
voyage-moral-ice-frozen = Так! Сніжинка заморожує лунку. Там ловити не вийде.
voyage-moral-jelly-small = Так! З тими самими кубиками менше число набрати легше.
voyage-moral-jelly-more = Так! Більше кубиків — більше крапок, тож і ловлять вони частіше.
voyage-moral-jelly-ways = Так! Деякі числа можна скласти багатьма способами. Вони й випадають частіше!
voyage-moral-jelly-fewer = Так! На кожному кубику може випасти одиниця. Бери досить, але не забагато!
voyage-moral-jelly-due = Так! Кубики не пам’ятають промахів.
voyage-moral-jelly-streak = Так! Влучань кубики теж не пам’ятають.

## Whole turns. Their counts are of jellyfish in ten tries, or of holes.

voyage-level-ice-turn = Хід на кризі
voyage-level-jelly-casts = Кидок за кидком
voyage-level-jelly-pass = Яку картку передати?
voyage-level-jelly-markers = Фішки
voyage-tip-ice-turn = Крок, кирка й вудка забирають по крапці. Спершу все продумай!
voyage-tip-jelly-casts = Поглянь на свої сачки й на те, скільки можна зіграти. Продумай усі кидки!
voyage-tip-jelly-pass = Уяви кожну картку в руці друга. Що нею можна впіймати?
voyage-tip-jelly-markers = Уяви наступний хід. Скільки в тебе буде карток і скільки можна зіграти?
voyage-ask-turn = Закинь вудку в якнайбільше нових лунок!
voyage-ask-casts =
    { $rule ->
        [exact] Останній хід! Упіймай якнайбільше. Потрібне рівно число медузи.
        [torn] Останній хід! Упіймай якнайбільше. Одиниця рве сачок.
       *[sum] Останній хід! Упіймай якнайбільше.
    }
voyage-ask-pass =
    { $rule ->
        [exact] Останній хід у друга. Передай картку, що допоможе найменше! Потрібне рівно число медузи.
        [torn] Останній хід у друга. Передай картку, що допоможе найменше! Одиниця рве сачок.
       *[sum] Останній хід у друга. Передай картку, що допоможе найменше!
    }
voyage-ask-markers =
    { $rule ->
        [exact] У тебе буде ще один хід. Постав фішки так, щоб упіймати найбільше! Потрібне рівно число медузи.
        [torn] У тебе буде ще один хід. Постав фішки так, щоб упіймати найбільше! Одиниця рве сачок.
       *[sum] У тебе буде ще один хід. Постав фішки так, щоб упіймати найбільше!
    }
voyage-own = Ця загадка — з твоєї гри! У тебе справді був такий вибір.
voyage-go-on = Далі!
voyage-hint-example = Полічімо разом один спосіб. Чи є кращий?
error-not-in-puzzle = Не в цій загадці! Натисни те, що світиться жовтим.
error-no-such-puzzle = Такої загадки немає. Загадки дає лише гра, яку зіграли тут від початку до кінця.
voyage-way-own = Твій спосіб
voyage-way-other = Інший спосіб
voyage-way-example = Один зі способів
voyage-way-tries = за 10 спроб
voyage-way-holes =
    { $count ->
        [one] лунка
        [few] лунки
       *[many] лунок
    }
voyage-way-nets = Сачків: { $count }
voyage-way-again = і ще раз після промаху
voyage-why-turn-fine = Так! Помітно кращого способу немає.
voyage-why-turn-good = Так! Твоїх лунок: { $own }. Більше не встиг би ніхто!
voyage-why-turn-hack = На закриту лунку йдуть дві крапки, а на відкриту — одна. Можна встигнути { $other }!
voyage-why-turn-step = Забагато крапок пішло на кроки. Можна встигнути { $other }!
voyage-why-turn-fewer = Твоїх лунок: { $own }. А цих крапок вистачить на { $other }!
voyage-why-casts-good = Так! За десять спроб твій спосіб ловить десь { $own }, а інший — лише { $other }.
voyage-why-casts-few = В одному кидку замало сачків, тож він часто хибить. Інший спосіб ловить більше!
voyage-why-casts-many = На один кидок пішло забагато сачків. Інший спосіб ловить більше!
voyage-why-casts-rainbow = Там вистачило б звичайного сачка. Збережи веселковий для іншого кидка!
voyage-why-casts-other = Краще було зробити інший кидок. Так ловиться більше!
voyage-why-pass-good = Так! З нею друг за десять спроб упіймає десь { $own }, а з іншою карткою — { $other }.
voyage-why-pass-helps = Ця картка допоможе другові: десь { $own } за десять спроб. А інша дасть лише { $other }.
voyage-why-markers-draw = { voyage-verdict } Тут тобі бракуватиме карток, тож важливіше взяти більше.
voyage-why-markers-play = { voyage-verdict } Тут карток вистачить, тож важливіше зіграти більше.

## The end of a level

voyage-done-all = Усі зірки! Щоразу чудовий вибір.
voyage-done-some = Усе розгадано! Зірок: { $count }.
voyage-done-none = Усе розгадано! Тепер ти знаєш, як це робиться.

## For the grown-up

voyage-grown-ups = Для дорослого
voyage-no-test = Це не іспит, і поспішати нікуди. Усі зупинки відкриті, а за перерву нічого не забирають.
voyage-standing-got = Уже виходить
voyage-standing-met = Уже знайоме
voyage-standing-ahead = Ще попереду
voyage-method = Зірку дають за найкращий вибір з першої спроби, без показаної відповіді. «Уже виходить» означає всі зірки в усіх рівнях цієї теми або в { $count } колах нових загадок з неї. Кидки в рівнях задано наперед, щоб добрий вибір часом хибив. У нових загадках вони випадкові. Нові загадки й цілі ходи стають важчими або легшими, щоб виходило приблизно три з чотирьох.
voyage-about-walking = Обрати місце, де більше шансів.
voyage-about-counting = Відлічити кроки за крапками й лишити одну про запас.
voyage-about-jumping = Спланувати шлях повз перешкоду.
voyage-about-weather = Подумати на хід уперед.
voyage-about-adding = Додати крапки й порівняти суму з числом.
voyage-about-sure = Розрізняти неминуче, можливе й неможливе.
voyage-about-likelier = Порівнювати шанси й розуміти, що кращий теж може схибити.
voyage-about-nets = Міркувати від найменшого й найбільшого кидка.
voyage-about-splitting = Складати число з частин, і не одним способом.
voyage-about-torn = Бачити, що більше спроб — це й більше ризику.
voyage-about-due = Розуміти, що попередні кидки не змінюють наступного.
voyage-about-turns = Планувати цілий хід і думати про наступний.
voyage-try-title = Спробуйте зі справжніми кубиками
voyage-try-walking = Дитина обирає одне число, а ви — три. Киньте кубик десять разів: чиє число випало, тому ґудзик. Потім спитайте, скільки чисел вона хоче наступного разу й чому.
voyage-try-counting = Викладіть доріжку зі шкарпеток. Киньте два кубики, і хай дитина покаже, де зупиниться іграшка, перш ніж її вести.
voyage-try-jumping = Викладіть доріжку з десяти аркушів, і хай два будуть водою. Перед кожним кидком питайте, які числа приведуть у воду.
voyage-try-weather = Покладіть на шість пронумерованих блюдець від нуля до трьох родзинок. Перед вашим кидком дитина може накрити два блюдця. Які варто накрити?
voyage-try-adding = Викладіть сім ґудзиків. Киньте два кубики й забирайте по ґудзику за кожну крапку. Чи вистачило крапок на всі?
voyage-try-sure = По черзі хваліться перед кидком: «Викину менше семи!», «Викину дев’ять!» Інший відповідає: напевно, можливо чи ніколи.
voyage-try-likelier = Одному очко за п’ятірку чи шістку, другому — за все інше. Хай дитина обере бік, і киньте двадцять разів. Після невдалого кидка спитайте: чи поганий був вибір?
voyage-try-nets = Назвіть число до двадцяти. Дитина бере якнайменше кубиків, якими його можна набрати, і повертає їх рукою, щоб показати як.
voyage-try-splitting = Повертайте два кубики рукою й знайдіть усі способи скласти 7, а потім 12. Киньте їх тридцять разів: яка сума випадає частіше?
voyage-try-torn = Кожен бере скільки хоче кубиків і виграє ґудзик за 5 чи більше, якщо ніде немає одиниці. Зіграйте десять разів: скільки кубиків брати найкраще?
voyage-try-due = Кидайте кубик, доки двічі поспіль не випаде непарне. Спитайте, чи тепер «час» парному, і киньте ще. Повторіть двадцять разів і полічіть: вийде приблизно порівну.
voyage-try-turns = Покладіть картки з числами 3 і 7. Дитина ділить між ними чотири кубики й отримує ґудзик за кожне число, яке набрали його кубики. Спробуйте кожен поділ по десять разів: який дає найбільше?
