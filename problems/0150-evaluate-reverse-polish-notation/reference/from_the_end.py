"""Reads backwards: an operator, its right operand, then its left. O(n)."""

from __future__ import annotations


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        def evaluate() -> int:
            token = tokens.pop()
            if token not in ("+", "-", "*", "/"):
                return int(token)
            right, left = evaluate(), evaluate()
            if token == "+":
                return left + right
            if token == "-":
                return left - right
            return left * right if token == "*" else int(left / right)

        return evaluate()
