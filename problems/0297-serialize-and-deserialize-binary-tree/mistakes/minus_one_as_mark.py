# verdict: wrong_answer
# hint: -1 is a value that a node can have

from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        words = []

        def write(node: TreeNode | None) -> None:
            if node is None:
                words.append("-1")
                return
            words.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return " ".join(words)

    def deserialize(self, data: str) -> TreeNode | None:
        words = iter(data.split())

        def read() -> TreeNode | None:
            word = next(words)
            if word == "-1":
                return None
            return TreeNode(int(word), read(), read())

        return read()
