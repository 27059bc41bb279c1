"""Takes a file's news of shipping into an order whose items and amounts must stay as they are."""

from support_bot.connectors.imports.facts import Line, Parcel
from support_bot.connectors.imports.stored import Stored

_SWAPPED = ""


def updated_parcel(old: Parcel | None, new: Parcel) -> Parcel:
    """What `new` leaves blank stays, unless its tracking number shows it to be another parcel."""
    if old is None or old == new:
        return new
    if old.tracking_number and new.tracking_number not in (None, old.tracking_number):
        return old if old.delivered_at and not new.delivered_at else new
    dated = new if new.is_dated or not old.is_dated else old
    return Parcel._make([*dated[:2], *(a or b for a, b in zip(new[2:], old[2:], strict=True))])


def ship(stored: Stored, reported: list[Line]) -> tuple[list[Line], list[Parcel]]:
    """The lines, and the parcels that hold none of them."""
    old = stored.state
    sent = _Sent(stored, reported)
    lines, split_off = list(old.lines), []
    for at, line in enumerate(lines):
        if line.parcel and (taken := sent.take(line)):
            lines[at] = line._replace(parcel=updated_parcel(line.parcel, taken[0][0]))
    for plan in stored.done("exchange"):
        for item in plan.items:
            sent.discount(item.title, item.quantity)
    for at, line in enumerate(lines):
        if line.parcel:
            continue
        for parcel, units in sent.take(line):
            if units == line.quantity:
                line = line._replace(parcel=parcel)
            else:
                worth = line.paid * units // line.quantity
                split_off.append(line._replace(id=None, quantity=units, paid=worth, parcel=parcel))
                line = line._replace(quantity=line.quantity - units, paid=line.paid - worth)
        lines[at] = line
    lines += split_off
    if old.empty_parcels or any(line.parcel for line in lines):
        return lines, old.empty_parcels
    # Whatever it was that shipped, the order can no longer be cancelled.
    return lines, [line.parcel for line in reported if line.parcel][:1]


class _Sent:
    """The units that the file shows as shipped, to be handed out to our lines by name."""

    def __init__(self, stored: Stored, reported: list[Line]) -> None:
        # After a swap, the file may name the old item, or the new one in the shop's own words.
        self._ours = {line.name for line in stored.state.lines}
        self._swapped = {
            name
            for plan in stored.done("swap")
            for item in plan.items
            for name in self._named(item.title)
        }
        self._units: dict[str, list[tuple[Parcel, int]]] = {}
        for line in reported:
            if line.parcel:
                self._of(line.name).append((line.parcel, line.quantity))

    def _named(self, title: str) -> list[str]:
        names = [name for name in self._ours if title == name or title.startswith(f"{name} (")]
        return sorted(names, key=len)[-1:]

    def _of(self, name: str) -> list[tuple[Parcel, int]]:
        is_swapped = name in self._swapped or name not in self._ours
        return self._units.setdefault(_SWAPPED if is_swapped else name, [])

    def discount(self, title: str, quantity: int) -> None:
        """Exchanged units are still in the file, and are not their replacements shipping."""
        for name in self._named(title):
            self.take(Line(name, quantity, 0, 0, None))

    def take(self, line: Line) -> list[tuple[Parcel, int]]:
        left, wanted, taken = self._of(line.name), line.quantity, []
        if own := line.parcel:
            left.sort(key=lambda s: (s[0] != own, s[0].tracking_number != own.tracking_number))
        while left and wanted:
            parcel, units = left.pop(0)
            if units > wanted:
                left.insert(0, (parcel, units - wanted))
            taken.append((parcel, min(units, wanted)))
            wanted -= taken[-1][1]
        return taken
