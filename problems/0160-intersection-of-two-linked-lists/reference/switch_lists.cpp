class Solution {
public:
    ListNode* getIntersectionNode(ListNode* headA, ListNode* headB) {
        ListNode *a = headA, *b = headB;
        while (a != b) {  // Both walk A and B in all, so they end up in step.
            a = a ? a->next : headB;
            b = b ? b->next : headA;
        }
        return a;
    }
};
