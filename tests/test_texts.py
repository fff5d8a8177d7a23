"""Every text exists in every language, is well formed, and is used; and every text that is used exists."""

import re
from collections import ChainMap, Counter
from functools import cache
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from tests.text_uses import Uses
from ulov import assets
from ulov.core.errors import UlovError
from ulov.printing.fonts import unprintable
from ulov.wording import LANGUAGES, choose_language, wording
from ulov.wording.languages import conventions_of, facts_of
from ulov.wording.texts import source_of

ROOT = Path(__file__).parents[1]
COMPLETE = [language for language in LANGUAGES if facts_of(language).get("complete")]
NOT_ON_THE_PAGE = {"cli.ftl", "print.ftl", "serve.ftl", "simulate.ftl", "site.ftl"}
OF_ONE_SCREEN = {"aquarium.ftl", "family.ftl", "voyage.ftl"}

each_language = pytest.mark.parametrize("language", LANGUAGES)


class Text(Visitor):
    def __init__(self, file, entry):
        self.file = file
        self.id = ("-" if isinstance(entry, ast.Term) else "") + entry.id.name
        self.variables, self.references, self.choices = set(), set(), []
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_TermReference(self, node):
        self.references.add(f"-{node.id.name}")
        self.generic_visit(node)

    def visit_SelectExpression(self, node):
        if "ordinal" not in str(node.selector.to_json()):
            keys = {getattr(variant.key, "name", None): variant.default for variant in node.variants}
            self.choices.append(keys)
        self.generic_visit(node)


@cache
def entries(language):
    parser = FluentParser(with_spans=False)
    paths = sorted((ROOT / "locales" / language).rglob("*.ftl"))
    return [(path.name, entry) for path in paths for entry in parser.parse(source_of(path)).body]


@cache
def all_texts(language):
    return [
        Text(file, entry) for file, entry in entries(language) if isinstance(entry, ast.Message | ast.Term)
    ]


@cache
def texts(language):
    return {text.id: text for text in all_texts(language)}


def variables_of(text_id, language="en"):
    known = ChainMap(texts(language), texts("en"))
    text = known[text_id]
    inner = [other for other in text.references if other in known and not other.startswith("-")]
    return text.variables.union(*(variables_of(other, language) for other in inner))


@cache
def uses():
    found = Uses()
    found.read_python(
        {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in ROOT.glob("src/**/*.py")}
    )
    for path in [*ROOT.glob("web/src/**/*"), *ROOT.glob("web/plugins/*")]:
        if path.suffix in (".ts", ".svelte") and not path.name.endswith((".test.ts", ".d.ts")):
            found.read_web(path.relative_to(ROOT).as_posix(), path.read_text("utf-8"))
    return found


def ids_meant(name):
    if name.endswith("-"):
        return [text_id for text_id in texts("en") if text_id.startswith(name)]
    return [name] if name in texts("en") else []


def is_used(text_id):
    names = {text_id, text_id.removeprefix("error-")}
    prefixes = tuple(uses().prefixes - {"error-"})
    return bool(names & uses().literals) or any(name.startswith(prefixes) for name in names)


def none_of(faults):
    assert not faults, "\n" + "\n".join(sorted(set(faults)))


def test_nothing_in_locales_is_passed_over():
    faults = []
    for path in (ROOT / "locales").rglob("[!.]*"):
        place = path.relative_to(ROOT / "locales")
        if place.parts[0] not in LANGUAGES:
            faults.append(f"{place.parts[0]} is not a folder named by a code, such as sk or pt-BR")
        elif path.is_file() and path.name != "language.json" and path.suffix != ".ftl":
            faults.append(f"{place} is not read, since its name does not end in .ftl")
        elif path.suffix == ".ftl" and path.stat().st_size and not source_of(path):
            faults.append(f"{place} must be saved in UTF-8")
    none_of(faults)


@each_language
def test_every_file_is_fluent_and_no_id_stands_twice(language):
    junk = [f"{file}: {entry.content}" for file, entry in entries(language) if isinstance(entry, ast.Junk)]
    counts = Counter(text.id for text in all_texts(language))
    none_of(junk + [f"{text_id} stands twice" for text_id, count in counts.items() if count > 1])


@pytest.mark.parametrize("language", COMPLETE)
def test_every_text_is_in_every_complete_language(language):
    def names(language):
        return {f"{text.file}: {text.id}" for text in all_texts(language) if not text.id.startswith("-")}

    none_of(set().union(*map(names, COMPLETE)) - names(language))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_text_has_the_same_variables_in_every_language(language):
    none_of(
        [
            f"{text_id}: en has {sorted(ours)}, {language} has {sorted(theirs)}"
            for text_id in texts("en").keys() & texts(language).keys()
            if not text_id.startswith("-")
            and (ours := variables_of(text_id)) != (theirs := variables_of(text_id, language))
        ]
    )


@each_language
def test_a_plural_has_all_its_forms(language):
    faults, form_of = [], Locale.parse(conventions_of(language)).plural_form
    needed = {form_of(count) for count in range(200)}
    for text in all_texts(language):
        for keys in text.choices:
            # Where `other` is only for fractions, as in Polish, `*[other]` may stand in for the form of 100.
            forms = keys.keys() | ({form_of(100)} if keys.get("other") else set())
            if keys.keys() & {"one", "few", "many"} and (missing := needed - forms):
                faults.append(f"{text.file}: {text.id} lacks {sorted(missing)}")
    none_of(faults)


