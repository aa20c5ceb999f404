class Solution {
public:
    Node* connect(Node* root) {
        for (Node* leftmost = root; leftmost && leftmost->left; leftmost = leftmost->left) {
            for (Node* node = leftmost; node; node = node->next) {  // This level is linked already.
                node->left->next = node->right;
                if (node->next) node->right->next = node->next->left;
            }
        }
        return root;
    }
};
