function canPlaceFlowers(flowerbed: number[], n: number): boolean {
    let planted = 0;
    for (let plot = 0; plot < flowerbed.length; plot++) {
        const leftEmpty = plot === 0 || flowerbed[plot - 1] === 0;
        const rightEmpty = plot === flowerbed.length - 1 || flowerbed[plot + 1] === 0;
        if (flowerbed[plot] === 0 && leftEmpty && rightEmpty) {
            flowerbed[plot] = 1; // The next plot must see it.
            planted++;
        }
    }
    return planted >= n;
}
