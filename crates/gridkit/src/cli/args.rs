//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use itertools::Itertools;

use super::Problem;
use super::explain::Format;

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(flatten)]
    file: File,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(skip)]
    Solve(File),
    /// Say whether an input is within the judge's constraints
    Check(File),
    /// Print a test input: the same bytes for the same arguments
    Gen(Gen),
    /// Replay the solution of an input step by step
    Explain(Explain),
    /// For the judge and the benchmarks; may change in any release
    #[command(subcommand, hide = true)]
    Internal(Request),
}

#[derive(Args, Default)]
pub struct File {
    /// The input; none, or -, is standard input
    #[arg(value_name = "FILE")]
    pub path: Option<PathBuf>,
}

#[derive(Args)]
pub struct Gen {
    /// Decides every random choice
    #[arg(long, value_name = "S")]
    pub(super) seed: u64,
    /// The side of the grid [default: one that the judge allows]
    #[arg(long, value_name = "N")]
    pub(super) size: Option<usize>,
    /// What the input is aimed at [default: any]
    #[arg(long, value_name = "K")]
    pub(super) kind: Option<String>,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub(super) file: File,
    /// Show only this step; 0 is the start
    #[arg(long, value_name = "N")]
    pub(super) step: Option<usize>,
    /// How to show it
    #[arg(long, value_enum, default_value = "text")]
    pub(super) format: Format,
}

#[derive(Subcommand)]
pub enum Request {
    /// The parts that the problem has
    Parts,
    /// What standard input is as a case; errors call it NAME
    Case { name: String },
    /// The case of `gen --seed SEED`, or one of the smallest sides
    Generated {
        seed: u64,
        #[arg(long)]
        small: bool,
    },
    /// Lighter inputs than standard input
    Lighter,
    /// For an input and lists of one or two known mistakes, what each list answers
    Mistakes,
    /// Act as a solution with this mistake, or these two
    Mistaken { names: Vec<String> },
    /// For a list of inputs, the rules that each exercises
    Rules,
    /// The followed grids of standard input
    Steps,
    /// For an input and a comparison, why its step goes as it does
    Reasons,
    /// For an input that is called NAME, and perhaps a comparison, the replay as a page
    Page { name: String },
    /// The input of a workload
    Workload { name: String, size: usize },
    /// The fast solution against the direct one, on a workload
    Speedup { name: String, size: usize },
}

/// Exits on `--help` and on bad usage.
pub(super) fn parse<P: Problem>() -> Command {
    // Building the grammar would take longer than solving an input of the judge's size.
    if std::env::args_os().len() <= 1 {
        return Command::Solve(File::default());
    }
    let mut grammar = Arguments::command().name(P::NAME).about(P::ABOUT);
    if let Some(kinds) = describe_kinds::<P>() {
        grammar = grammar.after_help(&kinds).mut_subcommand("gen", |it| it.after_help(&kinds));
    }
    let arguments = Arguments::from_arg_matches(&grammar.get_matches());
    let Arguments { file, command } = arguments.unwrap_or_else(|error| error.exit());
    command.unwrap_or(Command::Solve(file))
}

/// For the help of `gen`.
pub fn describe_kinds<P: Problem>() -> Option<String> {
    let generator = P::GENERATOR?;
    let width = generator.kinds.iter().map(|kind| kind.name.len()).max()?;
    let mut kinds = generator.kinds.iter().map(|it| format!("  {:width$}  {}", it.name, it.about));
    let (smallest, largest) = generator.sizes.into_inner();
    Some(format!("Kinds for gen, at sizes {smallest} to {largest}:\n{}", kinds.join("\n")))
}
