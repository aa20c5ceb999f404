# verdict: time_limit
# hint: the range can hold two billion numbers; only the ends' common prefix survives

from __future__ import annotations

from functools import reduce
from operator import and_


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        return reduce(and_, range(left, right + 1))
