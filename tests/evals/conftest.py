import pytest

from support_bot.evals.scenario import load_scenarios
from support_bot.settings import Settings


@pytest.fixture
def template(demo_template):
    return demo_template


@pytest.fixture(scope="session")
def settings(tmp_path_factory):
    return Settings(home=tmp_path_factory.mktemp("home"))


@pytest.fixture
def written(tmp_path):
    """Reads a scenario from its YAML."""

    def read(text):
        (tmp_path / "scenario.yaml").write_text(text, encoding="utf-8")
        return load_scenarios([tmp_path / "scenario.yaml"])[0]

    return read
