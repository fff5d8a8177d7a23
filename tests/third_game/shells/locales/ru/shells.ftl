game-name-shells = Ракушки
edition-name-shells-classic = Классика
cli-shells-about = Раундов: { $rounds }
cli-how-shells = Введи 1, чтобы оставить кубик, или 2, чтобы бросить ещё раз.
