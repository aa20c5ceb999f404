class Solution {
    public List<Integer> findAnagrams(String s, String p) {
        int[] wanted = new int[26], window = new int[26];
        for (char letter : p.toCharArray()) wanted[letter - 'a']++;
        List<Integer> starts = new ArrayList<>();
        for (int right = 0, m = p.length(); right < s.length(); right++) {
            window[s.charAt(right) - 'a']++;
            if (right >= m) window[s.charAt(right - m) - 'a']--; // One letter leaves on the left.
            if (Arrays.equals(window, wanted)) starts.add(right + 1 - m);
        }
        return starts;
    }
}
