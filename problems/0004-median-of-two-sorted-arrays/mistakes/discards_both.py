# verdict: wrong_answer
# hint: only the side with the smaller probe is known to be below the kth number

from __future__ import annotations


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        def smallest(k: int) -> int:
            i = j = 0
            while i < len(nums1) and j < len(nums2):
                if k == 1:
                    return min(nums1[i], nums2[j])
                step = min(k // 2, len(nums1) - i, len(nums2) - j)
                if nums1[i + step - 1] <= nums2[j + step - 1]:
                    i += step
                else:
                    i += step
                    j += step
                k -= step
            rest = nums1[i:] or nums2[j:] or nums1
            return rest[min(k, len(rest)) - 1]

        total = len(nums1) + len(nums2)
        return (smallest((total + 1) // 2) + smallest(total // 2 + 1)) / 2
