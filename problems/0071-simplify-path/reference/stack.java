class Solution {
    public String simplifyPath(String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String part : path.split("/")) {
            if (part.equals("..")) {
                // The root is its own parent, and pollLast leaves an empty deque alone.
                names.pollLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                names.addLast(part);
            }
        }
        return "/" + String.join("/", names);
    }
}
