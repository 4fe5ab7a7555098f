// What the type checker is told of the playground: what only its build has, and what is newer than the checker.
declare module "*/engine.js";
declare module "*/viz.js";
declare module "*/libraries/editor.js";
declare module "*.py";
declare module "@codemirror/*";
declare module "@lezer/*";
declare module "acorn";
interface String { toWellFormed(): string }
interface AbortSignal { throwIfAborted(): void }
