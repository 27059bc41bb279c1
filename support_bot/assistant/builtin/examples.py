"""Reads the example sentences that the built-in model learns from."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from support_bot.assistant.builtin.intents import Intent
from support_bot.errors import SetupError
from support_bot.settings import DATA

MAX_FILE_BYTES = 500_000
# Training takes memory in proportion to the square of this.
MAX_EXAMPLES = 5_000
_SHAPE = "write an intent's name, a colon and '|', then one indented example on each line"


class Example(NamedTuple):
    text: str
    intent: Intent


def load_examples(own_file: Path | None = None) -> list[Example]:
    """The shipped examples and the shop's own. A sentence in both has the shop's intent."""
    examples = _read_files(sorted((DATA / "intents").glob("*.yaml")))
    if own_file and own_file.exists():
        examples |= _read_files([own_file])
    if len(examples) > MAX_EXAMPLES:
        raise SetupError(
            f"There are {len(examples):,} example sentences; the limit is {MAX_EXAMPLES:,}."
        )
    return [Example(text, intent) for text, intent in examples.items()]


def _read_files(paths: Iterable[Path]) -> dict[str, Intent]:
    examples: dict[str, Intent] = {}
    for path in paths:
        for text, intent in _read_file(path):
            if examples.setdefault(text, intent) != intent:
                raise SetupError(f"{path}: '{text}' is under both {examples[text]} and {intent}.")
    return examples


def _read_file(path: Path) -> Iterator[Example]:
    root = _parse(path)
    if root is None:
        return
    if not isinstance(root, yaml.MappingNode):
        raise _mistake(path, root, _SHAPE)
    for name, block in root.value:
        if not isinstance(name, yaml.ScalarNode):
            raise _mistake(path, name, _SHAPE)
        if name.value not in list(Intent):
            problem = f"'{name.value}' is not an intent. Choose from: {', '.join(Intent)}"
            raise _mistake(path, name, problem)
        for node in block.value if isinstance(block, yaml.SequenceNode) else [block]:
            # Without the '|', YAML would join the lines into one long example.
            if not isinstance(node, yaml.ScalarNode) or _is_folded(node):
                raise _mistake(path, node, _SHAPE)
            for line in filter(str.strip, node.value.splitlines()):
                yield Example(" ".join(line.lower().split()), Intent(name.value))


def _parse(path: Path) -> yaml.Node | None:
    """Nodes rather than values: they keep line numbers, repeated names, and "no" as a word."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SetupError(f"{path} is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
        with path.open("rb") as file:
            root: yaml.Node | None = yaml.compose(file, Loader=yaml.SafeLoader)
    except yaml.reader.ReaderError as error:
        raise SetupError(f"{path} is not UTF-8 text ({error.reason}). Save it as UTF-8.") from None
    except RecursionError:
        raise SetupError(f"{path} is nested too deeply: {_SHAPE}.") from None
    except (OSError, yaml.YAMLError) as error:
        raise SetupError(f"Cannot read {path}: {error}") from None
    return root


def _is_folded(node: yaml.ScalarNode) -> bool:
    return node.style != "|" and node.end_mark.line > node.start_mark.line


def _mistake(path: Path, node: yaml.Node, problem: str) -> SetupError:
    return SetupError(f"{path}, line {node.start_mark.line + 1}: {problem}.")
