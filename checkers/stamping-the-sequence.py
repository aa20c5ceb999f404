# for: movesToStamp(stamp: String, target: String) -> Vec<i32>

from __future__ import annotations

from random import Random


def check(given: tuple[str, str], expected: list[int], actual: list[int]) -> str | None:
    stamp, target = given
    if not actual:
        return "the target can be stamped" if expected else None
    if len(actual) > 10 * len(target):
        return f"{len(actual)} turns are more than the {10 * len(target)} allowed"
    s = "?" * len(target)
    for index in actual:
        if not 0 <= index <= len(target) - len(stamp):
            return f"the stamp does not fit at index {index}"
        s = s[:index] + stamp + s[index + len(stamp) :]
    for at, (letter, right) in enumerate(zip(s, target)):
        if letter != right:
            return f"position {at} ends up as {letter!r}, where the target has {right!r}"
    return None


def shape_stamped(rng: Random, size: int) -> tuple[str, str]:
    """A target made by stamping, since a random one can seldom be reached."""
    length = min(size + 1, 1000)
    stamp = "".join(rng.choices("abc", k=rng.randint(1, min(length // 2 + 1, 8))))
    indexes = [0]
    while indexes[-1] < length - len(stamp):
        indexes.append(min(indexes[-1] + rng.randint(1, len(stamp)), length - len(stamp)))
    rng.shuffle(indexes)
    target = "?" * length
    for index in indexes:
        target = target[:index] + stamp + target[index + len(stamp) :]
    return stamp, target
