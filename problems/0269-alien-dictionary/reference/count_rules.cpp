class Solution {
public:
    string alienOrder(vector<string>& words) {
        map<char, int> inDegree;
        map<char, set<char>> later;
        for (const string& word : words) {
            for (char letter : word) inDegree[letter] = 0;
        }
        for (size_t i = 1; i < words.size(); i++) {
            const string &first = words[i - 1], &second = words[i];
            // Only the first difference says anything.
            auto [a, b] = ranges::mismatch(first, second);
            if (a == first.end()) continue;
            if (b == second.end()) return "";  // A word stands before its own prefix.
            if (later[*a].insert(*b).second) inDegree[*b]++;
        }

        string order;  // It is its own queue.
        for (auto [letter, count] : inDegree) {
            if (count == 0) order += letter;
        }
        for (size_t head = 0; head < order.size(); head++) {
            for (char following : later[order[head]]) {
                if (--inDegree[following] == 0) order += following;
            }
        }
        return order.size() == inDegree.size() ? order : "";
    }
};
