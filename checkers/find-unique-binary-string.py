# for: findDifferentBinaryString(nums: Vec<String>) -> String
# keeps: either '0' or '1'
# constraint: chars(nums) in "01"

from __future__ import annotations


def check(nums: list[str], expected: str, actual: str) -> str | None:
    if len(actual) != len(nums):
        return f"the answer has {len(actual)} characters, not {len(nums)}"
    for position, character in enumerate(actual):
        if character not in "01":
            return f"position {position} holds {character!r}, which is neither '0' nor '1'"
    if actual in nums:
        return f"the answer is nums[{nums.index(actual)}]"
    return None
