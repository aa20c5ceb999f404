# for: constructFromPrePost(preorder: Vec<i32>, postorder: Vec<i32>) -> TreeNode
# keeps: the same binary tree
# keeps: of the same tree

from __future__ import annotations

from random import Random


def parents_first(root: TreeNode | None, mirrored: bool) -> list[int]:
    """The preorder of the tree or of its mirror image, which is the postorder backwards."""
    values = []
    waiting = [root]
    while waiting:
        if node := waiting.pop():
            values.append(node.val)
            waiting += [node.left, node.right] if mirrored else [node.right, node.left]
    return values


def check(given: tuple[list[int], list[int]], expected: TreeNode | None, actual: TreeNode | None) -> str | None:
    traversals = parents_first(actual, mirrored=False), parents_first(actual, mirrored=True)[::-1]
    for name, found, wanted in zip(("preorder", "postorder"), traversals, given):
        if len(found) != len(wanted):
            return f"the tree has {len(found)} nodes, and must have {len(wanted)}"
        for at, (value, right) in enumerate(zip(found, wanted)):
            if value != right:
                return f"the tree's {name} has {value} at position {at}, where {right} belongs"
    return None


def is_one_tree(preorder: list[int], postorder: list[int]) -> bool:
    if len(preorder) <= 1:
        return preorder == postorder
    if preorder[:1] != postorder[-1:] or preorder[1] not in postorder[:-1]:
        return False
    left = postorder.index(preorder[1]) + 1
    has_left = is_one_tree(preorder[1 : left + 1], postorder[:left])
    return has_left and is_one_tree(preorder[left + 1 :], postorder[left:-1])


def validate(given: tuple[list[int], list[int]]) -> str | None:
    return None if is_one_tree(*given) else "no binary tree has these two traversals"


def some_postorder(rng: Random, preorder: list[int]) -> list[int]:
    if not preorder:
        return []
    split = rng.randint(1, len(preorder))
    return some_postorder(rng, preorder[1:split]) + some_postorder(rng, preorder[split:]) + preorder[:1]


def repair(given: tuple[list[int], list[int]]) -> tuple[list[int], list[int]]:
    if is_one_tree(*given):
        return given
    preorder = list(dict.fromkeys(given[0]))
    return preorder, some_postorder(Random(str(given)), preorder)


def shape_random_tree(rng: Random, size: int) -> tuple[list[int], list[int]]:
    nodes = min(size + 1, 30)
    preorder = rng.sample(range(1, nodes + 1), nodes)
    return preorder, some_postorder(rng, preorder)
