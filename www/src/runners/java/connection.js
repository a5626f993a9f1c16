// A connection to the file that runs on the person's JDK. GearSimCheck.java shows how it begins.

import { proof, randomWord } from "./file.js";

/**
 * @typedef {object} Line A WebSocket, or the port of a window that holds one.
 * @property {(message: string | ArrayBuffer) => void} send
 * @property {() => void} close
 * @property {(onMessage: (text: string | null) => void) => void} listen Null means that it has closed.
 */

/** The address of the file's socket and of its window, less the scheme. @param {import("./file.js").Pairing} pairing */
export const addressOf = async (pairing) => `//127.0.0.1:${pairing.port}/${await proof(pairing, "address")}`;

/** @param {WebSocket} socket @returns {Promise<Line | undefined>} */
export function socketLine(socket) {
  return new Promise((resolve) => {
    socket.onerror = () => resolve(undefined);
    socket.onopen = () =>
      resolve({
        send: (message) => socket.send(message),
        close: () => socket.close(),
        listen(onMessage) {
          socket.onmessage = ({ data }) => onMessage(data);
          socket.onclose = () => onMessage(null);
        },
      });
  });
}

/** @param {Window} window @param {string} origin @returns {Line} */
export function windowLine(window, origin) {
  const { port1, port2 } = new MessageChannel();
  window.postMessage(null, origin, [port2]);
  return {
    send: (message) => port1.postMessage(message),
    close: () => window.close(),
    listen(onMessage) {
      port1.onmessage = ({ data }) => onMessage(data);
    },
  };
}

export class Connection {
  /** @type {((answer: string | null) => void)[]} Answers come in the order of their requests. */
  #waiting = [];
  #isClosed = false;

  /** @param {Line} line */
  constructor(line) {
    this.line = line;
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) =>
      line.listen((text) => {
        if (text !== null) return this.#waiting.shift()?.(text);
        this.#isClosed = true;
        for (const answer of this.#waiting.splice(0)) answer(null);
        resolve();
      }),
    );
  }

  /**
   * Says what is at the other end. Nothing else may be sent unless that is a JDK.
   * @param {import("./file.js").Pairing} pairing @returns {Promise<"jdk" | "jre" | "stranger">}
   */
  async greet(pairing) {
    const challenge = randomWord();
    const [itsProof, itsChallenge, kind] = String(await this.ask(challenge)).split(" ");
    if (itsProof !== (await proof(pairing, `file${challenge}`))) return "stranger";
    this.line.send(await proof(pairing, `page${itsChallenge}`));
    return kind === "jdk" ? "jdk" : "jre";
  }

  /** Null if the connection has closed. @param {string | ArrayBuffer} request @returns {Promise<string | null>} */
  async ask(request) {
    if (this.#isClosed) return null;
    this.line.send(request);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }
}
