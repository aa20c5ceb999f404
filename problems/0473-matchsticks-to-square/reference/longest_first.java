class Solution {
    public boolean makesquare(int[] matchsticks) {
        int total = Arrays.stream(matchsticks).sum();
        Arrays.sort(matchsticks); // They are placed from the end, as long sticks fail soonest.
        return total % 4 == 0 && place(matchsticks, matchsticks.length - 1, new int[4], total / 4);
    }

    private boolean place(int[] sticks, int i, int[] sides, int length) {
        if (i < 0) return true;
        Set<Integer> tried = new HashSet<>();
        for (int side = 0; side < 4; side++) {
            if (sides[side] + sticks[i] > length || !tried.add(sides[side])) continue;
            sides[side] += sticks[i];
            if (place(sticks, i - 1, sides, length)) return true;
            sides[side] -= sticks[i];
        }
        return false;
    }
}
