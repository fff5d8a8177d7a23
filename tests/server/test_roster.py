"""A roster gives the same pupils however it was pasted."""

import pytest

from tests.server.classes import Class
from ulov.server.roster import roster_in

CLEAN = ["Оля", "Max", "Мар’яна", "Anna Child", "Оля"]
SURNAMES = ["Коваль", "Smith", "Бойко", "List", "Nowak"]


def rows(form, above="", below=""):
    cells = enumerate(zip(CLEAN, SURNAMES, strict=True), 1)
    return above + "".join(form.format(n=n, name=name, last=last) for n, (name, last) in cells) + below


PASTED = {
    "clean": rows("{name}\n"),
    "a mark, CRLF and stray spaces": rows("  {name}\u00a0\t\r\n", "\ufeff"),
    "an old Mac's line ends": rows("{name}\r"),
    "empty rows": rows("{name}\n\n", "\n \n"),
    "empty rows of a spreadsheet": rows(";{name};\n;;\n"),
    "one line": rows("{name}, "),
    "one row of a spreadsheet": rows("{name}\t"),
    "commas at the ends": rows("{name},\n"),
    "a heading": rows("{name}\n", "NAME\n"),
    "a heading with another apostrophe": rows("{name}\n", "Ім'я учня\n"),
    "a title": rows("{name}\n", "Список учнів 2-Б класу\n"),
    "a title that is only the class": rows("{name}\n", "2 B\n"),
    "a title of her own over a heading": rows("{name}\n", "Sunflowers\nMrs Brown\n\nImię\n"),
    "a title of her own over numbers": rows("{n}. {name}\n", "Sunflowers\n"),
    "a title of her own over a table": rows("{name}\t{last}\n", "Sunflowers\t\n\t\n"),
    "a total": rows("{name}\n", below="Razem: 5\n"),
    "numbers": rows("{n}) {name}\n"),
    "numbers with no space": rows("{n}.{name}\n"),
    "numbers with no dot": rows("{n} {name}\n"),
    "bullets": rows("• {name}\n"),
    "a column of numbers": rows("{n}\t{name}\n", "№\tПІБ\n"),
    "surnames": rows("{name}\t{last}\n"),
    "surnames first": rows("{n};{last};{name}\n", "Lp.;Nazwisko;Imię\n"),
    "last names first": rows("{last},{name}\n", "Last name,First name\n"),
    "parents first": rows("Mrs {last},{name}\n", "Parent’s name,Child’s name\n"),
    "the class first": rows("2-Б\t{name}\n"),
    "a group first": rows("Sunflowers\t{name}\n"),
    "dates": rows("{name};0{n}.03.2018\n", "Имя;Дата рождения\n"),
    "dates in words first": rows("{n} March 2018,{name}\n"),
    "addresses first": rows("pupil{n}@example.org,{name}\n"),
    "a heading in a language that we lack": rows("{name}\t0{n}.03.2018\n", "Vorname\tGeburtstag\n"),
    "quotes": rows('"{n}", "{name}", "{last}, junior"\r\n', '"No","First\nname","Surname"\r\n'),
    "commas in a spreadsheet's cells": rows("{name}\t{last}, 2B\n"),
    "Excel's own first line": rows("{name};{last}\n", "sep=;\n"),
}


def names_in(text):
    roster = roster_in(text)
    return roster.names(roster.readings[0])


@pytest.mark.parametrize("how", PASTED)
def test_it_reads_like_a_clean_one(how):
    assert names_in(PASTED[how]) == CLEAN


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Оля", ["Оля"]),
        ("26\tОля\tКоваль\t2-Б\n", ["Оля"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("Тарас і Соломія\nMax (2)\nAnna List", ["Тарас і Соломія", "Max (2)", "Anna List"]),
        ("Оля\t\nMax\tm@example.org\nZoe\tz@example.org", ["Оля", "Max", "Zoe"]),
        ("1\tОля\n2\tMax\nZoe", ["Оля", "Max", "Zoe"]),
        ("Name\nОля\nName\nMax", ["Оля", "Max"]),
        ("Name\n", []),
        (" \n", []),
    ],
)
def test_no_pupil_is_taken_for_a_title_nor_a_title_for_a_pupil(text, names):
    assert names_in(text) == names


@pytest.fixture
def klass(client):
    return Class(client)


def test_she_sees_who_would_be_added_and_can_pick_another_column(klass):
    klass.do("POST", "/roster", names=["max"])
    text = "Class 2B\nSmith\tMax\nКоваль\tОля\n"
    first, second, both = (klass.do("POST", "/roster/preview", text=text, reading=n) for n in range(3))
    assert first["readings"] == ["Smith, Коваль", "Max, Оля", "Smith Max, Коваль Оля"]
    assert (second["names"], second["new"], second["left_out"]) == (["Max", "Оля"], ["Оля"], ["Class 2B"])
    assert both["new"] == ["Smith Max", "Коваль Оля"]
    assert len(klass.look()["pupils"]) == 1
    assert klass.ask("POST", "/roster/preview", klass.arrive("max"), text=text).status_code == 403


def test_a_fault_names_its_row_and_leaves_the_other_columns_to_pick(klass):
    seen = klass.do("POST", "/roster/preview", text=f"Name;Surname\nОля;Коваль\n\n{'Щ' * 31};Бойко")
    assert (seen["problem"]["code"], seen["problem"]["params"]["row"]) == ("roster-name-too-long", 4)
    assert (seen["names"], len(seen["readings"])) == ([], 3)
    unclosed = klass.ask(
        "POST", "/roster/preview", klass.teacher, text='Оля\tКоваль\nMax\t"Smith\nZoe\tLi'
    ).json()
    assert (unclosed["code"], unclosed["params"]) == ("roster-quote-open", {"row": 2})
    crowd = klass.do("POST", "/roster/preview", text="Max\n" * 41)
    assert crowd["problem"]["code"] == "roster-too-long"
    huge = klass.ask("POST", "/roster/preview", klass.teacher, text="Max\n" * 13_000)
    assert huge.json()["code"] == "roster-text-too-long"
