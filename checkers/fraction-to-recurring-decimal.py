# for: fractionToDecimal(numerator: i32, denominator: i32) -> String

from __future__ import annotations

import re
from math import gcd
from random import Random

RECURRING = re.compile(r"(-?[0-9]+)\.([0-9]*)\(([0-9]+)\)")
LENGTH_LIMIT = 10**4


def check(given: tuple[int, int], expected: str, actual: str) -> str | None:
    """A decimal that ends has one form. One that recurs has many: 1/6 is 0.1(6), 0.16(6) or 0.1(66)."""
    if "(" not in expected:
        return None if actual == expected else f"this decimal ends, so its only form is {expected}"
    parts = RECURRING.fullmatch(actual)
    if not parts:
        return "this decimal recurs, so it must end with its repeating digits in parentheses"
    whole, lead, cycle = parts.groups()
    right_whole = expected.partition(".")[0]
    if whole != right_whole:
        return f"the part before the point must be {right_whole}"
    numerator, denominator = map(abs, given)
    remainders = [numerator % denominator]
    for place, written in enumerate(lead + cycle, 1):
        digit, remainder = divmod(remainders[-1] * 10, denominator)
        if int(written) != digit:
            return f"digit {place} after the point must be {digit}"
        remainders.append(remainder)
    if remainders[len(lead)] != remainders[-1]:
        return "the digits in parentheses are not the ones that repeat"
    return None


def validate(given: tuple[int, int]) -> str | None:
    """Refuses a cycle that is too long by itself, on which a solution could run for billions of digits."""
    numerator, denominator = given
    modulus = abs(denominator) // gcd(numerator, denominator)
    for factor in (2, 5):
        while modulus % factor == 0:
            modulus //= factor
    power = 1
    for _ in range(LENGTH_LIMIT):
        power = power * 10 % modulus
        if power <= 1:
            return None
    return "the repeating part has more than 10^4 digits"


def repair(given: tuple[int, int]) -> tuple[int, int]:
    """A cycle is shorter than its denominator, so a small denominator is safe."""
    numerator, denominator = given
    if denominator != 0 and validate(given) is None:
        return given
    small = denominator % 1000 + 1
    return numerator, -small if denominator < 0 else small


def shape_short_cycle(rng: Random, size: int) -> tuple[int, int]:
    """A large denominator mostly has too long a cycle. Factors of 2 and 5 add nothing to it."""
    denominator = rng.choice([1, 3, 7, 9, 11, 37, 99, 333, rng.randint(1, 200)])
    for factor in rng.choices([2, 2, 5], k=rng.randint(0, 30)):
        if denominator * factor < 2**31:
            denominator *= factor
    numerator = rng.choice([-(2**31), 2**31 - 1, rng.randint(-9, 9), rng.randrange(-(2**31), 2**31)])
    return numerator, rng.choice([denominator] * 5 + [-denominator] * 4 + [-(2**31)])
