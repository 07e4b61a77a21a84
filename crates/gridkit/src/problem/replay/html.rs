//! A replay as one self-contained page.

use std::io::{self, Write};

use super::definition::Replay;
use super::packing::Packer;
use super::selection::Selection;
use crate::lang::either;
use crate::protocol::Findings;

const SCRIPTS: [&str; 10] = [
    include_str!("page/data.js"),
    include_str!("page/settings.js"),
    include_str!("page/paint.js"),
    include_str!("page/legend.js"),
    include_str!("page/panel.js"),
    include_str!("page/board.js"),
    include_str!("page/captions.js"),
    include_str!("page/player.js"),
    include_str!("page/report.js"),
    include_str!("page/main.js"),
];

/// The page around the [`data`] in English and in Korean.
pub(super) fn write([english, korean]: [&str; 2], out: &mut dyn Write) -> io::Result<()> {
    let html = include_str!("page/page.html")
        .replace("PAGE_LANGUAGE", either("en", "ko"))
        .replace("/* page.css */", include_str!("page/page.css"))
        .replace("/* scripts */", &SCRIPTS.concat())
        .replace("ENGLISH_DATA", english)
        .replace("KOREAN_DATA", korean);
    out.write_all(html.as_bytes())
}

/// `None` if the selection has no frame.
pub(super) fn data(
    replay: &mut dyn Replay,
    selection: &Selection,
    findings: Option<&Findings>,
    heading: [&str; 3],
) -> io::Result<Option<String>> {
    let mut packer = Packer::default();
    for step in selection.steps.clone() {
        let title = replay.frame(step).title;
        let Some(phases) = selection.phases(replay, step) else {
            continue;
        };
        let shows_whole_round = phases.is_empty();
        for phase in phases {
            packer.add_phase(step, &title, &phase);
        }
        if shows_whole_round {
            packer.add(step, &replay.frame(step));
        }
    }
    let range = [*selection.steps.start(), *selection.steps.end()];
    packer.finish(
        heading,
        replay.legend(),
        replay.last_step(),
        range,
        findings,
    )
}
