//! The answers, and the cases that guard them.

use std::fmt::Write;

use gridkit::cli::{Problem, Rng};
use gridkit::{Grid, Turn, testing};
use itertools::Itertools;
use puzzle_fill::{Fill, Solver, solve};

fn array(grid: &Grid<bool>) -> String {
    format!(
        "{:?}",
        grid.map(|&cell| u8::from(cell)).rows().collect_vec()
    )
}

gridkit::tests!(Solver);

#[test]
fn samples_fill_the_board() {
    for sample in testing::samples::<Solver>() {
        let outcome = solve(&sample.input);
        let mut picture = String::new();
        for ((name, value), line) in [("holes", '0'), ("pieces", '1')]
            .into_iter()
            .zip(sample.text.lines())
        {
            let grid = Grid::from_rows(
                line.split("],")
                    .map(|row| row.chars().filter(char::is_ascii_digit)),
            );
            let labels = grid.unwrap().region_labels(|&cell| cell == value);
            write!(picture, "{name}\n{}", labels.to_string().replace('0', ".")).unwrap();
        }
        for (hole, fill) in (1..).zip(&outcome.fills) {
            let show = |Fill { piece, turn, .. }| {
                format!("piece {}, turned {}", piece + 1, turn.degrees())
            };
            writeln!(picture, "hole {hole}: {}", fill.map_or("open".into(), show)).unwrap();
        }
        insta::assert_snapshot!(
            sample.name,
            format!("{picture}answer: {}", outcome.filled_cells)
        );
    }
}

#[test]
fn regions_of_any_size_on_rectangles_agree_with_the_rules() {
    assert_eq!(testing::answer::<Solver>("[[1]] [[0,0]]"), 0);
    let mut rng = Rng::new(0);
    for turn in Turn::ALL.into_iter().cycle().take(200) {
        let (height, width, percent) =
            (rng.within(1..=24), rng.within(1..=70), rng.within(20..=90));
        let table = Grid::from_fn(height, width, |_| rng.percent(percent));
        let cells = table.cells().iter().filter(|&&cell| cell).count();
        let board = table.turned(turn).map(|&piece| !piece);
        assert_eq!(
            testing::answer::<Solver>(&(array(&board) + &array(&table))),
            cells
        );
        testing::answer::<Solver>(&(array(&board.flipped_left_right()) + &array(&table)));
    }
}

#[test]
fn the_awkward_workloads_are_single_regions() {
    for (name, cells) in [("one region", 81), ("a spiral", 49)] {
        let workload = Solver::WORKLOADS
            .iter()
            .find(|workload| workload.name == name)
            .unwrap();
        let outcome = solve(&(workload.make)(&mut Rng::new(0), 9));
        assert_eq!((outcome.fills.len(), outcome.filled_cells), (1, cells));
    }
}

#[test]
fn gen_prints_the_same_bytes_everywhere() {
    insta::assert_snapshot!(testing::generated_checksums::<Solver>());
}

#[test]
fn mistakes_keep_their_answers() {
    insta::assert_snapshot!(testing::mistaken_answers::<Solver>());
}
