//! What the supervised program and all that it starts use together.

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::ResUse;

use super::os::{Family, SAMPLES_PER_SEARCH};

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
        Self {
            seconds: self.seconds.max(other.seconds),
            bytes: self.bytes.max(other.bytes),
        }
    }
}

pub(super) struct Tree {
    family: Family,
    system: System,
    members: Vec<Pid>,
    samples: u32,
    peak: Usage,
}

impl Tree {
    pub(super) fn new(family: Family, program: u32) -> Self {
        let members = vec![Pid::from_u32(program)];
        Self {
            family,
            system: System::new(),
            members,
            samples: 0,
            peak: Usage::default(),
        }
    }

    /// The most that the members have used so far.
    pub(super) fn peak(&mut self) -> Usage {
        let seconds = self.family.total_seconds().unwrap_or_default();
        self.peak = self.peak.max(Usage { seconds, bytes: 0 });
        self.peak
    }

    /// Measures all members together, and returns the [peak](Self::peak).
    pub(super) fn sample(&mut self) -> Usage {
        self.samples += 1;
        if self.samples.is_multiple_of(SAMPLES_PER_SEARCH) {
            self.members = self.family.members(&mut self.system);
        }
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_cpu()
            .with_memory();
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.members),
            true,
            wanted,
        );
        let members = self
            .members
            .iter()
            .filter_map(|&pid| self.system.process(pid));
        let millis: u64 = members
            .clone()
            .map(|member| member.accumulated_cpu_time())
            .sum();
        let bytes = members.map(|member| member.memory()).sum();
        self.peak = self.peak.max(Usage {
            seconds: millis as f64 / 1000.0,
            bytes,
        });
        self.peak()
    }

    pub(super) fn kill(&mut self) {
        self.peak();
        self.family.kill(&mut self.system);
    }

    /// Once the program has exited: kills what it left behind.
    pub(super) fn kill_strays(&mut self) {
        self.peak();
        self.family.kill_strays(&mut self.system);
    }
}
