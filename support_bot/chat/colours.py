"""Readable text for whatever colours a shop chooses, by WCAG's contrast ratio."""

from support_bot.shop.profile import ShopProfile

WHITE, BLACK = "#ffffff", "#000000"
READABLE = 4.5


def palette(profile: ShopProfile) -> dict[str, str]:
    """The style sheet's variables. Cards and bubbles are white on any background."""
    return {
        "brand": profile.colour,
        "on-brand": _text_on(profile.colour, "#1b2026"),
        "brand-ink": _darkened_for_white(profile.colour),
        "page": profile.background,
        "on-page": _text_on(profile.background, "#4b5259"),
    }


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(_luminance(colour) + 0.05 for colour in (one, other))
    return lighter / darker


def _text_on(colour: str, dark: str) -> str:
    return next(ink for ink in (WHITE, dark, BLACK) if contrast(ink, colour) >= READABLE)


def _darkened_for_white(colour: str) -> str:
    # With room to spare, because it is also used on a tint of itself.
    while contrast(colour, WHITE) < READABLE + 1:
        colour = "#" + bytes(int(channel * 0.92) for channel in bytes.fromhex(colour[1:])).hex()
    return colour


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (channel / 255 for channel in bytes.fromhex(colour[1:]))
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
