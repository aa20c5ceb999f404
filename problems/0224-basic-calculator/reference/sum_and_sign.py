"""Puts the sum and the sign aside at each bracket. O(n)."""

from __future__ import annotations


class Solution:
    def calculate(self, s: str) -> int:
        # For each open bracket, the total before it and the sign in front of it.
        outer: list[tuple[int, int]] = []
        total, sign, number = 0, 1, 0
        for symbol in s:
            if symbol.isdigit():
                number = number * 10 + int(symbol)
            elif symbol in "+-":
                total += sign * number
                sign, number = (1 if symbol == "+" else -1), 0
            elif symbol == "(":
                outer.append((total, sign))
                total, sign = 0, 1
            elif symbol == ")":
                # The bracket's value becomes the current number of the level outside.
                number = total + sign * number
                total, sign = outer.pop()
        return total + sign * number
