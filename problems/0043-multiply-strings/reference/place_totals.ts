function multiply(num1: string, num2: string): string {
    const [m, n] = [num1.length, num2.length];
    const places = new Array<number>(m + n).fill(0); // The lowest place comes first.
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            places[i + j] += Number(num1[m - 1 - i]) * Number(num2[n - 1 - j]);
        }
    }
    for (let place = 1; place < m + n; place++) {
        places[place] += Math.floor(places[place - 1] / 10);
        places[place - 1] %= 10;
    }
    while (places.length > 1 && places[places.length - 1] === 0) places.pop();
    return places.reverse().join("");
}
