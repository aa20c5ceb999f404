class Solution {
    public ListNode detectCycle(ListNode head) {
        ListNode slow = head, fast = head;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
            if (slow != fast) continue;
            // From the head and from here, the same number of steps reaches the start.
            for (; head != slow; head = head.next) slow = slow.next;
            return slow;
        }
        return null;
    }
}
