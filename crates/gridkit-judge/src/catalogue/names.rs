//! Which problem a typed name or a path means.

use std::path::Path;

use anyhow::{Result, bail};
use gridkit::tr;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::facts::{Entry, Facts};

/// How alike a mistyped name must be, from 0 to 1, to be suggested.
const LEAST_LIKENESS: f64 = 0.6;

/// Fewer letters could be a part of anything. A syllable of Hangul has as many bytes.
const LEAST_PART_BYTES: usize = 3;

/// The problem whose name, number or title is `typed`.
pub(crate) fn find_by_whole_name<'a>(entries: &'a [Entry], typed: &str) -> Option<&'a Entry> {
    let wanted = folded(typed);
    let by_spelling = || {
        entries
            .iter()
            .filter(|it| spellings(it).contains(&wanted))
            .exactly_one()
            .ok()
    };
    entries
        .iter()
        .find(|entry| entry.name == typed)
        .or_else(by_spelling)
}

/// The problem whose name, number or title is `typed`, or the only one whose name or title has that in it.
pub fn find<'a>(entries: &'a [Entry], typed: &str) -> Result<&'a Entry> {
    if let Some(entry) = find_by_whole_name(entries, typed) {
        return Ok(entry);
    }
    let wanted = folded(typed);
    let has_part = |Entry { name, facts }: &&Entry| {
        let mut titles = [name, &facts.title].into_iter().chain(&facts.english_title);
        wanted.len() >= LEAST_PART_BYTES && titles.any(|title| folded(title).contains(&wanted))
    };
    match entries.iter().filter(has_part).collect_vec()[..] {
        [] => {}
        [entry] => return Ok(entry),
        ref several => bail!(tr!("`{typed}` fits several problems; name one of them:{}"
            "`{typed}`에 맞는 문제가 여러 개입니다. 하나를 골라 적어 주세요:{}", candidates(several.iter().copied()))),
    }
    let likeness = |spelling: String| match !wanted.is_empty() && spelling.contains(&wanted) {
        true => 1.0,
        // Decomposed, so that one wrong key costs one letter and not a whole syllable.
        false => {
            let [a, b] = [&spelling, &wanted].map(|it| it.nfd().collect::<String>());
            strsim::normalized_damerau_levenshtein(&a, &b)
        }
    };
    let best = |entry| (spellings(entry).map(likeness).fold(0.0, f64::max), entry);
    let alike = entries
        .iter()
        .map(best)
        .filter(|&(likeness, _)| likeness >= LEAST_LIKENESS);
    let closest = alike.max_set_by(|a, b| a.0.total_cmp(&b.0));
    match closest[..] {
        [] => {}
        [(_, entry)] => bail!(tr!("there is no problem `{typed}`; did you mean {}?"
            "`{typed}` 문제는 없습니다. 혹시 이 문제인가요? {}", described(entry))),
        _ => bail!(
            tr!("there is no problem `{typed}`; did you mean one of these?{}"
            "`{typed}` 문제는 없습니다. 혹시 이 중 하나인가요?{}", candidates(closest.iter().map(|it| it.1)))
        ),
    }
    let names = entries.iter().map(|entry| &entry.name).join(", ");
    bail!(tr!(
        "there is no problem `{typed}`; the problems are {names}",
        "`{typed}` 문제는 없습니다. 있는 문제: {names}"
    ))
}

/// The problems that the file's name tells or, failing that, the nearest folder's.
pub(crate) fn named_by_path<'a>(entries: &'a [Entry], path: &Path) -> Vec<&'a Entry> {
    let path = std::path::absolute(path).unwrap_or_default();
    // What stands before a `..` need not be a parent folder.
    let parts = path.iter().rev().take_while(|&part| part != "..");
    let named = parts.map(|part| named_in(entries, &part.to_string_lossy()));
    named
        .into_iter()
        .find(|entries| !entries.is_empty())
        .unwrap_or_default()
}

/// The problems that the name of one file or folder tells.
pub(crate) fn named_in<'a>(entries: &'a [Entry], name: &str) -> Vec<&'a Entry> {
    entries
        .iter()
        .filter(|entry| is_named_in(entry, name))
        .collect()
}

/// Whether `name` has a number that could be a problem's, of ours or not.
pub(crate) fn has_problem_number(name: &str) -> bool {
    numbers(name).any(|number| (4..=6).contains(&number.len()) && !is_date(number))
}

/// As `YYMMDD`.
fn is_date(digits: &str) -> bool {
    let part = |at: usize| {
        digits
            .get(at..at + 2)
            .and_then(|part| part.parse().ok())
            .unwrap_or(0)
    };
    digits.len() == 6
        && (18..40).contains(&part(0))
        && (1..=12).contains(&part(2))
        && (1..=31).contains(&part(4))
}

