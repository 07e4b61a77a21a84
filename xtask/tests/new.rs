//! `new` refuses bad names and overwrites nothing. `.ci/scaffold` tests what it creates.

mod common;

use std::fs;

use common::{Ran, scratch, write, xtask};

#[test]
fn refuses_bad_and_taken_names_and_leaves_nothing_behind() {
    let root = scratch();
    write(root.path(), "Cargo.toml", "[workspace]\nresolver = '3'");
    write(
        root.path(),
        "Cargo.lock",
        "[[package]]\nname = \"serde_json\"",
    );
    write(root.path(), "crates/taken/keep", "");
    let mine = write(root.path(), "fixtures/mine/a.in", "mine");
    let new = |name| Ran::of(xtask().args(["new", "--", name]).current_dir(root.path()));

    for name in [
        "",
        "Maze",
        "9-lives",
        "a--b",
        "a-",
        "../up",
        "a_b",
        "미로",
        &"a".repeat(33).leak()[..],
    ] {
        new(name).refused("will not do");
    }
    ["fn", "test", "build", "nul", "com1"]
        .into_iter()
        .for_each(|name| new(name).refused("reserved"));
    ["taken", "mine", "serde-json"]
        .into_iter()
        .for_each(|name| new(name).refused("is taken"));
    new("no-template").refused("cannot read");

    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
    assert_eq!(fs::read_dir(root.path().join("crates")).unwrap().count(), 1);
}
