class Solution {
    public List<String> restoreIpAddresses(String s) {
        List<String> found = new ArrayList<>();
        extend(s, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(String s, int start, List<String> parts, List<String> found) {
        if (parts.size() == 4) {
            if (start == s.length()) found.add(String.join(".", parts));
            return;
        }
        for (int end = start + 1; end <= Math.min(start + 3, s.length()); end++) {
            String part = s.substring(start, end);
            // A longer part would be no better.
            if (Integer.parseInt(part) > 255 || (part.length() > 1 && part.startsWith("0"))) break;
            parts.add(part);
            extend(s, end, parts, found);
            parts.remove(parts.size() - 1);
        }
    }
}
