# verdict: wrong_answer
# hint: a node whose value is 0 is still a node

from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        words = []

        def write(node: TreeNode | None) -> None:
            if not (node and node.val):
                words.append("#")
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
            if word == "#":
                return None
            return TreeNode(int(word), read(), read())

        return read()
