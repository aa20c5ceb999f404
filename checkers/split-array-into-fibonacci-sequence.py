# for: splitIntoFibonacci(num: String) -> Vec<i32>

from __future__ import annotations

from random import Random


def check(num: str, expected: list[int], actual: list[int]) -> str | None:
    if not actual:
        return "a split exists" if expected else None
    if len(actual) < 3:
        return "a sequence needs at least 3 pieces"
    for piece in actual:
        if not 0 <= piece < 2**31:
            return f"the piece {piece} is not between 0 and 2^31 - 1"
    if "".join(map(str, actual)) != num:
        return "the pieces, written without leading zeros, do not spell num"
    for at in range(2, len(actual)):
        if actual[at - 2] + actual[at - 1] != actual[at]:
            return f"position {at} holds {actual[at]}, which is not {actual[at - 2]} + {actual[at - 1]}"
    return None


def shape_sequence(rng: Random, size: int) -> str:
    """Sums in a row, of which some outgrow 32 bits or have a leading zero."""
    pieces = [rng.randrange(rng.choice([2, 10, 200, 10**5, 2**31])) for _ in range(2)]
    pieces.append(sum(pieces))
    while len(pieces) < min(size // 2, 30) and pieces[-1] < 2**31:
        pieces.append(pieces[-2] + pieces[-1])
    written = [str(piece) for piece in pieces]
    if rng.random() < 0.15:
        written.insert(rng.randrange(3), "0")
    return "".join(written)[:200]
