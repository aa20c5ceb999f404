class Solution {
    public ListNode sortList(ListNode head) {
        if (head == null || head.next == null) return head;
        // The head start stops slow before the middle, so two nodes split into one and one.
        ListNode slow = head, fast = head.next.next;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        ListNode back = slow.next;
        slow.next = null;
        ListNode first = sortList(head), second = sortList(back);
        ListNode dummy = new ListNode(), tail = dummy;
        while (first != null && second != null) {
            if (first.val <= second.val) {
                tail.next = first;
                first = first.next;
            } else {
                tail.next = second;
                second = second.next;
            }
            tail = tail.next;
        }
        tail.next = first != null ? first : second;
        return dummy.next;
    }
}
