class Solution {
public:
    string removeKdigits(string num, int k) {
        string kept;
        for (char digit : num) {
            // A smaller digit takes an earlier place.
            for (; k > 0 && !kept.empty() && kept.back() > digit; k--) kept.pop_back();
            kept += digit;
        }
        kept.resize(kept.size() - k);
        kept.erase(0, kept.find_first_not_of('0'));
        return kept.empty() ? "0" : kept;
    }
};
