// The judge provides:
// class NestedInteger { boolean isInteger(); Integer getInteger(); List<NestedInteger> getList();
//                       NestedInteger(); NestedInteger(int); void setInteger(int); void add(NestedInteger); }
class NestedInteger {
    private Integer value;
    private final List<NestedInteger> items = new ArrayList<>();

    public NestedInteger() {}
    public NestedInteger(int value) { this.value = value; }
    public boolean isInteger() { return value != null; }
    public Integer getInteger() { return value; }
    public List<NestedInteger> getList() { return items; }
    public void setInteger(int value) { this.value = value; items.clear(); }
    public void add(NestedInteger item) { value = null; items.add(item); }
    @Override public String toString() { return String.valueOf(isInteger() ? value : items); }
}
