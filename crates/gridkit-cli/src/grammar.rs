//! The command line's grammar.

use std::env;
use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches, Parser};
use gridkit::cli::args::{Command, Explain, File, Gen};
use gridkit_judge::command;
use gridkit_judge::run::supervisor;

use crate::catalogue;
use crate::problems::PROBLEMS;

#[derive(Parser)]
#[command(
    name = "gridkit",
    bin_name = "gridkit",
    version,
    about,
    after_help = "\
PROBLEM is a name, a number or a title from `gridkit list`.
To begin, judge a file whose name has the problem's number: `gridkit judge NUMBER.py`."
)]
pub(crate) enum Task {
    /// Judge your solutions, and find the smallest input that breaks each
    #[command(override_usage = "gridkit judge [OPTIONS] [PROBLEM] <FILE|FOLDER>...\n       \
                                gridkit judge [OPTIONS] <PROBLEM> -- <COMMAND>...")]
    Judge(Box<command::Options>),
    /// List the problems
    List,
    /// Print a problem's rules, format, limits and a worked sample
    Show {
        /// Its name, number or title
        #[arg(required = true)]
        problem: Vec<String>,
    },
    /// Print the right answer to an input
    Solve(For<File>),
    /// Say whether an input is within the judge's constraints
    Check(For<File>),
    /// Print a test input: the same bytes for the same arguments
    Gen(For<Gen>),
    /// Replay the solution of an input step by step
    Explain(For<Explain>),
    /// Say which languages can be judged here, and how to get the others
    Doctor,
    /// Print the script that makes a shell complete these commands
    Completions { shell: clap_complete::Shell },
    /// A problem's own program, for the judge
    #[command(hide = true)]
    Solver {
        problem: String,
        #[command(subcommand)]
        command: Command,
    },
    #[command(hide = true)]
    Supervise(supervisor::Options),
}

#[derive(clap::Args)]
pub(crate) struct For<T: clap::Args> {
    /// Its name, number or title
    pub(crate) problem: String,
    #[command(flatten)]
    pub(crate) options: T,
}

/// Exits on `--help` and on bad usage.
pub(crate) fn parse() -> Task {
    let words: Vec<OsString> = env::args_os().collect();
    let word = |at: usize| words.get(at).and_then(|word| word.to_str()).unwrap_or_default();
    // Building the grammar would take longer than solving an input of the judge's size.
    if word(1) == "solve"
        && (3..=4).contains(&words.len())
        && !(2..4).any(|at| word(at).starts_with('-'))
    {
        let options = File { path: words.get(3).map(Into::into) };
        return Task::Solve(For { problem: word(2).into(), options });
    }
    let mut grammar = Task::command();
    if word(1) == "gen"
        && let Some(kinds) = catalogue::find(word(2)).ok().and_then(|it| (it.describe_kinds)())
    {
        grammar = grammar.mut_subcommand("gen", |it| it.after_help(kinds));
    }
    // Windows' shells leave `*.py` to the program.
    let words = if word(1) == "judge" { wild::args_os().collect() } else { words };
    Task::from_arg_matches(&grammar.get_matches_from(words)).unwrap_or_else(|error| error.exit())
}

pub(crate) fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let names = || PossibleValuesParser::new(PROBLEMS.iter().map(|problem| problem.files.name));
    let offer_names =
        |arg: clap::Arg| if arg.get_id() == "problem" { arg.value_parser(names()) } else { arg };
    let all = Task::command();
    let shown = all
        .get_subcommands()
        .filter(|it| !it.is_hide_set())
        .map(|it| it.clone().mut_args(offer_names));
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut clap::Command::new("gridkit").subcommands(shown),
        "gridkit",
        &mut script,
    );
    script
}
