# verdict: wrong_answer
# hint: the value nearest to the operator is its right operand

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
                return right - left
            return left * right if token == "*" else int(left / right)

        return evaluate()
