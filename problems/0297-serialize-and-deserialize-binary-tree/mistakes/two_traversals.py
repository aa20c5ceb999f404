# verdict: wrong_answer
# hint: values repeat, so a preorder and an inorder do not fix the shape

from __future__ import annotations

import json


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        preorder, inorder = [], []

        def walk(node: TreeNode | None) -> None:
            if node:
                preorder.append(node.val)
                walk(node.left)
                inorder.append(node.val)
                walk(node.right)

        walk(root)
        return json.dumps([preorder, inorder])

    def deserialize(self, data: str) -> TreeNode | None:
        preorder, inorder = (values[::-1] for values in json.loads(data))

        def build(stop: int | None) -> TreeNode | None:
            if not preorder or inorder[-1] == stop:
                return None
            node = TreeNode(preorder.pop())
            node.left = build(node.val)
            inorder.pop()
            node.right = build(stop)
            return node

        return build(None)
