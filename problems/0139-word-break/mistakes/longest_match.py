# verdict: wrong_answer
# hint: the longest matching word can leave a remainder that cannot be split

from __future__ import annotations


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        lengths = sorted({len(word) for word in words})
        seen, stack = {0}, [0]
        while stack:
            start = stack.pop()
            ends = [start + size for size in lengths if start + size <= len(s) and s[start : start + size] in words]
            for end in ends[-1:]:
                if end not in seen:
                    seen.add(end)
                    stack.append(end)
        return len(s) in seen
