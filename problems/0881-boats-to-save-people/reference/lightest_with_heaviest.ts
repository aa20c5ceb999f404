function numRescueBoats(people: number[], limit: number): number {
    people.sort((a, b) => a - b);
    let boats = 0;
    // The heaviest leaves on every turn.
    for (let light = 0, heavy = people.length - 1; light <= heavy; heavy--) {
        if (people[light] + people[heavy] <= limit) light++;
        boats++;
    }
    return boats;
}
