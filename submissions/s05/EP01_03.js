const [n, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const share = (part, whole) => (whole ? part / whole : 0);
const text = (...values) => values.map((value) => value.toFixed(2)).join(", ");

function measure(threshold) {
  const cells = [0, 0, 0, 0];
  for (let i = 0; i < n; i++) cells[2 * numbers[2 * i] + (numbers[2 * i + 1] >= threshold)]++;
  const [vn, fp, fn, vp] = cells;
  return { vn, fp, fn, vp, p: share(vp, vp + fp), s: share(vp, vp + fn) };
}

const m = measure(0.85);
const curve = [1, 0.89, 0.81, 0.71, 0.6, 0.52, 0.39, 0.31, 0.21, 0.09, 0].map(measure);
const [ps, ss] = [curve.map((point) => point.p), curve.map((point) => point.s)];
const mono = ps.map((_, i) => Math.max(...ps.slice(i)));
let area = 0;
for (let i = 0; i < 10; i++) area += ((ss[i + 1] - ss[i]) * (mono[i] + mono[i + 1])) / 2;
console.log(`# MÉTRICAS PARA O LIMIAR 0.85 #
Matriz de Confusão:
VP = ${m.vp}, FN = ${m.fn}
FP = ${m.fp}, VN = ${m.vn}

Métricas de Avaliação:
Acurácia: ${text((m.vp + m.vn) / n)}
Precisão: ${text(m.p)}
Sensibilidade: ${text(m.s)}
F1-Score: ${text(share(2 * m.p * m.s, m.p + m.s))}

# MÉTRICAS PARA TODOS OS LIMIARES #
Precisões: ${text(...ps)}
Precisões mon.: ${text(...mono)}
Sensibilidades: ${text(...ss)}
mAP: ${text(area)}`);
