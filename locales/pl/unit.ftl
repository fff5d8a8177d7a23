## The lessons and checks

unit-ages-little = 5–7 lat
unit-ages-older = 8–10 lat
lab-lesson-title-5-7 = Pewne, możliwe, niemożliwe
lab-lesson-title-8-10 = Na ile sposobów?
lab-lesson-title-pictures = Łatwo czy trudno złapać?
lab-lesson-title-sleepy = Czy kostka pamięta?
lab-lesson-title-promise = Szansa to nie obietnica
lab-lesson-title-choices = Dobry wybór czy szczęście?
lab-lesson-title-before-5-7 = Sprawdzenie na początku, 5–7 lat
lab-lesson-title-after-5-7 = Sprawdzenie na końcu, 5–7 lat
lab-lesson-title-before-8-10 = Sprawdzenie na początku, 8–10 lat
lab-lesson-title-after-8-10 = Sprawdzenie na końcu, 8–10 lat
class-step-before-8-10-promise = Dokładnie 3 z sześciu rzutów
class-step-exactly-two = Dokładnie 2 z sześciu rzutów
class-step-after-8-10-promise = Dokładnie 4 z sześciu rzutów
class-ask-before-8-10-promise = Łapią 3 ścianki z 6. Czy trafią dokładnie 3 z sześciu rzutów?
class-ask-exactly-two = Łapią 2 ścianki z 6. Czy trafią dokładnie 2 z sześciu rzutów?
class-ask-after-8-10-promise = Łapią 4 ścianki z 6. Czy trafią dokładnie 4 z sześciu rzutów?
