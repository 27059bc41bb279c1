"""Everything customers read. `say("orders.none")` is the key `none` in en/orders.toml."""

import tomllib
from datetime import datetime, tzinfo
from functools import cache
from pathlib import Path
from typing import Any


@cache
def _templates(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "en" / f"{name}.toml").read_text("utf-8"))


def say(key: str, /, **values: object) -> str:
    name, *path = key.split(".")
    template: Any = _templates(name)
    for part in path:
        template = template[part]
    return str(template).format(**values)


def say_date(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return f"{local.day} {local:%b %Y}"
