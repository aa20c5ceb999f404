class MyCircularQueue {
    vector<int> slots;
    size_t head = 0;
    size_t size = 0;  // Unlike a tail index, it tells full from empty.

public:
    MyCircularQueue(int k) : slots(k) {}

    bool enQueue(int value) {
        if (isFull()) return false;
        slots[(head + size) % slots.size()] = value;
        size++;
        return true;
    }

    bool deQueue() {
        if (isEmpty()) return false;
        head = (head + 1) % slots.size();
        size--;
        return true;
    }

    int Front() {
        return isEmpty() ? -1 : slots[head];
    }

    int Rear() {
        return isEmpty() ? -1 : slots[(head + size - 1) % slots.size()];
    }

    bool isEmpty() {
        return size == 0;
    }

    bool isFull() {
        return size == slots.size();
    }
};
