class Solution {
public:
    Node* construct(vector<vector<int>>& grid) {
        return build(grid, 0, 0, grid.size());
    }

private:
    Node* build(const vector<vector<int>>& grid, int top, int left, int size) {
        if (size == 1) return new Node(grid[top][left] == 1, true);
        int half = size / 2;
        Node* parts[] = {
            build(grid, top, left, half),
            build(grid, top, left + half, half),
            build(grid, top + half, left, half),
            build(grid, top + half, left + half, half),
        };
        for (Node* part : parts) {
            if (!part->isLeaf || part->val != parts[0]->val) {
                return new Node(true, false, parts[0], parts[1], parts[2], parts[3]);
            }
        }
        // One leaf stands for the whole square.
        for (int i = 1; i < 4; i++) delete parts[i];
        return parts[0];
    }
};
