### Two languages side by side, on the projector and on a worksheet.

second-title = Второй язык
second-none = Нет
second-on-projector = Второй язык на проекторе
second-on-paper = Второй язык на листе с заданиями и на проекторе
error-second-language-needs-worksheet = Второй язык может быть только на листе с заданиями.
