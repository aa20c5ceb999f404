class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        // Dead ends, and settings that have been queued.
        unordered_set<string> closed(deadends.begin(), deadends.end());
        if (!closed.insert("0000").second) return -1;
        queue<pair<string, int>> waiting;
        waiting.push({"0000", 0});
        while (!waiting.empty()) {
            auto [setting, moves] = waiting.front();
            waiting.pop();
            if (setting == target) return moves;
            for (int wheel = 0; wheel < 4; wheel++) {
                for (int turn : {1, 9}) {  // Nine notches up is one notch down.
                    string turned = setting;
                    turned[wheel] = '0' + (setting[wheel] - '0' + turn) % 10;
                    if (closed.insert(turned).second) waiting.push({turned, moves + 1});
                }
            }
        }
        return -1;
    }
};
