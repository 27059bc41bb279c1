import pytest

from support_bot.desk.masking import mask_card_numbers


@pytest.mark.parametrize(
    "typed",
    [
        "4242424242424242",
        "4242 4242 4242 4242",
        "4242-4242-4242-4242",
        "4242.4242.4242.4242",
        "4242 – 4242 – 4242 – 4242",
        "4242\u00a04242\u00a04242\n4242",
        "42424242 42424242",
        "42 42 42 42 42 42 42 42",
        "٤٢٤٢ ٤٢٤٢ ٤٢٤٢ ٤٢٤٢",
        "４２４２４２４２４２４２４２４２",
        "4242 4242 4242 4242 12/28",
        "4242 4242 4242 4242 12/28 123",
        "4242 4242 4242 4242 123",
        "4242424242424242123",
        "4242424242424242, exp 12/2028, CVC: 123",
    ],
)
def test_a_card_is_masked_however_it_is_typed(typed):
    assert mask_card_numbers(f"Use {typed}, thanks") == "Use [card ending 4242], thanks"


def test_several_cards_and_their_neighbours():
    typed = "order 101 3782 822463 10005 or visa5555555555554444 4242424242424242, 102"
    assert mask_card_numbers(typed) == (
        "order 101 [card ending 0005] or visa[card ending 4444] [card ending 4242], 102"
    )


@pytest.mark.parametrize(
    "text",
    [
        "orders 101, 102, 103, 104, 105 and 106",
        "order 403-1234567-1234567",
        "call +49 151 2345 6789 or (415) 555-0132",
        "1Z999AA10123456784",
        "9400 4242 4242 4242 4242 00",
        "9400111899223197428490",
        "tracking number 378282246310005",
        "4242 4242 4242 4241",
        "",
    ],
)
def test_other_numbers_stay(text):
    assert mask_card_numbers(text) == text


@pytest.mark.parametrize("piece", ["1", "1 ", "1111-"])
def test_long_runs_of_digits_are_read(piece):
    assert mask_card_numbers(piece * 20_000) == piece * 20_000
