"""Giving a browser its children and their facts, and reading them back."""

import json
from collections import defaultdict

from tests.browser.driving import remember, sheet_number

_MANY = ("catches", "throws", "rounds", "results", "scores", "tries")

ALL_UNDER = """(prefix) => Object.entries(localStorage)
    .filter(([name]) => (name + '/').startsWith(`ulov.facts.${prefix}/`))
    .flatMap(([, text]) => Object.entries(JSON.parse(text).data.facts))"""


def give_facts(page, child, kind, values, rank=lambda value: 1):
    sheets = defaultdict(dict)
    for key, value in values.items():
        sheets[f"/{sheet_number(key)}" if kind in _MANY else ""][key] = [rank(value), value]
    for ending, facts in sheets.items():
        remember(page, f"facts.child/{child}/{kind}{ending}", {"facts": facts})


def with_children(page, *children, chosen=0):
    """Each is a dict of an `id` and any traits."""
    for since, child in enumerate(children, 1):
        traits = {key: value for key, value in child.items() if key != "id"}
        give_facts(page, child["id"], "self", {**traits, "since": since})
    remember(page, "chosen", children[chosen]["id"])
    return page


def facts_of(page, child, kind):
    return {key: value for key, (_, value) in page.evaluate(ALL_UNDER, f"child/{child}/{kind}")}


def children_of(page):
    """By id, each with her traits, in the order in which they began."""
    found = {
        name.split("/")[1]: {key: value for key, (_, value) in json.loads(text)["data"]["facts"].items()}
        for name, text in page.evaluate("({ ...localStorage })").items()
        if name.startswith("ulov.facts.child/") and name.endswith("/self")
    }
    return {id: found[id] for id in sorted(found, key=lambda id: found[id].pop("since"))}


def all_that_is_kept(page):
    """In the browser's storage of every kind, as one text."""
    kept = page.evaluate(
        """async () => {
            const kept = [{ ...localStorage }, { ...sessionStorage }];
            const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
            for (const { name } of await indexedDB.databases()) {
                const database = await done(indexedDB.open(name));
                for (const store of database.objectStoreNames)
                    kept.push(await done(database.transaction(store).objectStore(store).getAll()));
            }
            return kept;
        }"""
    )
    return json.dumps(kept, ensure_ascii=False)
