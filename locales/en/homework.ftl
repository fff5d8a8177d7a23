## Refusals

error-homework-stop-unknown = “{ $stop }” is no level or experiment of the voyage.
error-homework-already-set = This homework has already been set, with other levels. Set a new one.
error-homework-too-many = The class has reached its limit of homework ({ $most }). Withdraw an old one first.
error-homework-withdrawn = You have withdrawn this homework.
error-homework-no-results = There is no result in this text. Copy the family’s whole link.
error-homework-not-a-result = This is the link to the homework itself. A family makes the link with its result by tapping “Send to the teacher”.
error-homework-result-changed = This link has been changed: it does not fit the homework. Ask the family to send it again.
error-homework-result-too-long = This link is too long to be a result (the limit in characters is { $most }). Ask the family to send it again.
error-homework-paste-too-long = This is too much at once. Paste it in parts (the limits are { $results } for results, and { $letters } for characters).
