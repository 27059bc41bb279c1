"""A bar chart's axes. The template draws in percentages, so text keeps its size on a phone."""

from itertools import count
from math import ceil

_MOST_GRID_STEPS = 4
_MOST_DATE_LABELS = 4


def grid_lines(highest: int) -> range:
    """Round numbers from zero to the first that is no lower than `highest`."""
    steps = (base * 10**power for power in count() for base in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_GRID_STEPS >= highest)
    return range(0, max(highest, 1) + step, step)


def labelled_bars(bars: int) -> range:
    """Evenly spaced, and clear of the edges, where a label would be cut off."""
    every = ceil(bars / _MOST_DATE_LABELS)
    return range(every // 2, bars - every // 3, every)
