from __future__ import annotations

from collections.abc import Iterator


def integers(items: list[NestedInteger]) -> Iterator[int | None]:
    for item in items:
        yield from [item.getInteger()] if item.isInteger() else integers(item.getList())


class NestedIterator:
    def __init__(self, nestedList: list[NestedInteger]) -> None:
        self.rest = integers(nestedList)
        self.ahead = next(self.rest, None)

    def next(self) -> int:
        value, self.ahead = self.ahead, next(self.rest, None)
        return value or 0

    def hasNext(self) -> bool:
        return self.ahead is not None
