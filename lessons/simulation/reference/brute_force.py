"""Checks the template the slow way."""

from __future__ import annotations

import itertools


class Solution:
    def runLengths(self, nums: list[int]) -> list[int]:
        return [len(list(run)) for _, run in itertools.groupby(nums)]
