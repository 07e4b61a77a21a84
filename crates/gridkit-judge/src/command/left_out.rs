//! What a folder holds that is not judged, and why.

use std::path::PathBuf;

use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;

/// Of more, the others are counted.
const MOST_PATHS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    Untold,
    OtherProblem,
    UnknownLanguage,
    Notebook,
    Unreadable,
    LinkedFolder,
    Ignored,
    Dependencies,
}

#[derive(Default)]
pub(super) struct LeftOut(Vec<(Reason, PathBuf)>);

impl LeftOut {
    pub(super) fn add(&mut self, reason: Reason, path: PathBuf) {
        self.0.push((reason, path));
    }

    /// One for each reason.
    pub(super) fn lines(&self, lists_all: bool) -> Vec<String> {
        let by_reason = self
            .0
            .iter()
            .sorted()
            .dedup()
            .chunk_by(|(reason, _)| *reason);
        let most = if lists_all { usize::MAX } else { MOST_PATHS };
        let lines = by_reason.into_iter().map(|(reason, group)| {
            let paths = group.map(|(_, path)| path.display()).collect_vec();
            let more = match paths.len().saturating_sub(most) {
                0 => String::new(),
                more => tr!(" and {more} more, which --verbose lists" " 외 {more}개 (--verbose: 모두 보기)"),
            };
            tr!("skipped {} ({}): {}{more}" "{}개 건너뜀 ({}): {}{more}", paths.len(), reason.words(), paths.iter().take(most).join(", "))
        });
        lines.collect()
    }
}

impl Reason {
    fn words(self) -> &'static str {
        match self {
            Self::Untold => either(
                "no name tells the problem; use `judge PROBLEM FILE`",
                "어느 문제인지 알 수 없음, `judge PROBLEM FILE` 형태로 채점하세요",
            ),
            Self::OtherProblem => either("of other problems", "다른 문제의 파일"),
            Self::UnknownLanguage => either(
                "in another language; use `judge PROBLEM -- COMMAND`",
                "지원하지 않는 언어, `judge PROBLEM -- COMMAND` 형태로 채점하세요",
            ),
            Self::Notebook => either(
                "a notebook; export it as a .py file",
                "주피터 노트북, .py 파일로 내보내세요",
            ),
            Self::Unreadable => either("cannot be read", "읽을 수 없음"),
            Self::LinkedFolder => either(
                "a linked folder; name it to judge it",
                "링크된 폴더, 직접 적으면 채점합니다",
            ),
            Self::Ignored => either(
                "hidden, or in an ignore file",
                "숨김 파일이거나 `.gitignore` 등에 적혀 있음",
            ),
            Self::Dependencies => either(
                "a folder of dependencies or builds",
                "라이브러리나 빌드 폴더",
            ),
        }
    }
}
