class Solution {
    public int numRescueBoats(int[] people, int limit) {
        Arrays.sort(people);
        int boats = 0;
        // The heaviest leaves on every turn.
        for (int light = 0, heavy = people.length - 1; light <= heavy; heavy--) {
            if (people[light] + people[heavy] <= limit) light++;
            boats++;
        }
        return boats;
    }
}
