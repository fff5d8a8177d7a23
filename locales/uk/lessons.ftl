## Refusals

error-meeting-is-over = Урок закінчився. Зачекай, поки почнеться наступний.
error-pupil-has-come = Хтось уже зайшов під цим ім’ям. Звернися до вчителя.
error-pupil-has-begun = Під цим ім’ям уже працювали, тож передати його може лише вчитель.
error-roster-too-long = У класі може бути не більше { $most } учнів, а з цим списком було б більше. Нікого не додано.
error-too-many-deals = За одну зустріч можна розсадити за столи до { $most } разів. Почніть нову зустріч.
error-lesson-text-too-long = { $key }: текст, що починається з «{ $start }», задовгий. Символів: { $count }, а можна до { $most }.
error-lesson-dice-disagree = { $key }: за кубиками виходить «{ $right }», а не «{ $value }». Приберіть цей ключ, і Ulov порахує сам.
error-lesson-answers-must-differ = { $key }: запитанню потрібні щонайменше дві відповіді, усі різні й непорожні. Зараз: «{ $value }».
error-lesson-question-needed = { $key }: запитання з відповідями «{ $answers }» нове або змінене, тож йому потрібні ваші слова. Додайте їх.
error-lesson-cast-is-certain = { $key }: ці кубики ловлять завжди або ніколи, тож про серію питати не вийде. Виберіть інший розмір.

## Steps that have no words of their own

lab-lesson-title-own = Мій власний урок
class-own-text = { $text }
class-about-how-sure = Чи напевно: { $casts }
class-about-how-many = Здогад: { $casts }
class-about-chance = Шанс: { $casts }
class-about-easier = Легше: { $casts }
class-about-after-misses = Після невдач: { $casts }
class-about-after-catches = Після удач: { $casts }
class-question-how-sure = { class-needs } Упіймаємо напевно, можливо чи це неможливо?
class-question-how-many = { class-needs } Скільки з десяти кидків упіймають її?
class-question-chance = { class-needs } Який шанс її впіймати?
class-question-easier = Подивися на кубики й розміри. Яку медузу легше впіймати?
class-question-after-misses = П’ять невдач поспіль. Який тепер шанс упіймати?
class-question-after-catches = П’ять удач поспіль. Який тепер шанс упіймати?
class-throw-cast = { class-needs } Кидків: { $count }.
class-cast =
    { $rule ->
        [exact] { lab-dice-count }, розмір { $size } (рівно)
        [torn] { lab-dice-count }, розмір { $size } (дірявий сачок)
       *[sum] { lab-dice-count }, розмір { $size }
    }
class-needs-exact = Треба рівно { $size }: з одного кубика чи з кількох.
class-needs-torn = Треба { $size } або більше, і без одиниці.
class-needs =
    { $rule ->
        [exact] { class-needs-exact }
        [torn] { class-needs-torn }
       *[sum] Треба { $size } або більше.
    }
