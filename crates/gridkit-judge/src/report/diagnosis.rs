//! Where the program goes wrong, and which lines to read.

use gridkit::tr;
use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::following::Following;
use crate::diagnose::standing::Standing;
use crate::diagnose::suspects::Suspect;

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub(crate) standing: Option<Standing>,
    pub(crate) following: Option<Following>,
    pub(crate) suspects: Vec<Suspect>,
}

/// A line for each.
pub(crate) fn suspects_text(suspects: &[Suspect]) -> Option<String> {
    let line = |suspect: &Suspect| {
        let Suspect {
            first_line,
            last_line,
            function,
            why,
        } = suspect;
        let function = function.as_ref().map_or(
            String::new(),
            |name| tr!(", in `{name}`" " (`{name}` 함수)"),
        );
        if first_line == last_line {
            tr!("Read line {first_line}{function}: {why}." "{first_line}번 줄{function}: {why}.")
        } else {
            tr!("Read lines {first_line} to {last_line}{function}: {why}." "{first_line}~{last_line}번 줄{function}: {why}.")
        }
    };
    (!suspects.is_empty()).then(|| suspects.iter().map(line).join("\n"))
}

impl Serialize for Diagnosis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let following = self.following.as_ref();
        let fields = json!({
            "first_wrong_step": following.and_then(Following::first_wrong_step),
            "following": following.map(Following::json),
            "search": self.standing,
            "suspects": self.suspects,
        });
        fields.serialize(serializer)
    }
}
