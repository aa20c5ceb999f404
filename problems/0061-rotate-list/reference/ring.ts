function rotateRight(head: ListNode | null, k: number): ListNode | null {
    if (!head) return null;
    let tail = head,
        length = 1;
    while (tail.next) {
        tail = tail.next;
        length++;
    }
    tail.next = head;
    // A rotation by the whole length changes nothing, so only the remainder matters.
    for (let i = 0; i < length - (k % length); i++) tail = tail.next!;
    head = tail.next;
    tail.next = null;
    return head;
}
