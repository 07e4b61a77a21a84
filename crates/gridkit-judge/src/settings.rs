//! The flags that say how each solution is judged.

use std::path::PathBuf;
use std::thread;

use crate::run::parse_seconds;

#[derive(clap::Args)]
pub(crate) struct Settings {
    /// Run only this input: a file, - for standard input, or the name of a fixture or a saved case
    #[arg(long, value_name = "FILE")]
    pub(crate) input: Option<PathBuf>,
    /// List every case
    #[arg(long, short)]
    pub(crate) verbose: bool,
    /// The seed of the first generated case; the others count on from it
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub(crate) seed: u64,
    /// How many cases to generate
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub(crate) count: u32,
    /// Processor time for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(crate) time_limit: Option<f64>,
    /// Memory for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) memory_limit: Option<u32>,
    /// Standard output for each case [default: 16, or 256 for a function]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..=1024))]
    pub(crate) output_limit: Option<u32>,
    /// How long to look for a smaller failing input
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_seconds)]
    pub(crate) shrink_budget: f64,
    /// Do not look for the first wrong step
    #[arg(long)]
    pub(crate) no_follow: bool,
    /// How long to look for the first wrong step
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = parse_seconds)]
    pub(crate) follow_budget: f64,
    /// How many cases to run at once [default: one for each core, up to 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    /// Keep failing cases in DIR/PROBLEM [default: counterexamples]
    #[arg(long, value_name = "DIR")]
    pub(crate) save_dir: Option<PathBuf>,
}

impl Settings {
    pub(crate) fn jobs(&self) -> usize {
        // Few enough that their memory limits fit a laptop together.
        let cores = || thread::available_parallelism().map_or(1, usize::from).min(4);
        self.jobs.map_or_else(cores, usize::from)
    }
}
