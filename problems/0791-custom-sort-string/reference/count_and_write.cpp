class Solution {
public:
    string customSortString(string order, string s) {
        array<int, 26> counts{};
        for (char letter : s) counts[letter - 'a']++;
        string result;
        // Going through s afterwards writes whatever is left.
        for (char letter : order + s) result.append(exchange(counts[letter - 'a'], 0), letter);
        return result;
    }
};
