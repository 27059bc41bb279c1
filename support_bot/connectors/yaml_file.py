"""Reading a YAML file into a model, with errors that name the file and the field."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from support_bot.errors import SetupError

Model = TypeVar("Model", bound=BaseModel)

MOST_BYTES = 1_000_000
MOST_PROBLEMS_SHOWN = 5


class _TextLoader(yaml.BaseLoader):
    """Every value stays text until a model reads it, so "yes", 02139 and 12.10 are as written."""

    def compose_node(self, parent: Any, index: Any) -> yaml.Node:
        # A few lines of aliases can expand to gigabytes.
        if self.check_event(yaml.AliasEvent):
            problem = "aliases are not supported; put text that starts with * in quotes"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=self.get_mark())
        return super().compose_node(parent, index)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping, seen = super().construct_mapping(node, deep), set()
        for key, _ in node.value:
            if key.value in seen:
                problem = f"“{key.value}” is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def read_documents(path: Path, model: type[Model]) -> list[Model]:
    """One for each part of the file; a line of `---` separates them."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise SetupError(f"{path} is larger than {MOST_BYTES:,} bytes.")
        documents = [each for each in yaml.load_all(content, _TextLoader) if each]
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except RecursionError:
        raise SetupError(f"{path} is nested too deeply.") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise SetupError(f"{path}{line}: {error.problem}") from None
    except yaml.YAMLError:
        raise SetupError(f"{path} is not plain text in UTF-8. Save it as UTF-8.") from None
    if not documents:
        raise SetupError(f"{path} is empty.")
    return [
        _validated(model, document, f"{path}, part {number}" if documents[1:] else str(path))
        for number, document in enumerate(documents, 1)
    ]


def _validated(model: type[Model], document: object, where: str) -> Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        problems = [
            f"{_field(problem['loc'])}: {_PLAINER.get(problem['type'], problem['msg'])}"
            for problem in error.errors()[:MOST_PROBLEMS_SHOWN]
        ]
        raise SetupError(f"{where}: {'; '.join(problems)}".replace("Value error, ", "")) from None


_PLAINER = {
    "extra_forbidden": "there is no such field",
    "missing": "this field is required",
    "model_type": "expected fields, written as “name: value”",
}


def _field(location: tuple[int | str, ...]) -> str:
    """People count a list's entries from one."""
    parts = (str(part + 1) if isinstance(part, int) else part for part in location)
    return ".".join(parts) or "the top level"
