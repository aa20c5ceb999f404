public class Solution {
    public boolean hasCycle(ListNode head) {
        ListNode slow = head, fast = head;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
            // Compare the nodes themselves, since values can repeat.
            if (slow == fast) return true;
        }
        return false;
    }
}
