//! How easily one name is typed for another.

/// The two halves of a position or a size.
const PARTNERS: [(&str, &str); 9] = [
    ("n", "m"),
    ("r", "c"),
    ("x", "y"),
    ("i", "j"),
    ("h", "w"),
    ("a", "b"),
    ("row", "col"),
    ("min", "max"),
    ("first", "second"),
];

/// What it costs to put `b` in the place of `a`, from 3 for the likeliest slip to 7 for any other.
pub(super) fn cost(a: &str, b: &str) -> f64 {
    let (a, b) = (a.to_lowercase(), b.to_lowercase());
    let (own_a, own_b) = differing_parts(&a, &b);
    let is_digits = |part: &str| part.chars().all(|c| c.is_ascii_digit());
    let longest = a.len().max(b.len());
    let own = own_a.len().max(own_b.len());
    if are_partners(own_a, own_b) || is_digits(own_a) && is_digits(own_b) {
        3.0
    } else if own == 1 && longest > 1 {
        3.8
    } else if own < longest
        && (own_a.is_empty() || own_b.is_empty())
        && (own <= 4 || longest - own > 1)
    {
        4.2
    } else if longest - own >= 2 || own < longest && longest <= 3 {
        4.8
    } else if longest == 1 {
        5.5
    } else {
        7.0
    }
}

/// Whether they are the row and the column of one thing, in either order.
pub(crate) fn is_pair(a: &str, b: &str) -> bool {
    let (a, b) = (a.to_lowercase(), b.to_lowercase());
    let (own_a, own_b) = differing_parts(&a, &b);
    are_partners(own_a, own_b) || (own_a, own_b) == ("0", "1") && a.ends_with(']')
}

fn are_partners(a: &str, b: &str) -> bool {
    let is_it = |(first, second)| differing_parts(first, second) == (a, b);
    PARTNERS
        .iter()
        .any(|&(x, y)| is_it((x, y)) || is_it((y, x)))
}

/// Without the start and the end that they share.
fn differing_parts<'a>(a: &'a str, b: &'a str) -> (&'a str, &'a str) {
    let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        pairs
            .take_while(|(a, b)| a == b)
            .map(|(c, _)| c.len_utf8())
            .sum()
    };
    let start = shared(&mut a.chars().zip(b.chars()));
    let (a, b) = (&a[start..], &b[start..]);
    let end = shared(&mut a.chars().rev().zip(b.chars().rev()));
    (&a[..a.len() - end], &b[..b.len() - end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn likelier_slips_cost_less() {
        let pairs = [
            ("N", "M"),
            ("j", "dj"),
            ("arr", "temp_arr"),
            ("srcRow", "dstRow"),
            ("k", "t"),
            ("cnt", "값"),
        ];
        assert!(pairs.map(|(a, b)| cost(a, b)).is_sorted_by(|a, b| a < b));
        assert_eq!(cost("arr2", "arr3"), cost("next_row", "next_col"));
    }

    #[test]
    fn a_pair_differs_in_one_coordinate() {
        assert!(is_pair("w.x", "w.y") && is_pair("p[0]", "p[1]") && is_pair("nR", "nC"));
        assert!(!is_pair("nx", "dy") && !is_pair("0", "1"));
    }
}
