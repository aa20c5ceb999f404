# for: crackSafe(n: i32, k: i32) -> String

from __future__ import annotations

from itertools import product


def check(given: tuple[int, int], expected: str, actual: str) -> str | None:
    n, k = given
    shortest = k**n + n - 1
    if len(actual) > shortest:
        return f"the string has length {len(actual)}, and {shortest} is enough"
    entered = {actual[at : at + n] for at in range(len(actual))}
    for digits in product("0123456789"[:k], repeat=n):
        password = "".join(digits)
        if password not in entered:
            return f"the password {password} is never entered"
    return None
