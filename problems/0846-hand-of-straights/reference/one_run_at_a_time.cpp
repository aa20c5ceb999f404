class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        unordered_map<int, int> left;
        for (int card : hand) {
            left[card]++;
        }
        ranges::sort(hand);
        for (int first : hand) {
            if (left[first] == 0) {
                continue;
            }
            // It is the smallest unused card, so it must begin a run.
            for (int card = first; card < first + groupSize; card++) {
                if (left[card] == 0) {
                    return false;
                }
                left[card]--;
            }
        }
        return true;
    }
};
