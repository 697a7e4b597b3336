import { readFileSync } from "fs";
import { encode } from "./student";

console.log(`"${encode(readFileSync(0, "utf8").trim())}"`);
