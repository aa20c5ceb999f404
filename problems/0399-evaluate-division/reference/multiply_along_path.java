class Solution {
    private record Ratio(String name, double value) {}

    public double[] calcEquation(
        List<List<String>> equations, double[] values, List<List<String>> queries) {
        Map<String, List<Ratio>> edges = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            String top = equations.get(i).get(0), bottom = equations.get(i).get(1);
            edges.computeIfAbsent(top, k -> new ArrayList<>()).add(new Ratio(bottom, values[i]));
            edges.computeIfAbsent(bottom, k -> new ArrayList<>())
                .add(new Ratio(top, 1 / values[i]));
        }
        return queries.stream()
            .mapToDouble(query -> divide(edges, query.get(0), query.get(1)))
            .toArray();
    }

    private double divide(Map<String, List<Ratio>> edges, String top, String bottom) {
        if (!edges.containsKey(top)) return -1;
        Set<String> seen = new HashSet<>(List.of(top));
        Deque<Ratio> stack = new ArrayDeque<>(List.of(new Ratio(top, 1)));
        while (!stack.isEmpty()) {
            Ratio here = stack.pop(); // Its value is top / name.
            if (here.name.equals(bottom)) return here.value;
            for (Ratio edge : edges.get(here.name)) {
                if (seen.add(edge.name)) stack.push(new Ratio(edge.name, here.value * edge.value));
            }
        }
        return -1;
    }
}
