"""Keep a stack of the terms. O(n)."""

from __future__ import annotations


class Solution:
    def calculate(self, s: str) -> int:
        terms, operator = [], "+"
        for symbol in "+-*/":
            s = s.replace(symbol, f" {symbol} ")
        for token in s.split():
            if not token.isdigit():
                operator = token
            elif operator in "+-":
                terms.append(int(operator + token))
            elif operator == "*":
                terms[-1] *= int(token)
            else:
                terms[-1] = int(terms[-1] / int(token))
        return sum(terms)
