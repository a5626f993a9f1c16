// The examiner's findings in Korean. Their English comes with them, from the crate.

import { direction, withParticle } from "../messages/korean.js";

/** @type {Record<import("../../../pkg/checker.js").Cause, string>} */
const causes = {
  "turns-before-comparing": "톱니바퀴를 돌린 뒤에 톱니를 비교합니다. 비교를 모두 마친 다음에 돌려야 합니다",
  "passes-equal-teeth": "극이 같은데도 회전이 계속 전달됩니다",
  "inverted-test": "조건이 반대입니다. 극이 같을 때 돌리고 다를 때 멈춥니다",
  "stops-early": "돌아야 할 톱니바퀴에 닿기 전에 전달이 멈춥니다",
  "not-reversed": "옆으로 넘어갈 때마다 방향을 뒤집지 않습니다",
  "shared-direction": "왼쪽과 오른쪽이 방향 변수 하나를 같이 씁니다",
  "swapped-directions": "시계 방향과 반시계 방향이 서로 바뀌었습니다",
  shift: "배열을 한 칸 밀 때 값을 덮어쓰거나 잃어버립니다",
  "facing-teeth": "엉뚱한 톱니를 비교합니다. 왼쪽 톱니바퀴의 [2]와 오른쪽 톱니바퀴의 [6]이 맞닿습니다",
  "chosen-stays": "고른 톱니바퀴 자신이 돌지 않을 때가 있습니다",
  "stale-turns": "회전마다 방향 배열을 초기화하지 않습니다",
  "stale-contacts": "맞닿은 톱니를 회전마다 비교하지 않고 처음에 한 번만 비교합니다",
  "gear-numbers": "1부터 시작하는 톱니바퀴 번호를 0부터로 읽습니다",
  scoring: "점수를 잘못 더합니다",
};

/** @param {import("../../../pkg/checker.js").Finding} finding */
export function finding({ observed: seen }) {
  switch (seen.code) {
    case "unknown-format":
      return `어느 형식에서도 가장 쉬운 입력부터 실패해서 ${seen.assumed} 형식으로 추측했습니다. 아니라면 문제를 직접 골라 주세요.`;
    case "twin-format":
      return `비슷한 다른 문제(${seen.format})의 입력 형식을 읽습니다.`;
    case "local-file":
      return "로컬 파일을 읽습니다. 채점할 때는 표준 입력으로 주어집니다.";
    case "ignores-input":
      return "어떤 입력에도 똑같은 것을 출력합니다. 로컬 파일이 아닌 표준 입력을 읽는지, 톱니를 한 글자씩 읽는지, 문자 '1'과 숫자 1을 혼동하지 않는지 확인해 보세요.";
    case "no-output":
      return "아무것도 출력하지 않습니다.";
    case "extra-text":
      return "답 말고 다른 것도 출력합니다. 채점할 때는 오답이 됩니다.";
    case "bad-label":
      return "답은 “#t 답” 형식으로 출력해야 하고, t는 1부터 시작합니다.";
    case "no-line-break":
      return "답 사이에 줄바꿈이 없습니다.";
    case "answer-count":
      return `답을 ${seen.cases}개 출력해야 하는데 ${seen.answers}개 출력합니다.`;
    case "flood":
      return "출력이 너무 많아서 실행을 멈췄습니다.";
    case "carries-state":
      return "케이스를 따로 주면 맞지만 이어서 주면 틀립니다. 앞 케이스의 값이 남아 있습니다.";
    case "crash":
      return "에러가 나면서 끝납니다.";
    case "endless-recursion":
      return "재귀가 끝나지 않습니다. 이웃한 두 톱니바퀴가 서로를 계속 돌리지 않도록 방문 표시를 했는지 확인해 보세요.";
    case "deep-recursion":
      return `톱니바퀴가 ${seen.gears}개일 때 재귀가 너무 깊어집니다.`;
    case "timeout":
      return "제한 시간 안에 끝나지 않습니다.";
    case "unsteady":
      return "같은 입력으로 두 번 실행했는데 결과가 다릅니다. 초기화하지 않은 변수가 있는지 확인해 보세요.";
    case "scoring":
      return `돌려도 바뀌지 않는 톱니바퀴에서도 점수가 틀립니다. ${withParticle(seen.expected, "이/가")} 아니라 ${withParticle(seen.printed, "을/를")} 출력했습니다.`;
    case "scoring-tooth":
      return `돌지 않은 톱니바퀴의 점수를 [0]이 아니라 [${seen.tooth}]에서 읽습니다.`;
    case "wrong-turn": {
      const should = seen.should ? `${direction(seen.should)}으로 돌아야` : "가만히 있어야";
      return `${seen.gear}번 톱니바퀴가 ${should} 하는데 ${seen.did ? `${direction(seen.did)}으로 돌았습니다` : "돌지 않았습니다"}.`;
    }
    case "lost-top":
      return `${seen.gear}번 톱니바퀴의 12시에 올 수 있는 [7], [0], [1] 중 어느 것도 답에 영향을 주지 않습니다. 돌릴 때 값을 잃거나, 두 번 돌거나, 점수에서 빠졌을 수 있습니다.`;
    case "late-teeth":
      return `돌린 뒤에야 맞닿는 톱니(예: ${seen.gear}번의 [${seen.tooth}])에 따라 결과가 달라집니다.`;
    case "idle-tooth":
      return `맞닿지도 않고 12시에 오지도 않는 ${seen.gear}번의 [${seen.tooth}]에 따라 결과가 달라집니다.`;
    case "spin":
      return `한 번 돌리면 맞지만, ${direction(seen.direction)}으로 ${seen.times}번 돌리면 12시의 톱니가 틀립니다.`;
    case "only-in-sequence":
      return "회전을 하나씩 주면 맞지만 이어서 주면 틀립니다. 앞의 회전이 잘못된 값을 남깁니다.";
    case "likely-cause":
      return `유력한 원인: ${causes[seen.cause]}. 프로그램이 낸 답 ${seen.answers}개가 모두 이것으로 설명됩니다.`;
    case "no-pattern":
      return "자주 하는 실수 유형 중에는 들어맞는 것을 찾지 못했습니다.";
  }
}
