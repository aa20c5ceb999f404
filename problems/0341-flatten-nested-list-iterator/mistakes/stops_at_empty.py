# verdict: wrong_answer
# hint: an empty list is not the end

from __future__ import annotations


class NestedIterator:
    def __init__(self, nestedList: list[NestedInteger]) -> None:
        self.stack = nestedList[::-1]

    def next(self) -> int:
        self.hasNext()
        value = self.stack.pop().getInteger()
        assert value is not None
        return value

    def hasNext(self) -> bool:
        while self.stack and not self.stack[-1].isInteger():
            if not self.stack[-1].getList():
                return False
            self.stack += reversed(self.stack.pop().getList())
        return len(self.stack) > 0
