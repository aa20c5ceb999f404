class Solution {
    public int numTrees(int n) {
        int[] trees = new int[n + 1];
        trees[0] = 1; // There is one empty tree.
        for (int size = 1; size <= n; size++) {
            for (int left = 0; left < size; left++)
                trees[size] += trees[left] * trees[size - 1 - left];
        }
        return trees[n];
    }
}