/// A line for each, to choose from.
pub(crate) fn candidates<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    entries
        .into_iter()
        .map(|entry| format!("\n  {}", described(entry)))
        .collect()
}

fn described(Entry { name, facts }: &Entry) -> String {
    if facts.title.is_empty() {
        name.clone()
    } else {
        format!("{name} ({})", facts.full_title())
    }
}

fn is_named_in(
    Entry {
        name: own_name,
        facts,
    }: &Entry,
    name: &str,
) -> bool {
    let has = |words: &str| folded(name).contains(&folded(words));
    // Only a judge's title is one that people name files by.
    let has_words = has(own_name) || facts.judge.is_some() && has(&facts.title);
    let Some(number) = facts.number.map(|number| number.to_string()) else {
        return has_words;
    };
    // A sequel has the same title and more, but a number of its own.
    let has_another_number = numbers(name).any(|other| other.len() == number.len());
    numbers(name).contains(&&*number) || has_words && !has_another_number
}

fn numbers(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_ascii_digit())
        .map(|digits| digits.trim_start_matches('0'))
}

fn spellings(entry: &Entry) -> impl Iterator<Item = String> {
    let Facts {
        judge,
        number,
        title,
        english_title,
        ..
    } = &entry.facts;
    let judge = judge.as_deref().unwrap_or_default();
    let by_number = number.iter().flat_map(|number| {
        [
            number.to_string(),
            format!("{judge}{number}"),
            format!("{number}{title}"),
            format!("{judge}{number}{title}"),
        ]
    });
    let by_words = [entry.name.clone(), title.clone(), entry.facts.full_title()];
    let all = by_words
        .into_iter()
        .chain(english_title.clone())
        .chain(by_number)
        .map(|words| folded(&words));
    all.filter(|spelling| !spelling.is_empty())
        .collect_vec()
        .into_iter()
}

/// Composed, in lower case, and without blanks or signs.
fn folded(text: &str) -> String {
    text.nfc()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn entries() -> Vec<Entry> {
        let entry = |(name, title): (&str, &str)| Entry {
            name: name.into(),
            facts: Facts::of(json!({"title": title})),
        };
        [
            ("big-cat", "BOJ 12345, 큰 고양이"),
            ("old-cat", "BOJ 54321, 늙은 고양이"),
            ("maze", ""),
        ]
        .map(entry)
        .into()
    }

    #[test]
    fn every_spelling_finds_the_problem() {
        let decomposed: String = "큰 고양이".nfd().collect();
        for typed in [
            "big-cat",
            "Big_Cat",
            "12345",
            "boj 12345",
            "큰 고양이",
            "큰고양이",
            "big",
            "큰",
            &decomposed,
        ] {
            assert_eq!(find(&entries(), typed).unwrap().name, "big-cat", "{typed}");
        }
    }

    #[test]
    fn a_mistyped_name_gets_the_closest() {
        let error = |typed| find(&entries(), typed).err().unwrap().to_string();
        for typed in ["bgi-cat", "12354", "큰 고양니", "1234"] {
            assert!(
                error(typed).ends_with("did you mean big-cat (BOJ 12345, 큰 고양이)?"),
                "{typed}"
            );
        }
        let both = "\n  big-cat (BOJ 12345, 큰 고양이)\n  old-cat (BOJ 54321, 늙은 고양이)";
        assert!(error("고양이").ends_with(both));
        for typed in ["", "zebra"] {
            assert!(
                error(typed).ends_with("the problems are big-cat, old-cat, maze"),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_date_is_no_problems_number() {
        assert!(!has_problem_number("sol_241105.py") && !has_problem_number("0412.py"));
        assert!(has_problem_number("150370.py") && has_problem_number("1000.py"));
    }

    #[test]
    fn the_nearest_part_of_a_path_decides() {
        let entries = entries();
        let named = |path| {
            named_by_path(&entries, Path::new(path))
                .iter()
                .map(|it| &it.name)
                .join(" ")
        };
        assert_eq!(named("/a/BOJ_12345_v2.py"), "big-cat");
        assert_eq!(
            named("/백준/Gold/12345.\u{2005}큰\u{2005}고양이/Main.java"),
            "big-cat"
        );
        assert_eq!(named("/12345/늙은고양이.py"), "old-cat");
        assert_eq!(named("/a/OldCat/240101.py"), "old-cat");
        assert_eq!(named("/a/12345_54321.py"), "big-cat old-cat");
        for path in [
            "/a/123456.py",
            "/a/17086. 큰 고양이 2/Main.java",
            "/12345/../main.py",
        ] {
            assert_eq!(named(path), "", "{path}");
        }
    }
}
