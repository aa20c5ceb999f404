# verdict: wrong_answer
# hint: a range of two elements may need sorting too

from __future__ import annotations


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        def merge_sort(low: int, high: int) -> None:
            if high - low <= 2:
                return
            middle = (low + high) // 2
            merge_sort(low, middle)
            merge_sort(middle, high)
            left = nums[low:middle]
            i, j, write = 0, middle, low
            while i < len(left):
                if j == high or left[i] <= nums[j]:
                    nums[write] = left[i]
                    i += 1
                else:
                    nums[write] = nums[j]
                    j += 1
                write += 1

        merge_sort(0, len(nums))
        return nums
