class Solution {
public:
    TreeNode* buildTree(vector<int>& inorder, vector<int>& postorder) {
        for (int i = 0; i < ssize(inorder); i++) position[inorder[i]] = i;
        return build(postorder, 0, ssize(inorder) - 1);
    }

private:
    unordered_map<int, int> position;

    TreeNode* build(vector<int>& postorder, int low, int high) {
        if (low > high) return nullptr;
        TreeNode* node = new TreeNode(postorder.back());
        postorder.pop_back();
        int middle = position[node->val];
        // Read backwards, the right side comes first.
        node->right = build(postorder, middle + 1, high);
        node->left = build(postorder, low, middle - 1);
        return node;
    }
};
