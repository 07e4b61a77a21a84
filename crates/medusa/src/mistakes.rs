//! What learners get wrong, each as a faulty twin of one piece of the rules.

use std::cmp::Reverse;

use gridkit::rules::{Log, Rules};
use gridkit::{Dir, Grid, Pos};
use itertools::Itertools;

use self::Mistake::*;
use crate::input::Input;
use crate::outcome::{Line, Outcome, Tally};
use crate::rules::{LEFT_FIRST, Town, UP_FIRST, Warrior, is_on_her_way, walk};
use crate::sight::{Offset, View};

gridkit::mistakes! {
    for Town;
    Start => faulty_start {
        RouteFromThePark "applies up, down, left, right from the park backwards, where Medusa's route must take them from the home"
            "메두사의 경로를 고를 때 상하좌우 우선순위를 집이 아니라 공원에서부터 거꾸로 적용합니다",
        RouteClockwise "picks Medusa's step in the order up, right, down, left, not up, down, left, right"
            "메두사가 갈 칸을 상하좌우가 아니라 상우하좌 순서로 고릅니다",
    }
    Phase(walk) => faulty_walk {
        SteppedOnAttack "counts the warriors whom Medusa steps on as attackers"
            "메두사가 이동한 칸에 있다가 사라지는 전사를 공격한 전사로 셉니다",
        StepsOnOne "removes only one of the warriors on the cell that Medusa steps onto"
            "메두사가 이동한 칸에 전사가 여럿 있어도 한 명만 없앱니다",
        StoneForEver "never lets a warrior move again once he has been stone"
            "한 번 돌이 된 전사를 턴이 끝나도 풀어 주지 않습니다",
    }
    Phase(gaze) => faulty_gaze {
        NoDiagonals "leaves the two diagonals out of Medusa's cone"
            "양쪽 경계인 대각선 칸을 메두사의 시야에 넣지 않습니다",
        NobodyHides "lets Medusa see the cells behind a warrior"
            "전사 뒤에 가려지는 칸을 시야에서 빼지 않습니다",
        OnlyLineHidden "hides only the straight line behind a warrior who is off centre, not the wedge out to the diagonal"
            "정면에서 벗어난 전사의 바로 뒤 직선만 가리고, 바깥쪽 대각선까지는 가리지 않습니다",
        WedgeIsHollow "hides the line and the diagonal behind a warrior who is off centre, but not the cells between them"
            "정면에서 벗어난 전사 뒤의 직선과 대각선만 가리고, 그 사이 칸은 가리지 않습니다",
        WedgeSpreadsInwards "widens the hidden cells behind a warrior who is off centre to both sides, not just outwards"
            "정면에서 벗어난 전사의 뒤는 바깥쪽으로만 넓혀 가려야 하는데 안쪽까지 가립니다",
        CentreHidesWedge "widens the hidden cells behind a warrior straight ahead of Medusa, who hides only a line"
            "메두사 정면의 전사는 뒤쪽 직선만 가리는데 양옆으로 넓혀서 가립니다",
        NoRoadHides "lets cells that are no road block Medusa's sight"
            "도로가 아닌 칸도 메두사의 시야를 가린다고 봅니다",
        FacesMostCells "chooses the facing by the cells that have warriors, not by the number of warriors"
            "바라볼 방향을 전사의 수가 아니라 전사가 있는 칸의 수로 고릅니다",
        FacesTheHidden "counts hidden warriors too when it chooses the facing"
            "바라볼 방향을 고를 때 가려진 전사까지 셉니다",
        LastFacingWins "takes the last of up, down, left, right when facings tie, not the first"
            "보이는 전사의 수가 같을 때 상하좌우 중 앞선 방향이 아니라 나중 방향을 고릅니다",
        FacesClockwise "breaks a tie between facings in the order up, right, down, left, not up, down, left, right"
            "보이는 전사의 수가 같을 때 상하좌우가 아니라 상우하좌 순서로 방향을 고릅니다",
        OneStoneACell "counts one stone for a cell that has several warriors"
            "한 칸에서 여러 전사가 돌이 되어도 한 명으로 셉니다",
    }
    Phase(chase) => faulty_chase {
        UpFirstTwice "uses up, down, left, right for a warrior's second step too, where it is left, right, up, down"
            "전사의 두 번째 이동은 좌우상하 순서인데 첫 번째처럼 상하좌우 순서를 씁니다",
        LeftFirstTwice "uses left, right, up, down for a warrior's first step too, where it is up, down, left, right"
            "전사의 첫 번째 이동은 상하좌우 순서인데 두 번째처럼 좌우상하 순서를 씁니다",
        EntersSight "lets warriors step into Medusa's sight"
            "전사가 메두사의 시야 안으로 들어가는 것을 막지 않습니다",
        AvoidsHiddenCells "keeps warriors from stepping onto hidden cells, which are not in Medusa's sight"
            "가려진 칸은 시야가 아닌데도 전사가 들어가지 못하게 합니다",
        TriesOneWay "stops a warrior whose first way towards Medusa is in her sight, without trying the other"
            "메두사에게 가까워지는 첫 방향이 시야에 막히면 다른 방향을 보지 않고 전사를 멈춥니다",
        KeepsToRoads "keeps the warriors' steps to the roads, as only Medusa's are"
            "도로로만 다니는 것은 메두사뿐인데 전사도 도로로만 움직이게 합니다",
        LastStepUncounted "does not count a warrior's step onto Medusa's cell"
            "전사가 메두사의 칸으로 들어가는 이동을 거리에 더하지 않습니다",
    }
    Phase(attack) => faulty_attack {
        AttackersStay "does not remove the warriors who have attacked"
            "공격을 마친 전사를 없애지 않습니다",
        OneAttacker "counts one attacker when several reach Medusa in one round"
            "한 턴에 여러 전사가 공격해도 한 명으로 셉니다",
    }
    Score => faulty_score {
        EndsWithTheWarriors "ends the game once no warrior is left, without a line `0 0 0` for each later round"
            "전사가 모두 사라지면 남은 턴의 `0 0 0` 줄을 출력하지 않고 끝냅니다",
        NoLastLine "does not print the `0` of the round in which Medusa reaches the park"
            "메두사가 공원에 도착한 턴의 `0` 줄을 출력하지 않습니다",
        NoRouteIsZero "prints 0, not -1, when there is no route"
            "공원까지 가는 경로가 없을 때 -1 대신 0을 출력합니다",
    }
}

