# verdict: wrong_answer
# hint: "(())(())" is not a shorter answer with a pair around it or beside it

from __future__ import annotations


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found = {""}
        for _ in range(n):
            found = {longer for text in found for longer in (f"({text})", f"(){text}", f"{text}()")}
        return sorted(found)
