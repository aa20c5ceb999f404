// The judge provides:
// class MountainArray { int get(int index); int length(); }
class MountainArray {
    private final int[] values;
    private int calls;

    MountainArray(int[] values) { this.values = values; }
    public int length() { return values.length; }

    public int get(int index) {
        if (++calls > 100) throw new IllegalStateException("get was called more than 100 times");
        return values[index];
    }
}
