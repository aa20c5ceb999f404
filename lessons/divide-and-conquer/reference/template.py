from __future__ import annotations


class Solution:
    def mergeSort(self, nums: list[int]) -> list[int]:
        if len(nums) <= 1:
            return nums
        middle = len(nums) // 2
        left, right = self.mergeSort(nums[:middle]), self.mergeSort(nums[middle:])
        merged = []
        i = j = 0
        while i < len(left) and j < len(right):
            if left[i] <= right[j]:  # Ties go left, which keeps equal items in their order.
                merged.append(left[i])
                i += 1
            else:
                merged.append(right[j])
                j += 1
        return merged + left[i:] + right[j:]
