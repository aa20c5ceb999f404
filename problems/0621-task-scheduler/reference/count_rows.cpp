class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> counts{};
        for (char task : tasks) {
            counts[task - 'A']++;
        }
        int most = ranges::max(counts);
        int tied = ranges::count(counts, most);
        int slots = (most - 1) * (n + 1) + tied;  // The full rows, and the last.
        return max(slots, (int)tasks.size());
    }
};
