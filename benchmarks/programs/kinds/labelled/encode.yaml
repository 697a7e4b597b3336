right:
  pattern.ts: |
    export function encode(text: string): string {
      return text.replace(/(.)\1+/g, (run, letter) => run.length + letter);
    }

    console.log(encode("aaabCC"));
  counts.ts: |
    import * as fs from "fs";

    export function encode(text: string): string {
      let out = "";
      let count = 1;
      for (let i = 0; i < text.length; i++) {
        if (text[i] === text[i + 1]) {
          count++;
        } else {
          out += (count > 1 ? count : "") + text[i];
          count = 1;
        }
      }
      return out;
    }

    function main() {
      const line = fs.readFileSync(0, "utf8").trim();
      console.log("Encoded: " + encode(line));
    }
    main();
  runs.ts: |
    interface Run { letter: string; length: number }

    const runsOf = (text: string): Run[] =>
      [...text].reduce((runs: Run[], letter) => {
        const last = runs[runs.length - 1];
        if (last?.letter === letter) last.length++;
        else runs.push({ letter, length: 1 });
        return runs;
      }, []);

    export const encode = (text: string) =>
      runsOf(text).map(({ letter, length }) => (length === 1 ? letter : `${length}${letter}`)).join("");

    console.assert(encode("") === "", "empty");
  recursive.ts: |
    function encode(text: string): string {
      if (text === "") return "";
      let n = 1;
      while (text[n] === text[0]) n++;
      return (n > 1 ? String(n) : "") + text[0] + encode(text.slice(n));
    }

    if (require.main === module) console.log(encode("zz"));
    export { encode };
wrong:
  pattern.ts:
    only the first run: ["+/g", "+/"]
    ignores case: ["+/g", "+/gi"]
    only lower case: ["(.)", "([a-z])"]
    the letter comes first: ["run.length + letter", "letter + run.length"]
  counts.ts:
    drops the last run: ["i < text.length;", "i < text.length - 1;"]
    never resets: ["      count = 1;\n    }", "    }"]
    a count of one digit: ["count > 1 ? count :", "count > 1 ? String.fromCharCode(48 + count) :"]
  runs.ts:
    joins runs that are apart: ["runs[runs.length - 1]", "runs.find((run) => run.letter === letter)"]
    writes ones: ["length === 1 ? letter : ", ""]
  recursive.ts:
    loses the second of a pair: ["n > 1", "n > 2"]
