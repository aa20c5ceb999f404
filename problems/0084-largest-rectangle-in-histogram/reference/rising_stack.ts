function largestRectangleArea(heights: number[]): number {
    const rising: number[] = [];
    let best = 0;
    for (let right = 0; right <= heights.length; right++) {
        // A last bar of height 0 pops every bar that is left.
        const height = right < heights.length ? heights[right] : 0;
        while (rising.length > 0 && heights[rising[rising.length - 1]] >= height) {
            const top = rising.pop()!;
            // The bar underneath is the nearest lower one on the left.
            const left = rising.length > 0 ? rising[rising.length - 1] + 1 : 0;
            best = Math.max(best, heights[top] * (right - left));
        }
        rising.push(right);
    }
    return best;
}
