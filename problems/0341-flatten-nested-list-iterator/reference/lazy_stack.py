"""A stack whose top is unpacked when it is needed. O(n)."""

from __future__ import annotations


class NestedIterator:
    def __init__(self, nestedList: list[NestedInteger]) -> None:
        self.stack = nestedList[::-1]  # The next item is on top.

    def next(self) -> int:
        self.hasNext()
        value = self.stack.pop().getInteger()
        assert value is not None
        return value

    def hasNext(self) -> bool:
        while self.stack and not self.stack[-1].isInteger():
            self.stack += reversed(self.stack.pop().getList())
        return len(self.stack) > 0
