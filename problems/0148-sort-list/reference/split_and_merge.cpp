class Solution {
public:
    ListNode* sortList(ListNode* head) {
        if (!head || !head->next) return head;
        // The head start stops slow before the middle, so two nodes split into one and one.
        ListNode *slow = head, *fast = head->next->next;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode* back = slow->next;
        slow->next = nullptr;
        ListNode *first = sortList(head), *second = sortList(back);
        ListNode dummy;
        ListNode* tail = &dummy;
        while (first && second) {
            // After the swap, first has the smaller head.
            if (second->val < first->val) swap(first, second);
            tail->next = first;
            tail = first;
            first = first->next;
        }
        tail->next = first ? first : second;
        return dummy.next;
    }
};
