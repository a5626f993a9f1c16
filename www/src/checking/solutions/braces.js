// The model solutions in Java and C++, which turn the gears in nearly the same words.

/** @typedef {import("./index.js").Writer} Writer */
/** @typedef {{ prefix: string, size: string, turns: string }} Spelling How a function starts, the number of gears, and a new list of turns. */

/** @param {import("./index.js").Approach} approach @param {Spelling} spelling @param {import("./index.js").Comments} say */
function functions(approach, { prefix, size, turns }, say) {
  const turn = `${prefix}void turn(int i, int direction) {
    int[] old = gears[i].clone();
    // ${say.shift}
    for (int tooth = 0; tooth < 8; tooth++) {
        gears[i][(tooth + direction + 8) % 8] = old[tooth];
    }
}`;
  return {
    directions: `${turn}

${prefix}void rotate(int chosen, int direction) {
    // ${say.compareFirst}
    ${turns}
    turns[chosen] = direction;
    // ${say.rightward}
    for (int i = chosen + 1; i < ${size}; i++) {
        if (gears[i - 1][2] == gears[i][6]) break;
        turns[i] = -turns[i - 1];
    }
    // ${say.leftward}
    for (int i = chosen - 1; i >= 0; i--) {
        if (gears[i][2] == gears[i + 1][6]) break;
        turns[i] = -turns[i + 1];
    }
    // ${say.thenTurn}
    for (int i = 0; i < ${size}; i++) {
        if (turns[i] != 0) turn(i, turns[i]);
    }
}`,
    recursion: `${turn}

// ${say.cameFrom}
${prefix}void rotate(int i, int direction, int from) {
    // ${say.facing}
    if (i > 0 && from != i - 1 && gears[i - 1][2] != gears[i][6]) {
        rotate(i - 1, -direction, i);
    }
    if (i + 1 < ${size} && from != i + 1 && gears[i][2] != gears[i + 1][6]) {
        rotate(i + 1, -direction, i);
    }
    // ${say.turnLast}
    turn(i, direction);
}`,
    starter: `${prefix}void rotate(int chosen, int direction) {
    // ${say.yourTurn}
}`,
  }[approach];
}

/** @param {string} text */
const indented = (text) => text.replace(/^(?=.)/gm, "    ");

/** @param {Parameters<Writer>} choice @param {string} size */
const rotatingAndScoring = ([approach, format, say], size) => ({
  rotating: `rotate(number - 1, direction${approach === "recursion" ? ", -1" : ""}); // ${say.fromOne}`,
  scoring: `// ${format === "boj15662" ? say.counting : say.weighing}
    int score = 0;
    for (int i = 0; i < ${size}; i++) score += gears[i][0]${format === "boj15662" ? "" : " << i"};
    return score;`,
});

/** @type {Writer} */
export function java(approach, format, say) {
  const [isSwea, size] = [format === "swea4013", "gears.length"];
  const { rotating, scoring } = rotatingAndScoring([approach, format, say], size);
  const count = "int count = in.nextInt();";
  const row = isSwea
    ? "for (int tooth = 0; tooth < 8; tooth++) teeth[tooth] = in.nextInt();"
    : `String row = in.next();
        for (int tooth = 0; tooth < 8; tooth++) teeth[tooth] = row.charAt(tooth) - '0';`;
  const cases = `int cases = in.nextInt();
    for (int t = 1; t <= cases; t++) System.out.println("#" + t + " " + solve(in));`;
  const members = `static int[][] gears;

${functions(approach, { prefix: "static ", size, turns: `int[] turns = new int[${size}];` }, say)}

static int solve(Scanner in) {${isSwea ? `\n    ${count}` : ""}
    gears = new int[${format === "boj15662" ? "in.nextInt()" : 4}][8];
    for (int[] teeth : gears) {
        ${row}
    }${isSwea ? "" : `\n    ${count}`}
    for (int done = 0; done < count; done++) {
        int number = in.nextInt(), direction = in.nextInt();
        ${rotating}
    }
    ${scoring}
}

public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    ${isSwea ? cases : "System.out.println(solve(in));"}
}`;
  return `import java.util.Scanner;

public class ${isSwea ? "Solution" : "Main"} {
${indented(members)}
}
`;
}

/** @type {Writer} */
export function cpp(approach, format, say) {
  const [isSwea, size] = [format === "swea4013", "n"];
  const { rotating, scoring } = rotatingAndScoring([approach, format, say], size);
  const cases = `int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) cout << "#" << t << " " << solve() << "\\n";`;
  const own = functions(approach, { prefix: "", size, turns: "vector<int> turns(n);" }, say);
  return `#include <iostream>
#include <vector>
using namespace std;

int n = 4;
vector<vector<int>> gears;

${own.replace("int[] old = gears[i].clone()", "vector<int> old = gears[i]")}

int solve() {
    int count;${{ boj14891: "", boj15662: "\n    cin >> n;", swea4013: "\n    cin >> count;" }[format]}
    gears.assign(n, vector<int>(8));
    for (int i = 0; i < n; i++) {
        for (int tooth = 0; tooth < 8; tooth++) {
            char pole; // ${say.oneCharacter}
            cin >> pole;
            gears[i][tooth] = pole - '0';
        }
    }${isSwea ? "" : "\n    cin >> count;"}
    for (int done = 0; done < count; done++) {
        int number, direction;
        cin >> number >> direction;
        ${rotating}
    }
    ${scoring}
}

int main() {
    ${isSwea ? cases : 'cout << solve() << "\\n";'}
}
`;
}
