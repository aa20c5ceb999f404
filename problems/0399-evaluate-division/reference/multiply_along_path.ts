function calcEquation(equations: string[][], values: number[], queries: string[][]): number[] {
    const edges = new Map<string, [string, number][]>();
    for (const name of equations.flat()) edges.set(name, []);
    equations.forEach(([top, bottom], i) => {
        edges.get(top)!.push([bottom, values[i]]);
        edges.get(bottom)!.push([top, 1 / values[i]]);
    });

    function divide(top: string, bottom: string): number {
        if (!edges.has(top)) return -1;
        const seen = new Set([top]);
        const stack: [string, number][] = [[top, 1]];
        while (stack.length > 0) {
            const [name, ratio] = stack.pop()!; // ratio is top / name.
            if (name === bottom) return ratio;
            for (const [other, weight] of edges.get(name)!) {
                if (seen.has(other)) continue;
                seen.add(other);
                stack.push([other, ratio * weight]);
            }
        }
        return -1;
    }
    return queries.map(([top, bottom]) => divide(top, bottom));
}
