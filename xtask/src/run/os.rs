//! All that differs between platforms.

pub(super) use platform::{detach, isolate, kill_group, may_have_children, take_custody};

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use anyhow::Result;
    use nix::sys::resource::{Resource, setrlimit};
    use nix::sys::signal::{Signal, killpg};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::{Pid, getegid};

    /// Makes this process answer for all of its descendants, and keeps them from dumping core.
    pub(crate) fn take_custody() -> Result<()> {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        Ok(())
    }

    /// Keeps a signal to our process group from killing a supervisor before it has cleaned up.
    pub(crate) fn detach(supervisor: &mut Command) {
        supervisor.process_group(0);
    }

    pub(crate) fn isolate(program: &mut Command) {
        // Setting the group id to what it is makes the standard library fork. Its usual vfork would
        // count all of the supervisor's memory towards the program's peak.
        program.process_group(0).gid(getegid().as_raw());
    }

    pub(crate) fn kill_group(leader: u32) {
        // It fails only if the group is gone already.
        let _ = killpg(Pid::from_raw(leader as i32), Signal::SIGKILL);
    }

    /// Buries dead children on the way.
    pub(crate) fn may_have_children() -> bool {
        let mut statuses = std::iter::from_fn(|| waitpid(None, Some(WaitPidFlag::WNOHANG)).ok());
        statuses.any(|status| status == WaitStatus::StillAlive)
    }
}

#[cfg(windows)]
mod platform {
    use std::process::Command;

    use anyhow::Result;
    use win32job::{ExtendedLimitInfo, Job};

    /// Puts this process in a job that kills all its members once this process ends, by Ctrl-C too.
    pub(crate) fn take_custody() -> Result<()> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        // Closing the handle any sooner would kill this process too.
        std::mem::forget(job);
        Ok(())
    }

    pub(crate) fn detach(_supervisor: &mut Command) {}

    pub(crate) fn isolate(_program: &mut Command) {}

    /// There are no groups: the caller kills each descendant, and the job takes the rest.
    pub(crate) fn kill_group(_leader: u32) {}

    pub(crate) fn may_have_children() -> bool {
        true
    }
}
