# verdict: wrong_answer
# hint: equal values at different positions make different pairs

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        pairs: list[list[int]] = []
        heap = [(nums1[0] + nums2[0], 0, 0)]
        seen = set()
        while heap and len(pairs) < k:
            _, r, c = heappop(heap)
            pairs.append([nums1[r], nums2[c]])
            for y, x in ((r + 1, c), (r, c + 1)):
                if y < len(nums1) and x < len(nums2) and (nums1[y], nums2[x]) not in seen:
                    seen.add((nums1[y], nums2[x]))
                    heappush(heap, (nums1[y] + nums2[x], y, x))
        return pairs
