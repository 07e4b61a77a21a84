//! What a case is called.

use std::fmt;

use gridkit::lang::either;
use gridkit::protocol::Recipe;
use serde::{Serialize, Serializer};

use crate::catalogue::Fixture;

/// JSON has the English name, in any language.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct CaseName {
    english: String,
    korean: String,
}

impl CaseName {
    pub(super) fn of_fixture(
        Fixture {
            name, korean_title, ..
        }: &Fixture,
    ) -> Self {
        Self {
            english: format!("fixture {name}"),
            korean: format!("\"{}\"", korean_title.as_ref().unwrap_or(name)),
        }
    }

    pub(super) fn saved(name: &str) -> Self {
        Self {
            english: format!("saved {name}"),
            korean: format!("저장한 반례 {name}"),
        }
    }

    pub(super) fn generated(recipe: &Recipe) -> Self {
        Self {
            english: recipe.to_string(),
            korean: format!("자동 생성 `{recipe}`"),
        }
    }

    /// Of what the learner gave.
    pub(super) fn given(name: &str) -> Self {
        Self {
            english: name.into(),
            korean: name.into(),
        }
    }

    pub(super) fn sequence(count: usize) -> Self {
        Self {
            english: format!("{count} cases in a row"),
            korean: format!("케이스 {count}개를 이어 붙인 입력"),
        }
    }

    /// Of one case in a file that has several.
    pub(super) fn numbered(&self, number: usize) -> Self {
        Self {
            english: format!("{} #{number}", self.english),
            korean: format!("{} #{number}", self.korean),
        }
    }
}

impl fmt::Display for CaseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(either(&self.english, &self.korean))
    }
}

impl Serialize for CaseName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.english)
    }
}
