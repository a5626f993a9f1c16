//! The words for a line that works here, and would not on a judge.

use gearsim_core::Language;

use crate::protocol::{Warning, WarningKind};

impl Warning {
    pub(super) fn message(&self, language: Language) -> String {
        let Self { kind, line, subject } = self;
        words_for!(kind, language, {
            WarningKind::NewerJava =>
                "Line {line} needs a newer Java than {subject}. BOJ is reported to offer Java 8, 11 and 15, and SWEA only Java 8.",
                "{line}행은 Java {subject} 이하에서는 컴파일되지 않습니다. 백준은 Java 8, 11, 15를, SWEA는 Java 8만 지원한다고 합니다.";
            WarningKind::NewerPython =>
                "Line {line} needs a newer Python than {subject}, which SWEA is reported to have.",
                "{line}행은 SWEA가 쓴다고 알려진 Python {subject}에서는 실행되지 않습니다.";
            WarningKind::UndefinedAnnotation =>
                "The type hint on line {line} uses `{subject}` before it is defined. Before Python 3.14 that is a NameError, so import it or delete the hint.",
                "{line}행의 타입 힌트에 아직 정의되지 않은 이름(`{subject}`)이 있습니다. Python 3.14 이전에는 NameError가 나므로 import하거나 힌트를 지워 주세요.";
            WarningKind::OddSpace =>
                "Line {line} has a space that is not an ordinary one, as code copied from a web page often does. GCC does not compile that, so type such spaces again.",
                "{line}행에 일반 공백이 아닌 특수 공백이 있습니다. 웹에서 복사한 코드에 흔하며, GCC에서는 컴파일되지 않으니 공백을 다시 입력해 주세요.";
            WarningKind::LibraryName =>
                "On line {line}, `{subject}` is a name of the library's too, so GCC does not compile it. Rename yours.",
                "{line}행의 이름(`{subject}`)이 라이브러리의 이름과 겹쳐서 GCC에서는 컴파일되지 않습니다. 다른 이름으로 바꿔 주세요.";
            WarningKind::WideScan =>
                "Line {line} reads a `long` into an `int`. On the judge that also overwrites what lies next to it, so use `%d`.",
                "{line}행에서 `int` 변수에 `long` 형식으로 입력받습니다. 채점 서버에서는 옆에 있는 값까지 덮어쓰므로 `%d`를 써 주세요.";
        })
    }
}
