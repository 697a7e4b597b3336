const [, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\n");
grid.forEach((row, i) => {
  const cells = [...row].map((cell, j) => {
    if (cell === "*") return cell;
    let mines = 0;
    for (let y = i - 1; y <= i + 1; y++)
      for (let x = j - 1; x <= j + 1; x++) if (grid[y] && grid[y][x] === "*") mines++;
    return mines;
  });
  console.log(cells.join(""));
});
