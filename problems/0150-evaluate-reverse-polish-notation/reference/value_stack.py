"""Replaces the top two values at each operator. O(n)."""

from __future__ import annotations


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        values: list[int] = []
        for token in tokens:
            if token not in ("+", "-", "*", "/"):
                values.append(int(token))
                continue
            # The right operand was pushed last, so it comes off first.
            right = values.pop()
            left = values.pop()
            if token == "+":
                values.append(left + right)
            elif token == "-":
                values.append(left - right)
            elif token == "*":
                values.append(left * right)
            else:
                # int() rounds towards zero, whereas // would round down.
                values.append(int(left / right))
        return values[0]
