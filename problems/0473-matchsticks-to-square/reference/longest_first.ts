function makesquare(matchsticks: number[]): boolean {
    const total = matchsticks.reduce((sum, stick) => sum + stick);
    matchsticks.sort((a, b) => b - a); // Long sticks fail soonest.
    const sides = [0, 0, 0, 0];
    function place(i: number): boolean {
        if (i === matchsticks.length) return true;
        for (let side = 0; side < 4; side++) {
            const isTried = sides.indexOf(sides[side]) < side;
            if (isTried || sides[side] + matchsticks[i] > total / 4) continue;
            sides[side] += matchsticks[i];
            if (place(i + 1)) return true;
            sides[side] -= matchsticks[i];
        }
        return false;
    }
    return total % 4 === 0 && place(0);
}
