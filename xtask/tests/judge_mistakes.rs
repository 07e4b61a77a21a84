//! The judge against a program with each known mistake. `--nocapture` shows the figures.

mod common;

use common::PROBLEMS;
use gridkit::cli::protocol::{Reading, median};
use serde_json::json;

#[test]
fn every_known_mistake_is_caught_shrunk_and_named() {
    for problem in PROBLEMS.iter().filter(|problem| !problem.parts().mistakes.is_empty()) {
        let mut sides = Vec::new();
        for mistake in problem.parts().mistakes {
            let report = problem
                .verdict("", &[&"--", &problem.binary, &"internal", &"mistaken", &mistake.name]);
            assert_eq!(report["verdict"], "wrong-answer", "{}", mistake.name);
            assert_eq!(
                report["hints"],
                json!([format!("matches a solution that {}", mistake.hint)])
            );
            let read = problem.run(&["internal", "case", "it"], report["input"].as_str().unwrap());
            let Reading::Legal(case) = serde_json::from_str(&read.stdout).unwrap() else {
                panic!("{read:?}")
            };
            sides.extend(case.side.map(|side| side as f64));
        }
        println!("{}: {} mistakes, shrunk to sides {sides:?}", problem.name, sides.len());
        assert!(sides.is_empty() || median(sides) <= 4.0);
    }
}
