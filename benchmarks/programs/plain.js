function show(label, part, whole) {
  const units = Math.floor((20000 * part + whole) / (2 * whole));
  console.log(`${label}: ${whole ? (units / 10000).toFixed(4) : "indefinida"}`);
}

const [n, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const STUDENT = [0, 0, 0, 0];
for (let i = 0; i < n; i++) STUDENT[2 * values[2 * i] + values[2 * i + 1]]++;
const [vn, fp, fn, vp] = STUDENT;
console.log(`VP=${vp} FP=${fp} FN=${fn} VN=${vn}`);
show("Acuracia", vp + vn, n);
show("Precisao", vp, vp + fp);
show("Revocacao", vp, vp + fn);
