class Solution {
public:
    bool makesquare(vector<int>& matchsticks) {
        int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
        ranges::sort(matchsticks, greater<>());  // Long sticks fail soonest.
        array<int, 4> sides{};
        function<bool(size_t)> place = [&](size_t i) {
            if (i == matchsticks.size()) return true;
            for (auto side = sides.begin(); side != sides.end(); ++side) {
                bool isTried = find(sides.begin(), side, *side) != side;
                if (isTried || *side + matchsticks[i] > total / 4) continue;
                *side += matchsticks[i];
                if (place(i + 1)) return true;
                *side -= matchsticks[i];
            }
            return false;
        };
        return total % 4 == 0 && place(0);
    }
};
