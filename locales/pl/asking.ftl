## Before a turn's chance is given up

sure-title = Na pewno?
sure-dots = Masz jeszcze oczka! Grasz dalej czy kończysz?
sure-hunt = Możesz jeszcze łowić! Łowisz czy oddajesz kartę?

## A pause at one device of several

pause-shared = Inni mogą grać dalej. Twoja tura na ciebie poczeka!
pause-looking-on = Inni grają dalej.
