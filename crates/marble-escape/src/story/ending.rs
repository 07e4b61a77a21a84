//! Why no win is shorter, or why there is none: too long, blue always drops, or the hole is out of reach.

use gridkit::cli::replay::{Style, Telling};
use gridkit::lang::either;
use gridkit::{Dir, Search, tr};
use itertools::Itertools;

use crate::input::{Input, MOST_MOVES};
use crate::rules::Game;
use crate::survey::Survey;

pub(super) fn conclude(board: &Input, telling: &mut Telling) {
    let survey = Survey::of(&Game::new(board));
    match (&survey.shortest_win, &survey.shortest_drop_of_both) {
        (Some(win), _) if win.len() <= MOST_MOVES => tell_win(win, &survey, telling),
        (Some(win), _) => {
            telling.stress(tr!("Too long: the shortest win takes {} moves, and only 10 are allowed."
                "성공하려면 적어도 {}번 기울여야 하는데, 10번까지만 기울일 수 있습니다.", win.len()));
            tell_moves_past_the_limit(win, telling);
        }
        (None, Some(line)) => {
            telling.stress(either(
                "Blue always drops: however many moves are made, each tilt that drops red drops blue too.",
                "몇 번을 기울여도, 빨간 구슬이 빠질 때는 항상 파란 구슬도 함께 빠집니다.",
            ));
            tell_moves_past_the_limit(line, telling);
        }
        (None, None) => tell_out_of_reach(board, &survey, telling),
    }
}

fn tell_win(win: &[Dir], survey: &Survey, telling: &mut Telling) {
    let moves = win.len();
    if moves == 1 {
        return telling.say(tr!("One move is enough." "한 번만 기울이면 됩니다."));
    }
    telling.say(
        tr!("The win takes {moves} moves: {}." "모두 {moves}번 기울였습니다: {}.", listed(win)),
    );
    if moves == MOST_MOVES {
        telling.say(either(
            "A win on the tenth move still counts.",
            "열 번째에 빼내는 것까지는 성공입니다.",
        ));
    }
    let placements = survey.placements_within(moves - 1);
    telling.say(tr!("None is shorter: fewer moves give {placements} placements of the marbles, with the start, and never drop red alone."
        "이보다 적게 기울이면 두 구슬의 배치가 처음 배치를 포함해 {placements}가지 나오는데, 빨간 구슬만 빠지는 경우는 없습니다."));
}

fn tell_moves_past_the_limit(line: &[Dir], telling: &mut Telling) {
    if line.len() > MOST_MOVES {
        telling.say(tr!("This line would go on: {}."
            "더 기울일 수 있다면 남은 방향은 이렇습니다: {}.", listed(&line[MOST_MOVES..])));
    }
}

fn tell_out_of_reach(board: &Input, survey: &Survey, telling: &mut Telling) {
    let [hole, red, blue] = board.pieces();
    let mut search = Search::new(&board.walls);
    let region = search.region(&board.walls, red, |&is_wall| !is_wall);
    if !region.contains(&hole) {
        return telling.stress(
            tr!("The hole is out of reach: walls shut {hole} off from red."
            "빨간 구슬과 {hole} 칸의 구멍 사이가 벽으로 완전히 막혀 있습니다."),
        );
    }
    telling.stress(tr!("The hole is out of reach: while blue is on the board, no tilt rolls red to {hole}."
        "파란 구슬을 보드에 남긴 채로는, 몇 번을 기울여도 빨간 구슬이 {hole} 칸의 구멍을 지나지 않습니다."));
    let rests = survey.blue_with_red_on.find_all(|blues| !blues.is_empty());
    let rests = rests.collect_vec();
    telling.say(
        tr!("Red can rest only on {}." "빨간 구슬이 멈출 수 있는 칸: {}", rests.iter().format(" ")),
    );
    for at in rests.into_iter().filter(|&at| at != red && at != blue) {
        telling.mark(at, Style::Candidate);
    }
    if survey.can_drop_blue_alone {
        telling.say(either(
            "Only blue can drop, and that fails.",
            "파란 구슬은 빠질 수 있지만, 그러면 실패입니다.",
        ));
    }
}

fn listed(line: &[Dir]) -> String {
    line.iter().map(|dir| dir.word()).join(", ")
}
