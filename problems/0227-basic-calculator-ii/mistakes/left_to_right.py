# verdict: wrong_answer
# hint: `*` and `/` come before `+` and `-`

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
                    term = int(term / number)
                else:
                    term += number if operator == "+" else -number
                operator, number = character, 0
        return total + term
