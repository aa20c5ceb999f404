class RandomizedSet {
    private final List<Integer> values = new ArrayList<>();
    private final Map<Integer, Integer> places = new HashMap<>();
    private final Random random = new Random();

    public boolean insert(int val) {
        if (places.containsKey(val)) {
            return false;
        }
        places.put(val, values.size());
        values.add(val);
        return true;
    }

    public boolean remove(int val) {
        if (!places.containsKey(val)) {
            return false;
        }
        // Fill the hole with the last value. Delete afterwards, in case that is val itself.
        int place = places.get(val), last = values.get(values.size() - 1);
        values.set(place, last);
        places.put(last, place);
        values.remove(values.size() - 1);
        places.remove(val);
        return true;
    }

    public int getRandom() {
        return values.get(random.nextInt(values.size()));
    }
}
