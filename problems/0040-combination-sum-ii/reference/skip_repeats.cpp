class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<vector<int>> found;
        vector<int> chosen;
        search(candidates, 0, target, chosen, found);
        return found;
    }

private:
    void search(const vector<int>& sorted, size_t start, int left, vector<int>& chosen,
                vector<vector<int>>& found) {
        if (left == 0) {
            found.push_back(chosen);
        }
        for (size_t index = start; index < sorted.size() && sorted[index] <= left; index++) {
            // A later copy of a value would only repeat the first copy's branch.
            if (index == start || sorted[index] != sorted[index - 1]) {
                chosen.push_back(sorted[index]);
                search(sorted, index + 1, left - sorted[index], chosen, found);
                chosen.pop_back();
            }
        }
    }
};
