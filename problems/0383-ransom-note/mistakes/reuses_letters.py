# verdict: wrong_answer
# hint: each letter of the magazine can be used once

from __future__ import annotations


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        return set(ransomNote) <= set(magazine)
