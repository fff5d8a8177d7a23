rivals-title = Rywale
rivals-say-choose = Dotknij robota. Pokonaj go, a dostaniesz prezent!
rivals-say-top = Wszyscy rywale pokonani!
rivals-say-quirk = Zobacz: { $name } { $quirk }!
rivals-beaten = Pokonany
rivals-next = Teraz: { $name }
rivals-gift-waits = { $name } ma dla ciebie prezent!
rivals-edition = Która gra?
rivals-bests = Twoje rekordy
rivals-best-score = największy połów
rivals-best-lead = największa przewaga
rivals-best-good = dobre wybory w grze
rivals-best-yet = { $name }, { $score } to twój nowy rekord!
rivals-growth = Twoje dobre wybory
rivals-share = Dobre wybory: { $count } na 10
rivals-growth-first = pierwsze gry
rivals-growth-now = teraz
rivals-growth-leaves = Ile dobrych wyborów na dziesięć, tyle wyrasta listków.
rivals-growth-earlier = Te roślinki wyrosły wcześniej, gdy o listki było łatwiej.
rivals-growth-empty = Zagraj kilka razy, a wyrośnie tu roślinka.
rivals-good-ice = Dobry wybór to łowić w tylu nowych przeręblach, na ile starczy oczek.
rivals-good-jelly = Dobry wybór to zarzucić siatki tam, gdzie złapią najwięcej, i żadnej nie zmarnować.

## Each rival’s habit, which also follows its name in a sentence

bot-skill-muddle = najpierw łowi w pustym przeręblu
bot-skill-dozy = przesypia ostatnie oczko
bot-skill-chipper = najpierw kuje lód dookoła
bot-skill-fidget = zawsze zaczyna od kroku
bot-skill-tagalong = wszędzie za tobą chodzi
bot-skill-jumbo = zawsze łowi największą
bot-skill-pinch = zarzuca o jedną siatkę za mało
bot-skill-solo = rzuca tylko raz na turę
bot-skill-splurge = zarzuca naraz wszystkie siatki w kolorze
bot-skill-ribbon = oddaje swoją najlepszą kartę

## How to beat it

rivals-tip-muddle = W pustym przeręblu ryb już nie będzie. Łów tylko w nowych!
rivals-tip-dozy = Wykorzystaj każde oczko, a wyjdziesz na prowadzenie!
rivals-tip-chipper = Trzymaj się blisko i łów w jego przeręblach!
rivals-tip-fidget = Od chodzenia ryb nie przybywa. Idź dopiero, gdy skończą się przeręble!
rivals-tip-tagalong = Niech traci oczka na pogoń. Nie zostawiaj mu otwartych przerębli!
rivals-tip-jumbo = Mała meduza liczy się tak samo jak duża. Łap te łatwe!
rivals-tip-pinch = Bierz tyle siatek, żeby częściej łapać, niż pudłować!
rivals-tip-solo = Masz jeszcze siatki? W tej samej turze możesz rzucić znowu!
rivals-tip-splurge = Na małą meduzę wystarczy mało siatek. Resztę zostaw na następną!
rivals-tip-ribbon = Korzystaj z prezentów, a oddawaj tylko to, czym nic się nie złapie!
