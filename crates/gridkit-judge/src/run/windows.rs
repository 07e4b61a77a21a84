//! Holding a program and its descendants on Windows: by a job object.

use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};

use anyhow::Result;
use gridkit::lang::either;
use sysinfo::{Pid, System};
use win32job::{ExtendedLimitInfo, Job};

use super::ending::Exit;

/// A job lists its members at no cost.
pub(super) const SAMPLES_PER_SEARCH: u32 = 1;

pub(super) struct Family {
    /// Closing it kills all its members.
    job: Option<Job>,
}

impl Family {
    /// Starts `program`. Its stack was fixed when it was linked.
    pub(super) fn start(program: &mut Command, _stack_bytes: Option<u64>) -> Result<(Self, Child)> {
        let new_job =
            || Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        // This one ends with the supervisor, and takes along what is started before the other is
        // joined. Closing it any sooner would kill the supervisor too.
        let outer = new_job()?;
        outer.assign_current_process()?;
        std::mem::forget(outer);

        let (job, mut child) = (new_job()?, program.spawn()?);
        let joined = job.assign_process(child.as_raw_handle() as isize);
        if child.try_wait()?.is_none() {
            joined?;
        }
        Ok((Self { job: Some(job) }, child))
    }

    pub(super) fn members(&self, _: &mut System) -> Vec<Pid> {
        let lists = self
            .job
            .iter()
            .filter_map(|job| job.query_process_id_list().ok());
        lists.flatten().map(Pid::from).collect()
    }

    /// Of processor time, with that of members which have ended.
    pub(super) fn total_seconds(&self) -> Option<f64> {
        let totals = self
            .job
            .as_ref()?
            .query_basic_and_io_accounting_info()
            .ok()?;
        Some((totals.total_user_time + totals.total_kernel_time).as_secs_f64())
    }

    pub(super) fn kill(&mut self, _: &mut System) {
        self.job = None;
    }

    pub(super) fn kill_strays(&mut self, system: &mut System) {
        self.kill(system);
    }
}

/// Ctrl-C reaches every process of a console.
pub(super) fn detach(_: &mut Command) {}

pub(super) fn stop_detached(child: &mut Child) {
    // It fails only if the child is gone already.
    let _ = child.kill();
}

pub(super) fn exit(status: ExitStatus) -> Exit {
    let code = status.code().unwrap_or_default() as u32;
    let cause = match code {
        0xC000_0005 => either(" (an access outside its memory)", " (잘못된 메모리 접근)"),
        0xC000_0094 => either(" (a division by zero)", " (0으로 나눔)"),
        0xC000_00FD => either(" (a stack overflow)", " (스택 오버플로)"),
        _ => "",
    };
    let (is_crash, words) = (
        code >> 24 == 0xC0,
        either(
            format!("{status}{cause}"),
            format!("종료 코드: {code:#x}{cause}"),
        ),
    );
    Exit {
        status: status.code(),
        signal: None,
        is_crash,
        words,
    }
}
