class Solution {
    public ListNode deleteDuplicates(ListNode head) {
        ListNode node = head;
        while (node != null && node.next != null) {
            // Stay after a removal, as there may be another copy.
            if (node.next.val == node.val)
                node.next = node.next.next;
            else
                node = node.next;
        }
        return head;
    }
}
