//! What is particular to each language, as tables. Edits know nothing else of one.
//!
//! A rewrite is its weight, a pattern, and what replaces that. Its weight is about how many in a
//! hundred mistakes it mends. In a pattern, a capital stands for some of the code:
//!
//! ```text
//!   A B C   any expression     X   a value that is read        T   the test of an `if` or a `while`
//!   U W     any operand        Y   a list that is read         F   a member that is not called
//!   I       one name           G   a function that is read     O   an arithmetic operator
//!   S       a name that starts a statement
//! ```
//!
//! A replacement may also have `N` and `M` for each nearby variable, `R` for each nearby list, `V` for
//! each list of flags, and `K` for each other test. `A+1` and `A-1` are worked out where they can be.

use super::language::ProgrammingLanguage;

pub type Rewrite = (f64, &'static str, &'static str);

/// A dialect has all that the one it is `like` has, too. Lists of words are split at spaces.
pub struct Dialect {
    pub like: Option<&'static Dialect>,
    /// The words that start or join statements.
    pub keywords: &'static str,
    /// Its types, and the names in its library that no edit should take for a variable.
    pub library: &'static str,
    /// Families of words, split at commas. People write one for another of its family.
    pub families: &'static str,
    pub rewrites: &'static [Rewrite],
    /// Rewrites that mend the form of the output.
    pub printing: &'static [Rewrite],
    /// Statements that people leave out, with their weights.
    pub statements: &'static [(f64, &'static str)],
    /// How a statement that prints begins. Phrases are split at commas.
    pub prints: &'static str,
    /// A statement that prints `X` at once.
    pub mark: &'static str,
    /// Words that reach files, processes or the network, or run code that is made on the way.
    pub reaching_out: &'static str,
}

impl ProgrammingLanguage {
    pub(super) fn dialects(self) -> impl Iterator<Item = &'static Dialect> + Clone {
        let own = match self {
            Self::Python => &PYTHON,
            Self::Java => &JAVA,
            Self::C | Self::Cpp => &CPP,
            Self::JavaScript => &JAVASCRIPT,
        };
        std::iter::successors(Some(own), |dialect| dialect.like)
    }
}

const EVERY_LANGUAGE: Dialect = Dialect {
    like: None,
    keywords: "if else for while try finally break continue return class import",
    library: "",
    families: "< <=, > >=, < > <= >= != ==, == !=, + -, += -=, = += -= *= |=, << >>, & | ^, \
               + * % / <<, break continue, continue return break, if while, min max",
    rewrites: &[
        (10.0, "X", "-X"),
        (4.0, "-U", "U"),
        (3.0, "U O W", "U"),
        (0.7, "U O W", "W"),
        (1.0, "G(A)", "A"),
        (0.5, ".I()", ""),
        (0.3, ".I(A)", ""),
        (0.2, "][A]", "]"),
        (3.0, "X", "X + 1"),
        (6.0, "X", "X - 1"),
        (3.0, "X", "R[N]"),
        (0.2, "X", "X * N"),
        (0.3, "X", "X % 8"),
        (0.3, "X", "X & 1"),
        (2.0, "Y", "Y[N]"),
        (0.3, "Y", "Y[0]"),
        (1.0, "F", "F()"),
        (0.5, "[A]", "[(A) % 8]"),
        (0.5, "= A", "= (A) % 8"),
        (0.5, "= A", "= (A) & 255"),
        (0.2, "return A", "return (A) & 255"),
        (0.5, "S.I(A)", "S = S.I(A)"),
        (0.5, "S(U, A)", "U = S(U, A)"),
        (0.5, "% 8", "& 7"),
        (0.5, "-= 1", "*= -1"),
        (0.5, "= -1", "*= -1"),
        (0.3, "T", "T == 1"),
        (0.3, "+= A", "+= 1"),
        (0.5, "+= A", "+= 1 << N"),
        (0.5, "+= A", "+= 1 << (N-1)"),
        (0.3, "+= A", "+= A << N"),
        (0.3, "+= A", "+= A << (N-1)"),
        (0.2, "* U", "* (1 << N)"),
    ],
    printing: &[],
    statements: &[
        (2.0, "break;"),
        (0.5, "continue;"),
        (0.5, "return;"),
        (1.5, "N = -N;"),
        (1.5, "N -= 1;"),
        (0.5, "N += 1;"),
        (0.2, "N *= 2;"),
        (1.0, "N = 0;"),
        (1.5, "N = M;"),
        (2.0, "R[N] = M;"),
        (0.7, "V[N] = 1;"),
        (0.3, "R[N] = 0;"),
        (0.7, "R.clear();"),
        (0.3, "R[N].clear();"),
    ],
    prints: "",
    mark: "",
    reaching_out: "",
};

