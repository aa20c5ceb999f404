//! Treats values as links, and finds where the walk from 0 enters its cycle. O(n).

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let next = |position: usize| nums[position] as usize;
        let (mut slow, mut fast) = (next(0), next(next(0)));
        while slow != fast {
            slow = next(slow);
            fast = next(next(fast));
        }
        // At equal speeds, a walker from the start and one from the meeting place join at the entrance.
        let mut from_start = 0;
        while from_start != slow {
            from_start = next(from_start);
            slow = next(slow);
        }
        slow as i32
    }
}
