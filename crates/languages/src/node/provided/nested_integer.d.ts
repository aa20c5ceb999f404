declare class NestedInteger {
  constructor(value?: number);
  isInteger(): boolean;
  getInteger(): number | null;
  getList(): NestedInteger[];
  setInteger(value: number): void;
  add(item: NestedInteger): void;
}
