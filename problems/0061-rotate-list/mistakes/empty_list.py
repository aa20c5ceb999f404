# verdict: runtime_error
# hint: an empty list has no length to divide by

from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        cut = len(values) - k % len(values)
        result = None
        for value in reversed(values[cut:] + values[:cut]):
            result = ListNode(value, result)
        return result
