## Refusals

error-homework-stop-unknown = „{ $stop }” to nie jest poziom ani doświadczenie z rejsu.
error-homework-already-set = To zadanie jest już zadane, z innymi poziomami. Zadaj nowe.
error-homework-too-many = Klasa ma już największą liczbę zadań ({ $most }). Najpierw wycofaj któreś ze starych.
error-homework-withdrawn = To zadanie zostało wycofane.
error-homework-no-results = W tym tekście nie ma wyniku. Skopiuj cały link od rodziców.
error-homework-not-a-result = To link do samego zadania. Link z wynikiem rodzice dostaną, gdy nacisną „Wyślij do nauczyciela”.
error-homework-result-changed = Ten link został zmieniony: nie pasuje do zadania. Poproś rodziców, żeby wysłali go jeszcze raz.
error-homework-result-too-long = Ten link jest za długi jak na wynik (limit znaków: { $most }). Poproś rodziców, żeby wysłali go jeszcze raz.
error-homework-paste-too-long = To za dużo naraz. Wklejaj po kawałku (limit wyników: { $results }, limit znaków: { $letters }).
