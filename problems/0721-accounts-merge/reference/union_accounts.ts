function accountsMerge(accounts: string[][]): string[][] {
    const parent = [...accounts.keys()];
    const find = (i: number): number => (parent[i] === i ? i : (parent[i] = find(parent[i])));
    const owner = new Map<string, number>(); // The first account with each email.
    accounts.forEach(([, ...emails], i) => {
        for (const email of emails) {
            if (owner.has(email)) parent[find(i)] = find(owner.get(email)!);
            else owner.set(email, i);
        }
    });
    const groups = accounts.map(([name]) => [name]);
    for (const email of [...owner.keys()].sort()) groups[find(owner.get(email)!)].push(email);
    return groups.filter((group) => group.length > 1);
}
