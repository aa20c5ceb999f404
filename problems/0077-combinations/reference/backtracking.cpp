class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        vector<vector<int>> found;
        vector<int> chosen;
        extend(n, 1, k, chosen, found);
        return found;
    }

private:
    void extend(int n, int first, int needed, vector<int>& chosen, vector<vector<int>>& found) {
        if (needed == 0) {
            found.push_back(chosen);
            return;
        }
        // A number above n - needed + 1 would leave too few after it.
        for (int number = first; number <= n - needed + 1; number++) {
            chosen.push_back(number);
            extend(n, number + 1, needed - 1, chosen, found);
            chosen.pop_back();
        }
    }
};
