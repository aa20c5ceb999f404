"""Gives each number the sign that it would have without brackets. O(n)."""

from __future__ import annotations

import re


class Solution:
    def calculate(self, s: str) -> int:
        total, sign = 0, 1
        enclosing = [1]
        for token in re.findall(r"\d+|\S", s):
            if token == "(":
                enclosing.append(sign)
            elif token == ")":
                enclosing.pop()
            elif token in "+-":
                sign = enclosing[-1] if token == "+" else -enclosing[-1]
            else:
                total += sign * int(token)
        return total
