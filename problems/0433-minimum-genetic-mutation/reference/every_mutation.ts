function minMutation(startGene: string, endGene: string, bank: string[]): number {
    const unused = new Set(bank);
    const queue: [string, number][] = [[startGene, 0]];
    // The loop also reaches what is pushed while it runs.
    for (const [gene, mutations] of queue) {
        if (gene === endGene) return mutations;
        for (let i = 0; i < gene.length; i++) {
            for (const letter of "ACGT") {
                const mutant = gene.slice(0, i) + letter + gene.slice(i + 1);
                // Delete it now, so that it is queued only once.
                if (unused.delete(mutant)) queue.push([mutant, mutations + 1]);
            }
        }
    }
    return -1;
}
