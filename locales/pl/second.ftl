### Two languages side by side, on the projector and on a worksheet.

second-title = Drugi język
second-none = Brak
second-on-projector = Drugi język na projektorze
second-on-paper = Drugi język na karcie pracy i na projektorze
error-second-language-needs-worksheet = Drugi język może być tylko na karcie pracy.
