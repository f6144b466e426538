// Reads a list of formulas in LaTeX, and prints the markup for each. Both are JSON.
const katex = require("katex");
const formulas = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const set = (latex) => katex.renderToString(latex.length < 26 ? `{${latex}}` : latex); // braces keep it on one line
console.log(JSON.stringify(Object.fromEntries(formulas.map((latex) => [latex, set(latex)]))));
