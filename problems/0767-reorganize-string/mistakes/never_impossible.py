# verdict: wrong_answer
# hint: when one letter has too many copies, the answer is empty

from __future__ import annotations

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        groups = Counter(s).most_common()
        if groups[0][1] > (len(s) + 1) // 2 + 1:
            return ""
        result = [""] * len(s)
        place = 0
        for letter, count in groups:
            for _ in range(count):
                if place >= len(s):
                    place = 1
                result[place] = letter
                place += 2
        return "".join(result)
