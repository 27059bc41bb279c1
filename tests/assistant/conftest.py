import pytest


@pytest.fixture
def template(demo_template):
    return demo_template