const PYTHON: Dialect = Dialect {
    like: Some(&EVERY_LANGUAGE),
    keywords: "def elif except with match case in is not and or pass global nonlocal from as del",
    library: "True False None int str list range input print map len deque sys self _ end sep lambda",
    families: "and or, True False, if elif, pop popleft, append appendleft, copy deepcopy, \
               * ** ^, / //, append extend, any all, int str",
    rewrites: &[
        (1.0, "range(A)", "range(1, A+1)"),
        (0.3, "range(A)", "range(1, A)"),
        (0.5, "range(A)", "range(A-1, -1, -1)"),
        (0.5, "range(A)", "range(A, 0, -1)"),
        (0.5, "range(A, B)", "range(A-1, B-1)"),
        (0.5, "range(A, B)", "range(A+1, B+1)"),
        (1.0, "range(A, B)", "range(B-1, A-1, -1)"),
        (0.7, "range(A, B)", "range(A, B, -1)"),
        (1.0, "range(A, B, -1)", "range(B+1, A+1)"),
        (0.5, "range(A, B, -1)", "range(A-1, B-1, -1)"),
        (1.5, "()", "().strip()"),
        (0.3, "()", "().split()"),
        (0.7, "pop()", "pop(0)"),
        (0.7, "pop(0)", "pop()"),
        (0.5, "append(A)", "insert(0, A)"),
        (0.5, "insert(0, A)", "append(A)"),
        (0.5, "[A:]", "[:-A]"),
        (0.5, "[A:]", "[:A]"),
        (0.5, "[:A]", "[A:]"),
        (0.5, "[:A]", "[1:]"),
        (1.0, "X", "int(X)"),
        (0.2, "X", "str(X)"),
        (0.7, "Y", "Y[:]"),
        (0.3, "Y", "Y[::-1]"),
        (0.5, "Y", "map(int, Y)"),
        (0.3, "Y", "list(map(int, Y))"),
        (0.2, "Y", "list(Y)"),
        (0.5, "Y", "[row.copy() for row in Y]"),
        (0.5, "[[A] * B] * C", "[[A] * B for _ in range(C)]"),
        (0.5, "I = A", "I[:] = A"),
        (0.2, "X for I", "X * 2 ** I for I"),
        (0.3, "I = G(A)", "G(A)"),
        (0.3, "U = G.I(A)", "G.I(A)"),
        (0.3, "map(I, A)", "A"),
        (2.0, "not U", "U"),
        (0.5, "is", "=="),
        (0.3, "T", "not T"),
        (4.0, "T", "K and T"),
        (0.3, "T", "T or K"),
        (0.7, "T", "T and not V[N]"),
        (0.5, "T", "N >= 0 and T"),
    ],
    printing: &[
        (2.0, "print(A)", "print(f\"#{N} {A}\")"),
        (1.0, "print(A)", "print(f\"#{N+1} {A}\")"),
        (1.0, "print(A, B)", "print(f\"#{A} {B}\")"),
        (1.0, "print(A, B, C)", "print(f\"#{B} {C}\")"),
        (1.0, "print(A, B)", "print(B)"),
        (1.0, ", end=A", ""),
    ],
    statements: &[
        (3.0, "V[N] = True;"),
        (0.3, "N = True;"),
        (0.3, "N = False;"),
        (0.5, "R = [0] * len(R);"),
        (0.5, "global N;"),
        (0.3, "global R;"),
        (0.3, "if V[N]: continue;"),
        (0.3, "if V[N]: return;"),
        (0.3, "if K: break;"),
    ],
    prints: "print (, pprint (, pprint . pprint (, sys . stdout . write (",
    mark: "print(\"X\");",
    reaching_out: "subprocess shutil pathlib socket urllib http requests ctypes multiprocessing \
                   importlib tempfile glob asyncio sqlite3 pickle shelve ftplib smtplib webbrowser \
                   __import__ exec FileIO",
};

