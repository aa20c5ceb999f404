class Solution {
    private record Booking(long end, int room) {}

    public int mostBooked(int n, int[][] meetings) {
        Arrays.sort(meetings, Comparator.comparingInt(meeting -> meeting[0]));
        PriorityQueue<Integer> free = new PriorityQueue<>();
        for (int room = 0; room < n; room++) free.add(room);
        PriorityQueue<Booking> busy = new PriorityQueue<>(
            Comparator.comparingLong(Booking::end).thenComparingInt(Booking::room));
        int[] held = new int[n];
        for (int[] meeting : meetings) {
            while (!busy.isEmpty() && busy.peek().end <= meeting[0]) free.add(busy.poll().room);
            // When and where it can begin.
            Booking slot = free.isEmpty() ? busy.poll() : new Booking(meeting[0], free.poll());
            busy.add(new Booking(slot.end + meeting[1] - meeting[0], slot.room));
            held[slot.room]++;
        }
        int best = 0;
        for (int room = 1; room < n; room++) {
            if (held[room] > held[best]) best = room;
        }
        return best;
    }
}
