lab-name = Лабораторія кубиків
lab-welcome = Розгадаймо таємниці кубиків! Обери малюнок.
lab-welcome-back = Шість зірок! Тепер вигадай власний дослід.
lab-finished = Пройдено
lab-free = Власний дослід
lab-teacher = Для вчителів
lab-title-sure = Завжди чи ніколи?
lab-title-seven = 7 проти 12
lab-title-more = Ще один кубик
lab-title-due = Сонна шістка
lab-title-exact = Склади число
lab-title-torn = Дірявий сачок

## What all experiments share

lab-getting-ready = Зараз побачимо…
lab-skip = Пропустити
lab-action-next = Далі
lab-action-throw = Кинути
lab-action-look = Подивитися
lab-action-retry = Ще раз
lab-action-finish = Завершити
lab-your-guess = Твій здогад
lab-best-chance = Найкращий шанс
lab-exact-chance = Точний шанс
lab-caught = Упіймано
lab-missed = Повз
lab-expected = Очікуємо
lab-number = { $number }
lab-score = { $hits } із { $count }
lab-jellyfish = Медуза розміру { $size }
lab-die = Кубик: { $face }
lab-dice-show = На кубиках: { $dice }
lab-dice-count =
    { $count ->
        [one] { $count } кубик
        [few] { $count } кубики
       *[many] { $count } кубиків
    }
lab-try =
    { $hit ->
        [yes] { $face }: упіймано
       *[no] { $face }: повз
    }
lab-chart = Як часто випадало кожне число. Кидків: { $count }
lab-chart-total = Число
lab-chart-seen = Разів
lab-ten-throws = Десять кидків. Стеж за банками!
lab-verdict =
    { $right ->
        [yes] Влучний здогад!
       *[no] Оце так!
    }

## Sure, possible and impossible

lab-sure-meet = Викинь { $size } або більше — і ця медуза твоя!
lab-sure-ask = Треба { $size } або більше. Один кубик ловитиме її завжди, іноді чи ніколи?
lab-how-often-always = Завжди
lab-how-often-sometimes = Іноді
lab-how-often-never = Ніколи
lab-sure-count = Повних банок: { $count } із 10. Тепер огляньмо кубик з усіх боків.
lab-sure-finding-always = { lab-verdict } Годиться кожен бік. Упіймаємо напевно!
lab-sure-finding-sometimes = { lab-verdict } Одні боки ловлять, інші — ні. Упіймати можливо.
lab-sure-finding-never = { lab-verdict } Крапок усюди замало. Упіймати неможливо.
lab-sure-word-always = Напевно
lab-sure-word-sometimes = Можливо
lab-sure-word-never = Неможливо
lab-sure-moral = Щось станеться напевно, щось можливе, а щось неможливе!

## Why 7 beats 12

lab-seven-meet = Перегони! Випаде 7 — угору йде зелена. Випаде 12 — помаранчева.
lab-seven-ask = Хто підніметься вище: 12, 7 чи обидві однаково?
lab-the-same = Однаково
lab-seven-watch = Кожен кидок додає цеглинку своєму числу.
lab-seven-faster = Надто повільно! Нехай кидків буде { $count }.
lab-seven-result =
    { $usual ->
        [yes] Сім: { $seven }. Дванадцять: { $twelve }. Сімці просто щастить? Погляньмо!
       *[no] Сім: { $seven }. Дванадцять: { $twelve }. Рідкісний випадок! Погляньмо ближче.
    }
lab-seven-all = Усі 36 кидків двох кубиків
lab-seven-pair = Білий { $white }, синій { $blue }
lab-seven-pile = Способів скласти { $total }: { $count }
lab-seven-find-twelve = Ось усе, що може випасти на двох кубиках. Знайди 12 крапок!
lab-seven-find-seven = Для 12 є лише один спосіб! Тепер знайди всі способи скласти 7.
lab-seven-other = { $white } і { $blue } — це { $total }. Шукай { $wanted }.
lab-seven-left = Так! Знайди ще { $left }.
lab-seven-found = Усі знайдено! Розкладімо кидки стовпчиками.
lab-seven-moral = { lab-verdict } У 7 шість способів, а у 12 — один. Тому 7 зазвичай перемагає.

## Handfuls of dice, side by side

lab-contest-ask = Скільки взяти кубиків, щоб наповнити найбільше банок?
lab-contest-ten = Твій улов: { $count } із 10. Десять кидків — це мало. Киньмо тисячу!
lab-contest-many = Тисяча кидків! Що довша рожева смужка, то більший улов.
lab-contest-best = { lab-verdict } Найкращий шанс тут — узяти { lab-dice-count }.

