# verdict: wrong_answer
# hint: the best run need not use the letter that is most common overall

from __future__ import annotations

from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        places = defaultdict(list)
        for index, letter in enumerate(s):
            places[letter].append(index)
        most = 0
        for indexes in [max(places.values(), key=len)]:
            first = 0
            for last, index in enumerate(indexes):
                while index - indexes[first] - (last - first) > k:
                    first += 1
                most = max(most, last - first + 1)
        return min(len(s), most + k)
