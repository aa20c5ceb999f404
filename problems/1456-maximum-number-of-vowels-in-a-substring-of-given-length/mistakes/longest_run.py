# verdict: wrong_answer
# hint: the vowels need not be next to each other

from __future__ import annotations

import re


class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        return min(k, max(len(run) for run in re.split("[^aeiou]", s)))
