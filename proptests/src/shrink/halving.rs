//! Numbers and lists made smaller by ever smaller amounts.
//!
//! The search starts again from each success, so this takes a failure at a threshold to the
//! threshold itself.

/// A length, then its half, and so on down to 1.
pub fn halvings(length: u64) -> impl Iterator<Item = u64> + Clone {
    let first = (length > 0).then_some(length);
    std::iter::successors(first, |&length| (length > 1).then(|| length.div_ceil(2)))
}

/// The [`halvings`] of a number, each with its sign.
pub fn signed_halvings(number: i32) -> impl Iterator<Item = i32> + Clone {
    halvings(number.unsigned_abs().into()).map(move |part| part as i32 * number.signum())
}

/// The numbers on the way from `value` to `goal`: the goal, then halfway there, and so on.
pub fn toward(goal: u64, value: u64) -> impl Iterator<Item = u64> + Clone {
    halvings(value.abs_diff(goal)).map(move |by| if value > goal { value - by } else { value + by })
}

/// A list with runs of it left out: all of it, then each half, and so on down to each item.
pub fn without_runs<T: Clone>(items: impl AsRef<[T]>) -> impl Iterator<Item = Vec<T>> {
    let count = items.as_ref().len();
    let runs = halvings(count as u64).flat_map(move |length| {
        let length = length as usize;
        let starts = (0..count).step_by(length);
        starts.map(move |start| start..count.min(start + length))
    });
    runs.map(move |run| {
        let items = items.as_ref();
        [&items[..run.start], &items[run.end..]].concat()
    })
}

#[cfg(test)]
mod tests {
    use super::{signed_halvings, toward, without_runs};
    use itertools::assert_equal;

    #[test]
    fn the_goal_comes_first_and_the_least_change_last() {
        assert_equal(toward(10, 15), [10, 12, 13, 14]);
        assert_equal(toward(10, 6), [10, 8, 7]);
        assert_equal(signed_halvings(-5), [-5, -3, -2, -1]);
        assert_eq!(toward(10, 10).count(), 0);
    }

    #[test]
    fn longer_runs_are_left_out_first() {
        let lists: [&[u8]; 6] = [b"", b"c", b"ab", b"bc", b"ac", b"ab"];
        assert_equal(without_runs(b"abc"), lists);
    }
}
