// What the Java file says: in the comment that starts it, and in the console.

export const en = {
  header: `GearSim's check of your solution. Run it as it is, in your IDE or with: java GearSimCheck.java
(With JDK 8: javac GearSimCheck.java, and then java GearSimCheck)
(In a project with a module-info.java, add this to that: requires java.compiler;)
It compiles your code, runs it on the inputs at the end of this file, and prints what happened.
Paste all that it prints back into the GearSim page.
It needs JDK 8 or later, uses no network, and writes only to a temporary folder that it then deletes.`,
  console: {
    passed: "No difference was found.",
    passedRedirected: "No difference was found, once its local files were swapped for our inputs.",
    WRONG: "Wrong answer: a counterexample was found.",
    UNTIDY: "Wrong answer: the output is not laid out as the judge wants it.",
    FLOODED: "Wrong answer: it prints far too much.",
    CRASHED: "It crashed: a counterexample was found.",
    TIMED_OUT: "It ran too long: a counterexample was found.",
    NOT_RUN: "No verdict: it could not be compiled and run.",
    failsSimplest: "It fails even the simplest inputs.",
    unsteady: "Its results differ from one run to the next.",
    noCompiler: "This Java is only a JRE, and has no compiler. Run this file with a JDK.",
    slow: "Still checking. An endless loop takes about 15 seconds.",
    paste: "For the details, copy everything below and paste it into the GearSim page.",
  },
};

/** @type {typeof en} */
export const ko = {
  header: `GearSim 풀이 검사 파일입니다. IDE에서 그대로 실행하거나 이렇게 실행하세요: java GearSimCheck.java
(JDK 8에서는 javac -encoding UTF-8 GearSimCheck.java 다음에 java GearSimCheck)
(프로젝트에 module-info.java가 있으면 거기에 requires java.compiler; 한 줄을 넣으세요)
이 파일 끝에 든 입력으로 내 코드를 실행하고 결과를 출력합니다.
출력을 모두 복사해서 GearSim 페이지에 붙여 넣어 주세요.
JDK 8 이상이 필요합니다. 네트워크는 쓰지 않고, 임시 폴더에만 파일을 만들었다가 지웁니다.`,
  console: {
    passed: "반례를 찾지 못했습니다.",
    passedRedirected: "로컬 파일 대신 테스트 입력을 넣어 보니 반례가 없습니다.",
    WRONG: "틀렸습니다. 반례를 찾았습니다.",
    UNTIDY: "틀렸습니다. 출력 형식이 다릅니다.",
    FLOODED: "출력 초과입니다. 반례를 찾았습니다.",
    CRASHED: "런타임 에러입니다. 반례를 찾았습니다.",
    TIMED_OUT: "시간 초과입니다. 반례를 찾았습니다.",
    NOT_RUN: "코드를 컴파일해서 실행하지 못했습니다.",
    failsSimplest: "가장 쉬운 입력부터 통과하지 못합니다.",
    unsteady: "실행할 때마다 결과가 다릅니다.",
    noCompiler: "이 Java는 JRE라서 컴파일러가 없습니다. JDK로 실행해 주세요.",
    slow: "아직 검사 중입니다. 무한 루프가 있으면 15초쯤 걸립니다.",
    paste: "자세한 결과를 보려면 아래 내용을 모두 복사해서 GearSim 페이지에 붙여 넣으세요.",
  },
};
