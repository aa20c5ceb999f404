class Solution {
    public List<String> fullJustify(String[] words, int maxWidth) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < words.length) {
            // Each word already on the line needs a space after it.
            int end = start, letters = 0;
            while (
                end < words.length && letters + words[end].length() + (end - start) <= maxWidth) {
                letters += words[end++].length();
            }

            int gaps = end - start - 1;
            int spaces = end == words.length ? gaps : maxWidth - letters;
            StringBuilder line = new StringBuilder(words[start]);
            for (int gap = 0; gap < gaps; gap++) {
                int extra = gap < spaces % gaps ? 1 : 0;
                line.append(" ".repeat(spaces / gaps + extra)).append(words[start + gap + 1]);
            }
            // Pad a lone word, or the last line.
            lines.add(line + " ".repeat(maxWidth - line.length()));
            start = end;
        }
        return lines;
    }
}
