class Solution {
    public ListNode deleteMiddle(ListNode head) {
        // Starting one node early leaves slow just before the middle.
        ListNode dummy = new ListNode(0, head), slow = dummy, fast = head;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        slow.next = slow.next.next;
        return dummy.next;
    }
}
