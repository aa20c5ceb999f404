class Solution {
    public List<List<String>> accountsMerge(List<List<String>> accounts) {
        int[] parent = new int[accounts.size()];
        Arrays.setAll(parent, i -> i);
        // The first account with each email. A TreeMap also sorts the emails.
        Map<String, Integer> owner = new TreeMap<>();
        for (int i = 0; i < parent.length; i++) {
            for (String email : accounts.get(i).subList(1, accounts.get(i).size())) {
                owner.putIfAbsent(email, i);
                parent[find(parent, i)] = find(parent, owner.get(email));
            }
        }
        Map<Integer, List<String>> groups = new HashMap<>();
        for (var entry : owner.entrySet()) {
            int root = find(parent, entry.getValue());
            groups.putIfAbsent(root, new ArrayList<>(List.of(accounts.get(root).get(0))));
            groups.get(root).add(entry.getKey());
        }
        return new ArrayList<>(groups.values());
    }

    private int find(int[] parent, int i) {
        return parent[i] == i ? i : (parent[i] = find(parent, parent[i]));
    }
}
