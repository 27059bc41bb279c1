import pytest

from support_bot.assistant.builtin.addresses import address_parts, whole_address
from support_bot.shop.address import Address

HOME = Address(line1="12 Alder Lane", city="Portland", country="US")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("ship 103 to 5 Elm St, Salem, OR 97301", "5 Elm St, Salem, OR 97301, US"),
        ("5 Elm St. apt 4 Salem or 97301, thanks!", "5 Elm St, apt 4, Salem, OR 97301, US"),
        ("use\n9 W 5th Ave\nNew York, NY 10001 USA", "9 W 5th Ave, New York, NY 10001, US"),
        ("from 12 Alder Lane to 7 Bay Dr, Reno NV 89501", "7 Bay Dr, Reno, NV 89501, US"),
        ("5 Elm St, Salem, OR 97301, unit 4", None),
        ("5 Elm St, Salem, OR 97301 or 7 Bay Dr, Reno NV 89501", None),
        ("not 5 Elm St, Salem, OR 97301", None),
        ("10 High Street, London SW1A 1AA", None),
        ("is 103 on the way", None),
    ],
)
def test_only_a_plain_and_whole_address_is_taken(typed, read):
    address = whole_address(typed, HOME)
    assert (address and str(address)) == read


def test_the_country_is_not_guessed():
    abroad = HOME.model_copy(update={"country": "Canada"})
    assert whole_address("5 Elm St, Salem, OR 97301", abroad) is None


def test_what_is_plain_of_another_address_can_start_a_form():
    assert address_parts("send it to 10 High Street, London sw1a 1aa") == {
        "line1": "10 High Street",
        "city": "London",
        "postcode": "SW1A 1AA",
    }
