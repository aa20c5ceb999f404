class Solution {
public:
    bool canTraverseAllPairs(vector<int>& nums) {
        int n = nums.size(), groups = n;
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        auto find = [&](int i) {
            while (parent[i] != i) i = parent[i] = parent[parent[i]];
            return i;
        };
        unordered_map<int, int> first;  // The first index that had each prime.
        for (int i = 0; i < n; i++) {
            for (int rest = nums[i], prime = 2; rest > 1; prime++) {
                if (prime * prime > rest) prime = rest;  // What is left is a prime.
                if (rest % prime != 0) continue;
                while (rest % prime == 0) rest /= prime;
                int a = find(i), b = find(first.try_emplace(prime, i).first->second);
                if (a != b) groups--;
                parent[a] = b;
            }
        }
        return groups == 1;
    }
};
