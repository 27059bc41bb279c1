import pytest

from support_bot.errors import SetupError
from support_bot.evals.scenario import load_scenarios

GOOD = "name: Café\nsteps:\n  - say: yes\n  - fill: {Postcode: 02139}\n"


@pytest.mark.parametrize(
    "content",
    [
        GOOD.encode(),
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        f"---\n{GOOD}---\n".encode(),
    ],
)
def test_values_stay_as_they_were_written(tmp_path, content):
    (tmp_path / "a.YML").write_bytes(content)
    [scenario] = load_scenarios([tmp_path])
    assert scenario.name == "Café"
    assert [scenario.steps[0].say, scenario.steps[1].fill] == ["yes", {"Postcode": "02139"}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("just text", "the top level: expected fields"),
        ("steps: [{say: hi}]", "name: this field is required"),
        ("name: a\nsteps: [{say: hi}, {sya: hi}]", "steps.2.sya: there is no such field"),
        ("name: a\nsteps: [{say: hi, press: Go}]", "steps.1: a step needs exactly one of say"),
        ("name: a\nsteps: [{staff: reply}]", "steps.1: “staff: reply” needs a text"),
        (f"{GOOD}started: yesterday", "started: write a time like “3 days ago”"),
        (f"{GOOD}---\nname: b", "part 2: steps: this field is required"),
        (f"{GOOD}---\n{GOOD}", "“Café” is already used"),
        (f"{GOOD}name: again", "line 5: “name” is given twice"),
        ("name: a\nsteps:\n  - say: Note: this", "line 3: mapping values"),
        ("name: &a x\ncustomer: *a", "line 2: aliases are not supported"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("#" * 1_000_001, "larger than 1,000,000 bytes", id="large"),
        (GOOD.encode("cp1252"), "Save it as UTF-8"),
    ],
)
def test_an_error_names_the_file_and_the_cause(tmp_path, content, cause):
    file = tmp_path / "mine.yaml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(SetupError) as error:
        load_scenarios([file])
    assert str(file) in str(error.value)
    assert cause in str(error.value)
