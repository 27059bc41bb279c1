import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = Path(sys.executable).with_name("support-bot")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("a home"), tmp_path_factory.mktemp("work")

    def run(*arguments, program=COMMAND, lines=(), **env):
        done = subprocess.run(
            [program, *arguments],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            cwd=folder,
            env=os.environ | {"SUPPORT_BOT_HOME": str(home)} | env,
            timeout=200,
        )
        assert list(folder.iterdir()) == []
        assert "Traceback" not in done.stderr
        return done

    return run


def test_json_gives_one_line_for_each_line_and_the_demo_stays_out_of_the_real_shop(run):
    lines = ["where is order 103?", "", "cancel it", "/9", "/1", "/new", "where is order #103"]
    done = run("chat", "--demo", "--as", "Alice.Smith@example.com", "--json", lines=lines)
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, len(turns)) == (0, len(lines))
    assert turns[2] | {"text": ""} == {
        "text": "",
        "topic": "cancel",
        "buttons": ["Confirm", "No, leave it"],
        "tools": ["cancel_orders"],
        "model_requests": 0,
    }
    assert "Order 103 is cancelled" in turns[4]["text"]
    assert "Order 103: Cancelled" in turns[6]["text"]

    real = run("chat", "--as", "alice.smith@example.com")
    assert (real.returncode, "no customer with the address" in real.stderr) == (1, True)


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({"SUPPORT_BOT_MODEL": "nonsense"}, "Unknown model"),
        ({"SUPPORT_BOT_MODEL_TIMEOUT": "soon"}, "SUPPORT_BOT_MODEL_TIMEOUT"),
    ],
)
def test_a_bad_setting_is_a_plain_error(run, env, cause):
    done = run("chat", **env)
    assert (done.returncode, cause in done.stderr) == (1, True)


def test_the_python_example_in_the_docs_runs(run):
    page = (Path(__file__).parents[2] / "docs" / "terminal-and-python.md").read_text("utf-8")
    example = page.partition("```python")[2].partition("```")[0]
    done = run("-c", example, program=sys.executable)
    assert (done.returncode, "Order 103" in done.stdout) == (0, True)
