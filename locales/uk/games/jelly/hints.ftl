## Hints and stories that only an edition with its own cards or rulings has

hint-jelly-reveal =
    { $count ->
        [one] Зіграй цю картку: припливе ще { $count } медуза!
        [few] Зіграй цю картку: припливуть ще { $count } медузи!
       *[many] Зіграй цю картку: припливе ще { $count } медуз!
    }
hint-jelly-dice =
    { $count ->
        [one] Спершу зіграй цю: кинеш на { $count } кубик більше!
        [few] Спершу зіграй цю: кинеш на { $count } кубики більше!
       *[many] Спершу зіграй цю: кинеш на { $count } кубиків більше!
    }
hint-jelly-shrink = Спершу зіграй цю: медуза стане меншою на { $count }!
hint-jelly-steal = Зіграй цю — і витягнеш картку в сусіда!
hint-jelly-may-cast =
    { $count ->
        [one] Так можна буде кидати { $count } сачок за раз.
        [few] Так можна буде кидати { $count } сачки за раз.
       *[many] Так можна буде кидати { $count } сачків за раз.
    }
review-story-jelly-catch-dice =
    { $count ->
        [one] { $count } кубик — і медузу розміру { $size } спіймано!
        [few] { $count } кубики — і медузу розміру { $size } спіймано!
       *[many] { $count } кубиків — і медузу розміру { $size } спіймано!
    }
review-story-jelly-catch-shrunk =
    { $count ->
        [one] { $count } кубик — і медузу, зменшену з { $size } до { $needs }, спіймано!
        [few] { $count } кубики — і медузу, зменшену з { $size } до { $needs }, спіймано!
       *[many] { $count } кубиків — і медузу, зменшену з { $size } до { $needs }, спіймано!
    }
