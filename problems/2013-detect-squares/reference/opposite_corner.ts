// Arrays are compared by identity, so a point's key is x * SIDE + y.
const SIDE = 1001;

class DetectSquares {
    private copies = new Map<number, number>();

    add(point: number[]): void {
        const [x, y] = point;
        this.copies.set(x * SIDE + y, this.copiesAt(x, y) + 1);
    }

    count(point: number[]): number {
        const [x, y] = point;
        let squares = 0;
        for (const [key, copies] of this.copies) {
            const farX = Math.floor(key / SIDE);
            const farY = key % SIDE;
            // The opposite corner is on a diagonal.
            if (farX !== x && Math.abs(farX - x) === Math.abs(farY - y)) {
                squares += copies * this.copiesAt(x, farY) * this.copiesAt(farX, y);
            }
        }
        return squares;
    }

    private copiesAt(x: number, y: number): number {
        return this.copies.get(x * SIDE + y) ?? 0;
    }
}
