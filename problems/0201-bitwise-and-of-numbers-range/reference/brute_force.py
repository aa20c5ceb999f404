"""Takes every number in turn. O(right - left)."""

from __future__ import annotations

from functools import reduce
from operator import and_


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        return reduce(and_, range(left, right + 1))
