function longestCommonPrefix(strs: string[]): string {
    const first = strs[0];
    for (let column = 0; column < first.length; column++) {
        for (const other of strs) {
            if (column === other.length || other[column] !== first[column])
                return first.slice(0, column);
        }
    }
    return first;
}
