class Solution {
public:
    int findMaximizedCapital(int k, int w, vector<int>& profits, vector<int>& capital) {
        int n = profits.size();
        vector<pair<int, int>> projects;
        for (int i = 0; i < n; i++) {
            projects.push_back({capital[i], profits[i]});
        }
        ranges::sort(projects);

        priority_queue<int> affordable;
        int unlocked = 0;
        for (int round = 0; round < k; round++) {
            while (unlocked < n && projects[unlocked].first <= w) {
                affordable.push(projects[unlocked++].second);
            }
            if (affordable.empty()) {
                break;  // Nothing more can come within reach.
            }
            w += affordable.top();
            affordable.pop();
        }
        return w;
    }
};
