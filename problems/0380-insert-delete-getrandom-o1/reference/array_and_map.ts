class RandomizedSet {
    private values: number[] = [];
    private places = new Map<number, number>();

    insert(val: number): boolean {
        if (this.places.has(val)) return false;
        this.places.set(val, this.values.length);
        this.values.push(val);
        return true;
    }

    remove(val: number): boolean {
        const place = this.places.get(val);
        if (place === undefined) return false;
        // Fill the hole with the last value. Delete afterwards, in case that is val itself.
        const last = this.values[this.values.length - 1];
        this.values[place] = last;
        this.places.set(last, place);
        this.values.pop();
        this.places.delete(val);
        return true;
    }

    getRandom(): number {
        return this.values[Math.floor(Math.random() * this.values.length)];
    }
}
