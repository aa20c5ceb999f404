class Solution {
public:
    vector<vector<string>> accountsMerge(vector<vector<string>>& accounts) {
        vector<int> parent(accounts.size());
        iota(parent.begin(), parent.end(), 0);
        auto find = [&](int i) {
            while (parent[i] != i) i = parent[i] = parent[parent[i]];
            return i;
        };
        map<string, int> owner;  // The first account with each email, in sorted order.
        for (size_t i = 0; i < accounts.size(); i++) {
            for (size_t at = 1; at < accounts[i].size(); at++) {
                int first = owner.emplace(accounts[i][at], i).first->second;
                parent[find(i)] = find(first);
            }
        }
        vector<vector<string>> groups(accounts.size());
        for (const auto& [email, i] : owner) {
            auto& group = groups[find(i)];
            if (group.empty()) group.push_back(accounts[i][0]);
            group.push_back(email);
        }
        erase(groups, vector<string>());
        return groups;
    }
};
