class Solution {
public:
    ListNode* deleteDuplicates(ListNode* head) {
        ListNode dummy(0, head);
        ListNode* kept = &dummy;
        while (ListNode* first = kept->next) {
            ListNode* after = first->next;
            while (after && after->val == first->val) after = after->next;
            if (after == first->next) {
                kept = first;
            } else {
                // kept stays where it is, because the next run may have to go too.
                kept->next = after;
            }
        }
        return dummy.next;
    }
};
