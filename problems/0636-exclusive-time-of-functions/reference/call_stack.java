class Solution {
    public int[] exclusiveTime(int n, List<String> logs) {
        int[] spent = new int[n];
        Deque<Integer> stack = new ArrayDeque<>();
        int last = 0;
        for (String log : logs) {
            String[] parts = log.split(":");
            boolean isStart = parts[1].equals("start");
            int moment =
                Integer.parseInt(parts[2]) + (isStart ? 0 : 1); // An end includes its unit.
            if (!stack.isEmpty()) spent[stack.peek()] += moment - last;
            if (isStart)
                stack.push(Integer.parseInt(parts[0]));
            else
                stack.pop();
            last = moment;
        }
        return spent;
    }
}