## What one more die buys

lab-more-meet = Для цієї медузи треба { $size } або більше. Кожен сачок дає один кубик.
lab-more-ask = Який новий кубик допомагає найбільше: другий, третій чи четвертий?
lab-more-die-2 = Другий
lab-more-die-3 = Третій
lab-more-die-4 = Четвертий
lab-more-gains = { lab-verdict } Найбільше зірочок додає другий кубик!
lab-more-moral = Четвертий кубик додає зовсім трохи. Цей сачок можна й приберегти!

## "A six is due"

lab-due-meet = Шістка заснула! У мене п’ять кидків поспіль без неї. Дивись!
lab-due-ask = Тепер у шістки шанс більший, ніж у двійки, такий самий чи менший?
lab-due-chance-more = Більший
lab-due-chance-same = Такий самий
lab-due-chance-less = Менший
lab-due-once = Випало { $face }! Одна спроба нічого не доводить. Нехай їх буде { $count }.
lab-due-result = Шісток після довгого чекання: { $count }. Якщо порівну, то кожному числу — по { $share }.
lab-due-moral = { lab-verdict } Кубик нічого не пам’ятає. Шанс у всіх чисел завжди однаковий.

## Making a number

lab-exact-meet = Ця медуза вередлива. Їй треба рівно { $size }: не більше й не менше!
lab-exact-pick = Торкнися кубиків, які разом дають { $size }.
lab-exact-again = Нові кубики! Зможеш знову скласти { $size }?
lab-exact-under = Це { $total }. А треба { $size }.
lab-exact-over = { $total } — забагато. Торкнися кубика ще раз, щоб повернути його.
lab-exact-made = Рівно { $size }! Зайві кубики не заважають.
lab-exact-moral = Більше кубиків — більше способів скласти { $size }!

## When more is worse

lab-torn-meet = Тут треба { $size } або більше. Але наш сачок старий і тоненький…
lab-torn-tears = Трісь! Кубик з однією крапкою рве сачок, і медуза тікає.
lab-torn-moral = Кожен зайвий кубик може порвати сачок. Більше — не завжди краще!

## The free lab

lab-rule = Правило лову
lab-rule-name-sum = Або більше
lab-rule-name-exact = Якраз
lab-rule-name-torn = Дірявий сачок
lab-rule-about-sum = Треба викинути розмір медузи або більше.
lab-rule-about-exact = З кубиків треба скласти рівно її розмір.
lab-rule-about-torn = Треба її розмір або більше, але одиниця рве сачок.
lab-dice = Кубики
lab-size = Розмір
lab-free-choose = Обери правило, кубики й медузу.
lab-free-guess = Спершу вгадай! Скільки банок наповнять десять кидків?
lab-free-guessed = Твій здогад: { $count } із 10. Перевіримо?
lab-free-throw = Кидай! Чи заповнять цеглинки контур?
lab-throw-times =
    { $count ->
        [one] Кинути { $count } раз
        [few] Кинути { $count } рази
       *[many] Кинути { $count } разів
    }
lab-free-one-caught = { $dice }. Упіймано!
lab-free-one-missed = { $dice }. Медуза тікає!
lab-free-one-torn = { $dice }. Сачок порвався!
lab-free-tally = Упіймано { $hits } із { $count }. Кидай ще або перевір свій здогад!
lab-free-verdict-good = Чудовий здогад! { $chance }
lab-free-verdict-close = Зовсім близько! { $chance }
lab-free-verdict-far = Оце так! Для того й потрібні досліди. { $chance }

## The teacher's page. A text that is a list has one item to a line.

lab-teacher-untried = Ці уроки написала мовна модель, і в класі їх не випробовували. Час орієнтовний: змінюйте те, що не підходить вашим дітям.
lab-teacher-aims = Наприкінці діти вміють
lab-teacher-needs = Знадобиться
lab-teacher-plan = План: { $count } хв
lab-teacher-minutes = { $from }–{ $to } хв
lab-teacher-ask = Запитайте
lab-teacher-answers = Показати відповіді
lab-teacher-worksheet = Завдання з відповідями (PDF)
lab-teacher-worksheet-wait = Готуємо PDF…
lab-teacher-read = Прочитати вголос: { $title }
lab-teacher-myths = Що ви можете почути
lab-teacher-further = На наступний раз або для найшвидших
lab-teacher-on-screen = Показати на екрані
