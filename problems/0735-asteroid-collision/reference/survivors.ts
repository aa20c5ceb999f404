function asteroidCollision(asteroids: number[]): number[] {
    const survivors: number[] = [];
    for (const rock of asteroids) {
        let isAlive = true;
        // Only a left-mover that follows a right-mover collides.
        while (isAlive && rock < 0 && survivors.length > 0 && survivors[survivors.length - 1] > 0) {
            const top = survivors[survivors.length - 1];
            if (top <= -rock) survivors.pop();
            isAlive = top < -rock;
        }
        if (isAlive) survivors.push(rock);
    }
    return survivors;
}
