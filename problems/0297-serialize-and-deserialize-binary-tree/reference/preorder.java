public class Codec {
    public String serialize(TreeNode root) {
        StringJoiner words = new StringJoiner(" ");
        write(root, words);
        return words.toString();
    }

    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(" ")).iterator());
    }

    private void write(TreeNode node, StringJoiner words) {
        if (node == null) {
            words.add("#");
            return;
        }
        words.add(Integer.toString(node.val));
        write(node.left, words);
        write(node.right, words);
    }

    // All the calls share one iterator, so each begins where the last one stopped.
    private TreeNode read(Iterator<String> words) {
        String word = words.next();
        if (word.equals("#")) return null;
        TreeNode node = new TreeNode(Integer.parseInt(word));
        node.left = read(words);
        node.right = read(words);
        return node;
    }
}
