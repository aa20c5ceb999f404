class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        for (int i = 0; i < ssize(inorder); i++) position[inorder[i]] = i;
        next = 0;
        return build(preorder, 0, ssize(inorder) - 1);
    }

private:
    unordered_map<int, int> position;
    int next = 0;

    TreeNode* build(const vector<int>& preorder, int low, int high) {
        if (low > high) return nullptr;
        TreeNode* node = new TreeNode(preorder[next++]);
        int middle = position[node->val];
        node->left = build(preorder, low, middle - 1);  // Left first, as in the preorder.
        node->right = build(preorder, middle + 1, high);
        return node;
    }
};
