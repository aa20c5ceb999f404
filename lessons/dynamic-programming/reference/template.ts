function cheapestHops(tolls: number[], reach: number): number {
    const best = [tolls[0]]; // best[i] is the least toll for a trip that ends on stone i.
    for (let i = 1; i < tolls.length; i++) {
        best.push(tolls[i] + Math.min(...best.slice(-reach))); // Try each last hop.
    }
    return best[best.length - 1];
}
