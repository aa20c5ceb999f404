class MountainArray:
    def __init__(self, values: "list[int]") -> None:
        self.__values, self.__calls = values, 0

    def get(self, index: int) -> int:
        self.__calls += 1
        if self.__calls > 100:
            raise RuntimeError("get was called more than 100 times")
        if not 0 <= index < len(self.__values):
            raise IndexError(f"get({index}) is outside the array")
        return self.__values[index]

    def length(self) -> int:
        return len(self.__values)

    def __repr__(self) -> str:
        return f"MountainArray({self.__values})"
