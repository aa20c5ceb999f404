function reverseBits(n: number): number {
    let result = 0;
    // The zeros in front count too.
    for (let place = 0; place < 32; place++) {
        const bit = (n >> place) & 1;
        result = (result << 1) | bit;
    }
    return result;
}
