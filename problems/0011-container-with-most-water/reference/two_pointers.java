class Solution {
    public int maxArea(int[] height) {
        int left = 0, right = height.length - 1, most = 0;
        while (left < right) {
            most = Math.max(most, (right - left) * Math.min(height[left], height[right]));
            // The shorter wall can do no better with a nearer partner.
            if (height[left] < height[right])
                left++;
            else
                right--;
        }
        return most;
    }
}
