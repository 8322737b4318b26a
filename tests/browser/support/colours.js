// Names for what is seen in the pixels that `Game.pixels` reads.

const isRed = ([red, green, blue]) => red > 150 && green < 70 && blue < 70;
const isAccent = ([red, green]) => green > red + 50;

/** "black", "white", "wood" or "ghost" (Black's), going by a spot clear of lines and marks. */
export async function seenAt(game, point) {
  const [[red, , blue]] = await game.pixels(point, { width: 0.1, right: 0.22, down: 0.22 });
  if (red < 60) return "black";
  if (red < 160) return "ghost";
  return red - blue < 35 ? "white" : "wood";
}

export async function hasFoulMark(game, point) {
  return (await game.pixels(point, { width: 1 })).some(isRed);
}

/** The accent colour shows the last move, the winning line, the aim and the cursor. */
export async function hasAccent(game, point, width = 1) {
  return (await game.pixels(point, { width })).some(isAccent);
}

/** The coach draws the other side's threes and fours in this red. */
export async function hasThreatMark(game, point) {
  const isDanger = ([red, green, blue]) => red > 220 && green < 90 && blue < 70;
  return (await game.pixels(point, { width: 1 })).some(isDanger);
}
