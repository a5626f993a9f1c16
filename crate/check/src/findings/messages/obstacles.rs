//! The words for what keeps a check from a verdict.

use gearsim_core::Language;

use crate::findings::Obstacle;

impl Obstacle {
    /// A line that says what is in the way, and below it any error that shows that.
    pub fn message(&self, language: Language) -> String {
        words_for!(self, language, {
            Self::Abandoned { reason } => "{reason}", "{reason}";
            Self::NotBuilt { error } => "compile error:\n{error}", "컴파일 에러:\n{error}";
            Self::NotStarted { error } =>
                "the program did not start:\n{error}",
                "프로그램이 시작되지 않았습니다:\n{error}";
            Self::MissingModule { error } =>
                "it imports a module that is not here; check the spelling, and keep to the standard library:\n{error}",
                "없는 모듈을 불러옵니다. 철자를 확인하고 표준 라이브러리만 써 주세요:\n{error}";
            Self::Unsupported { error } =>
                "it needs something that is not available where it ran, which is no fault of the program's:\n{error}",
                "이 실행 환경에 없는 기능이 필요합니다. 코드가 틀렸다는 뜻은 아닙니다:\n{error}";
            Self::SmallStack { error } =>
                "its recursion goes deeper than a browser's stack allows; a judge's is larger, and may be enough:\n{error}",
                "재귀가 브라우저의 스택보다 깊습니다. 채점 서버의 스택은 더 커서 통과할 수도 있습니다:\n{error}";
            Self::NotFourGears { gears } =>
                "this program takes exactly 4 gears, and the open input has {gears}",
                "이 프로그램은 톱니바퀴 4개만 입력받는데, 열려 있는 입력에는 {gears}개가 있습니다";
            Self::UnknownFormat { error: None } =>
                "which problem does it solve? It passes no format's simplest inputs, so choose the format and check again",
                "어느 문제의 풀이인가요? 세 형식 모두 가장 쉬운 입력부터 통과하지 못합니다. 문제의 형식을 고르고 다시 검사해 주세요";
            Self::UnknownFormat { error: Some(error) } =>
                "which problem does it solve? Choose the format and check again. In every format it ends with this error:\n{error}",
                "어느 문제의 풀이인가요? 문제의 형식을 고르고 다시 검사해 주세요. 세 형식 모두에서 이 에러가 납니다:\n{error}";
            Self::DidNotRepeat =>
                "a run failed, but no failure was seen twice on the same input",
                "실패한 실행이 있었지만 같은 입력에서 다시 실패하지는 않았습니다";
            Self::NoRuns =>
                "the program was not run on any input of its format",
                "이 문제의 입력으로 실행한 결과가 없습니다";
        })
    }
}
