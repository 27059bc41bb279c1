import re

import pytest

from support_bot.db.connect import create_engine
from support_bot.db.database import Database
from support_bot.evals.scenario import load_scenarios
from support_bot.evals.trial import run_trial
from support_bot.settings import SHIPPED
from tests.conftest import FakeClock


@pytest.fixture(scope="module")
async def shop(postgres, demo_template):
    """One database serves them all, since a trial commits nothing."""
    engine = create_engine(await postgres.create(demo_template))
    yield Database(engine, FakeClock())
    await engine.dispose()


@pytest.mark.parametrize("scenario", load_scenarios(), ids=lambda scenario: scenario.name)
async def test_the_built_in_model_passes(shop, settings, scenario):
    trial = await run_trial(shop, settings, None, scenario)
    assert (trial.failures, trial.wrong_writes, trial.leaks) == ([], [], []), trial.transcript


async def test_the_examples_in_the_manual_pass(shop, settings, written):
    manual = (SHIPPED / "docs" / "evals.md").read_text("utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert examples
    for example in examples:
        trial = await run_trial(shop, settings, None, written(example))
        assert (trial.failures, trial.wrong_writes, trial.leaks) == ([], [], [])
