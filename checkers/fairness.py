# Tests random draws for fairness. Fair draws fail one test with a chance of about 1 in 10^15, or less.

from __future__ import annotations

import math
from collections import Counter
from itertools import chain, islice
from typing import Any, Callable, Iterable, List, Sequence, Tuple

# The calls' names and their arguments. The first call is the constructor.
Calls = Tuple[List[str], List[List[Any]]]

# A fair count strays far enough to be refused with a chance below 2 in e^this.
DOUBT = 36.0
# Fewer draws than this say too little to be worth counting.
FEWEST_DRAWS = 20


def is_unfair(count: int, trials: int, chance: float) -> bool:
    """Chernoff's bound. A rare outcome needs more evidence, since there are many such for luck to pick from."""
    if chance >= 1:
        return False
    sides = ((count, chance), (trials - count, 1 - chance))
    surprise = sum(seen * math.log(seen / (trials * share)) for seen, share in sides if seen)
    return surprise > DOUBT - math.log(chance)


def unfairness(what: str, draws: Sequence[Any], outcomes: Iterable[Any], chance: Callable[[Any], float]) -> str | None:
    """Every draw must be among `outcomes`, which may be vast: no more of them are read than there are draws."""
    if len(draws) < FEWEST_DRAWS:
        return None
    counts = Counter(draws)
    for outcome in chain(counts, islice(outcomes, len(draws))):
        count, share = counts[outcome], chance(outcome)
        if is_unfair(count, len(draws), share):
            fair = len(draws) * share
            return f"{what} is not fair: {count} of {len(draws)} draws gave {outcome}, where about {fair:.0f} should"
    pairs = len(draws) // 2
    for (first, second), count in Counter(zip(draws[::2], draws[1::2])).items():
        share = chance(first) * chance(second)
        if is_unfair(count, pairs, share):
            return (
                f"{what} follows a pattern: {count} of {pairs} pairs of draws gave {first} and then {second}, "
                f"where about {pairs * share:.0f} should"
            )
    return None
