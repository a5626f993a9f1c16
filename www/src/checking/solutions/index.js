// Model solutions: two approaches and a starter, in three languages, for each problem.

import { cpp, java } from "./braces.js";
import { python } from "./python.js";

/**
 * @typedef {"directions" | "recursion" | "starter"} Approach
 * @typedef {typeof en} Comments
 * @typedef {(approach: Approach, format: import("gearsim").Format, say: Comments) => string} Writer
 */

export const WRITERS = { python, java, cpp };

const en = {
  compareFirst: "First decide every turn: 1, -1, or 0 to stay.",
  rightward: "Go right, until facing teeth are equal.",
  leftward: "And the same to the left.",
  thenTurn: "Only now does anything turn.",
  sides: "The turn goes on to these sides: -1 is left, 1 is right.",
  cameFrom: "The turn never goes back to the gear that it came from.",
  facing: "Tooth 2 faces tooth 6 of the gear to its right.",
  turnLast: "Turn last, so that the old teeth were compared.",
  shift: "Clockwise (1), each tooth moves up by one index.",
  yourTurn: "TODO: turn this gear, and those that it drives.",
  deep: "A chain can be 1,000 long.",
  fromOne: "Gears count from 1.",
  oneCharacter: "An int would take a whole row.",
  weighing: "S (1) on top scores 1, 2, 4 and 8.",
  counting: "Count the gears with S (1) on top.",
};

/** @type {Comments} */
const ko = {
  compareFirst: "돌 방향부터 모두 정합니다: 1, -1, 안 돌면 0",
  rightward: "맞닿은 극이 같아질 때까지 오른쪽으로 갑니다.",
  leftward: "왼쪽도 똑같이 합니다.",
  thenTurn: "비교가 끝났으니 이제 돌립니다.",
  sides: "sides: 회전을 전달할 방향(-1 왼쪽, 1 오른쪽)",
  cameFrom: "회전을 넘겨준 톱니바퀴(from)로는 되돌아가지 않습니다.",
  facing: "왼쪽의 톱니[2]와 오른쪽의 톱니[6]이 맞닿습니다.",
  turnLast: "돌리기 전 상태로 비교해야 하므로 맨 나중에 돌립니다.",
  shift: "시계 방향(1)이면 톱니의 인덱스가 1씩 커집니다.",
  yourTurn: "TODO: 이 톱니바퀴와 맞물린 톱니바퀴의 회전을 구현하세요.",
  deep: "재귀 깊이가 1,000까지 갈 수 있습니다.",
  fromOne: "번호는 1부터입니다.",
  oneCharacter: "int로 받으면 한 줄이 통째로 읽힙니다.",
  weighing: "12시 방향이 S극(1)이면 차례로 1, 2, 4, 8점입니다.",
  counting: "12시 방향이 S극(1)인 톱니바퀴를 셉니다.",
};

export const COMMENTS = { en, ko };
