class Solution {
    public ListNode removeNthFromEnd(ListNode head, int n) {
        // The dummy gives the head a node before it, in case the head is the one to go.
        ListNode dummy = new ListNode(0, head), behind = dummy, ahead = head;
        for (int i = 0; i < n; i++) ahead = ahead.next;
        while (ahead != null) {
            ahead = ahead.next;
            behind = behind.next;
        }
        behind.next = behind.next.next;
        return dummy.next;
    }
}
