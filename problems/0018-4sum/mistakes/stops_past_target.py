# verdict: wrong_answer
# hint: do not stop when a value passes the target: negative values can still lower the sum

from __future__ import annotations


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        nums.sort()
        n = len(nums)
        found = []
        for a in range(n):
            if a > 0 and nums[a] == nums[a - 1]:
                continue
            if nums[a] > target:
                break
            for b in range(a + 1, n):
                if b > a + 1 and nums[b] == nums[b - 1]:
                    continue
                left, right = b + 1, n - 1
                while left < right:
                    total = nums[a] + nums[b] + nums[left] + nums[right]
                    if total > target:
                        right -= 1
                        continue
                    if total == target:
                        found.append([nums[a], nums[b], nums[left], nums[right]])
                    left += 1
                    while left < right and nums[left] == nums[left - 1]:
                        left += 1
        return found
