// What the judge gives the references in TypeScript, so that they can be type-checked together.

declare class ListNode {
  val: number;
  next: ListNode | null;
  constructor(val?: number, next?: ListNode | null);
}

declare class TreeNode {
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;
  constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
}

/** Each problem that has a `_Node` uses only some of these fields. */
declare class _Node {
  val: any;
  isLeaf: boolean;
  neighbors: _Node[];
  next: _Node | null;
  random: _Node | null;
  left: _Node | null;
  right: _Node | null;
  topLeft: _Node | null;
  topRight: _Node | null;
  bottomLeft: _Node | null;
  bottomRight: _Node | null;
  constructor(...fields: unknown[]);
}

declare function guess(num: number): number;

declare const PriorityQueue: typeof import("@datastructures-js/priority-queue").PriorityQueue;
declare const MinPriorityQueue: typeof import("@datastructures-js/priority-queue").MinPriorityQueue;
declare const MaxPriorityQueue: typeof import("@datastructures-js/priority-queue").MaxPriorityQueue;
declare const Queue: typeof import("@datastructures-js/queue").Queue;
declare const Deque: typeof import("@datastructures-js/deque").Deque;
type PriorityQueue<T> = import("@datastructures-js/priority-queue").PriorityQueue<T>;
type MinPriorityQueue<T> = import("@datastructures-js/priority-queue").MinPriorityQueue<T>;
type MaxPriorityQueue<T> = import("@datastructures-js/priority-queue").MaxPriorityQueue<T>;
type Queue<T> = import("@datastructures-js/queue").Queue<T>;
type Deque<T> = import("@datastructures-js/deque").Deque<T>;