/// She keeps to a wrong route because no other cell is given a distance.
fn faulty_start(input: &Input, made: Made) -> Town {
    let mut town = Town::start(input);
    let order = if made.has(RouteClockwise) {
        Dir::CLOCKWISE
    } else {
        UP_FIRST
    };
    let (from, to) = if made.has(RouteFromThePark) {
        (input.park, input.home)
    } else {
        (input.home, input.park)
    };
    let route = town
        .is_road
        .shortest_path(from, to, order, |_, next| town.is_road[next]);
    let mut on_route = town.is_road.map(|_| None);
    for at in route.into_iter().flatten() {
        on_route[at] = town.steps_to_park[at];
    }
    town.steps_to_park = on_route;
    town
}

fn faulty_walk(town: &mut Town, made: Made) {
    let mut warriors = town.warriors.clone();
    walk(town, &mut Log::unread());
    if !is_on_her_way(town) {
        return;
    }
    let is_stepped_on = |warrior: &mut Warrior| warrior.at == town.medusa;
    let stepped_on = warriors.extract_if(.., is_stepped_on).collect_vec();
    // Those who are left on her cell attack at the end of the round.
    if made.has(SteppedOnAttack) {
        warriors.extend(stepped_on);
    } else if made.has(StepsOnOne) {
        warriors.extend(stepped_on.into_iter().skip(1));
    }
    for warrior in &mut warriors {
        warrior.is_stone &= made.has(StoneForEver);
    }
    town.warriors = warriors;
}

fn faulty_score(town: &Town, made: Made) -> Outcome {
    let mut lines = town.printed.clone();
    if made.has(EndsWithTheWarriors) {
        // While any warrior is left, one is stone.
        lines.retain(|&line| line != Line::Round(Tally::default()));
    }
    if made.has(NoLastLine) {
        lines.retain(|&line| line != Line::AtThePark);
    }
    if made.has(NoRouteIsZero) && lines == [Line::NoRoute] {
        lines = vec![Line::AtThePark];
    }
    Outcome { lines }
}

fn faulty_gaze(town: &mut Town, made: Made) {
    let mut order = if made.has(FacesClockwise) {
        Dir::CLOCKWISE
    } else {
        UP_FIRST
    };
    if made.has(LastFacingWins) {
        order.reverse();
    }
    let cones = order.map(|facing| FaultyCone::new(town, facing, made));
    let best = cones.iter().min_by_key(|cone| Reverse(cone.worth(town)));
    let cone = best.expect("four facings");

    let mut stones = Vec::new();
    for warrior in &mut town.warriors {
        if cone.view(warrior.at) == View::InSight {
            warrior.is_stone = true;
            stones.push(warrior.at);
        }
    }
    town.tally.stones = count(stones.into_iter(), made.has(OneStoneACell));
    town.facing = Some(cone.facing);
    town.views = Grid::from_fn(town.side(), town.side(), |at| cone.view(at));
}

