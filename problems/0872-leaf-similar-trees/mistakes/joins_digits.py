# verdict: wrong_answer
# hint: without separators, 1 and 11 look like 11 and 1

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

        return "".join(map(str, leaves(root1))) == "".join(map(str, leaves(root2)))
