//! The parts of a problem's README.

/// In one language.
#[derive(Clone, Copy)]
pub(crate) struct Readme<'a>(pub(crate) &'a str);

/// Each in English and in Korean. A README may be in English only, whatever the program's language is.
const INPUT: [&str; 2] = ["\n## Input", "\n## 입력"];
const SAMPLE: [&str; 2] = ["\n## A sample", "\n## 예제"];
/// From here on, a README gives the solution away.
const IDEA: [&str; 2] = ["\n## The idea", "\n## 풀이 아이디어"];

impl<'a> Readme<'a> {
    pub(crate) fn statement(self) -> &'a str {
        split_at(self.0, IDEA).0.trim_end()
    }

    /// The statement without its title, as the rules and what follows them.
    pub(crate) fn rules_and_rest(self) -> (&'a str, &'a str) {
        split_at(without_first_line(self.statement()), INPUT)
    }

    /// The input, the output and the constraints, with their headings.
    pub(crate) fn format(self) -> &'a str {
        split_at(self.rules_and_rest().1, SAMPLE).0.trim()
    }

    /// Without its heading, and without what is only about the Rust solver.
    pub(crate) fn idea(self) -> &'a str {
        let section = without_first_line(split_at(self.0, IDEA).1.trim_start());
        section.split("\n##").next().unwrap_or(section).trim()
    }
}

fn split_at<'a>(text: &'a str, headings: [&str; 2]) -> (&'a str, &'a str) {
    text.split_at(
        headings
            .iter()
            .find_map(|heading| text.find(heading))
            .unwrap_or(text.len()),
    )
}

fn without_first_line(text: &str) -> &str {
    text.split_once('\n').map_or("", |(_, rest)| rest)
}

/// The lines of `markdown` without its fences, each with whether it was a heading.
pub(crate) fn plain_lines(markdown: &str) -> impl Iterator<Item = (bool, &str)> {
    let mut is_fenced = false;
    markdown.lines().filter_map(move |line| {
        if line.trim_start().starts_with("```") {
            is_fenced = !is_fenced;
            return None;
        }
        // A drawing's line may start with a wall.
        let heading = line
            .strip_prefix("# ")
            .or(line.strip_prefix("## "))
            .filter(|_| !is_fenced);
        Some((heading.is_some(), heading.unwrap_or(line)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_ends_where_the_next_begins() {
        let readme = Readme(
            "# a\n\n## The rules\n```\n# .\n```\n## Input\nN\n## A sample\n1\n## The idea\nCount.\n### The Rust solver\nBits.",
        );
        assert!(readme.statement().ends_with("## A sample\n1"));
        assert_eq!((readme.format(), readme.idea()), ("## Input\nN", "Count."));
        let rules: Vec<_> = plain_lines(readme.rules_and_rest().0).collect();
        assert_eq!(rules, [(false, ""), (true, "The rules"), (false, "# .")]);
    }
}
