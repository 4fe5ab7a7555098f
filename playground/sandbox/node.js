// As much of Node as a contest's program uses to read its input and print.

import { log, Unsupported } from "./solution.js";

/** The contents of a file, as Node gives them. */
class Buffer extends Uint8Array {
  /** @param {number} size */
  static alloc(size) {
    return new Buffer(size);
  }

  /** @param {Uint8Array[]} parts */
  static concat(parts) {
    return new Buffer(parts.flatMap((part) => [...part]));
  }

  toString(_encoding = "", start = 0, end = this.length) {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

class Exit {}

/** A hunt cannot pause for a promise, so a program must get its input without one. */
function refuseWaiting() {
  throw new Unsupported("a browser cannot run a program that awaits its input; read it with fs.readFileSync(0)");
}

/** A stream whose events all come once the program's first part has run. */
class Stream {
  constructor() {
    /** @type {[string, Function][]} */
    this.listeners = [];
    this.encoding = "";
    this.fd = 0;
    this.isClosed = false;
    this.resume = this.pause = () => this;
    Object.assign(this, { question: refuseWaiting, [Symbol.asyncIterator]: refuseWaiting });
  }

  /**
   * @param {string} event
   * @param {Function} listener
   */
  on(event, listener) {
    this.listeners.push([event, listener]);
    return this;
  }

  /**
   * @param {string} event
   * @param {Function} listener
   */
  once(event, listener) {
    let calls = 0;
    return this.on(event, (/** @type {unknown} */ value) => calls++ === 0 && listener(value));
  }

  /** @param {string} encoding */
  setEncoding(encoding) {
    return Object.assign(this, { encoding });
  }

  /**
   * @param {string} event
   * @param {unknown} [value]
   */
  emit(event, value) {
    for (const [its, listener] of [...this.listeners]) if (its === event) listener(value);
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }
}

export class NodeProcess {
  /**
   * @param {Uint8Array} input
   * @param {string} code The program's own.
   */
  constructor(input, code) {
    this.unread = new Buffer(input);
    this.code = code;
    this.output = "";
    this.stdin = new Stream();
    /** @type {Stream[]} */
    this.lineReaders = [];
    this.process = {
      stdin: this.stdin,
      stdout: { fd: 1, write: (/** @type {unknown} */ text) => (this.output += text) },
      stderr: { write: log },
      argv: ["node", "solution"],
      env: { ONLINE_JUDGE: "1", ATCODER: "1" },
      platform: "linux",
      exitCode: 0,
      exit: (exitCode = 0) => {
        Object.assign(this.process, { exitCode });
        throw new Exit();
      },
    };
    this.globals = { process: this.process, Buffer, global: globalThis };
  }

  /** @param {unknown[]} values */
  print(values) {
    this.output += `${values.map((value) => (typeof value === "bigint" ? `${value}n` : String(value))).join(" ")}\n`;
  }

  /** @param {number} most */
  take(most = Infinity) {
    const taken = /** @type {Buffer} */ (this.unread.subarray(0, most));
    this.unread = /** @type {Buffer} */ (this.unread.subarray(taken.length));
    return taken;
  }

  /** @param {string} name */
  module(name) {
    const size = this.unread.length;
    /** @type {Record<string, object>} */
    const modules = {
      fs: {
        readFileSync: (/** @type {unknown} */ path, /** @type {unknown} */ encoding) => {
          if (path === "solution") return this.code;
          if (path !== 0 && path !== "/dev/stdin") throw new Error(`ENOENT: no such file or directory, open '${path}'`);
          return encoding ? String(this.take()) : this.take();
        },
        readSync: (/** @type {number} */ _fd, /** @type {Uint8Array} */ into, at = 0, most = into.length - at) => {
          const taken = this.take(most);
          into.set(taken, at);
          return taken.length;
        },
        fstatSync: () => ({ size }),
        writeSync: (/** @type {number} */ fd, /** @type {unknown} */ text) =>
          (fd === 1 ? (this.output += text) : log(text)),
        writeFileSync: (/** @type {unknown} */ _path, /** @type {unknown} */ text) => (this.output += text),
      },
      readline: { createInterface: () => this.lineReaders[this.lineReaders.push(new Stream()) - 1] },
      process: this.process,
    };
    return new Map(Object.entries(modules)).get(name.replace(/^node:/, ""));
  }

  /** @param {() => void} start Runs the program's first part. */
  run(start) {
    try {
      start();
      const rest = this.take();
      for (const reader of this.lineReaders) {
        for (const line of String(rest).replace(/\n$/, "").split("\n")) if (!reader.isClosed) reader.emit("line", line);
        reader.close();
      }
      this.stdin.emit("data", this.stdin.encoding ? String(rest) : rest);
      this.stdin.emit("end");
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
    }
    if (this.output === "" && /\bawait\b|\.then\(|\bset(Timeout|Immediate)\(/.test(this.code)) refuseWaiting();
    return { output: this.output, status: this.process.exitCode };
  }
}
