class Solution {
public:
    vector<int> partitionLabels(string s) {
        int n = s.size();
        array<int, 26> last{};
        for (int at = 0; at < n; at++) {
            last[s[at] - 'a'] = at;
        }
        vector<int> lengths;
        int start = 0, end = 0;
        for (int at = 0; at < n; at++) {
            end = max(end, last[s[at] - 'a']);
            if (at == end) {  // Nothing seen so far comes back.
                lengths.push_back(end - start + 1);
                start = end + 1;
            }
        }
        return lengths;
    }
};
