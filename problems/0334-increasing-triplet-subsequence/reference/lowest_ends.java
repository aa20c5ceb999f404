class Solution {
    public boolean increasingTriplet(int[] nums) {
        int lowest = Integer.MAX_VALUE;
        int lowestSecond = Integer.MAX_VALUE; // The lowest that has a smaller one before it.
        for (int number : nums) {
            if (number <= lowest) {
                lowest = number;
            } else if (number <= lowestSecond) {
                lowestSecond = number;
            } else {
                return true;
            }
        }
        return false;
    }
}
