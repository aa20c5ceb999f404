function partition(head: ListNode | null, x: number): ListNode | null {
    const small = new ListNode(),
        large = new ListNode();
    let smallTail = small,
        largeTail = large;
    for (; head; head = head.next) {
        if (head.val < x) {
            smallTail.next = head;
            smallTail = head;
        } else {
            largeTail.next = head;
            largeTail = head;
        }
    }
    // The last large node may still point at a small one, which would make a cycle.
    largeTail.next = null;
    smallTail.next = large.next;
    return small.next;
}
