"""Add every product into its place, then carry. O(m·n)."""

from __future__ import annotations


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        places = [0] * (len(num1) + len(num2))  # The lowest place comes first.
        for i, a in enumerate(reversed(num1)):
            for j, b in enumerate(reversed(num2)):
                places[i + j] += int(a) * int(b)
        for place in range(1, len(places)):
            places[place] += places[place - 1] // 10
            places[place - 1] %= 10
        while len(places) > 1 and places[-1] == 0:
            places.pop()
        return "".join(str(digit) for digit in reversed(places))
