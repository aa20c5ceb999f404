# verdict: wrong_answer
# hint: a longer prefix can be a palindrome when a shorter one is not

from __future__ import annotations


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways: list[list[list[str]]] = [[] for _ in s] + [[[]]]
        for start in reversed(range(len(s))):
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece != piece[::-1]:
                    break
                else:
                    ways[start] += [[piece, *rest] for rest in ways[end]]
        return ways[0]
