"""Dataclasses that cost next to nothing to define.

The standard decorator compiles up to six methods for a class, which takes a millisecond, and its
module takes fifteen to import. A game has some sixty such classes, and a frame has 16.7 ms. Here
they share all their methods but `__init__`, which is compiled when it is first called.

The standard `replace`, `fields` and `asdict` take these classes, and its `dataclass` extends them.
There are no slots, no ordering and no `__post_init__`.
"""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from types import MethodType
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    NamedTuple,
    TypeVar,
    dataclass_transform,
    get_origin,
)

T = TypeVar("T")

_ABSENT: Any = object()


class _Field(NamedTuple):
    default: Any = _ABSENT
    default_factory: Any = _ABSENT
    compare: bool = True
    repr: bool = True


def field(**options: Any) -> Any:
    """Takes `default` or `default_factory`, `compare` and `repr`."""
    return _Field(**options)


@dataclass_transform(field_specifiers=(field,))
def dataclass(*, frozen: bool = False, eq: bool = True) -> Callable[[type[T]], type[T]]:
    def define(cls: Any) -> Any:
        fields = {**getattr(cls, "_declared", {}), **_take_fields(cls)}
        cls._declared = fields
        cls.__match_args__ = tuple(fields)  # type: ignore[misc]
        cls.__init__ = _OnFirstUse(cls, "__init__", lambda: _compile_init(cls, frozen))
        for name in ("__dataclass_fields__", "__dataclass_params__"):
            setattr(cls, name, _OnFirstUse(cls, name, partial(_standard, cls, frozen, name)))
        cls.__repr__ = _repr
        if frozen:
            cls.__setattr__ = cls.__delattr__ = _refuse_change
        if eq:
            key = attrgetter("__class__", *(name for name in fields if fields[name].compare))
            cls.__eq__ = lambda a, b: key(a) == key(b) if type(a) is type(b) else NotImplemented
            cls.__hash__ = (lambda value: hash(key(value))) if frozen else None
        return cls

    return define


def field_values(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in value.__match_args__}


if TYPE_CHECKING:  # mypy checks the arguments of that one against the fields.
    from dataclasses import replace as replace
else:

    def replace(value, /, **changes):
        return type(value)(**field_values(value) | changes)


class _OnFirstUse:
    """Stands in a class for an attribute, which is made when it is first asked for."""

    def __init__(self, cls: type, name: str, make: Callable[[], object]) -> None:
        self._cls, self._name, self._make = cls, name, make

    def __get__(self, value: object, owner: type) -> object:
        setattr(self._cls, self._name, made := self._make())
        return MethodType(made, value) if callable(made) and value is not None else made


def _take_fields(cls: type) -> dict[str, _Field]:
    """Those that the class itself declares. Each `field` in it gives way to its default."""
    fields = {}
    for name, kind in cls.__annotations__.items():
        origin: object = get_origin(kind)
        if origin is ClassVar:
            continue
        given = getattr(cls, name, _ABSENT)
        fields[name] = given if isinstance(given, _Field) else _Field(given)
        if fields[name].default is not _ABSENT:
            setattr(cls, name, fields[name].default)
        elif given is not _ABSENT:
            delattr(cls, name)
    return fields


def _compile_init(cls: Any, frozen: bool) -> object:
    parameters, body = ["self"], ["pass"]
    for name, field in cls._declared.items():
        is_needed = field.default is field.default_factory is _ABSENT
        parameters.append(name if is_needed else f"{name}=_fields[{name!r}].default")
        if field.default_factory is not _ABSENT:
            body.append(f"if {name} is _ABSENT: {name} = _fields[{name!r}].default_factory()")
        body.append(f"_set(self, {name!r}, {name})" if frozen else f"self.{name} = {name}")
    scope = {"_fields": cls._declared, "_ABSENT": _ABSENT, "_set": object.__setattr__}
    exec("\n ".join([f"def __init__({', '.join(parameters)}):", *body]), scope)
    scope["__init__"].__qualname__ = f"{cls.__qualname__}.__init__"
    return scope["__init__"]


def _standard(cls: Any, frozen: bool, attribute: str) -> object:
    """An attribute of the standard dataclass with the same fields."""
    import dataclasses

    fields = []
    for name, field in cls._declared.items():
        options = {key: value for key, value in field._asdict().items() if value is not _ABSENT}
        fields.append((name, Any, dataclasses.field(**options)))
    return getattr(dataclasses.make_dataclass(cls.__name__, fields, frozen=frozen), attribute)


def _repr(value: Any) -> str:
    shown = (name for name, field in value._declared.items() if field.repr)
    return f"{type(value).__qualname__}({', '.join(f'{n}={getattr(value, n)!r}' for n in shown)})"


def _refuse_change(value: object, name: str, *_: object) -> None:
    from dataclasses import FrozenInstanceError

    raise FrozenInstanceError(f"cannot change field {name!r}")
