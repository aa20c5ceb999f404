function getIntersectionNode(headA: ListNode | null, headB: ListNode | null): ListNode | null {
    let [a, b] = [headA, headB];
    // Both walk A and B in all, so they end up in step.
    while (a !== b) {
        a = a ? a.next : headB;
        b = b ? b.next : headA;
    }
    return a;
}
