//! The words for each known mistake.

use gearsim_core::Language;

use crate::findings::Cause;

impl Cause {
    /// A clause that says what the mistake is.
    pub fn message(self, language: Language) -> String {
        words_for!(self, language, {
            Self::TurnsBeforeComparing =>
                "it turns a gear and then compares its teeth",
                "톱니바퀴를 돌린 뒤에 톱니를 비교합니다";
            Self::PassesEqualTeeth =>
                "the chain goes on past equal teeth",
                "극이 같은데도 회전이 계속 전달됩니다";
            Self::InvertedTest =>
                "the test is inverted, so equal teeth pass the turn on and different ones stop it",
                "조건이 반대입니다. 극이 같을 때 돌리고 다를 때 멈춥니다";
            Self::StopsEarly =>
                "the chain stops early, before gears that should turn",
                "돌아야 할 톱니바퀴에 닿기 전에 전달이 멈춥니다";
            Self::NotReversed =>
                "some neighbours do not turn the opposite way",
                "옆 톱니바퀴를 반대 방향으로 돌리지 않는 경우가 있습니다";
            Self::SharedDirection =>
                "one direction variable is shared by the left and right sides",
                "왼쪽과 오른쪽이 방향 변수 하나를 같이 씁니다";
            Self::SwappedDirections =>
                "clockwise and anticlockwise are swapped",
                "시계 방향과 반시계 방향이 서로 바뀌었습니다";
            Self::IgnoresDirection =>
                "it does the same whether the direction is 1 or -1",
                "방향이 1이든 -1이든 똑같이 돌립니다";
            Self::OneWayOnly =>
                "gears turn one way only, and stay when they should turn the other way",
                "한쪽 방향으로만 돌고, 반대 방향으로 돌아야 할 때는 돌지 않습니다";
            Self::Shift =>
                "shifting the array overwrites or loses a tooth",
                "배열을 한 칸 밀 때 값이 덮어써지거나 사라집니다";
            Self::FacingTeeth =>
                "it compares other teeth than tooth 2 of a gear and tooth 6 of the next",
                "맞닿은 3시 톱니[2]와 9시 톱니[6]이 아닌 다른 톱니를 비교합니다";
            Self::NeverTurns => "no gear ever turns", "어떤 톱니바퀴도 돌지 않습니다";
            Self::NeverStays =>
                "gears that should stay are turned too, always the same way",
                "가만히 있어야 할 톱니바퀴도 늘 같은 방향으로 돕니다";
            Self::ChosenStays =>
                "the chosen gear itself does not always turn",
                "회전시킨 톱니바퀴가 돌지 않을 때가 있습니다";
            Self::TurnsTwice => "the chosen gear turns twice", "회전시킨 톱니바퀴가 두 번 돕니다";
            Self::SkipsRotations =>
                "not every rotation takes effect",
                "결과에 반영되지 않는 회전이 있습니다";
            Self::StaleTurns =>
                "the directions are not reset between rotations",
                "회전마다 방향 배열을 초기화하지 않습니다";
            Self::StaleContacts =>
                "it compares the teeth as they were at the start, not as they are before each rotation",
                "회전 직전의 톱니가 아니라 처음 상태의 톱니를 비교합니다";
            Self::LineBreak =>
                "the line break after each row is kept as a ninth tooth",
                "줄 끝의 줄바꿈 문자가 아홉 번째 톱니로 들어갑니다";
            Self::GearNumbers =>
                "gear numbers are read as counting from 0, but they count from 1",
                "번호는 1부터인데 1을 빼지 않고 인덱스로 씁니다";
            Self::OneDigit =>
                "only the first digit of a gear's number is read",
                "톱니바퀴 번호의 첫 자리만 읽습니다";
            Self::Scoring => "the score is added up wrongly", "점수를 잘못 더합니다";
        })
    }
}
