// The model solutions in Python. SWEA is reported to refuse `import sys`, so its own have none.

/** @type {import("./index.js").Writer} */
export function python(approach, format, say) {
  const rotate = {
    directions: `def rotate(gears, chosen, direction):
    # ${say.compareFirst}
    turns = [0] * len(gears)
    turns[chosen] = direction
    # ${say.rightward}
    for i in range(chosen + 1, len(gears)):
        if gears[i - 1][2] == gears[i][6]:
            break
        turns[i] = -turns[i - 1]
    # ${say.leftward}
    for i in range(chosen - 1, -1, -1):
        if gears[i][2] == gears[i + 1][6]:
            break
        turns[i] = -turns[i + 1]
    # ${say.thenTurn}
    for i in range(len(gears)):
        gears[i].rotate(turns[i])`,
    recursion: `# ${say.sides}
def rotate(gears, i, direction, sides=(-1, 1)):
    for side in sides:
        left = min(i, i + side)
        if not 0 <= left < len(gears) - 1:
            continue
        # ${say.facing}
        if gears[left][2] != gears[left + 1][6]:
            rotate(gears, i + side, -direction, [side])
    # ${say.turnLast}
    gears[i].rotate(direction)`,
    starter: `def rotate(gears, chosen, direction):
    # ${say.yourTurn}
    pass`,
  }[approach];
  const isDeep = approach === "recursion" && format === "boj15662";
  const reading = {
    boj14891: `gears = [deque(map(int, input().strip())) for _ in range(4)]
    count = int(input())`,
    boj15662: `size = int(input())
    gears = [deque(map(int, input().strip())) for _ in range(size)]
    count = int(input())`,
    swea4013: `count = int(input())
    gears = [deque(map(int, input().split())) for _ in range(4)]`,
  }[format];
  const printing = `for case in range(1, int(input()) + 1):
    print(f"#{case} {solve()}")`;
  return `${isDeep ? "import sys\n" : ""}from collections import deque
${isDeep ? `\nsys.setrecursionlimit(2000)  # ${say.deep}\n` : ""}
${rotate}

def solve():
    ${reading}
    for _ in range(count):
        number, direction = map(int, input().split())
        rotate(gears, number - 1, direction)  # ${say.fromOne}
    # ${format === "boj15662" ? say.counting : say.weighing}
    score = 0
    for i in range(len(gears)):
        score += gears[i][0]${format === "boj15662" ? "" : " << i"}
    return score

${format === "swea4013" ? printing : "print(solve())"}
`;
}

/** It turns a gear before it compares, which is the commonest mistake. */
export const WRONG_PYTHON = `from collections import deque

gears = [deque(input()) for _ in range(4)]

def turn(gear, direction, sides):
    gears[gear].rotate(direction)
    for side in sides:
        left = min(gear, gear + side)
        if 0 <= left < 3 and gears[left][2] != gears[left + 1][6]:
            turn(gear + side, -direction, [side])

for _ in range(int(input())):
    gear, direction = map(int, input().split())
    turn(gear - 1, direction, [-1, 1])
print(sum(int(gears[i][0]) << i for i in range(4)))
`;
