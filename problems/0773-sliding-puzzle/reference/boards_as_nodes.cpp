class Solution {
public:
    int slidingPuzzle(vector<vector<int>>& board) {
        // The positions beside each one, with 0 1 2 above 3 4 5.
        const vector<vector<int>> neighbours{{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};
        string start;
        for (const auto& row : board) {
            for (int tile : row) start += to_string(tile);
        }
        unordered_set<string> seen{start};
        queue<pair<string, int>> waiting;
        waiting.push({start, 0});
        while (!waiting.empty()) {
            auto [tiles, moves] = waiting.front();
            waiting.pop();
            if (tiles == "123450") return moves;
            int gap = tiles.find('0');
            for (int other : neighbours[gap]) {
                string slid = tiles;
                swap(slid[gap], slid[other]);
                if (seen.insert(slid).second) waiting.push({slid, moves + 1});
            }
        }
        return -1;
    }
};
