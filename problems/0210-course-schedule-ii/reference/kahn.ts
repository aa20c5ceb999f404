function findOrder(numCourses: number, prerequisites: number[][]): number[] {
    const unlocks: number[][] = Array.from({ length: numCourses }, () => []);
    const inDegree: number[] = new Array(numCourses).fill(0); // How many courses each still waits for.
    for (const [course, earlier] of prerequisites) {
        unlocks[earlier].push(course);
        inDegree[course]++;
    }

    const order = [...inDegree.keys()].filter((course) => inDegree[course] === 0);
    // The order is its own queue: the loop reaches what is pushed.
    for (const course of order) {
        for (const later of unlocks[course]) {
            if (--inDegree[later] === 0) order.push(later);
        }
    }
    return order.length === numCourses ? order : [];
}
