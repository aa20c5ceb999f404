# verdict: wrong_answer
# hint: `t` may have letters left over after all those of `s` are matched

from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return not Counter(s) - Counter(t)
