class Solution {
public:
    string countAndSay(int n) {
        string term = "1";
        for (int step = 1; step < n; step++) {
            string next;
            for (size_t start = 0, end = 0; start < term.size(); start = end) {
                while (end < term.size() && term[end] == term[start]) end++;  // Just past this run.
                next += to_string(end - start) + term[start];
            }
            term = next;
        }
        return term;
    }
};
