//! The sentences, the pictures and the clues. There is a step for each wall of the first best choice,
//! and the last says why that choice wins.

use std::cmp::Ordering;

use gridkit::cli::replay::{
    self, Cell, Clue, Frame, Key, Panel, PhaseTitle, Story, Style, Telling,
};
use gridkit::lang::either;
use gridkit::rules::Log;
use gridkit::{Grid, Pos, tr};
use itertools::Itertools;
use serde::Serialize;

use crate::cell_set::CellSet;
use crate::floor::Floor;
use crate::input::{EMPTY, VIRUS, WALL};
use crate::rules::{Event, Lab, Outcome, has_three_walls, spread};

type Moment<'a> = replay::Moment<'a, Lab, Event>;

#[derive(Serialize)]
struct Json {
    cells: Grid<u8>,
    walls: Vec<Pos>,
}

impl Story<Event, Outcome> for Lab {
    const PHASE_TITLES: &[PhaseTitle] = gridkit::phase_titles! {
        build "a wall is built" "벽 세우기",
        spread "the virus spreads" "바이러스 확산",
    };

    fn legend() -> &'static [Key] {
        gridkit::legend! {
            Empty "0" "an empty cell" "빈칸",
            Wall "1" "a wall" "벽",
            Solid "2" "a virus" "바이러스",
            Focus "1" "a new wall" "새로 세운 벽",
            Alert "2" "an infected cell, with the wave that reached it" "감염된 칸과 그 칸이 감염된 회차",
            Candidate "0" "a cell that stays safe" "끝까지 안전한 칸",
        }
    }

    fn title(Moment { round, state, .. }: Moment) -> String {
        let at = state.new_walls[round - 1];
        tr!("wall {round} on {at}" "{round}번 벽은 {at} 칸")
    }

    fn introduce(&self, telling: &mut Telling) {
        let empty = self.floor.empty.len();
        telling.say(tr!("Of the {empty} empty cells, {} would stay safe with no new wall."
            "벽을 새로 세우지 않으면 빈칸 {empty}개 중 안전한 칸은 {}개입니다.", safe_after_spreading(self.floor)));
        telling.say(either(
            "Every choice of three empty cells is tried. The steps show the best, or of several the first in reading order.",
            "빈칸 3개를 고르는 조합을 모두 해 보고, 안전한 칸이 가장 많은 조합만 보여 줍니다. 동점이면 벽의 (행, 열)이 사전 순으로 가장 앞선 조합을 고릅니다.",
        ));
    }

    fn tell(phase: Moment, telling: &mut Telling) {
        for event in phase.events {
            match *event {
                Event::Built { at } => tell_wall(at, phase.state, telling),
                Event::Infected { wave, cells } => telling.say(
                    tr!("Wave {wave} infects {}." "{wave}회차 감염: {}", cells.iter().format(" ")),
                ),
            }
        }
        if phase.events.is_empty() {
            telling.say(either(
                "No empty cell is next to a virus, so nothing is infected.",
                "바이러스와 맞닿은 빈칸이 없어서 아무 칸도 감염되지 않습니다.",
            ));
        }
    }

    fn conclude(Moment { state: lab, .. }: Moment, outcome: &Outcome, telling: &mut Telling) {
        telling.stress(safe_cells_sentence(lab.floor.empty));
        if outcome.best > 0 {
            for &wall in &lab.new_walls {
                telling.say(worth_sentence(lab, wall));
            }
        }
        telling.say(ranking_sentence(outcome));
    }

    fn draw<'a>(moment: Moment<'a>, frame: Frame<'a>) -> Frame<'a> {
        let Floor { height, width, .. } = moment.state.floor;
        let mut panel = Panel::new(either("laboratory", "연구소"), height, width, move |at| {
            cell(moment, at)
        });
        if moment.state.floor.viruses != moment.before.floor.viruses {
            panel = panel.notes(either("waves", "감염된 회차"), ".");
        }
        // No grid is followed: right programs try the choices in any order, from the first wall on.
        frame.panel(panel)
    }

    fn json(Moment { state: lab, .. }: Moment) -> impl Serialize {
        Json {
            cells: lab.floor.grid(),
            walls: lab.new_walls.clone(),
        }
    }

    fn clues() -> Vec<Clue<Self, Event, Outcome>> {
        vec![
            Clue::at_the_end(
                either("the map is not square", "지도가 정사각형이 아닌"),
                |lab: &Lab, _| lab.floor.height != lab.floor.width,
            ),
            Clue::at_the_end(
                either(
                    "no cell can be kept safe",
                    "안전한 칸을 하나도 남길 수 없는",
                ),
                |_, outcome: &Outcome| outcome.best == 0,
            ),
            Clue::at_the_end(
                either(
                    "only one choice of walls is best",
                    "가장 좋은 조합이 하나뿐인",
                ),
                |_, outcome| best_choices(outcome) == 1,
            ),
            Clue::at_the_end(
                either(
                    "the safe cells lie in several areas",
                    "안전 영역이 여러 덩어리로 나뉘는",
                ),
                |lab: &Lab, _| lab.floor.empty.areas().count() > 1,
            ),
            Clue::at_the_end(
                either(
                    "a spare wall takes a safe cell",
                    "남는 벽을 안전한 칸에 세워야 하는",
                ),
                |lab: &Lab, outcome: &Outcome| {
                    let is_spare = |&wall| safe_without(lab, wall) > outcome.best;
                    lab.new_walls.iter().any(is_spare)
                },
            ),
            Clue::at_the_end(
                either(
                    "one of the best walls is below and to the left of another",
                    "가장 좋은 조합에서 한 벽이 다른 벽의 왼쪽 아래에 있는",
                ),
                |lab: &Lab, _| !lab.new_walls.is_sorted_by_key(|wall| wall.col),
            ),
        ]
    }
}

