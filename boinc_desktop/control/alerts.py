"""Decides when a computer's trouble is worth a notification: once, and only if it lasts.

A restart, a lost packet or a minute between tasks passes unsaid. Trouble that has been announced is
announced again only after it has been gone for `OVER_AFTER`, so one that comes and goes is one.
"""

from collections.abc import Collection, Iterable, Mapping

from .overview import TroubleKind

Subject = tuple[str, TroubleKind]  # a computer's lasting key, and its trouble

LASTS_FOR = {
    TroubleKind.UNREACHABLE: 300.0,
    TroubleKind.FAILING: 0.0,  # it takes several failures in a row
    TroubleKind.IDLE: 900.0,
    TroubleKind.DEADLINE: 600.0,  # estimates settle after a task's first minutes
}
OVER_AFTER = 3600.0
QUIET_FOR = 300.0  # between two notifications; what falls due meanwhile goes into the second
_BRIEF_GAP = 90.0  # in trouble that is not announced yet, such as a fruitless request for work
_LONGEST_STEP = 120.0  # between two reviews; a longer one is a sleep or a change of the clock


class Alerts:
    """Call `review` at least once a minute. `announced` is all that needs to survive a restart."""

    def __init__(self, announced: Iterable[Subject] = ()) -> None:
        self.announced = set(announced)
        self._present_for: dict[Subject, float] = {}
        self._absent_for: dict[Subject, float] = {}
        self._last: float | None = None
        self._quiet = 0.0

    def review(
        self, troubles: Mapping[str, Collection[TroubleKind] | None], now: float, hold: bool = False
    ) -> list[Subject]:
        """What to put into one notification now, the gravest first.

        `troubles` has every computer, with None for one that is still being connected to. With
        `hold`, what is due waits for a later review.
        """
        step = now - (now if self._last is None else self._last)
        if not 0 <= step <= _LONGEST_STEP:
            step, self._present_for = 0.0, {}
        self._last, self._quiet = now, self._quiet - step
        present = {(computer, kind) for computer, its in troubles.items() for kind in its or ()}
        for subject in (self.announced | self._present_for.keys()) - present:
            self._note_absent(subject, troubles, step)
        for subject in present:
            self._absent_for.pop(subject, None)
            self._present_for[subject] = self._present_for.get(subject, -step) + step
        new = present - self.announced
        due = {kind for key, kind in new if self._present_for[key, kind] >= LASTS_FOR[kind]}
        if hold or self._quiet > 0 or not due:
            return []
        # Computers that one fault takes down are noticed within a minute or so of each other.
        told = [s for s in new if s[1] in due and self._present_for[s] >= LASTS_FOR[s[1]] / 2]
        self.announced.update(told)
        self._quiet = QUIET_FOR
        return sorted(told, key=lambda subject: (list(TroubleKind).index(subject[1]), subject[0]))

    def _note_absent(
        self, subject: Subject, troubles: Mapping[str, Collection[TroubleKind] | None], step: float
    ) -> None:
        its = troubles.get(subject[0], ())
        if its is None or TroubleKind.UNREACHABLE in its:  # nothing is known of it
            return
        self._absent_for[subject] = absent = self._absent_for.get(subject, 0.0) + step
        if absent > _BRIEF_GAP or subject[1] is TroubleKind.UNREACHABLE:
            self._present_for.pop(subject, None)
        if absent >= OVER_AFTER:
            self.announced.discard(subject)
            del self._absent_for[subject]
