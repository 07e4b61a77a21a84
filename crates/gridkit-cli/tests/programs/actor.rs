//! A learner's program that misbehaves as its first argument says. The second is a path that the
//! role needs: mostly the real solver, with its arguments, which it hands its input to.

use std::io::{Write, stderr, stdout};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, hint, thread};

fn answer(solver: &str) -> String {
    let output = Command::new(solver).args(env::args().skip(3)).stdin(Stdio::inherit()).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn start_child(role: &str, path: &str, own_group: bool) -> std::process::Child {
    let mut child = Command::new(env::current_exe().unwrap());
    #[cfg(unix)]
    if own_group {
        std::os::unix::process::CommandExt::process_group(&mut child, 0);
    }
    child.args([role, path]).spawn().unwrap()
}

fn main() {
    let args: Vec<String> = env::args().collect();
    let path = &args[2];
    match &*args[1] {
        "right" => print!("{}", answer(path)),
        "crlf" => print!("\r\n {}", answer(path).replace('\n', " \r\n")),
        "chatty" => {
            stderr().write_all(&vec![b'x'; 1 << 20]).unwrap();
            print!("{}{}", " ".repeat(1 << 20), answer(path));
        }
        "napping" => {
            thread::sleep(Duration::from_millis(300));
            print!("{}", answer(path));
        }
        "off-by-one" => println!("{}", answer(path).trim().parse::<i64>().unwrap() + 1),
        "crash-if-long" => {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            assert!(input.len() < 3000, "too long");
            let mut solver = Command::new(path).args(&args[3..]).stdin(Stdio::piped()).spawn().unwrap();
            solver.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
            solver.wait().unwrap();
        }
        "garbage" => {
            stdout().write_all(b"\xff\xfd\x1b[2J\xc2\x9b\x07").unwrap();
            stderr().write_all(b"\x1b]0;title\x07\xc0\r").unwrap();
        }
        "spin" => loop {
            hint::spin_loop();
        },
        "flood" => loop {
            stdout().write_all(&[b'1'; 4096]).unwrap();
        },
        "flood-stderr" => loop {
            stderr().write_all(&[b'1'; 65536]).unwrap();
        },
        // Bounded, so that a broken judge fails the test and not the machine.
        "hog" => (0..1024).for_each(|_| {
            hint::black_box(vec![1_u8; 1 << 20].leak());
            thread::sleep(Duration::from_millis(1));
        }),
        "hog-in-a-child" => drop(start_child("hog", path, false).wait()),
        // The lock is held for exactly as long as this process lives.
        "hold" => {
            let file = fs::File::create(path).unwrap();
            file.lock_shared().unwrap();
            fs::write(format!("{path}.held"), "").unwrap();
            thread::sleep(Duration::from_secs(120));
        }
        "parent" | "deserter" => {
            let mut child = start_child("hold", path, cfg!(target_os = "linux"));
            while !fs::exists(format!("{path}.held")).unwrap() {
                thread::sleep(Duration::from_millis(5));
            }
            if args[1] == "parent" {
                child.wait().unwrap();
            }
        }
        role => panic!("no role {role}"),
    }
}
