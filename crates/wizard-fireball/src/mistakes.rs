//! What learners get wrong. `direct::play` makes each slip.

use crate::{Input, Outcome, direct};

gridkit::slips! {
    ParityBySum "judges \"all even or all odd\" by the sum of the directions"
        "방향이 모두 짝수이거나 모두 홀수인지를 방향의 합으로 판단합니다",
    OnlyAllEven "sends the pieces to 0, 2, 4 and 6 when all directions are even, but not when all are odd"
        "방향이 모두 홀수인 경우를 빠뜨리고 모두 짝수일 때만 0, 2, 4, 6 방향으로 나눕니다",
    ParityOfTwo "compares the directions of only the first two fireballs that meet"
        "만난 파이어볼 중 처음 두 개의 방향만 비교합니다",
    SwapsDirections "swaps the two sets of directions for the pieces"
        "나뉜 파이어볼의 두 가지 방향 묶음을 서로 바꿔 씁니다",
    KeepsReducedSpeed "stores a speed modulo N, and later averages that"
        "속력을 N으로 나눈 나머지로 저장해 두고 그 값으로 평균을 냅니다",
    SpeedByFive "divides the total speed by 5, not by the number of fireballs that met"
        "속력의 합을 만난 개수가 아니라 5로 나눕니다",
    DividesEachMass "divides each mass by 5 before adding them up"
        "질량을 더하기 전에 하나씩 5로 나눕니다",
    MasslessFlyOn "lets pieces of mass 0 fly on, and meet others"
        "질량이 0인 파이어볼을 없애지 않아서 다른 파이어볼과 만나게 둡니다",
    SplitsLone "splits a fireball that is alone on its cell"
        "혼자 있는 파이어볼도 나눕니다",
    DropsTheSign "takes the absolute value of a negative row or column, in place of wrapping round"
        "음수가 된 행이나 열을 반대편으로 잇지 않고 절댓값을 씁니다",
    OneTurnShort "plays one turn too few"
        "이동을 한 번 덜 합니다",
}
