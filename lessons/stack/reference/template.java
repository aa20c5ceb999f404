class Solution {
    public List<Integer> cancelPairs(int[] nums) {
        Deque<Integer> stack = new ArrayDeque<>();
        for (int value : nums) {
            if (!stack.isEmpty() && stack.peekLast() == value) {
                stack.removeLast(); // It finishes the most recent item.
            } else {
                stack.addLast(value); // It must wait.
            }
        }
        return new ArrayList<>(stack);
    }
}
