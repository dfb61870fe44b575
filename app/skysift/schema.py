"""Reading YAML into strict schemas, with errors that name the key and the cure."""

import difflib
import re
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, field_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError

from skysift.errors import UsageError

MAX_YAML_BYTES = 1_000_000
UNSEEN_SLIPS = {  # by what the faulty line or the one before holds; the parser's own words do not lead to these
    "\t": "Use spaces, not tabs.",
    "\xa0": "There is a no-break space, as in text copied from a web page. Type the spaces again.",
    ":\\": "Write a Windows path with no quotes, or in single ones.",
}
PLAIN_RULES = {"model_type": "Input should be 'key: value' lines", "tuple_type": "Write it as a list, in [brackets]"}


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, str_strip_whitespace=True)

    @field_validator("*", mode="before")
    @classmethod
    def _is_no_stray_flag(cls, value: Any, info: ValidationInfo) -> Any:
        """Pydantic would take `min_score: true` for 1, and nothing would be found."""
        if isinstance(value, bool) and cls.model_fields[str(info.field_name)].annotation is not bool:
            raise ValueError("It is not a switch: give it a value")
        return value


SchemaT = TypeVar("SchemaT", bound=Schema)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            text = file.read(MAX_YAML_BYTES + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if len(text) > MAX_YAML_BYTES:
        raise UsageError(f"{path} is over {MAX_YAML_BYTES:,} bytes, too large for settings. Check the path.")
    try:
        content = YAML(typ="safe", pure=True).load(text)
    except MarkedYAMLError as error:
        number = error.problem_mark.line
        near = "".join(text.decode(errors="replace").split("\n")[max(number - 1, 0) : number + 1])
        cure = next((cure for slip, cure in UNSEEN_SLIPS.items() if slip in near), "Fix the YAML there.")
        raise UsageError(f"{path}, line {number + 1}: {_masked(error.problem)}. {cure}") from None
    except Exception:  # the parser lets built-in errors of many kinds escape
        raise UsageError(f"{path} is not readable YAML. Save it as UTF-8 text with 'key: value' lines.") from None
    if not isinstance(content, dict | None):
        raise UsageError(f"{path} must hold 'key: value' lines, with a space after each colon.")
    return content or {}


def validate(schema: type[SchemaT], values: dict[str, Any], origin: object) -> SchemaT:
    try:
        return schema.model_validate(values)
    except ValidationError as error:
        fault = min(error.errors(), key=lambda fault: fault["type"] == "missing")  # a misspelt key explains the gap
    key = _masked(".".join(map(str, fault["loc"])))
    if fault["type"] == "extra_forbidden":
        known, name = _keys(schema), key
        if entry := _entry_schema(schema, fault["loc"]):
            known, name = _keys(entry), str(fault["loc"][-1])
        near = difflib.get_close_matches(name, known, 1)
        cure = f"Did you mean '{near[0]}'?" if near else f"Known settings: {', '.join(known)}."
        raise UsageError(f"{origin}: unknown setting '{key}'. {cure}")
    if fault["type"] == "missing":
        raise UsageError(f"{origin}: '{key}' is missing. Add it.")
    rule = PLAIN_RULES.get(fault["type"], fault["msg"])
    if not key:  # a rule about the whole file
        raise UsageError(f"{origin}: {rule.removeprefix('Value error, ')}.")
    raise UsageError(
        f"{origin}: '{key}' cannot be {_masked(repr(fault['input'])):.60}. {rule.removeprefix('Value error, ')}."
    )


def _masked(text: object) -> str:
    """A camera's URL may hold a password, and these messages go over the radio."""
    return re.sub(r"://\S+", "://...", str(text))


def _entry_schema(schema: type[BaseModel], place: tuple[int | str, ...]) -> type[BaseModel] | None:
    """For a key in an entry of a list, such as faults.0.kind."""
    field = schema.model_fields.get(str(place[0])) if len(place) == 3 and isinstance(place[1], int) else None
    return next((kind for kind in get_args(field and field.annotation) if hasattr(kind, "model_fields")), None)


def _keys(schema: type[BaseModel]) -> list[str]:
    keys = []
    for name, field in schema.model_fields.items():
        kind = field.annotation
        is_section = isinstance(kind, type) and hasattr(kind, "model_fields")
        keys += [f"{name}.{key}" for key in _keys(kind)] if is_section else [name]  # type: ignore[arg-type]
    return keys
