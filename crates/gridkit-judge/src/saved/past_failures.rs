//! The inputs on which one solution has failed. They are only in the cache, as they decide no verdict.

use crate::cache;
use crate::program::Submission;

pub(crate) struct PastFailures {
    key: String,
    /// A line for each input.
    checksums: String,
}

impl PastFailures {
    pub(crate) fn of(submission: &Submission) -> Self {
        let key = match submission {
            Submission::File(file) => format!(
                "failures of {:?}",
                std::path::absolute(&file.source.path).ok()
            ),
            Submission::Command(words) => format!(
                "failures of {words:?} in {:?}",
                std::env::current_dir().ok()
            ),
        };
        let checksums = cache::find(&key)
            .map(|entry| entry.note)
            .unwrap_or_default();
        Self { key, checksums }
    }

    pub(crate) fn contains(&self, input: &str) -> bool {
        let wanted = cache::checksum(input).to_string();
        self.checksums.lines().any(|checksum| checksum == wanted)
    }

    pub(crate) fn add(&mut self, input: &str) {
        if !self.contains(input) {
            self.checksums += &format!("{}\n", cache::checksum(input));
            cache::store_note(&self.key, &self.checksums);
        }
    }
}
