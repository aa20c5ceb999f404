# for: generateSchedule(n: i32) -> Vec<Vec<i32>>

from __future__ import annotations

from itertools import permutations


def check(n: int, expected: list[list[int]], actual: list[list[int]]) -> str | None:
    if not actual:
        return "a schedule exists" if expected else None
    if sorted(map(tuple, actual)) != list(permutations(range(n), 2)):
        return "each team must host each other team exactly once"
    for day in range(1, len(actual)):
        if tired := set(actual[day - 1]) & set(actual[day]):
            return f"team {min(tired)} plays on days {day - 1} and {day}"
    return None
