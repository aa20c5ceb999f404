function canFinish(numCourses: number, prerequisites: number[][]): boolean {
    const unlocks: number[][] = Array.from({ length: numCourses }, () => []);
    const inDegree: number[] = new Array(numCourses).fill(0); // How many courses each still waits for.
    for (const [course, earlier] of prerequisites) {
        unlocks[earlier].push(course);
        inDegree[course]++;
    }

    const ready = [...inDegree.keys()].filter((course) => inDegree[course] === 0);
    let taken = 0;
    while (ready.length > 0) {
        const course = ready.pop()!;
        taken++;
        for (const later of unlocks[course]) {
            if (--inDegree[later] === 0) ready.push(later);
        }
    }
    return taken === numCourses; // A course on a cycle never becomes ready.
}
