class Solution {
public:
    int numRescueBoats(vector<int>& people, int limit) {
        sort(people.begin(), people.end());
        int boats = 0;
        // The heaviest leaves on every turn.
        for (int light = 0, heavy = people.size() - 1; light <= heavy; heavy--) {
            if (people[light] + people[heavy] <= limit) light++;
            boats++;
        }
        return boats;
    }
};
