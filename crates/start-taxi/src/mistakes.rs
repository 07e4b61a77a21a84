//! What learners get wrong, each as a faulty twin of one piece of the rules.

use gridkit::Dir;
use gridkit::rules::Rules;

use self::Mistake::*;
use crate::input::Input;
use crate::overlap::{one_ends_where_another_starts, share_a_destination};
use crate::rules::{Choice, City, Failure, Outcome, Trip};
use crate::search_order::{UP_LEFT_RIGHT_DOWN, first_met};

gridkit::mistakes! {
    for City;
    Start => faulty_start {
        IgnoresWalls "measures every way by rows and columns apart, as if there were no walls"
            "벽이 없는 것처럼 모든 거리를 행 차이와 열 차이의 합으로 계산합니다",
        GridOfDestinations "writes the passengers' numbers on their destinations, and so loses one when two have the same"
            "목적지를 격자에 승객 번호로 적어서, 목적지가 같은 승객이 있으면 한쪽이 지워집니다",
        OneGridForBoth "writes starts and destinations on one grid, and so loses one when two fall on the same cell"
            "출발지와 목적지를 한 격자에 적어서, 같은 칸에 겹치면 한쪽이 지워집니다",
    }
    Phase(choose_passenger) => faulty_choose_passenger {
        FirstFoundUpLeft "takes the first passenger that a search in the order up, left, right, down meets, without comparing all who are as near"
            "거리가 같은 승객을 모두 비교하지 않고, 위, 왼쪽, 오른쪽, 아래 순서의 BFS에서 처음 만난 승객을 고릅니다",
        FirstFoundUpDown "takes the first passenger that a search in the order up, down, left, right meets, without comparing all who are as near"
            "거리가 같은 승객을 모두 비교하지 않고, 상하좌우 순서의 BFS에서 처음 만난 승객을 고릅니다",
        ColumnFirst "breaks a tie by column first, not by row"
            "거리가 같을 때 행보다 열을 먼저 비교합니다",
        InputOrder "breaks a tie by the order of the input, not by row and column"
            "거리가 같을 때 행과 열을 비교하지 않고 먼저 입력된 승객을 고릅니다",
        MissesOwnCell "does not see a passenger who waits on the taxi's own cell"
            "택시가 서 있는 칸에서 기다리는 승객을 찾지 못합니다",
        ChoosesByManhattan "drives round the walls, but chooses the passenger by rows and columns apart"
            "이동할 때는 벽을 피해 가지만, 승객은 행 차이와 열 차이의 합으로 고릅니다",
    }
    Phase(deliver) => faulty_deliver {
        FailsAtZero "fails when the taxi reaches a destination with exactly 0 fuel"
            "목적지에 도착하면서 연료가 딱 0이 되는 것도 실패로 처리합니다",
        RefuelsBeforeTesting "refuels before it tests whether the fuel lasted to the destination"
            "목적지까지 연료가 모자라지 않았는지 확인하기 전에 충전부터 합니다",
        NoWayIsMinusOne "goes on with a distance of -1 when a destination is out of reach"
            "목적지에 갈 수 없을 때 끝내지 않고, 거리를 -1로 둔 채 계속 계산합니다",
        StaysAtTheStart "leaves the taxi on the passenger's start, and does not move it to the destination"
            "승객을 내려 준 뒤 택시 위치를 목적지로 옮기지 않고 출발지에 둡니다",
    }
    Phase(refuel) => faulty_refuel {
        RefuelsOnce "gains only the fuel that the ride used, not twice as much"
            "승객을 태우고 쓴 연료를 두 배가 아니라 쓴 만큼만 충전합니다",
        RefuelsForFetching "also gains twice the fuel that it used to fetch the passenger"
            "승객을 태우러 갈 때 쓴 연료까지 두 배로 충전합니다",
    }
    Score => faulty_score {
        LeavesPassengersBehind "prints the fuel, not -1, when the remaining passengers are out of reach"
            "갈 수 없는 승객이 남았는데도 -1 대신 남은 연료를 출력합니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> City {
    let mut city = City::start(input);
    if made.has(IgnoresWalls) {
        city.walls.cells_mut().fill(false);
    }
    // What was overwritten is never found, so the day fails sooner or later.
    let writes_destinations = made.has(GridOfDestinations) || made.has(OneGridForBoth);
    if writes_destinations && share_a_destination(&input.passengers)
        || made.has(OneGridForBoth) && one_ends_where_another_starts(&input.passengers)
    {
        city.failure = Some(Failure::NoWayToDestination);
    }
    city
}

fn faulty_choose_passenger(city: &mut City, made: Made) {
    let steps_to = city.steps_from_taxi();
    let seen_at = |at| {
        let (passenger, steps) = city.waiting[at].zip(steps_to[at])?;
        (steps > 0 || !made.has(MissesOwnCell)).then_some(Choice { passenger, steps })
    };
    let first_found = |order| first_met(city, order, |at| seen_at(at).is_some()).and_then(seen_at);
    let rank = |&Choice { passenger, steps }: &Choice| {
        let at = passenger.start;
        let distance = if made.has(ChoosesByManhattan) {
            city.taxi.manhattan(at)
        } else {
            steps as usize
        };
        if made.has(InputOrder) {
            (distance, passenger.number, 0)
        } else if made.has(ColumnFirst) {
            (distance, at.col, at.row)
        } else {
            (distance, at.row, at.col)
        }
    };
    city.chosen = if made.has(FirstFoundUpLeft) {
        first_found(UP_LEFT_RIGHT_DOWN)
    } else if made.has(FirstFoundUpDown) {
        first_found(Dir::ALL)
    } else {
        city.walls.positions().filter_map(seen_at).min_by_key(rank)
    };
    if city.chosen.is_none() {
        city.failure = Some(Failure::NoWayToPassenger);
    }
}

fn faulty_deliver(city: &mut City, made: Made) {
    let Some(Choice { passenger, steps }) = city.riding.take() else {
        return;
    };
    let unreached = made.has(NoWayIsMinusOne).then_some(-1);
    let Some(ride_steps) = city.steps_from_taxi()[passenger.destination].or(unreached) else {
        city.failure = Some(Failure::NoWayToDestination);
        return;
    };
    city.fuel -= ride_steps;
    let tested = if made.has(RefuelsBeforeTesting) {
        city.fuel + 2 * ride_steps
    } else {
        city.fuel
    };
    if tested < 0 || tested == 0 && made.has(FailsAtZero) {
        city.failure = Some(Failure::OutOfFuel);
        return;
    }
    if !made.has(StaysAtTheStart) {
        city.taxi = passenger.destination;
    }
    city.trips.push(Trip {
        passenger,
        fetch_steps: steps,
        ride_steps,
    });
}

fn faulty_refuel(city: &mut City, made: Made) {
    if let Some(trip) = city.trips.last() {
        let mut used = trip.ride_steps;
        if made.has(RefuelsForFetching) {
            used += trip.fetch_steps;
        }
        city.fuel += if made.has(RefuelsOnce) {
            used
        } else {
            2 * used
        };
    }
}

fn faulty_score(city: &City, made: Made) -> Outcome {
    let mut outcome = city.score();
    if made.has(LeavesPassengersBehind) && city.failure == Some(Failure::NoWayToPassenger) {
        outcome.fuel_left = Ok(city.fuel);
    }
    outcome
}
