class Solution {
public:
    vector<string> fullJustify(vector<string>& words, int maxWidth) {
        vector<string> lines;
        int n = words.size(), start = 0;
        while (start < n) {
            // Each word already on the line needs a space after it.
            int end = start, letters = 0;
            while (end < n && letters + (int)words[end].size() + (end - start) <= maxWidth) {
                letters += words[end++].size();
            }

            int gaps = end - start - 1;
            int spaces = end == n ? gaps : maxWidth - letters;
            string line = words[start];
            for (int gap = 0; gap < gaps; gap++) {
                int extra = gap < spaces % gaps ? 1 : 0;
                line += string(spaces / gaps + extra, ' ') + words[start + gap + 1];
            }
            line.resize(maxWidth, ' ');  // Pads a lone word, or the last line.
            lines.push_back(line);
            start = end;
        }
        return lines;
    }
};
