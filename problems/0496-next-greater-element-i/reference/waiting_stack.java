class Solution {
    public int[] nextGreaterElement(int[] nums1, int[] nums2) {
        Map<Integer, Integer> greater = new HashMap<>();
        Deque<Integer> waiting = new ArrayDeque<>(); // These fall from the bottom to the top.
        for (int number : nums2) {
            while (!waiting.isEmpty() && waiting.peek() < number)
                greater.put(waiting.pop(), number);
            waiting.push(number);
        }
        return Arrays.stream(nums1).map(number -> greater.getOrDefault(number, -1)).toArray();
    }
}
