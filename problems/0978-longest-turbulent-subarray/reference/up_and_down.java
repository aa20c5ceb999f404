class Solution {
    public int maxTurbulenceSize(int[] arr) {
        // The longest runs that end here with a rise, and with a fall.
        int up = 1, down = 1, longest = 1;
        for (int i = 1; i < arr.length; i++) {
            int nextUp = arr[i] > arr[i - 1] ? down + 1 : 1;
            down = arr[i] < arr[i - 1] ? up + 1 : 1;
            up = nextUp;
            longest = Math.max(longest, Math.max(up, down));
        }
        return longest;
    }
}
