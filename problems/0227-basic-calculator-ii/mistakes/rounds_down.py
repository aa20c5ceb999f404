# verdict: wrong_answer
# hint: division drops the fraction, so a negative term rounds towards zero

from __future__ import annotations


class Solution:
    def calculate(self, s: str) -> int:
        total = term = number = 0
        operator = "+"
        for i, character in enumerate(s):
            if character.isdigit():
                number = number * 10 + int(character)
            if character in "+-*/" or i == len(s) - 1:
                if operator == "*":
                    term *= number
                elif operator == "/":
                    term = term // number
                else:
                    total, term = total + term, number if operator == "+" else -number
                operator, number = character, 0
        return total + term
