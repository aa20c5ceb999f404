# verdict: wrong_answer
# hint: the letter with the most copies left must go first

from __future__ import annotations


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}
        result: list[str] = []
        while True:
            allowed = [letter for letter in left if left[letter] > 0 and result[-2:] != [letter, letter]]
            if not allowed:
                return "".join(result)
            letter = allowed[0]
            result.append(letter)
            left[letter] -= 1
