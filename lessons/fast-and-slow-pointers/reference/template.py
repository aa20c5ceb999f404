from __future__ import annotations


class Solution:
    def cycleStart(self, links: list[int]) -> int:
        slow, fast = links[0], links[links[0]]
        while slow != fast:
            slow, fast = links[slow], links[links[fast]]
        fast = 0  # At one speed, they now meet where the cycle starts.
        while slow != fast:
            slow, fast = links[slow], links[fast]
        return slow
