//! The supervised program and all that it starts.

use std::thread;
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::ResUse;

use super::os;

/// Looking for new processes reads the whole process table, so only some samples do it.
const SAMPLES_PER_SEARCH: u32 = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// Of processor time.
    pub(super) seconds: f64,
    /// Resident.
    pub(super) bytes: u64,
}

impl Usage {
    pub(super) fn of(exit: &ResUse) -> Self {
        Self {
            seconds: (exit.rusage.utime + exit.rusage.stime).as_secs_f64(),
            bytes: exit.rusage.maxrss,
        }
    }

    pub(super) fn max(self, other: Self) -> Self {
        Self { seconds: self.seconds.max(other.seconds), bytes: self.bytes.max(other.bytes) }
    }
}

pub(super) struct Tree {
    program: u32,
    system: System,
    members: Vec<Pid>,
    samples: u32,
    peak: Usage,
}

impl Tree {
    pub(super) fn new(program: u32) -> Self {
        let members = vec![Pid::from_u32(program)];
        Self { program, system: System::new(), members, samples: 0, peak: Usage::default() }
    }

    pub(super) fn peak(&self) -> Usage {
        self.peak
    }

    /// Measures all members together, and returns the most that they have used so far.
    pub(super) fn sample(&mut self) -> Usage {
        self.samples += 1;
        if self.samples.is_multiple_of(SAMPLES_PER_SEARCH) {
            self.search();
        }
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.members),
            true,
            wanted,
        );
        let members = self.members.iter().filter_map(|&pid| self.system.process(pid));
        let millis: u64 = members.clone().map(|member| member.accumulated_cpu_time()).sum();
        let bytes = members.map(|member| member.memory()).sum();
        self.peak = self.peak.max(Usage { seconds: millis as f64 / 1000.0, bytes });
        self.peak
    }

    pub(super) fn kill(&mut self) {
        os::kill_group(self.program);
        self.search();
        for member in self.members.iter().filter_map(|&pid| self.system.process(pid)) {
            member.kill();
        }
    }

    /// Once the program has exited: kills what it left behind.
    pub(super) fn kill_strays(&mut self) {
        const ROUNDS: usize = 100;
        os::kill_group(self.program);
        for _ in 0..ROUNDS {
            if !os::may_have_children() {
                return;
            }
            self.kill();
            if self.members.is_empty() {
                return;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Finds all descendants of this process.
    fn search(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let mut family = Vec::from_iter(self.system.process(Pid::from_u32(std::process::id())));
        let mut next = 0;
        while let Some(&parent) = family.get(next) {
            // Windows keeps the number of a dead parent, which a newer process may have been given.
            family.extend(self.system.processes().values().filter(|process| {
                process.parent() == Some(parent.pid())
                    && process.start_time() >= parent.start_time()
            }));
            next += 1;
        }
        self.members = family.iter().skip(1).map(|process| process.pid()).collect();
    }
}
