class Solution {
    public boolean canVisitAllRooms(List<List<Integer>> rooms) {
        Set<Integer> opened = new HashSet<>(List.of(0));
        // Rooms that we can open, but have not searched.
        Deque<Integer> stack = new ArrayDeque<>(opened);
        while (!stack.isEmpty()) {
            for (int key : rooms.get(stack.pop())) {
                if (opened.add(key)) stack.push(key);
            }
        }
        return opened.size() == rooms.size();
    }
}
