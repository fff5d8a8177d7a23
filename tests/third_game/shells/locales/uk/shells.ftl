game-name-shells = Мушлі
edition-name-shells-classic = Класика
cli-shells-about = Раундів: { $rounds }
cli-how-shells = Введи 1, щоб залишити кубик, або 2, щоб кинути ще раз.
