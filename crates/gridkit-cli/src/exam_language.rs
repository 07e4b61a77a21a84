//! The three languages of the exam, in which starters and models are written.
//!
//! Each such program has a `solve` that reads one case and returns its answer, and ends in the same call of it.
//! Its exam's form differs only in that call.

use gridkit::cli::exam;
use gridkit::lang::either;
use gridkit_judge::catalogue::{Entry, Function};
use itertools::Itertools;

use crate::readme::plain_lines;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum ExamLanguage {
    #[value(aliases = ["python3", "py", "pypy", "pypy3"])]
    Python,
    Java,
    #[value(alias = "c++")]
    Cpp,
}

/// The flags of `start` and `solution`.
#[derive(clap::Args)]
pub(crate) struct Wanted {
    #[arg(help = either("The language to write in", "프로그래밍 언어"))]
    #[arg(long, value_enum, ignore_case = true, default_value = "python")]
    pub(crate) language: ExamLanguage,
    #[arg(help = either(
        "In the exam's form: T cases in one input, and each answer as `#t answer`",
        "시험 형식으로 만듭니다 (첫 줄에 T, 답은 `#t 답`)",
    ))]
    #[arg(long)]
    pub(crate) exam: bool,
}

impl Wanted {
    pub(crate) fn suits(&self, entry: &Entry) -> bool {
        !self.exam || entry.facts.function.is_none()
    }

    pub(crate) fn refuse_unsuited(&self, entry: &Entry) -> anyhow::Result<()> {
        anyhow::ensure!(self.suits(entry), exam::lacked_by(&entry.name));
        Ok(())
    }

    /// `program` in the form that is wanted, under a comment that is made of `markdown`.
    pub(crate) fn written(&self, markdown: &str, program: &str) -> String {
        let mark = if matches!(self.language, ExamLanguage::Python) {
            "#"
        } else {
            "//"
        };
        let line = |(is_heading, text): (bool, &str)| match is_heading {
            true => format!("{mark} [{text}]"),
            false => format!("{mark} {text}").trim_end().into(),
        };
        // A checkout on Windows may have given it other line endings.
        let program = program.lines().join("\n") + "\n";
        let program = if self.exam {
            self.language.in_exam_form(&program)
        } else {
            program
        };
        format!(
            "{}\n\n{program}",
            plain_lines(markdown).map(line).join("\n")
        )
    }
}

impl ExamLanguage {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Java => "java",
            Self::Cpp => "cpp",
        }
    }

    /// Java's is that of the class which the judge starts.
    pub(crate) fn file_name(self, has_class_solution: bool) -> String {
        match self {
            Self::Java if has_class_solution => "Solution.java".into(),
            Self::Java => "Main.java".into(),
            _ => format!("main.{}", self.extension()),
        }
    }

    /// It has the comment `NEXT_STEP` where the learner is to go on.
    pub(crate) fn starter(self, function: Option<&Function>) -> String {
        let Some(Function { name, grids }) = function else {
            return match self {
                Self::Python => include_str!("starters/main.py"),
                Self::Java => include_str!("starters/Main.java"),
                Self::Cpp => include_str!("starters/main.cpp"),
            }
            .into();
        };
        let (template, grid_type) = match self {
            Self::Python => (include_str!("starters/function.py"), ""),
            Self::Java => (include_str!("starters/Solution.java"), "int[][] "),
            Self::Cpp => (
                include_str!("starters/function.cpp"),
                "vector<vector<int>> ",
            ),
        };
        let parameters = grids
            .iter()
            .map(|grid| format!("{grid_type}{grid}"))
            .join(", ");
        template.replace("FUNCTION()", &format!("{name}({parameters})"))
    }

    fn in_exam_form(self, program: &str) -> String {
        let (once, for_each_case) = match self {
            Self::Python => (
                "\nprint(solve())\n",
                "\nT = int(input())\nfor t in range(1, T + 1):\n    print(f\"#{t} {solve()}\")\n",
            ),
            Self::Java => (
                "System.out.println(solve());",
                "int T = nextInt();\n        for (int t = 1; t <= T; t++) {\n            System.out.println(\"#\" + t + \" \" + solve());\n        }",
            ),
            Self::Cpp => (
                "cout << solve() << '\\n';",
                "int T;\n    cin >> T;\n    for (int t = 1; t <= T; t++) {\n        cout << '#' << t << ' ' << solve() << '\\n';\n    }",
            ),
        };
        program
            .replace(once, for_each_case)
            .replace("class Main ", "class Solution ")
    }
}
