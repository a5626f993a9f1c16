// The words that only the panels use, which load with them.

import { computed } from "@preact/signals-core";
import { language } from "../base/preferences.js";
import { words } from "./index.js";

/** @param {number} number */
const count = (number) => number.toLocaleString(language.value);

const en = {
  random: ["Random", "A new input each time, in the format that is open."],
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
  sweaWords: "SWEA’s version calls a gear a magnet (자석), a tooth a blade (날), and a pole 자성.",
  keys: [
    ["Space", "Play or pause"],
    ["← →", "One step"],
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
  replayNotShared:
    "Links and pictures show this input on the right gears. Your code and its replay are not in them.",
  snippetDropped: "Some blogs, such as Velog, drop it. There, use the GIF.",
  pressToSave: "If it was not saved, press and hold the picture.",
  savedPicture: "The picture to save",
  savePng: "Save as PNG",
  saveGif: "Save run as GIF",
  gifCap: (/** @type {number} */ cap) =>
    `A GIF holds up to ${cap} rotations; a longer run is recorded from the current step.`,
  gearsInView: (/** @type {number} */ first, /** @type {number} */ last, /** @type {number} */ all) =>
    `Gears ${first}–${last} of ${count(all)}`,
};

/** @type {typeof en} */
const ko = {
  random: ["랜덤 입력", "지금 형식으로 누를 때마다 새로 만듭니다."],
  drafts: "입력 기록",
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
  sweaWords: "SWEA에서는 톱니바퀴를 ‘자석’, 톱니를 ‘날’, 극을 ‘자성’이라고 부릅니다.",
  keys: [
    ["Space", "재생, 일시정지"],
    ["← →", "한 단계 이동"],
    ["Home End", "처음, 끝"],
    ["PageUp PageDown", "전체 화면에서 한 단계 이동"],
    ["Ctrl+Z", "보고 있는 탭에서 되돌리기"],
    ["Ctrl+Enter", "‘내 코드’에서 반례 찾기"],
  ],
  licences: "오픈소스 라이선스",
  linkAt: (number, step, isComparing) =>
    `이 입력의 ${number ? `${number}번 케이스, ` : ""}${isComparing ? `${step}번째 회전의 비교 장면으로` : `${step}단계로`} 가는 링크`,
  localLink: "이 주소는 이 컴퓨터에서만 열립니다. 받는 사람은 링크를 GearSim 화면에 붙여 넣으면 됩니다.",
  longLink: (length) => `${count(length)}자짜리 링크는 메신저에서 잘릴 수 있습니다.`,
  saveText: "입력을 파일로 저장",
  snippet: "블로그에 넣을 플레이어",
  replayNotShared: "링크와 그림에는 이 입력의 정답만 나옵니다. 내 코드와 내 실행은 들어가지 않습니다.",
  snippetDropped: "벨로그처럼 플레이어를 지우는 블로그에는 GIF를 넣으세요.",
  pressToSave: "저장되지 않았다면 그림을 길게 눌러 저장하세요.",
  savedPicture: "저장할 그림",
  savePng: "PNG로 저장",
  saveGif: "GIF로 저장",
  gifCap: (cap) => `GIF에는 회전을 ${cap}번까지 담습니다. 더 길면 지금 단계부터 담습니다.`,
  gearsInView: (first, last, all) => `${count(all)}개 중 ${first}~${last}번`,
};

export const panelWords = computed(() => ({ ...words.value, ...(language.value === "ko" ? ko : en) }));
