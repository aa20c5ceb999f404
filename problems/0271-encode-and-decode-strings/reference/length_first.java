class Codec {
    public String encode(List<String> strs) {
        StringBuilder packed = new StringBuilder();
        for (String text : strs) packed.append(text.length()).append('#').append(text);
        return packed.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int position = 0;
        while (position < s.length()) {
            // Only digits lie before the next mark. The string after it is taken unread.
            int mark = s.indexOf('#', position);
            int end = mark + 1 + Integer.parseInt(s.substring(position, mark));
            strs.add(s.substring(mark + 1, end));
            position = end;
        }
        return strs;
    }
}
