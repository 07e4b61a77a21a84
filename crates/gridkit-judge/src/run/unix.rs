//! Holding a program and its descendants on Unix: by a process group, and by the process table.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use gridkit::lang::either;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::getegid;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::ending::Exit;

/// Looking for new processes reads the whole process table, so only some samples do it.
pub(super) const SAMPLES_PER_SEARCH: u32 = 8;

pub(super) struct Family {
    leader: u32,
}

impl Family {
    /// Starts `program`, and makes this process answer for all of its descendants.
    pub(super) fn start(program: &mut Command, stack_bytes: Option<u64>) -> Result<(Self, Child)> {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        if let Some(bytes) = stack_bytes {
            let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
            setrlimit(Resource::RLIMIT_STACK, bytes.min(most), most)?;
        }
        // Setting the group id to what it is makes the standard library fork. Its usual vfork would
        // count all of the supervisor's memory towards the program's peak.
        let child = program.process_group(0).gid(getegid().as_raw()).spawn()?;
        Ok((Self { leader: child.id() }, child))
    }

    /// All descendants of this process.
    pub(super) fn members(&self, system: &mut System) -> Vec<Pid> {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let mut family = vec![Pid::from_u32(std::process::id())];
        let mut next = 0;
        while let Some(&parent) = family.get(next) {
            let children = system
                .processes()
                .values()
                .filter(|it| it.parent() == Some(parent));
            family.extend(children.map(|child| child.pid()));
            next += 1;
        }
        family.split_off(1)
    }

    /// Here a process that ends passes its time on to the one that waits for it.
    pub(super) fn total_seconds(&self) -> Option<f64> {
        None
    }

    /// Says whether anything was left to kill outside the group.
    pub(super) fn kill(&mut self, system: &mut System) -> bool {
        signal_group(self.leader, Signal::SIGKILL);
        let members = self.members(system);
        for member in members.iter().filter_map(|&pid| system.process(pid)) {
            member.kill();
        }
        !members.is_empty()
    }

    /// Once the program has exited: kills what it left behind.
    pub(super) fn kill_strays(&mut self, system: &mut System) {
        const ROUNDS: usize = 100;
        signal_group(self.leader, Signal::SIGKILL);
        for _ in 0..ROUNDS {
            if !has_children() || !self.kill(system) {
                return;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

/// Keeps a signal to our process group from killing a child before it has cleaned up.
pub(super) fn detach(child: &mut Command) {
    child.process_group(0);
}

pub(super) fn stop_detached(child: &mut Child) {
    signal_group(child.id(), Signal::SIGTERM);
}

pub(super) fn exit(status: ExitStatus) -> Exit {
    let signal = status.signal();
    let words = match (
        status.code(),
        signal.and_then(|it| Signal::try_from(it).ok()),
    ) {
        (Some(code), _) => format!("종료 코드: {code}"),
        (None, name) => format!("시그널: {}", name.map_or("?", Signal::as_str)),
    };
    let words = either(status.to_string(), words);
    Exit {
        status: status.code(),
        signal,
        is_crash: signal.is_some(),
        words,
    }
}

fn signal_group(leader: u32, signal: Signal) {
    // It fails only if the group is gone already.
    let _ = killpg(nix::unistd::Pid::from_raw(leader as i32), signal);
}

/// Buries dead children on the way.
fn has_children() -> bool {
    let mut statuses = std::iter::from_fn(|| waitpid(None, Some(WaitPidFlag::WNOHANG)).ok());
    statuses.any(|status| status == WaitStatus::StillAlive)
}
