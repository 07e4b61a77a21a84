//! Chooses the language, and makes the command-line library speak it.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};
use itertools::Itertools;

use super::failure::printable;
use crate::lang::{self, either};

/// Sets the language from `--lang`, `GRIDKIT_LANG` or the system's locale, and returns the other
/// `words`. It comes before parsing, since help and errors need it.
pub fn choose_language(mut words: Vec<OsString>) -> Vec<OsString> {
    let mut flag = None;
    loop {
        let own = words
            .iter()
            .take_while(|&word| word != "--")
            .map(|word| word.to_string_lossy())
            .collect_vec();
        let found = ["ko", "en"]
            .into_iter()
            .cartesian_product(0..own.len())
            .find_map(|(name, at)| {
                let is_one_word = own[at].strip_prefix("--lang=") == Some(name);
                let is_two =
                    own[at] == "--lang" && own.get(at + 1).is_some_and(|next| next == name);
                (is_one_word || is_two).then(|| (name, at..=at + usize::from(is_two)))
            });
        let Some((name, span)) = found else {
            // A program that reads JSON must not depend on whose machine it runs on.
            let is_json = own.iter().any(|it| it == "--json" || it == "--format=json")
                || own
                    .iter()
                    .tuple_windows()
                    .any(|(a, b)| a == "--format" && b == "json");
            let usual = || {
                env::var("GRIDKIT_LANG")
                    .ok()
                    .filter(|it| !it.is_empty())
                    .or_else(sys_locale::get_locale)
            };
            let name = flag.or_else(|| usual().filter(|_| !is_json));
            lang::choose(name.is_some_and(|it| it.split(['-', '_', '.']).next() == Some("ko")));
            return words;
        };
        flag = Some(name.to_owned());
        words.drain(span);
    }
}

/// Exits on `--help` and on bad usage.
pub fn matches(grammar: Command, words: Vec<OsString>) -> ArgMatches {
    let help = either(
        "The language of messages [default: GRIDKIT_LANG, or the system's]",
        "메시지의 언어 [기본값: GRIDKIT_LANG 또는 시스템 언어]",
    );
    let mut grammar = grammar.arg(
        Arg::new("lang")
            .long("lang")
            .value_name("LANG")
            .value_parser(["ko", "en"])
            .global(true)
            .display_order(usize::from(u8::MAX))
            .help(help),
    );
    if either(true, false) {
        return grammar.get_matches_from(words);
    }
    // So that the library's own flags and commands are there to be reworded.
    grammar.build();
    in_korean(grammar)
        .try_get_matches_from(words)
        .unwrap_or_else(|error| {
            let Some(message) = korean_error(&error) else {
                error.exit()
            };
            let _ = writeln!(
                io::stderr(),
                "오류: {}\n\n`--help` 옵션으로 사용법을 볼 수 있습니다.",
                printable(&message)
            );
            std::process::exit(error.exit_code())
        })
}

/// The system's own words, unless those would be English for a usual error.
pub fn io_words(error: &io::Error) -> String {
    let korean = match error.kind() {
        io::ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
        io::ErrorKind::PermissionDenied => "권한이 없습니다",
        io::ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        _ => return error.to_string(),
    };
    either(error.to_string(), korean.into())
}

fn in_korean(command: Command) -> Command {
    let command = match command.get_name() {
        "help" => command.about("명령의 도움말을 보여 줍니다"),
        _ => command,
    };
    let reworded = command.mut_args(|arg| {
        let mut help = match arg.get_action() {
            ArgAction::Help => "도움말을 보여 줍니다".into(),
            ArgAction::Version => "버전을 보여 줍니다".into(),
            _ => arg.get_help().map(ToString::to_string).unwrap_or_default(),
        };
        let heading = if arg.is_positional() {
            "인자"
        } else {
            "옵션"
        };
        let order = arg.get_index().unwrap_or(arg.get_display_order());
        let arg = arg.display_order(order);
        if !arg.get_action().takes_values() {
            return arg.help(help).help_heading(heading);
        }
        help.extend(
            arg.get_default_values()
                .first()
                .map(|it| format!(" [기본값: {}]", it.display())),
        );
        let values = arg
            .get_possible_values()
            .iter()
            .map(|it| it.get_name())
            .join(", ");
        help.extend((!values.is_empty()).then(|| format!(" [선택: {values}]")));
        arg.help(help)
            .help_heading(heading)
            .hide_default_value(true)
            .hide_possible_values(true)
    });
    let template = "{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}";
    reworded
        .help_template(template)
        .subcommand_help_heading("명령")
        .mut_subcommands(in_korean)
}

/// `None` for help and for the version.
fn korean_error(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (
        part(ContextKind::InvalidArg),
        part(ContextKind::InvalidValue),
    );
    let mut message = match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::InvalidSubcommand => {
            format!("없는 명령입니다: {}", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "명령을 적어 주세요".into(),
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: {arg}"),
        ErrorKind::MissingRequiredArgument => format!("빠진 인자가 있습니다: {arg}"),
        ErrorKind::ArgumentConflict => {
            format!(
                "함께 쓸 수 없습니다: {arg}, {}",
                part(ContextKind::PriorArg)
            )
        }
        _ if value.is_empty() => format!("{arg} 자리에 값이 필요합니다"),
        _ => format!("{arg} 자리에 쓸 수 없는 값입니다: {value}"),
    };
    // Our own parsers speak Korean. The library's are all for integers.
    let cause = std::error::Error::source(error).map(ToString::to_string);
    let cause = cause.map(|it| {
        if it.is_ascii() {
            "허용 범위 안의 정수가 필요합니다".into()
        } else {
            it
        }
    });
    message.extend(cause.map(|cause| format!(" ({cause})")));
    let offered = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::ValidValue,
    ];
    let offered = offered.map(part).into_iter().find(|it| !it.is_empty());
    Some(
        message
            + &offered.map_or(String::new(), |it| {
                match error.get(ContextKind::ValidValue) {
                    Some(_) => format!("\n쓸 수 있는 값: {it}"),
                    None => format!("\n혹시 {it}인가요?"),
                }
            }),
    )
}
