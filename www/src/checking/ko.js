// The words of checking, in Korean.

/** @param {number} step */
const rotation = (step) => (step === 1 ? "첫 번째 회전" : `${step}번째 회전`);

/** @type {typeof import("./en.js").en} */
export const ko = {
  problem: "문제",
  detectProblem: "문제 자동 인식",
  copyInput: "입력 복사",
  results: "검사 결과",

  code: "내 풀이",
  pasteCode:
    "여기에 풀이를 붙여 넣고 ‘반례 찾기’를 누르세요. 언어는 상관없고, 코드는 내 기기 밖으로 나가지 않습니다.",
  language: "언어",
  languages: {
    python: "Python",
    java: "Java",
    cpp: "C/C++",
    javascript: "JavaScript",
    other: "그 밖의 언어",
  },
  editorKeys: "Ctrl+Enter 반례 찾기 · Tab 들여쓰기 · Esc → Tab 편집기 나가기",
  check: "반례 찾기",
  runOnInput: "지금 입력으로 실행",
  stop: "중지",
  willDownload: (megabytes) => `처음 검사할 때 컴파일러(${megabytes} MB)를 내려받아 브라우저에 보관합니다.`,
  downloading: (isCompiler, megabytes) =>
    `${isCompiler ? "컴파일러" : "Python"} 내려받는 중(${megabytes} MB)…`,
  starting: { python: "Python 시작 중…", java: "컴파일 중…", cpp: "컴파일 중…", javascript: "시작 중…" },
  ranSoFar: (runs) => `${runs}회 실행`,
  codeChanged: "코드가 바뀌어서 검사를 중지했습니다.",
  checkByHand: "내 컴퓨터에서 직접 실행하며 검사하기",
  notGcc: "이 페이지는 Clang으로 컴파일합니다. GCC에서 컴파일되는 코드라면 코드 잘못이 아닙니다.",
  byLuck: "채점 서버에서는 이 실수가 있어도 운 좋게 통과할 수 있습니다.",
  comparePrints: "디버그 출력으로 틀린 회전 찾기",
  reasons: {
    "no-code": "검사할 코드를 먼저 붙여 넣어 주세요.",
    "too-long": "코드가 200,000자를 넘습니다.",
    "one-file": "파일 하나짜리 GearSim에서는 코드를 실행할 수 없습니다.",
    download: "코드 실행에 필요한 파일을 내려받지 못했습니다. 한 번 더 눌러 보세요.",
    start: "이 브라우저에서 실행 환경을 시작하지 못했습니다. 한 번 더 눌러 보세요.",
    memory:
      "기기의 메모리가 부족해서 코드를 실행하지 못했습니다. 다른 탭을 닫고 다시 누르거나 컴퓨터에서 열어 주세요.",
    disconnected: "Java 연결이 끊겼습니다. 한 번 더 누르고, 연결 파일이 종료되었으면 다시 실행해 주세요.",
    insecure: "HTTPS가 아닌 주소에서는 Java에 연결할 수 없습니다.",
    stopped: "검사를 중지했습니다.",
  },

  java: {
    connected: "Java가 연결되어 있습니다.",
    notConnected: "Java가 연결되어 있지 않습니다.",
    waiting: "Java 연결을 기다리는 중…",
    intro: "Java는 내 컴퓨터의 JDK로 실행합니다. 한 번 연결해 두면 클릭 한 번으로 검사합니다.",
    download: "연결 파일 내려받기",
    copy: "파일 내용 복사",
    sameFile: "전에 받은 파일이 있으면 그대로 쓰면 됩니다.",
    howToRun: "IDE에서 실행한 채로 두거나, 터미널에 입력하세요:",
    goesOn:
      "연결되면 검사가 저절로 이어집니다. 브라우저가 이 기기나 로컬 네트워크 접근 권한을 요청하면 허용해 주세요.",
    ifNotFound: "Safari를 쓰거나, 실행했는데도 반응이 없다면:",
    throughWindow: "작은 창으로 연결하기",
    show: "파일 내용 보기",
    newFile: "연결 파일 새로 만들기",
    byHand: "JDK 없이 직접 실행하며 검사하기",
    hindrances: {
      jre: "실행한 Java가 JRE라서 컴파일러가 없습니다. JDK를 설치하고 그것으로 파일을 실행해 주세요.",
      refused:
        "브라우저가 이 사이트의 내 컴퓨터 접근을 차단하고 있습니다. 주소창 옆의 사이트 설정에서 허용하거나 작은 창으로 연결해 주세요.",
    },
  },

  byHandIntro:
    "여기서 주는 입력으로 직접 실행하고 출력을 붙여 넣어 주세요. 보통 한두 번이면 실수가 드러나고, 많아야 열 번입니다.",
  whichProblem: "어느 문제의 풀이인가요?",
  byHandStatus: (runs, hasFault) => {
    if (hasFault)
      return "반례를 찾았으니 여기서 마쳐도 됩니다. 이 입력도 실행하면 더 작은 반례가 나올 수 있습니다.";
    return runs === 0
      ? "입력을 복사해서 프로그램을 실행하고, 출력을 붙여 넣으세요."
      : `지금까지 테스트 ${runs}개를 통과했습니다.`;
  },
  runThis: (number) => `입력 ${number}`,
  pasteOutput: "내 프로그램의 출력",
  next: "다음",
  itCrashed: "런타임 에러",
  itHung: "시간 초과",
  itPrintedNothing: "출력 없음",
  back: "이전",
  takeBack: "마지막 출력 고치기",
  finish: "결과 보기",

  verdicts: {
    wrong: "틀렸습니다.",
    crash: "런타임 에러입니다.",
    timeout: "시간 초과입니다.",
    inconclusive: "판정하지 못했습니다.",
  },
  problems: { boj14891: "백준 14891", swea4013: "SWEA 4013", boj15662: "백준 15662" },
  wrongNumber: (printed, right) => `틀렸습니다. 정답은 ${right}인데 내 출력은 ${printed}입니다.`,
  passed: (inputs) => `테스트 ${inputs}개를 모두 통과했습니다.`,
  nothingSoFar: (inputs) => `지금까지 실행한 테스트 ${inputs}개는 통과했습니다.`,
  rightHere: "이 입력에서는 출력이 정답과 같습니다.",
  noProof: "반례가 없어도 정답이 보장되지는 않습니다.",
  onlyOneInput: "다른 입력에서는 틀릴 수 있습니다. ‘반례 찾기’로 여러 입력을 시험해 보세요.",
  stoppedEarly: "검사를 끝까지 하지 않았으므로 틀린 곳이 남아 있을 수 있습니다.",
  beforeSubmitting: "제출하기 전에",
  onAnotherInput: "다른 입력에서:",
  wholeError: "에러 전문 보기",
  afterCrash: (line, canStep) =>
    canStep
      ? `코드 아래의 ‘이전 줄’을 눌러, ${line}행에서 쓴 값이 어디서 왔는지 확인해 보세요.`
      : `이 입력으로 실행하면서 ${line}행에서 쓰는 값을 출력해 보세요.`,
  askFriend: "질문하기",
  casesDiffer: (count, numbers, shown) =>
    count === 1
      ? `${shown}번 케이스의 답이 틀렸습니다.`
      : `케이스 ${count}개(${numbers})의 답이 틀렸습니다. 그중 가장 작은 것은 ${shown}번입니다.`,
  caseNumber: (number) => `${number}번 케이스`,
  copyWholeInput: "입력 전체 복사",
  counterexample: "반례",
  expected: "정답",
  actual: "내 출력",
  nothingPrinted: "(출력 없음)",
  error: "에러",
  watch: "반례 재생",

  fix: {
    searching: "수정안 찾는 중…",
    tried: (changes) => `${changes.toLocaleString("ko")}가지 시도`,
    none: "작은 수정으로는 고칠 방법을 찾지 못했습니다.",
    stopped: "수정안 찾기를 중지했습니다.",
    barred: (line) => `${line}행이 파일, 프로세스, 네트워크를 건드릴 수 있어서 수정안은 찾지 않았습니다.`,
    diff: "수정안",
    removed: (line) => `${line}행 삭제`,
    added: (line) => `${line}행 추가`,
    passes: (inputs) => `이렇게 고치면 테스트 ${inputs.toLocaleString("ko")}개를 모두 통과합니다.`,
    apply: "수정안 적용",
    applied: "수정안을 적용했습니다. 이전 코드는 ‘예제’ 메뉴의 작성 기록에 있습니다.",
  },

  debugger: {
    title: "디버거",
    previous: "이전 줄",
    next: "다음 줄",
    position: "실행 위치",
    afterLine: (line) => `${line}행 실행 후`,
    calls: (line) => `${line}행에서 호출`,
    fails: (line) => `${line}행에서 에러`,
    atLine: (line) => `${line}행`,
    variables: "호출 스택과 변수",
    globals: "전역",
    noTurn: (line) => `지금 ${line}행입니다.`,
    neverRan: (line) => `기록된 실행에서는 ${line}행을 거치지 않았습니다.`,
  },

  solutions: {
    title: "아직 코드가 없다면",
    directions: ["방향 배열 풀이", "방향을 모두 정한 뒤에 돌립니다."],
    recursion: ["재귀 풀이", "옆으로 회전을 전달합니다."],
    starter: ["시작 코드", "입력 부분만 작성되어 있습니다."],
    wrong: ["틀린 풀이", "Python 코드로 수정안 찾기를 체험해 보세요."],
  },

  link: {
    notYours: "링크로 받은 코드입니다. 버튼을 누르기 전에는 실행되지 않습니다.",
    runJava:
      "링크로 받은 Java 코드입니다. 내 컴퓨터에서 내 권한으로 실행되므로 파일을 읽거나 지울 수도 있습니다. 코드를 읽어 보았거나 보낸 사람을 믿을 수 있을 때만 실행하세요.\n\n실행할까요?",
    damaged: "링크에 담긴 코드가 손상되어 입력만 열었습니다.",
    tooLong: "링크에 담긴 코드가 200,000자를 넘어서 입력만 열었습니다.",
  },

  question: {
    ask: "어디가 잘못되었을까요?",
    actual: "내 출력",
    line: (line) => `GearSim이 가리키는 줄(${line}행)`,
    watch: "GearSim에서 보기:",
  },

  showLine: (line) => `${line}행 보기`,
  watchProgram: "실행 과정 보기",
  replay: "내 프로그램의 실행 과정",
  closeReplay: "실행 과정 닫기",
  showing: (variables) => `변수 \`${variables.join("`, `")}\``,
  showingPrints: "디버그 출력",
  yourProgram: "내 프로그램",
  yourPrints: "내 출력",
  theRules: "정답",
  turning: (rotation, isWaiting) =>
    rotation
      ? `${rotation.gear}번 ${rotation.direction > 0 ? "↻" : "↺"} ${isWaiting ? "돌리기 전" : "돌린 뒤"}`
      : "",
  gearBeside: (gear, own, right, isWrong) =>
    `${gear}번: 내 결과 ${own}${isWrong ? " (틀린 곳)" : ""}, 정답 ${right}`,
  gearInView: "톱니바퀴",
  rotationOf: (step, steps) => `회전 ${step} / ${steps}`,
  previousRotation: "이전 회전",
  nextRotation: "다음 회전",
  previousChange: "이전 변화",
  nextChange: "다음 변화",

  printsIntro:
    "회전할 때마다 톱니바퀴를 모두 출력하게 한 뒤, 지금 열려 있는 입력으로 실행한 결과를 붙여 넣으세요.",
  lineToAdd: "회전이 끝나는 곳에 이 줄을 넣으세요. 배열 이름과 크기는 내 코드에 맞게 바꿉니다.",
  runFillsPrints: "‘지금 입력으로 실행’을 누르면 출력이 자동으로 채워집니다.",
  printsSame: (states) => `출력한 상태 ${states}개가 모두 맞습니다. 답이 틀린다면 점수 계산을 확인해 보세요.`,
  printsStop: (number, step) =>
    `출력한 곳까지는 맞지만, ${number ? `${number}번 케이스의 ` : ""}${step ? `${rotation(step)}을 마친 상태` : "처음 상태"}부터는 출력되지 않았습니다.`,
  printsUnaligned: (rows, wanted) =>
    `어느 회전의 출력인지 알 수 없습니다. 지금 입력으로 회전마다 모두 출력하면 톱니바퀴가 ${wanted}개 나와야 하는데 ${rows}개를 찾았습니다.`,
  printsDiffer: (number, step) =>
    `${number ? `${number}번 케이스의 ` : ""}${step ? rotation(step) : "처음 상태"}부터 정답과 다릅니다.`,
  printsLineBreak: "줄바꿈 문자(\\n)가 아홉 번째 톱니로 들어 있습니다. 입력받을 때 지워 주세요.",
};
