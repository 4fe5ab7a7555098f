// As much of Node as a contest's program uses to read its input and print.

import { log, Unsupported } from "./solution.js";

/**
 * A program that asks for more of Node than is here may be right, so it must get no verdict.
 * @template {object} Part
 * @param {string} name
 * @param {Part} part
 * @returns {Part}
 */
const partOf = (name, part) => new Proxy(part, {
  get(target, key) {
    // Code that looks for a private name goes on without it.
    if (key in target || typeof key === "symbol" || key.startsWith("_")) return Reflect.get(target, key);
    throw new Unsupported(`a browser has only a part of Node, without ${name}.${key}`);
  },
});

/** The contents of a file, as Node gives them. */
class Buffer extends Uint8Array {
  /** @param {number} size */
  static alloc(size) {
    return new Buffer(size);
  }

  /** @param {any} source */
  static from(source) {
    return new Buffer(typeof source === "string" ? new TextEncoder().encode(source) : source);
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

/** @param {() => void} work */
function untilExit(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
}

/** @param {unknown} data */
const textOf = (data) => (data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data));

/** @param {unknown} value As `console.log` shows it. */
const shown = (value) => (typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value));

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
    this.isTTY = this.isClosed = false;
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
    this.stdin = partOf("process.stdin", new Stream());
    this.events = new Stream();
    /** @type {Stream[]} */
    this.lineReaders = [];
    this.process = partOf("process", {
      stdin: this.stdin,
      stdout: partOf("process.stdout", { fd: 1, write: (/** @type {unknown} */ data) => this.write(data) }),
      stderr: partOf("process.stderr", { fd: 2, write: log }),
      on: this.events.on.bind(this.events),
      argv: ["node", "solution"],
      env: { ONLINE_JUDGE: "1", ATCODER: "1" },
      platform: "linux",
      exitCode: 0,
      exit: (exitCode = 0) => {
        Object.assign(this.process, { exitCode });
        throw new Exit();
      },
    });
    this.globals = {
      process: this.process,
      Buffer: partOf("Buffer", Buffer),
      global: globalThis,
      setImmediate: refuseWaiting,
    };
  }

  /** @param {unknown} data */
  write(data) {
    this.output += textOf(data);
    return true;
  }

  /** @param {unknown[]} values */
  print(values) {
    const rest = values.map(shown);
    const first = rest.shift()?.replace(/%[sdif]/g, (place) => rest.shift() ?? place);
    this.write(`${[first, ...rest].join(" ")}\n`);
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
          (fd === 1 ? this.write(text) && Buffer.from(text).length : log(text)),
        writeFileSync: (/** @type {unknown} */ _path, /** @type {unknown} */ text) => this.write(text),
        existsSync: (/** @type {unknown} */ path) => path === "/dev/stdin",
      },
      readline: {
        createInterface: () => partOf("Interface", this.lineReaders[this.lineReaders.push(new Stream()) - 1]),
      },
      os: { EOL: "\n" },
      process: this.process,
    };
    const module = new Map(Object.entries(modules)).get(name.replace(/^node:/, ""));
    return module && partOf(name, module);
  }

  /** @param {() => void} start Runs the program's first part. */
  run(start) {
    untilExit(() => {
      start();
      const rest = this.take();
      for (const reader of this.lineReaders) {
        for (const line of String(rest).replace(/\n$/, "").split("\n")) if (!reader.isClosed) reader.emit("line", line);
        reader.close();
      }
      this.stdin.emit("data", this.stdin.encoding ? String(rest) : rest);
      this.stdin.emit("end");
      this.stdin.close();
      this.events.emit("beforeExit");
    });
    untilExit(() => this.events.emit("exit"));
    if (this.output === "" && /\bawait\b|\.then\(|\bsetTimeout\(|\breadable\b/.test(this.code)) refuseWaiting();
    return { output: this.output, status: this.process.exitCode };
  }
}
