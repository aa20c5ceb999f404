class Solution {
    public List<Integer> majorityElement(int[] nums) {
        int first = 0, second = 1, firstVotes = 0, secondVotes = 0;
        for (int value : nums) {
            if (value == first) {
                firstVotes++;
            } else if (value == second) {
                secondVotes++;
            } else if (firstVotes == 0) {
                first = value;
                firstVotes = 1;
            } else if (secondVotes == 0) {
                second = value;
                secondVotes = 1;
            } else { // Throw away three different values.
                firstVotes--;
                secondVotes--;
            }
        }
        List<Integer> frequent = new ArrayList<>();
        for (int candidate : new int[] {first, second}) {
            int count = 0;
            for (int value : nums) {
                if (value == candidate) count++;
            }
            if (3 * count > nums.length) frequent.add(candidate);
        }
        return frequent;
    }
}
