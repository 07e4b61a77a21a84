//! After a time-out, the lines where the time went.

use serde_json::Value;

use crate::common::{problem, program};

fn slowest(report: &Value) -> (Option<u64>, Option<u64>, Option<&str>) {
    let first = &report["suspects"][0];
    (
        first["first_line"].as_u64(),
        first["last_line"].as_u64(),
        first["function"].as_str(),
    )
}

#[test]
fn python_has_the_line_that_calls_a_slow_library_even_in_a_thread() {
    let source = "\
import copy, threading
def keep(board):
    return copy.deepcopy(board)
def main():
    while True:
        keep([[0] * 50 for _ in range(50)])
thread = threading.Thread(target=main)
thread.start()
thread.join()
";
    let judged = program().flags("--time-limit 0.3").file("a.py", source);
    judged
        .is("time-limit")
        .holds(|report| slowest(report) == (Some(3), Some(3), Some("keep")));
}

#[test]
fn java_has_the_loop_that_never_ends() {
    let source = "\
public class Main {
    static long walk(long at) {
        while (at != 1) {
            at += 2;
        }
        return at;
    }
    public static void main(String[] args) {
        System.out.println(walk(0));
    }
}";
    let judged = program()
        .flags("--time-limit 0.5")
        .file("Main.java", source);
    judged
        .is("time-limit")
        .holds(|report| slowest(report) == (Some(3), Some(5), Some("walk")));
}

#[test]
fn cpp_has_the_line_that_calls_a_slow_library_and_not_the_function_that_ran_last() {
    let source = "\
#include <vector>
#define int long long
std::vector<int> trees(200000);
int young(int age) { return age % 7; }
void plant(int age) {
    trees.insert(trees.begin(), young(age));
    trees.pop_back();
}
signed main() {
    for (int year = 0;; year++) plant(year);
}";
    let judged = program().flags("--time-limit 0.3").file("a.cpp", source);
    judged
        .is("time-limit")
        .holds(|report| slowest(report) == (Some(6), Some(6), Some("plant")));
}

#[test]
fn c_has_the_loop_that_never_ends() {
    let source = "\
#include <stdio.h>
unsigned walk(volatile unsigned at) {
    while (at != 1)
        at += 2;
    return at;
}
int main(void) { return printf(\"%u\", walk(0)) < 0; }";
    let judged = program().flags("--time-limit 0.3").file("a.c", source);
    judged
        .is("time-limit")
        .holds(|report| slowest(report) == (Some(3), Some(4), Some("walk")));
}

#[test]
fn a_language_is_held_to_the_limit_that_is_listed_for_it() {
    let spin = |seconds: f64| {
        let source =
            format!("import time\nwhile time.process_time() < {seconds}: pass\nprint(ANSWER)");
        program()
            .of(problem("tree-farm"))
            .file("a.py", &source)
            .is("accepted")
    };
    spin(0.6).holds(|report| report["warnings"][0].is_null());
    let judged = spin(1.5).warns("extra-time", None);
    judged.holds(|report| {
        report["warnings"][0]["message"]
            .to_string()
            .contains("only 1.3 s")
    });
}
