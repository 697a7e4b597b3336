const lines = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
const count = (pair) => lines.filter((line) => line.trim() === pair).length;
const [vp, fp, fn, vn] = ["1 1", "0 1", "1 0", "0 0"].map(count);
const ratio = (a, b) => (b ? (Math.floor((20000 * a + b) / (2 * b)) / 10000).toFixed(4) : "indefinida");
console.log(`VP=${vp} FP=${fp} FN=${fn} VN=${vn}`);
console.log(`Acuracia: ${ratio(vp + vn, lines.length)}`);
console.log(`Precisao: ${ratio(vp, vp + fp)}`);
console.log(`Revocacao: ${ratio(vp, vp + fn)}`);
