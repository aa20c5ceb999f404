# for: avoidFlood(rains: Vec<i32>) -> Vec<i32>

from __future__ import annotations

import random


def shape_avoidable(rng: random.Random, size: int) -> list[int]:
    """Rain falls only on lakes that a hidden plan has left empty, and often on one that it has dried."""
    days = min(size + 3, 100_000)
    empty = list(range(1, rng.randint(2, days // 2 + 1) + 1))
    full: list[int] = []
    rains = []
    for _ in range(days):
        if empty and (not full or rng.random() < 0.6):
            full.append(empty.pop(rng.randrange(len(empty))))
            rains.append(full[-1])
        else:
            empty.append(full.pop(rng.randrange(len(full))))
            rains.append(0)
    return rains


def check(rains: list[int], expected: list[int], actual: list[int]) -> str | None:
    if not actual:
        return "the answer is empty, but every flood can be avoided" if expected else None
    if len(actual) != len(rains):
        return f"the answer has {len(actual)} entries for {len(rains)} days"
    full: set[int] = set()
    for day, (lake, dried) in enumerate(zip(rains, actual)):
        if lake == 0:
            if dried < 1:
                return f"day {day} is dry, so its entry must be a lake, numbered from 1, not {dried}"
            full.discard(dried)
        elif dried != -1:
            return f"it rains on day {day}, so its entry must be -1, not {dried}"
        elif lake in full:
            return f"lake {lake} floods on day {day}"
        else:
            full.add(lake)
    return None
