from __future__ import annotations


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        queue, unseen = [0], 1
        for i in queue:
            queue += [j for j in range(max(i + minJump, unseen), min(i + maxJump + 1, len(s))) if s[j] == "0"]
            unseen = i + maxJump + 1
        return queue[-1] == len(s) - 1
