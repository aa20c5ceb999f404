# verdict: wrong_answer
# hint: a hundred digits do not fit in a 64-bit integer

from __future__ import annotations


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        def value(node: ListNode | None) -> int:
            return node.val + 10 * value(node.next) if node else 0

        head = None
        for digit in str((value(l1) + value(l2)) % 2**64):
            head = ListNode(int(digit), head)
        return head
