class Solution {
public:
    vector<int> findSubstring(string s, vector<string>& words) {
        int n = s.size(), width = words[0].size(), span = width * words.size();
        unordered_map<string, int> wanted;
        for (const string& word : words) {
            wanted[word]++;
        }
        vector<int> starts;
        for (int offset = 0; offset < width; offset++) {
            auto room = wanted;  // How many more of each word the window can take.
            int start = offset;
            for (int end = offset + width; end <= n; end += width) {
                string piece = s.substr(end - width, width);
                room[piece]--;
                while (room[piece] < 0) {
                    room[s.substr(start, width)]++;
                    start += width;
                }
                if (end - start == span) {
                    starts.push_back(start);
                }
            }
        }
        return starts;
    }
};
