"""Join each number to its prime factors. O(n·√m)."""

from __future__ import annotations

from functools import cache


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        @cache
        def primes_of(number: int) -> list[int]:
            found, divisor = [], 2
            while divisor * divisor <= number:
                if number % divisor == 0:
                    found.append(divisor)
                    while number % divisor == 0:
                        number //= divisor
                divisor += 1
            if number > 1:
                found.append(number)
            return found

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        parent = list(range(len(nums)))
        groups = len(nums)
        first: dict[int, int] = {}  # The first index that had each prime.
        for index, value in enumerate(nums):
            for prime in primes_of(value):
                a, b = find(index), find(first.setdefault(prime, index))
                if a != b:
                    parent[a] = b
                    groups -= 1
        return groups == 1
