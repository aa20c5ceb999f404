# verdict: wrong_answer
# hint: return the longest block, not the shortest

from __future__ import annotations


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        blocks = [str1[:size] for size in range(1, len(str1) + 1)]
        return min(
            (block for block in blocks if not str1.replace(block, "") and not str2.replace(block, "")), default=""
        )
