class Solution {
public:
    Solution(vector<int>& w) {
        partial_sum(w.begin(), w.end(), back_inserter(ends));
    }

    int pickIndex() {
        int ticket = uniform_int_distribution<int>(0, ends.back() - 1)(random);
        return ranges::upper_bound(ends, ticket) - ends.begin();
    }

private:
    vector<int> ends;  // Index i owns the w[i] tickets just below ends[i].
    mt19937 random{random_device()()};
};
