"""Keep only the total and the last term. O(n)."""

from __future__ import annotations


class Solution:
    def calculate(self, s: str) -> int:
        total = term = number = 0
        operator = "+"  # The one before the number that is being read.
        for i, character in enumerate(s):
            if character.isdigit():
                number = number * 10 + int(character)
            if character in "+-*/" or i == len(s) - 1:
                if operator == "*":
                    term *= number
                elif operator == "/":
                    term = int(term / number)  # Towards zero, which // is not.
                else:
                    total, term = total + term, number if operator == "+" else -number
                operator, number = character, 0
        return total + term
