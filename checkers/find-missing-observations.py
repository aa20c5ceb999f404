# for: missingRolls(rolls: Vec<i32>, mean: i32, n: i32) -> Vec<i32>

from __future__ import annotations


def check(given: tuple[list[int], int, int], expected: list[int], actual: list[int]) -> str | None:
    rolls, mean, n = given
    if not actual:
        return "the answer is empty, but that mean can be reached" if expected else None
    if len(actual) != n:
        return f"the answer has {len(actual)} rolls, not {n}"
    for position, roll in enumerate(actual):
        if not 1 <= roll <= 6:
            return f"position {position} holds {roll}, which a die cannot show"
    needed = mean * (len(rolls) + n) - sum(rolls)
    if sum(actual) != needed:
        return f"the missing rolls sum to {sum(actual)}, and a mean of {mean} needs {needed}"
    return None
