computer-title = This computer
computer-runs = Ulov keeps running when you close this page. Every game is saved.
computer-close = Close Ulov
computer-closed = Ulov is closed, and every game is saved. Open it again to play on.
door-open = Let other devices join
door-about = Phones and tablets on the same Wi-Fi can then open Ulov. If the computer asks whether to allow it, say yes.
door-shut = Only this computer
door-shut-out = Other devices are shut out
door-shut-out-why = Ulov has started again, so phones and tablets cannot reach it. Their games are safe, and go on when you let them in.
door-at-start = Let them in at every start
door-waiting = Waiting for the first phone…
door-late = No phone has reached this computer yet. Shall we find out why?
door-guests = Devices that have come in: { $count }
door-help = A phone cannot join
door-try = Then scan the code again. This window will say when the phone gets in.
door-back = To the code
door-next = Still nothing
door-mended = A phone has come in. It works now!
door-cause-wifi = The same Wi-Fi?
door-fix-wifi = Check that the phone and this computer show the same network's name. Turn the phone's mobile data off for a while.
door-cause-firewall = The firewall
door-fix-firewall =
    { $system ->
        [windows] Open Start, and search for "Allow an app through Windows Firewall". Choose "Change settings", and tick Ulov for private networks. In the Wi-Fi's properties, set your home network to Private. An antivirus may have a firewall of its own.
        [macos] Open System Settings, Network, Firewall, Options, and allow incoming connections for Ulov. Turn off "Block all incoming connections" there.
       *[linux] Open the system's firewall settings, and allow incoming connections to the port: the number after the colon in the link.
    }
door-cause-guest = A guest network
door-fix-guest = A guest, hotel or school network often keeps devices apart. Put both on the main network, or ask whoever runs it to let devices see each other.
door-cause-vpn = A VPN
door-fix-vpn =
    { $found ->
        [yes] This computer seems to be on a VPN. Turn it off for the game, here and on the phone.
       *[no] If the phone or this computer uses a VPN, turn it off for the game.
    }
door-cause-hotspot = A network of your own
door-fix-hotspot = Turn on one phone's hotspot, and connect this computer and the other phones to it. The code changes by itself. The game uses no mobile data.

devices-visiting = This device is a guest here. If it is the family's, open "For grown-ups" and then "Family" on the computer, and tap the button beside { $number }.
devices-about = A device of your own gets the family's children, and adds any that it has. Check the number on its screen.
devices-tablet = Tablet
devices-phone = Phone
devices-computer = Computer
devices-ours = It is ours
devices-kept = Other devices that keep in step: { $count }.
devices-forget = Make them ask again
