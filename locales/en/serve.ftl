## Help

serve-help = Open the table in a browser. Each option can also come from a variable, such as ULOV_PORT.
serve-help-host = The address to listen on. Without it, only this computer can play.
serve-help-port = The port; 0 takes any free one.
serve-help-lan = Let phones and tablets on the same Wi-Fi join.
serve-help-database = Where games are kept: a file, or a postgresql:// URL.
serve-help-allow-host = A name by which the table may be reached. May be repeated.
serve-help-no-browser = Do not open a browser.
serve-help-base-path = The path, such as /games, that a proxy leaves in front of each request.
serve-help-trust-proxy = The address or network of a proxy on another computer. May be repeated.
serve-help-keep-days = Delete games and classes untouched for so many days. Without it, none is ever deleted.
serve-help-limit-requests = Requests a second from one address.
serve-help-limit-rooms = New games from one address in ten minutes.
serve-help-limit-sockets = Screens connected from one address.
serve-help-limit-guesses = Wrong game codes from one address in ten minutes.
serve-help-limit-storage = KiB that one address may save in a minute.
serve-help-backup = Copy the saved games to a new file that only you can read. The table may be open.
serve-help-rescue = Copy all that can be read of a damaged database to a new one.
serve-help-new-file = The file to make.
serve-help-source = The file in which games are kept, if it is not the usual one.

## Starting and stopping

serve-open = The table is open: { $url }
serve-saved-in = Games are saved in { $database }
serve-only-here = To let phones join, tap "For grown-ups" and then "This computer", or start with: ulov --lan
serve-for-phones = On the same Wi-Fi, scan this code or open { $url }
serve-other-addresses = If that does not open, try: { $urls }
serve-no-network = No home network was found, so phones cannot join yet.
serve-owner-link = Your own link, which shows every saved game: { $url }
serve-how-to-stop = Press Ctrl+C to close the table.
serve-closed = The table is closed. Every game is saved.
serve-backed-up = The games are copied to { $path }
serve-rescued = Games rescued: { $games }. Classes rescued: { $classes }. Families rescued: { $families }. Of those, missing their last changes: { $shortened }. Lost altogether: { $lost }.{ $gaps ->
        [0] { "" }
       *[other] { " " }Parts of the file could not be read at all, so more may be lost.
    }
serve-play-on = To play on: ulov --database { $path }

## Why the table could not open

error-port-busy = Port { $port } is already in use, perhaps by another Ulov. Close that, or try: ulov --port { $other }
error-cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }.
error-not-a-host-name = --allow-host: “{ $value }” is not a name such as games.example.org.
error-not-an-address = --trust-proxy: “{ $value }” is not an address or a network such as 10.0.0.0/8.
error-data-folder-unwritable = Cannot write to the folder { $folder }: { $cause }. Choose another place with --database.
error-database-unusable = Cannot use the database { $database }: { $cause }
error-database-not-ours = { $database } is not an Ulov database, so it was left as it is. Choose another with --database.
error-database-damaged = { $database } is damaged. Nothing was changed: keep it, and the -wal file beside it. Restore a backup, or get back what can be read with: ulov rescue rescued.db --database "{ $database }"
error-database-not-a-file = This works only with a database in a file. For PostgreSQL, use pg_dump.
error-database-from-newer-version = { $database } was saved by a newer Ulov. Update Ulov to open it.
error-database-url-unknown = --database must be a file’s path, or a URL such as postgresql://user@host/name.
error-postgres-extra-missing = PostgreSQL needs its driver. Install Ulov with the extra: ulov[postgres]
error-owner-secret-weak = ULOV_OWNER_SECRET must be Latin letters, digits or signs, with no space or comma. The shortest length is { $least }.
error-owner-secret-unwritable = Cannot keep the owner’s secret in { $file }: { $cause }. Give one in ULOV_OWNER_SECRET instead.
program-fault = Ulov could not open its table
program-fault-folder = Ulov keeps its games in { $folder }, and cannot write there ({ $cause }). Make some room on the disk, or check that the folder is yours. Then open Ulov again.
program-fault-foreign = The file { $database } should hold Ulov's games, but holds something else. Move it to another folder, and open Ulov again.
program-fault-other = Restart the computer, and try again. If it happens again, show these words to whoever gave you Ulov: { $cause }
error-program-stuck = Ulov is running already, but does not answer. Restart the computer, and open Ulov again. Every game is saved.
error-program-rescued = The file of saved games was damaged. Ulov has kept it in { $folder }, and copied out all that it could read. { serve-rescued } Open Ulov again to play on.

## A class's spreadsheets

sheet-no-lesson = Games
sheet-note = note
sheet-incomplete = Incomplete: a game was deleted or damaged
sheet-hits-jelly = { class-column-caught }
sheet-hits-ice = holes with fish
