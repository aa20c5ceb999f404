class Solution {
public:
    vector<vector<int>> combinationSum3(int k, int n) {
        vector<vector<int>> found;
        vector<int> chosen;
        extend(k, 1, n, chosen, found);
        return found;
    }

private:
    void extend(size_t k, int first, int needed, vector<int>& chosen, vector<vector<int>>& found) {
        if (chosen.size() == k) {
            if (needed == 0) {
                found.push_back(chosen);
            }
            return;
        }
        // A digit above the sum still needed can only overshoot.
        for (int digit = first; digit <= min(needed, 9); digit++) {
            chosen.push_back(digit);
            extend(k, digit + 1, needed - digit, chosen, found);
            chosen.pop_back();
        }
    }
};
