# for: sortItems(n: i32, m: i32, group: Vec<i32>, beforeItems: Vec<Vec<i32>>) -> Vec<i32>

from __future__ import annotations

import random


def shape_sortable(rng: random.Random, size: int) -> tuple[int, int, list[int], list[list[int]]]:
    """Every dependency agrees with one hidden order that keeps the groups together."""
    n = min(size + 1, 30_000)
    m = rng.randint(1, max(1, n // 2))
    group = [rng.choice([-1, rng.randrange(m), rng.randrange(m)]) for _ in range(n)]
    group_rank = [rng.random() for _ in range(m)]
    order = rng.sample(range(n), n)
    order.sort(key=lambda item: group_rank[group[item]] if group[item] >= 0 else rng.random())
    before: list[list[int]] = [[] for _ in range(n)]
    for position, item in enumerate(order):
        earlier = rng.sample(range(position), min(position, rng.randint(0, 3)))
        before[item] = [order[place] for place in earlier]
    return n, m, group, before


def check(given: tuple[int, int, list[int], list[list[int]]], expected: list[int], actual: list[int]) -> str | None:
    n, _, group, before = given
    if not actual:
        return "the answer is empty, but the items can be sorted" if expected else None
    if sorted(actual) != list(range(n)):
        return f"the answer must list each item from 0 to {n - 1} once"
    last_seen: dict[int, int] = {}
    for position, item in enumerate(actual):
        previous = last_seen.get(group[item], position - 1)
        if group[item] != -1 and previous != position - 1:
            return f"items {actual[previous]} and {item} of group {group[item]} have other items between them"
        last_seen[group[item]] = position
    place = {item: position for position, item in enumerate(actual)}
    for item in actual:
        for earlier in before[item]:
            if place[earlier] > place[item]:
                return f"item {earlier} must come before item {item}"
    return None
