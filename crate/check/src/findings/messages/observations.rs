//! The words for what was observed of a program. Each sentence claims only what was seen.

use gearsim_core::Language;

use crate::findings::Observation;

impl Observation {
    /// One or two sentences about the program.
    pub fn message(&self, language: Language) -> String {
        words_for!(self, language, {
            Self::LocalFile { line: Some(line), supplied: true } =>
                "Line {line} opens a local file, but the judge has only standard input and output: it must go before you submit. The rest was checked with our own file in its place.",
                "{line}행에서 로컬 파일을 엽니다. 채점할 때는 표준 입출력만 쓰므로 제출하기 전에 지워야 합니다. 나머지는 그 파일을 검사용 파일로 바꿔서 확인했습니다.";
            Self::LocalFile { line: Some(line), supplied: false } =>
                "Line {line} needs a local file, which the judge does not have: it must go before you submit.",
                "{line}행에서 로컬 파일을 찾습니다. 채점 서버에는 그 파일이 없으니 제출하기 전에 지워야 합니다.";
            Self::LocalFile { line: None, .. } =>
                "It needs a local file. The judge gives the input on standard input.",
                "로컬 파일을 찾습니다. 채점할 때는 입력이 표준 입력으로 주어집니다.";
            Self::ClassName { wanted, line } =>
                "As far as we know, the judge wants the class on line {line} to be called `{wanted}`.",
                "{line}행의 클래스 이름은 `{wanted}`이어야 채점되는 것으로 알려져 있습니다.";
            Self::VoidMain { line } =>
                "The `void main` on line {line} leaves the exit status to chance, and a judge takes any but 0 for a runtime error. Write `int main`.",
                "{line}행의 `void main`은 종료 코드가 정해지지 않아 런타임 에러로 채점될 수 있습니다. `int main`으로 바꿔 주세요.";
            Self::MainSignature { line } =>
                "Before Java 25, a program starts only at `public static void main(String[] args)`. Change line {line} to that.",
                "Java 25 이전에는 `public static void main(String[] args)`에서만 프로그램이 시작됩니다. {line}행을 이렇게 바꿔 주세요.";
            Self::Warning(warning) => "{warning}", "{warning}", warning = warning.message(language);
            Self::PackageLine { line } =>
                "As far as we know, the judge refuses a `package` line such as line {line}.",
                "{line}행처럼 `package` 줄이 있으면 채점되지 않는 것으로 알려져 있습니다.";
            Self::RefusedWord { word, line } =>
                "SWEA is reported to refuse Python that has `{word}`, as line {line} does.",
                "SWEA는 {line}행처럼 `{word}` 구문이 있는 Python 코드를 받지 않는다고 합니다.";

            Self::NoOutput =>
                "It prints nothing. Print the answer at the end.",
                "아무것도 출력하지 않습니다. 마지막에 답을 출력해 주세요.";
            Self::ExtraText =>
                "It prints extra text, which the judge counts as wrong. Take out every print but the answer's.",
                "답 외의 출력이 있으면 오답이 됩니다. 디버그용 출력을 모두 지워 주세요.";
            Self::ExtraSpace =>
                "It prints a space or a tab where the judge expects none. Take it out: only spaces at the end of a line are forgiven.",
                "불필요한 공백이나 탭을 출력합니다. 줄 끝이 아닌 곳의 공백은 지워 주세요.";
            Self::BlankLine =>
                "It prints a blank line before an answer. Take it out: only those at the very end are forgiven.",
                "답 앞에 빈 줄을 출력합니다. 맨 끝이 아닌 곳의 빈 줄은 지워 주세요.";
            Self::NumberForm { printed, plain } =>
                "It prints `{printed}` for `{plain}`. The judge wants a plain whole number.",
                "`{plain}` 대신 `{printed}` 꼴로 출력합니다. 답은 정수 그대로 출력해야 합니다.";
            Self::BadLabel =>
                "Each answer must be printed as `#t answer`, with t counting from 1.",
                "답은 `#t 답` 형식으로 출력해야 하고, t는 1부터 시작합니다.";
            Self::NoLineBreak =>
                "There is no line break between the answers. End each with one.",
                "답 사이에 줄바꿈이 없습니다. 답마다 줄을 바꿔 주세요.";
            Self::AnswerCount { cases, answers } =>
                "The number of answers is {answers}; it should be {cases}. Print once for each case.",
                "답을 {cases}개 출력해야 하는데 {answers}개 출력합니다. 케이스마다 한 번씩 출력해 주세요.";

            Self::Flood =>
                "It prints far more than an answer, and was stopped.",
                "출력이 너무 많아서 실행을 멈췄습니다.";
            Self::ErrorFlood =>
                "It floods standard error, and was stopped before it finished.",
                "표준 에러(stderr)에 너무 많이 출력하면서 끝나지 않아 실행을 멈췄습니다.";
            Self::Crash => "It ends with an error.", "런타임 에러로 끝납니다.";
            Self::ExitStatus { status } =>
                "It ends with exit status {status}. A judge takes any status but 0 for a runtime error, so end with 0.",
                "종료 코드가 {status}입니다. 종료 코드가 0이 아니면 런타임 에러로 채점되니 0으로 끝내 주세요.";
            Self::EndlessRecursion =>
                "Its recursion does not end. If two neighbours are turning each other for ever, mark the gears already visited.",
                "재귀가 끝나지 않습니다. 이웃한 두 톱니바퀴가 서로를 계속 돌리는 것이라면 방문 표시를 해 주세요.";
            Self::DeepRecursion { gears, rotations } =>
                "Its recursion goes too deep when the number of gears is {gears} and of rotations {rotations}. Raise the recursion limit, or use a loop.",
                "톱니바퀴가 {gears}개이고 회전이 {rotations}번일 때 재귀가 너무 깊어집니다. 재귀 한도를 늘리거나 반복문으로 바꿔 주세요.";
            Self::Timeout { line: None } =>
                "It does not finish in time.",
                "제한 시간 안에 끝나지 않습니다.";
            Self::Timeout { line: Some(line) } =>
                "It does not finish in time, and was still running line {line} when it was stopped.",
                "제한 시간 안에 끝나지 않습니다. 실행을 멈췄을 때 {line}행을 실행하고 있었습니다.";

            Self::TwinFormat { format } =>
                "It reads the input of a twin problem, {twin}.",
                "비슷한 다른 문제({twin})의 입력 형식을 읽습니다.",
                twin = format.name();
            Self::Unsteady =>
                "Its results vary: two runs on the same input differed. Look for a variable with no starting value, or for anything random.",
                "같은 입력인데도 실행할 때마다 결과가 달라집니다. 초기화하지 않은 변수나 무작위 값이 있는지 확인해 보세요.";
            Self::CarriesState =>
                "Each case is right alone, but not after the one before: something is carried from one case to the next.",
                "케이스를 따로 주면 맞지만 이어서 주면 틀립니다. 앞 케이스의 값이 남아 있습니다.";
            Self::Scoring { expected, printed } =>
                "It is wrong even when no rotation can change any gear: it printed {printed}, not {expected}.",
                "돌려도 바뀌지 않는 톱니바퀴에서도 답이 틀립니다. 정답은 {expected}인데 출력은 {printed}입니다.";
            Self::WrongTurn { gear, should, did } =>
                "Gear {gear} should have {should}, but scores as if it had {did}.",
                "{gear}번 톱니바퀴가 {should} 하는데, {did} 것처럼 점수가 나옵니다.",
                should = should_have(*should, language), did = as_if(*did, language);
            Self::LikelyCause { cause, answers, alone: true } =>
                "All {answers} of its answers fit one mistake: {cause}.",
                "{cause}. 이 실수로 출력 {answers}개가 모두 설명됩니다.",
                cause = cause.message(language);
            Self::LikelyCause { cause, answers, alone: false } =>
                "With one other mistake, this fits all {answers} of its answers: {cause}.",
                "{cause}. 이 실수와 다른 실수 하나로 출력 {answers}개가 모두 설명됩니다.",
                cause = cause.message(language);
        })
    }
}

fn should_have(turn: i8, language: Language) -> String {
    words_for!(turn, language, {
        0 => "stayed", "가만히 있어야";
        1 => "turned clockwise", "시계 방향으로 돌아야";
        _ => "turned anticlockwise", "반시계 방향으로 돌아야";
    })
}

fn as_if(turn: i8, language: Language) -> String {
    words_for!(turn, language, {
        0 => "stayed", "돌지 않은";
        1 => "turned clockwise", "시계 방향으로 돈";
        _ => "turned anticlockwise", "반시계 방향으로 돈";
    })
}
