class Solution {
public:
    TreeNode* insertIntoBST(TreeNode* root, int val) {
        TreeNode** link =
            &root;  // Pointing at the link itself makes an empty tree no special case.
        while (*link) link = val < (*link)->val ? &(*link)->left : &(*link)->right;
        *link = new TreeNode(val);
        return root;
    }
};
