class Solution {
public:
    ListNode* oddEvenList(ListNode* head) {
        if (!head) return nullptr;
        ListNode *odd = head, *firstEven = head->next, *even = firstEven;
        // Each chain's next node is the one just after the other chain's tail.
        while (even && even->next) {
            odd->next = even->next;
            odd = odd->next;
            even->next = odd->next;
            even = even->next;
        }
        odd->next = firstEven;
        return head;
    }
};
