//! Ctrl-C, and the lifeline that carries it to the supervisors.
//!
//! Every supervisor reads one pipe, to which nothing is ever written. It closes on Ctrl-C, and also
//! when this process dies in any way, and then each supervisor kills its program.

use std::io::{self, PipeReader};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};

static HAPPENED: AtomicBool = AtomicBool::new(false);
static LIFELINE: Mutex<Option<PipeReader>> = Mutex::new(None);

pub fn happened() -> bool {
    HAPPENED.load(Ordering::SeqCst)
}

/// From the first call on, Ctrl-C no longer ends the process at once. It makes this and [`check`]
/// fail, so that temporary folders are removed on the way out.
pub fn lifeline() -> Result<PipeReader> {
    check()?;
    let mut lifeline = LIFELINE.lock().expect("no panic while locked");
    if let Some(reader) = &*lifeline {
        return Ok(reader.try_clone()?);
    }
    let (reader, writer) = io::pipe()?;
    let mut writer = Some(writer);
    ctrlc::set_handler(move || {
        HAPPENED.store(true, Ordering::SeqCst);
        drop(writer.take());
    })?;
    Ok(lifeline.insert(reader).try_clone()?)
}

pub fn check() -> Result<()> {
    ensure!(!happened(), "interrupted");
    Ok(())
}
