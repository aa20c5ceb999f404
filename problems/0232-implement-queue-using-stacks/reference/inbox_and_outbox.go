type MyQueue struct {
	inbox  []int
	outbox []int // Older than all of the inbox, with the oldest on top.
}

func Constructor() MyQueue {
	return MyQueue{}
}

func (q *MyQueue) Push(x int) {
	q.inbox = append(q.inbox, x)
}

func (q *MyQueue) Pop() int {
	front := q.Peek()
	q.outbox = q.outbox[:len(q.outbox)-1]
	return front
}

func (q *MyQueue) Peek() int {
	if len(q.outbox) == 0 {
		for len(q.inbox) > 0 {
			top := len(q.inbox) - 1
			q.outbox, q.inbox = append(q.outbox, q.inbox[top]), q.inbox[:top]
		}
	}
	return q.outbox[len(q.outbox)-1]
}

func (q *MyQueue) Empty() bool {
	return len(q.inbox) == 0 && len(q.outbox) == 0
}
