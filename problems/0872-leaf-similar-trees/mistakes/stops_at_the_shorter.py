# verdict: wrong_answer
# hint: one tree may have more leaves than the other

from __future__ import annotations


class Solution:
    def leafSimilar(self, root1: TreeNode | None, root2: TreeNode | None) -> bool:
        def leaves(root: TreeNode | None) -> list[int]:
            found = []
            waiting = [root] if root else []
            while waiting:
                node = waiting.pop()
                children = [child for child in (node.left, node.right) if child]
                if not children:
                    found.append(node.val)
                waiting.extend(children)
            return found

        return all(a == b for a, b in zip(leaves(root1), leaves(root2)))
