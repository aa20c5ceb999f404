class NestedInteger:
    def __init__(self, value: "int | None" = None) -> None:
        self._value = value
        self._items: list[NestedInteger] = []

    def isInteger(self) -> bool:
        return self._value is not None

    def getInteger(self) -> "int | None":
        return self._value

    def getList(self) -> "list[NestedInteger]":
        return self._items

    def setInteger(self, value: int) -> None:
        self._value, self._items = value, []

    def add(self, item: "NestedInteger") -> None:
        self._value = None
        self._items.append(item)

    def __repr__(self) -> str:
        return repr(self._items if self._value is None else self._value)