const BRACES: Dialect = Dialect {
    like: Some(&EVERY_LANGUAGE),
    keywords: "do switch case default catch new throw sizeof",
    library: "true false int long char void double static const this",
    families: "&& ||, true false, ++ --, = ==, int double float",
    rewrites: &[
        (1.0, "I = A; I < B", "I = A+1; I <= B"),
        (1.0, "I = A; I <= B", "I = A-1; I < B"),
        (0.3, "I = A; I < B", "I = A-1; I < B-1"),
        (1.0, "I = A; I < B; I++", "I = B-1; I >= A; I--"),
        (0.7, "I = A; I <= B; I++", "I = B; I >= A; I--"),
        (0.7, "I = A; I > B; I--", "I = B+1; I <= A; I++"),
        (0.7, "I = A; I >= B; I--", "I = B; I <= A; I++"),
        (2.0, "else if", "if"),
        (0.7, "} if", "} else if"),
        (0.3, "; if", "; else if"),
        (0.5, "I++;", "I += 1 << N;"),
        (0.3, "I++;", "I += 1 << (N-1);"),
        (0.5, "2 ^ U", "1 << U"),
        (2.0, "!U", "U"),
        (0.3, "T", "!(T)"),
        (4.0, "T", "K && T"),
        (0.3, "T", "T || K"),
        (0.7, "T", "T && !V[N]"),
        (0.5, "T", "N >= 0 && T"),
    ],
    printing: &[
        (1.0, "+ W", "+ \" \" + W"),
        (1.0, "<< W", "<< \" \" << W"),
        (1.0, ".I()", ".I(\"\\n\")"),
    ],
    statements: &[
        (3.0, "V[N] = true;"),
        (0.3, "N = true;"),
        (0.3, "N = false;"),
        (0.3, "if (V[N]) continue;"),
        (0.3, "if (V[N]) return;"),
        (0.3, "if (K) break;"),
    ],
    prints: "",
    mark: "",
    reaching_out: "",
};

const JAVA: Dialect = Dialect {
    like: Some(&BRACES),
    keywords: "package throws",
    library: "boolean String Integer Character System Math Arrays Collections List Queue Deque \
              ArrayList LinkedList ArrayDeque IOException Exception public private final null args var",
    families: "addFirst addLast add, offerFirst offerLast offer, pollFirst pollLast poll, \
               removeFirst removeLast, peekFirst peekLast peek, getFirst getLast, add set, \
               next nextLine, print println, >> >>>, get remove",
    rewrites: &[
        (3.0, "charAt(A)", "charAt(A) - '0'"),
        (1.0, "X", "X - '0'"),
        (0.7, "Y", "Y.clone()"),
        (0.5, "U == W", "U.equals(W)"),
        (0.5, "add(A)", "add(0, A)"),
        (0.5, "add(0, A)", "add(A)"),
    ],
    printing: &[
        (2.0, "println(A)", "println(\"#\" + N + \" \" + A)"),
        (1.0, "println(A)", "println(\"#\" + (N+1) + \" \" + A)"),
        (1.0, "(A)", "(\"#\" + A)"),
        (1.0, "(A)", "(A + \"\\n\")"),
    ],
    statements: &[
        (0.7, "Arrays.fill(V, false);"),
        (0.7, "Arrays.fill(R, 0);"),
        (0.5, "V = new boolean[V.length];"),
        (0.5, "R = new int[R.length];"),
        (0.5, "R.flush();"),
        (0.3, "R.nextLine();"),
    ],
    prints: "System . out . _ (",
    mark: "System.out.println(\"X\");",
    reaching_out: "Files RandomAccessFile FileChannel renameTo mkdir mkdirs createNewFile \
                   Runtime ProcessBuilder ProcessHandle Socket ServerSocket URL HttpClient net reflect forName",
};

