"""Search, using each value's group once. O(n)."""

from __future__ import annotations

from collections import defaultdict, deque


class Solution:
    def minJumps(self, arr: list[int]) -> int:
        groups: dict[int, list[int]] = defaultdict(list)
        for index, value in enumerate(arr):
            groups[value].append(index)

        jumps = [-1] * len(arr)
        jumps[0] = 0
        queue = deque([0])
        while queue:
            at = queue.popleft()
            alike = groups.pop(arr[at], [])  # Removed, so that it is never scanned again.
            for to in [*alike, at - 1, at + 1]:
                if 0 <= to < len(arr) and jumps[to] < 0:
                    jumps[to] = jumps[at] + 1
                    queue.append(to)
        return jumps[-1]
