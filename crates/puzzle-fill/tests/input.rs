//! Reading inputs, and holding them to the judge's constraints.

use gridkit::cli::Problem;
use gridkit::testing;
use puzzle_fill::Solver;

fn check(text: &str) -> Result<(), String> {
    Solver::CHECK.unwrap()(&text.parse().unwrap())
}

#[test]
fn pasted_forms_give_the_same_grids() {
    let (board, table) = ("[[0,0,0],[1,1,0],[1,1,1]]", "[[1,1,1],[1,0,0],[0,0,0]]");
    for form in [
        "game_board\ttable\tresult\nB\tT\t0",
        "입력값 〉\tB, T\n기댓값 〉\t0",
        "print(solution(B, T))",
        r#"{"table": T, "game_board": B}"#,
        "{'table': T, 'other': B}",
        "solution(table=T, game_board=B)",
        "first = T\ngame_board = B",
        "table:\n  T\n\nB",
        "int[][] table = T;\nint[][] board = B;",
        "table: list[list[int]] = np.array(T)\nboard = np.array(B)",
        "game_board, table = B, T",
        "table, game_board = T, B",
        "def solution(game_board: list, table: list): ...\nsolution(B, T)",
        "[case 1] timetable = B, T",
    ] {
        let text = form.replace('B', board).replace('T', table);
        assert_eq!(
            Solver::parse(&text).unwrap().to_string(),
            format!("{board}\n{table}\n"),
            "{form}"
        );
    }
    assert_eq!(
        Solver::parse("[\n [0, 1,],\n]\n[[1]]").unwrap().to_string(),
        "[[0,1]]\n[[1]]\n"
    );
}

#[test]
fn sides_may_reach_the_limit() {
    assert_eq!(
        testing::answer::<Solver>(&format!(
            "[[{}]] [{}]",
            "0,".repeat(4096),
            "[1],".repeat(4096)
        )),
        4096
    );
}

#[test]
fn errors_speak_of_grids() {
    insta::assert_snapshot!(testing::errors::<Solver>(&[
        ("empty", ""),
        ("no-brackets", "0 1\n1 0\n"),
        ("one-array", "[[0,1],[1,0]]\n"),
        ("three-arrays", "[[0]] [[1]] [[1]]"),
        ("same-name", "table=[[0]], table=[[1]]"),
        ("cut-off", "[[0]]\n[[0,1],[1"),
        ("flat", "[0,1] [[1]]"),
        ("deep", &"[".repeat(100_000)),
        ("empty-row", "[[]] [[1]]"),
        ("two", "[[0,2]] [[1]]"),
        ("ten", "[[0,10]] [[1]]"),
        ("negative", "[[0]] [[-1]]"),
        ("no-comma", "[[0 1]] [[1]]"),
        ("ragged", "입력값 〉\t[[0]], [[0,1],[1],[0,0]]"),
        ("too-wide", &format!("[[{}0]] [[1]]", "0,".repeat(4096))),
        ("too-tall", &format!("[{}[0]] [[1]]", "[0],".repeat(4096))),
    ]));
}

#[test]
fn an_array_too_many_is_blamed_on_its_bracket() {
    for text in ["[[0]] [[1]] [[1]]", "table=[[0]], table=[[1]]"] {
        let start = text.len() - "[[1]]".len();
        assert_eq!(Solver::parse(text).unwrap_err().span(), start..start + 1);
    }
}

#[test]
fn check_names_the_broken_constraint() {
    let (dot, full, bare) = (
        "[[1,0,1],[1,0,1],[1,1,0]]",
        "[[1,1,1],[1,1,1],[1,1,1]]",
        "[[0,0,0],[0,0,0],[0,0,0]]",
    );
    let broken = |board, table| check(&format!("{board} {table}")).unwrap_err();
    assert_eq!(
        broken("[[0]]", "[[1]]"),
        "the side is 1, but must be from 3 to 50"
    );
    assert!(
        broken("[[0,1]]", "[[0,1]]").starts_with("game_board is 1 x 2 and table is 1 x 2, but")
    );
    assert!(broken(dot, "[[1]]").ends_with("table is 1 x 1, but they must be squares of one size"));
    assert_eq!(broken(full, dot), "there must be at least one hole");
    assert_eq!(broken(dot, bare), "there must be at least one piece");
    assert_eq!(
        broken(bare, dot),
        "the size of the hole at (1,1) is 9, but must be from 1 to 6"
    );
    assert_eq!(
        broken(dot, full),
        "the size of the piece at (1,1) is 9, but must be from 1 to 6"
    );
}
