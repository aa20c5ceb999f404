class Solution {
public:
    Node* connect(Node* root) {
        Node* node = root;
        while (node) {
            Node dummy(0);  // The level below is built behind this node.
            Node* tail = &dummy;
            for (; node; node = node->next) {
                for (Node* child : {node->left, node->right}) {
                    if (!child) continue;
                    tail->next = child;
                    tail = child;
                }
            }
            node = dummy.next;
        }
        return root;
    }
};
