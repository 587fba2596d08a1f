"""A benchmark gives no figure unless the work was really done. `python -O` cannot skip these."""

Failure = AssertionError  # as the kit raises


def check(condition: object, complaint: str) -> None:
    if not condition:
        raise Failure(complaint)


def equal(actual: object, expected: object, what: str) -> None:
    check(actual == expected, f"{what}: expected {expected!r:.200}, got {actual!r:.200}")