fn cell(moment: Moment, at: Pos) -> Cell {
    let lab = moment.state;
    let wave = moment.events.iter().find_map(|event| match *event {
        Event::Infected { wave, cells } if cells.contains(at) => Some(wave),
        _ => None,
    });
    if let Some(wave) = wave {
        return Cell::new(Style::Alert, VIRUS).note(wave);
    }
    let has_spread = has_three_walls(lab) && moment.phase != Some("build");
    match lab.floor.content(at) {
        EMPTY if has_spread => Cell::new(Style::Candidate, EMPTY),
        EMPTY => Cell::new(Style::Empty, EMPTY),
        VIRUS => Cell::new(Style::Solid, VIRUS).group(1),
        _ if lab.new_walls.contains(&at) => Cell::new(Style::Focus, WALL),
        _ => Cell::new(Style::Wall, WALL).label(WALL),
    }
}

fn tell_wall(at: Pos, lab: &Lab, telling: &mut Telling) {
    telling.say(tr!("A wall is built on {at}." "{at} 칸에 벽을 세웁니다."));
    if !has_three_walls(lab) {
        telling.say(tr!("If the virus spread now, {} would stay safe."
            "지금 바이러스가 퍼진다면 안전한 칸은 {}입니다.", counted(safe_after_spreading(lab.floor))));
    }
}

fn safe_cells_sentence(safe: CellSet) -> String {
    let total = counted(safe.len());
    let sizes = safe.areas().map(CellSet::len).collect_vec();
    match sizes.len() {
        0 => tr!("No cell is left safe." "안전한 칸이 하나도 남지 않습니다."),
        1 => tr!("That leaves {total} safe." "안전한 칸은 {total}입니다."),
        areas => tr!("That leaves {} = {total} safe, in {areas} separate areas."
            "안전 영역이 {areas}개의 덩어리로 나뉩니다. 안전한 칸은 모두 {} = {total}입니다.", sizes.iter().format(" + ")),
    }
}

/// What one wall does, given the other two.
fn worth_sentence(lab: &Lab, wall: Pos) -> String {
    let (with, without) = (lab.floor.empty.len(), safe_without(lab, wall));
    match with.cmp(&without) {
        Ordering::Greater => tr!("Without the wall on {wall}, the virus would take {} of those."
            "{wall} 칸의 벽이 없으면 안전한 칸 중 {}개가 감염됩니다.", with - without),
        Ordering::Equal => {
            tr!("The wall on {wall} is spare. It costs nothing, as the virus would take that cell."
            "{wall} 칸의 벽은 없어도 됩니다. 어차피 감염될 칸에 세웠으므로 손해는 없습니다.")
        }
        Ordering::Less => {
            tr!("The wall on {wall} is spare, and takes a safe cell: all three must be built."
            "{wall} 칸의 벽은 없어도 되지만, 3개를 꼭 세워야 해서 안전한 칸 하나를 차지합니다.")
        }
    }
}

/// How the best choice stands among all the others.
fn ranking_sentence(outcome: &Outcome) -> String {
    let (all, tied) = (outcome.scores.len(), best_choices(outcome));
    let worse = outcome.scores.iter().filter(|&&score| score < outcome.best);
    match worse.max() {
        None if all == 1 => tr!("There is no other choice of walls." "다른 조합은 없습니다."),
        None => {
            tr!("All {all} choices of walls give the same." "조합 {all}개 중 어느 것을 골라도 결과는 같습니다.")
        }
        Some(next) if tied == 1 => {
            tr!("Of {all} choices of walls, only this leaves so many. The next best leaves {next}."
            "조합 {all}개 중 최댓값이 나오는 것은 이 조합뿐입니다. 그다음으로 좋은 조합에서는 안전한 칸이 {next}개입니다.")
        }
        Some(next) => {
            tr!("Of {all} choices of walls, {tied} leave so many, and none more. The next best leaves {next}."
            "조합 {all}개 중 {tied}개에서 최댓값이 나옵니다. 그다음으로 좋은 조합에서는 안전한 칸이 {next}개입니다.")
        }
    }
}

fn counted(cells: usize) -> String {
    match cells {
        1 => tr!("1 cell" "1개"),
        _ => tr!("{cells} cells" "{cells}개"),
    }
}

fn best_choices(Outcome { best, scores }: &Outcome) -> usize {
    scores.iter().filter(|&score| score == best).count()
}

fn safe_without(lab: &Lab, wall: Pos) -> usize {
    let mut floor = lab.floor;
    floor.remove_wall(wall);
    safe_after_spreading(floor)
}

fn safe_after_spreading(floor: Floor) -> usize {
    let new_walls = Vec::new();
    let mut lab = Lab { floor, new_walls };
    spread(&mut lab, &mut Log::unread());
    lab.floor.empty.len()
}