fn count(warriors: impl Iterator<Item = Pos>, is_one_a_cell: bool) -> usize {
    if is_one_a_cell {
        warriors.unique().count()
    } else {
        warriors.count()
    }
}

struct FaultyCone<'a> {
    medusa: Pos,
    facing: Dir,
    /// What hides other cells.
    obstacles: Vec<Offset>,
    made: Made<'a>,
}

impl<'a> FaultyCone<'a> {
    fn new(town: &Town, facing: Dir, made: Made<'a>) -> Self {
        let mut cells = town.warrior_cells().collect_vec();
        if made.has(NoRoadHides) && !cells.is_empty() {
            cells.extend(town.is_road.find_all(|&is_road| !is_road));
        }
        let offsets = cells
            .into_iter()
            .map(|at| Offset::of(at, town.medusa, facing));
        let obstacles = offsets.filter(|&it| is_in_cone(it, made)).collect();
        Self {
            medusa: town.medusa,
            facing,
            obstacles,
            made,
        }
    }

    fn view(&self, cell: Pos) -> View {
        let cell = Offset::of(cell, self.medusa, self.facing);
        if !is_in_cone(cell, self.made) {
            View::OutsideCone
        } else if self.obstacles.iter().any(|&it| hides(it, cell, self.made)) {
            View::Hidden
        } else {
            View::InSight
        }
    }

    /// The count by which the facing is chosen.
    fn worth(&self, town: &Town) -> usize {
        let counted = town.warrior_cells().filter(|&at| match self.view(at) {
            View::InSight => true,
            View::Hidden => self.made.has(FacesTheHidden),
            View::OutsideCone => false,
        });
        count(counted, self.made.has(FacesMostCells))
    }
}

fn is_in_cone(cell: Offset, made: Made) -> bool {
    cell.is_in_cone() && !(cell.aside.abs() == cell.ahead && made.has(NoDiagonals))
}

fn hides(obstacle: Offset, cell: Offset, made: Made) -> bool {
    let behind = cell.ahead - obstacle.ahead;
    let sideways = (cell.aside - obstacle.aside).abs();
    if behind <= 0 || sideways > behind || made.has(NobodyHides) {
        false
    } else if obstacle.aside == 0 {
        sideways == 0 || made.has(CentreHidesWedge)
    } else if made.has(OnlyLineHidden) {
        sideways == 0
    } else if made.has(WedgeIsHollow) && sideways != 0 && sideways != behind {
        false
    } else {
        obstacle.hides(cell) || made.has(WedgeSpreadsInwards)
    }
}

fn faulty_chase(town: &mut Town, made: Made) {
    let first = if made.has(LeftFirstTwice) {
        LEFT_FIRST
    } else {
        UP_FIRST
    };
    let second = if made.has(UpFirstTwice) {
        UP_FIRST
    } else {
        LEFT_FIRST
    };
    for index in 0..town.warriors.len() {
        if town.warriors[index].is_stone {
            continue;
        }
        for order in [first, second] {
            let Some(to) = next_cell(town, town.warriors[index].at, order, made) else {
                break;
            };
            town.warriors[index].at = to;
            let is_uncounted = to == town.medusa && made.has(LastStepUncounted);
            town.tally.steps += usize::from(!is_uncounted);
        }
    }
}

fn next_cell(town: &Town, from: Pos, order: [Dir; 4], made: Made) -> Option<Pos> {
    let tried = if made.has(TriesOneWay) {
        1
    } else {
        order.len()
    };
    let may_enter = |&to: &Pos| match town.views[to] {
        _ if made.has(KeepsToRoads) && !town.is_road[to] => false,
        View::InSight => made.has(EntersSight),
        View::Hidden => !made.has(AvoidsHiddenCells),
        View::OutsideCone => true,
    };
    let ways = town.nearer_ways(from, order).take(tried);
    ways.map(|dir| town.neighbour(from, dir)).find(may_enter)
}

fn faulty_attack(town: &mut Town, made: Made) {
    let attackers = town.warrior_cells().filter(|&at| at == town.medusa).count();
    town.tally.attackers = if made.has(OneAttacker) {
        attackers.min(1)
    } else {
        attackers
    };
    if !made.has(AttackersStay) {
        town.warriors.retain(|warrior| warrior.at != town.medusa);
    }
    town.printed.push(Line::Round(town.tally));
}
