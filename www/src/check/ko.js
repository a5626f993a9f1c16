// "Check my solution" in Korean.

import { finding } from "./ko-findings.js";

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
    stack:
      "재귀가 브라우저의 Python이 감당할 수 있는 깊이를 넘었습니다. gearsim check 명령에는 이런 한계가 없습니다.",
    stopped: "검사를 중지했습니다.",
  },

  byHandIntro:
    "여기서 주는 입력으로 프로그램을 실행하고 출력을 붙여 넣으세요. 실수는 대부분 입력 두 개로 드러나고, 많아야 열 개입니다.",
  start: "시작",
  byHandStatus: (runs, hasFault) => {
    if (hasFault) return "반례를 찾았습니다. 다음 입력들로 반례를 더 작게 줄입니다. 언제든 끝내도 됩니다.";
    return runs === 0
      ? "입력을 복사해서 프로그램을 실행해 보세요."
      : `지금까지 입력 ${runs}개에서 차이가 없습니다.`;
  },
  runThis: (number) => `입력 ${number}`,
  pasteOutput: "내 프로그램의 출력",
  next: "다음",
  itCrashed: "에러가 났어요",
  itHung: "끝나지 않아요",
  finish: "끝내기",

  verdict: (verdict, inputs) =>
    ({
      "no-difference": `입력 ${inputs}개에서 차이를 찾지 못했습니다.`,
      wrong: "틀렸습니다.",
      crash: "런타임 에러입니다.",
      timeout: "시간 초과입니다.",
      inconclusive: "판정하지 못했습니다.",
    })[verdict],
  heldTo: (format) => `검사한 문제: ${format}`,
  finding,
  onAnotherInput: "다른 입력에서:",
  headline: (expected, actual) => `이 입력의 정답은 ${expected}인데 내 출력은 ${actual}입니다.`,
  readReport: "결과 자세히 보기",
  cannotRun:
    "코드를 실행하지 못했습니다. 문법 오류가 아니라면 스레드처럼 브라우저의 Python에 없는 기능 때문입니다. ‘다른 언어’에서는 검사할 수 있습니다.",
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
  printsUnaligned: (rows, wanted) =>
    `출력을 단계와 맞출 수 없습니다. 출력에서 찾은 톱니바퀴는 ${rows}개입니다. 이 입력으로 회전마다 모두 출력했다면 ${wanted}개여야 합니다.`,
  printsDiffer: (number, step) =>
    `${number ? `${number}번 케이스의 ` : ""}${step ? `${step}번째 회전 뒤` : "회전하기 전"}에 처음 달라집니다.`,
  gearDiffers: (gear, printed, expected, others) =>
    `${gear}번 톱니바퀴가 ${expected}이어야 하는데 ${printed}입니다.${others ? ` 그 밖에 ${others}개가 더 다릅니다.` : ""}`,
  yourGears: "내 톱니바퀴",
  rightGears: "올바른 톱니바퀴",
};
