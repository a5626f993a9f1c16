// "Check my solution" in Korean.

/** @type {typeof import("./en.js").en} */
export const ko = {
  ways: { python: "Python 바로 실행", hand: "다른 언어", prints: "디버그 출력 비교" },
  problem: "문제",
  detectProblem: "문제 자동 인식",
  copyInput: "입력 복사",

  pythonIntro:
    "Python 풀이를 붙여 넣고 검사를 누르세요. 코드는 이 브라우저에서만 실행되고 어디에도 전송되지 않습니다.",
  code: "내 Python 풀이",
  codeUnsaved: "브라우저에 코드를 저장하지 못했습니다. 새로 고치면 사라집니다.",
  check: "검사",
  stop: "중지",
  downloading: "Python 내려받는 중…",
  starting: "Python 시작 중…",
  ranSoFar: (runs) => `${runs}번 실행`,
  checkByHand: "직접 실행하며 검사하기",
  reasons: {
    "no-code": "검사할 코드가 없습니다.",
    "too-long": "코드가 200,000자를 넘습니다.",
    "not-python":
      "Java나 C++ 코드는 이 화면에서 실행할 수 없습니다. gearsim check 명령으로는 실행할 수 있습니다.",
    "no-python":
      "파일 하나짜리 GearSim에는 Python이 들어 있지 않습니다. 웹 사이트나 gearsim check 명령에서는 실행할 수 있습니다.",
    download: "Python을 내려받지 못했습니다. 검사를 다시 눌러 보세요.",
    start: "이 브라우저에서 Python을 시작하지 못했습니다. 검사를 다시 눌러 보세요.",
    stopped: "검사를 중지했습니다.",
  },

  byHandIntro:
    "여기서 주는 입력으로 프로그램을 실행하고 출력을 붙여 넣으세요. 실수는 대부분 입력 두 개로 드러나고, 열 개면 검사가 끝납니다.",
  start: "시작",
  byHandStatus: (runs, hasFault) => {
    if (hasFault)
      return "아래에 반례가 있으니 여기서 마쳐도 됩니다. 이 입력도 실행하면 더 작은 반례가 나올 수 있습니다.";
    return runs === 0
      ? "입력을 복사해서 프로그램을 실행해 보세요."
      : `지금까지 입력 ${runs}개에서 차이가 없습니다.`;
  },
  runThis: (number) => `입력 ${number}`,
  pasteOutput: "내 프로그램의 출력",
  next: "다음",
  itCrashed: "런타임 에러",
  itHung: "시간 초과",
  itPrintedNothing: "출력 없음",
  back: "이전",
  finish: "결과 보기",

  verdict: (verdict, inputs) =>
    ({
      "no-difference": `입력 ${inputs}개에서 틀린 답을 찾지 못했습니다.`,
      wrong: "틀렸습니다.",
      crash: "런타임 에러입니다.",
      timeout: "시간 초과입니다.",
      inconclusive: "판정하지 못했습니다.",
    })[verdict],
  heldTo: (format) => `검사한 문제: ${format}`,
  stoppedEarly: "검사를 끝까지 하지 않았으므로 틀린 곳이 남아 있을 수 있습니다.",
  beforeSubmitting: "제출하기 전에",
  onAnotherInput: "다른 입력에서:",
  headline: (expected, actual) => `이 입력의 정답은 ${expected}인데 내 출력은 ${actual}입니다.`,
  readReport: "결과 자세히 보기",
  runItElsewhere: "‘다른 언어’나 gearsim check 명령에서는 내 컴퓨터의 Python으로 검사할 수 있습니다.",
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

  printsIntro:
    "회전할 때마다 톱니바퀴를 모두 출력하게 한 뒤, 지금 열려 있는 입력으로 실행한 결과를 붙여 넣으세요.",
  lineToAdd: "회전이 끝날 때마다 넣을 한 줄 (배열 이름과 크기는 내 코드에 맞게)",
  printsSame: (states) =>
    `출력한 상태 ${states}개에서 차이가 없습니다. 답이 틀린다면 점수 계산을 확인해 보세요.`,
  printsStop: (number, step) =>
    `출력한 곳까지는 맞지만, ${number ? `${number}번 케이스의 ` : ""}${step ? `${step}번째 회전을 마친 상태` : "처음 상태"}부터는 출력되지 않았습니다.`,
  printsUnaligned: (rows, wanted) =>
    `출력을 단계와 맞출 수 없습니다. 출력에서 찾은 톱니바퀴는 ${rows}개입니다. 이 입력으로 회전마다 모두 출력했다면 ${wanted}개여야 합니다.`,
  printsDiffer: (number, step) =>
    `${number ? `${number}번 케이스의 ` : ""}${step ? `${step}번째 회전 뒤` : "회전하기 전"}에 처음 달라집니다.`,
  gearDiffers: (gear, printed, expected, others) =>
    `${gear}번 톱니바퀴가 ${expected}이어야 하는데 ${printed}입니다.${others ? ` 그 밖에 ${others}개가 더 다릅니다.` : ""}`,
  printsLineBreak: "줄바꿈 문자(\\n)가 아홉 번째 톱니로 들어 있습니다. 입력받을 때 지워 주세요.",
  yourGears: "내 톱니바퀴",
  rightGears: "올바른 톱니바퀴",
};
