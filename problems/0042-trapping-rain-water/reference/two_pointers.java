class Solution {
    public int trap(int[] height) {
        int left = 0, right = height.length - 1;
        int leftWall = height[left], rightWall = height[right], water = 0;
        while (left < right) {
            // The lower wall sets the level on its side, whatever lies in the middle.
            if (leftWall < rightWall) {
                left++;
                leftWall = Math.max(leftWall, height[left]);
                water += leftWall - height[left];
            } else {
                right--;
                rightWall = Math.max(rightWall, height[right]);
                water += rightWall - height[right];
            }
        }
        return water;
    }
}
