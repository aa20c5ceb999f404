class Solution {
    public void reorderList(ListNode head) {
        // slow stops on the last node of the first half, which includes an odd middle node.
        ListNode slow = head, fast = head;
        while (fast.next != null && fast.next.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        ListNode rest = slow.next, back = null;
        slow.next = null;
        // Reverse the second half, so that it can be read from the end.
        while (rest != null) {
            ListNode following = rest.next;
            rest.next = back;
            back = rest;
            rest = following;
        }
        // Take one node from each half in turn.
        ListNode front = head;
        while (back != null) {
            ListNode nextFront = front.next, nextBack = back.next;
            front.next = back;
            back.next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }
}
