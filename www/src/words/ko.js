// The page's words in Korean.

import { direction, withParticle } from "./korean.js";
import { asSentence } from "./punctuation.js";

/** @param {number} number */
const count = (number) => number.toLocaleString("ko");
/** @param {import("./en.js").Tooth} tooth */
const tooth = ({ gear, index }) => `${gear}번의 ${index === 2 ? 3 : 9}시 톱니[${index}]`;
/** @param {number | undefined} score */
const scoring = (score) => (score === undefined ? "" : ` → ${score}점`);

/** @type {typeof import("./en.js").en} */
export const ko = {
  problemName: "톱니바퀴 · 특이한 자석",
  purpose: "입력을 붙여 넣으면 과정을 보여 주고, 코드를 붙여 넣으면 반례와 수정안을 찾아 줍니다.",
  menu: "메뉴",
  paste: "붙여넣기",
  examples: "예제",
  rules: "규칙",
  share: "공유",
  otherLanguage: "English",
  switchTheme: "밝은 화면과 어두운 화면 전환",
  close: "닫기",
  cancel: "취소",
  copy: "복사",
  copied: "복사됨",
  copyFailed: "직접 복사해 주세요",
  loading: "불러오는 중…",
  loadFailed: "일부 기능을 내려받지 못했습니다. 작성한 내용은 그대로 있습니다.",
  outdated: "GearSim 새 버전이 나왔습니다. 새로 고쳐도 작성한 내용은 그대로 있습니다.",
  reload: "새로 고침",

  tabs: { input: "입력", code: "내 코드" },
  format: "형식",
  formats: {
    boj14891: "백준 14891 톱니바퀴",
    swea4013: "SWEA 4013 특이한 자석",
    boj15662: "백준 15662 톱니바퀴 (2)",
  },
  automatic: (format) => (format ? `자동: ${format}` : "형식 자동 인식"),
  undo: "되돌리기",
  redo: "다시 적용",
  openFile: "파일 열기",
  pasteHere: "입력이나 링크를 붙여 넣거나, 파일을 끌어다 놓거나, 예제를 골라 보세요.",
  cannotRead: "입력을 읽을 수 없습니다.",
  goToLine: (line) => `${line}행 고치러 가기`,
  goToInput: "입력 고치러 가기",
  needsRotations:
    "아직 회전이 없습니다. 톱니바퀴 아래에 회전 수를 적고, 3 -1처럼 번호와 방향을 한 줄씩 적어 주세요.",
  addRotations: "회전 적으러 가기",
  position: ({ line, column }) => (line ? `${line}행 ${column}열:` : ""),
  problem: ({ korean }) => asSentence(korean, true),
  cutShort: ({ announced, given }) => `테스트 케이스가 ${announced}개라고 적혀 있지만 ${given}개만 있습니다.`,

  answer: "정답",
  readAs15662: "15662 형식으로 읽기",
  working: "계산 중…",
  resume: "이어서 계산하기",
  firstLines: (shown, all) => `${count(all)}줄 중 처음 ${count(shown)}줄입니다. 복사하면 전체가 담깁니다.`,
  statedAgree: (all) =>
    all === 1 ? "입력에 적힌 답과 같습니다." : `입력에 적힌 답 ${all}개와 모두 같습니다.`,
  statedDisagree: (wrong, all) =>
    all === 1 ? "입력에 적힌 답과 다릅니다." : `입력에 적힌 답 ${all}개 중 ${wrong}개가 다릅니다.`,
  statedInstead: (stated, answer) => `정답은 ${answer}인데 ${withParticle(stated, "이/가")} 적혀 있습니다.`,

  player: "플레이어",
  rule: "맞닿은 톱니의 극이 다르면 옆 톱니바퀴가 반대 방향으로 돕니다. 극은 돌리기 전 상태로 비교합니다.",
  explanation: "이번 회전의 설명",
  fullScreen: "전체 화면",
  leaveFullScreen: "전체 화면 끝내기",
  rightRow: (score) => `정답: 비교한 뒤에 돌리기${scoring(score)}`,
  trapRow: (score) => `함정: 돌린 뒤에 비교하기${scoring(score)}`,
  picture: "톱니바퀴",
  gearAsText: (gear, teeth, points) => `${gear}번 톱니바퀴: ${[...teeth].join(" ")}, ${points}점.`,
  overview: "화면에 보이는 톱니바퀴",
  compare: "비교",
  turn: "회전",
  phases: "비교와 회전을 차례로 보기",
  score: "현재 점수",
  finalAnswer: "최종 답",
  case: "케이스",
  previousCase: "이전 케이스",
  nextCase: "다음 케이스",
  controls: "재생 조작",
  reset: "처음으로",
  back: "이전 단계",
  play: "재생",
  pause: "일시정지",
  forward: "다음 단계",
  toEnd: "끝으로",
  speed: "속도",
  step: "단계",
  goToStep: "이동할 단계",
  direction,

  sentence: {
    gearMention: /(\d+번)/,
    noRotations: "회전이 없어서 톱니바퀴는 그대로입니다.",
    lead: (gear, sign, past) =>
      `${gear}번 톱니바퀴를 ${direction(sign)}으로 ${past ? "돌렸습니다" : "돌립니다"}.`,
    beforeTurning: "돌리기 전에 비교한 결과:",
    differ: (from, to, sign, past) =>
      `${withParticle(tooth(from), "은/는")} ${from.pole}극, ${withParticle(tooth(to), "은/는")} ${to.pole}극${past ? "이었으므로" : "이므로"} ${to.gear}번은 ${direction(sign)}으로 ${past ? "돌았습니다" : "돕니다"}.`,
    allDiffer: (from, to, contacts, past) =>
      `${from}번부터 ${to}번까지 맞닿은 톱니 ${contacts}쌍의 극이 모두 ${past ? "달랐으므로" : "다르므로"} 방향을 번갈아 가며 ${past ? "돌았습니다" : "돕니다"}.`,
    equal: (from, to, past) =>
      `${withParticle(tooth(from), "과/와")} ${withParticle(tooth(to), "이/가")} 둘 다 ${to.pole}극${past ? "이었으므로" : "이므로"} ${to.gear}번은 돌지 ${past ? "않았습니다" : "않습니다"}.`,
  },

  edit: "편집",

  steps: "단계",
  gearNumber: (gear) => `${gear}번`,
  points: "점수",
  columns: ["단계", "회전", "회전한 톱니바퀴", "톱니바퀴 상태", "점수"],
  start: "시작",
  earlierSteps: "앞쪽 단계",
  laterSteps: "뒤쪽 단계",

  example: {
    stops: ["중간에 멈추는 회전", "3번과 4번은 극이 다르지만, 그 앞에서 같은 극을 만나 멈춥니다."],
    bothEnds: ["양 끝까지 가는 회전", "맞닿은 톱니의 극이 모두 달라서 끝까지 방향이 번갈아 바뀝니다."],
    trap: [
      "돌리고 나서 비교하는 함정",
      "1번을 먼저 돌리면 극이 같아 보여서 2번이 돌지 않습니다. 정답은 14지만, 먼저 돌리는 코드는 12를 출력합니다.",
    ],
    revolution: ["한 바퀴", "같은 방향으로 여덟 번 돌리면 제자리로 돌아옵니다."],
    cases: ["여러 테스트 케이스", "SWEA 4013은 케이스마다 새로 시작하고 답을 한 줄씩 출력합니다."],
    thousand: [
      "1,000개가 모두 도는 입력",
      "맞닿은 톱니의 극이 항상 다릅니다. 재귀로 풀면 깊이가 수백에 이릅니다.",
    ],
  },

  inputKept: "이전 입력은 ‘예제’ 메뉴의 작성 기록에서 다시 열 수 있습니다.",
  unsaved: "브라우저에 저장하지 못했습니다. 이 탭을 닫으면 사라집니다.",

  openFullPage: "GearSim에서 열기",
};
