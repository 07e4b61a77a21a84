//! What a problem's crate says about it.

use gridkit::lang::either;
use gridkit::tr;
use serde::Deserialize;

pub struct Entry {
    /// The name of its crate.
    pub name: String,
    pub facts: Facts,
}

/// A crate's `[package.metadata.gridkit]`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Facts {
    /// The online judge that it is practised on.
    pub judge: Option<String>,
    /// Its number there.
    pub number: Option<u32>,
    /// Its title there. Unless it is given, it is the package's description.
    #[serde(default)]
    pub title: String,
    pub english_title: Option<String>,
    pub exam: Option<Exam>,
    pub time_limit_seconds: f64,
    pub memory_limit_mb: u64,
    /// The original judge's limits are not known, so these are our own choice.
    #[serde(default)]
    pub own_limits: bool,
    /// The original judge gives slower languages no more time on this problem.
    #[serde(default)]
    pub no_extra_time: bool,
    pub function: Option<Function>,
}

/// When it was set.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exam {
    pub year: u16,
    pub half: Half,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Half {
    First,
    Second,
}

/// What the judge calls, where it has no standard input: a function from grids to a number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Function {
    pub name: String,
    pub grids: Vec<String>,
}

/// The online judges whose habits are known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Site {
    Boj,
    Programmers,
    Codetree,
    Other,
}

impl Facts {
    /// From the table as JSON. In format 1, the title is `JUDGE NUMBER, TITLE` and holds all three.
    pub fn read(table: &serde_json::Value, description: &str) -> serde_json::Result<Self> {
        let mut facts = Self::deserialize(table)?;
        if facts.title.is_empty() {
            facts.title = description.into();
        }
        let in_title = || {
            let (known_as, title) = facts.title.split_once(", ")?;
            let (judge, number) = known_as.rsplit_once(' ')?;
            Some((judge.to_owned(), number.parse().ok()?, title.to_owned()))
        };
        Ok(
            match in_title().filter(|_| facts.judge.is_none() && facts.number.is_none()) {
                Some((judge, number, title)) => Self {
                    judge: Some(judge),
                    number: Some(number),
                    title,
                    ..facts
                },
                None => facts,
            },
        )
    }

    /// Such as `BOJ 12345, 제목`.
    pub fn full_title(&self) -> String {
        let judge = self.judge.iter().map(|_| self.judge_name().to_owned());
        let known_as: Vec<_> = judge
            .chain(self.number.map(|number| number.to_string()))
            .collect();
        if known_as.is_empty() {
            self.title.clone()
        } else {
            format!("{}, {}", known_as.join(" "), self.title)
        }
    }

    /// What a sentence calls its judge.
    pub fn judge_name(&self) -> &str {
        match self.judge.as_deref() {
            Some("BOJ") => either("BOJ", "백준"),
            Some("Programmers") => either("Programmers", "프로그래머스"),
            Some("Codetree") => either("Codetree", "코드트리"),
            Some(other) => other,
            None => either("the original judge", "실제 채점기"),
        }
    }

    pub(crate) fn site(&self) -> Site {
        match self.judge.as_deref() {
            Some("BOJ") => Site::Boj,
            Some("Programmers") => Site::Programmers,
            Some("Codetree") => Site::Codetree,
            _ => Site::Other,
        }
    }
}

impl Exam {
    pub fn words(self) -> String {
        match self.half {
            Half::First => tr!("first half of {}" "{}년 상반기", self.year),
            Half::Second => tr!("second half of {}" "{}년 하반기", self.year),
        }
    }
}

#[cfg(test)]
impl Facts {
    /// With limits of 1 s and 1 MB.
    pub(crate) fn of(mut table: serde_json::Value) -> Self {
        table["time-limit-seconds"] = 1.into();
        table["memory-limit-mb"] = 1.into();
        Self::read(&table, "").expect("facts")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_title_of_format_1_opens_as_its_fields() {
        let old = Facts::of(json!({"title": "BOJ 12345, 큰 고양이, 작은 쥐"}));
        assert_eq!(
            (old.site(), old.number, &*old.title),
            (Site::Boj, Some(12345), "큰 고양이, 작은 쥐")
        );
        assert_eq!(old.full_title(), "BOJ 12345, 큰 고양이, 작은 쥐");
        let plain = Facts::of(json!({"title": "A maze, with walls"}));
        assert_eq!(
            (plain.number, plain.full_title()),
            (None, "A maze, with walls".into())
        );
    }

    #[test]
    fn beside_a_judge_a_title_is_only_a_title() {
        let facts = Facts::of(json!({"judge": "Elsewhere", "title": "Route 66, again"}));
        assert_eq!(
            (facts.number, facts.full_title()),
            (None, "Elsewhere, Route 66, again".into())
        );
    }
}
