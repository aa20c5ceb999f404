class Solution {
    public int openLock(String[] deadends, String target) {
        // Dead ends, and settings that have been queued.
        Set<String> closed = new HashSet<>(Arrays.asList(deadends));
        if (!closed.add("0000")) return -1;
        Queue<String> queue = new ArrayDeque<>(List.of("0000"));
        for (int moves = 0; !queue.isEmpty(); moves++) {
            for (int count = queue.size(); count > 0; count--) {
                String setting = queue.remove();
                if (setting.equals(target)) return moves;
                for (int wheel = 0; wheel < 4; wheel++) {
                    for (int turn : new int[] {1, 9}) { // Nine notches up is one notch down.
                        char[] digits = setting.toCharArray();
                        digits[wheel] = (char) ('0' + (digits[wheel] - '0' + turn) % 10);
                        String turned = new String(digits);
                        if (closed.add(turned)) queue.add(turned);
                    }
                }
            }
        }
        return -1;
    }
}
