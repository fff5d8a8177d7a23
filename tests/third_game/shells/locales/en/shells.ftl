game-name-shells = Shells
edition-name-shells-classic = Classic
cli-shells-about = Rounds: { $rounds }
cli-how-shells = Type 1 to keep the die, or 2 to throw again.