@each_language
def test_a_text_refers_only_to_texts_that_are_loaded_with_it(language):
    known = texts("en") | texts(language)
    none_of(
        [
            f"{text.file}: {text.id} refers to {other}"
            for text in texts(language).values()
            for other in text.references
            if other not in known
            or (known[other].file in NOT_ON_THE_PAGE and text.file not in NOT_ON_THE_PAGE)
        ]
    )


def test_every_error_has_a_text():
    none_of([f"{use.place}: error-{use.name}" for use in uses().codes if not ids_meant(f"error-{use.name}")])


def test_every_id_in_the_source_exists():
    none_of([f"{use.place}: {use.name}" for use in uses().texts if not ids_meant(use.name)])


def test_the_page_uses_no_text_that_it_does_not_load():
    none_of(
        [
            f"{use.place}: {use.name}"
            for use in uses().texts
            if use.place.startswith("web/")
            and (meant := ids_meant(use.name))
            and all(texts("en")[text_id].file in NOT_ON_THE_PAGE for text_id in meant)
        ]
    )


def test_a_text_that_is_loaded_with_one_screen_is_named_by_no_other():
    own = {text.id: text.file.removesuffix(".ftl") for text in all_texts("en") if text.file in OF_ONE_SCREEN}
    none_of(
        [
            f"{path}: {name}"
            for path in ROOT.glob("web/src/**/*")
            if path.suffix in (".ts", ".svelte")
            for name in re.findall(r"""['"]([a-z-]+)['"]""", path.read_text("utf-8"))
            if name in own and path.relative_to(ROOT).parts[2] != own[name]
        ]
    )


def test_python_gives_a_text_every_variable_that_it_needs():
    wanted = [(use.name, use) for use in uses().texts] + [(f"error-{use.name}", use) for use in uses().codes]
    none_of(
        [
            f"{use.place}: {text_id} needs {sorted(missing)}"
            for text_id, use in wanted
            if use.variables is not None
            and text_id in texts("en")
            and (missing := variables_of(text_id) - use.variables)
        ]
    )


@each_language
def test_every_text_is_used(language):
    referred_to = {other for text in all_texts(language) for other in text.references}
    none_of(
        [
            f"{text.file}: {text.id}"
            for text in all_texts(language)
            if text.id not in referred_to and not is_used(text.id)
        ]
    )


@each_language
def test_every_text_can_be_worded_and_has_no_isolation_marks(language):
    for text_id in texts(language):
        if not text_id.startswith("-"):
            sentence = wording(language).own.format(
                text_id, dict.fromkeys(variables_of(text_id, language), 2)
            )
            assert sentence.strip(), text_id
            assert not re.search("[\u2066-\u2069]", sentence), text_id


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "1 fish, 2 fish, 5 fish, 11 fish, 21 fish, 22 fish"),
        ("uk", "1 риба, 2 риби, 5 риб, 11 риб, 21 риба, 22 риби"),
        ("pl", "1 ryba, 2 ryby, 5 ryb, 11 ryb, 21 ryb, 22 ryby"),
        ("ru", "1 рыба, 2 рыбы, 5 рыб, 11 рыб, 21 рыба, 22 рыбы"),
    ],
)
def test_fish_are_counted_in_the_right_form(language, expected):
    say = wording(language)
    assert ", ".join(say("cli-ice-fish-count", count=count) for count in (1, 2, 5, 11, 21, 22)) == expected


def test_an_error_is_followed_by_its_reason():
    error = UlovError("record-move-illegal", number=1234, move="done").because(UlovError("game-over"))
    assert wording("uk").error(error) == "Хід 1234, «done», суперечить правилам. Гру вже закінчено."


@pytest.mark.parametrize(
    ("asked", "environment", "expected"),
    [
        (" UK ", {"ULOV_LANG": "ru"}, "uk"),
        (None, {"ULOV_LANG": "ru", "LANG": "uk_UA.UTF-8"}, "ru"),
        (None, {"LANG": "uk_UA.UTF-8"}, "uk"),
        (None, {"LANG": "ru_UA.KOI8-U"}, "ru"),
        (None, {"LANG": "en_UK"}, "en"),
        (None, {"LANGUAGE": "tlh:uk:en", "LANG": "tlh"}, "uk"),
        (None, {"LC_ALL": "tlh", "LANG": "ru_RU"}, "en"),
        (None, {"LANG": "Ukrainian_Ukraine.1251"}, "uk"),
        ("UA", {}, "uk"),
        (None, {"LANG": "Polish_Poland.1250"}, "pl"),
        (None, {}, "en"),
    ],
)
def test_the_language_is_the_option_then_the_variable_then_the_systems(
    monkeypatch, asked, environment, expected
):
    for name in ("ULOV_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert choose_language(asked) == expected


def test_the_search_finds_ids_and_codes_however_they_are_written():
    found = Uses()
    found.read_web(
        "page", "t('a-one'); t(kind === 'big' ? 'a-two' : `b-${is('x')}`, { n: 'no' }); split('c-d')"
    )
    python = """
class Oops(UlovError): ...
def refuse(key, code): raise Oops(code)
raise Oops("first", n=1) if say("a-three") else refuse("key", "second")
"""
    found.read_python({"module": python})
    assert {use.name for use in found.texts} == {"a-one", "a-two", "b-", "a-three"}
    assert {use.name for use in found.codes} == {"first", "second"}


def test_nunito_has_every_letter_of_the_pages_and_prints_texts():
    files = [
        path
        for path in assets.LOCALES.rglob("*.ftl")
        if path.stem not in ("cli", "serve", "simulate", "site")
    ]
    assert unprintable("".join(path.read_text("utf-8") for path in files).replace("\n", "")) == ""
