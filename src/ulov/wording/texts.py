"""One language's Fluent files. Parsing them all takes most of a second, so each waits until it is wanted."""

from collections.abc import Iterable
from pathlib import Path
from threading import RLock

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from ulov.wording.languages import Language, conventions_of


def source_of(path: Path) -> str:
    """Nothing if the file is not in UTF-8: English is better than garbled letters."""
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        return ""


class Texts:
    """`lender` has the texts that these may quote, but lack."""

    def __init__(self, language: Language, files: Iterable[Path], lender: "Texts | None" = None) -> None:
        # Isolation marks cannot be written to a cp1251 console, and a PDF would draw them.
        self._bundle = FluentBundle([conventions_of(language)], use_isolating=False)
        self._language, self._lender = language, lender
        self._lock = RLock()
        self._unparsed = ["\n" + source_of(path) for path in files]
        self._entries: dict[str, ast.Message | ast.Term] = {}
        self._loaded: set[str] = set()

    def __contains__(self, text_id: str) -> bool:
        return self._entry(text_id) is not None

    def format(self, text_id: str, variables: dict[str, str | float]) -> str:
        if text_id not in self:
            raise LookupError(f"There is no text {text_id} in {self._language}.")
        self._load(text_id)
        pattern = self._bundle.get_message(text_id).value
        assert pattern is not None
        text, faults = self._bundle.format_pattern(pattern, variables)
        if faults:
            raise LookupError(f"{text_id} cannot be worded in {self._language}: {faults[0]}")
        return str(text)

    def _load(self, text_id: str) -> None:
        """Put this text into the bundle, with all that it refers to."""
        with self._lock:
            if text_id in self._loaded:
                return
            self._loaded.add(text_id)
            if entry := self._entry(text_id) or (self._lender and self._lender._entry(text_id)):
                self._bundle.add_resource(ast.Resource([entry]))
                for other in _References(entry).ids:
                    self._load(other)

    def _entry(self, text_id: str) -> ast.Message | ast.Term | None:
        with self._lock:
            while text_id not in self._entries:
                # An entry starts its line, so a file without such a line need not be parsed.
                source = next((source for source in self._unparsed if f"\n{text_id}" in source), None)
                if source is None:
                    return None
                self._parse(source)
            return self._entries[text_id]

    def _parse(self, source: str) -> None:
        self._unparsed.remove(source)
        for entry in FluentParser(with_spans=False).parse(source).body:
            if isinstance(entry, ast.Message | ast.Term) and entry.value:
                self._entries[("-" if isinstance(entry, ast.Term) else "") + entry.id.name] = entry


class _References(Visitor):
    def __init__(self, entry: ast.Message | ast.Term) -> None:
        self.ids: list[str] = []
        self.visit(entry)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.ids.append(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.ids.append(f"-{node.id.name}")
