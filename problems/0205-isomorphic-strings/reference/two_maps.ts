function isIsomorphic(s: string, t: string): boolean {
    const forwards = new Map<string, string>();
    const backwards = new Map<string, string>();
    for (let i = 0; i < s.length; i++) {
        const a = s[i],
            b = t[i];
        // Fail if either character already has a different partner.
        if ((forwards.get(a) ?? b) !== b || (backwards.get(b) ?? a) !== a) return false;
        forwards.set(a, b);
        backwards.set(b, a);
    }
    return true;
}
