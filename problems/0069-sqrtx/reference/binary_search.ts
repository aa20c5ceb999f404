function mySqrt(x: number): number {
    let fits = 0;
    let tooLarge = x + 1;
    while (tooLarge - fits > 1) {
        const middle = Math.floor((fits + tooLarge) / 2);
        // A square that is large enough to be rounded is far above x anyway.
        if (middle * middle <= x) fits = middle;
        else tooLarge = middle;
    }
    return fits;
}
