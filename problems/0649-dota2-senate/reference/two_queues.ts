function predictPartyVictory(senate: string): string {
    const radiant: number[] = [];
    const dire: number[] = [];
    for (let turn = 0; turn < senate.length; turn++) {
        if (senate[turn] === "R") radiant.push(turn);
        else dire.push(turn);
    }
    // Both queues lose their front at each step, so one index serves as the front of both.
    for (let front = 0; front < radiant.length && front < dire.length; front++) {
        const r = radiant[front];
        const d = dire[front];
        // The earlier senator silences the other, and acts again in the next round.
        if (r < d) radiant.push(r + senate.length);
        else dire.push(d + senate.length);
    }
    return radiant.length > dire.length ? "Radiant" : "Dire";
}
