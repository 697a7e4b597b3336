#!/usr/bin/env node
import * as readline from "node:readline"
const PASS = 60, bonus = [0, 1, 5]
const lines = []
const reader = readline.createInterface({ input: process.stdin })
reader.on("line", line => lines.push(line))
reader.on("close", () => {
  const n = Number(lines[0]), scores = lines[1].split(" ").map(Number)
  let sum = 0
  for (let i = 0; i < n; i++) sum += scores[i] + bonus[i % 3]
  let passed = 0
  for (const score of scores) if (score >= PASS) passed++
  console.log(`${Math.max(...scores)} ${(sum / n).toFixed(2)} ${passed}`)
})
