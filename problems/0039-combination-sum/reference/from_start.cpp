class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        vector<vector<int>> found;
        vector<int> chosen;
        extend(candidates, 0, target, chosen, found);
        return found;
    }

private:
    void extend(const vector<int>& candidates, size_t start, int left, vector<int>& chosen,
                vector<vector<int>>& found) {
        if (left == 0) {
            found.push_back(chosen);
            return;
        }
        for (size_t index = start; index < candidates.size(); index++) {
            if (candidates[index] <= left) {
                chosen.push_back(candidates[index]);
                // Passing the same index lets this candidate be used again.
                extend(candidates, index, left - candidates[index], chosen, found);
                chosen.pop_back();
            }
        }
    }
};
