//! The trait that a solution implements.

/// One way to solve a problem. Each `impl Solver` in a file is judged on its own.
///
/// ```
/// use floodmark::Solver;
///
/// pub struct Count;
///
/// impl Solver for Count {
///     type Input = (Vec<i32>, i32);
///     type Output = i32;
///
///     fn solve((heights, limit): Self::Input) -> i32 {
///         heights.iter().filter(|&&height| height > limit).count() as i32
///     }
/// }
///
/// assert_eq!(Count::solve((vec![3, 9, 4], 3)), 2);
/// ```
pub trait Solver {
    /// The parameter's type, or a tuple of the parameters' types in order.
    type Input;
    /// The answer's type. Where LeetCode changes an argument in place, that argument's type.
    type Output;

    fn solve(input: Self::Input) -> Self::Output;
}
