// The words that the first picture does not need: those of the panels, of editing and of files.

import { computed } from "@preact/signals-core";
import { language } from "../base/preferences.js";
import { words } from "./index.js";

/** @param {number} number */
const count = (number) => number.toLocaleString(language.value);

const en = {
  firstExample: ["A first look", "Five rotations, with short chains and long ones."],
  random: ["Random", "A new input each time, in the format that is open."],
  solutions: ["Model solutions", "Step through one in Python, Java or C++, or start your own."],
  fromLink: "From a link",
  drafts: "Drafts",
  draftsHint: "Whatever you type or paste is kept here, in this browser only, unless it clears its storage.",
  noDrafts: "There are none yet.",
  lines: (/** @type {number} */ lines) => (lines === 1 ? "1 line" : `${count(lines)} lines`),
  openNow: "open now",
  deleteDraft: "Delete this draft",
  confirmDelete: "Delete this draft for good?",
  allRules: [
    "Gears stand in a row, numbered from 1. Each has 8 teeth, written clockwise from 12 o’clock (index 0). A tooth is N (0) or S (1).",
    "Tooth 2 of a gear faces tooth 6 of the gear to its right.",
    "A rotation turns one gear by one tooth: 1 is clockwise (the last digit moves to the front) and -1 is anticlockwise.",
    "First compare. Where facing teeth differ (≠), the neighbour will turn the opposite way, and so on outward. Equal teeth (=) stop the chain on that side.",
    "Then turn. The whole chain turns at once, after every comparison has been made.",
    "In the end, gears with S on top score: 1, 2, 4 and 8 for gears 1 to 4 in formats 14891 and 4013, and 1 each in 15662.",
  ],
  layouts: {
    boj14891:
      "Four rows like 10101111; the number of rotations; a line like 3 -1 for each, with its gear and direction.",
    swea4013:
      "The number of cases. Each has the number of rotations; four rows like 1 0 1 0 1 1 1 1; the rotations. Print #1 10, and so on.",
    boj15662: "The number of gears; a row for each; the number of rotations; the rotations.",
  },
  otherNames:
    "CodeTree’s “돌아가는 팔각 의자” is the same as 14891. SWEA calls a gear a magnet (자석), a tooth a blade (날), and a pole 자성.",
  keys: [
    ["Space", "Play or pause"],
    ["← →", "One step"],
    ["↑ ↓", "One line, in a replay"],
    ["F8", "The next run of the cursor’s line"],
    ["Home End", "The first or last step"],
    ["PageUp PageDown", "One step, in full screen"],
    ["Ctrl+Z", "Undo, in the tab on show"],
    ["Ctrl+Enter", "Find a counterexample, in My code"],
  ],
  licences: "Licences of the software in GearSim",
  /** @type {(number: number | undefined, step: number, isComparing: boolean) => string} */
  linkAt: (number, step, isComparing) =>
    `Link to this input at ${number ? `case ${number}, ` : ""}${isComparing ? "the comparison for " : ""}step ${step}`,
  localLink: "This address works only on this computer. Others can paste the link into any copy of GearSim.",
  longLink: (/** @type {number} */ length) => `Chat apps may cut a link of ${count(length)} characters.`,
  saveText: "Save the input as a file",
  snippet: "Player to embed in a blog",
  shareCode: "Put my code in the link",
  codeNotShared: "Your code and its replay are not shared.",
  codeShared: "Anyone with this link can read your code.",
  copyQuestion: "Copy as a question",
  snippetDropped: "Some blogs, such as Velog, drop it. There, use the GIF.",
  pressToSave: "If it was not saved, press and hold the picture.",
  savedPicture: "The picture to save",
  savePng: "Save as PNG",
  saveGif: "Save run as GIF",
  gifCap: (/** @type {number} */ cap) =>
    `A GIF holds up to ${cap} rotations; a longer run is recorded from the current step.`,
  fileTooLarge: (/** @type {number} */ limit) =>
    `That file is over the limit of ${limit} MiB of text, so it was not opened.`,
  clipboardUnreadable: "Nothing could be read from the clipboard. Paste into the box instead.",
  fileNotText: "That is not a text file, so it was not opened.",
  fileUnreadable: "That file could not be read.",
  codeKept: "Your previous code is kept under Examples, in Drafts.",
  sampleTaken: "The sample in your code is now the input.",
  saving: (/** @type {string} */ name) =>
    `Saving ${name}. If this app saves nothing, copy it, or open the page in a browser.`,
  editGear: "Edit gear",
  startingTeeth: "Starting teeth of gear",
  turnGear: (/** @type {number} */ gear, /** @type {number} */ sign) =>
    `Turn gear ${gear} ${words.value.direction(sign)}`,
  flipTooth: (/** @type {number} */ gear, /** @type {number} */ tooth, /** @type {string} */ pole) =>
    `Flip tooth ${tooth} of gear ${gear}, now ${pole}`,
  gearsInView: (/** @type {number} */ first, /** @type {number} */ last, /** @type {number} */ all) =>
    `Gears ${first}–${last} of ${count(all)}`,
};

