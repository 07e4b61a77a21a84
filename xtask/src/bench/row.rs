//! A row of the table, which is Markdown.

use std::fmt;

pub(super) const HEADER: &str =
    "| work | against | ours | theirs | ratio | target | |\n|---|---|--:|--:|--:|--:|---|";

pub(super) struct Row {
    pub(super) work: String,
    pub(super) against: String,
    /// In the unit of the target.
    pub(super) ours: f64,
    pub(super) rival: f64,
    pub(super) target: Target,
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    /// At least this many times as fast, in seconds.
    Faster(f64),
    /// At most this many times as long, in seconds.
    Time(f64),
    /// At most this many times as large, in megabytes.
    Memory(f64),
}

impl Target {
    pub(super) fn is_met(self, [ours, rival]: [f64; 2]) -> bool {
        match self {
            Self::Faster(least) => rival / ours >= least,
            Self::Time(most) | Self::Memory(most) => ours / rival <= most,
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            work,
            against,
            ours,
            rival,
            target,
        } = self;
        let is_met = target.is_met([*ours, *rival]);
        let (ratio, sign, bound) = match *target {
            Target::Faster(least) => (rival / ours, '≥', least),
            Target::Time(most) | Target::Memory(most) => (ours / rival, '≤', most),
        };
        let [ours, rival] = [ours, rival].map(|&amount| match (target, amount) {
            (Target::Memory(_), _) => format!("{} MB", rounded(amount)),
            (_, ..0.001) => format!("{} µs", rounded(amount * 1e6)),
            (_, ..1.0) => format!("{} ms", rounded(amount * 1e3)),
            _ => format!("{} s", rounded(amount)),
        });
        let (ratio, verdict) = (rounded(ratio), if is_met { "met" } else { "MISSED" });
        write!(
            f,
            "| {work} | {against} | {ours} | {rival} | {ratio}x | {sign} {bound}x | {verdict} |"
        )
    }
}

/// To three digits.
fn rounded(value: f64) -> String {
    format!(
        "{value:.*}",
        usize::from(value < 100.0) + usize::from(value < 10.0)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(ours: f64, rival: f64, target: Target) -> String {
        Row {
            work: "w".into(),
            against: "a".into(),
            ours,
            rival,
            target,
        }
        .to_string()
    }

    #[test]
    fn says_which_targets_are_missed() {
        assert_eq!(
            row(0.0005, 0.01, Target::Faster(25.0)),
            "| w | a | 500 µs | 10.0 ms | 20.0x | ≥ 25x | MISSED |"
        );
        assert_eq!(
            row(1.2, 1.0, Target::Time(1.5)),
            "| w | a | 1.20 s | 1.00 s | 1.20x | ≤ 1.5x | met |"
        );
        assert_eq!(
            row(120.0, 10.0, Target::Memory(11.0)),
            "| w | a | 120 MB | 10.0 MB | 12.0x | ≤ 11x | MISSED |"
        );
    }
}
