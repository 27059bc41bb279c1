from itertools import product

import pytest

from support_bot.assistant.builtin.variants import variant_described
from support_bot.shop.models import OrderLine, Variant

OPTIONS = list(product(["Red", "Blue", "Navy Blue"], ["S", "M", "L"]))
VARIANTS = [Variant(id=n, options={"Colour": c, "Size": s}) for n, (c, s) in enumerate(OPTIONS, 1)]
LINE = OrderLine(name="Shirt", options={"Colour": "Red", "Size": "M"})


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("in blue instead", ("Blue", "M")),
        ("swap the red one for navy blue", ("Navy Blue", "M")),
        ("it's too small, I need a large", ("Red", "L")),
        ("blue, size S", ("Blue", "S")),
        ("it's too small", None),
        ("anything but not blue", None),
        ("small or large", None),
        ("in green", None),
    ],
)
def test_variant_described(text, options):
    wanted = OPTIONS.index(options) + 1 if options else None
    assert variant_described(text, LINE, VARIANTS) == wanted
