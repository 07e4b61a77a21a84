//! Texts that are put around parts of a file, which itself stays as it is.

use std::ops::Range;

use itertools::Itertools;

pub(crate) struct Around<T = String> {
    pub(crate) range: Range<usize>,
    pub(crate) before: T,
    pub(crate) after: T,
}

impl Around {
    pub(crate) fn new(range: Range<usize>, before: &str, after: &str) -> Self {
        Self {
            range,
            before: before.into(),
            after: after.into(),
        }
    }

    pub(super) fn applied_to(all: Vec<Self>, text: &str) -> String {
        let (mut woven, mut next) = (String::new(), 0);
        for (offset, piece) in Self::in_order(all) {
            woven += &text[std::mem::replace(&mut next, offset)..offset];
            woven += &piece;
        }
        woven + &text[next..]
    }
}

impl<T> Around<T> {
    /// Each text with its offset. Of two around the same part, the earlier is the outer.
    pub(crate) fn in_order(all: Vec<Self>) -> impl Iterator<Item = (usize, T)> {
        let ends = all.into_iter().zip(0_isize..).flat_map(
            |(
                Self {
                    range,
                    before,
                    after,
                },
                index,
            )| {
                let width = range.len() as isize;
                // At one offset, what closes comes before what opens, unless there is nothing between the two.
                let closing = if width == 0 {
                    (true, 1, -index)
                } else {
                    (false, width, -index)
                };
                [
                    ((range.start, (true, -width, index)), before),
                    ((range.end, closing), after),
                ]
            },
        );
        ends.sorted_by_key(|(order, _)| *order)
            .map(|((offset, _), piece)| (offset, piece))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_wider_or_earlier_stays_outside() {
        let all = [
            (0..1, "(", ")"),
            (1..2, "<", ">"),
            (0..2, "[", "]"),
            (0..1, "{", "}"),
            (2..2, "a", "b"),
        ];
        let all = all.map(|(range, before, after)| Around::new(range, before, after));
        assert_eq!(Around::applied_to(all.into(), "xy"), "[({x})<y>]ab");
    }
}
