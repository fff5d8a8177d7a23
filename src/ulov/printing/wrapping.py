"""Breaking a text into lines. fpdf2 measures a line again after each letter, which took half a kit's time."""

from collections.abc import Mapping


def wrap(text: str, room: float, widths: Mapping[int, float]) -> list[str]:
    """Lines end at a space, or else where a word has filled one. `widths` are those of the letters' codes.

    >>> wrap("a big jellyfish\\nor no", 6, dict.fromkeys(range(128), 1))
    ['a big', 'jellyf', 'ish', 'or no']
    """
    lines = []
    for paragraph in text.split("\n"):
        start, taken = 0, 0.0
        for at, letter in enumerate(paragraph):
            taken += widths[ord(letter)]
            if taken > room and at > start:
                space = paragraph.rfind(" ", start, at + 1)
                lines.append(paragraph[start : at if space < 0 else space])
                start = at if space < 0 else space + 1
                taken = sum(widths[ord(each)] for each in paragraph[start : at + 1])
        if start < len(paragraph) or not paragraph:
            lines.append(paragraph[start:])
    return lines
