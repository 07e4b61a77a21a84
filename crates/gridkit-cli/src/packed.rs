//! A problem's texts, which are a megabyte in all. build.rs packs them, and one problem's are unpacked when they are wanted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct Files {
    /// In English and in Korean.
    pub(crate) readmes: [String; 2],
    /// The name, the input and the answer of each.
    pub(crate) fixtures: Vec<[String; 3]>,
    pub(crate) korean_titles: String,
    /// By their extensions.
    pub(crate) models: BTreeMap<String, String>,
}
