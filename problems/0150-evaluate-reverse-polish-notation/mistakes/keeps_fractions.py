# verdict: wrong_answer
# hint: each division drops its fraction at once, not at the end

from __future__ import annotations


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        def evaluate() -> float:
            token = tokens.pop()
            if token not in ("+", "-", "*", "/"):
                return int(token)
            right, left = evaluate(), evaluate()
            if token == "+":
                return left + right
            if token == "-":
                return left - right
            return left * right if token == "*" else left / (right or 1)

        return int(evaluate())