/** @type {typeof en} */
const ko = {
  firstExample: ["기본 예제", "짧게 끝나는 회전과 길게 이어지는 회전 다섯 번입니다."],
  random: ["랜덤 입력", "지금 형식으로 누를 때마다 새로 만듭니다."],
  solutions: ["모범 풀이", "Python, Java, C++ 풀이를 한 줄씩 따라가거나 직접 풀어 봅니다."],
  fromLink: "링크로 받은 코드",
  drafts: "작성 기록",
  draftsHint:
    "직접 쓰거나 붙여 넣은 입력과 코드는 이 브라우저에만 보관되고, 브라우저가 저장 공간을 비우면 사라집니다.",
  noDrafts: "아직 없습니다.",
  lines: (lines) => `${count(lines)}줄`,
  openNow: "열려 있음",
  deleteDraft: "이 기록 삭제",
  confirmDelete: "이 기록을 완전히 삭제할까요?",
  allRules: [
    "톱니바퀴가 1번부터 한 줄로 놓여 있습니다. 톱니는 8개씩이고 12시 방향(인덱스 0)부터 시계 방향으로 적습니다. N극은 0, S극은 1입니다.",
    "왼쪽 톱니바퀴의 3시 톱니[2]와 오른쪽 톱니바퀴의 9시 톱니[6]이 맞닿아 있습니다.",
    "회전 한 번은 톱니바퀴 하나를 한 칸 돌립니다. 1은 시계 방향(맨 뒤 숫자가 맨 앞으로), -1은 반시계 방향입니다.",
    "먼저 비교합니다. 맞닿은 톱니의 극이 다르면(≠) 옆 톱니바퀴가 반대 방향으로 돌고, 그 옆으로도 계속 전달됩니다. 극이 같으면(=) 그쪽은 거기서 멈춥니다.",
    "그다음에 돌립니다. 비교를 모두 마친 뒤에 한꺼번에 돕니다.",
    "마지막에 12시 방향이 S극이면 점수를 얻습니다. 14891과 4013은 1번부터 1, 2, 4, 8점이고 15662는 하나에 1점입니다.",
  ],
  layouts: {
    boj14891: "10101111 같은 톱니바퀴 4줄, 회전 횟수, 3 -1처럼 번호와 방향을 적은 회전 순서로 입력됩니다.",
    swea4013:
      "테스트 케이스 수 다음에 케이스마다 회전 횟수, 1 0 1 0 1 1 1 1 같은 자석 4줄, 회전이 입력됩니다. 답은 #1 10처럼 출력합니다.",
    boj15662: "톱니바퀴 수, 톱니바퀴, 회전 횟수, 회전 순서로 입력됩니다.",
  },
  otherNames:
    "코드트리의 ‘돌아가는 팔각 의자’는 14891과 같은 문제입니다. SWEA에서는 톱니바퀴를 ‘자석’, 톱니를 ‘날’, 극을 ‘자성’이라고 부릅니다.",
  keys: [
    ["Space", "재생, 일시정지"],
    ["← →", "한 단계 이동"],
    ["↑ ↓", "실행 과정에서 한 줄 이동"],
    ["F8", "커서가 있는 줄까지 실행"],
    ["Home End", "처음, 끝"],
    ["PageUp PageDown", "전체 화면에서 한 단계 이동"],
    ["Ctrl+Z", "보고 있는 탭에서 되돌리기"],
    ["Ctrl+Enter", "‘내 코드’에서 반례 찾기"],
  ],
  licences: "오픈소스 라이선스",
  linkAt: (number, step, isComparing) =>
    `이 입력의 ${number ? `${number}번 케이스, ` : ""}${isComparing ? `${step === 1 ? "첫 " : step}번째 회전의 비교 장면으로` : `${step}단계로`} 가는 링크`,
  localLink: "이 주소는 이 컴퓨터에서만 열립니다. 받는 사람은 링크를 GearSim 화면에 붙여 넣으면 됩니다.",
  longLink: (length) => `${count(length)}자짜리 링크는 메신저에서 잘릴 수 있습니다.`,
  saveText: "입력을 파일로 저장",
  snippet: "블로그에 넣을 플레이어",
  shareCode: "내 코드도 링크에 넣기",
  codeNotShared: "내 코드와 실행 결과는 공유되지 않습니다.",
  codeShared: "이 링크를 받은 사람은 누구나 내 코드를 볼 수 있습니다.",
  copyQuestion: "질문 글로 복사",
  snippetDropped: "벨로그처럼 iframe을 지원하지 않는 블로그에는 GIF를 넣으세요.",
  pressToSave: "저장되지 않았다면 그림을 길게 눌러 저장하세요.",
  savedPicture: "저장할 그림",
  savePng: "PNG로 저장",
  saveGif: "GIF로 저장",
  gifCap: (cap) => `GIF에는 회전을 ${cap}번까지 담습니다. 더 길면 지금 단계부터 담습니다.`,
  fileTooLarge: (limit) => `파일이 한도인 ${limit} MiB를 넘어서 열지 않았습니다.`,
  clipboardUnreadable: "클립보드를 읽지 못했습니다. 입력 칸에 직접 붙여 넣어 주세요.",
  fileNotText: "텍스트 파일이 아니어서 열지 않았습니다.",
  fileUnreadable: "파일을 읽지 못했습니다.",
  codeKept: "이전 코드는 ‘예제’ 메뉴의 작성 기록에서 다시 열 수 있습니다.",
  sampleTaken: "코드에 적힌 예제를 입력으로 열었습니다.",
  saving: (name) => `${name} 파일을 저장합니다. 저장되지 않으면 복사하거나 다른 브라우저에서 열어 주세요.`,
  editGear: "편집할 톱니바퀴 번호",
  startingTeeth: "처음 상태를 고칠 톱니바퀴",
  turnGear: (gear, sign) => `${gear}번 톱니바퀴를 ${words.value.direction(sign)}으로 돌리기`,
  flipTooth: (gear, index, pole) => `${gear}번의 톱니[${index}] 뒤집기, 지금은 ${pole}극`,
  gearsInView: (first, last, all) => `${count(all)}개 중 ${first}~${last}번`,
};

export const laterWords = computed(() => ({ ...words.value, ...(language.value === "ko" ? ko : en) }));
