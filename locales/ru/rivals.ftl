rivals-title = Соперники
rivals-say-choose = Нажми на робота. Победишь — будет подарок!
rivals-say-top = Все соперники побеждены!
rivals-say-quirk = Смотри: { $name } { $quirk }!
rivals-beaten = Побеждён
rivals-next = Дальше: { $name }
rivals-gift-waits = { $name } дарит тебе подарок!
rivals-edition = Какая игра?
rivals-bests = Твои рекорды
rivals-best-score = самый большой улов
rivals-best-lead = самый большой отрыв
rivals-best-good = удачных решений за игру
rivals-best-yet = { $name }, { $score } — твой новый рекорд!
rivals-growth = Твои удачные решения
rivals-share = Удачных решений: { $count } из 10
rivals-growth-first = первые игры
rivals-growth-now = сейчас
rivals-growth-leaves = Из каждых десяти решений каждое удачное даёт листик.
rivals-growth-earlier = Эти ростки выросли раньше, когда листики доставались легче.
rivals-growth-empty = Сыграй несколько игр — и здесь вырастет росток.
rivals-good-ice = Удачное решение — половить во всех новых лунках, на которые хватает точек.
rivals-good-jelly = Удачное решение — бросить сачки туда, где они поймают больше всего, и не потратить ни одного зря.

## Each rival’s habit, which also follows its name in a sentence

bot-skill-muddle = сначала ловит в пустой лунке
bot-skill-dozy = засыпает на последней точке
bot-skill-chipper = сначала рубит все лунки вокруг
bot-skill-fidget = всегда сначала делает шаг
bot-skill-tagalong = всюду ходит за тобой
bot-skill-jumbo = всегда охотится на самую большую
bot-skill-pinch = бросает на один сачок меньше, чем надо
bot-skill-solo = бросает только раз за ход
bot-skill-splurge = бросает все сачки одного цвета разом
bot-skill-ribbon = отдаёт свою лучшую карточку

## How to beat it

rivals-tip-muddle = В пустой лунке рыбы уже не будет. Лови только в новых!
rivals-tip-dozy = Трать все точки до последней — и вырвешься вперёд!
rivals-tip-chipper = Держись рядом и лови в лунках, которые он прорубил!
rivals-tip-fidget = Шагами рыбы не наловишь. Иди, только когда лунки кончились!
rivals-tip-tagalong = Пусть тратит точки на беготню. Не оставляй ему открытых лунок!
rivals-tip-jumbo = Маленькая медуза считается так же, как большая. Лови тех, что полегче!
rivals-tip-pinch = Бери столько сачков, чтобы ловить чаще, чем промахиваться!
rivals-tip-solo = Остались сачки? За один ход можно бросить ещё раз!
rivals-tip-splurge = На маленькую медузу нужно мало сачков. Остальные сбереги для следующей!
rivals-tip-ribbon = Пользуйся его подарками, а отдавай то, чем ничего не поймать!
