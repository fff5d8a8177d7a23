## A teacher's own step

own-ask = Моє запитання
own-ask-now = Запитати клас зараз
own-throw-cast = Кинути: { $cast }
own-keep = Зберегти як мій урок
own-kind = Вид кроку
own-kind-cast = Кидок
own-kind-typed = Своїми словами
own-kind-throw = Серія кидків
own-kind-watch = Дослід
own-kind-tables = Столи
own-kind-ours = Готовий крок
own-what-to-ask = Що запитати
own-about-how-sure = Напевно чи можливо?
own-about-easier = Що легше?
own-about-how-many = Скільки з десяти?
own-about-chance = Який дріб?
own-about-after-misses = Після п’яти невдач
own-about-after-catches = Після п’яти удач
own-other-cast = Другий кидок
own-answer-is = Відповідь: { $answer }
own-likeliest = Найімовірніше: { $answer } з 10. Це здогад, тож жодна відповідь не буде помилкою.
own-guess = Це здогад
own-guess-about = Вирішать кубики, тож жодна відповідь не буде помилкою.
own-question = Запитання
own-question-needed = Напишіть своє запитання.
own-answers = Відповіді
own-set-yes = Так, ні
own-set-sure = Напевно, можливо, неможливо
own-set-bigger = Більший, такий самий, менший
own-set-face = Грані кубика
own-set-own = Свої
own-answer-number = Відповідь { $number }
own-add-answer = Ще відповідь
own-is-right = Правильна відповідь
own-mark-about = Позначте правильну відповідь. Без позначки це опитування думок.
own-marked-about = Торкніться позначки ще раз, щоб лише зібрати думки.
own-stands-for = Про що свідчить ця помилка
own-no-myth = Просто помилка
own-what-to-count = Що рахуємо
own-chart-catches = Улов
own-chart-totals = Суми
own-chart-faces = Грані одного кубика
own-times = Кидків на кожному пристрої
own-any-game = Вибрати на уроці
own-after-tables = Після гри за столами
own-choose-step = Виберіть крок із наших уроків

## Her own lessons

own-yours = Ваші власні уроки
own-yours-about = Змініть один із наших уроків, почніть із чистого аркуша або відкрийте файл від колеги.
own-new = Новий урок
own-open = Відкрити файл уроку
own-from-nothing = З чистого аркуша
own-from-another = Або почніть із копії уроку:
own-copy-title = { $title } (мій)
own-edit = Змінити урок
own-make-mine = Зробити свій варіант
own-delete-about = Урок зникне назавжди. Результати, які класи вже мають із нього, залишаться.
own-changed = Ви змінили цей урок, а в класу досі попередня версія.
own-take-changes = Продовжити з новою версією
own-changes-taken = Клас отримав нову версію вашого уроку.
error-lesson-not-here = У цьому браузері такого уроку немає. Там, де його створено, натисніть «{ workshop-export }», а тут — «{ own-open }».
own-too-large = В уроці забагато тексту, щоб зберегти його тут. Скоротіть нотатки або поділіть його на два.

## The editor

own-editor = Мій урок
own-title = Назва уроку
own-kept-about = Разом: { $count } хв. Кожна зміна одразу зберігається.
own-for-little = Для дітей, які ще не читають
own-add-step = Додати крок
own-change-step = Змінити крок
own-add-part = Додати частину
own-new-part = Нова частина
own-part-fields = Назва, хвилини й нотатки
own-part-title = Назва частини
own-minutes = Хвилини
own-notes = Мої нотатки
own-our-notes = Наші нотатки до цієї частини теж буде видно, доки ви не заміните наші кубики чи запитання іншими.
own-earlier = Вище: { $what }
own-later = Нижче: { $what }
own-remove = Прибрати: { $what }
own-moved = { $what }: тепер крок { $number }
