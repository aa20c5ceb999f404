class Solution {
public:
    int findJudge(int n, vector<vector<int>>& trust) {
        vector<int> score(n + 1);  // In-degree minus out-degree.
        for (const auto& pair : trust) {
            score[pair[0]]--;
            score[pair[1]]++;
        }
        for (int person = 1; person <= n; person++) {
            if (score[person] == n - 1) return person;
        }
        return -1;
    }
};
