
// Runs the mutants of a JavaScript program, all in one process. `protocol.py` has the formats.
// The program is the function `grader_program`, so each run starts with fresh variables.
const grader_choices = new Int32Array(GRADER_SLOTS + 1);
const grader_counts = new Int32Array(GRADER_SLOTS + 1);
const grader_stop = Symbol("stop");
let grader_fuel = 0;

function grader_on(slot) {
  if (--grader_fuel < 0) throw grader_stop;
  grader_counts[slot]++;
  return grader_choices[slot];
}
function grader_is(slot, choice) { return grader_choices[slot] === choice; }
function grader_visits(slot) { return grader_counts[slot]; }

(async () => {
  const fs = require("fs"), { Readable, Writable } = require("stream"), { format } = require("util");
  const STDIN = [0, "/dev/stdin"], TURNS = 3;
  const turn = () => new Promise(setImmediate);
  let current;
  const fail = (error) => { if (error !== grader_stop) current.crashed = true; };
  process.on("uncaughtException", fail).on("unhandledRejection", fail);

  // What the program sees in place of `require`, `process` and `console`.
  function surroundings(input, state) {
    let read = input.start, stdin, stdout;
    const write = (text) => { if (!state.ended) state.printed += text; return true; };
    const log = (...values) => { write(format(...values) + "\n"); };
    const take = (size) => input.text.subarray(read, read = Math.min(read + size, input.text.length));
    const files = {
      __proto__: fs,
      readFileSync(file, options) {
        if (!STDIN.includes(file)) return fs.readFileSync(file, options);
        return options ? take(Infinity).toString(options.encoding ?? options) : take(Infinity);
      },
      readSync: (file, buffer, at = 0, size = buffer.length - at) => take(size).copy(buffer, at),
      writeSync(file, text) { if (file === 1) write(text); },
    };
    const own = {
      argv: [...process.argv.slice(0, 2), ...input.words],
      env: process.env,
      stderr: { write() {} },
      on() {},
      exit() { state.ended = true; throw grader_stop; },
      get stdin() {
        if (!stdin) {
          stdin = Object.assign(new Readable({ read() { this.push(take(Infinity)); this.push(null); } }), { fd: 0 });
          state.waits = true;
        }
        return stdin;
      },
      get stdout() { return stdout ??= Object.assign(new Writable(), { write, fd: 1 }); },
    };
    const modules = { fs: files, process: own };
    const load = (name) => modules[name.replace("node:", "")] ?? require(name);
    const module = load.main = { exports: {} };
    return [load, own, { log, info: log, error() {}, warn() {} }, module, module.exports];
  }

  // What the program prints, or null if the run did not finish.
  async function run(input, fixed, slot, choice, steps, room) {
    grader_counts.fill(0);
    grader_choices.fill(0);
    for (const [each, its] of [...fixed, [slot, choice]]) grader_choices[each] = its;
    grader_fuel = steps;
    const state = current = { printed: "" };
    grader_program(...surroundings(input, state)).catch(fail);
    await turn();
    for (let turns = 1; state.waits && turns < TURNS; turns++) await turn();
    state.ended = true;
    return state.crashed || grader_fuel < 0 || state.printed.length > room ? null : state.printed;
  }

  const request = fs.readFileSync("grader_request"), reply = [];
  let offset = 0;
  const next = () => request.readInt32LE((offset += 4) - 4);
  const pairs = (count) => Array.from({ length: count }, () => [next(), next()]);
  function put(first, second, printed) {
    const text = Buffer.from(printed ?? "");
    const numbers = Int32Array.of(first, second, printed === null ? -1 : text.length);
    reply.push(Buffer.from(numbers.buffer), text);
  }

  const [most, work, runCost, leastSteps, mostSteps, count] = Array.from({ length: 6 }, next);
  const fixed = pairs(next()), mutants = pairs(next()), inputs = [];
  for (const [wordCount, size] of pairs(count)) {
    const input = { text: request.subarray(offset, offset += size), start: 0, words: [] };
    while (input.words.length < wordCount) {
      const end = input.text.indexOf(0, input.start);
      input.words.push(input.text.toString("utf8", input.start, end));
      input.start = end + 1;
    }
    input.printed = await run(input, fixed, GRADER_SLOTS, 0, mostSteps, 4 << 20);
    input.steps = mostSteps - grader_fuel;
    input.reached = Uint8Array.from(grader_counts, Boolean);
    put(0, input.steps, input.printed);
    reply.push(input.reached);
    inputs.push(input);
  }
  for (const [number, [slot, choice]] of mutants.entries()) {
    for (let at = 0, found = 0, left = work; at < count && found < most && left > 0; at++) {
      const input = inputs[at];
      left -= runCost + (input.text.length >> 1) + input.steps;
      if (!input.reached[slot]) continue;
      const steps = Math.min(8 * input.steps + leastSteps, mostSteps);
      const room = 2 * (input.printed ?? "").length + (1 << 16);
      const printed = await run(input, fixed, slot, choice, steps, room);
      if (printed !== input.printed) {
        put(number, at, printed);
        found++;
      }
    }
  }
  process.stdout.write(Buffer.concat(reply), () => process.exit(0));
})();
