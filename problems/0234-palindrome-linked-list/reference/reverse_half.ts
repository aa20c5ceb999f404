function isPalindrome(head: ListNode | null): boolean {
    let slow = head;
    for (let fast = head; fast?.next; fast = fast.next.next) slow = slow!.next;
    let back: ListNode | null = null; // The second half, reversed.
    while (slow) {
        const after: ListNode | null = slow.next;
        slow.next = back;
        [back, slow] = [slow, after];
    }
    for (; head && back; head = head.next, back = back.next) {
        if (head.val !== back.val) return false;
    }
    return true;
}
