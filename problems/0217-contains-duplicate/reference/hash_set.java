class Solution {
    public boolean containsDuplicate(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        for (int number : nums) {
            // add returns false if the number was there already.
            if (!seen.add(number)) return true;
        }
        return false;
    }
}
