"""Frozen, slotted dataclasses that cost little to declare.

`dataclass(frozen=True)` compiles six methods for each class, and the core declares hundreds: that
was half of its start. Here only `__init__` is compiled, and only once the class is used.
"""

import dataclasses
import operator
from collections.abc import Callable
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

_FROM_FACTORY = object()


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def frozen(cls: type[T]) -> type[T]:
    """Like `dataclass(frozen=True, slots=True)`, without `__post_init__` or keyword-only fields."""
    if hasattr(cls, "__post_init__"):
        raise TypeError(f"{cls.__name__}.__post_init__ would never be called")
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one is made up from the signature, slowly
    made: Any = dataclasses.dataclass(init=False, repr=False, eq=False, slots=True)(cls)
    for field in dataclasses.fields(made):
        if field.kw_only or not (field.init and field.compare):
            raise TypeError(f"{cls.__name__}.{field.name} has an option that would be ignored")
    values = _getter([field.name for field in dataclasses.fields(made)])

    def equals(self: object, other: object) -> Any:
        if other.__class__ is not self.__class__:
            return NotImplemented
        return self is other or values(self) == values(other)

    made.__init__ = _LateInit(made)
    made.__eq__ = equals
    made.__hash__ = lambda self: hash(values(self))
    made.__reduce__ = lambda self: (made, values(self))
    made.__repr__ = _represent
    made.__setattr__ = made.__delattr__ = _refuse
    return made  # type: ignore[no-any-return]


def _getter(names: list[str]) -> Callable[[object], tuple[Any, ...]]:
    if len(names) > 1:
        return operator.attrgetter(*names)
    return lambda value: tuple(getattr(value, name) for name in names)


def _represent(self: Any) -> str:
    shown = (field.name for field in dataclasses.fields(self) if field.repr)
    return f"{type(self).__qualname__}({', '.join(f'{n}={getattr(self, n)!r}' for n in shown)})"


def _refuse(self: object, name: str, *value: object) -> None:
    raise dataclasses.FrozenInstanceError(f"cannot change the field {name!r}")


class _LateInit:
    """Stands in for `__init__` until the first look at it."""

    def __init__(self, cls: Any) -> None:
        self._cls = cls

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        self._cls.__init__ = function = _compile_init(self._cls)
        return function.__get__(instance, owner)


def _compile_init(cls: Any) -> Any:
    scope: dict[str, Any] = {"_FROM_FACTORY": _FROM_FACTORY}
    parameters, body = ["_self"], []
    for field in dataclasses.fields(cls):
        name = value = parameter = field.name
        scope[f"_set_{name}"] = getattr(cls, name).__set__
        if field.default_factory is not dataclasses.MISSING:
            scope[f"_make_{name}"] = field.default_factory
            parameter += "=_FROM_FACTORY"
            value = f"_make_{name}() if {name} is _FROM_FACTORY else {name}"
        elif field.default is not dataclasses.MISSING:
            scope[f"_default_{name}"] = field.default
            parameter += f"=_default_{name}"
        parameters.append(parameter)
        body.append(f"_set_{name}(_self, {value})")
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(body) or 'pass'}", scope)
    function = scope["__init__"]
    function.__qualname__ = f"{cls.__qualname__}.__init__"
    function.__annotations__ = {field.name: field.type for field in dataclasses.fields(cls)}
    return function
