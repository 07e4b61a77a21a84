//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::Pos;

use self::Mistake::*;
use crate::cell_set::CellSet;
use crate::floor::Floor;
use crate::input::Input;
use crate::rules::{Lab, Outcome, has_three_walls};

gridkit::mistakes! {
    for Lab;
    Choices => faulty_choices {
        FewerWalls "may build fewer than three walls, as when it can pick the same cell twice"
            "같은 칸을 두 번 고르는 등, 벽을 3개보다 적게 세운 경우까지 답의 후보로 봅니다",
        SkipsColumns "starts every row at the previous wall's column, and so misses the cells below it to the left"
            "다음 벽을 고를 때 아래 행에서도 직전 벽의 열부터 훑어서, 왼쪽 아래 칸을 빠뜨립니다",
        SkipsLastCell "never builds on the last empty cell"
            "마지막 빈칸에는 벽을 세워 보지 않습니다",
        BuildsOnVirus "may build a wall on a virus"
            "바이러스가 있는 칸에도 벽을 세웁니다",
        OnlyNextToVirus "tries walls only on the cells next to a virus"
            "바이러스와 맞닿은 칸에만 벽을 세워 봅니다",
    }
    GoBack => faulty_go_back {
        KeepsInfection "spreads the virus on the map itself, or on a shallow copy, so that one trial's infection stays for the next"
            "원본이나 얕은 복사본에 바이러스를 퍼뜨려서, 이전 조합에서 감염된 칸이 다음 조합에도 남습니다",
        KeepsWalls "does not take a wall down again after trying it"
            "세워 본 벽을 다시 허물지 않습니다",
        QueueFilledOnce "puts the viruses in its queue only once, so that nothing spreads after the first trial"
            "바이러스를 큐에 한 번만 넣어서, 두 번째 조합부터는 바이러스가 퍼지지 않습니다",
    }
    Phase(spread) => faulty_spread {
        Diagonals "lets the virus spread diagonally too"
            "바이러스를 대각선으로도 퍼뜨립니다",
        OneWave "infects the neighbours of the viruses, but does not go on from those"
            "바이러스의 바로 옆 칸만 감염시키고, 거기서 더 퍼뜨리지 않습니다",
        OneSweep "spreads the virus in one pass over the map, so that it cannot go on upwards or to the left"
            "지도를 한 번만 훑으며 퍼뜨려서, 위나 왼쪽으로는 이어서 퍼지지 않습니다",
        FirstVirusOnly "spreads only the first virus"
            "첫 번째 바이러스만 퍼뜨립니다",
        SparesIndexZero "tests the bounds with > 0, so that the virus never enters the first row or column"
            "범위를 > 0으로 검사해서, 첫 행과 첫 열로는 바이러스가 퍼지지 않습니다",
    }
    Score => faulty_score {
        LargestAreaOnly "counts only the largest connected safe area"
            "안전 영역 중 가장 큰 덩어리 하나만 셉니다",
        CountsNewWalls "counts the three new walls as safe cells"
            "새로 세운 벽 3개도 안전한 칸으로 셉니다",
    }
}

fn faulty_choices(lab: &Lab, made: Made) -> Vec<Pos> {
    if has_three_walls(lab) {
        return Vec::new();
    }
    let Floor { empty, viruses, .. } = lab.floor;
    let mut cells = empty;
    if made.has(OnlyNextToVirus) {
        cells = cells.next_to(viruses);
    }
    if made.has(BuildsOnVirus) {
        cells = cells.with(viruses);
    }
    if made.has(SkipsLastCell) {
        cells = cells.without(empty.iter().last().into_iter().collect());
    }
    let Some(&last) = lab.new_walls.last() else {
        return cells.iter().collect();
    };
    cells = cells.after(last);
    if made.has(FewerWalls) {
        cells = cells.with(CellSet::only(last));
    }
    let first_column = if made.has(SkipsColumns) { last.col } else { 0 };
    cells.iter().filter(|at| at.col >= first_column).collect()
}

fn faulty_go_back(lab: &mut Lab, left: Lab, made: Made) {
    let floor = &mut lab.floor;
    if made.has(KeepsInfection) {
        floor.infect(left.floor.viruses);
    }
    if made.has(KeepsWalls) {
        let not_walls = left.floor.empty.with(left.floor.viruses);
        for at in floor.empty.without(not_walls).iter() {
            floor.put_wall(at);
        }
    }
    if made.has(QueueFilledOnce) {
        // A virus that does not spread is as good as a wall.
        for at in floor.viruses.iter() {
            floor.put_wall(at);
        }
    }
}

fn faulty_spread(lab: &mut Lab, made: Made) {
    let floor = &mut lab.floor;
    let mut sources = floor.viruses;
    if made.has(FirstVirusOnly) {
        sources = sources.first().into_iter().collect();
    }
    if made.has(OneWave) {
        faulty_wave(floor, sources, made);
    } else if made.has(OneSweep) {
        while let Some(at) = sources.first() {
            let infected = faulty_wave(floor, CellSet::only(at), made);
            sources = sources.with(infected).after(at);
        }
    } else {
        while !sources.is_empty() {
            sources = faulty_wave(floor, sources, made);
        }
    }
}

/// Gives the cells that it infects.
fn faulty_wave(floor: &mut Floor, sources: CellSet, made: Made) -> CellSet {
    let mut cells = floor.empty.next_to(sources);
    if made.has(Diagonals) {
        cells = cells.with(floor.empty.diagonal_to(sources));
    }
    if made.has(SparesIndexZero) {
        cells = cells.without(CellSet::FIRST_ROW.with(CellSet::FIRST_COLUMN));
    }
    floor.infect(cells);
    cells
}

fn faulty_score(lab: &Lab, made: Made) -> Option<usize> {
    let mut safe = lab.floor.empty.len();
    if made.has(LargestAreaOnly) {
        safe = lab.floor.empty.areas().map(CellSet::len).max().unwrap_or(0);
    }
    if made.has(CountsNewWalls) {
        safe += lab.new_walls.len();
    }
    has_three_walls(lab).then_some(safe)
}