const CPP: Dialect = Dialect {
    like: Some(&BRACES),
    keywords: "using namespace struct typedef define delete",
    library: "bool auto unsigned signed string vector deque queue stack pair std cin cout endl NULL \
              nullptr ios ios_base stdin stdout",
    families: "push_back push_front, pop_back pop_front, front back, begin end, first second, int char",
    rewrites: &[
        (1.0, "X", "X - '0'"),
        (1.0, "= U;", "= U - '0';"),
        (1.0, "push_back(A)", "push_back(A - '0')"),
        (1.0, "> I,", ">& I,"),
        (1.0, "> I)", ">& I)"),
        (0.5, "(string I", "(string& I"),
        (0.5, "(int I", "(int& I"),
        (0.7, "cin >> U", "scanf(\"%1d\", &U)"),
        (0.5, "I[A];", "I[A] = {0};"),
        (0.5, "int I;", "int I = 0;"),
    ],
    printing: &[
        (2.0, "cout <<", "cout << \"#\" << N << \" \" <<"),
        (1.0, "cout <<", "cout << \"#\" << N+1 << \" \" <<"),
        (1.0, "cout <<", "cout << \"#\" <<"),
        (1.0, "cout << A;", "cout << A << \"\\n\";"),
        (1.0, "printf(A, B)", "printf(\"#%d %d\\n\", N, B)"),
    ],
    statements: &[
        (1.0, "for (int each = 0; each < (int)(sizeof R / sizeof *R); each++) R[each] = 0;"),
        (0.3, "R.pop();"),
        (0.3, "R.pop_front();"),
        (0.3, "R.pop_back();"),
    ],
    prints: "cout <<, std :: cout <<, printf (, puts (, putchar (",
    mark: "puts(\"X\"); fflush(stdout);",
    reaching_out: "system popen fork execl execlp execv execvp kill unlink rename truncate filesystem \
                   fcntl socket netdb windows syscall dlopen asm __asm__",
};

const JAVASCRIPT: Dialect = Dialect {
    like: Some(&BRACES),
    keywords: "function of in typeof",
    library: "let var null undefined console process require fs Math Array Number String _",
    families: "=== !== == !=, push unshift, pop shift, slice splice, * ** ^, in of, let const, \
               parseInt Number",
    rewrites: &[
        (1.0, "X", "Number(X)"),
        (1.5, "Y", "Y.map(Number)"),
        (0.7, "Y", "Y.trim()"),
        (0.5, "Y", "[...Y]"),
        (0.5, "Y", "Y.map((row) => [...row])"),
    ],
    printing: &[
        (2.0, "log(A)", "log(`#${N} ${A}`)"),
        (1.0, "log(A)", "log(`#${N+1} ${A}`)"),
        (1.0, "log(A)", "log(A.join(\"\\n\"))"),
        (1.0, "log(A, B)", "log(B)"),
    ],
    statements: &[(1.0, "R.fill(0);")],
    prints: "console . log (, console . table (, process . stdout . write (",
    mark: "console.log(\"X\");",
    reaching_out: "'child_process' 'worker_threads' 'cluster' 'net' 'http' 'https' 'dgram' \
                   'fs/promises' promises fetch eval Function kill binding",
};
