function findCircleNum(isConnected: number[][]): number {
    const n = isConnected.length;
    const seen: boolean[] = new Array(n).fill(false);
    let provinces = 0;
    for (let first = 0; first < n; first++) {
        if (seen[first]) continue;
        provinces++; // No earlier search reached this city.
        seen[first] = true;
        const stack = [first];
        while (stack.length > 0) {
            const city = stack.pop()!;
            for (let other = 0; other < n; other++) {
                if (!isConnected[city][other] || seen[other]) continue;
                seen[other] = true;
                stack.push(other);
            }
        }
    }
    return provinces;
}
