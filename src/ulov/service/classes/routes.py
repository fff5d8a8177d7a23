"""The table of a class's requests. A shell that has other devices adds them to the rest."""

from functools import wraps
from typing import Any

from ulov.service.access import Who
from ulov.service.calls import Call, Handler, Route
from ulov.service.classes import homework, leading, meetings, pupils, results, tables, teacher
from ulov.service.classes.calls import ClassCall

_CLASS = "/classes/{code}"
_PUPIL = _CLASS + "/pupils/{pupil}"
_APPLICANT = _CLASS + "/knocks/{knock}"
_HOMEWORK = _CLASS + "/homework/{homework}"
_RESULT = _HOMEWORK + "/results/{sender}"
_STEP = _CLASS + "/steps/{step}"


def route(method: str, path: str, who: Who, body: type | None, function: Handler, *more: Any) -> Route:
    @wraps(function)
    async def handler(call: Call, *given: object) -> Any:
        return await function(ClassCall(call), *given)

    return Route(method, path, who, body, handler, *more)


CLASS_ROUTES = (
    # A pupil's
    route("POST", f"{_CLASS}/throws", "pupil", pupils.ThrowRequest, pupils.throw),
    route("POST", f"{_CLASS}/throws/undo", "pupil", pupils.StepRequest, pupils.take_back),
    route("POST", f"{_CLASS}/votes", "pupil", pupils.VoteRequest, pupils.vote),
    route("POST", f"{_CLASS}/finishes", "pupil", pupils.StepRequest, pupils.finish),
    route("POST", f"{_CLASS}/arrivals", "anybody", meetings.Arrival, meetings.arrive, 201),
    route("DELETE", f"{_CLASS}/arrivals", "pupil", None, meetings.leave, 204),
    route("POST", f"{_CLASS}/seat", "pupil", None, tables.take_seat),
    route("GET", f"{_CLASS}/view", "viewer", None, pupils.class_view),
    route("POST", f"{_CLASS}/pupils", "anybody", pupils.Newcomer, pupils.join_class, 201),
    route("POST", f"{_CLASS}/knocks", "anybody", pupils.AccessRequest, pupils.ask_for_access, 201),
    # The teacher's
    route("POST", "/classes", "anybody", teacher.ClassRequest, teacher.open_class, 201),
    route("GET", _CLASS, "teacher", None, teacher.look_at_class),
    route("DELETE", _CLASS, "teacher", None, teacher.delete_class, 204),
    route("PUT", f"{_CLASS}/name", "teacher", teacher.NewName, teacher.rename_class, 204),
    route("POST", f"{_CLASS}/roster", "teacher", teacher.Enrolment, teacher.enrol, 204),
    route("POST", f"{_CLASS}/meetings", "teacher", meetings.MeetingRequest, meetings.begin_meeting, 204),
    route("DELETE", f"{_CLASS}/meetings", "teacher", None, meetings.put_off, 204),
    route("PUT", f"{_CLASS}/stage", "teacher", leading.StageRequest, leading.lead, 204),
    route("POST", f"{_CLASS}/steps", "teacher", leading.AddedStep, leading.add_step, 204),
    route("PUT", _STEP, "teacher", leading.Showing, leading.show, 204, leading.WhichStep),
    route("DELETE", _STEP, "teacher", None, leading.clear_step, 204, leading.WhichStep),
    route("PUT", _PUPIL, "teacher", teacher.PupilChanges, teacher.edit_pupil, 204, teacher.WhichPupil),
    route("DELETE", _PUPIL, "teacher", None, teacher.remove_pupil, 204, teacher.WhichPupil),
    route("DELETE", f"{_PUPIL}/arrival", "teacher", None, teacher.send_back, 204, teacher.WhichPupil),
    route("PUT", _APPLICANT, "teacher", teacher.Welcome, teacher.let_in, 204, teacher.WhichApplicant),
    route("DELETE", _APPLICANT, "teacher", None, teacher.turn_away, 204, teacher.WhichApplicant),
    route("POST", f"{_CLASS}/tables", "teacher", tables.DealRequest, tables.deal, 204),
    # Homework
    route("GET", f"{_CLASS}/homework", "teacher", None, homework.list_homework),
    route(
        "PUT",
        _HOMEWORK,
        "teacher",
        homework.HomeworkRequest,
        homework.set_homework,
        204,
        homework.WhichHomework,
    ),
    route("DELETE", _HOMEWORK, "teacher", None, homework.withdraw_homework, 204, homework.WhichHomework),
    route("POST", f"{_CLASS}/hand-ins", "teacher", homework.PastedResults, homework.hand_in_results),
    route("DELETE", _RESULT, "teacher", None, homework.take_result_back, 204, homework.WhichResult),
    # What was found
    route("GET", f"{_CLASS}/casts", "teacher or projector", None, results.pool_casts),
    route("GET", f"{_CLASS}/results", "teacher", None, results.class_results, 200, results.Clock),
    route("GET", f"{_PUPIL}/lessons", "teacher", None, results.pupils_course, 200, results.WhoseCourse),
    # The owner's
    route("GET", "/owner/classes", "owner", None, teacher.owned_classes),
    route("POST", f"/owner{_CLASS}", "owner", None, teacher.recover_class),
    route("DELETE", f"/owner{_CLASS}", "owner", None, teacher.delete_owned_class, 204),
)
