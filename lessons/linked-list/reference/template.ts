function keepEven(head: ListNode | null): ListNode | null {
    const dummy = new ListNode();
    let tail = dummy;
    for (; head; head = head.next) {
        if (head.val % 2 === 0) {
            tail.next = head;
            tail = head;
        }
    }
    tail.next = null; // It may still point into the old list.
    return dummy.next;
}
