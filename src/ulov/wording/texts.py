"""One language's Fluent files. Parsing them all takes most of a second, so each waits until it is wanted."""

from collections.abc import Iterable
from pathlib import Path
from threading import RLock

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor


class Texts:
    def __init__(self, language: str, files: Iterable[Path]) -> None:
        # Isolation marks cannot be written to a cp1251 console, and a PDF would draw them.
        self._bundle = FluentBundle([language], use_isolating=False)
        self._lock = RLock()
        self._unparsed = ["\n" + path.read_text("utf-8-sig") for path in files]
        self._entries: dict[str, ast.Message | ast.Term] = {}
        """Those that are parsed, and not yet in the bundle."""

    def __contains__(self, text_id: str) -> bool:
        self._load(text_id)
        return self._bundle.has_message(text_id)

    def format(self, text_id: str, variables: dict[str, str | float]) -> str:
        self._load(text_id)
        pattern = self._bundle.get_message(text_id).value
        assert pattern is not None
        text, faults = self._bundle.format_pattern(pattern, variables)
        if faults:
            raise LookupError(f"{text_id} cannot be worded in {self._bundle.locales[0]}: {faults[0]}")
        return str(text)

    def _load(self, text_id: str) -> None:
        """Put this text into the bundle, with all that it refers to."""
        with self._lock:
            if self._bundle.has_message(text_id):
                return
            # An entry starts its line, so a file without such a line need not be parsed.
            for source in [source for source in self._unparsed if f"\n{text_id}" in source]:
                if text_id not in self._entries:
                    self._parse(source)
            if entry := self._entries.pop(text_id, None):
                self._bundle.add_resource(ast.Resource([entry]))
                for other in _References(entry).ids:
                    self._load(other)

    def _parse(self, source: str) -> None:
        self._unparsed.remove(source)
        for entry in FluentParser(with_spans=False).parse(source).body:
            if isinstance(entry, ast.Message | ast.Term):
                self._entries[("-" if isinstance(entry, ast.Term) else "") + entry.id.name] = entry


class _References(Visitor):
    def __init__(self, entry: ast.Message | ast.Term) -> None:
        self.ids: list[str] = []
        self.visit(entry)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.ids.append(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.ids.append(f"-{node.id.name}")
