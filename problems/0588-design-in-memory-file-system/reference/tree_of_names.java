class FileSystem {
    private static class Entry {
        final Map<String, Entry> children = new TreeMap<>();
        final StringBuilder content = new StringBuilder(); // Only a file has any.
    }

    private final Entry root = new Entry();

    // The entry at this path, made if it is missing.
    private Entry walk(String path) {
        Entry node = root;
        for (String name : path.split("/")) {
            if (!name.isEmpty()) node = node.children.computeIfAbsent(name, key -> new Entry());
        }
        return node;
    }

    public List<String> ls(String path) {
        Entry node = walk(path);
        if (node.content.length() > 0) return List.of(path.substring(path.lastIndexOf('/') + 1));
        return new ArrayList<>(node.children.keySet());
    }

    public void mkdir(String path) {
        walk(path);
    }

    public void addContentToFile(String filePath, String content) {
        walk(filePath).content.append(content);
    }

    public String readContentFromFile(String filePath) {
        return walk(filePath).content.toString();
    }
}
