# verdict: wrong_answer
# hint: a capital does not stand for its small letter

from __future__ import annotations

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted, folded = Counter(t.lower()), s.lower()
        held: Counter[str] = Counter()
        satisfied = start = 0
        best_start, best_length = 0, len(s) + 1
        for end, letter in enumerate(folded, 1):
            held[letter] += 1
            satisfied += held[letter] == wanted[letter]
            while satisfied == len(wanted):
                if end - start < best_length:
                    best_start, best_length = start, end - start
                satisfied -= held[folded[start]] == wanted[folded[start]]
                held[folded[start]] -= 1
                start += 1
        return s[best_start : best_start + best_length] if best_length <= len(s) else ""
