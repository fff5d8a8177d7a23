## Hints and stories that only an edition with its own cards or rulings has

hint-jelly-reveal =
    { $count ->
        [one] Сыграй эту карточку: приплывёт ещё { $count } медуза!
        [few] Сыграй эту карточку: приплывут ещё { $count } медузы!
       *[many] Сыграй эту карточку: приплывёт ещё { $count } медуз!
    }
hint-jelly-dice =
    { $count ->
        [one] Сначала сыграй эту: бросишь на { $count } кубик больше!
        [few] Сначала сыграй эту: бросишь на { $count } кубика больше!
       *[many] Сначала сыграй эту: бросишь на { $count } кубиков больше!
    }
hint-jelly-shrink = Сначала сыграй эту: медуза станет меньше на { $count }!
hint-jelly-steal = Сыграй эту — и вытянешь карточку у соседа!
hint-jelly-may-cast =
    { $count ->
        [one] Так можно будет бросать { $count } сачок за раз.
        [few] Так можно будет бросать { $count } сачка за раз.
       *[many] Так можно будет бросать { $count } сачков за раз.
    }
review-story-jelly-catch-dice =
    { $count ->
        [one] { $count } кубик — и медуза размера { $size } поймана!
        [few] { $count } кубика — и медуза размера { $size } поймана!
       *[many] { $count } кубиков — и медуза размера { $size } поймана!
    }
review-story-jelly-catch-shrunk =
    { $count ->
        [one] { $count } кубик — и медуза, уменьшенная с { $size } до { $needs }, поймана!
        [few] { $count } кубика — и медуза, уменьшенная с { $size } до { $needs }, поймана!
       *[many] { $count } кубиков — и медуза, уменьшенная с { $size } до { $needs }, поймана!
    }
