declare class MountainArray {
  get(index: number): number;
  length(): number;
}
