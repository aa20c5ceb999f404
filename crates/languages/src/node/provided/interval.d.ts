declare class Interval {
  start: number;
  end: number;
  constructor(start?: number, end?: number);
}
