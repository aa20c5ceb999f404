class Solution {
    vector<vector<int>> found;
    vector<int> path;

    void explore(int start, int left) {
        if (left == 0) {
            found.push_back(path);
            return;
        }
        for (int number = start; number <= left; number++) {
            path.push_back(number);              // Choose,
            explore(number + 1, left - number);  // explore,
            path.pop_back();                     // and undo.
        }
    }

public:
    vector<vector<int>> sumsTo(int total) {
        explore(1, total);
        return found;
    }
};
