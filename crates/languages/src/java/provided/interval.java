// The judge provides:
// class Interval { int start; int end; Interval(int start, int end); }
class Interval {
    public int start;
    public int end;

    public Interval() {}
    public Interval(int start, int end) { this.start = start; this.end = end; }
    @Override public String toString() { return "[" + start + ", " + end + "]"; }
}
