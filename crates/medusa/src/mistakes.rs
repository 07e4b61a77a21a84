//! What learners get wrong, each as a faulty twin of one piece of the rules.

mod medusa;
mod sight;
mod warriors;

use self::medusa::{faulty_score, faulty_start, faulty_walk};
use self::sight::faulty_gaze;
use self::warriors::{faulty_attack, faulty_chase};
use crate::input::Input;
use crate::outcome::Outcome;
use crate::rules::Town;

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
            "메두사의 시야에서 양쪽 대각선 칸을 뺍니다",
        NobodyHides "lets Medusa see the cells behind a warrior"
            "전사 뒤에 가려지는 칸을 시야에서 빼지 않습니다",
        OnlyLineHidden "hides only the straight line behind a warrior who is off centre, not the wedge out to the diagonal"
            "정면에서 벗어난 전사의 바로 뒤 직선만 가리고, 바깥쪽 대각선까지는 가리지 않습니다",
        WedgeIsHollow "hides the line and the diagonal behind a warrior who is off centre, but not the cells between them"
            "정면에서 벗어난 전사 뒤의 직선과 대각선만 가리고, 그 사이 칸은 가리지 않습니다",
        WedgeSpreadsInwards "widens the hidden cells behind a warrior who is off centre to both sides, not just outwards"
            "정면에서 벗어난 전사 뒤의 가려지는 칸을 바깥쪽만이 아니라 양쪽으로 넓힙니다",
        CentreHidesWedge "widens the hidden cells behind a warrior straight ahead of Medusa, who hides only a line"
            "메두사 정면의 전사는 뒤쪽 직선만 가리는데 양옆으로 넓혀서 가립니다",
        NoRoadHides "lets cells that are no road block Medusa's sight"
            "도로가 아닌 칸도 메두사의 시야를 가리게 합니다",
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
            "전사가 메두사의 시야 안으로 들어가게 합니다",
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
