from __future__ import annotations


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        found = [("", root)] if root else []
        for path, node in found:
            found += [(path + side, child) for side, child in (("l", node.left), ("r", node.right)) if child]
        return [node.val for _, node in sorted(found, key=lambda pair: pair[0])]
