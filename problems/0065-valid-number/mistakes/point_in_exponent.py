# verdict: wrong_answer
# hint: an exponent is an integer

from __future__ import annotations


class Solution:
    def isNumber(self, s: str) -> bool:
        digit = point = exponent = False
        for i, character in enumerate(s):
            if character.isdigit():
                digit = True
            elif character in "+-":
                if i > 0 and s[i - 1] not in "eE":
                    return False
            elif character == ".":
                if point:
                    return False
                point = True
            elif character in "eE" and digit and not exponent:
                exponent, digit = True, False
            else:
                return False
        return digit
