### Two languages side by side, on the projector and on a worksheet.

second-title = Second language
second-none = None
second-on-projector = Second language on the projector
second-on-paper = Second language on the worksheet and the projector
error-second-language-needs-worksheet = Only a worksheet can have a second language.
