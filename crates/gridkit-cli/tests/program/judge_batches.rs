//! A batch never passes a case that an ordinary run fails. Each program here is right, but does
//! something odd on the small inputs of side 4, which only a batch would see.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::common::{Home, fixture, problem, program, test_solution};

const FLAGS: &str = "--count 0 --shrink-budget 0 --no-follow";

/// It is known at the first failure, long before the search for its cause ends.
fn first_verdict(home: &Home, name: &str) -> String {
    let mut judge = home.command(&format!("judge shark-school {name} {FLAGS}"));
    judge
        .env("TMPDIR", home.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut judge = judge.spawn().unwrap();
    let first_note = BufReader::new(judge.stderr.take().unwrap())
        .lines()
        .next()
        .transpose()
        .unwrap();
    let Some(note) = first_note else {
        assert!(judge.wait().unwrap().success());
        return "accepted".into();
    };
    judge.kill().unwrap();
    judge.wait().unwrap();
    note.split(' ').next().unwrap().into()
}

/// `make` puts an oddity into a right solution of shark-school. Beside each is what an ordinary run gets.
fn compare(name: &str, make: impl Fn(&str) -> String, oddities: &[(&str, &str)]) {
    for (oddity, verdict) in oddities {
        let (home, source) = (Home::new(), make(oddity));
        home.write(name, &source);
        home.write(
            "side-4.in",
            &home.run("gen shark-school --seed 0 --size 4").stdout,
        );
        let ordinary = format!("--no-follow --input {}", home.path("side-4.in").display());
        if let Some(report) = program()
            .only(&ordinary)
            .bytes(name, source.as_bytes())
            .report()
        {
            assert_eq!(report["verdict"], *verdict, "{oddity}");
            assert_eq!(first_verdict(&home, name), *verdict, "{oddity}");
        }
    }
}

#[test]
fn python() {
    let right = test_solution("shark-school/right.py");
    compare(
        "a.py",
        |oddity| format!("import atexit, os, threading, time\n{right}if n == 4: {oddity}\n"),
        &[
            ("os._exit(0)", "wrong-answer"),
            ("atexit.register(print, 1)", "wrong-answer"),
            ("threading.Timer(0.02, print, [1]).start()", "wrong-answer"),
            ("os.write(1, b'1')", "wrong-answer"),
            ("print('\\x1c')", "wrong-answer"),
            ("print('\\u00a0')", "wrong-answer"),
            (
                "late = type('Late', (), {'__del__': lambda self: print(1)})()",
                "wrong-answer",
            ),
            ("sys.exit('done')", "runtime-error"),
            (
                "sys.exit(256)",
                if cfg!(unix) {
                    "accepted"
                } else {
                    "runtime-error"
                },
            ),
            ("sys.stdout.flush(); sys.stdout.close()", "accepted"),
        ],
    );
}

/// These files import only what lets the cases share a process. Side 3 comes before side 4.
#[test]
fn python_in_one_process() {
    let right = test_solution("shark-school/right.py");
    let deep =
        "f = lambda k: k and f(k - 1)\nif n == 3: sys.setrecursionlimit(9000)\nif n == 4: f(1500)";
    compare(
        "a.py",
        |oddity| format!("import collections, math\n{right}{oddity}\n"),
        &[
            (deep, "runtime-error"),
            ("if n == 3: left = 1\nif n == 4: left", "runtime-error"),
            (
                "if n == 3: math.left = 1\nif n == 4: math.left",
                "runtime-error",
            ),
            (
                "c = collections.Counter\nif n == 3: c.left = 1\nif n == 4: c.left",
                "runtime-error",
            ),
            ("if n == 4: exit(2)", "runtime-error"),
            ("if n == 4: sys.exit('')", "runtime-error"),
            ("if n == 4: sys.stdout.buffer.write(b'1')", "wrong-answer"),
            ("if n == 4: sys.stdout = 0", "runtime-error"),
            (
                "def g():\n  try: yield\n  finally: print(1)\nif n == 4: late = g(); next(late)",
                "wrong-answer",
            ),
            ("while n == 4: print(1)", "output-limit"),
            ("if n == 4: sys.stdout.close()", "accepted"),
            ("exit()", "accepted"),
        ],
    );
}

#[test]
fn java() {
    let right = test_solution("shark-school/right.java");
    let make = |oddity: &str| {
        let main = format!(
            "public static void main(String[] args) throws Exception {{
                java.io.PrintStream out = System.out;
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                System.setOut(new java.io.PrintStream(bytes));
                solve(args);
                System.setOut(out);
                String answer = bytes.toString().trim();
                if (n != 4) out.println(answer); else {{ {oddity} }}
            }}
            static void solve("
        );
        right.replace("public static void main(", &main)
    };
    compare(
        "Main.java",
        make,
        &[
            (
                "for (char c : answer.toCharArray()) out.write(c);",
                "wrong-answer",
            ),
            (
                "out.println(answer); Runtime.getRuntime().addShutdownHook(new Thread(() -> out.println(1)));",
                "wrong-answer",
            ),
            (
                "out.println(answer); new java.io.FileOutputStream(java.io.FileDescriptor.out).write('1');",
                "wrong-answer",
            ),
            ("out.println(answer); System.exit(1);", "runtime-error"),
        ],
    );
}

#[test]
fn compiled() {
    let right = test_solution("shark-school/right.c").replace("main(", "solve(");
    let make = |oddity: &str| {
        format!(
            "#include <stdlib.h>\n#include <unistd.h>\n{right}\n\
                 int main() {{ int side = ungetc(getchar(), stdin); solve(); if (side == '4') {{ {oddity}; }} return 0; }}"
        )
    };
    compare(
        "a.c",
        make,
        &[
            ("_exit(0)", "wrong-answer"),
            ("putchar(0)", "wrong-answer"),
            ("return 2", "runtime-error"),
            ("fflush(stdout); abort()", "runtime-error"),
        ],
    );
}

#[test]
fn a_tab_is_no_line_break() {
    let start = "import builtins, sys\nsmall = sys.stdin.buffer.peek(1)[:1] == b'2'\n\
                 def print(*values, sep=' '):\n    end = '\\t' if small else '\\n'\n    builtins.print(sep.join(map(str, values)).replace('\\n', end), end=end)\n";
    let source = start.to_owned() + &fixture("wizard-firestorm/solutions/right.py");
    program()
        .of(problem("wizard-firestorm"))
        .only(FLAGS)
        .bytes("a.py", source.as_bytes())
        .is("wrong-answer")
        .hints("not their lines");
}
