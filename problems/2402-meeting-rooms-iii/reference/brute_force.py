"""Scan all the rooms for each meeting. O(m log m + m·n)."""

from __future__ import annotations


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free_at, held = [0] * n, [0] * n
        for start, end in sorted(meetings):
            begins, room = min((max(start, free_at[room]), room) for room in range(n))
            free_at[room] = begins + end - start
            held[room] += 1
        return held.index(max(held))
