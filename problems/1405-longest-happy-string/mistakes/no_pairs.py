# verdict: wrong_answer
# hint: two equal letters in a row are allowed

from __future__ import annotations


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}
        result: list[str] = []
        while True:
            allowed = [letter for letter in left if left[letter] > 0 and result[-1:] != [letter]]
            if not allowed:
                return "".join(result)
            letter = max(allowed, key=lambda letter: left[letter])
            result.append(letter)
            left[letter] -= 1
