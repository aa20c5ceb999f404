function findBuildings(heights: number[]): number[] {
    const views: number[] = [];
    let tallest = 0; // Of the buildings to the right.
    for (let i = heights.length - 1; i >= 0; i--) {
        if (heights[i] > tallest) {
            views.push(i);
            tallest = heights[i];
        }
    }
    return views.reverse();
}
