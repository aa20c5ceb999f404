"""Rewrites the first operator and its operands until one number is left. O(n²)."""

from __future__ import annotations

from fractions import Fraction


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        while len(tokens) > 1:
            at = next(index for index, token in enumerate(tokens) if token in ("+", "-", "*", "/"))
            left, right = int(tokens[at - 2]), int(tokens[at - 1])
            results = {"+": left + right, "-": left - right, "*": left * right, "/": int(Fraction(left, right or 1))}
            tokens[at - 2 : at + 1] = [str(results[tokens[at]])]
        return int(tokens[0])
