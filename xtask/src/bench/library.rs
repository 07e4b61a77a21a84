//! gridkit's regions against their peers, through its `versus` example.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use gridkit::bench::Timings;
use gridkit_judge::reference::reply;
use gridkit_judge::terminal::say;

use super::row::{Row, Target};

pub(super) fn regions(versus: &Path, python: &Path, root: &Path) -> Result<()> {
    for (density, target) in [("0.3", 1.5), ("0.5", 2.0)] {
        let mut script = Command::new(python);
        script
            .arg(root.join("crates/gridkit/benches/peers.py"))
            .arg(versus)
            .arg(density);
        let (against, Timings { ours, rival }): (String, _) =
            serde_json::from_slice(&reply(&mut script, b"")?)?;
        let work = format!("gridkit, labelling 4096 x 4096 cells at density {density}");
        say(Row {
            work,
            against,
            ours,
            rival,
            target: Target::Faster(target),
        })?;
    }
    Ok(())
}
