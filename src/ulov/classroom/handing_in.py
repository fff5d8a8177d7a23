"""Whose a result is. Where that is in any doubt, the teacher is asked."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Literal

from ulov.classroom.events import ClassEvent, HandedIn
from ulov.classroom.homework import Handed, best_of
from ulov.classroom.names import plain
from ulov.classroom.register import Register
from ulov.core.errors import LinkError
from ulov.links.homework import ResultLink

Fate = Literal["saved", "known", "unsure", "elsewhere", "refused"]


@dataclass(frozen=True)
class ResultFault:
    code: str
    params: dict[str, str | int]


@dataclass(frozen=True)
class Receipt:
    envelope: str
    fate: Fate
    """It is `known` if it adds nothing, and `elsewhere` if this class was never set its homework."""
    name: str | None = None
    """As the family typed it."""
    homework: str | None = None
    sender: str | None = None
    stars: dict[str, int] = field(default_factory=dict)
    pupil: int | None = None
    likely: list[int] = field(default_factory=list)
    """The pupils whom an `unsure` one may mean."""
    fault: ResultFault | None = None
    """Why it was `refused`."""


def hand_in(
    register: Register, envelopes: Sequence[str], told: int | None
) -> tuple[list[Receipt], list[ClassEvent]]:
    """`told` is the pupil whom the teacher has named."""
    receipts = [_read(register, each) for each in envelopes]
    homework, events = register.homework, list[ClassEvent]()
    new = {each.sender: each.likely for each in receipts if each.sender not in homework.senders}
    claims = Counter([*homework.senders.values(), *(ids[0] for ids in new.values() if len(ids) == 1)])
    for place, receipt in enumerate(receipts):
        if receipt.fate != "unsure" or receipt.homework is None or receipt.sender is None:
            continue
        id, sender, likely = receipt.homework, receipt.sender, receipt.likely
        # A second sender under one name may be another child, who has another name on the roster.
        only = likely[0] if len(likely) == 1 and claims[likely[0]] == 1 else None
        earlier = homework.assignments[id].handed.get(sender)
        pupil = told or (earlier.pupil if earlier else homework.senders.get(sender, only))
        if pupil is None or pupil not in register.pupils:
            receipts[place] = replace(receipt, likely=likely or _alike(register, receipt.name or ""))
            continue
        result = Handed(pupil, best_of(receipt.stars, earlier.stars if earlier else {}))
        if result != earlier:
            events.append(HandedIn(id, sender, pupil, dict(result.stars)))
            homework = homework.with_result(id, sender, result)
        receipts[place] = replace(receipt, fate="known" if result == earlier else "saved", pupil=pupil)
    return receipts, events


def _read(register: Register, envelope: str) -> Receipt:
    name = None
    try:
        result = ResultLink.unseal(envelope)
        name, assignment = result.name, register.homework.assignments.get(result.id)
        if result.id in register.homework.withdrawn:
            raise LinkError("homework-withdrawn")
        if assignment is None:
            return Receipt(envelope, "elsewhere", name, result.id)
        if not assignment.allows(result.stars):
            raise LinkError("homework-result-changed")
    except LinkError as error:
        return Receipt(envelope, "refused", name, fault=ResultFault(error.code, dict(error.params)))
    # Her `child` is random and is not saved, so the name cannot be worked out from this.
    sender = sha256(f"{register.salt} {result.child} {plain(name)}".encode()).hexdigest()[:16]
    return Receipt(
        envelope, "unsure", name, result.id, sender, result.stars, likely=_meant_by(register, name)
    )


def _meant_by(register: Register, name: str) -> list[int]:
    """Her namesakes, and those whose name on the roster has more words, as with a surname."""
    words = _words(name)
    longer = [each for each in register.pupils.values() if words and words <= _words(each.name)]
    return [*dict.fromkeys(each.id for each in (*register.namesakes(name), *longer))]


def _alike(register: Register, name: str) -> list[int]:
    """Those who share a word with it, whatever its accents. They are only offered to the teacher."""

    def bare(text: str) -> set[str]:
        letters = unicodedata.normalize("NFD", text)
        return _words("".join(each for each in letters if not unicodedata.combining(each)))

    words = bare(name)
    return [each.id for each in register.pupils.values() if words & bare(each.name)]


def _words(name: str) -> set[str]:
    return {*re.findall(r"[\w']+", plain(name))}
