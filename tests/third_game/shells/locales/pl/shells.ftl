game-name-shells = Muszelki
edition-name-shells-classic = Klasyczny
cli-shells-about = Rundy: { $rounds }
cli-how-shells = Wpisz 1, aby zatrzymać kostkę, albo 2, aby rzucić jeszcze raz.
