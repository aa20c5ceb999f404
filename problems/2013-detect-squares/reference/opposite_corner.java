class DetectSquares {
    private record Point(int x, int y) {}

    private final Map<Point, Integer> copies = new HashMap<>();

    public void add(int[] point) {
        copies.merge(new Point(point[0], point[1]), 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0], y = point[1], squares = 0;
        for (Point far : copies.keySet()) {
            // The opposite corner is on a diagonal.
            if (far.x() != x && Math.abs(far.x() - x) == Math.abs(far.y() - y)) {
                squares += copies.get(far) * copiesAt(x, far.y()) * copiesAt(far.x(), y);
            }
        }
        return squares;
    }

    private int copiesAt(int x, int y) {
        return copies.getOrDefault(new Point(x, y), 0);
    }
}
