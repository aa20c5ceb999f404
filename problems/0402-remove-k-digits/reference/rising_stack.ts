function removeKdigits(num: string, k: number): string {
    const kept: string[] = [];
    for (const digit of num) {
        // A smaller digit takes an earlier place.
        for (; k > 0 && kept.length > 0 && kept.at(-1)! > digit; k--) kept.pop();
        kept.push(digit);
    }
    kept.length -= k;
    return kept.join("").replace(/^0+/, "") || "0";
}
