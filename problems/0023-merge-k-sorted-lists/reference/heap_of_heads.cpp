class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        // Comparing with > puts the smallest head on top.
        auto later = [](ListNode* a, ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(later)> heads(later);
        for (ListNode* node : lists) {
            if (node) heads.push(node);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heads.empty()) {
            tail->next = heads.top();
            heads.pop();
            tail = tail->next;
            if (tail->next) heads.push(tail->next);
        }
        return dummy.next;
    }
};
