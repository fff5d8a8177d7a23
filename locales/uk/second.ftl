### Two languages side by side, on the projector and on a worksheet.

second-title = Друга мова
second-none = Немає
second-on-projector = Друга мова на проєкторі
second-on-paper = Друга мова на аркуші із завданнями й на проєкторі
error-second-language-needs-worksheet = Друга мова може бути лише на аркуші із завданнями.
