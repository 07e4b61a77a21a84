//! What a problem's crate says about it.

use std::collections::BTreeMap;

use gridkit::lang::either;
use gridkit::tr;
use serde::{Deserialize, Serialize};

pub struct Entry {
    /// The name of its crate.
    pub name: String,
    pub facts: Facts,
}

impl Entry {
    /// What a learner knows it by.
    pub fn called(&self) -> &str {
        match &*self.facts.title {
            "" => &self.name,
            title => either(&self.name, title),
        }
    }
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
    /// What a learner takes from it, in English and in Korean.
    pub teaches: Option<[String; 2]>,
    /// From 1 to 5, as this project rates it.
    pub difficulty: Option<u8>,
    pub time_limit_seconds: f64,
    /// What the original judge gives some languages, by their names, in place of their extra time.
    #[serde(default)]
    pub seconds_by_language: BTreeMap<String, f64>,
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
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Exam {
    pub year: u16,
    pub half: Half,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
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
    /// The exam itself, and the academy's mock exams.
    Exam,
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
        match self.known_as() {
            Some(known_as) => format!("{known_as}, {}", self.title),
            None => self.title.clone(),
        }
    }

    /// Such as `BOJ 12345`.
    pub fn known_as(&self) -> Option<String> {
        let judge = self.judge.iter().map(|_| self.judge_name().to_owned());
        let parts: Vec<_> = judge
            .chain(self.number.map(|number| number.to_string()))
            .collect();
        (!parts.is_empty()).then(|| parts.join(" "))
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

    /// What the original judge gives a `language`, if that is not the usual extra time.
    pub(crate) fn strict_seconds(&self, language: Option<&str>) -> Option<f64> {
        let listed = language.and_then(|it| self.seconds_by_language.get(it));
        (listed.copied()).or(self.no_extra_time.then_some(self.time_limit_seconds))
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
    pub fn short_words(self) -> String {
        match self.half {
            Half::First => tr!("{} H1" "{} 상반기", self.year),
            Half::Second => tr!("{} H2" "{} 하반기", self.year),
        }
    }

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
    fn a_listed_language_has_its_own_limit_and_the_others_the_usual_one() {
        let mut table = json!({"seconds-by-language": {"PyPy": 1.3}});
        let of = |table: &serde_json::Value| {
            let facts = Facts::of(table.clone());
            [Some("PyPy"), Some("Java"), None].map(|it| facts.strict_seconds(it))
        };
        assert_eq!(of(&table), [Some(1.3), None, None]);
        table["no-extra-time"] = true.into();
        assert_eq!(of(&table), [Some(1.3), Some(1.0), Some(1.0)]);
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
