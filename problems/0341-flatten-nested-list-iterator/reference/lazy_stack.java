public class NestedIterator implements Iterator<Integer> {
    private final Deque<NestedInteger> stack; // The next item is on top.

    public NestedIterator(List<NestedInteger> nestedList) {
        stack = new ArrayDeque<>(nestedList);
    }

    @Override
    public Integer next() {
        if (!hasNext()) throw new NoSuchElementException();
        return stack.pop().getInteger();
    }

    @Override
    public boolean hasNext() {
        while (!stack.isEmpty() && !stack.peek().isInteger()) {
            List<NestedInteger> items = stack.pop().getList();
            for (int i = items.size() - 1; i >= 0; i--) stack.push(items.get(i));
        }
        return !stack.isEmpty();
    }
}
