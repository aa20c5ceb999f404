class Solution {
public:
    int hIndex(vector<int>& citations) {
        ranges::sort(citations, greater<>());
        int h = 0;
        // Index h holds the paper of rank h + 1.
        while (h < (int)citations.size() && citations[h] >= h + 1) {
            h++;
        }
        return h;
    }
};
