// Makes the copy of a Java solution that reports to Recorder.java. Every line keeps its number.
//
//   while (k > 0) turn(k--);
//
//   reach(1, 7, "k", k); for (; k > 0; reach(2, 7, "k", k)) { reach(3, 7, "k", k); turn(k--); }

import { parser } from "@lezer/java";

/** @typedef {import("@lezer/common").SyntaxNode} Node */
/** @typedef {string[]} Scope The local variables in sight. One that was declared without a value ends in "?". */

const RECORDER = "gearsim.Recorder";
const TYPE = /^(Class|Enum|Interface|Record)Declaration$/;

/** @param {Node | null | undefined} node */
function childrenOf(node) {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** @param {Node} node */
const isStatement = ({ name }) => /Statement$|^(Block|SwitchBlock|LocalVariableDeclaration)$/.test(name);

/** @param {Node} node @returns {boolean} */
const hasError = (node) => node.type.isError || childrenOf(node).some(hasError);

/** @param {string} code */
export function instrumented(code) {
  const root = parser.parse(plainer(code)).topNode;
  return new Instrumenter(code, root).copy(root);
}

/**
 * The same code for the parser, with every offset kept. It would take the end of `List<List<Integer>>`
 * for a shift, and a variable called `to` for part of a module's declaration.
 * @param {string} code
 */
function plainer(code) {
  const nestedArguments = /(?<=\b[A-Z]\w*)<[A-Z][\w.,?<[\] ]*>{2,}/g;
  const moduleWords = /\b(module|open|opens|exports|requires|transitive|provides|uses|to|with)\b/g;
  return code
    .replace(nestedArguments, (all) => `<T${" ".repeat(all.length - 3)}>`)
    .replace(moduleWords, (word) => "x".repeat(word.length));
}

class Instrumenter {
  #points = 0;
  /** The recorder's method for the result of the method being copied, if it has one. */
  #resultHook = "";

  /** @param {string} code @param {Node} root */
  constructor(code, root) {
    this.code = code;
    this.lineEnds = [...code.matchAll(/\n/g)].map(({ index }) => index);
    const packageName = this.#text(root.getChild("PackageDeclaration")).replace(/^package|[\s;]/g, "");
    this.staticFields = this.#staticFieldsIn(root, packageName && `${packageName}.`);
  }

  /** A node outside any statement, with the methods and lambdas in it instrumented. @param {Node} node @returns {string} */
  copy(node) {
    const isRoutine = /^(MethodDeclaration|ConstructorDeclaration|LambdaExpression)$/.test(node.name);
    const body = isRoutine && !hasError(node) && (node.getChild("Block") ?? node.getChild("ConstructorBody"));
    return this.#replacing(node, (child) =>
      body && child.from === body.from ? this.#routine(node, body) : this.copy(child),
    );
  }

  /** @param {Node} node @param {Node} body */
  #routine(node, body) {
    const isLambda = node.name === "LambdaExpression";
    const isStatic = isLambda || Boolean(node.getChild("Modifiers")?.getChild("static"));
    const isMain = !isLambda && this.#text(node.getChild("Definition")) === "main";
    const parameters = isLambda ? node.firstChild : node.getChild("FormalParameters");
    const begin = isMain ? `${RECORDER}.begin(${this.staticFields.map((field) => `"${field}"`)}); ` : "";
    const opening = `${begin}${RECORDER}.enter(${isStatic ? "null" : "this"}); try {`;

    const outerHook = this.#resultHook;
    const primitive = this.#text(node.getChild("PrimitiveType"));
    this.#resultHook = /^(int|long|boolean)$/.test(primitive)
      ? "primitive"
      : primitive || isLambda
        ? ""
        : "object";
    // Nothing may come before a constructor's `super(…)`.
    const start = (body.getChild("ExplicitConstructorInvocation")?.to ?? body.from + 1) - body.from;
    const text = this.#block(body, isMain ? [] : this.#namesIn(parameters));
    this.#resultHook = outerHook;
    return `${text.slice(0, start)}${opening}${text.slice(start)} finally { ${RECORDER}.leave(); } }`;
  }

  /** @param {Node} node @param {Scope} outer */
  #block(node, outer) {
    let scope = outer;
    return this.#replacing(node, (child) => {
      // A jump to a label passes the declarations above it.
      if (child.name === "SwitchLabel") scope = outer;
      if (child.name === "SwitchRule") return this.#withBodies(child, outer);
      if (child.name === "ExplicitConstructorInvocation") return this.#text(child);
      if (!isStatement(child)) return this.copy(child);
      const text = this.#reached(child, scope);
      scope = [...scope, ...this.#declaredBy(child)];
      return text;
    });
  }

  /** A statement, after the call that says it is reached. @param {Node} node @param {Scope} scope */
  #reached(node, scope) {
    const doesNothingItself = /^(Block|Do|Try)(Statement)?$/.test(node.name);
    return `${doesNothingItself ? "" : `${this.#reach(node, scope)}; `}${this.#statement(node, scope)}`;
  }

  /** @param {Node} node @param {Scope} scope @returns {string} */
  #statement(node, scope) {
    const [head, body] = [
      node.getChild("ParenthesizedExpression") ?? node.getChild("ForSpec"),
      node.lastChild,
    ];
    const inner = [...scope, ...this.#declaredBy(head?.getChild("LocalVariableDeclaration"))];
    switch (node.name) {
      case "Block":
      case "SwitchBlock":
        return this.#block(node, scope);
      case "LabeledStatement":
        return this.#replacing(node, (child) => this.#statement(child, scope));
      case "LocalVariableDeclaration":
        return this.#declaration(node);
      case "ReturnStatement":
        return this.#resultHook && childrenOf(node).length > 2
          ? this.copy(node).replace(/^return([\s\S]*);$/, `return ${RECORDER}.${this.#resultHook}($1);`)
          : this.copy(node);
      case "WhileStatement":
        return this.#withBodies(node, scope, (test) => `(; ${test}; ${this.#reach(node, scope)})`).replace(
          "while",
          "for",
        );
      case "DoStatement":
        // The compiler must still see that `while (true)` never ends.
        return this.#withBodies(node, scope, (test) =>
          test === "(true)" ? test : `(${this.#reach(head ?? node, scope)} && ${test})`,
        );
      case "ForStatement":
        return this.#withBodies(node, inner, (spec) =>
          spec.replace(
            /;([^;]*)$/,
            (_, update) => `; ${this.#reach(node, inner)}${/\w/.test(update) ? "," : ""}${update}`,
          ),
        );
      case "EnhancedForStatement": {
        // It has no place for a call between its rounds, so each begins with one.
        const round = this.#reached(body ?? node, [...scope, ...this.#namesIn(head)]);
        return this.#replacing(node, (child) =>
          child.from === body?.from ? `{ ${this.#reach(node, scope)}; ${round} }` : this.copy(child),
        );
      }
      default:
        return this.#withBodies(node, scope);
    }
  }

  /** A statement that holds others. @param {Node} node @param {Scope} scope @param {(head: string) => string} rewriteHead @returns {string} */
  #withBodies(node, scope, rewriteHead = (head) => head) {
    return this.#replacing(node, (child) => {
      if (/Block$/.test(child.name)) return this.#block(child, scope);
      if (/^(Catch|Finally)Clause$/.test(child.name)) return this.#withBodies(child, scope);
      if (isStatement(child)) return `{ ${this.#reached(child, scope)} }`;
      if (child.name === "ForSpec")
        return rewriteHead(this.#replacing(child, (part) => this.#statement(part, scope)));
      return child.name === "ParenthesizedExpression" ? rewriteHead(this.copy(child)) : this.copy(child);
    });
  }

  /** Java lets no variable be read before it surely has a value, so each is given one. @param {Node} node */
  #declaration(node) {
    const primitive = this.#text(node.getChild("PrimitiveType"));
    return this.#replacing(node, (child) => {
      if (!this.#declaredBy(node).includes(`${this.#text(child.getChild("Definition"))}?`))
        return this.copy(child);
      const isObject = !primitive || child.getChild("Dimension");
      return `${this.#text(child)} = ${isObject ? "null" : primitive === "boolean" ? "false" : "0"}`;
    });
  }

  /** @param {Node | null | undefined} node @returns {Scope} */
  #declaredBy(node) {
    if (node?.name !== "LocalVariableDeclaration") return [];
    const isFinal = Boolean(node.getChild("Modifiers")?.getChild("final"));
    return node.getChildren("VariableDeclarator").flatMap((declarator) => {
      const name = this.#text(declarator.getChild("Definition"));
      return declarator.getChild("AssignOp") ? name : isFinal ? [] : `${name}?`;
    });
  }

  /** The parameters that a list of them defines. @param {Node | null} node @returns {Scope} */
  #namesIn(node) {
    if (node?.name === "Definition") return [this.#text(node)].filter((name) => name !== "_");
    const holdsNames = (/** @type {Node} */ { name }) => /Definition|Parameter|Declarator/.test(name);
    return childrenOf(node)
      .filter(holdsNames)
      .flatMap((child) => this.#namesIn(child));
  }

  /** The class, name and line of each static field of a named class. @param {Node} node @param {string} prefix @returns {(string | number)[]} */
  #staticFieldsIn(node, prefix) {
    return childrenOf(node).flatMap((child) => {
      if (TYPE.test(child.name))
        return this.#staticFieldsIn(child, `${prefix}${this.#text(child.getChild("Definition"))}$`);
      if (/Body/.test(child.name)) return this.#staticFieldsIn(child, prefix);
      if (child.name !== "FieldDeclaration" || !child.getChild("Modifiers")?.getChild("static")) return [];
      const declarators = child.getChildren("VariableDeclarator");
      return declarators.flatMap((each) => [
        prefix.slice(0, -1),
        this.#text(each.getChild("Definition")),
        this.#line(each),
      ]);
    });
  }

  /** @param {Node} node @param {Scope} scope */
  #reach(node, scope) {
    const variables = scope.map((name) => `, "${name}", ${name.replace("?", "")}`).join("");
    return `${RECORDER}.reach(${++this.#points}, ${this.#line(node)}${variables})`;
  }

  /** A node's text, with each child replaced. @param {Node} node @param {(child: Node) => string} replace */
  #replacing(node, replace) {
    let [text, at] = ["", node.from];
    for (const child of childrenOf(node)) {
      text += this.code.slice(at, child.from) + replace(child);
      at = child.to;
    }
    return text + this.code.slice(at, node.to);
  }

  /** @param {Node | null | undefined} node */
  #text(node) {
    return node ? this.code.slice(node.from, node.to) : "";
  }

  /** @param {Node} node */
  #line({ from }) {
    return this.lineEnds.findLastIndex((end) => end < from) + 2;
  }
}
