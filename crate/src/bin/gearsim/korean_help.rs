//! `--help` in Korean. The English is in the comments of `arguments.rs`.

use clap::Command;

/// The same command, with its own help and that of its subcommands translated.
pub fn translated(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let has_footnote = command.get_after_help().is_some();
    let command = command
        .about(about(&name))
        .mut_args(|argument| {
            let help = help(&name, argument.get_id().as_str());
            argument.help(help)
        })
        .mut_subcommands(translated);
    if has_footnote {
        command.after_help(
            "종료 코드: 0 정상, 1 `check`가 잘못을 찾음, 2 잘못된 입력이나 사용법 또는 판정 불가",
        )
    } else {
        command
    }
}

fn about(command: &str) -> &'static str {
    match command {
        "trace" => "회전할 때마다 톱니바퀴의 상태를 출력합니다",
        "link" => "입력을 웹 화면에서 여는 링크를 출력합니다",
        "generate" => "올바른 입력을 만들어 출력합니다",
        "check" => "풀이의 작은 반례와 수정안을 찾습니다",
        _ => "톱니바퀴 문제를 풉니다. 명령 없이 쓰면 입력의 정답을 출력합니다",
    }
}

fn help(command: &str, argument: &str) -> &'static str {
    match (command, argument) {
        (_, "files") => "Python, Java, C, C++, JavaScript 파일. 이 컴퓨터에서 빌드하고 실행합니다",
        (_, "file") => "파일이나 공유 링크 [기본값: 표준 입력]",
        (_, "format") => "문제의 형식. 없으면 자동으로 인식합니다",
        (_, "language") => "메시지의 언어 [기본값: 시스템 언어]",
        ("check", "json") => "결과를 JSON으로 출력합니다",
        (_, "json") => "스냅숏의 JSON 배열을 출력합니다",
        (_, "base") => "링크가 열 웹 화면의 주소",
        ("check", "seed") => "시드가 같으면 같은 입력으로 검사합니다",
        (_, "seed") => "시드와 크기가 같으면 같은 입력이 나옵니다 [기본값: 무작위]",
        (_, "cases") => "테스트 케이스 수",
        (_, "gears") => "케이스마다의 톱니바퀴 수",
        (_, "rotations") => "케이스마다의 회전 수",
        (_, "coupled") => "회전마다 모두 함께 도는 톱니바퀴를 씁니다",
        (_, "command") => "파일 대신, 표준 입력을 읽는 아무 명령",
        (_, "runs") => "프로그램을 실행할 최대 횟수",
        (_, "time_limit") => "실행 한 번의 제한 시간(초)",
        (_, "fix_seconds") => "수정안을 찾는 데 쓸 시간(초). 0이면 찾지 않습니다",
        _ => "",
    }
}
