class Solution {
    public int[] twoSum(int[] numbers, int target) {
        int left = 0, right = numbers.length - 1;
        while (left < right) {
            int total = numbers[left] + numbers[right];
            if (total == target) break;
            // A number that falls short even with the largest partner is of no use.
            if (total < target)
                left++;
            else
                right--;
        }
        return new int[] {left + 1, right + 1};
    }
}
