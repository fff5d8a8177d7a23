## Hints and stories that only an edition with its own cards or rulings has

hint-jelly-reveal =
    { $count ->
        [one] Play this: { $count } more jellyfish swims up!
       *[other] Play this: { $count } more jellyfish swim up!
    }
hint-jelly-dice =
    { $count ->
        [one] Play this first: your next cast gets { $count } more die!
       *[other] Play this first: your next cast gets { $count } more dice!
    }
hint-jelly-shrink = Play this first: the jellyfish gets smaller by { $count }!
hint-jelly-steal = Play this, and take a card from your neighbour!
hint-jelly-may-cast =
    { $count ->
        [one] This way, you may cast { $count } net at a time.
       *[other] This way, you may cast { $count } nets at a time.
    }
review-story-jelly-catch-dice =
    { $count ->
        [one] Size { $size }, caught with { $count } die!
       *[other] Size { $size }, caught with { $count } dice!
    }
review-story-jelly-catch-shrunk =
    { $count ->
        [one] Size { $size }, shrunk to { $needs } and caught with { $count } die!
       *[other] Size { $size }, shrunk to { $needs } and caught with { $count } dice!
    }
