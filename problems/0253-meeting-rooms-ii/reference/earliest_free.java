class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(meeting -> meeting[0]));
        PriorityQueue<Integer> rooms = new PriorityQueue<>(); // When each room becomes free.
        for (int[] meeting : intervals) {
            if (!rooms.isEmpty() && rooms.peek() <= meeting[0]) {
                rooms.poll();
            }
            rooms.add(meeting[1]);
        }
        return rooms.size();
    }
}
