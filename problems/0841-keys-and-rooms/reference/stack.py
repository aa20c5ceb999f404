"""Search each room when its key is first found. O(V + E)."""

from __future__ import annotations


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        opened = [False] * len(rooms)
        opened[0] = True
        stack = [0]  # Rooms that we can open, but have not searched.
        while stack:
            room = stack.pop()
            for key in rooms[room]:
                if not opened[key]:
                    opened[key] = True
                    stack.append(key)
        return all(opened)
