# verdict: wrong_answer
# hint: half of k needs two copies for each move

from __future__ import annotations

from collections import Counter


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        counts = Counter(nums)
        return sum(min(count, counts[k - number]) for number, count in counts.items() if 2 * number <= k)
