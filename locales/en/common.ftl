app-name = Ulov

## Controls

common-back = Back
common-close = Close
common-hear-again = Hear it again
common-mute = Turn the sound off
common-unmute = Turn the sound on
common-less = { $what }: less
common-more = { $what }: more
common-unknown-error = Something went wrong ({ $code }). Try again.

# An online voice says this in place of a player's name.
speech-someone = Player

## The browser's storage

storage-forbidden = This browser does not let Ulov save. Keep the page open until the game ends.
storage-full = The browser has no room left to save. Keep the page open until the game ends.
storage-corrupt = Something saved on this device is damaged and could not be opened.
storage-newer = Something here was saved by a newer Ulov. Reload the page to open it.

## Settings

settings-title = Settings
settings-language = Language
settings-language-device = Same as device
settings-language-failed = That language did not load. Check the connection, then reload the page.
settings-sound = Sound
settings-speech = Read aloud
settings-speed = Speed
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-instant = Instant
settings-voice = Voice
settings-voice-sample = Hello! Shall we play?
settings-voice-remote = online
settings-voice-remote-note = An online voice sends each sentence to the company that makes it. It reads only if you pick it, and is never told the players' names.
settings-voice-missing = This device has no English voice
settings-voice-unsure = This voice may need the internet
settings-voice-unsure-note = Android does not say whether a voice is installed. If it is not, it stays silent or sends each sentence to its maker, so it is never told the players' names. Install it, or turn reading aloud off:
settings-voice-add = You can play from the pictures. To hear the words too, add a voice and open Ulov again:
settings-voice-add-apple = iPad, iPhone, Mac: Safari uses only the voices that come with the system, not downloaded ones. A newer system may have more.
settings-voice-add-android = Android: Settings › Accessibility › Text-to-speech output › Install voice data.
settings-voice-add-windows = Windows: Settings › Time & language › Speech › Add voices.

## On any screen

common-done = Done
common-home = Start page
common-try-again = Try again
common-waiting = One moment…
error-no-connection = I cannot reach the table. Is the network on?
browser-too-old = Ulov cannot run in this browser. It needs JavaScript, and Chrome 87, Firefox 91, iOS 15 or newer. Update it, or use another device.
