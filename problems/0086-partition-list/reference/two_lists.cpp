class Solution {
public:
    ListNode* partition(ListNode* head, int x) {
        ListNode small, large;
        ListNode *smallTail = &small, *largeTail = &large;
        for (; head; head = head->next) {
            if (head->val < x) {
                smallTail->next = head;
                smallTail = head;
            } else {
                largeTail->next = head;
                largeTail = head;
            }
        }
        // The last large node may still point at a small one, which would make a cycle.
        largeTail->next = nullptr;
        smallTail->next = large.next;
        return small.next;
    }
};
