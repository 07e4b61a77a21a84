//! What a learner reads, in both languages.

use crate::common::{Home, has_tool, test_solution};

/// Without the figures that differ from run to run.
fn reports(home: &Home, line: &str) -> String {
    let report = |language| {
        let ran = home.run(&format!(
            "judge {line} --lang {language} --save-dir {language}"
        ));
        let is_steady = |line: &&str| {
            !["slowest", "memory", "최대 시간", "메모리", "clue", "단서"]
                .iter()
                .any(|label| line.starts_with(label))
                && !line.contains("failing cases")
                && !line.contains("틀린 케이스 ")
        };
        let lines: Vec<_> = ran.stdout.lines().filter(is_steady).collect();
        format!(
            "{}\n[exit {}]\n",
            lines.join("\n").replace('\\', "/"),
            ran.code.unwrap()
        )
    };
    ["en", "ko"].map(report).join("\n")
}

#[test]
fn a_learners_reports() {
    if !has_tool("python3", "--version") {
        return;
    }
    let (home, right) = (Home::new(), test_solution("shark-school/right.py"));
    home.write("21608/right.py", &right);
    home.write("21608/wrong.py", &test_solution("shark-school/wrong.py"));
    home.write(
        "21608/local.py",
        &format!("import sys\nsys.stdin = open('input.txt')\n{right}"),
    );
    home.write("21608/tidy.py", "import shutil");
    home.write("21608/notes.ipynb", "{}");
    home.write("20058.py", "print(284)\nprint(0)");
    insta::assert_snapshot!("accepted", reports(&home, "21608/right.py --count 3"));
    insta::assert_snapshot!(
        "not-submittable",
        reports(&home, "21608/local.py --count 0")
    );
    insta::assert_snapshot!(
        "wrong-answer",
        reports(&home, "21608/wrong.py --count 10 --shrink-budget 0")
    );
    insta::assert_snapshot!(
        "two-lines",
        reports(&home, "20058.py --input sample-1 --no-follow")
    );
    insta::assert_snapshot!(
        "folder",
        reports(&home, "21608 --count 0 --shrink-budget 0 --no-follow")
    );
}
