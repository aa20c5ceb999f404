class Solution {
    public int minMutation(String startGene, String endGene, String[] bank) {
        Set<String> unused = new HashSet<>(Arrays.asList(bank));
        Queue<String> queue = new ArrayDeque<>(List.of(startGene));
        for (int mutations = 0; !queue.isEmpty(); mutations++) {
            for (int count = queue.size(); count > 0; count--) {
                String gene = queue.remove();
                if (gene.equals(endGene)) return mutations;
                for (int i = 0; i < gene.length(); i++) {
                    char[] letters = gene.toCharArray();
                    for (char letter : "ACGT".toCharArray()) {
                        letters[i] = letter;
                        String mutant = new String(letters);
                        // Remove it now, so that it is queued only once.
                        if (unused.remove(mutant)) queue.add(mutant);
                    }
                }
            }
        }
        return -1;
    }
}
