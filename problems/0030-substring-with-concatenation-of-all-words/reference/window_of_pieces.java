class Solution {
    public List<Integer> findSubstring(String s, String[] words) {
        int width = words[0].length();
        Map<String, Integer> wanted = new HashMap<>();
        for (String word : words) {
            wanted.merge(word, 1, Integer::sum);
        }
        List<Integer> starts = new ArrayList<>();
        for (int offset = 0; offset < width; offset++) {
            // How many more of each word the window can take.
            Map<String, Integer> room = new HashMap<>(wanted);
            int start = offset;
            for (int end = offset + width; end <= s.length(); end += width) {
                String piece = s.substring(end - width, end);
                room.merge(piece, -1, Integer::sum);
                while (room.get(piece) < 0) {
                    room.merge(s.substring(start, start + width), 1, Integer::sum);
                    start += width;
                }
                if (end - start == width * words.length) {
                    starts.add(start);
                }
            }
        }
        return starts;
    }
}
