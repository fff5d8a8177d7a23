rivals-title = Суперники
rivals-say-choose = Торкнися робота. Переможеш — буде дарунок!
rivals-say-top = Усіх суперників переможено!
rivals-say-quirk = Дивись: { $name } { $quirk }!
rivals-beaten = Переможено
rivals-next = Далі: { $name }
rivals-gift-waits = { $name } має для тебе дарунок!
rivals-edition = Яка гра?
rivals-bests = Твої рекорди
rivals-best-score = найбільший улов
rivals-best-lead = найбільший відрив
rivals-best-good = вдалих рішень за гру
rivals-best-yet = { $name }, { $score } — твій новий рекорд!
rivals-growth = Твої вдалі рішення
rivals-share = Вдалих рішень: { $count } із 10
rivals-growth-first = перші ігри
rivals-growth-now = тепер
rivals-growth-leaves = З кожних десяти рішень кожне вдале дає листочок.
rivals-growth-earlier = Ці рослинки виросли раніше, коли листочки давалися легше.
rivals-growth-empty = Зіграй кілька ігор — і тут виросте рослинка.
rivals-good-ice = Вдале рішення — половити в усіх нових лунках, на які вистачає крапок.
rivals-good-jelly = Вдале рішення — кинути сачки туди, де вони зловлять найбільше, і не змарнувати жодного.

## Each rival’s habit, which also follows its name in a sentence

bot-skill-muddle = спершу ловить у порожній лунці
bot-skill-dozy = засинає на останній крапці
bot-skill-chipper = спершу рубає всі лунки довкола
bot-skill-fidget = завжди спершу робить крок
bot-skill-tagalong = усюди ходить за тобою
bot-skill-jumbo = завжди полює на найбільшу
bot-skill-pinch = кидає на один сачок менше, ніж треба
bot-skill-solo = кидає лише раз за хід
bot-skill-splurge = кидає всі сачки одного кольору разом
bot-skill-ribbon = віддає свою найкращу картку

## How to beat it

rivals-tip-muddle = У порожній лунці риби вже не буде. Лови тільки в нових!
rivals-tip-dozy = Витрачай усі крапки до останньої — і вирвешся вперед!
rivals-tip-chipper = Тримайся поруч і лови в лунках, які він прорубав!
rivals-tip-fidget = Кроками риби не наловиш. Іди, лише коли лунки скінчилися!
rivals-tip-tagalong = Хай витрачає крапки на біганину. Не лишай йому відкритих лунок!
rivals-tip-jumbo = Мала медуза рахується так само, як велика. Лови тих, що легші!
rivals-tip-pinch = Бери стільки сачків, щоб ловити частіше, ніж хибити!
rivals-tip-solo = Лишилися сачки? За один хід можна кинути ще раз!
rivals-tip-splurge = На малу медузу треба мало сачків. Решту збережи для наступної!
rivals-tip-ribbon = Користуйся його дарунками, а віддавай те, чим нічого не зловиш!
