function reverseList(head: ListNode | null): ListNode | null {
    let previous: ListNode | null = null;
    while (head) {
        // Save the rest of the list before the only link to it is overwritten.
        const following: ListNode | null = head.next;
        head.next = previous;
        previous = head;
        head = following;
    }
    return previous;
}
