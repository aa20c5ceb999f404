# verdict: wrong_answer
# hint: division rounds towards zero, but // rounds down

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
            return left * right if token == "*" else left // (right or 1)

        return evaluate()
